"""The teacher's edition: each lesson with its notes, and with answers that the package works out."""

import ast
import re
from html import escape

from ..classroom.course import EXIT, LESSONS, QUESTIONS_FOR_STARS
from ..core.geometry.pegs import built_example
from ..core.settings import Settings
from ..exercises.forms import BuildIt
from ..exercises.registry import exercise
from .notebooks import SOURCE, TEACHER_KIT, Notebook, cell, stored


def teacher_edition() -> dict[str, Notebook]:
    edition = {f"teacher-{lesson.stem}": _with_notes(number, lesson.stem) for number, lesson in enumerate(LESSONS)}
    return edition | {TEACHER_KIT: stored(TEACHER_KIT)}


def exercises_in(source: str) -> list[tuple[str, str, int]]:
    """The first questions that a cell asks: each as its kind, its place and its number."""
    asked = []
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.Call(ast.Attribute(attr="practice"), [ast.Constant(str(kind))]):
                asked += [(kind, kind, number) for number in range(QUESTIONS_FOR_STARS)]
            case ast.Call(ast.Attribute(attr="exit_questions"), kinds):
                asked += [(kind, EXIT + kind, 0) for kind in map(ast.literal_eval, kinds)]
    return asked


def _with_notes(number: int, stem: str) -> Notebook:
    notebook, cells = stored(stem), []
    for each in notebook.cells:
        each.source = re.sub(r"\((\d\d-[\w-]+)\.ipynb\)", r"(teacher-\1.ipynb)", each.source)
        cells.append(each)
        if each.cell_type == "code" and (asked := exercises_in(each.source)):
            answers = (f"> {place}. {_answer(number, *question)}" for place, question in enumerate(asked, 1))
            cells.append(
                cell("markdown", "> **Answers** (every pupil starts with these questions)\n>\n" + "\n".join(answers))
            )
    notes = (SOURCE / "notes" / f"{stem}.md").read_text("utf-8")
    notebook.cells = [
        cells[0],
        cell("markdown", f"{notes}\n---\n\nThe pupils' lesson follows, with answers added."),
        *cells[1:],
    ]
    return notebook


def _answer(lesson: int, kind: str, place: str, number: int) -> str:
    task = exercise(kind, (lesson, place), number, Settings())
    answer = task.describe(task.key)
    if isinstance(task, BuildIt) and (example := built_example(*task.wanted)):
        pegs = ", ".join(f"({column + 1}, {row + 1})" for column, row in example[1])
        answer = f"For example, a {answer}. Use {example[0]} pegs, counted across and up: {pegs}"
    return f"{escape(task.prompt, quote=False)} **{escape(answer, quote=False)}**"
