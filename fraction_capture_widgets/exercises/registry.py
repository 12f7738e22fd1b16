"""Every kind of question, with the skill that it practises. Questions are made, written and read here."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import fields, is_dataclass
from fractions import Fraction
from typing import Any

from ..core.errors import InputError
from ..core.inputs import one_of
from ..core.messages import _, quoted
from ..core.settings import Settings
from ..games.chance import Chance
from ..games.storage.documents import Document
from ..games.storage.plain_data import part, to_data
from .fractions import adding, comparing, dice, equivalence, improper, naming, puzzles
from .question import Question
from .shapes import angles, cards, quadrilaterals, sides

AnyQuestion = Question[Any]

_BY_SKILL: dict[str, list[type[AnyQuestion]]] = {
    "naming": [naming.EqualParts, naming.ShadeFraction, naming.NameFraction, naming.NumberLinePoint],
    "equivalence": [
        equivalence.ShadeEquivalent,
        equivalence.MissingNumber,
        equivalence.LowestTerms,
        equivalence.SortEquivalent,
        puzzles.CaptureWithEquivalent,
    ],
    "comparing": [
        comparing.DoesItCapture,
        comparing.FewestToCapture,
        comparing.SortAgainstHalf,
        comparing.CompareFractions,
    ],
    "improper": [improper.ShadeImproper, improper.ImproperToMixed, improper.MixedToImproper],
    "adding": [
        adding.AddFractions,
        adding.SubtractFractions,
        adding.MissingPart,
        puzzles.SplitFraction,
        puzzles.CaptureTwo,
    ],
    "strategy": [dice.CountRolls, dice.LikelierFraction, puzzles.BlockSquare, dice.UnusableSquare],
    "angles": [angles.AngleKind, angles.WiderAngle, angles.CountAngles, angles.BuildAngles],
    "sides": [sides.CountSides, sides.TwoSides, sides.CountParallelPairs, sides.SortBySides, sides.BuildSides],
    "sorting": [cards.ReadCard, cards.SortByAngles, cards.SortByTwoCards],
    "quadrilaterals": [quadrilaterals.IsItA, quadrilaterals.AlwaysOrSometimes, quadrilaterals.BuildQuadrilateral],
    "arguing": [cards.PossibleOrNot, cards.BuildForCards],
}
KINDS_OF_QUESTION = {each.kind: each for kinds in _BY_SKILL.values() for each in kinds}
SKILL_OF = {each.kind: skill for skill, kinds in _BY_SKILL.items() for each in kinds}
_RECENT, _ATTEMPTS = 4, 8
_LARGEST_NUMBER = 1000


def as_kind(given: object) -> str:
    return one_of(given, _("The kind of exercise"), KINDS_OF_QUESTION)


def ask(kind: str, seed: object, number: int, settings: Settings, unlike: Sequence[AnyQuestion] = ()) -> AnyQuestion:
    """The same for everyone with this seed. Within a run of four, questions differ if they can."""
    made = list(unlike)
    for position in range(number - number % _RECENT, number + 1):
        seen = set(map(_as_it_looks, made))
        for attempt in range(_ATTEMPTS):
            fresh = KINDS_OF_QUESTION[kind].generate(Chance("exercise", kind, seed, position, attempt), settings)
            if _as_it_looks(fresh) not in seen:
                break
        made.append(fresh)
    return made[-1]


def question_to_data(question: AnyQuestion) -> Document:
    return {"kind": question.kind, "numbers": to_data(question)}


def question_from_data(data: object) -> AnyQuestion:
    kind = KINDS_OF_QUESTION[as_kind(part(data, "kind", str))]
    question: AnyQuestion = part(data, "numbers", kind)
    # An index that is out of range, or a name that is unknown, shows itself as soon as the question is used.
    with suppress(ArithmeticError, LookupError, ValueError):
        in_range = all(0 <= number <= _LARGEST_NUMBER for number in _whole_numbers_in(question))
        if in_range and question.is_sound() and question.view() and question.mark(question.key):
            return question
    raise InputError(_("Those numbers do not make a question of the kind {kind}.", kind=quoted(kind.kind)))


def _as_it_looks(question: AnyQuestion) -> tuple[object, ...]:
    view = question.view()
    return view.prompt, view.picture, question.describe(question.key)


def _whole_numbers_in(numbers: object) -> Iterator[int]:
    if is_dataclass(numbers):
        numbers = tuple(getattr(numbers, field.name) for field in fields(numbers))
    if isinstance(numbers, tuple):
        for each in numbers:
            yield from _whole_numbers_in(each)
    elif isinstance(numbers, int | Fraction):
        yield from (numbers.numerator, numbers.denominator)
