import json
from types import SimpleNamespace

import pytest

import fraction_capture_widgets as fcw
from fraction_capture_widgets.classroom.course import LESSONS
from fraction_capture_widgets.classroom.live.live_class import LiveClass
from fraction_capture_widgets.classroom.live.outline import LessonChoice, LessonStep, tasks_of
from fraction_capture_widgets.classroom.live.store import read_entry
from fraction_capture_widgets.core.errors import InputError
from fraction_capture_widgets.core.messages import _
from fraction_capture_widgets.session.joined.link import Receipt
from fraction_capture_widgets.widgets.lessons import page_state
from fraction_capture_widgets.widgets.live.class_state import ClassState
from fraction_capture_widgets.widgets.live.panel import PanelScreen
from fraction_capture_widgets.widgets.live.projector import ProjectorScreen
from fraction_capture_widgets.widgets.live.teacher.frame import TeacherScreen
from fraction_capture_widgets.widgets.runtime.languages.reader import Reader
from fraction_capture_widgets.widgets.runtime.stage import Stage

from ..support.screens import Driver


class LinkInProcess:
    """In place of HTTP. It can lose what is sent, or only the reply."""

    is_hub, panel, loses = False, "", None

    def __init__(self, room, member):
        self.room, self.member, self.name, self.sent = room, member, member.name, []

    def exchange(self, entries):
        if self.loses != "request":
            self.sent += [entry.data for entry in entries]
            refused = self.room.live.take(self.member, [entry.data for entry in entries])
        if self.loses:
            raise InputError(_("The class is not answering."))
        return Receipt(
            [read_entry(text) for _number, text in self.room.live.store.since(self.member.id)],
            refused,
            self.room.live.forgotten_at(self.member),
        )


class Room:
    """A class with no server. Its lesson is a sum, a prediction and some practice, and then an exit question."""

    door = readiness = None

    def __init__(self, folder, monkeypatch):
        self.folder, self.monkeypatch = folder, monkeypatch
        self.lessons = {each.stem: LessonChoice(each.id, each.title) for each in LESSONS}
        self._outline = None
        self.live = LiveClass(folder / "class.sqlite")
        self.state = ClassState(self.live, self)

    def restart(self):
        self.live.store.close()
        self.live = LiveClass(self.folder / "class.sqlite")
        self.state = ClassState(self.live, self)

    def outline(self, _stem):
        return self._outline

    def in_background(self, work, then):
        then(work)

    def join(self, name, *, is_hub=False):
        self.live.roll.ask_for(name)
        return self.come_back(name, is_hub=is_hub)

    def come_back(self, name, *, is_hub=False, loses=None):
        member = self.live.roll.named(name)
        link = LinkInProcess(self, member)
        link.is_hub, link.loses = is_hub, loses
        self.monkeypatch.setattr(page_state, "link_from_environment", lambda: link)
        page_state.PageState.forget_all()
        lesson = fcw.Lesson(0, folder=self.folder / "my-work")
        stages = {
            "sum": lesson.question("What is 1/2 + 1/3?", answer="5/6", working="1/2 + 1/3"),
            "words": lesson.write("How do you know?"),
            "practice": lesson.practice("add_fractions"),
            "exit": lesson.exit_questions("lowest_terms"),
        }
        tasks = [task for stage in stages.values() for task in tasks_of(stage._screen.plan)]
        self._outline = self._outline or (
            LessonStep("Explore", tuple(tasks[:3]), range(2, 6)),
            LessonStep("Exit", (tasks[3],), range(6, 8)),
        )
        member.pages.add(link)
        panel = self._page(PanelScreen(self.state, member, LESSONS[0].stem, is_own_page=True))
        panel.stage._screen.touched(2)
        drivers = {key: Driver(stage) for key, stage in stages.items()}
        return SimpleNamespace(member=member, link=link, lesson=lesson, panel=panel, **drivers)

    def teacher(self):
        return self._page(TeacherScreen(self.state, self.folder, []))

    def projector(self):
        return self._page(ProjectorScreen(self.state))

    def _page(self, screen):
        """With a reader of its own, as the server gives it."""
        with self.monkeypatch.context() as patch:
            patch.setattr("fraction_capture_widgets.widgets.runtime.stage.notebooks_reader", Reader())
            return Driver(Stage(screen))

    def work(self, name, what="answer"):
        events = (json.loads(text) for _number, text in self.live.store.since(self.live.roll.named(name).id))
        return [event for event in events if event["what"] == what]


@pytest.fixture
def room(tmp_path, monkeypatch):
    made = Room(tmp_path / "class", monkeypatch)
    yield made
    made.live.store.close()
    page_state.PageState.forget_all()
