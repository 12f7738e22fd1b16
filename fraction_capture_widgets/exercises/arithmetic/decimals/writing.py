"""Renaming tenths and hundredths, adding them, and writing them as decimals."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain
from typing import Self

from ....core.errors import InputError
from ....core.fractions import mistakes
from ....core.fractions.expressions import Sum, alone
from ....core.fractions.reading import as_number
from ....core.fractions.written import TypedNumber, WrittenFraction, mixed, over, piece_name, pieces, plainly
from ....core.judgement import Judgement, accepted, refused
from ....core.messages import Text, _, sentences
from ....core.misconceptions import first_that_fits, wrong
from ....explanations.explanation import Explanation, Step
from ....explanations.fractions.renaming import as_one_fraction, cut_each, place_values, scaled
from ....explanations.notation.expressions import changed
from ....explanations.steps import Working
from ....games.chance import Chance
from ...forms import CountIt, TypeIt
from ...fractions.numbers import plus_wholes, proper
from ...question import View
from ...scope import Scope
from ..numbers import (
    DECIMAL_SIZES,
    are_decimals,
    are_usable,
    decimal,
    decimal_sizes,
    fair,
    needs_both,
    result_of,
    summed,
)
from .steps import beside_the_answer, decimal_sum_steps, in_decimal_pieces, squares, writing_as_decimal


def mark_as_decimal(question: TypeIt, answer: str) -> Judgement:
    try:
        typed = as_number(answer)
    except InputError as error:
        return refused(error.reason)
    if typed.value != as_number(question.key).value:
        found = None if typed.negative else question.diagnose(typed)
        return wrong(_("The answer is not {number}.", number=typed), found)
    if typed.form != "decimal" or typed.decimal.endswith("%"):
        return _in_another_form(typed, _("Now write it as a decimal, with a point."))
    return accepted(_("Yes, {number} is right.", number=typed))


def _in_another_form(typed: TypedNumber, advice: Text) -> Judgement:
    message = sentences(_("{number} is equal to the answer.", number=typed), advice)
    return Judgement(correct=True, allowed=False, message=message)


@dataclass(frozen=True)
class TenthsToHundredths(CountIt):
    """Hundredths are turned into tenths, too."""

    kind = "tenths_to_hundredths"
    given: WrittenFraction

    @classmethod
    def generate(cls, chance: Chance, scope: Scope) -> Self:
        needs_both(scope)
        tenths = plus_wholes(proper(chance, [10]), chance.between(1, 2) if scope.level == 3 else 0)
        return cls(over(tenths.value, scope.by_level(10, 100, chance.choice(DECIMAL_SIZES))))

    @property
    def in_pieces(self) -> int:
        return 1000 // self.given.denominator

    @property
    def bottoms(self) -> set[int]:
        return set(DECIMAL_SIZES)

    @property
    def number(self) -> TypedNumber:
        return mixed(self.given)

    def view(self) -> View:
        is_first = self.given.denominator == 10 and self.given.value < 1
        return View(
            _("{given} is how many {pieces}?", given=self.number, pieces=piece_name(self.in_pieces)),
            hint=_("One whole is 10 tenths. Each tenth is 10 hundredths."),
            picture=squares(self.number) if is_first else None,
        )

    @property
    def key(self) -> str:
        return str(self.given.value * self.in_pieces)

    @property
    def working(self) -> str:
        return f"{self.number} = {self.key}/{self.in_pieces}"

    def diagnose(self, typed: TypedNumber) -> str | None:
        return None if typed.negative else mistakes.in_renaming(self.given, self.as_pieces(typed).improper)

    def wrong_answers(self) -> Iterator[str]:
        return chain([str(self.given.numerator)], super().wrong_answers())

    def against_the_question(self, typed: TypedNumber) -> Step:
        answer = self.as_pieces(typed)
        makes = _("That makes {fraction}.", fraction=answer) if typed.form == "whole" else None
        if answer.value == self.given.value:
            return Step(_("That is the right amount. How many {pieces} is that?", pieces=piece_name(self.in_pieces)))
        return beside_the_answer(self.number, answer, self.diagnose(typed)).after(makes)

    def one_way(self, answer: str) -> Explanation:
        working, renamed = Working(self.number), over(self.given.value, self.in_pieces)
        if text := as_one_fraction(self.number):
            working.then(text, changed(self.given), squares(plainly(self.given)))
        both = squares(plainly(self.given), plainly(renamed))
        how = (
            _("Cut each tenth into 10 hundredths.") if self.in_pieces == 100 else _("Every 10 hundredths make 1 tenth.")
        )
        so = _("That makes {pieces}.", pieces=pieces(renamed.numerator, self.in_pieces))
        working.then(sentences(how, so), changed(renamed), both)
        return Explanation(self.view().prompt, tuple(working.steps))

    def is_sound(self) -> bool:
        return are_decimals(self.given) and 10 % self.given.value.denominator == 0


@dataclass(frozen=True)
class AddTenthsAndHundredths(TypeIt):
    kind = "add_tenths_and_hundredths"
    first: WrittenFraction
    second: WrittenFraction

    @classmethod
    def generate(cls, chance: Chance, scope: Scope) -> "AddTenthsAndHundredths":
        needs_both(scope)

        def make() -> "AddTenthsAndHundredths":
            top = chance.between(*scope.by_level((1, 9), (11, 89), (11, 99)))
            terms = [proper(chance, [10]), WrittenFraction(top, 100)]
            return cls(*(terms if scope.level == 1 else chance.shuffled(terms)))

        return fair(make, lambda made: (made.worked.value > 1) == (scope.level == 3))

    @property
    def worked(self) -> Sum:
        return summed([plainly(self.first), plainly(self.second)])

    def view(self) -> View:
        return View(
            _("What is {sum}?", sum=self.worked),
            hint=_("Write both as {pieces} first.", pieces=piece_name(100)),
            picture=squares(*self.worked.numbers) if max(self.first.numerator, self.second.numerator) < 10 else None,
        )

    @property
    def key(self) -> str:
        return str(result_of(self.worked))

    def one_way(self, answer: str) -> Explanation:
        return Explanation(self.view().prompt, tuple(decimal_sum_steps(self.worked)))

    def is_sound(self) -> bool:
        return are_decimals(self.first, self.second, below=1) and self.first.denominator != self.second.denominator


@dataclass(frozen=True)
class FractionToDecimal(TypeIt):
    kind = "fraction_to_decimal"
    amount: WrittenFraction
    wants_decimal: bool = True
    """If not, the decimal is given and the fraction is wanted."""

    @classmethod
    def generate(cls, chance: Chance, scope: Scope) -> Self:
        others = [size for size in scope.denominators or (2, 4, 5) if 100 % size == 0 and size not in DECIMAL_SIZES]
        if scope.level == 3 and others and chance.percent(40):
            return cls(proper(chance, [chance.choice(others)], lowest=True))
        coarse, fine = decimal_sizes(scope)
        size = scope.by_level(coarse, fine, chance.choice((coarse, fine, fine)))
        # A zero that only holds a place is the hard part.
        part = WrittenFraction(chance.between(1, 9 if chance.percent(35) else size - 1), size)
        return cls(plus_wholes(part, chance.between(1, 2) if scope.level == 3 else 0), chance.percent(50))

    @property
    def fraction(self) -> TypedNumber:
        return mixed(self.amount)

    @property
    def as_decimal(self) -> TypedNumber:
        return decimal(in_decimal_pieces(self.fraction))

    @property
    def given(self) -> TypedNumber:
        return self.fraction if self.wants_decimal else self.as_decimal

    @property
    def worked(self) -> Sum:
        return alone(self.given)

    @property
    def bottoms(self) -> set[int]:
        return {self.amount.denominator}

    def view(self) -> View:
        prompt = _("Write {number} as a fraction.", number=self.given)
        if self.wants_decimal:
            prompt = _("Write {number} as a decimal.", number=self.given)
        hint = _("The first place after the point counts tenths. The second counts hundredths.")
        first = None if self.amount.denominator in DECIMAL_SIZES else _("Write it as tenths or hundredths first.")
        return View(prompt, sentences(first, hint))

    @property
    def key(self) -> str:
        return str(self.as_decimal if self.wants_decimal else self.fraction)

    def mark(self, answer: str) -> Judgement:
        if self.wants_decimal:
            return mark_as_decimal(self, answer)
        if (judgement := super().mark(answer)) and (typed := as_number(answer)).form == "decimal":
            return _in_another_form(typed, _("Now write it as a fraction, with a top number and a bottom number."))
        return judgement

    @property
    def copied(self) -> list[str]:
        """What comes of moving the digits across, with no thought for their places."""
        wholes, top, bottom = self.fraction.wholes, self.fraction.part.numerator, self.amount.denominator
        if self.wants_decimal:
            found = [f"{wholes}.{top}", f"{wholes}.{bottom}", f"{wholes}.{top}{bottom}", f"{top}.{bottom}"]
        else:
            found = [f"{wholes or ''} {part}".strip() for part in (f"1/{top}", f"{top}/10") if part != "1/1"]
        return [each for each in found if as_number(each).value != self.amount.value]

    def diagnose(self, typed: TypedNumber) -> str | None:
        return first_that_fits(copies_digits=str(typed) in self.copied)

    def wrong_answers(self) -> Iterator[str]:
        return chain(self.copied, super().wrong_answers())

    def against_the_question(self, typed: TypedNumber) -> Step:
        if typed.value == self.amount.value:
            return Step(self.mark(str(typed)).message)
        return beside_the_answer(self.given, typed, self.diagnose(typed))

    def one_way(self, answer: str) -> Explanation:
        amount, working = self.as_decimal.part, Working(self.given)
        if text := as_one_fraction(self.given):
            working.then(text, changed(self.amount), squares(self.given))
        if amount != self.amount:
            working.then(cut_each(self.amount, amount.denominator), scaled(self.amount, amount.denominator))
            text = _("That makes {pieces}.", pieces=pieces(amount.numerator, amount.denominator))
            working.then(text, changed(amount), squares(plainly(amount)))
        if self.wants_decimal:
            return Explanation(self.view().prompt, (*working.steps, writing_as_decimal(amount)))
        if self.fraction.wholes:
            working.then(_("Write the wholes first, and then the part that is left."), changed(self.fraction))
        first, *rest = working.steps
        return Explanation(self.view().prompt, (first.after(place_values(self.given, amount)), *rest))

    def is_sound(self) -> bool:
        size = self.amount.denominator
        has_decimal = size > 1 and 100 % size == 0 if self.wants_decimal else size in DECIMAL_SIZES
        return has_decimal and are_usable(self.amount, below=3)
