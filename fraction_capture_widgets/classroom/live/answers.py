"""Everyone's answers to one task, grouped by what was done."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import lru_cache
from typing import Any, NamedTuple

from ...core.errors import InputError
from ...core.fractions.reading import as_number
from ...core.fractions.written import WrittenFraction
from ...core.messages import Text, _
from ...core.misconceptions import MISCONCEPTIONS
from ...drawing.fractions.amounts import bar, bars, can_be_drawn, shading_bars
from ...drawing.fractions.squares import board_scene
from ...drawing.scene import Scene
from ...drawing.shapes.polygons import polygon_scene
from ...exercises.forms import BuildIt, ChooseIt, PlotIt, PointIt, Predict, Puzzle, ShadeIt, TypeIt
from ...exercises.question import AnyQuestion
from ...exercises.scope import LEVELS, USUAL_LEVEL
from ...session.record.entries import Entry
from ...session.record.record import Place, in_time
from ..report.asked import asked
from .roll import Member

_WIDTH, _MOST_WHOLES = 320, 5


class Given(NamedTuple):
    """One answer to one question."""

    question: AnyQuestion
    answer: Any

    @property
    def words(self) -> Text:
        return self.question.describe(self.answer)


class Group(NamedTuple):
    title: Text
    tone: str
    given: dict[Given, list[Member]]
    """The commonest first."""
    level: int
    """The lowest at which they were given."""

    @property
    def members(self) -> list[Member]:
        return list(dict.fromkeys(member for members in self.given.values() for member in members))


def grouped(places: Iterable[tuple[Member, Place]]) -> list[Group]:
    """First tries, as they show what a pupil thought. Mistakes that we know come first, the commonest at the top.

    A later try is there only if it shows another of those mistakes, as the teacher may have been told of it.
    """
    found = defaultdict[tuple[int, Text, str], dict[Given, list[Member]]](lambda: defaultdict(list))
    levels = defaultdict[object, list[int]](list)
    for member, place in places:
        latest_words = [place.said[max(place.said)]] if place.said else []
        later = list(_later_mistakes(place))
        for entry in [*filter(None, map(place.first_try, place.answers)), *later, *latest_words]:
            with suppress(InputError):
                if question := asked(entry.data["question"]).question:
                    given = Given(question, question.read_answer(entry.data.get("answer")))
                    found[heading := _heading(entry.data, is_later=entry in later)][given].append(member)
                    levels[heading].append(level if (level := entry.data.get("level")) in LEVELS else USUAL_LEVEL)
    groups = {
        heading: Group(*heading[1:], dict(sorted(given.items(), key=lambda pair: -len(pair[1]))), min(levels[heading]))
        for heading, given in found.items()
    }
    return [groups[heading] for heading in sorted(groups, key=lambda each: (each[0], -len(groups[each].members)))]


def _later_mistakes(place: Place) -> Iterator[Entry]:
    for tries in place.answers.values():
        seen = set[str | None]()
        for entry in sorted(tries, key=in_time):
            if (idea := entry.data.get("misconception")) in MISCONCEPTIONS and seen and idea not in seen:
                yield entry
            seen.add(idea)


def _heading(data: dict[str, Any], *, is_later: bool) -> tuple[int, Text, str]:
    if "correct" not in data:
        return 3, _("Not marked"), ""
    if data["correct"]:
        return 2, _("Right"), "good"
    if idea := MISCONCEPTIONS.get(data.get("misconception") or ""):
        return 0, _("{mistake}, at a later try", mistake=idea.label) if is_later else idea.label, "wrong"
    return 1, _("Wrong, in no way that we recognize"), "wrong"


def pictures_of(answers: Iterable[Given]) -> dict[Given, Scene | None]:
    """What each pupil made or chose, or the amount that they typed. A whole is the same length in all of them."""
    amounts = {given: _amount_of(given) for given in answers}
    wholes = max((bar(amount).wholes for amount in amounts.values() if amount is not None), default=1)
    return {given: _picture_of(given, wholes) for given in amounts}


@lru_cache(maxsize=500)
def _amount_of(given: Given) -> WrittenFraction | None:
    if isinstance(given.question, TypeIt | ChooseIt | Predict):
        with suppress(InputError):
            typed = as_number(str(given.words))
            if typed.form != "whole" and 0 <= typed.value <= _MOST_WHOLES and can_be_drawn(typed.signed):
                return typed.signed
    return None


@lru_cache(maxsize=500)
def _picture_of(given: Given, wholes: int) -> Scene | None:
    question, answer = given
    match question:
        case ShadeIt():
            return shading_bars(question.size, question.wholes, answer, _WIDTH)
        case PointIt() | PlotIt():
            return question.scene(answer, _WIDTH)
        case BuildIt() if answer:
            return polygon_scene(answer)
        case Puzzle():
            names = _("Stripes"), _("Dots")
            return board_scene(question.squares, names=names, draft=dict(answer), size=(_WIDTH, 200), is_snug=True)
        case ChooseIt() | Predict() if picture := question.view().items[int(answer)].picture:
            return picture
    amount = _amount_of(given)
    return None if amount is None else bars(bar(amount), labelled=False, room_for=wholes)
