"""Steps that multiply: copies of a fraction, a fraction of an amount, and a fraction of a fraction."""

from typing import Any

from ...core.fractions.expressions import Product
from ...core.fractions.written import WrittenFraction, piece_name, pieces
from ...core.messages import _, ngettext, sentences
from ...drawing.fractions.amounts import Bar, bar, bars
from ...drawing.fractions.products import MOST_COUNTERS, MOST_GROUPS, groups_scene, overlap_scene
from ...drawing.scene import Scene
from ..explanation import Step
from ..notation.expressions import added, changed, divided, fraction, times
from ..steps import Working
from .renaming import as_one_fraction

_MOST_COPIES_WRITTEN, _MOST_COPIES_DRAWN = 5, 24


def multiply(product: Product) -> tuple[list[Step], WrittenFraction]:
    """For a product that is not below 0."""
    working, factors, result = Working(product), product.factors, product.improper
    parts = [factor.improper for factor in factors]
    if converting := sentences(*map(as_one_fraction, dict.fromkeys(factors))):
        plain = (changed(each.improper) if each.form in ("mixed", "decimal") else each for each in factors)
        working.then(converting, times(*plain), product_picture(product))
    match [part.denominator == 1 for part in parts]:
        case wholes if all(wholes):
            working.then(_("These are whole numbers."), changed(result), bars(bar(result)))
        case [False, True] if is_shared_out(product):
            result = _share_out(working, parts[0], parts[1].numerator)
        case [True, False] | [False, True]:
            count, part = sorted(parts, key=lambda each: each.denominator)
            _copies(working, count.numerator, part)
        case _:
            _of_a_fraction(working, parts, product_picture(product))
    return working.steps, result


def is_shared_out(product: Product) -> bool:
    """Whether it is a fraction of a number of things that make equal groups."""
    share, amount = product.factors[0].improper, product.factors[-1]
    is_of_things = len(product.factors) == 2 and amount.form == "whole" and amount.value > 0
    return is_of_things and share.denominator > 1 and amount.part.numerator % share.denominator == 0


def product_picture(product: Product) -> Scene | None:
    parts = [factor.improper for factor in product.factors]
    if len(parts) > 2:
        return None
    first, second = parts
    if is_shared_out(product):
        return _groups(first, second.numerator, first.numerator)
    count, part = sorted(parts, key=lambda each: each.denominator)
    if count.denominator == 1:
        return _copies_picture(count.numerator, part)
    is_drawable = all(0 < each.value <= 1 and each.denominator <= _MOST_COPIES_DRAWN for each in parts)
    return overlap_scene(first, second) if is_drawable else None


def _groups(share: WrittenFraction, amount: int, taken: int) -> Scene | None:
    is_drawable = amount <= MOST_COUNTERS and share.denominator <= MOST_GROUPS and share.value <= 1
    return groups_scene(amount, share.denominator, taken) if is_drawable else None


def _copies_picture(count: int, part: WrittenFraction) -> Scene | None:
    return bars(Bar((part,) * count, is_named=False)) if 0 < count <= _MOST_COPIES_DRAWN else None


def _share_out(working: Working, share: WrittenFraction, amount: int) -> WrittenFraction:
    groups, taken, each = share.denominator, share.numerator, amount // share.denominator

    def every_group(one: Any) -> Any:
        return one if taken == 1 else times(taken, one)

    text = _("Share {amount} into {groups} equal groups.", amount=amount, groups=groups)
    working.then(text, every_group(changed(divided(amount, groups))), _groups(share, amount, 0))
    text = _("Each group has {each}. That is 1/{groups} of {amount}.", each=each, groups=groups, amount=amount)
    working.then(text, every_group(changed(each)), _groups(share, amount, 1))
    text = ngettext("The top number says to take {count} group.", "The top number says to take {count} groups.", taken)
    if taken != 1:
        working.then(text, changed(taken * each), _groups(share, amount, taken))
    return WrittenFraction(taken * each, 1)


def _copies(working: Working, count: int, part: WrittenFraction) -> None:
    picture, result = _copies_picture(count, part), WrittenFraction(count * part.numerator, part.denominator)
    copies = ngettext(
        "That is the same as {count} copy of {part}.", "That is the same as {count} copies of {part}.", count, part=part
    )
    if 1 < count <= _MOST_COPIES_WRITTEN:
        working.then(copies, added([changed(part)] * count), picture)
        copies, picture = _("Count the {pieces}.", pieces=piece_name(part.denominator)), None
    text = sentences(copies, _("The pieces stay the same size, so only the top is multiplied."))
    working.then(text, fraction(times(changed(count), part.numerator), part.denominator), picture)
    working.then(
        _("That makes {pieces}.", pieces=pieces(result.numerator, result.denominator)),
        changed(result),
        bars(bar(result)),
    )


def _of_a_fraction(working: Working, parts: list[WrittenFraction], picture: Scene | None) -> None:
    tops, bottoms = (times(*(getattr(part, name) for part in parts)) for name in ("numerator", "denominator"))
    top, bottom = int(tops.doit()), int(bottoms.doit())
    text = _("Multiply the bottoms to find the size of the pieces. Multiply the tops to count them.")
    count = _("That makes {pieces}.", pieces=pieces(top, bottom))
    if picture:
        share, amount = parts
        text = _(
            "Shade {amount} of a square. Cut it the other way, and take {share} of what is shaded.",
            amount=amount,
            share=share,
        )
        count = _("The square now has {bottom} equal pieces, with stripes on {top} of them.", bottom=bottom, top=top)
    result = WrittenFraction(top, bottom)
    working.then(text, fraction(changed(tops), changed(bottoms)), picture)
    working.then(count, changed(result), None if picture else bars(bar(result)))
