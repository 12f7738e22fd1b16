"""Questions on the other names of a fraction."""

from dataclasses import dataclass
from typing import Self

from ...core.fractions import mistakes
from ...core.fractions.expressions import Comparison, Sum, alone
from ...core.fractions.written import TypedNumber, WrittenFraction, piece_name, pieces, plainly
from ...core.messages import _
from ...drawing.fractions.amounts import bar, bars
from ...explanations.explanation import Explanation, Step
from ...explanations.fractions.comparing import compare
from ...explanations.fractions.renaming import cut_again, to_lowest
from ...explanations.fractions.replaying import replay
from ...explanations.fractions.statements import link_steps
from ...games.chance import Chance
from ..forms import YOUR_ANSWER, CountIt, Places, ShadeIt, SortIt, TypeIt
from ..question import Item, View
from ..scope import Scope
from .numbers import proper, renamed_pair


@dataclass(frozen=True)
class ShadeEquivalent(ShadeIt):
    kind = "shade_equivalent"
    given: WrittenFraction
    finer: WrittenFraction

    @classmethod
    def generate(cls, chance: Chance, scope: Scope) -> Self:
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

    def one_way(self, answer: int) -> Explanation:
        *steps, last = compare(plainly(self.given), plainly(self.finer))
        so = _("So shade {pieces}.", pieces=pieces(self.finer.numerator, self.size))
        return Explanation(self.view().prompt, (*steps, last.before(so)))

    def is_sound(self) -> bool:
        return super().is_sound() and self.given.value == self.finer.value


@dataclass(frozen=True)
class MissingNumber(CountIt):
    kind = "missing_number"
    given: WrittenFraction
    size: int

    @classmethod
    def generate(cls, chance: Chance, scope: Scope) -> Self:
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
        return mistakes.in_renaming(self.given, self._as_pieces(typed).part)

    def against_the_question(self, typed: TypedNumber) -> Step:
        answer = self._as_pieces(typed)
        makes = _("That makes {fraction}.", fraction=answer) if typed.form == "whole" else None
        return replay(alone(plainly(self.given)), answer, YOUR_ANSWER).after(makes)

    def _as_pieces(self, typed: TypedNumber) -> TypedNumber:
        if typed.form != "whole":
            return typed
        return TypedNumber("fraction", WrittenFraction(typed.part.numerator, self.size), negative=typed.negative)

    def one_way(self, answer: str) -> Explanation:
        return Explanation(self.view().prompt, tuple(cut_again(self.given, self.size)))

    def is_sound(self) -> bool:
        bottom = self.given.denominator
        return 0 < self.given.value < 1 and self.size > bottom and self.size % bottom == 0


@dataclass(frozen=True)
class LowestTerms(TypeIt):
    kind = "lowest_terms"
    form = "lowest"
    given: WrittenFraction

    @classmethod
    def generate(cls, chance: Chance, scope: Scope) -> Self:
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

    @property
    def worked(self) -> Sum:
        return alone(plainly(self.given))

    def one_way(self, answer: str) -> Explanation:
        done = _(
            "The only number that goes into both {top} and {bottom} is 1.",
            top=self.given.value.numerator,
            bottom=self.given.value.denominator,
        )
        steps = to_lowest(self.given)
        return Explanation(self.view().prompt, (*steps[:-1], steps[-1].before(done)) if steps else (Step(done),))

    def is_sound(self) -> bool:
        return 0 < self.given.value < 1


@dataclass(frozen=True)
class SortEquivalent(SortIt):
    kind = "sort_equivalent"
    given: WrittenFraction
    fractions: tuple[WrittenFraction, ...]

    @classmethod
    def generate(cls, chance: Chance, scope: Scope) -> Self:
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

    def one_way(self, answer: Places) -> Explanation:
        link = Comparison(alone(plainly(self.given)), "=", alone(plainly(self.fractions[self.first_slip(answer)])))
        first, *rest = link_steps(link, replays=False)
        asking = _("Is {claim} true?", claim=link)
        return Explanation(self.view().prompt, (first.after(asking), *rest))
