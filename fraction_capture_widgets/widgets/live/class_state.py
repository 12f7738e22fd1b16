"""What all the screens of one class share, and what they need from its server."""

import json
from collections.abc import Callable, Mapping
from typing import Protocol, TypeVar
from urllib.parse import quote

from ...classroom.live.answers import Given
from ...classroom.live.live_class import LiveClass
from ...classroom.live.outline import LessonChoice, Outline, Task, labelled, step_for
from ...classroom.live.progress import Progress
from ...classroom.live.tables import Table
from ...core.errors import InputError
from ...core.messages import _
from ...games.listeners import Listeners
from ..stepper import Stepper

T = TypeVar("T")
MOST_SIDE_BY_SIDE = 3


class Door(Protocol):
    """How pupils get in, where the class is on the teacher's own computer."""

    is_open: bool
    address: str
    """With the port, as a pupil would type it."""

    def networks(self) -> list[str]:
        """This computer's addresses, the likeliest first."""

    def open(self, network: str) -> None: ...

    def close(self) -> None: ...


class Readiness(Protocol):
    expected: int

    @property
    def ready(self) -> int:
        """How many pupils could start without a wait."""

    def expect(self, pupils: int) -> None: ...


class Services(Protocol):
    @property
    def lessons(self) -> Mapping[str, LessonChoice]:
        """By the stem of the file."""

    @property
    def door(self) -> Door | None: ...

    @property
    def readiness(self) -> Readiness | None: ...

    def outline(self, stem: str) -> Outline | None:
        """None while it is being worked out."""

    def in_background(self, work: Callable[[], T], then: Callable[[Callable[[], T]], object]) -> None:
        """`then` is given a function that returns the result, or raises what the work did."""


class Projected:
    """What is on the projector, in place of how to join."""

    def __init__(self, tell: Listeners) -> None:
        self._tell = tell
        self.answers: list[Given] = []
        self.table: Table | None = None
        self.explained: tuple[Given, Stepper] | None = None

    def toggle(self, given: Given) -> None:
        if given not in self.answers and len(self.answers) == MOST_SIDE_BY_SIDE:
            raise InputError(_("Three answers are on the projector. Take one off first."))
        self.show([each for each in self.answers if each != given] if given in self.answers else [*self.answers, given])

    def show(self, answers: list[Given] | None = None, table: Table | None = None) -> None:
        self.answers, self.table, self.explained = answers or [], table, None
        self._tell.tell()

    def explain(self, given: Given | None) -> None:
        self.explained = (given, Stepper(given.question.explain(given.answer))) if given else None
        self._tell.tell()


class ClassState:
    def __init__(self, live: LiveClass, services: Services) -> None:
        self.live, self.services, self.projected = live, services, Projected(live.listeners)
        self._made_from: tuple[object, ...] | None = None

    @property
    def lesson_steps(self) -> Outline:
        return self.services.outline(self.live.plan.lesson) or ()

    @property
    def outline(self) -> Outline:
        """The lesson's steps, and then the sets that have been sent."""
        self._keep_up()
        return self._outline

    @property
    def tasks(self) -> dict[str, Task]:
        self._keep_up()
        return self._tasks

    @property
    def labels(self) -> str:
        """As JSON: for each cell that asks anything, its name in the grid."""
        self._keep_up()
        return self._labels

    @property
    def progress(self) -> Progress:
        self._keep_up()
        return self._progress

    def _keep_up(self) -> None:
        if self._made_from != (
            made_from := (self.live.roll, self.lesson_steps, self.live.sets, self.live.plan.begun_at)
        ):
            self._made_from = made_from
            self._outline = (*self.lesson_steps, *(step_for(sent.made, sent.to) for sent in self.live.sets))
            self._tasks = labelled(self._outline)
            cells = [(task.cell, name) for name, task in self._tasks.items() if task.cell is not None]
            names = {cell: [name for at, name in cells if at == cell] for cell, _name in cells}
            self._labels = json.dumps(
                {cell: "–".join(dict.fromkeys((each[0], each[-1]))) for cell, each in names.items()}
            )
            self._progress = Progress(self.live, self._tasks.values())


def class_query(name: str) -> str:
    """For a link to one class of a hub's."""
    return f"?class={quote(name)}" if name else ""
