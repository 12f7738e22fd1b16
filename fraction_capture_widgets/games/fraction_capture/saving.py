"""The board and dice in a file, and in a class code."""

from ...core.inputs import whole_number
from ...core.rules.dice import NAMED_DICE, Dice, as_die
from ...core.rules.fraction_rules import FractionRules
from ...core.rules.squares import NAMED_BOARDS
from ..storage.code_digits import NO_YES, DigitReader, DigitWriter
from ..storage.documents import Document
from ..storage.plain_data import part, to_data

# Written codes must keep their meaning, so neither list may change.
_BOARDS = (None, *(NAMED_BOARDS[name][0] for name in ("advanced", "classic", "starter")))


_DICE = (None, *(NAMED_DICE[name] for name in ("2d12", "4d6", "2d6")), NAMED_BOARDS["starter"][1])


def rules_to_data(rules: FractionRules) -> Document:
    return {
        "board": [square.denominator for square in rules.squares],
        "position": [[index, *square.claimed] for index, square in enumerate(rules.squares) if any(square.claimed)],
        "dice": to_data(rules.dice),
        "close_captured": rules.close_captured,
    }


def rules_from_data(data: Document) -> FractionRules:
    dice = part(data, "dice", Dice)
    position = part(data, "position", tuple[tuple[int, int, int], ...])
    return FractionRules.from_options(
        part(data, "board", list),
        Dice(as_die(dice.first), as_die(dice.second), whole_number(dice.each, "each", 1, 2)),
        part(data, "close_captured", bool),
        {index: counts for index, *counts in position},
    )


def put_digits(writer: DigitWriter, rules: FractionRules) -> None:
    if any(any(square.claimed) for square in rules.squares):
        raise ValueError
    board = tuple(square.denominator for square in rules.squares)
    writer.put(rules.close_captured, NO_YES)
    writer.put(board if board in _BOARDS else None, _BOARDS)
    if board not in _BOARDS:
        writer.put_numbers(board)
    writer.put(rules.dice if rules.dice in _DICE else None, _DICE)
    if rules.dice not in _DICE:
        if rules.dice != Dice(rules.dice.first, rules.dice.first):
            raise ValueError
        writer.put_numbers(rules.dice.first)


def take_digits(reader: DigitReader) -> FractionRules:
    close_captured = reader.take(NO_YES)
    board = reader.take(_BOARDS) or reader.take_numbers()
    return FractionRules.from_options(board, reader.take(_DICE) or reader.take_numbers(), close_captured, None)
