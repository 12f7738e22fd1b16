"""The two files that hold entries: a hand-in, and the lines of a record. Both open as far as they are whole."""

import json
import re
from codecs import BOM_UTF16_BE, BOM_UTF16_LE
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Any, NamedTuple

from ...core import limits
from ...core.errors import InputError
from ...core.messages import Text, _, quoted
from ...games.match import AnyMatch
from ...games.saves import match_from_data
from ...games.storage.documents import GAME, HAND_IN, RECORD, Document, decode, encode, header, parse_json
from ...games.storage.plain_data import part
from .entries import Entry, entry_from_data
from .pupils import Pupils, as_pupils, in_every, pupil_key
from .record import in_time
from .version_1 import entries_of_workbook

_EVENTS_BEGIN = re.compile(r'"events":\s*\[')


class WorkFile(NamedTuple):
    kind: str
    pupils: Pupils
    entries: list[Entry]
    is_damaged: bool = False
    """Whether something in it could not be read."""


def hand_in_file(pupils: Pupils, entries: Iterable[Entry]) -> bytes:
    events = [entry.data for entry in sorted(entries, key=in_time)]
    return encode(header(HAND_IN) | {"pupils": list(pupils), "events": events}, limits.HAND_IN_BYTES)


def record_lines(entries: Iterable[Entry]) -> bytes:
    return b"".join(map(_line, (entry.data for entry in entries)))


def first_record_line(pupils: Pupils) -> bytes:
    return _line(header(RECORD) | {"pupils": list(pupils)})


def read_work(name: str, content: bytes) -> WorkFile:
    return decode(name, content, {HAND_IN: _work, RECORD: _work}, limits.HAND_IN_BYTES, _parsed)


def read_work_or_game(name: str, content: bytes) -> WorkFile | AnyMatch:
    readers: dict[str, Callable[[Document], Any]] = {HAND_IN: _work, RECORD: _work, GAME: match_from_data}
    found: WorkFile | AnyMatch = decode(name, content, readers, limits.HAND_IN_BYTES, _parsed)
    return found


def damage_in(name: str) -> Text:
    return _("Part of {name} is damaged or cut short. The rest was read.", name=quoted(name, 120))


def _line(data: Document) -> bytes:
    return json.dumps(data, separators=(",", ":")).encode() + b"\n"


def _work(document: Document) -> WorkFile:
    kind, pupils = document["format"], as_pupils(part(document, "pupils", list))
    if document["version"] == 1:
        return WorkFile(kind, pupils, entries_of_workbook(document, pupils))
    events = part(document, "events", list) if kind == HAND_IN or "events" in document else []
    entries = []
    for event in events:
        with suppress(InputError):
            entries.append(entry_from_data(event))
    return WorkFile(kind, pupils, entries, is_damaged=len(entries) < len(events))


def _parsed(content: bytes) -> Any:
    """As one JSON value if it is that, and otherwise as a heading and an event on each line."""
    with suppress(ValueError):
        return parse_json(content)
    text = content.decode(
        "utf-16" if content[:2] in (BOM_UTF16_LE, BOM_UTF16_BE) else "utf-8-sig", errors="replace"
    ).strip()
    first, *lines = text.split("\n")
    heading = _event(first)
    if isinstance(heading, dict):
        events = [_event(line) for line in lines if line.strip()]
        # A killed writer leaves part of its last line. That event was never confirmed, so it is no loss.
        return heading | {"events": events[:-1] if events[-1:] == [None] else events}
    events = [*(_event(line) for line in lines if line.strip()), None]
    if first.strip() == "{" and (begins := _EVENTS_BEGIN.search(text)):
        events = [*(_event(line) for line in text[begins.end() :].split("\n") if line.strip()), None]
        with suppress(ValueError):
            if any(isinstance(event, dict) for event in events):  # Or there is no rest to read.
                return json.loads(text[: begins.end()] + "]}") | {"events": events}
    return header(RECORD) | {"pupils": _pupils_of(events), "events": events}


def _pupils_of(events: list[object]) -> list[str]:
    """For a file whose heading is damaged: those who are in every event, or else the pair who share it."""
    named = []
    for event in events:
        with suppress(InputError):
            named.append(entry_from_data(event).pupils)
    if not named:
        raise ValueError("There are no events.")
    everyone = {pupil_key(name): name for pupils in named for name in pupils}
    return list(in_every(named) or (everyone.values() if len(everyone) <= 2 else ()))


def _event(line: str) -> object:
    try:
        return json.loads(line.strip().removesuffix(","))
    except (ValueError, RecursionError):
        return None
