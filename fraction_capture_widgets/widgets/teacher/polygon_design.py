"""The part of the designer that chooses polygons and cards, and makes new ones."""

import string
from collections.abc import Callable

from ...core import limits
from ...core.errors import InputError
from ...core.geometry.phrases import as_property
from ...core.geometry.standard_polygons import standard_polygons
from ...core.inputs import items
from ...core.messages import _
from ...core.rules.cards import KINDS, STANDARD_DECKS, Special, as_card, card_text
from ...core.rules.polygon_rules import PolygonRules
from ...core.rules.polygon_table import as_polygons
from ...drawing.shapes.table import gallery_scene
from ...games.storage.documents import Document
from ...games.storage.plain_data import part
from ...games.storage.polygon_data import polygon_from_data, polygon_to_data
from ..boards.options import mode_menu
from ..runtime import ui
from ..runtime.pictures import picture
from ..toys.band import Band


class PolygonDesign:
    def __init__(self, on_change: Callable[[], object], rules: PolygonRules | None) -> None:
        self._on_change = on_change
        self._polygons = standard_polygons() | (rules.polygons if rules else {})
        self._in_play = set(rules.polygons if rules else self._polygons)
        dealt = rules.decks if rules else STANDARD_DECKS
        self._cards = {
            kind: {card: card in chosen for card in (*standard, *chosen)}
            for kind, standard, chosen in zip(KINDS, STANDARD_DECKS, dealt, strict=True)
        }
        self._band: Band | None = None
        self.fields = ui.Fields(
            mode=rules.mode if rules else "challenge", house_rule="on" if rules and rules.penalty else ""
        )

    def to_data(self) -> Document:
        """With what has been taken out too, so that it can be put back."""
        polygons = [
            {"label": letter, "in_play": letter in self._in_play, **polygon_to_data(shape)}
            for letter, shape in self._polygons.items()
        ]
        cards = {kind: [[card.id, used] for card, used in deck.items()] for kind, deck in self._cards.items()}
        return {**self.fields, "polygons": polygons, "cards": cards}

    def restore(self, data: Document) -> None:
        self.fields.update({name: part(data, name, str) for name in self.fields})
        listed = items(part(data, "polygons", list), "polygons", limits.POLYGONS)
        self._polygons = as_polygons({part(each, "label", str): polygon_from_data(each) for each in listed})
        self._in_play = {part(each, "label", str) for each in listed if part(each, "in_play", bool)}
        for kind in KINDS:
            cards = part(part(data, "cards", dict), kind, tuple[tuple[str, bool], ...])
            self._cards[kind] = {as_card(card, kind): used for card, used in cards}

    def menus(self) -> list[ui.Child]:
        return [mode_menu(self.fields["mode"])]

    def own_fields(self) -> list[ui.Child]:
        return []

    def rules(self) -> PolygonRules:
        polygons = {letter: shape for letter, shape in self._polygons.items() if letter in self._in_play}
        deck = {kind: [card for card, used in cards.items() if used] for kind, cards in self._cards.items()}
        return PolygonRules.from_options(polygons, deck, self.fields["mode"], bool(self.fields["house_rule"]), None)

    def view(self, width: int) -> list[ui.Child]:
        boxes = (
            ui.checkbox(card.id, card.title if isinstance(card, Special) else card_text(card), used)
            for cards in self._cards.values()
            for card, used in cards.items()
        )
        own_card = ui.text_field(
            "card", _("Your own card, like “exactly 2 right angles”"), data_key=sum(map(len, self._cards.values()))
        )
        return [
            ui.text(_("Polygons: tap one to take it out or put it back."), "title"),
            picture(
                gallery_scene(self._polygons, self._in_play, width),
                lambda gesture: self._toggle(gesture.target, bool(gesture.pressed)),
                key="polygon",
            ),
            self._drawing(width),
            ui.text(_("Cards"), "title"),
            ui.form("cards", self._tick_cards, ui.div("checks", *boxes), live=True),
            ui.form("own-card", self._add_card, own_card, ui.submit(_("Add the card"), ""), classes="line"),
        ]

    def _drawing(self, width: int) -> ui.Node:
        if not self._band:
            return ui.row(
                ui.button("draw", _("Draw your own polygon"), self._start_drawing),
                ui.button("none", _("Take them all out"), self._take_all_out),
            )
        add = ui.button("add", _("Add this polygon"), self._add_polygon, "main", enabled=self._band.shape is not None)
        tools = (
            self._band.advice(),
            *self._band.tools(),
            ui.row(add, ui.button("stop", _("Cancel"), self._stop_drawing)),
        )
        return ui.div("split", self._band.picture(width), ui.div("stack", *tools))

    def _toggle(self, letter: str, wanted: bool) -> None:
        self._in_play = self._in_play | {letter} if wanted else self._in_play - {letter}
        self._on_change()

    def _take_all_out(self) -> None:
        self._in_play = set()
        self._on_change()

    def _start_drawing(self) -> None:
        self._band = Band(self._on_change)

    def _stop_drawing(self) -> None:
        self._band = None

    def _add_polygon(self) -> None:
        if len(self._polygons) >= limits.POLYGONS:
            raise InputError(_("A game may have {most} polygons at most.", most=limits.POLYGONS))
        if self._band and self._band.shape:
            label = next(
                char
                for char in string.ascii_uppercase + string.digits[1:] + string.ascii_lowercase
                if char not in self._polygons
            )
            self._polygons[label], self._band = self._band.shape, None
            self._toggle(label, True)

    def _tick_cards(self, fields: ui.Fields) -> None:
        self._cards = {kind: {card: bool(fields[card.id]) for card in cards} for kind, cards in self._cards.items()}
        self._on_change()

    def _add_card(self, fields: ui.Fields) -> None:
        card = as_property(fields["card"])
        self._cards[card.kind][card] = True
        self._on_change()
