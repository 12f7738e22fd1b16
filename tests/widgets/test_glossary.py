import math
import re
from fractions import Fraction

import pytest

import fraction_capture_widgets as fcw
from fraction_capture_widgets.classroom.course import LESSONS
from fraction_capture_widgets.core.geometry.names import definitions
from fraction_capture_widgets.drawing.scene import Box, Figure, Group, Label, Lines
from fraction_capture_widgets.explanations.glossary.number_words import FRACTION_WORDS
from fraction_capture_widgets.explanations.glossary.shape_words import NAME_WORDS
from fraction_capture_widgets.explanations.glossary.words import ENTRIES, find_hard_words
from fraction_capture_widgets.language.locale import US_ENGLISH
from fraction_capture_widgets.widgets.runtime import ui
from fraction_capture_widgets.widgets.runtime.screen import Screen
from fraction_capture_widgets.widgets.runtime.stage import Stage

from ..support.screens import Driver

SHOWN = {key: key.replace("-", " ") for key in (*NAME_WORDS, "regular", "irregular", "convex", "concave")} | {
    "property": "exactly 2 right angles",
    "vertex": "5 corners",
    "equal-angles": "all angles equal",
    "parallel": "a pair of parallel sides",
    "equal-sides": "2 equal sides",
    "symmetry": "exactly 1 line of symmetry",
}


class Saying(Screen):
    def __init__(self, words, /, **settings):
        self.words, self.settings = words, fcw.Settings(**settings)

    def view(self):
        return [ui.div("line", ui.text(self.words, glossed=True)), ui.text("End")]


def drawn(key, kind):
    return [shape for shape in ENTRIES[key].draw() if isinstance(shape, kind)]


def words_on(screen):
    return [key.removeprefix("word:") for key in screen.keys if key.startswith("word:")]


@pytest.mark.parametrize(("key", "claim"), SHOWN.items())
def test_the_polygon_in_an_entry_is_what_the_entry_says(key, claim):
    assert fcw.Polygon(drawn(key, Figure)[0].points).has(claim)


def test_the_trapezoid_is_one_by_either_meaning_and_the_congruent_pair_match():
    assert "trapezoid" in fcw.Polygon(drawn("trapezoid", Figure)[0].points).names(trapezoid="exclusive")
    one, other = (fcw.Polygon(figure.points) for figure in drawn("congruent", Figure))
    assert one.side_lengths == other.side_lengths


@pytest.mark.parametrize("key", ["acute", "right-angle", "obtuse", "reflex", "degree"])
def test_an_angle_is_as_wide_as_its_label_and_of_its_kind(key):
    (mark,), (label,) = drawn(key, Figure), drawn(key, Label)
    assert drawn(key, Lines)[0].paths[0][1] == mark.points[0]
    wedge = fcw.Polygon(mark.points)
    assert math.isclose(wedge.angles[0], int(label.text.rstrip("°")))
    assert wedge.angle_kinds[0] == {"degree": "acute"}.get(key, key.removesuffix("-angle"))


def test_each_bar_is_shaded_as_its_label_says_and_shows_its_word():
    amounts = {}
    for key in FRACTION_WORDS:
        for bar in drawn(key, Group):
            labels = [shape.text for shape in bar.shapes if isinstance(shape, Label)]
            boxes = [shape for shape in bar.shapes if isinstance(shape, Box)]
            shaded = sum(box.area.width for box in boxes if box.fill == "player0_tint") / boxes[0].area.width
            amount = sum(map(Fraction, ["/".join(labels[-2:]), *labels[:-2]]))
            assert math.isclose(shaded, amount), key
            amounts.setdefault(key, []).append(amount)
    assert [len(set(amounts[key])) for key in ("equivalent", "lowest-terms")] == [1, 1]
    assert amounts["proper"][0] < amounts["whole"][0] == 1 < amounts["improper"][0] == amounts["mixed-number"][0]
    assert {amount.numerator for amount in amounts["unit-fraction"]} == {1}


def test_every_name_of_a_shape_has_an_entry_of_at_most_two_sentences():
    spellings = {form for entry in ENTRIES.values() for form in entry.spellings(US_ENGLISH)}
    assert set(definitions()) - spellings == {"equilateral triangle"}  # Its two words each have one.
    assert {len(re.findall(r"\.( |$)", str(entry.meaning))) for entry in ENTRIES.values()} == {1, 2}


def test_the_longest_spelling_is_found_and_never_part_of_a_word():
    text = "Irregular parallelograms regularly have a Common Denominator. Square 3 is right. \u017fymmetry"
    assert [key for key, *_span in find_hard_words(text, US_ENGLISH)] == [
        "irregular",
        "parallelogram",
        "common-denominator",
    ]


def test_glossed_text_keeps_its_words_and_its_entry_opens_below_it():
    words = "Is “acute” <b>acute</b>, or 1/2 (obtuse)?"
    screen = Driver(Stage(Saying(words)))
    assert (screen.text, words_on(screen)) == (f"Español{words}End", ["acute", "obtuse"])
    screen.press("word:obtuse")
    assert re.fullmatch(f"Español{re.escape(words)}Obtuse angleAn obtuse.*CloseEnd", screen.text)
    screen.press("word:close")
    assert screen.text == f"Español{words}End"


@pytest.mark.parametrize(
    ("settings", "said"),
    [
        ({}, "A trapezoid is a quadrilateral with at least 1 pair"),
        ({"words": "uk", "trapezoid": "exclusive"}, "TrapeziumA trapezium is a quadrilateral with exactly 1 pair"),
    ],
)
def test_an_entry_follows_the_settings(settings, said):
    screen = Driver(Stage(Saying("Two trapezoids", **settings)))
    screen.press("word:trapezoid")
    assert said in screen.text


def test_a_word_on_a_card_keeps_the_ticks_and_gives_way_to_a_hint():
    game = fcw.PolygonGame(seed=1)
    game.draw("some_obtuse_angle", "quadrilateral")
    screen = Driver(fcw.PolygonCapture(game))
    assert words_on(screen) == ["at-least", "obtuse", "quadrilateral"]
    screen.press("polygon:B", True)
    screen.press("word:obtuse")
    screen.press("polygon:J", True)
    assert "between 90° and 180°" in screen.text and "Take 2 shapes" in screen.text
    screen.press("hint")
    assert "word:close" not in screen.keys


def test_the_computer_waits_while_a_word_is_open():
    screen = Driver(fcw.PolygonCapture(seed=1, opponent="easy"))
    screen.presses("draw", "take")
    assert any(key.startswith("computer:") for key in screen.keys)
    screen.press(f"word:{words_on(screen)[0]}")
    assert not any(key.startswith("computer:") for key in screen.keys)


def test_a_question_opens_its_word():
    screen = Driver(fcw.Lesson(2).practice("lowest_terms"))
    screen.press("word:lowest-terms")
    assert "the smallest top and bottom" in screen.text


@pytest.mark.parametrize("lesson", [each for each in LESSONS if each.words], ids=lambda each: each.name)
def test_a_header_lists_every_word_with_its_lessons_first(lesson):
    header, first = Driver(fcw.Lesson(lesson.name)._header()), lesson.words.split()
    header.presses("words", "word:close")  # It opens at its first word.
    assert words_on(header)[: len(first)] == first and sorted(words_on(header)) == sorted(ENTRIES)


def test_every_entry_opens_from_a_header_and_for_the_lessons_text():
    header = Driver(fcw.Lesson("play")._header())
    for junk in ({"word": "nothing", "ask": "1"}, {"word": ["kite"], "ask": "1"}, "kite"):
        header.press("text-word", junk)
    assert "A kite is" not in header.text
    header.press("text-word", {"word": "kite", "ask": "1"})
    assert "A kite is" in header.text
    header.press("words")
    for key, entry in ENTRIES.items():
        header.press(f"word:{key}")
        assert str(entry.meaning) in header.text


def test_a_word_is_put_away_with_the_text_that_it_was_in():
    screen = Driver(fcw.PolygonCapture(opponent="easy", seed=1))
    screen.presses("draw", "take", "polygon:A", "lab:tool:corner", "lab:onward", "word:acute", "close")
    assert any(key.startswith("computer:") for key in screen.keys)
