"""A moment in Polygon Capture, and the actions that lead on from it."""

from ..geometry.properties import Property
from ..values import Value
from .cards import WILD, Card, Decks
from .interface import Action, Outcome
from .polygon_table import Piles


class Draw(Action):
    angle: Card
    side: Card | None
    typed: bool = False

    @property
    def by_chance(self) -> bool:
        return not self.typed


class DrawExtra(Action):
    kind: str
    card: Card
    typed: bool = False

    @property
    def by_chance(self) -> bool:
        return not self.typed


class Choose(Action):
    side: Property


class Capture(Action):
    letters: tuple[str, ...]


class Steal(Action):
    angle: Property
    side: Property
    letters: tuple[str, ...]


class Challenge(Action):
    letter: str

    @property
    def can_undo(self) -> bool:
        return False


class Accept(Action):
    pass


class PutBack(Outcome):
    """A Steal came up with nothing to steal."""

    put_back: bool = True


class Taken(Outcome):
    wrong: tuple[str, ...]
    missed: tuple[str, ...]


class Challenged(Outcome):
    returned: tuple[str, ...]


class PolygonState(Value):
    centre: frozenset[str]
    piles: Piles
    undrawn: Decks
    """The cards still in each deck, in no order: a draw picks one of them."""
    phase: str = "draw"
    turn: int = 0
    """Who drew, or is about to."""
    current: int = 0
    cards: tuple[Card | None, Card | None] = (None, None)
    wanted: tuple[Property, ...] = ()
    """The two properties to fit, once Wild or Steal has been given its own."""
    extra_used: bool = False
    steal_put_back: bool = False
    just_taken: frozenset[str] = frozenset()
    upheld: frozenset[str] = frozenset()
    """Those of `just_taken` that a challenge has shown to be right."""

    @property
    def scores(self) -> tuple[int, int]:
        return len(self.piles[0]), len(self.piles[1])

    @property
    def is_over(self) -> bool:
        return self.phase == "over"

    @property
    def has_extra_card(self) -> bool:
        return self.phase == "capture" and self.cards[1] is not WILD and not self.extra_used

    @property
    def angle_property(self) -> Property:
        """The angle card in play, where that is known not to be Steal."""
        assert isinstance(self.cards[0], Property)
        return self.cards[0]

    def wanted_for(self, action: Action) -> tuple[Property, ...]:
        """A Steal brings its own two properties."""
        if isinstance(action, Steal):
            return action.angle, action.side
        return self.wanted

    @property
    def on_offer(self) -> frozenset[str]:
        """The polygons that the current player takes from."""
        return self.piles[1 - self.current] if self.phase == "steal" else self.centre
