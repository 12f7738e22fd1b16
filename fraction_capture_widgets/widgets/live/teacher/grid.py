"""Every pupil against every question of the lesson."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial

from ....classroom.live.outline import Task
from ....classroom.live.progress import Mark, Status
from ....classroom.live.roll import Member
from ....core.messages import Series, Text, _, pgettext
from ....drawing.painters.svg import Element
from ....language.locale import Locale
from ...runtime import ui
from ...runtime.screen import Screen
from ..class_state import ClassState

STATUSES: dict[Status, Text] = {
    "absent": _("Not joined"),
    "away": _("Away"),
    "help": _("Wants help"),
    "stuck": _("Stuck"),
    "finished": _("Finished"),
    "idle": _("Idle"),
    "working": _("Working"),
}
_MARKS: dict[Mark, tuple[str, Text]] = {
    "right": ("✓", pgettext("of an answer", "right")),
    "mended": ("↻", _("right after a wrong try")),
    "wrong": ("✗", _("wrong")),
    "said": ("✎", _("answered, and not marked")),
    "playing": ("●", _("has played")),
    "unsent": ("–", _("not sent to them")),
}
_MARKS_SHOWN = 3


class GridTab(Screen):
    title = _("Class")

    def __init__(self, state: ClassState, open_task: Callable[[Task], None]) -> None:
        self._state, self._open_task = state, open_task

    def view(self) -> Sequence[ui.Child]:
        state = self._state
        if not state.lesson_steps:
            return [ui.text(_("Reading the lesson…"), "prompt", role="status")]
        problems = (
            ui.text(_("A cell in step {number} does not run: {cause}", number=number, cause=step.problem), "note wrong")
            for number, step in enumerate(state.lesson_steps, 1)
            if step.problem
        )
        key = (
            ui.el("span", "", ui.el("b", f"mark {name}", sign), " ", words) for name, (sign, words) in _MARKS.items()
        )
        place = ui.el("span", "", ui.el("b", "mark at", " "), " ", _("the step last touched"))
        return [
            self._pacing(),
            ui.status(self.message, self.tone),
            *problems,
            ui.div("scrolls", self._table(), tabindex=0, role="group", aria_label=_("Pupils and questions")),
            ui.div(
                "line small", *key, place, ui.el("span", "", _("Press a question's name to see everyone's answers."))
            ),
        ]

    def _pacing(self) -> ui.Node:
        live, kept = self._state.live, self._state.live.plan.steps
        steps = (
            ui.button(
                f"step:{at}",
                _("{number}. {title}", number=at + 1, title=step.title),
                partial(live.change_plan, steps=tuple(sorted({*kept} ^ {at}))),
                pressed=at in kept,
            )
            for at, step in enumerate(self._state.lesson_steps)
        )
        every = ui.button("step:all", _("Any step"), partial(live.change_plan, steps=()), pressed=not kept)
        return ui.div(
            "pacing", ui.el("b", "", _("Keep everyone on")), ui.row(every, *steps, label=_("Keep everyone on"))
        )

    def _table(self) -> ui.Node:
        state = self._state
        widths = tuple(len(step.tasks) for step in state.outline)
        steps = (
            ui.el("th", "", _("{number}. {title}", number=number, title=step.title), scope="colgroup", colspan=width)
            for number, (step, width) in enumerate(zip(state.outline, widths, strict=True), 1)
            if width
        )
        tasks = (
            ui.el(
                "th", "", ui.button(f"task:{name}", name, partial(self._open_task, task), title=task.words), scope="col"
            )
            for name, task in state.tasks.items()
        )
        corner = (ui.el("th", "", words, scope="col", rowspan=2) for words in (_("Pupil"), _("Now")))
        head = ui.el("thead", "", ui.el("tr", "", *corner, *steps), ui.el("tr", "", *tasks))
        return ui.el(
            "table", "class-grid", head, ui.el("tbody", "", *(self._row(each, widths) for each in state.live.roll))
        )

    def _row(self, member: Member, widths: tuple[int, ...]) -> ui.Ready:
        progress = self._state.progress
        status, marks = progress.status(member), progress.standing(member).marks
        step = None if status in ("away", "absent") else member.step
        element = partial(_row_element, member.id, member.name, status, marks, widths, step)
        return ui.Ready(element, f"helped:{member.id}", partial(self._helped, member) if status == "help" else None)

    def _helped(self, member: Member, _sent: object) -> None:
        member.wants_help = False
        member.listeners.tell()
        self._state.live.listeners.tell()


@lru_cache(maxsize=2000)
def _row_element(
    key: int,
    name: str,
    status: Status,
    marks: tuple[tuple[Mark, ...], ...],
    widths: tuple[int, ...],
    step: int | None,
    locale: Locale,
) -> Element:
    """Made once, as each answer changes one row of hundreds of cells."""
    said = locale.say(STATUSES[status])
    now: Element = "span", {"class": f"fcw-now fcw-{status}"}, (said,)
    if status == "help":
        label = locale.say(_("{name} wants help. Press once you have helped.", name=name))
        now = "button", {**now[1], "data-id": f"helped:{key}", "aria-label": label, "title": label}, (said,)
    cells: list[Element] = [("th", {"scope": "row"}, (("bdi", {}, (name,)),)), ("td", {}, (now,))]
    places = ((at, place) for at, width in enumerate(widths) for place in range(width))
    for (at, place), each in zip(places, marks, strict=True):
        shown = each[-_MARKS_SHOWN:]
        signs = tuple(("b", {"class": f"fcw-mark fcw-{mark}"}, (_MARKS[mark][0],)) for mark in shown)
        words = locale.say(Series(tuple(_MARKS[mark][1] for mark in shown), ", "))
        inside: tuple[Element, ...] = (("span", {"role": "img", "aria-label": words}, signs),) if shown else ()
        cells.append(("td", {"class": "fcw-first" * (not place) + " fcw-at" * (at == step)}, inside))
    return "tr", {"data-key": str(key), "class": f"fcw-row-{status}"}, tuple(cells)
