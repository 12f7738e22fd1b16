"""What every check returns. Programs get it in words, as a Verdict."""

from .messages import Text
from .values import Value


class Judgement(Value):
    """True only when the mathematics is `correct` and the attempt is `allowed`."""

    correct: bool
    allowed: bool
    message: Text
    misconception: str | None = None

    def __bool__(self) -> bool:
        return self.correct and self.allowed


def accepted(message: Text = "") -> Judgement:
    return Judgement(correct=True, allowed=True, message=message)


def refused(message: Text) -> Judgement:
    return Judgement(correct=False, allowed=False, message=message)
