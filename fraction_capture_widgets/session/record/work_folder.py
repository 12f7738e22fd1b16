"""The folder that keeps records, with a folder inside it for each pupil."""

import json
import os
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from ...core import limits
from ...core.errors import InputError
from ...games.storage.files import read_bytes
from .entries import Entry
from .pupils import NAMELESS_FOLDER, Pupils, as_pupils, folder_name, keys_of, pupil_key
from .work_files import read_work

_INDEX = ".pupils.json"
_OF_A_DEVICE = f"{NAMELESS_FOLDER}_"
# A sync tool's copy of a folder has more at the end of its name.
_OURS = re.compile(rf"^{NAMELESS_FOLDER}\b|-[0-9a-f]{{8}}\b")


class Moved(NamedTuple):
    """A pupil's work, outside the folder that is in use."""

    where: str
    entries: list[Entry]


class WorkFolder:
    def __init__(self, path: Path, *, is_shared: bool = False) -> None:
        """Where many devices share it, each has a folder of its own for nameless work, and reads no other's."""
        self.path, self.is_shared = path.absolute(), is_shared
        self._owners = self._read_index()
        """For each folder inside, its pupils' names by their keys. A pair shared a folder in version 1."""

    def home_of(self, pupils: Pupils, device: str = "") -> Path:
        return self.path / (f"{_OF_A_DEVICE}{device}" if device else folder_name(pupils))

    def files_of(self, pupils: Pupils, device: str = "") -> dict[Path, int]:
        """Every file that may hold this pupil's work, or the nameless work, with its size."""
        folders = {self.home_of(pupils, device).name}
        if wanted := keys_of(pupils):
            folders |= {name for name, keys in self._look().items() if wanted.intersection(keys)}
        elif not device:
            folders |= {name for name, keys in self._look().items() if not keys}
            if not self.is_shared:
                folders |= {name for name in self._names() if name.startswith(_OF_A_DEVICE)}
        return {path: size for name in sorted(folders) for path, size in _files(self.path / name)}

    def latest_pupils(self, most: int | None = None) -> list[Pupils]:
        """Who has work here, the newest to come first."""
        found: dict[frozenset[str], Pupils] = {}
        for names in reversed(self._look().values()):
            with suppress(InputError):
                if len(found) != most and (pupils := as_pupils(names.values())):
                    found.setdefault(keys_of(pupils), pupils)
        return list(found.values())

    def find_moved(self, name: str, entry_id: str) -> Moved | None:
        """Looks where a slip in the file list would leave this entry: in a folder that was renamed, or dragged."""
        with suppress(OSError, UnicodeError):
            for where, folder in () if self.is_shared else self._near(folder_name((name,))):
                entries = _entries_in(folder)
                # A partner's folder has the pair's work too.
                is_theirs = all(pupil_key(name) in keys_of(entry.pupils) for entry in entries)
                if is_theirs and any(entry.id == entry_id for entry in entries):
                    return Moved(where, entries)
        return None

    def _near(self, home: str) -> Iterator[tuple[str, Path]]:
        """Where a pupil's folder may be now, each with the name to look for in the file list."""
        beside = self.path.parent
        yield home, beside / home
        for near in sorted(beside.iterdir()):
            yield from ((near.name, near / inside / home) for inside in ("", self.path.name))
        yield from ((name, self.path / name) for name in sorted(self._names()) if not _OURS.search(name))

    def _look(self) -> dict[str, dict[str, str]]:
        """A folder is opened only the first time that anyone sees it, so a crowded device signs in as fast."""
        present = self._names()
        unknown = sorted(name for name in present - self._owners.keys() if _OURS.search(name))
        found = {name: owners for name in unknown if (owners := _owners_of(self.path / name)) is not None}
        if found or not present.issuperset(self._owners):
            self._owners = {name: owners for name, owners in (self._owners | found).items() if name in present}
            with suppress(OSError):  # It is only a short cut, and one that is lost or half written is made again.
                (self.path / _INDEX).write_text(json.dumps(self._owners))
        return self._owners

    def _names(self) -> set[str]:
        try:
            return set(os.listdir(self.path))  # noqa: PTH208 - a Path for each would cost more than the listing
        except (OSError, UnicodeError):
            return set()

    def _read_index(self) -> dict[str, dict[str, str]]:
        with suppress(ValueError, RecursionError):
            index = json.loads(read_bytes(self.path / _INDEX))
            if isinstance(index, dict) and all(isinstance(names, dict) for names in index.values()):
                return index
        return {}


def _owners_of(folder: Path) -> dict[str, str] | None:
    for path, _size in _files(folder):
        with suppress(InputError):
            pupils = read_work(path.name, read_bytes(path, limits.HAND_IN_BYTES)).pupils
            if folder.name.startswith(folder_name(pupils)) or path.name.startswith("lesson-"):
                return {pupil_key(name): name for name in pupils}
    return None


def _entries_in(folder: Path) -> list[Entry]:
    entries: list[Entry] = []
    for path, _size in _files(folder):
        with suppress(InputError):
            entries += read_work(path.name, read_bytes(path, limits.HAND_IN_BYTES)).entries
    return entries


def _files(folder: Path) -> list[tuple[Path, int]]:
    found = []
    with suppress(OSError, UnicodeError):
        for path in sorted(folder.iterdir()):
            with suppress(OSError):
                # Sync tools put "conflicted copy" before the ending, or after it.
                if ".json" in path.name.lower() and not path.name.startswith("."):
                    found.append((path, path.stat().st_size))
    return found
