"""A geoboard whose angles, marks, names and matching cards follow the corners."""

from collections.abc import Sequence
from functools import partial

from ...core.geometry.names import definitions, name_text
from ...core.geometry.polygon import Polygon
from ...core.geometry.properties import CARDS
from ...core.messages import Capitalised, _, listed, sentence
from ...core.settings import Settings, as_settings
from ..runtime import ui
from ..runtime.screen import Screen
from ..runtime.stage import Stage
from .band import Band


class GeoboardScreen(Screen):
    title = _("Geoboard")

    def __init__(self, pegs: str, settings: Settings) -> None:
        self.settings = settings
        self.band = Band(partial(self.say, ""), pegs, [(1, 1), (7, 1), (5, 5), (1, 5)])

    def view(self) -> Sequence[ui.Child]:
        shape, facts = self.band.shape, []
        if shape:
            names = shape.names(trapezoid=self.settings.trapezoid)
            called = listed(name_text(name) for name in reversed(definitions()) if name in names)
            fitting = (ui.el("li", "", sentence(card.wording)) for card in CARDS.values() if card.holds(shape))
            facts = [
                ui.el("p", "title", Capitalised(called)),
                ui.el("p", "small", _("It fits these cards:")),
                ui.el("ul", "", *fitting),
            ]
        return [
            ui.div("split", self.band.picture(), ui.div("stack", *facts, role="status")),
            ui.div("line", *self.band.tools()),
            self.band.advice(),
            ui.status(self.message, self.tone),
        ]


class Geoboard(Stage):
    """Stretch a band around "square" or "triangular" pegs."""

    _screen: GeoboardScreen

    def __init__(self, *, pegs: str = "square", settings: Settings | None = None) -> None:
        super().__init__(GeoboardScreen(pegs, as_settings(settings)))

    @property
    def polygon(self) -> Polygon | None:
        """What is on the board, or None while the band is open."""
        return self._screen.band.shape
