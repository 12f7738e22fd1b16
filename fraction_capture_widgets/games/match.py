"""One playing of either game: its players, its steps and its journal."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, Generic, TypeVar

from ..core.judgement import Judgement, accepted, refused
from ..core.messages import Text, _, sentences
from ..core.rules.interface import Action, Rules, State
from ..language.verdicts import illegal
from .chance import Chance, fresh_id
from .listeners import Listeners
from .log import GameStep, LogEntry, Note, Tried
from .setup import Setup, as_players
from .storage.documents import now
from .storage.plain_data import to_data

R = TypeVar("R", bound=Rules[Any])


class Match(Generic[R, State]):
    rules: R

    def __init__(self, setup: Setup, players: object = None) -> None:
        self.setup = setup
        self.rules = setup.rules  # type: ignore[assignment]
        self.players = as_players(players, setup.opponent)
        self.id, self.changed_at = fresh_id(), now()
        self.steps: list[GameStep[State]] = []
        self.log: list[LogEntry] = []
        """Longer than `steps` only where there is a `problem`."""
        self.journal: list[Note] = []
        self.problem: Text | None = None
        self.listeners = Listeners()
        self.hidden_seed = ""
        """Where a server throws for the players. It is never saved, so it can be kept from them."""
        self._throws = 0

    @property
    def state(self) -> State:
        return self.steps[-1].after if self.steps else self.rules.start

    def is_computer(self, player: int) -> bool:
        return player == 1 and self.setup.opponent is not None

    def chance(self) -> Chance:
        # Undo never takes back a throw, so counting them is all the state that chance needs.
        return Chance(self.hidden_seed or self.setup.seed, self._throws)

    def check(self, action: Action) -> Judgement:
        return refused(self.problem) if self.problem else self.rules.check(self.state, action)

    def play(self, action: Action) -> GameStep[State]:
        judgement = self.check(action)
        if not judgement.allowed:
            if not self.problem and (attempt := self.rules.attempt(self.state, action)):
                self.note("refused", attempt, judgement.misconception, action)
            raise illegal(judgement)
        if not judgement.correct:
            attempt = self.rules.attempt(self.state, action)
            self.journal.append(
                Note("mistake", self.state.current, len(self.log), attempt, judgement.misconception, action)
            )
        step = self._advance(action)
        self.changed()
        return step

    def check_undo(self) -> Judgement:
        if self.problem or not self.steps:
            return refused(self.problem or _("There is nothing to take back yet."))
        if not self.steps[-1].action.can_undo:
            return refused(_("You cannot take back a roll, a card or a challenge. Play on from here."))
        return accepted()

    def undo(self) -> None:
        if not (judgement := self.check_undo()):
            raise illegal(judgement)
        self.steps.pop()
        self.log.pop()
        self.note("undo")

    def note(self, kind: str, message: Text = "", misconception: str | None = None, tried: Tried = None) -> None:
        self.journal.append(Note(kind, self.state.current, len(self.log), message, misconception, tried))
        self.changed()

    def reseat(self, players: Sequence[str], **changes: Any) -> None:
        """Change names, settings or the opponent, none of which the rules depend on."""
        setup = replace(self.setup, **changes)
        if self.log and setup.opponent and not self.setup.opponent:
            self.journal.append(Note("computer", 1, len(self.log)))
        self.players, self.setup = as_players(players, setup.opponent), setup
        self.changed()

    def changed(self) -> None:
        self.changed_at = now()
        self.listeners.tell()

    def as_it_stood(self, step: int) -> "Match[R, State]":
        """A separate match, after so many of this one's steps."""
        earlier = Match[R, State](self.setup, self.players)
        for each in self.steps[:step]:
            earlier._advance(each.action)
        return earlier

    def replay(self, saved: list[LogEntry]) -> None:
        """Play a saved log as far as today's rules agree with it, and keep all of it."""
        for number, entry in enumerate(saved, 1):
            judgement = self.check(entry.action)
            if judgement.allowed:
                self._advance(entry.action)
                if self.log[-1] == entry:
                    continue
                self.steps.pop()
            self.problem = sentences(
                _(
                    "You can look at this game but not play on, as today's rules disagree with step {number}.",
                    number=number,
                ),
                _("It now has another outcome.") if judgement.allowed else judgement.message,
            )
            break
        self.log = saved

    def _advance(self, action: Action) -> GameStep[State]:
        after, outcome = self.rules.apply(self.state, action)
        step = GameStep(self.state, action, outcome, after)
        self.steps.append(step)
        self.log.append(LogEntry(step.player, action, to_data(outcome)))
        if action.by_chance:
            self._throws += 1
        return step


AnyMatch = Match[Any, Any]
