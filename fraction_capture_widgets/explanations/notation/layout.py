"""Lays a SymPy expression out as rows and stacks, which each printer then only has to spell."""

from collections.abc import Collection
from typing import Any, NamedTuple

from ...core.fractions.from_sympy import SYMPY_SIGNS
from ...core.geometry.properties import COUNTABLES
from ...core.messages import Text, _
from .expressions import (
    Count,
    DecimalNumber,
    Degrees,
    Division,
    MixedNumber,
    Percentage,
    ShareOf,
    SideLength,
    top_and_bottom,
)

Path = tuple[int, ...]
"""The way down through `args` to one part."""


class Part(NamedTuple):
    kind: str
    """One of "number", "words", "sign", "row", "mixed", "stack", "root", "square", "degrees", "brackets", "marked"."""
    parts: tuple["Part", ...] = ()
    text: Text = ""


def lay_out(whole: Any, marked: Collection[Path] = ()) -> Part:
    def part(math: Any, path: Path) -> Part:
        laid = _laid(math, [_Inner(each, (*path, place), part) for place, each in enumerate(math.args)])
        return Part("marked", (laid,)) if path in marked else laid

    return part(whole, ())


class _Inner(NamedTuple):
    """A part that may not need laying out."""

    math: Any
    path: Path
    lay: Any

    @property
    def laid(self) -> Part:
        part: Part = self.lay(self.math, self.path)
        return part

    def inside(self, place: int) -> "_Inner":
        return _Inner(self.math.args[place], (*self.path, place), self.lay)


def _laid(math: Any, inner: list[_Inner]) -> Part:
    match math:
        case _ if math.is_Relational:
            return _row(inner[0].laid, _sign(SYMPY_SIGNS[math.rel_op]), inner[1].laid)
        case _ if math.is_Rational:
            size = _number(abs(math.p)) if math.q == 1 else Part("stack", (_number(abs(math.p)), _number(math.q)))
            return _row(_sign("−"), size) if math.p < 0 else size
        case Degrees():
            return Part("degrees", (inner[0].laid,))
        case SideLength():
            return Part("words", text=_("side {name}", name=math.args[1].name))
        case Count():
            return Part("words", text=COUNTABLES[math.args[1].name].noun(2))
        case DecimalNumber() | Percentage():
            return _number(_digits(math))
        case MixedNumber():
            return Part("mixed", (inner[0].laid, inner[1].laid))
        case Division():
            return _row(inner[0].laid, _sign("÷"), inner[1].inside(0).laid)
        case ShareOf():
            return _row(inner[0].laid, Part("sign", text=_("of")), inner[1].laid)
        case _ if math.is_Pow:
            return _power(math, inner[0])
        case _ if math.is_Add:
            return _sum([each.laid for each in inner])
        case _ if top_and_bottom(math):
            return Part("stack", (inner[0].laid, inner[1].inside(0).laid))
        case _ if math.is_Mul and math.args[0] == -1:
            return _row(_sign("−"), _product(inner[1:]))
        case _ if math.is_Mul:
            return _product(inner)
    raise TypeError(f"No way to print {type(math).__name__}")


def _sum(terms: list[Part]) -> Part:
    parts = [terms[0]]
    for term in terms[1:]:
        parts += term.parts if _is_negative(term) else (_sign("+"), term)
    return _row(*parts)


def _product(factors: list[_Inner]) -> Part:
    parts: list[Part] = []
    for factor in factors:
        laid = factor.laid
        if parts and laid.kind != "root":
            parts.append(_sign("×"))
        is_alone = len(factors) == 1 and not (factor.math.is_Add and not isinstance(factor.math, MixedNumber))
        parts.append(laid if is_alone else _bracketed(laid))
    return _row(*parts) if len(parts) > 1 else parts[0]


def _power(math: Any, base: _Inner) -> Part:
    if math.exp == 2:
        return Part("square", (base.laid if base.laid.kind == "number" else Part("brackets", (base.laid,)),))
    if math.exp == -1:
        return Part("stack", (_number(1), base.laid))
    if 2 * math.exp == 1:
        return Part("root", (base.laid,))
    raise TypeError(f"No way to print the power {math.exp}")


def _digits(math: Any) -> str:
    top, bottom = map(int, top_and_bottom(math) or (0, 1))
    if isinstance(math, Percentage):
        return f"{_decimal(top, bottom // 100)}%"
    return _decimal(top, bottom)


def _decimal(top: int, bottom: int) -> str:
    wholes, left = divmod(top, bottom)
    if str(bottom).rstrip("0") == "1":
        return f"{wholes}.{left:0{len(str(bottom)) - 1}}" if bottom > 1 else str(wholes)
    digits, seen = "", []
    while left and left not in seen:
        seen.append(left)
        digit, left = divmod(10 * left, bottom)
        digits += str(digit)
    again = digits[seen.index(left) :] if left else ""
    return f"{wholes}.{digits}{again * (2 if len(again) == 1 else 1)}{'…' if again else ''}"


def _bracketed(part: Part) -> Part:
    inside = part.parts[0] if part.kind == "marked" else part
    return Part("brackets", (part,)) if inside.kind == "row" else part


def _is_negative(part: Part) -> bool:
    return part.kind == "row" and len(part.parts) == 2 and part.parts[0] == _sign("−")


def _row(*parts: Part) -> Part:
    return Part("row", parts)


def _number(value: object) -> Part:
    return Part("number", text=str(value))


def _sign(sign: str) -> Part:
    return Part("sign", text=sign)
