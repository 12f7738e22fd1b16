"""Dice, and the fractions that a roll gives."""

from fractions import Fraction
from functools import cached_property
from itertools import product
from numbers import Number
from operator import contains

from .. import limits
from ..errors import InputError
from ..fractions.written import WrittenFraction
from ..inputs import items, one_of, pair, whole_number
from ..messages import Message, Text, _, either
from ..values import Value

Die = tuple[int, ...]
_MOST_LISTED = 12


class Dice(Value):
    """Two kinds of die. Each of a roll's two numbers is the sum of `each` dice of its kind."""

    first: Die
    second: Die
    each: int = 1

    @property
    def thrown(self) -> tuple[Die, ...]:
        return (self.first,) * self.each + (self.second,) * self.each

    @cached_property
    def sums(self) -> tuple[Die, Die]:
        """For each of the two numbers, its equally likely outcomes."""
        first, second = (tuple(map(sum, product(die, repeat=self.each))) for die in (self.first, self.second))
        return first, second

    def numbers(self, faces: tuple[int, ...]) -> tuple[int, int]:
        return sum(faces[: self.each]), sum(faces[self.each :])

    def can_show(self, one: int, other: int, faces: tuple[int, ...]) -> bool:
        if faces:
            on_dice = len(faces) == len(self.thrown) and all(map(contains, self.thrown, faces))
            return on_dice and self.numbers(faces) == (one, other)
        first, second = self.sums
        return (one in first and other in second) or (other in first and one in second)

    @property
    def what_they_show(self) -> Message:
        first, second = map(_any_of, self.sums)
        if self.each > 1:
            if first == second:
                return _("Each pair adds up to {numbers}.", numbers=first)
            return _("One pair adds up to {first}. The other adds up to {second}.", first=first, second=second)
        if first == second:
            return _("Each die shows {numbers}.", numbers=first)
        return _("One die shows {first}. The other shows {second}.", first=first, second=second)

    @cached_property
    def values(self) -> tuple[Fraction, ...]:
        """Every amount that some roll allows, smallest first."""
        rolls = {(min(roll), max(roll)) for roll in product(*map(set, self.sums))}
        return tuple(sorted({fraction.value for roll in rolls for fraction in playable(*roll)}))


def _any_of(outcomes: Die) -> Text:
    numbers = sorted(set(outcomes))
    low, high = numbers[0], numbers[-1]
    if len(numbers) == high - low + 1 > 3:
        return _("a number from {low} to {high}", low=low, high=high)
    if len(numbers) > _MOST_LISTED:
        return _("only some numbers from {low} to {high}, like {few}", low=low, high=high, few=either(numbers[:3]))
    return either(numbers)


_D6, _D12 = tuple(range(1, 7)), tuple(range(1, 13))
NAMED_DICE = {"2d12": Dice(_D12, _D12), "4d6": Dice(_D6, _D6, 2), "2d6": Dice(_D6, _D6)}


def as_dice(given: object) -> Dice:
    """Dice from a name, one list of faces for both dice, or a list for each."""
    if isinstance(given, Dice):
        return given
    if isinstance(given, str):
        return NAMED_DICE[one_of(given, "dice", NAMED_DICE)]
    faces = items(given, "dice", limits.DIE_FACES)
    if all(isinstance(face, Number | str) for face in faces):
        return Dice(as_die(faces), as_die(faces))
    first, second = pair(faces, "dice")
    return Dice(as_die(first), as_die(second))


def as_die(given: object) -> Die:
    faces = items(given, _("A die"), limits.DIE_FACES)
    if not faces:
        raise InputError(_("A die needs at least one face."))
    return tuple(whole_number(face, _("A face of a die"), 1, limits.DIE_NUMBER) for face in faces)


def readings(one: int, other: int) -> tuple[WrittenFraction, WrittenFraction]:
    """Both ways to read a roll, larger first."""
    small, large = sorted((one, other))
    return WrittenFraction(large, small), WrittenFraction(small, large)


def playable(one: int, other: int) -> tuple[WrittenFraction, ...]:
    """The readings that are not whole numbers."""
    return tuple(reading for reading in readings(one, other) if reading.numerator % reading.denominator)
