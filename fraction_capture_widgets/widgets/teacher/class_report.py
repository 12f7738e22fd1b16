"""Upload a class's work, and read the report."""

from collections.abc import Sequence

from ...classroom.report.collect import Collected
from ...classroom.report.findings import Findings
from ...classroom.report.render import to_csv, to_html
from ...core.messages import _
from ..runtime import ui
from ..runtime.screen import Screen
from ..runtime.stage import Stage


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
            ui.div("line", ui.upload("work", _("Upload pupils' work"), self._add, many=True), *more),
            ui.status(self.message, self.tone),
            ui.el("iframe", "report", title=self.title, srcdoc=self._page, sandbox="") if findings else None,
        ]

    def _clear(self) -> None:
        self._collected, self._page = Collected(), ""
        self._findings: Findings | None = None
        self.say("")

    def _add(self, files: ui.Upload) -> None:
        self.say(_("Reading…"))
        self.refresh(at_once=True)
        self._collected.add_all(files)
        self._findings = findings = Findings(self._collected)
        self._page = to_html(findings)
        self.say(
            _(
                "Pupils: {pupils}. Files not counted: {problems}.",
                pupils=len(findings.pupils),
                problems=len(findings.problems),
            )
        )


class ClassReport(Stage):
    """Shows whom to help with what, from handed-in files."""

    def __init__(self) -> None:
        super().__init__(ReportScreen())
