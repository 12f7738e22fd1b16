"""A game that the class runs for two pupils, or for one and the computer."""

import secrets
from collections.abc import Sequence
from dataclasses import replace

from ...games.chance import as_seed
from ...games.listeners import Listeners
from ...games.match import AnyMatch
from ...games.setup import Setup
from ...session.game.session import session_of
from ...session.record.games_of_cell import GamesOfCell
from ...session.record.lesson_work import LessonWork
from .roll import Member

COMPUTER_LEVEL = "medium"


class Table:
    def __init__(
        self, place: str, members: Sequence[Member], setup: Setup, work: LessonWork, tell: Listeners, *, is_seeded: bool
    ) -> None:
        """The work is that of all its pupils together. A game that it has in this place goes on.

        If it is seeded, its first game has the throws of the set-up's seed, as on any other board.
        """
        self._first_seed = setup.seed if is_seeded else None
        self.place, self.members, self.work, self._tell = place, tuple(members), work, tell
        self.asking_again: set[Member] = set()
        self._setup = replace(setup, opponent=None if len(members) == 2 else COMPUTER_LEVEL)
        self._games = GamesOfCell(work, place)
        kept, names = self._games.resume(), [member.name for member in members]
        self._seat(kept if kept and set(names) <= set(kept.players) else AnyMatch(self._setup, names))

    def seat_of(self, member: Member) -> int:
        return self.match.players.index(member.name)

    def ask_again(self, member: Member) -> None:
        """The next game waits for both, as one may be looking back at this one. The other player begins it."""
        if self.match.state.is_over:
            self.asking_again.add(member)
        if self.asking_again == set(self.members):
            self.asking_again = set()
            players = self.match.players[:1] if self._setup.opponent else self.match.players[::-1]
            self._seat(AnyMatch(replace(self._setup, seed=as_seed(None)), players))
            self._changed()
        for each in self.members:
            each.listeners.tell()

    def _seat(self, match: AnyMatch) -> None:
        seed = match.setup.seed
        self.match, match.hidden_seed = match, str(seed) if seed == self._first_seed else secrets.token_hex()
        match.listeners.add(self._changed, first=True)
        self._session = session_of(match)  # Held here, so that half a move outlasts a reload.

    def _changed(self) -> None:
        self._games.keep(self.match)
        self._tell.tell()
