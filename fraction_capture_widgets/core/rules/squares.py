"""The squares of a Fraction Capture board."""

from dataclasses import dataclass

from .. import limits
from ..errors import InputError
from ..inputs import items, mapping, one_of, pair, whole_number
from ..messages import _
from .dice import NAMED_DICE, Dice, as_dice

Sections = tuple[tuple[int, int], ...]
"""A move: pairs of a square's index and a number of its sections."""


@dataclass(frozen=True)
class Square:
    denominator: int
    claimed: tuple[int, int] = (0, 0)

    @property
    def to_capture(self) -> int:
        """The fewest sections that are more than half."""
        return self.denominator // 2 + 1

    @property
    def owner(self) -> int | None:
        return next((player for player in (0, 1) if self.claimed[player] >= self.to_capture), None)

    @property
    def blocked(self) -> bool:
        return 2 * self.claimed[0] == 2 * self.claimed[1] == self.denominator

    @property
    def decided(self) -> bool:
        return self.blocked or self.owner is not None

    @property
    def free(self) -> int:
        return self.denominator - sum(self.claimed)

    def shaded(self, player: int, count: int) -> "Square":
        first, second = self.claimed
        return Square(self.denominator, (first, second + count) if player else (first + count, second))


def _each(copies: int, *denominators: int) -> tuple[int, ...]:
    return tuple(denominator for denominator in denominators for _copy in range(copies))


NAMED_BOARDS: dict[str, tuple[tuple[int, ...], Dice]] = {
    "advanced": (_each(3, *range(2, 13)), NAMED_DICE["2d12"]),
    "classic": (_each(4, *range(2, 7)), NAMED_DICE["2d6"]),
    "starter": (_each(2, 2, 3, 4, 6, 8), as_dice((1, 2, 3, 4, 6, 8))),
}


def as_board(given: object) -> tuple[tuple[int, ...], Dice]:
    """The denominators of a board, and the dice that go with it unless others are chosen."""
    if isinstance(given, str):
        return NAMED_BOARDS[one_of(given, "board", NAMED_BOARDS)]
    sizes = items(given, "board", limits.SQUARES)
    if not sizes:
        raise InputError(_("A board needs at least one square."))
    what = _("The number of sections in a square")
    return tuple(whole_number(size, what, 2, limits.DENOMINATOR) for size in sizes), NAMED_DICE["2d12"]


def starting_squares(board: tuple[int, ...], position: object) -> tuple[Square, ...]:
    squares = [Square(denominator) for denominator in board]
    for given, counts in mapping({} if position is None else position, "position").items():
        index = whole_number(given, _("A square in position"), 0, len(board) - 1)
        what = _("The sections of square {index} in position", index=index)
        first, second = (whole_number(count, what, 0, board[index]) for count in pair(counts, what))
        whole_number(first + second, what, 0, board[index])
        squares[index] = Square(board[index], (first, second))
    return tuple(squares)


def with_count(sections: Sections, index: int, count: int) -> Sections:
    """The move, with this many sections of one square in place of what it had there."""
    return tuple(sorted((square, n) for square, n in (dict(sections) | {index: count}).items() if n))
