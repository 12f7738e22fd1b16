"""Every game, and what is the same for all of them once each has answered for itself."""

from collections import Counter
from collections.abc import Collection

from ..core.messages import _, sentences
from ..core.misconceptions import MISCONCEPTIONS
from ..core.rules.interface import Action
from .by_game import ByGame
from .chance import Chance
from .coaching import Moment
from .kind import GameKind
from .log import Note
from .match import AnyMatch
from .setup import Setup

KINDS_OF_GAME = ByGame[GameKind](
    __package__, fraction="fraction_capture.kind:FRACTION_CAPTURE", polygon="polygon_capture.kind:POLYGON_CAPTURE"
)


def kind_of(setup: Setup) -> GameKind:
    return KINDS_OF_GAME[setup.rules.name]


def computer_choice(match: AnyMatch, level: str, seed: int) -> Action:
    return kind_of(match.setup).computer_choice(level, match, Chance("computer", seed, len(match.log)))


def computer_step(match: AnyMatch, level: str, seed: int) -> None:
    kind_of(match.setup).play(match, computer_choice(match, level, seed))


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
    noted: list[Note] = []
    for note in match.journal:
        if note.kind == "undo":  # What came after that step was about a position that is no longer in the game.
            noted = [earlier for earlier in noted if earlier.step <= note.step]
        elif note.player in players and note.misconception in MISCONCEPTIONS and note.step < len(match.steps):
            noted.append(note)
    counts = Counter((player, idea) for player, idea, _step in {(n.player, n.misconception, n.step) for n in noted})
    for note in reversed(noted):
        if counts[note.player, note.misconception] == max(counts.values()) > 1 and note.misconception:
            look = _("Look at what {name} tried here.", name=match.players[note.player])
            text = sentences(look, note.message, MISCONCEPTIONS[note.misconception].question)
            why = kind_of(match.setup).why_mistaken(match.rules, match.steps[note.step], note.tried)
            return Moment("mistake", note.step, text, why)
    return None
