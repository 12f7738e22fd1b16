"""The log holds what changed a game. The journal beside it only grows, and replay ignores it."""

from dataclasses import dataclass

from ..core.inputs import one_of, whole_number
from ..core.rules.fraction_rules import Claim, Pass, Roll
from ..core.rules.interface import Action, Finish, Outcome
from ..core.rules.polygon_state import Accept, Capture, Challenge, Choose, Draw, DrawExtra, Steal
from .storage.files import Document
from .storage.plain_data import from_data, part, to_data

_ACTIONS: dict[str, type[Action]] = {
    "roll": Roll,
    "claim": Claim,
    "pass": Pass,
    "draw": Draw,
    "draw_extra": DrawExtra,
    "choose": Choose,
    "capture": Capture,
    "steal": Steal,
    "challenge": Challenge,
    "accept": Accept,
    "finish": Finish,
}
_NAMES = {kind: name for name, kind in _ACTIONS.items()}


@dataclass(frozen=True)
class LogEntry:
    player: int
    action: Action
    outcome: Outcome


@dataclass(frozen=True)
class JournalEntry:
    kind: str
    """One of "refused", "mistake" (wrong, but it stood), "hint", "undo" and "computer" (it took a seat)."""
    player: int
    step: int
    """How long the log was."""
    text: str = ""
    misconception: str | None = None

    def __post_init__(self) -> None:
        whole_number(self.player, "player", 0, 1)
        whole_number(self.step, "step", 0, 10**9)


def entry_to_data(entry: LogEntry) -> Document:
    return {"player": entry.player, "do": _NAMES[type(entry.action)], **to_data(entry.action), "outcome": entry.outcome}


def entry_from_data(data: object) -> LogEntry:
    action = from_data(_ACTIONS[one_of(part(data, "do", str), "do", _ACTIONS)], data)
    return LogEntry(whole_number(part(data, "player", int), "player", 0, 1), action, part(data, "outcome", dict))
