"""Turns a record into observations: one for each question answered, and one for each move decided.

Verdicts are taken as they were recorded, and no game is replayed.
"""

import json
from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import lru_cache, partial
from itertools import takewhile
from typing import NamedTuple

from ...core.errors import InputError
from ...core.messages import Text, _
from ...games.storage.documents import Document
from ...games.storage.message_data import message_from_data
from ...session.record.entries import ANSWER, HINT, Entry
from ...session.record.game_copies import GameCopy
from ...session.record.pupils import keys_of
from ...session.record.record import TRIES, Record, in_time

Example = Callable[[], Text]
"""What the pupil did. Few are shown, so each is put together only when it is."""


class Observation(NamedTuple):
    skill: str
    right: bool
    """At the first try."""
    hinted: bool
    paired: bool
    mistakes: dict[str, Example]
    """By the misconception that showed."""


def from_exercises(record: Record) -> Iterator[Observation]:
    """A question that was finished and then met again, on another device, counts again."""
    tries, hinted = defaultdict[object, int](int), set()
    for entry in sorted((entry for entry in record if entry.what in (ANSWER, HINT)), key=in_time):
        data = entry.data
        question = entry.lesson, entry.place, data["number"]
        if entry.what == HINT:
            hinted.add(question)
            continue
        # Later tries at a choice are partly guesses, so only the first is taken as a sign.
        if not tries[question]:
            mistakes: dict[str, Example] = {}
            if misconception := data.get("misconception"):
                mistakes[misconception] = partial(_answered, entry)
            yield Observation(data["skill"], data["correct"], question in hinted, len(entry.pupils) > 1, mistakes)
        tries[question] += 1
        if data["correct"] or tries[question] == TRIES:
            tries[question] = 0
            hinted.discard(question)


def was_begun_twice(record: Record) -> bool:
    """One record never asks again what was got right, so this work began in two that had not met."""
    first_questions = (place.answers.get(0, ()) for place in record.places.values())
    return any(sum(each.data["correct"] and len(each.pupils) == 1 for each in given) > 1 for given in first_questions)


def from_game(copies: list[GameCopy], pupil_key: str) -> Iterator[Observation]:
    """Steps that copies have in common count once."""
    for place, copy in enumerate(copies):
        counted, noted = (
            max((_in_common(copy.saved[part], other.saved[part]) for other in copies[:place]), default=0)
            for part in ("log", "journal")
        )
        # A first try that was made before the copies parted has been counted too.
        tried = {note["step"] for note in copy.saved["journal"][:noted] if note["kind"] in ("refused", "mistake")}
        for step, player, right, notes in _decisions(copy.saved):
            if step >= counted and step not in tried and pupil_key in keys_of(seated := copy.seated(step, player)):
                mistakes: dict[str, Example] = {
                    note["misconception"]: partial(_noted, note) for note in notes if note.get("misconception")
                }
                hinted = bool(notes) and notes[0]["kind"] == "hint"
                yield Observation(f"{copy.saved['game']}_game", right, hinted, len(seated) > 1, mistakes)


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


def _noted(note: Document) -> Text:
    try:
        return message_from_data(note.get("text", ""))
    except InputError:
        return ""


def _answered(entry: Entry) -> Text:
    return _worded_answer(json.dumps([entry.data["question"], entry.data.get("answer")]))


@lru_cache(maxsize=2000)  # A class meets the same questions, and makes the same mistakes.
def _worded_answer(pair: str) -> Text:
    asked, given = json.loads(pair)
    try:
        if isinstance(asked, str):  # Version 1 kept words.
            question, answer = message_from_data(asked), message_from_data(given)
        else:
            from ...exercises.registry import question_from_data  # This loads SymPy.

            made = question_from_data(asked)
            if not made.mark(typed := made.read_answer(given)).allowed:
                return ""
            question, answer = made.summary(), made.describe(typed)
    except InputError:
        return ""
    return _("{question} Answered: {answer}", question=question, answer=answer)
