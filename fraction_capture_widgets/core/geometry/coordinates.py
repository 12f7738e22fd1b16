"""Turns the numbers that a caller gives into corners, exact wherever they can be."""

from decimal import Decimal
from fractions import Fraction
from math import isfinite
from numbers import Rational
from typing import Any

from .. import limits
from ..errors import InputError
from ..inputs import items, pair
from ..messages import _, quoted
from .surds import Surd

Coordinate = int | Fraction | Surd | float
Point = tuple[Coordinate, Coordinate]

LARGEST_RADICAND = 10_000
MOST_RADICANDS = 4
_CORNER, _CORNERS = _("A corner"), _("A list of corners")


def as_points(given: object) -> tuple[Point, ...]:
    # Twice the limit, as repeated points and points along a side are not corners.
    corners = [pair(corner, _CORNER) for corner in items(given, _CORNERS, 2 * limits.CORNERS)]
    points = tuple((_coordinate(x), _coordinate(y)) for x, y in corners)
    numbers = [number for point in points for number in point]
    radicands = {radicand for n in numbers if isinstance(n, Surd) for radicand, _multiple in n.terms}
    if len(radicands) > MOST_RADICANDS or any(isinstance(number, float) for number in numbers):
        return tuple((float(x), float(y)) for x, y in points)
    return points


def _coordinate(given: Any) -> Coordinate:
    if type(given) is int and abs(given) <= limits.COORDINATE:
        return given
    try:
        number = _convert(given)
        size = abs(float(number))
    except (TypeError, ValueError, OverflowError):
        size = float("nan")
    if not isfinite(size) or size > limits.COORDINATE:
        raise InputError(
            _(
                "A corner needs real numbers no larger than {most:,}, not {value}.",
                most=limits.COORDINATE,
                value=quoted(given),
            )
        )
    if isinstance(number, Surd):
        multiples = [multiple for _radicand, multiple in number.terms]
    else:
        multiples = [number] if isinstance(number, Fraction) else []
    if any(multiple.denominator >= 10**limits.DIGITS for multiple in multiples):
        raise InputError(_("A corner's denominator may have at most {most} digits.", most=limits.DIGITS))
    return number


def _convert(given: Any) -> Coordinate:
    if isinstance(given, bool | str | bytes):
        raise TypeError
    if isinstance(given, Decimal) and abs(given.adjusted()) <= limits.DIGITS:
        given = Fraction(given)
    if isinstance(given, Rational):
        value = Fraction(int(given.numerator), int(given.denominator))
        return value.numerator if value.denominator == 1 else value
    if isinstance(given, Surd):
        return given if any(radicand > 1 for radicand, _m in given.terms) else _convert(dict(given.terms).get(1, 0))
    return _sympy_surd(given) or float(given)


def _sympy_surd(given: Any) -> Surd | None:
    """Read a SymPy sum of square roots by its attributes, since the core does not import SymPy."""
    if not hasattr(given, "as_coefficients_dict"):
        return None
    terms = []
    for root, multiple in given.as_coefficients_dict().items():
        radicand = root**2
        if not (multiple.is_Rational and root.is_positive and radicand.is_Integer and radicand <= LARGEST_RADICAND):
            return None
        terms.append((int(radicand), Fraction(int(multiple.p), int(multiple.q))))
    return Surd.of(terms)
