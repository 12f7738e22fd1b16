"""Questions on which fraction is larger, and on more than half."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import combinations, product
from typing import Self

from ...core.fractions import mistakes
from ...core.fractions.expressions import sign_between
from ...core.fractions.written import HALF, TypedNumber, WrittenFraction, over, piece_name, plainly
from ...core.messages import Text, _, sentences
from ...core.rules.squares import Square
from ...drawing.fractions.amounts import bar, bars
from ...explanations.explanation import Explanation, Step
from ...explanations.fractions.comparing import against_half, compare, in_one_step
from ...explanations.fractions.signs import concluding
from ...explanations.steps import step
from ...games.chance import Chance
from ..forms import SIGNS, YES_NO, ChooseIt, ChooseTheSign, Places, ShadeIt, SortIt
from ..question import Item, View
from ..scope import NoQuestion, Scope, pick
from .naming import rest_of
from .numbers import (
    GRADE_3,
    GRADE_4,
    ONE_HALF,
    Pair,
    all_proper,
    are_proper,
    countable,
    equal_pair,
    is_usual,
    near_half,
    proper,
    some,
    sound,
    statement,
    unlike_sizes,
)

_SIGN_MEANS = {
    "<": _("The sign < means “is less than”."),
    "=": _("The sign = means “is the same amount as”."),
    ">": _("The sign > means “is more than”."),
}
_HARD_TO_HALVE = (7, 9, 11, 14, 15, 16, 18, 20)


def pair_to_compare(chance: Chance, sizes: Sequence[int], case: str) -> Pair:
    """In either order. "close" is a pair that none of the quick ways can tell apart."""
    if case == "equal":
        return equal_pair(chance, sizes, "cut", "join", "both")
    if case == "same bottom":
        left, right = some(chance, all_proper([chance.choice(sizes)]), 2)
        return left, right
    one, other = chance.shuffled(pick(chance, unlike_sizes(sizes) if case == "close" else combinations(sizes, 2)))
    return pick(chance, (pair for pair in product(all_proper([one]), all_proper([other])) if case_of(*pair) == case))


def case_of(left: WrittenFraction, right: WrittenFraction) -> str:
    """The quickest way to compare them."""
    sides = [2 * each.numerator - each.denominator for each in (left, right)]
    fits = {
        "equal": left.numerator * right.denominator == right.numerator * left.denominator,
        "same bottom": left.denominator == right.denominator,
        "same top": left.numerator == right.numerator,
        "half": sides[0] * sides[1] < 0,
        "is half": 0 in sides,
        "one short": left.denominator - left.numerator == right.denominator - right.numerator == 1,
    }
    return next((case for case, holds in fits.items() if holds), "close")


def comparing_steps(left: WrittenFraction, right: WrittenFraction) -> list[Step]:
    if case_of(left, right) != "one short":
        return compare(TypedNumber("fraction", left), TypedNumber("fraction", right))
    small, large = sorted((left, right), key=lambda each: each.value)
    gaps = _(
        "Each is one piece short of a whole. {large} is missing {little}, and {small} is missing {big}, which is more.",
        large=large,
        little=rest_of(large),
        small=small,
        big=rest_of(small),
    )
    nearer, picture = (
        _("{large} is missing less, so it is nearer to a whole.", large=large),
        bars(bar(left), bar(right)),
    )
    return [
        step(gaps, rest_of(large), "<", rest_of(small), picture),
        step(nearer, left, sign_between(left.value, right.value), right, picture),
    ]


def _explain_capture(share: WrittenFraction) -> Explanation:
    return Explanation(_("Is {share} more than half?", share=share), (against_half(share),), share.value > HALF)


@dataclass(frozen=True)
class DoesItCapture(ChooseIt):
    kind = "does_it_capture"
    share: WrittenFraction
    is_pictured: bool = True

    @classmethod
    def generate(cls, chance: Chance, scope: Scope) -> Self:
        sizes = scope.sizes(GRADE_3, (4, 5, 6, 7, 8, 10, 12), _HARD_TO_HALVE)
        if scope.level == 1:
            captures = chance.percent(50)
            return cls(pick(chance, (each for each in all_proper(sizes) if (each.value > HALF) == captures)))
        size = chance.choice(sizes)
        share = WrittenFraction(size // 2 + chance.choice((0, 0, 1, 1, -1) if scope.level == 2 else (0, 1)), size)
        if not are_proper(share):
            raise NoQuestion
        return cls(share, is_pictured=scope.level == 2)

    @property
    def working(self) -> str:
        return statement(self.share, ONE_HALF)

    def view(self) -> View:
        return View(
            _("You have {share} of a square. Have you captured it?", share=self.share),
            hint=_("You need more than half. What is half of {size}?", size=self.share.denominator),
            picture=bars(bar(self.share)) if self.is_pictured else None,
            items=YES_NO,
        )

    @property
    def key(self) -> int:
        return 0 if self.share.numerator >= Square(self.share.denominator).to_capture else 1

    def diagnose(self, chosen: int) -> str | None:
        return mistakes.in_capturing(self.share, said_to_capture=chosen == 0)

    def about(self, answer: int) -> list[Step]:
        return [replace(step, picture=bars(bar(self.share))) for step in super().about(answer)]

    def one_way(self, answer: int) -> Explanation:
        so = _("That captures the square.") if self.key == 0 else _("It takes more than half to capture a square.")
        return replace(_explain_capture(self.share), steps=(against_half(self.share).before(so),))

    def is_sound(self) -> bool:
        return self.share.denominator > 1 and self.share.value <= 1


@dataclass(frozen=True)
class FewestToCapture(ShadeIt):
    kind = "fewest_to_capture"
    sections: int
    to_beat: WrittenFraction = ONE_HALF

    @classmethod
    def generate(cls, chance: Chance, scope: Scope) -> Self:
        size = pick(chance, countable(scope.sizes(GRADE_3, range(3, 13), (6, 8, 9, 10, 12))))
        if scope.level < 3:
            return cls(size)
        larger = [each for each in scope.denominators or (3, 4, 5) if 2 < each < size and size % each == 0]
        return cls(size, proper(chance, larger, lowest=True))

    def view(self) -> View:
        small = piece_name(self.size)
        if self.to_beat != ONE_HALF:
            return View(
                _("Shade the fewest {pieces} that make more than {fraction}.", pieces=small, fraction=self.to_beat),
                hint=_("How many {pieces} make {fraction}? Go just past that.", pieces=small, fraction=self.to_beat),
            )
        return View(
            _("Shade the fewest {pieces} that make more than half.", pieces=small),
            hint=_("Find the middle of the bar. Go just past it."),
        )

    @property
    def size(self) -> int:
        return self.sections

    @property
    def target(self) -> WrittenFraction:
        return WrittenFraction(int(self.to_beat.value * self.size) + 1, self.size)

    @property
    def working(self) -> str:
        return statement(self.target, self.to_beat)

    @property
    def bottoms(self) -> set[int]:
        return super().bottoms | {self.size}

    def diagnose(self, shaded: WrittenFraction) -> str | None:
        return mistakes.in_capturing(shaded, said_to_capture=self.to_beat == ONE_HALF)

    def about(self, answer: int) -> list[Step]:
        shaded = WrittenFraction(answer, self.size)
        verdict = _("But fewer pieces would do.") if answer > self.key else _("That is not enough.")
        return [self._trying(shaded).after(_("You shaded {shaded}.", shaded=shaded)).before(verdict)]

    def one_way(self, answer: int) -> Explanation:
        too_few = WrittenFraction(self.key - 1, self.size)
        steps = (
            self._trying(too_few).after(_("Try {fraction}.", fraction=too_few)),
            self._trying(self.target).after(_("Now try one piece more: {fraction}.", fraction=self.target)),
        )
        return Explanation(self.view().prompt, steps)

    def _trying(self, shaded: WrittenFraction) -> Step:
        if self.to_beat == ONE_HALF:
            return against_half(shaded)
        so = concluding(shaded, sign_between(shaded.value, self.to_beat.value), self.to_beat)
        return in_one_step(plainly(shaded), plainly(self.to_beat)).before(so)

    def is_sound(self) -> bool:
        return self.sections > 1 and are_proper(self.to_beat)


@dataclass(frozen=True)
class SortAgainstHalf(SortIt):
    kind = "sort_against_half"
    fractions: tuple[WrittenFraction, ...]

    @classmethod
    def generate(cls, chance: Chance, scope: Scope) -> Self:
        if is_usual(scope):
            return cls._usual(chance)
        sizes = scope.sizes((2, 4, 6, 8), GRADE_4, _HARD_TO_HALVE)
        options = all_proper(sizes) if scope.level == 1 else [each for size in sizes for each in near_half(size)]
        options = [each for each in options if each != ONE_HALF]
        count = min(scope.by_level(3, 4, 5), max(len(options), 2))
        return sound(cls(tuple(some(chance, options, count))))

    @classmethod
    def _usual(cls, chance: Chance) -> Self:
        even, *sizes = chance.choice((4, 6, 8, 10, 12)), *chance.shuffled((3, 5, 7, 9))[:2]
        near = [WrittenFraction(size // 2 + extra, size) for extra, size in enumerate(sizes)]
        other = chance.choice([size for size in (6, 8, 10, 12) if size != even])
        last = WrittenFraction(other // 2 + chance.choice((-1, 1)), other)
        return cls(tuple(chance.shuffled([over(HALF, even), *near, last])))

    def view(self) -> View:
        return View(
            _("Compare each fraction with one half."),
            hint=_("Halve the bottom number. Is the top less than that, the same, or more?"),
            items=tuple(Item(str(fraction)) for fraction in self.fractions),
            bins=(_("Less"), _("Half"), _("More")),
        )

    @property
    def key(self) -> Places:
        return tuple(SIGNS.index(sign_between(fraction.value, HALF)) for fraction in self.fractions)

    @property
    def working(self) -> str:
        return statement(*sorted(dict.fromkeys((ONE_HALF, *self.fractions)), key=lambda each: each.value))

    def diagnose(self, answer: Places) -> str | None:
        slip = self.first_slip(answer)
        return mistakes.in_capturing(self.fractions[slip], said_to_capture=answer[slip] == 2)

    def one_way(self, answer: Places) -> Explanation:
        return _explain_capture(self.fractions[self.first_slip(answer)])


@dataclass(frozen=True)
class CompareFractions(ChooseTheSign):
    kind = "compare_fractions"

    @classmethod
    def generate(cls, chance: Chance, scope: Scope) -> Self:
        if is_usual(scope):
            return cls._usual(chance)
        cases = scope.by_level(
            ("same top", "same bottom"), ("same top", "half", "half", "equal"), ("close", "close", "one short", "equal")
        )
        return cls(*pair_to_compare(chance, scope.sizes(GRADE_3, GRADE_4, GRADE_4), chance.choice(cases)))

    @classmethod
    def _usual(cls, chance: Chance) -> Self:
        left = proper(chance)
        others = [WrittenFraction(top, size) for size in GRADE_4 for top in range(1, size) if size != left.denominator]
        same_top = [other for other in others if other.numerator == left.numerator]
        across_half = [other for other in others if (other.value - HALF) * (left.value - HALF) <= 0]
        equal = [other for other in others if other.value == left.value]
        partners = chance.choice([each for each in (same_top, same_top, across_half, across_half, equal) if each])
        return cls(left, chance.choice(partners))

    @property
    def hint(self) -> Text:
        cutting = _("Can you write both with the same bottom number?")
        hints = {
            "same bottom": _("The pieces are the same size. Which fraction has more of them?"),
            "same top": _("Both have the same number of pieces. Which pieces are bigger?"),
            "one short": _("Each is one piece short of a whole. Which missing piece is smaller?"),
            "close": cutting,
            "equal": cutting,
        }
        return hints.get(case_of(self.left, self.right), _("Compare each one with a half."))

    def one_way(self, answer: int) -> Explanation:
        *steps, last = comparing_steps(self.left, self.right)
        sign = SIGNS[self.key]
        so = concluding(self.left, sign, self.right)
        return Explanation(self.view().prompt, (*steps, last.before(sentences(so, _SIGN_MEANS[sign]))))
