"""Where our lessons are stored, and whether someone has changed a copy of one."""

import hashlib
import json
from pathlib import Path
from typing import Any

PACKAGE = Path(__file__).resolve().parents[1]
# A wheel has the lessons inside the package. A checkout has them beside it.
SOURCE = PACKAGE / "lessons" if (PACKAGE / "lessons").is_dir() else PACKAGE.parent / "lessons"
SCRATCH = "scratch"
"""The tag of a cell that invites a pupil to change it."""
WRITTEN = ".lessons-as-copied.json"


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def as_copied(folder: Path) -> dict[str, str]:
    """The digest of each file as we wrote it there, perhaps in an earlier release."""
    try:
        return dict(json.loads((folder / WRITTEN).read_bytes()))
    except (OSError, ValueError, TypeError):
        return {}


def scratch_cells(stem: str) -> dict[str, str]:
    """Our code for each, by the cell's id."""
    return {cell["id"]: "".join(cell["source"]) for cell in _cells(stem) if SCRATCH in cell["metadata"].get("tags", ())}


def is_changed(cells: list[Any], stem: str) -> bool:
    """Running a lesson does not change it, and neither does a pupil who tries something in a scratch cell."""
    scratch = scratch_cells(stem)

    def written(given: list[Any]) -> list[tuple[str, str]]:
        sources = ((cell["cell_type"], scratch.get(cell.get("id")) or "".join(cell["source"])) for cell in given)
        return [(kind, source.strip()) for kind, source in sources if source.strip()]

    return written(cells) != written(_cells(stem))


def _cells(stem: str) -> list[Any]:
    return list(json.loads((SOURCE / f"{stem}.ipynb").read_bytes())["cells"])
