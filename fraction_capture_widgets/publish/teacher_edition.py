"""The teacher's edition: each lesson with its notes, and with answers that the package works out."""

import re
from html import escape
from importlib import import_module
from typing import Any

from ..classroom.course import GRADES, LESSONS, LessonInfo
from ..core.geometry.pegs import on_pegs
from ..core.geometry.standard_polygons import standard_polygon
from ..core.settings import Settings
from ..exercises import authoring
from ..exercises.fixed import OwnChoice, OwnNumber
from ..exercises.forms import BuildIt, WriteIt
from ..exercises.question import AnyQuestion
from ..exercises.sets import as_drill
from ..language.locale import US_ENGLISH
from ..session.exercise.choosing import choose
from ..session.exercise.plan import Source, exit_plan, practice_plan
from ..session.record.entries import LessonId
from ..session.record.record import Record
from .notebooks import SOURCE, TEACHER_KIT, Notebook, cell, stored

_ASKS = re.compile(r"lesson\.(practice|question|choice|predict|write|exit_questions)\(")


class _Asking:
    """Stands in for a lesson in one of our own cells, and notes what the cell asks."""

    polygon = staticmethod(standard_polygon)

    def __init__(self) -> None:
        self.sources: list[Source] = []
        self.is_exit = False

    def __getattr__(self, name: str) -> Any:
        make = {
            "practice": lambda kind, level=None, denominators=None, count=None: as_drill(
                kind, level, denominators, count
            ),
            "question": authoring.own_number,
            "choice": authoring.own_choice,
            "predict": authoring.own_prediction,
            "write": authoring.own_writing,
        }[name]

        def ask(*arguments: Any, **options: Any) -> Source:
            self.sources = [make(*arguments, **options)]  # type: ignore[operator]
            return self.sources[0]

        return ask

    def exit_questions(self, *given: Any, level: int | None = None) -> None:
        self.sources = [as_drill(each, level, None, None) if isinstance(each, str) else each for each in given]
        self.is_exit = True


def teacher_edition() -> dict[str, Notebook]:
    return {f"teacher-{lesson.stem}": _with_notes(lesson) for lesson in LESSONS} | {TEACHER_KIT: stored(TEACHER_KIT)}


def exercises_in(lesson: LessonId, source: str) -> list[AnyQuestion]:
    """What every pupil is asked first in a cell. What follows depends on their answers."""
    if not _ASKS.search(source):
        return []
    asking = _Asking()
    exec(source, {"lesson": asking, "fcw": import_module(__name__.partition(".")[0])})
    plan = (exit_plan if asking.is_exit else practice_plan)(lesson, asking.sources)
    return [choose(plan, slot, 0, Record(), Settings()).question for slot in plan.slots]


def _with_notes(lesson: LessonInfo) -> Notebook:
    notebook, cells = stored(lesson.stem), []
    stems = "|".join(each.stem for each in LESSONS)
    for each in notebook.cells:
        each.source = re.sub(rf"\(({stems})\.ipynb\)", r"(teacher-\1.ipynb)", each.source)
        cells.append(each)
        asked = exercises_in(lesson.id, each.source) if each.cell_type == "code" else []
        if answers := [f"<li>{answer}</li>" for answer in map(_answer, asked) if answer]:
            one = "Answer to the first question" if ".practice(" in each.source else "Answer"
            # Folded, as the plan puts this page on the projector.
            summary = f"<summary>{one if len(asked) == 1 else 'Answers'}</summary>"
            cells.append(cell("markdown", f"<details>{summary}<ul>{''.join(answers)}</ul></details>"))
    notes = (SOURCE / "notes" / f"{lesson.stem}.md").read_text("utf-8")
    notebook.cells = [
        cells[0],
        cell("markdown", _ways_on(lesson)),
        cell("markdown", f"{notes}\n---\n\nThe pupils' lesson follows, with answers folded under its questions."),
        *cells[1:],
    ]
    return notebook


def _ways_on(lesson: LessonInfo) -> str:
    """The map is screens below the notes, so the first page lists the plans, and the others lead back to it."""
    kit = f"[The teacher's kit]({TEACHER_KIT}.ipynb)"
    if lesson != LESSONS[0]:
        return f"[All the plans](teacher-{LESSONS[0].stem}.ipynb) · {kit}"
    links = {each: f"[{US_ENGLISH.say(each.title)}](teacher-{each.stem}.ipynb)" for each in LESSONS[1:]}
    paths = (
        f"- **{US_ENGLISH.say(name)}:** " + " · ".join(link for each, link in links.items() if grade in each.grades)
        for grade, name in GRADES.items()
    )
    start = f"{kit} makes games, worksheets and the report. Each plan is one period. After this one, they are:"
    return "\n".join((start, "", *paths))


def _answer(task: AnyQuestion) -> str:
    if not task.is_marked:
        answer = US_ENGLISH.say(task.sample) if isinstance(task, WriteIt) else ""
    else:
        answer = US_ENGLISH.say(task.describe(task.key))
    if isinstance(task, BuildIt) and task.key and (example := on_pegs(task.key)):
        pegs = ", ".join(f"({column + 1}, {row + 1})" for column, row in example[1])
        answer = f"One of many: {answer}. Use {example[0]} pegs, counted across and up: {pegs}"
    why = task.why if isinstance(task, OwnNumber | OwnChoice) else ""
    asked, answer, why = (escape(words, quote=False) for words in (US_ENGLISH.say(task.view().prompt), answer, why))
    return answer and f"{asked} <b>{answer}</b>{why and '<br>'}{why}"
