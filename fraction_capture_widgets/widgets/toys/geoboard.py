"""A geoboard whose angles, marks, names and matching cards follow the corners."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from ...core.errors import InputError
from ...core.geometry.names import as_description, definitions, name_text, with_article
from ...core.geometry.pegs import COLUMNS, GRIDS, ROWS, Peg, pegs_under, polygon_on
from ...core.geometry.polygon import Polygon, best_name
from ...core.geometry.properties import CARDS
from ...core.messages import Capitalised, Text, _, listed, sentence, sentences
from ...core.settings import Settings, as_settings
from ...drawing.scene import Scene
from ..runtime import ui
from .band import MOST_CORNERS, Band
from .toy import Held, HoldingScreen, Toy

if TYPE_CHECKING:
    from ...explanations.explanation import Explanation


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
    adjectives = [name_text(name) for name in left if name in ("regular", "convex", "concave")]
    nouns = [with_article(name) for name in left if name_text(name) not in adjectives]
    return heading.called, sentences(
        _("It is also {names}.", names=listed(nouns)) if nouns else None,
        _("It is {names}.", names=listed(adjectives)) if adjectives else None,
    )


def _heading(trapezoid: str, shape: Polygon) -> Text:
    return Capitalised(_names(shape, trapezoid)[0])


def _reason(shape: Polygon, trapezoid: str) -> "Explanation":
    from ...explanations.shapes.polygons import explain_kind

    return explain_kind(shape, trapezoid)


class GeoboardScreen(HoldingScreen[Polygon | None]):
    title = _("Geoboard")

    def __init__(self, pegs: str, settings: Settings) -> None:
        self.settings = settings
        self._band = Band(self._describe, pegs, partial(_heading, settings.trapezoid))
        self._band.become([(1, 1), (7, 1), (5, 5), (1, 5)])

    @property
    def held(self) -> Polygon | None:
        return self._band.shape

    def read(self, given: object) -> Polygon | None:
        if given is None:
            return None
        grid, pegs = self._place_for(given if isinstance(given, Polygon) else Polygon(given))
        return polygon_on(pegs, grid)

    def take(self, value: Polygon | None) -> None:
        self.move_on()
        if value is None:
            return self._band.clear()
        self._band.grid, pegs = self._place_for(value)
        return self._band.become(pegs)

    def view(self) -> Sequence[ui.Child]:
        shape, (told, *why) = self.held, self.outcome()
        facts: list[ui.Child] = [told]
        if shape:
            fitting = (
                ui.text(sentence(card.wording), tag="li", glossed=True) for card in CARDS.values() if card.holds(shape)
            )
            heading = ui.el("p", "title", _heading(self.settings.trapezoid, shape))
            facts = [
                heading,
                told,
                ui.el("p", "small", _("It fits these Polygon Capture cards:")),
                ui.el("ul", "tight", *fitting),
            ]
        return [
            self._band.advice(),
            ui.div("split", self._band.picture(self.room.card_width), ui.div("stack", *facts, data_settled="")),
            ui.div("line snug", *self._band.tools()),
            *why,
        ]

    def still_scene(self) -> Scene:
        return self._band.scene(self.room.card_width)

    def _place_for(self, shape: Polygon) -> tuple[str, list[Peg]]:
        for grid in (self._band.grid, *GRIDS) if shape.side_count <= MOST_CORNERS else ():
            if pegs := pegs_under(shape, grid):
                return grid, pegs
        raise InputError(
            _(
                "That polygon does not fit the geoboard. It needs a peg at each of its corners, of which there may be "
                "{most}. The pegs are 1 apart, {columns} across and {rows} up.",
                most=MOST_CORNERS,
                columns=COLUMNS,
                rows=ROWS,
            )
        )

    def _describe(self) -> None:
        shape, trapezoid = self.held, self.settings.trapezoid
        if not self._band.corners:
            return self.say(_("The board is empty. Tap a peg to start a shape."))
        if shape is None:
            return self.say(_("The band is not closed yet, so it is not a polygon."))
        called, also = _names(shape, trapezoid)
        if shape.side_count == 3 and "regular" not in (own := shape.names()):
            # Each of a triangle's two names has its own entry in the glossary.
            called = listed(with_article(name) for name in definitions() if name in own and name.endswith(" triangle"))
        is_bent = shape.side_count == len(self._band.corners)
        straight = None if is_bent else _("Where the band goes straight on, there is no corner.")
        told = sentences(_("This is {name}.", name=called), also, straight)
        return self.say(told, reason=partial(_reason, shape, trapezoid))


class Geoboard(Toy):
    """Stretch a band around "square" or "triangular" pegs."""

    _trait = "polygon"
    polygon = Held(help="What is on the board, or None while the band is open. It can be set.")

    def __init__(self, *, pegs: str = "square", settings: Settings | None = None) -> None:
        super().__init__(GeoboardScreen(pegs, as_settings(settings)))
