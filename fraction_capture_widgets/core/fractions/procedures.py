"""The faulty procedures that children follow. Each is run on the question, so it is caught whatever the numbers."""

import math
from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import NamedTuple

from .expressions import Product, Sum
from .written import TypedNumber, WrittenFraction


class Traced(NamedTuple):
    """A whole number, with how the pupil got it."""

    value: int
    how: str

    def plus(self, other: "Traced") -> "Traced":
        return Traced(self.value + other.value, f"{self.how} + {other.how}")

    def minus(self, other: "Traced") -> "Traced":
        return Traced(self.value - other.value, f"{self.how} - {other.how}")

    def gap(self, other: "Traced") -> "Traced":
        """The smaller taken from the larger."""
        return self.minus(other) if self.value >= other.value else other.minus(self)

    def times(self, other: "Traced") -> "Traced":
        return Traced(self.value * other.value, f"{self.how} × {other.how}")


class Faulty(NamedTuple):
    """What a procedure gives, before any tidying."""

    misconception: str
    top: Traced
    bottom: Traced
    wholes: int = 0

    @property
    def value(self) -> Fraction | None:
        return self.wholes + Fraction(self.top.value, self.bottom.value) if self.bottom.value else None

    def is_written(self, wholes: int, part: WrittenFraction) -> bool:
        return (self.wholes, self.top.value, self.bottom.value) == (wholes, part.numerator, part.denominator)

    @property
    def working(self) -> str:
        """As a statement would have it."""
        part = self.top.how if self.bottom.how == "1" else f"({self.top.how})/({self.bottom.how})"
        return f"{self.wholes} + {part}" if self.wholes else part


def faulty_answers(question: Sum) -> list[Faulty]:
    """The likeliest first. None of them is the right answer."""
    first = question.terms[0]
    found: Iterator[Faulty] = iter(())
    if first.negative or any(number.form == "decimal" for number in question.every_number):
        return []
    if question.number:
        found = _converting(question.number)
    elif question.numbers:
        found = _adding(question.numbers)
    elif isinstance(first, Product) and len(question.terms) == 1 and len(first.factors) == 2:
        found = _multiplying(*first.factors)
    sane = (each for each in found if min(each.top.value, each.bottom.value, each.wholes) >= 0)
    return [each for each in sane if each.value != question.value]


def _n(number: int) -> Traced:
    return Traced(number, str(number))


def _joined(numbers: Sequence[Traced], minus: Sequence[bool]) -> Traced:
    """Added and taken away as the signs say. Of two, a child takes the smaller from the larger."""
    if list(minus) == [False, True]:
        return numbers[0].gap(numbers[1])
    total = numbers[0]
    for number, is_taken in zip(numbers[1:], minus[1:], strict=True):
        total = total.minus(number) if is_taken else total.plus(number)
    return total


def _adding(terms: Sequence[TypedNumber]) -> Iterator[Faulty]:
    parts = [term for term in terms if term.form != "whole"]
    if not parts:
        return
    wholes = sum(-term.written_wholes if term.negative else term.written_wholes for term in terms)
    if len(parts) > 1:
        as_written = [(term.part.numerator, term.part.denominator, term.negative) for term in parts]
        yield from (each._replace(wholes=wholes) for each in _adding_parts(as_written))
    if any(term.written_wholes for term in terms):
        improper = [(term.improper.numerator, term.improper.denominator, term.negative) for term in terms]
        if len(parts) < len(terms):
            minus = [term.negative for term in terms]
            tops, bottoms = (_joined([_n(each[place]) for each in improper], minus) for place in (0, 1))
            yield Faulty("adds_tops_and_bottoms", tops, bottoms)
            if len({term.part.denominator for term in parts}) == 1:
                yield Faulty("whole_into_top", tops, _n(parts[0].part.denominator))
        else:
            yield from _adding_parts(improper)
    if len(terms) == 2:
        yield from _other_operation(*terms)
        if terms[1].negative:
            yield from _regrouping(*terms)
        elif wholes and len(parts) == 2:
            yield from _carrying(parts[0].part, parts[1].part, wholes)


def _adding_parts(parts: Sequence[tuple[int, int, bool]]) -> Iterator[Faulty]:
    """Each part is a top, a bottom, and whether it is taken away."""
    tops, bottoms = [_n(part[0]) for part in parts], [_n(part[1]) for part in parts]
    minus, sizes = [part[2] for part in parts], [part[1] for part in parts]
    if minus[0]:
        return
    top = _joined(tops, minus)
    yield Faulty("adds_tops_and_bottoms", top, _joined(bottoms, minus))
    if len(set(sizes)) > 1:
        yield Faulty("keeps_larger_denominator", top, _n(max(sizes)))
        yield from (Faulty("keeps_a_denominator", top, _n(size)) for size in sizes)
        for common in dict.fromkeys((math.lcm(*sizes), math.prod(sizes))):
            yield Faulty("renames_only_bottoms", top, _n(common))
            for place, size in enumerate(sizes):
                one_renamed = [*tops[:place], _n(tops[place].value * common // size), *tops[place + 1 :]]
                yield Faulty("renames_only_one", _joined(one_renamed, minus), _n(common))
    if len(set(tops)) == 1:
        yield Faulty("adds_only_bottoms", tops[0], _joined(bottoms, minus))
    if len(parts) == 2:
        (a, c), (b, d) = tops, bottoms
        yield Faulty("works_crosswise", _joined([a, d], minus), _joined([b, c], minus))
        if b == d and not minus[1]:
            yield Faulty("other_operation", a.times(c), b)


def _other_operation(first: TypedNumber, second: TypedNumber) -> Iterator[Faulty]:
    one, other = first.improper, second.improper
    size = math.lcm(one.denominator, other.denominator)
    tops = [_n(int(each.value * size)) for each in (one, other)]
    yield Faulty("other_operation", _joined(tops, [False, not second.negative]), _n(size))
    if not second.negative and "whole" not in (first.form, second.form):
        top, bottom = _n(one.numerator).times(_n(other.numerator)), _n(one.denominator).times(_n(other.denominator))
        yield Faulty("other_operation", top, bottom)


def _regrouping(first: TypedNumber, second: TypedNumber) -> Iterator[Faulty]:
    """Where the part to take away is more than the part that there is."""
    had, taken = (number.improper.value - number.written_wholes for number in (first, second))
    if had < taken and first.written_wholes:
        size = math.lcm(first.part.denominator, second.part.denominator)
        wholes, top, other = first.written_wholes - second.written_wholes, _n(int(had * size)), _n(int(taken * size))
        yield Faulty("smaller_from_larger", other.minus(top) if had else other, _n(size), wholes)
        yield Faulty("regroups_with_ten", _n(10 + top.value).minus(other), _n(size), wholes - 1)
        yield Faulty("regroups_without_wholes", _n(size + top.value).minus(other), _n(size), wholes)


def _carrying(one: WrittenFraction, other: WrittenFraction, wholes: int) -> Iterator[Faulty]:
    """Where the two parts make more than a whole."""
    if one.value + other.value > 1:
        size = math.lcm(one.denominator, other.denominator)
        both = _n(int(one.value * size)).plus(_n(int(other.value * size)))
        yield Faulty("regroups_without_wholes", both.minus(_n(size)), _n(size), wholes)


def _multiplying(first: TypedNumber, second: TypedNumber) -> Iterator[Faulty]:
    if first.form == second.form == "whole":
        return
    if "whole" in (first.form, second.form):
        count, part = (first, second) if first.form == "whole" else (second, first)
        yield from _by_a_whole_number(_n(count.part.numerator), part, is_amount=second is count)
        return
    (a, b), (c, d) = ((_n(each.improper.numerator), _n(each.improper.denominator)) for each in (first, second))
    size = math.lcm(b.value, d.value)
    renamed = _n(a.value * size // b.value), _n(c.value * size // d.value)
    yield Faulty("product_keeps_denominator", renamed[0].times(renamed[1]), _n(size))
    yield Faulty("product_keeps_denominator", a.times(c), _n(max(b.value, d.value)))
    yield Faulty("works_crosswise", a.times(d), b.times(c))
    yield Faulty("works_crosswise", b.times(c), a.times(d))
    yield Faulty("other_operation", renamed[0].plus(renamed[1]), _n(size))
    yield Faulty("other_operation", a.plus(c), b.times(d))
    yield Faulty("other_operation", a.times(c), b.plus(d))
    if first.wholes or second.wholes:
        top = _n(first.part.numerator).times(_n(second.part.numerator))
        yield Faulty("multiplies_part_of_mixed", top, b.times(d), max(first.wholes, 1) * max(second.wholes, 1))


def _by_a_whole_number(count: Traced, number: TypedNumber, *, is_amount: bool) -> Iterator[Faulty]:
    top, bottom = _n(number.part.numerator), _n(number.part.denominator)
    if number.wholes:
        yield Faulty("multiplies_part_of_mixed", top, bottom, count.value * number.wholes)
        yield Faulty("multiplies_part_of_mixed", count.times(top), bottom, number.wholes)
    elif is_amount:
        yield Faulty("inverts_fraction", count.times(bottom), top)
        yield Faulty("stops_at_one_part", count, bottom)
        yield Faulty("subtracts_for_of", count.minus(bottom), _n(1))
        yield Faulty("subtracts_for_of", count.times(bottom).minus(top), bottom)
    wholes = count.value * number.wholes
    yield Faulty("multiplies_both_terms", count.times(top), count.times(bottom), wholes)
    yield Faulty("multiplies_the_bottom", top, count.times(bottom), wholes)
    if not (is_amount or wholes):
        yield Faulty("other_operation", top, bottom, count.value)


def _converting(number: TypedNumber) -> Iterator[Faulty]:
    """Between a mixed number and one fraction, or to lowest terms."""
    name, (top, bottom) = "converts_mixed_wrongly", (number.part.numerator, number.part.denominator)
    a, b, whole = _n(top), _n(bottom), _n(number.wholes)
    if number.form == "mixed":
        wrong_tops = whole.times(b), _n(int(f"{number.wholes}{top}")), whole.plus(a), whole.times(a).plus(b)
        yield from (Faulty(name, each, b) for each in (*wrong_tops, whole.plus(b).plus(a), whole.times(b).times(a)))
        if (factor := math.gcd(top, bottom, number.wholes)) > 1:
            yield Faulty(name, _n(top // factor), _n(bottom // factor), number.wholes // factor)
    elif number.form == "fraction" and top > bottom and top % bottom:
        wholes, left = divmod(top, bottom)
        yield Faulty(name, _n(left), a, wholes)
        yield Faulty(name, _n(wholes), b, left)
        yield Faulty(name, _n(left), _n(10), wholes)
