"""Sums, products and comparisons, as they were written."""

import math
import operator
from collections.abc import Sequence
from fractions import Fraction
from gettext import NullTranslations

from ..messages import Message, Series, Text, _, worded
from ..values import Value
from .written import TypedNumber, WrittenFraction

RELATIONS = {"=": operator.eq, "<": operator.lt, ">": operator.gt, "≤": operator.le, "≥": operator.ge, "≠": operator.ne}


def shown(statement: str) -> Text:
    """Mathematics is kept and read with "of" as a sign, but a reader sees their own word for it."""
    first, *rest = statement.split(" of ")
    return Series((first, *(part for after in rest for part in (_("of"), after))), " ") if rest else first


class _Shown(Message):
    """Its `str` is for keeping. In a message, it is shown."""

    def worded(self, catalogue: NullTranslations) -> str:
        return worded(shown(str(self)), catalogue)

    def __format__(self, _spec: str) -> str:
        return str(self)


class Product(Value):
    factors: tuple[TypedNumber, ...]
    """Each without its sign."""
    is_of: bool = False
    """Whether it was written "2/3 of 12"."""
    negative: bool = False

    @property
    def improper(self) -> WrittenFraction:
        """The tops multiplied, over the bottoms multiplied."""
        parts = [factor.improper for factor in self.factors]
        return WrittenFraction(math.prod(p.numerator for p in parts), math.prod(p.denominator for p in parts))

    @property
    def size_text(self) -> str:
        return (" of " if self.is_of else " × ").join(map(str, self.factors))


class WorkedFraction(Value):
    """Such as (3 × 2)/(4 × 2). Its top and bottom come to whole numbers."""

    top: "Sum"
    bottom: "Sum"
    negative: bool = False

    @property
    def improper(self) -> WrittenFraction:
        return WrittenFraction(int(self.top.value), int(self.bottom.value))

    @property
    def size_text(self) -> str:
        return "/".join(str(part) if str(part).isdigit() else f"({part})" for part in (self.top, self.bottom))


Term = TypedNumber | Product | WorkedFraction


def value_of(term: Term) -> Fraction:
    return -term.improper.value if term.negative else term.improper.value


class Sum(Value, _Shown):
    """Terms to add. One that is taken away is negative."""

    terms: tuple[Term, ...]

    @property
    def value(self) -> Fraction:
        return sum(map(value_of, self.terms), Fraction(0))

    @property
    def number(self) -> TypedNumber | None:
        """If there is nothing to work out."""
        first, *rest = self.terms
        return first if isinstance(first, TypedNumber) and not rest else None

    @property
    def numbers(self) -> tuple[TypedNumber, ...]:
        """Empty unless every term is a plain number."""
        plain = tuple(term for term in self.terms if isinstance(term, TypedNumber))
        return plain if len(plain) == len(self.terms) else ()

    @property
    def every_number(self) -> list[TypedNumber]:
        """With the factors of each product. A worked fraction counts as the fraction that it comes to."""
        found: list[TypedNumber] = []
        for term in self.terms:
            if isinstance(term, Product):
                found += term.factors
            else:
                found.append(term if isinstance(term, TypedNumber) else TypedNumber("fraction", term.improper))
        return found

    def __str__(self) -> str:
        first, *rest = self.terms
        others = "".join(f" {'−' if term.negative else '+'} {term.size_text}" for term in rest)
        return f"{'−' if first.negative else ''}{first.size_text}{others}"


class Comparison(Value, _Shown):
    left: Sum
    sign: str
    right: Sum

    @property
    def holds(self) -> bool:
        return bool(RELATIONS[self.sign](self.left.value, self.right.value))

    @property
    def true_sign(self) -> str:
        return sign_between(self.left.value, self.right.value)

    def __str__(self) -> str:
        return f"{self.left} {self.sign} {self.right}"


class NoNumber(Value):
    """A claim that a sum comes to something with 0 at the bottom."""

    worked: Sum
    top: int


class Ordering(Value):
    numbers: tuple[TypedNumber, ...]
    largest_first: bool = False


def alone(term: Term) -> Sum:
    return Sum((term,))


def sides_of(links: Sequence[Comparison]) -> tuple[Sum, ...]:
    return links[0].left, *(link.right for link in links)


def sign_between(left: Fraction, right: Fraction) -> str:
    return "=" if left == right else "<" if left < right else ">"
