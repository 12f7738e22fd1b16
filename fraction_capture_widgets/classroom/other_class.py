"""For a teacher who has a class in each edition of the lessons, and might take one for lost."""

from pathlib import Path

from ..core.messages import Text, _
from ..games.storage.files import exists
from ..games.storage.usual_folders import name_from, twin_of


def other_class(folder: Path) -> Text:
    if not ((twin := twin_of(folder)) and exists(twin)):
        return ""
    place = name_from(folder, twin)
    command = f"python run.py class {place}"
    return _(
        "There is another class in {folder}. To go on with that one, run: {command}", folder=place, command=command
    )
