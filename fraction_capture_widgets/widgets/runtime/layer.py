"""The input layer's Python half: it keeps every browser's copy of the page up to date."""

import json
import re
from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import Any
from uuid import uuid4

import anywidget
import traitlets

from ...drawing.painters.svg import THEME_STYLES, Element
from ...drawing.palette import FONT, THEMES
from .patches import patch_between

FRONTEND = files("fraction_capture_widgets.widgets") / "frontend"


def _joined(folder: Traversable, suffix: str) -> str:
    sources = sorted((file for file in folder.iterdir() if file.name.endswith(suffix)), key=lambda file: file.name)
    return "\n".join(file.read_text("utf-8") for file in sources)


def _script() -> str:
    """One module from several, as anywidget has no way to import a neighbour."""
    source = "\n".join(_joined(folder, ".js") for folder in (FRONTEND, FRONTEND / "keeping"))
    return re.sub(r'\nimport .* from "\.\.?/.*";', "\n", source)


@cache
def style_sheet() -> str:
    themes = (
        f".fcw{'' if name == 'light' else f'[data-theme={name}]'}{{--fcw-font:{FONT};"
        + "".join(f"--fcw-{role}:{colour};" for role, colour in colours.items())
        + "}"
        for name, colours in THEMES.items()
    )
    return "\n".join([*themes, THEME_STYLES, _joined(FRONTEND / "styles", ".css")])


class Layer(anywidget.AnyWidget):
    _esm = traitlets.Unicode(_script()).tag(sync=True)
    _css = traitlets.Unicode(style_sheet()).tag(sync=True)
    # Written out only when a browser asks for all of it, as it does on opening or reloading.
    page = traitlets.Any().tag(sync=True, to_json=lambda _value, layer: json.dumps(layer.whole_page()))
    still = traitlets.Unicode("").tag(sync=True)
    own_id = traitlets.Unicode("").tag(sync=True)

    def __init__(self, tree: Element, *, still: str) -> None:
        self.tree, self.version = tree, 0
        own_id = uuid4().hex
        super().__init__(still=still, own_id=own_id, model_id=own_id)

    @classmethod
    def load_from(cls, module: str) -> None:
        """Where the page has the style sheet and can fetch the module, each widget need not bring its own copy."""
        cls._esm.default_value = f"export default (await import(location.origin + {json.dumps(module)})).default;"
        cls._css.default_value = ""

    def whole_page(self) -> dict[str, Any]:
        return {"version": self.version, "tree": self.tree}

    def show(self, tree: Element, *, is_watched: bool) -> None:
        """An empty patch is sent too: it tells a browser that its gesture has been dealt with."""
        old, self.tree, self.version = self.tree, tree, self.version + 1
        if is_watched:
            self.send({"version": self.version, "patch": patch_between(old, tree)})
        elif tree != old:
            self.send_state("page")  # State waits for a view that is not there yet, and a message does not.
        else:
            self.version -= 1
