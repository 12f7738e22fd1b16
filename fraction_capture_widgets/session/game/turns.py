"""The decision in hand: what the player to act has half done, and the hints that they have had."""

from abc import ABC, abstractmethod
from typing import Any, ClassVar, Generic, TypeVar

from ...core.messages import _
from ...core.rules.interface import Action, State
from ...games.catalogue import kind_of
from ...games.coaching import Hint, Place, Why
from ...games.match import Match, R
from ..commands import Command
from ..events import Event, Hinted, Refusal, Retried

D = TypeVar("D")

HINT_LEVELS = 3


class Turns(ABC, Generic[R, State, D]):
    """Each game reads its own commands, and keeps its own kind of draft."""

    decisions: ClassVar[tuple[type[Action], ...]]
    """The actions that are right or wrong, and so can be tried again in a review."""
    throws: ClassVar[type[Action]]
    """The action that begins a turn."""
    refusals_go_stale: ClassVar[bool]
    """Whether a refusal speaks of the whole draft, and so is no longer true once that changes."""

    def __init__(self, match: Match[R, State], *, is_practice: bool = False) -> None:
        self.match, self.is_practice = match, is_practice
        self.draft = self.blank_draft()
        self._hint: Hint | None = None
        self._hints_given = 0
        self._hinted_choice: object = None

    @abstractmethod
    def blank_draft(self) -> D: ...

    @abstractmethod
    def draft_of(self, action: Action) -> D:
        """What a person would have laid out just before playing this."""

    @abstractmethod
    def read(self, command: Command) -> Action | Event:
        """The action that the command asks for, or else what it did. Raises Refusal."""

    @abstractmethod
    def why_wrong(self, action: Action) -> Why | None:
        """What "Why?" should explain when this action is refused."""

    @abstractmethod
    def judge_again(self, action: Action) -> Retried:
        """Judge a decision in a review, where a miss need not be kept secret."""

    @property
    @abstractmethod
    def choice(self) -> object:
        """The part of the draft that a hint must fit."""

    @abstractmethod
    def find_hint(self) -> Hint: ...

    @abstractmethod
    def follow(self, hint: Hint, level: int) -> None:
        """Bring the draft into line with what the hint has said so far."""

    def progress(self) -> Any:
        """How far the draft has come, where the game and its settings show that."""
        return None

    def play(self, action: Action) -> None:
        kind_of(self.match.setup).play(self.match, action)

    def start_afresh(self, *, undone: bool) -> None:
        """The position has changed."""
        self.draft = self.blank_draft()
        self._hint = None

    @property
    def can_hint(self) -> bool:
        return self.match.setup.settings.hints and self.throws not in self.match.rules.options(self.match.state)

    @property
    def hint(self) -> Hint | None:
        """The hint that has been given, for as long as it fits what the pupil has chosen."""
        return self._hint if self._hint and self.choice == self._hinted_choice else None

    @property
    def lit(self) -> frozenset[Place]:
        return self.hint.lit if self.hint and self._hints_given > 1 else frozenset()

    @property
    def last_throw(self) -> Action | None:
        return next((step.action for step in reversed(self.match.steps) if isinstance(step.action, self.throws)), None)

    def give_hint(self) -> Hinted:
        if not self.match.setup.settings.hints:
            raise Refusal(_("This game has no hints. Try it on your own."))
        if not self.can_hint:
            raise Refusal(_("Start your turn first. Then you can ask for a hint."))
        if self.hint is None:
            self._hints_given = 0
        hint = self.find_hint()  # Afresh, as the draft may have grown since the last.
        is_new, level = self._hints_given < HINT_LEVELS, min(self._hints_given + 1, HINT_LEVELS)
        self.follow(hint, level)
        self._hint, self._hints_given, self._hinted_choice = hint, level, self.choice
        if is_new:
            self.match.note("hint", hint.texts[level - 1])
        return Hinted(level, hint.texts[level - 1])


AnyTurns = Turns[Any, Any, Any]
