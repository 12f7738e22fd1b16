"""One board's games, one after another: the one in play, the one before, and where they are saved."""

from collections.abc import Sequence
from dataclasses import replace

from ...core.errors import InputError
from ...core.messages import _
from ...core.settings import Settings
from ...games.catalogue import kind_of
from ...games.chance import as_seed
from ...games.listeners import Listeners
from ...games.match import AnyMatch
from ...games.setup import USUAL_NAMES, Setup
from ..actors import Actor
from ..record.game_store import GameStore
from .session import GameSession, session_of


class GameSeries:
    def __init__(
        self, match: AnyMatch, store: GameStore | None = None, actor: Actor | None = None, *, sets_pace: bool = False
    ) -> None:
        self.actor = actor or Actor()
        self.listeners = Listeners()
        self.previous: GameSession | None = None
        self.store, self._sets_pace = store, sets_pace
        self._enter(match)

    @property
    def match(self) -> AnyMatch:
        return self.session.match

    def join(self, *, sets_pace: bool) -> None:
        self._sets_pace = sets_pace
        self.session.join(self.actor, sets_pace=sets_pace)

    def leave(self) -> None:
        self.session.leave(self.actor)

    def start(self, setup: Setup, first: str = "", second: str = "") -> None:
        """A new game, for players who may have left their names blank."""
        names = [first.strip() or USUAL_NAMES[0]]
        if second.strip() and not setup.opponent:
            names.append(second)
        self.switch_to(AnyMatch(setup, names))

    def seed_for_next_game(self) -> int:
        """Before the first move a new game only names the players, so a seed that the teacher gave still holds."""
        return as_seed(None) if self.match.log else self.match.setup.seed

    def use_settings(self, settings: Settings) -> None:
        if replace(self.match.setup, settings=settings) != self.match.setup:
            self.match.reseat(self.match.players, settings=settings)

    def reseat_unsaved(self, players: Sequence[str], opponent: str | None) -> None:
        """It is saved with the first roll or draw."""
        self.match.listeners.remove(self._save)
        try:
            self.match.reseat(players, opponent=opponent)
        finally:
            self.match.listeners.add(self._save, first=True)

    def game_before(self) -> AnyMatch | None:
        """It is looked for only when it is wanted, as that means replaying it."""
        if self.previous and self.previous.match is not self.match:
            return self.previous.match
        earlier = self.store.game_before(self.match) if self.store else None
        self.previous = session_of(earlier) if earlier else None
        return earlier

    def play_again(self) -> None:
        self.switch_to(AnyMatch(replace(self.match.setup, seed=as_seed(None)), self.match.players))

    def switch_to(self, match: AnyMatch) -> None:
        if match.rules.name != self.match.rules.name:
            raise InputError(_("That is for the other game, not for {game}.", game=kind_of(self.match.setup).title))
        left = self.session
        self.leave()
        left.listeners.remove(self._session_changed)
        left.match.listeners.remove(self._save)
        self._enter(match)
        if left.match.log:
            self.previous = left
        match.changed()

    def _enter(self, match: AnyMatch) -> None:
        # Saving comes first, so that the board which is drawn next can say how it went.
        match.listeners.add(self._save, first=True)
        self.session = session_of(match)
        self.session.listeners.add(self._session_changed)
        self.join(sets_pace=self._sets_pace)

    def _save(self) -> None:
        if self.store:
            self.store.keep(self.match)

    def _session_changed(self) -> None:
        self.listeners.tell()
