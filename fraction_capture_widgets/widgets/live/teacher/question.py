"""Everyone's answers to one question, and the few that go on the projector."""

from collections.abc import Callable, Sequence
from functools import partial

from ....classroom.live.answers import Given, Group, grouped, pictures_of
from ....classroom.live.outline import Task
from ....core.messages import _, in_a_row, listed, ngettext
from ....core.settings import Settings
from ....exercises.question import AnyQuestion
from ....exercises.registry import SKILL_OF, fresh
from ....exercises.scope import Scope
from ....exercises.sets import QuestionSet
from ....games.chance import fresh_id
from ....language.set_titles import THREE_MORE
from ...runtime import ui
from ...runtime.pictures import picture
from ...runtime.screen import Screen
from ..class_state import ClassState
from ..projector import asked_view, side_by_side

_MORE_QUESTIONS, _ANSWERS_SHOWN = 3, 12


class QuestionTab(Screen):
    title = _("Answers")

    def __init__(self, state: ClassState, task: Task, open_task: Callable[[Task], None], back: ui.Act) -> None:
        self._state, self._task, self._open_task, self._back = state, task, open_task, back
        self._keys: dict[object, int] = {}
        """Answers change places as more come in, and a press must still reach the one that it was meant for."""
        self._opened: set[object] = set()

    def view(self) -> Sequence[ui.Child]:
        state = self._state
        places = [(member, state.progress.place(member, self._task)) for member in state.live.roll]
        groups = grouped(places)
        questions = list(dict.fromkeys(given.question for group in groups for given in group.given))
        self._pictures = pictures_of(given for group in groups for given in group.given)
        silent = [
            member.name
            for member, place in places
            if member.is_claimed and self._task.is_for(member) and not place.has_work and not self._task.setup
        ]
        return [
            self._ways(),
            asked_view(questions[0]) if len(questions) == 1 else ui.text(self._task.words, "prompt"),
            _right_answer(questions[0]) if len(questions) == 1 else None,
            ui.status(self.message, self.tone),
            self._on_projector(),
            ui.div("answer-groups", *(self._group(group, shows_question=len(questions) > 1) for group in groups)),
            ui.text(_("A game's mistakes are in the report."), "small") if self._task.setup else None,
            ui.text(_("Nothing yet from: {names}", names=in_a_row(silent)), "small") if silent else None,
        ]

    def _ways(self) -> ui.Node:
        tasks = self._state.tasks
        names = list(tasks)
        at = next(
            (
                place
                for place, name in enumerate(names)
                if tasks[name].place == self._task.place and tasks[name].lesson == self._task.lesson
            ),
            None,
        )
        steps = [
            ui.button(key, label, partial(self._open_task, tasks[names[to]]))
            for key, label, to in (
                () if at is None else (("earlier", _("Earlier"), at - 1), ("later", _("Later"), at + 1))
            )
            if 0 <= to < len(names)
        ]
        title = None if at is None else ui.text(_("Question {number}", number=names[at]), "title")
        return ui.div(
            "line spread", title, ui.div("line", *steps, ui.button("back", _("Back to the class"), self._back))
        )

    def _on_projector(self) -> ui.Child:
        if not self._state.projected.answers:
            return None
        top = ui.el("b", "", _("On the projector, with made-up names"))
        return ui.div("projected stack", top, side_by_side(self._state))

    def _group(self, group: Group, *, shows_question: bool) -> ui.Node:
        key, every = self._key(group.title), list(group.given)
        count = ngettext("1 pupil", "{count} pupils", len(group.members))
        can_send = group.tone == "wrong" and every[0].question.kind in SKILL_OF
        send = (
            ui.button(f"send:{key}", _("Send them three more like it"), partial(self._send_more, group))
            if can_send
            else None
        )
        shown = every if key in self._opened else every[:_ANSWERS_SHOWN]
        rest = ui.button(f"all:{key}", _("Show all {count}", count=len(every)), partial(self._opened.add, key))
        return ui.div(
            f"answer-group stack {group.tone}",
            ui.div("line spread", ui.el("p", "title", group.title, " ", ui.el("span", "small", count)), send),
            ui.div("answer-cards", *(self._card(given, group, shows_question=shows_question) for given in shown)),
            ui.div("line", rest) if len(shown) < len(every) else None,
            data_key=key,
        )

    def _card(self, given: Given, group: Group, *, shows_question: bool) -> ui.Node:
        projected, scene, key = self._state.projected, self._pictures[given], self._key(given)
        names = in_a_row(dict.fromkeys(member.name for member in group.given[given]))
        show = ui.button(
            f"show:{key}", _("Put on the projector"), partial(self._toggle, given), pressed=given in projected.answers
        )
        return ui.div(
            "panel stack",
            ui.div("asked", asked_view(given.question)) if shows_question else None,
            ui.text(given.words, "large" if given.question.is_marked else "written"),
            picture(scene) if scene else None,
            ui.el("p", "small foot", names),
            ui.div("line", show),
            data_key=key,
        )

    def _toggle(self, given: Given) -> None:
        self._state.projected.toggle(given)
        self.say("")

    def _key(self, thing: object) -> int:
        return self._keys.setdefault(thing, len(self._keys))

    def _send_more(self, group: Group) -> None:
        question, answer = next(iter(group.given))
        idea, made, seed = question.mark(answer).misconception, list[AnyQuestion](), fresh_id()
        for number in range(_MORE_QUESTIONS):
            made.append(fresh(question.kind, seed, number, Scope(group.level, (), Settings()), [question, *made], idea))
        self._state.live.send(QuestionSet(THREE_MORE, tuple(made)), group.members)
        self.say(_("Sent to {names}.", names=listed(member.name for member in group.members)), "good")


def _right_answer(question: AnyQuestion) -> ui.Child:
    if not question.is_marked:
        return None
    return ui.text(_("A right answer: {answer}", answer=question.describe(question.key)), "small")
