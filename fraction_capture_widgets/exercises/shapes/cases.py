"""Kinds that are a list of cases, such as stories. A case words its own question, options and help."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar, NamedTuple, Self

from ...core.geometry.polygon import Polygon
from ...core.messages import Text, _, sentences
from ...drawing.scene import Scene
from ...explanations.explanation import Explanation, Step
from ...games.chance import Chance
from ..forms import ChooseIt
from ..people import NAMES, someone
from ..question import Item, View
from ..scope import Scope
from .shared import polygon


class Option(NamedTuple):
    label: Text
    is_right: bool = False
    flaw: Text = ""
    """What to say to a pupil who wrongly chooses it."""
    misconception: str | None = None
    picture: Scene | None = None
    nudge: Text = ""
    """What to ask them first, if it shows no misconception."""


class Posed(NamedTuple):
    prompt: Text
    hint: Text
    options: Sequence[Option]
    steps: Callable[[], Sequence[Step]]
    """Not worked out until help is asked for, as SymPy is slow."""
    picture: Scene | None = None
    keeps_order: bool = False
    """For options such as "acute, right, obtuse", any of which may be the right one."""
    nudge: Text = ""
    """For the options that have none of their own."""


class Case(NamedTuple):
    name: str
    pose: Callable[["FromCases"], Posed]
    numbers: Sequence[tuple[int, ...]] = ((),)
    letters: Sequence[str] = ("",)
    turns: Sequence[int] = (0,)


@dataclass(frozen=True)
class FromCases(ChooseIt):
    levels: ClassVar[tuple[Sequence[Case], Sequence[Case], Sequence[Case]]]
    has_person: ClassVar[bool] = True

    case: str
    numbers: tuple[int, ...] = ()
    letter: str = ""
    turn: int = 0
    who: int = 0

    @classmethod
    def generate(cls, chance: Chance, scope: Scope) -> Self:
        case = chance.choice(scope.by_level(*cls.levels))
        given = chance.choice(case.numbers), chance.choice(case.letters), chance.choice(case.turns)
        return cls(case.name, *given, someone(chance) if cls.has_person else 0)

    @property
    def name(self) -> Text:
        return NAMES[self.who]

    @property
    def shape(self) -> Polygon:
        return polygon(self.letter, self.turn)

    @cached_property
    def posed(self) -> Posed:
        posed = next(case for level in self.levels for case in level if case.name == self.case).pose(self)
        if posed.keeps_order:
            return posed
        chance = Chance(self.case, self.numbers, self.letter, self.turn, self.who)
        return posed._replace(options=chance.shuffled(posed.options))

    def view(self) -> View:
        items = tuple(Item(option.label, option.picture) for option in self.posed.options)
        return View(self.posed.prompt, self.posed.hint, self.posed.picture, items)

    @property
    def key(self) -> int:
        return [option.is_right for option in self.posed.options].index(True)

    def diagnose(self, chosen: int) -> str | None:
        return None if chosen == self.key else self.posed.options[chosen].misconception

    def nudge(self, answer: int) -> Text:
        return self.posed.options[answer].nudge or self.posed.nudge

    def what_it_means(self, answer: int) -> Text:
        return self.posed.options[answer].flaw

    def one_way(self, answer: int) -> Explanation:
        return Explanation(self.posed.prompt, tuple(self.posed.steps()))

    def is_sound(self) -> bool:
        """Only the numbers that a case lists are known to make it fair."""
        return self.who < len(NAMES) and any(
            self.numbers in case.numbers and self.letter in case.letters and self.turn in case.turns
            for level in self.levels
            for case in level
            if case.name == self.case
        )


def singly(*numbers: int) -> list[tuple[int, ...]]:
    """For a case that takes one number."""
    return [(number,) for number in numbers]


def amounts(
    written: Callable[[int], Text], right: int, *wrong: int | tuple[int, Text] | tuple[int, Text, str]
) -> list[Option]:
    """The right amount, and the first three others that differ. One may come with where it went wrong, and why."""
    options = {right: Option(written(right), True)}
    for each in wrong:
        amount, flaw, *idea = each if isinstance(each, tuple) else (each, "")
        size = _("The answer is less than that.") if amount > right else _("The answer is more than that.")
        if amount > 0 and len(options) < 4:
            options.setdefault(amount, Option(written(amount), False, flaw or size, idea[0] if idea else None))
    return list(options.values())


def in_degrees(size: int) -> Text:
    return f"{size}°"


def in_cm(length: int) -> Text:
    return _("{length} cm", length=length)


class Lure(NamedTuple):
    """A reason that pupils give, and that is never a good one."""

    reason: Text
    flaw: Text
    misconception: str | None = None
    nudge: Text = ""
    """In place of a misconception's question."""

    def option(self, verdict: Text, *, is_right_verdict: bool) -> Option:
        flaw = sentences(_("The answer is right, but the reason is not.") if is_right_verdict else None, self.flaw)
        return Option(sentences(verdict, self.reason), False, flaw, self.misconception, nudge=self.nudge)


def judged(
    name: Text,
    claim: Text,
    is_true: bool,
    *,
    yes: tuple[Text, Lure],
    no: tuple[Text, Lure],
    hint: Text,
    steps: Callable[[], Sequence[Step]],
    picture: Scene | None = None,
    opening: Text = "",
) -> Posed:
    """Someone's claim. Yes and no each come with a sound reason and a lure, so the reason has to be read."""
    options = []
    for agrees, (reason, lure) in ((True, yes), (False, no)):
        verdict = _("Yes.") if agrees else _("No.")
        options.append(Option(sentences(verdict, reason), agrees == is_true, _("That reason is not true here.")))
        options.append(lure.option(verdict, is_right_verdict=agrees == is_true))

    def explained() -> list[Step]:
        *first, last = steps()
        ending = _("{name} is right.", name=name) if is_true else _("{name} has made a mistake.", name=name)
        return [*first, last.before(ending)]

    prompt = _("{name} says, “{claim}” Is {name} right? Choose the best reason.", name=name, claim=claim)
    nudge = _("How could you test whether that reason is true here?")
    return Posed(sentences(opening, prompt), hint, options, explained, picture, nudge=nudge)
