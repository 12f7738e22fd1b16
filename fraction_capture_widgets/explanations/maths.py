"""Builds a step's mathematics in SymPy, unevaluated so that 6/8 stays 6/8, and proves it before it is shown."""

from collections.abc import Sequence
from fractions import Fraction
from math import gcd
from typing import Any, NamedTuple

import sympy

from ..core.fractions.written import TypedNumber, WrittenFraction
from ..core.messages import Text
from ..drawing.scene import Scene
from .explanation import Step

_RELATIONS = {"=": sympy.Eq, "<": sympy.Lt, ">": sympy.Gt, "≠": sympy.Ne}


class Term(NamedTuple):
    """An expression, for SymPy and for a reader."""

    expression: Any
    text: str


Number = Term | TypedNumber | WrittenFraction | Fraction | int


def term(number: Number) -> Term:
    if isinstance(number, Term):
        return number
    if isinstance(number, TypedNumber):
        size = term(number.part).expression
        if number.wholes:
            size = sympy.Add(number.wholes, size, evaluate=False)
        return Term(sympy.Mul(-1, size, evaluate=False) if number.negative else size, str(number))
    top, bottom = number.numerator, number.denominator
    text = str(number).replace("-", "−")
    if gcd(top, bottom) == 1:  # Left unevaluated, 1/2 would print as 1·1/2.
        return Term(sympy.Rational(top, bottom), text)
    return Term(_quotient(sympy.Integer(top), sympy.Integer(bottom)), text)


def added(numbers: Sequence[Number]) -> Term:
    first, *rest = terms = [term(number) for number in numbers]
    text = first.text + "".join(f" − {t.text[1:]}" if t.text[0] == "−" else f" + {t.text}" for t in rest)
    return Term(sympy.Add(*(t.expression for t in terms), evaluate=False), text)


def times(first: int, second: int) -> Term:
    return Term(sympy.Mul(first, second, evaluate=False), f"{first} × {second}")


def degrees(size: int) -> Term:
    return Term(sympy.Integer(size), f"{size}°")


def _quotient(top: Any, bottom: Any) -> Any:
    return sympy.Mul(top, sympy.Pow(bottom, -1, evaluate=False), evaluate=False)


def step(text: Text, left: Number, sign: str, right: Number, picture: Scene | None = None) -> Step:
    one, other = term(left), term(right)
    relation = _RELATIONS[sign]
    if relation(sympy.expand(one.expression.doit() - other.expression.doit()), 0) is not sympy.true:
        raise AssertionError(f"SymPy does not confirm {one.text} {sign} {other.text}")
    math = relation(one.expression, other.expression, evaluate=False)
    return Step(text, math, f"{one.text} {sign} {other.text}", picture)
