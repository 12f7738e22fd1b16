"""The log holds what changed a game. The journal beside it only grows, and replay ignores it."""

from dataclasses import field
from functools import cached_property
from typing import Any, Generic

from ..core.inputs import whole_number
from ..core.messages import Text
from ..core.rules.interface import Action, Outcome, State
from ..core.values import Value

Tried = Action | str | None
"""A wrong move, or a wrong sentence as it was typed. Files keep only the words about it, so then it is None."""


class GameStep(Value, Generic[State]):
    before: State
    action: Action
    outcome: Outcome
    after: State

    @property
    def player(self) -> int:
        return self.before.current


class LogEntry(Value):
    """A step as a file or a program has it. Today's rules may disagree with one that was read."""

    player: int
    action: Action
    outcome: dict[str, Any]


class JournalEntry(Value):
    """A note as a file or a program has it: in words."""

    kind: str
    """One of "refused", "mistake" (wrong, but it stood), "hint", "undo", "review" and "computer" (it took a seat)."""
    player: int
    step: int
    """How long the log was."""
    text: str = ""
    misconception: str | None = None

    def __post_init__(self) -> None:
        whole_number(self.player, "player", 0, 1)
        whole_number(self.step, "step", 0, 10**9)


class Note(Value):
    """A journal entry that is still a message, unless it came from a file."""

    kind: str
    player: int
    step: int
    message: Text = ""
    misconception: str | None = None
    tried: Tried = field(default=None, compare=False)

    @cached_property
    def entry(self) -> JournalEntry:
        return JournalEntry(self.kind, self.player, self.step, str(self.message), self.misconception)
