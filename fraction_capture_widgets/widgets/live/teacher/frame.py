"""What stays in sight on the teacher's screen, whichever tab is open."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from ....classroom.live.outline import Task
from ....classroom.live.progress import Status, names_of
from ....core import limits
from ....core.messages import Text, _, ngettext
from ...runtime import ui
from ...runtime.languages.switch import switch_place
from ...runtime.screen import Screen
from ...sets.part_forms import Unfinished
from ..class_screen import ClassScreen
from ..class_state import ClassState, Door, Readiness, class_query
from .games import GamesTab
from .grid import STATUSES, GridTab
from .pupils import PupilsTab
from .question import QuestionTab
from .report import ReportTab
from .sending import SendTab

_TABS = {
    "class": _("Class"),
    "send": _("Send questions"),
    "games": _("Games"),
    "pupils": _("Pupils"),
    "report": _("Report"),
}
_URGENT: tuple[Status, ...] = "help", "stuck"
_CLASS_SIZES = (2, *range(5, limits.CLASS_KERNELS + 1, 5))


class TeacherScreen(ClassScreen):
    title = _("Your class")
    role = "teacher"

    def __init__(self, state: ClassState, kit: Path, other_classes: list[str]) -> None:
        self._state, self._live, self._other_classes = state, state.live, other_classes
        self._makers: dict[str, Callable[[], Screen]] = {
            "class": partial(GridTab, state, self._open_task),
            "send": partial(SendTab, state, kit, Unfinished()),
            "games": partial(GamesTab, state),
            "pupils": partial(PupilsTab, state),
            "report": partial(ReportTab, state),
        }
        self._turn_to("class")
        state.live.listeners.add(self._class_changed)
        self.after_gesture.add(state.live.listeners.tell)  # The projector follows a step in an explanation.

    def facts(self) -> dict[str, str]:
        """By this, `frontend/live/screens.js` knows a new message, even one with the words of the last."""
        tab = self.inner
        return super().facts() | {"said": str(tab.times_said) if tab and tab.message else ""}

    def _class_changed(self) -> None:
        self.refresh()

    def check_in(self) -> None:
        """A pupil becomes idle, or away, with nothing to announce it."""
        self.refresh()

    def _turn_to(self, tab: str) -> None:
        self._tab = tab
        self.hand_over(self._makers[tab]())

    def _open_task(self, task: Task) -> None:
        self._tab = "class"
        self.hand_over(QuestionTab(self._state, task, self._open_task, partial(self._turn_to, "class")))

    def banner(self) -> ui.Child:
        services, tabs = self._state.services, ui.choices("tab", _("Tabs"), _TABS, self._tab, self._turn_to)
        return ui.div(
            "banner",
            self._controls(),
            self._joining(services.door, services.readiness) if services.door and services.readiness else None,
            self._knocks(),
            self._advice(),
            # A lost focus comes here. On a main button, a stray key would pause the class or merge two pupils.
            ui.div("tabs", tabs, tabindex=-1, data_idle_focus="", data_key="tabs"),
            super().banner(),
        )

    def _controls(self) -> ui.Node:
        live, plan = self._live, self._live.plan
        titles = {stem: lesson.title for stem, lesson in self._state.services.lessons.items()}
        stems = {stem: stem for stem in titles}
        lesson = ui.form(
            "lesson",
            lambda fields: self._begin(fields.chosen("lesson", stems)),
            ui.menu("lesson", _("Lesson"), titles, plan.lesson),
            ui.submit(_("Move everyone to it") if plan.is_on else _("Start the lesson"), "" if plan.is_on else "main"),
            classes="line",
        )
        pause = partial(live.change_plan, is_paused=not plan.is_paused)
        buttons = ui.div(
            "line",
            ui.button(
                "pause", _("Go on") if plan.is_paused else _("Pause all screens"), pause, "main", enabled=plan.is_on
            ),
            ui.el("a", "button", _("Projector"), href=f"projector{class_query(live.name)}", target="_blank"),
            ui.button("end", _("End the lesson"), self._end, enabled=plan.is_on),
            switch_place(""),
        )
        others = (ui.el("a", "", name, href=f"teacher{class_query(name)}") for name in self._other_classes)
        name = ui.div("line", ui.text(live.name, "large"), *others) if live.name else None
        return ui.div("line spread controls", name, lesson, buttons)

    def _begin(self, stem: str) -> None:
        self._live.begin(stem)
        self._state.projected.show()
        self._turn_to("class")

    def _end(self) -> None:
        self._live.end()
        self._state.projected.show()
        self._turn_to("report")

    def _joining(self, door: Door, readiness: Readiness) -> ui.Node:
        word, networks = ui.el("b", "", self._live.word), {each: each for each in door.networks()}
        if door.is_open:
            where = ui.el("p", "", _("Address:"), " ", ui.el("b", "", door.address), " · ", _("Class word:"), " ", word)
            way = ui.div("line", where, ui.button("door", _("Close to the network"), door.close, "link"))
        elif networks:
            way = ui.form(
                "door",
                lambda fields: door.open(
                    fields.chosen("network", networks) if len(networks) > 1 else next(iter(networks))
                ),
                ui.text(_("Only this computer can join.")),
                ui.menu("network", _("Network"), networks, next(iter(networks))) if len(networks) > 1 else None,
                ui.submit(_("Open to the network")),
                classes="line",
            )
        else:
            way = ui.text(_("This computer is on no network, so only it can join. Connect it to the school's."))
        sizes = {str(size): size for size in sorted({*_CLASS_SIZES, readiness.expected})}
        expect = ui.form(
            "expect",
            lambda fields: readiness.expect(fields.chosen("pupils", sizes)),
            ui.menu("pupils", _("Pupils to get ready for"), {size: size for size in sizes}, str(readiness.expected)),
            ui.text(ngettext("Ready for 1 pupil.", "Ready for {count} pupils.", readiness.ready)),
            classes="line",
            live=True,
        )
        return ui.div("line spread door", way, expect)

    def _knocks(self) -> ui.Child:
        roll, knocks = self._live.roll, self._live.roll.knocks
        rows = []
        for digest, member in knocks.items():
            words: Text = _("Someone says that they are {name}, who has joined before.", name=member.name)
            if member.pages:
                words = _("Someone says that they are {name}, but {name} is here already.", name=member.name)
            elif not member.is_claimed:
                words = _("Someone says that they are {name}, who has handed in work.", name=member.name)
            buttons = (
                ui.button(f"{key}:{digest[:12]}", label, partial(roll.answer, digest, lets_in=key == "admit"))
                for key, label in (("admit", _("Let them in")), ("refuse", _("No")))
            )
            rows.append(ui.div("beside-buttons", ui.text(words), ui.div("line", *buttons)))
        asked_for = list(knocks.values())
        plain = [digest for digest, member in knocks.items() if not member.pages and asked_for.count(member) == 1]

        def admit_all() -> None:
            for digest in plain:
                roll.answer(digest, lets_in=True)

        label = _("Let in the {count} whose names nobody else is using", count=len(plain))
        everyone = ui.div("line", ui.button("admit-all", label, admit_all, "main")) if len(plain) > 1 else None
        return ui.div("panel stack knocks", everyone, *rows, role="status") if rows else None

    def _advice(self) -> ui.Node:
        plan, advice = self._live.plan, self._state.progress.advice()
        if not plan.is_on:
            return ui.div("advice", ui.text(_("No lesson is on. Choose one, and press “Start the lesson”.")))
        paused = ui.el("b", "flag", _("Paused")) if plan.is_paused else None
        look = ui.button("look", _("See their answers"), partial(self._open_task, advice.task)) if advice.task else None
        also = (
            ui.el("b", f"flag {status}", _("{status}: {names}", status=STATUSES[status], names=names_of(members)))
            for status in _URGENT
            if (members := self._state.progress.who_is(status)) and (advice.task or members != advice.members)
        )
        projected = self._state.projected
        is_projected = projected.answers or projected.table in self._live.tables
        clear = ui.button("clear", _("Clear the projector"), projected.show) if is_projected else None
        words, instance = (
            ui.text(advice.words, role="status"),
            ui.text(advice.instance, tag="span") if advice.instance else None,
        )
        return ui.div("advice" + " urgent" * bool(advice.members), paused, words, instance, *also, look, clear)
