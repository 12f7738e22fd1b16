"""Runs faulty procedures, and words the reasons that their users give."""

from collections.abc import Mapping
from fractions import Fraction
from math import lcm

from ....core.fractions.expressions import Comparison, Product, Sum, sign_between
from ....core.fractions.procedures import Faulty, faulty_answers
from ....core.fractions.written import TypedNumber, WrittenFraction, over, piece_name, plainly
from ....core.messages import Capitalised, Text, _
from ....explanations.fractions.signs import stating
from ..numbers import claim, equation, result_of, summed
from .finding import RIGHT, Attempt

RENAMING = "scales_one_term", "adds_to_make_equivalent"


def running(worked: Sum, told: Mapping[str, Text]) -> dict[str, Attempt]:
    """Each faulty procedure that these words describe."""
    attempts = {RIGHT: Attempt(equation(worked, result_of(worked)))}
    for faulty in faulty_answers(worked):
        if (name := faulty.misconception) in told and name not in attempts and _is_as_told(worked, faulty):
            attempts[name] = _attempt(worked, faulty, told[name])
    return attempts


def _is_as_told(worked: Sum, faulty: Faulty) -> bool:
    """Some misconceptions have several procedures, and the words fit only one."""
    if faulty.misconception == "keeps_a_denominator":
        return faulty.bottom.value == min(number.part.denominator for number in worked.numbers)
    if faulty.misconception == "other_operation" and worked.numbers:
        first, second = worked.numbers
        return faulty.value == abs(first.value - second.value)
    return True


def _attempt(worked: Sum, faulty: Faulty, went_wrong: Text) -> Attempt:
    if faulty.value is None or not faulty.top.value:
        return Attempt(None, went_wrong)
    part = WrittenFraction(faulty.top.value, faulty.bottom.value)
    answer = TypedNumber("mixed", part, faulty.wholes) if faulty.wholes else plainly(part)
    if isinstance(term := worked.terms[0], Product) and term.is_of:
        if faulty.value.denominator > 1:
            return Attempt(None, went_wrong)
        answer = plainly(WrittenFraction.of(faulty.value))
    return Attempt(equation(worked, answer), went_wrong, route=faulty.working)


def renamed(number: TypedNumber, size: int, fault: str) -> TypedNumber:
    top, bottom = number.part.numerator, number.part.denominator
    tops = {
        "scales_one_term": top,
        "adds_to_make_equivalent": top + size - bottom,
        "converts_mixed_wrongly": number.wholes + top,
    }
    return plainly(WrittenFraction(tops.get(fault, int(number.value * size)), size))


def combined(first: TypedNumber, second: TypedNumber, subtracts: bool, fault: str) -> Comparison:
    """For two fractions with one bottom."""
    size, other = first.part.denominator, second.part.numerator
    top = first.part.numerator + (-other if subtracts != (fault == "other_operation") else other)
    answer = WrittenFraction(top, 2 * size if fault == "adds_tops_and_bottoms" and not subtracts else size)
    return equation(summed([first, second], subtracts), plainly(answer))


def last_line_faults(subtracts: bool) -> tuple[str, ...]:
    return ("other_operation",) if subtracts else ("adds_tops_and_bottoms", "adds_tops_and_bottoms", "other_operation")


def by_rule(left: TypedNumber, right: TypedNumber, one: int, other: int) -> Comparison:
    """What is claimed by someone who compares only these two numbers."""
    return claim(left, right, sign_between(Fraction(one), Fraction(other)))


def counting(one: int, other: int) -> Text:
    return stating(one, sign_between(Fraction(one), Fraction(other)), other) if one != other else ""


def bigger_pieces(*sizes: int) -> Text:
    return Capitalised(_("{big} are bigger than {little}.", big=piece_name(min(sizes)), little=piece_name(max(sizes))))


def after_renaming(left: WrittenFraction, right: WrittenFraction) -> Text:
    size = lcm(left.denominator, right.denominator)
    first, second = (over(each.value, size) for each in (left, right))
    return _("In {pieces}, they are {first} and {second}.", pieces=piece_name(size), first=first, second=second)
