"""The folders that the command makes. Both editions of the lessons have the kit, and a teacher may use either."""

from pathlib import Path

from .files import exists

PUPILS_FOLDER, TEACHERS_FOLDER = "my-lessons", "my-lessons-teacher"
CLASS_FOLDER, KIT_FOLDER = "my-class", "my-kit"
_OTHER = {PUPILS_FOLDER: TEACHERS_FOLDER, TEACHERS_FOLDER: PUPILS_FOLDER}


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
