"""How likely it is that a pupil knows a skill: Bayesian knowledge tracing, with guessing and forgetting.

docs/report.md names the source. The numbers are chosen, and are not fitted to pupils' answers.
"""

from collections import deque
from collections.abc import Iterable
from typing import NamedTuple

from ...core.messages import _

KNOWN_AT_FIRST, LEARN, SLIP = 0.3, 0.1, 0.1
FORGET, FORGET_IN_A_DAY = 0.01, 0.005
TYPED_GUESS, EASIEST_GUESS = 0.2, 0.5
SECURE, NEARLY, FADED = 0.9, 0.5, 0.8
ENOUGH_ANSWERS, RUN_FOR_SECURE = 3, 6

LEVELS = {"secure": _("Secure"), "nearly": _("Nearly"), "help": _("Needs help"), "unknown": _("Too little evidence")}
EXPLAINED = _(
    "A level is an estimate of what a pupil can do now: each right first try raises it, each wrong one lowers it, and "
    "recent answers count most. A right answer that could be a lucky guess counts for less, and so does work from "
    "weeks ago."
)


class Try(NamedTuple):
    right: bool
    luck: float = 0
    """The chance that a blind guess is right."""
    day: int = 0


class Mastery(NamedTuple):
    level: str = "unknown"
    trend: str = ""
    """It is "up" from needing help to secure, and "down" from secure to needing help."""
    known: float = KNOWN_AT_FIRST
    day: int = 0
    """Of the last answer."""

    def has_faded(self, today: int) -> bool:
        return self.level == "secure" and _after_days(self.known, today - self.day) < FADED


def trace(tries: Iterable[Try]) -> Mastery:
    """The tries are in time order."""
    known, level, day = KNOWN_AT_FIRST, "unknown", 0
    latest = deque[bool](maxlen=RUN_FOR_SECURE)
    been = set()
    for count, (right, luck, today) in enumerate(tries, 1):
        if count > 1:
            known = _after_days(known * (1 - FORGET) + (1 - known) * LEARN, today - day)
        # Half knowing gets some typed answers right, so even those can be guessed.
        guess = min(TYPED_GUESS + 0.6 * luck, EASIEST_GUESS)
        if_known, if_not = (1 - SLIP, guess) if right else (SLIP, 1 - guess)
        known = known * if_known / (known * if_known + (1 - known) * if_not)
        day = today
        latest.append(right)
        if count >= ENOUGH_ANSWERS:
            been.add(level := _level(known, latest))
    trend = {"secure": "up", "help": "down"}[level] if {"secure", "help"} <= been and level != "nearly" else ""
    return Mastery(level, trend, known, day)


def _after_days(known: float, days: int) -> float:
    return known * (1 - FORGET_IN_A_DAY) ** days if days > 0 else known


def _level(known: float, latest: deque[bool]) -> str:
    # The run matters only for choices that were spread over weeks.
    if known >= SECURE or latest.count(True) == RUN_FOR_SECURE:
        return "secure"
    # One slip is never a reason to name a pupil.
    return "nearly" if known >= NEARLY or latest.count(False) < 2 else "help"
