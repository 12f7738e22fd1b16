"""Questions on comparing and ordering any fractions. Decimals share the base class for ordering."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise
from math import lcm
from typing import Self

from ...core.errors import InputError
from ...core.fractions.expressions import sign_between
from ...core.fractions.reading import as_number
from ...core.fractions.written import HALF, TypedNumber, WrittenFraction, over, piece_name, pieces, plainly
from ...core.judgement import Judgement, accepted, refused
from ...core.messages import Series, Text, _, sentences
from ...core.misconceptions import first_that_fits, wrong
from ...drawing.fractions.amounts import bar, bars
from ...drawing.scene import Scene
from ...explanations.explanation import Explanation, Step
from ...explanations.fractions.comparing import compare, put_in_order
from ...explanations.fractions.pictures import cut_alike, side_by_side
from ...explanations.fractions.renaming import cut_each
from ...explanations.fractions.signs import against_target, concluding
from ...explanations.steps import step
from ...games.chance import Chance
from ..forms import YOUR_ANSWER, ChooseTheSign, Order, OrderIt, TypeIt, WriteIt, asking_about, behind_sign
from ..fractions.numbers import plus_wholes, proper
from ..question import Item, View
from ..scope import Scope, pick
from .numbers import are_proper, are_usable, claim, fair, needing_common, sharing_a_number, size_pairs, sizes_of, unlike


def comparing_steps(left: TypedNumber, right: TypedNumber) -> list[Step]:
    """The last one always says which is more."""
    *steps, last = compare(left, right)
    if str(right) == "1/2" and left.form == "fraction" and left.part.numerator > 1 and HALF != left.value < 1:
        return [*steps, last]  # Comparing with a half has said it already.
    so = concluding(left, sign_between(left.value, right.value), right)
    return [*steps, last.before(so)]


@dataclass(frozen=True)
class CompareWithCommon(ChooseTheSign):
    kind = "compare_with_common"

    @classmethod
    def generate(cls, chance: Chance, scope: Scope) -> Self:
        pairs = size_pairs(scope, nested=scope.level == 1)
        if scope.level < 3:
            return cls(*needing_common(chance, pairs))
        return cls(*(plus_wholes(each, 1) for each in needing_common(chance, pairs or size_pairs(scope))))

    @property
    def hint(self) -> Text:
        size = lcm(self.left.denominator, self.right.denominator)
        return _("Write both as {pieces}. Then count the pieces.", pieces=piece_name(size))

    def one_way(self, answer: int) -> Explanation:
        return Explanation(self.view().prompt, tuple(comparing_steps(*self.numbers)))

    def is_sound(self) -> bool:
        return are_usable(self.left, self.right) and self.left.denominator != self.right.denominator


@dataclass(frozen=True)
class PutInOrder(OrderIt):
    amounts: tuple[WrittenFraction, ...]
    largest_first: bool = False

    @property
    def numbers(self) -> list[TypedNumber]:
        return list(map(plainly, self.amounts))

    @property
    def in_order(self) -> list[TypedNumber]:
        return [self.numbers[place] for place in self.key]

    @property
    def hint(self) -> Text:
        return _("Compare two at a time. Are the pieces the same size? If not, can you make them the same?")

    def view(self) -> View:
        listing, ends = Series(tuple(self.numbers), ", "), (_("Smallest"), _("Largest"))
        prompt = _("Put these in order, smallest first: {numbers}.", numbers=listing)
        if self.largest_first:
            prompt, ends = _("Put these in order, largest first: {numbers}.", numbers=listing), ends[::-1]
        return View(prompt, self.hint, items=tuple(Item(str(each)) for each in self.numbers), bins=ends)

    @property
    def key(self) -> Order:
        places = range(len(self.amounts))
        return tuple(sorted(places, key=lambda place: self.amounts[place].value, reverse=self.largest_first))

    @property
    def working(self) -> str:
        return (" > " if self.largest_first else " < ").join(map(str, self.in_order))

    def diagnose(self, early: int, late: int) -> str | None:
        return behind_sign(self.numbers[early], ">" if self.largest_first else "<", self.numbers[late])

    def side_by_side(self, early: int, late: int) -> Scene | None:
        return side_by_side(self.amounts[early], self.amounts[late])

    def ordering_steps(self) -> list[Step]:
        if len({each.numerator for each in self.amounts}) > 1:
            return put_in_order(self.in_order)
        text = _("Each fraction takes the same number of pieces. The more pieces in a whole, the smaller each one is.")
        first = Step(text, picture=side_by_side(*(each.part for each in self.in_order)))
        pairs = zip(put_in_order(self.in_order)[1:], pairwise(self.key), strict=True)
        return [first, *(replace(each, picture=self.side_by_side(*pair)) for each, pair in pairs)]

    def one_way(self, answer: Order) -> Explanation:
        *steps, last = self.ordering_steps()
        ending = _("The order is {numbers}.", numbers=self.describe(self.key))
        return Explanation(self.view().prompt, (*steps, last.before(ending)))

    def is_sound(self) -> bool:
        count = len(self.amounts)
        are_different = len({each.value for each in self.amounts}) == count
        return count in (3, 4) and are_different and are_usable(*self.amounts) and self.key != tuple(range(count))


@dataclass(frozen=True)
class OrderFractions(PutInOrder):
    kind = "order_fractions"

    @classmethod
    def generate(cls, chance: Chance, scope: Scope) -> "OrderFractions":
        if scope.level == 1:
            amounts = sharing_a_number(chance, scope, 3)
            return fair(lambda: cls(tuple(chance.shuffled(amounts))))
        sizes, count, largest_first = sizes_of(scope), scope.level + 1, scope.level == 3 and chance.percent(50)

        def make() -> "OrderFractions":
            bottoms = (chance.shuffled(sizes) + chance.shuffled(sizes) * count)[:count]
            *amounts, last = (proper(chance, [size], lowest=True) for size in bottoms)
            last = plus_wholes(last, scope.level == 3 and chance.percent(40))
            return cls(tuple(chance.shuffled([*amounts, last])), largest_first)

        def is_wanted(made: "OrderFractions") -> bool:
            has_easy_pieces = bool(scope.denominators) or lcm(*made.bottoms) <= scope.by_level(24, 24, 40)
            return has_easy_pieces and len({each.numerator for each in made.amounts}) > 1

        return fair(make, is_wanted)


@dataclass(frozen=True)
class FractionBetween(TypeIt):
    kind = "fraction_between"
    low: WrittenFraction
    high: WrittenFraction

    @classmethod
    def generate(cls, chance: Chance, scope: Scope) -> "FractionBetween":
        def make() -> "FractionBetween":
            if scope.level == 1 or (scope.level == 3 and (chance.percent(40) or not size_pairs(scope))):
                size = chance.choice(sizes_of(scope))
                ends = proper(chance, [size]), proper(chance, [size])
            else:
                ends = unlike(chance, size_pairs(scope))
            return cls(*sorted(ends, key=lambda each: each.value))

        return fair(make, lambda made: made.needs_finer_pieces == (scope.level == 3))

    @property
    def common(self) -> int:
        return lcm(self.low.denominator, self.high.denominator)

    @property
    def needs_finer_pieces(self) -> bool:
        return (self.high.value - self.low.value) * self.common == 1

    @property
    def example(self) -> WrittenFraction:
        size = self.common * (1 + self.needs_finer_pieces)
        return WrittenFraction(int((self.low.value + self.high.value) * size / 2), size)

    def view(self) -> View:
        return View(
            _("Write a fraction that is more than {low} and less than {high}.", low=self.low, high=self.high),
            hint=_("Use pieces of one size for both. If no number fits between the tops, cut every piece in two."),
        )

    @property
    def key(self) -> str:
        return str(self.example)

    @property
    def working(self) -> str:
        return f"{self.low} < {self.example} < {self.high}"

    @property
    def guess(self) -> float:
        return float(self.high.value - self.low.value)

    def fits(self, typed: TypedNumber) -> bool:
        return self.low.value < typed.value < self.high.value

    def mark(self, answer: str) -> Judgement:
        try:
            typed = as_number(answer)
        except InputError as error:
            return refused(error.reason)
        if not self.fits(typed):
            text = _("{number} is not between {low} and {high}.", number=typed, low=self.low, high=self.high)
            return wrong(text, self.diagnose(typed))
        if typed.form == "decimal":
            message = _("{number} is between them. Now write it as a fraction.", number=typed)
            return Judgement(correct=True, allowed=False, message=message)
        return accepted(_("Yes, {number} is between {low} and {high}.", number=typed, low=self.low, high=self.high))

    def diagnose(self, typed: TypedNumber) -> str | None:
        tops = sorted((self.low.numerator, self.high.numerator))
        is_between = typed.form == "fraction" and not typed.negative and tops[0] < typed.part.numerator < tops[1]
        return first_that_fits(compares_tops=is_between)

    def wrong_answers(self) -> Iterator[str]:
        return (each for each in super().wrong_answers() if not self.fits(as_number(each)))

    def against_the_question(self, typed: TypedNumber) -> Step:
        is_small = typed.value <= self.low.value
        end = self.low if is_small else self.high
        sign = sign_between(typed.value, end.value)
        found = against_target(end, is_less=is_small)
        if sign == "=":
            found = _("That is the same amount as {target}.", target=end)
        needs = _("It must be more than {end}.", end=end) if is_small else _("It must be less than {end}.", end=end)
        own = None if typed.negative else bars(bar(self.low), bar(self.high), bar(typed.improper, caption=YOUR_ANSWER))
        return step(sentences(found, needs, asking_about(self.diagnose(typed))), typed, sign, end, own)

    def one_way(self, answer: str) -> Explanation:
        low, high, between = plainly(self.low), plainly(self.high), plainly(self.example)
        if self.mark(answer) and (own := as_number(answer)).value != between.value:
            return Explanation(self.view().prompt, (*comparing_steps(own, low), *comparing_steps(own, high)))
        steps, size = [], self.example.denominator
        for end in (self.low, self.high):
            if end.denominator != size:
                text = sentences(_("Look at {fraction}.", fraction=end), cut_each(end, size))
                steps.append(step(text, end, "=", over(end.value, size), cut_alike([low, high], size)))
        if self.needs_finer_pieces:
            why = _("In {pieces}, nothing fits between them. So use smaller pieces.", pieces=piece_name(self.common))
            steps[0] = steps[0].after(why)
        text = _(
            "Look at the tops: {top} is between {first} and {last}. So {number} fits.",
            top=self.example.numerator,
            first=self.low.value * size,
            last=self.high.value * size,
            number=between,
        )
        return Explanation(self.view().prompt, (*steps, Step(text, picture=cut_alike([low, between, high], size))))

    def is_sound(self) -> bool:
        return are_proper(self.low, self.high) and self.low.value < self.high.value


@dataclass(frozen=True)
class ExplainComparison(WriteIt):
    kind = "explain_comparison"
    left: WrittenFraction
    right: WrittenFraction

    @classmethod
    def generate(cls, chance: Chance, scope: Scope) -> Self:
        if scope.level == 1:
            return cls(*sharing_a_number(chance, scope, 2))
        if scope.level == 2:
            return fair(
                lambda: cls(*unlike(chance, size_pairs(scope))),
                lambda made: made.is_across_half and made.left.numerator != made.right.numerator,
            )
        if chance.percent(30):
            sizes = pick(chance, (pair for pair in size_pairs(scope) if min(pair) > 2))
            return cls(*(WrittenFraction(size - 1, size) for size in sizes))
        return cls(*needing_common(chance, size_pairs(scope)))

    @property
    def is_across_half(self) -> bool:
        return (self.left.value - HALF) * (self.right.value - HALF) < 0

    def view(self) -> View:
        return View(
            _("Compare {left} and {right}. Is one of them more? Write how you know.", left=self.left, right=self.right),
            hint=_("Think about the size of the pieces, and about how many there are."),
        )

    @property
    def working(self) -> str:
        return str(claim(plainly(self.left), plainly(self.right)))

    @property
    def sample(self) -> Text:
        small, large = sorted((self.left, self.right), key=lambda each: each.value)
        so = concluding(large, sign_between(large.value, small.value), small)
        return sentences(self._reason(small, large), so)

    def _reason(self, small: WrittenFraction, large: WrittenFraction) -> Text:
        if small.denominator == large.denominator:
            return _("The pieces are the same size, and {large} has more of them.", large=large)
        if small.numerator == large.numerator:
            return _(
                "Both have the same number of pieces, but {big} are bigger than {little}.",
                big=piece_name(large.denominator),
                little=piece_name(small.denominator),
            )
        if self.is_across_half:
            return _("{large} is more than half, and {small} is less than half.", large=large, small=small)
        if small.denominator - small.numerator == large.denominator - large.numerator == 1:
            return _("Each is one piece short of a whole, but {large} is missing a smaller piece.", large=large)
        size = lcm(small.denominator, large.denominator)
        first, second = (pieces(int(each.value * size), size) for each in (large, small))
        return _("{large} is {first}, and {small} is {second}.", large=large, first=first, small=small, second=second)

    def is_sound(self) -> bool:
        return are_proper(self.left, self.right) and self.left != self.right
