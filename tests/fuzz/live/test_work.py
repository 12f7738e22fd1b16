"""Entries from a pupil's kernel, and hand-ins that the teacher takes into a class."""

import json
from itertools import count

from hypothesis import strategies as st

import fraction_capture_widgets as fcw
from fraction_capture_widgets.session.record.entries import entry_from_data
from fraction_capture_widgets.session.record.work_files import hand_in_file

from ...support.screens import Driver
from ..running import fuzz
from ..spoiling import spoilt, spoilt_files
from ..test_work_files import HAND_INS
from .classes import ENTRY, SAMPLE, in_a_lesson, look_at_everything, reopen, work_in


def game_at_the_table(live):
    return [(table.match.players, table.match.log) for table in live.tables]


def test_an_entry_is_kept_or_refused_whole_and_touches_no_one_elses_work(room):
    in_a_lesson(room)
    ada = room.come_back("Ada")
    for board in (ada.lesson.fraction_capture(seed=3), ada.lesson.polygon_capture(seed=3)):
        fcw.Computer("easy", 1).play(Driver(board).game)
    events = [json.loads(text) | {"pupils": ["Ada"]} for _number, text in room.live.store.since(ada.member.id)]
    by_kind = {(each["what"], each["place"]): each | {"when": "2999"} for each in events}
    room.restart()
    start, numbers = room.live.store.path.read_bytes(), count()

    @fuzz(30, sent=st.lists(spoilt(list(by_kind.values())), min_size=10, max_size=10))
    def an_entry_in_a_class(sent):
        reopen(room, start)
        others, game = work_in(room.live) | {"Ada": None}, game_at_the_table(room.live)
        for event in sent:
            if isinstance(event, dict) and event.get("id") in [each["id"] for each in events]:
                event["id"] = f"new{next(numbers)}"
            before = work_in(room.live)["Ada"]
            refused = room.live.take(room.live.roll.named("Ada"), [event])
            assert work_in(room.live)["Ada"][: None if refused else len(before)] == before
        room.restart()
        assert (work_in(room.live) | {"Ada": None}, game_at_the_table(room.live)) == (others, game)
        look_at_everything(room)

    an_entry_in_a_class()


def test_a_hand_in_takes_nothing_away_and_the_class_opens_again(room):
    start = in_a_lesson(room)

    @fuzz(30, contents=st.lists(spoilt_files(HAND_INS), min_size=3, max_size=3))
    def a_hand_in_in_a_class(contents):
        reopen(room, start)
        before, teacher = work_in(room.live), room.teacher()
        teacher.press("tab:3")
        teacher.upload("hand-ins", {f"{number}.json": content for number, content in enumerate(contents)})
        teacher.stage.close()
        room.restart()
        after = work_in(room.live)
        assert all(after[name][: len(work)] == work for name, work in before.items())
        look_at_everything(room)

    a_hand_in_in_a_class()


def test_an_entry_that_is_nested_too_deep_to_read_back_is_not_kept(room):
    reopen(room, SAMPLE)
    before, teacher = work_in(room.live), room.teacher()
    deep = ENTRY | {"grade": json.loads("[" * 200 + "]" * 200)}
    assert str(room.live.take(room.live.roll.named("Ada"), [deep])["new"]) == "That message cannot be read."
    teacher.press("tab:3")
    teacher.upload("hand-ins", {"ada.json": hand_in_file(("Ada",), [entry_from_data(deep)])})
    assert work_in(room.live) == before


def test_a_table_does_not_go_on_with_a_game_in_which_its_pupil_has_no_seat(room):
    reopen(room, SAMPLE)
    live, cy = room.live, room.live.roll.named("Cy")
    live.add_tables(live.table_setup, [[cy]])
    game = json.loads(live.store.since(live.roll.named("Ada").id)[0][1])
    game["saved"] |= {"log": [], "journal": []}
    assert not live.take(cy, [game | {"pupils": ["Cy"], "place": live.table_of(cy).place}])
    room.restart()
    assert room.live.table_of(room.live.roll.named("Cy")).match.players == ("Cy", "Computer")
