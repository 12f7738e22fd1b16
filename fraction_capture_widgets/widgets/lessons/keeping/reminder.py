"""Knows what work is in no hand-in, and says when it is time for one."""

import json
from collections.abc import Iterable
from contextlib import suppress
from datetime import datetime, timedelta
from pathlib import Path
from typing import NamedTuple

from ....core import limits
from ....core.errors import InputError
from ....games.storage.documents import HANDED_IN, VERSIONS, now
from ....games.storage.files import read_bytes, write_bytes
from ....session.record.device import Author, Device
from ....session.record.entries import Entry, is_work
from ....session.record.nameless import unclaimed_lots
from ....session.record.pupils import Pupils
from ....session.record.stored_record import StoredRecord

_OF_WORK = timedelta(minutes=15)
_OF_REST = timedelta(minutes=5)
"""Half of what Binder allows."""


class _Note:
    """The ids of a pupil's work that is in a hand-in, for their other lessons and later kernels.

    If it is lost, they only ask once more.
    """

    def __init__(self, home: Path) -> None:
        self.ids: set[str] = set()
        self._path, self._is_newer = home / HANDED_IN, False
        self._stamp: tuple[int, int] | None = None
        self.catch_up()

    def catch_up(self) -> None:
        with suppress(OSError, InputError, ValueError, RecursionError):
            found = self._path.stat()
            if (stamp := (found.st_mtime_ns, found.st_size)) == self._stamp:
                return
            content = read_bytes(self._path, limits.HAND_IN_BYTES)
            self._stamp, self._is_newer = stamp, False
            match json.loads(content):
                case {"version": int(version)} if version > VERSIONS[HANDED_IN]:
                    self._is_newer = True
                case {"version": int(), "ids": list(ids)}:
                    self.ids.update(map(str, ids))

    def add(self, ids: Iterable[str]) -> None:
        """A later release's note is left as it is, so then only this kernel knows."""
        self.catch_up()
        self.ids.update(ids)
        if not self._is_newer:
            with suppress(InputError):
                write_bytes(self._path, json.dumps({"version": VERSIONS[HANDED_IN], "ids": sorted(self.ids)}).encode())


class Standing(NamedTuple):
    """What work is in no hand-in."""

    has_new_work: bool = False
    """Whether whoever is working has any."""
    is_handed_in: bool = False
    """Whether they have work, and all of it is in a hand-in."""
    others: Pupils = ()
    """Who else has worked on this page, and has some."""
    has_nameless_work: bool = False
    """Whether some was done here without a name, and is not that of whoever is working."""

    @property
    def anyone_has_new_work(self) -> bool:
        return self.has_new_work or bool(self.others) or self.has_nameless_work


class Reminder:
    def __init__(self, device: Device) -> None:
        self.standing = Standing()
        self._device, self._began = device, now()
        self._notes: dict[Path, _Note] = {}
        self._counted: object = None
        self._span: tuple[str, str] | None = None
        """When whoever is working did the first and the last of their new work."""
        self._due_for: Author | None = None

    @property
    def is_due(self) -> bool:
        return self._due_for == self._device.author

    def note_hand_in(self, pupils: Pupils, entries: Iterable[Entry]) -> None:
        """These are in a file that the pupils have."""
        ids = {entry.id for entry in entries if is_work(entry)}
        for name in pupils:
            self._note_in(self._device.folder.home_of((name,))).add(ids)

    def catch_up(self) -> None:
        """With hand-ins from other lessons."""
        for note in self._notes.values() if self.standing.anyone_has_new_work else ():
            note.catch_up()

    def look(self) -> None:
        device = self._device
        # Records and notes only grow, so their sizes say whether they have changed.
        sizes = [(len(stored.record), len(self._note_in(stored.home).ids)) for stored in device.open_records]
        if (counted := (device.author, device.must_ask, device.record, sizes)) != self._counted:
            self._counted = counted
            self._count()
        if not self._span:
            self._due_for = None
        elif self._span[0] < _ago(_OF_WORK) or self._span[1] < _ago(_OF_REST):
            self._due_for = device.author

    def _count(self) -> None:
        device = self._device
        new = {stored: self._new_in(stored) for stored in device.open_records}
        own: list[Entry] = []
        if device.author.pupils and not device.must_ask:
            own = [entry for stored in device.own_records for entry in new.pop(stored)]
        elif not device.must_ask:
            own = list(filter(is_work, device.record))
        nameless = {entry.id for stored, entries in new.items() if not stored.pupil for entry in entries}
        self.standing = Standing(
            has_new_work=bool(own),
            is_handed_in=not (own or device.must_ask) and any(map(is_work, device.record)),
            others=tuple(name for stored, entries in new.items() if entries for name in stored.pupil),
            has_nameless_work=bool(nameless.difference(entry.id for entry in own)),
        )
        # Older work waits its turn too, or a lesson would open with an alarm.
        times = [max(entry.when, self._began) for entry in own]
        self._span = (min(times), max(times)) if times else None

    def _new_in(self, stored: StoredRecord) -> list[Entry]:
        if not stored.pupil:  # Older work that nobody claims would be warned of for ever.
            unclaimed = (entry for lot in unclaimed_lots(stored.record) for entry in lot.entries)
            return [entry for entry in unclaimed if entry.when > self._began and is_work(entry)]
        ids = self._note_in(stored.home).ids
        return [entry for entry in stored.record if entry.id not in ids and is_work(entry)]

    def _note_in(self, home: Path) -> _Note:
        if home not in self._notes:
            self._notes[home] = _Note(home)
        return self._notes[home]


def _ago(span: timedelta) -> str:
    return (datetime.fromisoformat(now()) - span).isoformat(timespec="microseconds")
