"""What a game can tell its players: news of a step, a hint, a moment to look back at, and what a "Why?" is about."""

from typing import TYPE_CHECKING

from ..core.fractions.written import WrittenFraction
from ..core.geometry.polygon import Polygon
from ..core.geometry.properties import Property
from ..core.messages import Message, Text, _
from ..core.rules.interface import Action, winner
from ..core.values import Value
from .match import AnyMatch

if TYPE_CHECKING:
    from ..core.rules.fraction_rules import Claim
    from ..core.rules.squares import Square

Place = int | str
"""A square's index, or a polygon's letter."""


class WhyClaim(Value):
    squares: tuple["Square", ...]
    player: int
    claim: "Claim"


class WhyBarred(Value):
    fraction: WrittenFraction


class WhyStatement(Value):
    typed: str


class WhyFit(Value):
    letter: str
    shape: Polygon
    cards: tuple[Property, ...]


class WhyCards(Value):
    """What to look for, with nothing given away."""

    cards: tuple[Property, ...]


Why = WhyClaim | WhyBarred | WhyStatement | WhyFit | WhyCards
"""Only the facts, so that SymPy need not load until someone asks."""


class News(Value):
    text: Text = ""
    """As the board says it, when it has just happened."""
    why: Why | None = None
    tone: str = ""
    """Or "good", or "wrong"."""
    feedback: "News | None" = None
    """How a pupil did, in words that stay true after the next move."""
    for_record: Text = ""
    """Empty for a step that is only routine."""
    shows_answer: bool = False
    """Whether it says what was right or wrong, so that the move cannot be undone."""
    must_be_read: bool = False
    """Whether the computer waits for the pupil to carry on."""
    lit: frozenset[Place] = frozenset()
    celebrated: frozenset[Place] = frozenset()


class Hint(Value):
    texts: tuple[Text, Text, Text]
    """A nudge, the place to look, and the move."""
    action: Action
    lit: frozenset[Place] = frozenset()
    """What to light from the second text on."""
    why: Why | None = None
    is_about_draft: bool = False
    """Whether its texts stop being true once the draft changes."""


class Moment(Value):
    kind: str
    """One of "good", "missed" and "mistake"."""
    step: int
    """How long the log was just before it."""
    text: Text
    why: Why | None
    """None only where a damaged journal tells of a mistake in a position that had nothing to decide."""
    lit: frozenset[Place] = frozenset()


def result(match: AnyMatch) -> Message:
    if match.setup.settings.hide_scores:
        return _("The game is over. Well played!")
    high, low = sorted(match.state.scores, reverse=True)
    if (player := winner(match.state)) is None:
        return _("It is a draw, {high} each.", high=high)
    return _("{name} wins, {high} to {low}!", name=match.players[player], high=high, low=low)
