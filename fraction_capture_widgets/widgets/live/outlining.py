"""Finds a lesson's steps by running it. That is done in a process of its own, as a teacher's lesson may do anything."""

import os
import pickle
import re
import subprocess
import sys
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

import ipywidgets
import nbformat
from IPython.core.interactiveshell import InteractiveShell
from IPython.utils.capture import capture_output
from traitlets.config import Config

from ...classroom.live.outline import Heading, LessonStep, Outline, Task, tasks_of
from ...core.errors import CaptureError, InputError
from ...core.messages import Text, _
from ...games.storage.message_data import message_from_data, message_to_data
from ...publish.notebooks import Notebook
from ...session.joined.link import ADDRESS
from ..boards.board import Board
from ..lessons.game_screen import GameScreen
from ..lessons.practice import PracticeScreen
from ..runtime.languages.notebook_text import in_english
from ..runtime.stage import WIDGET_VIEW, screen_of

_SECONDS_TO_RUN = 300
_HEADING = re.compile(r"^## +.+", re.MULTILINE)


def outline_of(notebook: Notebook) -> Outline:
    with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        nbformat.write(notebook, Path(scratch, "lesson.ipynb"))
        # Under Voilà, a question that is asked twice is told apart by the count of cells that have run.
        environment = os.environ | {"SERVER_SOFTWARE": "voila", "IPYTHONDIR": scratch, ADDRESS: ""}
        try:
            command = [sys.executable, "-m", __name__]
            subprocess.run(
                command, cwd=scratch, env=environment, capture_output=True, check=True, timeout=_SECONDS_TO_RUN
            )
        except subprocess.SubprocessError as error:
            return (LessonStep(_("The lesson"), (), problem=type(error).__name__),)
        outline: Outline = pickle.loads(Path(scratch, "outline").read_bytes())  # Written just now, by `_main`.
        return outline


def _main() -> None:
    cells = nbformat.read("lesson.ipynb", as_version=4).cells
    shell = InteractiveShell.instance(config=Config(HistoryManager={"enabled": False}))
    found: list[tuple[Task, ...]] = []
    problems: dict[int, Text] = {}
    for place, cell in enumerate(cells):
        with capture_output() as shown:
            ran = shell.run_cell(cell.source, store_history=True) if cell.cell_type == "code" else None
        if error := ran and (ran.error_before_exec or ran.error_in_exec):
            problems[place] = _cause(error)
        views = (each.data[WIDGET_VIEW] for each in shown.outputs if WIDGET_VIEW in each.data)
        widgets = (ipywidgets.widget_serialization["from_json"](f"IPY_MODEL_{v['model_id']}", None) for v in views)
        found.append(tuple(replace(task, cell=place) for widget in widgets for task in _tasks_in(widget)))
    starts = _starts(cells, found)
    steps: list[LessonStep] = []
    for (start, title), end in zip(starts.items(), [*list(starts)[1:], len(cells)], strict=True):
        covered = range(start if steps else 0, end)  # What is above the first step is always on show.
        problem = next((problems[place] for place in covered if place in problems), "")
        steps.append(LessonStep(title, tuple(task for at in covered for task in found[at]), range(start, end), problem))
    Path("outline").write_bytes(pickle.dumps(tuple(steps)))


def _cause(error: BaseException) -> Text:
    """One of ours goes through plain data, as its facts may be anything, and must be pickled."""
    if isinstance(error, CaptureError):
        with suppress(InputError):  # Plain data cannot hold every message.
            return message_from_data(message_to_data(error.reason))
    return str(error)[:300]


def _starts(cells: list[Notebook], tasks: list[tuple[Task, ...]]) -> dict[int, Text]:
    """Each step's first cell. In a lesson with no headings, each question is a step, with the text above it."""
    headings = ((at, _HEADING.search(cell.source)) for at, cell in enumerate(cells) if cell.cell_type == "markdown")
    if starts := {at: Heading(in_english(found[0])) for at, found in headings if found}:
        return dict(starts)
    asking = [at for at, each in enumerate(tasks) if each] or [len(cells)]
    return {at - (at > 1 and cells[at - 1].cell_type == "markdown"): "" for at in asking}


def _tasks_in(widget: object) -> Iterator[Task]:
    match screen_of(widget):
        case PracticeScreen(plan=plan):
            yield from tasks_of(plan)
        case GameScreen(inner=Board() as board) as screen:
            setup = replace(board.series.match.setup, opponent=None)
            screen.load()  # A seed that the lesson did not choose is now another.
            is_seeded = isinstance(again := screen.inner, Board) and again.series.match.setup.seed == setup.seed
            yield Task(screen.work.lesson, screen.place, board.title, setup=setup, is_seeded=is_seeded)
        case None:
            for child in getattr(widget, "children", ()):
                yield from _tasks_in(child)


if __name__ == "__main__":
    _main()
