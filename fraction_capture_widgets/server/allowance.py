"""How much one client may ask of the server, so that a bad one cannot slow the rest."""

import asyncio
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial
from typing import Protocol


class Allowance:
    """A bucket that holds `most`, and fills at a steady rate."""

    def __init__(self, most: float, per_second: float) -> None:
        self._most, self._rate = most, per_second
        self._level, self._at = most, time.monotonic()

    @property
    def left(self) -> float:
        now = time.monotonic()
        self._level, self._at = min(self._most, self._level + (now - self._at) * self._rate), now
        return self._level

    def spend(self, cost: float) -> None:
        self._level = self.left - cost

    def take(self, cost: float = 1) -> bool:
        """Only if there is enough."""
        if is_enough := self.left >= cost:
            self.spend(cost)
        return is_enough

    @contextmanager
    def timing(self) -> Iterator[None]:
        """Spends the time that this thread has worked, which a busy computer does not stretch."""
        started = time.thread_time()
        try:
            yield
        finally:
            self.spend(time.thread_time() - started)

    async def in_credit(self) -> None:
        """It always lets other clients go first."""
        await asyncio.sleep(0)
        while self.left < 0:
            await asyncio.sleep(-self.left / self._rate)


class Closable(Protocol):
    def close(self) -> None: ...


@dataclass
class PupilsAllowance:
    """Shared by all of one pupil's pages and kernels. docs/live-class.md gives these figures."""

    messages: Allowance = field(default_factory=partial(Allowance, 600, 30))
    bytes: Allowance = field(default_factory=partial(Allowance, 20_000_000, 50_000))
    requests: Allowance = field(default_factory=partial(Allowance, 200, 10))
    lessons: Allowance = field(default_factory=partial(Allowance, 6, 0.1))
    seconds: Allowance = field(default_factory=partial(Allowance, 2, 0.1))
    """Of the server's own time. A pupil who is over this waits, and is not refused."""
    sockets: set[Closable] = field(default_factory=set)
