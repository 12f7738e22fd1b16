"""Questions on copies of a fraction, and on a fraction of a set."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self

from ...core.fractions.expressions import Sum
from ...core.fractions.written import TypedNumber, WrittenFraction, mixed, piece_name
from ...core.messages import _, ngettext, sentences
from ...core.typed.numbers import AMOUNTS
from ...drawing.fractions.amounts import bar, bars
from ...drawing.fractions.products import MOST_COUNTERS, MOST_GROUPS, groups_scene
from ...drawing.questions.sum_counters import loose_counters
from ...drawing.scene import Scene
from ...explanations.explanation import Explanation, Step
from ...explanations.notation.expressions import changed, divided, times
from ...explanations.steps import step
from ...games.chance import Chance
from ..forms import CountIt, TypeIt
from ..fractions.numbers import Pair, plus_wholes, proper
from ..question import View
from ..scope import Scope, pick
from .like_pieces import worked_out
from .numbers import are_proper, are_usable, multiplied, result_of, sizes_of, whole

_MOST_COPIES, _MOST_WHOLES = 9, 10


def some_copies(chance: Chance, scope: Scope) -> Pair:
    """A count, and then by level: one piece, several, or a mixed number."""
    size = chance.choice(sizes_of(scope))
    if scope.level == 3:
        return whole(chance.between(2, 3)), plus_wholes(proper(chance, [size], lowest=True), chance.between(1, 2))
    return whole(chance.between(2, 6)), WrittenFraction(1 if scope.level == 1 else pick(chance, range(2, size)), size)


def are_copies(count: WrittenFraction, part: WrittenFraction) -> bool:
    is_count = count.denominator == 1 and 2 <= count.numerator <= _MOST_COPIES
    return is_count and are_usable(part) and part.denominator > 1 and count.value * part.value <= _MOST_WHOLES


def some_share(chance: Chance, scope: Scope) -> Pair:
    """A fraction, which is one piece at level 1, and a number of things that it shares out exactly."""
    size = chance.choice(sizes_of(scope))
    top = 1 if scope.level == 1 else pick(chance, range(2, size))
    each = pick(chance, range(1 if size == 100 else 2, min(9, max(scope.by_level(24, 40, 60), 2 * size) // size) + 1))
    return WrittenFraction(top, size), whole(size * each)


def is_share(share: WrittenFraction, things: WrittenFraction) -> bool:
    is_count = things.denominator == 1 and 0 < things.numerator <= 200
    return is_count and are_proper(share) and things.numerator % share.denominator == 0


def wrong_counts(things: WrittenFraction, key: str) -> Iterator[str]:
    return (str(count) for count in range(1, 2 * things.numerator + 1) if str(count) != key)


def groups_picture(share: WrittenFraction, count: int) -> Scene | None:
    fits = count <= MOST_COUNTERS and share.denominator <= MOST_GROUPS
    return groups_scene(count, share.denominator, share.numerator) if fits else None


@dataclass(frozen=True)
class Copies(TypeIt):
    kind = "copies"
    count: WrittenFraction
    part: WrittenFraction

    @classmethod
    def generate(cls, chance: Chance, scope: Scope) -> Self:
        return cls(*some_copies(chance, scope))

    @property
    def worked(self) -> Sum:
        return multiplied(self.count, self.part)

    def view(self) -> View:
        copies = ngettext(
            "That is {count} copy of {part}.",
            "That is {count} copies of {part}.",
            self.count.numerator,
            part=mixed(self.part),
        )
        return View(
            _("What is {sum}?", sum=self.worked),
            hint=sentences(copies, _("How many {pieces} are there in all?", pieces=piece_name(self.part.denominator))),
            picture=bars(bar(self.part)) if self.part.value < 1 else None,
        )

    @property
    def key(self) -> str:
        return str(result_of(self.worked))

    def one_way(self, answer: str) -> Explanation:
        return worked_out(self.worked)

    def is_sound(self) -> bool:
        return are_copies(self.count, self.part)


@dataclass(frozen=True)
class FractionOfSet(CountIt):
    kind = "fraction_of_set"
    thing_words = (AMOUNTS,)
    share: WrittenFraction
    things: WrittenFraction
    finds_the_set: bool = False
    """Whether the part is given, and the whole set is wanted."""

    @classmethod
    def generate(cls, chance: Chance, scope: Scope) -> Self:
        return cls(*some_share(chance, scope), scope.level == 3)

    @property
    def part(self) -> int:
        return int(self.share.value * self.things.value)

    @property
    def worked(self) -> Sum | None:
        return None if self.finds_the_set else multiplied(self.share, self.things)

    @property
    def working(self) -> str:
        return f"{multiplied(self.share, self.things)} = {self.part}"

    def view(self) -> View:
        share, count = self.share, self.things.numerator
        if self.finds_the_set:
            prompt = ngettext(
                "{share} of a set is {count} counter. How many counters are in the whole set?",
                "{share} of a set is {count} counters. How many counters are in the whole set?",
                self.part,
                share=share,
            )
            return View(prompt, _("First find how many counters make 1/{size} of the set.", size=share.denominator))
        return View(
            ngettext("What is {share} of {count} counter?", "What is {share} of {count} counters?", count, share=share),
            hint=_("Share the counters into {groups} equal groups first.", groups=share.denominator),
            picture=loose_counters(count) if count <= 40 else None,
        )

    @property
    def key(self) -> str:
        return str(self.things.numerator if self.finds_the_set else self.part)

    def wrong_answers(self) -> Iterator[str]:
        return wrong_counts(self.things, self.key)

    def against_the_question(self, typed: TypedNumber) -> Step:
        if not self.finds_the_set:
            return super().against_the_question(typed)
        count, found = int(typed.value), self.share.value * typed.value
        if typed.form != "whole" or count <= 0 or count % self.share.denominator:
            return Step(_("That many counters do not make {groups} equal groups.", groups=self.share.denominator))
        text = _(
            "But {share} of {count} is {found}, not {part}.", share=self.share, count=count, found=found, part=self.part
        )
        return Step(text, picture=groups_picture(self.share, count))

    def one_way(self, answer: str) -> Explanation:
        if self.worked:
            return worked_out(self.worked)
        taken, groups, count = self.share.numerator, self.share.denominator, self.things.numerator
        each = count // groups
        one = ngettext(
            "{share} is {count} group, and it has {each}.",
            "{share} is {count} equal groups. So each group has {each}.",
            taken,
            share=self.share,
            each=each,
        )
        every = _("The whole set is {groups} of those groups. That makes {count}.", groups=groups, count=count)
        known = groups_scene(self.part, taken, taken) if (picture := groups_picture(self.share, count)) else None
        steps = (
            step(one, divided(self.part, taken), "=", changed(each), known),
            step(every, times(groups, each), "=", changed(count), picture),
        )
        return Explanation(self.view().prompt, steps)

    def is_sound(self) -> bool:
        return is_share(self.share, self.things)
