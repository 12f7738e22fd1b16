"""Stories. A saved question knows its setting by place, so add new settings only at the end."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from ...core.fractions import mistakes
from ...core.fractions.expressions import sign_between
from ...core.fractions.written import HALF, TypedNumber, WrittenFraction, mixed, piece_name
from ...core.judgement import Judgement
from ...core.messages import Text, _, ngettext, sentences
from ...core.misconceptions import first_that_fits
from ...drawing.fractions.amounts import Bar, bar, bars
from ...explanations.explanation import Explanation, Step
from ...explanations.fractions.comparing import against_half
from ...explanations.fractions.renaming import meaning, to_mixed
from ...explanations.notation.expressions import added, changed
from ...explanations.steps import step
from ...games.chance import Chance
from ..forms import ChooseIt, TypeIt, asking_about
from ..people import NAMES, someone, two_people
from ..question import Item, View
from ..scope import Scope, pick
from .equivalence import MissingNumber
from .improper import ImproperToMixed, MixedToImproper
from .naming import beside_the_answer, rest_of, taking_from_the_whole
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


def _setting(chance: Chance, ranges: Sequence[tuple[int, int]], *sizes: int) -> int:
    """One in which so many pieces make sense."""
    return pick(chance, (place for place, (low, high) in enumerate(ranges) if low <= min(sizes) <= max(sizes) <= high))


class _Sharing(NamedTuple):
    cut: Text
    cut_unsaid: Text
    takes: Text
    leaves: Text
    asks: Text
    asks_rest: Text


_SHARING_SIZES = (2, 12), (2, 12), (2, 24), (4, 100), (2, 12)


def _sharing(setting: int, name: Text, taken: WrittenFraction) -> _Sharing:
    size, count, left = taken.denominator, taken.numerator, taken.denominator - taken.numerator
    return (
        _Sharing(
            _("A pizza is cut into {size} equal slices.", size=size),
            _("A pizza is cut into equal slices."),
            ngettext("{name} hands out {count} slice.", "{name} hands out {count} slices.", count, name=name),
            ngettext("{count} slice is left.", "{count} slices are left.", left),
            _("What fraction of the pizza does {name} hand out?", name=name),
            _("What fraction of the pizza is left?"),
        ),
        _Sharing(
            _("A ribbon is cut into {size} equal pieces.", size=size),
            _("A ribbon is cut into equal pieces."),
            ngettext("{name} uses {count} piece.", "{name} uses {count} pieces.", count, name=name),
            ngettext("{count} piece is left.", "{count} pieces are left.", left),
            _("What fraction of the ribbon does {name} use?", name=name),
            _("What fraction of the ribbon is left?"),
        ),
        _Sharing(
            _("A garden is split into {size} equal plots.", size=size),
            _("A garden is split into equal plots."),
            ngettext("{name} plants beans in {count} plot.", "{name} plants beans in {count} plots.", count, name=name),
            ngettext("The other plot has no beans.", "The other {count} plots have no beans.", left),
            _("What fraction of the garden has beans?"),
            _("What fraction of the garden has no beans?"),
        ),
        _Sharing(
            _("A fence has {size} boards, all the same size.", size=size),
            _("The boards of a fence are all the same size."),
            ngettext("{name} paints {count} board.", "{name} paints {count} boards.", count, name=name),
            ngettext("{count} board is not painted.", "{count} boards are not painted.", left),
            _("What fraction of the fence is painted?"),
            _("What fraction of the fence is not painted?"),
        ),
        _Sharing(
            _("A flag has {size} equal stripes.", size=size),
            _("A flag is made of equal stripes."),
            ngettext("{name} paints {count} stripe green.", "{name} paints {count} stripes green.", count, name=name),
            ngettext("The other stripe stays white.", "The other {count} stripes stay white.", left),
            _("What fraction of the flag is green?"),
            _("What fraction of the flag is not green?"),
        ),
    )[setting]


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
            taken, asks_rest, scope.level == 3, someone(chance), _setting(chance, _SHARING_SIZES, taken.denominator)
        )

    @property
    def fraction(self) -> WrittenFraction:
        return rest_of(self.taken) if self.asks_rest else self.taken

    def view(self) -> View:
        story = _sharing(self.setting, NAMES[self.person], self.taken)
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
        return f"1 - {self.taken} = {self.fraction}" if self.asks_rest else as_copies(self.taken)

    @property
    def bottoms(self) -> set[int]:
        return {self.taken.denominator}

    def diagnose(self, typed: TypedNumber) -> str | None:
        return mistakes.in_naming(self.fraction, typed.part) if typed.form == "fraction" else None

    def against_the_question(self, typed: TypedNumber) -> Step:
        text = _("That does not match the story.")
        if typed.value == 1 - self.fraction.value:
            text = _("That is the other part of the whole. Read the question again.")
        asked = Bar((self.fraction,), caption=_("The part that is asked about"), is_named=False)
        return beside_the_answer(asked, typed, sentences(text, asking_about(self.diagnose(typed))))

    def one_way(self, answer: str) -> Explanation:
        story, size = _sharing(self.setting, NAMES[self.person], self.taken), self.taken.denominator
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


_MATCHING_SIZES = (2, 12), (2, 24), (2, 24), (2, 100)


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
        setting = _setting(chance, _MATCHING_SIZES, given.denominator, other.denominator)
        return cls(given, other.denominator, scope.level == 1, two_people(chance), setting)

    def view(self) -> View:
        (first, second), given, size = (NAMES[each] for each in self.people), self.given, self.size
        story = (
            _(
                "{first} eats {given} of a small pizza. {second} has a pizza of the same size, cut into {size} equal "
                "slices. How many slices must {second} eat to have the same amount?",
                first=first,
                given=given,
                second=second,
                size=size,
            ),
            _(
                "{first} uses {given} of a ribbon. {second} cuts a ribbon of the same length into {size} equal pieces. "
                "How many pieces must {second} use to match {first}?",
                first=first,
                given=given,
                second=second,
                size=size,
            ),
            _(
                "{first} has walked {given} of a trail. The trail is marked off in {size} equal parts. "
                "How many of those parts has {first} walked?",
                first=first,
                given=given,
                size=size,
            ),
            _(
                "{first} wants to paint {given} of a wall. The wall is made of {size} equal squares. "
                "How many squares must {first} paint?",
                first=first,
                given=given,
                size=size,
            ),
        )[self.setting]
        return replace(super().view(), prompt=story)

    def one_way(self, answer: str) -> Explanation:
        first, *rest = super().one_way(answer).steps
        asks = _("The story asks how many {pieces} make {given}.", pieces=piece_name(self.size), given=self.given)
        return Explanation(self.view().prompt, (first.after(asks), *rest))

    def is_sound(self) -> bool:
        return super().is_sound() and self.people[0] != self.people[1]


_PROGRESS_SIZES = (3, 24), (2, 12), (2, 24), (6, 100), (2, 20)


def _progress(setting: int, name: Text, done: WrittenFraction) -> Text:
    count, size = done.numerator, done.denominator
    return (
        _("{name} has read {count} of the {size} pages in a comic.", name=name, count=count, size=size),
        _("{name} has run {count} of the {size} laps in a race.", name=name, count=count, size=size),
        _("{name} has watered {count} of the {size} plants on a shelf.", name=name, count=count, size=size),
        _("{name} has used {count} of the {size} stickers in a pack.", name=name, count=count, size=size),
        _("{name} has solved {count} of the {size} puzzles on a page.", name=name, count=count, size=size),
    )[setting]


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
        return sound(cls(tuple(done), two_people(chance), _setting(chance, _PROGRESS_SIZES, *chosen)))

    def view(self) -> View:
        first, second = names = [NAMES[each] for each in self.people]
        told = [_progress(self.setting, name, done) for name, done in zip(names, self.done, strict=False)]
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
            return "<=>".index(sign_between(self.done[0].value, HALF))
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


class _Filling(NamedTuple):
    cut: Text
    has_pieces: Text
    has_wholes: Text
    gets_more: Text
    asks: Text


_FILLING_SIZES = (2, 8), (3, 12), (4, 100), (2, 4)


def _filling(setting: int, name: Text, size: int, count: int, amount: object) -> _Filling:
    """Both the count and the amount are more than 1."""
    return (
        _Filling(
            _("Some oranges are each cut into {size} equal pieces.", size=size),
            _("{name} puts {count} pieces on a plate.", name=name, count=count),
            _("{name} puts {amount} oranges on a plate.", name=name, amount=amount),
            _("Then {name} adds {count} more pieces.", name=name, count=count),
            _("How many oranges does that make in all?"),
        ),
        _Filling(
            _("At a party, each pizza is cut into {size} equal slices.", size=size),
            _("{name} serves {count} slices.", name=name, count=count),
            _("{name} serves {amount} pizzas.", name=name, amount=amount),
            _("Then {name} serves {count} more slices.", name=name, count=count),
            _("How many pizzas is that in all?"),
        ),
        _Filling(
            _("A full sheet has {size} stickers.", size=size),
            _("{name} has {count} stickers.", name=name, count=count),
            _("{name} has {amount} sheets of stickers.", name=name, amount=amount),
            _("Then {name} gets {count} more stickers.", name=name, count=count),
            _("How many sheets is that in all?"),
        ),
        _Filling(
            _("It takes {size} scoops to fill a cup.", size=size),
            _("{name} pours {count} scoops of rice into a pot.", name=name, count=count),
            _("{name} pours {amount} cups of rice into a pot.", name=name, amount=amount),
            _("Then {name} adds {count} more scoops.", name=name, count=count),
            _("How many cups of rice are in the pot?"),
        ),
    )[setting]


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
        setting = _setting(chance, _FILLING_SIZES, part.denominator)
        return cls(fraction, unbroken, chance.percent(scope.by_level(30, 50, 0)), someone(chance), setting)

    @property
    def _bare(self) -> ImproperToMixed:
        """The same question with no story."""
        return (MixedToImproper if self.is_backwards else ImproperToMixed)(self.fraction)

    @property
    def _loose(self) -> WrittenFraction:
        return plus_wholes(self.fraction, -self.unbroken)

    def view(self) -> View:
        size, amount = self.fraction.denominator, self.unbroken or mixed(self.fraction)
        story = _filling(self.setting, NAMES[self.person], size, self._loose.numerator, amount)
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
