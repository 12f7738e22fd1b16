"""Questions that tell a story."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Self

from ...core.fractions import mistakes
from ...core.fractions.expressions import sign_between
from ...core.fractions.written import HALF, TypedNumber, WrittenFraction, mixed, piece_name
from ...core.judgement import Judgement
from ...core.messages import Text, _, sentences
from ...core.misconceptions import first_that_fits
from ...drawing.fractions.amounts import Bar, bar, bars
from ...explanations.explanation import Explanation, Step
from ...explanations.fractions.comparing import against_half
from ...explanations.fractions.renaming import meaning, to_mixed
from ...explanations.notation.expressions import added, changed
from ...explanations.steps import step
from ...games.chance import Chance
from ..forms import SIGNS, ChooseIt, TypeIt, asking_about
from ..people import NAMES, someone, two_people
from ..question import Item, View
from ..scope import Scope
from . import settings
from .equivalence import MissingNumber
from .improper import ImproperToMixed, MixedToImproper
from .naming import as_the_rest, beside_the_answer, rest_of, taking_from_the_whole
from .numbers import (
    GRADE_3,
    GRADE_4,
    HARDER,
    ONE_HALF,
    are_proper,
    as_copies,
    equal_pair,
    near_half,
    plus_wholes,
    proper,
    sound,
    statement,
)


@dataclass(frozen=True)
class NamingStory(TypeIt):
    kind = "naming_story"
    taken: WrittenFraction
    asks_rest: bool
    hides_size: bool
    person: int
    setting: int

    @classmethod
    def generate(cls, chance: Chance, scope: Scope) -> Self:
        taken = proper(chance, scope.sizes(GRADE_3, GRADE_4[1:], HARDER))
        asks_rest = scope.by_level(False, True, chance.percent(50))
        return cls(
            taken,
            asks_rest,
            scope.level == 3,
            someone(chance),
            settings.some_setting(chance, settings.SHARING_SIZES, taken.denominator),
        )

    @property
    def fraction(self) -> WrittenFraction:
        return rest_of(self.taken) if self.asks_rest else self.taken

    def view(self) -> View:
        story = settings.sharing(self.setting, NAMES[self.person], self.taken)
        told = (story.cut_unsaid, story.takes, story.leaves) if self.hides_size else (story.cut, story.takes)
        return View(
            sentences(*told, story.asks_rest if self.asks_rest else story.asks),
            hint=_("How many equal parts make the whole? How many of them does the question ask about?"),
        )

    @property
    def key(self) -> str:
        return str(self.fraction)

    @property
    def working(self) -> str:
        return as_the_rest(self.fraction) if self.asks_rest else as_copies(self.taken)

    @property
    def bottoms(self) -> set[int]:
        return {self.taken.denominator}

    def diagnose(self, typed: TypedNumber) -> str | None:
        named = mistakes.in_naming(self.fraction, typed.part) if typed.form == "fraction" else None
        return named or mistakes.in_splitting(self.fraction.value, 1 - self.fraction.value, typed.value)

    def against_the_question(self, typed: TypedNumber) -> Step:
        text = _("That does not match the story.")
        asked = Bar((self.fraction,), caption=_("The part that is asked about"), is_named=False)
        return beside_the_answer(asked, typed, sentences(text, asking_about(self.diagnose(typed))))

    def one_way(self, answer: str) -> Explanation:
        story, size = settings.sharing(self.setting, NAMES[self.person], self.taken), self.taken.denominator
        whole = _("The whole has {size} equal parts, so each is 1/{size}.", size=size)
        if not self.hides_size:
            text = sentences(whole, story.takes, _("That makes {fraction}.", fraction=self.taken))
            rest = [taking_from_the_whole(self.taken)] if self.asks_rest else []
            return Explanation(self.view().prompt, (replace(meaning(self.taken), text=text), *rest))
        parts = added([self.taken.numerator, size - self.taken.numerator])
        adding = step(sentences(_("Put the two numbers together."), whole), parts, "=", changed(size))
        text = sentences(
            story.leaves if self.asks_rest else story.takes, _("That makes {fraction}.", fraction=self.fraction)
        )
        return Explanation(self.view().prompt, (adding, replace(meaning(self.fraction), text=text)))

    def is_sound(self) -> bool:
        return are_proper(self.taken)


@dataclass(frozen=True)
class EquivalenceStory(MissingNumber):
    kind = "equivalence_story"
    ways = "join", "cut", "both"
    people: tuple[int, int] = (0, 1)
    setting: int = 0

    @classmethod
    def generate(cls, chance: Chance, scope: Scope) -> Self:
        ways = scope.by_level(("cut",), ("cut", "join"), ("both",))
        given, other = equal_pair(chance, scope.sizes(GRADE_3, GRADE_4, (*GRADE_4, 9, 15, 16)), *ways)
        setting = settings.some_setting(chance, settings.MATCHING_SIZES, given.denominator, other.denominator)
        return cls(given, other.denominator, scope.level == 1, two_people(chance), setting)

    def view(self) -> View:
        first, second = (NAMES[each] for each in self.people)
        story = settings.matching(self.setting, first, second, self.given, self.size)
        return replace(super().view(), prompt=story)

    def one_way(self, answer: str) -> Explanation:
        first, *rest = super().one_way(answer).steps
        asks = _("The story asks how many {pieces} make {given}.", pieces=piece_name(self.size), given=self.given)
        return Explanation(self.view().prompt, (first.after(asks), *rest))

    def is_sound(self) -> bool:
        return super().is_sound() and self.people[0] != self.people[1]


@dataclass(frozen=True)
class HalfStory(ChooseIt):
    kind = "half_story"
    done: tuple[WrittenFraction, ...]
    """For one child, or for two."""
    people: tuple[int, int]
    setting: int

    @classmethod
    def generate(cls, chance: Chance, scope: Scope) -> Self:
        sizes = scope.sizes((4, 6, 8), (5, 7, 9, 10, 12), (7, 8, 9, 10, 11, 12, 15, 16, 20))
        chosen = [chance.choice(sizes) for _child in range(scope.by_level(1, 1, 2))]
        done = [proper(chance, [size]) if scope.level == 1 else chance.choice(near_half(size)) for size in chosen]
        return sound(
            cls(tuple(done), two_people(chance), settings.some_setting(chance, settings.PROGRESS_SIZES, *chosen))
        )

    def view(self) -> View:
        first, second = names = [NAMES[each] for each in self.people]
        told = [settings.progress(self.setting, name, done) for name, done in zip(names, self.done, strict=False)]
        if len(self.done) == 1:
            asks, options = (
                _("How does that compare with half of them?"),
                [_("Less than half"), _("Exactly half"), _("More than half")],
            )
        else:
            asks = _("Who is more than halfway through?")
            options = [
                _("Neither of them"),
                _("Only {name}", name=first),
                _("Only {name}", name=second),
                _("Both of them"),
            ]
        hint = _("Find half of the total. Is the number done less than that, the same, or more?")
        return View(sentences(*told, asks), hint, items=tuple(map(Item, options)))

    @property
    def key(self) -> int:
        if len(self.done) == 1:
            return SIGNS.index(sign_between(self.done[0].value, HALF))
        return (self.done[0].value > HALF) + 2 * (self.done[1].value > HALF)

    @property
    def working(self) -> str:
        return statement(self.done[0], ONE_HALF, *self.done[1:])

    @property
    def bottoms(self) -> set[int]:
        return {each.denominator for each in self.done}

    def diagnose(self, chosen: int) -> str | None:
        said_more = [chosen == 2] if len(self.done) == 1 else [chosen in (1, 3), chosen in (2, 3)]
        pairs = zip(self.done, said_more, strict=True)
        return first_that_fits(half_is_enough=any(said and done.value == HALF for done, said in pairs))

    def about(self, answer: int) -> list[Step]:
        rows = (
            Bar((done,), caption=NAMES[person], is_named=False)
            for done, person in zip(self.done, self.people, strict=False)
        )
        picture, look = bars(*rows, halfway=True), _("Look at where the shading ends, beside the halfway mark.")
        return [replace(each.before(look), picture=picture) for each in super().about(answer)]

    def one_way(self, answer: int) -> Explanation:
        steps = (
            against_half(done).after(
                _(
                    "{name} has done {count} out of {size}, which is {fraction}.",
                    name=NAMES[person],
                    count=done.numerator,
                    size=done.denominator,
                    fraction=done,
                )
            )
            for done, person in zip(self.done, self.people, strict=False)
        )
        return Explanation(self.view().prompt, tuple(steps))

    def is_sound(self) -> bool:
        are_different = len(set(self.done)) == len(self.done) and self.people[0] != self.people[1]
        return len(self.done) in (1, 2) and are_proper(*self.done) and are_different


@dataclass(frozen=True)
class MixedStory(TypeIt):
    kind = "mixed_story"
    fraction: WrittenFraction
    """All that there is."""
    unbroken: int
    """The wholes that the story gives as wholes, before its loose pieces."""
    is_backwards: bool
    """Whether the mixed number is given, and the pieces are asked for."""
    person: int
    setting: int

    @classmethod
    def generate(cls, chance: Chance, scope: Scope) -> Self:
        part = proper(chance, scope.sizes(GRADE_3, GRADE_4[:-2], GRADE_4))
        unbroken = chance.between(2, 3) if scope.level == 3 else 0
        fraction = plus_wholes(part, unbroken + chance.between(*scope.by_level((1, 1), (2, 3), (1, 2))))
        setting = settings.some_setting(chance, settings.FILLING_SIZES, part.denominator)
        return cls(fraction, unbroken, chance.percent(scope.by_level(30, 50, 0)), someone(chance), setting)

    @property
    def _bare(self) -> ImproperToMixed:
        """The same question with no story."""
        return (MixedToImproper if self.is_backwards else ImproperToMixed)(self.fraction)

    @property
    def _loose(self) -> WrittenFraction:
        return plus_wholes(self.fraction, -self.unbroken)

    @property
    def _story(self) -> settings.Filling:
        size, amount = self.fraction.denominator, self.unbroken or mixed(self.fraction)
        return settings.filling(self.setting, NAMES[self.person], size, self._loose.numerator, amount)

    @property
    def telling_its_unit(self) -> Text:
        return sentences(self.view().prompt, self._story.asks)

    def view(self) -> View:
        size, story = self.fraction.denominator, self._story
        if self.is_backwards:
            asks = _("Write that as one fraction, in {pieces}.", pieces=piece_name(size))
            return View(sentences(story.cut, story.has_wholes, asks), self._bare.view().hint)
        told = (story.has_wholes, story.gets_more) if self.unbroken else (story.has_pieces,)
        return View(sentences(story.cut, *told, story.asks, _("Write a mixed number.")), self._bare.view().hint)

    @property
    def key(self) -> str:
        return self._bare.key

    @property
    def working(self) -> str | None:
        return f"{self.unbroken} + {self._loose} = {self.key}" if self.unbroken else self._bare.working

    @property
    def bottoms(self) -> set[int]:
        return {self.fraction.denominator}

    def mark(self, answer: str) -> Judgement:
        return self._bare.mark(answer)

    def wrong_answers(self) -> Iterator[str]:
        return self._bare.wrong_answers()

    def against_the_question(self, typed: TypedNumber) -> Step:
        if self.is_backwards:
            return self._bare.against_the_question(typed)
        text = _("That is less than there is in the story.")
        if typed.value > self.fraction.value:
            text = _("That is more than there is in the story.")
        asked = Bar((self.fraction,), caption=_("What the story has"), is_named=False)
        return beside_the_answer(asked, typed, sentences(text, asking_about(self._bare.diagnose(typed))))

    def one_way(self, answer: str) -> Explanation:
        if self.is_backwards:
            return replace(self._bare.one_way(answer), title=self.view().prompt)
        loose, size = self._loose, self.fraction.denominator
        first, *rest = to_mixed(loose)
        opening = _(
            "Each piece is 1/{size}, so {count} of them make {fraction}.",
            size=size,
            count=loose.numerator,
            fraction=loose,
        )
        if self.unbroken:
            text = _("Add the {count} wholes that were there at the start.", count=self.unbroken)
            total = changed(mixed(self.fraction))
            rest.append(step(text, added([self.unbroken, mixed(loose)]), "=", total, bars(bar(self.fraction))))
        return Explanation(self.view().prompt, (first.after(opening), *rest))

    def is_sound(self) -> bool:
        can_be_told = self.unbroken == 0 or (self.unbroken > 1 and not self.is_backwards)
        return self._bare.is_sound() and self._loose.value > 1 and can_be_told
