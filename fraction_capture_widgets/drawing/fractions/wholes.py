"""Four ways to draw wholes, and where a part of them lies: bars, circles, sets of counters and hundred grids."""

import math
from collections.abc import Collection, Iterator
from fractions import Fraction
from statistics import fmean
from typing import NamedTuple

from ..marks import cuts, towards
from ..scene import XY, Area, Box, Disc, Label, Lines, Shape, Transform
from ..shapes.clearance import around

LARGEST_SIDE = 190
_GAP, _BAR = 14, 64


class Part(NamedTuple):
    """A piece, or as much of it as lies in one place. Its points are in its own `frame`, so it can move and turn."""

    frame: Transform
    outline: tuple[XY, ...]
    middle: XY
    room: XY
    """How wide and how high a label at its middle may be."""
    counters: tuple[Disc, ...] = ()

    @property
    def grip(self) -> XY:
        return self.frame.apply(self.middle)

    @property
    def placed(self) -> tuple[XY, ...]:
        return tuple(map(self.frame.apply, self.outline))

    def moved_to(self, grip: XY) -> "Part":
        (x, y), frame = self.grip, self.frame
        return self._replace(frame=frame._replace(x=frame.x + grip[0] - x, y=frame.y + grip[1] - y))


class Wholes:
    """Empty wholes in rows. Amounts run through them in order."""

    joined = 1
    """How many wholes lie end to end in each area."""
    size: XY

    def __init__(self, count: int, width: float) -> None:
        places, (wide, high) = -(-count // self.joined), self.size
        across = min(places, max(1, int((width + _GAP) // (wide + _GAP))))
        left = (width - across * (wide + _GAP) + _GAP) / 2
        self.areas = [
            Area(left + place % across * (wide + _GAP), _GAP + place // across * (high + _GAP), wide, high)
            for place in range(places)
        ]
        self.height = self.areas[-1].y + high + _GAP

    def parts(self, start: Fraction, size: Fraction) -> list[Part]:
        """The larger first, if it lies in two places. What runs past the last whole is left out."""
        starts = ((area, start - place * self.joined) for place, area in enumerate(self.areas))
        spans = [(area, max(low, Fraction(0)), min(low + size, Fraction(self.joined))) for area, low in starts]
        spans.sort(key=lambda span: span[1] - span[2])
        return [self._part(area, low, high) for area, low, high in spans if low < high]

    def empty(self) -> Iterator[Shape]:
        raise NotImplementedError

    def ruling(self) -> Iterator[Shape]:
        """What shows through the pieces."""
        return iter(())

    def _part(self, area: Area, low: Fraction, high: Fraction) -> Part:
        raise NotImplementedError


class Bars(Wholes):
    def __init__(self, count: int, width: float) -> None:
        self.joined = 2 if width >= 520 else 1
        self.size = width - 2 * _GAP, _BAR + 20
        self._unit = self.size[0] / self.joined
        super().__init__(count, width)

    def empty(self) -> Iterator[Shape]:
        return (
            Box(Area(x + n * self._unit, y, self._unit, _BAR), "mat", "line", 2)
            for x, y, *_size in self.areas
            for n in range(self.joined)
        )

    def ruling(self) -> Iterator[Shape]:
        for place, (x, y, _width, _height) in enumerate(self.areas):
            for whole in range(self.joined + 1):
                end = x + whole * self._unit
                yield Lines((((end, y - 7), (end, y + 6)), ((end, y + _BAR - 6), (end, y + _BAR + 5))), "ink", 4)
                yield Label((end, y + _BAR + 15), str(place * self.joined + whole), 15, bold=True)

    def _part(self, area: Area, low: Fraction, high: Fraction) -> Part:
        wide = self._unit * float(high - low)
        outline = (0, 0), (wide, 0), (wide, _BAR), (0, _BAR)
        return Part(Transform(area.x + self._unit * float(low), area.y), outline, (wide / 2, _BAR / 2), (wide, _BAR))


class Circles(Wholes):
    def __init__(self, count: int, width: float) -> None:
        self._radius = (side := _side(count, width)) / 2
        self.size = side, side
        super().__init__(count, width)

    def empty(self) -> Iterator[Shape]:
        return (Disc(area.centre, self._radius, "mat", "line", 2) for area in self.areas)

    def _part(self, area: Area, low: Fraction, high: Fraction) -> Part:
        radius, opening, frame = self._radius, math.tau * float(high - low), Transform(*area.centre, 360 * float(low))
        steps = math.ceil(opening * 9)
        rim = tuple(towards((0, 0), opening * step / steps - math.pi / 2, radius) for step in range(steps + 1))
        if high - low == 1:
            return Part(frame, rim, (0, 0), (radius, radius))
        reach = radius * (0.55 if high - low >= Fraction(1, 4) else 0.7)
        room = 2 * reach * math.sin(min(opening / 2, 1))
        # The label stays upright, so it needs the same room every way.
        return Part(frame, ((0, 0), *rim), towards((0, 0), (opening - math.pi) / 2, reach), (0.7 * room, room))


class _Cells(Wholes):
    """Cells are taken down one column and up the next, so that a piece is never in two bits."""

    counter = 0.0
    """The radius of what stands in each cell, as a share of the cell."""

    def __init__(self, count: int, width: float, cells: int, rows: int, cell: float) -> None:
        self._cells, self._rows, self._cell = cells, rows, cell
        self.size = -(-cells // rows) * cell, rows * cell
        super().__init__(count, width)

    def _centres(self, first: int, stop: int) -> list[XY]:
        places = (divmod(number, self._rows) for number in range(first, stop))
        return [
            ((column + 0.5) * self._cell, ((self._rows - 1 - row if column % 2 else row) + 0.5) * self._cell)
            for column, row in places
        ]

    def _part(self, area: Area, low: Fraction, high: Fraction) -> Part:
        centres, half = self._centres(int(low * self._cells), int(high * self._cells)), self._cell / 2
        left, top = centres[0][0] - half, min(y for _x, y in centres) - half
        centres = [(x - left, y - top) for x, y in centres]
        columns = {x: [y for each, y in centres if each == x] for x, _y in centres}
        above = [(x + side, min(ys) - half) for x, ys in columns.items() for side in (-half, half)]
        below = [(x + side, max(ys) + half) for x, ys in columns.items() for side in (-half, half)]
        outline = tuple(dict.fromkeys([*above, *reversed(below)]))
        counters = tuple(Disc(at, self.counter * self._cell, "accent") for at in centres if self.counter)
        # A label would hide counters, and on a thin piece it would seem to name the one cell that it stood on.
        box, has_label = around(outline), not counters and len(centres) >= 2 * self._rows
        room = (self._cell + 4, box.height) if has_label else (0, 0)
        # The middle of the box is level with the step in a fourth, which would run on from the fraction's line.
        middle = (fmean(x for x, _y in centres), fmean(y for _x, y in centres)) if has_label else box.centre
        return Part(Transform(area.x + left, area.y + top), outline, middle, room, counters)


class Grids(_Cells):
    def __init__(self, count: int, width: float) -> None:
        super().__init__(count, width, 100, 10, _side(count, width) / 10)

    def empty(self) -> Iterator[Shape]:
        return (Box(area, "mat", "line", 2) for area in self.areas)

    def ruling(self) -> Iterator[Shape]:
        for area in self.areas:
            levels = (area.y + row * self._cell for row in range(1, 10))
            yield cuts(area, 10, "line", 0.5)
            yield Lines(tuple(((area.x, y), (area.x + area.width, y)) for y in levels), "line", 0.5)


class Sets(_Cells):
    counter = 0.3

    def __init__(self, count: int, width: float, counters: int, denominators: Collection[int]) -> None:
        def bent(rows: int) -> int:
            """How many sizes of group would turn a corner, and so not look like equal groups."""
            return sum(bool(counters // each % rows and rows % (counters // each)) for each in denominators)

        rows = min((rows for rows in (4, 3, 2, *range(5, counters)) if counters % rows == 0), key=bent, default=4)
        columns = -(-counters // rows)
        super().__init__(count, width, counters, rows, min(44, _side(2, width) / max(columns, rows)))

    def empty(self) -> Iterator[Shape]:
        for area in self.areas:
            yield Box(area.inset(-3), "mat", "line", 2, 8)
            for x, y in self._centres(0, self._cells):
                yield Disc((area.x + x, area.y + y), self.counter * self._cell, None, "line", 1.2)


def _side(count: int, width: float) -> float:
    across = 2 if count == 2 or width < 360 else 3
    return min(LARGEST_SIDE, (width - (across + 1) * _GAP) / across)


def wholes_of(model: str, count: int, width: float, counters: int, denominators: Collection[int]) -> Wholes:
    if model == "set":
        return Sets(count, width, counters, denominators)
    return {"bar": Bars, "circle": Circles, "grid": Grids}[model](count, width)
