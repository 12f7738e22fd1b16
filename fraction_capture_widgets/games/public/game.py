"""What both games share: players, the log, undo and saving."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any, Generic, Self
from weakref import WeakMethod

from ...core.inputs import items, name_key, person_name
from ...core.judgement import IllegalMove, InputError, Verdict, refused
from ...core.messages import _
from ...core.rules import interface as rules
from ...core.rules.interface import Action, Finish, Rules, State
from ..chance import Chance, fresh_id
from ..log import JournalEntry, LogEntry, entry_from_data, entry_to_data
from ..setup import Setup
from ..storage.files import GAME, Document, PathLike, as_path, encode, header, now, write_bytes
from ..storage.plain_data import part, to_data


def usual_names() -> tuple[str, str]:
    return _("Player 1"), _("Player 2")


def as_players(given: object, opponent: str | None = None) -> tuple[str, str]:
    names = [person_name(name) for name in items(() if given is None else given, "players", 2)]
    for usual in (usual_names()[0], _("Computer") if opponent else usual_names()[1])[len(names) :]:
        names.append(_("The other player") if name_key(usual) in map(name_key, names) else usual)
    first, second = names
    if name_key(first) == name_key(second):
        raise InputError(_("The two players need different names."))
    return first, second


class Game(Generic[State]):
    """A game in progress. Names with an underscore are for this package's other layers, not for users."""

    _rules: Rules[State]

    def _begin(self, setup: Setup, players: object) -> None:
        self._setup = setup
        self._rules = setup.rules  # type: ignore[assignment]
        self._players = as_players(players, setup.opponent)
        self._id = fresh_id()
        self._changed_at = now()
        self._states = [self._rules.start]
        self._log: list[LogEntry] = []
        self._journal: list[JournalEntry] = []
        self._throws = 0
        self._problem: str | None = None
        self._listeners: list[WeakMethod[Callable[[], None]]] = []

    @classmethod
    def _from_setup(cls, setup: Setup, players: object = None) -> Self:
        game = cls.__new__(cls)
        game._begin(setup, players)
        return game

    @property
    def players(self) -> tuple[str, str]:
        return self._players

    @property
    def seed(self) -> int:
        return self._setup.seed

    @property
    def current(self) -> int:
        """Who acts next."""
        return self._state.current

    @property
    def scores(self) -> tuple[int, int]:
        return self._state.scores

    @property
    def is_over(self) -> bool:
        return self._state.is_over

    @property
    def winner(self) -> int | None:
        return rules.winner(self._state)

    @property
    def history(self) -> tuple[LogEntry, ...]:
        """Each action that changed the game, with its player and its outcome."""
        return tuple(self._log)

    @property
    def journal(self) -> tuple[JournalEntry, ...]:
        """Refused attempts, mistakes, hints and undos."""
        return tuple(self._journal)

    @property
    def problem(self) -> str | None:
        """Why a loaded game can be viewed but not played, if today's rules disagree with its log."""
        return self._problem

    def finish(self) -> None:
        """End the game now. Whoever leads wins."""
        self._play(Finish())

    def undo(self) -> None:
        """Take back the last decision, or dice or cards that were typed in."""
        if obstacle := self._undo_obstacle():
            raise IllegalMove(refused(obstacle))
        self._states.pop()
        self._note("undo", player=self._log.pop().player)

    def save(self, path: PathLike) -> None:
        write_bytes(as_path(path), self._to_file())

    def __repr__(self) -> str:
        scores = ", ".join(f"{name} {score}" for name, score in zip(self.players, self.scores, strict=True))
        return f"<{type(self).__name__}: {scores}>"

    @property
    def _state(self) -> State:
        return self._states[-1]

    def _steps(self) -> list[tuple[State, LogEntry, State]]:
        """Each entry of the log, between the states before and after it."""
        return list(zip(self._states, self._log, self._states[1:], strict=False))

    def _continues(self, other: "Game[Any]") -> bool:
        """Whether this is the other game, or the other game played on, so that the other adds nothing."""
        if self._id != other._id or self._journal[: len(other._journal)] != other._journal:
            return False
        undone = [note.step for note in self._journal[len(other._journal) :] if note.kind == "undo"]
        shared = min([len(other._log), *undone])
        return self._log[:shared] == other._log[:shared]

    def _is_computer(self, player: int) -> bool:
        return player == 1 and self._setup.opponent is not None

    def _chance(self) -> Chance:
        # Undo never takes back a throw, so counting them is all the state that chance needs.
        return Chance(self.seed, self._throws)

    def _undo_obstacle(self) -> str | None:
        if self._problem or not self._log:
            return self._problem or _("There is nothing to take back yet.")
        return None if self._log[-1].action.can_undo else _("A roll, a draw or a challenge cannot be taken back.")

    def _check(self, action: Action) -> Verdict:
        return refused(self._problem) if self._problem else self._rules.check(self._state, action)

    def _play(self, action: Action) -> LogEntry:
        verdict = self._check(action)
        if not verdict.allowed:
            raise self._refusal(verdict, action)
        if not verdict.correct:
            self._journal.append(self._entry("mistake", self._attempt(action), verdict.misconception))
        self._advance(action)
        entry = self._log[-1]
        self._announce()
        return entry

    def _advance(self, action: Action) -> None:
        state, outcome = self._rules.apply(self._state, action)
        self._log.append(LogEntry(self.current, action, outcome))
        self._states.append(state)
        self._throws += action.by_chance

    def _attempt(self, action: Action) -> str:
        """The mathematics that a wrong action got wrong, for the teacher. Empty for a mere slip of turn."""
        raise NotImplementedError

    def _refusal(self, verdict: Verdict, action: Action) -> IllegalMove:
        if not self._problem and (attempt := self._attempt(action)):
            self._note("refused", attempt, verdict.misconception)
        return IllegalMove(verdict)

    def _entry(self, kind: str, text: str, misconception: str | None) -> JournalEntry:
        return JournalEntry(kind, self.current, len(self._log), text, misconception)

    def _note(self, kind: str, text: str = "", misconception: str | None = None, player: int | None = None) -> None:
        entry = self._entry(kind, text, misconception)
        self._journal.append(entry if player is None else replace(entry, player=player))
        self._announce()

    def _reseat(self, players: Sequence[str], **changes: Any) -> None:
        """Change names, settings or the opponent, none of which the rules depend on."""
        setup = replace(self._setup, **changes)
        if self._log and setup.opponent and not self._setup.opponent:
            self._journal.append(replace(self._entry("computer", "", None), player=1))
        self._players, self._setup = as_players(players, setup.opponent), setup
        self._announce()

    def _listen(self, listener: Callable[[], None]) -> None:
        # Weak, so that a game does not keep a discarded board alive.
        self._listeners = [*(old for old in self._listeners if old()), WeakMethod(listener)]

    def _stop_listening(self, listener: Callable[[], None]) -> None:
        with suppress(ValueError):
            self._listeners.remove(WeakMethod(listener))

    def _announce(self) -> None:
        self._changed_at = now()
        for reference in list(self._listeners):
            if listener := reference():
                listener()

    def _to_data(self) -> Document:
        return {
            "id": self._id,
            "changed_at": self._changed_at,
            "players": list(self._players),
            **self._setup.to_data(),
            "log": [entry_to_data(entry) for entry in self._log],
            "journal": to_data(self._journal),
        }

    def _to_file(self) -> bytes:
        return encode(header(GAME) | self._to_data())

    def _restore(self, data: Document) -> None:
        self._id, self._changed_at = part(data, "id", str), part(data, "changed_at", str)
        self._journal = list(part(data, "journal", tuple[JournalEntry, ...]))
        saved = [entry_from_data(entry) for entry in part(data, "log", list)]
        for number, entry in enumerate(saved, 1):
            verdict = self._check(entry.action)
            if verdict.allowed:
                self._advance(entry.action)
                if self._log[-1] == entry:
                    continue
                self._states.pop()
            cause = _("It now has another outcome.") if verdict.allowed else verdict.message
            self._problem = _(
                "You can look at this game but not play on, as today's rules disagree with step {number}. {cause}",
                number=number,
                cause=cause,
            )
            break
        self._log = saved
