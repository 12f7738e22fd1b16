"""The folders that the command makes. Both editions of the lessons have the kit, and a teacher may use either."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from .files import AS_COPIED, exists

PUPILS_FOLDER, TEACHERS_FOLDER = "my-lessons", "my-lessons-teacher"
CLASS_FOLDER, KIT_FOLDER = "my-class", "my-kit"
_OTHER = {PUPILS_FOLDER: TEACHERS_FOLDER, TEACHERS_FOLDER: PUPILS_FOLDER}
_MY_WORK = Path("my-work")


def work_folder(asked_for: Path, lesson_stems: Sequence[str]) -> Path:
    """A lesson that was dragged into a folder inside the course still uses the course's work folder.

    A folder with its own work or every lesson is a course by itself, as a second class's would be. So is the one that
    `play` runs in, though it may be empty.
    """
    if asked_for == _MY_WORK:
        with suppress(OSError):
            places = (Path.cwd(), *Path.cwd().parents)
            if any((place / AS_COPIED).exists() for place in places):
                return next(place for place in places if _is_course(place, lesson_stems)) / asked_for
    return asked_for


def _is_course(folder: Path, lesson_stems: Sequence[str]) -> bool:
    return (
        folder.name == PUPILS_FOLDER
        or any((folder / name).exists() for name in (AS_COPIED, _MY_WORK))
        or all(any(folder.glob(f"*{stem}.ipynb")) for stem in lesson_stems)
    )


def in_either_edition(folder: Path, name: str = "") -> Path:
    """This folder, unless only its twin has that file. With no `name`, unless only its twin exists."""
    twin = twin_of(folder)
    return twin if twin and exists(twin / name) and not exists(folder / name) else folder


def name_from(folder: Path, found: Path) -> str:
    """What to call the folder that was found for this one. A twin has the same name, so its edition is given too."""
    return found.name if found == folder else "/".join(found.parts[-2:])


def twin_of(folder: Path) -> Path | None:
    edition = folder.absolute().parent
    if edition.name in _OTHER and folder.name in (CLASS_FOLDER, KIT_FOLDER):
        return edition.with_name(_OTHER[edition.name]) / folder.name
    return None
