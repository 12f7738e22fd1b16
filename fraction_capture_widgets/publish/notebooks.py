"""The stored lessons, and writing an edition of them without losing anyone's changes."""

import json
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

import nbformat

from ..classroom.course import LESSONS, PLAY
from ..core.errors import InputError
from ..core.messages import _, quoted
from ..games.storage.documents import cannot_open
from ..games.storage.files import exists, read_bytes, write_bytes
from .copies import PACKAGE as PACKAGE
from .copies import SCRATCH as SCRATCH
from .copies import SOURCE as SOURCE
from .copies import WRITTEN, as_copied, digest, scratch_cells
from .own_lessons import OwnLesson, every_own_lesson

TEACHER_KIT = "teacher-kit"
FOLDED = {"source_hidden": True}
Notebook = Any


def stored(stem: str) -> Notebook:
    return nbformat.reads((SOURCE / f"{stem}.ipynb").read_text("utf-8"), as_version=4)


def pupil_edition() -> dict[str, Notebook]:
    return {stem: stored(stem) for stem in (*(lesson.stem for lesson in LESSONS), TEACHER_KIT)}


def own_edition(folder: Path | None) -> dict[str, Notebook]:
    return edition_of(every_own_lesson(folder)) if folder else {}


def edition_of(own: Iterable[OwnLesson]) -> dict[str, Notebook]:
    """A teacher's own lessons, without their outputs. They get our line on how to wake a page."""
    edition = {}
    for lesson in own:
        if lesson.path.stem in (TEACHER_KIT, PLAY):
            raise InputError(_("{name} has the name of one of our pages. Rename it.", name=quoted(lesson.path.name)))
        try:
            notebook = nbformat.reads(lesson.content.decode("utf-8-sig"), as_version=4)
            nbformat.validate(notebook := nbformat.v4.upgrade(notebook))
        except (ValueError, nbformat.ValidationError):
            raise cannot_open(lesson.path.name, _("it is damaged or cut short.")) from None
        ours = stored(LESSONS[0].stem)
        scratch = scratch_cells(lesson.path.stem) if lesson.replaces_ours else {}
        for each in notebook.cells:
            if each.cell_type == "code":
                each.source = scratch.get(each.id, each.source)  # A pupil may have left a change there.
                each.outputs, each.execution_count = [], None
                each.metadata.update({} if SCRATCH in tags_of(each) else {"jupyter": FOLDED})
        if not any("wake" in tags_of(each) for each in notebook.cells):
            notebook.cells[:0] = [each for each in ours.cells if "wake" in tags_of(each)]
        notebook.metadata = ours.metadata
        edition[lesson.path.stem] = notebook
    return edition


def cell(kind: str, source: str, **metadata: object) -> Any:
    make = nbformat.v4.new_code_cell if kind == "code" else nbformat.v4.new_markdown_cell
    # A random id would make every export differ from the last.
    return make(source, id=digest(source.encode())[:12], metadata=metadata)


def tags_of(cell: Any) -> list[str]:
    return list(cell.metadata.get("tags", ()))


def front_page() -> Notebook:
    """Both games, and links to the lessons."""
    notebook = stored(LESSONS[0].stem)
    notebook.cells = [
        cell("markdown", "# Fraction Capture and Polygon Capture\n\nPlay here, or choose a lesson below the games."),
        *(each for each in notebook.cells if "wake" in tags_of(each)),
        cell("code", 'import fraction_capture_widgets as fcw\nlesson = fcw.Lesson("play")\nlesson', jupyter=FOLDED),
        cell("code", 'lesson.fraction_capture(board="classic")', jupyter=FOLDED),
        cell("code", "lesson.polygon_capture()", jupyter=FOLDED),
        cell("code", "lesson.contents()", jupyter=FOLDED),
        cell("markdown", f"For teachers: [the teacher's kit]({TEACHER_KIT}.ipynb)."),
    ]
    return notebook


def as_files(notebooks: Mapping[str, Notebook]) -> dict[str, bytes]:
    return {f"{stem}.ipynb": (nbformat.writes(notebook) + "\n").encode() for stem, notebook in notebooks.items()}


def copy_into(folder: Path, files: Mapping[str, bytes]) -> list[str]:
    """Write the files, and return the names of those that were left because someone had changed them."""
    written, kept = as_copied(folder), []
    for name, content in files.items():
        path = folder / name
        if exists(path) and digest(read_bytes(path)) not in (digest(content), written.get(name)):
            kept.append(name)
        else:
            write_bytes(path, content)
            written[name] = digest(content)
    write_bytes(folder / WRITTEN, json.dumps(written, indent=1).encode())
    return kept
