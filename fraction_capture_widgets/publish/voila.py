"""The lessons with no code in sight."""

from pathlib import Path

from ..core.catalogues import ENGLISH
from ..core.messages import _
from ..language.locale import locale_of
from .notebooks import TEACHER_KIT, Notebook, cell, front_page, own_edition, pupil_edition, tags_of

FRONT_PAGE = "play"


def for_voila(own: Path | None = None, language: str = ENGLISH) -> dict[str, Notebook]:
    """Leaves out the cells that are about running or changing code."""
    notebooks = pupil_edition(language) | own_edition(own, language) | {FRONT_PAGE: front_page(language)}
    back = locale_of(language).say(_("Back to the games and lessons"))
    for stem, notebook in notebooks.items():
        _leave_out_code(notebook)
        if stem != FRONT_PAGE:
            notebook.cells.append(cell("markdown", f"[{back}]({FRONT_PAGE}.ipynb)", "back-to-the-front"))
    return notebooks


def for_class(own: Path | None = None, language: str = ENGLISH) -> dict[str, Notebook]:
    """The lessons alone."""
    notebooks = pupil_edition(language) | own_edition(own, language)
    del notebooks[TEACHER_KIT]
    for notebook in notebooks.values():
        _leave_out_code(notebook)
    return notebooks


def _leave_out_code(notebook: Notebook) -> None:
    notebook.cells = [each for each in notebook.cells if not {"wake", "code"} & set(tags_of(each))]
