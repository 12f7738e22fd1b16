"""Reads the lines of a pupil's working, and tells what each one is for."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import Literal, NamedTuple

from ..errors import InputError
from ..inputs import items
from ..messages import _
from .expressions import Comparison, NoNumber, Product, Sum, sides_of
from .reading import NoPieces
from .statements import read_statement
from .written import WrittenFraction

MOST_LINES = 30
_LANDMARKS = {Fraction(1, 2), Fraction(1)}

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
    return Line(sides_of(read), read, typed)


def role_of(line: Line, above: Line, earlier: Sequence[Line]) -> Role:
    """`above` is the last line that was not on the side."""
    known = {part for each in earlier for side in each.sides for part in _parts_of(side)}
    if line.compares:
        return _role_of_comparison(line, above, {part.value for part in known})
    if above.compares:
        return "aside" if line.links else "unclear"
    if line.typed.startswith("=") or line.sides[0].value == above.sides[-1].value:
        return "next"
    is_finished = above.sides[-1].number is not None and bool(above.links or earlier[1:])
    if line.links:
        return _role_of_equation(line, above, known, is_finished=is_finished)
    if not is_finished:
        return "next"
    if len(line.sides[0].every_number) > 1:
        return "fresh"
    # Numbers have been renamed one by one, for a sum that was never written.
    renamed = {each.sides[0].value if each.links and each.sides[0].number else None for each in earlier}
    return "unclear" if len(renamed) > 1 and None not in renamed else "next"


def _role_of_comparison(line: Line, above: Line, known: set[Fraction]) -> Role:
    values = {abs(side.value) for side in line.sides}
    if not above.compares:
        return "aside" if values & known else "unclear"
    compared = {abs(side.value) for side in above.sides}
    is_whole = all(side.number and side.number.form == "whole" for side in line.sides)
    is_against_a_landmark = values & compared and values - compared <= _LANDMARKS
    if values != compared and (is_whole or is_against_a_landmark):
        return "aside"
    if len(line.sides) != len(above.sides):  # Such as 1/2 = 3/6 < 4/6, which cannot be matched side by side.
        return "aside" if values == compared else "unclear"
    return "next"


def _role_of_equation(line: Line, above: Line, known: set[WrittenFraction], *, is_finished: bool) -> Role:
    first, last = line.sides[0], above.sides[-1]
    if first == above.sides[0] and (above.holds or not line.holds):
        return "next"
    # As they were written, or 2/8 for 1/4 + 1/4 would pass as one of its terms.
    used, asked = (Counter(number.improper for number in side.every_number) for side in (first, last))
    is_side_work = _is_about_whole_numbers(line, known) or (known.issuperset(used) and used != asked)
    if is_finished and (above.links or not is_side_work):
        is_stray = first.number and not (is_side_work or (above.links and above.sides[0].number))
        return "unclear" if is_stray else "fresh"
    if is_side_work or _is_a_step_towards(first, last, known):
        return "aside"
    is_rewritten = len(first.numbers) == len(last.numbers) > 1
    return "next" if first.number or is_rewritten else "fresh" if last.number else "unclear"


def _is_about_whole_numbers(line: Line, known: set[WrittenFraction]) -> bool:
    """Such as "3 × 2 = 6", "12 ÷ 3 = 4" or "1 = 3/3", but not "6/6 = 1", which may be an answer."""
    first = line.sides[0].number
    if first and first.form == "fraction":
        return "÷" in line.typed or (WrittenFraction(first.part.numerator, 1) in known and first.value.denominator == 1)
    if first:
        return first.form == "whole" and first.value == 1
    return all(number.form == "whole" for side in line.sides for number in side.every_number)


def _is_a_step_towards(worked: Sum, asked: Sum, known: set[WrittenFraction]) -> bool:
    """Such as "1/2 × 3/3" for 1/2 + 1/3, or "1/3 of 12" for 2/3 of 12."""
    match worked.terms, asked.terms:
        case (Product(factors=(one, other)),), _ if other.value == 1 and one.improper in known:
            return True
        case (Product(factors=(_share, amount)),), (Product(factors=(_wanted, whole)),):
            return amount == whole and whole.form == "whole"
    return False


def _parts_of(side: Sum) -> Iterator[WrittenFraction]:
    for number in side.every_number:
        yield number.improper
        if number.form == "mixed":
            yield from (WrittenFraction(number.wholes, 1), number.part)
