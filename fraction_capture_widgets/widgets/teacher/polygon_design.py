"""The part of the designer that chooses polygons and cards, and makes new ones."""

import string
from collections.abc import Callable

from ...core import limits
from ...core.errors import InputError
from ...core.geometry.phrases import as_property
from ...core.geometry.standard_polygons import standard_polygons
from ...core.messages import _
from ...core.rules.cards import KINDS, STANDARD_DECKS, Special, card_text
from ...core.rules.polygon_rules import PolygonRules
from ...drawing.shapes.table import gallery_scene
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

    def menus(self, fields: ui.Fields) -> list[ui.Child]:
        return [mode_menu(fields["mode"] or "challenge")]

    def own_fields(self, fields: ui.Fields) -> list[ui.Child]:
        return []

    def is_on_the_usual_paper(self, fields: ui.Fields) -> bool:
        return False

    def rules(self, fields: ui.Fields) -> PolygonRules:
        polygons = {letter: shape for letter, shape in self._polygons.items() if letter in self._in_play}
        deck = {kind: [card for card, used in cards.items() if used] for kind, cards in self._cards.items()}
        return PolygonRules.from_options(
            polygons, deck, fields["mode"] or "challenge", bool(fields["house_rule"]), None
        )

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
