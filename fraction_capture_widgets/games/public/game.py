"""What both games share."""

from dataclasses import replace
from typing import Generic

from ...core.rules.cards import Card
from ...core.rules.interface import Action, Finish, State, winner
from ...language.locale import US_ENGLISH
from ..log import JournalEntry, LogEntry
from ..match import Match, R
from ..saves import match_to_file
from ..storage.files import PathLike, as_path, write_bytes


class Game(Generic[R, State]):
    """A game in progress. Its `match` is for this package's other layers, and may change."""

    def __init__(self, match: Match[R, State]) -> None:
        self.match = match

    @property
    def players(self) -> tuple[str, str]:
        first, second = self.match.players
        return str(first), str(second)

    @property
    def seed(self) -> int:
        return self.match.setup.seed

    @property
    def current(self) -> int:
        """Who acts next."""
        return self.match.state.current

    @property
    def scores(self) -> tuple[int, int]:
        return self.match.state.scores

    @property
    def is_over(self) -> bool:
        return self.match.state.is_over

    @property
    def winner(self) -> int | None:
        return winner(self.match.state)

    @property
    def history(self) -> tuple[LogEntry, ...]:
        """Each action that changed the game, with its player and its outcome."""
        return tuple(replace(entry, action=_with_card_ids(entry.action)) for entry in self.match.log)

    @property
    def journal(self) -> tuple[JournalEntry, ...]:
        """Refused attempts, mistakes, hints and undos."""
        return tuple(note.entry for note in self.match.journal)

    @property
    def problem(self) -> str | None:
        """Why a loaded game can be viewed but not played, if today's rules disagree with its log."""
        return None if self.match.problem is None else US_ENGLISH.say(self.match.problem)

    def finish(self) -> None:
        """End the game now. Whoever leads wins."""
        self.match.play(Finish())

    def undo(self) -> None:
        """Take back the last decision, or dice or cards that were typed in."""
        self.match.undo()

    def save(self, path: PathLike) -> None:
        write_bytes(as_path(path), match_to_file(self.match))

    def __repr__(self) -> str:
        scores = ", ".join(f"{name} {score}" for name, score in zip(self.players, self.scores, strict=True))
        return f"<{type(self).__name__}: {scores}>"


def _with_card_ids(action: Action) -> Action:
    """Programs name cards by id."""
    ids = {name: value.id for name, value in vars(action).items() if isinstance(value, Card)}
    return replace(action, **ids) if ids else action
