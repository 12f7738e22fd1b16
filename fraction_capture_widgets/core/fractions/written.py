"""Numbers as people write them, where 6/8 is not yet 3/4."""

import sys
from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from gettext import NullTranslations
from importlib import import_module
from numbers import Rational
from typing import Literal

from ..catalogues import ENGLISH, language_of
from ..errors import InputError
from ..messages import Message, Phrase, _, ngettext
from ..values import Value

HALF = Fraction(1, 2)


@dataclass(frozen=True)
class WrittenFraction:
    """A numerator and a denominator, never reduced."""

    numerator: int
    denominator: int

    def __post_init__(self) -> None:
        if type(self.numerator) is not int or type(self.denominator) is not int:
            raise InputError(_("The top and bottom of a fraction are whole numbers."))
        if self.denominator < 1:
            raise InputError(_("The bottom number of a fraction must be 1 or more."))

    @classmethod
    def of(cls, value: "Fraction | int | str | WrittenFraction") -> "WrittenFraction":
        """Text keeps the bottom number that was typed: "6/8" stays 6/8."""
        if isinstance(value, Rational | WrittenFraction):
            return cls(int(value.numerator), int(value.denominator))
        # The reader stands on this module, so it is found only when it is needed.
        fraction: WrittenFraction = import_module(f"{__package__}.reading").as_number(value).signed
        return fraction

    @property
    def value(self) -> Fraction:
        return Fraction(self.numerator, self.denominator)

    def __str__(self) -> str:
        return f"{self.numerator}/{self.denominator}"

    def _sympy_(self) -> object:
        return sys.modules["sympy"].Rational(self.numerator, self.denominator)  # Only SymPy calls this.


class TypedNumber(Value):
    """One number and the form that it was typed in. A whole number or a decimal is all in `part`."""

    form: Literal["whole", "fraction", "mixed", "decimal"]
    part: WrittenFraction
    wholes: int = 0
    negative: bool = False
    decimal: str = ""

    @property
    def improper(self) -> WrittenFraction:
        """The size as one fraction, over the denominator that was typed."""
        return WrittenFraction(self.wholes * self.part.denominator + self.part.numerator, self.part.denominator)

    @property
    def written_wholes(self) -> int:
        """The 3 in both "3" and "3 1/2"."""
        return self.part.numerator if self.form == "whole" else self.wholes

    @property
    def signed(self) -> WrittenFraction:
        size = self.improper
        return WrittenFraction(-size.numerator, size.denominator) if self.negative else size

    @property
    def repeats(self) -> bool:
        """Whether it is a decimal such as 0.333…"""
        return self.decimal.endswith("…")

    @property
    def value(self) -> Fraction:
        return -self.improper.value if self.negative else self.improper.value

    @property
    def size_text(self) -> str:
        return {
            "whole": str(self.part.numerator),
            "fraction": str(self.part),
            "mixed": f"{self.wholes} {self.part}",
            "decimal": self.decimal,
        }[self.form]

    def __str__(self) -> str:
        return f"−{self.size_text}" if self.negative else self.size_text


def plainly(fraction: WrittenFraction) -> TypedNumber:
    """As it would be written, so that 3/1 is 3."""
    size = WrittenFraction(abs(fraction.numerator), fraction.denominator)
    return TypedNumber("whole" if size.denominator == 1 else "fraction", size, negative=fraction.numerator < 0)


def mixed(fraction: WrittenFraction) -> TypedNumber:
    """With its wholes taken out."""
    wholes, left = divmod(abs(fraction.numerator), fraction.denominator)
    if not left:
        return plainly(WrittenFraction.of(fraction.value))
    part = WrittenFraction(left, fraction.denominator)
    return TypedNumber("mixed" if wholes else "fraction", part, wholes, negative=fraction.numerator < 0)


def total(terms: Iterable[WrittenFraction]) -> Fraction:
    return sum((term.value for term in terms), Fraction(0))


def sum_text(terms: Iterable[WrittenFraction]) -> str:
    return " + ".join(map(str, terms)) or "0"


def over(value: Fraction, denominator: int) -> WrittenFraction:
    """The value with this denominator if it can have it, or else in lowest terms."""
    top = value * denominator
    return WrittenFraction(int(top), denominator) if top.denominator == 1 else WrittenFraction.of(value)


class _LargePieceName(Phrase):
    """English writes "24ths". A language that has a word for them writes that."""

    def worded(self, catalogue: NullTranslations) -> str:
        if (code := language_of(catalogue)) != ENGLISH:
            from ..typed.numbers import piece_key, spellings

            if ways := spellings(code).get(piece_key(dict(self.facts)["number"], is_one=self.count == 1)):
                return ways[0]
        return super().worded(catalogue)


@lru_cache(maxsize=256)
def piece_name(denominator: int, count: int = 2) -> Message:
    """The name of one piece, or of several: "half", "thirds"."""
    names = {
        1: ngettext("whole", "wholes", count),
        2: ngettext("half", "halves", count),
        3: ngettext("third", "thirds", count),
        4: ngettext("fourth", "fourths", count),
        5: ngettext("fifth", "fifths", count),
        6: ngettext("sixth", "sixths", count),
        7: ngettext("seventh", "sevenths", count),
        8: ngettext("eighth", "eighths", count),
        9: ngettext("ninth", "ninths", count),
        10: ngettext("tenth", "tenths", count),
        11: ngettext("eleventh", "elevenths", count),
        12: ngettext("twelfth", "twelfths", count),
        100: ngettext("hundredth", "hundredths", count),
    }
    return names.get(denominator) or _LargePieceName(**vars(_in_digits(denominator, count)))


def _in_digits(denominator: int, count: int) -> Message:
    by_last_digit = {
        1: ngettext("{number}st", "{number}sts", count, number=denominator),
        2: ngettext("{number}nd", "{number}nds", count, number=denominator),
        3: ngettext("{number}rd", "{number}rds", count, number=denominator),
    }
    if denominator % 10 in by_last_digit and denominator % 100 not in (11, 12, 13):
        return by_last_digit[denominator % 10]
    return ngettext("{number}th", "{number}ths", count, number=denominator)


def pieces(count: int, denominator: int) -> Message:
    """Write "3 eighths"."""
    if denominator > 12 and denominator != 100:  # "3 24ths" is hard to read.
        return ngettext(
            "{count} piece of size 1/{bottom}", "{count} pieces of size 1/{bottom}", count, bottom=denominator
        )
    return _("{count} {pieces}", count=count, pieces=piece_name(denominator, count))
