"""A game of Polygon Capture."""

from collections.abc import Iterable, Mapping, Sequence

from ...core.geometry.phrases import as_property
from ...core.geometry.polygon import Polygon
from ...core.inputs import one_of
from ...core.judgement import IllegalMove, InputError, Verdict
from ...core.messages import _, listed, quoted
from ...core.rules.interface import Action
from ...core.rules.polygon_rules import PolygonRules
from ...core.rules.polygon_state import Accept, Capture, Challenge, Choose, Draw, DrawExtra, PolygonState, Steal
from ...core.rules.polygon_table import KINDS, STEAL, Piles, as_card, as_letters
from ..chance import as_seed
from ..setup import Setup
from .game import Game


class PolygonGame(Game[PolygonState]):
    """Turn over an angle card and a side card, and capture the polygons that fit both."""

    _rules: PolygonRules

    def __init__(
        self,
        *,
        polygons: str | Mapping[str, Polygon] = "standard",
        deck: str | Mapping[str, Iterable[str]] = "standard",
        mode: str = "challenge",
        penalty: bool = False,
        players: Sequence[str] | None = None,
        seed: int | None = None,
        position: tuple[Iterable[str], Iterable[str]] | None = None,
    ) -> None:
        self._begin(Setup(PolygonRules.from_options(polygons, deck, mode, penalty, position), as_seed(seed)), players)

    @property
    def polygons(self) -> dict[str, Polygon]:
        return dict(self._rules.polygons)

    @property
    def centre(self) -> frozenset[str]:
        return self._state.centre

    @property
    def piles(self) -> Piles:
        return self._state.piles

    @property
    def cards(self) -> tuple[str | None, str | None]:
        """The angle card and the side card in play. None for one that is not turned over."""
        return self._state.cards

    @property
    def phase(self) -> str:
        return self._state.phase

    @property
    def just_taken(self) -> frozenset[str]:
        """The letters that may be challenged now."""
        return self._state.just_taken

    def matches(self) -> frozenset[str]:
        """The letters in the centre that fit the cards."""
        return self._rules.matches(self._state)

    def check(self, letters: Iterable[str]) -> Verdict:
        """Judge the taking of these polygons, and change nothing."""
        return self._check(Capture(as_letters(letters)))

    def draw(self, angle: str | None = None, side: str | None = None) -> None:
        """Turn over the cards, or type in real ones."""
        if angle is not None or side is not None:
            if angle is None:
                raise InputError(_("Name the angle card as well as the side card."))
            self._play(Draw(as_card(angle, "angle"), None if side is None else as_card(side, "side"), typed=True))
            return
        if self.phase != "draw":
            raise IllegalMove(self._rules.out_of_turn(self._state))
        chance = self._chance()
        angle, side = (chance.choice(self._rules.drawable(self._state, kind)) for kind in KINDS)
        if self._play(Draw(angle, None if angle == STEAL else side)).outcome and self._state.steal_put_back:
            self.draw()

    def draw_extra(self, kind: str, card: str | None = None) -> None:
        """When no polygon fits, replace the card of this kind."""
        one_of(kind, "kind", KINDS)
        if card is not None:
            self._play(DrawExtra(kind, as_card(card, kind), typed=True))
            return
        drawable = self._rules.drawable(self._state, kind)
        self._play(DrawExtra(kind, self._chance().choice(drawable or [""])))
        if self._state.steal_put_back and self._rules.check_extra(self._state, kind):
            self.draw_extra(kind)

    def choose(self, side_property: str) -> None:
        """Name the property that Wild stands for."""
        self._play(Choose(as_property(side_property, "side").id))

    def capture(self, letters: Iterable[str] = ()) -> None:
        self._play(Capture(as_letters(letters)))

    def steal(self, angle_property: str, side_property: str, letters: Iterable[str]) -> None:
        angle, side = as_property(angle_property, "angle"), as_property(side_property, "side")
        self._play(Steal(angle.id, side.id, as_letters(letters)))

    def challenge(self, letter: str) -> bool:
        """True if the polygon was wrongly taken, and so went back."""
        if not isinstance(letter, str):
            raise InputError(_('Name one polygon by its letter, like "D", not {value}.', value=quoted(letter)))
        return bool(self._play(Challenge(letter)).outcome["returned"])

    def accept(self) -> None:
        self._play(Accept())

    def _attempt(self, action: Action) -> str:
        state = self._state
        if not isinstance(action, Capture | Steal) or type(action) not in self._rules.options(state):
            return ""
        wanted = state.wanted_for(action)
        if not state.on_offer.issuperset(action.letters) or (
            isinstance(action, Steal) and not self._rules.check_made_up(*wanted)
        ):
            return ""
        return _(
            "Took {taken} for {cards}. What fits: {fitting}.",
            taken=listed(action.letters) or _("nothing"),
            cards=listed(quoted(card.wording) for card in wanted),
            fitting=listed(sorted(state.on_offer & self._rules.fitting(*wanted))) or _("nothing"),
        )
