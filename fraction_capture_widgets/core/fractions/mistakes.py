"""Finds the misconception behind a wrong fraction. Each function gives None for a right one."""

from collections.abc import Sequence

from ..misconceptions import first_that_fits
from .statements import Comparison, Sum
from .written import WrittenFraction, total


def in_comparison(claim: Comparison) -> str | None:
    terms = claim.left.terms + claim.right.terms
    if claim.holds or any(term.form != "fraction" for term in terms):
        return None
    long, short = sorted((claim.left, claim.right), key=lambda side: -len(side.terms))
    if len(short.terms) > 1 or short.terms[0].negative or long.terms[0].negative:
        return None
    if len(long.terms) > 1:
        return first_that_fits(**_sum_signs(long, short.terms[0].part)) if claim.sign == "=" else None
    left, right = terms[0].part, terms[1].part
    if claim.sign == "=":
        return in_renaming(left, right)
    big, small = (left, right) if claim.sign in ">≥" else (right, left)
    # With a bigger top as well, the pupil may have been looking at the tops.
    by_bottoms = big.denominator > small.denominator and 0 < big.numerator <= small.numerator
    return first_that_fits(bigger_denominator_is_bigger=by_bottoms and claim.sign != "≠")


def in_renaming(given: WrittenFraction, answer: WrittenFraction) -> str | None:
    """For an answer that was meant to equal the given fraction."""
    if given.value == answer.value or not (given.numerator and answer.numerator):
        return None
    tops, bottoms = (sorted((given.numerator, answer.numerator)), sorted((given.denominator, answer.denominator)))
    return first_that_fits(
        adds_to_make_equivalent=_shifted(given, answer),
        scales_one_term=(tops[0] == tops[1] and bottoms[1] % bottoms[0] == 0)
        or (bottoms[0] == bottoms[1] and tops[1] % tops[0] == 0),
        inverts_fraction=_swapped(given, answer),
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


def _sum_signs(worked: Sum, answer: WrittenFraction) -> dict[str, bool]:
    signs = [-1 if term.negative else 1 for term in worked.terms]
    tops = sum(sign * term.part.numerator for sign, term in zip(signs, worked.terms, strict=True))
    bottoms = [term.part.denominator for term in worked.terms]
    joined_bottoms = sum(sign * bottom for sign, bottom in zip(signs, bottoms, strict=True))
    return {
        "adds_tops_and_bottoms": answer.numerator == tops and answer.denominator == abs(joined_bottoms),
        "keeps_larger_denominator": answer.numerator == tops and answer.denominator == max(bottoms),
    }


def _shifted(one: WrittenFraction, other: WrittenFraction) -> bool:
    return other.numerator - one.numerator == other.denominator - one.denominator


def _swapped(one: WrittenFraction, other: WrittenFraction) -> bool:
    return (one.numerator, one.denominator) == (other.denominator, other.numerator)
