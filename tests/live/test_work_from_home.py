"""A pupil who is away: their questions, their hand-in, and their first day in class."""

import json

import pytest

import fraction_capture_widgets as fcw
from fraction_capture_widgets.classroom.live.hand_ins import Snapshot
from fraction_capture_widgets.classroom.report.findings import Findings
from fraction_capture_widgets.classroom.report.spreadsheets import to_csv
from fraction_capture_widgets.exercises.sets import Drill, QuestionSet, set_from_file
from fraction_capture_widgets.session.record.work_files import hand_in_file
from fraction_capture_widgets.widgets.sets.set_builder import SetBuilder

from ..support.screens import Driver, page_text
from ..support.simulated import answer_entry
from .test_teaching import keys_like, row


@pytest.fixture
def hand_in():
    question = fcw.Lesson(0).question("1/2 + 1/3?", answer="5/6", working="1/2 + 1/3")._screen.seen.question
    return lambda name: hand_in_file((name,), [answer_entry((name,), question, "2/5")])


def taken_in(room, listed, files):
    room.live.roll.add_all(listed)
    teacher = room.teacher()
    teacher.press("tab:3")
    teacher.upload("hand-ins", {f"{place}.json": content for place, content in enumerate(files)})
    return teacher


def with_work(room):
    return {member.name: len(work) for member in room.live.roll if (work := room.work(member.name))}


def merge(room, name, heir):
    room.live.remove(room.live.roll.named(name), room.live.roll.named(heir))


def test_after_a_merge_the_same_work_finds_its_pupil_and_a_namesakes_does_not(room, hand_in):
    patel, shah = hand_in("Dev"), hand_in("Dev")
    taken_in(room, ["Dev Patel"], [patel])
    merge(room, "Dev", "Dev Patel")
    assert "“Dev” is taken to be Dev Patel, who had some of that work already." in taken_in(room, [], [patel]).text
    assert (with_work(room), room.work("Dev Patel")[0]["pupils"]) == ({"Dev Patel": 1}, ["Dev Patel"])
    taken_in(room, [], [shah])
    assert "“Dev” is taken to be Dev Patel" in taken_in(room, [], [patel]).text
    grown = [patel, hand_in("Dev")]
    assert "“Dev 2” may be Dev or Dev Patel. If so, merge them." in taken_in(room, [], grown).text
    assert "“Dev” is taken to be Dev 2" in taken_in(room, [], grown).text
    assert with_work(room) == {"Dev": 1, "Dev 2": 2, "Dev Patel": 1}


def test_a_namesakes_file_does_not_follow_one_that_the_class_knows(room, hand_in):
    taken_in(room, ["Ada"], [known := hand_in("Ninja")])
    merge(room, "Ninja", "Ada")
    assert "“Ninja” may be Ada." in taken_in(room, [], [known, hand_in("Ninja")]).text
    assert with_work(room) == {"Ada": 1, "Ninja": 2}


def test_a_set_that_two_classes_were_sent_does_not_make_two_pupils_one(room):
    room.live.send(QuestionSet("Ticket", (Drill("add_like", 1, (), 1),)), [room.live.roll.add("Ada")])
    ((_name, file),) = Snapshot(room.live).hand_ins()
    assert "New on the class list: Ben." in taken_in(room, [], [file.replace(b'"Ada"', b'"Ben"')]).text


@pytest.mark.parametrize(
    ("typed", "listed", "maybe"),
    [
        (["Dev"], ["Dev Patel"], "Dev Patel"),
        (["dev p"], ["Patel, Dev"], "Patel, Dev"),
        (["sofia garcia"], ["Sofía García"], "Sofía García"),
        (["Dev"], ["Dev Patel", "Dev Shah"], "Dev Patel or Dev Shah"),
        (["Dev"], ["Dev Shah", "PATEL Dev"], "Dev Shah or PATEL Dev"),
        (["Sam"], ["Sam Roy", "Samuel Day"], "Sam Roy or Samuel Day"),
        (["Cloe"], ["Chloe Day"], "Chloe Day"),
        (["Patel"], ["Dev Patel"], "Dev Patel"),
        (["Dev", "Dev Shah"], ["Dev Patel"], "Dev Patel"),
        (["Dev", "Dev Patel"], ["Dev Patel"], "Dev Patel"),
        (["Ana M", "Ana R"], ["Ana María Ruiz"], "Ana María Ruiz"),
    ],
)
def test_a_name_in_any_doubt_is_a_new_pupil_and_the_teacher_is_told(room, hand_in, typed, listed, maybe):
    teacher = taken_in(room, listed, map(hand_in, typed))
    assert with_work(room) == dict.fromkeys(typed, 1)
    assert f"New on the class list: {typed[0]}" in teacher.text
    assert f"“{typed[0]}” may be {maybe}. If so, merge them." in teacher.text


def test_the_report_and_its_table_name_a_listed_pupil_with_no_work(room, hand_in):
    room.live.roll.add_all(["Eli Stone", "Flo"])
    room.live.send(QuestionSet("Ticket", (Drill("add_like", 1, (), 1),)), [room.live.roll.named("Flo")])
    teacher = taken_in(room, [], [hand_in("Dev")])
    teacher.press("tab:4")
    report = page_text(teacher.stage).replace("<bdi>", "").replace("</bdi>", "")
    assert "Pupils: 3." in report and "No work yet:</b> Eli Stone · Flo</p>" in report
    assert b"\nEli Stone," in to_csv(Findings(Snapshot(room.live).collected()))
    assert len(list(Snapshot(room.live).hand_ins())) == 2


def test_a_class_list_alone_is_nothing_to_report_on(room):
    room.live.roll.add_all(["Eli Stone"])
    (teacher := room.teacher()).press("tab:4")
    assert ("There is no work to report on yet." in teacher.text, "Download" in teacher.text) == (True, False)


def test_a_pupil_who_has_only_handed_in_has_not_joined_even_after_a_merge(room, hand_in):
    taken_in(room, ["Dev Patel"], [hand_in("Ninja")])
    merge(room, "Ninja", "Dev Patel")
    assert "Dev PatelNot joined" in taken_in(room, [], []).text
    room.restart()
    room.join("Ada")
    teacher, key = room.teacher(), room.live.roll.ask_for("Dev Patel")
    assert (row(teacher, "Dev Patel")[0], room.live.roll.holder_of(key)) == ("Not joined", None)
    assert "Someone says that they are Dev Patel, who has handed in work." in teacher.text


def test_a_set_that_was_sent_to_an_absent_pupil_does_not_keep_them_waiting(room):
    eli = room.live.roll.add("Eli")
    room.live.send(QuestionSet("Ticket", (Drill("add_like", 1, (), 1),)), [eli])
    assert room.live.roll.holder_of(room.live.roll.ask_for("Eli")) is eli


def write_set(screen, title):
    screen.submit("about", title=title)
    screen.submit(keys_like(screen, "own")[0], text=f"{title}: add 1/4 and 1/4.", answer="1/2", working="1/4 + 1/4")


def test_sets_that_are_written_in_class_can_be_downloaded_printed_and_opened_in_the_kit(room, tmp_path):
    teacher, kit = room.teacher(), Driver(SetBuilder(folder=tmp_path / "kit"))
    teacher.presses("tab:1", "way:1")
    write_set(teacher, "Monday")
    teacher.press("new")
    write_set(teacher, "Tuesday")
    teacher.presses("download", "print:a4")
    file, paper = teacher.downloads.values()
    assert (set_from_file("", file).title, paper[:4]) == ("Tuesday", b"%PDF")
    kept = (room.folder / "question-sets.json").read_bytes()
    for _time in range(2):
        kit.upload("file", {"question-sets.json": kept})
    assert [each.title for each in SetBuilder(folder=tmp_path / "kit")._screen._sets] == ["Monday", "Tuesday"]
    for change, cause in (
        ({"parts": {"sets": []}}, "it has no sets of questions in it."),
        ({"parts": {}}, "it is damaged"),
        ({"name": "class-list"}, "not a set of questions."),
    ):
        kit.upload("file", {"other.json": json.dumps(json.loads(kept) | change).encode()})
        assert cause in kit.text


def test_a_groups_set_can_be_downloaded_and_printed_after_the_bell(room):
    ada, teacher = room.join("Ada"), room.teacher()
    for _question in range(4):
        while "next" not in ada.practice.keys:
            ada.practice.submit("answer", answer=f"{ada.practice.sent + 100}/7")
        ada.practice.press("next")
    teacher.presses("end", "set:1", "letter:1")
    file, paper = teacher.downloads.values()
    assert (bool(set_from_file("", file).parts), paper[:4]) == (True, b"%PDF")
