"""The pegs of a geoboard, and polygons that can be built on them."""

import math
from collections.abc import Sequence
from fractions import Fraction
from functools import cache
from itertools import product
from typing import Any

from .coordinates import Point
from .mistakes import fits
from .polygon import Polygon
from .properties import Property
from .surds import Surd

Peg = tuple[int, int]
"""A column, and a row counted from the bottom."""
COLUMNS, ROWS = 9, 7
GRIDS = ("square", "triangular")

# Each is a string of column and row digits.
_EXAMPLES = {
    "square": (
        "11 51 55 15",
        "11 71 74 14",
        "13 41 73 45",
        "11 61 84 34",
        "11 71 44 14",
        "01 81 64 24",
        "40 64 46 24",
        "42 60 46 20",
        "11 71 15",
        "31 81 05",
        "11 71 46",
        "21 61 64 46 24",
        "11 61 63 33 36 16",
        "21 61 83 65 25 03",
    ),
    "triangular": ("20 60 44", "30 50 62 54 34 22"),
}


def peg_point(peg: Peg, grid: str) -> Point:
    column, row = peg
    if grid == "square":
        return peg
    return column + Fraction(row % 2, 2), Surd.of([(3, Fraction(row, 2))])


def polygon_on(pegs: Sequence[Peg], grid: str) -> Polygon:
    return Polygon([peg_point(peg, grid) for peg in pegs])


def rough_polygon_on(pegs: Sequence[Peg], grid: str) -> Polygon:
    """In floats, which are ten times as quick as roots, and cannot be in doubt on so few pegs."""
    return Polygon([_rough_point(peg, grid) for peg in pegs])


@cache
def _rough_point(peg: Peg, grid: str) -> Point:
    x, y = peg_point(peg, grid)
    return peg if grid == "square" else (float(x), float(y))


def pegs_under(shape: Polygon, grid: str) -> list[Peg] | None:
    """The pegs at its corners, if it fits the board where it is or when it is slid."""
    places: dict[Peg, Any] = {peg: _rough_point(peg, grid) for peg in product(range(COLUMNS), range(ROWS))}
    corners = shape.float_vertices
    left, bottom = corners[0]
    for x, y in sorted(places.values(), key=lambda place: math.dist(place, corners[0])):
        slid = ((a - left + x, b - bottom + y) for a, b in corners)
        found = [peg for corner in slid for peg, place in places.items() if math.dist(place, corner) < 1e-9]
        if len(found) == len(corners):
            return found
    return None


def built_example(*wanted: Property) -> tuple[str, list[Peg]] | None:
    """A grid and pegs that fit. None means only that we know of no example."""
    for grid, examples in _EXAMPLES.items():
        for example in examples:
            pegs = [(int(column), int(row)) for column, row in map(tuple, example.split())]
            if fits(polygon_on(pegs, grid), wanted):
                return grid, pegs
    return None


def on_pegs(shape: Polygon) -> tuple[str, list[Peg]] | None:
    """A grid that it fits, and its pegs there."""
    return next(((grid, pegs) for grid in GRIDS if (pegs := pegs_under(shape, grid))), None)
