"""Which of our kinds of question asks for the same mathematics as another question."""

from collections.abc import Sequence
from contextlib import suppress

from ..core.errors import InputError
from ..core.fractions.expressions import Comparison, Product, Sum, sides_of
from ..core.fractions.statements import read_statement
from ..core.fractions.written import TypedNumber
from ..core.misconceptions import MISCONCEPTIONS
from .fixed import OwnChoice, OwnNumber
from .own_words import numbers_in
from .question import AnyQuestion
from .registry import SKILL_OF

LIKE_SUMS = "add_like", "subtract_like", "mixed_like"
_LESSON_ON_SUMS = 5


def kind_like(question: AnyQuestion) -> str | None:
    """One of ours is its own kind, unless it is on adding and happens to have like pieces."""
    if isinstance(question, OwnNumber | OwnChoice):
        return _by_working(question) or _by_mistakes(question)
    if SKILL_OF.get(question.kind) == "adding" and (kind := _by_working(question)) in LIKE_SUMS:
        return kind
    return question.kind if question.kind in SKILL_OF else None


def _by_working(question: AnyQuestion) -> str | None:
    """A right choice that is a number sentence does as well."""
    with suppress(InputError):
        if isinstance(links := read_statement(question.working or str(question.describe(question.key))), tuple):
            return _of_statement(links)
    return None


def _by_mistakes(question: OwnNumber | OwnChoice) -> str | None:
    """A mistake in adding says that it is a sum, and its words say of what."""
    named = (MISCONCEPTIONS.get(name) for _given, name in question.mistakes)
    numbers = list(numbers_in(str(question.prompt)))
    if _bottoms(numbers) and any(idea and idea.lesson == _LESSON_ON_SUMS for idea in named):
        return _of_sum(numbers, subtracts=False)
    return None


def _of_statement(links: Sequence[Comparison]) -> str | None:
    sides = sides_of(links)
    numbers = [number for side in sides for number in side.every_number]
    if not (bottoms := _bottoms(numbers)):
        return None
    forms = [number.form for number in numbers]
    if product := next((term for side in sides for term in side.terms if isinstance(term, Product)), None):
        return "fraction_of_set" if product.is_of else "copies"
    if worked := next((side for side in sides if len(side.terms) > 1), None):
        return _of_sum(worked.every_number, subtracts=_subtracts(worked))
    if any(link.sign != "=" for link in links):
        return _of_comparison(numbers)
    if "decimal" in forms:
        return "fraction_to_decimal"
    if "mixed" in forms:
        return "mixed_to_improper" if forms[0] == "mixed" else "improper_to_mixed"
    if "whole" in forms:
        return "whole_as_fraction"
    return "tenths_to_hundredths" if bottoms == {10, 100} else "missing_number"


def _of_sum(numbers: Sequence[TypedNumber], *, subtracts: bool) -> str:
    forms, bottoms = {number.form for number in numbers}, _bottoms(numbers)
    if "decimal" in forms:
        return "decimal_story"
    if bottoms == {10, 100}:
        return "add_tenths_and_hundredths"
    if len(bottoms) > 1:
        return "subtract_fractions" if subtracts else "add_fractions"
    if "mixed" in forms:
        return "mixed_like"
    return "subtract_like" if subtracts else "add_like"


def _of_comparison(numbers: Sequence[TypedNumber]) -> str:
    if any(number.form == "decimal" for number in numbers):
        return "compare_decimals"
    have_one_top = len({number.improper.numerator for number in numbers}) == 1
    is_at_a_glance = have_one_top or len(_bottoms(numbers) - {2}) <= 1
    return "compare_fractions" if is_at_a_glance else "compare_with_common"


def _subtracts(worked: Sum) -> bool:
    return any(term.negative for term in worked.terms)


def _bottoms(numbers: Sequence[TypedNumber]) -> set[int]:
    return {number.part.denominator for number in numbers} - {1}
