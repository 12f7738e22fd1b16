import io
import json
import re
from pathlib import Path

import pytest
from pypdf import PdfReader

import fraction_capture_widgets as fcw
from fraction_capture_widgets.games.class_code import from_code
from fraction_capture_widgets.games.storage.kit_store import KitDocument
from fraction_capture_widgets.publish.notebooks import TEACHER_KIT, stored

from ..support.screens import Driver, Pupil

FILE = Path("my-kit/game-designer.json")


def kit():
    return Driver(fcw.GameDesigner(folder="my-kit"))


def paper(screen):
    screen.press("print:a4")
    pages = PdfReader(io.BytesIO(screen.downloads["capture-games-a4.pdf"])).pages
    return [page.extract_text() for page in pages]


def test_paper_is_the_game_board_and_words_in_the_form():
    screen = Driver(fcw.GameDesigner())
    screen.submit("options", board="starter", words="uk")
    pages = paper(screen)
    titles = ["How to play Fraction Capture", "Starter board", "Record sheet", "Starter board: dice"]
    assert [page.splitlines()[0] for page in pages] == titles
    assert "halves, thirds, quarters, sixths and eighths" in pages[1]
    assert "A trapezium has" in screen.text


def test_each_game_has_its_own_house_rule():
    screen = Driver(fcw.GameDesigner())
    screen.submit("options", house_rule="on")
    screen.press("game:1")
    assert "house_rule" not in screen.fields("options")
    screen.submit("options", mode="coach")
    text = "".join(paper(screen))
    assert ("House rule" in text, "cannot be taken" in text, "Fraction Capture" in text) == (False, True, False)
    screen.press("game:0")
    assert "House rule: nobody may shade" in paper(screen)[0]


@pytest.mark.parametrize(("game", "chosen"), [("game:0", {"dice": "4d6"}), ("game:1", {"mode": "coach"})])
def test_a_lessons_designer_opens_with_all_of_the_design_that_was_played(game, chosen):
    screen = Driver(Pupil("Ada").lesson.designer())
    screen.press(game)
    screen.submit("options", house_rule="on", opponent="easy", **chosen)
    form = screen.fields("options")
    screen.press("try")
    assert Driver(Pupil("Ada").lesson.designer()).fields("options") == form


def test_a_lessons_designer_speaks_to_the_pupil():
    screen = Driver(Pupil("Ada").lesson.designer())
    assert "To play your game, a friend presses" in screen.text and "Pupils" not in screen.text
    screen.press("game:1")
    screen.submit("own-card", card="exactly 3 right angles")
    assert "A friend can open the file" in screen.text and "Pupils" not in screen.text
    assert "Pupils press" in kit().text


def test_a_pupils_game_carries_the_settings_of_the_class():
    settings = fcw.Settings(words="uk", trapezoid="exclusive", hide_sum=True)
    screen = Driver(fcw.Lesson(12, settings=settings).designer())
    screen.submit("options", board="starter", house_rule="on")
    assert set(screen.fields("options")) == {"board", "dice", "opponent", "house_rule"}
    assert from_code(re.search(r"code:\s*([-0-9A-Z]+)Play it", screen.text)[1]).settings == settings


def test_the_kit_opens_as_it_was_left():
    screen = kit()
    assert "Saved in “my-kit”" in screen.text
    assert kit().text == screen.text, "The first class code is kept, with nothing pressed"
    screen.submit("options", board="own", words="uk", opponent="easy", house_rule="on", hide_sum="on")
    screen.submit("options", squares="2, 7, x")
    fractions = screen.fields("options")
    screen.presses("game:1", "draw", "peg:0,0", "peg:4,0", "peg:0,3", "peg:0,0", "add", "shuffle")
    screen.press("polygon:B", False)
    screen.submit("own-card", card="exactly 3 right angles")
    screen.submit("cards", wild="")

    again = kit()
    for each in (screen, again):
        each.press("file")
    assert (again.downloads, again.text) == (screen.downloads, screen.text)
    assert "polygon:B" in again.keys
    again.press("game:0")
    assert again.fields("options") == fractions


def test_nothing_is_written_unasked_or_unseen():
    Driver(fcw.GameDesigner()).submit("options", board="starter")
    fcw.GameDesigner(folder="my-kit")
    assert list(Path().iterdir()) == []
    with pytest.raises(fcw.InputError):
        fcw.GameDesigner(folder=3)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("\n}", "", "damaged or cut short"),
        ('"version": 1', '"version": 2', "newer version"),
        ('"game": "fraction"', '"game": "chess"', "chess"),
        ('"in_play": true', '"in_play": 3', "in_play"),
        ('"steal"', '"wild"', "Steal belongs"),
        ('"name": "game-designer"', '"name": "sets"', "sets"),
    ],
)
def test_a_damaged_file_is_reported_and_left_alone(old, new, cause):
    opened_before = kit()
    FILE.write_text(damaged := FILE.read_text().replace(old, new))
    for screen in (opened_before, kit()):
        screen.submit("options", board="starter")
        assert all(words in screen.text for words in ("not being kept", cause, "game-designer.json", "class code"))
        assert FILE.read_text() == damaged
    FILE.unlink()
    screen.press("shuffle")
    assert "not being kept" not in screen.text
    assert kit().fields("options")["board"] == "starter"


def test_a_folder_that_cannot_be_written_is_reported():
    Path("my-kit").write_text("A file is in the way")
    assert "This set-up is not being kept. Cannot save" in kit().text


def test_a_kit_document_has_a_format_and_a_version():
    document = KitDocument(Path("kit"), "sets", dict)
    assert document.read() is None
    document.write({"title": "Ελένη", "version": 9})
    assert KitDocument(Path("kit"), "sets", dict).read() == {"title": "Ελένη", "version": 9}
    assert json.loads(document.path.read_bytes()).items() >= {"format": "fraction-capture-kit", "version": 1}.items()


def test_the_kit_asks_to_be_kept():
    assert 'fcw.GameDesigner(folder="my-kit")' in [cell.source for cell in stored(TEACHER_KIT).cells]


def test_it_warns_of_a_bottom_number_that_the_dice_roll_and_no_square_shows():
    screen = Driver(Pupil("Ada").lesson.designer())
    for board in ("starter", "classic", "advanced"):
        screen.submit("options", board=board)
        assert "Warning" not in screen.text
    screen.submit("options", board="own", dice="own")
    screen.submit("options", squares="3, 6, 7, 12, 12", faces="1, 2, 5, 6")
    assert "These dice can roll fifths, but the squares cannot show those rolls." in screen.text
    screen.submit("options", squares="3, 6, 10, 12, 12")
    assert "Warning" not in screen.text
    screen.submit("options", squares="2, 2, 3, 3", faces="1, 2, 3, 6")
    assert "can roll sixths" in screen.text
    screen.submit("options", faces="2, 3, 5, 6", squares="2, 2, 3, 3, 5, 5")
    assert "can roll" not in screen.text  # 5/6 is 1/2 + 1/3.
