"""Builds SymPy expressions that stay as a pupil would write them, where SymPy would turn 6/8 into 3/4 at once.

Each subclass here has its parent's value, and differs only in how it is printed.
"""

from collections.abc import Iterable
from fractions import Fraction
from math import gcd
from typing import Any

import sympy
from sympy.core.symbol import Str

from ...core.fractions.expressions import Product, Sum, WorkedFraction
from ...core.fractions.written import TypedNumber, WrittenFraction


class MixedNumber(sympy.Add):  # type: ignore[misc]
    def as_typed(self) -> str:
        wholes, part = self.args
        top, bottom = top_and_bottom(part) or (part, 1)
        return f"{wholes} {top}/{bottom}"


class DecimalNumber(sympy.Mul):  # type: ignore[misc]
    """Over a power of ten, or else one that repeats."""


class Percentage(sympy.Mul):  # type: ignore[misc]
    pass


class Division(sympy.Mul):  # type: ignore[misc]
    """12 ÷ 3."""

    def as_typed(self) -> str:
        return f"{self.args[0]} ÷ {self.args[1].base}"


class ShareOf(sympy.Mul):  # type: ignore[misc]
    """2/3 of 12."""


class Tagged(sympy.Expr):  # type: ignore[misc]
    """A value, and perhaps a word for it."""

    is_number = is_commutative = True

    def doit(self, **hints: Any) -> Any:
        return self.args[0].doit(**hints)

    def _eval_evalf(self, precision: int) -> Any:
        return self.args[0].evalf(max(15, precision))

    def _sympystr(self, printer: Any) -> str:
        return str(printer.doprint(self.args[0]))

    def _latex(self, printer: Any) -> str:
        return str(printer.doprint(self.args[0]))


class Degrees(Tagged):
    pass


class SideLength(Tagged):
    """Printed as the side's letter, so that a child can compare two sides without meeting a root."""


class Count(Tagged):
    """Printed as what was counted."""


class Changed(Tagged):
    """Marks a part while a step is being built. The step keeps only its place."""


Amount = Any
"""A SymPy expression, or any of the core's numbers, terms and sums."""


def expression(amount: Amount) -> Any:
    match amount:
        case Sum(terms):
            return added(terms)
        case Product(factors, is_of, negative):
            size = ShareOf(*map(expression, factors), evaluate=False) if is_of else times(*factors)
        case WorkedFraction(top, bottom, negative):
            size = fraction(top, bottom)
        case TypedNumber():
            size, negative = _size_of(amount), amount.negative
        case WrittenFraction() | Fraction() | int():
            size, negative = _written(abs(amount.numerator), amount.denominator), amount.numerator < 0
        case _:
            return amount
    return minus(size) if negative else size


def added(amounts: Iterable[Amount]) -> Any:
    return sympy.Add(*map(expression, amounts), evaluate=False)


def times(*amounts: Amount) -> Any:
    return sympy.Mul(*map(expression, amounts), evaluate=False)


def minus(amount: Amount) -> Any:
    return sympy.Mul(-1, expression(amount), evaluate=False)


def fraction(top: Amount, bottom: Amount, kind: Any = sympy.Mul) -> Any:
    return kind(expression(top), sympy.Pow(expression(bottom), -1, evaluate=False), evaluate=False)


def divided(amount: Amount, by: Amount) -> Any:
    return fraction(amount, by, Division)


def changed(amount: Amount) -> Any:
    return Changed(expression(amount))


def squared(amount: Amount) -> Any:
    return sympy.Pow(expression(amount), 2, evaluate=False)


def root(amount: Amount) -> Any:
    return sympy.Pow(expression(amount), sympy.S.Half, evaluate=False)


def degrees(size: Amount) -> Any:
    return Degrees(expression(size))


def side_length(length: Any, name: str) -> Any:
    return SideLength(length, Str(name))


def count_of(count: int, counted: str) -> Any:
    return Count(sympy.Integer(count), Str(counted))


def top_and_bottom(part: Any) -> tuple[Any, Any] | None:
    """If it is written as one fraction."""
    if part.is_Rational:
        return None if part.q == 1 else (sympy.Integer(part.p), sympy.Integer(part.q))
    if part.is_Mul and len(part.args) == 2 and part.args[1].is_Pow and part.args[1].exp == -1:
        return part.args[0], part.args[1].base
    return None


def _size_of(number: TypedNumber) -> Any:
    top, bottom = number.part.numerator, number.part.denominator
    if number.form == "decimal":
        return fraction(top, bottom, Percentage if number.decimal.endswith("%") else DecimalNumber)
    part = fraction(top, 1) if bottom == 1 and number.form != "whole" else _written(top, bottom)
    return MixedNumber(number.wholes, part, evaluate=False) if number.form == "mixed" else part


def _written(top: int, bottom: int) -> Any:
    # Left unevaluated, SymPy's own printers would show 1/2 as 1·1/2.
    return sympy.Rational(top, bottom) if gcd(top, bottom) == 1 else fraction(sympy.Integer(top), sympy.Integer(bottom))
