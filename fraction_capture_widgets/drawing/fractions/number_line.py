"""A number line to handle: points that slide from mark to mark, and the jumps that they have made."""

import math
from collections.abc import Callable, Sequence
from fractions import Fraction
from itertools import count
from typing import NamedTuple

from ...core.fractions.written import WrittenFraction, over, plainly
from ...core.messages import Text, _, ngettext, sentences
from ..dragging import Drag, Elastic, Stop
from ..marks import ring, stacked
from ..scene import GLIDES, Area, Box, Disc, Figure, Group, Label, Lines, Motion, Scene, Shape, Target, Transform, tile

_MARGIN, _Y, _HEIGHT = 30, 96, 196
LINE_LEVEL = _Y
_CLOSEST_MARKS = 1.9
_INKS = "accent", "player1"


class Jump(NamedTuple):
    start: Fraction
    end: Fraction


class Ruler(NamedTuple):
    """A stretch of the number line, `width` pixels wide, with `steps` to each whole."""

    low: Fraction
    high: Fraction
    steps: int
    width: float

    @property
    def unit(self) -> float:
        return (self.width - 2 * _MARGIN) / float(self.high - self.low)

    @property
    def shows_steps(self) -> bool:
        return self.unit / self.steps >= _CLOSEST_MARKS

    @property
    def marks(self) -> range:
        """How many steps from 0 each is."""
        return range(math.ceil(self.low * self.steps), math.floor(self.high * self.steps) + 1)

    def x(self, number: Fraction) -> float:
        return _MARGIN + self.unit * float(number - self.low)

    def nearest(self, x: float) -> WrittenFraction:
        mark = round((self.low + Fraction((x - _MARGIN) / self.unit)) * self.steps)
        return WrittenFraction(min(max(mark, self.marks[0]), self.marks[-1]), self.steps)


def _signed_size(jump: Jump, steps: int) -> str:
    return ("+" if jump.end > jump.start else "−") + str(plainly(over(abs(jump.end - jump.start), steps)))


def line_scene(ruler: Ruler, points: Sequence[WrittenFraction], chosen: int, jumps: Sequence[Jump] | None) -> Scene:
    """The marks are those of the `chosen` point. With `jumps`, dragging the point makes another."""
    whole, first = Area(0, 0, ruler.width, _HEIGHT), points[0].value
    length = []
    if len(points) == 1 and jumps is None and ruler.low <= 0 <= ruler.high:
        length = [Lines((((ruler.x(Fraction(0)), _Y), (ruler.x(first), _Y)),), "accent_glass", 14)]
    groups = [tile("length", whole, length), tile("line", whole, _line(ruler)), *_jumps(ruler, jumps or (), whole)]
    targets = [Target("line", whole, "", effect="bare")]
    for place, point in enumerate(points):
        x, name = ruler.x(point.value), f"point{place}"
        pin = _pin(point, place, is_chosen=place == chosen and len(points) > 1)
        groups.append(Group(name, pin, Area(-28, -86, 56, 172), Transform(x, _Y), GLIDES))
        own = ruler._replace(steps=point.denominator)
        drag = Drag((x, _Y), (name,), ("length",), stops=_stops(own, lambda mark: str(plainly(mark))), is_level=True)
        if jumps is not None:
            arc = Elastic(((x, _Y), (x, _Y - 60), (None, _Y - 60), (None, _Y)), "good", curved=True)
            drag = drag._replace(elastics=(arc,), stops=_stops(own, lambda mark: _size_to(first, mark)))
        # Two points share the line, one above it and one below.
        top, bottom = (14, _Y) if place else (_Y - 20 * (len(points) == 1), _HEIGHT - 4)
        area = Area(x - 22, top, 44, bottom - top)
        called = _("The second point, at {place}", place=plainly(point))
        called = called if place else _("The point at {place}", place=plainly(point))
        targets.append(
            Target(name, area, called, place == chosen if len(points) > 1 else None, effect="bare", drag=drag)
        )
    return Scene(ruler.width, _HEIGHT, _words(ruler, points, jumps or ()), tuple(groups), tuple(targets))


def _size_to(start: Fraction, mark: WrittenFraction) -> str:
    return "" if mark.value == start else _signed_size(Jump(start, mark.value), mark.denominator)


def _stops(ruler: Ruler, says: Callable[[WrittenFraction], Text]) -> tuple[Stop, ...]:
    marks = (WrittenFraction(mark, ruler.steps) for mark in (ruler.marks if ruler.shows_steps else ()))
    return tuple(Stop((ruler.x(mark.value), _Y), says(mark)) for mark in marks)


def _line(ruler: Ruler) -> list[Shape]:
    def marks(places: Sequence[Fraction], reach: float, weight: float) -> Lines:
        return Lines(tuple(((x, _Y - reach), (x, _Y + reach)) for x in map(ruler.x, places)), "ink", weight)

    shapes: list[Shape] = [Lines((((ruler.x(ruler.low), _Y), (ruler.x(ruler.high), _Y)),), "ink", 3)]
    if ruler.shows_steps:
        steps, is_fine = [Fraction(mark, ruler.steps) for mark in ruler.marks], ruler.unit / ruler.steps < 8
        shapes.append(marks(steps, 6 if is_fine else 9, 0.8 if is_fine else 1.8))
        if ruler.steps == 100:  # Hundredths are counted in tens.
            shapes.append(marks([step for step in steps if 10 % step.denominator == 0], 10, 1.6))
    else:
        shapes.append(Label((ruler.width / 2, 9), _("The steps are too small to draw."), 12, "soft"))
    gap = 10 * max(len(str(math.floor(end))) for end in (ruler.low, ruler.high)) + 14
    every = next(n for power in count() for n in (10**power, 2 * 10**power, 5 * 10**power) if n * ruler.unit >= gap)
    round_ones = (Fraction(n * every) for n in range(math.ceil(ruler.low / every), math.floor(ruler.high / every) + 1))
    ends = ruler.low, ruler.high
    named = [*ends, *(n for n in round_ones if all(abs(ruler.x(n) - ruler.x(end)) >= gap - 1 for end in ends))]
    shapes.append(marks(named, 15, 3))
    for number in named:
        is_whole = number.denominator == 1
        shapes += stacked(
            (ruler.x(number), _Y + (28 if is_whole else 31)), WrittenFraction.of(number), 14 if is_whole else 12
        )
    return shapes


def _pin(point: WrittenFraction, place: int, *, is_chosen: bool) -> tuple[Shape, ...]:
    """The first is round and hangs below the line. The second is a diamond, and stands above it."""
    ink, way = _INKS[place], -1 if place else 1
    digits = max(len(str(point.numerator)), len(str(point.denominator)))
    wide = min(max(40, 11 * digits + 12), 2 * _MARGIN - 2)
    middle, tip = (-50, -16) if place else (70, 40)
    dot = Figure(ring((0, 0), 11, 4), ink, "paper", 2) if place else Disc((0, 0), 9, ink, "paper", 2)
    return (
        Figure(((0, tip), (-9, middle - 20 * way), (9, middle - 20 * way)), ink),
        Box(Area(-wide / 2, middle - 22, wide, 44), ink, "glow" if is_chosen else None, 4, 10),
        *stacked((0, middle), point, 16 if digits <= 3 else 12, "paper"),
        dot,
    )


def _jumps(ruler: Ruler, jumps: Sequence[Jump], whole: Area) -> list[Group]:
    groups, labelled = [], list[tuple[float, float]]()
    for place, jump in reversed(list(enumerate(jumps))):
        start, end = ruler.x(jump.start), ruler.x(jump.end)
        is_back, middle = end < start, (start + end) / 2
        rise = min(abs(end - start) / 2 + 6, 34) + 16 * is_back
        turns = (math.pi * step / 16 for step in range(17))
        arc = tuple((middle + (start - middle) * math.cos(t), _Y - 11 - rise * math.sin(t)) for t in turns)
        ink = "lit" if is_back else "good"
        head = Figure(((end, _Y - 9), (end - 5, _Y - 19), (end + 5, _Y - 19)), ink)
        shapes: list[Shape] = [Lines((arc,), ink, 2.5, 6 * is_back), head]
        size = over(abs(jump.end - jump.start), ruler.steps)
        reach = 4 * max(len(str(size.numerator)), len(str(size.denominator))) + 9
        # The latest jumps have first claim to the room above them.
        if all(abs(middle - other) >= reach + its for other, its in labelled):
            y = _Y - 27 - rise
            shapes.append(Label((middle + 7 - reach, y), "−" if is_back else "+", 13, ink, bold=True))
            shapes += stacked((middle + 5, y), size, 12.5, ink)
            labelled.append((middle, reach))
        groups.append(tile(f"jump{place}", whole, shapes, Motion("fades")))
    return groups[::-1]


def _words(ruler: Ruler, points: Sequence[WrittenFraction], jumps: Sequence[Jump]) -> Text:
    low, high = (plainly(WrittenFraction.of(end)) for end in (ruler.low, ruler.high))
    line = ngettext(
        "A number line from {low} to {high}, with {count} step to each whole.",
        "A number line from {low} to {high}, with {count} steps to each whole.",
        ruler.steps,
        low=low,
        high=high,
    )
    made = _("Jumps: {sizes}.", sizes=", ".join(_signed_size(jump, ruler.steps) for jump in jumps)) if jumps else None
    return sentences(line, *(_("A point is at {place}.", place=plainly(point)) for point in points), made)
