"""The numbers that are printed for a polygon's angles and sides."""

import math
from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from ...core.geometry.polygon import Polygon
from ...core.messages import Text, _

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
def angle_figures(shape: Polygon, *, alone: bool = False) -> tuple[Reading, ...]:
    """As few places as will do. Equal angles look equal, and no angle passes for another or for 90°.

    Each is truly rounded. Unless they are read `alone`, whole degrees will do only if they add up.
    """
    groups, total = shape.equal_angle_groups, 180 * (shape.side_count - 2)
    if len(groups) == 1:
        return (Reading(Fraction(total, shape.side_count), is_rounded=False),) * shape.side_count
    sizes = [shape.angles[group[0]] for group in groups]
    values = [Fraction(round(size * 10**_MOST_PLACES), 10**_MOST_PLACES) for size in sizes]
    for places in range(_MOST_PLACES):
        # A half goes up, as at school, even if a float has it just short.
        shown = [Fraction(math.floor(value * 10**places + Fraction(1, 2)), 10**places) for value in values]
        adds_up = sum(len(group) * each for group, each in zip(groups, shown, strict=True)) == total
        if (places or alone or adds_up) and _keeps_apart(sizes, shown):
            values = shown
            break
    by_corner = {corner: value for group, value in zip(groups, values, strict=True) for corner in group}
    return tuple(Reading(by_corner[i], abs(by_corner[i] - angle) > 1e-9) for i, angle in enumerate(shape.angles))


def shown_total(shape: Polygon) -> Reading:
    """What the printed angles add up to. It `is_rounded` if that misses the true sum."""
    total = sum((each.value for each in angle_figures(shape)), Fraction(0))
    return Reading(total, total != 180 * (shape.side_count - 2))


def angle_text(shape: Polygon, corner: int, *, alone: bool = False) -> Text:
    if shape.angle_kinds[corner] == "right":
        return "90°"
    size = angle_figures(shape, alone=alone)[corner]
    is_measured = isinstance(shape.vertices[0][0], float) and len(shape.equal_angle_groups) > 1
    is_too_near_to_tell = size.value in (0, 90, 180, 360) or size.value.denominator > 10**6
    return _("about {degrees}°", degrees=size) if size.is_rounded or is_measured or is_too_near_to_tell else f"{size}°"


def length_figure(shape: Polygon, side: int, fewest_places: int = 1) -> str:
    """With enough places that it passes neither for a different side nor for nothing."""
    equal = next(group for group in shape.equal_side_groups if side in group)
    length, others = (
        shape.side_lengths[side],
        [0, *(each for i, each in enumerate(shape.side_lengths) if i not in equal)],
    )
    for places in range(fewest_places, fewest_places + _MOST_PLACES):
        if rounded(length, places) not in {rounded(other, places) for other in others}:
            break
    return rounded(length, places)


def length_text(shape: Polygon, side: int) -> Text:
    """At least as fine as the marks of a ruler that suits the polygon."""
    places = max(1, math.ceil(math.log10(30) - math.log10(max(shape.side_lengths))))
    finer = rounded(shape.side_lengths[side], places + 2)
    figure = finer if shape.has_length(side, Fraction(finer)) else length_figure(shape, side, places)
    if not shape.has_length(side, Fraction(figure)):
        return _("about 1 unit") if figure == "1" else _("about {length} units", length=figure)
    return _("1 unit") if figure == "1" else _("{length} units", length=figure)


def _keeps_apart(sizes: Sequence[float], shown: Sequence[Fraction]) -> bool:
    marks = [(mark, Fraction(mark)) for mark in (0, 90, 180, 360) if all(abs(size - mark) > 1e-9 for size in sizes)]
    in_order = [value for _size, value in sorted([*zip(sizes, shown, strict=True), *marks])]
    return all(small < large for small, large in pairwise(in_order))
