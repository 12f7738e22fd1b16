"""The folder of workbooks on one device: a file for each lesson, for each pupil or pair."""

import hashlib
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path

from ...core.errors import InputError
from ...core.messages import Text, _, sentences
from ...games.storage.files import HAND_IN, Document, decode, exists, now, read_bytes, write_bytes
from ...games.storage.plain_data import part
from .workbook import Workbook, as_pupils


class WorkFolder:
    def __init__(self, folder: Path) -> None:
        self._folder = folder.absolute()
        self._seen: dict[Path, bytes] = {}

    def people(self) -> list[tuple[str, ...]]:
        """Who has worked here, the latest first."""
        by_owner: dict[frozenset[str], tuple[str, ...]] = {}
        for _path, cover in sorted(self._covers(), key=lambda found: found[1].changed_at, reverse=True):
            by_owner.setdefault(cover.owner, cover.pupils)
        return [pupils for pupils in by_owner.values() if pupils]

    def workbooks_of(self, book: Workbook) -> Iterator[Workbook]:
        """All that this book's pupils have done here, alone or in any pair."""
        for path, cover in self._covers():
            if cover.owner == book.owner or cover.owner & book.owner:
                with suppress(InputError):
                    yield _opened(path, read_bytes(path))

    def open(self, book: Workbook) -> Text | None:
        """Add what is in the folder to this book. Returns anything that the pupil should be told."""
        self._seen.clear()
        return self._catch_up(book, opening=True)[1]

    def keep(self, book: Workbook) -> Text | None:
        """Save the book, with whatever another tab has saved in it meanwhile."""
        path, notice = self._catch_up(book)
        book.changed_at = now()
        try:
            content = book.to_file()
            write_bytes(path, content)
        except InputError as error:
            return sentences(error.reason, _("You can go on. Press “Hand in” to keep your work."))
        self._seen[path] = content
        return notice

    def discard(self, book: Workbook) -> None:
        with suppress(OSError):
            self._catch_up(book)[0].unlink()

    def _catch_up(self, book: Workbook, *, opening: bool = False) -> tuple[Path, Text | None]:
        """Returns where the book belongs. A file that cannot be read is left as it is, and passed over."""
        first, usable = self._path(book), []
        notice: Text | None = None
        for number in count(1):
            path = first if number == 1 else first.with_stem(f"{first.stem} ({number})")
            if not exists(path):
                break
            try:
                if (content := read_bytes(path)) != self._seen.get(path):
                    stored = _opened(path, content)
                    if book.absorb(stored) and not opening:
                        notice = _("This lesson is open somewhere else too. Both games are kept.")
                    book.settings = stored.settings if opening else book.settings
                    self._seen[path] = content
                usable.append(path)
            except InputError as error:
                notice = sentences(error.reason, _("That file is left as it is, and your new work is saved beside it."))
        return [*usable, path][0], notice

    def _covers(self) -> Iterator[tuple[Path, Workbook]]:
        """Each file with whose it is and when, without replaying its games."""

        def cover(data: Document) -> Workbook:
            return Workbook(0, as_pupils(part(data, "pupils", list)), changed_at=part(data, "changed_at", str))

        for path in sorted(self._folder.glob("*/lesson-*.json")):
            with suppress(InputError):
                yield path, decode(path.name, read_bytes(path), {HAND_IN: cover})

    def _path(self, book: Workbook) -> Path:
        # ASCII for any file system, and a digest so that 李明 and 王芳 do not share a folder.
        names = "\n".join(sorted(book.owner))
        readable = re.sub(r"[^a-z0-9]+", "-", names).strip("-")[:30] or "pupil"
        folder = f"{readable}-{hashlib.sha256(names.encode()).hexdigest()[:8]}" if names else "guest"
        return self._folder / folder / f"lesson-{book.lesson:02}.json"


def _opened(path: Path, content: bytes) -> Workbook:
    return decode(path.name, content, {HAND_IN: Workbook.from_data})
