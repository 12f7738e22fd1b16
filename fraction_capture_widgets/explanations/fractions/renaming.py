"""Steps that give one amount another name: finer pieces, lowest terms, mixed and improper forms, decimals."""

from math import gcd
from typing import Any

from ...core.fractions.written import TypedNumber, WrittenFraction, mixed, over, piece_name, pieces
from ...core.messages import Text, _, listed, ngettext, sentences
from ...drawing.fractions.amounts import Bar, bar, bars
from ..explanation import Step
from ..notation.expressions import DecimalNumber, added, changed, divided, expression, fraction, times
from ..steps import Working, so_many_times, step


def scaled(given: WrittenFraction, denominator: int) -> Any:
    """(3 × 2)/(4 × 2), with the 2s marked."""
    factor = denominator // given.denominator
    if factor == 1:
        return expression(given)
    bottom = changed(factor) if given.denominator == 1 else times(given.denominator, changed(factor))
    return fraction(times(given.numerator, changed(factor)), bottom)


def cut_each(given: WrittenFraction, denominator: int) -> Text:
    piece, factor = piece_name(given.denominator, 1), denominator // given.denominator
    if given.denominator > 12:
        return _(
            "Cut each piece of size 1/{bottom} into {factor} equal pieces.", bottom=given.denominator, factor=factor
        )
    return _("Cut each {piece} into {factor} equal pieces.", piece=piece, factor=factor)


def cut_again(given: WrittenFraction, denominator: int) -> list[Step]:
    factor, finer, working = denominator // given.denominator, over(given.value, denominator), Working(given)
    effect = _("That multiplies the top and the bottom by {factor}.", factor=factor) if given.denominator > 1 else None
    cut = bars(bar(given), bar(finer, given.denominator)._replace(is_named=False))
    working.then(sentences(cut_each(given, denominator), effect), scaled(given, denominator), cut)
    # An Explainer opens at this step, so it must make sense without the one before.
    text = _(
        "Cutting each {piece} into {factor} makes {pieces}. The pieces are smaller, but the amount is the same.",
        piece=piece_name(given.denominator, 1),
        factor=factor,
        pieces=pieces(finer.numerator, denominator),
    )
    working.then(text, changed(finer), bars(bar(given), bar(finer)))
    return working.steps


def join_up(given: WrittenFraction, denominator: int) -> list[Step]:
    factor, coarser, working = given.denominator // denominator, over(given.value, denominator), Working(given)
    text = _("Join the pieces in groups of {factor}. That divides the top and the bottom by {factor}.", factor=factor)
    joined = fraction(divided(given.numerator, changed(factor)), divided(given.denominator, changed(factor)))
    working.then(text, joined, bars(bar(given, denominator)))
    text = _(
        "Joining {small} in groups of {factor} makes {large}. The pieces are bigger, but the amount is the same.",
        small=pieces(given.numerator, given.denominator),
        factor=factor,
        large=pieces(coarser.numerator, denominator),
    )
    working.then(text, changed(coarser), bars(bar(given, denominator), bar(coarser)))
    return working.steps


def to_lowest(given: WrittenFraction) -> list[Step]:
    """No steps if it is in lowest terms already."""
    factor = gcd(given.numerator, given.denominator)
    if factor == 1:
        return []
    if not given.numerator:
        return [step(_("No pieces at all is 0."), given, "=", changed(0), bars(bar(given)))]
    return join_up(given, given.denominator // factor)


def filling_wholes(given: WrittenFraction) -> Text:
    size = given.denominator
    wholes, left = divmod(abs(given.numerator), size)
    one_whole = _("One whole is {pieces}.", pieces=pieces(size, size))
    every = pieces(abs(given.numerator), size)
    text = ngettext(
        "So {pieces} fill exactly {count} whole.", "So {pieces} fill exactly {count} wholes.", wholes, pieces=every
    )
    if left:
        text = ngettext(
            "So {pieces} fill {count} whole, with {rest} left over.",
            "So {pieces} fill {count} wholes, with {rest} left over.",
            wholes,
            pieces=every,
            rest=pieces(left, size),
        )
    return sentences(one_whole, text)


def to_mixed(given: WrittenFraction) -> list[Step]:
    """No steps for less than one whole."""
    size, working = given.denominator, Working(given)
    wholes, left = divmod(given.numerator, size)
    if wholes < 1 or size == 1:
        return []
    if not left:
        working.then(filling_wholes(given), changed(wholes), bars(bar(given)))
        return working.steps
    full, rest = WrittenFraction(wholes * size, size), WrittenFraction(left, size)
    working.then(filling_wholes(given), added([changed(full), rest]), bars(Bar((full, rest))))
    working.then(_("Write the wholes first, and then the part that is left."), changed(mixed(given)))
    return working.steps


def as_one_fraction(number: TypedNumber) -> Text:
    """How a mixed number or a decimal comes to be so many pieces. Empty for other forms."""
    improper = number.improper
    every = pieces(improper.numerator, improper.denominator)
    if number.repeats:
        return _(
            "{decimal} goes on for ever. It is what you get when you work out {top} ÷ {bottom}.",
            decimal=number.size_text,
            top=improper.numerator,
            bottom=improper.denominator,
        )
    if number.form == "decimal":
        return _("{decimal} means {pieces}.", decimal=number.size_text, pieces=every)
    if number.form != "mixed":
        return ""
    return ngettext(
        "{count} whole is {pieces}, so {number} is {every} in all.",
        "{count} wholes are {pieces}, so {number} is {every} in all.",
        number.wholes,
        pieces=pieces(number.wholes * improper.denominator, improper.denominator),
        number=number.size_text,
        every=every,
    )


def to_one_fraction(number: TypedNumber) -> list[Step]:
    """For a mixed number or a decimal that is not below 0."""
    improper, part, working = number.improper, number.part, Working(number)
    if number.form == "mixed":
        cut = WrittenFraction(number.wholes * part.denominator, part.denominator)
        text = _("Cut each whole into {pieces}.", pieces=pieces(part.denominator, part.denominator))
        wholes = fraction(times(number.wholes, changed(part.denominator)), changed(part.denominator))
        working.then(text, added([wholes, part]), bars(Bar((cut, part), is_named=False)))
    working.then(as_one_fraction(number), changed(improper), bars(bar(improper)))
    return working.steps


def place_values(number: object, amount: WrittenFraction) -> Text:
    """What each digit counts, for an amount in tenths or hundredths that is written as this number."""
    wholes, left = divmod(amount.numerator, amount.denominator)
    first, second = _("The first place after the decimal point counts tenths."), None
    digits = [pieces(left, 10)]
    if amount.denominator == 100:
        second = _("The second place counts hundredths.")
        digits = [pieces(left // 10, 10), pieces(left % 10, 100)]
    parts = [pieces(wholes, 1), *digits] if wholes else digits
    split = _("So split {number} into {parts}.", number=number, parts=listed(parts))
    return sentences(first, second, split if len(parts) > 1 else None)


def to_decimal(given: WrittenFraction) -> list[Step]:
    """No steps unless it is in tenths or hundredths."""
    if given.denominator not in (10, 100):
        return []
    decimal = fraction(given.numerator, given.denominator, DecimalNumber)
    return [step(place_values(given, given), given, "=", changed(decimal), bars(bar(given)))]


def meaning(given: WrittenFraction) -> Step:
    size, count, picture = given.denominator, given.numerator, bars(bar(given))
    if size == 1:
        return Step(ngettext("That is {count} whole.", "That is {count} wholes.", count), picture=picture)
    text = _(
        "The bottom number says that each whole is cut into {size} equal pieces. The top number says to take {count}.",
        size=size,
        count=count,
    )
    return so_many_times(text, count, WrittenFraction(1, size), given, picture)
