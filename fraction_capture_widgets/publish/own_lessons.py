"""Finds a teacher's own lessons in a folder. They are read, and never run."""

import ast
import json
import re
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from ..classroom.course import LESSONS, lesson_id
from ..core import limits
from ..core.errors import InputError
from ..core.messages import _, listed, quoted, sentences
from ..games.storage.files import read_bytes
from ..session.record.entries import LessonId

_MOST_NOTEBOOKS = 200
_OURS = {f"{start}{lesson.stem}" for lesson in LESSONS for start in ("", "teacher-")}
_ADVICE = _(
    "Each needs a line like {line}, with both parts in quotes. Neither that name nor its file's may be one of ours.",
    line='fcw.Lesson("our-picnic", title="Our picnic")',
)


class OwnLesson(NamedTuple):
    id: LessonId
    title: str
    path: Path
    content: bytes


def own_lessons(folder: Path) -> list[OwnLesson]:
    found = []
    for path in [path for path in sorted(folder.glob("*.ipynb")) if path.stem not in _OURS][:_MOST_NOTEBOOKS]:
        with suppress(InputError):
            found.append(_lesson_in(path, read_bytes(path, limits.FILE_BYTES)))
    return list(filter(None, found))


def every_own_lesson(folder: Path) -> list[OwnLesson]:
    """For publishing, where a lesson that was passed over would not be missed until the class had begun."""
    found = []
    for path in sorted(folder.glob("*.ipynb")):
        content = read_bytes(path, limits.FILE_BYTES)
        if path.stem not in _OURS and (lesson := _lesson_in(path, content)):
            found.append(lesson)
        elif re.search(rb"Lesson\([^)]*title *=", content):
            raise InputError(sentences(_("{name} cannot be added.", name=quoted(path.name)), _ADVICE))
    if not found:
        raise InputError(
            sentences(_("No notebook in {folder} is a lesson of yours.", folder=quoted(str(folder))), _ADVICE)
        )
    for place, lesson in enumerate(found):
        if twin := next((other for other in found[:place] if other.id == lesson.id), None):
            names = listed(quoted(each.path.name) for each in (twin, lesson))
            raise InputError(_("{files} give their lessons the same name, so they would share work.", files=names))
    return found


def _lesson_in(path: Path, content: bytes) -> OwnLesson | None:
    with suppress(InputError, ValueError, LookupError, TypeError, RecursionError):
        for cell in json.loads(content)["cells"]:
            source = "".join(cell["source"])
            if cell["cell_type"] == "code" and "Lesson(" in source and (named := _named_in(source)):
                return OwnLesson(*named, path, content)
    return None


def _named_in(source: str) -> tuple[LessonId, str] | None:
    python = "\n".join(line for line in source.splitlines() if not line.startswith(("%", "!")))
    with suppress(SyntaxError):
        for node in ast.walk(ast.parse(python)):
            match node:
                case ast.Call(ast.Attribute(attr="Lesson") | ast.Name("Lesson"), args, keywords):
                    given = dict(zip(["number"], args, strict=False)) | {
                        each.arg or "": each.value for each in keywords
                    }
                    if "title" in given:
                        lesson, title = lesson_id(*(ast.literal_eval(given[name]) for name in ("number", "title")))
                        return lesson, title or ""
    return None
