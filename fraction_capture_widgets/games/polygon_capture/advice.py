"""The rules as pupils read them, and warnings of a set-up that would play badly."""

from collections.abc import Iterator
from itertools import product

from ...core.messages import Message, _, listed
from ...core.rules.cards import KINDS
from ...core.rules.polygon_rules import PolygonRules


def rules_in_brief(rules: PolygonRules) -> list[Message]:
    cost = _("House rule: a good challenge sends back all that was just taken, and a bad one ends the challenging.")
    return [
        _("Turn over an angle card and a side card. Take the polygons that fit both."),
        _("Then the other player may take any that you missed, and has their own turn."),
        _("If no polygon fits, you may turn over one extra card. It replaces the card of its own kind."),
        _("A polygon that does not fit cannot be taken. Find out why, and try again.")
        if rules.mode == "coach"
        else _("Does a polygon that was just taken look wrong? Challenge it! If it does not fit, it goes back."),
        *([cost] if rules.penalty else []),
        _("Wild: name any property of sides, to go with your angle card."),
        _("Steal: name an angle property and a side property, and take what fits from the other player's pile."),
        _("If there is nothing to steal, Steal goes back and you draw again. An empty deck is shuffled."),
        _("When two or fewer are left in the middle, whoever has more polygons wins."),
    ]


def warnings(rules: PolygonRules) -> Iterator[Message]:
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
