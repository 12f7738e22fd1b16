"""Estimating a sum before working it out."""

from dataclasses import dataclass
from fractions import Fraction
from itertools import pairwise, permutations

from ...core.fractions.expressions import Sum, sign_between
from ...core.fractions.written import HALF, WrittenFraction, mixed
from ...core.messages import Text, _, ngettext, sentences
from ...drawing.fractions.amounts import bar, bars
from ...explanations.explanation import Explanation, Step
from ...explanations.fractions.comparing import against_half
from ...explanations.fractions.replaying import disagreeing
from ...explanations.fractions.signs import concluding, in_the_shading
from ...explanations.steps import step
from ...games.chance import Chance
from ..forms import SIGNS, ChooseIt
from ..fractions.numbers import plus_wholes, proper
from ..question import Item, View, as_typed, you_chose
from ..scope import Scope, pick
from .numbers import are_proper, are_usable, equation, fair, result_of, sizes_of, summed

_AGAINST_ONE = _("Less than 1"), _("Exactly 1"), _("More than 1")
_HALVES = tuple(HALF * count for count in range(1, 5))


def _in_words(amount: Fraction) -> Text:
    if amount.denominator == 1:
        return str(amount)
    return ngettext("{count} and a half", "{count} and a half", int(amount)) if amount > 1 else _("a half")


@dataclass(frozen=True)
class EstimateSum(ChooseIt):
    kind = "estimate_sum"
    first: WrittenFraction
    second: WrittenFraction
    subtracts: bool = False
    marks: tuple[Fraction, ...] = ()
    """The estimates on offer, a half or a whole apart. With none, the sum is compared with 1."""

    @classmethod
    def generate(cls, chance: Chance, scope: Scope) -> "EstimateSum":
        # Nothing is worked out, so the common denominator may be as large as it likes.
        pairs = list(permutations(sizes_of(scope), 2))
        place, subtracts = chance.below(3 if scope.level == 1 else 4), chance.percent(50)

        def close_to(halves: int, size: int) -> WrittenFraction:
            top = size * halves // 2 + (chance.between(-1, 1) if halves == 1 else 0)
            return WrittenFraction(min(max(top, 1), size - 1), size)

        def make() -> "EstimateSum":
            sizes = pick(chance, pairs)
            if scope.level == 1:
                return cls(proper(chance, [sizes[0]]), proper(chance, [sizes[1]]))
            if scope.level == 2:
                halves = chance.between(max(0, place - 1), min(2, place + 1))
                return cls(close_to(halves, sizes[0]), close_to(place + 1 - halves, sizes[1]), marks=_HALVES)
            one, other = (proper(chance, [size], lowest=True) for size in sizes)
            first, second = plus_wholes(one, chance.between(2, 3) + subtracts), plus_wholes(other, 1)
            start = round(summed([mixed(first), mixed(second)], subtracts).value) - place
            return cls(first, second, subtracts, tuple(Fraction(start + count) for count in range(4)))

        return fair(make, lambda made: made.key == place)

    @property
    def worked(self) -> Sum:
        return summed([mixed(self.first), mixed(self.second)], self.subtracts)

    def near(self, amount: Fraction) -> Fraction:
        gap = self.marks[1] - self.marks[0]
        return round(amount / gap) * gap

    def view(self) -> View:
        if not self.marks:
            prompt = _("Do not work it out yet. How does {sum} compare with 1?", sum=self.worked)
            hint = _("Two halves make 1. Compare each fraction with a half.")
            return View(prompt, hint, items=tuple(map(Item, _AGAINST_ONE)))
        hint = _("Is each fraction closest to 0, to a half, or to 1?")
        return View(
            _("Do not work it out yet. Which is the best estimate for {sum}?", sum=self.worked),
            hint if self.marks == _HALVES else _("Which whole number is each one closest to?"),
            items=tuple(Item(_("About {amount}", amount=_in_words(mark))) for mark in self.marks),
        )

    @property
    def key(self) -> int:
        value = self.worked.value
        return self.marks.index(self.near(value)) if self.marks else SIGNS.index(sign_between(value, Fraction(1)))

    @property
    def working(self) -> str:
        if self.marks:
            return as_typed(str(equation(self.worked, result_of(self.worked))))
        return f"{self.worked} {SIGNS[self.key]} 1"

    def about(self, answer: int) -> list[Step]:
        mark = self.marks[answer] if self.marks else Fraction(1)
        closer = _("Another estimate is closer.") if self.marks else None
        chose, number = you_chose(self.describe(answer)), mixed(WrittenFraction.of(mark))
        look = in_the_shading(self.worked, sign_between(self.worked.value, mark), _in_words(mark))
        return [Step(sentences(chose, look, closer), picture=disagreeing(self.worked, number, ""))]

    def one_way(self, answer: int) -> Explanation:
        return Explanation(self.view().prompt, tuple(self._rounding() if self.marks else self._by_halves()))

    def _by_halves(self) -> list[Step]:
        sign, both = SIGNS[self.key], (self.first, self.second)
        halves = [against_half(each).after(_("Look at {fraction}.", fraction=each)) for each in both]
        so = sentences(_("Two halves make 1."), concluding(self.worked, sign, 1))
        return [*halves, step(so, self.worked, sign, 1, bars(*map(bar, both), halfway=True))]

    def _rounding(self) -> list[Step]:
        steps, both = [], (self.first, self.second)
        for each in both:
            number, mark = mixed(each), _in_words(self.near(each.value))
            text = _("{number} is close to {mark}.", number=number, mark=mark)
            if each.value == self.near(each.value):
                text = _("{number} is exactly {mark}.", number=number, mark=mark)
            row = bar(each, caption=str(number))._replace(is_named=False)
            steps.append(Step(text, picture=bars(row, halfway=each.value < 1)))
        rounded = summed([mixed(WrittenFraction.of(self.near(each.value))) for each in both], self.subtracts)
        so = _("So {sum} is about {mark}.", sum=self.worked, mark=_in_words(rounded.value))
        return [*steps, step(so, rounded, "=", mixed(WrittenFraction.of(rounded.value)))]

    def is_sound(self) -> bool:
        first, second, value = self.first.value, self.second.value, self.worked.value
        if not self.marks:  # A half must be enough to tell.
            return are_proper(self.first, self.second) and not self.subtracts and (first - HALF) * (second - HALF) >= 0
        if self.marks == _HALVES:
            gap, fits = HALF, are_proper(self.first, self.second) and not self.subtracts
        else:
            gap, fits = Fraction(1), are_usable(self.first, self.second) and len(self.marks) == 4
            fits &= (
                self.marks[0] >= 0
                and self.marks[0].denominator == 1
                and all(b - a == 1 for a, b in pairwise(self.marks))
            )
        if not fits or value <= 0:
            return False
        # Rounding each number must be easy, and must lead to the estimate that is plainly the closest.
        estimate = self.near(first) + (-1 if self.subtracts else 1) * self.near(second)
        is_easy = all(3 * abs(each - self.near(each)) <= gap for each in (first, second))
        return estimate in self.marks and is_easy and abs(value - estimate) <= gap * Fraction(5, 12)
