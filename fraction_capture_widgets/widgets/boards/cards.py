"""The two cards in play, and forms for naming cards and properties."""

from ...core.geometry.phrases import as_property
from ...core.geometry.properties import Property
from ...core.messages import _, sentence
from ...core.rules.polygon_rules import PolygonRules
from ...core.rules.polygon_table import KINDS, STEAL, WILD, card_text
from ...games.polygon_capture.computer_play import menu
from ..runtime import ui

_SUITS = {"angle": ("angle", _("Angles"), _("A")), "side": ("side-card", _("Sides"), _("S"))}


def card_pair(cards: tuple[str | None, str | None], wanted: tuple[Property, ...]) -> ui.Node:
    shown = []
    for place, (kind, card) in enumerate(zip(KINDS, cards, strict=True)):
        suit, heading, letter = _SUITS[kind]
        words = card_text(card) if card else letter
        if wanted and (card == WILD or cards[0] == STEAL):
            heading, words = _("Steal") if cards[0] == STEAL else _("Wild"), sentence(wanted[place].wording)
        face = (
            ui.el("span", "suit", heading),
            ui.el("span", f"wording {'long' * (max(map(len, words.split())) > 12)}", words),
        )
        shown.append(ui.el("span", f"card {suit} {'back' if words == letter else 'face'}", *face, data_key=words))
    return ui.el("span", "cards", *shown)


def property_fields(rules: PolygonRules, kind: str) -> ui.Node:
    label = _("Choose an angle property") if kind == "angle" else _("Choose a side property")
    listed = {card.id: sentence(card.wording) for card in menu(rules, kind)}
    return ui.div(
        "line",
        ui.menu(kind, label, listed, next(iter(listed), "")),
        ui.text_field(f"own_{kind}", _("Or type your own")),
    )


def named_property(fields: ui.Fields, kind: str) -> Property:
    return as_property(fields[f"own_{kind}"].strip() or fields[kind], kind)


def deck_menu(rules: PolygonRules, kind: str) -> ui.Node:
    cards = {card: card_text(card) for card in rules.decks[KINDS.index(kind)]}
    return ui.menu(kind, _("Angle card") if kind == "angle" else _("Side card"), cards, next(iter(cards)))
