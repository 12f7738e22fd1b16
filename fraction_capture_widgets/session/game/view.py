"""A game as one actor may see it."""

from typing import Any, Generic, Literal

from ...core.messages import Text
from ...core.rules.interface import Action, State
from ...core.settings import Settings
from ...core.values import Value
from ...games.coaching import Moment, News, Place
from ...games.match import R
from .review import ReviewStage
from .turns import D

Waiting = Literal["you", "partner", "computer", "reader", "nobody"]
"""A "reader" is you, with news to read before the computer plays on."""


class ReviewView(Value):
    moment: Moment
    place: int
    count: int
    stage: ReviewStage


class GameView(Value, Generic[R, State, D]):
    position: int
    """Changes whenever a command could come to mean something else. Pass it back as `seen`."""
    rules: R
    state: State
    players: tuple[str, str]
    settings: Settings
    scores: tuple[int, int] | None
    """None where the settings hide them."""
    waiting_for: Waiting
    actions: tuple[type[Action], ...]
    """The kinds of action that you may try now."""
    draft: D
    """Blank, unless it is yours, or the move that the computer is showing."""
    is_laid_out: bool
    """Whether the draft is the computer's."""
    progress: Any
    """The running sum of your draft, where there is one to show."""
    last_action: Action | None
    last_throw: Action | None
    news: News
    is_unread: bool
    """Whether news that must be read has come since you joined, and you have not yet carried on."""
    kept: News | None
    """Feedback on your last move, once the computer's moves have taken its place."""
    lit: frozenset[Place]
    can_hint: bool
    can_undo: bool
    can_finish: bool
    is_settled: bool
    """Whether a turn is about to begin although no move could change the result."""
    ending: Text | None
    """The result, or why the game can only be looked at."""
    review: ReviewView | None


AnyGameView = GameView[Any, Any, Any]
