"""One event in a record. It is never changed, and its id is the same in every copy."""

from collections.abc import Iterable
from contextlib import suppress
from datetime import datetime, timedelta
from functools import lru_cache
from types import NoneType
from typing import Any, NamedTuple

from ...core.errors import InputError
from ...core.inputs import whole_number
from ...core.messages import _, quoted
from ...games.chance import fresh_id
from ...games.storage.documents import Document, now
from .pupils import Pupils, as_pupils

LessonId = int | str
EXIT = "exit:"
"""Begins the place of an exit question."""
CHECK = "check:"
"""Begins the place of a question in a unit's check, such as "check:fractions:before:3"."""

ANSWER, HINT, SETTINGS = "answer", "hint", "settings"
SAID = "said"
"""A prediction or a written reason, which is not marked."""
FIXED_SKILL = "set"
"""Stands for the skill of a question that a teacher or a lesson wrote out."""
NEW_GAME, MOVE, BACK_TO_GAME = "game", "move", "back"
GRADE, SET = "grade", "set"
"""The path that a pupil chose on the map, and a set of questions that they opened there."""
GIVEN, NOT_MINE = "given", "not-mine"
WORK = (ANSWER, SAID, HINT, NEW_GAME, MOVE)

Shape = dict[str, tuple[type, ...]]
_TEXT, _NUMBER, _LIST, _OBJECT, _MAYBE_TEXT = (str,), (int,), (list,), (dict,), (str, NoneType)
_EVERY: Shape = {"id": _TEXT, "when": _TEXT, "pupils": _LIST, "lesson": (int, str), "place": _TEXT, "what": _TEXT}
_ASKED: Shape = {"number": _NUMBER, "skill": _TEXT, "question": (dict, str)}
_MAY_HAVE: Shape = {
    "misconception": _MAYBE_TEXT,
    "level": _NUMBER,
    "of": _NUMBER,
    "title": _TEXT,
    "again": _TEXT,
    "ticket": _LIST,
}
_PLAYED: Shape = {"log": _LIST, "journal": _LIST}
_TABLE: Shape = {"players": _LIST, "opponent": _MAYBE_TEXT, "settings": _OBJECT}
_STEP: Shape = {"player": _NUMBER, "do": _TEXT, "outcome": _OBJECT}
_NOTE: Shape = {"kind": _TEXT, "player": _NUMBER, "step": _NUMBER}
_OWN_PARTS: dict[str, Shape] = {
    ANSWER: _ASKED | {"correct": (bool,)},
    HINT: _ASKED,
    SAID: _ASKED,
    SETTINGS: {"settings": _OBJECT},
    NEW_GAME: {"game": _TEXT, "saved": _OBJECT},
    MOVE: {"game": _TEXT, "after": _TEXT, "keep": _NUMBER} | _PLAYED,
    BACK_TO_GAME: {"game": _TEXT},
    GIVEN: {"ids": _LIST},
    NOT_MINE: {"latest": _TEXT},
}


class Entry(NamedTuple):
    id: str
    when: str
    pupils: Pupils
    lesson: LessonId
    place: str
    """Which of the lesson's cells."""
    what: str
    data: Document
    """All of it, as a file has it. A kind or a part that a later release adds is carried along unread."""

    def given_to(self, pupils: Pupils) -> "Entry":
        data = {name: value for name, value in self.data.items() if name != "visit"}
        return self._replace(pupils=pupils, data=data | {"pupils": list(pupils)})


def new_entry(pupils: Pupils, lesson: LessonId, place: str, what: str, parts: Document) -> Entry:
    """`parts` may bring their own id and time."""
    data = {"id": fresh_id(), "when": now(), "pupils": list(pupils), "lesson": lesson, "place": place, "what": what}
    return entry_from_data(data | parts)


def which_question(entry: Entry) -> tuple[Pupils, LessonId, str, int]:
    """The same for each draft of one written answer."""
    return entry.pupils, entry.lesson, entry.place, entry.data["number"]


def later_than(times: Iterable[str]) -> str:
    """Now, unless another device's clock is ahead. For an entry that must overrule those before it."""
    with suppress(ValueError, OverflowError):
        just_after = datetime.fromisoformat(max(times)) + timedelta(microseconds=1)
        return max(now(), just_after.isoformat(timespec="microseconds"))
    return now()


def entry_from_data(data: Any) -> Entry:
    """Checks what sorting and counting rely on. A question or a set-up is checked when it is used."""
    _check(data, _EVERY)
    what = data["what"]
    _check(data, _OWN_PARTS.get(what, {}))
    if what in (ANSWER, SAID, HINT):
        whole_number(data["number"], "number", 0, 10**6)
        for name in data.keys() & _MAY_HAVE:
            _check_if_there(data, name, _MAY_HAVE[name])
    elif what == NEW_GAME:
        _check(data["saved"], _PLAYED | {"id": _TEXT, "game": _TEXT})
        _check_table(data["saved"])
        _check_play(data["saved"])
    elif what == MOVE:
        _check_play(data)
        if "table" in data:
            _check_table(data["table"])
    elif what == GIVEN:
        _check_texts(data, "ids")
    _check_if_there(data, "visit", _TEXT)
    _check_texts(data, "pupils")
    return Entry(data["id"], data["when"], _pupils(*data["pupils"]), data["lesson"], data["place"], what, data)


@lru_cache(maxsize=2000)
def _pupils(*names: str) -> Pupils:
    return as_pupils(names)


def _check_table(table: Document) -> None:
    _check(table, _TABLE)
    _check_texts(table, "players")
    if len(table["players"]) != 2:
        raise _wrong(table, "players")


def _check_play(play: Document) -> None:
    for step in play["log"]:
        _check(step, _STEP)
    for note in play["journal"]:
        _check(note, _NOTE)
        _check_if_there(note, "misconception", _MAYBE_TEXT)


def _check(data: Any, shape: Shape) -> None:
    # `plain_data` would do this too, but a report reads half a million of these.
    for name, types in shape.items():
        if type(data) is not dict or name not in data:
            raise InputError(_("its part {name} is missing.", name=quoted(name)))
        if type(data[name]) not in types:
            raise _wrong(data, name)


def _check_if_there(data: Document, name: str, types: tuple[type, ...]) -> None:
    if name in data and type(data[name]) not in types:
        raise _wrong(data, name)


def _check_texts(data: Document, name: str) -> None:
    for item in data[name]:
        if type(item) is not str:
            raise _wrong(data, name)


def _wrong(data: Document, name: str) -> InputError:
    return InputError(_("its part {name} cannot be {value}.", name=quoted(name), value=quoted(data[name])))


def check_place(unit: str, when: str, number: int) -> str:
    """Where a question of a unit's check is kept. The first is number 1."""
    return f"{CHECK}{unit}:{when}:{number}"


def is_work(entry: Entry) -> bool:
    """An answer or a move. A game's first move comes with its set-up."""
    return entry.what in (ANSWER, SAID, MOVE) or (entry.what == NEW_GAME and bool(entry.data["saved"]["log"]))
