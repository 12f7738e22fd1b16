"""What every check returns, and the package's errors."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Verdict:
    """True only when the mathematics is `correct` and the attempt is `allowed`."""

    correct: bool
    allowed: bool
    message: str
    misconception: str | None = None

    def __bool__(self) -> bool:
        return self.correct and self.allowed


def accepted(message: str = "") -> Verdict:
    return Verdict(correct=True, allowed=True, message=message)


def refused(message: str) -> Verdict:
    return Verdict(correct=False, allowed=False, message=message)


class CaptureError(ValueError):
    """The base of every error that this package raises."""

    def _render_traceback_(self) -> list[str]:
        # IPython shows these lines in place of a traceback, which no pupil could read.
        return [str(self)]


class InputError(CaptureError):
    """An option, text, shape or file cannot be used."""


class IllegalMove(CaptureError):
    """A move is not allowed. The position is unchanged."""

    def __init__(self, verdict: Verdict) -> None:
        super().__init__(verdict)
        self.verdict = verdict

    def __str__(self) -> str:
        return self.verdict.message
