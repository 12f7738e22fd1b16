"""What comes in from browsers."""

import base64
import binascii
from collections.abc import Callable
from contextlib import suppress
from typing import Any, NamedTuple

from ...core import limits
from ...core.messages import _
from ...games.storage.documents import cannot_open, too_large

BYTES_IN_A_PART = 300_000
"""Of a file, either way. Colab drops a message of 1 MB, and base64 adds a third."""
_VIEWS_REMEMBERED = 50


class UploadedFile:
    def __init__(self, name: str, size: int) -> None:
        self.name, self.size = name, size
        self.largest = limits.ZIP_BYTES if name.lower().endswith(".zip") else limits.HAND_IN_BYTES
        self.chunks: list[bytes] = []

    def read(self, most: int = limits.FILE_BYTES) -> bytes:
        """Raises for a file that was left out, so that it is the one to be named."""
        content = b"".join(self.chunks)
        if self.size > (most := min(most, self.largest)):
            raise too_large(self.name, most)
        if len(content) != self.size:
            raise cannot_open(self.name, _("it did not all arrive. Try it again, with fewer other files."))
        return content


class Upload(NamedTuple):
    """Only the inbox makes one: JSON from a browser cannot."""

    files: list[UploadedFile]


class Inbox:
    """Lets through each well-formed message once, and puts uploads back together."""

    def __init__(self, deliver: Callable[[str, object, object], None]) -> None:
        self.last_view = ""
        self._deliver = deliver
        self._last_seen: dict[str, int] = {}
        self._begin_upload()

    def receive(self, message: dict[str, Any]) -> None:
        view, number, key = message.get("view"), message.get("n"), message.get("id")
        if not (isinstance(view, str) and type(number) is int and isinstance(key, str)):
            return
        if number <= self._last_seen.get(view, 0):
            return
        self._last_seen[view], self.last_view = number, view
        if len(self._last_seen) > _VIEWS_REMEMBERED:
            del self._last_seen[next(iter(self._last_seen))]
        match message.get("upload"):
            case None:
                self._deliver(key, message.get("value"), message.get("epoch"))
            case "begin":
                self._begin_upload()
            case {"name": str(name), "size": int(size), "sent": bool(is_sent)}:
                self._begin_file(name, size, is_sent=is_sent)
            case {"data": str(data)} if self._awaited > 0:
                with suppress(binascii.Error):
                    chunk = base64.b64decode(data.encode(errors="replace"), validate=True)
                    self._files[-1].chunks.append(chunk[: self._awaited])
                    self._awaited -= len(chunk)
            case "end":
                whole = Upload(self._files)
                self._begin_upload()
                self._deliver(key, whole, message.get("epoch"))

    def _begin_upload(self) -> None:
        self._files: list[UploadedFile] = []
        self._room, self._awaited = limits.ZIP_BYTES, 0

    def _begin_file(self, name: str, size: int, *, is_sent: bool) -> None:
        """One that does not fit takes no room from those after it."""
        file = UploadedFile(name, size)
        fits = is_sent and 0 <= size <= min(self._room, file.largest) and len(self._files) < limits.ZIP_FILES
        self._awaited = size if fits else 0
        self._room -= self._awaited
        if len(self._files) < 2 * limits.ZIP_FILES:
            self._files.append(file)
