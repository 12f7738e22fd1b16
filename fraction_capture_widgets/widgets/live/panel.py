"""The class's own part of a pupil's page: a bar above the lesson, or a game or a set of questions in its place."""

import time
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from urllib.parse import quote

from ...classroom.live.live_class import SentSet
from ...classroom.live.progress import SECONDS_FOR_IDLE
from ...classroom.live.roll import Member
from ...classroom.live.tables import Table
from ...core.errors import InputError
from ...core.messages import Text, _, listed, quoted, sentences
from ...games.match import AnyMatch
from ...session.actors import Actor
from ...session.exercise.plan import set_plan
from ...session.game.series import GameSeries
from ...session.joined.device import JoinedDevice
from ...session.record.device import Recorder
from ...session.record.pupils import pupil_key
from ..boards.playable import screen_class
from ..lessons.page_state import PageState
from ..lessons.practice import PracticeScreen
from ..runtime import ui
from ..runtime.languages.switch import switch_place
from ..runtime.screen import Screen
from .class_screen import ClassScreen
from .class_state import ClassState

Activity = Table | SentSet


class _SeatedSeries(GameSeries):
    def __init__(self, table: Table, member: Member) -> None:
        self._table, self._member = table, member
        super().__init__(table.match, None, Actor(frozenset({table.seat_of(member)})), sets_pace=True)

    def play_again(self) -> None:
        self._table.ask_again(self._member)


class PanelScreen(ClassScreen):
    title = _("Your class")
    role = "pupil"
    is_in_class = True

    def __init__(self, state: ClassState, member: Member, lesson: str, reader: str = "", *, is_own_page: bool) -> None:
        """`lesson` is the stem of the one that this page shows. On a hub, it may know its `reader` by another name."""
        self._reader = reader or pupil_key(member.name)
        self._state, self._live, self._member = state, state.live, member
        self._lesson, self._is_own_page = lesson, is_own_page
        self._doing: tuple[Activity, AnyMatch | None] | None = None
        self._device: Recorder | None = None
        self._met: set[object] = set()
        member.listeners.add(self._class_changed)
        self._class_changed()

    # The page.

    @property
    def page_title(self) -> Text:
        lesson = self._state.services.lessons.get(self._lesson)
        return lesson.title if lesson else self.title

    def facts(self) -> dict[str, str]:
        """`frontend/live/lesson.js` hides the lesson's cells by these, and goes to another lesson."""
        plan, is_elsewhere = self._live.plan, self._lesson != self._live.plan.lesson
        closed = (
            step for number, step in enumerate(self._state.lesson_steps) if plan.steps and number not in plan.steps
        )
        facts = super().facts() | {
            "reader": self._reader,
            "drafts": self._live.id,
            "translated": "",  # The lesson's text is left to its own kernel, as it may be too long for the bar.
            "label": self._label(),
            "covers": "yes" * bool(self._cover() or self.inner),
            "hidden": "" if is_elsewhere else " ".join(str(cell) for step in closed for cell in step.cells),
        }
        if not is_elsewhere:
            first = (step.cells[0] for number, step in enumerate(self._state.lesson_steps) if number in plan.steps)
            facts |= {"first": str(next(first, "")), "labels": self._state.labels}
        must_go = self._is_own_page and is_elsewhere and plan.is_on and (plan.steps or not self._member.has_arrived)
        return facts | ({"go": f"{quote(plan.lesson)}.ipynb"} if must_go else {})

    def _label(self) -> str:
        """The grid's name for the sent question that is on show."""
        if not isinstance(shown := self.showing(), PracticeScreen) or shown.seen.stage == "all done":
            return ""
        where = shown.plan.lesson, shown.plan.slots[shown.seen.which].place
        return next((name for name, task in self._state.tasks.items() if (task.lesson, task.place) == where), "")

    def touched(self, cell: int | None) -> None:
        member, steps = self._member, self._state.lesson_steps if self._lesson == self._live.plan.lesson else ()
        step = next((number for number, each in enumerate(steps) if cell in each.cells), member.step)
        if task := self._state.tasks.get(self._label()):
            step = next(number for number, each in enumerate(self._state.outline) if task in each.tasks)
        is_news = step != member.step or time.monotonic() - member.active_at > SECONDS_FOR_IDLE
        member.step, member.active_at = step, time.monotonic()
        if is_news:
            self._live.listeners.tell()

    def check_in(self) -> None:
        if self._device and self._device.trouble:
            self._device.catch_up()
            self.refresh()

    def showing(self) -> Screen:
        return self if self._cover() else super().showing()

    def banner(self) -> ui.Child:
        member, is_on = self._member, self._live.plan.is_on
        label = _("Help is coming. Press to cancel") if member.wants_help else _("Ask for help")
        help_ = ui.button("help-me", label, self._toggle_help, "hand", pressed=member.wants_help) if is_on else None
        not_me = ui.el("a", "", _("Not you?"), href="../") if self._is_own_page else None
        trouble = self._device and self._device.trouble
        bar = ui.div(
            "class-bar",
            ui.div("whose", ui.el("b", "", ui.person(member.name)), not_me, switch_place()),
            ui.div("news", self._news(), role="status"),
            ui.div("line", *(() if self.inner or self._cover() else self._ways_in()), help_),
        )
        return ui.div("banner", bar, ui.status(sentences(_("Not saved."), trouble) if trouble else "", "wrong"))

    def view(self) -> Sequence[ui.Child]:
        if not (cover := self._cover()):
            return [ui.status(self.message, self.tone)]
        title, advice = cover
        return [ui.div("held", ui.text(title, "huge"), ui.text(advice, "prompt"), role="alert")]

    def _cover(self) -> tuple[Text, Text] | None:
        plan = self._live.plan
        if not plan.is_on:
            return _("The lesson has ended"), _("Your work is saved with your class.")
        if plan.is_paused:
            return _("Eyes on your teacher"), _("The class is paused. Your work is safe.")
        if plan.steps and self._lesson != plan.lesson and not self.inner:
            return _("Your class is in another lesson"), self._where_the_class_is()
        return None

    def _news(self) -> Text:
        plan, steps = self._live.plan, self._state.lesson_steps
        if self._cover():
            return ""
        if self._doing and isinstance(table := self._doing[0], Table):
            if table.asking_again:
                return _("{names} would like to play again.", names=listed(each.name for each in table.asking_again))
            away = [each.name for each in table.members if each is not self._member and not each.pages]
            return _("{name} is not at their screen.", name=away[0]) if away else ""
        if self.inner:
            return ""
        if self._lesson != plan.lesson:
            return self._where_the_class_is()
        if named := [quoted(steps[at].title or str(at + 1)) for at in plan.steps if at < len(steps)]:
            return _("Your class is on {steps}.", steps=listed(named))
        return ""

    def _where_the_class_is(self) -> Text:
        stem = self._live.plan.lesson
        title = quoted(self._state.services.lessons[stem].title)
        if self._is_own_page:
            return _("Your class is on {lesson}.", lesson=title)
        return _("Your class is on {lesson}. Open the file {name}.", lesson=title, name=quoted(f"{stem}.ipynb"))

    def _ways_in(self) -> list[ui.Child]:
        ways: list[ui.Child] = [
            ui.button(
                f"open:{place}",
                _("Your game") if isinstance(each, Table) else each.made.shown_title,
                partial(self._open, each),
            )
            for place, each in enumerate(self._activities())
        ]
        if self._is_own_page and self._lesson != (stem := self._live.plan.lesson):
            ways.append(ui.el("a", "button", _("Go there"), href=f"{quote(stem)}.ipynb"))
        return ways

    def _toggle_help(self) -> None:
        self._member.wants_help = not self._member.wants_help
        self._member.listeners.tell()
        self._live.listeners.tell()

    # Games and sets.

    def _activities(self) -> list[Activity]:
        sets = [each for each in self._live.sets if each.is_open and each.is_for(self._member)]
        return [*sets, *filter(None, [self._live.table_of(self._member)])]

    def _class_changed(self) -> None:
        """What is new opens by itself, unless it is finished."""
        self._member.has_arrived |= self._lesson == self._live.plan.lesson
        offered = {_identity(each): each for each in self._activities()}
        unmet = [each for key, each in offered.items() if key not in self._met and not self._is_done(each)]
        self._met = set(offered)
        for sent in unmet:
            if isinstance(sent, SentSet):
                with suppress(InputError):  # The set itself will say that it cannot be saved.
                    self._live.put_on_map(self._member, sent.made)
        if unmet:
            self._open(unmet[-1])
        elif self._doing:
            activity, match = self._doing
            now = offered.get(_identity(activity))
            if now is None or (isinstance(now, Table) and now.match is not match):
                self._open(now)
        self.refresh()

    def _is_done(self, activity: Activity) -> bool:
        if isinstance(activity, Table):
            return bool(activity.match.state.is_over)
        plan = set_plan(activity.made)
        record = self._live.record_of(self._member, plan.lesson)
        return all(plan.is_done(slot, record.place(plan.lesson, slot.place)) for slot in plan.slots)

    def _open(self, activity: Activity | None) -> None:
        self._doing, self._device = None, None
        back = partial(self._open, None)
        if isinstance(activity, Table):
            board = screen_class(activity.match)(_SeatedSeries(activity, self._member))
            board.way_out = ui.button("back", _("Lesson"), back, "tool")
            self._doing, work = (activity, activity.match), activity.work
            self.hand_over(board)
        elif activity:
            plan = set_plan(activity.made)
            work = self._live.work_of([self._member], plan.lesson)
            work.title, self._doing = activity.made.title, (activity, None)
            assert isinstance(work.device, JoinedDevice)
            way_out = ui.button("back", _("Back to the lesson"), back, "quiet")
            self.hand_over(
                PracticeScreen(PageState(Path(), work.device), work, plan, activity.made.shown_title, way_out)
            )
        else:
            self.hand_over(None)
            return
        self._device = work.device


def _identity(activity: Activity) -> object:
    return activity.place if isinstance(activity, Table) else activity.made
