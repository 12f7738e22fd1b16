"""A set-up as a code for the whiteboard.

The choices are the digits of one mixed-radix number, with the seed at the top. The code is that
number times a prime, plus a remainder, so any one wrong character or swapped pair is caught.
"""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import astuple, fields
from typing import Any

from ..core.geometry.standard_polygons import standard_polygons
from ..core.inputs import typed_text
from ..core.judgement import InputError
from ..core.messages import _, quoted
from ..core.rules.dice import NAMED_DICE, Dice
from ..core.rules.fraction_rules import FractionRules
from ..core.rules.polygon_rules import PolygonRules
from ..core.rules.polygon_table import KINDS, STANDARD_DECKS
from ..core.rules.squares import NAMED_BOARDS
from ..core.settings import Settings
from .setup import Setup

_ALPHABET = "0123456789ACDEFHJKMNPRTVWXY"
_LOOKALIKES = str.maketrans("OQILZSGBU", "00112568V")
_PRIME, _REMAINDER = 1021, 7
LONGEST = 24

# Written codes must keep their meaning, so none of these lists may change. A new choice needs a new version.
_VERSIONS = (1, 2, 3)
_NO_YES = (False, True)
_SETTINGS = (_NO_YES, _NO_YES, _NO_YES, _NO_YES, ("us", "uk"), ("inclusive", "exclusive"))
_OPPONENTS = (None, "easy", "medium", "expert")
_MODES = ("challenge", "coach")
_BOARDS = (None, *(NAMED_BOARDS[name][0] for name in ("advanced", "classic", "starter")))
_DICE = (None, *(NAMED_DICE[name] for name in ("2d12", "4d6", "2d6")), NAMED_BOARDS["starter"][1])
_NUMBERS, _LENGTHS = range(1, 25), range(1, 33)


class _Writer:
    def __init__(self) -> None:
        self.number, self.place = 0, 1

    def put(self, value: object, choices: Sequence[Any]) -> None:
        """Raises ValueError for a value that a code cannot carry."""
        self.number += self.place * choices.index(value)
        self.place *= len(choices)

    def put_numbers(self, numbers: Sequence[int]) -> None:
        self.put(len(numbers), _LENGTHS)
        for number in numbers:
            self.put(number, _NUMBERS)

    def put_subset(self, chosen: Sequence[Any], everything: Sequence[Any]) -> None:
        if list(chosen) != [item for item in everything if item in chosen]:
            raise ValueError
        self.put(len(chosen) < len(everything), _NO_YES)
        for item in everything if len(chosen) < len(everything) else ():
            self.put(item in chosen, _NO_YES)


class _Reader:
    def __init__(self, number: int) -> None:
        self.number = number

    def take(self, choices: Sequence[Any]) -> Any:
        self.number, index = divmod(self.number, len(choices))
        return choices[index]

    def take_numbers(self) -> tuple[int, ...]:
        return tuple(self.take(_NUMBERS) for _each in range(self.take(_LENGTHS)))

    def take_subset(self, everything: Sequence[Any]) -> list[Any]:
        return [item for item in everything if self.take(_NO_YES)] if self.take(_NO_YES) else list(everything)


def to_code(setup: Setup) -> str | None:
    """None if the set-up is too large for a code, and so must go as a file."""
    writer = _Writer()
    try:
        writer.put(1, _VERSIONS)
        for value, choices in zip(astuple(setup.settings), _SETTINGS, strict=True):
            writer.put(value, choices)
        writer.put(setup.opponent, _OPPONENTS)
        _put_rules(writer, setup.rules)
    except ValueError:
        return None
    number, code = (writer.number + writer.place * setup.seed) * _PRIME + _REMAINDER, ""
    while number > 0:
        number, digit = divmod(number, len(_ALPHABET))
        code = _ALPHABET[digit] + code
    return "-".join(re.findall(".{1,3}", code)) if 0 < len(code) <= LONGEST else None


def _put_rules(writer: _Writer, rules: FractionRules | PolygonRules) -> None:
    if any(rules.piles if isinstance(rules, PolygonRules) else (any(s.claimed) for s in rules.squares)):
        raise ValueError
    writer.put(isinstance(rules, PolygonRules), _NO_YES)
    if isinstance(rules, PolygonRules):
        writer.put(rules.mode, _MODES)
        writer.put(rules.penalty, _NO_YES)
        writer.put_subset(list(rules.polygons.items()), list(standard_polygons().items()))
        for deck, standard in zip(rules.decks, STANDARD_DECKS, strict=True):
            writer.put_subset(deck, standard)
        return
    board = tuple(square.denominator for square in rules.squares)
    writer.put(rules.close_captured, _NO_YES)
    writer.put(board if board in _BOARDS else None, _BOARDS)
    if board not in _BOARDS:
        writer.put_numbers(board)
    writer.put(rules.dice if rules.dice in _DICE else None, _DICE)
    if rules.dice not in _DICE:
        if rules.dice != Dice(rules.dice.first, rules.dice.first):
            raise ValueError
        writer.put_numbers(rules.dice.first)


def from_code(text: str) -> Setup:
    code = re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", typed_text(text)).upper()).translate(_LOOKALIKES)
    if not code:
        raise InputError(_("Type the class code first."))
    number = 0
    for char in code:
        if char not in _ALPHABET:
            raise InputError(_("A class code has no {char} in it.", char=quoted(char)))
        number = number * len(_ALPHABET) + _ALPHABET.index(char)
    slip = InputError(_("That code is not quite right. Check each letter and number, and try again."))
    if number % _PRIME != _REMAINDER or len(code) > LONGEST:
        raise slip
    reader = _Reader(number // _PRIME)
    if reader.take(_VERSIONS) != 1:
        raise InputError(_("That code has a slip in it, or comes from a newer version of this package."))
    settings = {field.name: reader.take(choices) for field, choices in zip(fields(Settings), _SETTINGS, strict=True)}
    opponent = reader.take(_OPPONENTS)
    try:
        rules = _take_rules(reader)
    except InputError:
        raise slip from None
    return Setup(rules, reader.number, Settings(**settings), opponent)


def _take_rules(reader: _Reader) -> FractionRules | PolygonRules:
    if reader.take(_NO_YES):
        mode, penalty = reader.take(_MODES), reader.take(_NO_YES)
        polygons = dict(reader.take_subset(list(standard_polygons().items())))
        deck = {kind: reader.take_subset(cards) for kind, cards in zip(KINDS, STANDARD_DECKS, strict=True)}
        return PolygonRules.from_options(polygons, deck, mode, penalty, None)
    close_captured = reader.take(_NO_YES)
    board = reader.take(_BOARDS) or reader.take_numbers()
    return FractionRules.from_options(board, reader.take(_DICE) or reader.take_numbers(), close_captured, None)
