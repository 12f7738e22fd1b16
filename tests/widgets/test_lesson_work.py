import json
from pathlib import Path

import pytest

import fraction_capture_widgets as fcw
from fraction_capture_widgets.exercises.registry import SKILL_OF
from fraction_capture_widgets.games.class_code import to_code
from fraction_capture_widgets.games.setup import Setup

from ..support.screens import Driver, Pupil, answer_gestures


def test_a_wrong_answer_gets_a_question_a_hint_the_explanation_and_a_similar_one():
    screen = Pupil("Ada").practice("add_fractions")
    task = screen.task
    first, second, hint = task.first, task.second, str(task.view().hint)
    screen.submit("answer", answer="dunno")
    screen.submit("answer", answer=f"{first.numerator + second.numerator}/{first.denominator + second.denominator}")
    assert "bottom numbers too?" in screen.text
    assert hint not in screen.text
    screen.submit("answer", answer="9/2")
    assert hint in screen.text
    screen.submit("answer", answer="9/2")
    assert "Step 1 of" in screen.text
    screen.press("next")
    assert "Question 2" in screen.text
    assert screen.task != task


@pytest.mark.parametrize("kind", SKILL_OF)
def test_every_kind_can_be_answered_on_the_screen(kind):
    screen = Pupil("Ada").practice(kind)
    for _ in range(3):
        for gesture in answer_gestures(screen.task):
            screen.press(*gesture)
        screen.presses("why", "next")
    assert "★★★" in screen.text


def test_work_outlasts_the_kernel_and_pupils_on_one_device_keep_theirs_apart():
    Pupil("Ada").answer("name_fraction")
    next_day = Pupil()
    screen = next_day.practice("name_fraction")
    assert "Who is working?" in screen.text
    screen.submit("who", first="Ben")
    assert "☆☆☆" in screen.text
    next_day.header.press("leave")
    screen.submit("who", first=" ada")
    assert "★☆☆" in screen.text


def test_running_the_first_cell_again_does_not_leave_other_cells_with_the_last_pupil():
    board = Pupil("Ada").board()
    header = Driver(fcw.Lesson(1)._header())
    header.press("leave")
    header.submit("who", first="Ben")
    board.press("roll")
    header.press("hand-in")
    assert [game["players"][0] for game in json.loads(header.downloads["lesson-01-Ben.json"])["games"]] == ["Ben"]


def test_nameless_work_goes_to_the_pupil_who_claims_it():
    guest = Pupil()
    guest.answer("name_fraction")
    Pupil("Ben", lesson=2)
    assert not Pupil("Cy").work()["attempts"]
    ada = Pupil()
    ada.header.submit("who", first="Ada", mine="on")
    assert len(ada.work()["attempts"]) == 1
    assert not list(Path("my-work/guest").iterdir())


def test_a_hand_in_can_be_uploaded_on_another_device_to_go_on():
    ada = Pupil("Ada", "Ben", folder="first")
    ada.answer("name_fraction")
    ada.board().press("roll")
    elsewhere = Pupil(folder="second")
    board = elsewhere.board()
    elsewhere.header.upload("resume", {"x.json": Pupil("Ada", lesson=2).hand_in()})
    assert "from lesson 2" in elsewhere.header.text
    for _ in range(2):
        elsewhere.header.upload("resume", {"x.json": ada.hand_in()})
    assert "Ada rolled" in board.text
    assert {key: elsewhere.work()[key] for key in ("attempts", "games")} == {
        key: ada.work()[key] for key in ("attempts", "games")
    }


def test_two_tabs_lose_nothing_and_say_so():
    Pupil("Ada").board().game.roll(1, 2)
    first, second = Pupil("Ada"), Pupil("Ada")
    boards = first.board(), second.board()
    first.answer("name_fraction")
    boards[0].game.claim("1/2", {0: 1})
    boards[1].game.pass_turn()
    assert "open somewhere else too" in boards[1].text
    for pupil in (first, second):
        assert sorted(game["log"][-1]["do"] for game in pupil.work()["games"]) == ["claim", "pass"]
        assert len(pupil.work()["attempts"]) == 1


def test_where_nothing_can_be_saved_the_work_goes_on_and_survives_a_change_of_pupil():
    Path("my-work").write_text("A file where the folder should be")
    ada = Pupil("Ada")
    assert "Press “Hand in” to keep your work" in ada.answer("name_fraction").text
    ada.header.press("leave")
    ada.header.submit("who", first="Ada")
    assert len(ada.work()["attempts"]) == 1


def test_a_newer_file_on_the_device_is_left_untouched():
    Pupil("Ada")
    (file,) = Path("my-work").glob("*/*.json")
    file.write_text(newer := file.read_text().replace('"version": 1', '"version": 2'))
    assert "newer version" in Pupil("Ada").answer("name_fraction").text
    assert (file.read_text(), len(Pupil("Ada").work()["attempts"])) == (newer, 1)


def test_a_class_code_sets_the_whole_lesson_and_other_boards_do_not_undo_it():
    ada, chosen = Pupil("Ada"), fcw.Settings(hints=False, words="uk")
    coded, other, practice = ada.board(), ada.board(board="classic"), ada.practice("name_fraction")
    coded.press("new")
    coded.submit("start", code=to_code(Setup(fcw.FractionGame().match.rules, 1, chosen)))
    other.press("roll")
    assert "hint" not in practice.keys + other.keys
    assert Pupil("Ada").lesson.settings == chosen


def test_the_designer_warns_gives_a_code_or_a_file_and_keeps_what_was_played():
    screen = Driver(Pupil("Ada").lesson.designer())
    screen.submit("options", board="own", dice="own")
    screen.submit("options", squares="2 2 5", faces="1, 2, 4")
    assert "These dice can never capture a square of fifths." in screen.text
    screen.submit("options", squares="2, x")
    assert "“x” is not a whole number" in screen.text
    screen.presses("game:1", "draw", "peg:0,0", "peg:4,0", "peg:0,3", "peg:0,0", "add")
    screen.submit("own-card", card="exactly 3 right angles")
    assert "No polygon fits the card “it has exactly 3 right angles”." in screen.text
    assert "too large for a code" in screen.text
    screen.presses("file", "print:letter", "try", "draw", "design")
    assert screen.downloads["capture-games-letter.pdf"].startswith(b"%PDF")
    board = Driver(fcw.PolygonCapture())
    board.press("new")
    board.upload("open", {"setup.json": screen.downloads["class-setup.json"]})
    assert board.stage.game.polygons["U"] == fcw.Polygon([(0, 0), (4, 0), (0, 3)])
    assert "polygon:U" in Driver(Pupil("Ada").lesson.designer()).keys


def test_feedback_goes_with_the_shape_that_it_was_about():
    screen = Pupil("Ada").practice("build_quadrilateral")
    screen.presses("peg:0,0", "peg:4,0", "peg:0,3", "peg:0,0", "check")
    assert "Not yet" in screen.text
    screen.presses("wipe", "hint")
    assert "Not yet" not in screen.text
