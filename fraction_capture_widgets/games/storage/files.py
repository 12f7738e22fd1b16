"""Reads and writes our JSON files. A write either happens whole or not at all."""

import json
import os
from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime
from itertools import count
from pathlib import Path
from typing import Any, TypeVar

from ...core import limits
from ...core.errors import InputError
from ...core.messages import Text, _, either, quoted
from ..chance import fresh_id

T = TypeVar("T")
Document = dict[str, Any]
PathLike = str | os.PathLike[str]

GAME, HAND_IN, SETUP = "fraction-capture-game", "fraction-capture-hand-in", "fraction-capture-setup"
VERSIONS = {GAME: 1, HAND_IN: 1, SETUP: 1}
_TITLES = {GAME: _("a saved game"), HAND_IN: _("a lesson's hand-in"), SETUP: _("a class set-up")}


def now() -> str:
    return datetime.now(UTC).isoformat(timespec="microseconds")


def header(kind: str) -> Document:
    return {"format": kind, "version": VERSIONS[kind]}


def as_path(given: object, *, folder: bool = False) -> Path:
    if not isinstance(given, str | os.PathLike) or not (folder or Path(given).name) or "\0" in str(given):
        raise InputError(_("{value} is not the name of a file.", value=quoted(given)))
    return Path(os.path.expanduser(given))  # noqa: PTH111 - Path's own raises for "~game.json"


def encode(document: Document) -> bytes:
    """One line for each part, and for each item of a list. ASCII, so that no editor can spoil a name."""

    def written(value: object) -> str:
        if isinstance(value, list) and value and isinstance(value[0], dict):
            return "[\n  " + ",\n  ".join(map(json.dumps, value)) + "\n ]"
        return json.dumps(value)

    content = "{\n" + ",\n".join(f' "{name}": {written(value)}' for name, value in document.items()) + "\n}\n"
    if len(content) > limits.FILE_BYTES:
        raise InputError(_("This work is over {most} MB, too large for one file.", most=limits.FILE_BYTES // 10**6))
    return content.encode()


def decode(name: str, content: bytes, readers: dict[str, Callable[[Document], T]]) -> T:
    """Read a file of one of these formats, or refuse it by name and cause."""

    def refusal(cause: Text) -> InputError:
        return InputError(_("Cannot open {name}: {cause}", name=quoted(name, 120), cause=cause))

    if len(content) > limits.FILE_BYTES:
        raise refusal(_("it is larger than {most} MB.", most=limits.FILE_BYTES // 10**6))
    if not content.strip():
        raise refusal(_("it is empty."))
    try:
        document = _parsed(content)
    except (ValueError, RecursionError):
        ours = not content.startswith(b"PK") and b"fraction-capture" in content[:500].replace(b"\0", b"")
        raise refusal(_("it is damaged or cut short.") if ours else _("it is not one of our files.")) from None
    kind = document.get("format") if isinstance(document, dict) else None
    if not isinstance(kind, str) or kind not in VERSIONS:
        raise refusal(_("it is not one of our files."))
    if kind not in readers:
        raise refusal(_("it is {found}, not {wanted}.", found=_TITLES[kind], wanted=either(map(_TITLES.get, readers))))
    version = document.get("version")
    if type(version) is not int or version < 1:
        raise refusal(_("it is damaged: it has no version number."))
    if version > VERSIONS[kind]:
        raise refusal(_("it was made by a newer version of this package. Update the package to open it."))
    try:
        return readers[kind](document)
    except InputError as error:
        raise refusal(_("it is damaged: {cause}", cause=error.reason)) from None
    except RecursionError:
        raise refusal(_("it is damaged or cut short.")) from None


def _parsed(content: bytes) -> Any:
    try:
        return json.loads(content)  # Given bytes, this finds UTF-8, UTF-16 and any byte-order mark.
    except UnicodeDecodeError:
        return json.loads(content.decode("cp1252"))


def read_bytes(path: Path, most: int = limits.FILE_BYTES) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(min(most, os.fstat(file.fileno()).st_size) + 1)
    except (OSError, UnicodeError) as error:
        raise InputError(_("Cannot open {name}: {cause}.", name=quoted(path.name), cause=_cause(error))) from None


def write_bytes(path: Path, content: bytes) -> None:
    draft = path.with_name(f".{fresh_id()}.tmp")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except (OSError, UnicodeError) as error:
        with suppress(OSError, UnicodeError):
            draft.unlink()
        raise InputError(_("Cannot save {name}: {cause}.", name=quoted(path.name), cause=_cause(error))) from None


def exists(path: Path) -> bool:
    """Unlike `Path.exists`, false for a name that this system cannot even try."""
    return os.path.exists(path)  # noqa: PTH110


def unused_name(path: Path) -> Path:
    """The first of "ada (2).json", "ada (3).json" and so on that does not exist."""
    return next(name for n in count(2) if not exists(name := path.with_stem(f"{path.stem} ({n})")))


def _cause(error: Exception) -> Text:
    return str(getattr(error, "strerror", None) or "").lower() or _("this computer cannot use that name")
