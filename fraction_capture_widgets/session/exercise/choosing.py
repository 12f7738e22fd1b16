"""Chooses a pupil's next question, from their record alone, so that any device would choose the same."""

from contextlib import suppress
from datetime import date, datetime
from typing import NamedTuple

from ...core.errors import InputError
from ...core.settings import Settings
from ...exercises.question import AnyQuestion
from ...exercises.registry import SKILL_OF, ask, fresh, is_on_fractions, keeps_to, question_from_data
from ...exercises.scope import LEVELS, USUAL_LEVEL
from ...exercises.sets import Drill
from ...games.storage.documents import now
from ..record.entries import CHECK, Entry
from ..record.record import Place, Record, in_time
from .plan import ExercisePlan, Slot

_KEPT_APART = 3
_EVERY = 3
"""One question in so many may be from another cell."""


class Choice(NamedTuple):
    question: AnyQuestion
    level: int | None = None
    again: str | None = None
    """The id of the wrong answer that brought it back."""


def choose(plan: ExercisePlan, slot: Slot, number: int, record: Record, settings: Settings) -> Choice:
    drill, place, seed = slot.source, record.place(plan.lesson, slot.place), (plan.lesson, slot.place)
    if not isinstance(drill, Drill):
        return Choice(drill)
    if begun := _entry_for(place, number):
        if isinstance(begun.data["question"], str):  # Version 1 kept words, and had one list for everybody.
            return Choice(ask(drill.kind, seed, number, settings), USUAL_LEVEL)
        if question := _question_in(begun):
            return Choice(question, begun.data.get("level"), begun.data.get("again"))
    is_practice = plan.mode == "practice"
    if not (is_practice or number):
        return Choice(plan.first_question(slot, settings), drill.level or USUAL_LEVEL)
    recent = [entry for back in range(1, _KEPT_APART + 1) if (entry := place.first_try(number - back))]
    own = [entry for entry in recent if "again" not in entry.data]
    testing = own[0].data.get("misconception") if own and own[0] is recent[0] else None
    if is_practice and not testing and (old := _missed_earlier(drill, place, number, record)):
        return old
    scope = drill.scope(_level_after(own, place) if is_practice else USUAL_LEVEL, settings)
    unlike = list(filter(None, map(_question_in, recent)))
    return Choice(fresh(drill.kind, seed, number, scope, unlike, testing), scope.level)


def _level_after(latest_first: list[Entry], place: Place) -> int:
    """Up after the first, or two, right with no hint. Down after a miss, unless it has a misconception to test."""
    if not latest_first:
        return LEVELS[0]
    last, *before = (entry.data for entry in latest_first[:2])
    level: int = last["level"] if last.get("level") in LEVELS else USUAL_LEVEL
    if not last["correct"]:
        is_first_sign = last.get("misconception") and all(each["correct"] for each in before)
        return level if is_first_sign else max(level - 1, LEVELS[0])
    is_easy = all(
        each["correct"] and each["number"] not in place.hinted and each.get("level", USUAL_LEVEL) == level
        for each in (last, *before)
    )
    return min(level + 1, LEVELS[-1]) if is_easy else level


def _missed_earlier(drill: Drill, here: Place, number: int, record: Record) -> Choice | None:
    """Never two in a row, and never beyond a teacher's limits."""
    if (last := here.first_try(number - 1)) and "again" in last.data:
        return None
    may_roam = number % _EVERY == _EVERY - 1 and not drill.level
    places = [place for (_lesson, name), place in record.places.items() if not name.startswith(CHECK)]
    missed = [place.first_try(each) for place in (places if may_roam else [here]) for each in place.missed]
    today, brought_back = _day(now()), set[str]().union(*(place.brought_back for place in places if missed))
    for entry in sorted(filter(None, missed), key=in_time, reverse=True):
        if entry.id not in brought_back and _day(entry.when) < today and (question := _question_in(entry)):
            is_same_unit = question.kind in SKILL_OF and is_on_fractions(question.kind) == is_on_fractions(drill.kind)
            if is_same_unit and keeps_to(question, drill.denominators):
                return Choice(question, entry.data.get("level"), entry.id)
    return None


def _entry_for(place: Place, number: int) -> Entry | None:
    """If the question has had a try or a hint."""
    hints = (entry for entry in reversed(place.entries) if entry.data.get("number") == number)
    return place.first_try(number) or (next(hints) if number in place.hinted else None)


def _question_in(entry: Entry) -> AnyQuestion | None:
    with suppress(InputError):
        return question_from_data(entry.data["question"])
    return None


def _day(when: str) -> date:
    """By the device's own clock."""
    with suppress(ValueError, OverflowError, OSError):
        return datetime.fromisoformat(when).astimezone().date()
    return date.max
