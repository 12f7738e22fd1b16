"""Questions on naming fractions."""

from dataclasses import dataclass, replace
from typing import Self

from ...core.fractions import mistakes
from ...core.fractions.written import TypedNumber, WrittenFraction
from ...core.messages import Text, _, ngettext, sentences
from ...drawing.fractions.amounts import Bar, bar, bars, uneven_bar
from ...drawing.questions.fraction_models import scattered_bar
from ...explanations.explanation import Explanation, Step
from ...explanations.fractions.renaming import meaning
from ...explanations.notation.expressions import added, minus
from ...explanations.steps import step
from ...games.chance import Chance
from ..forms import YOUR_ANSWER, ChooseIt, ShadeIt, TypeIt, asking_about
from ..question import Item, View
from ..scope import NoQuestion, Scope, pick
from .numbers import GRADE_3, HARDER, are_proper, as_copies, countable, easy, is_usual, proper, some

_MOST_WHOLES_BESIDE = 4  # Beside a longer answer, the bar in the question would be too small to count.


def rest_of(fraction: WrittenFraction) -> WrittenFraction:
    return WrittenFraction(fraction.denominator - fraction.numerator, fraction.denominator)


def as_the_rest(fraction: WrittenFraction) -> str:
    return f"1 - {rest_of(fraction)} = {fraction}"


def taking_from_the_whole(part: WrittenFraction) -> Step:
    size, rest = part.denominator, rest_of(part)
    text = _(
        "The whole is {whole}. Take away {part}, and {rest} is left.", whole=f"{size}/{size}", part=part, rest=rest
    )
    return step(text, added([WrittenFraction(size, size), minus(part)]), "=", rest, bars(Bar((rest,), removed=part)))


def beside_the_answer(asked: Bar, typed: TypedNumber, text: Text) -> Step:
    """For an answer that was meant to name the amount in this bar."""
    if typed.negative:
        return Step(_("That is less than nothing."))
    if typed.value > _MOST_WHOLES_BESIDE * asked.wholes:
        return Step(sentences(_("That is far too much."), text), picture=bars(asked))
    return Step(text, picture=bars(asked, bar(typed.improper, caption=YOUR_ANSWER)))


@dataclass(frozen=True)
class EqualParts(ChooseIt):
    kind = "equal_parts"
    size: int
    widths: tuple[tuple[int, ...], tuple[int, ...], tuple[int, ...]]
    """Of the pieces of each bar."""
    shaded: int = 1

    @classmethod
    def generate(cls, chance: Chance, scope: Scope) -> Self:
        size, shaded = pick(chance, countable(scope.sizes((2, 3, 4), (3, 4, 6), (4, 5, 6, 8)), 12)), 1
        if is_usual(scope):
            uneven = [chance.choice((1, 4)), *chance.shuffled([2, 3, 2, 1, 3][: size - 1])]
            if uneven[0] * size == sum(uneven):
                uneven[0] += 2
        elif scope.level == 1:
            first, other = chance.choice(((1, 3), (3, 1), (4, 1)))
            uneven = [first, *[other] * (size - 1)]
        else:
            shaded = 1 if scope.level == 2 else pick(chance, range(2, min(size, 5)))
            uneven = [chance.between(1, 3) for _piece in range(size)]
            # The shading must be out by a third of a piece, or it would look right.
            if 3 * abs(sum(uneven[:shaded]) * size - shaded * sum(uneven)) < sum(uneven):
                raise NoQuestion
        a, b, c = chance.shuffled([(1,) * size, tuple(uneven), (1,) * (size + shaded)])
        return cls(size, (a, b, c), shaded)

    @property
    def fraction(self) -> WrittenFraction:
        return WrittenFraction(self.shaded, self.size)

    def view(self) -> View:
        bars = zip("ABC", self.widths, strict=True)
        return View(
            _("Which bar has {fraction} shaded?", fraction=self.fraction),
            hint=_("Count all the pieces. Are they all the same size?"),
            items=tuple(
                Item(_("Bar {letter}", letter=letter), uneven_bar(widths, self.shaded)) for letter, widths in bars
            ),
        )

    @property
    def key(self) -> int:
        return self.widths.index((1,) * self.size)

    @property
    def working(self) -> str:
        return as_copies(self.fraction)

    def diagnose(self, chosen: int) -> str | None:
        return "counts_pieces_ignores_size" if len(self.widths[chosen]) == self.size else "part_to_part"

    def what_it_means(self, answer: int) -> Text:
        if (count := len(self.widths[answer])) == self.size:
            return _("It has {count} pieces, but they are not all the same size.", count=count)
        return _("Its pieces are equal, but there are {count} of them.", count=count)

    def one_way(self, answer: int) -> Explanation:
        item = self.view().items[self.key]
        fair = sentences(
            _("{bar} has {size} pieces, all the same size.", bar=item.label, size=self.size),
            ngettext("One of them is shaded.", "{count} of them are shaded.", self.shaded),
        )
        return Explanation(self.view().prompt, (Step(fair, picture=item.picture), meaning(self.fraction)))

    def is_sound(self) -> bool:
        fair, too_many = (1,) * self.size, (1,) * (self.size + self.shaded)
        uneven = [
            bar
            for bar in self.widths
            if len(bar) == self.size and min(bar) > 0 and sum(bar[: self.shaded]) * self.size != self.shaded * sum(bar)
        ]
        return 0 < self.shaded < self.size and len(uneven) == 1 and fair in self.widths and too_many in self.widths


@dataclass(frozen=True)
class ShadeFraction(ShadeIt):
    kind = "shade_fraction"
    fraction: WrittenFraction
    names_the_rest: bool = False
    """Whether the pupil is told only how much to leave."""

    @classmethod
    def generate(cls, chance: Chance, scope: Scope) -> Self:
        sizes = countable(scope.sizes(GRADE_3, GRADE_3, HARDER))
        return cls(easy(chance, sizes) if scope.level == 1 else proper(chance, sizes), scope.level == 3)

    def view(self) -> View:
        if self.names_the_rest:
            return View(
                _("Shade the bar so that {fraction} of it is not shaded.", fraction=rest_of(self.fraction)),
                hint=_("The top number says how many pieces to leave. Shade all the others."),
            )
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

    @property
    def working(self) -> str:
        return as_the_rest(self.fraction) if self.names_the_rest else as_copies(self.fraction)

    def about(self, answer: int) -> list[Step]:
        if not self.names_the_rest:
            return super().about(answer)
        shaded = WrittenFraction(answer, self.size)
        left = ngettext(
            "That leaves {count} piece not shaded, and it should leave {wanted}.",
            "That leaves {count} pieces not shaded, and it should leave {wanted}.",
            self.size - answer,
            wanted=self.size - self.key,
        )
        return [Step(sentences(_("You shaded {shaded}.", shaded=shaded), left), picture=bars(bar(shaded)))]

    def one_way(self, answer: int) -> Explanation:
        if self.names_the_rest:
            so = _("So shade {pieces}.", pieces=self.describe(self.key))
            return Explanation(self.view().prompt, (taking_from_the_whole(rest_of(self.fraction)).before(so),))
        return Explanation(_("What is {fraction}?", fraction=self.fraction), (meaning(self.fraction),))

    def is_sound(self) -> bool:
        return super().is_sound() and (not self.names_the_rest or are_proper(self.fraction))


@dataclass(frozen=True)
class NameFraction(TypeIt):
    kind = "name_fraction"
    fraction: WrittenFraction
    scattered: tuple[int, ...] = ()
    """The pieces that are shaded, if they are not the first ones."""
    names_the_rest: bool = False
    """Whether the fraction is that of the pieces which are not shaded."""

    @classmethod
    def generate(cls, chance: Chance, scope: Scope) -> Self:
        sizes = countable(scope.sizes(GRADE_3, (3, 4, 5, 6, 8), HARDER))
        shaded = easy(chance, sizes) if scope.level == 1 else proper(chance, sizes)
        if scope.level < 3:
            return cls(shaded)
        places = tuple(sorted(some(chance, range(shaded.denominator), shaded.numerator)))
        return cls(rest_of(shaded), places, names_the_rest=True) if chance.percent(50) else cls(shaded, places)

    def view(self) -> View:
        picture = bars(bar(self.fraction), labelled=False)
        if self.scattered:
            picture = scattered_bar(self.fraction.denominator, self.scattered)
        if self.names_the_rest:
            hint = _("Count the pieces with no shading for the top. Count all the pieces for the bottom.")
            return View(_("What fraction of the bar is not shaded?"), hint, picture)
        hint = _("Count the shaded pieces for the top. Count all the pieces for the bottom.")
        return View(_("What fraction of the bar is shaded?"), hint, picture)

    @property
    def key(self) -> str:
        return str(self.fraction)

    @property
    def working(self) -> str:
        return as_the_rest(self.fraction) if self.names_the_rest else as_copies(self.fraction)

    @property
    def bottoms(self) -> set[int]:
        return {self.fraction.denominator}

    def diagnose(self, typed: TypedNumber) -> str | None:
        return mistakes.in_naming(self.fraction, typed.part) if typed.form == "fraction" else None

    def against_the_question(self, typed: TypedNumber) -> Step:
        asking = asking_about(self.diagnose(typed))
        if self.names_the_rest:
            text = _("That is not the part with no shading.")
            if typed.value == 1 - self.fraction.value:
                text = _("That is the part that is shaded. The question asks for the other part.")
            return Step(sentences(text, asking), picture=self.view().picture)
        caption = _("The shaded pieces, side by side") if self.scattered else _("The bar in the question")
        text_and_asking = sentences(_("That does not match the bar in the question."), asking)
        return beside_the_answer(Bar((self.fraction,), caption=caption, is_named=False), typed, text_and_asking)

    def one_way(self, answer: str) -> Explanation:
        view, size, count = self.view(), self.fraction.denominator, self.fraction.numerator
        bottom = _("Count all the equal pieces: {size} goes on the bottom.", size=size)
        top = _("Count the shaded ones: {count} goes on top.", count=count)
        if self.names_the_rest:
            top = _("Count the ones with no shading: {count} goes on top.", count=count)
        counted = replace(meaning(self.fraction), text=sentences(bottom, top))
        return Explanation(view.prompt, (replace(counted, picture=view.picture) if self.scattered else counted,))

    def is_sound(self) -> bool:
        shaded = rest_of(self.fraction) if self.names_the_rest else self.fraction
        places = set(self.scattered) & set(range(shaded.denominator))
        is_plain = not (self.scattered or self.names_the_rest)
        return are_proper(self.fraction) and (is_plain or len(places) == len(self.scattered) == shaded.numerator)
