"""Questions on naming fractions."""

from dataclasses import dataclass, replace
from typing import Self

from ...core.fractions import mistakes
from ...core.fractions.written import TypedNumber, WrittenFraction
from ...core.messages import Text, _, sentences
from ...drawing.fractions.amounts import Bar, bar, bars, number_line, uneven_bar
from ...explanations.explanation import Explanation, Step
from ...explanations.fractions.renaming import meaning
from ...games.chance import Chance
from ..forms import YOUR_ANSWER, ChooseIt, ShadeIt, TypeIt, asking_about
from ..question import Item, View
from ..scope import Scope
from .numbers import GRADE_3, proper

_MOST_WHOLES_BESIDE = 4  # Beside a longer answer, the bar in the question would be too small to count.


def _meaning(fraction: WrittenFraction) -> Explanation:
    return Explanation(_("What is {fraction}?", fraction=fraction), (meaning(fraction),))


@dataclass(frozen=True)
class EqualParts(ChooseIt):
    kind = "equal_parts"
    size: int
    widths: tuple[tuple[int, ...], tuple[int, ...], tuple[int, ...]]
    """Of the pieces of each bar."""

    @classmethod
    def generate(cls, chance: Chance, scope: Scope) -> Self:
        size = chance.choice((3, 4, 6))
        uneven = [chance.choice((1, 4)), *chance.shuffled([2, 3, 2, 1, 3][: size - 1])]
        if uneven[0] * size == sum(uneven):
            uneven[0] += 2
        first, second, third = chance.shuffled([(1,) * size, tuple(uneven), (1,) * (size + 1)])
        return cls(size, (first, second, third))

    def view(self) -> View:
        bars = zip("ABC", self.widths, strict=True)
        return View(
            _("Which bar has {fraction} shaded?", fraction=WrittenFraction(1, self.size)),
            hint=_("Count all the pieces. Are they all the same size?"),
            items=tuple(Item(_("Bar {letter}", letter=letter), uneven_bar(widths, 1)) for letter, widths in bars),
        )

    @property
    def key(self) -> int:
        return self.widths.index((1,) * self.size)

    def diagnose(self, chosen: int) -> str | None:
        return "counts_pieces_ignores_size" if len(self.widths[chosen]) == self.size else "part_to_part"

    def what_it_means(self, answer: int) -> Text:
        if (count := len(self.widths[answer])) == self.size:
            return _("It has {count} pieces, but they are not all the same size.", count=count)
        return _("Its pieces are equal, but there are {count} of them.", count=count)

    def one_way(self, answer: int) -> Explanation:
        item = self.view().items[self.key]
        fair = _("{bar} has {size} pieces, all the same size. One of them is shaded.", bar=item.label, size=self.size)
        return Explanation(
            self.view().prompt, (Step(fair, picture=item.picture), meaning(WrittenFraction(1, self.size)))
        )

    def is_sound(self) -> bool:
        fair, one_too_many = (1,) * self.size, (1,) * (self.size + 1)
        uneven = [
            bar for bar in self.widths if len(bar) == self.size and min(bar) > 0 and bar[0] * self.size != sum(bar)
        ]
        return self.size > 1 and len(uneven) == 1 and fair in self.widths and one_too_many in self.widths


@dataclass(frozen=True)
class ShadeFraction(ShadeIt):
    kind = "shade_fraction"
    fraction: WrittenFraction

    @classmethod
    def generate(cls, chance: Chance, scope: Scope) -> Self:
        return cls(proper(chance, GRADE_3))

    def view(self) -> View:
        return View(
            _("Shade {fraction} of the bar.", fraction=self.fraction),
            hint=_("The top number says how many pieces to shade."),
        )

    @property
    def size(self) -> int:
        return self.fraction.denominator

    @property
    def target(self) -> WrittenFraction:
        return self.fraction

    def one_way(self, answer: int) -> Explanation:
        return _meaning(self.fraction)


@dataclass(frozen=True)
class NameFraction(TypeIt):
    kind = "name_fraction"
    fraction: WrittenFraction

    @classmethod
    def generate(cls, chance: Chance, scope: Scope) -> Self:
        return cls(proper(chance, (3, 4, 5, 6, 8)))

    def view(self) -> View:
        return View(
            _("What fraction of the bar is shaded?"),
            hint=_("Count the shaded pieces for the top. Count all the pieces for the bottom."),
            picture=bars(bar(self.fraction), labelled=False),
        )

    @property
    def key(self) -> str:
        return str(self.fraction)

    def diagnose(self, typed: TypedNumber) -> str | None:
        return mistakes.in_naming(self.fraction, typed.part) if typed.form == "fraction" else None

    def against_the_question(self, typed: TypedNumber) -> Step:
        if typed.negative:
            return Step(_("That is less than nothing."))
        asked = Bar((self.fraction,), caption=_("The bar in the question"), is_named=False)
        text = sentences(_("That does not match the bar in the question."), asking_about(self.diagnose(typed)))
        if typed.value > _MOST_WHOLES_BESIDE:
            return Step(sentences(_("That is more than the whole bar."), text), picture=bars(asked))
        return Step(text, picture=bars(asked, bar(typed.improper, caption=YOUR_ANSWER)))

    def one_way(self, answer: str) -> Explanation:
        size, count = self.fraction.denominator, self.fraction.numerator
        text = _(
            "Count all the equal pieces: {size} goes on the bottom. Count the shaded ones: {count} goes on top.",
            size=size,
            count=count,
        )
        return Explanation(self.view().prompt, (replace(meaning(self.fraction), text=text),))

    def is_sound(self) -> bool:
        return 0 < self.fraction.value < 1


@dataclass(frozen=True)
class NumberLinePoint(NameFraction):
    kind = "number_line_point"

    @classmethod
    def generate(cls, chance: Chance, scope: Scope) -> Self:
        return cls(proper(chance, GRADE_3[1:]))

    def view(self) -> View:
        return View(
            _("Which fraction is at the dot?"),
            hint=_("Count the steps between the marks, not the marks. How many steps make 1?"),
            picture=number_line([self.fraction], self.fraction.denominator, labelled=False),
        )

    def diagnose(self, typed: TypedNumber) -> str | None:
        return mistakes.on_number_line(self.fraction, 1, typed.part) if typed.form == "fraction" else None

    def against_the_question(self, typed: TypedNumber) -> Step:
        text = sentences(
            _("This line shows where that is. The dot in the question is not there."),
            asking_about(self.diagnose(typed)),
        )
        return Step(text, picture=number_line([typed.signed], typed.part.denominator))

    def one_way(self, answer: str) -> Explanation:
        point = self.fraction
        text = _(
            "From 0 to 1 there are {size} equal steps, so each is 1/{size}. The dot is at the end of step {count}.",
            size=point.denominator,
            count=point.numerator,
        )
        shown = replace(meaning(point), text=text, picture=number_line([point], point.denominator))
        return Explanation(self.view().prompt, (shown,))
