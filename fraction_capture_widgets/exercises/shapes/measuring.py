"""Questions on reading a protractor and a ruler, and on pairs of lines."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Self

from ...core.errors import InputError
from ...core.fractions.written import TypedNumber
from ...core.geometry import mistakes
from ...core.messages import Text, _, sentences
from ...core.misconceptions import first_that_fits
from ...drawing.questions.angle_pictures import angle_scene, protractor_scene
from ...drawing.questions.shape_pictures import RULER_LENGTH, lines_scene, ruler_scene
from ...explanations.explanation import Explanation, Step
from ...explanations.notation.expressions import added, degrees
from ...explanations.steps import step
from ...games.chance import Chance
from ..forms import ChooseIt, asking_about
from ..question import Item, View
from ..scope import Scope
from .shared import CountUnits

COUNT_THE_STEPS = _("Look at where the side starts. Count the steps of 1 cm from there to its other end.")


@dataclass(frozen=True)
class ReadProtractor(CountUnits):
    kind = "read_protractor"
    size: int
    from_left: bool
    turn: int = 0

    @classmethod
    def generate(cls, chance: Chance, scope: Scope) -> Self:
        size = chance.choice(scope.by_level(range(30, 151, 30), range(20, 161, 10), range(15, 166, 5)))
        return cls(size, chance.percent(50), chance.choice(scope.by_level([0], [0], [25, 40, 70, 180, 290, 320, 335])))

    def view(self) -> View:
        return View(
            _("How many degrees is the marked angle?"),
            hint=_("Find the 0 that is on an arm, and count up from it. From one long mark to the next is 10°."),
            picture=protractor_scene(self.size, self.from_left, self.turn),
        )

    @property
    def key(self) -> str:
        return str(self.size)

    def _count_in(self, answer: str) -> TypedNumber:
        typed = super()._count_in(answer)
        if typed.value == 1 and any(map(str.isalpha, answer)):  # "One right angle" is not 1°.
            raise InputError(_("Type a whole number, like 2."))
        return typed

    def diagnose(self, typed: TypedNumber) -> str | None:
        return mistakes.on_protractor(self.size, int(typed.value)) if typed.form == "whole" else None

    def against_the_question(self, typed: TypedNumber) -> Step:
        if typed.form != "whole" or not 0 < typed.value <= 180:
            return Step(_("This protractor has a mark for every 5°, from 0° to 180°."), picture=self.view().picture)
        text = _(
            "An angle of that size looks like this, with the dashed corner of a page. Is the marked angle like it?"
        )
        start = self.turn + (180 - int(typed.value) if self.from_left else 0)
        own = angle_scene(int(typed.value), turn=start, helped=True)
        return Step(sentences(text, asking_about(self.diagnose(typed))), picture=own)

    def one_way(self, answer: str) -> Explanation:
        return Explanation(self.view().prompt, tuple(protractor_steps(self.size, self.from_left, self.turn)))

    def wrong_answers(self) -> Iterator[str]:
        return (str(size) for size in (180 - self.size, *range(5, 181, 5)) if size != self.size)

    def is_sound(self) -> bool:
        return self.size in range(15, 166, 5) and self.turn < 360


def protractor_steps(size: int, from_left: bool, turn: int) -> list[Step]:
    outer, inner = _("One arm is on the 0 of the outer scale."), _("One arm is on the 0 of the inner scale.")
    found = sentences(outer if from_left else inner, _("So read that scale, which has rings here."))
    steps, past = [Step(found, picture=protractor_scene(size, from_left, turn, helped=True))], size % 30
    if past and size > 30:
        text = _("Count up to {number}. The other arm is {past}° past that.", number=size - past, past=past)
        steps.append(step(text, added([degrees(size - past), degrees(past)]), "=", degrees(size)))
    else:
        steps.append(Step(_("Count up from 0. The other arm is at {size}°.", size=size)))
    if size < 90:
        steps.append(step(_("Check: it is narrower than a square corner."), degrees(size), "<", degrees(90)))
    elif size > 90:
        steps.append(step(_("Check: it is wider than a square corner."), degrees(size), ">", degrees(90)))
    return steps


@dataclass(frozen=True)
class MeasureSide(CountUnits):
    kind = "measure_side"
    start: int
    length: int
    first: int = 0
    """The ruler's first mark."""
    corners: int = 4

    @classmethod
    def generate(cls, chance: Chance, scope: Scope) -> Self:
        first, gap = chance.between(3, 14) if scope.level == 3 else 0, 0 if scope.level == 1 else chance.between(1, 4)
        return cls(first + gap, chance.between(2, RULER_LENGTH - gap), first, chance.between(3, 4))

    def view(self) -> View:
        broken = _("This ruler is broken, and some of its numbers have worn off.") if self.first else None
        return View(
            sentences(broken, _("How many cm long is the side that touches the ruler?")),
            hint=COUNT_THE_STEPS,
            picture=ruler_scene(self.start, self.length, self.first, corners=self.corners),
        )

    @property
    def key(self) -> str:
        return str(self.length)

    def diagnose(self, typed: TypedNumber) -> str | None:
        return mistakes.on_ruler(self.start, self.length, int(typed.value)) if typed.form == "whole" else None

    def against_the_question(self, typed: TypedNumber) -> Step:
        text = _("The side is shorter than that.") if typed.value > self.length else _("The side is longer than that.")
        if self.start and typed.value == self.start + self.length:
            text = _("That is where the side ends. But does it start at 0?")
        elif typed.value == self.length + 1:
            text = _("Did you count the marks, or the steps between them?")
        return Step(text, picture=self.view().picture)

    def one_way(self, answer: str) -> Explanation:
        return Explanation(self.view().prompt, tuple(ruler_steps(self.start, self.length, self.first)))

    def is_sound(self) -> bool:
        is_on_it = self.first <= self.start < self.start + self.length <= self.first + RULER_LENGTH
        return is_on_it and self.first < 90 and self.corners in (3, 4)


def ruler_steps(start: int, length: int, first: int = 0) -> list[Step]:
    text = _(
        "It starts at {start} and ends at {end}. Count the steps between the marks.", start=start, end=start + length
    )
    counted = Step(text, picture=ruler_scene(start, length, first, helped=True))
    ending = _("It is {length} cm long.", length=length)
    return [counted, step(ending, added([start + length, -start]), "=", length) if start else Step(ending)]


Ends = tuple[int, ...]
"""The x and y of each end of one line, and then of another."""
PARALLEL, PERPENDICULAR, NEITHER = range(3)
RELATIONS = _("Parallel lines"), _("Perpendicular lines"), _("Neither")
WHAT_LINES_DO = (
    _("Parallel lines stay the same distance apart, and never meet."),
    _("Perpendicular lines make a square corner where they meet."),
    _("“Neither” is for lines that meet, but not at a square corner."),
)
DO_THESE_LINES = (
    _("If they went on and on, would they stay the same distance apart?"),
    _("If they went on and on, would they make a square corner?"),
    _("If they went on and on, would they meet? If so, at what kind of corner?"),
)
# Where the second line lies, if the first runs from (0, 0) to (10, 0). Those that touch it come first.
_SECOND_LINES: dict[int, tuple[list[Ends], list[Ends]]] = {
    PARALLEL: ([], [(2, 3, 7, 3), (0, 4, 4, 4), (5, 3, 11, 3), (-2, 5, 12, 5), (8, 4, 13, 4)]),
    PERPENDICULAR: ([(0, 0, 0, 6), (4, 0, 4, 7), (6, -3, 6, 5), (10, 0, 10, 5)], [(12, 2, 12, 8), (3, 2, 3, 8)]),
    NEITHER: ([(0, 0, 5, 5), (4, 0, 7, 6), (2, -3, 8, 3), (10, 0, 14, 5)], [(0, 6, 8, 2), (1, 2, 9, 5)]),
}
_SLANTS = [(1, 0), (0, 1), (-1, 0)], [(2, 1), (1, 1), (1, -2), (2, -1)], [(3, 2), (-2, 3), (-3, -1), (1, -3)]


@cache
def line_pairs(relation: int, level: int, *, touching: bool) -> list[Ends]:
    """The first line is level or upright at level 1, and tilted after that."""
    made = []
    for across, up in _SLANTS[level - 1]:
        for second in _SECOND_LINES[relation][not touching]:
            ends = (0, 0), (10, 0), second[:2], second[2:]
            # Slid well away from 0, as a saved question holds no negative numbers.
            made.append(tuple(n for x, y in ends for n in (60 + x * across - y * up, 60 + x * up + y * across)))
    return made


def _ways(ends: Ends) -> tuple[int, int, int, int]:
    return ends[2] - ends[0], ends[3] - ends[1], ends[6] - ends[4], ends[7] - ends[5]


def relation_of(ends: Ends) -> int:
    a, b, c, d = _ways(ends)
    return PARALLEL if a * d == b * c else PERPENDICULAR if a * c + b * d == 0 else NEITHER


def _touch(ends: Ends) -> bool:
    (a, b, c, d), x, y = _ways(ends), ends[4] - ends[0], ends[5] - ends[1]
    cross = a * d - b * c
    return bool(cross) and all(0 <= part / cross <= 1 for part in (x * d - y * c, x * b - y * a))


def lines_mistake(ends: Ends, said: int) -> str | None:
    truth, (across, up, *_other) = relation_of(ends), _ways(ends)
    return first_that_fits(
        tilted_shape=(truth, said) == (PERPENDICULAR, NEITHER) and across and up and _touch(ends),
        meeting_means_perpendicular=(truth, said) == (NEITHER, PERPENDICULAR) and _touch(ends),
        swaps_parallel_and_perpendicular={truth, said} == {PARALLEL, PERPENDICULAR},
    )


def lines_steps(ends: Ends) -> Sequence[Step]:
    seen, named = (
        (_("They stay the same distance apart, so they never meet."), _("They are parallel. Length does not matter.")),
        (
            _("They meet, and the corner of a page fits there exactly."),
            _("They are perpendicular, however they are turned."),
        ),
        (
            _("They meet, but the corner of a page does not match there."),
            _("They are not parallel, and not perpendicular."),
        ),
    )[relation_of(ends)]
    shown = Step(sentences(_("Make both lines longer."), seen), picture=lines_scene(ends, helped=True))
    if relation_of(ends) != NEITHER:
        return shown, Step(named)
    size = round(_narrow_angle(ends))
    return shown, step(
        sentences(_("The narrow angle is about {size}°.", size=size), named), degrees(size), "<", degrees(90)
    )


def _narrow_angle(ends: Ends) -> float:
    a, b, c, d = _ways(ends)
    return math.degrees(math.atan2(abs(a * d - b * c), abs(a * c + b * d)))


@dataclass(frozen=True)
class LinesPair(ChooseIt):
    kind = "lines_pair"
    ends: Ends

    @classmethod
    def generate(cls, chance: Chance, scope: Scope) -> Self:
        relation = chance.below(3)
        touching = relation != PARALLEL and chance.percent(scope.by_level(100, 100, 20))
        return cls(chance.choice(line_pairs(relation, scope.level, touching=touching)))

    def view(self) -> View:
        return View(
            _("Imagine that these two lines go on and on. What are they?"),
            hint=_("Would they ever meet? If they would, does the corner of a page fit there?"),
            picture=lines_scene(self.ends),
            items=tuple(map(Item, RELATIONS)),
        )

    @property
    def key(self) -> int:
        return relation_of(self.ends)

    def diagnose(self, chosen: int) -> str | None:
        return lines_mistake(self.ends, chosen)

    def nudge(self, answer: int) -> Text:
        return DO_THESE_LINES[answer]

    def what_it_means(self, answer: int) -> Text:
        return WHAT_LINES_DO[answer]

    def one_way(self, answer: int) -> Explanation:
        return Explanation(_("What are these two lines?"), tuple(lines_steps(self.ends)))

    def is_sound(self) -> bool:
        if len(self.ends) != 8:
            return False
        (a, b, c, d), xs, ys = _ways(self.ends), self.ends[::2], self.ends[1::2]
        least = max(max(xs) - min(xs), max(ys) - min(ys)) / 8
        if min(math.hypot(a, b), math.hypot(c, d)) <= least:
            return False
        apart = abs((xs[2] - xs[0]) * b - (ys[2] - ys[0]) * a) / math.hypot(a, b)
        return (apart > least, True, 18 < _narrow_angle(self.ends) < 72)[self.key]
