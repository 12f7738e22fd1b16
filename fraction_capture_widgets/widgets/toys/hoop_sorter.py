"""Two hoops, each with a card, for sorting polygons."""

from collections.abc import Sequence

from ...core.geometry import mistakes as polygon_mistakes
from ...core.geometry.phrases import as_property
from ...core.geometry.polygon import Polygon
from ...core.geometry.properties import CARDS, Property
from ...core.geometry.standard_polygons import standard_polygon, standard_polygons
from ...core.messages import _, listed, sentence
from ...core.misconceptions import wrong
from ...drawing.scene import Gesture
from ...drawing.shapes.sorting import ZONES, Zone, hoops_scene
from ...games.chance import Chance, as_seed
from ..runtime import ui
from ..runtime.pictures import picture
from ..runtime.screen import Screen
from ..runtime.stage import Stage

_POLYGONS = 8


class HoopScreen(Screen):
    title = _("Two-hoop sorter")

    def __init__(self, first: Property, second: Property, seed: int) -> None:
        self._cards, self._chance = (first, second), Chance("hoops", seed)
        self._deal()

    def view(self) -> Sequence[ui.Child]:
        options = {key: sentence(card.wording) for key, card in self._offered().items()}
        labels = _("Hoop 1 (solid)"), _("Hoop 2 (dashed)")
        menus = (ui.menu(f"hoop{n}", labels[n], options, card.id) for n, card in enumerate(self._cards))
        advice = (
            _("Now tap where it goes.")
            if self._held
            else _("Drag each polygon to its place, or tap it and then the place.")
        )
        return [
            ui.form("hoops", self._change_cards, *menus, classes="line", live=True),
            picture(hoops_scene(self._polygons, self._placed, self._held), self._touch),
            ui.div(
                "line spread", ui.el("p", "small", advice), ui.button("deal", _("New polygons"), self._deal, "again")
            ),
            ui.status(self.message, self.tone),
        ]

    def _offered(self) -> dict[str, Property]:
        return {card.id: card for card in (*CARDS.values(), *self._cards)}

    def _zone(self, shape: Polygon) -> Zone:
        return self._cards[0].holds(shape), self._cards[1].holds(shape)

    def _deal(self) -> None:
        """One polygon for each part that can have one, and then any."""
        letters = self._chance.shuffled(standard_polygons())
        spread = {self._zone(standard_polygon(letter)): letter for letter in letters}.values()
        dealt = list(dict.fromkeys([*spread, *letters]))[:_POLYGONS]
        self._polygons = {letter: standard_polygon(letter) for letter in sorted(dealt)}
        self._placed: dict[str, Zone] = {}
        self._held: str | None = None
        self.move_on()
        self.say("")

    def _change_cards(self, fields: ui.Fields) -> None:
        self._cards = fields.chosen("hoop0", self._offered()), fields.chosen("hoop1", self._offered())
        self._deal()

    def _touch(self, gesture: Gesture) -> None:
        key = gesture.target
        if key in self._polygons:
            self._held = None if gesture.pressed is False else key
            return
        letter = gesture.grip or self._held
        if letter not in self._polygons:
            self.say(_("Choose a polygon first."))
            return
        shape, zone = self._polygons[letter], list(ZONES)[int(key[-1])]
        slips = [(card, inside) for card, inside in zip(self._cards, zone, strict=True) if card.holds(shape) != inside]
        if slips:
            card, inside = slips[0]
            taken, left = ([shape], []) if inside else ([], [shape])
            mistake = polygon_mistakes.in_choice([card], taken, left)
            self._held = letter
            self.say(
                wrong(
                    _("Look at {letter} again: {evidence}.", letter=letter, evidence=card.evidence(shape)), mistake
                ).message,
                "wrong",
            )
            return
        self._placed[letter], self._held = zone, None
        told = _(
            "{letter}: {facts}.",
            letter=letter,
            facts=listed(dict.fromkeys(card.evidence(shape) for card in self._cards)),
        )
        self.say(_("All sorted! Now try other cards.") if len(self._placed) == len(self._polygons) else told, "good")


class HoopSorter(Stage):
    """Sort polygons by two properties at once."""

    def __init__(
        self, first: str = "some_right_angle", second: str = "quadrilateral", *, seed: int | None = None
    ) -> None:
        super().__init__(HoopScreen(as_property(first), as_property(second), as_seed(seed)))
