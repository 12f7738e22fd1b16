"""The rules as pupils read them, and warnings of a set-up that would play badly."""

from collections.abc import Iterator
from itertools import product

from ...core.geometry.lettered import shapes
from ...core.messages import Message, _, ngettext
from ...core.rules.cards import KINDS, STEAL, WILD
from ...core.rules.polygon_rules import PolygonRules


def rules_in_brief(rules: PolygonRules) -> list[Message]:
    cost = _("House rule: a right challenge sends back every shape just taken. After a wrong one, you must stop.")
    wild = _("Wild: name a property of sides, to go with your angle card. It must not be too easy.")
    steal = _("Steal: name an angle property and a side property, and take what fits from the other player's pile.")
    no_steal = _("If there is nothing to steal, Steal goes back and you draw again. An empty deck is shuffled.")
    cards = [card for deck in rules.decks for card in deck]
    return [
        _("Every shape here is a polygon. Turn over an angle card and a side card. Take the shapes that fit both."),
        _("Then the other player may take any that you missed. After that, it is their turn."),
        _("If no shape fits, you may turn over one extra card. It replaces your angle card or your side card."),
        _("A shape that does not fit cannot be taken. Find out why, and try again.")
        if rules.mode == "coach"
        else _("Does a shape that was just taken look wrong? Challenge it! If it does not fit, it goes back."),
        *([cost] if rules.penalty else []),
        *([wild] if WILD in cards else []),
        *([steal, no_steal] if STEAL in cards else []),
        _("When two or fewer are left in the middle, whoever has more shapes wins."),
    ]


def warnings(rules: PolygonRules) -> Iterator[Message]:
    angles, sides = (rules.property_cards(kind) for kind in KINDS)
    for card in angles + sides:
        if not rules.fitting(card):
            yield _("No shape fits the card “{card}”.", card=card.wording)
        elif len(rules.fitting(card)) == len(rules.polygons):
            yield _("Every shape fits the card “{card}”, so it decides nothing.", card=card.wording)
    if stranded := sorted(set(rules.polygons) - rules.catchable):
        yield _("No pair of cards can capture {shapes}.", shapes=shapes(stranded))
    empty = sum(not rules.fitting(*pair) for pair in product(angles, sides))
    if 2 * empty > len(angles) * len(sides):
        yield ngettext(
            "The only pair of cards fits nothing, so many turns will be empty.",
            "{count} of the {pairs} pairs of cards fit nothing, so many turns will be empty.",
            empty,
            pairs=len(angles) * len(sides),
        )
