"""Questions on fractions of more than one whole."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from ...core.fractions import mistakes
from ...core.fractions.expressions import Sum, alone
from ...core.fractions.written import TypedNumber, WrittenFraction, mixed, over, piece_name, plainly
from ...core.messages import _
from ...drawing.fractions.amounts import bar, bars
from ...drawing.scene import Scene
from ...explanations.explanation import Explanation
from ...explanations.fractions.renaming import cut_again, meaning, to_mixed, to_one_fraction
from ...games.chance import Chance
from ..forms import ShadeIt, TypeIt
from ..question import View
from ..scope import Scope
from .numbers import GRADE_3, GRADE_4, HARDER, countable, equal_pair, plus_wholes, proper, statement

_USUAL = (2, 3, 4, 5, 6, 7, 8)


def _improper(chance: Chance, scope: Scope, sizes: Sequence[int]) -> WrittenFraction:
    part = proper(chance, sizes, lowest=True)
    return plus_wholes(part, chance.between(*scope.by_level((1, 1), (1, 2), (3, 6))))


@dataclass(frozen=True)
class ShadeImproper(ShadeIt):
    kind = "shade_improper"
    wholes = 3
    fraction: WrittenFraction
    cuts: int = 1
    """How many of the bars' pieces make one of the fraction's."""

    @classmethod
    def generate(cls, chance: Chance, scope: Scope) -> Self:
        sizes = countable(scope.sizes(GRADE_3, _USUAL, GRADE_4))
        if scope.level < 3:
            return cls(_improper(chance, scope, sizes))
        part, finer = equal_pair(chance, sizes, "cut")
        return cls(plus_wholes(part, chance.between(1, 2)), finer.denominator // part.denominator)

    def view(self) -> View:
        if self.cuts > 1:
            small, large = piece_name(self.size), piece_name(self.fraction.denominator, 1)
            return View(
                _("Each bar is one whole, cut into {pieces}. Shade {fraction}.", pieces=small, fraction=self.fraction),
                hint=_("How many {small} make one {large}?", small=small, large=large),
            )
        return View(
            _("Each bar is one whole. Shade {fraction}.", fraction=self.fraction),
            hint=_("One bar holds only {size} pieces. Go on to the next bar.", size=self.size),
        )

    @property
    def size(self) -> int:
        return self.fraction.denominator * self.cuts

    @property
    def target(self) -> WrittenFraction:
        return self.fraction

    @property
    def bottoms(self) -> set[int]:
        return {self.fraction.denominator, self.size}

    @property
    def working(self) -> str:
        shaded = over(self.fraction.value, self.size)
        return statement(self.fraction, shaded) if self.cuts > 1 else f"{shaded} = {mixed(shaded)}"

    def one_way(self, answer: int) -> Explanation:
        first = cut_again(self.fraction, self.size) if self.cuts > 1 else [meaning(self.fraction)]
        return Explanation(self.view().prompt, (*first, *to_mixed(over(self.fraction.value, self.size))))

    def is_sound(self) -> bool:
        return super().is_sound() and self.fraction.value > 1


@dataclass(frozen=True)
class ImproperToMixed(TypeIt):
    kind = "improper_to_mixed"
    form = "mixed"
    fraction: WrittenFraction
    is_pictured: bool = False

    @classmethod
    def generate(cls, chance: Chance, scope: Scope) -> Self:
        return cls(_improper(chance, scope, scope.sizes(GRADE_3, _USUAL, (*HARDER, 7, 9))), scope.level == 1)

    @property
    def picture(self) -> Scene | None:
        return bars(bar(self.fraction), labelled=False) if self.is_pictured else None

    def view(self) -> View:
        return View(
            _("Write {fraction} as a mixed number. Leave a space after the wholes.", fraction=self.fraction),
            hint=_(
                "{size} pieces make one whole. How many wholes can you fill, and what is left?",
                size=self.fraction.denominator,
            ),
            picture=self.picture,
        )

    @property
    def key(self) -> str:
        return str(mixed(self.fraction))

    @property
    def worked(self) -> Sum:
        return alone(plainly(self.fraction))

    def diagnose(self, typed: TypedNumber) -> str | None:
        return mistakes.in_answer(self.fraction, typed.improper) or super().diagnose(typed)

    def one_way(self, answer: str) -> Explanation:
        return Explanation(
            _("What is {fraction} as a mixed number?", fraction=self.fraction), tuple(to_mixed(self.fraction))
        )

    def is_sound(self) -> bool:
        return self.fraction.value > 1 and self.fraction.value.denominator > 1


@dataclass(frozen=True)
class MixedToImproper(ImproperToMixed):
    kind = "mixed_to_improper"
    form = "improper"

    def view(self) -> View:
        return View(
            _("Write {number} as one fraction.", number=mixed(self.fraction)),
            hint=_("Cut each whole into {pieces}, and count them all.", pieces=piece_name(self.fraction.denominator)),
            picture=self.picture,
        )

    @property
    def key(self) -> str:
        return str(self.fraction)

    @property
    def worked(self) -> Sum:
        return alone(mixed(self.fraction))

    def one_way(self, answer: str) -> Explanation:
        given = mixed(self.fraction)
        return Explanation(self.view().prompt, tuple(to_one_fraction(given)))
