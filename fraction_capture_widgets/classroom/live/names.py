"""Whose name in a class a typed name may be, by the report's own rule."""

from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache

from ...core.errors import InputError
from ..report.roster.class_list import ClassList, Listed, pasted_class_list
from ..report.roster.matching import attendance


def names_like(typed: str, names: Sequence[str]) -> list[str]:
    """Asked of one name at a time, so that "Sam" may be Samuel even if Samuel has other work."""
    found = attendance(ClassList(list(map(_as_listed, names))), {typed: True})
    return [name for name in names if name not in found.missing]


@lru_cache(maxsize=500)
def _as_listed(name: str) -> Listed:
    with suppress(InputError):  # It may look like a heading.
        return Listed(name, tuple(first for each in pasted_class_list(name).pupils for first in each.first_names))
    return Listed(name, (name,))
