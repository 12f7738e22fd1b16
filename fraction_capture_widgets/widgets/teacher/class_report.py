"""Upload a class's work, and read the report."""

import time
from collections.abc import Sequence
from itertools import count

from ...classroom.report.collect import Collected
from ...classroom.report.findings import Findings
from ...classroom.report.render import to_csv, to_html
from ...core import limits
from ...core.errors import InputError
from ...core.messages import Text, _
from ..runtime import ui
from ..runtime.inbox import UploadedFile
from ..runtime.screen import Screen
from ..runtime.stage import Stage

_SECONDS_BETWEEN_NEWS = 0.3


class ReportScreen(Screen):
    title = _("Class report")

    def __init__(self) -> None:
        self._clear()

    def view(self) -> Sequence[ui.Child]:
        findings, more = self._findings, []
        if findings:
            more = [
                ui.button(
                    "page", _("Download to print"), lambda: self.download("class-report.html", self._page.encode())
                ),
                ui.button(
                    "table", _("Download for Excel"), lambda: self.download("class-report.csv", to_csv(findings))
                ),
                ui.button("clear", _("Start again"), self._clear),
            ]
        return [
            ui.text(_("Choose all the handed-in files at once, or a zip of them. You can add more later."), "prompt"),
            ui.div("line", ui.upload("work", _("Upload pupils' work"), self._add, limits.ZIP_BYTES, many=True), *more),
            ui.status(self.message, self.tone),
            ui.el("iframe", "report", title=self.title, srcdoc=self._page, sandbox="") if findings else None,
        ]

    def _clear(self) -> None:
        self._collected, self._page = Collected(), ""
        self._findings: Findings | None = None
        self.say("")

    def _add(self, files: list[UploadedFile]) -> None:
        self._shown_at, read = 0.0, count(1)
        for file in files:
            try:
                content = file.read(limits.ZIP_BYTES)
            except InputError as error:
                self._collected.add_problem(error.reason)
                continue
            file.chunks.clear()
            self._collected.add(file.name, content, lambda: self._show(_("Files read: {count}…", count=next(read))))
        self._findings = findings = Findings(
            self._collected, lambda done, of: self._show(_("Looking at pupil {done} of {count}…", done=done, count=of))
        )
        self._page = to_html(findings)
        self.say(
            _(
                "Pupils: {pupils}. Files not counted: {problems}.",
                pupils=len(findings.pupils),
                problems=len(findings.problems),
            )
        )

    def _show(self, progress: Text) -> None:
        if time.monotonic() - self._shown_at > _SECONDS_BETWEEN_NEWS:
            self.say(progress)
            self.refresh(at_once=True)
            self._shown_at = time.monotonic()


class ClassReport(Stage):
    """Shows whom to help with what, from handed-in files."""

    def __init__(self) -> None:
        super().__init__(ReportScreen())
