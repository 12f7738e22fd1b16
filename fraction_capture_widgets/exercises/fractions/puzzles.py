"""Puzzles on a small board."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import combinations
from math import gcd, lcm
from typing import Self

from ...core.fractions.written import HALF, piece_name
from ...core.messages import Message, _, listed
from ...core.rules.claim_search import can_make_any
from ...core.rules.squares import Square
from ...games.chance import Chance
from ..forms import Puzzle
from ..question import View
from ..scope import NoQuestion, Scope, pick
from .numbers import (
    GRADE_3,
    GRADE_4,
    countable,
    equal_pair,
    first_such,
    is_usual,
    renamed_pair,
    some,
    sound,
    unlike_sizes,
)


def _sizes(scope: Scope) -> list[int]:
    return countable(scope.sizes(GRADE_3, GRADE_4, GRADE_4))


class _BoardPuzzle(Puzzle):
    @classmethod
    def around(cls, chance: Chance, move: Sequence[tuple[Square, int]], others: Sequence[Square]) -> Self:
        placed = chance.shuffled([*move, *((square, 0) for square in others)])
        solution = tuple((index, count) for index, (_square, count) in enumerate(placed) if count)
        return cls(tuple(square for square, _count in placed), solution)

    def playable(self, scope: Scope) -> Self:
        """No roll is a whole number, and at level 1 a roll is in the pieces of the squares that it is for."""
        is_renamed = any(self.squares[index].denominator != self.target.denominator for index, _count in self.solution)
        if self.target.denominator == 1 or (scope.level == 1 and is_renamed):
            raise NoQuestion
        return sound(self)

    def asking(self, prompt: Message) -> View:
        sizes = sorted({self.squares[index].denominator for index, _count in self.solution})
        return View(prompt, hint=_("Look at the {pieces}.", pieces=listed(map(piece_name, sizes))))


@dataclass(frozen=True)
class CaptureWithEquivalent(_BoardPuzzle):
    kind = "capture_with_equivalent"
    captures = 1

    @classmethod
    def generate(cls, chance: Chance, scope: Scope) -> Self:
        if is_usual(scope):
            return cls._usual(chance)
        sizes = _sizes(scope)
        given, finer = equal_pair(chance, sizes, "cut")
        size, count = finer.denominator, finer.numerator
        had = max(Square(size).to_capture - count, 0)
        if bool(had) != (scope.level == 3):
            raise NoQuestion
        unfit = [Square(other) for other in chance.shuffled(sizes) if other % given.value.denominator]
        # A square that this roll cannot capture, though its pieces suit.
        short = Square(given.denominator) if had else Square(size, (0, (size + 1) // 2))
        others = [short, *unfit[:2]] if had else [*unfit, short][: scope.level]
        return cls.around(chance, [(Square(size, (had, 0)), count)], others)

    @classmethod
    def _usual(cls, chance: Chance) -> Self:
        given, finer = first_such(lambda: renamed_pair(chance), lambda pair: pair[0].value > HALF)
        others = chance.shuffled(size for size in (3, 4, 5, 7, 8, 10) if size % given.denominator)[:2]
        return cls.around(chance, [(Square(finer.denominator), finer.numerator)], [Square(size) for size in others])

    def view(self) -> View:
        if any(square.free < square.denominator for square in self.squares):
            return self.asking(_("You are the stripes. Capture a square with {target}.", target=self.target))
        return self.asking(_("Capture a square with {target}.", target=self.target))


@dataclass(frozen=True)
class SplitFraction(_BoardPuzzle):
    kind = "split_fraction"

    @classmethod
    def generate(cls, chance: Chance, scope: Scope) -> Self:
        if is_usual(scope):
            return cls._usual(chance)
        sizes = _sizes(scope)
        threes = [each for each in combinations(sizes, 3) if lcm(*each) <= max(12, *each)]
        groups: list[Sequence[tuple[int, ...]]] = [[(size, size) for size in sizes], unlike_sizes(sizes), threes]
        move = []
        for size in pick(chance, groups[scope.level - 1]):
            count = chance.between(1, (size + 1) // 2 if scope.level == 1 else max(1, size // 3))
            spare = chance.between(0, min(1, size - count - 1))
            move.append((Square(size, (0, size - count - spare)), count))
        return cls.around(chance, move, []).playable(scope)

    @classmethod
    def _usual(cls, chance: Chance) -> Self:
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
        if is_usual(scope):
            return cls._usual(chance)
        sizes, move = _sizes(scope), []
        pairs = (
            [(size, size) for size in sizes] if scope.level == 1 else unlike_sizes(sizes, are_awkward=scope.level == 3)
        )
        for size in pick(chance, pairs):
            needed = 1 if scope.level == 2 else chance.between(1, min(3, size // 2))
            move.append((Square(size, (Square(size).to_capture - needed, 0)), needed))
        if scope.level == 3 and max(needed for _square, needed in move) == 1:
            raise NoQuestion
        others = [Square(chance.choice(sizes)) for _other in range(scope.by_level(1, 1, 2))]
        return cls.around(chance, move, others).playable(scope)

    @classmethod
    def _usual(cls, chance: Chance) -> Self:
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
        if is_usual(scope):
            return cls._usual(chance)
        sizes = _sizes(scope)
        even = [size for size in sizes if size % 2 == 0]
        size = pick(chance, [size for size in even if size > 2] or even)
        needed = pick(chance, (n for n in range(1, size // 2 + 1) if (gcd(n, size) == 1) == (scope.level == 1)))
        others = [Square(chance.choice(sizes)) for _other in range(scope.by_level(1, 2, 1))]
        if scope.level == 3:
            # These could be blocked too, but only with more than this roll.
            waiting = [
                Square(other, (other // 2 - count, other // 2))
                for other in even
                for count in range(1, other // 2 + 1)
                if Fraction(count, other) > Fraction(needed, size)
            ]
            others += some(chance, waiting, 2)
        return cls.around(chance, [(Square(size, (size // 2 - needed, size // 2)), needed)], others)

    @classmethod
    def _usual(cls, chance: Chance) -> Self:
        size = chance.choice((4, 6, 8, 10, 12))
        needed = chance.choice([count for count in range(1, size // 2 + 1) if Fraction(count, size).denominator < size])
        move = [(Square(size, (size // 2 - needed, size // 2)), needed)]
        others = [Square(other, (0, chance.between(0, 1))) for other in chance.shuffled((3, 4, 5, 6))[:2]]
        return cls.around(chance, move, others)

    def view(self) -> View:
        return self.asking(_("You are the stripes. Block a square with {target}.", target=self.target))
