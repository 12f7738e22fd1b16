"""Shows that no polygon can be all that is said of it, from as few facts as will do."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from ..geometry.properties import COUNTABLES
from ..messages import Message
from .facts import Fact, Said, facts_about

Counts = dict[str, frozenset[int]]
"""For each thing that is counted, the numbers of it that are still possible."""

_MOST_SIDES = 12
_KINDS = "acute angles", "right angles", "obtuse angles", "reflex angles"
_LEAST, _MOST = (0, 90, 90, 180), (90, 90, 180, 360)


class AngleSum(NamedTuple):
    """The angles cannot add up. One of the lists may say why."""

    sides: int
    at_least: tuple[int, ...] = ()
    """Some of the angles would be these sizes or more, which is too much."""
    at_most: tuple[int, ...] = ()
    """All of the angles would be these sizes or less, which is too little."""
    has_three_right: bool = False


Reason = Message | AngleSum


def why_impossible(said: Sequence[Said]) -> list[Reason] | None:
    """No reasons if the words contradict each other by themselves, and None if nothing is proved."""
    if any(each.denied() in said for each in said):
        return []
    fixed = (
        each.card for each in said if each.holds and each.card.counted == "sides" and each.card.amount == "exactly"
    )
    sides = next((card.number for card in fixed), None)
    if sides is None or sides > _MOST_SIDES:
        return None
    if sides < 3:
        return []
    facts, sums = list(facts_about(sides)), True
    if _narrowed(said, sides, facts, sums) is not None:
        return None
    for fact in reversed(facts_about(sides)):
        if _narrowed(said, sides, fewer := [each for each in facts if each is not fact], sums) is None:
            facts = fewer
    reasons: list[Reason] = list(dict.fromkeys(fact.reason for fact in facts))
    if counts := _narrowed(said, sides, facts, sums=False):
        reasons.append(_angle_sum(counts, sides))
    return reasons


def _narrowed(said: Sequence[Said], sides: int, facts: Sequence[Fact], sums: bool) -> Counts | None:
    """None once something has no number left that it could be."""
    counts = {counted: _possible(counted, sides) for counted in COUNTABLES}

    def assume(each: Said) -> None:
        counts[each.card.counted] &= _allowed(each, sides)

    def is_sure(each: Said) -> bool:
        return counts[each.card.counted] <= _allowed(each, sides)

    for each in said:
        assume(each)
    before = None
    while before != counts and all(counts.values()):
        before = dict(counts)
        for fact in facts:
            for follows in fact.follows:
                # These cannot all be so. If all but one are, that one is not.
                doubtful = [each for each in (*fact.given, follows.denied()) if not is_sure(each)]
                if len(doubtful) < 2:
                    assume((doubtful or [follows.denied()])[0].denied())
        mixes = [mix for mix in _mixes(counts, sides) if not sums or _can_add_up(mix, sides)]
        for place, kind in enumerate(_KINDS):
            counts[kind] = frozenset(mix[place] for mix in mixes)
        counts["angles over 90°"] = frozenset(mix[2] + mix[3] for mix in mixes)
    return counts if all(counts.values()) else None


def _possible(counted: str, sides: int) -> frozenset[int]:
    if counted == "sides":
        return frozenset({sides})
    if counted.startswith("equal"):
        return frozenset({0, *range(2, sides + 1)})
    if counted.startswith(("opposite", "neighbouring")):
        return frozenset(range(1 if sides % 2 else sides // 2 + 1))
    return frozenset(range(sides + 1 if counted.endswith(("angles", "°")) else sides * sides))


@lru_cache(maxsize=1024)
def _allowed(said: Said, sides: int) -> frozenset[int]:
    card = said.card

    def holds(count: int) -> bool:
        if card.amount == "all":
            return count * (2 if card.counted.startswith(("opposite", "neighbouring")) else 1) == sides
        return {"exactly": count == card.number, "at least": count >= card.number}.get(
            card.amount, count <= card.number
        )

    return frozenset(count for count in _possible(card.counted, sides) if holds(count) == said.holds)


def _mixes(counts: Counts, sides: int) -> list[tuple[int, ...]]:
    """The ways to have so many acute, right, obtuse and reflex angles."""
    found = (
        (sides - sum(rest), *rest) for rest in product(*(counts[kind] for kind in _KINDS[1:])) if sum(rest) <= sides
    )
    return [mix for mix in found if mix[0] in counts[_KINDS[0]] and mix[2] + mix[3] in counts["angles over 90°"]]


def _sizes(mix: tuple[int, ...], bounds: tuple[int, ...]) -> tuple[int, ...]:
    return tuple(size for count, size in zip(mix, bounds, strict=True) for _each in range(count) if size)


def _can_add_up(mix: tuple[int, ...], sides: int) -> bool:
    least, most, total = sum(_sizes(mix, _LEAST)), sum(_sizes(mix, _MOST)), 180 * (sides - 2)
    return least < total < most or least == total == most


def _angle_sum(counts: Counts, sides: int) -> AngleSum:
    mixes, total = _mixes(counts, sides), 180 * (sides - 2)
    lows, highs = ([_sizes(mix, bounds) for mix in mixes] for bounds in (_LEAST, _MOST))
    if sides == 4 and all(mix[1] == 3 for mix in mixes):
        return AngleSum(sides, has_three_right=True)
    if not any(_can_add_up(mix, sides) for mix in mixes):
        if all(sum(low) >= total for low in lows):
            return AngleSum(sides, at_least=min(lows, key=lambda low: (sum(low), -len(low))))
        if all(sum(high) <= total for high in highs):
            return AngleSum(sides, at_most=max(highs, key=sum))
    return AngleSum(sides)
