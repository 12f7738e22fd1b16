"""Knows what work is in no hand-in, and says when it is time for one."""

import json
from collections.abc import Iterable
from contextlib import suppress
from datetime import datetime, timedelta
from pathlib import Path

from ....core import limits
from ....core.errors import InputError
from ....games.storage.documents import now
from ....games.storage.files import read_bytes, write_bytes
from ....session.record.device import Author, Device
from ....session.record.entries import ANSWER, MOVE, NEW_GAME, SAID, Entry
from ....session.record.nameless import unclaimed_lots
from ....session.record.pupils import Pupils
from ....session.record.stored_record import StoredRecord

_OF_WORK = timedelta(minutes=15)
_OF_REST = timedelta(minutes=5)
"""Half of what Binder allows."""
_NOTE = ".handed-in"
"""Has the ids, for the pupil's other lessons and later kernels. If it is lost, they only ask once more."""


class Reminder:
    def __init__(self, device: Device) -> None:
        self.has_new_work = False
        """Whether whoever is working has work that is in no hand-in."""
        self.anyone_has_new_work = False
        """The same, of all who have worked on this page."""
        self.is_handed_in = False
        """Whether whoever is working has work, and all of it is in a hand-in."""
        self._device, self._began = device, now()
        self._handed_in: dict[Path, set[str]] = {}
        self._due_for: Author | None = None

    @property
    def is_due(self) -> bool:
        return self._due_for == self._device.author

    @property
    def state(self) -> tuple[bool, ...]:
        return self.has_new_work, self.anyone_has_new_work, self.is_handed_in, self.is_due

    def note_hand_in(self, pupils: Pupils, entries: Iterable[Entry]) -> None:
        """These are in a file that the pupils have."""
        ids = {entry.id for entry in entries if _is_work(entry)}
        for home in (self._device.folder.home_of((name,)) for name in pupils):
            self._ids_of(home).update(ids, _noted(home))
            with suppress(InputError):
                write_bytes(home / _NOTE, json.dumps({"version": 1, "ids": sorted(self._ids_of(home))}).encode())

    def catch_up(self) -> None:
        """With hand-ins from other lessons."""
        for home, ids in self._handed_in.items() if self.anyone_has_new_work else ():
            ids.update(_noted(home))

    def look(self) -> None:
        device = self._device
        new = {stored: self._new_in(stored) for stored in device.open_records}
        own = [] if device.must_ask else [entry for stored in device.own_records for entry in new[stored]]
        if not (device.author.pupils or device.must_ask):
            own = list(filter(_is_work, device.record))
        self.has_new_work, self.anyone_has_new_work = bool(own), bool(own) or any(new.values())
        self.is_handed_in = not (own or device.must_ask) and any(map(_is_work, device.record))
        # Older work waits its turn too, or a lesson would open with an alarm.
        times = [max(entry.when, self._began) for entry in own]
        if not times:
            self._due_for = None
        elif min(times) < _ago(_OF_WORK) or max(times) < _ago(_OF_REST):
            self._due_for = device.author

    def _new_in(self, stored: StoredRecord) -> list[Entry]:
        if not stored.pupil:  # Older work that nobody claims would be warned of for ever.
            unclaimed = (entry for lot in unclaimed_lots(stored.record) for entry in lot.entries)
            return [entry for entry in unclaimed if entry.when > self._began and _is_work(entry)]
        ids = self._ids_of(stored.home)
        return [entry for entry in stored.record if entry.id not in ids and _is_work(entry)]

    def _ids_of(self, home: Path) -> set[str]:
        if home not in self._handed_in:
            self._handed_in[home] = _noted(home)
        return self._handed_in[home]


def _noted(home: Path) -> set[str]:
    with suppress(InputError, ValueError, RecursionError):
        match json.loads(read_bytes(home / _NOTE, limits.HAND_IN_BYTES)):
            case {"version": 1, "ids": list(ids)}:
                return set(map(str, ids))
    return set()


def _is_work(entry: Entry) -> bool:
    """A game's first move comes with its set-up."""
    return entry.what in (ANSWER, SAID, MOVE) or (entry.what == NEW_GAME and bool(entry.data["saved"]["log"]))


def _ago(span: timedelta) -> str:
    return (datetime.fromisoformat(now()) - span).isoformat(timespec="microseconds")
