"""Questions on which fraction is larger, and on more than half."""

from dataclasses import dataclass, replace
from typing import Self

from ...core.fractions import mistakes
from ...core.fractions.expressions import sign_between
from ...core.fractions.written import HALF, TypedNumber, WrittenFraction, over, piece_name
from ...core.messages import Text, _, sentences
from ...core.rules.squares import Square
from ...drawing.fractions.amounts import bar, bars
from ...explanations.explanation import Explanation, Step
from ...explanations.fractions.comparing import against_half, compare, in_words
from ...games.chance import Chance
from ..forms import YES_NO, ChooseIt, Places, ShadeIt, SortIt, asking_about
from ..question import Item, View
from ..scope import Scope
from .numbers import GRADE_4, proper

_SIGN_MEANS = {
    "<": _("The sign < means “is less than”."),
    "=": _("The sign = means “is the same amount as”."),
    ">": _("The sign > means “is more than”."),
}
_SIGNS = tuple(_SIGN_MEANS)


def _explain_capture(share: WrittenFraction) -> Explanation:
    return Explanation(_("Is {share} more than half?", share=share), (against_half(share),), share.value > HALF)


@dataclass(frozen=True)
class DoesItCapture(ChooseIt):
    kind = "does_it_capture"
    share: WrittenFraction

    @classmethod
    def generate(cls, chance: Chance, scope: Scope) -> Self:
        size = chance.choice((4, 5, 6, 7, 8, 10, 12))
        return cls(WrittenFraction(size // 2 + chance.choice((0, 0, 1, 1, -1)), size))

    def view(self) -> View:
        return View(
            _("You have {share} of a square. Have you captured it?", share=self.share),
            hint=_("You need more than half. What is half of {size}?", size=self.share.denominator),
            picture=bars(bar(self.share)),
            items=YES_NO,
        )

    @property
    def key(self) -> int:
        return 0 if self.share.numerator >= Square(self.share.denominator).to_capture else 1

    def diagnose(self, chosen: int) -> str | None:
        return mistakes.in_capturing(self.share, said_to_capture=chosen == 0)

    def one_way(self, answer: int) -> Explanation:
        so = _("That captures the square.") if self.key == 0 else _("It takes more than half to capture a square.")
        return replace(_explain_capture(self.share), steps=(against_half(self.share).before(so),))

    def is_sound(self) -> bool:
        return self.share.denominator > 1 and self.share.value <= 1


@dataclass(frozen=True)
class FewestToCapture(ShadeIt):
    kind = "fewest_to_capture"
    sections: int

    @classmethod
    def generate(cls, chance: Chance, scope: Scope) -> Self:
        return cls(chance.between(3, 12))

    def view(self) -> View:
        return View(
            _("Shade the fewest {pieces} that make more than half.", pieces=piece_name(self.size)),
            hint=_("Find the middle of the bar. Go just past it."),
        )

    @property
    def size(self) -> int:
        return self.sections

    @property
    def target(self) -> WrittenFraction:
        return WrittenFraction(Square(self.size).to_capture, self.size)

    def diagnose(self, shaded: WrittenFraction) -> str | None:
        return mistakes.in_capturing(shaded, said_to_capture=True)

    def about(self, answer: int) -> list[Step]:
        shaded = WrittenFraction(answer, self.size)
        fewer = _("But fewer pieces would do.") if answer > self.key else asking_about(self.diagnose(shaded))
        return [against_half(shaded).after(_("You shaded {shaded}.", shaded=shaded)).before(fewer)]

    def one_way(self, answer: int) -> Explanation:
        too_few = WrittenFraction(self.key - 1, self.size)
        steps = (
            against_half(too_few).after(_("Try {fraction}.", fraction=too_few)),
            against_half(self.target).after(_("Now try one piece more: {fraction}.", fraction=self.target)),
        )
        return Explanation(_("What is just more than half?"), steps)

    def is_sound(self) -> bool:
        return self.sections > 1


@dataclass(frozen=True)
class SortAgainstHalf(SortIt):
    kind = "sort_against_half"
    fractions: tuple[WrittenFraction, ...]

    @classmethod
    def generate(cls, chance: Chance, scope: Scope) -> Self:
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
        return tuple(_SIGNS.index(sign_between(fraction.value, HALF)) for fraction in self.fractions)

    def diagnose(self, answer: Places) -> str | None:
        slip = self.first_slip(answer)
        return mistakes.in_capturing(self.fractions[slip], said_to_capture=answer[slip] == 2)

    def one_way(self, answer: Places) -> Explanation:
        return _explain_capture(self.fractions[self.first_slip(answer)])


@dataclass(frozen=True)
class CompareFractions(ChooseIt):
    kind = "compare_fractions"
    left: WrittenFraction
    right: WrittenFraction

    @classmethod
    def generate(cls, chance: Chance, scope: Scope) -> Self:
        left = proper(chance)
        others = [WrittenFraction(top, size) for size in GRADE_4 for top in range(1, size) if size != left.denominator]
        same_top = [other for other in others if other.numerator == left.numerator]
        across_half = [other for other in others if (other.value - HALF) * (left.value - HALF) <= 0]
        equal = [other for other in others if other.value == left.value]
        partners = chance.choice([each for each in (same_top, same_top, across_half, across_half, equal) if each])
        return cls(left, chance.choice(partners))

    def view(self) -> View:
        return View(
            _("Compare {left} and {right}. Which is true?", left=self.left, right=self.right),
            hint=_("Is each one more or less than half? Which pieces are bigger? Could they be the same amount?"),
            items=tuple(Item(f"{self.left} {sign} {self.right}") for sign in _SIGNS),
        )

    @property
    def key(self) -> int:
        return _SIGNS.index(sign_between(self.left.value, self.right.value))

    def diagnose(self, chosen: int) -> str | None:
        return mistakes.in_choosing_a_sign(self.left, _SIGNS[chosen], self.right)

    def what_it_means(self, answer: int) -> Text:
        return _("That says {claim}.", claim=in_words(self.left, _SIGNS[answer], self.right))

    def about(self, answer: int) -> list[Step]:
        return [replace(step, picture=bars(bar(self.left), bar(self.right))) for step in super().about(answer)]

    def one_way(self, answer: int) -> Explanation:
        *steps, last = compare(TypedNumber("fraction", self.left), TypedNumber("fraction", self.right))
        sign = _SIGNS[self.key]
        so = _("So {claim}.", claim=in_words(self.left, sign, self.right))
        return Explanation(self.view().prompt, (*steps, last.before(sentences(so, _SIGN_MEANS[sign]))))
