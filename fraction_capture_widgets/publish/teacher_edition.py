"""The teacher's edition: each lesson with its notes, and with answers that the package works out."""

import ast
import re
from html import escape

from ..classroom.course import LESSONS
from ..core.geometry.pegs import built_example
from ..core.settings import Settings
from ..exercises.forms import BuildIt
from ..exercises.question import AnyQuestion
from ..exercises.sets import Drill
from ..language.locale import US_ENGLISH
from ..session.exercise.choosing import choose
from ..session.exercise.plan import exit_plan, practice_plan
from ..session.record.record import Record
from .notebooks import SOURCE, TEACHER_KIT, Notebook, cell, stored


def teacher_edition() -> dict[str, Notebook]:
    edition = {f"teacher-{lesson.stem}": _with_notes(number, lesson.stem) for number, lesson in enumerate(LESSONS)}
    return edition | {TEACHER_KIT: stored(TEACHER_KIT)}


def exercises_in(lesson: int, source: str) -> list[AnyQuestion]:
    """The first questions that a cell asks."""
    asked = []
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.Call(ast.Attribute(attr="practice"), [ast.Constant(str(kind))]):
                plan = practice_plan(lesson, [Drill(kind)])
                asked.append(choose(plan, plan.slots[0], 0, Record(), Settings()).question)
            case ast.Call(ast.Attribute(attr="exit_questions"), kinds):
                plan = exit_plan(lesson, [Drill(ast.literal_eval(kind)) for kind in kinds])
                asked += [plan.first_question(slot, Settings()) for slot in plan.slots]
    return asked


def _with_notes(number: int, stem: str) -> Notebook:
    notebook, cells = stored(stem), []
    for each in notebook.cells:
        each.source = re.sub(r"\((\d\d-[\w-]+)\.ipynb\)", r"(teacher-\1.ipynb)", each.source)
        cells.append(each)
        if each.cell_type == "code" and (asked := exercises_in(number, each.source)):
            answers = (f"> {place}. {_answer(question)}" for place, question in enumerate(asked, 1))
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


def _answer(task: AnyQuestion) -> str:
    answer = US_ENGLISH.say(task.describe(task.key))
    if isinstance(task, BuildIt) and (example := built_example(*task.wanted)):
        pegs = ", ".join(f"({column + 1}, {row + 1})" for column, row in example[1])
        answer = f"For example, a {answer}. Use {example[0]} pegs, counted across and up: {pegs}"
    return f"{escape(US_ENGLISH.say(task.view().prompt), quote=False)} **{escape(answer, quote=False)}**"
