"""A lesson as the teacher's grid has it: its steps, and the questions and games in each."""

import re
from collections.abc import Iterator
from dataclasses import replace
from gettext import NullTranslations
from string import ascii_lowercase

from ...core.messages import Message, Text, _
from ...core.settings import Settings
from ...core.values import Value
from ...exercises.sets import Drill, QuestionSet
from ...games.setup import Setup
from ...session.exercise.plan import ExercisePlan, set_plan
from ...session.record.entries import LessonId
from .roll import Addressed


class Task(Addressed, Value):
    lesson: LessonId
    place: str
    words: Text
    """The question, or the first of its kind."""
    is_exit: bool = False
    setup: Setup | None = None
    """For a game."""
    cell: int | None = None
    to: tuple[int, ...] | None = None
    is_seeded: bool = False
    """Whether the lesson gives its game the same rolls or cards every time."""

    def __hash__(self) -> int:
        return hash((self.lesson, self.place))


class Heading(Value, Message):
    markdown: str
    """As the catalogue of lessons has it, if it is one of ours."""

    def worded(self, catalogue: NullTranslations) -> str:
        return re.sub(r"^#+|[*_`]", "", catalogue.gettext(self.markdown)).strip()


class LessonStep(Value):
    """A part of a lesson under one heading."""

    title: Text
    tasks: tuple[Task, ...]
    cells: range = range(0)
    problem: Text = ""
    """What stopped one of its cells from running."""


class LessonChoice(Value):
    id: LessonId
    title: Text


Outline = tuple[LessonStep, ...]


def tasks_of(plan: ExercisePlan) -> Iterator[Task]:
    for slot in plan.slots:
        question = plan.first_question(slot, Settings())
        words = question.summary()
        if isinstance(slot.source, Drill):
            words = _("Questions like this: {question}", question=words)
        yield Task(plan.lesson, slot.place, words, is_exit=plan.mode == "exit")


def step_for(made: QuestionSet, to: tuple[int, ...] | None) -> LessonStep:
    return LessonStep(made.shown_title, tuple(replace(task, to=to, is_exit=False) for task in tasks_of(set_plan(made))))


def labelled(outline: Outline) -> dict[str, Task]:
    """By names such as 2a."""
    return {
        f"{number}{ascii_lowercase[place % 26] * (place // 26 + 1)}": task
        for number, step in enumerate(outline, 1)
        for place, task in enumerate(step.tasks)
    }
