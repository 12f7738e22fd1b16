"""Marks again whatever a pupil's kernel sends, as on a hub a pupil can make it send anything."""

from collections.abc import Callable
from typing import NamedTuple

from ...core import limits
from ...core.errors import InputError
from ...core.messages import _
from ...exercises.registry import SKILL_OF
from ...games.catalogue import kind_of
from ...games.match import AnyMatch
from ...games.saves import log_from_data, match_from_data
from ...games.storage.documents import Document
from ...language.verdicts import IllegalMove
from ...session.exercise.plan import is_place_for
from ...session.game.session import NO_REAL_THROWS
from ...session.record.entries import ANSWER, CHECK, FIXED_SKILL, HINT, MOVE, NEW_GAME, SAID, Entry
from ..report.asked import asked

_GAMES_REMEMBERED = 4


class _Position(NamedTuple):
    game: str
    match: AnyMatch


def marked_again(entry: Entry) -> Entry:
    """With the core's verdict in place of the one that it came with. Raises InputError."""
    if entry.what not in (ANSWER, SAID, HINT):
        return entry
    data, question = entry.data, asked(entry.data["question"]).question
    if question is None or not is_place_for(entry.place, question, is_brought_back="again" in data):
        raise InputError(_("That is not a question from this place in the lesson."))
    marks: Document = {"skill": SKILL_OF.get(question.kind, FIXED_SKILL)}
    if entry.what == ANSWER and question.is_marked and data.get("answer") is None and entry.place.startswith(CHECK):
        marks |= {"correct": False, "misconception": None}  # "I do not know yet".
    elif entry.what != HINT:
        judgement = question.mark(question.read_answer(data.get("answer")))
        if not judgement.allowed or question.is_marked != (entry.what == ANSWER):
            raise InputError(_("That is not an answer to the question."))
        if question.is_marked:
            marks |= {"correct": judgement.correct, "misconception": judgement.misconception}
    return entry._replace(data=data | marks)


class Referee:
    """Plays one pupil's moves over again."""

    def __init__(self, find: Callable[[Entry, str], Entry | None]) -> None:
        """`find` gives the entry of that id, from the same lesson as the one given."""
        self._find = find
        self._after: dict[str, _Position] = {}
        """By the id of an entry."""

    def check(self, entry: Entry) -> None:
        """Raises InputError."""
        if entry.what not in (NEW_GAME, MOVE):
            return
        chain, known = [entry], None
        while chain[-1].what == MOVE and not (known := self._after.pop(chain[-1].data["after"], None)):
            earlier = self._find(entry, chain[-1].data["after"])
            if earlier is None or earlier.what not in (NEW_GAME, MOVE) or len(chain) > 10 * limits.STEPS_IN_AN_ENTRY:
                raise InputError(_("That move follows one that the class does not have."))
            chain.append(earlier)
        for each in reversed(chain):
            known = _played(each, known, is_new=each is entry)
        assert known
        self._after = dict([*self._after.items(), (entry.id, known)][-_GAMES_REMEMBERED:])


def _played(entry: Entry, before: _Position | None, *, is_new: bool) -> _Position:
    play = entry.data if before else entry.data["saved"]
    if len(play["log"]) > limits.STEPS_IN_AN_ENTRY:
        raise InputError(_("That game has more than {most} steps.", most=limits.STEPS_IN_AN_ENTRY))
    game, match = before or _Position(entry.data["game"], match_from_data(play | {"log": [], "journal": []}))
    keep = play["keep"] if before else 0
    if entry.data["game"] != game or not 0 <= keep <= len(match.steps):
        raise InputError(_("That move follows one that the class does not have."))
    while len(match.steps) > keep:
        _by_the_rules(match.undo)
    noted = len(match.journal)
    for step in log_from_data(match.setup, play):
        # What the class has already was checked as it came, or was handed in by the teacher.
        if (
            is_new
            and match.check(step.action).allowed
            and step.action != kind_of(match.setup).rethrow(match, step.action)
        ):
            raise InputError(NO_REAL_THROWS)
        _by_the_rules(match.play, step.action)
        if match.log[-1] != step:
            raise InputError(_("The rules give that move another outcome."))
    made = [(note.step, note.misconception) for note in match.journal[noted:] if note.kind == "mistake"]
    told = [(note["step"], note.get("misconception")) for note in play["journal"] if note["kind"] == "mistake"]
    if is_new and not set(made) <= set(told):
        raise InputError(_("The rules give that move another outcome."))
    return _Position(game, match)


def _by_the_rules(act: Callable[..., object], *action: object) -> None:
    try:
        act(*action)
    except IllegalMove as error:
        raise InputError(error.reason) from None
