"""Reads a version 1 workbook, which was one lesson's hand-in and also its file in my-work."""

import hashlib
import json

from ...core.inputs import whole_number
from ...core.settings import Settings
from ...games.storage.documents import Document
from ...games.storage.plain_data import part, to_data
from .entries import ANSWER, HINT, NEW_GAME, SETTINGS, Entry, entry_from_data
from .pupils import Pupils, keys_of


def entries_of_workbook(book: Document, pupils: Pupils) -> list[Entry]:
    lesson = whole_number(part(book, "lesson", int), "lesson", 0, 999)
    owner = sorted(keys_of(pupils))

    def entry(when: object, place: object, what: str, **parts: object) -> Entry:
        # The id comes from the content, so that every copy of the file gives the same entries.
        content = json.dumps([owner, lesson, when, place, what, parts], sort_keys=True)
        own = {"when": when, "pupils": list(pupils), "lesson": lesson, "place": place, "what": what, **parts}
        return entry_from_data({"id": hashlib.sha256(content.encode()).hexdigest()[:16], **own})

    entries = [entry(part(book, "changed_at", str), "", SETTINGS, settings=to_data(part(book, "settings", Settings)))]
    for attempt in part(book, "attempts", list):
        answer, when, place = part(attempt, "answer", str | None), attempt.get("when"), attempt.get("place")
        asked = {name: attempt.get(name) for name in ("number", "skill", "question")}
        if answer is None:
            entries.append(entry(when, place, HINT, **asked))
        else:
            marks = {"correct": attempt.get("correct", False), "misconception": attempt.get("misconception")}
            entries.append(entry(when, place, ANSWER, **asked, answer=answer, **marks))
    for game in part(book, "games", list):
        place, saved = part(game, "place", str), {name: value for name, value in game.items() if name != "place"}
        entries.append(
            entry(game.get("changed_at"), place, NEW_GAME, game=game.get("id"), saved=saved, played_here=True)
        )
    return entries
