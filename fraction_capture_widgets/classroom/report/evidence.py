"""Turns a record into observations: one for each question answered, and one for each move decided.

Verdicts are taken as they were recorded, and no game is replayed.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from contextlib import suppress
from datetime import date
from functools import lru_cache
from itertools import chain, takewhile
from operator import attrgetter
from sys import intern
from typing import Literal, NamedTuple

from ...core.errors import InputError
from ...core.messages import Message, Text, _
from ...games.storage.documents import Document
from ...games.storage.message_data import message_from_data
from ...session.record.entries import ANSWER, CHECK, EXIT, FIXED_SKILL, HINT, MOVE, SAID, Entry, LessonId
from ...session.record.game_copies import GameCopy
from ...session.record.pupils import keys_of
from ...session.record.record import TRIES, Record, in_time
from ..course import OUR_LESSONS
from .asked import Asked, asked

CHECK_BEFORE = _("Check before")
_NO_MISTAKES: Mapping[str, object] = {}


class Attempt(NamedTuple):
    entry: Entry
    tries: int
    """At this question, counting this one."""
    hinted: bool


class Observation(NamedTuple):
    when: str
    skill: str
    right: bool
    """At the first try."""
    hinted: bool
    paired: bool
    mistakes: Mapping[str, object]
    """What the pupil did, by the misconception that it showed."""
    did: object
    """An answer, or a game's step or note, as recorded. Few are shown, so each is put in words only when it is."""
    asked: Asked | None = None
    lesson: LessonId = ""
    place: str = ""
    of: int = 0
    """How many questions its check or exit ticket has."""
    put_right: Literal["", "next", "later"] = ""
    """At which try a missed question was right, if at any."""

    @property
    def luck(self) -> float:
        return self.asked.luck if self.asked else 0

    @property
    def kind(self) -> str:
        return self.asked.question.kind if self.asked and self.asked.question else ""

    @property
    def is_check(self) -> bool:
        return self.place.startswith(CHECK)

    @property
    def leans_on_its_page(self) -> bool:
        """A question that is written out in one of our lessons may be about the toy or the game above it."""
        return self.skill == FIXED_SKILL

    @property
    def can_go_home(self) -> bool:
        """It must have been taught, and make sense away from the screen."""
        return bool(self.asked and not (self.is_check or self.leans_on_its_page) and self.asked.stands_alone)

    def in_words(self, did: object) -> Text:
        if self.asked:
            return _("{question} Answered: {answer}", question=self.asked.words, answer=self.asked.answer(did))
        return did if isinstance(did, Message | str) else _move_in_words(did)

    def for_keeping(self) -> "Observation":
        """Without its parts of the record, as a school's worth of those would not fit in memory."""
        lean = self._replace(skill=intern(self.skill), place=intern(self.place))
        if self.asked:
            return lean
        mistakes = {name: _one_copy(self.in_words(note)) for name, note in self.mistakes.items()}
        return lean._replace(did=_one_copy(self.in_words(self.did)), mistakes=mistakes or _NO_MISTAKES)


def attempts(record: Record) -> Iterator[Attempt]:
    """In time order. A question that was finished and then met again, on another device, starts afresh."""
    begun: dict[object, Attempt] = {}
    for entry in sorted((entry for entry in record if entry.what in (ANSWER, SAID, HINT)), key=in_time):
        key = entry.lesson, entry.place, entry.data["number"]
        last = begun.pop(key, None)
        tries, hinted = (last.tries, last.hinted) if last and _is_same(last.entry, entry) else (0, False)
        if entry.what == HINT:
            begun[key] = Attempt(entry, tries, hinted=True)
            continue
        yield (attempt := Attempt(entry, tries + 1, hinted))
        if entry.what == ANSWER and not _finishes(entry, attempt.tries):
            begun[key] = attempt


def observations(record: Record, games: Mapping[str, list[GameCopy]], pupil_key: str) -> list[Observation]:
    """In time order."""
    # A copy of a game is made of the very steps and notes that its moves hold.
    moves = (entry for entry in record if entry.what == MOVE)
    times = {id(part): move.when for move in moves for part in move.data["log"] + move.data["journal"]}
    seen = _from_exercises(record)
    for copies in games.values():
        seen += _from_game(copies, pupil_key, times)
    return sorted(seen, key=attrgetter("when"))


def own_skill(lesson: LessonId) -> str:
    """The questions that a teacher wrote for their own lesson stand together as one skill."""
    return f"{FIXED_SKILL}:{lesson}"


def part_of_lesson(place: str) -> Text:
    """Empty for practice."""
    if place.startswith(CHECK):
        return CHECK_BEFORE if ":before:" in place else _("Check after")
    return _("Exit question") if place.startswith(EXIT) else ""


def day_of(when: str) -> int:
    return _day(when[:10])


def was_begun_twice(record: Record) -> bool:
    """One record never asks again what was finished, so this work began in two that had not met."""
    for place in record.places.values():
        alone = sorted((entry for entry in place.answers.get(0, ()) if len(entry.pupils) == 1), key=in_time)
        if any(_finishes(entry, tries) for tries, entry in enumerate(alone[:-1], 1)):
            return True
    return False


def missed_exits(record: Record) -> Counter[LessonId]:
    """How many exit questions were wrong at first, whatever came of the fresh ones after them."""
    exits = (place for (_lesson, name), place in record.places.items() if name.startswith(EXIT) and place.missed)
    firsts = (min(chain.from_iterable(place.answers.values()), key=in_time) for place in exits)
    return Counter(first.lesson for first in firsts if not first.data["correct"])


def _finishes(answer: Entry, tries: int) -> bool:
    most = 1 if "of" in answer.data else TRIES  # A check or an exit question has one try.
    return bool(answer.data["correct"]) or tries >= most


@lru_cache(maxsize=2000)
def _day(written: str) -> int:
    with suppress(ValueError):
        return date.fromisoformat(written).toordinal()
    return 0


def _is_same(one: Entry, other: Entry) -> bool:
    first, second = one.data["question"], other.data["question"]
    is_version_1 = isinstance(first, str) or isinstance(second, str)  # It kept only words.
    return is_version_1 or first == second or asked(first) == asked(second)


def _from_exercises(record: Record) -> list[Observation]:
    first_met: dict[Asked, str] = {}
    seen: list[Observation] = []
    missed: dict[Asked, list[int]] = {}
    for entry, tries, hinted in attempts(record):
        if entry.what != ANSWER:
            continue
        data, lesson, did = entry.data, entry.lesson, entry.data.get("answer")
        skill, question = data["skill"], asked(data["question"])
        if data["correct"]:
            for back, at in enumerate(reversed(missed.pop(question, []))):
                seen[at] = seen[at]._replace(put_right="next" if tries == 2 and not back else "later")
        elif tries == 1:
            missed.setdefault(question, []).append(len(seen))
        # Later tries at a choice are partly guesses, so only the first is taken as a sign.
        if tries == 1:
            if skill == FIXED_SKILL and lesson not in OUR_LESSONS:
                # Asked again in a group's set, it still counts toward the lesson that it came from.
                skill = first_met.setdefault(question, own_skill(lesson))
            mistakes = {data["misconception"]: did} if data.get("misconception") else _NO_MISTAKES
            marks = data["correct"], hinted, len(entry.pupils) > 1
            where = lesson, entry.place, data.get("of", 0)
            seen.append(Observation(entry.when, skill, *marks, mistakes, did, question, *where))
    return seen


def _from_game(copies: list[GameCopy], pupil_key: str, times: Mapping[int, str]) -> Iterator[Observation]:
    """Steps that copies have in common count once."""
    for place, copy in enumerate(copies):
        counted, noted = (
            max((_in_common(copy.saved[part], other.saved[part]) for other in copies[:place]), default=0)
            for part in ("log", "journal")
        )
        # A first try that was made before the copies parted has been counted too.
        tried = {note["step"] for note in copy.saved["journal"][:noted] if note["kind"] in ("refused", "mistake")}
        skill = f"{copy.saved['game']}_game"
        for step, player, right, notes in sorted(_decisions(copy.saved)):
            if step >= counted and step not in tried and pupil_key in keys_of(seated := copy.seated(step, player)):
                mistakes = {note["misconception"]: note for note in notes if note.get("misconception")} or _NO_MISTAKES
                hinted = bool(notes) and notes[0]["kind"] == "hint"
                did = next((note for note in notes if note["kind"] != "hint"), None) or copy.saved["log"][step]
                when = times.get(id(did), copy.first.when)
                yield Observation(when, skill, right, hinted, len(seated) > 1, mistakes, did)


def _decisions(saved: Document) -> Iterator[tuple[int, int, bool, list[Document]]]:
    notes = defaultdict[tuple[int, int], list[Document]](list)
    for note in saved["journal"]:
        if note["kind"] in ("hint", "refused", "mistake"):
            notes[note["step"], note["player"]].append(note)
    decided = {key: False for key, noted in notes.items() if any(note["kind"] != "hint" for note in noted)}
    drew = None
    for step, entry in enumerate(saved["log"]):
        player = entry["player"]
        match entry["do"]:
            case "draw":
                drew = player
            case "choose":  # A hint about a Wild shows the capture that follows.
                notes[step + 1, player][:0] = notes[step, player]
            case "pass" if entry["outcome"].get("missed"):
                decided[step, player] = False
            case "capture" if player != drew and not entry.get("letters"):
                pass  # Looking for what the other missed. Mostly there is nothing to find, so it shows little.
            case "claim" | "capture" | "steal":
                decided.setdefault((step, player), True)
    for (step, player), right in decided.items():
        yield step, player, right, notes.get((step, player), [])


def _in_common(one: list[Document], other: list[Document]) -> int:
    pairs = zip(one, other, strict=False)
    return len(list(takewhile(lambda pair: pair[0] == pair[1], pairs)))


@lru_cache(maxsize=5000)
def _one_copy(words: Text) -> Text:
    return words


def _move_in_words(did: object) -> Text:
    match did:
        case {"text": text}:
            with suppress(InputError):
                return message_from_data(text)
        case {"do": "claim", "fraction": {"numerator": int(top), "denominator": int(bottom)}}:
            return _("Shaded {fraction}.", fraction=f"{top}/{bottom}")
        case {"do": "pass"}:
            return _("Passed when there was a move.")
        case {"do": "capture" | "steal", "letters": [*letters]} if letters:
            return _("Took these polygons: {letters}.", letters=", ".join(map(str, letters)))
        case {"do": "capture"}:
            return _("Took no polygons.")
    return _("A move in a game.")
