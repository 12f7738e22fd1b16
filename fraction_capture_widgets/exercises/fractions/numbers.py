"""The fractions that questions are made from."""

from collections.abc import Sequence
from math import gcd

from ...core.fractions.written import WrittenFraction
from ...games.chance import Chance

GRADE_3 = (2, 3, 4, 6, 8)


GRADE_4 = (2, 3, 4, 5, 6, 8, 10, 12)


def proper(chance: Chance, sizes: Sequence[int] = GRADE_4, *, lowest: bool = False) -> WrittenFraction:
    fractions = [(top, size) for size in sizes for top in range(1, size) if not lowest or gcd(top, size) == 1]
    return WrittenFraction(*chance.choice(fractions))


def renamed_pair(chance: Chance) -> tuple[WrittenFraction, WrittenFraction]:
    """A fraction in lowest terms, and the same amount in finer pieces, up to twelfths."""
    given = proper(chance, (2, 3, 4, 5, 6), lowest=True)
    factor = chance.choice([factor for factor in range(2, 7) if given.denominator * factor <= 12])
    return given, WrittenFraction(given.numerator * factor, given.denominator * factor)
