"""Questions on what dice can roll, and how often."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Self

from ...core.fractions.written import WrittenFraction, over, piece_name, pieces
from ...core.messages import Capitalised, _, listed
from ...core.rules.claim_search import can_make_any
from ...core.rules.dice import NAMED_DICE, as_dice
from ...core.rules.squares import Square
from ...drawing.fractions.amounts import Bar, bar, bars
from ...drawing.fractions.squares import board_scene
from ...explanations.explanation import Explanation, Step
from ...explanations.fractions.chances import explain_chance, explain_ways, rolls_making
from ...games.chance import Chance
from ..forms import ChooseIt, CountIt
from ..question import Item, View
from ..scope import Scope
from .numbers import proper

_TWO_D6, _TWO_D12 = NAMED_DICE["2d6"], NAMED_DICE["2d12"]


@dataclass(frozen=True)
class CountRolls(CountIt):
    kind = "count_rolls"
    value: Fraction

    @classmethod
    def generate(cls, chance: Chance, scope: Scope) -> Self:
        return cls(
            chance.choice(
                [Fraction(1, 2), Fraction(1, 3), Fraction(2, 3), proper(chance, (4, 5, 6), lowest=True).value]
            )
        )

    def view(self) -> View:
        return View(
            _(
                "Roll a red and a blue die, each 1 to 6. Put the smaller number on top. "
                "In how many ways can you roll a fraction equal to {fraction}?",
                fraction=self.value,
            ),
            hint=_("List the pairs of numbers. Red 1 with blue 2 and red 2 with blue 1 are two ways."),
        )

    @property
    def key(self) -> str:
        return str(len(rolls_making(_TWO_D6, self.value)))

    def one_way(self, answer: str) -> Explanation:
        return explain_ways(_TWO_D6, self.value)

    def is_sound(self) -> bool:
        return self.value < 1 and self.key != "0"


@dataclass(frozen=True)
class LikelierFraction(ChooseIt):
    kind = "likelier_fraction"
    values: tuple[Fraction, Fraction]

    @classmethod
    def generate(cls, chance: Chance, scope: Scope) -> Self:
        first = proper(chance, (2, 3, 4), lowest=True).value
        ways = len(rolls_making(_TWO_D12, first))
        others = [value for value in _TWO_D12.values if value < 1 and len(rolls_making(_TWO_D12, value)) != ways]
        left, right = chance.shuffled([first, chance.choice(others)])
        return cls((left, right))

    def view(self) -> View:
        return View(
            _("With two twelve-sided dice, which amount are you more likely to roll?"),
            hint=_("List the equal fractions that use only numbers up to 12."),
            items=tuple(Item(str(value)) for value in self.values),
        )

    @property
    def key(self) -> int:
        return max((0, 1), key=lambda place: len(rolls_making(_TWO_D12, self.values[place])))

    def one_way(self, answer: int) -> Explanation:
        return explain_chance(_TWO_D12, *self.values)

    def is_sound(self) -> bool:
        fewer, more = sorted(len(rolls_making(_TWO_D12, value)) for value in self.values)
        return 0 < fewer < more


@dataclass(frozen=True)
class UnusableSquare(ChooseIt):
    kind = "unusable_square"
    faces: tuple[int, ...]
    sizes: tuple[int, ...]

    @classmethod
    def generate(cls, chance: Chance, scope: Scope) -> Self:
        faces, useless = chance.choice(
            (((1, 2, 3, 4), 5), ((1, 2, 3, 4, 5, 6), 7), ((1, 2, 4, 8), 3), ((2, 3, 4, 6), 5))
        )
        usable = [size for size in (2, 3, 4, 6, 8, 10, 12) if _first_roll_shown(faces, size)]
        return cls(faces, tuple(chance.shuffled([useless, *chance.shuffled(usable)[:2]])))

    def view(self) -> View:
        board = board_scene([Square(size) for size in self.sizes], names=("", ""), size=(420, 150), is_snug=True)
        return View(
            _(
                "Each die has the numbers {faces}. Which square cannot show any roll on its own?",
                faces=listed(self.faces),
            ),
            hint=_("Which bottom numbers can you roll? Which squares can be cut that way?"),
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
            "No fraction from these dice can be shown in {pieces} alone. So that is the square.",
            pieces=piece_name(size),
        )
        return Step(never, picture=bars(Bar((WrittenFraction(0, size),), is_named=False)))

    def is_sound(self) -> bool:
        return min(self.sizes) > 1 and [_first_roll_shown(self.faces, size) for size in self.sizes].count(None) == 1


def _first_roll_shown(faces: tuple[int, ...], size: int) -> Fraction | None:
    return next((value for value in as_dice(faces).values if can_make_any([(size, size)], [value])), None)
