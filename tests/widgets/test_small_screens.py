import pytest

import fraction_capture_widgets as fcw
from fraction_capture_widgets.widgets.runtime.room import Room
from fraction_capture_widgets.widgets.runtime.stage import Stage

from ..support.screens import Driver, answer_on
from .test_glossary import Saying


def words_in(node):
    return node if isinstance(node, str) else "".join(map(words_in, node[2]))


def parts_with(screen, name, value):
    return [words_in(node) for node in screen.nodes() if isinstance(node, list) and node[1].get(name) == value]


def test_punctuation_is_tied_to_a_fraction_or_a_hard_word():
    words = "…Is 1/2 (1 2/3), “3/4”“1/5” or “acute”, like 5/6? Yes ("
    screen = Driver(Stage(Saying(words)))
    assert parts_with(screen, "class", "fcw-tied") == ["(1 2/3),", "“3/4”", "“1/5”", "“acute”,", "5/6?"]
    assert screen.text == f"Español{words}End"


@pytest.mark.parametrize(("kind", "key"), [("shade_improper", "piece:1"), ("capture_two", "square:0")])
def test_what_is_tapped_is_drawn_to_a_phones_width(kind, key):
    screen = Driver(fcw.Lesson(4).practice(kind)).resize(280)
    scene = screen.presenter.page.handlers[key].args[0]
    assert scene.width == Room(280).card_width
    assert min(target.area.height for target in scene.targets) >= 40


def test_feedback_and_help_ask_to_be_scrolled_into_view():
    screen = answer_on(Driver(fcw.Lesson(5).practice("add_fractions")))
    screen.press("why")
    _prompt, feedback, help_, _onwards = parts_with(screen, "data-reveal", "")
    assert feedback == str(screen.stage._screen.message) != ""
    assert "Step 1 of" in help_


def test_a_toys_reason_is_scrolled_to_in_place_of_its_verdict():
    screen = Driver(fcw.HoopSorter(seed=1))
    screen.presses("at:I", "zone:0")
    (verdict,) = parts_with(screen, "data-reveal", "")
    screen.press("why")
    (reason,) = parts_with(screen, "data-reveal", "")
    assert verdict.startswith("Read the card") and reason.startswith("Where does shape I go?")
