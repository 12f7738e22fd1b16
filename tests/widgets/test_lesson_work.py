import pytest

import fraction_capture_widgets as fcw
from fraction_capture_widgets.classroom.course import LESSONS
from fraction_capture_widgets.games.class_code import to_code
from fraction_capture_widgets.games.setup import Setup

from ..exercises.test_questions import MARKED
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


@pytest.mark.parametrize("kind", MARKED)
def test_every_kind_can_be_answered_on_the_screen(kind):
    screen = Pupil("Ada").practice(kind)
    for _ in range(3):
        for gesture in answer_gestures(screen.task):
            screen.press(*gesture)
        screen.presses("why", "next")
    assert "★★★" in screen.text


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
    assert "No shape fits the card “it has exactly 3 right angles”." in screen.text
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
    assert "does not fit" in screen.text
    screen.presses("wipe", "hint")
    assert "does not fit" not in screen.text


@pytest.mark.parametrize("other", ["closed", "never shown", "in another tab"])
def test_only_the_board_in_use_makes_the_computers_move(other):
    pupil, options = Pupil("Ada"), {"opponent": "easy", "seed": 1}
    old = pupil.lesson.polygon_capture(**options)
    if other != "never shown":
        Driver(old)
    if other == "closed":
        old.close()
    screen = pupil.show(pupil.lesson.polygon_capture(**options))
    screen.presses("draw", "take")
    assert "another page" not in screen.beat().text
    assert any(key.startswith("computer:") for key in screen.keys)


@pytest.mark.parametrize(
    ("inside", "own", "is_shared"),
    [
        ("my-work", [], True),
        ("Untitled Folder/deeper", [], True),
        ("done", ["00-start-here.ipynb", "01-equal-parts.ipynb"], True),
        ("4b", [f"{each.stem}.ipynb" for each in LESSONS], False),
        ("mine", [f"teacher-{each.stem}.ipynb" for each in LESSONS], False),
        ("4b", ["my-work/guest"], False),
        ("4b", [".lessons-as-copied.json"], False),
        ("my-lessons", [], False),
    ],
)
def test_a_lesson_dragged_into_a_folder_keeps_its_work_unless_that_is_another_course(
    inside, own, is_shared, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    (tmp_path / ".lessons-as-copied.json").write_text("{}")
    Pupil("Ada").answer("name_fraction")
    for name in own or ["lesson"]:
        (tmp_path / inside / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / inside / name).touch()
    monkeypatch.chdir(tmp_path / inside)
    moved = Pupil("Ada")
    moved.answer("lowest_terms")
    assert len(moved.events("answer")) == (2 if is_shared else 1)
    monkeypatch.chdir(tmp_path)
    assert len(Pupil("Ada").events("answer")) == (2 if is_shared else 1)


@pytest.mark.parametrize("inside", ["done", "my-work"])
def test_a_lesson_dragged_inside_a_second_course_keeps_that_courses_work(inside, tmp_path, monkeypatch):
    (tmp_path / ".lessons-as-copied.json").write_text("{}")
    for name in ("my-work", "done"):
        (tmp_path / "4b" / name).mkdir(parents=True)
    monkeypatch.chdir(tmp_path / "4b" / inside)
    Pupil("Ada").answer("name_fraction")
    assert list(tmp_path.rglob("my-work")) == [tmp_path / "4b" / "my-work"]
    assert any((tmp_path / "4b" / "my-work").iterdir())


def test_a_stray_work_folder_takes_no_work_from_the_notebooks_below_it(tmp_path, monkeypatch):
    for name in ("my-work", "notes"):
        (tmp_path / name).mkdir()
    monkeypatch.chdir(tmp_path / "notes")
    Pupil("Ada").answer("name_fraction")
    assert (tmp_path / "notes" / "my-work").is_dir() and not any((tmp_path / "my-work").iterdir())


def test_finding_nothing_wrong_in_faulty_work_gets_more_than_a_verdict():
    screen = Pupil("Ada").practice("copies_mistake")
    for _ in range(40):
        nothing = len(screen.task.view().items) - 1
        if screen.task.diagnose(nothing):
            break
        screen.presses(f"option:{screen.task.key}", "next")
    assert screen.task.diagnose(nothing)
    screen.press(f"option:{nothing}")
    assert "Not quite. Can you check it another way?" in screen.text


def test_counting_too_many_folds_gets_a_question_that_points_to_no_line():
    ada, mistakes = Pupil("Ada"), {"2": "halving_line_is_symmetry"}
    screen = ada.show(ada.lesson.choice("How many folds work?", ["None", "2"], answer="None", mistakes=mistakes))
    screen.press("option:1")
    assert "Not quite. If you fold the shape, does one half land exactly on the other?" in screen.text
