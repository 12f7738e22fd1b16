"""Questions on fractions of more than one whole."""

from dataclasses import dataclass
from typing import Self

from ...core.fractions import mistakes
from ...core.fractions.written import TypedNumber, WrittenFraction, piece_name
from ...core.messages import _
from ...core.settings import Settings
from ...explanations.explanation import Explanation
from ...explanations.fractions.renaming import to_mixed, to_one_fraction
from ...explanations.fractions.statements import explain_shading
from ...games.chance import Chance
from ..forms import TypeIt
from ..question import View
from .naming import ShadeFraction
from .numbers import proper


def _improper(chance: Chance) -> WrittenFraction:
    part = proper(chance, (2, 3, 4, 5, 6, 7, 8), lowest=True)
    return TypedNumber("mixed", part, chance.between(1, 2)).improper


def _mixed(fraction: WrittenFraction) -> TypedNumber:
    wholes, left = divmod(fraction.numerator, fraction.denominator)
    return TypedNumber("mixed", WrittenFraction(left, fraction.denominator), wholes)


@dataclass(frozen=True)
class ShadeImproper(ShadeFraction):
    kind = "shade_improper"
    wholes = 3

    @classmethod
    def generate(cls, chance: Chance, settings: Settings) -> Self:
        return cls(_improper(chance))

    def view(self) -> View:
        return View(
            _("Each bar is one whole. Shade {fraction}.", fraction=self.fraction),
            hint=_("One bar holds only {size} pieces. Go on to the next bar.", size=self.size),
        )

    def explain(self, answer: int) -> Explanation:
        return explain_shading(self.fraction, [] if answer == self.key else [WrittenFraction(answer, self.size)])

    def is_sound(self) -> bool:
        return super().is_sound() and self.fraction.value > 1


@dataclass(frozen=True)
class ImproperToMixed(TypeIt):
    kind = "improper_to_mixed"
    form = "mixed"
    fraction: WrittenFraction

    @classmethod
    def generate(cls, chance: Chance, settings: Settings) -> Self:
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
        return str(_mixed(self.fraction))

    def diagnose(self, typed: TypedNumber) -> str | None:
        return mistakes.in_answer(self.fraction, typed.improper)

    def explain(self, answer: str) -> Explanation:
        return Explanation(_("What is {sum}?", sum=self.fraction), tuple(to_mixed(self.fraction)))

    def is_sound(self) -> bool:
        return self.fraction.value > 1 and self.fraction.value.denominator > 1


@dataclass(frozen=True)
class MixedToImproper(ImproperToMixed):
    kind = "mixed_to_improper"
    form = "improper"

    def view(self) -> View:
        return View(
            _("Write {number} as one fraction.", number=_mixed(self.fraction)),
            hint=_("Cut each whole into {pieces}, and count them all.", pieces=piece_name(self.fraction.denominator)),
        )

    @property
    def key(self) -> str:
        return str(self.fraction)

    def explain(self, answer: str) -> Explanation:
        given = _mixed(self.fraction)
        return Explanation(_("What is {sum}?", sum=given), tuple(to_one_fraction(given)))
