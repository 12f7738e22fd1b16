"""Gathers handed-in files, from folders and zips too, keeping the latest copy of each piece of work."""

import gc
import io
import zipfile
from collections.abc import Iterable, Iterator
from pathlib import Path, PurePosixPath
from typing import Any

from ...core import limits
from ...core.errors import InputError
from ...core.messages import Text, _, listed, quoted
from ...games.match import AnyMatch
from ...games.saves import match_from_data
from ...games.storage.files import GAME, HAND_IN, PathLike, decode, read_bytes
from ...session.record.workbook import Workbook


class Collected:
    def __init__(self) -> None:
        self.workbooks: dict[tuple[frozenset[str], int], Workbook] = {}
        self.games: list[AnyMatch] = []
        self.problems: dict[Text, None] = {}
        """In order, and each once."""

    def add_paths(self, paths: Iterable[PathLike]) -> None:
        self.add_all(self._read(map(Path, paths)))

    def add_all(self, files: Iterable[tuple[str, bytes]]) -> None:
        # Replay makes millions of small objects that all stay. Searching them for cycles gets slower with each file.
        was_on = gc.isenabled()
        gc.disable()
        try:
            for name, content in files:
                self.add(name, content)
        finally:
            if was_on:
                gc.enable()

    def _read(self, paths: Iterable[Path]) -> Iterator[tuple[str, bytes]]:
        for given in paths:
            inside = (
                path
                for path in sorted(given.rglob("*"))
                if path.is_file() and not _is_clutter(path.relative_to(given).parts)
            )
            for path in inside if given.is_dir() else [given]:
                try:
                    yield path.relative_to(given.parent).as_posix(), read_bytes(path, limits.ZIP_BYTES)
                except InputError as error:
                    self.problems[error.reason] = None

    def add(self, name: str, content: bytes) -> None:
        try:
            if content.startswith(b"PK"):
                self._add_zip(name, content)
            else:
                self._add_work(name, content)
        except InputError as error:
            self.problems[error.reason] = None

    def _add_work(self, name: str, content: bytes) -> None:
        work: Any = decode(name, content, {HAND_IN: Workbook.from_data, GAME: match_from_data})
        if not isinstance(work, Workbook):
            self.games.append(work)
        elif not work.pupils:
            raise InputError(_("{name} has no pupil's name in it, so it is not counted.", name=quoted(name)))
        else:
            key = work.owner, work.lesson
            earlier, later = sorted((self.workbooks.get(key, work), work), key=lambda book: book.changed_at)
            self.workbooks[key] = later
            if _marks(earlier) - _marks(later):
                note = _(
                    "An earlier hand-in of lesson {lesson} by {names} was replaced by one that lacks some of its work. "
                    "If two pupils share this name, have them add an initial.",
                    lesson=work.lesson,
                    names=listed(later.pupils),
                )
                self.problems[note] = None

    def _add_zip(self, name: str, content: bytes) -> None:
        too_large = _(
            "Cannot open {name}: a zip may hold {files} files and {size} MB at most.",
            name=quoted(name),
            files=limits.ZIP_FILES,
            size=limits.ZIP_BYTES // 10**6,
        )
        if len(content) > limits.ZIP_BYTES:
            raise InputError(too_large)
        try:
            archive = zipfile.ZipFile(io.BytesIO(content))
        except Exception:  # zipfile has a different error for each kind of damage.
            raise InputError(_("Cannot open {name}: it is a damaged zip.", name=quoted(name))) from None
        members = [
            m
            for m in archive.infolist()
            if not (m.filename.endswith("/") or _is_clutter(PurePosixPath(m.filename).parts))
        ]
        if len(members) > limits.ZIP_FILES or sum(member.file_size for member in members) > limits.ZIP_BYTES:
            raise InputError(too_large)
        if not members:
            raise InputError(_("Cannot open {name}: it is empty.", name=quoted(name)))
        for member in members:
            try:
                self._add_work(member.filename, _unpacked(archive, member, member.filename))
            except InputError as error:
                self.problems[error.reason] = None


def _marks(book: Workbook) -> set[object]:
    return {*book.attempts, *(game.id for _place, game in book.games)}


def _unpacked(archive: zipfile.ZipFile, member: zipfile.ZipInfo, name: str) -> bytes:
    unreadable = InputError(_("Cannot open {name}: it is locked or damaged inside its zip.", name=quoted(name)))
    # Python cannot bound the memory that the other methods take.
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise unreadable
    try:
        with archive.open(member) as file:
            return file.read(limits.FILE_BYTES + 1)
    except Exception:
        raise unreadable from None


def _is_clutter(parts: Iterable[str]) -> bool:
    return any(
        (part.startswith(".") and part != "..") or part in ("__MACOSX", "Thumbs.db", "desktop.ini") for part in parts
    )
