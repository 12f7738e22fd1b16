"""A JupyterLab extension that starts lessons as they open. It is plain JavaScript, so it needs no build."""

import hashlib
import json
from collections.abc import Mapping
from pathlib import Path

from ..core.messages import _
from ..games.storage.files import write_bytes
from .notebooks import PACKAGE, SCRATCH, Notebook, tags_of

_NAME = "fraction-capture-starter"
_SOURCE = PACKAGE / "publish" / "extension"


def write_starter(extensions: Path, lessons: Mapping[str, Notebook], folder: str = "") -> None:
    """Put it in a folder of extensions. Only `lessons` run unasked, by their stems in `folder` under the root."""
    settings = {
        "name": _NAME,
        "lessons": {
            f"{folder}{stem}.ipynb": [cell.source for cell in notebook.cells if cell.cell_type == "code"]
            for stem, notebook in lessons.items()
        },
        "scratch": {
            f"{folder}{stem}.ipynb": {cell.id: cell.source for cell in notebook.cells if SCRATCH in tags_of(cell)}
            for stem, notebook in lessons.items()
        },
        "putBack": str(_("↺ Put the code back")),
        "style": (_SOURCE / "starter.css").read_text("utf-8"),
        "start": str(_("▶ Start the lesson")),
        "changed": str(_("Its code has been changed, so it is waiting for you.")),
        "own": str(_("It was added to the course, so it is waiting for you.")),
        "starting": str(_("Starting… This can take a little while.")),
        "showCode": str(_("Show code")),
    }
    source = (_SOURCE / "starter.js").read_text("utf-8").replace("\nexport ", "\n")
    script = f'(() => {{\n"use strict";\n{source}\nregister({json.dumps(settings)});\n}})();\n'.encode()
    # Browsers keep scripts, so a changed one needs a new name.
    entry = f"static/remoteEntry.{hashlib.sha256(script).hexdigest()[:16]}.js"
    package = {"name": _NAME, "version": "1.0.0", "jupyterlab": {"_build": {"load": entry, "extension": "./extension"}}}
    write_bytes(extensions / _NAME / entry, script)
    write_bytes(extensions / _NAME / "package.json", json.dumps(package).encode())
