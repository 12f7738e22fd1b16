"""Questions on adding and taking away fractions."""

from dataclasses import dataclass
from math import lcm
from typing import ClassVar, Self

from ...core.fractions.expressions import Sum
from ...core.fractions.mistakes import in_splitting
from ...core.fractions.written import TypedNumber, WrittenFraction, over, piece_name, total
from ...core.messages import _
from ...drawing.fractions.amounts import Bar, bar, bars
from ...explanations.explanation import Explanation, Step
from ...explanations.fractions.statements import explain_sum
from ...games.chance import Chance
from ..forms import TypeIt
from ..question import View
from ..scope import NoQuestion, Scope, pick
from .numbers import GRADE_3, GRADE_4, first_such, is_usual, plus_wholes, proper, sound, unlike_sizes, way_between


def _pair(chance: Chance, scope: Scope) -> list[WrittenFraction]:
    """Larger first. In like pieces, then unlike ones, then ones where neither bottom is a multiple of the other."""
    sizes = scope.sizes(GRADE_3[1:], GRADE_4, GRADE_4)
    if scope.level == 1:
        chosen = (chance.choice(sizes),) * 2
    elif is_usual(scope):
        chosen = chance.choice([(a, b) for a, b in unlike_sizes(sizes) if lcm(a, b) <= 12])
    else:
        chosen = pick(chance, unlike_sizes(sizes, are_awkward=scope.level == 3))
    fractions = (proper(chance, [size], lowest=scope.level > 1) for size in chosen)
    return sorted(fractions, key=lambda fraction: -fraction.value)


@dataclass(frozen=True)
class _TwoFractions(TypeIt):
    subtracts: ClassVar[bool] = True
    first: WrittenFraction
    second: WrittenFraction

    @classmethod
    def generate(cls, chance: Chance, scope: Scope) -> Self:
        first, second = _pair(chance, scope)
        if scope.level != 2 and chance.percent(scope.by_level(25, 0, 50)):
            # What is taken away goes back past the whole.
            first, second = plus_wholes(second, 1), first
        return sound(cls(first, second))

    def view(self) -> View:
        return View(
            _("What is {sum}?", sum=self.worked),
            hint=_("Both are in {pieces}, so count the pieces.", pieces=piece_name(self.size))
            if self.are_alike
            else _("Write both as {pieces} first.", pieces=piece_name(self.size)),
            picture=bars(bar(self.first), bar(self.second)),
        )

    @property
    def worked(self) -> Sum:
        return Sum((TypedNumber("fraction", self.first), TypedNumber("fraction", self.second, negative=self.subtracts)))

    @property
    def are_alike(self) -> bool:
        return self.first.denominator == self.second.denominator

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
        if is_usual(scope):
            return cls(*first_such(lambda: _pair(chance, scope), lambda pair: total(pair) <= 1))
        pair = _pair(chance, scope)
        if scope.level == 2 and total(pair) > 1:
            raise NoQuestion
        # Where the bottoms could not be made awkward, passing 1 is all that sets level 3 apart.
        is_plain = way_between(pair[0].denominator, pair[1].denominator) != "both"
        if scope.level == 3 and total(pair) <= 1 and (is_plain or chance.percent(50)):
            raise NoQuestion
        return cls(*chance.shuffled(pair))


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
            hint=_("Both are in {pieces}. Count on to the roll.", pieces=piece_name(self.size))
            if self.are_alike
            else _("Write both as {pieces}. What fraction is missing?", pieces=piece_name(self.size)),
            picture=bars(bar(self.first), bar(self.second)),
        )

    def diagnose(self, typed: TypedNumber) -> str | None:
        """Not by a procedure, as the pupil may have counted on, and not subtracted."""
        return in_splitting(self.worked.value, self.second.value, typed.value)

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
