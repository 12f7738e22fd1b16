"""Comparing decimals, ordering them, and placing one on a line."""

from dataclasses import dataclass, replace
from itertools import pairwise, permutations
from typing import Self

from ....core.errors import InputError
from ....core.fractions.expressions import sign_between
from ....core.fractions.reading import as_number
from ....core.fractions.written import TypedNumber, WrittenFraction, over, piece_name, pieces, plainly
from ....core.messages import Text, _, ngettext, sentences
from ....core.misconceptions import first_that_fits
from ....drawing.questions.decimal_pictures import decimal_line
from ....drawing.scene import Scene
from ....explanations.explanation import Explanation, Step
from ....explanations.fractions.comparing import put_in_order
from ....explanations.fractions.signs import against_target
from ....explanations.steps import step
from ....games.chance import Chance
from ...forms import ChooseTheSign, PointIt, asking_about
from ...fractions.numbers import plus_wholes, proper
from ...question import Say, View
from ...scope import Scope, pick
from ..comparing import PutInOrder
from ..numbers import are_decimals, decimal, decimal_sizes, fair, summed
from .steps import decimal_comparing_steps, squares

_BY_PLACES = _("Compare the wholes first, then the tenths, then the hundredths.")


def tenths_and_hundredths(chance: Chance, scope: Scope) -> tuple[WrittenFraction, WrittenFraction]:
    """Below 1, in either order. Often the longer decimal is the smaller, and sometimes the two are equal."""
    coarse, fine = decimal_sizes(scope)
    one = proper(chance, [coarse])
    same = over(one.value, fine)
    tops = [range(one.numerator + 1, same.numerator), range(1, same.numerator), range(same.numerator + 1, fine)]
    if coarse != fine:
        tops += [range(same.numerator, same.numerator + 1), range(one.numerator, one.numerator + 1)]
    first, second = chance.shuffled((one, WrittenFraction(pick(chance, pick(chance, filter(None, tops))), fine)))
    return first, second


@dataclass(frozen=True)
class CompareDecimals(ChooseTheSign):
    kind = "compare_decimals"
    with_fraction: bool = False
    """Whether the second is written as a fraction."""

    @classmethod
    def generate(cls, chance: Chance, scope: Scope) -> Self:
        def any_up_to_two(size: int) -> WrittenFraction:
            return plus_wholes(proper(chance, [size]), chance.percent(30))

        if scope.level == 1:
            size = decimal_sizes(scope)[0]
            return fair(lambda: cls(any_up_to_two(size), any_up_to_two(size)))
        left, right = tenths_and_hundredths(chance, scope)
        if scope.level == 2 or chance.percent(50):
            return cls(left, right, scope.level == 3)
        wholes = chance.between(1, 2)
        return cls(plus_wholes(left, wholes), plus_wholes(right, wholes))

    @property
    def numbers(self) -> tuple[TypedNumber, TypedNumber]:
        return decimal(self.left), plainly(self.right) if self.with_fraction else decimal(self.right)

    @property
    def bottoms(self) -> set[int]:
        return {self.left.denominator, self.right.denominator}

    @property
    def hint(self) -> Text:
        return _("Write the fraction as a decimal first.") if self.with_fraction else _BY_PLACES

    @property
    def both(self) -> Scene:
        return squares(*self.numbers)

    def one_way(self, answer: int) -> Explanation:
        return Explanation(self.view().prompt, tuple(decimal_comparing_steps(*self.numbers)))

    def is_sound(self) -> bool:
        return are_decimals(self.left, self.right) and self.left != self.right


@dataclass(frozen=True)
class OrderDecimals(PutInOrder):
    kind = "order_decimals"

    @classmethod
    def generate(cls, chance: Chance, scope: Scope) -> "OrderDecimals":
        coarse, fine = decimal_sizes(scope)

        def make() -> "OrderDecimals":
            sizes = scope.by_level([coarse] * 3, [coarse, fine, chance.choice((coarse, fine))], [coarse, fine] * 2)
            amounts = [proper(chance, [size]) for size in sizes]
            if scope.level == 3:  # The same digit in two places, such as 1.5 and 1.05.
                amounts[1] = amounts[1] if coarse == fine else WrittenFraction(amounts[0].numerator, fine)
                amounts = [plus_wholes(each, 1) for each in amounts]
            elif scope.level == 1:
                amounts[0] = plus_wholes(amounts[0], chance.percent(50))
            return cls(tuple(chance.shuffled(amounts)), scope.level == 3 and chance.percent(50))

        def has_a_trap(made: "OrderDecimals") -> bool:
            return any(a.numerator > b.numerator and a.value < b.value for a, b in permutations(made.amounts, 2))

        return fair(make, lambda made: len(made.bottoms) == 1 or has_a_trap(made))

    @property
    def numbers(self) -> list[TypedNumber]:
        return list(map(decimal, self.amounts))

    @property
    def bottoms(self) -> set[int]:
        return {each.denominator for each in self.amounts}

    @property
    def hint(self) -> Text:
        return _BY_PLACES

    def side_by_side(self, early: int, late: int) -> Scene:
        return squares(self.numbers[early], self.numbers[late])

    def ordering_steps(self) -> list[Step]:
        shown = [self.in_order, *map(list, pairwise(self.in_order))]
        steps = zip(put_in_order(self.in_order), shown, strict=True)
        return [replace(each, picture=squares(*numbers, size=max(self.bottoms))) for each, numbers in steps]

    def is_sound(self) -> bool:
        return are_decimals(*self.amounts) and super().is_sound()


@dataclass(frozen=True)
class PlaceDecimal(PointIt):
    kind = "place_decimal"
    point: WrittenFraction
    start: int
    """Where the line begins, in the point's own pieces. Each step is one of those."""
    length: int

    @classmethod
    def generate(cls, chance: Chance, scope: Scope) -> Self:
        coarse, fine = decimal_sizes(scope)
        size = scope.by_level(coarse, chance.choice((coarse, fine, fine)), fine)
        length = scope.by_level(10, 20 if size == 10 else 10, 20)
        tens = chance.between(0, 9) if size == 100 else 0
        start = 10 * (tens + (size // 10 * chance.between(1, 3) if scope.level == 3 else 0))
        return fair(lambda: cls(WrittenFraction(start + chance.between(1, length - 1), size), start, length))

    def at(self, place: int) -> TypedNumber:
        return decimal(WrittenFraction(self.start + place, self.point.denominator))

    @property
    def ends(self) -> tuple[str, str]:
        """A long line drops its last zeros, so that the size of a step must be worked out."""
        low, high = (str(self.at(place)) for place in (0, self.length))
        if self.length == 10 and self.point.denominator == 100:
            return low, high
        return low.rstrip("0").rstrip("."), high.rstrip("0").rstrip(".")

    @property
    def bottoms(self) -> set[int]:
        return {self.point.denominator, *([10] if self.length > 10 else [])}

    @property
    def places(self) -> int:
        return self.length + 1

    def scene(self, chosen: int | None, width: int) -> Scene:
        return decimal_line(self.ends, self.length, chosen, room=width)

    def _showing(self, place: int) -> Scene:
        return decimal_line(self.ends, self.length, place, str(self.at(place)))._replace(targets=())

    def view(self) -> View:
        low, high = self.ends
        return View(
            _("This line goes from {low} to {high}. Where is {point}?", low=low, high=high, point=self.at(self.key)),
            hint=_("Count the steps from one end to the other. Is each step a tenth or a hundredth?"),
        )

    @property
    def key(self) -> int:
        return self.point.numerator - self.start

    @property
    def working(self) -> str:
        return f"{decimal(self.point)} = {self.point}"

    def describe(self, answer: int) -> Text:
        return str(self.at(answer))

    def for_program(self, answer: int, say: Say) -> object:
        return str(self.at(answer))

    def from_program(self, given: object, say: Say) -> int:
        place = as_number(given).value * self.point.denominator - self.start
        if place.denominator > 1 or not 0 <= place <= self.length:
            raise InputError(_("No mark on this line is at {number}.", number=as_number(given)))
        return int(place)

    def diagnose(self, chosen: int) -> str | None:
        is_two_wholes = (self.start, self.length, self.point.denominator) == (0, 20, 10)
        return first_that_fits(
            counts_ticks=0 < chosen == self.key - 1, whole_line_is_one=is_two_wholes and chosen == 2 * self.key
        )

    def about(self, answer: int) -> list[Step]:
        own, point = self.at(answer), self.at(self.key)
        text = sentences(
            _("You chose the mark at {number}.", number=own),
            against_target(point, is_less=answer < self.key),
            asking_about(self.diagnose(answer)),
        )
        return [step(text, own, sign_between(own.value, point.value), point, self._showing(answer))]

    def one_way(self, answer: int) -> Explanation:
        size, (low, high), point = self.point.denominator, self.ends, self.at(self.key)
        each = ngettext(
            "From {low} to {high} there is {count} step, and it is one {piece}.",
            "From {low} to {high} there are {count} steps, so each step is one {piece}.",
            self.length,
            low=low,
            high=high,
            piece=piece_name(size, 1),
        )
        count = _("Start at {low}, and count on {pieces}.", low=low, pieces=pieces(self.key, size))
        moved = summed([as_number(low), plainly(WrittenFraction(self.key, size))])
        steps = Step(each, picture=self._showing(1)), step(count, moved, "=", point, self._showing(self.key))
        return Explanation(self.view().prompt, steps)

    def is_sound(self) -> bool:
        is_tidy = self.length in (10, 20) and self.start % 10 == 0
        return are_decimals(self.point, below=6) and is_tidy and 0 < self.key < self.length
