"""The stored lessons, and writing an edition of them without losing anyone's changes."""

import json
from collections.abc import Iterable, Mapping
from copy import deepcopy
from pathlib import Path
from typing import Any

import nbformat

from ..classroom.course import LESSONS, PLAY
from ..core.catalogues import ENGLISH
from ..core.errors import InputError
from ..core.messages import _, quoted
from ..games.storage.documents import cannot_open
from ..games.storage.files import AS_COPIED, exists, read_bytes, write_bytes
from .copies import LANGUAGE, as_copied, digest, is_as_copied, scratch_cells, text_digest, text_key
from .copies import PACKAGE as PACKAGE
from .copies import SCRATCH as SCRATCH
from .copies import SOURCE as SOURCE
from .own_lessons import LESSON_STEMS, OwnLesson, every_own_lesson
from .translation import IMPORT, opening_cell, starting_in, translate_cells

TEACHER_KIT = "teacher-kit"
OUR_STEMS = {TEACHER_KIT, *LESSON_STEMS}
FOLDED = {"source_hidden": True}
_LOCKS = {"deletable": False, "editable": False}
Notebook = Any


def stored(stem: str, language: str = ENGLISH) -> Notebook:
    notebook = nbformat.reads((SOURCE / f"{stem}.ipynb").read_text("utf-8"), as_version=4)
    translate_cells(notebook.cells, language)
    return notebook


def pupil_edition(language: str = ENGLISH) -> dict[str, Notebook]:
    return {stem: stored(stem, language) for stem in (*(lesson.stem for lesson in LESSONS), TEACHER_KIT)}


def locked(edition: dict[str, Notebook]) -> dict[str, Notebook]:
    """No cell can be deleted, and only a scratch cell typed in. Only for hosts with the starter, which can unlock."""
    copies = deepcopy(edition)
    for notebook in copies.values():
        for each in notebook.cells:
            each.metadata.update({"deletable": False} if SCRATCH in tags_of(each) else _LOCKS)
    return copies


def own_edition(folder: Path | None, language: str = ENGLISH) -> dict[str, Notebook]:
    return edition_of(every_own_lesson(folder), language) if folder else {}


def edition_of(own: Iterable[OwnLesson], language: str = ENGLISH) -> dict[str, Notebook]:
    """A teacher's own lessons, without their outputs. They get our line on how to wake a page."""
    edition = {}
    for lesson in own:
        if lesson.path.stem in (TEACHER_KIT, PLAY):
            raise InputError(_("{name} has the name of one of our pages. Rename it.", name=quoted(lesson.path.name)))
        try:
            notebook = nbformat.convert(nbformat.reader.reads(lesson.content.decode("utf-8-sig")), 4)
            nbformat.validate(notebook := nbformat.v4.upgrade(notebook))
            nbformat.writes(notebook).encode()  # JSON can hold half of a surrogate pair, which no file can.
        except Exception:  # nbformat has a different error for each kind of damage.
            raise cannot_open(lesson.path.name, _("it is damaged or cut short.")) from None
        ours = stored(LESSONS[0].stem)
        scratch = scratch_cells(lesson.path.stem) if lesson.replaces_ours else {}
        for each in notebook.cells:
            if lesson.replaces_ours:
                for key in _LOCKS:
                    each.metadata.pop(key, None)
            if each.cell_type == "code":
                each.source = scratch.get(each.id, each.source)  # A pupil may have left a change there.
                each.outputs, each.execution_count = [], None
                each.metadata.update({} if SCRATCH in tags_of(each) else {"jupyter": FOLDED})
        if not any("wake" in tags_of(each) for each in notebook.cells):
            notebook.cells[:0] = [each for each in ours.cells if "wake" in tags_of(each)]
        notebook.metadata = ours.metadata
        if language != ENGLISH:
            _start_in(notebook, language, is_copy_of_ours=lesson.replaces_ours)
        edition[lesson.path.stem] = notebook
    return edition


def _start_in(own: Notebook, language: str, *, is_copy_of_ours: bool) -> None:
    """What the teacher wrote stays as it is. Only what is still our text is translated."""
    if not opening_cell(own.cells):
        first_code = next(place for place, each in enumerate(own.cells) if each.cell_type == "code")
        own.cells.insert(first_code, cell("code", starting_in(IMPORT, language), jupyter=FOLDED))
    ours = [each for each in own.cells if is_copy_of_ours or each.cell_type == "code" or "wake" in tags_of(each)]
    translate_cells(ours, language)


def cell(kind: str, source: str, name: str = "", **metadata: object) -> Any:
    """A `name` is its id, for a cell whose words differ between languages."""
    make = nbformat.v4.new_code_cell if kind == "code" else nbformat.v4.new_markdown_cell
    # A random id would make every export differ from the last.
    return make(source, id=name or digest(source.encode())[:12], metadata=metadata)


def tags_of(cell: Any) -> list[str]:
    return list(cell.metadata.get("tags", ()))


def front_page(language: str = ENGLISH) -> Notebook:
    """Both games, and links to the lessons."""
    notebook = stored(LESSONS[0].stem)
    notebook.cells = [
        cell("markdown", "# Fraction Capture and Polygon Capture\n\nPlay here, or choose a lesson below the games."),
        *(each for each in notebook.cells if "wake" in tags_of(each)),
        cell("code", f'{IMPORT}\nlesson = fcw.Lesson("play")\nlesson', jupyter=FOLDED),
        cell("code", 'lesson.fraction_capture(board="classic")', jupyter=FOLDED),
        cell("code", "lesson.polygon_capture()", jupyter=FOLDED),
        cell("code", "lesson.contents()", jupyter=FOLDED),
        cell("markdown", f"For teachers: [the teacher's kit]({TEACHER_KIT}.ipynb)."),
    ]
    translate_cells(notebook.cells, language)
    return notebook


def as_files(notebooks: Mapping[str, Notebook]) -> dict[str, bytes]:
    return {f"{stem}.ipynb": (nbformat.writes(notebook) + "\n").encode() for stem, notebook in notebooks.items()}


def copy_into(folder: Path, files: Mapping[str, bytes], language: str = ENGLISH) -> list[str]:
    """Write the files, and return the names of those that were left because someone had changed them."""
    written, kept = as_copied(folder) | {LANGUAGE: language}, []
    for name, content in files.items():
        path, text = folder / name, text_digest(content)
        there = read_bytes(path) if exists(path) else None
        is_only_run = there is not None and text and text_digest(there) == text and digest(there) != written.get(name)
        if there == content or is_only_run:
            pass  # It may be open now.
        elif there is None or is_as_copied(name, there, written):
            if there is not None and folder.resolve() == SOURCE:
                raise InputError(_("Every edition is made from {folder}. Choose another folder.", folder=folder))
            write_bytes(path, content)
        else:
            kept.append(name)
            continue
        written |= {name: digest(content), text_key(name): text or ""}
    write_bytes(folder / AS_COPIED, json.dumps(written, indent=1).encode())
    return kept
