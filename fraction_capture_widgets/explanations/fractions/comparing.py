"""Steps that compare numbers, in whichever way a teacher would pick."""

import math
from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import pairwise

from ...core.fractions.expressions import sign_between
from ...core.fractions.written import HALF, TypedNumber, WrittenFraction, over, piece_name, pieces, plainly
from ...core.messages import Text, _, listed, ngettext, sentences
from ...drawing.fractions.amounts import bar, bars, can_be_drawn
from ...drawing.scene import Scene
from ..explanation import Step
from ..notation.expressions import changed
from ..steps import step
from .pictures import cut_alike, side_by_side
from .renaming import as_one_fraction, cut_again, cut_each, filling_wholes, join_up, scaled
from .signs import concluding, stating
from .sums import common_denominator


def compare(left: TypedNumber, right: TypedNumber) -> list[Step]:
    """It ends with the two numbers as they were written, and the true sign between them, unless they are equal."""
    one, other = left.signed, right.signed
    if one.value == other.value < 0 and one != other:
        sizes = compare(replace(left, negative=False), replace(right, negative=False))
        return [*sizes, _ordered(_("Both numbers are that far to the left of 0."), left, right)]
    if left.negative or right.negative:
        return [in_one_step(left, right)]
    if (whole := _whole_between(one, other)) is not None and left.form != "decimal" != right.form:
        reasons = [_against_wholes(number, whole) for number in (left, right) if number.form != "whole"]
        if len(reasons) == 1:
            return [_ordered(reasons[0].text, left, right)]
        return [*reasons, _ordered("" if reasons else _("These are whole numbers."), left, right)]
    if size := _decimal_pieces(left, right):
        return _in_decimal_pieces(left, right, size)
    converting = [
        step(text, number, "=", changed(number.improper), side_by_side(number.improper))
        for number in dict.fromkeys((left, right))
        if (text := as_one_fraction(number))
    ]
    if one.value == other.value:
        renaming = _rename(one, other)
        return [*converting, *renaming] if converting or renaming else [in_one_step(left, right)]
    *reasons, last = _compare_fractions(one, other)
    return [*converting, *reasons, _ordered(last.text, left, right, last.picture)]


def in_one_step(left: TypedNumber, right: TypedNumber) -> Step:
    """For the end of some working, where there is no room for more."""
    one, other = left.signed, right.signed
    converting = sentences(*map(as_one_fraction, dict.fromkeys((left, right))))
    picture = None
    if one.numerator < 0 or other.numerator < 0:
        reason: Text = _("On a number line, numbers grow from left to right.")
    elif one == other:
        reason = "" if converting else _("Both sides are the very same number.")
    elif one.value == other.value and "whole" in (left.form, right.form) and one.value:
        reason = filling_wholes(other if left.form == "whole" else one)
    elif one.denominator == other.denominator == 1:
        reason = ""
    elif one.denominator == other.denominator:
        reason = _by_counting(one, other)
    else:
        reason = _in_common_pieces([one, other])
        picture = cut_alike([left, right], common_denominator([one, other]))
    return _ordered(sentences(converting, reason), left, right, picture)


def put_in_order(numbers: Sequence[TypedNumber]) -> list[Step]:
    """For numbers that are in the order wanted already."""
    fractions = [number.signed for number in numbers]
    size = common_denominator(fractions)
    steps = [Step(_in_common_pieces(fractions, numbers), picture=cut_alike(numbers, size))]
    for left, right in pairwise(numbers):
        so = concluding(left, sign_between(left.value, right.value), right)
        text = _("These two are the very same number.") if left == right else so
        steps.append(_ordered(text, left, right, cut_alike([left, right], size)))
    return steps


def against_half(fraction: WrittenFraction) -> Step:
    size, top, picture = fraction.denominator, fraction.numerator, bars(bar(fraction), halfway=True)
    if (top, size) == (1, 2):
        return Step(_("That is exactly half."), picture=picture)
    half = str(size // 2) if size % 2 == 0 else _("{wholes} and a half", wholes=size // 2) if size > 1 else "1/2"
    text = {
        "<": _("Half of {size} is {half}, and {top} is less than that.", size=size, half=half, top=top),
        "=": _("Half of {size} is exactly {top}.", size=size, top=top),
        ">": _("Half of {size} is {half}, and {top} is more than that.", size=size, half=half, top=top),
    }[sign := sign_between(fraction.value, HALF)]
    so = {
        "<": _("So {fraction} is less than a half.", fraction=fraction),
        "=": _("So {fraction} is the same amount as a half.", fraction=fraction),
        ">": _("So {fraction} is more than a half.", fraction=fraction),
    }[sign]
    return step(sentences(text, so), fraction, sign, HALF, picture)


def _decimal_pieces(left: TypedNumber, right: TypedNumber) -> int | None:
    """With a decimal about, tenths or hundredths suit best, if both numbers can be cut into them."""
    sizes = [number.part.denominator for number in (left, right)]
    if "decimal" not in (left.form, right.form) or left.repeats or right.repeats or left.value == right.value:
        return None
    return next((size for size in (10, 100, 1000) if all(size % each == 0 for each in sizes)), None)


def _in_decimal_pieces(left: TypedNumber, right: TypedNumber, size: int) -> list[Step]:
    steps, renamed = [], [over(number.value, size) for number in (left, right)]
    for number, fraction in zip((left, right), renamed, strict=True):
        cutting = cut_each(number.improper, size) if number.part.denominator != size else None
        if text := sentences(as_one_fraction(number), cutting):
            steps.append(
                step(text, number, "=", changed(fraction), side_by_side(fraction, were=[number.part.denominator]))
            )
    return [*steps, _ordered(_by_counting(*renamed), left, right, side_by_side(*renamed))]


def _rename(one: WrittenFraction, other: WrittenFraction) -> list[Step]:
    if one == other:
        return []
    if not one.value:
        return [step(_("No pieces at all is 0, whatever size they are."), one, "=", other, side_by_side(one, other))]
    if other.denominator % one.denominator == 0:
        return cut_again(one, other.denominator)
    if one.denominator % other.denominator == 0:
        return join_up(one, other.denominator)
    between = over(one.value, math.gcd(one.denominator, other.denominator))
    return [*join_up(one, between.denominator), *cut_again(between, other.denominator)]


def _compare_fractions(one: WrittenFraction, other: WrittenFraction) -> list[Step]:
    """Only the text and the picture of the last step are used."""
    small, large = sorted((one, other), key=lambda fraction: fraction.value)
    few, many = sorted((one.denominator, other.denominator))
    if few == many:
        return [Step(_by_counting(one, other))]
    if one.numerator == other.numerator and few > 1:
        text = _(
            "Both fractions take the same number of pieces. But cutting a whole into {many} makes smaller pieces "
            "than cutting it into {few}.",
            many=many,
            few=few,
        )
        return [Step(text)]
    if small.value <= HALF <= large.value and few > 1:
        reasons = [against_half(fraction) for fraction in (one, other) if fraction != WrittenFraction(1, 2)]
        if len(reasons) == 1:
            return [replace(reasons[0], picture=bars(bar(one), bar(other), halfway=True))]
        together = Step(_("Look at them beside the halfway mark."), picture=bars(bar(one), bar(other), halfway=True))
        return [*reasons, together]
    size = common_denominator([one, other])
    renamed = over(one.value, size), over(other.value, size)
    is_drawn = can_be_drawn(*renamed)
    cuts = [
        step(cut_each(old, size), old, "=", scaled(old, size), bars(bar(old), bar(new, old.denominator)))
        if is_drawn
        else step(_multiplying(old, size), old, "=", scaled(old, size), side_by_side(one, other))
        for old, new in zip((one, other), renamed, strict=True)
        if old != new
    ]
    cuts[0] = cuts[0].after(_("The pieces are different sizes, so make them both {pieces}.", pieces=piece_name(size)))
    sign = sign_between(one.value, other.value)
    counted = step(_by_counting(*renamed), changed(renamed[0]), sign, changed(renamed[1]), side_by_side(*renamed))
    return [*cuts, counted, Step("")]


def _multiplying(given: WrittenFraction, size: int) -> Text:
    return _("Multiply the top and the bottom of {given} by {factor}.", given=given, factor=size // given.denominator)


def _whole_between(one: WrittenFraction, other: WrittenFraction) -> int | None:
    small, large = sorted((one.value, other.value))
    whole = math.floor(large)
    return whole if small != large and whole > 0 and small <= whole and one.denominator != other.denominator else None


def _against_wholes(number: TypedNumber, whole: int) -> Step:
    size, sign = number.part.denominator, sign_between(number.value, Fraction(whole))
    wholes = ngettext(
        "{count} whole is {pieces}.", "{count} wholes are {pieces}.", whole, pieces=pieces(whole * size, size)
    )
    so = concluding(number, sign, whole)
    if number.form == "mixed" and number.part.value < 1:
        wholes, so = _("Look at the wholes."), stating(number, sign, whole)
    return step(sentences(wholes, so), number, sign, whole, side_by_side(number.improper))


def _by_counting(one: WrittenFraction, other: WrittenFraction) -> Text:
    counts = stating(one.numerator, sign_between(one.value, other.value), other.numerator)
    if one.denominator == 1:
        return _("These are whole numbers.")
    if not can_be_drawn(one, other):
        return _(
            "Both are in {pieces}, so compare the tops: {sentence}", pieces=piece_name(one.denominator), sentence=counts
        )
    return _(
        "Both are in {pieces}, so count the pieces: {sentence}", pieces=piece_name(one.denominator), sentence=counts
    )


def _in_common_pieces(fractions: Sequence[WrittenFraction], called: Sequence[object] = ()) -> Text:
    size = common_denominator(fractions)
    names = called or [plainly(fraction) for fraction in fractions]
    renamed = [
        (name, new)
        for name, fraction in zip(names, fractions, strict=True)
        if str(name) != str(new := plainly(over(fraction.value, size)))
    ]
    if not renamed:
        return _("The pieces are all the same size, so compare how many there are.")
    if len(renamed) == 1:
        ((old, new),) = renamed
        return _("In {pieces}, {number} is {renamed}.", pieces=piece_name(size), number=old, renamed=new)
    equations = listed(f"{old} = {new}" for old, new in renamed)
    return _("Write them in {pieces}: {equations}.", pieces=piece_name(size), equations=equations)


def _ordered(text: Text, left: TypedNumber, right: TypedNumber, picture: Scene | None = None) -> Step:
    picture = picture or side_by_side(left.signed, right.signed)
    return step(text, left, sign_between(left.value, right.value), right, picture)
