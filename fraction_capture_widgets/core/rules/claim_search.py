"""Finds free sections that add up to an amount, whenever there are any.

Amounts are counted in a unit that every section is a multiple of. The amounts that can be made
are then the set bits of one integer, and adding a piece is a shift and an "or".
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from fractions import Fraction
from math import lcm

Room = Sequence[tuple[int, int]]
"""For each square, its denominator and how many sections may still be shaded."""

# No other denominator up to 24 shares a factor with these, so the target fixes how many are needed,
# apart from wholes. Setting them aside keeps the unit at 1/55440 or larger.
_LONE_PRIMES = (13, 17, 19, 23)


def find_claim(room: Room, target: Fraction) -> dict[int, int] | None:
    counts = _counts_by_size(_supply(room), target)
    if counts is None:
        return None
    claim = {}
    for index, (size, free) in enumerate(room):
        if taken := min(free, counts[size]):
            claim[index] = taken
            counts[size] -= taken
    return claim


def can_make_any(room: Room, targets: Iterable[Fraction]) -> bool:
    supply = _supply(room)
    return any(_counts_by_size(supply, target) is not None for target in targets)


def _supply(room: Room) -> dict[int, int]:
    supply = Counter[int]()
    for size, free in room:
        supply[size] += free
    return dict(sorted((+supply).items()))


def _counts_by_size(supply: dict[int, int], target: Fraction) -> Counter[int] | None:
    if target <= 0 or lcm(*supply) % target.denominator:
        return None
    counts = Counter[int]()
    unit = lcm(*(size for size in supply if size not in _LONE_PRIMES))
    bundles = []  # (size, sections in one bundle, its worth in units, bundles on offer)
    for size, free in supply.items():
        if size not in _LONE_PRIMES:
            bundles.append((size, 1, unit // size, free))
            continue
        counts[size] = next(n for n in range(size) if (target - Fraction(n, size)).denominator % size)
        target -= Fraction(counts[size], size)
        if counts[size] > free:
            return None
        bundles.append((size, size, unit, (free - counts[size]) // size))
    goal = int(target * unit)
    if not 0 <= goal <= sum(worth * offered for *_rest, worth, offered in bundles):
        return None

    within_goal = (2 << goal) - 1
    reachable = [1]
    for *_rest, worth, offered in bundles:
        amounts, step, left = reachable[-1], 1, min(offered, goal // worth)
        while left:
            step = min(step, left)
            amounts |= (amounts << step * worth) & within_goal
            left, step = left - step, step * 2
        reachable.append(amounts)
    if not reachable.pop() >> goal:
        return None
    for size, sections, worth, offered in reversed(bundles):
        before = reachable.pop()
        used = next(n for n in range(offered + 1) if before >> (goal - n * worth) & 1)
        counts[size] += used * sections
        goal -= used * worth
    return counts
