"""Reads and writes files. A write either happens whole or not at all."""

import errno
import os
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from itertools import count
from pathlib import Path
from typing import BinaryIO
from zlib import crc32

from ...core import limits
from ...core.errors import InputError
from ...core.messages import Text, _, quoted
from ..chance import fresh_id

PathLike = str | os.PathLike[str]
AS_COPIED = ".lessons-as-copied.json"
"""Our note in each folder that we have copied the lessons to."""
_CAUSES = {
    errno.EACCES: _("permission denied"),
    errno.EPERM: _("operation not permitted"),
    errno.ENOSPC: _("no space left on device"),
    errno.EDQUOT: _("disk quota exceeded"),
    errno.ENOENT: _("no such file or directory"),
    errno.EROFS: _("read-only file system"),
    errno.EISDIR: _("is a directory"),
    errno.ENOTDIR: _("not a directory"),
    errno.EEXIST: _("file exists"),
    errno.ENAMETOOLONG: _("file name too long"),
    errno.EFBIG: _("file too large"),
    errno.EINVAL: _("invalid argument"),
    errno.EIO: _("input/output error"),
    errno.EBUSY: _("device or resource busy"),
    errno.EMFILE: _("too many open files"),
    errno.EADDRINUSE: _("address already in use"),
    errno.EADDRNOTAVAIL: _("cannot assign requested address"),
}


def as_path(given: object, *, folder: bool = False) -> Path:
    if not isinstance(given, str | os.PathLike) or not (folder or Path(given).name) or "\0" in str(given):
        raise InputError(_("{value} is not the name of a file.", value=quoted(given)))
    return Path(os.path.expanduser(given))  # noqa: PTH111 - Path's own raises for "~game.json"


def read_bytes(path: Path, most: int = limits.FILE_BYTES) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(min(most, os.fstat(file.fileno()).st_size) + 1)
    except (OSError, UnicodeError) as error:
        raise InputError(_("Cannot open {name}: {cause}.", name=quoted(path.name), cause=cause_of(error))) from None


def write_bytes(path: Path, content: bytes) -> None:
    draft = path.with_name(f"{_draft_prefix(path)}{fresh_id()}.tmp")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        clear_drafts(path)
        if not _write_unseen(draft, content):
            with draft.open("wb") as file:
                _write_through(file, content)
        draft.replace(path)
    except (OSError, UnicodeError) as error:
        with suppress(OSError, UnicodeError):
            draft.unlink()
        raise InputError(_("Cannot save {name}: {cause}.", name=quoted(path.name), cause=cause_of(error))) from None


def append_bytes(path: Path, content: bytes) -> Text | None:
    """Returns why it could not be done. Part of the content may have been written even so."""
    try:
        if not exists(path.parent):
            path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("ab") as file:
            _write_through(file, content)
    except (OSError, UnicodeError) as error:
        return cause_of(error)
    return None


def why_unwritable(folder: Path) -> Text | None:
    """As far as can be told without writing, which would wake a sync tool each time."""
    nearest = next((each for each in (folder, *folder.parents) if exists(each)), None)
    if nearest is None:
        return _("its drive cannot be reached")
    if not nearest.is_dir():
        return _("a file is in the way of the folder")
    return None if os.access(nearest, os.W_OK) else _("the folder is read-only")


@lru_cache(maxsize=100)
def clear_drafts(path: Path) -> None:
    """Remove what a killed process left on its way to this file. Once is enough."""
    with suppress(OSError, UnicodeError):
        for draft in path.parent.glob(f"{_draft_prefix(path)}*.tmp"):
            draft.unlink()


def exists(path: Path) -> bool:
    """Unlike `Path.exists`, false for a name that this system cannot even try."""
    return os.path.exists(path)  # noqa: PTH110


def numbered_names(path: Path) -> Iterator[Path]:
    """For ada.json: ada (2).json, ada (3).json and so on."""
    return (path.with_stem(f"{path.stem} ({number})") for number in count(2))


def unused_name(path: Path) -> Path:
    return next(name for name in numbered_names(path) if not exists(name))


def _draft_prefix(path: Path) -> str:
    return f".{crc32(ascii(path.name).encode()):08x}-"


def _write_unseen(draft: Path, content: bytes) -> bool:
    """Linux can name a file after it is written, so that a process killed meanwhile leaves nothing."""
    try:
        with os.fdopen(os.open(draft.parent, os.O_TMPFILE | os.O_WRONLY, 0o666), "wb") as file:
            _write_through(file, content)
            # Only with a directory's descriptor does Python follow the link.
            os.link(f"/proc/self/fd/{file.fileno()}", draft, src_dir_fd=file.fileno())
    except (OSError, AttributeError, NotImplementedError):
        return False
    return True


def _write_through(file: BinaryIO, content: bytes) -> None:
    file.write(content)
    file.flush()
    os.fsync(file.fileno())


def cause_of(error: Exception) -> Text:
    """A rare one is left in the operating system's own words."""
    if known := _CAUSES.get(getattr(error, "errno", 0)):
        return known
    return str(getattr(error, "strerror", None) or "").lower() or _("this computer cannot use that name")
