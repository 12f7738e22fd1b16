"""Steps that give one amount another name: finer pieces, lowest terms, mixed and improper forms."""

import sympy

from ...core.fractions.written import TypedNumber, WrittenFraction, piece_name, pieces
from ...core.messages import _, ngettext, sentences
from ...drawing.fractions.amounts import bar, bars
from ..explanation import Step
from ..maths import step


def cut_again(fraction: WrittenFraction, denominator: int, *, pictured: bool = True) -> Step:
    factor = denominator // fraction.denominator
    finer = WrittenFraction(fraction.numerator * factor, denominator)
    picture = bars(bar(fraction), bar(finer, fraction.denominator)) if pictured else None
    if fraction.denominator == 1:
        text = _("Cut each whole into {pieces}.", pieces=pieces(denominator, denominator))
        return step(text, fraction.numerator, "=", finer, picture)
    text = _(
        "Cut each {piece} into {factor}. That multiplies the top and the bottom by {factor}.",
        piece=piece_name(fraction.denominator, 1),
        factor=factor,
    )
    return step(text, fraction, "=", finer, picture)


def to_lowest(fraction: WrittenFraction) -> list[Step]:
    """No steps if it is in lowest terms already."""
    factor, lowest = (int(sympy.igcd(fraction.numerator, fraction.denominator)), WrittenFraction.of(fraction.value))
    if factor == 1:
        return []
    if not fraction.numerator:
        return [step(_("No pieces at all is 0."), fraction, "=", 0, bars(bar(fraction)))]
    text = _(
        "Join the pieces in groups of {factor}. That divides both {top} and {bottom} by {factor}.",
        factor=factor,
        top=fraction.numerator,
        bottom=fraction.denominator,
    )
    return [step(text, fraction, "=", fraction.value, bars(bar(fraction, lowest.denominator), bar(lowest)))]


def to_mixed(fraction: WrittenFraction, *, pictured: bool = True) -> list[Step]:
    """No steps for less than one whole."""
    size = fraction.denominator
    wholes, left = map(int, divmod(sympy.Integer(fraction.numerator), size))
    if wholes < 1 or size == 1:
        return []
    rest, picture = WrittenFraction(left, size), bars(bar(fraction)) if pictured else None
    one_whole = _("One whole is {pieces}.", pieces=pieces(size, size))
    filled = ngettext("{count} whole", "{count} wholes", wholes)
    if not left:
        text = _("So {pieces} fill exactly {wholes}.", pieces=pieces(fraction.numerator, size), wholes=filled)
        return [step(sentences(one_whole, text), fraction, "=", wholes, picture)]
    text = _(
        "So {pieces} fill {wholes}, with {rest} left over.",
        pieces=pieces(fraction.numerator, size),
        wholes=filled,
        rest=pieces(left, size),
    )
    return [step(sentences(one_whole, text), fraction, "=", TypedNumber("mixed", rest, wholes), picture)]


def to_one_fraction(number: TypedNumber, *, pictured: bool = True) -> list[Step]:
    """Rewrite the size of a mixed number or a decimal. No steps for other forms."""
    size, improper = (TypedNumber(number.form, number.part, number.wholes, decimal=number.decimal), number.improper)
    picture = bars(bar(improper)) if pictured else None
    if number.form == "decimal":
        text = _(
            "The decimal {decimal} means {pieces}.",
            decimal=size,
            pieces=pieces(improper.numerator, improper.denominator),
        )
    elif number.form == "mixed":
        text = ngettext(
            "Cutting up {count} whole gives {pieces}. Add the extra {extra}.",
            "Cutting up {count} wholes gives {pieces}. Add the extra {extra}.",
            number.wholes,
            pieces=pieces(number.wholes * improper.denominator, improper.denominator),
            extra=pieces(number.part.numerator, number.part.denominator),
        )
    else:
        return []
    return [step(text, size, "=", improper, picture)]


def meaning(fraction: WrittenFraction) -> Step:
    size, count = fraction.denominator, fraction.numerator
    if size == 1:
        return Step(ngettext("That is {count} whole.", "That is {count} wholes.", count), picture=bars(bar(fraction)))
    text = _(
        "The bottom number says that each whole is cut into {size} equal pieces. The top number says to take {count}.",
        size=size,
        count=count,
    )
    return Step(text, picture=bars(bar(fraction)))
