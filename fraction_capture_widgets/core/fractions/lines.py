"""Reads the lines of a pupil's working, and tells what each one is for."""

import re
from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import Literal, NamedTuple

from ..errors import InputError
from ..inputs import items
from ..messages import _
from .expressions import Comparison, NoNumber, Product, Sum
from .reading import NoPieces
from .statements import read_statement
from .written import TypedNumber

MOST_LINES = 30

Role = Literal["next", "aside", "fresh", "unclear"]
"""It goes on from the line above, is working on the side, begins something new, or might be any of those."""


class Line(NamedTuple):
    sides: tuple[Sum, ...]
    links: tuple[Comparison, ...] = ()
    typed: str = ""

    @property
    def compares(self) -> bool:
        return any(link.sign != "=" for link in self.links)

    @property
    def holds(self) -> bool:
        return all(link.holds for link in self.links)


def as_lines(given: object) -> list[object]:
    if isinstance(given, str):
        given = re.sub(r"\s*\n\s*(?=[+×*<>≤≥≠]|[-−] )", " ", given).splitlines()  # One line that is broken in two.
    lines = items(given, _("The working"), 10 * MOST_LINES)
    return list(
        items((line for line in lines if not isinstance(line, str) or line.strip()), _("The working"), MOST_LINES)
    )


def read_line(line: object) -> Line:
    typed = line.strip() if isinstance(line, str) else ""
    read = read_statement(typed.removeprefix("=") or line)
    if isinstance(read, NoNumber):
        raise NoPieces(read.top)
    if isinstance(read, Sum):
        return Line((read,), (), typed)
    if not isinstance(read, tuple):
        raise InputError(_("Write one sum or number sentence on each line."))
    return Line((read[0].left, *(link.right for link in read)), read, typed)


def role_of(line: Line, above: Line, earlier: Sequence[Line]) -> Role:
    """`above` is the last line that was not on the side."""
    first, last = line.sides[0], above.sides[-1]
    known = {size for each in earlier for side in each.sides for size in _sizes_in(side)}
    if line.compares:
        is_related = any(abs(side.value) in known for side in line.sides)
        return "next" if above.compares else "aside" if is_related else "unclear"
    if above.compares:
        return "aside" if line.links else "unclear"
    if line.typed.startswith("=") or first.value == last.value:
        return "next"
    used = [abs(number.value) for number in _numbers_in(first)]
    is_finished = bool(above.links and last.number)
    if not line.links:
        return "fresh" if is_finished and not first.number and known.intersection(used) else "next"
    if first == above.sides[0] and (above.holds or not line.holds):
        return "next"
    if is_finished:
        is_stray = first.number and not (above.sides[0].number or known.issuperset(used) or _is_whole(line, known))
        return "unclear" if is_stray else "fresh"
    if _is_whole(line, known) or _is_one_part(first, earlier):
        return "aside"
    asked = [abs(number.value) for number in _numbers_in(last)]
    if last.number and not first.number:
        return "fresh"
    if known.issuperset(used) and sorted(used) != sorted(asked):
        return "aside"
    return "next" if first.number or len(used) == len(asked) else "unclear"


def _is_whole(line: Line, known: set[Fraction]) -> bool:
    """Such as "3 × 2 = 6" or "12 ÷ 3 = 4", but not "6/6 = 1", which may be an answer."""
    first = line.sides[0].number
    if first and first.form == "fraction":
        return "÷" in line.typed or first.part.numerator in known
    return not first and all(number.form == "whole" for side in line.sides for number in _numbers_in(side))


def _is_one_part(worked: Sum, earlier: Sequence[Line]) -> bool:
    """Such as "1/3 of 12", on the way to 2/3 of 12."""
    wanted = {_cut(term) for line in earlier for term in line.sides[0].terms if isinstance(term, Product)}
    match worked.terms:
        case (Product() as product,):
            return product.factors[0].improper.numerator == 1 and _cut(product) in wanted
    return False


def _cut(product: Product) -> tuple[int, Fraction]:
    return product.factors[0].part.denominator, product.factors[-1].value


def _numbers_in(side: Sum) -> Iterator[TypedNumber]:
    for term in side.terms:
        if isinstance(term, Product):
            yield from term.factors
        else:
            yield term if isinstance(term, TypedNumber) else TypedNumber("fraction", term.improper)


def _sizes_in(side: Sum) -> Iterator[Fraction]:
    yield abs(side.value)
    for number in _numbers_in(side):
        yield abs(number.value)
        if number.form == "mixed":
            yield from (Fraction(number.wholes), number.part.value)
