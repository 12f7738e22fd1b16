"""The parts of a lesson other than its exercises: the name and hand-in, the contents, and games."""

import re
from collections.abc import Callable, Sequence

from ...classroom.course import LESSONS, QUESTIONS_FOR_STARS, progress
from ...core.messages import _, listed
from ...games.storage.files import HAND_IN, decode
from ...session.record.game_store import GameStore
from ...session.record.lesson_work import GamesOfCell, LessonWork
from ...session.record.workbook import Workbook
from ..boards.board import Board
from ..runtime import ui
from ..runtime.screen import Screen
from .pupils_screen import PupilsScreen


class HeaderScreen(PupilsScreen):
    title = _("Who is working?")

    def view(self) -> Sequence[ui.Child]:
        work, pupils = self.work, self.work.book.pupils
        resume = ui.upload("resume", _("Go on from a handed-in file"), self._resume)
        notes = ui.status(self.message, self.tone), ui.status(work.trouble or "", "wrong")
        if work.must_ask or not pupils:
            # "Run All Cells" leaves the page at its last cell, so ask to be brought into view.
            arriving = None if self.host and self.host.is_watched else ""
            return [*self.who_is_working(), ui.div("line", resume, data_arrive=arriving), *notes]
        return [
            ui.el("p", "title", _("Working: "), ui.person(listed(pupils))),
            ui.div(
                "line",
                ui.button("hand-in", _("Hand in"), self._hand_in, "main"),
                ui.button("leave", _("Someone else"), work.sign_out),
                resume,
            ),
            *notes,
        ]

    def _hand_in(self) -> None:
        self.work.save()  # This brings in what another tab has saved.
        book = self.work.book
        name = f"lesson-{book.lesson:02}-" + re.sub(r"\W+", "-", "-".join(book.pupils)).strip("-") + ".json"
        self.download(name, book.to_file())
        self.say(
            _("Your work is in your downloads. Give that file to your teacher, or keep it to go on later."), "good"
        )

    def _resume(self, files: ui.Upload) -> None:
        self.work.take_back(decode(*files[0], {HAND_IN: Workbook.from_data}))
        self.say(_("Your work is back."), "good")


class ContentsScreen(PupilsScreen):
    title = _("Your progress")

    def content(self) -> Sequence[ui.Child]:
        work = self.work
        stars = progress([work.book, *work.folder.workbooks_of(work.book)])
        upcoming = next((number for number in range(len(LESSONS)) if stars.get(number, 0) < QUESTIONS_FOR_STARS), None)
        rows = []
        for number, lesson in enumerate(LESSONS):
            earned = stars.get(number, 0)
            state = _("Done") if earned == QUESTIONS_FOR_STARS else _("Started") if number in stars else ""
            tally = ui.stars(earned, QUESTIONS_FOR_STARS, _("{count} of 3", count=earned))
            rows.append(
                (str(number), lesson.title, tally, ui.el("b", "", _("Do this next")) if number == upcoming else state)
            )
        table = ui.table((_("Lesson"), _("Title"), _("Exit questions"), _("Progress")), rows)
        return [table, ui.row(ui.button("update", _("Update"), self.load))]


class GameScreen(PupilsScreen):
    """A board or a designer whose games belong to whoever is working."""

    def __init__(self, work: LessonWork, place: str, make: Callable[[GameStore], Screen]) -> None:
        super().__init__(work)
        self._place, self._make = place, make
        self.load()

    def load(self) -> None:
        inner = self._make(GamesOfCell(self.work, self._place))
        self.title = inner.title
        if isinstance(inner, Board):
            inner.on_class_settings = self.work.use_settings
        self.hand_over(inner)

    def settings_changed(self) -> None:
        if isinstance(self.inner, Board):
            self.inner.use_settings(self.settings)
