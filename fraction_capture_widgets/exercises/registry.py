"""Every kind of question, with the skill that it practises. Questions are made, written and read here."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import fields, is_dataclass, replace
from fractions import Fraction
from itertools import islice

from ..core.errors import InputError
from ..core.inputs import one_of
from ..core.messages import _, quoted
from ..core.settings import Settings
from ..games.chance import Chance
from ..games.storage.documents import Document
from ..games.storage.plain_data import part, to_data
from ..games.storage.wordings import abridged, unabridged
from .arithmetic import kinds as on_arithmetic
from .fixed import FIXED_KINDS
from .fractions import kinds as on_fractions
from .question import AnyQuestion
from .scope import LEVELS, USUAL_LEVEL, NoQuestion, Scope
from .shapes import kinds as on_shapes

_ON_FRACTIONS = {
    skill: on_fractions.BY_SKILL.get(skill, []) + on_arithmetic.BY_SKILL.get(skill, [])
    for skill in on_fractions.BY_SKILL | on_arithmetic.BY_SKILL
}
_BY_SKILL = _ON_FRACTIONS | on_shapes.BY_SKILL
KINDS_OF_QUESTION = {each.kind: each for kinds in _BY_SKILL.values() for each in kinds}
SKILL_OF = {each.kind: skill for skill, kinds in _BY_SKILL.items() for each in kinds}
_READABLE = KINDS_OF_QUESTION | FIXED_KINDS
_RECENT, _ATTEMPTS = 4, 8
_TRIES_AT_DENOMINATORS, _TRIES_AT_A_MISCONCEPTION = 150, 25
_LARGEST_NUMBER = 1000


def as_kind(given: object) -> str:
    return one_of(given, _("The kind of exercise"), KINDS_OF_QUESTION)


def is_on_fractions(kind: str) -> bool:
    return SKILL_OF.get(kind) in _ON_FRACTIONS


def keeps_to(question: AnyQuestion, denominators: Sequence[int]) -> bool:
    """Whether it suits a teacher who allows only these. With none, there is no limit."""
    if not denominators:
        return True
    bottoms = question.bottoms - {1}
    return bool(bottoms) and bottoms <= set(denominators) and question.is_sound()


def candidates(kind: str, seed: object, number: int, scope: Scope) -> Iterator[AnyQuestion]:
    """At the scope's level, or else at the nearest one that its denominators allow. None if they allow none."""
    for level in sorted(LEVELS, key=lambda level: abs(level - scope.level)):
        made = None
        for attempt in range(_TRIES_AT_DENOMINATORS):
            with suppress(NoQuestion):
                chance = Chance("exercise", kind, seed, number, attempt)
                question = KINDS_OF_QUESTION[kind].generate(chance, replace(scope, level=level))
                if keeps_to(question, scope.denominators):
                    yield (made := question)
        if made:
            return


def fresh(
    kind: str, seed: object, number: int, scope: Scope, unlike: Sequence[AnyQuestion] = (), testing: str | None = None
) -> AnyQuestion:
    """The same for everyone with this seed. If it can, it differs from `unlike` and could show a misconception."""
    seen, made = set(map(_as_it_looks, unlike)), None
    if testing:
        for made in islice(candidates(kind, seed, number, scope), _TRIES_AT_A_MISCONCEPTION):
            if made.could_show(testing) and _as_it_looks(made) not in seen:
                return made
    for made in islice(candidates(kind, seed, number, scope), _ATTEMPTS):
        if not seen or _as_it_looks(made) not in seen:
            break
    # Denominators are tried with this seed before they are accepted.
    return made or next(candidates(kind, 0, 0, scope))


def ask(kind: str, seed: object, number: int, settings: Settings, level: int = USUAL_LEVEL) -> AnyQuestion:
    """One of an endless list. Within a run of four, questions differ if they can."""
    made: list[AnyQuestion] = []
    for position in range(number - number % _RECENT, number + 1):
        made.append(fresh(kind, seed, position, Scope(level, (), settings), made))
    return made[-1]


def question_to_data(question: AnyQuestion) -> Document:
    return {"kind": question.kind, "numbers": to_data(question)}


def question_for_record(question: AnyQuestion) -> Document:
    return {"kind": question.kind, "numbers": _reworded(question.kind, to_data(question), abridged)}


def question_from_data(data: object) -> AnyQuestion:
    kind = _READABLE[one_of(part(data, "kind", str), _("The kind of exercise"), _READABLE)]
    numbers = _reworded(kind.kind, part(data, "numbers", dict), unabridged)
    question: AnyQuestion = part({"numbers": numbers}, "numbers", kind)
    # An index that is out of range, or a name that is unknown, shows itself as soon as the question is used.
    with suppress(ArithmeticError, LookupError, ValueError):
        in_range = all(0 <= number <= _LARGEST_NUMBER for number in _whole_numbers_in(question))
        if in_range and question.is_sound() and question.view() and _takes_its_key(question):
            return question
    raise InputError(_("Those numbers do not make a question of the kind {kind}.", kind=quoted(kind.kind)))


def _reworded(kind: str, numbers: Document, reword: Callable[[str], str]) -> Document:
    """Only a question that was written out has words."""

    def each(value: object) -> object:
        return reword(value) if isinstance(value, str) else value

    if kind not in FIXED_KINDS:
        return numbers
    return {name: [*map(each, it)] if isinstance(it, list) else each(it) for name, it in numbers.items()}


def _takes_its_key(question: AnyQuestion) -> bool:
    return not question.is_marked or bool(question.mark(question.key))


def _as_it_looks(question: AnyQuestion) -> tuple[object, ...]:
    view = question.view()
    return view.prompt, view.picture, question.describe(question.key) if question.is_marked else view.items


def _whole_numbers_in(numbers: object) -> Iterator[int]:
    if is_dataclass(numbers):
        numbers = tuple(getattr(numbers, field.name) for field in fields(numbers))
    if isinstance(numbers, tuple):
        for each in numbers:
            yield from _whole_numbers_in(each)
    elif isinstance(numbers, int | Fraction):
        yield from (numbers.numerator, numbers.denominator)
