"""Questions on the other names of a fraction."""

from dataclasses import dataclass
from math import gcd
from typing import ClassVar, Self

from ...core.fractions import mistakes
from ...core.fractions.expressions import Comparison, Sum, alone
from ...core.fractions.written import TypedNumber, WrittenFraction, over, piece_name, pieces, plainly
from ...core.messages import Text, _
from ...drawing.fractions.amounts import Bar, bar, bars
from ...explanations.explanation import Explanation, Step
from ...explanations.fractions.comparing import compare
from ...explanations.fractions.renaming import to_lowest
from ...explanations.fractions.replaying import replay
from ...explanations.fractions.statements import link_steps
from ...games.chance import Chance
from ..forms import YOUR_ANSWER, CountIt, Places, ShadeIt, SortIt, TypeIt
from ..question import Item, View
from ..scope import Scope, pick
from .numbers import (
    GRADE_3,
    GRADE_4,
    PAST_TWELFTHS,
    all_proper,
    are_proper,
    countable,
    equal_pair,
    is_usual,
    near_misses,
    other_names,
    proper,
    renamed_pair,
    statement,
    way_between,
)


def _hint_in_pieces(given: WrittenFraction, size: int) -> Text:
    small, large = piece_name(max(given.denominator, size)), piece_name(min(given.denominator, size), 1)
    if way_between(given.denominator, size) != "both":
        return _("How many {small} make one {large}?", small=small, large=large)
    between = piece_name(gcd(given.denominator, size))
    return _("Join the pieces to make {large}. Then cut those to make {small}.", large=between, small=piece_name(size))


@dataclass(frozen=True)
class ShadeEquivalent(ShadeIt):
    kind = "shade_equivalent"
    given: WrittenFraction
    finer: WrittenFraction
    """In the bar's own pieces, which at level 3 may be the larger ones."""
    is_pictured: bool = False

    @classmethod
    def generate(cls, chance: Chance, scope: Scope) -> Self:
        if is_usual(scope):
            return cls(*renamed_pair(chance))
        sizes, ways = scope.sizes(GRADE_3, GRADE_4, GRADE_4), ("join", "both") if scope.level == 3 else ("cut",)
        return cls(*equal_pair(chance, countable(sizes), *ways), is_pictured=scope.level == 1)

    def view(self) -> View:
        small = piece_name(self.size)
        prompt = _("This bar is cut into {pieces}. Shade {fraction} of it.", pieces=small, fraction=self.given)
        if not self.is_pictured:
            return View(prompt, _hint_in_pieces(self.given, self.size))
        prompt = _(
            "The first bar shows {fraction}. Shade the same amount in {pieces}.", fraction=self.given, pieces=small
        )
        return View(prompt, _hint_in_pieces(self.given, self.size), bars(bar(self.given), labelled=False))

    @property
    def working(self) -> str:
        return statement(self.given, self.finer)

    @property
    def bottoms(self) -> set[int]:
        return {self.given.denominator, self.size}

    @property
    def size(self) -> int:
        return self.finer.denominator

    @property
    def target(self) -> WrittenFraction:
        return self.given

    def one_way(self, answer: int) -> Explanation:
        *steps, last = compare(plainly(self.given), plainly(self.finer))
        so = _("So shade {pieces}.", pieces=pieces(self.finer.numerator, self.size))
        return Explanation(self.view().prompt, (*steps, last.before(so)))

    def is_sound(self) -> bool:
        return super().is_sound() and self.given.value == self.finer.value


@dataclass(frozen=True)
class MissingNumber(CountIt):
    kind = "missing_number"
    ways: ClassVar[tuple[str, ...]] = "join", "cut"
    given: WrittenFraction
    size: int
    is_pictured: bool = False

    @classmethod
    def generate(cls, chance: Chance, scope: Scope) -> Self:
        sizes, ways = scope.sizes(GRADE_3, GRADE_4, PAST_TWELFTHS), ("join",) if scope.level == 3 else cls.ways
        given, other = renamed_pair(chance) if is_usual(scope) else equal_pair(chance, sizes, *ways)
        return cls(given, other.denominator, scope.level == 1)

    def view(self) -> View:
        bottom, size = self.given.denominator, self.size
        hint = {
            "cut": _(
                "What do you multiply {bottom} by to get {size}? Do the same to the top.", bottom=bottom, size=size
            ),
            "join": _(
                "What do you divide {bottom} by to get {size}? Do the same to the top.", bottom=bottom, size=size
            ),
            "both": _hint_in_pieces(self.given, size),
        }[way_between(bottom, size)]
        picture = bars(bar(self.given), Bar((WrittenFraction(0, size),), is_named=False)) if self.is_pictured else None
        return View(_("{given} is how many {pieces}?", given=self.given, pieces=piece_name(size)), hint, picture)

    @property
    def renamed(self) -> WrittenFraction:
        return over(self.given.value, self.size)

    @property
    def working(self) -> str:
        return statement(self.given, self.renamed)

    @property
    def bottoms(self) -> set[int]:
        return {self.given.denominator, self.size}

    @property
    def in_pieces(self) -> int:
        return self.size

    @property
    def key(self) -> str:
        return str(self.given.value * self.size)

    def diagnose(self, typed: TypedNumber) -> str | None:
        return mistakes.in_renaming(self.given, self.as_pieces(typed).part)

    def against_the_question(self, typed: TypedNumber) -> Step:
        answer = self.as_pieces(typed)
        makes = _("That makes {fraction}.", fraction=answer) if typed.form == "whole" else None
        return replay(alone(plainly(self.given)), answer, YOUR_ANSWER).after(makes)

    def one_way(self, answer: str) -> Explanation:
        return Explanation(self.view().prompt, tuple(compare(plainly(self.given), plainly(self.renamed))))

    def is_sound(self) -> bool:
        bottom = self.given.denominator
        is_new = self.size not in (0, bottom) and way_between(bottom, self.size) in self.ways
        return are_proper(self.given) and is_new and (self.given.value * self.size).denominator == 1


@dataclass(frozen=True)
class LowestTerms(TypeIt):
    kind = "lowest_terms"
    form = "lowest"
    given: WrittenFraction

    @classmethod
    def generate(cls, chance: Chance, scope: Scope) -> Self:
        if is_usual(scope):
            return cls(renamed_pair(chance)[1])

        def suits(given: WrittenFraction) -> bool:
            factor = gcd(given.numerator, given.denominator)
            is_plain = factor in (2, given.numerator)  # Halve both, or divide by the top.
            return factor > 1 and scope.by_level(is_plain, True, not is_plain)

        size = chance.choice(scope.sizes(GRADE_3, GRADE_4, (12, 15, 16, 18, 20, 24)))
        return cls(pick(chance, filter(suits, all_proper([size]))))

    def view(self) -> View:
        return View(
            _("Write {fraction} in lowest terms.", fraction=self.given),
            hint=_("Find the biggest number that goes into both the top and the bottom."),
            picture=bars(bar(self.given)),
        )

    @property
    def key(self) -> str:
        return str(self.given.value)

    @property
    def worked(self) -> Sum:
        return alone(plainly(self.given))

    def one_way(self, answer: str) -> Explanation:
        done = _(
            "The only number that goes into both {top} and {bottom} is 1.",
            top=self.given.value.numerator,
            bottom=self.given.value.denominator,
        )
        steps = to_lowest(self.given)
        return Explanation(self.view().prompt, (*steps[:-1], steps[-1].before(done)) if steps else (Step(done),))

    def is_sound(self) -> bool:
        return 0 < self.given.value < 1


@dataclass(frozen=True)
class SortEquivalent(SortIt):
    kind = "sort_equivalent"
    given: WrittenFraction
    fractions: tuple[WrittenFraction, ...]
    is_pictured: bool = False

    @classmethod
    def generate(cls, chance: Chance, scope: Scope) -> Self:
        if is_usual(scope):
            return cls._usual(chance)
        sizes = scope.sizes(GRADE_3, GRADE_4, PAST_TWELFTHS)
        given, equal = equal_pair(chance, sizes, *(("join", "both") if scope.level == 3 else ("cut",)))
        more = chance.shuffled(each for each in other_names(given, sizes) if each != equal)
        same = [equal, *more[: chance.between(0, scope.by_level(1, 1, 2))]]
        others = near_misses(chance, given, sizes, scope.by_level(3, 4, 5) - len(same))
        return cls(given, tuple(chance.shuffled(same + others)), scope.level == 1)

    @classmethod
    def _usual(cls, chance: Chance) -> Self:
        given = proper(chance, (2, 3, 4), lowest=True)
        top, bottom = given.numerator, given.denominator
        same = [WrittenFraction(top * factor, bottom * factor) for factor in chance.shuffled((2, 3, 4))[:2]]
        shift = chance.between(1, 2)
        others = [WrittenFraction(top + shift, bottom + shift), WrittenFraction(top, bottom * chance.between(2, 3))]
        return cls(given, tuple(chance.shuffled(same + others)))

    def view(self) -> View:
        hint = _("For an equal fraction, the top and the bottom are multiplied by the same number.")
        if self.is_pictured:
            hint = _("Look at where the shading ends in each bar.")
        elif self.given != WrittenFraction.of(self.given.value):
            hint = _("Write {fraction} in lowest terms. Then do the same for each of the others.", fraction=self.given)
        return View(
            _("Which of these are equal to {fraction}?", fraction=self.given),
            hint=hint,
            picture=bars(*map(bar, (self.given, *self.fractions))) if self.is_pictured else None,
            items=tuple(Item(str(fraction)) for fraction in self.fractions),
            bins=(_("Equal"), _("Not equal")),
        )

    @property
    def key(self) -> Places:
        return tuple(int(fraction.value != self.given.value) for fraction in self.fractions)

    @property
    def working(self) -> str:
        return statement(self.given, *(each for each in self.fractions if each.value == self.given.value))

    def diagnose(self, answer: Places) -> str | None:
        return mistakes.in_renaming(self.given, self.fractions[self.first_slip(answer)])

    def one_way(self, answer: Places) -> Explanation:
        link = Comparison(alone(plainly(self.given)), "=", alone(plainly(self.fractions[self.first_slip(answer)])))
        first, *rest = link_steps(link, replays=False)
        asking = _("Is {claim} true?", claim=link)
        return Explanation(self.view().prompt, (first.after(asking), *rest))
