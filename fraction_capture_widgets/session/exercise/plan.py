"""Which questions one cell of a lesson asks, and where their answers are kept."""

import hashlib
import json
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from ...core.settings import Settings
from ...exercises.question import AnyQuestion
from ...exercises.registry import fresh
from ...exercises.scope import USUAL_LEVEL
from ...exercises.sets import Drill, QuestionSet
from ...games.storage.plain_data import to_data
from ..record.entries import CHECK, EXIT, LessonId
from ..record.record import TRIES, Place

Source = Drill | AnyQuestion


@dataclass(frozen=True)
class Slot:
    place: str
    source: Source
    twin: str = ""
    """The place of a parallel question, which this one must differ from."""


@dataclass(frozen=True)
class ExercisePlan:
    lesson: LessonId
    slots: tuple[Slot, ...]
    mode: Literal["practice", "exit", "check"] = "practice"

    @property
    def tries(self) -> int:
        return TRIES if self.mode == "practice" else 1

    @property
    def is_one_fixed_question(self) -> bool:
        return self.mode == "practice" and len(self.slots) == 1 and not isinstance(self.slots[0].source, Drill)

    @property
    def has_more(self) -> bool:
        """For a pupil who has finished, and wants another."""
        return self.mode != "check" and any(isinstance(slot.source, Drill) for slot in self.slots)

    @property
    def length(self) -> int | None:
        """None if it goes on for as long as the pupil likes."""
        wanted = [self._wanted(slot) for slot in self.slots]
        return None if None in wanted else sum(filter(None, wanted))

    def finished_in(self, slot: Slot, place: Place) -> int:
        if self.mode == "exit":
            return int(place.is_settled)
        finished = place.latest + place.is_finished(place.latest, self.tries)
        return min(finished, self._wanted(slot) or finished)

    def is_done(self, slot: Slot, place: Place) -> bool:
        return self.finished_in(slot, place) == self._wanted(slot)

    def first_question(self, slot: Slot, settings: Settings) -> AnyQuestion:
        """Of an exit ticket or a check. Every pupil gets the same."""
        if not isinstance(slot.source, Drill):
            return slot.source
        scope, kind = slot.source.scope(USUAL_LEVEL, settings), slot.source.kind
        earlier = (each for each in self.slots[: self.slots.index(slot)] if each.source.kind == kind)
        unlike = [self.first_question(each, settings) for each in earlier]
        if slot.twin:
            unlike.append(fresh(kind, slot.twin, 0, scope))
        return fresh(kind, slot.place if self.mode == "check" else (self.lesson, slot.place), 0, scope, unlike)

    def _wanted(self, slot: Slot) -> int | None:
        return slot.source.count if self.mode == "practice" and isinstance(slot.source, Drill) else 1


def practice_plan(lesson: LessonId, sources: Sequence[Source]) -> ExercisePlan:
    return ExercisePlan(lesson, _slots("", sources, list(map(_name, sources))))


def exit_plan(lesson: LessonId, sources: Sequence[Source]) -> ExercisePlan:
    """A kind keeps its place at any level, so that a star outlives a change of level."""
    each_once: list[Source] = []
    for each in sources:
        each_once += [each] * (each.count or 1) if isinstance(each, Drill) else [each]
    names = [each.kind if isinstance(each, Drill) else _name(each) for each in each_once]
    return ExercisePlan(lesson, _slots(EXIT, each_once, names), "exit")


def set_plan(lesson: LessonId, made: QuestionSet) -> ExercisePlan:
    return (exit_plan if made.is_exit else practice_plan)(lesson, made.parts)


def check_plan(lesson: LessonId, unit: str, when: str, drills: Sequence[Drill]) -> ExercisePlan:
    slots = (
        Slot(f"{CHECK}{unit}:{when}:{number}", drill, "" if when == "before" else f"{CHECK}{unit}:before:{number}")
        for number, drill in enumerate(drills, 1)
    )
    return ExercisePlan(lesson, tuple(slots), "check")


def _slots(start: str, sources: Sequence[Source], names: Sequence[str]) -> tuple[Slot, ...]:
    """What is asked twice has two places."""
    repeats = (names[:place].count(name) for place, name in enumerate(names))
    return tuple(
        Slot(f"{start}{name}:{earlier + 1}" if earlier else f"{start}{name}", source)
        for source, name, earlier in zip(sources, names, repeats, strict=True)
    )


def _name(source: Source) -> str:
    """Other options, or other words, are another place."""
    if source == Drill(source.kind):
        return source.kind
    made_of = json.dumps(to_data(source))
    return f"{source.kind}@{hashlib.sha256(made_of.encode()).hexdigest()[:8]}"
