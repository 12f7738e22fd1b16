"""What players are told: the news of a step, and the answer to a command that was not a move."""

from collections import Counter
from itertools import takewhile

from ...core.messages import _
from ...games.catalogue import kind_of
from ...games.coaching import News
from ...games.match import AnyMatch
from ..events import Drafted, Event, Hinted, NothingFits, PassQuestioned, Refused, Retried
from .turns import HINT_LEVELS, AnyTurns


def news_of(match: AnyMatch, step: int) -> News:
    return kind_of(match.setup).news(match, step)


def latest_news(match: AnyMatch) -> News:
    return news_of(match, len(match.steps) - 1) if match.steps else News()


def record_of(match: AnyMatch) -> list[News]:
    """The steps that were more than routine."""
    every = (news_of(match, step) for step in range(len(match.steps)))
    return [news for news in every if news.for_record]


def kept_feedback(match: AnyMatch) -> News | None:
    """On the pupil's last move, if the computer's moves have since taken its place."""
    steps = match.steps
    own = next((step for step in reversed(range(len(steps))) if not match.is_computer(steps[step].player)), len(steps))
    since = (news_of(match, step) for step in reversed(range(own, len(steps) - 1)))
    return next((news.feedback for news in since if news.feedback), None)


def answer_was_shown(match: AnyMatch) -> bool:
    """In this position. It is read from the log and the journal, so that a reload forgets nothing."""
    step = len(match.steps)
    since_arriving = takewhile(lambda note: note.step >= step, reversed(match.journal))
    noted = Counter(note.kind for note in since_arriving if note.step == step)
    return noted["hint"] > 1 or noted["review"] > 0 or latest_news(match).shows_answer  # One hint is only a nudge.


def remark_after(event: Event, remark: News | None, turns: AnyTurns) -> News | None:
    """What takes the place of the last remark. With none, the latest news shows."""
    match event:
        case Refused(message, why, is_wrong):
            return News(message, why, "wrong" if is_wrong else "")
        case Hinted(level, message):
            text = _("Hint {number} of 3: {hint}", number=level, hint=message)
            return News(text, turns.hint.why if turns.hint and level == HINT_LEVELS else None)
        case Retried(judgement, why):
            return News(judgement.message, why, "good" if judgement else "wrong")
        case Drafted() if remark and remark.tone == "wrong":
            return None if turns.refusals_go_stale else remark
        case Drafted():
            return remark if turns.hint and not turns.hint.is_about_draft else None
        case PassQuestioned() | NothingFits():
            return remark
    return None
