"""Writes a SymPy expression as a pupil would type it. It goes by attributes, since the core does not import SymPy."""

from collections.abc import Iterable
from typing import Any

from .. import limits
from ..errors import InputError
from ..messages import _, quoted
from .spelling import number_too_long

SYMPY_SIGNS = {"==": "=", "!=": "≠", "<": "<", ">": ">", "<=": "≤", ">=": "≥"}


def is_sympy(given: object) -> bool:
    return any(kind.__module__.startswith("sympy.") for kind in type(given).__mro__)


def sympy_as_text(given: Any) -> str:
    if getattr(given, "is_Relational", False):
        return f"{_amount(given.lhs)} {SYMPY_SIGNS[given.rel_op]} {_amount(given.rhs)}"
    if getattr(given, "is_Boolean", False) and not given.args:
        raise already_decided(given)
    return _amount(given)


def already_decided(given: object) -> InputError:
    return InputError(
        _(
            "That has already been worked out, to {answer}. Write it like Eq(a, b, evaluate=False), or as text.",
            answer=str(given),
        )
    )


def _amount(given: Any) -> str:
    if getattr(given, "is_Rational", False):
        if max(abs(given.p), given.q) >= 10**limits.DIGITS:
            raise number_too_long()
        return str(given)
    if hasattr(given, "as_typed"):  # One of our own steps.
        return str(given.as_typed())
    if type(given).__name__ == "UnevaluatedExpr":
        return _amount(given.args[0])
    if getattr(given, "is_Add", False):
        return " + ".join(map(_amount, given.args)).replace("+ -", "- ")
    if getattr(given, "is_Mul", False) or _is_a_bottom(given):
        return _product(given.args if given.is_Mul else (given,))
    if any(max(abs(atom.p), atom.q) >= 10**limits.DIGITS for atom in _rationals_in(given)):
        raise number_too_long()
    raise InputError(_("I can explain exact fractions, with +, − and ×, but not {value}.", value=quoted(str(given))))


def _rationals_in(given: Any) -> list[Any]:
    return [atom for atom in getattr(given, "atoms", tuple)() if atom.is_Rational]


def _product(factors: tuple[Any, ...]) -> str:
    """SymPy keeps a fraction as its top times a power of its bottom."""
    if factors[0] == -1 and len(factors) > 1:
        return f"-{_bracketed(_product(factors[1:]), ('+', ' - '))}".removeprefix("--")
    parts: list[str] = []
    for factor in factors:
        if not _is_a_bottom(factor):
            parts.append(_bracketed(_amount(factor), ("+", " - ")))
            continue
        top = parts.pop() if parts and "/" not in parts[-1] else "1"
        parts.append(f"{_bracketed(top, ' ')}/{_bracketed(_amount(factor.base), ' /')}")
    return " × ".join(parts)


def _is_a_bottom(given: Any) -> bool:
    return bool(getattr(given, "is_Pow", False) and given.exp == -1)


def _bracketed(text: str, if_it_has: Iterable[str]) -> str:
    is_already = text.startswith("(") and text.endswith(")") and text.count("(") == 1
    return f"({text})" if any(mark in text for mark in if_it_has) and not is_already else text
