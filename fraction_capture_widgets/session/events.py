"""What a session answers with. Events hold facts and messages, never finished words."""

from dataclasses import dataclass

from ..core.errors import CaptureError
from ..core.judgement import Judgement
from ..core.messages import Text
from ..core.rules.interface import Action
from ..games.coaching import Moment, News, Why


@dataclass(frozen=True)
class Event:
    pass


@dataclass(frozen=True)
class Refused(Event):
    """The command changed nothing, though a wrong attempt may have been noted for the teacher."""

    message: Text
    why: Why | None = None
    is_wrong: bool = True
    """False where the actor only reached for something that is not there."""


@dataclass(frozen=True)
class Drafted(Event):
    """Something half done has changed."""


@dataclass(frozen=True)
class Hinted(Event):
    level: int
    message: Text


@dataclass(frozen=True)
class Played(Event):
    player: int
    action: Action
    news: News


@dataclass(frozen=True)
class Undone(Event):
    player: int


@dataclass(frozen=True)
class PassQuestioned(Event):
    """There is a move, so the pass must be asked for again, with `anyway`."""


@dataclass(frozen=True)
class NothingFits(Event):
    """So an extra card may be drawn."""


@dataclass(frozen=True)
class CarriedOn(Event):
    pass


@dataclass(frozen=True)
class ReviewMoved(Event):
    moment: Moment | None
    """None when the review has ended."""


@dataclass(frozen=True)
class Retried(Event):
    judgement: Judgement
    why: Why | None


@dataclass(frozen=True)
class Marked(Event):
    kind: str
    answer: object
    judgement: Judgement


@dataclass(frozen=True)
class Explained(Event):
    pass


@dataclass(frozen=True)
class Asked(Event):
    kind: str
    number: int


class Refusal(CaptureError):
    """Raised inside a session, which turns it into `Refused`."""

    def __init__(self, message: Text, why: Why | None = None, *, is_wrong: bool = True) -> None:
        super().__init__(message)
        self.event = Refused(message, why, is_wrong)


def require(judgement: Judgement) -> None:
    if not judgement:
        raise Refusal(judgement.message)


def refusal_of(error: CaptureError) -> Refused:
    return error.event if isinstance(error, Refusal) else Refused(error.reason)
