"""Corners as SymPy holds them. This is the core's one door to SymPy, and it opens only when a program asks."""

from collections.abc import Sequence
from typing import Any

import sympy

from .coordinates import Coordinate, Point
from .surds import Surd


def sympy_number(coordinate: Coordinate) -> Any:
    if isinstance(coordinate, Surd):
        return sum(sympy.Rational(multiple) * sympy.sqrt(radicand) for radicand, multiple in coordinate.terms)
    return sympy.Rational(repr(coordinate) if isinstance(coordinate, float) else coordinate)


def sympy_polygon(corners: Sequence[Point], *, is_regular: bool) -> Any:
    if is_regular:
        turn = sympy.pi / len(corners)
        return sympy.RegularPolygon((0, 0), 1 / (2 * sympy.sin(turn)), len(corners), -turn - sympy.pi / 2)
    return sympy.Polygon(*((sympy_number(x), sympy_number(y)) for x, y in corners))
