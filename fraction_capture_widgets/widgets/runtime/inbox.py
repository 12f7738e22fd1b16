"""What comes in from browsers."""

import base64
import binascii
from collections.abc import Callable
from typing import Any

from ...core import limits

_VIEWS_REMEMBERED = 50


class Inbox:
    """Lets through each well-formed message once, and puts uploads back together."""

    def __init__(self, deliver: Callable[[str, object, object], None]) -> None:
        self._deliver = deliver
        self._last_seen: dict[str, int] = {}
        self._files: list[tuple[str, bytearray]] = []

    def receive(self, message: dict[str, Any]) -> None:
        view, number, key = message.get("view"), message.get("n"), message.get("id")
        if not (isinstance(view, str) and type(number) is int and isinstance(key, str)):
            return
        if number <= self._last_seen.get(view, 0):
            return
        self._last_seen[view] = number
        if len(self._last_seen) > _VIEWS_REMEMBERED:
            del self._last_seen[next(iter(self._last_seen))]
        match message.get("upload"):
            case None:
                self._deliver(key, message.get("value"), message.get("epoch"))
            case "begin":
                self._files = []
            case {"name": str(name)} if len(self._files) <= limits.ZIP_FILES:
                self._files.append((name, bytearray()))
            case {"data": str(data)} if self._files and sum(len(c) for _n, c in self._files) <= limits.ZIP_BYTES:
                try:
                    self._files[-1][1].extend(base64.b64decode(data.encode(errors="replace"), validate=True))
                except binascii.Error:
                    self._files = []
            case "end":
                whole, self._files = tuple((name, bytes(content)) for name, content in self._files), []
                self._deliver(key, whole, message.get("epoch"))
