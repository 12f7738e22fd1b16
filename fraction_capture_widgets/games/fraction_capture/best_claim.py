"""Exact searches over all the claims that make an amount."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import cache
from math import gcd, lcm

from ...core.rules.claim_search import can_make_any
from ...core.rules.fraction_rules import FractionRules, FractionState
from ...core.rules.squares import Sections, Square

Worth = Callable[[Square, Square], float]
"""What it is worth to turn a square from the first into the second."""
Plan = tuple[float, Sections]


def best_claim(
    rules: FractionRules, state: FractionState, amount: Fraction, worth: Worth, sizes: Sequence[int] = ()
) -> Plan | None:
    """The claim of greatest worth, on all squares or only on those of these sizes."""
    by_size = defaultdict(list)
    for index, square in enumerate(state.squares):
        if rules.open_sections(square) and (not sizes or square.denominator in sizes):
            by_size[square.denominator].append(index)
    unit = lcm(*by_size)
    if unit % amount.denominator:
        return None
    # Large primes first: once they are gone, few remainders can still be finished.
    order = sorted(by_size, key=lambda size: (_largest_prime(size), size), reverse=True)
    plans: dict[int, Plan] = {0: (0.0, ())}
    goal = int(amount * unit)
    for place, size in enumerate(order):
        step = gcd(*(unit // later for later in order[place + 1 :])) or goal + 1
        choices = _best_for_each_count(rules, state, by_size[size], int(amount * size), worth)
        plans = _combined(plans, {count * unit // size: plan for count, plan in choices.items()}, goal, step)
    return plans.get(goal)


def _best_for_each_count(
    rules: FractionRules, state: FractionState, indexes: Sequence[int], most: int, worth: Worth
) -> dict[int, Plan]:
    plans: dict[int, Plan] = {0: (0.0, ())}
    copies = defaultdict[Square, int](int)
    for index in indexes:
        square = state.squares[index]
        copies[square] += 1
        if copies[square] <= most:  # No claim can touch more squares than it has sections.
            counts = range(1, rules.open_sections(square) + 1)
            choices: dict[int, Plan] = {
                n: (worth(square, square.shaded(state.current, n)), ((index, n),)) for n in counts
            }
            plans = _combined(plans, {0: (0.0, ()), **choices}, most, 1)
    return plans


def _combined(plans: dict[int, Plan], choices: dict[int, Plan], goal: int, step: int) -> dict[int, Plan]:
    """The best plan for each total that falls short of the goal by a multiple of `step`."""
    best: dict[int, Plan] = {}
    for made, (value, sections) in plans.items():
        for more, (gain, extra) in choices.items():
            total = made + more
            if total <= goal and (goal - total) % step == 0 and (total not in best or value + gain > best[total][0]):
                best[total] = value + gain, sections + extra
    return best


def _largest_prime(number: int) -> int:
    return max(p for p in (2, 3, 5, 7, 11, 13, 17, 19, 23) if number % p == 0)


def winning_claim(rules: FractionRules, state: FractionState, amount: Fraction) -> Sections | None:
    """A claim that ends the game with the current player ahead, by either of the two endings."""
    me, squares = state.current, state.squares
    lead = state.scores[me] - state.scores[1 - me]
    undecided, bonus = sum(not square.decided for square in squares), len(squares) + 1

    def deciding(before: Square, after: Square) -> float:
        if before.decided or not after.decided:
            return 0
        return bonus + 1 if after.owner == me else bonus

    plan = best_claim(rules, state, amount, deciding)
    if plan and plan[0] - undecided * bonus >= max(0, 1 - lead):
        return plan[1]
    plan = _best_that_leaves_no_move(rules, state, amount)
    return plan[1] if plan and plan[0] + lead > 0 else None


def _best_that_leaves_no_move(rules: FractionRules, state: FractionState, amount: Fraction) -> Plan | None:
    @cache
    def is_dead(left: Sections) -> bool:
        return not can_make_any(left, rules.dice.values)

    # By what is still owed and what is left open. Part of a dead remainder is dead too, so live ones are dropped.
    plans: dict[tuple[Fraction, Sections], Plan] = {(amount, ()): (0.0, ())}
    for index, square in enumerate(state.squares):
        size, following = square.denominator, dict[tuple[Fraction, Sections], Plan]()
        for count in range(rules.open_sections(square) + 1):
            after = square.shaded(state.current, count)
            spare, gain = rules.open_sections(after), 0 if after.owner == square.owner else 1
            for (owed, left), (captures, sections) in plans.items():
                merged = (
                    tuple(sorted((dict(left) | {size: dict(left).get(size, 0) + spare}).items())) if spare else left
                )
                key = owed - Fraction(count, size), merged
                if key[0] >= 0 and is_dead(merged) and captures + gain > following.get(key, (-1,))[0]:
                    following[key] = captures + gain, ((*sections, (index, count)) if count else sections)
        plans = following
    return max((plan for (owed, _left), plan in plans.items() if not owed), default=None)
