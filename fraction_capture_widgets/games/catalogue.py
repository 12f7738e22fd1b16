"""Every game, and what is the same for all of them once each has answered for itself."""

from collections import Counter
from collections.abc import Collection

from ..core.messages import sentences
from ..core.misconceptions import MISCONCEPTIONS
from .chance import Chance
from .coaching import Moment
from .fraction_capture.kind import FRACTION_CAPTURE
from .kind import GameKind
from .match import AnyMatch
from .polygon_capture.kind import POLYGON_CAPTURE
from .setup import Setup

KINDS_OF_GAME = {kind.name: kind for kind in (FRACTION_CAPTURE, POLYGON_CAPTURE)}


def kind_of(setup: Setup) -> GameKind:
    return KINDS_OF_GAME[setup.rules.name]


def computer_step(match: AnyMatch, level: str, seed: int) -> None:
    kind_of(match.setup).computer_step(level, match, Chance("computer", seed, len(match.log)))


def moments_to_review(match: AnyMatch, players: Collection[int]) -> list[Moment]:
    """Up to three: the best move, the best capture that was missed, and a mistake that came back."""
    found = list(kind_of(match.setup).moments(match, players))
    best = [
        max((pair for pair in found if pair[1].kind == kind), key=lambda pair: pair[0], default=None)
        for kind in ("good", "missed")
    ]
    mistake = _mistake_that_came_back(match, players)
    return [pair[1] for pair in best if pair] + ([mistake] if mistake else [])


def _mistake_that_came_back(match: AnyMatch, players: Collection[int]) -> Moment | None:
    noted = [
        entry
        for entry in match.journal
        if entry.player in players and entry.misconception in MISCONCEPTIONS and entry.step < len(match.steps)
    ]
    counts = Counter((player, idea) for player, idea, _step in {(e.player, e.misconception, e.step) for e in noted})
    for entry in reversed(noted):
        if counts[entry.player, entry.misconception] == max(counts.values()) > 1 and entry.misconception:
            return Moment("mistake", entry.step, sentences(entry.message, MISCONCEPTIONS[entry.misconception].question))
    return None
