"""The core's judgements in words, as programs get them."""

from dataclasses import dataclass

from ..core.errors import CaptureError
from ..core.judgement import Judgement
from .locale import US_ENGLISH, Locale


@dataclass(frozen=True)
class Verdict:
    """True only when the mathematics is `correct` and the attempt is `allowed`."""

    correct: bool
    allowed: bool
    message: str
    misconception: str | None = None

    def __bool__(self) -> bool:
        return self.correct and self.allowed


class IllegalMove(CaptureError):
    """A move is not allowed. The position is unchanged."""

    def __init__(self, verdict: Verdict) -> None:
        super().__init__(verdict)
        self.verdict, self.reason = verdict, verdict.message

    def __str__(self) -> str:
        return self.verdict.message


def as_verdict(judgement: Judgement, locale: Locale = US_ENGLISH) -> Verdict:
    return Verdict(judgement.correct, judgement.allowed, locale.say(judgement.message), judgement.misconception)


def illegal(judgement: Judgement) -> IllegalMove:
    error = IllegalMove(as_verdict(judgement))
    error.reason = judgement.message
    return error
