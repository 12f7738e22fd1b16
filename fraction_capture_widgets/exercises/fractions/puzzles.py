"""Puzzles on a small board."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Self

from ...core.fractions.written import HALF, piece_name
from ...core.messages import Message, _, listed
from ...core.rules.claim_search import can_make_any
from ...core.rules.squares import Square
from ...games.chance import Chance
from ..forms import Puzzle
from ..question import View
from ..scope import Scope
from .numbers import renamed_pair


class _BoardPuzzle(Puzzle):
    @classmethod
    def around(cls, chance: Chance, move: Sequence[tuple[Square, int]], others: Sequence[Square]) -> Self:
        placed = chance.shuffled([*move, *((square, 0) for square in others)])
        solution = tuple((index, count) for index, (_square, count) in enumerate(placed) if count)
        return cls(tuple(square for square, _count in placed), solution)

    def asking(self, prompt: Message) -> View:
        sizes = sorted({self.squares[index].denominator for index, _count in self.solution})
        return View(prompt, hint=_("Look at the {pieces}.", pieces=listed(map(piece_name, sizes))))


@dataclass(frozen=True)
class CaptureWithEquivalent(_BoardPuzzle):
    kind = "capture_with_equivalent"
    captures = 1

    @classmethod
    def generate(cls, chance: Chance, scope: Scope) -> Self:
        given, finer = renamed_pair(chance)
        while given.value <= HALF:
            given, finer = renamed_pair(chance)
        others = chance.shuffled(size for size in (3, 4, 5, 7, 8, 10) if size % given.denominator)[:2]
        return cls.around(chance, [(Square(finer.denominator), finer.numerator)], [Square(size) for size in others])

    def view(self) -> View:
        return self.asking(_("Capture a square with {target}.", target=self.target))


@dataclass(frozen=True)
class SplitFraction(_BoardPuzzle):
    kind = "split_fraction"

    @classmethod
    def generate(cls, chance: Chance, scope: Scope) -> Self:
        first, second = chance.choice(((2, 3), (2, 4), (3, 4), (2, 5), (4, 6), (2, 8), (4, 8), (3, 6), (2, 6)))
        counts = chance.choice(
            [(a, b) for a in range(1, first) for b in range(1, second) if a * second + b * first < first * second]
        )
        # The other player has the rest, so that no square is enough alone.
        move = [(Square(size, (0, size - count)), count) for size, count in zip((first, second), counts, strict=True)]
        decoy = chance.choice((7, 9, 11))
        return cls.around(chance, move, [Square(decoy, (0, decoy - 2))])

    def view(self) -> View:
        return self.asking(_("Show {target}, using more than one square.", target=self.target))

    def is_sound(self) -> bool:
        one_is_enough = any(can_make_any([room], [self.target.value]) for room in self.rules.room(self.squares))
        return super().is_sound() and not one_is_enough


@dataclass(frozen=True)
class CaptureTwo(_BoardPuzzle):
    kind = "capture_two"
    captures = 2

    @classmethod
    def generate(cls, chance: Chance, scope: Scope) -> Self:
        sizes = chance.choice(((2, 3), (2, 4), (3, 4), (4, 6), (3, 6), (4, 8), (2, 6), (2, 5)))
        move = [(Square(size, (size // 2, 0)), 1) for size in sizes]
        return cls.around(chance, move, [Square(chance.choice((8, 10, 12)))])

    def view(self) -> View:
        return self.asking(_("You are the stripes. Capture two squares with {target}.", target=self.target))


@dataclass(frozen=True)
class BlockSquare(_BoardPuzzle):
    kind = "block_square"
    blocks = 1

    @classmethod
    def generate(cls, chance: Chance, scope: Scope) -> Self:
        size = chance.choice((4, 6, 8, 10, 12))
        needed = chance.choice([count for count in range(1, size // 2 + 1) if Fraction(count, size).denominator < size])
        move = [(Square(size, (size // 2 - needed, size // 2)), needed)]
        others = [Square(other, (0, chance.between(0, 1))) for other in chance.shuffled((3, 4, 5, 6))[:2]]
        return cls.around(chance, move, others)

    def view(self) -> View:
        return self.asking(_("You are the stripes. Block a square with {target}.", target=self.target))
