"""Choices as the digits of one mixed-radix number, which is how a class code holds them."""

from collections.abc import Sequence
from typing import Any

NO_YES = (False, True)
_NUMBERS, _LENGTHS = range(1, 25), range(1, 33)


class DigitWriter:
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
        self.put(len(chosen) < len(everything), NO_YES)
        for item in everything if len(chosen) < len(everything) else ():
            self.put(item in chosen, NO_YES)


class DigitReader:
    def __init__(self, number: int) -> None:
        self.number = number

    def take(self, choices: Sequence[Any]) -> Any:
        self.number, index = divmod(self.number, len(choices))
        return choices[index]

    def take_numbers(self) -> tuple[int, ...]:
        return tuple(self.take(_NUMBERS) for _each in range(self.take(_LENGTHS)))

    def take_subset(self, everything: Sequence[Any]) -> list[Any]:
        return [item for item in everything if self.take(NO_YES)] if self.take(NO_YES) else list(everything)
