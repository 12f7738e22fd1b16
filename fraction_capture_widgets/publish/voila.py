"""The lessons with no code in sight."""

import ast
from collections.abc import Iterator
from pathlib import Path

from ..core.catalogues import ENGLISH
from ..core.messages import _
from ..language.locale import locale_of
from .notebooks import TEACHER_KIT, Notebook, cell, front_page, own_edition, pupil_edition, tags_of
from .own_lessons import parsed_cell

FRONT_PAGE = "play"
_NAMES_A_PLACE = "folder", "save_to"


def for_voila(work: Path, own: Path | None = None, language: str = ENGLISH) -> dict[str, Notebook]:
    """Leaves out the cells that are about running or changing code. Pupils' work goes to `work`."""
    notebooks = pupil_edition(language) | own_edition(own, language) | {FRONT_PAGE: front_page(language)}
    back = locale_of(language).say(_("Back to the games and lessons"))
    for stem, notebook in notebooks.items():
        _leave_out_code(notebook)
        for each in notebook.cells:
            if each.cell_type == "code":
                each.source = _outlasting(each.source, work)
        if stem != FRONT_PAGE:
            notebook.cells.append(cell("markdown", f"[{back}]({FRONT_PAGE}.ipynb)", "back-to-the-front"))
    return notebooks


def for_class(own: Path | None = None, language: str = ENGLISH) -> dict[str, Notebook]:
    """The lessons alone. Their work goes to the class, so they name no folder."""
    notebooks = pupil_edition(language) | own_edition(own, language)
    del notebooks[TEACHER_KIT]
    for notebook in notebooks.values():
        _leave_out_code(notebook)
    return notebooks


def _outlasting(source: str, work: Path) -> str:
    """The pages run in a folder that is deleted, so whatever a cell would keep there goes beside `work`."""
    try:
        source, tree = parsed_cell(source)
    except (SyntaxError, ValueError):
        return source
    lines = source.encode().splitlines(keepends=True)
    for row, start, end, text in sorted(_edits(tree, work), reverse=True):
        lines[row - 1] = lines[row - 1][:start] + text.encode() + lines[row - 1][end:]
    return b"".join(lines).decode()


def _edits(tree: ast.Module, work: Path) -> Iterator[tuple[int, int, int, str]]:
    """Each is a line's number, the bytes of it to replace, and what to put there."""
    for node in ast.walk(tree):
        match node:
            case ast.keyword(name, ast.Constant(str(place)) as typed) if name in _NAMES_A_PLACE:
                if typed.lineno == typed.end_lineno and not place.startswith("~"):
                    yield typed.lineno, typed.col_offset, typed.end_col_offset or 0, ascii(str(work.parent / place))
            case ast.Call(ast.Attribute(attr="Lesson") | ast.Name("Lesson"), args, keywords) if args or keywords:
                if not any(each.arg in ("folder", None) for each in keywords):
                    last = (keywords or args)[-1]
                    end = last.end_col_offset or 0
                    yield last.end_lineno or 0, end, end, f", folder={str(work)!a}"


def _leave_out_code(notebook: Notebook) -> None:
    notebook.cells = [each for each in notebook.cells if not {"wake", "code"} & set(tags_of(each))]
