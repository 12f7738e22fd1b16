"""Finds a teacher's own lessons in a folder. They are read, and never run."""

import ast
import json
import os
import re
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from ..classroom.course import LESSONS, LessonInfo, lesson_id
from ..core import limits
from ..core.catalogues import languages
from ..core.errors import InputError
from ..core.messages import _, listed, quoted, sentences
from ..games.storage.documents import cannot_open
from ..games.storage.files import read_bytes
from ..session.record.entries import LessonId
from .copies import as_copied, is_as_copied, is_changed

PAGES = "FCW_PAGES"
_MOST_NOTEBOOKS = 200
LESSON_STEMS = {f"{start}{lesson.stem}" for lesson in LESSONS for start in ("", "teacher-")}
"""Of our lessons, in both editions."""
_LINE = 'fcw.Lesson("our-picnic", title="Our picnic")'
_ADVICE = _(
    "Each needs a line like {line}, with both parts in quotes. Neither that name nor its file's may be one of ours.",
    line=_LINE,
)


class OwnLesson(NamedTuple):
    id: LessonId
    title: str
    path: Path
    content: bytes

    @property
    def replaces_ours(self) -> bool:
        return self.path.stem in LESSON_STEMS


def lessons_folder() -> Path:
    """A kernel runs among its lessons, except under `play`, which deletes its pages when it ends."""
    return Path(os.environ.get(PAGES, ""))


def own_lessons(folder: Path) -> list[OwnLesson]:
    # On the site, reading the plans in other languages would download them.
    found, ours = [], LESSON_STEMS | {f"teacher-{lesson.stem}-{code}" for lesson in LESSONS for code in languages()}
    for path in [path for path in sorted(folder.glob("*.ipynb")) if path.stem not in ours][:_MOST_NOTEBOOKS]:
        with suppress(InputError):
            found.append(_lesson_in(path, read_bytes(path, limits.FILE_BYTES)))
    return list(filter(None, found))


def every_own_lesson(folder: Path, *, may_be_none: bool = False) -> list[OwnLesson]:
    """For publishing, where a lesson that was passed over would not be missed until the class had begun.

    A changed copy of one of ours is among them, with our id and title.
    """
    found, written = [], as_copied(folder)
    for path in sorted(folder.glob("*.ipynb")):
        content = read_bytes(path, limits.FILE_BYTES)
        if path.stem not in LESSON_STEMS and (lesson := _lesson_in(path, content)):
            found.append(lesson)
        elif re.search(rb"Lesson\([^)]*title *=", content):
            _refuse_if_damaged(path, content)
            raise InputError(sentences(_("{name} cannot be added.", name=quoted(path.name)), _ADVICE))
        elif not is_as_copied(path.name, content, written) and (lesson := _changed_copy(path, content)):
            found.append(lesson)
    if not (found or may_be_none):
        raise InputError(
            sentences(_("No notebook in {folder} is a lesson of yours.", folder=quoted(str(folder))), _ADVICE)
        )
    for place, lesson in enumerate(found):
        if twin := next((other for other in found[:place] if other.id == lesson.id), None):
            names = listed(quoted(each.path.name) for each in (twin, lesson))
            raise InputError(_("{files} give their lessons the same name, so they would share work.", files=names))
    return found


def _refuse_if_damaged(path: Path, content: bytes) -> None:
    try:
        json.loads(content)
    except (ValueError, RecursionError):
        raise cannot_open(path.name, _("it is damaged or cut short.")) from None


def _changed_copy(path: Path, content: bytes) -> OwnLesson | None:
    if path.stem.startswith("teacher-"):
        return None
    try:
        cells = json.loads(content)["cells"]
        code = "\n".join("".join(cell["source"]) for cell in cells if cell["cell_type"] == "code")
        # Under another name, the cell on waking the page tells a copy from a notebook that only tries a lesson out.
        is_copy = path.stem in LESSON_STEMS or any("wake" in cell["metadata"].get("tags", ()) for cell in cells)
        ours = next((each for each in LESSONS if is_copy and _opens(code, each)), None)
        if not ours or not is_changed(cells, ours.stem):
            return None
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        if path.stem in LESSON_STEMS:
            raise cannot_open(path.name, _("it is damaged or cut short.")) from None
        return None
    if path.stem != ours.stem:
        raise InputError(
            _(
                "{name} is a changed copy of our lesson {ours}. To use it in place of ours, give its file that name. "
                "To add it beside ours, give it a line like {line}.",
                name=quoted(path.name),
                ours=quoted(f"{ours.stem}.ipynb"),
                line=_LINE,
            )
        )
    return OwnLesson(ours.id, str(ours.title), path, content)


def _opens(code: str, lesson: LessonInfo) -> bool:
    return bool(re.search(rf"""Lesson\(\s*(number\s*=\s*)?(["']{lesson.name}["']|{lesson.id}\b)""", code))


def _lesson_in(path: Path, content: bytes) -> OwnLesson | None:
    with suppress(InputError, ValueError, LookupError, TypeError, RecursionError):
        for cell in json.loads(content)["cells"]:
            source = "".join(cell["source"])
            if cell["cell_type"] == "code" and "Lesson(" in source and (named := _named_in(source)):
                return OwnLesson(*named, path, content)
    return None


def _parsed(source: str) -> ast.Module:
    """Raises SyntaxError if a kernel would."""
    with suppress(SyntaxError):  # First, as IPython would make a string of all that is under `%%time`.
        return ast.parse(re.sub(r"(?m)^[%!]", "#", source))
    from IPython.core.inputtransformer2 import TransformerManager

    with suppress(IndexError, RuntimeError):  # What it raises for some broken cells.
        source = TransformerManager().transform_cell(source)
    return ast.parse(source)


def _named_in(source: str) -> tuple[LessonId, str] | None:
    with suppress(SyntaxError):
        for node in ast.walk(_parsed(source)):
            match node:
                case ast.Call(ast.Attribute(attr="Lesson") | ast.Name("Lesson"), args, keywords):
                    given = dict(zip(["number"], args, strict=False)) | {
                        each.arg or "": each.value for each in keywords
                    }
                    if "title" in given:
                        lesson, title = lesson_id(*(ast.literal_eval(given[name]) for name in ("number", "title")))
                        return lesson, title or ""
    return None
