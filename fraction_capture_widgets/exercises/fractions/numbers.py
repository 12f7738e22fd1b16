"""The fractions that questions are made from."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from itertools import pairwise, permutations
from math import gcd, lcm
from typing import TypeVar

from ...core.fractions import mistakes
from ...core.fractions.expressions import sign_between
from ...core.fractions.written import WrittenFraction
from ...games.chance import Chance
from ..question import AnyQuestion
from ..scope import USUAL_LEVEL, NoQuestion, Scope, pick

T = TypeVar("T")
Q = TypeVar("Q", bound=AnyQuestion)
Pair = tuple[WrittenFraction, WrittenFraction]

GRADE_3 = (2, 3, 4, 6, 8)
GRADE_4 = (2, 3, 4, 5, 6, 8, 10, 12)
HARDER = (5, 6, 8, 10, 12)
PAST_TWELFTHS = (*GRADE_4, 9, 15, 16, 18, 20, 24)
ONE_HALF = WrittenFraction(1, 2)
MOST_TO_COUNT = 24
_TRIES = 200


def is_usual(scope: Scope) -> bool:
    """Saved work knows the first kinds' usual questions only by their seed, so how those are drawn cannot change."""
    return scope.level == USUAL_LEVEL and not scope.denominators


def countable(sizes: Iterable[int], most: int = MOST_TO_COUNT) -> list[int]:
    """For a picture whose pieces the pupil must count."""
    return [size for size in sizes if size <= most]


def sound(question: Q) -> Q:
    if not question.is_sound():
        raise NoQuestion
    return question


def first_such(draw: Callable[[], T], suits: Callable[[T], object], tries: int = _TRIES) -> T:
    for _try in range(tries):
        if suits(drawn := draw()):
            return drawn
    raise NoQuestion


def some(chance: Chance, options: Iterable[T], count: int) -> list[T]:
    if len(left := list(options)) < count:
        raise NoQuestion
    return [left.pop(chance.below(len(left))) for _each in range(count)]


def all_proper(sizes: Iterable[int], *, lowest: bool = False) -> list[WrittenFraction]:
    return [WrittenFraction(top, size) for size in sizes for top in range(1, size) if not lowest or gcd(top, size) == 1]


def proper(chance: Chance, sizes: Sequence[int] = GRADE_4, *, lowest: bool = False) -> WrittenFraction:
    if len(sizes) > 1 and max(sizes) > MOST_TO_COUNT:  # Hundredths would crowd the others out.
        sizes = [chance.choice(sizes)]
    return pick(chance, all_proper(sizes, lowest=lowest))


def easy(chance: Chance, sizes: Sequence[int]) -> WrittenFraction:
    """With few pieces to count."""
    return pick(chance, (each for each in all_proper(sizes) if each.numerator <= 2 or each.denominator <= 4))


def plus_wholes(part: WrittenFraction, wholes: int) -> WrittenFraction:
    return WrittenFraction(wholes * part.denominator + part.numerator, part.denominator)


def near_half(size: int) -> list[WrittenFraction]:
    """Within one piece of it."""
    return [each for each in all_proper([size]) if abs(2 * each.numerator - size) <= 2]


def renamed_pair(chance: Chance) -> Pair:
    """A fraction in lowest terms, and the same amount in finer pieces, up to twelfths."""
    given = proper(chance, (2, 3, 4, 5, 6), lowest=True)
    factor = chance.choice([factor for factor in range(2, 7) if given.denominator * factor <= 12])
    return given, WrittenFraction(given.numerator * factor, given.denominator * factor)


def way_between(size: int, other: int) -> str:
    """What turns pieces of one size into the other: "cut", "join", or "both", one after the other."""
    return "cut" if other % size == 0 else "join" if size % other == 0 else "both"


def equal_pair(chance: Chance, sizes: Sequence[int], *ways: str) -> Pair:
    """Two names for an amount less than 1. Each of the ways that these sizes allow is as likely."""
    return chance.choice(pick(chance, filter(None, (_equal_pairs(tuple(sizes), way) for way in ways))))


@lru_cache(maxsize=128)
def _equal_pairs(sizes: tuple[int, ...], way: str) -> list[Pair]:
    return [
        (given, WrittenFraction(given.numerator * other // size, other))
        for size, other in permutations(sizes, 2)
        if way_between(size, other) == way
        for given in all_proper([size])
        if given.numerator * other % size == 0
    ]


def other_names(given: WrittenFraction, sizes: Iterable[int]) -> list[WrittenFraction]:
    top, bottom = given.numerator, given.denominator
    return [
        WrittenFraction(top * size // bottom, size) for size in sizes if size != bottom and top * size % bottom == 0
    ]


def near_misses(chance: Chance, given: WrittenFraction, sizes: Sequence[int], count: int) -> list[WrittenFraction]:
    """Different amounts that might be taken for the given one. Those that a misconception leads to come first."""
    others = all_proper(size for size in sizes if size != given.denominator)
    tempting = [each for each in others if mistakes.in_renaming(given, each)]
    close = [each for each in others if 0 < abs(each.value - given.value) * each.denominator <= 2]
    found = dict[object, WrittenFraction]()
    for each in (*chance.shuffled(tempting), *chance.shuffled(close)):
        found.setdefault(each.value, each)
    if len(found) < count:
        raise NoQuestion
    return list(found.values())[:count]


def unlike_sizes(sizes: Sequence[int], *, are_awkward: bool = False) -> list[tuple[int, int]]:
    """As far as the sizes allow, with a small common denominator. If awkward, neither is a multiple of the other."""
    pairs = [(a, b) for a in sizes for b in sizes if a < b]
    if are_awkward:
        pairs = [(a, b) for a, b in pairs if b % a] or pairs
    return [(a, b) for a, b in pairs if lcm(a, b) <= max(MOST_TO_COUNT, b)] or pairs


def are_proper(*fractions: WrittenFraction) -> bool:
    return all(0 < each.numerator < each.denominator for each in fractions)


def statement(*fractions: WrittenFraction) -> str:
    """In this order, with the true sign between each two."""
    links = (f" {sign_between(left.value, right.value)} {right}" for left, right in pairwise(fractions))
    return str(fractions[0]) + "".join(links)


def as_copies(fraction: WrittenFraction) -> str:
    return f"{fraction.numerator} × 1/{fraction.denominator} = {fraction}"
