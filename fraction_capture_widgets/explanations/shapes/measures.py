"""The exact angles, lengths and slopes of a polygon, from SymPy."""

from functools import lru_cache
from typing import Any

import sympy

from ...core.fractions.written import WrittenFraction, mixed
from ...core.geometry.for_sympy import sympy_number
from ...core.geometry.polygon import Polygon
from ...drawing.shapes.figures import Reading, angle_figures
from ...drawing.shapes.polygons import side_name
from ..notation.expressions import DecimalNumber, degrees, fraction, side_length


@lru_cache(maxsize=64)
def side_vectors(shape: Polygon) -> tuple[tuple[Any, Any], ...] | None:
    """None where the corners are only known as floats."""
    if isinstance(shape.vertices[0][0], float):
        return None
    points = [(sympy_number(x), sympy_number(y)) for x, y in shape.vertices]
    return tuple((x2 - x1, y2 - y1) for (x1, y1), (x2, y2) in zip(points, points[1:] + points[:1], strict=True))


def squared_length(shape: Polygon, side: int) -> Any:
    vectors = side_vectors(shape)
    return sympy.expand(vectors[side][0] ** 2 + vectors[side][1] ** 2) if vectors else None


def named_length(shape: Polygon, side: int) -> Any:
    """Exact if it can be. Otherwise, sides that the core takes as equal get the very same number."""
    first = next(group[0] for group in shape.equal_side_groups if side in group)
    square = squared_length(shape, first)
    length = sympy.Rational(shape.side_lengths[first]) if square is None else sympy.sqrt(square, evaluate=False)
    return side_length(length, side_name(side))


def exact_slope(shape: Polygon, side: int) -> Any:
    """None for an upright side, or one that is not known exactly."""
    vectors = side_vectors(shape)
    if not vectors or vectors[side][0] == 0:
        return None
    return sympy.expand(sympy.radsimp(vectors[side][1] / vectors[side][0]))


def shown_angle(shape: Polygon, corner: int, *, alone: bool = False) -> Any:
    """The very number that the picture has."""
    return shown_degrees(angle_figures(shape, alone=alone)[corner])


def shown_degrees(size: Reading) -> Any:
    places = str(size).partition(".")[2]
    if places:
        return degrees(fraction(int(size.value * 10 ** len(places)), 10 ** len(places), DecimalNumber))
    return degrees(mixed(WrittenFraction.of(size.value)))
