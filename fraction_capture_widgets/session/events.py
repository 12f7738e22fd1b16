"""What a session answers with. Events hold facts and messages, never finished words."""

from ..core.errors import CaptureError
from ..core.judgement import Judgement
from ..core.messages import Text
from ..core.rules.interface import Action
from ..core.values import Value
from ..games.coaching import Moment, News, Why


class Event(Value):
    pass


class Refused(Event):
    """The command changed nothing, though a wrong attempt may have been noted for the teacher."""

    message: Text
    why: Why | None = None
    is_wrong: bool = True
    """False where the actor only reached for something that is not there."""


class Drafted(Event):
    """Something half done has changed."""


class Hinted(Event):
    level: int
    message: Text


class Played(Event):
    player: int
    action: Action
    news: News


class Undone(Event):
    player: int


class PassQuestioned(Event):
    """There is a move, so the pass must be asked for again, with `anyway`."""


class NothingFits(Event):
    """So an extra card may be drawn."""


class CarriedOn(Event):
    pass


class ReviewMoved(Event):
    moment: Moment | None
    """None when the review has ended."""


class Retried(Event):
    judgement: Judgement
    why: Why | None


class Marked(Event):
    kind: str
    answer: object
    judgement: Judgement


class Explained(Event):
    pass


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
