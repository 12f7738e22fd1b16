"""Keeps a copy of each record in the browser, and brings it back. `frontend/keeping/copy.js` has the other half.

A copy is a record file, with each line under its entry's id, so that no two pages can overwrite each other's work.
"""

import time
from collections.abc import Callable, Iterator
from typing import Any

from ....core.errors import InputError
from ....games.chance import fresh_id
from ....session.record.device import Device
from ....session.record.record import in_time
from ....session.record.stored_record import StoredRecord
from ....session.record.work_files import first_record_line, read_work, record_lines

_HEADING = ""
"""In place of an id, for the first line."""
_BYTES_AT_ONCE = 200_000
_SECONDS_FOR_A_REPLY, _SECONDS_BETWEEN_LOOKS, _SECONDS_AFTER_FAILING = 10, 4, 30

Request = dict[str, Any]


class BrowserCopy:
    """Asks one thing at a time. Whatever gets no reply is asked again."""

    def __init__(self, device: Device, scope: str, on_return: Callable[[], None]) -> None:
        """`on_return` is called when the earlier work of whoever is working has come back."""
        self._device, self._scope, self._on_return = device, scope, on_return
        self._begin_with("")

    def _begin_with(self, browser: str) -> None:
        self.is_kept = False
        self._browser = browser
        self._ids: dict[StoredRecord, set[str]] = {}
        """What the browser has, of each record that has been read from it."""
        self._to_look_at: list[StoredRecord] = []
        self._arriving: dict[str, str] = {}
        self._part_read: tuple[StoredRecord, Request] | None = None
        self._asked: tuple[StoredRecord, Request] | None = None
        self._quiet_until = self._next_look = 0.0

    def look_again(self) -> None:
        """Another tab may have added to the copy, or the browser may have cleared it."""
        if not self._to_look_at and time.monotonic() >= self._next_look:
            self._to_look_at, self._next_look = list(self._ids), time.monotonic() + _SECONDS_BETWEEN_LOOKS

    def ask(self, send: Callable[[Request], None]) -> None:
        if self._browser != self._device.signed_in.device:
            self._begin_with(self._device.signed_in.device)
        if not self._browser or time.monotonic() < self._quiet_until:
            return
        if self._asked:
            self.is_kept = False
        elif need := next(self._needs(), None):
            where = {"device": self._browser, "scope": self._scope, "owner": need[0].home.name}
            self._asked = need[0], {"copy": fresh_id(), **where, **need[1]}
        else:
            self.is_kept = True
            return
        self._quiet_until = time.monotonic() + _SECONDS_FOR_A_REPLY
        send(self._asked[1])

    def hear(self, reply: dict[str, Any]) -> None:
        if not self._asked or reply.get("copy") != self._asked[1]["copy"]:
            return
        (stored, request), self._asked, self._quiet_until = self._asked, None, 0.0
        match reply:
            case {"done": True} if stored in self._ids:
                self._ids[stored].update(request.get("write", ()))
            case {"lines": dict(lines), "after": str(after)} if all(type(line) is str for line in lines.values()):
                self._arriving |= lines
                self._part_read = (stored, {"after": after}) if after else None
                if not after:
                    self._take(stored)
            case _:
                self._fail()

    def _needs(self) -> Iterator[tuple[StoredRecord, Request]]:
        if self._part_read:
            yield self._part_read
        # Nameless work comes last, so that it is never marked as given before its new owner's copy has it.
        records = sorted(self._device.open_records, key=lambda stored: not stored.pupil)
        yield from ((stored, {}) for stored in records if stored not in self._ids)
        yield from ((stored, {"write": lines}) for stored in records if (lines := self._missing(stored)))
        while self._to_look_at:
            stored = self._to_look_at.pop()
            yield stored, {"unless": len(self._ids[stored])}

    def _missing(self, stored: StoredRecord) -> dict[str, str]:
        there, room = self._ids[stored], _BYTES_AT_ONCE
        lines = {}
        for entry in stored.record:
            if entry.id not in there and entry.id != _HEADING:
                lines[entry.id] = record_lines([entry]).decode()
                if (room := room - len(lines[entry.id])) < 0:
                    break
        # The heading goes with every write, as the browser may have cleared the copy since.
        return lines | {_HEADING: first_record_line(stored.pupil).decode()} if lines or not there else {}

    def _take(self, stored: StoredRecord) -> None:
        lines, self._arriving = self._arriving, {}
        content = "".join(lines[key] for key in sorted(lines)).encode(errors="replace")
        try:
            entries = read_work(stored.home.name, content).entries if lines else []
        except InputError:  # A later release may have written it, so it is left as it is.
            self._fail()
            return
        is_first_look, self._ids[stored] = stored not in self._ids, set(lines)
        self.is_kept |= is_first_look and bool(entries)  # Or work would come back beside a warning that it cannot.
        new = self._device.bring_back(stored, sorted(entries, key=in_time))
        if is_first_look and any(self._device.record.has(entry.id) for entry in new):
            self._on_return()

    def _fail(self) -> None:
        self.is_kept, self._part_read, self._arriving = False, None, {}
        self._quiet_until = time.monotonic() + _SECONDS_AFTER_FAILING
