"""The numbers that are printed for a polygon's angles and sides."""

import math
from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from ...core.geometry.polygon import Polygon

_MOST_PLACES = 11


class Reading(NamedTuple):
    value: Fraction
    is_rounded: bool

    def __str__(self) -> str:
        wholes, part = divmod(self.value, 1)
        if 10**_MOST_PLACES % part.denominator:
            return f"{wholes} {part}"
        return rounded(float(self.value), _MOST_PLACES)


def rounded(number: float, places: int = 1) -> str:
    return f"{number:.{places}f}".rstrip("0").rstrip(".") if places else f"{number:.0f}"


@lru_cache(maxsize=256)
def angle_figures(shape: Polygon) -> tuple[Reading, ...]:
    """As few places as will do. They add up, equal angles look equal, and no angle passes for another or for 90°."""
    groups, total = shape.equal_angle_groups, 180 * (shape.side_count - 2)
    if len(groups) == 1:
        return (Reading(Fraction(total, shape.side_count), is_rounded=False),) * shape.side_count
    sizes = [shape.angles[group[0]] for group in groups]
    values = [Fraction(round(size * 10**_MOST_PLACES), 10**_MOST_PLACES) for size in sizes]
    for places in range(_MOST_PLACES):
        units = _adding_up([size * 10**places for size in sizes], list(map(len, groups)), total * 10**places, places)
        if units and _keeps_apart(sizes, shown := [Fraction(each, 10**places) for each in units]):
            values = shown
            break
    by_corner = {corner: value for group, value in zip(groups, values, strict=True) for corner in group}
    return tuple(Reading(by_corner[i], abs(by_corner[i] - angle) > 1e-9) for i, angle in enumerate(shape.angles))


def length_figure(shape: Polygon, side: int) -> str:
    others = [0, *(length for i, length in enumerate(shape.side_lengths) if not shape.equal_sides(i, side))]
    for places in range(1, _MOST_PLACES + 1):
        if rounded(shape.side_lengths[side], places) not in {rounded(other, places) for other in others}:
            break
    return rounded(shape.side_lengths[side], places)


def _adding_up(sizes: Sequence[float], counts: Sequence[int], total: int, places: int) -> tuple[int, ...] | None:
    """The nearest whole numbers that make the total, each taken so many times. An exact one is left alone."""
    best: dict[int, tuple[float, tuple[int, ...]]] = {0: (0, ())}
    for size, count in zip(sizes, counts, strict=True):
        # Three equal angles can move the sum by three, so the last place has more room than whole degrees do.
        reach = 1 if places else 0
        options = range(math.floor(size) - reach, math.ceil(size) + reach + 1)
        grown: dict[int, tuple[float, tuple[int, ...]]] = {}
        for option in [round(size)] if abs(size - round(size)) < 1e-9 * 10**places else options:
            for so_far, (error, chosen) in best.items():
                made, tried = so_far + count * option, (error + (option - size) ** 2, (*chosen, option))
                grown[made] = min(grown.get(made, tried), tried)
        best = grown
    return best[total][1] if total in best else None


def _keeps_apart(sizes: Sequence[float], shown: Sequence[Fraction]) -> bool:
    marks = [(mark, Fraction(mark)) for mark in (0, 90, 180, 360) if all(abs(size - mark) > 1e-9 for size in sizes)]
    in_order = [value for _size, value in sorted([*zip(sizes, shown, strict=True), *marks])]
    return all(small < large for small, large in pairwise(in_order))
