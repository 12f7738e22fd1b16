"""The numbers that these questions are made from, and the ways to write them."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import permutations, product
from math import gcd, lcm
from typing import TypeVar

from ...core import limits
from ...core.fractions.expressions import Comparison, Product, Sum, alone, sign_between
from ...core.fractions.written import HALF, TypedNumber, WrittenFraction, mixed, over, plainly
from ...explanations.fractions.sums import size_of
from ...games.chance import Chance
from ..fractions.numbers import GRADE_3, GRADE_4, Pair, all_proper, first_such, proper
from ..question import AnyQuestion
from ..scope import NoQuestion, Scope, pick

Q = TypeVar("Q", bound=AnyQuestion)
DECIMAL_SIZES = 10, 100
_GRADE_5 = (*GRADE_4, 7, 9)
_TRIES = 25


def fair(make: Callable[[], Q], wanted: Callable[[Q], object] = bool) -> Q:
    """What was chosen before this call stays chosen, so a case that few numbers fit is still asked as often."""
    return first_such(make, lambda question: question.is_sound() and wanted(question), _TRIES)


def sizes_of(scope: Scope) -> Sequence[int]:
    return scope.sizes(GRADE_3, GRADE_4, _GRADE_5)


def within(scope: Scope, also: Sequence[int] = ()) -> Callable[[AnyQuestion], bool]:
    """For questions that show more denominators than they start from, such as those of a wrong answer."""
    allowed = scope.denominators or (*sizes_of(scope), *also)
    return lambda question: (scope.level == 3 and not scope.denominators) or question.bottoms <= {1, *allowed}


def decimal_sizes(scope: Scope) -> tuple[int, int]:
    """The coarser and the finer. They are the same if the teacher allows only one."""
    if not (sizes := [size for size in DECIMAL_SIZES if size in (scope.denominators or DECIMAL_SIZES)]):
        raise NoQuestion
    return sizes[0], sizes[-1]


def needs_both(scope: Scope) -> None:
    if decimal_sizes(scope) != DECIMAL_SIZES:
        raise NoQuestion


def size_pairs(scope: Scope, *, nested: bool | None = None) -> list[tuple[int, int]]:
    """Different denominators. With `nested`, one is a multiple of the other, or else neither is."""
    pairs = [pair for pair in permutations(sizes_of(scope), 2) if nested in (None, lcm(*pair) in pair)]
    return [pair for pair in pairs if scope.denominators or lcm(*pair) <= scope.by_level(24, 24, 40)]


def unlike(chance: Chance, pairs: Sequence[tuple[int, int]]) -> Pair:
    one, other = pick(chance, pairs)
    return proper(chance, [one], lowest=True), proper(chance, [other], lowest=True)


def whole(count: int) -> WrittenFraction:
    return WrittenFraction(count, 1)


def sharing_a_number(chance: Chance, scope: Scope, count: int) -> tuple[WrittenFraction, ...]:
    """Different fractions with the same top, or with the same bottom."""
    sizes = sizes_of(scope)
    same_top = [[WrittenFraction(top, size) for size in sizes if size > top] for top in range(1, 6)]
    same_bottom = [[WrittenFraction(top, size) for top in range(1, size)] for size in sizes]
    families = [[family for family in each if len(family) >= count] for each in (same_top, same_bottom)]
    return tuple(chance.shuffled(chance.choice(pick(chance, filter(None, families))))[:count])


def needing_common(chance: Chance, pairs: Sequence[tuple[int, int]]) -> Pair:
    """Equal, or else close and on one side of a half, and the one with more pieces has the smaller pieces.

    One is a half itself only if the denominators allow nothing else.
    """
    if (sharing := [pair for pair in pairs if gcd(*pair) > 1]) and chance.percent(25):
        first, second = chance.choice(sharing)
        amount = proper(chance, [gcd(first, second)]).value
        return over(amount, first), over(amount, second)
    for may_be_half, (first, second) in product((False, True), chance.shuffled(pairs)):
        others = all_proper([second])
        for one in chance.shuffled(all_proper([first], lowest=True)):
            if close := [each for each in others if _are_close(one, each, may_be_half)]:
                return one, chance.choice(close)
    raise NoQuestion


def _are_close(one: WrittenFraction, other: WrittenFraction, may_be_half: bool) -> bool:
    more_are_smaller = (one.numerator - other.numerator) * (one.denominator - other.denominator) > 0
    if not more_are_smaller or not 0 < 4 * abs(one.value - other.value) <= 1:
        return False
    sides = (one.value - HALF) * (other.value - HALF)
    return sides > 0 or (may_be_half and sides == 0)


def are_usable(*fractions: WrittenFraction, below: int = 6) -> bool:
    """Above 0, no whole number in disguise, and in pieces that a class would meet."""
    return all(
        0 < each.value < below
        and (each.denominator == 1 or each.value.denominator > 1)
        and (each.denominator <= limits.DENOMINATOR or each.denominator == 100)
        for each in fractions
    )


def are_proper(*fractions: WrittenFraction) -> bool:
    return are_usable(*fractions, below=1)


def are_decimals(*fractions: WrittenFraction, below: int = 3) -> bool:
    return are_usable(*fractions, below=below) and all(each.denominator in DECIMAL_SIZES for each in fractions)


def decimal(fraction: WrittenFraction) -> TypedNumber:
    """For tenths or hundredths. 40/100 is 0.40."""
    wholes, left = divmod(fraction.numerator, fraction.denominator)
    return TypedNumber("decimal", fraction, decimal=f"{wholes}.{left:0{len(str(fraction.denominator)) - 1}}")


def summed(numbers: Sequence[TypedNumber], taken: int = 0) -> Sum:
    """The last few are taken away."""
    return Sum(tuple(replace(each, negative=place >= len(numbers) - taken) for place, each in enumerate(numbers)))


def multiplied(first: WrittenFraction, second: WrittenFraction) -> Sum:
    """So many copies of a number, or a fraction of so many things."""
    return alone(Product((plainly(first), mixed(second)), is_of=second.denominator == 1))


def claim(left: TypedNumber, right: TypedNumber, sign: str = "") -> Comparison:
    """With no sign, it is the true one."""
    return Comparison(alone(left), sign or sign_between(left.value, right.value), alone(right))


def equation(worked: Sum, answer: TypedNumber) -> Comparison:
    return Comparison(worked, "=", alone(answer))


def result_of(worked: Sum) -> TypedNumber:
    """In the sum's own pieces, and mixed if any of its numbers is."""
    numbers = worked.every_number
    if any(isinstance(term, Product) and term.is_of for term in worked.terms):
        return plainly(WrittenFraction.of(worked.value))
    amount = over(worked.value, size_of(worked))
    return mixed(amount) if any(number.form == "mixed" for number in numbers) else plainly(amount)
