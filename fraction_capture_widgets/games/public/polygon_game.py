"""A game of Polygon Capture."""

from collections.abc import Iterable, Mapping, Sequence

from ...core.errors import InputError
from ...core.geometry.phrases import as_property
from ...core.geometry.polygon import Polygon
from ...core.inputs import one_of
from ...core.messages import _, quoted
from ...core.rules.cards import KINDS, as_card
from ...core.rules.polygon_rules import PolygonRules
from ...core.rules.polygon_state import (
    Accept,
    Capture,
    Challenge,
    Challenged,
    Choose,
    Draw,
    DrawExtra,
    PolygonState,
    Steal,
)
from ...core.rules.polygon_table import Piles, as_letters
from ...language.verdicts import Verdict, as_verdict
from ..chance import as_seed
from ..match import Match
from ..polygon_capture.dealing import deal, deal_extra, play_out
from ..setup import Setup
from .game import Game


class PolygonGame(Game[PolygonRules, PolygonState]):
    """Turn over an angle card and a side card, and capture the polygons that fit both."""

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
        super().__init__(
            Match(Setup(PolygonRules.from_options(polygons, deck, mode, penalty, position), as_seed(seed)), players)
        )

    @property
    def polygons(self) -> dict[str, Polygon]:
        return dict(self.match.rules.polygons)

    @property
    def centre(self) -> frozenset[str]:
        return self.match.state.centre

    @property
    def piles(self) -> Piles:
        return self.match.state.piles

    @property
    def cards(self) -> tuple[str | None, str | None]:
        """The angle card and the side card in play. None for one that is not turned over."""
        angle, side = self.match.state.cards
        return angle.id if angle else None, side.id if side else None

    @property
    def phase(self) -> str:
        return self.match.state.phase

    @property
    def just_taken(self) -> frozenset[str]:
        """The letters that may be challenged now."""
        return self.match.state.just_taken

    def matches(self) -> frozenset[str]:
        """The letters in the centre that fit the cards."""
        return self.match.rules.matches(self.match.state)

    def check(self, letters: Iterable[str]) -> Verdict:
        """Judge the taking of these polygons, and change nothing."""
        return as_verdict(self.match.check(Capture(as_letters(letters))))

    def draw(self, angle: str | None = None, side: str | None = None) -> None:
        """Turn over the cards, or type in real ones."""
        if angle is not None or side is not None:
            if angle is None:
                raise InputError(_("Name the angle card as well as the side card."))
            self.match.play(Draw(as_card(angle, "angle"), None if side is None else as_card(side, "side"), typed=True))
            return
        play_out(self.match, deal(self.match))

    def draw_extra(self, kind: str, card: str | None = None) -> None:
        """When no polygon fits, replace the card of this kind."""
        one_of(kind, "kind", KINDS)
        if card is not None:
            self.match.play(DrawExtra(kind, as_card(card, kind), typed=True))
            return
        play_out(self.match, deal_extra(self.match, kind))

    def choose(self, side_property: str) -> None:
        """Name the property that Wild stands for."""
        self.match.play(Choose(as_property(side_property, "side")))

    def capture(self, letters: Iterable[str] = ()) -> None:
        self.match.play(Capture(as_letters(letters)))

    def steal(self, angle_property: str, side_property: str, letters: Iterable[str]) -> None:
        angle, side = as_property(angle_property, "angle"), as_property(side_property, "side")
        self.match.play(Steal(angle, side, as_letters(letters)))

    def challenge(self, letter: str) -> bool:
        """True if the polygon was wrongly taken, and so went back."""
        if not isinstance(letter, str):
            raise InputError(_('Name one polygon by its letter, like "D", not {value}.', value=quoted(letter)))
        return self.match.play(Challenge(letter)).outcome != Challenged(returned=())

    def accept(self) -> None:
        self.match.play(Accept())
