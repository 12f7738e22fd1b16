"""One pupil's record in a folder. Each kernel appends to a file of its own, as locks do not cross synced folders."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from ...core import limits
from ...core.errors import InputError
from ...core.messages import Text, _, sentences
from ...games.chance import fresh_id
from ...games.storage.documents import RECORD, now
from ...games.storage.files import append_bytes, read_bytes
from .entries import Entry
from .pupils import Pupils, keys_of
from .record import Record
from .work_files import damage_in, first_record_line, read_work, record_lines
from .work_folder import WorkFolder

_FULL = 32_000
"""Bytes after which another file is begun. JupyterLite and sync tools copy a whole file to add a line to it."""


class StoredRecord:
    def __init__(self, folder: WorkFolder, pupil: Pupils, device: str = "") -> None:
        """`pupil` is one name, or none for the work that was done without one, perhaps on one device only."""
        self.record = Record()
        self.trouble: Text | None = None
        """Why some entries are in memory only."""
        self.unreadable: dict[Path, Text] = {}
        self.home = folder.home_of(pupil, device)
        self._folder, self.pupil, self._device = folder, pupil, device
        self._locked: set[Path] = set()
        """Files that could not be opened just then, as a sync tool may have had them."""
        self._sizes: dict[Path, int] = {}
        self._saved: set[str] = set()
        self._unsaved: list[Entry] = []
        self._file: Path | None = None
        self.catch_up()

    def add(self, entries: Iterable[Entry]) -> list[Entry]:
        """Takes those that are this pupil's, and returns those that were new."""
        new = self.record.merge(filter(self._belongs, entries))
        self._unsaved += new
        if self._file and _size_of(self._file) != self._sizes[self._file]:
            self._forget_files()
            self.catch_up()
        elif self._unsaved:
            self._save()
        return new

    def begin(self) -> None:
        """Give a new pupil a folder, which also finds out at once whether one can be written."""
        if not self._sizes:
            self._save()

    def catch_up(self) -> bool:
        """Read what others have written, and write what the folder lacks. True if there were new entries."""
        found, before = self._folder.files_of(self.pupil, self._device), len(self.record)
        is_spoilt = any(found.get(path, -1) < size for path, size in self._sizes.items())
        if is_spoilt or (self._file and found[self._file] != self._sizes[self._file]):
            self._forget_files()
        changed = [path for path, size in found.items() if self._sizes.get(path) != size or path in self._locked]
        for path in changed:
            self._read(path)
        if changed or not self._sizes:
            self._unsaved = [entry for entry in self.record if entry.id not in self._saved]
        self._sizes = found
        if self._unsaved or (self.trouble and not found):
            self._save()
        else:
            self.trouble = None
        return len(self.record) > before

    def _belongs(self, entry: Entry) -> bool:
        return keys_of(self.pupil) <= keys_of(entry.pupils) if self.pupil else not entry.pupils

    def _forget_files(self) -> None:
        self._sizes, self._saved, self.unreadable, self._file = {}, set(), {}, None

    def _read(self, path: Path) -> None:
        self.unreadable.pop(path, None)
        self._locked.add(path)
        try:
            content = read_bytes(path, limits.HAND_IN_BYTES)
            self._locked.remove(path)
            work = read_work(path.name, content)
        except InputError as error:
            # A writer that was killed before its first line was whole had confirmed nothing.
            if not (path.suffix == ".jsonl" and _size_of(path) < len(first_record_line(self.pupil))):
                self.unreadable[path] = sentences(error.reason, _("That file is left as it is."))
            return
        if work.is_damaged:
            self.unreadable[path] = damage_in(path.name)
        self.record.merge(filter(self._belongs, work.entries))
        # What came from a version 1 file is copied, as later moves will depend on it.
        if work.kind == RECORD:
            self._saved.update(entry.id for entry in work.entries)

    def _save(self) -> None:
        path, content = self._file, record_lines(self._unsaved)
        if path is None or self._sizes[path] > _FULL:
            path = self.home / f"{now()[:10]}-{fresh_id()}.jsonl"
            content = first_record_line(self.pupil) + content
        self.trouble = append_bytes(path, content)
        if self.trouble:
            self._file = None  # It may end in half a line.
            if path not in self._sizes:
                _remove(path)  # Or each new try would leave another stump.
            return
        self._file, self._sizes[path] = path, self._sizes.get(path, 0) + len(content)
        self._saved.update(entry.id for entry in self._unsaved)
        self._unsaved = []


def _size_of(path: Path) -> int:
    try:
        return path.stat().st_size
    except OSError:
        return -1


def _remove(path: Path) -> None:
    with suppress(OSError, UnicodeError):
        path.unlink()
