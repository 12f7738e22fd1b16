"""Which questions one cell of a lesson asks, and where their answers are kept."""

import hashlib
import json
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from ...core.settings import Settings
from ...exercises.fixed import as_asked
from ...exercises.question import AnyQuestion
from ...exercises.registry import SKILL_OF, fresh
from ...exercises.scope import USUAL_LEVEL, Scope
from ...exercises.sets import Drill, QuestionSet, set_to_data
from ...games.storage.plain_data import to_data
from ..record.entries import CHECK, EXIT, LessonId, check_place
from ..record.record import TRIES, Place

Source = Drill | AnyQuestion
_KEPT_APART = 5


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
        made: list[AnyQuestion] = []
        for each in self.slots[: self.slots.index(slot) + 1]:
            if isinstance(each.source, Drill) and each.source.kind == slot.source.kind:
                made.append(self._first_of(each, each.source.scope(USUAL_LEVEL, settings), made[-_KEPT_APART:]))
        return made[-1]

    def _first_of(self, slot: Slot, scope: Scope, unlike: list[AnyQuestion]) -> AnyQuestion:
        kind = slot.source.kind
        if self.mode != "check":
            return fresh(kind, (self.lesson, slot.place), 0, scope, unlike)
        before = fresh(kind, slot.twin or slot.place, 0, scope)
        if not slot.twin:
            return before
        # With another answer, so that it is not the same shape turned round.
        others = [fresh(kind, slot.place, number, scope, [before]) for number in range(_KEPT_APART)]
        return max(others, key=lambda other: other.describe(other.key) != before.describe(before.key))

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


def set_plan(made: QuestionSet) -> ExercisePlan:
    """Its work is kept as if it were a lesson, named by what is in it."""
    lesson = f"set-{_digest(set_to_data(made))}"
    return (exit_plan if made.is_exit else practice_plan)(lesson, made.parts)


def check_plan(lesson: LessonId, unit: str, when: str, drills: Sequence[Drill]) -> ExercisePlan:
    slots = (
        Slot(check_place(unit, when, number), drill, "" if when == "before" else check_place(unit, "before", number))
        for number, drill in enumerate(drills, 1)
    )
    return ExercisePlan(lesson, tuple(slots), "check")


def is_place_for(place: str, question: AnyQuestion, *, is_brought_back: bool) -> bool:
    """A written-out question is named by its own words and key, so one with another key does not fit."""
    name = place.removeprefix(EXIT).partition(":")[0]
    if name == _name(question):
        return True
    is_anywhere = place.startswith(CHECK) or (is_brought_back and not place.startswith(EXIT))
    return question.kind in SKILL_OF and (is_anywhere or name.partition("@")[0] == question.kind)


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
    return f"{source.kind}@{_digest(to_data(source if isinstance(source, Drill) else as_asked(source)))}"


def _digest(data: object) -> str:
    return hashlib.sha256(json.dumps(data, sort_keys=True).encode()).hexdigest()[:8]
