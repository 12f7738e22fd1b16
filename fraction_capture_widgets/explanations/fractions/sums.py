"""Steps that work out a sum, a difference or a product, down to one fraction."""

from collections.abc import Sequence
from fractions import Fraction
from math import lcm
from typing import Any

from ...core.fractions.expressions import Product, Sum, Term, shown, value_of
from ...core.fractions.written import TypedNumber, WrittenFraction, over, piece_name, plainly
from ...core.messages import Text, _, sentences
from ...drawing.fractions.amounts import Bar, bars
from ...drawing.scene import Scene
from ..explanation import Step
from ..notation.expressions import added, changed, expression, minus
from ..steps import Working
from .pictures import MOST_BARS, side_by_side
from .products import multiply
from .renaming import as_one_fraction, cut_each, scaled

_MOST_CUTS_TOLD = 3


def common_denominator(fractions: Sequence[WrittenFraction]) -> int:
    return lcm(*(fraction.denominator for fraction in fractions))


def size_of(worked: Sum) -> int:
    """The common denominator of its terms, as they are written."""
    return common_denominator([term.improper for term in worked.terms])


def work_out(worked: Sum, *, brief: bool = False) -> tuple[list[Step], WrittenFraction]:
    """The steps, and the fraction that they end in. One plain number takes none."""
    terms, working = worked.terms, Working(worked)
    if worked.number:
        return [], worked.number.signed
    if len(terms) == 1 and isinstance(terms[0], Product) and not terms[0].negative:
        return multiply(terms[0])
    parts = [term.improper for term in terms]
    size = common_denominator(parts)
    result, renamed = over(worked.value, size), [over(part.value, size) for part in parts]

    def signed(sizes: Sequence[Any]) -> Any:
        return added(minus(each) if term.negative else each for term, each in zip(terms, sizes, strict=True))

    told = [_as_a_fraction(term) for term in terms]
    if any(told):
        plain = [changed(part) if words else expression(part) for part, words in zip(parts, told, strict=True)]
        working.then(sentences(*dict.fromkeys(told)), signed(plain), side_by_side(*parts))
    if len(terms) == 1:
        return working.steps, result
    if renamed != parts:
        cutting = _cutting(parts, size)
        if not brief:
            rows = [Bar((new,), old.denominator, label=old) for old, new in zip(parts, renamed, strict=True)]
            cut = bars(*rows) if len(rows) <= MOST_BARS else None
            working.then(cutting, signed([scaled(part, size) for part in parts]), cut)
        matching = [new if new == old else changed(new) for old, new in zip(parts, renamed, strict=True)]
        text = cutting if brief else _("Now all the pieces are {pieces}.", pieces=piece_name(size))
        working.then(text, signed(matching), side_by_side(*renamed))
    working.then(_counting(terms, size), changed(result), sum_picture(terms, size))
    return working.steps, result


def sum_picture(terms: Sequence[Term], size: int) -> Scene | None:
    """The terms end to end in pieces of one size, with what is taken away crossed out."""
    result = over(sum(map(value_of, terms), Fraction(0)), size)
    if result.numerator < 0:
        return side_by_side(result)
    if removed := sum(term.improper.value for term in terms if term.negative):
        return bars(Bar((result,), removed=over(Fraction(removed), size)))
    return bars(Bar(tuple(over(term.improper.value, size) for term in terms)))


def _as_a_fraction(term: Term) -> Text:
    if isinstance(term, TypedNumber):
        return as_one_fraction(term)
    if isinstance(term, Product):
        return _(
            "Multiply first: {product} is {result} in all.",
            product=shown(term.size_text),
            result=plainly(term.improper),
        )
    return _("Work out the top, and work out the bottom.")


def _cutting(parts: Sequence[WrittenFraction], size: int) -> Text:
    coarse = {part.denominator: part for part in parts if part.denominator != size}
    opening = _("The pieces are different sizes, so make them all {pieces}.", pieces=piece_name(size))
    return sentences(opening, *(cut_each(part, size) for part in coarse.values() if len(coarse) <= _MOST_CUTS_TOLD))


def _counting(terms: Sequence[Term], size: int) -> Text:
    first, *others = map(value_of, terms)
    if size == 1 and len(others) == 1 and others[0]:
        start, count = (plainly(WrittenFraction.of(each)) for each in (first, abs(others[0])))
        if others[0] > 0:
            return _("Start at {start}, and count on {count}.", start=start, count=count)
        return _("Start at {start}, and count back {count}.", start=start, count=count)
    if size == 1:
        return _("These are whole numbers.")
    counts = Sum(tuple(plainly(WrittenFraction(int(value_of(term) * size), 1)) for term in terms))
    text = _(
        "Count the {pieces}: {counts} = {count}. The size of the pieces stays the same.",
        pieces=piece_name(size),
        counts=counts,
        count=plainly(WrittenFraction.of(counts.value)),
    )
    below = _("More is taken away than there was, so the answer is below 0.")
    if first < 0:
        below = _("The start is below 0, and so is the answer.")
    return sentences(text, below if counts.value < 0 else None)
