"""A geoboard whose angles, marks, names and matching cards follow the corners."""

from collections.abc import Sequence
from functools import partial

from ...core.geometry.names import as_description, definitions, with_article
from ...core.geometry.polygon import Polygon, best_name
from ...core.geometry.properties import CARDS
from ...core.messages import Capitalised, Text, _, listed, sentence, sentences
from ...core.settings import Settings, as_settings
from ..runtime import ui
from ..runtime.screen import Screen
from ..runtime.stage import Stage
from .band import Band


def _names(shape: Polygon, trapezoid: str) -> tuple[Text, Text]:
    """A heading such as "a concave hexagon", and sentences for the names that it leaves out."""
    own = shape.names(trapezoid=trapezoid)
    names, best = [name for name in reversed(definitions()) if name in own], best_name(shape, trapezoid)
    if shape.side_count == 3 and "regular" not in own:
        kinds = ("acute", "right", "obtuse", "isosceles", "scalene")
        words = [*(kind for kind in kinds if f"{kind} triangle" in own), "triangle"]
    elif shape.side_count > 4 or best == "quadrilateral":
        words = [*(word for word in ("regular", "concave") if word in own), best]
    else:
        words = best.split()
    heading, left = (
        as_description(" ".join(words), trapezoid),
        [name for name in names if set(name.split()) - set(words)],
    )
    assert heading
    adjectives = [with_article(name) for name in left if name in ("regular", "convex", "concave")]
    nouns = [with_article(name) for name in left if with_article(name) not in adjectives]
    return heading.called, sentences(
        _("It is also {names}.", names=listed(nouns)) if nouns else None,
        _("It is {names}.", names=listed(adjectives)) if adjectives else None,
    )


class GeoboardScreen(Screen):
    title = _("Geoboard")

    def __init__(self, pegs: str, settings: Settings) -> None:
        self.settings = settings
        self.band = Band(partial(self.say, ""), pegs, [(1, 1), (7, 1), (5, 5), (1, 5)])

    def view(self) -> Sequence[ui.Child]:
        shape, facts = self.band.shape, []
        if shape:
            called, also = _names(shape, self.settings.trapezoid)
            fitting = (ui.el("li", "", sentence(card.wording)) for card in CARDS.values() if card.holds(shape))
            facts = [
                ui.el("p", "title", Capitalised(called)),
                ui.text(also),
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
