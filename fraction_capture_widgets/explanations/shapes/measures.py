"""The exact angles, lengths and slopes of a polygon, from SymPy."""

import re
from functools import lru_cache
from typing import Any

import sympy

from ...core.geometry.coordinates import Coordinate
from ...core.geometry.polygon import Polygon
from ...core.geometry.surds import Surd
from ...core.messages import Text, _
from ...drawing.shapes.polygons import angle_figure, length_figure
from ..maths import Term


def _number(coordinate: Coordinate) -> Any:
    if isinstance(coordinate, Surd):
        return sum(sympy.Rational(multiple) * sympy.sqrt(radicand) for radicand, multiple in coordinate.terms)
    return sympy.Rational(coordinate)


def written(value: Any) -> Term:
    text = str(value).replace("*sqrt", "√").replace("sqrt", "√").replace("-", "−")
    return Term(value, re.sub(r"√\((\d+)\)", r"√\1", text))


@lru_cache(maxsize=64)
def side_vectors(shape: Polygon) -> tuple[tuple[Any, Any], ...] | None:
    """None where the corners are only known as floats."""
    if isinstance(shape.vertices[0][0], float):
        return None
    points = [(_number(x), _number(y)) for x, y in shape.vertices]
    return tuple((x2 - x1, y2 - y1) for (x1, y1), (x2, y2) in zip(points, points[1:] + points[:1], strict=True))


def exact_angle(shape: Polygon, corner: int) -> Any:
    """Degrees as a rational number, or None if they are not one, or not known to be."""
    if shape.made_regular:
        return 180 - sympy.Rational(360, shape.side_count)
    vectors, guess = side_vectors(shape), sympy.Integer(15 * round(shape.angles[corner] / 15))
    if vectors is None or abs(shape.angles[corner] - guess) > 1e-6:
        return None
    (x1, y1), (x2, y2) = vectors[corner - 1], vectors[corner]
    turn = sympy.pi * (180 - guess) / 180 * (1 if shape.anticlockwise else -1)
    off = (x1 * y2 - y1 * x2) * sympy.cos(turn) - (x1 * x2 + y1 * y2) * sympy.sin(turn)
    return guess if sympy.expand(off) == 0 else None


def squared_length(shape: Polygon, side: int) -> Any:
    if shape.made_regular:
        return sympy.Integer(1)
    vectors = side_vectors(shape)
    return sympy.expand(vectors[side][0] ** 2 + vectors[side][1] ** 2) if vectors else None


def exact_length(shape: Polygon, side: int) -> Term | None:
    """None where it is not known, or is too clumsy to read."""
    square = squared_length(shape, side)
    readable = square is not None and square.is_Rational and max(square.p, square.q) < 10**8
    return written(sympy.sqrt(square)) if readable else None


def exact_slope(shape: Polygon, side: int) -> Term | None:
    """None for an upright side, or one that is not known exactly."""
    vectors = side_vectors(shape)
    if not vectors or vectors[side][0] == 0:
        return None
    return written(sympy.expand(sympy.radsimp(vectors[side][1] / vectors[side][0])))


def angle_text(shape: Polygon, corner: int) -> Text:
    exact = exact_angle(shape, corner)
    if exact is not None and exact.is_Integer:
        return f"{exact}°"
    return _("about {degrees}°", degrees=angle_figure(shape, corner))


def length_text(shape: Polygon, side: int) -> Text:
    exact, about = exact_length(shape, side), length_figure(shape, side)
    if exact is None:
        return _("about {length}", length=about)
    return (
        exact.text
        if exact.expression.is_Rational
        else _("about {length} (exactly {exact})", exact=exact.text, length=about)
    )
