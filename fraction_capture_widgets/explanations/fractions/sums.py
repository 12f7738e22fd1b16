"""Steps that add and take away fractions."""

from collections.abc import Sequence

import sympy

from ...core.fractions.statements import Sum
from ...core.fractions.written import TypedNumber, WrittenFraction, over, piece_name
from ...core.messages import _, sentences
from ...drawing.fractions.amounts import Bar, bar, bars, number_line
from ...drawing.scene import Scene
from ..explanation import Step
from ..maths import added, step
from .renaming import cut_again, to_one_fraction

_MOST_BARS = 4


def common_denominator(fractions: Sequence[WrittenFraction]) -> int:
    return int(sympy.ilcm(1, *(fraction.denominator for fraction in fractions)))


def same_size_pieces(fractions: Sequence[WrittenFraction]) -> list[Step]:
    """Cut the fractions again until all have one denominator."""
    size, distinct = common_denominator(fractions), list(dict.fromkeys(fractions))
    coarse = [fraction for fraction in distinct if fraction.denominator != size]
    if not coarse:
        return []
    text = _("The pieces are different sizes. Cut them into {pieces} to make them match.", pieces=piece_name(size))
    opening = Step(text, picture=bars(*map(bar, distinct)) if len(distinct) <= _MOST_BARS else None)
    return [opening, *(cut_again(fraction, size, pictured=len(coarse) <= 2) for fraction in coarse)]


def work_out(worked: Sum) -> tuple[list[Step], WrittenFraction]:
    """The steps that turn a sum into one fraction, and that fraction."""
    lone = len(worked.terms) == 1
    steps = [each for number in dict.fromkeys(worked.terms) for each in to_one_fraction(number, pictured=lone)]
    sizes = [number.improper for number in worked.terms]
    size = common_denominator(sizes)
    result = over(worked.value, size)
    if lone:
        return steps, result
    steps += same_size_pieces(sizes)
    renamed = [TypedNumber("fraction", over(abs(n.value), size), negative=n.negative) for n in worked.terms]
    counts = added([int(number.value * size) for number in worked.terms]).text
    count = str(result.numerator).replace("-", "−")
    if size == 1:
        return [*steps, step(_("These are whole numbers."), added(worked.terms), "=", result.numerator)], result
    text = _(
        "Count the {pieces}: {counts} = {count}. The size of the pieces stays the same.",
        pieces=piece_name(size),
        counts=counts,
        count=count,
    )
    below = _("More is taken away than there was, so the answer is below 0.") if result.numerator < 0 else None
    return [*steps, step(sentences(text, below), added(renamed), "=", result, _picture(renamed, result))], result


def _picture(numbers: Sequence[TypedNumber], result: WrittenFraction) -> Scene:
    if result.numerator < 0:
        return number_line([result], result.denominator)
    removed = sum(number.part.numerator for number in numbers if number.negative)
    if removed:
        return bars(Bar((result,), removed=WrittenFraction(removed, result.denominator)))
    return bars(Bar(tuple(number.part for number in numbers)))
