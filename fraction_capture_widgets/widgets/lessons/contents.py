"""The course, with what is done and what comes next."""

from collections.abc import Sequence

from ...classroom.course import LESSONS, QUESTIONS_FOR_STARS, progress
from ...core.messages import _
from ..runtime import ui
from .pupils_screen import PupilsScreen


class ContentsScreen(PupilsScreen):
    title = _("Your progress")
    _stars: dict[int, int] | None = None

    def work_changed(self) -> None:
        if progress(self.device.record) != self._stars:
            self.refresh()

    def content(self) -> Sequence[ui.Child]:
        stars = self._stars = progress(self.device.record)
        upcoming = next((number for number in range(len(LESSONS)) if stars.get(number, 0) < QUESTIONS_FOR_STARS), None)
        rows = []
        for number, lesson in enumerate(LESSONS):
            earned = stars.get(number, 0)
            state: ui.Child = _("Done") if earned == QUESTIONS_FOR_STARS else _("Started") if number in stars else ""
            tally = ui.stars(earned, QUESTIONS_FOR_STARS, _("{count} of 3", count=earned))
            state = ui.el("b", "", _("Do this next")) if number == upcoming else state
            title = _("{number}. {title}", number=number, title=lesson.title)
            rows.append((title, ui.div("line", tally, ui.el("span", "", state))))
        table = ui.table((_("Lesson"), _("Exit questions")), rows)
        return [table, ui.status(self.message, self.tone)]
