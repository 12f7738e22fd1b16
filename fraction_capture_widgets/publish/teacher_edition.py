"""The teacher's edition: each lesson with its notes, and with answers that the package works out."""

import re
from html import escape
from importlib import import_module
from typing import Any

from ..classroom.course import GRADES, LESSONS, LessonInfo
from ..core.catalogues import ENGLISH, open_catalogue
from ..core.geometry.pegs import on_pegs
from ..core.geometry.standard_polygons import standard_polygon
from ..core.messages import Text, _
from ..core.settings import Settings
from ..exercises import authoring
from ..exercises.fixed import OwnChoice, OwnNumber
from ..exercises.forms import BuildIt, WriteIt
from ..exercises.question import AnyQuestion
from ..exercises.sets import as_drill
from ..language.locale import locale_of
from ..session.exercise.choosing import choose
from ..session.exercise.plan import Source, exit_plan, practice_plan
from ..session.record.entries import LessonId
from ..session.record.record import Record
from .notebooks import SOURCE, TEACHER_KIT, Notebook, cell, stored
from .translation import translated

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


def teacher_edition(language: str = ENGLISH) -> dict[str, Notebook]:
    return plans(language) | {TEACHER_KIT: stored(TEACHER_KIT, language)}


def plans(language: str, ending: str = "") -> dict[str, Notebook]:
    """An `ending` to their names lets them share a folder with another language's."""
    names = {lesson: f"teacher-{lesson.stem}{ending}" for lesson in LESSONS}
    return {name: _with_notes(lesson, language, names) for lesson, name in names.items()}


def exercises_in(lesson: LessonId, source: str) -> list[AnyQuestion]:
    """What every pupil is asked first in a cell. What follows depends on their answers."""
    if not _ASKS.search(source):
        return []
    asking = _Asking()
    exec(source, {"lesson": asking, "fcw": import_module(__name__.partition(".")[0])})
    plan = (exit_plan if asking.is_exit else practice_plan)(lesson, asking.sources)
    return [choose(plan, slot, 0, Record(), Settings()).question for slot in plan.slots]


def _with_notes(lesson: LessonInfo, language: str, names: dict[LessonInfo, str]) -> Notebook:
    notebook, cells, say = stored(lesson.stem, language), [], locale_of(language).say
    for each in notebook.cells:
        for other, name in names.items():
            each.source = each.source.replace(f"({other.stem}.ipynb)", f"({name}.ipynb)")
        cells.append(each)
        asked = exercises_in(lesson.id, each.source) if each.cell_type == "code" else []
        if answers := [f"<li>{answer}</li>" for task in asked if (answer := _answer(task, language))]:
            one = _("Answer to the first question") if ".practice(" in each.source else _("Answer")
            title = one if len(asked) == 1 else _("Answers")
            # Folded, as the plan puts this page on the projector.
            summary = f"<summary>{escape(say(title))}</summary>"
            folded = f"<details>{summary}<ul>{''.join(answers)}</ul></details>"
            cells.append(cell("markdown", folded, f"{each.id}-answers"))
    notes = translated((SOURCE / "notes" / f"{lesson.stem}.md").read_text("utf-8"), language, "notes")
    follows = say(_("The pupils' lesson follows, with answers folded under its questions."))
    notebook.cells = [
        cells[0],
        cell("markdown", _ways_on(lesson, language, names), "ways-on"),
        cell("markdown", f"{notes}\n---\n\n{follows}", "notes"),
        *cells[1:],
    ]
    return notebook


def _ways_on(lesson: LessonInfo, language: str, names: dict[LessonInfo, str]) -> str:
    """The map is screens below the notes, so the first page lists the plans, and the others lead back to it."""
    say = locale_of(language).say

    def link(words: Text, stem: str) -> str:
        return f"[{say(words)}]({stem}.ipynb)"

    kit = link(_("The teacher's kit"), TEACHER_KIT)
    if lesson != LESSONS[0]:
        return " · ".join((link(_("All the plans"), names[LESSONS[0]]), kit))
    links = {each: link(each.title, names[each]) for each in LESSONS[1:]}
    paths = (
        f"- **{say(name)}:** " + " · ".join(link for each, link in links.items() if grade in each.grades)
        for grade, name in GRADES.items()
    )
    # Translators: {kit} is “The teacher's kit”. A list of the lesson plans comes next.
    start = _(
        "{kit} makes games, worksheets and the report. Each plan is one period. After this one, they are:", kit=kit
    )
    return "\n".join((say(start), "", *paths))


def _answer(task: AnyQuestion, language: str) -> str:
    key: Text = task.describe(task.key) if task.is_marked else task.sample if isinstance(task, WriteIt) else ""
    if isinstance(task, BuildIt) and task.key and (example := on_pegs(task.key)):
        pegs = ", ".join(f"({column + 1}, {row + 1})" for column, row in example[1])
        if example[0] == "square":
            key = _("One of many: {answer}. Use square pegs, counted across and up: {pegs}", answer=key, pegs=pegs)
        else:
            key = _("One of many: {answer}. Use triangular pegs, counted across and up: {pegs}", answer=key, pegs=pegs)
    why = ""
    if isinstance(task, OwnNumber | OwnChoice) and task.why:
        why = open_catalogue(language, "lessons").pgettext(task.text, task.why)
    say = locale_of(language).say
    asked, answer, why = (escape(say(words), quote=False) for words in (task.view().prompt, key, why))
    return answer and f"{asked} <b>{answer}</b>{why and '<br>'}{why}"
