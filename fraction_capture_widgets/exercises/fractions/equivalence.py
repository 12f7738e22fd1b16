"""Questions on the other names of a fraction."""

from dataclasses import dataclass
from typing import Self

from ...core.fractions import mistakes
from ...core.fractions.written import TypedNumber, WrittenFraction, piece_name
from ...core.messages import _
from ...core.settings import Settings
from ...drawing.fractions.amounts import bar, bars
from ...explanations.explanation import Explanation
from ...explanations.fractions.renaming import cut_again
from ...explanations.fractions.statements import explain_text
from ...games.chance import Chance
from ..forms import CountIt, Places, ShadeIt, SortIt, TypeIt
from ..question import Item, View
from .numbers import proper, renamed_pair


@dataclass(frozen=True)
class ShadeEquivalent(ShadeIt):
    kind = "shade_equivalent"
    given: WrittenFraction
    finer: WrittenFraction

    @classmethod
    def generate(cls, chance: Chance, settings: Settings) -> Self:
        return cls(*renamed_pair(chance))

    def view(self) -> View:
        small = piece_name(self.size)
        return View(
            _("This bar is cut into {pieces}. Shade {fraction} of it.", pieces=small, fraction=self.given),
            hint=_("How many {small} make one {large}?", small=small, large=piece_name(self.given.denominator, 1)),
        )

    @property
    def size(self) -> int:
        return self.finer.denominator

    @property
    def target(self) -> WrittenFraction:
        return self.given

    def explain(self, answer: int) -> Explanation:
        return explain_text(f"{self.given} = {self.finer}")

    def is_sound(self) -> bool:
        return super().is_sound() and self.given.value == self.finer.value


@dataclass(frozen=True)
class MissingNumber(CountIt):
    kind = "missing_number"
    given: WrittenFraction
    size: int

    @classmethod
    def generate(cls, chance: Chance, settings: Settings) -> Self:
        given, finer = renamed_pair(chance)
        return cls(given, finer.denominator)

    def view(self) -> View:
        return View(
            _("{given} is how many {pieces}?", given=self.given, pieces=piece_name(self.size)),
            hint=_(
                "What do you multiply {bottom} by to get {size}? Do the same to the top.",
                bottom=self.given.denominator,
                size=self.size,
            ),
        )

    @property
    def in_pieces(self) -> int:
        return self.size

    @property
    def key(self) -> str:
        return str(self.given.value * self.size)

    def diagnose(self, typed: TypedNumber) -> str | None:
        answer = WrittenFraction(typed.part.numerator, self.size) if typed.form == "whole" else typed.part
        return mistakes.in_renaming(self.given, answer)

    def explain(self, answer: str) -> Explanation:
        return Explanation(_("Rename {given}", given=self.given), (cut_again(self.given, self.size),))

    def is_sound(self) -> bool:
        bottom = self.given.denominator
        return 0 < self.given.value < 1 and self.size > bottom and self.size % bottom == 0


@dataclass(frozen=True)
class LowestTerms(TypeIt):
    kind = "lowest_terms"
    form = "lowest"
    given: WrittenFraction

    @classmethod
    def generate(cls, chance: Chance, settings: Settings) -> Self:
        return cls(renamed_pair(chance)[1])

    def view(self) -> View:
        return View(
            _("Write {fraction} in lowest terms.", fraction=self.given),
            hint=_("Find the biggest number that goes into both the top and the bottom."),
            picture=bars(bar(self.given)),
        )

    @property
    def key(self) -> str:
        return str(self.given.value)

    def diagnose(self, typed: TypedNumber) -> str | None:
        return mistakes.in_renaming(self.given, typed.part) if typed.form == "fraction" else None

    def explain(self, answer: str) -> Explanation:
        return explain_text(str(self.given))

    def is_sound(self) -> bool:
        return 0 < self.given.value < 1


@dataclass(frozen=True)
class SortEquivalent(SortIt):
    kind = "sort_equivalent"
    given: WrittenFraction
    fractions: tuple[WrittenFraction, ...]

    @classmethod
    def generate(cls, chance: Chance, settings: Settings) -> Self:
        given = proper(chance, (2, 3, 4), lowest=True)
        top, bottom = given.numerator, given.denominator
        same = [WrittenFraction(top * factor, bottom * factor) for factor in chance.shuffled((2, 3, 4))[:2]]
        shift = chance.between(1, 2)
        others = [WrittenFraction(top + shift, bottom + shift), WrittenFraction(top, bottom * chance.between(2, 3))]
        return cls(given, tuple(chance.shuffled(same + others)))

    def view(self) -> View:
        return View(
            _("Which of these are equal to {fraction}?", fraction=self.given),
            hint=_("For an equal fraction, the top and the bottom are multiplied by the same number."),
            items=tuple(Item(str(fraction)) for fraction in self.fractions),
            bins=(_("Equal"), _("Not equal")),
        )

    @property
    def key(self) -> Places:
        return tuple(int(fraction.value != self.given.value) for fraction in self.fractions)

    def diagnose(self, answer: Places) -> str | None:
        return mistakes.in_renaming(self.given, self.fractions[self.first_slip(answer)])

    def explain(self, answer: Places) -> Explanation:
        return explain_text(f"{self.given} = {self.fractions[self.first_slip(answer)]}")
