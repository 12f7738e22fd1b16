"""The picture that suits some amounts."""

from collections.abc import Sequence
from math import lcm

from ...core.fractions.written import TypedNumber, WrittenFraction, over, plainly
from ...drawing.fractions.amounts import bar, bars, number_line
from ...drawing.scene import Scene

MOST_BARS = 6


def side_by_side(*fractions: WrittenFraction, were: Sequence[int] = ()) -> Scene | None:
    """Bars, or a number line if any is below 0. `were` is their denominators before they were cut again."""
    if len(fractions) > MOST_BARS:
        return None
    if any(fraction.numerator < 0 for fraction in fractions):
        return number_line(fractions, lcm(*(fraction.denominator for fraction in fractions)))
    return bars(*(bar(fraction, were[place] if were else 0) for place, fraction in enumerate(fractions)))


def cut_alike(numbers: Sequence[TypedNumber], size: int) -> Scene | None:
    """All in pieces of one size, each under the name that it had."""
    renamed = [over(number.value, size) for number in numbers]
    if len(numbers) > MOST_BARS or any(number.value < 0 for number in numbers):
        return side_by_side(*renamed)
    rows = (
        bar(new, old.part.denominator, "" if old == plainly(new) else str(old))
        for old, new in zip(numbers, renamed, strict=True)
    )
    return bars(*rows)
