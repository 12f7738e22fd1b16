"""Two hoops, each with a card, for sorting polygons."""

from collections.abc import Sequence
from functools import partial
from itertools import chain, zip_longest
from typing import TYPE_CHECKING

from ...core.geometry import mistakes as polygon_mistakes
from ...core.geometry.lettered import shapes
from ...core.geometry.phrases import as_property
from ...core.geometry.polygon import Polygon
from ...core.geometry.properties import CARDS, Property
from ...core.geometry.standard_polygons import standard_polygon, standard_polygons
from ...core.messages import _, sentence, sentences
from ...core.misconceptions import wrong
from ...core.settings import Settings, as_settings
from ...drawing.scene import Gesture, Scene
from ...drawing.shapes.card_pictures import card_picture
from ...drawing.shapes.hoops import ZONES, Mat, Placing, Zone, hoops_scene
from ...games.chance import Chance, as_seed
from ..runtime import ui
from ..runtime.pictures import decoration, picture
from ..runtime.stage import Stage
from .toy import ToyScreen

if TYPE_CHECKING:
    from ...explanations.explanation import Explanation

_POLYGONS = 8
_AROUND_THE_MAT = 290
"""The height of the cards, the tray, the message and the buttons."""


def _reason(letter: str, shape: Polygon, cards: Sequence[Property]) -> "Explanation":
    from ...explanations.shapes.polygons import explain_sorting

    return explain_sorting(letter, shape, cards)


class HoopScreen(ToyScreen):
    title = _("Two-hoop sorter")

    def __init__(self, cards: Sequence[Property], seed: int, settings: Settings) -> None:
        self._cards, self._chance, self.settings = list(cards), Chance("hoops", seed), settings
        self._offered = {card.id: card for card in (*CARDS.values(), *cards)}
        self._deal()

    def view(self) -> Sequence[ui.Child]:
        cards = ui.div("hoop-cards snug", *map(self._card, (0, 1)))
        if (hoop := self._changing) is not None:
            wordings = {card: sentence(card.wording) for card in self._offered.values()}
            asked = _("Choose a card for hoop {number}", number=hoop + 1)
            others = ui.choices("choice", asked, wordings, self._cards[hoop], partial(self._change_card, hoop))
            return [cards, ui.text(asked, "prompt"), ui.div("snug", others)]
        places = (
            ui.button(f"zone:{number}", name, partial(self._put, Placing(zone)), enabled=bool(self._held))
            for number, (zone, name) in enumerate(ZONES.items())
        )
        told, *why = self.outcome()
        return [
            cards,
            picture(self.still_scene(), self._touch),
            told,
            ui.div(
                "line spread snug",
                ui.row(*places, label=_("Put the chosen shape in")),
                ui.button("deal", _("New shapes"), self._deal, "again"),
            ),
            *why,
        ]

    def still_scene(self) -> Scene:
        return hoops_scene(self._mat, self._polygons, self._placed, self._held)

    @property
    def _mat(self) -> Mat:
        return Mat(self.room.card_width, self.room.height - _AROUND_THE_MAT)

    def _card(self, hoop: int) -> ui.Node:
        card, name = self._cards[hoop], _("Hoop {number}", number=hoop + 1)
        words = ui.div("", ui.text(name, "small"), ui.text(sentence(card.wording), glossed=True))
        change = ui.button(
            f"card:{hoop}",
            _("Change"),
            partial(self._toggle_choices, hoop),
            "again",
            aria_label=_("Change the card of hoop {number}", number=hoop + 1),
            aria_expanded=str(self._changing == hoop).lower(),
        )
        return ui.div("hoop-card", decoration(card_picture(card)), words, change)

    def _toggle_choices(self, hoop: int) -> None:
        self._changing: int | None = None if self._changing == hoop else hoop

    def _change_card(self, hoop: int, card: Property) -> None:
        self._changing = None
        if card != self._cards[hoop]:
            self._cards[hoop] = card
            self._deal()

    def _zone(self, shape: Polygon) -> Zone:
        return self._cards[0].holds(shape), self._cards[1].holds(shape)

    def _deal(self) -> None:
        """As evenly as the cards allow, so that no part is crowded."""
        letters = self._chance.shuffled(standard_polygons())
        by_zone = ([each for each in letters if self._zone(standard_polygon(each)) == zone] for zone in ZONES)
        dealt = list(filter(None, chain.from_iterable(zip_longest(*by_zone))))[:_POLYGONS]
        self._polygons = {letter: standard_polygon(letter) for letter in sorted(dealt)}
        self._placed: dict[str, Placing] = {}
        self._held: str | None = None
        self._changing = None
        self.move_on()
        self.say(_("Drag each shape to its place, or tap it and then the place."))

    def _touch(self, gesture: Gesture) -> None:
        mat, at = self._mat, gesture.drop.at if gesture.drop else gesture.at
        if gesture.target in self._polygons:
            self._held = None if gesture.pressed is False else gesture.target
            if not at or not gesture.drop or at[1] > mat.height:
                return self._hold(is_back=bool(gesture.drop))
        elif not (at and self._held):
            return self.say(_("Choose a shape first, and then tap its place."))
        assert at
        return self._put(Placing(mat.zone_at(at), mat.shares(at)))

    def _hold(self, *, is_back: bool) -> None:
        if not self._held:
            return self.say(_("Drag each shape to its place, or tap it and then the place."))
        if is_back:
            self._placed.pop(self._held, None)
        return self.say(_("Where does {shape} go? Tap the place.", shape=shapes([self._held])))

    def _put(self, placing: Placing) -> None:
        letter = self._held
        assert letter
        shape, called = self._polygons[letter], shapes([letter])
        reason = partial(_reason, letter, shape, tuple(self._cards))
        for hoop, (card, is_inside) in enumerate(zip(self._cards, placing.zone, strict=True), 1):
            if card.holds(shape) != is_inside:
                mistake = polygon_mistakes.in_choice([card], *(([shape], []) if is_inside else ([], [shape])))
                told = _(
                    "Read the card of hoop {number}, and look again at {shape}: {evidence}.",
                    number=hoop,
                    shape=called,
                    evidence=card.evidence(shape),
                )
                return self.say(wrong(told, mistake).message, "wrong", reason)
        self._placed.pop(letter, None)  # The last to be put down gives way to the others.
        self._placed[letter], self._held = placing, None
        facts = map(sentence, dict.fromkeys(card.evidence(shape) for card in self._cards))
        praise = _("Yes, {shape} goes there.", shape=called)
        done = _("All sorted! Now try other cards.") if len(self._placed) == len(self._polygons) else None
        return self.say(sentences(praise, *facts, done), "good", reason)


class HoopSorter(Stage):
    """Sort polygons by two properties at once."""

    def __init__(
        self,
        first: str = "some_right_angle",
        second: str = "quadrilateral",
        *,
        seed: int | None = None,
        settings: Settings | None = None,
    ) -> None:
        super().__init__(HoopScreen([as_property(first), as_property(second)], as_seed(seed), as_settings(settings)))
