"""Says when it is time to hand in."""

from contextlib import suppress
from datetime import datetime, timedelta
from pathlib import Path

from ....core.errors import InputError
from ....games.storage.documents import now
from ....games.storage.files import read_bytes, write_bytes
from ....session.record.device import Author, Device
from ....session.record.entries import ANSWER, MOVE, NEW_GAME, SAID, Entry

_OF_WORK = timedelta(minutes=15)
_OF_REST = timedelta(minutes=5)
"""Half of what Binder allows."""
_NOTE = ".handed-in"
"""Has the time, for the pupil's other lessons. If it is lost, they only ask once more."""


class Reminder:
    def __init__(self, device: Device) -> None:
        self.has_new_work = False
        """Whether whoever is working has done something, since this page began, that is in no hand-in."""
        self._device, self._began = device, now()
        self._handed_in: dict[Path, str] = {}
        self._due_for: Author | None = None

    @property
    def is_due(self) -> bool:
        return self._due_for == self._device.author

    def note_hand_in(self) -> None:
        for note in self._notes():
            self._handed_in[note] = now()
            with suppress(InputError):
                write_bytes(note, self._handed_in[note].encode())

    def catch_up(self) -> None:
        """With hand-ins from the pupil's other lessons."""
        for note in self._notes() if self.has_new_work else ():
            with suppress(InputError):
                if self._handed_in.get(note, "") < (noted := read_bytes(note, 40).decode(errors="replace")) <= now():
                    self._handed_in[note] = noted

    def look(self) -> None:
        since, until = max([self._began, *(self._handed_in.get(note, "") for note in self._notes())]), now()
        work = () if self._device.must_ask else self._device.record
        times = [entry.when for entry in work if since < entry.when <= until and _is_work(entry)]
        self.has_new_work = bool(times)
        if not times:
            self._due_for = None
        elif min(times) < _before(until, _OF_WORK) or max(times) < _before(until, _OF_REST):
            self._due_for = self._device.author

    def _notes(self) -> list[Path]:
        return [self._device.folder.home_of((name,)) / _NOTE for name in self._device.author.pupils]


def _is_work(entry: Entry) -> bool:
    """A game's first move comes with its set-up."""
    return entry.what in (ANSWER, SAID, MOVE) or (entry.what == NEW_GAME and bool(entry.data["saved"]["log"]))


def _before(when: str, span: timedelta) -> str:
    return (datetime.fromisoformat(when) - span).isoformat(timespec="microseconds")
