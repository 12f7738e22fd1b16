"""Makes a step from a relation, and has SymPy prove it first."""

from typing import Any

import sympy

from ..core.messages import Text
from ..drawing.scene import Scene
from .explanation import Step
from .notation.expressions import Amount, Changed, Tagged, expression, times
from .notation.layout import Path

_RELATIONS = {"=": sympy.Eq, "<": sympy.Lt, ">": sympy.Gt, "≠": sympy.Ne}


def step(text: Text, left: Amount, sign: str, right: Amount, picture: Scene | None = None) -> Step:
    marked: set[Path] = set()
    one, other = (_unmarked(expression(side), (place,), marked) for place, side in enumerate((left, right)))
    relation = _RELATIONS[sign]
    if relation(sympy.expand(one.doit() - other.doit()), 0) is not sympy.true:
        raise AssertionError(f"SymPy does not confirm {one} {sign} {other}")
    return Step(text, relation(one, other, evaluate=False), frozenset(marked), picture)


def so_many_times(text: Text, count: int, amount: Amount, result: Amount, picture: Scene | None = None) -> Step:
    """Only words for a count of 1, as 1 × 1/4 = 1/4 explains nothing."""
    return Step(text, picture=picture) if count == 1 else step(text, times(count, amount), "=", result, picture)


class Working:
    """One amount, written in one way after another. Each step begins where the last ended."""

    def __init__(self, start: Amount) -> None:
        self.steps: list[Step] = []
        self._last = expression(start)

    def then(self, text: Text, amount: Amount, picture: Scene | None = None) -> None:
        self.steps.append(step(text, self._last, "=", amount, picture))
        self._last = self.steps[-1].math.rhs


def _unmarked(math: Any, path: Path, marked: set[Path]) -> Any:
    if isinstance(math, Changed):
        marked.add(path)
        return _unmarked(math.args[0], path, marked)
    before = len(marked)
    parts = [_unmarked(each, (*path, place), marked) for place, each in enumerate(math.args)]
    if len(marked) == before:
        return math
    return math.func(*parts) if isinstance(math, Tagged) else math.func(*parts, evaluate=False)
