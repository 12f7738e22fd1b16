"""What the rules of any game answer."""

from dataclasses import dataclass
from typing import Any, Protocol, TypeVar

from ..judgement import Verdict, refused
from ..messages import _

Outcome = dict[str, Any]
"""What an action led to, as plain data. A save keeps it, so that a change of rule is noticed."""


@dataclass(frozen=True)
class Action:
    """Anything that changes a game. Rolls and draws are actions too, so a log replays exactly."""

    @property
    def by_chance(self) -> bool:
        return False

    @property
    def can_undo(self) -> bool:
        return not self.by_chance


@dataclass(frozen=True)
class Finish(Action):
    """Stop now, and count the score as it stands."""


class Position(Protocol):
    @property
    def current(self) -> int: ...
    @property
    def scores(self) -> tuple[int, int]: ...
    @property
    def is_over(self) -> bool: ...


State = TypeVar("State", bound=Position)


class Rules(Protocol[State]):
    @property
    def start(self) -> State: ...

    def options(self, state: State) -> tuple[type[Action], ...]:
        """The kinds of action that may be tried now."""

    def check(self, state: State, action: Action) -> Verdict: ...

    def apply(self, state: State, action: Action) -> tuple[State, Outcome]:
        """What follows an allowed action."""


def winner(state: Position) -> int | None:
    first, second = state.scores
    return None if not state.is_over or first == second else int(second > first)


def game_is_over() -> Verdict:
    return refused(_("The game is over."))
