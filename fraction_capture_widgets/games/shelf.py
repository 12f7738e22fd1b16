"""The folder of workbooks on one device: a file for each lesson, for each pupil or pair."""

import hashlib
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from ..core.text import _, quoted
from ..core.verdict import InputError
from .files import HAND_IN, decode, exists, now, read_bytes, unused_name, write_bytes
from .records import part
from .workbook import Workbook, as_pupils


class Shelf:
    def __init__(self, folder: Path) -> None:
        self._folder = folder.absolute()
        self._seen: dict[Path, bytes] = {}
        self._notices: dict[Path, str] = {}

    def people(self) -> list[tuple[str, ...]]:
        """Who has worked here, the latest first."""
        found = []
        for path in self._files("*"):
            with suppress(InputError):
                reader = {HAND_IN: lambda data: (part(data, "changed_at", str), part(data, "pupils", list))}
                when, pupils = decode(path.name, read_bytes(path), reader)
                found.append((when, as_pupils(pupils)))
        by_owner: dict[frozenset[str], tuple[str, ...]] = {}
        for _when, pupils in sorted(found, reverse=True):
            by_owner.setdefault(Workbook(0, pupils).owner, pupils)
        return [pupils for pupils in by_owner.values() if pupils]

    def workbooks_of(self, book: Workbook) -> Iterator[Workbook]:
        """All that this book's pupils have done here, alone or in any pair."""
        for path in self._files("*"):
            with suppress(InputError):
                pupils = decode(path.name, read_bytes(path), {HAND_IN: lambda data: part(data, "pupils", list)})
                owner = Workbook(0, as_pupils(pupils)).owner
                if owner == book.owner or owner & book.owner:
                    yield _opened(path, read_bytes(path))

    def open(self, book: Workbook) -> str | None:
        """Add what is on the shelf to this book. Returns anything that the pupil should be told."""
        self._seen.pop(self._path(book), None)
        try:
            if stored := self._catch_up(book):
                book.settings = stored.settings
        except InputError as error:
            return str(error)
        return self._notices.get(self._path(book))

    def keep(self, book: Workbook) -> str | None:
        """Save the book, with whatever another tab has saved in it meanwhile."""
        path = self._path(book)
        book.changed_at = now()
        try:
            self._catch_up(book)
            content = book.to_file()
            write_bytes(path, content)
        except InputError as error:
            return _("{cause} You can go on. Press “Hand in” to keep your work.", cause=error)
        self._seen[path] = content
        return self._notices.get(path)

    def discard(self, book: Workbook) -> None:
        with suppress(OSError):
            self._path(book).unlink()

    def _catch_up(self, book: Workbook) -> Workbook | None:
        path = self._path(book)
        if not exists(path) or (content := read_bytes(path)) == self._seen.get(path):
            return None
        try:
            stored = _opened(path, content)
        except InputError as error:
            aside = unused_name(path.with_suffix(".unreadable"))
            if path not in self._notices:
                write_bytes(aside, content)
                self._notices[path] = _("{cause} A copy is kept as {name}.", cause=error, name=quoted(aside.name))
            return None
        book.absorb(stored)
        self._seen[path] = content
        return stored

    def _files(self, pattern: str) -> list[Path]:
        return sorted(self._folder.glob(f"{pattern}/lesson-*.json"))

    def _path(self, book: Workbook) -> Path:
        # ASCII for any file system, and a digest so that 李明 and 王芳 do not share a folder.
        names = "\n".join(sorted(book.owner))
        readable = re.sub(r"[^a-z0-9]+", "-", names).strip("-")[:30] or "pupil"
        folder = f"{readable}-{hashlib.sha256(names.encode()).hexdigest()[:8]}" if names else "guest"
        return self._folder / folder / f"lesson-{book.lesson:02}.json"


def _opened(path: Path, content: bytes) -> Workbook:
    return decode(path.name, content, {HAND_IN: Workbook.from_data})
