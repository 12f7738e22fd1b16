"""What the server holds, whether it is on a teacher's computer or on a hub."""

import asyncio
from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple, TypeVar

from tornado.web import HTTPError, RequestHandler

from ..classroom.course import LESSONS
from ..classroom.live.live_class import LiveClass
from ..classroom.live.outline import LessonChoice, Outline
from ..classroom.live.roll import Member
from ..core.catalogues import languages
from ..core.messages import Text
from ..publish.notebooks import Notebook
from ..publish.own_lessons import every_own_lesson
from ..widgets.live.class_screen import Role, language_cookie
from ..widgets.live.class_state import ClassState, Door, Readiness
from ..widgets.live.outlining import outline_of
from .allowance import PupilsAllowance

T = TypeVar("T")
CLASS_FILE = "class.sqlite"


class Refused(HTTPError):
    def __init__(self, status: int, cause: Text) -> None:
        super().__init__(status)
        self.cause = cause


class Pupil(NamedTuple):
    state: ClassState
    member: Member


class Service(ABC):
    def __init__(self, folder: Path, notebooks: dict[str, Notebook], own: Path | None, language: str) -> None:
        """Pages start in `language`, until their readers choose."""
        self.folder, self.notebooks, self.language = folder.absolute(), notebooks, language
        self.lessons = {each.stem: LessonChoice(each.id, each.title) for each in LESSONS}
        self.lessons |= {
            each.path.stem: LessonChoice(each.id, each.title) for each in (every_own_lesson(own) if own else ())
        }
        self.classes: dict[str, ClassState] = {}
        self.allowances = defaultdict[Member, PupilsAllowance](PupilsAllowance)
        self._outlines: dict[str, Outline | None] = {}

    @property
    def door(self) -> Door | None:
        return None

    @property
    def readiness(self) -> Readiness | None:
        return None

    # Who is asking. Each raises Refused.

    @abstractmethod
    async def classes_taught(self, handler: RequestHandler) -> list[str]: ...

    @abstractmethod
    async def pupil_with_token(self, token: str) -> Pupil:
        """For a kernel."""

    @abstractmethod
    def pupil_at_page(self, handler: RequestHandler) -> Pupil: ...

    def language_at(self, handler: RequestHandler, role: Role) -> str:
        """It never raises, as a refusal needs it too."""
        asked = (each.decode(errors="replace") for each in handler.request.query_arguments.get("language", ()))
        wishes = *asked, handler.get_cookie(language_cookie(role), "")
        return next((code for code in wishes if code in languages()), self.language)

    def panel_for(self, pupil: Pupil) -> str:
        """Where a page that is not the class's own finds its bar."""
        return ""

    def kit_of(self, name: str) -> Path:
        """Where a class's teacher keeps their sets of questions."""
        return self.folder / name

    # Classes and lessons.

    def class_named(self, name: str) -> ClassState:
        if name not in self.classes:
            live = LiveClass(self.folder / name / CLASS_FILE, name)
            if live.plan.lesson not in self.lessons:  # A teacher's own, which has been left out this time.
                live.begin(LESSONS[0].stem)
            self.classes[name] = ClassState(live, self)
        return self.classes[name]

    def outline(self, stem: str) -> Outline | None:
        def keep(outcome: Callable[[], Outline]) -> None:
            self._outlines[stem] = outcome()
            for state in self.classes.values():
                state.live.tell_everyone()

        if stem not in self._outlines:
            self._outlines[stem] = None
            self.in_background(lambda: outline_of(self.notebooks[stem]), keep)
        return self._outlines[stem]

    def in_background(self, work: Callable[[], T], then: Callable[[Callable[[], T]], object]) -> None:
        asyncio.get_running_loop().run_in_executor(None, work).add_done_callback(lambda done: then(done.result))

    def close(self) -> None:
        for state in self.classes.values():
            state.live.store.close()
