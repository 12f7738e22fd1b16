"""The input layer's Python half: it carries a page to the browser, and gestures and files back."""

import base64
import binascii
from collections.abc import Callable
from importlib.resources import files
from typing import Any

import anywidget
import traitlets

from ...core import limits
from ...core.messages import _
from ...drawing.palette import FONT, THEMES

_STATIC = files("fraction_capture_widgets.widgets") / "frontend"
_VIEWS_REMEMBERED = 50


def _style_sheet() -> str:
    themes = (
        f".fcw{'' if name == 'light' else f'[data-theme={name}]'}{{--fcw-font:{FONT};"
        + "".join(f"--fcw-{role}:{colour};" for role, colour in colours.items())
        + "}"
        for name, colours in THEMES.items()
    )
    return "\n".join([*themes, *((_STATIC / name).read_text("utf-8") for name in ("layout.css", "parts.css"))])


class Layer(anywidget.AnyWidget):
    # One module from several files, as anywidget has no way to import a neighbour.
    _esm = traitlets.Unicode(
        "\n".join((_STATIC / name).read_text("utf-8") for name in ("patch.js", "keys.js", "pointer.js", "layer.js"))
    ).tag(sync=True)
    _css = traitlets.Unicode(_style_sheet()).tag(sync=True)
    page = traitlets.Unicode("").tag(sync=True)
    asleep = traitlets.Unicode(_("This has gone to sleep. Open the Run menu and choose “Run All Cells”.")).tag(
        sync=True
    )
    still = traitlets.Unicode("").tag(sync=True)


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
