"""Closes a cell's widgets when the cell is run again, as ipywidgets would keep them for ever."""

from collections.abc import Callable
from typing import Any

from IPython.core.getipython import get_ipython

_users: dict[Callable[[], None], set[str]] = {}
_watching = False


def close_with_cell(close: Callable[[], None]) -> None:
    """Call `close` once every cell that made or showed the widget has been run again."""
    global _watching
    if (cell := running_cell()) is None:
        return
    _users.setdefault(close, set()).add(cell)
    if not _watching:
        _watching = True
        get_ipython().events.register("pre_run_cell", _release)


def _release(*_info: Any) -> None:
    cell = running_cell()
    for close, cells in list(_users.items()):
        cells.discard(cell or "")
        if not cells:
            del _users[close]
            close()


def running_cell() -> str | None:
    try:
        about = get_ipython().kernel.get_parent()["metadata"]
        cell = about.get("cellId") or about["colab"]["cell_id"]
    except (AttributeError, KeyError, TypeError):  # Not a kernel, or a host that does not name its cells.
        return None
    return str(cell)
