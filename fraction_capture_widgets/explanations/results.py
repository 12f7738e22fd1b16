"""What SymPy gave in a lesson's own code, in words and in a picture."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from fractions import Fraction
from typing import Any, NamedTuple

import sympy
from sympy.geometry.line import LinearEntity

from ..core.errors import InputError
from ..core.fractions.expressions import Product, Sum
from ..core.fractions.statements import read_statement
from ..core.fractions.written import WrittenFraction
from ..core.geometry.polygon import Polygon
from ..core.messages import Series, Text, _
from ..drawing.fractions.amounts import bar, bars, number_line
from ..drawing.scene import XY, Scene
from ..drawing.shapes.figures import rounded
from ..drawing.shapes.squared_paper import Mark
from ..language.lesson_words import RESULT, lesson_words
from .fractions.products import product_picture
from .fractions.sums import common_denominator, size_of, sum_picture

MOST_ROWS = 12
_MOST_WHOLES, _FINEST, _LONGEST = 12, 1000, 200


class Results(NamedTuple):
    rows: list[tuple[Text, Text]]
    amounts: list[tuple[Text, WrittenFraction]]
    sums: list[Sum]
    marks: list[Mark]


def results_of(given: object) -> Results:
    """SymPy's numbers and fractions in text are amounts to draw. A plain `int` is only a count."""
    named = given if isinstance(given, Mapping) else {"": given}
    results = Results([], [], [], [])
    for name, value in list(named.items())[:MOST_ROWS]:
        label = lesson_words(str(name)[:_LONGEST], RESULT)
        if mark := _mark(label, value):
            results.marks.append(mark)
            continue
        results.rows.append((label, _in_words(value)))
        if (read := _as_sum(value)) and not read.number:
            results.sums.append(read)
        elif read and read.number and abs(read.value) <= _MOST_WHOLES and read.number.signed.denominator <= _FINEST:
            results.amounts.append((label, read.number.signed))
    return results


def pictures_of_amounts(results: Results, picture: str) -> list[Scene]:
    if picture == "none":
        return []
    amounts = [amount for _label, amount in results.amounts]
    scenes = [_picture_of(each) for each in results.sums]
    if amounts and (picture == "line" or any(amount.value < 0 for amount in amounts)):
        first_names = {amount.value: amount for amount in reversed(amounts)}
        scenes.append(number_line(list(first_names.values()), common_denominator(amounts), wholes=2))
    elif amounts and not any(scenes):
        scenes.append(bars(*(bar(amount, caption=label) for label, amount in results.amounts)))
    return [scene for scene in scenes if scene]


def _picture_of(worked: Sum) -> Scene | None:
    first, *rest = worked.terms
    if isinstance(first, Product) and not rest:
        return product_picture(first)
    return sum_picture(worked.terms, size_of(worked))


def _as_sum(value: object) -> Sum | None:
    if isinstance(value, str | sympy.Rational | WrittenFraction | Fraction):
        with suppress(InputError):
            read = read_statement(value)
            return read if isinstance(read, Sum) else None
    return None


def _mark(label: Text, value: Any) -> Mark | None:
    if isinstance(value, Polygon):
        return Mark(label, "polygon", value.float_vertices)
    if isinstance(value, sympy.Polygon):
        return Mark(label, "polygon", _points(value.vertices))
    if isinstance(value, LinearEntity):
        kind = "segment" if isinstance(value, sympy.Segment) else "ray" if isinstance(value, sympy.Ray) else "line"
        return Mark(label, kind, _points(value.points))
    return Mark(label, "point", _points([value])) if isinstance(value, sympy.Point) else None


def _points(points: Iterable[Any]) -> tuple[XY, ...]:
    return tuple((float(point.x), float(point.y)) for point in points)


def _in_words(value: Any) -> Text:
    if isinstance(value, bool | sympy.logic.boolalg.BooleanAtom):
        return _("Yes") if value else _("No")
    if value is None:
        return _("There is none")
    if value in (sympy.zoo, sympy.nan):
        return _("That is not a number")
    if isinstance(value, list | tuple | set | sympy.FiniteSet):
        return Series(tuple(map(_in_words, list(value)[: 3 * MOST_ROWS])), ", ") if value else _("There are none")
    if isinstance(value, sympy.Expr | float) and not isinstance(value, sympy.Rational):
        number = sympy.N(value, 30)
        if number.is_real:
            exact, rough = (rounded(round(float(number), places) + 0, places) for places in (6, 2))
            return exact if abs(number - sympy.Rational(exact)) < 1e-12 else _("about {figure}", figure=rough)
    return lesson_words(str(value)[:_LONGEST], RESULT)
