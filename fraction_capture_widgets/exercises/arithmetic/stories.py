"""Questions that tell a story."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from math import lcm
from typing import Self

from ...core.fractions import mistakes
from ...core.fractions.expressions import Sum, sign_between
from ...core.fractions.written import TypedNumber, WrittenFraction, mixed, over, plainly
from ...core.judgement import Judgement
from ...core.messages import Text, _, sentences
from ...core.typed.numbers import AMOUNTS
from ...drawing.fractions.amounts import bar, bars
from ...explanations.explanation import Explanation, Step
from ...explanations.fractions.sums import size_of
from ...explanations.notation.expressions import changed
from ...explanations.steps import step
from ...games.chance import Chance
from ..forms import ChooseIt, TypeIt, behind_sign
from ..fractions.numbers import plus_wholes, proper
from ..people import NAMES, someone, with_a_partner
from ..question import Item, View
from ..scope import Scope
from . import settings
from .comparing import comparing_steps
from .decimals.steps import decimal_sum_steps, writing_as_decimal
from .decimals.writing import mark_as_decimal
from .like_pieces import like_steps, mixed_pair, worked_out
from .multiplying import are_copies, groups_picture, is_share, some_copies, some_share, wrong_counts
from .numbers import (
    are_decimals,
    are_proper,
    are_usable,
    claim,
    decimal,
    decimal_sizes,
    fair,
    multiplied,
    needing_common,
    result_of,
    sharing_a_number,
    size_pairs,
    sizes_of,
    summed,
    unlike,
    whole,
)

_SETTINGS, _SUM_SETTINGS = 4, 7
"""A sum has the measured settings, and then those of one whole."""


@dataclass(frozen=True)
class _Story:
    who: int
    setting: int
    first: WrittenFraction
    second: WrittenFraction


@dataclass(frozen=True)
class ComparingStory(_Story, ChooseIt):
    kind = "comparing_story"
    asks_the_rest: bool = False

    @classmethod
    def generate(cls, chance: Chance, scope: Scope) -> Self:
        first, second = (
            sharing_a_number(chance, scope, 2) if scope.level == 1 else needing_common(chance, size_pairs(scope))
        )
        return cls(someone(chance), chance.below(_SETTINGS), first, second, scope.level == 3)

    def view(self) -> View:
        situation, question, about_the_rest = settings.compared(self.who, self.first, self.second)[self.setting]
        hint = _("Are the pieces the same size? If not, can you make them the same?")
        return View(
            sentences(situation, about_the_rest if self.asks_the_rest else question),
            sentences(_("The question is about what is left.") if self.asks_the_rest else None, hint),
            items=tuple(map(Item, (*with_a_partner(self.who), _("It is the same")))),
        )

    @property
    def signs(self) -> str:
        """What each choice says of the two fractions in the story."""
        return "<>=" if self.asks_the_rest else "><="

    @property
    def key(self) -> int:
        return self.signs.index(sign_between(self.first.value, self.second.value))

    @property
    def working(self) -> str:
        if self.asks_the_rest:
            return f"1 - {self.first} {'><='[self.key]} 1 - {self.second}"
        return str(claim(plainly(self.first), plainly(self.second)))

    def diagnose(self, chosen: int) -> str | None:
        if self.asks_the_rest and chosen != 2:  # The pupil may have compared well, and missed the word "left".
            return None
        return behind_sign(plainly(self.first), self.signs[chosen], plainly(self.second))

    def about(self, answer: int) -> list[Step]:
        rows = zip((self.first, self.second), with_a_partner(self.who), strict=True)
        picture = bars(*(bar(amount, caption=name) for amount, name in rows))
        look = _("Look at the parts that are not shaded.") if self.asks_the_rest else _("Look at the shaded parts.")
        return [replace(each.before(look), picture=picture) for each in super().about(answer)]

    def one_way(self, answer: int) -> Explanation:
        *steps, last = comparing_steps(plainly(self.first), plainly(self.second))
        rest = _("The smaller fraction leaves more of the whole.") if self.asks_the_rest and self.key != 2 else None
        so = sentences(rest, _("The answer is “{answer}”.", answer=self.describe(self.key)))
        return Explanation(self.view().prompt, (*steps, last.before(so)))

    def is_sound(self) -> bool:
        is_told = self.who < len(NAMES) and self.setting < _SETTINGS
        return is_told and are_proper(self.first, self.second) and self.first != self.second


class _TypedStory(TypeIt):
    thing_words = (AMOUNTS,)


@dataclass(frozen=True)
class _SumStory(_Story, _TypedStory):
    subtracts: bool

    def written(self, amount: WrittenFraction) -> TypedNumber:
        return mixed(amount)

    @property
    def worked(self) -> Sum:
        return summed([self.written(self.first), self.written(self.second)], self.subtracts)

    @property
    def story(self) -> Text:
        facts = self.who, self.written(self.first), self.written(self.second)
        measured = settings.measured(*facts, subtracts=self.subtracts)
        return (*measured, *settings.of_one_whole(*facts, subtracts=self.subtracts))[self.setting]

    def view(self) -> View:
        return View(self.story, _("Draw it. Are two amounts put together, or do you need the difference between them?"))

    @property
    def key(self) -> str:
        return str(result_of(self.worked))

    @property
    def plan(self) -> Text:
        if self.subtracts:
            return _("Work out {sum}, because the story asks for the difference.", sum=self.worked)
        return _("Work out {sum}, because the story puts two amounts together.", sum=self.worked)

    def mark(self, answer: str) -> Judgement:
        judgement = self.judge(answer)
        if judgement.misconception == "other_operation":  # Its usual question points to a sign, and a story has none.
            return replace(judgement, message=sentences(_("Not quite."), self.read_again))
        return judgement

    def judge(self, answer: str) -> Judgement:
        return super().mark(answer)

    @property
    def read_again(self) -> Text:
        return _(
            "Read the story again. Should the answer be more than {first}, or less?", first=self.written(self.first)
        )

    def against_the_question(self, typed: TypedNumber) -> Step:
        return super().against_the_question(typed).after(_("The story is about {sum}.", sum=self.worked))

    def steps(self) -> tuple[Step, ...]:
        return like_steps(self.worked)

    def one_way(self, answer: str) -> Explanation:
        first, *rest = self.steps()
        return Explanation(self.story, (first.after(self.plan), *rest))

    def is_sound(self) -> bool:
        if not (self.who < len(NAMES) and self.setting < _SUM_SETTINGS and are_usable(self.first, self.second)):
            return False
        fits_one_whole = are_proper(self.first, self.second) and self.worked.value <= 1
        return self.second.denominator > 1 and self.worked.value > 0 and (self.setting < _SETTINGS or fits_one_whole)


@dataclass(frozen=True)
class LikeStory(_SumStory):
    kind = "like_story"

    @classmethod
    def generate(cls, chance: Chance, scope: Scope) -> "LikeStory":
        size, subtracts = chance.choice(sizes_of(scope)), chance.percent(50)

        def make() -> "LikeStory":
            first, second = proper(chance, [size]), proper(chance, [size])
            if scope.level == 3:
                first, second = mixed_pair(chance, size, subtracts=subtracts, regroups=True)
            elif scope.level == 2 and subtracts:
                first = whole(chance.between(1, 2))
            return cls(someone(chance), chance.below(_SUM_SETTINGS), first, second, subtracts)

        return fair(make, lambda made: subtracts or (made.worked.value > 1) == (scope.level > 1))

    def is_sound(self) -> bool:
        return super().is_sound() and self.first.denominator in (1, self.second.denominator)


@dataclass(frozen=True)
class AddingStory(_SumStory):
    kind = "adding_story"

    @classmethod
    def generate(cls, chance: Chance, scope: Scope) -> "AddingStory":
        pairs, subtracts = size_pairs(scope, nested=scope.by_level(True, False, None)), chance.percent(50)
        if scope.level == 3:  # With wholes as well, small pieces are too many to count.
            pairs = [pair for pair in pairs if lcm(*pair) <= 12] or pairs

        def make() -> "AddingStory":
            first, second = unlike(chance, pairs)
            if scope.level == 3:
                first, second = plus_wholes(first, chance.between(1, 2)), plus_wholes(second, chance.below(2))
            return cls(someone(chance), chance.below(_SUM_SETTINGS), first, second, subtracts)

        return fair(make, lambda made: scope.level > 1 or made.worked.value < 1)

    def steps(self) -> tuple[Step, ...]:
        return worked_out(self.worked).steps

    def is_sound(self) -> bool:
        return super().is_sound() and self.first.denominator not in (1, self.second.denominator)


@dataclass(frozen=True)
class DecimalStory(_SumStory):
    kind = "decimal_story"
    gives_decimals: bool = False

    @classmethod
    def generate(cls, chance: Chance, scope: Scope) -> "DecimalStory":
        coarse, fine = decimal_sizes(scope)
        subtracts = scope.level != 2 and chance.percent(50)

        def make() -> "DecimalStory":
            sizes = chance.shuffled((coarse, coarse if scope.level == 1 else fine))
            first, second = (WrittenFraction(chance.between(size // 10, size - 1), size) for size in sizes)
            first = plus_wholes(first, scope.level == 3 and chance.percent(30))
            return cls(someone(chance), chance.below(_SETTINGS), first, second, subtracts, scope.level == 3)

        return fair(make, lambda made: scope.level == 3 or made.worked.value < 1)

    def written(self, amount: WrittenFraction) -> TypedNumber:
        return decimal(amount) if self.gives_decimals else plainly(amount)

    @property
    def story(self) -> Text:
        return sentences(super().story, _("Write the answer as a decimal."))

    @property
    def bottoms(self) -> set[int]:
        return {self.first.denominator, self.second.denominator}

    @property
    def amount(self) -> WrittenFraction:
        return over(self.worked.value, size_of(self.worked))

    @property
    def key(self) -> str:
        return str(decimal(self.amount))

    def diagnose(self, typed: TypedNumber) -> str | None:
        return mistakes.in_working(summed([plainly(self.first), plainly(self.second)], self.subtracts), typed)

    def wrong_answers(self) -> Iterator[str]:
        hundredths = (WrittenFraction(top, 100) for top in range(1, 200))
        return (str(decimal(each)) for each in hundredths if each.value != self.worked.value)

    def judge(self, answer: str) -> Judgement:
        return mark_as_decimal(self, answer)

    def steps(self) -> tuple[Step, ...]:
        return *decimal_sum_steps(self.worked), writing_as_decimal(self.amount)

    def is_sound(self) -> bool:
        fits = are_decimals(self.first, self.second, below=2) and self.setting < _SETTINGS
        return fits and super().is_sound() and self.worked.value.denominator > 1


@dataclass(frozen=True)
class CopiesStory(_Story, _TypedStory):
    """A count and what is copied, or a fraction and a number of things."""

    kind = "copies_story"
    asks_the_rest: bool = False

    @classmethod
    def generate(cls, chance: Chance, scope: Scope) -> Self:
        shares = chance.percent(50)
        first, second = (some_share if shares else some_copies)(chance, scope)
        return cls(someone(chance), chance.below(_SETTINGS), first, second, shares and scope.level == 3)

    @property
    def shares(self) -> bool:
        return self.second.denominator == 1

    @property
    def product(self) -> Sum:
        return multiplied(self.first, self.second)

    @property
    def worked(self) -> Sum:
        if self.asks_the_rest:
            return Sum((plainly(self.second), replace(self.product.terms[0], negative=True)))
        return self.product

    def view(self) -> View:
        if not self.shares:
            story = settings.repeated(self.who, self.first.numerator, mixed(self.second))[self.setting]
            return View(story, _("The same amount comes again and again. How many copies are there?"))
        situation, question, about_the_rest = settings.shared(self.who, self.second.numerator, self.first)[self.setting]
        hint = _(
            "Share them into {groups} equal groups. How many groups does the question ask about?",
            groups=self.first.denominator,
        )
        return View(sentences(situation, about_the_rest if self.asks_the_rest else question), hint)

    @property
    def key(self) -> str:
        return str(result_of(self.worked))

    def wrong_answers(self) -> Iterator[str]:
        return wrong_counts(self.second, self.key) if self.shares else super().wrong_answers()

    def mark(self, answer: str) -> Judgement:
        judgement = super().mark(answer)
        if judgement.misconception == "other_operation":  # Its usual question points to a sign, and a story has none.
            return replace(judgement, message=sentences(_("Not quite."), _("Did you add, instead of making copies?")))
        return judgement

    def against_the_question(self, typed: TypedNumber) -> Step:
        if not self.asks_the_rest:
            return super().against_the_question(typed).after(_("The story is about {sum}.", sum=self.worked))
        is_the_share = typed.value == self.product.value
        found = _("That is {sum}.", sum=self.product) if is_the_share else None
        picture = groups_picture(self.first, self.second.numerator)
        look = _("Count how many are in the groups that are not shaded.") if picture else None
        return Step(sentences(found, _("The question asks about the rest."), look), picture=picture)

    def one_way(self, answer: str) -> Explanation:
        first, *rest = worked_out(self.product).steps
        steps = [first.after(_("Work out {sum} for this story.", sum=self.product)), *rest]
        if self.asks_the_rest:
            left = summed([plainly(self.second), result_of(self.product)], 1)
            text = _("Take those away to find the rest.")
            steps.append(step(text, left, "=", changed(int(left.value)), steps[-1].picture))
        return Explanation(self.view().prompt, tuple(steps))

    def is_sound(self) -> bool:
        fits = is_share(self.first, self.second) if self.shares else are_copies(self.first, self.second)
        return fits and self.who < len(NAMES) and self.setting < _SETTINGS and (self.shares or not self.asks_the_rest)
