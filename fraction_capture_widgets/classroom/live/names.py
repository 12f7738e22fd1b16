"""Whose name in a class a typed name may be, by the report's own rule."""

from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from ...core.errors import InputError
from ..report.roster.class_list import ClassList, Listed, pasted_class_list
from ..report.roster.matching import attendance


class Fit(NamedTuple):
    names: list[str]
    is_sure: bool


def fit_of(typed: str, names: Sequence[str]) -> Fit:
    """Asked of one name at a time, so that "Sam" is in doubt even if Samuel has other work."""
    found = attendance(ClassList(list(map(_as_listed, names))), {typed: True})
    fitting = [name for name in names if name not in found.missing]
    return Fit(fitting, len(fitting) == 1 and not found.unsure)


@lru_cache(maxsize=500)
def _as_listed(name: str) -> Listed:
    with suppress(InputError):  # It may look like a heading.
        return Listed(name, tuple(first for each in pasted_class_list(name).pupils for first in each.first_names))
    return Listed(name, (name,))
