"""The lessons with no code in sight."""

import re
from pathlib import Path

from .notebooks import Notebook, cell, front_page, pupil_edition

FRONT_PAGE = "play"


def for_voila(work: Path) -> dict[str, Notebook]:
    """Leaves out the cells that are about running or changing code. Pupils' work goes to `work`."""
    notebooks = pupil_edition() | {FRONT_PAGE: front_page()}
    for stem, notebook in notebooks.items():
        notebook.cells = [each for each in notebook.cells if not {"wake", "code"} & set(each.metadata.get("tags", ()))]
        for each in notebook.cells:
            each.source = re.sub(
                r"(?<=fcw\.Lesson\()[^,)]+", lambda lesson: f"{lesson[0]}, folder={str(work)!a}", each.source
            )
        if stem != FRONT_PAGE:
            notebook.cells.append(cell("markdown", f"[Back to the games and lessons]({FRONT_PAGE}.ipynb)"))
    return notebooks
