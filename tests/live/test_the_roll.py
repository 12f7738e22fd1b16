"""Names, and what becomes of the work under them."""

import shutil
import sqlite3
from pathlib import Path
from unittest.mock import Mock

import pytest

import fraction_capture_widgets as fcw
from fraction_capture_widgets.classroom.live.hand_ins import Snapshot
from fraction_capture_widgets.classroom.live.live_class import LiveClass
from fraction_capture_widgets.classroom.live.store import Store
from fraction_capture_widgets.classroom.report.collect import Collected
from fraction_capture_widgets.classroom.report.findings import Findings
from fraction_capture_widgets.core import limits
from fraction_capture_widgets.exercises.sets import Drill, QuestionSet
from fraction_capture_widgets.games.public.loading import as_game

SAMPLES = Path(__file__).parents[1] / "samples"


def on_disk(room):
    return b"".join(path.read_bytes() for path in room.folder.glob("class.sqlite*"))


def in_the_report(room):
    return [pupil.name for pupil in Findings(Snapshot(room.live).collected()).pupils]


def with_a_game(room, *names):
    pupils = [room.join(name) for name in names]
    room.live.add_tables(fcw.FractionGame(board="starter").match.setup, [[pupil.member for pupil in pupils]])
    for _step in range(4):
        fcw.Computer("easy", 1).play(as_game(room.live.tables[0].match))
    return pupils


@pytest.mark.parametrize("typed", ["Ana", "ana", " ANA ", "A\u200bna"])
def test_a_name_in_use_waits_for_the_teacher_and_then_the_old_device_is_out(room, typed):
    roll, teacher = room.live.roll, room.teacher()
    first, second = roll.ask_for("Ana"), roll.ask_for(typed)
    assert (roll.holder_of(first).name, roll.holder_of(second), len(roll)) == ("Ana", None, 1)
    teacher.press(next(key for key in teacher.keys if key.startswith("refuse:")))
    assert (roll.holder_of(second), roll.knock_of(second).is_refused) == (None, True)
    third = roll.ask_for(typed)
    teacher.press(next(key for key in teacher.keys if key.startswith("admit:")))
    room.restart()
    assert [getattr(room.live.roll.holder_of(key), "name", None) for key in (first, second, third)] == [
        None,
        None,
        "Ana",
    ]
    assert third.encode() not in on_disk(room)


def test_letting_everyone_in_leaves_out_a_name_that_is_here_or_is_asked_for_twice(room):
    roll, teacher = room.live.roll, room.teacher()
    room.join("Here")
    for name in ("Ada", "Ben", "Twice"):
        roll.ask_for(name)
    keys = [roll.ask_for(name) for name in ("Ada", "Ben", "Here", "Twice", "Twice")]
    teacher.press("admit-all")
    assert [bool(roll.holder_of(key)) for key in keys] == [True, True, False, False, False]


@pytest.mark.parametrize(
    ("name", "cause"), [(" ", "Type your name"), ("computer", "games use the name"), ("x" * 41, "1 to 40")]
)
def test_a_name_that_cannot_be_used_is_refused(room, name, cause):
    with pytest.raises(fcw.InputError, match=cause):
        room.live.roll.ask_for(name)


def test_a_class_list_numbers_twins_adds_nobody_twice_and_is_refused_whole_past_the_limit(room):
    roll = room.live.roll
    for _time in range(2):
        roll.add_all(["Sam", "Ada", "sam"])
    with pytest.raises(fcw.InputError, match="can have 60"):
        roll.add_all(f"Pupil {number}" for number in range(limits.CLASS_PUPILS - 2))
    assert [member.name for member in roll] == ["Ada", "Sam", "sam 2"]
    roll.add_all(f"Pupil {number}" for number in range(limits.CLASS_PUPILS - 3))
    with pytest.raises(fcw.InputError, match="This class is full"):
        roll.ask_for("One more")


def test_merging_keeps_both_pupils_work_and_both_devices(room):
    key = room.live.roll.ask_for("Anna")
    room.come_back("Anna").sum.submit("answer", answer="2/5")
    ana, teacher = room.join("Ana"), room.teacher()
    ana.sum.submit("answer", answer="5/6")
    anna = room.live.roll.named("Anna")
    teacher.presses("tab:3", f"merge:{anna.id}")
    teacher.submit(f"merged:{anna.id}", heir=str(ana.member.id))
    assert sorted((event["answer"], *event["pupils"]) for event in room.work("Ana")) == [("2/5", "Ana"), ("5/6", "Ana")]
    assert (room.live.roll.holder_of(key), in_the_report(room)) == (ana.member, ["Ana"])


def test_a_merged_pupil_keeps_their_game_and_their_set_and_no_other_game_is_touched(room):
    anna, _ben = with_a_game(room, "Anna", "Ben")
    ana, cy, live = room.join("Ana"), room.join("Cy"), room.live
    live.add_tables(live.table_setup, [[cy.member]])
    live.send(QuestionSet("Ticket", (Drill("add_like", 1, (), 1),)), [anna.member])
    log, other = live.tables[0].match.log, live.tables[1]
    live.remove(anna.member, ana.member)
    assert other in live.tables
    room.restart()
    table = room.live.table_of(ana := room.live.roll.named("Ana"))
    assert (table.match.players, table.match.log, room.live.sets[0].is_for(ana)) == (("Ana", "Ben"), log, True)


def test_a_hand_in_under_an_old_name_or_a_games_name_finds_its_pupil(room):
    anna = room.join("Anna")
    anna.sum.submit("answer", answer="2/5")
    ((name, content),) = Snapshot(room.live).hand_ins()
    room.live.rename(anna.member, "Ana")
    teacher = room.teacher()
    teacher.press("tab:3")
    teacher.upload(
        "hand-ins", {name: content, "guest.json": content.replace(b"Anna", b"Guest").replace(b'"id": "', b'"id": "g')}
    )
    assert {member.name: len(room.work(member.name)) for member in room.live.roll} == {"Ana": 1, "Guest 2": 1}


def test_a_pupil_can_be_merged_with_their_own_partner(room):
    ada, ben = with_a_game(room, "Ada", "Ben")
    room.live.remove(ben.member, ada.member)
    assert (in_the_report(room), room.work("Ada", "game")[0]["saved"]["players"]) == (["Ada"], ["Ada", "Guest"])
    assert "went wrong" not in room.come_back("Ada").panel.text


def test_renaming_to_a_name_in_the_class_is_refused(room):
    ada, _ben = room.join("Ada"), room.join("Ben")
    with pytest.raises(fcw.InputError, match="merge them"):
        room.live.rename(ada.member, "BEN")


def test_a_removed_pupil_is_gone_from_the_disk_and_from_their_partners_game(room):
    ada, zebedee = with_a_game(room, "Ada", "Zebedee")
    zebedee.words.submit("answer", answer="A private thought.")
    teacher = room.teacher()
    teacher.presses("tab:3", f"remove:{zebedee.member.id}", f"removed:{zebedee.member.id}")
    assert (b"Zebedee" in on_disk(room), b"private thought" in on_disk(room)) == (False, False)
    assert (in_the_report(room), len(room.work("Ada", "move")) > 2) == (["Ada"], True)
    assert (room.live.tables, ada.panel.page["covers"]) == ([], "")


def test_deleting_the_class_needs_the_word_and_leaves_nothing(room):
    room.join("Zebedee").sum.submit("answer", answer="2/5")
    room.live.store.keep_fact("word", "old")
    teacher = room.teacher()
    teacher.presses("tab:3", "delete")
    teacher.submit("deleted", word="")
    assert ("Nothing was deleted" in teacher.text, len(room.live.roll)) == (True, 1)
    teacher.submit("deleted", word="Delete")
    assert (len(room.live.roll), b"Zebedee" in on_disk(room), room.live.word == "old") == (0, False, False)


def test_exported_hand_ins_come_back_whole_and_once_and_are_marked_again(room):
    ada, _ben = with_a_game(room, "Ada", "Ben")
    ada.sum.submit("answer", answer="2/5")
    before = dict(Snapshot(room.live).hand_ins())
    room.live.erase()
    teacher = room.teacher()
    teacher.press("tab:3")
    for _time in range(2):
        teacher.upload(
            "hand-ins", {name: each.replace(b'"correct": false', b'"correct": true') for name, each in before.items()}
        )
    assert "The work of Ada and Ben is in the class." in teacher.text
    assert dict(Snapshot(room.live).hand_ins()) == before
    assert room.live.roll.holder_of(room.live.roll.ask_for("Ada")) is None


def test_hand_ins_of_every_released_version_give_a_class_the_same_report(room):
    files = {
        str(path): path.read_bytes()
        for path in SAMPLES.rglob("*.json")
        if b"fraction-capture-hand-in" in path.read_bytes()
    }
    teacher, direct = room.teacher(), Collected()
    teacher.press("tab:3")
    teacher.upload("hand-ins", files)
    for name, content in files.items():
        direct.add(name, content)
    ids = [
        {name: {entry.id for entry in record} for name, record in each.records()}
        for each in (direct, Snapshot(room.live).collected())
    ]
    assert (len(files) > 1, ids[1]) == (True, ids[0])


def test_a_class_that_is_running_damaged_newer_or_not_ours_is_refused_and_left_alone(room, tmp_path):
    with pytest.raises(fcw.InputError, match="already running"):
        LiveClass(room.folder / "class.sqlite")
    (tmp_path / "damaged").write_bytes(b"Not a database." * 99)
    LiveClass(tmp_path / "newer").store.close()
    for name, command in (("newer", "PRAGMA user_version = 99"), ("other", "CREATE TABLE other (a)")):
        (db := sqlite3.connect(tmp_path / name)).execute(command)
        db.close()
    for name, cause in (
        ("damaged", "damaged.*Keep this file"),
        ("newer", "newer version"),
        ("other", "not one of our files"),
    ):
        before = (tmp_path / name).read_bytes()
        with pytest.raises(fcw.InputError, match=cause):
            LiveClass(tmp_path / name)
        assert (tmp_path / name).read_bytes() == before


@pytest.mark.parametrize(
    ("where", "error", "words"),
    [
        ("sqlite3.connect", sqlite3.OperationalError("locking protocol"), "locking protocol."),
        (f"{LiveClass.__module__}.Roll", fcw.InputError("its part “to” is missing."), "its part “to” is missing."),
        (f"{LiveClass.__module__}.Roll", KeyError("our slip"), "The fault may be ours."),
    ],
)
def test_a_sound_file_is_not_called_damaged_and_the_cause_is_logged(tmp_path, monkeypatch, caplog, where, error, words):
    monkeypatch.setattr(where, Mock(side_effect=error))
    with pytest.raises(fcw.InputError) as refusal:
        LiveClass(tmp_path / "class.sqlite")
    assert f"{words} Keep this file" in str(refusal.value) and "is damaged" not in str(refusal.value)
    assert refusal.value.__cause__ is error and repr(error) in caplog.text


@pytest.mark.parametrize(
    ("setting", "cause"), [("max_page_count = 1", "the disk is full"), ("query_only = ON", "is read-only")]
)
@pytest.mark.parametrize("is_new", [True, False])
def test_a_file_that_cannot_be_written_is_not_to_be_moved_away(tmp_path, monkeypatch, setting, cause, is_new):
    path, connect = tmp_path / "class.sqlite", sqlite3.connect

    def hindered(*where, **how):
        (db := connect(*where, **how)).execute(f"PRAGMA {setting}")
        return db

    if not is_new:
        Store(path).close()
    monkeypatch.setattr(sqlite3, "connect", hindered)
    refusal = pytest.raises(fcw.InputError, match=f"{cause}. Put that right, and try again.$")
    with refusal, (store := Store(path)).opening():
        store.keep_fact("large", "x" * 10**5)


def test_a_file_that_cannot_be_reached_is_not_to_be_moved_away(tmp_path, monkeypatch):
    connect = sqlite3.connect
    monkeypatch.setattr(sqlite3, "connect", lambda *_, **__: connect(tmp_path / "gone" / "class.sqlite"))
    with pytest.raises(fcw.InputError, match=r"cannot be reached.*try again.$"):
        Store(tmp_path / "class.sqlite")


def test_the_first_version_of_a_class_opens_whole(room):
    room.live.store.close()
    shutil.copy(SAMPLES / "class-v1" / "class.sqlite", room.folder)
    room.restart()
    live = room.live
    assert [(member.name, member.is_claimed) for member in live.roll] == [("Ada", True), ("Cy", False), ("李明", True)]
    assert (live.roll.holder_of("ada-key").name, live.plan.steps, live.plan.is_paused) == ("Ada", (1,), True)
    assert ([sent.made.title for sent in live.sets], [len(table.match.log) > 3 for table in live.tables]) == (
        ["Ticket"],
        [True],
    )
    assert [(event["answer"], event["misconception"]) for event in room.work("Ada")] == [
        ("2/5", "adds_tops_and_bottoms")
    ]
    assert [event["answer"] for event in room.work("李明", "said")] == ["Sixths."]


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("ben  chen", "Chen, Ben"),
        ("Chen Ben", "Chen, Ben"),
        ("Diego de la Cruz", "de la Cruz, Diego"),
        ("Ben", "Ben"),
        ("Kim Lee", "Kim Lee"),
        ("Ana Lopez", "Ana Lopez"),
    ],
)
def test_a_whole_name_is_the_one_listed_with_a_comma_unless_it_could_be_another(room, typed, name):
    room.live.roll.add_all(["Chen, Ben", "de la Cruz, Diego", "Lee, Kim", "Kim, Lee", "Lopez, Ana", "Ana Lopez"])
    assert room.live.roll.as_listed(typed) == name
