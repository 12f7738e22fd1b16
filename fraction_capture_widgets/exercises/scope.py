"""What a question may ask: its level, and the denominators that a teacher allows."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import TypeVar

from ..core.settings import Settings
from ..games.chance import Chance

T = TypeVar("T")
LEVELS = 1, 2, 3
USUAL_LEVEL = 2


class NoQuestion(Exception):
    """These choices lead to no question within the scope."""


@dataclass(frozen=True)
class Scope:
    level: int = USUAL_LEVEL
    denominators: tuple[int, ...] = ()
    """Empty for the level's own."""
    settings: Settings = field(default_factory=Settings)

    def by_level(self, first: T, second: T, third: T) -> T:
        return (first, second, third)[self.level - 1]

    def sizes(self, first: Sequence[int], second: Sequence[int], third: Sequence[int]) -> Sequence[int]:
        """The teacher's denominators, or else those for the level."""
        return self.denominators or self.by_level(first, second, third)


def pick(chance: Chance, options: Iterable[T]) -> T:
    """From options that a teacher's denominators may have left empty."""
    if not (left := list(options)):
        raise NoQuestion
    return chance.choice(left)
