"""Finds the files in whatever a teacher gives: folders, zips, and the zips inside those."""

import io
import zipfile
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path, PurePosixPath

from ...core import limits
from ...core.errors import InputError
from ...core.messages import Text, _
from ...games.storage.documents import cannot_open, looks_like_ours, too_large

# Word, LibreOffice, Pages and e-book files are zips too.
_MARKS_OF_A_DOCUMENT = {"[Content_Types].xml", "mimetype", "Index/Document.iwa"}
_DOCUMENT_ENDINGS = {".docx", ".xlsx", ".pptx", ".odt", ".ods", ".odp", ".pages", ".numbers", ".key", ".epub", ".sb3"}


def files_under(paths: Iterable[Path]) -> list[tuple[str, Path]]:
    """Each with the name to call it by."""
    found = []
    for given in paths:
        inside = (
            path
            for path in sorted(given.rglob("*"))
            if path.is_file() and not _is_clutter(path.relative_to(given).parts)
        )
        found += [(path.relative_to(given.parent).as_posix(), path) for path in (inside if given.is_dir() else [given])]
    return found


class Unpacker:
    """For one file. The limits hold for it and all the zips inside it together."""

    def __init__(self, on_problem: Callable[[Text], None]) -> None:
        self._on_problem = on_problem
        self._files_left, self._bytes_left = limits.ZIP_FILES, limits.ZIP_BYTES

    def files_in(self, name: str, content: bytes, depth: int = 0) -> Iterator[tuple[str, bytes]]:
        if not content.startswith(b"PK") or PurePosixPath(name).suffix.lower() in _DOCUMENT_ENDINGS:
            yield name, content
            return
        try:
            yield from self._unzipped(name, content, depth)
        except InputError as error:
            self._on_problem(error.reason)

    def _unzipped(self, name: str, content: bytes, depth: int) -> Iterator[tuple[str, bytes]]:
        archive, members = self._opened(name, content, depth)
        strangers: list[tuple[str, bytes]] = []
        for member in members:
            inner = f"{name}/{member.filename}"
            try:
                unpacked = _unpacked(archive, member, inner)
            except InputError as error:
                self._on_problem(error.reason)
                continue
            if looks_like_ours(unpacked) or unpacked.startswith(b"PK") or inner.lower().endswith(".json"):
                yield from self.files_in(inner, unpacked, depth + 1)
            else:
                strangers.append((inner, unpacked[:500]))
        if len(strangers) == len(members):
            raise cannot_open(name, _("it has no hand-ins in it."))
        yield from strangers

    def _opened(self, name: str, content: bytes, depth: int) -> tuple[zipfile.ZipFile, list[zipfile.ZipInfo]]:
        if len(content) > limits.ZIP_BYTES:
            raise too_large(name, limits.ZIP_BYTES)
        try:
            archive = zipfile.ZipFile(io.BytesIO(content))
        except Exception:  # zipfile has a different error for each kind of damage.
            raise cannot_open(name, _("it is a damaged zip.")) from None
        if _MARKS_OF_A_DOCUMENT.intersection(archive.namelist()):
            raise cannot_open(name, _("it is not one of our files."))
        if depth >= limits.ZIP_DEPTH:
            raise cannot_open(name, _("it is inside more than {most} other zips.", most=limits.ZIP_DEPTH - 1))
        members = [
            member
            for member in archive.infolist()
            if not (member.filename.endswith("/") or _is_clutter(PurePosixPath(member.filename).parts))
        ]
        size = sum(member.file_size for member in members if member.file_size <= _most_for(member))
        if len(members) > self._files_left or size > self._bytes_left:
            files, size = limits.ZIP_FILES, limits.ZIP_BYTES // 10**6
            raise cannot_open(name, _("a zip may hold {files} files and {size} MB at most.", files=files, size=size))
        if not members:
            raise cannot_open(name, _("it is empty."))
        self._files_left -= len(members)
        self._bytes_left -= size
        return archive, members


def _most_for(member: zipfile.ZipInfo) -> int:
    return limits.ZIP_BYTES if member.filename.lower().endswith(".zip") else limits.HAND_IN_BYTES


def _unpacked(archive: zipfile.ZipFile, member: zipfile.ZipInfo, name: str) -> bytes:
    if member.file_size > _most_for(member):
        raise too_large(name, _most_for(member))
    unreadable = cannot_open(name, _("it is locked or damaged inside its zip."))
    # Python cannot bound the memory that the other methods take.
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise unreadable
    try:
        with archive.open(member) as file:
            return file.read(member.file_size + 1)
    except Exception:
        raise unreadable from None


def _is_clutter(parts: Iterable[str]) -> bool:
    return any(
        (part.startswith(".") and part != "..") or part in ("__MACOSX", "Thumbs.db", "desktop.ini") for part in parts
    )
