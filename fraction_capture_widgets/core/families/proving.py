"""Shows that no polygon can be all that is said of it, from as few facts as will do."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations, product

from ..geometry.names import CONCAVE
from ..geometry.properties import COUNTABLES
from ..messages import _
from .angle_mixes import KINDS, AngleSum, Mix, can_add_up, why_no_sum
from .facts import WHY_NO_DENT, Fact, Said, facts_about

Counts = dict[str, frozenset[int]]
"""For each thing that is counted, the numbers of it that are still possible."""

_MOST_SIDES = 12
_SEPARATE_PAIRS = ("opposites", "neighbours")

Reason = Fact | AngleSum


def why_impossible(said: Sequence[Said]) -> list[Reason] | None:
    """No reasons if the words contradict each other by themselves, and None if nothing is proved."""
    if any(each.denied() in said for each in said):
        return []
    for each, reason in WHY_NO_DENT.items():
        if each in said and Said(CONCAVE) in said:
            return [Fact((), (), reason)]
    fixed = (
        each.card for each in said if each.holds and each.card.counted == "sides" and each.card.amount == "exactly"
    )
    sides = next((card.number for card in fixed), None)
    if sides is None or sides > _MOST_SIDES:
        return None
    if sides < 3:
        return []
    # With no bound, its counts cannot be listed. Leaving it out can only lose a proof.
    said = list(filter(_is_bounded, said))
    facts = [fact for fact in facts_about(sides) if all(map(_is_bounded, (*fact.given, *fact.follows)))]
    if _narrowed(said, sides, facts, sums=True) is not None:
        return None
    for fact in facts[::-1]:
        if _narrowed(said, sides, fewer := [each for each in facts if each is not fact], sums=True) is None:
            facts = fewer
    reasons: list[Reason] = [*_in_order(facts, said, sides)]
    if counts := _narrowed(said, sides, facts, sums=False):
        reasons.append(why_no_sum(_mixes(counts, sides), sides))
    return reasons or _clash(said, sides)


def _is_bounded(said: Said) -> bool:
    return COUNTABLES[said.card.counted].most is not None


def _in_order(facts: Sequence[Fact], said: Sequence[Said], sides: int) -> list[Fact]:
    """Each after those that it depends on."""
    known, left, ordered = list(said), list(facts), []

    def is_known(given: Said) -> bool:
        alike = (each for each in known if each.card.counted == given.card.counted)
        return any(_allowed(each, sides) <= _allowed(given, sides) for each in alike)

    while left:
        fact = min(left, key=lambda each: sum(not is_known(given) for given in each.given))
        left.remove(fact)
        ordered.append(fact)
        known += fact.follows
    return ordered


def _clash(said: Sequence[Said], sides: int) -> list[Reason]:
    """Two things that it would have to have, and that rule each other out."""
    for pair in combinations((each for each in said if each.holds), 2):
        if not _narrowed(pair, sides, (), sums=False):
            one, other = (each.card.as_verb(sides) for each in pair)
            return [Fact((), (), _("It cannot {one} and also {other}.", one=one, other=other))]
    return []


def _narrowed(said: Sequence[Said], sides: int, facts: Sequence[Fact], *, sums: bool) -> Counts | None:
    """None once something has no number left that it could be."""
    counts = {counted: _possible(counted, sides) for counted, each in COUNTABLES.items() if each.most}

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
        mixes = [mix for mix in _mixes(counts, sides) if not sums or can_add_up(mix, sides)]
        for place, kind in enumerate(KINDS):
            counts[kind] = frozenset(mix[place] for mix in mixes)
        counts["angles over 90°"] = frozenset(mix[2] + mix[3] for mix in mixes)
    return counts if all(counts.values()) else None


def _possible(counted: str, sides: int) -> frozenset[int]:
    countable = COUNTABLES[counted]
    if counted == "sides":
        return frozenset({sides})
    assert countable.most
    counts = frozenset(range(countable.most(sides) + 1))
    return counts - {1} if countable.grouping == "largest set" else counts


@lru_cache(maxsize=1024)
def _allowed(said: Said, sides: int) -> frozenset[int]:
    card = said.card

    def holds(count: int) -> bool:
        if card.amount == "all":
            return count * (2 if card.grouping in _SEPARATE_PAIRS else 1) == sides
        return card.allows(count)

    return frozenset(count for count in _possible(card.counted, sides) if holds(count) == said.holds)


def _mixes(counts: Counts, sides: int) -> list[Mix]:
    """The ways to have so many acute, right, obtuse and reflex angles."""
    found = (
        (sides - sum(rest), *rest) for rest in product(*(counts[kind] for kind in KINDS[1:])) if sum(rest) <= sides
    )
    return [mix for mix in found if mix[0] in counts[KINDS[0]] and mix[2] + mix[3] in counts["angles over 90°"]]
