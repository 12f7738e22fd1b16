"""A class in the middle of a lesson, to begin each example from, and what must still work afterwards."""

import json

from fraction_capture_widgets.classroom.course import LESSONS
from fraction_capture_widgets.classroom.live.hand_ins import Snapshot
from fraction_capture_widgets.widgets.live.panel import PanelScreen

from ...support.screens import answer_on
from ..spoiling import SAMPLES

SAMPLE = (SAMPLES / "class-v1" / "class.sqlite").read_bytes()
"""Ada and 李明 are at a table, Ada has been sent a set, and Cy has not come yet."""
ENTRY = {"id": "new", "when": "2027", "pupils": ["Ada"], "lesson": 0, "place": "grade", "what": "grade", "grade": 4}


def reopen(room, content):
    room.live.store.close()
    room.live.store.path.write_bytes(content)
    room.restart()


def in_a_lesson(room):
    """Returns the class's file, once Ada has done some of everything."""
    reopen(room, SAMPLE)
    room.live.change_plan(is_paused=False, steps=())
    ada = room.come_back("Ada")
    ada.sum.submit("answer", answer="5/6")
    ada.words.submit("answer", answer="Because.")
    ada.practice.submit("answer", answer="1/99")
    answer_on(ada.exit)
    room.restart()
    return room.live.store.path.read_bytes()


def work_in(live):
    return {member.name: [json.dumps(each) for each in live.store.since(member.id)] for member in live.roll}


def panel(room, member):
    return room._page(PanelScreen(room.state, member, LESSONS[0].stem, is_own_page=True))


def look_at_everything(room):
    """A screen that fails says so in the log."""
    teacher = room.teacher()
    screens = [teacher, room.projector(), *(panel(room, member) for member in room.live.roll)]
    for key in [key for key in teacher.keys if key.startswith("task:")][:1]:
        teacher.press(key)
        for _task in room.state.tasks:
            teacher.presses(*{"later"} & set(teacher.keys))
    teacher.presses("tab:2", "tab:4")
    assert Snapshot(room.live).zipped()
    for screen in screens:
        screen.stage.close()
