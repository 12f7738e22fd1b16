"""Questions on adding and taking away fractions."""

from dataclasses import dataclass
from math import lcm
from typing import ClassVar, Self

from ...core.fractions.expressions import Sum
from ...core.fractions.written import TypedNumber, WrittenFraction, over, piece_name
from ...core.messages import _
from ...drawing.fractions.amounts import Bar, bar, bars
from ...explanations.explanation import Explanation, Step
from ...explanations.fractions.statements import explain_sum
from ...games.chance import Chance
from ..forms import TypeIt
from ..question import View
from ..scope import Scope
from .numbers import GRADE_4, proper


def _unlike_pair(chance: Chance) -> list[WrittenFraction]:
    """Two different amounts in unlike pieces that can both be cut into twelfths or larger, larger first."""
    sizes = chance.choice([(a, b) for a in GRADE_4 for b in GRADE_4 if a < b and lcm(a, b) <= 12])
    return sorted((proper(chance, [size], lowest=True) for size in sizes), key=lambda fraction: -fraction.value)


@dataclass(frozen=True)
class _TwoFractions(TypeIt):
    subtracts: ClassVar[bool] = True
    first: WrittenFraction
    second: WrittenFraction

    @classmethod
    def generate(cls, chance: Chance, scope: Scope) -> Self:
        return cls(*_unlike_pair(chance))

    def view(self) -> View:
        return View(
            _("What is {sum}?", sum=self.worked),
            hint=_("Write both as {pieces} first.", pieces=piece_name(self.size)),
            picture=bars(bar(self.first), bar(self.second)),
        )

    @property
    def worked(self) -> Sum:
        return Sum((TypedNumber("fraction", self.first), TypedNumber("fraction", self.second, negative=self.subtracts)))

    @property
    def size(self) -> int:
        return lcm(self.first.denominator, self.second.denominator)

    @property
    def key(self) -> str:
        return str(over(self.worked.value, self.size))

    def one_way(self, answer: str) -> Explanation:
        return explain_sum(self.worked)

    def is_sound(self) -> bool:
        return min(self.first.value, self.second.value, self.worked.value) > 0


@dataclass(frozen=True)
class AddFractions(_TwoFractions):
    kind = "add_fractions"
    subtracts = False

    @classmethod
    def generate(cls, chance: Chance, scope: Scope) -> Self:
        first, second = _unlike_pair(chance)
        while first.value + second.value > 1:
            first, second = _unlike_pair(chance)
        return cls(first, second)


@dataclass(frozen=True)
class MissingPart(_TwoFractions):
    kind = "missing_part"

    def view(self) -> View:
        return View(
            _(
                "You rolled {whole} and have shaded {known}. How much more must you shade?",
                whole=self.first,
                known=self.second,
            ),
            hint=_("Write both as {pieces}. What fraction is missing?", pieces=piece_name(self.size)),
            picture=bars(bar(self.first), bar(self.second)),
        )

    def diagnose(self, typed: TypedNumber) -> str | None:
        return None  # The pupil may have counted on, and not subtracted.

    def against_the_question(self, typed: TypedNumber) -> Step:
        if typed.negative:
            return Step(_("You cannot shade less than nothing."))
        together, is_short = Bar((self.second, typed.improper), is_named=False), typed.value < self.worked.value
        text = _("Add your answer to {known}, and you get more than {whole}.", known=self.second, whole=self.first)
        if is_short:
            text = _("Add your answer to {known}, and you get less than {whole}.", known=self.second, whole=self.first)
        own = together._replace(caption=_("{known}, and then your answer", known=self.second))
        return Step(text, picture=bars(own, bar(self.first, caption=_("The roll"))))

    def one_way(self, answer: str) -> Explanation:
        first, *rest = super().one_way(answer).steps
        return Explanation(self.view().prompt, (first.after(_("Take what is shaded away from the roll.")), *rest))


@dataclass(frozen=True)
class SubtractFractions(_TwoFractions):
    kind = "subtract_fractions"
