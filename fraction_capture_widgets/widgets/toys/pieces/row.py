"""Pieces lined up end to end, and the ways that they can be cut and joined."""

import math
from collections import Counter
from collections.abc import Collection, Iterable
from fractions import Fraction
from itertools import count, groupby

from ....core import limits
from ....core.fractions.written import WrittenFraction, over
from ....drawing.fractions.pieces import Piece

MODELS = "bar", "circle", "set", "grid"
MOST_WHOLES = 6


def sizes_in(model: str, counters: int) -> list[int]:
    """The denominators that a model can show."""
    if model in ("bar", "circle"):
        return list(range(1, limits.DENOMINATOR + 1))
    cells = 100 if model == "grid" else counters
    return [size for size in range(1, cells + 1) if cells % size == 0]


def counters_for(denominator: int) -> int | None:
    """The set that can be shared in the most ways, and in this one."""
    fitting = range(denominator, limits.DENOMINATOR + 1, denominator)
    return max(fitting, key=lambda counters: len(sizes_in("set", counters)), default=None)


def run_together(pieces: Iterable[Piece]) -> list[WrittenFraction]:
    """Neighbours of one size make one term."""
    return [WrittenFraction(len(list(run)), size) for size, run in groupby(piece.denominator for piece in pieces)]


def by_size(pieces: Iterable[Piece]) -> list[WrittenFraction]:
    """All of one size make one term."""
    return [WrittenFraction(many, size) for size, many in Counter(piece.denominator for piece in pieces).items()]


class Row:
    def __init__(self) -> None:
        self._ids = count()
        self.pieces: list[Piece] = []
        self.spare = self.new(1)

    def new(self, denominator: int) -> Piece:
        return Piece(next(self._ids), denominator)

    @property
    def total(self) -> Fraction:
        return sum((piece.size for piece in self.pieces), Fraction(0))

    @property
    def value(self) -> WrittenFraction:
        """In the largest pieces that all of them could be cut into."""
        return over(self.total, math.lcm(*(piece.denominator for piece in self.pieces or [self.spare])))

    @property
    def terms(self) -> list[WrittenFraction]:
        return by_size(self.pieces)

    def fill(self, value: WrittenFraction) -> None:
        """Pieces that can stay do, so that they keep still."""
        kept = [piece for piece in self.pieces if piece.denominator == value.denominator][: value.numerator]
        self.pieces = kept + [self.new(value.denominator) for _each in range(value.numerator - len(kept))]
        self.spare = self.new(value.denominator)

    def replace(self, old: range, denominator: int) -> list[Piece]:
        """Cut or join the pieces in these places, and return the new ones."""
        amount = sum(self.pieces[place].size for place in old)
        made = [self.new(denominator) for _each in range(int(amount * denominator))]
        self.pieces[old.start : old.stop] = made
        return made

    def joins(self, place: int, sizes: Collection[int]) -> dict[int, range]:
        """Each bigger piece that this one makes with its neighbours, the smallest first."""
        found: dict[int, range] = {}
        start = self.total - sum(piece.size for piece in self.pieces[place + 1 :])
        before = Fraction(0)
        for first in range(place, -1, -1):
            start -= self.pieces[first].size
            if first < place:
                before += self.pieces[first].size
            amount = before
            if before > 1:
                break
            for last in range(place, len(self.pieces)):
                if (amount := amount + self.pieces[last].size) > 1:
                    break
                # Best is one that starts where such a piece would, if the whole were cut into them.
                is_best = amount.denominator not in found or start % amount == 0
                if first < last and amount.numerator == 1 and amount.denominator in sizes and is_best:
                    found[amount.denominator] = range(first, last + 1)
        return dict(sorted(found.items(), reverse=True))

    def covered_by(self, piece: Piece, place: int) -> list[Piece]:
        """The pieces from this place that it covers exactly, if any."""
        amount = Fraction(0)
        for last in range(place, len(self.pieces)):
            if (amount := amount + self.pieces[last].size) >= piece.size:
                return self.pieces[place : last + 1] if amount == piece.size else []
        return []
