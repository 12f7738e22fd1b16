"""Questions that ask for an equal fraction: its bottom number, its picture, or the one that is not."""

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Self

from ...core.errors import InputError
from ...core.fractions import mistakes
from ...core.fractions.expressions import alone, sign_between
from ...core.fractions.reading import as_number
from ...core.fractions.written import TypedNumber, WrittenFraction, plainly
from ...core.judgement import Judgement, refused
from ...core.messages import Text, _, listed, ngettext, sentences
from ...drawing.fractions.amounts import bar, bars
from ...drawing.questions.fraction_models import MODELS, model_scene, with_no_bottom
from ...explanations.explanation import Explanation, Step
from ...explanations.fractions.comparing import compare, in_one_step
from ...explanations.fractions.renaming import to_lowest
from ...explanations.fractions.replaying import replay
from ...explanations.fractions.signs import against_target, concluding
from ...explanations.notation.expressions import changed
from ...explanations.steps import step
from ...games.chance import Chance
from ..forms import YOUR_ANSWER, ChooseIt, CountIt
from ..question import Item, View
from ..scope import NoQuestion, Scope, pick
from .numbers import (
    GRADE_3,
    GRADE_4,
    MOST_TO_COUNT,
    PAST_TWELFTHS,
    are_proper,
    countable,
    equal_pair,
    near_misses,
    other_names,
    proper,
    some,
    statement,
    way_between,
)


def bottom_in(answer: str, top: int) -> str:
    """Asked for the bottom of 6/?, a pupil may type all of 6/8."""
    return re.sub(rf"^\s*{top}\s*/", "", answer)


def as_whole(mark: Callable[[str], Judgement], answer: str) -> Judgement:
    """Where a whole number is asked for, a fraction is not yet an answer, even if it is the right amount."""
    with suppress(InputError):
        if as_number(answer).form != "whole":
            return refused(_("Type a whole number, like 2."))
    return mark(answer)


def joining_all(*fractions: WrittenFraction) -> list[Step]:
    """One step for each that is not in lowest terms yet."""
    joined = ((each, steps[-1]) for each in fractions if (steps := to_lowest(each)))
    return [step(last.text, each, "=", changed(WrittenFraction.of(each.value)), last.picture) for each, last in joined]


@dataclass(frozen=True)
class MissingBottom(CountIt):
    kind = "missing_bottom"
    given: WrittenFraction
    top: int

    @classmethod
    def generate(cls, chance: Chance, scope: Scope) -> Self:
        ways = scope.by_level(("cut", "cut", "join"), ("cut", "join"), ("join", "both", "both"))
        given, other = equal_pair(chance, scope.sizes(GRADE_3, (*GRADE_4, 9), PAST_TWELFTHS), *ways)
        if scope.level == 2 and not scope.denominators and {given.denominator, other.denominator} <= set(GRADE_3):
            raise NoQuestion
        return cls(given, other.numerator)

    @property
    def renamed(self) -> WrittenFraction:
        return WrittenFraction(self.top, int(self.top / self.given.value))

    def view(self) -> View:
        was, top = self.given.numerator, self.top
        hint = {
            "cut": _("What do you multiply {was} by to get {top}? Do the same to the bottom.", was=was, top=top),
            "join": _("What do you divide {was} by to get {top}? Do the same to the bottom.", was=was, top=top),
            "both": _("Write {given} in lowest terms first. Then make its top {top}.", given=self.given, top=top),
        }[way_between(was, top)]
        prompt = _(
            "{given} is equal to a fraction with {top} on top. What is its bottom number?", given=self.given, top=top
        )
        return View(prompt, hint, with_no_bottom(self.given, top))

    @property
    def key(self) -> str:
        return str(self.renamed.denominator)

    @property
    def working(self) -> str:
        return statement(self.given, self.renamed)

    @property
    def bottoms(self) -> set[int]:
        return {self.given.denominator, self.renamed.denominator}

    def mark(self, answer: str) -> Judgement:
        return as_whole(super().mark, bottom_in(answer, self.top))

    def about(self, answer: str) -> list[Step]:
        return super().about(bottom_in(answer, self.top))

    def diagnose(self, typed: TypedNumber) -> str | None:
        made = self._made_with(typed)
        return mistakes.in_renaming(self.given, made) if made else None

    def against_the_question(self, typed: TypedNumber) -> Step:
        if not (made := self._made_with(typed)):
            return Step(_("The bottom number of a fraction must be 1 or more."))
        shown = replay(alone(plainly(self.given)), TypedNumber("fraction", made), YOUR_ANSWER)
        return shown.after(_("That makes {fraction}.", fraction=made))

    def _made_with(self, typed: TypedNumber) -> WrittenFraction | None:
        return WrittenFraction(self.top, int(typed.value)) if typed.value >= 1 else None

    def one_way(self, answer: str) -> Explanation:
        *steps, last = compare(plainly(self.given), plainly(self.renamed))
        so = _("So the bottom number is {bottom}.", bottom=self.key)
        return Explanation(self.view().prompt, (*steps, last.before(so)))

    def is_sound(self) -> bool:
        is_new = self.top not in (0, self.given.numerator)
        return are_proper(self.given) and is_new and self.renamed.value == self.given.value


@dataclass(frozen=True)
class EquivalentPicture(ChooseIt):
    kind = "equivalent_picture"
    given: WrittenFraction
    shown: tuple[WrittenFraction, ...]
    models: tuple[str, ...]

    @classmethod
    def generate(cls, chance: Chance, scope: Scope) -> Self:
        sizes = countable(scope.sizes(GRADE_3, GRADE_4, GRADE_4), 16)
        given, equal = equal_pair(chance, sizes, *(("join", "both") if scope.level == 3 else ("cut",)))
        shown = chance.shuffled([equal, *near_misses(chance, given, sizes, 2)])
        models = scope.by_level(["bar"] * 3, [chance.choice(("line", "set"))] * 3, chance.shuffled(MODELS))
        return cls(given, tuple(shown), tuple(models))

    def view(self) -> View:
        pictures = map(model_scene, self.models, self.shown)
        return View(
            _("Which picture shows a fraction equal to {fraction}?", fraction=self.given),
            hint=_(
                "Name the fraction in each picture. Can you cut or join its parts to make {fraction}?",
                fraction=self.given,
            ),
            items=tuple(Item(_("Picture {number}", number=place), each) for place, each in enumerate(pictures, 1)),
        )

    @property
    def key(self) -> int:
        return [each.value for each in self.shown].index(self.given.value)

    @property
    def working(self) -> str:
        return statement(self.given, self.shown[self.key])

    @property
    def bottoms(self) -> set[int]:
        return {each.denominator for each in (self.given, *self.shown)}

    def diagnose(self, chosen: int) -> str | None:
        shown = self.shown[chosen]
        if shown.numerator == self.given.numerator:
            return "counts_pieces_ignores_size"
        return mistakes.in_renaming(self.given, shown)

    def what_it_means(self, answer: int) -> Text:
        amount = against_target(self.given, is_less=self.shown[answer].value < self.given.value)
        return sentences(self._reading(answer), amount)

    def about(self, answer: int) -> list[Step]:
        own = bar(self.shown[answer], caption=self.describe(answer))._replace(is_named=False)
        return [replace(each, picture=bars(own, bar(self.given))) for each in super().about(answer)]

    def _reading(self, place: int) -> Text:
        count, size = self.shown[place].numerator, self.shown[place].denominator
        return {
            "bar": ngettext(
                "{count} of its {size} pieces is shaded.", "{count} of its {size} pieces are shaded.", count, size=size
            ),
            "line": _("Its dot is at the end of step {count}, and {size} steps make 1.", count=count, size=size),
            "set": ngettext(
                "{count} of its {size} counters is filled in.",
                "{count} of its {size} counters are filled in.",
                count,
                size=size,
            ),
        }[self.models[place]]

    def one_way(self, answer: int) -> Explanation:
        item, equal = self.view().items[self.key], self.shown[self.key]
        text = sentences(
            _("Look at “{picture}”.", picture=item.label),
            self._reading(self.key),
            _("That makes {fraction}.", fraction=equal),
        )
        steps = Step(text, picture=item.picture), *compare(plainly(equal), plainly(self.given))
        return Explanation(self.view().prompt, steps)

    def is_sound(self) -> bool:
        is_drawn = len(self.models) == len(self.shown) > 1 and set(self.models) <= set(MODELS)
        has_one = [each.value for each in self.shown].count(self.given.value) == 1
        return is_drawn and has_one and are_proper(*self.shown) and max(self.bottoms) <= MOST_TO_COUNT


@dataclass(frozen=True)
class OddFractionOut(ChooseIt):
    kind = "odd_fraction_out"
    fractions: tuple[WrittenFraction, WrittenFraction, WrittenFraction, WrittenFraction]

    @classmethod
    def generate(cls, chance: Chance, scope: Scope) -> Self:
        sizes = scope.sizes(GRADE_3, (*GRADE_4, 9, 15, 16), PAST_TWELFTHS)
        lowest = proper(chance, scope.by_level((2,), (3, 4, 5), (3, 4, 5, 6)), lowest=True)
        if scope.denominators:
            lowest = WrittenFraction.of(proper(chance, sizes).value)
        names = other_names(lowest, sizes)
        # Below level 3, the simplest name is there to compare the others with.
        same = [lowest, *some(chance, names, 2)] if scope.level < 3 else some(chance, names, 3)
        (odd,) = near_misses(chance, pick(chance, same), sizes, 1)
        a, b, c, d = chance.shuffled([*same, odd])
        return cls((a, b, c, d))

    def view(self) -> View:
        return View(
            _("Three of these are equal. Which one does not belong?"),
            hint=_("Join the pieces of each fraction as far as you can. Which one comes out different?"),
            items=tuple(Item(str(each)) for each in self.fractions),
        )

    @property
    def key(self) -> int:
        values = [each.value for each in self.fractions]
        return [values.count(value) for value in values].index(1)

    @property
    def _same(self) -> list[WrittenFraction]:
        """Largest pieces first."""
        others = (each for each in self.fractions if each != self.fractions[self.key])
        return sorted(others, key=lambda each: each.denominator)

    @property
    def working(self) -> str:
        return statement(*self._same, self.fractions[self.key])

    def about(self, answer: int) -> list[Step]:
        chosen = self.fractions[answer]
        twin = next(each for each in self._same if each != chosen)
        text = _(
            "You chose {chosen}. But {chosen} is the same amount as {twin}, so it belongs.", chosen=chosen, twin=twin
        )
        return [step(text, chosen, "=", twin, bars(bar(chosen), bar(twin)))]

    def one_way(self, answer: int) -> Explanation:
        odd, lowest = self.fractions[self.key], WrittenFraction.of(self._same[0].value)
        steps = joining_all(*self._same)
        same = _("So {fractions} are all the same amount.", fractions=listed(self._same))
        steps[-1] = replace(steps[-1].before(same), picture=bars(*map(bar, self._same)))
        so = concluding(odd, sign_between(odd.value, lowest.value), lowest)
        last = in_one_step(plainly(odd), plainly(lowest)).after(_("Now look at {fraction}.", fraction=odd))
        last = last.before(sentences(so, _("It does not belong.")))
        return Explanation(self.view().prompt, (*steps, last))

    def is_sound(self) -> bool:
        values = [each.value for each in self.fractions]
        is_three_and_one = sorted(map(values.count, values)) == [1, 3, 3, 3]
        return are_proper(*self.fractions) and len(set(self.fractions)) == 4 and is_three_and_one
