"""How each level chooses a claim. It sees the position and the roll, and nothing else."""

from collections.abc import Sequence

from ...core.fractions.written import WrittenFraction
from ...core.rules.fraction_rules import Claim, FractionRules, FractionState, Pass
from ...core.rules.interface import Action
from ...core.rules.squares import Square
from ..chance import Chance
from .best_claim import Worth, best_claim, winning_claim
from .dealing import FractionMatch, throw

# Between claims that are otherwise equal, the one on fewer squares is easier to follow.
_PER_SQUARE = 0.001

Fractions = Sequence[WrittenFraction]
"""Those of the roll that may be used."""


def choice(level: str, match: FractionMatch, chance: Chance) -> Action:
    if match.state.fractions:
        return choose_claim(level, match.rules, match.state, chance) or Pass()
    return throw(match)


def choose_claim(level: str, rules: FractionRules, state: FractionState, chance: Chance) -> Claim | None:
    """None only if there is no move."""
    if level == "expert":
        return _winning(rules, state) or best_by(rules, state, state.fractions, expert_worth(state.current))
    plain = _beginners(rules, state, chance) if level == "easy" else None
    return (
        plain
        or in_one_size(rules, state, state.fractions)
        or best_by(rules, state, state.fractions, lambda _before, _after: -_PER_SQUARE)
    )


def best_by(
    rules: FractionRules, state: FractionState, fractions: Fractions, worth: Worth, *size_lists: tuple[int, ...]
) -> Claim | None:
    plans = [
        (plan, fraction)
        for fraction in fractions
        for sizes in size_lists or [()]
        if (plan := best_claim(rules, state, fraction.value, worth, sizes))
    ]
    if not plans:
        return None
    (_value, sections), fraction = max(plans, key=lambda found: found[0][0])
    return Claim(fraction, tuple(sorted(sections)))


def capture_worth(before: Square, after: Square) -> float:
    captured = 1 if after.owner != before.owner else 0
    progress = 0 if before.decided else 0.01
    return captured + progress - 0.011


def in_one_size(rules: FractionRules, state: FractionState, fractions: Fractions) -> Claim | None:
    """The most captures with one equivalent fraction."""
    sizes = sorted({square.denominator for square in state.squares})
    return best_by(rules, state, fractions, capture_worth, *((size,) for size in sizes))


def expert_worth(me: int) -> Worth:
    def value(square: Square) -> float:
        if square.decided:
            return 0 if square.blocked else 1 if square.owner == me else -1
        mine, theirs = square.claimed[me], square.claimed[1 - me]
        cannot_lose = 1 if 2 * mine == square.denominator else -1 if 2 * theirs == square.denominator else 0
        # The two weights did best in trials against a greedy player.
        return 0.62 * (mine - theirs) / square.to_capture + 0.35 * cannot_lose

    return lambda before, after: value(after) - value(before) - _PER_SQUARE


def _winning(rules: FractionRules, state: FractionState) -> Claim | None:
    for fraction in state.fractions:
        if sections := winning_claim(rules, state, fraction.value):
            return Claim(fraction, tuple(sorted(sections)))
    return None


def _beginners(rules: FractionRules, state: FractionState, chance: Chance) -> Claim | None:
    """The rolled denominator, one square after another."""
    for fraction in chance.shuffled(state.fractions):
        left, sections = fraction.numerator, []
        for index, square in sorted(enumerate(state.squares), key=lambda pair: pair[1].decided):
            if square.denominator == fraction.denominator and (count := min(left, rules.open_sections(square))):
                sections.append((index, count))
                left -= count
        if not left:
            return Claim(fraction, tuple(sorted(sections)))
    return None
