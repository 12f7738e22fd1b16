"""The picture that suits some amounts."""

from collections.abc import Sequence
from math import lcm

from ...core.fractions.written import WrittenFraction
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
