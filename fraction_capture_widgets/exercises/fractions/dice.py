"""Questions on what dice can roll, and how often."""

from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from typing import Self

from ...core.fractions.written import TypedNumber, WrittenFraction, over, piece_name, pieces
from ...core.messages import Capitalised, Text, _, listed
from ...core.rules.claim_search import can_make_any
from ...core.rules.dice import Dice, as_dice
from ...core.rules.squares import Square
from ...drawing.fractions.amounts import Bar, bar, bars
from ...drawing.fractions.squares import board_scene
from ...explanations.explanation import Explanation, Step
from ...explanations.fractions.chances import explain_chance, explain_ways, rolls_making
from ...games.chance import Chance
from ..forms import ChooseIt, CountIt
from ..question import Item, View
from ..scope import Scope, pick
from .numbers import GRADE_3, all_proper, countable, is_usual, proper, some, sound

_SIDES = 3, 4, 6, 8, 10, 12, 20
_FEW_FACES = (1, 2), (1, 3), (1, 2, 4), (1, 3, 9)
_USUAL_FACES = ((1, 2, 3, 4), 5), ((1, 2, 3, 4, 5, 6), 7), ((1, 2, 4, 8), 3), ((2, 3, 4, 6), 5)
# Here a number on a die says little about which squares it suits.
_MISLEADING_FACES = (1, 3, 4), (3, 6, 12), (5, 10, 15), (1, 3, 5, 9), (2, 6, 10), (7, 14, 21)


def _dice(sides: int) -> Dice:
    return as_dice(range(1, sides + 1))


@lru_cache(maxsize=512)
def _ways(sides: int, value: Fraction) -> int:
    return len(rolls_making(_dice(sides), value))


@dataclass(frozen=True)
class CountRolls(CountIt):
    kind = "count_rolls"
    value: Fraction
    sides: int = 6

    @classmethod
    def generate(cls, chance: Chance, scope: Scope) -> Self:
        if is_usual(scope):
            rare = proper(chance, (4, 5, 6), lowest=True).value
            return cls(chance.choice([Fraction(1, 2), Fraction(1, 3), Fraction(2, 3), rare]))
        value = proper(chance, scope.sizes((2, 3, 4), (), (2, 3, 4, 5)), lowest=True).value
        least = chance.choice(scope.by_level((3, 4), (6,), (8, 10, 12)))
        return cls(value, pick(chance, [sides for sides in _SIDES if sides >= max(least, value.denominator)][:1]))

    def view(self) -> View:
        return View(
            _(
                "Roll a red and a blue die, each 1 to {sides}. Put the smaller number on top. "
                "In how many ways can you roll a fraction equal to {fraction}?",
                sides=self.sides,
                fraction=self.value,
            ),
            hint=_("List the pairs of numbers. Red 1 with blue 2 and red 2 with blue 1 are two ways."),
        )

    @property
    def key(self) -> str:
        return str(_ways(self.sides, self.value))

    def against_the_question(self, typed: TypedNumber) -> Step:
        if typed.value < int(self.key):
            return Step(_("There are more ways than that. Did you try every equal fraction, in both orders?"))
        return Step(_("There are fewer ways than that. Each die goes up to only {sides}.", sides=self.sides))

    def one_way(self, answer: str) -> Explanation:
        return explain_ways(_dice(self.sides), self.value)

    def is_sound(self) -> bool:
        return self.sides in _SIDES and self.value < 1 and self.key != "0"


@dataclass(frozen=True)
class LikelierFraction(ChooseIt):
    kind = "likelier_fraction"
    values: tuple[Fraction, ...]
    sides: int = 12

    @classmethod
    def generate(cls, chance: Chance, scope: Scope) -> Self:
        if is_usual(scope):
            first = proper(chance, (2, 3, 4), lowest=True).value
            others = [value for value in _dice(12).values if value < 1 and _ways(12, value) != _ways(12, first)]
            return cls(tuple(chance.shuffled([first, chance.choice(others)])))
        sides = scope.by_level(6, 12, 12)
        sizes = [size for size in scope.sizes(GRADE_3, (), range(3, 9)) if size <= sides]
        values = [each.value for each in all_proper(sizes, lowest=True)]
        best = pick(chance, values)
        rarer = [value for value in values if _ways(sides, value) < _ways(sides, best)]
        return cls(tuple(chance.shuffled([best, *some(chance, rarer, scope.by_level(1, 1, 2))])), sides)

    def view(self) -> View:
        prompt = _("With two twelve-sided dice, which amount are you more likely to roll?")
        if self.sides == 6:
            prompt = _("With two six-sided dice, which amount are you more likely to roll?")
        elif len(self.values) > 2:
            prompt = _("With two twelve-sided dice, which of these amounts are you most likely to roll?")
        return View(
            prompt,
            hint=_("List the equal fractions that use only numbers up to {sides}.", sides=self.sides),
            items=tuple(Item(str(value)) for value in self.values),
        )

    @property
    def key(self) -> int:
        return self.values.index(max(self.values, key=lambda value: _ways(self.sides, value)))

    def what_it_means(self, answer: int) -> Text:
        return _("Another amount can be rolled in more ways.")

    def one_way(self, answer: int) -> Explanation:
        return explain_chance(_dice(self.sides), *self.values)

    def is_sound(self) -> bool:
        if self.sides not in (6, 12) or len(set(self.values)) != len(self.values):
            return False
        *fewer, most = sorted(_ways(self.sides, value) for value in self.values)
        return bool(fewer) and fewer[0] > 0 and fewer[-1] < most


@dataclass(frozen=True)
class UnusableSquare(ChooseIt):
    kind = "unusable_square"
    faces: tuple[int, ...]
    sizes: tuple[int, ...]

    @classmethod
    def generate(cls, chance: Chance, scope: Scope) -> Self:
        sizes = countable(scope.sizes(GRADE_3, (2, 3, 4, 6, 8, 10, 12), range(2, 13)))
        if is_usual(scope):
            faces, useless = chance.choice(_USUAL_FACES)
        else:
            faces = chance.choice(scope.by_level(_FEW_FACES, [each for each, _size in _USUAL_FACES], _MISLEADING_FACES))
            useless = pick(chance, (size for size in sizes if not _first_roll_shown(faces, size)))
        usable = chance.shuffled(size for size in sizes if _first_roll_shown(faces, size))
        return sound(cls(faces, tuple(chance.shuffled([useless, *usable[: scope.level]]))))

    @property
    def bottoms(self) -> set[int]:
        return set(self.sizes)

    def view(self) -> View:
        board = board_scene([Square(size) for size in self.sizes], names=("", ""), size=(420, 150), is_snug=True)
        return View(
            _(
                "Each die has the numbers {faces}. Which square cannot show any roll on its own?",
                faces=listed(self.faces),
            ),
            hint=_("Which bottom numbers can you roll? Which squares can be cut that way? Doubles do not count."),
            picture=board._replace(targets=()),
            items=tuple(Item(Capitalised(piece_name(size))) for size in self.sizes),
        )

    @property
    def key(self) -> int:
        return [_first_roll_shown(self.faces, size) for size in self.sizes].index(None)

    def about(self, answer: int) -> list[Step]:
        chose = _("You chose “{answer}”. But that square can show a roll.", answer=self.describe(answer))
        return [self._trying(self.sizes[answer]).after(chose)]

    def one_way(self, answer: int) -> Explanation:
        useless = self.sizes[self.key]
        others = [size for size in self.sizes if size not in (useless, self.sizes[answer])]
        steps = (
            self._trying(size).after(_("Try the {pieces}.", pieces=piece_name(size))) for size in (*others, useless)
        )
        return Explanation(_("Which squares suit these dice?"), tuple(steps))

    def _trying(self, size: int) -> Step:
        if example := _first_roll_shown(self.faces, size):
            shown = over(example, size)
            text = _(
                "These dice can make {example}, and that is {pieces}.",
                example=example,
                pieces=pieces(shown.numerator, size),
            )
            return Step(text, picture=bars(bar(shown, example.denominator)))
        never = _(
            "No fraction less than 1 from these dice can be shown in {pieces} alone. So that is the square.",
            pieces=piece_name(size),
        )
        return Step(never, picture=bars(Bar((WrittenFraction(0, size),), is_named=False)))

    def is_sound(self) -> bool:
        shown = [_first_roll_shown(self.faces, size) for size in self.sizes]
        return len(shown) > 1 and min(self.sizes) > 1 and shown.count(None) == 1


@lru_cache(maxsize=512)
def _first_roll_shown(faces: tuple[int, ...], size: int) -> Fraction | None:
    return next((value for value in as_dice(faces).values if can_make_any([(size, size)], [value])), None)
