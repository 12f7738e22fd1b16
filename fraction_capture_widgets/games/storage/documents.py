"""Our JSON formats: what marks each, how it is laid out, and why one is refused."""

import json
from collections.abc import Callable
from datetime import UTC, datetime
from functools import partial
from typing import Any, TypeVar

from ...core import limits
from ...core.errors import InputError
from ...core.messages import Text, _, either, quoted

T = TypeVar("T")
Document = dict[str, Any]

GAME, SETUP = "fraction-capture-game", "fraction-capture-setup"
HAND_IN, RECORD = "fraction-capture-hand-in", "fraction-capture-record"
QUESTION_SET, KIT = "fraction-capture-set", "fraction-capture-kit"
HANDED_IN = ".handed-in"
"""Nobody opens this one, so it is known by its file's name and has no "format"."""
VERSIONS = {GAME: 1, SETUP: 1, QUESTION_SET: 1, HAND_IN: 2, RECORD: 2, KIT: 1, HANDED_IN: 1}
_TITLES = {
    GAME: _("a saved game"),
    SETUP: _("a class set-up"),
    HAND_IN: _("a hand-in"),
    RECORD: _("a pupil's record"),
    QUESTION_SET: _("a set of questions"),
    KIT: _("something that the teacher's kit remembers"),
}


def now() -> str:
    return datetime.now(UTC).isoformat(timespec="microseconds")


def header(kind: str) -> Document:
    return {"format": kind, "version": VERSIONS[kind]}


def encode(document: Document, most: int = limits.FILE_BYTES) -> bytes:
    """One line for each part, and for each item of a list. ASCII, so that no editor can spoil a name."""

    def written(value: object) -> str:
        if isinstance(value, list) and value and isinstance(value[0], dict):
            return "[\n  " + ",\n  ".join(map(json.dumps, value)) + "\n ]"
        return json.dumps(value)

    content = "{\n" + ",\n".join(f' "{name}": {written(value)}' for name, value in document.items()) + "\n}\n"
    if len(content) > most:
        raise InputError(_("This work is over {most} MB, too large for one file.", most=most // 10**6))
    return content.encode()


def cannot_open(name: str, cause: Text) -> InputError:
    return InputError(_("Cannot open {name}: {cause}", name=quoted(name, 120), cause=cause))


def too_large(name: str, most: int) -> InputError:
    return cannot_open(name, _("it is larger than {most} MB.", most=most // 10**6))


def looks_like_ours(content: bytes) -> bool:
    return not content.startswith(b"PK") and b"fraction-capture-" in content[:500].replace(b"\0", b"")


def decode(
    name: str,
    content: bytes,
    readers: dict[str, Callable[[Document], T]],
    most: int = limits.FILE_BYTES,
    parse: Callable[[bytes], Any] | None = None,
) -> T:
    """Read a file of one of these formats, or refuse it by name and cause."""
    refusal = partial(cannot_open, name)
    if len(content) > most:
        raise too_large(name, most)
    if not content.strip():
        raise refusal(_("it is empty."))
    try:
        document = (parse or parse_json)(content)
    except (ValueError, RecursionError):
        cause = _("it is damaged or cut short.") if looks_like_ours(content) else _("it is not one of our files.")
        raise refusal(cause) from None
    kind = document.get("format") if isinstance(document, dict) else None
    if not isinstance(kind, str) or kind not in _TITLES:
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


def parse_json(content: bytes) -> Any:
    try:
        return json.loads(content)  # Given bytes, this finds UTF-8, UTF-16 and any byte-order mark.
    except UnicodeDecodeError:
        return json.loads(content.decode("cp1252"))
