"""Reads number sentences: sums and differences, joined by =, < or >."""

import operator
import re
from dataclasses import replace
from fractions import Fraction

from .. import limits
from ..errors import InputError
from ..messages import _
from ..values import Value
from .reading import read_size, tidy
from .written import TypedNumber

RELATIONS = {"=": operator.eq, "<": operator.lt, ">": operator.gt, "≤": operator.le, "≥": operator.ge, "≠": operator.ne}
_SIGN_WORDS = {
    r"<=|(is )?less than or equal to": "≤",
    r">=|(is )?(more|greater) than or equal to": "≥",
    r"!=|<>|=/=|(is )?not equal to|does not equal": "≠",
    r"(is )?(less|smaller|fewer) than": "<",
    r"(is )?(more|greater|bigger|larger) than": ">",
    r"==|(is )?(equal to|equivalent to|the same as)|\bequals\b|\bmakes\b|\bis\b": "=",
    r"\bplus\b|\badd\b": "+",
    r"\bminus\b|\btake away\b|\bsubtract\b": " - ",
}


class Sum(Value):
    """Numbers to add. One that is taken away is negative."""

    terms: tuple[TypedNumber, ...]

    @property
    def value(self) -> Fraction:
        return sum((term.value for term in self.terms), Fraction(0))

    def __str__(self) -> str:
        first, *rest = self.terms
        return str(first) + "".join(f" {'−' if term.negative else '+'} {term.size_text}" for term in rest)


class Comparison(Value):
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


def sign_between(left: Fraction, right: Fraction) -> str:
    return "=" if left == right else "<" if left < right else ">"


def read_statement(text: object) -> Sum | tuple[Comparison, ...]:
    """A lone sum, or each link of a chain such as a = b = c."""
    plain = re.sub(r"[ .!?]+$", "", tidy(text))
    if not plain:
        raise InputError(_("Type a number sentence first, like 1/2 + 1/4 = 3/4."))
    for words, sign in _SIGN_WORDS.items():
        plain = re.sub(words, sign, plain)
    if re.search(r"[*×·]|\btimes\b|[\d ]x[\d ]", plain):
        raise InputError(_("I can read adding and taking away, but not times."))
    if re.search(r"\d ?\(", plain):
        raise InputError(_("Do the brackets mean times, or a mixed number? Write a mixed number like 1 1/2."))
    if re.search(r"\([^)]*[-+]", plain):
        raise InputError(_("I cannot read a sum in brackets. Write it without them."))
    parts = re.split(f"([{''.join(RELATIONS)}])", plain)
    sums = [_read_sum(part.strip()) for part in parts[::2]]
    if sum(len(side.terms) for side in sums) > limits.TERMS:
        raise InputError(_("That is too long. Use at most {most} numbers.", most=limits.TERMS))
    return tuple(map(Comparison, sums, parts[1::2], sums[1:])) or sums[0]


def _read_sum(text: str) -> Sum:
    # A hyphen inside words ("three-fourths") is spelling. Every other minus subtracts.
    text = re.sub(r"(?<=[a-z])-(?=[a-z])", " ", text)
    parts = re.split(r"([+-])", text if text.startswith("-") else "+" + text)[1:]
    if not all(part.strip() for part in parts):
        raise InputError(_("A number is missing. Each sign needs a number on both sides."))
    signed = zip(parts[::2], parts[1::2], strict=True)
    return Sum(tuple(replace(read_size(size.strip()), negative=sign == "-") for sign, size in signed))
