"""The two cards in play, and forms for naming cards and properties."""

from ...core.geometry.phrases import as_property
from ...core.geometry.properties import Property
from ...core.messages import _, sentence
from ...core.rules.cards import KINDS, STEAL, Card, Special, card_text
from ...core.rules.polygon_rules import PolygonRules
from ...drawing.shapes.card_pictures import card_picture
from ..runtime import ui
from ..runtime.pictures import decoration

_SUITS = {"angle": ("angle", _("Angles"), _("A")), "side": ("side-card", _("Sides"), _("S"))}


def card_pair(cards: tuple[Card | None, Card | None], wanted: tuple[Property, ...], style: str = "") -> ui.Node:
    shown = []
    for place, (kind, card) in enumerate(zip(KINDS, cards, strict=True)):
        suit, heading, letter = _SUITS[kind]
        special = STEAL if cards[0] is STEAL else card
        if wanted and isinstance(special, Special):
            heading, card = special.title, wanted[place]
        if card:
            example = decoration(card_picture(card))
            face = ui.div("meaning", example, ui.text(card_text(card), "wording", glossed=True, data_spoken="board"))
            shown.append(ui.div(f"card {suit} face", ui.div("suit", heading), face, data_key=card_text(card)))
        elif not cards[0]:
            shown.append(ui.div(f"card {suit} back", ui.div("suit", heading), ui.div("monogram", letter)))
    return ui.div(f"cards {style}", *shown)


def property_fields(rules: PolygonRules, kind: str) -> ui.Node:
    label = _("Choose an angle property") if kind == "angle" else _("Choose a side property")
    listed = {card.id: sentence(card.wording) for card in rules.offered(kind)}
    own = _("Or type your own")
    menu = ui.menu(kind, label, listed, next(iter(listed), ""))
    return ui.div("naming", menu, ui.text_field(f"own_{kind}", "", placeholder=own, aria_label=own))


def named_property(rules: PolygonRules, fields: ui.Fields, kind: str) -> Property:
    if typed := fields[f"own_{kind}"].strip():
        return as_property(typed, kind)
    return fields.chosen(kind, {card.id: card for card in rules.offered(kind)})


def chosen_card(rules: PolygonRules, fields: ui.Fields, kind: str) -> Card:
    return fields.chosen(kind, {card.id: card for card in rules.decks[KINDS.index(kind)]})


def deck_menu(rules: PolygonRules, kind: str) -> ui.Node:
    cards = {card.id: card_text(card) for card in rules.decks[KINDS.index(kind)]}
    return ui.menu(kind, _("Angle card") if kind == "angle" else _("Side card"), cards, next(iter(cards)))
