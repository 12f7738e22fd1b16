"""What released versions saved opens whole. `my-work-v1` was written by the first release."""

import json
import shutil
from pathlib import Path

import pytest

import fraction_capture_widgets as fcw
from fraction_capture_widgets.classroom.live.marking import marked_again
from fraction_capture_widgets.classroom.report.collect import Collected
from fraction_capture_widgets.classroom.report.findings import Findings
from fraction_capture_widgets.classroom.report.pupil import Tally
from fraction_capture_widgets.exercises.sets import set_from_file, set_to_file
from fraction_capture_widgets.games.saves import match_to_data
from fraction_capture_widgets.session.record.game_copies import copies_of_games
from fraction_capture_widgets.session.record.work_files import hand_in_file, read_work

from ..support.reports import findings, tallies
from ..support.screens import Driver, Pupil

SAMPLES = Path(__file__).parents[1] / "samples"
WORKBOOKS = [*sorted(SAMPLES.glob("hand-in-v1*.json")), *sorted(SAMPLES.glob("my-work-v1/*/*.json"))]


def files_in(folder):
    return {path: path.read_bytes() for path in Path(folder).glob("*/*.json")}


@pytest.mark.parametrize("path", WORKBOOKS, ids=lambda path: f"{path.parent.name}/{path.name}")
def test_every_part_of_a_version_1_workbook_is_in_its_version_2_hand_in(path):
    old, first = json.loads(path.read_bytes()), read_work(path.name, path.read_bytes())
    new = read_work("new", hand_in_file(first.pupils, first.entries))
    assert list(new.pupils) == [name.strip("\u200b") for name in old["pupils"]]
    assert {entry.lesson for entry in new.entries} == {old["lesson"]}
    assert [entry.data["settings"] for entry in new.entries if entry.what == "settings"] == [old["settings"]]
    unanswered = {"answer": None, "correct": False, "misconception": None}
    asked = [unanswered | entry.data for entry in new.entries if entry.what in ("answer", "hint")]
    assert [{name: each[name] for name in was} for each, was in zip(asked, old["attempts"], strict=True)] == old[
        "attempts"
    ]
    games = [copy for copies in copies_of_games(new.entries).values() for copy in copies]
    assert [{"place": copy.last.place, **match_to_data(copy.replayed())} for copy in games] == old["games"]


def test_a_version_1_folder_opens_whole_and_stays_as_it_is():
    shutil.copytree(SAMPLES / "my-work-v1", "my-work")
    before = files_in("my-work")
    page = Pupil(lesson=2)
    assert "Ada and 李明" in page.header.text
    page.sign_in("Ada")
    # Three exit questions, two tries in one copy and one in the other, a pair's, and one as Ada with a hidden mark.
    assert "Your work so far: 8 answers and 2 games, in 3 lessons." in page.header.text
    assert "Was it you?1 answer, in 1 lesson" in page.header.text
    assert "Equivalent fractions★★★Done" in page.show(page.lesson.contents()).text
    assert "Question 2★☆☆" in page.practice("missing_number").text
    game = page.board(board="starter").game
    assert len(game.history) == 4
    game.roll(1, 4)
    assert Pupil("Ada", lesson=2).board(board="starter").game.rolled == (1, 4)
    assert len(Pupil("李明").events("answer")) == 1
    assert files_in("my-work") == before
    for path in before:
        path.unlink()
    assert len(Pupil("Ada", lesson=2).board(board="starter").game.history) == 5


def test_version_1_files_and_the_hand_in_that_grew_from_them_count_once():
    shutil.copytree(SAMPLES / "my-work-v1", "my-work")
    old, new = files_in("my-work").values(), Pupil("Ada").hand_in()
    assert findings(*old).pupils == findings(*old, new).pupils == findings(new).pupils
    assert tallies(findings(new), "equivalence")["Ada"] == Tally(right=4, unaided=4, hinted=1)


def test_a_version_1_game_against_the_computer_counts_as_it_did_in_the_release():
    """It was played from the designer, which seated "Player 1"."""
    assert tallies(findings((SAMPLES / "hand-in-v1-designer.json").read_bytes())) == {"Ada": Tally(3, 3)}


def test_the_version_1_hand_in_goes_on_in_its_lesson_with_its_settings():
    page = Pupil(lesson=2)
    page.header.upload("resume", {"old.json": (SAMPLES / "hand-in-v1.json").read_bytes()})
    assert "The work of Zoë and 李明 is back: 2 answers and 1 game, in 1 lesson." in page.header.text
    assert page.lesson.settings == fcw.Settings(words="uk")


def test_the_version_2_hand_in_opens_whole():
    content = (SAMPLES / "hand-in-v2.json").read_bytes()
    page = Pupil(lesson=2)
    page.header.upload("resume", {"x.json": content})
    assert page.hand_in() == content
    assert {event["what"] for event in json.loads(content)["events"]} == {
        *("answer", "hint", "settings", "game", "move", "back", "not-mine")
    }
    assert page.lesson.settings.words == "uk"
    game = page.board(board="starter").game
    assert [(note.kind, note.text) for note in game.journal] == [("refused", "Shaded 1/2 for 1/4."), ("undo", "")]
    assert len(game.history) == 2


def test_the_version_2_folder_opens_whole():
    shutil.copytree(SAMPLES / "my-work-v2", "my-work")
    assert Pupil("Zoë", lesson=2).hand_in() == (SAMPLES / "hand-in-v2.json").read_bytes()
    assert "Was it you?1 answer, in 1 lesson" in Pupil("Cy").header.text
    collected = Collected()
    collected.add_paths([SAMPLES / "my-work-v2"])
    report = Findings(collected)
    assert report.pupils == findings((SAMPLES / "hand-in-v2.json").read_bytes()).pupils
    assert ["no pupil's name" in str(problem) for problem in report.problems] == [True]


def test_the_first_kit_its_set_and_a_pupils_work_on_that_set_open_whole():
    shutil.copytree(SAMPLES / "course-v1", Path(), dirs_exist_ok=True)
    assert "34Y-5CA-AT" in Driver(fcw.GameDesigner(folder="my-kit")).text
    kit = Driver(fcw.SetBuilder(folder="my-kit"))
    kit.press("download")
    (made,) = kit.downloads.values()
    assert set_from_file("made", made) == set_from_file("frozen", Path("set.json").read_bytes())

    pupil = Pupil(lesson=0)
    pupil.header.upload("resume", {"hand-in.json": Path("hand-in.json").read_bytes()})
    shown = pupil.show(pupil.lesson.contents()).text
    assert "Zoë's ticket6 of 6 finished" in shown and "1 of 10 answered" in shown and "Equal parts" not in shown
    assert [event["answer"] for event in pupil.events("said")] == [0, "Because it is."]


def test_questions_with_an_exact_form_a_gap_or_named_mistakes_open_whole():
    frozen, content = ((SAMPLES / "own-questions-v1" / name).read_bytes() for name in ("set.json", "hand-in.json"))
    opened = set_from_file("frozen", frozen)
    assert json.loads(set_to_file(opened)) == json.loads(frozen)
    copied = opened.parts[0].mark("3/4")
    assert copied.correct and not copied.allowed

    answers = [entry for entry in read_work("frozen", content).entries if entry.what == "answer"]
    assert [marked_again(entry) for entry in answers] == answers
    named = [entry.data["misconception"] for entry in answers]
    assert named == [None, "adds_to_make_equivalent", "part_to_part", "half_is_enough"]

    pupil = Pupil(lesson=0)
    pupil.header.upload("resume", {"hand-in.json": content})
    assert "Friday4 of 4 finished" in pupil.show(pupil.lesson.contents()).text
    assert pupil.hand_in() == content and not findings(content).problems
