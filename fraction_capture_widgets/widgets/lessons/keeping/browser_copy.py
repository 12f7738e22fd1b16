"""Keeps a copy of each record in the browser, and brings it back. `frontend/keeping/copy.js` has the other half.

A copy is a record file, with each line under its entry's id, so that no two pages can overwrite each other's work.
"""

import json
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import takewhile
from typing import Any

from ....core.errors import InputError
from ....games.chance import fresh_id
from ....games.storage.documents import RECORD, VERSIONS
from ....session.record.device import Device
from ....session.record.entries import GIVEN, Entry
from ....session.record.record import in_time
from ....session.record.stored_record import StoredRecord
from ....session.record.work_files import first_record_line, read_work, record_lines

_HEADING = ""
"""In place of an id, for the first line."""
_BYTES_AT_ONCE = 200_000
_SECONDS_FOR_A_REPLY, _SECONDS_BETWEEN_LOOKS, _SECONDS_AFTER_FAILING = 10, 4, 30

Request = dict[str, Any]


@dataclass
class _Held:
    """What the browser has of one record."""

    ids: set[str]
    sound: set[str]
    """Those whose lines are not damaged."""
    checked: int = 0
    """So many of the record's first entries are known to be among those."""


class BrowserCopy:
    """Asks one thing at a time. Whatever gets no reply is asked again."""

    def __init__(self, device: Device, scope: str, on_return: Callable[[], None]) -> None:
        """`on_return` is called when the earlier work of whoever is working has come back."""
        self._device, self._scope, self._on_return = device, scope, on_return
        self._begin_with("")

    def _begin_with(self, browser: str) -> None:
        self._browser, self._is_answering = browser, False
        self._held: dict[StoredRecord, _Held] = {}
        """For each record that has been read from it."""
        self._failed: dict[StoredRecord, float] = {}
        """When to try each again. The others go on meanwhile."""
        self._to_look_at: list[StoredRecord] = []
        self._arriving: dict[str, str] = {}
        self._part_read: tuple[StoredRecord, Request] | None = None
        self._asked: tuple[StoredRecord, Request] | None = None
        self._quiet_until = self._next_look = 0.0

    @property
    def is_kept(self) -> bool:
        """Whether the copy is keeping up with whoever is working."""
        return self._is_answering and not any(stored in self._failed for stored in self._device.own_records)

    @property
    def holding_work(self) -> list[StoredRecord]:
        """The records of whoever is working of which the browser has something, even if not the newest."""
        device = self._device
        return [
            stored
            for stored in device.own_records
            if (held := self._held.get(stored))
            and any(entry.id in held.sound for entry in (stored.record if stored.pupil else device.record))
        ]

    def look_again(self) -> None:
        """Another tab may have added to the copy, or the browser may have cleared it."""
        if not self._to_look_at and time.monotonic() >= self._next_look:
            self._to_look_at, self._next_look = list(self._held), time.monotonic() + _SECONDS_BETWEEN_LOOKS

    def ask(self, send: Callable[[Request], None]) -> None:
        if self._browser != self._device.signed_in.device:
            self._begin_with(self._device.signed_in.device)
        if not self._browser or time.monotonic() < self._quiet_until:
            return
        if self._asked:
            self._is_answering = False
        elif need := next(self._needs(), None):
            where = {"device": self._browser, "scope": self._scope, "owner": need[0].home.name}
            self._asked = need[0], {"copy": fresh_id(), **where, **need[1]}
        else:
            self._is_answering = True
            self._failed = {stored: until for stored, until in self._failed.items() if self._must_wait(stored)}
            return
        self._quiet_until = time.monotonic() + _SECONDS_FOR_A_REPLY
        send(self._asked[1])

    def hear(self, reply: dict[str, Any]) -> None:
        if not self._asked or reply.get("copy") != self._asked[1]["copy"]:
            return
        (stored, request), self._asked, self._quiet_until = self._asked, None, 0.0
        match reply:
            case {"done": True} if held := self._held.get(stored):
                for ids in (held.ids, held.sound):
                    ids.update(request.get("write", ()))
            case {"lines": dict(lines), "after": str(after)} if all(type(line) is str for line in lines.values()):
                self._arriving |= lines
                self._part_read = (stored, {"after": after}) if after else None
                if not after:
                    self._take(stored)
            case _:
                self._fail(stored)

    def _needs(self) -> Iterator[tuple[StoredRecord, Request]]:
        if self._part_read:
            yield self._part_read
        # Nameless work comes last, so that it is never marked as given before its new owner's copy has it.
        ready = (stored for stored in self._device.open_records if not self._must_wait(stored))
        records = sorted(ready, key=lambda stored: not stored.pupil)
        yield from ((stored, {}) for stored in records if stored not in self._held)
        yield from ((stored, {"write": lines}) for stored in records if (lines := self._missing(stored)))
        while self._to_look_at:
            if (stored := self._to_look_at.pop()) in records:
                yield stored, {"unless": len(self._held[stored].ids)}

    def _must_wait(self, stored: StoredRecord) -> bool:
        return stored in self._failed and time.monotonic() < self._failed[stored]

    def _missing(self, stored: StoredRecord) -> dict[str, str]:
        held, room = self._held[stored], _BYTES_AT_ONCE
        held.checked += len(list(takewhile(lambda entry: entry.id in held.sound, stored.record.after(held.checked))))
        lines = {} if _HEADING in held.sound else {_HEADING: first_record_line(stored.pupil).decode()}
        for entry in stored.record.after(held.checked):
            if entry.id not in held.sound and entry.id != _HEADING and not self._gives_to_failed_copy(entry):
                lines[entry.id] = record_lines([entry]).decode()
                if (room := room - len(lines[entry.id])) < 0:
                    break
        return lines

    def _gives_to_failed_copy(self, entry: Entry) -> bool:
        owners = filter(self._must_wait, self._failed)
        return entry.what == GIVEN and any(
            owner.pupil and any(map(owner.record.has, entry.data["ids"])) for owner in owners
        )

    def _take(self, stored: StoredRecord) -> None:
        lines, self._arriving = self._arriving, {}
        heading, is_first_look = first_record_line(stored.pupil).decode(), stored not in self._held
        if (entries := _entries_in(lines, heading)) is None:
            self._held.pop(stored, None)  # So nothing is written until it can be read.
            self._fail(stored)
            return
        sound = {entry.id for entry in entries if lines.get(entry.id, "").endswith("\n")}
        self._held[stored] = _Held(set(lines), sound | {_HEADING} if lines.get(_HEADING) == heading else sound)
        # Or work would come back beside a warning that it cannot.
        self._is_answering |= is_first_look and bool(entries)
        new = self._device.bring_back(stored, sorted(entries, key=in_time))
        if is_first_look and any(self._device.record.has(entry.id) for entry in new):
            self._on_return()

    def _fail(self, stored: StoredRecord) -> None:
        self._part_read, self._arriving = None, {}
        self._failed[stored] = time.monotonic() + _SECONDS_AFTER_FAILING


def _entries_in(lines: dict[str, str], heading: str) -> list[Entry] | None:
    """None for a copy that must be left as it is, as a later release wrote it or it is too large to read."""
    with suppress(ValueError, RecursionError):
        match json.loads(lines.get(_HEADING, "")):
            case {"version": int(version)} if version > VERSIONS[RECORD]:
                return None
    content = "\n".join([heading, *(line for key, line in lines.items() if key != _HEADING)])
    with suppress(InputError):
        return read_work("", content.encode(errors="replace")).entries
    return None
