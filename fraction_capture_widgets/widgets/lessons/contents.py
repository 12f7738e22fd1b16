"""The course, with what is done and what comes next."""

from collections.abc import Sequence

from ...classroom.course import LESSONS, Progress, progress
from ...core.messages import _
from ...session.record.entries import LessonId
from ..runtime import ui
from .pupils_screen import PupilsScreen


class ContentsScreen(PupilsScreen):
    title = _("Your progress")
    _stars: dict[LessonId, Progress] | None = None

    def work_changed(self) -> None:
        if progress(self.device.record) != self._stars:
            self.refresh()

    def content(self) -> Sequence[ui.Child]:
        stars = self._stars = progress(self.device.record)
        upcoming = next((number for number in range(len(LESSONS)) if not stars.get(number, Progress()).is_done), None)
        rows = []
        for number, lesson in enumerate(LESSONS):
            earned = stars.get(number, Progress())
            state: ui.Child = _("Done") if earned.is_done else _("Started") if number in stars else ""
            tally = ui.stars(earned.stars, earned.of, _("{count} of {all}", count=earned.stars, all=earned.of))
            state = ui.el("b", "", _("Do this next")) if number == upcoming else state
            title = _("{number}. {title}", number=number, title=lesson.title)
            rows.append((title, ui.div("line", tally, ui.el("span", "", state))))
        table = ui.table((_("Lesson"), _("Exit questions")), rows)
        return [table, ui.status(self.message, self.tone)]
