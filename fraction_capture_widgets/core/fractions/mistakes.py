"""Finds the misconception behind a wrong fraction. Each function gives None for a right one."""

from collections.abc import Sequence
from fractions import Fraction

from ..misconceptions import first_that_fits
from .expressions import Comparison, NoNumber, Sum, alone
from .procedures import Faulty, faulty_answers
from .written import TypedNumber, WrittenFraction, total

_LARGEST_FACTOR = 5
_RELEASED_FOR_SUMS = ("adds_tops_and_bottoms", "keeps_larger_denominator", "inverts_fraction")


def procedure_behind(question: Sum, answer: TypedNumber) -> Faulty | None:
    """One that gives this answer as it stands, or after it is reduced or its wholes are taken out."""
    if answer.negative:
        return None
    fitting = [
        each
        for each in faulty_answers(question)
        if each.value == answer.value and each.bottom.value % answer.part.denominator == 0
    ]
    if question.number:  # A conversion that gives back the same form was not one of these.
        fitting = [each for each in fitting if bool(each.wholes) == (answer.form == "mixed")]
    released = (each for each in fitting if each.misconception in _RELEASED_FOR_SUMS)
    if is_a_slip(question, answer) and answer in question.numbers:  # Multiplying by a top of 1 shows nothing.
        fitting = [each for each in fitting if each.misconception != "other_operation"]
    # 2 3/5 for 4 1/5 - 2 3/5 is one procedure's very answer, and another's 1 8/5 with its wholes taken out.
    very = (each for each in fitting if answer.wholes and each.is_written(answer.wholes, answer.part))
    untidied = (each for each in fitting if each.bottom.value == answer.part.denominator)
    tidied = iter(() if is_a_slip(question, answer) else fitting)
    return next(released, None) or next(very, None) or next(untidied, None) or next(tidied, None)


def procedure_behind_no_number(claim: NoNumber) -> Faulty | None:
    faulty = faulty_answers(claim.worked)
    return next((each for each in faulty if (each.top.value, each.bottom.value) == (claim.top, 0)), None)


def in_working(question: Sum, answer: TypedNumber) -> str | None:
    """For an answer to a sum or a product, or another name for one number."""
    if question.value == answer.value:
        return None
    given = question.number
    if given and not (given.negative or answer.negative):
        if given.form == answer.form == "fraction":
            return in_renaming(given.part, answer.part)
        if {given.form, answer.form} == {"fraction", "decimal"}:
            return _in_decimal(*((given, answer) if given.form == "fraction" else (answer, given)))
        if given.form == answer.form == "mixed" and given.wholes == answer.wholes:
            return in_renaming(given.part, answer.part)
    faulty = procedure_behind(question, answer)
    return faulty.misconception if faulty else None


def in_comparison(claim: Comparison) -> str | None:
    left, right = claim.left.number, claim.right.number
    if claim.holds or claim.sign == "≠":
        return None
    if claim.sign == "=":
        forwards = in_working(claim.left, right) if right else None
        return forwards or (in_working(claim.right, left) if left else None)
    if not (left and right) or left.negative or right.negative:
        return None
    return _in_order(*((left, right) if claim.sign in ">≥" else (right, left)))


def in_choosing_a_sign(left: WrittenFraction, sign: str, right: WrittenFraction) -> str | None:
    """Asked to compare, a pupil who says that 5/6 = 7/8 has looked at the gaps, and has not made one from the other."""
    if sign == "=":
        return first_that_fits(compares_gaps=left.value != right.value and _shifted(left, right))
    return in_comparison(Comparison(alone(TypedNumber("fraction", left)), sign, alone(TypedNumber("fraction", right))))


def in_renaming(given: WrittenFraction, answer: WrittenFraction) -> str | None:
    """For an answer that was meant to equal the given fraction."""
    if given.value == answer.value or not (given.numerator and answer.numerator):
        return None
    tops, bottoms = (sorted((given.numerator, answer.numerator)), sorted((given.denominator, answer.denominator)))
    same_way = (given.numerator < answer.numerator) == (given.denominator < answer.denominator)
    return first_that_fits(
        adds_to_make_equivalent=_shifted(given, answer),
        scales_one_term=(tops[0] == tops[1] and bottoms[1] % bottoms[0] == 0)
        or (bottoms[0] == bottoms[1] and tops[1] % tops[0] == 0),
        inverts_fraction=_swapped(given, answer),
        scales_differently=same_way
        and all(large % small == 0 and 1 < large // small <= _LARGEST_FACTOR for small, large in (tops, bottoms)),
    )


def on_number_line(point: WrittenFraction, wholes: int, answer: WrittenFraction) -> str | None:
    """For a dot on a line from 0 to `wholes`. Counting marks for steps is out by one at the bottom, or at both."""
    if answer.value == point.value:
        return None
    steps, size = point.numerator, point.denominator
    return in_naming(point, answer) or first_that_fits(
        counts_ticks=(answer.numerator, answer.denominator)
        in ((steps + 1, size + 1), (steps, size + 1), (steps, size - 1)),
        whole_line_is_one=wholes > 1 and answer.value == point.value / wholes,
    )


def in_answer(expected: WrittenFraction, answer: WrittenFraction) -> str | None:
    """For an answer whose question is not known, so only what shows in the two numbers."""
    if expected.value == answer.value:
        return None
    return first_that_fits(
        stops_at_one_whole=expected.value > 1 and answer.numerator == answer.denominator == expected.denominator,
        inverts_fraction=_swapped(expected, answer),
    )


def in_naming(shaded: WrittenFraction, answer: WrittenFraction) -> str | None:
    """For a name given to a picture."""
    plain = shaded.denominator - shaded.numerator
    if answer.value != shaded.value and (answer.numerator, answer.denominator) == (shaded.numerator, plain):
        return "part_to_part"
    return in_answer(shaded, answer)


def in_splitting(asked: Fraction, other: Fraction, answer: Fraction) -> str | None:
    """For a question that asks for one of two parts."""
    return first_that_fits(gives_the_other_part=answer == other != asked)


def in_shading(target: WrittenFraction, shaded: Sequence[WrittenFraction]) -> str | None:
    """For sections shaded to show the target, one term for each square."""
    amount = total(shaded)
    if not shaded or amount == target.value:
        return None
    bottoms = [term.denominator for term in shaded]
    count = sum(term.numerator for term in shaded)
    same_count, one_size = count == target.numerator, len(set(bottoms)) == 1
    as_one = WrittenFraction(count, bottoms[0])
    return first_that_fits(
        adds_tops_and_bottoms=same_count and sum(bottoms) == target.denominator,
        keeps_larger_denominator=same_count and max(bottoms) == target.denominator,
        counts_pieces_ignores_size=same_count,
        adds_to_make_equivalent=one_size and _shifted(target, as_one),
        stops_at_one_whole=target.value > 1 and amount == 1 and len(shaded) == 1,
        inverts_fraction=one_size and _swapped(target, as_one),
    )


def in_capturing(share: WrittenFraction, *, said_to_capture: bool) -> str | None:
    """For a judgement of whether this share of a square captures it."""
    return first_that_fits(half_is_enough=said_to_capture and 2 * share.numerator == share.denominator)


def _in_order(big: TypedNumber, small: TypedNumber) -> str | None:
    """For a wrong claim that the first is the larger."""
    one, other = big.part, small.part
    if big.form == small.form == "decimal":
        same_wholes = int(big.value) == int(small.value)
        digits = one.numerator % one.denominator, other.numerator % other.denominator
        is_longer = one.denominator > other.denominator and digits[0] > digits[1]
        return first_that_fits(longer_decimal_is_bigger=same_wholes and is_longer)
    if big.form != "fraction" or small.form != "fraction":
        return None
    gaps = one.denominator - one.numerator, other.denominator - other.numerator
    return first_that_fits(
        # With a bigger top as well, the pupil may have been looking at the tops.
        bigger_denominator_is_bigger=one.denominator > other.denominator and 0 < one.numerator <= other.numerator,
        compares_tops=one.numerator > other.numerator,
        compares_gaps=0 < gaps[0] < gaps[1],
        compares_bottoms=one.denominator < other.denominator,
    )


def _in_decimal(fraction: TypedNumber, decimal: TypedNumber) -> str | None:
    top, bottom = fraction.part.numerator, fraction.part.denominator
    copied = [f"{top}.{bottom}", f"0.{top}{bottom}"]
    if top == 1:
        copied += [f"0.{bottom}", f"{bottom}%"]
    if bottom in (10, 100):
        copied.append(f"0.{top}")
    return first_that_fits(copies_digits=decimal.decimal in copied)


def is_a_slip(question: Sum, answer: TypedNumber) -> bool:
    """In the right pieces, and only one out."""
    return abs(answer.value - question.value) * answer.part.denominator == 1 and answer.form != "whole"


def _shifted(one: WrittenFraction, other: WrittenFraction) -> bool:
    return other.numerator - one.numerator == other.denominator - one.denominator


def _swapped(one: WrittenFraction, other: WrittenFraction) -> bool:
    return (one.numerator, one.denominator) == (other.denominator, other.numerator)
