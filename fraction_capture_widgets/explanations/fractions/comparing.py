"""Steps that compare two fractions, in whichever way a teacher would pick."""

from fractions import Fraction

from ...core.fractions.statements import sign_between
from ...core.fractions.written import HALF, WrittenFraction, over, piece_name, pieces
from ...core.messages import Text, _
from ...drawing.fractions.amounts import bar, bars, number_line
from ...drawing.scene import Scene
from ..explanation import Step
from ..maths import Number, step
from .renaming import cut_again
from .sums import common_denominator, same_size_pieces


def compare(left: WrittenFraction, right: WrittenFraction) -> list[Step]:
    if left == right:
        return []
    if min(left.numerator, right.numerator) < 0:
        text = _("On a number line, numbers grow from left to right.")
        return [_ordered(text, left, right, number_line([left, right], common_denominator([left, right])))]
    if left.denominator == right.denominator:
        return [_by_counting(left, right)]
    small, large = sorted((left, right), key=lambda fraction: fraction.value)
    coarse, fine = sorted((left, right), key=lambda fraction: fraction.denominator)
    both = bars(bar(left), bar(right))
    if left.value == right.value and fine.denominator % coarse.denominator == 0:
        return [cut_again(coarse, fine.denominator)]
    if left.numerator == right.numerator > 0 and coarse.denominator > 1:
        text = _(
            "Both fractions take the same number of pieces. But cutting a whole into {many} makes smaller pieces "
            "than cutting it into {few}.",
            many=fine.denominator,
            few=coarse.denominator,
        )
        return [_ordered(text, left, right, both)]
    if small.value != large.value:
        if small.value <= 1 <= large.value:
            return [*_against_one(left), *_against_one(right), _ordered(_("Look at them together."), left, right, both)]
        if small.value <= HALF <= large.value and small.denominator > 1:
            together = bars(bar(left), bar(right), halfway=True)
            reasons = [against_half(fraction) for fraction in (left, right) if fraction != WrittenFraction(1, 2)]
            return [*reasons, _ordered(_("Look at them beside the halfway mark."), left, right, together)]
    size = common_denominator([left, right])
    renamed = over(left.value, size), over(right.value, size)
    counting = [] if left.value == right.value else [_by_counting(*renamed)]
    return [*same_size_pieces([left, right]), *counting]


def against_half(fraction: WrittenFraction) -> Step:
    size, top = fraction.denominator, fraction.numerator
    half = str(size // 2) if size % 2 == 0 else _("{wholes} and a half", wholes=size // 2)
    text = {
        "<": _("Half of {size} is {half}, and {top} is less than that.", size=size, half=half, top=top),
        "=": _("Half of {size} is exactly {top}.", size=size, top=top),
        ">": _("Half of {size} is {half}, and {top} is more than that.", size=size, half=half, top=top),
    }[sign := sign_between(fraction.value, HALF)]
    return step(text, fraction, sign, HALF)


def _against_one(fraction: WrittenFraction) -> list[Step]:
    size, top = fraction.denominator, fraction.numerator
    if size == 1:
        return []
    text = {
        "<": _("A whole is {whole}, and {top} is fewer than that.", whole=pieces(size, size), top=top),
        "=": _("A whole is exactly {whole}.", whole=pieces(size, size)),
        ">": _("A whole is {whole}, and {top} is more than that.", whole=pieces(size, size), top=top),
    }[sign := sign_between(fraction.value, Fraction(1))]
    return [step(text, fraction, sign, 1)]


def _by_counting(left: WrittenFraction, right: WrittenFraction) -> Step:
    text = _("Both are in {pieces}, so the one with more pieces is larger.", pieces=piece_name(left.denominator))
    return _ordered(text, left, right, bars(bar(left), bar(right)))


def plain(fraction: WrittenFraction) -> Number:
    return fraction.numerator if fraction.denominator == 1 else fraction


def _ordered(text: Text, left: WrittenFraction, right: WrittenFraction, picture: Scene) -> Step:
    return step(text, plain(left), sign_between(left.value, right.value), plain(right), picture)
