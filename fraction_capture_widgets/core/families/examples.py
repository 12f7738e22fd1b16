"""The polygons that are tried as examples and counterexamples, the plainest first."""

from functools import cache

from ..geometry.polygon import Polygon
from ..geometry.standard_polygons import standard_polygon

_PLAINEST_FIRST = "SQJKIBNEDFOMACLRPHGT"
# Each is a string of x and y digits. They were picked from random ones, each for a mix of a name and a count that
# no earlier one had, and for being easy to judge by eye.
_OTHERS = (
    "00 60 06",
    "26 28 08",
    "01 61 33",
    "00 50 14",
    "22 82 66 28",
    "43 40 72 77",
    "40 44 26 04",
    "34 31 84 17",
    "48 77 43 17",
    "46 88 40 08",
    "42 66 47 26",
    "48 72 43 12",
    "03 10 47 16",
    "26 46 84 68",
    "22 62 84 04",
    "43 84 40 04",
    "42 83 40 03",
    "22 42 60 66",
    "23 11 81 57",
    "22 42 60 62 24",
    "00 40 44 88 08",
    "24 44 66 48 28",
    "31 81 56 26 14",
    "43 66 81 01 26",
    "45 53 72 12 33",
    "20 40 62 44 46 24",
    "42 62 60 82 86 46",
    "42 62 64 86 68 46",
    "04 42 64 48 28 26",
    "44 62 78 45 18 22",
    "40 81 52 46 32 01",
    "20 40 82 84 48 04",
    "01 52 71 46 17 34",
    "04 24 60 64 88 66",
    "40 87 58 41 38 07",
)


@cache
def examples() -> tuple[Polygon, ...]:
    others = (Polygon([(int(x), int(y)) for x, y in map(tuple, corners.split())]) for corners in _OTHERS)
    every = (
        *map(standard_polygon, _PLAINEST_FIRST),
        *others,
        *map(Polygon.regular, range(7, 13)),
        *map(_squashed, range(7, 13)),
    )
    return tuple(sorted(every, key=lambda shape: max(shape.side_count, 4)))


def _squashed(sides: int) -> Polygon:
    return Polygon([(x, 0.6 * y) for x, y in Polygon.regular(sides).float_vertices])
