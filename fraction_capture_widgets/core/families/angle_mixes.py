"""Whether so many angles of each kind can add up, and why not."""

from collections.abc import Sequence
from typing import NamedTuple

from ..geometry.properties import COUNTABLES
from ..messages import Text, _, listed, sentences

KINDS = "acute angles", "right angles", "obtuse angles", "reflex angles"
Mix = tuple[int, ...]
"""How many angles there are of each kind."""

_LEAST, _MOST = (0, 90, 90, 180), (90, 90, 180, 360)
_MORE_THAN: tuple[Text, ...] = "", "", _("Each obtuse angle is more than 90°."), _("A reflex angle is more than 180°.")
_LESS_THAN: tuple[Text, ...] = (
    _("Each acute angle is less than 90°."),
    "",
    _("Each obtuse angle is less than 180°."),
    _("A reflex angle is less than 360°."),
)


class AngleSum(NamedTuple):
    """Why the angles cannot add up."""

    sides: int
    trouble: Text
    sizes: tuple[int, ...] = ()
    """The degrees that `trouble` adds up."""

    @property
    def reason(self) -> Text:
        total = 180 * (self.sides - 2)
        always = _("The angles of any polygon with {count} sides add up to {total}°.", count=self.sides, total=total)
        return sentences(always, self.trouble)


def can_add_up(mix: Mix, sides: int) -> bool:
    least, most, total = sum(_sizes(mix, _LEAST)), sum(_sizes(mix, _MOST)), 180 * (sides - 2)
    return least < total < most or least == total == most


def why_no_sum(mixes: Sequence[Mix], sides: int) -> AngleSum:
    total = 180 * (sides - 2)
    if sides == 4 and all(mix[1] == 3 for mix in mixes):
        trouble = _("Three right angles leave exactly 90° for the last, so that is a right angle too.")
        return AngleSum(sides, trouble, (90,) * 4)
    if all(sum(_sizes(mix, _LEAST)) >= total and not can_add_up(mix, sides) for mix in mixes):
        # Acute angles can be as small as they like, so only the others count.
        mix = (0, *min(mixes, key=lambda each: (sum(_sizes(each, _LEAST)), -each[1], -each[2]))[1:])
        return AngleSum(sides, sentences(_nearest(mix, mixes), _too_much(mix, total)), _sizes(mix, _LEAST))
    if all(sum(_sizes(mix, _MOST)) <= total and not can_add_up(mix, sides) for mix in mixes):
        mix = max(mixes, key=lambda each: (sum(_sizes(each, _MOST)), each[1]))
        return AngleSum(sides, sentences(_nearest(mix, mixes), _too_little(mix)), _sizes(mix, _MOST))
    return AngleSum(sides, _("The angles that it would need cannot make exactly that."))


def _sizes(mix: Mix, bounds: tuple[int, ...]) -> tuple[int, ...]:
    return tuple(size for count, size in zip(mix, bounds, strict=True) for _each in range(count) if size)


def _named(mix: Mix) -> Text:
    counts = ((count, kind) for count, kind in zip(mix, KINDS, strict=True) if count)
    return listed(_("{number} {things}", number=count, things=COUNTABLES[kind].noun(count)) for count, kind in counts)


def _nearest(mix: Mix, mixes: Sequence[Mix]) -> Text:
    """Nothing, if every mix has these angles in it."""
    if all(has >= needs for each in mixes for has, needs in zip(each, mix, strict=True)):
        return ""
    return _("The nearest it can get is with {angles}.", angles=_named(mix))


def _too_much(mix: Mix, total: int) -> Text:
    made, angles = sum(_sizes(mix, _LEAST)), _named(mix)
    bounds = [bound for count, bound in zip(mix, _MORE_THAN, strict=True) if count and bound]
    if sum(mix) == 1:
        return sentences(*bounds, _("So even one is too much."))
    if bounds:
        return sentences(*bounds, _("So {angles} already make more than {made}°.", angles=angles, made=made))
    ending = _("That is too much.") if made > total else _("That leaves nothing for the last angle.")
    return sentences(_("But {angles} already make {made}°.", angles=angles, made=made), ending)


def _too_little(mix: Mix) -> Text:
    made, angles = sum(_sizes(mix, _MOST)), _named(mix)
    bounds = [bound for count, bound in zip(mix, _LESS_THAN, strict=True) if count and bound]
    if bounds:
        return sentences(*bounds, _("So {angles} make less than {made}°.", angles=angles, made=made))
    return _("But {angles} make only {made}°.", angles=angles, made=made)
