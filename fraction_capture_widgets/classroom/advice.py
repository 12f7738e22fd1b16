"""Warns of a set-up that would play badly."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import product

from ..core.fractions.written import piece_name
from ..core.messages import _, listed
from ..core.rules.claim_search import can_make_any
from ..core.rules.dice import playable
from ..core.rules.fraction_rules import FractionRules
from ..core.rules.polygon_rules import PolygonRules
from ..core.rules.polygon_table import KINDS
from ..core.rules.squares import Square


def warnings_for(rules: FractionRules | PolygonRules) -> list[str]:
    return list(_about_squares(rules) if isinstance(rules, FractionRules) else _about_polygons(rules))


def _about_squares(rules: FractionRules) -> Iterator[str]:
    room = list(rules.room(rules.squares))
    for size in sorted({size for size, _free in room}):
        rest = room.copy()
        rest.pop(next(index for index, (other, _free) in enumerate(room) if other == size))
        owed = {n: [value - Fraction(n, size) for value in rules.dice.values] for n in range(1, size + 1)}
        usable = [n for n, amounts in owed.items() if 0 in amounts or can_make_any(rest, amounts)]
        reachable = {0}
        for count in usable:
            reachable |= {start + more for start in reachable for more in range(count, size - start + 1, count)}
        if max(reachable) < Square(size).to_capture:
            yield _("These dice can never capture a square of {pieces}.", pieces=piece_name(size))
        elif usable == [size]:
            yield _(
                "A square of {pieces} can only be filled all at once, with a roll above 1.", pieces=piece_name(size)
            )
    showable = {value for value in rules.dice.values if can_make_any(room, [value])}
    rolls = [playable(*roll) for roll in product(*rules.dice.sums) if roll[0] != roll[1]]
    lost = sum(not any(fraction.value in showable for fraction in roll) for roll in rolls)
    if 3 * lost > len(rolls):
        yield _("Even on the empty board, {percent}% of rolls lose the turn.", percent=100 * lost // len(rolls))


def _about_polygons(rules: PolygonRules) -> Iterator[str]:
    angles, sides = (rules.property_cards(kind) for kind in KINDS)
    for card in angles + sides:
        if not rules.fitting(card):
            yield _("No polygon fits the card “{card}”.", card=card.wording)
        elif len(rules.fitting(card)) == len(rules.polygons):
            yield _("Every polygon fits the card “{card}”, so it decides nothing.", card=card.wording)
    if stranded := sorted(set(rules.polygons) - rules.catchable):
        yield _("No pair of cards can capture {letters}.", letters=listed(stranded))
    empty = sum(not rules.fitting(*pair) for pair in product(angles, sides))
    if 2 * empty > len(angles) * len(sides):
        yield _(
            "{count} of the {pairs} pairs of cards fit nothing, so many turns will be empty.",
            count=empty,
            pairs=len(angles) * len(sides),
        )
