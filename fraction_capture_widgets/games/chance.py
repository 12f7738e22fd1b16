"""Seeded chance that is the same on every machine. `random` does not promise that across versions."""

import os
from collections.abc import Iterable, Sequence
from typing import TypeVar

from ..core.inputs import whole_number

T = TypeVar("T")


def as_seed(given: object) -> int:
    if given is None:
        return int.from_bytes(os.urandom(6))
    return whole_number(given, "seed", -(2**128), 2**128)


def fresh_id() -> str:
    return os.urandom(8).hex()


class Chance:
    """A stream of choices that depends only on its key."""

    def __init__(self, *key: object) -> None:
        self._key = ":".join(map(str, key))
        self._used = 0

    def below(self, limit: int) -> int:
        import hashlib  # It loads OpenSSL, which a board does not need before its first throw.

        self._used += 1
        return int.from_bytes(hashlib.sha256(f"{self._key}:{self._used}".encode()).digest()) % limit

    def between(self, low: int, high: int) -> int:
        return low + self.below(high - low + 1)

    def percent(self, likelihood: int) -> bool:
        return self.below(100) < likelihood

    def choice(self, options: Sequence[T]) -> T:
        return options[self.below(len(options))]

    def shuffled(self, options: Iterable[T]) -> list[T]:
        left = list(options)
        return [left.pop(self.below(len(left))) for _each in range(len(left))]
