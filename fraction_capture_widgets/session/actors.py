"""Who submits a command."""

from dataclasses import dataclass


@dataclass(frozen=True, eq=False)
class Actor:
    """One screen, or one program. Two players who share a device are one actor in both seats."""

    seats: frozenset[int] = frozenset({0, 1})
