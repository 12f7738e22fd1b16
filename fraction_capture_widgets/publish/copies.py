"""Where our lessons are stored, and whether someone has changed a copy of one."""

import hashlib
import json
from pathlib import Path
from typing import Any

from ..core.catalogues import ENGLISH, languages
from ..games.storage.files import AS_COPIED
from .translation import translate_cells

PACKAGE = Path(__file__).resolve().parents[1]
# A wheel has the lessons inside the package. A checkout has them beside it.
SOURCE = PACKAGE / "lessons" if (PACKAGE / "lessons").is_dir() else PACKAGE.parent / "lessons"
SCRATCH = "scratch"
"""The tag of a cell that invites a pupil to change it."""
LANGUAGE = "language"
"""Beside the digests, the key of the language that was last copied."""
_JUPYTERS_OWN = {"execution", "trusted", "collapsed", "scrolled", "jupyter", "deletable", "editable"}


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def as_copied(folder: Path) -> dict[str, str]:
    """The digest of each file as we wrote it there, perhaps in an earlier release."""
    try:
        return dict(json.loads((folder / AS_COPIED).read_bytes()))
    except (OSError, ValueError, TypeError):
        return {}


def language_of(folder: Path) -> str:
    copied = as_copied(folder).get(LANGUAGE)
    return next((code for code in languages() if code == copied), ENGLISH)


def text_digest(content: bytes) -> str | None:
    """Of what a person can write in a notebook, so running and saving one does not alter it."""
    try:
        return _digest_of_cells(json.loads(content)["cells"])
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        return None


def is_as_copied(name: str, content: bytes, written: dict[str, str]) -> bool:
    """A folder that was copied by hand has no record, but a lesson in it may still be just as we store it."""
    if digest(content) == written.get(name):
        return True
    ours = (_cells(Path(name).stem, language) for language in languages() if (SOURCE / name).is_file())
    text = text_digest(content)
    return text is not None and (text == written.get(text_key(name)) or text in map(_digest_of_cells, ours))


def text_key(name: str) -> str:
    return f"text of {name}"


def scratch_cells(stem: str) -> dict[str, str]:
    """Our code for each, by the cell's id."""
    return {cell["id"]: cell["source"] for cell in _cells(stem) if SCRATCH in cell["metadata"].get("tags", ())}


def is_changed(cells: list[Any], stem: str) -> bool:
    """Running a lesson does not change it, nor does its language, nor a pupil's try in a scratch cell."""
    scratch = scratch_cells(stem)

    def written(given: list[Any]) -> list[tuple[str, str]]:
        sources = ((cell["cell_type"], scratch.get(cell.get("id")) or "".join(cell["source"])) for cell in given)
        return [(kind, source.strip()) for kind, source in sources if source.strip()]

    return all(written(cells) != written(_cells(stem, language)) for language in languages())


def _digest_of_cells(cells: list[Any]) -> str:
    notes = [{key: value for key, value in cell["metadata"].items() if key not in _JUPYTERS_OWN} for cell in cells]
    sources = [(cell["cell_type"], "".join(cell["source"])) for cell in cells]
    return digest(json.dumps([sources, notes], sort_keys=True).encode())


def _cells(stem: str, language: str = ENGLISH) -> list[Any]:
    stored = json.loads((SOURCE / f"{stem}.ipynb").read_bytes())["cells"]
    cells = [cell | {"source": "".join(cell["source"])} for cell in stored]
    translate_cells(cells, language)
    return cells
