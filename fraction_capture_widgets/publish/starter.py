"""A JupyterLab extension that starts lessons as they open. It is plain JavaScript, so it needs no build."""

import hashlib
import json
import re
from collections.abc import Mapping
from pathlib import Path

from ..core.catalogues import ENGLISH, languages
from ..core.messages import _
from ..games.storage.files import write_bytes
from ..language.locale import locale_of
from .menus import pack_for
from .notebooks import PACKAGE, SCRATCH, Notebook, as_files, tags_of
from .translation import starting_in

STARTER = "fraction-capture-starter"
_SOURCE = PACKAGE / "publish" / "extension"
_SCRIPTS = PACKAGE / "widgets" / "frontend" / "live" / "old_browsers.js", *sorted(_SOURCE.glob("*.js"))
_COPIES = "changed-lessons"
_WORDS = {
    "putBack": _("↺ Put the code back"),
    "start": _("▶ Start the lesson"),
    "changed": _("Its code has been changed, so it is waiting for you."),
    "own": _("It was added to the course, so it is waiting for you."),
    "moved": _("It has a different name or folder, so it is waiting for you."),
    "cleared": _("Some of it was cleared away. This brings it back, with your saved work."),
    "elsewhere": _("It was started in another tab or window, so it stopped here."),
    "locked": _("This lesson is locked, so that nobody breaks it by accident."),
    "unlock": _("Unlock this lesson (for teachers)"),
    "different": _("Parts of this lesson are missing or different. You can put it back, and keep your saved work."),
    "putLessonBack": _("↺ Put the lesson back"),
    "notNow": _("Not now"),
    "back": _("The lesson is back. The changed one is kept in the folder “{folder}”.", folder=_COPIES),
    "close": _("Close"),
    "notBack": _("The lesson was not put back, as a copy of it could not be saved. Try again, or ask your teacher."),
    "notOpened": _("That lesson did not open. Its file may have been moved or renamed. Ask your teacher."),
    "starting": _("Starting… This can take a little while."),
    "showCode": _("Show code"),
}


def write_starter(
    extensions: Path,
    lessons: Mapping[str, Notebook],
    folder: str = "",
    language: str = ENGLISH,
    *,
    is_site: bool = False,
) -> None:
    """Put it in a folder of extensions. Only `lessons` run unasked, by their stems in `folder` under the root.

    It fetches a lesson's original as that lesson opens. The site serves those already, among its files.
    """
    for name, content in as_files({} if is_site else lessons).items():
        write_bytes(extensions / STARTER / "static" / "originals" / name, content)
    settings = {
        "name": STARTER,
        "lessons": {f"{folder}{stem}.ipynb": _code_in_any_edition(notebook) for stem, notebook in lessons.items()},
        "scratch": {
            f"{folder}{stem}.ipynb": {cell.id: cell.source for cell in notebook.cells if SCRATCH in tags_of(cell)}
            for stem, notebook in lessons.items()
        },
        "originals": "../../../files/" if is_site else "originals/",
        "copies": _COPIES,
        "isSite": is_site,
        "style": (_SOURCE / "starter.css").read_text("utf-8"),
        "language": language,
        "words": {code: {key: locale_of(code).say(words) for key, words in _WORDS.items()} for code in languages()},
        "packs": {code: pack_for(code) for code in languages()},
    }
    source = "".join(path.read_text("utf-8") for path in _SCRIPTS)
    source = re.sub(r"^(export |import [^;]*;)", "", source, flags=re.MULTILINE)
    calls = f"supplyAbortSignalAny();\nregister({json.dumps(settings)});"
    script = f'(() => {{\n"use strict";\n{source}\n{calls}\n}})();\n'.encode()
    # Browsers keep scripts, so a changed one needs a new name.
    entry = f"static/remoteEntry.{hashlib.sha256(script).hexdigest()[:16]}.js"
    package = {
        "name": STARTER,
        "version": "1.0.0",
        "jupyterlab": {"_build": {"load": entry, "extension": "./extension"}},
    }
    write_bytes(extensions / STARTER / entry, script)
    write_bytes(extensions / STARTER / "package.json", json.dumps(package).encode())


def _code_in_any_edition(notebook: Notebook) -> list[str]:
    """A copy that was kept from another language's edition has our code too."""
    sources = [cell.source for cell in notebook.cells if cell.cell_type == "code"]
    return sorted({*sources, *(starting_in(source, code) for source in sources for code in languages())})
