"""Questions on fractions of more than one whole."""

from dataclasses import dataclass
from typing import Self

from ...core.fractions import mistakes
from ...core.fractions.expressions import Sum, alone
from ...core.fractions.written import TypedNumber, WrittenFraction, mixed, piece_name, plainly
from ...core.messages import _
from ...explanations.explanation import Explanation
from ...explanations.fractions.renaming import meaning, to_mixed, to_one_fraction
from ...games.chance import Chance
from ..forms import TypeIt
from ..question import View
from ..scope import Scope
from .naming import ShadeFraction
from .numbers import proper


def _improper(chance: Chance) -> WrittenFraction:
    part = proper(chance, (2, 3, 4, 5, 6, 7, 8), lowest=True)
    return TypedNumber("mixed", part, chance.between(1, 2)).improper


@dataclass(frozen=True)
class ShadeImproper(ShadeFraction):
    kind = "shade_improper"
    wholes = 3

    @classmethod
    def generate(cls, chance: Chance, scope: Scope) -> Self:
        return cls(_improper(chance))

    def view(self) -> View:
        return View(
            _("Each bar is one whole. Shade {fraction}.", fraction=self.fraction),
            hint=_("One bar holds only {size} pieces. Go on to the next bar.", size=self.size),
        )

    def one_way(self, answer: int) -> Explanation:
        return Explanation(self.view().prompt, (meaning(self.fraction), *to_mixed(self.fraction)))

    def is_sound(self) -> bool:
        return super().is_sound() and self.fraction.value > 1


@dataclass(frozen=True)
class ImproperToMixed(TypeIt):
    kind = "improper_to_mixed"
    form = "mixed"
    fraction: WrittenFraction

    @classmethod
    def generate(cls, chance: Chance, scope: Scope) -> Self:
        return cls(_improper(chance))

    def view(self) -> View:
        return View(
            _("Write {fraction} as a mixed number. Leave a space after the wholes.", fraction=self.fraction),
            hint=_(
                "{size} pieces make one whole. How many wholes can you fill, and what is left?",
                size=self.fraction.denominator,
            ),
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
