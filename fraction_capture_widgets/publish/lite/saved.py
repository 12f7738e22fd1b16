"""Lets a page tell a lesson that someone has changed from one that the browser only saved. See scripts/saved.js."""

import json
from collections.abc import Iterable
from pathlib import Path
from typing import Any
from zlib import crc32

from ...games.storage.files import write_bytes
from ..copies import SCRATCH
from .scripts import script_calling

STAMP = "fraction_capture_checksum_v1"
RELEASED = Path(__file__).with_name("released.json")


def checksum(cells: Iterable[Any], invites: str = SCRATCH) -> int:
    """Of all that is written, but for code with the tag that `invites` a change. Plain HTTP has no SHA-256."""

    def text(cell: Any) -> str:
        is_invited = cell["cell_type"] == "code" and invites in cell["metadata"].get("tags", ())
        return invites if is_invited else "".join(cell["source"])

    return crc32("\0".join(filter(None, map(text, cells))).encode())


def stamp_notebooks(folder: Path) -> str:
    """Returns the script that lets these take the place of older copies."""
    current = {}
    for path in sorted(folder.glob("*.ipynb")):
        notebook = json.loads(path.read_bytes())
        notebook["metadata"][STAMP] = current[path.name] = checksum(notebook["cells"])
        write_bytes(path, json.dumps(notebook, ensure_ascii=False, indent=1).encode())
    settings = {"current": current, "released": json.loads(RELEASED.read_bytes()), "stamp": STAMP}
    return script_calling("saved.js", "makeWay", settings)
