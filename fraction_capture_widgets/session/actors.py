"""Who submits a command."""

from ..core.values import Value


class Actor(Value):
    """One screen, or one program. Two players who share a device are one actor in both seats."""

    seats: frozenset[int] = frozenset({0, 1})

    __eq__, __hash__ = object.__eq__, object.__hash__
