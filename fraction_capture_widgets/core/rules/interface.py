"""What the rules of any game answer."""

from typing import ClassVar, Protocol, TypeVar

from ..judgement import Judgement, refused
from ..messages import Text, _
from ..values import Value


class Outcome(Value):
    """What an action led to. A save keeps it, so that a change of rule is noticed."""


class Action(Value):
    """Anything that changes a game. Rolls and draws are actions too, so a log replays exactly."""

    @property
    def by_chance(self) -> bool:
        return False

    @property
    def can_undo(self) -> bool:
        return not self.by_chance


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
    name: ClassVar[str]
    """Which game this is, in files and in each layer's table of games."""

    @property
    def start(self) -> State: ...

    def options(self, state: State) -> tuple[type[Action], ...]:
        """The kinds of action that may be tried now."""

    def check(self, state: State, action: Action) -> Judgement: ...

    def apply(self, state: State, action: Action) -> tuple[State, Outcome]:
        """What follows an allowed action."""

    def attempt(self, state: State, action: Action) -> Text:
        """The mathematics that a wrong action got wrong, for the teacher. Empty for a mere slip of turn."""

    def is_settled(self, state: State) -> bool:
        """True only if no moves from here could change the result."""

    def why_over(self, state: State) -> Text:
        """Empty where the rules would let play go on, as when the players have finished early."""


def winner(state: Position) -> int | None:
    first, second = state.scores
    return None if not state.is_over or first == second else int(second > first)


def game_is_over() -> Judgement:
    return refused(_("The game is over. Start a new one to play again."))
