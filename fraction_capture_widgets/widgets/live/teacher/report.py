"""The report on all the class's work until now."""

from collections.abc import Callable, Sequence
from functools import partial

from ....classroom.live.hand_ins import Snapshot
from ....classroom.report.downloads import ANSWERS_TABLE, LEVELS_TABLE, PUPIL_PAGES, REPORT, Download
from ....classroom.report.findings import Findings
from ....classroom.report.group_sets import set_for
from ....classroom.report.groups import Group
from ....classroom.report.render import live_html_file
from ....core.catalogues import ENGLISH
from ....core.errors import CaptureError
from ....core.messages import _, listed
from ....exercises.sets import QuestionSet
from ...runtime import ui
from ...runtime.languages.handouts import HandoutLanguage, readers_language
from ...teacher.class_report import group_files, groups_table
from ..class_state import ClassState, class_query
from .printing import PrintingTab


class ReportTab(PrintingTab):
    title = _("Report")

    def __init__(self, state: ClassState) -> None:
        self._live, self._services, self._snapshot = state.live, state.services, Snapshot(state.live)
        self._handouts = HandoutLanguage(self)
        self._made: tuple[Findings, str] | None = None
        self._language: str | None = None
        """Of the report that is made, or on its way."""

    def _make(self, language: str) -> None:
        self._language, self._made = language, None
        self.say(_("Making the report…"))
        self._services.in_background(partial(_report, self._snapshot, language), partial(self._show, language))

    def _show(self, language: str, outcome: Callable[[], tuple[Findings, str]]) -> None:
        if language != self._language:
            return
        try:
            self._made = outcome()
            self.say(_("There is no work to report on yet.") if self._snapshot.is_empty else "")
        except CaptureError as error:
            self.say(error.reason, "wrong")
        self.refresh()

    def view(self) -> Sequence[ui.Child]:
        if (own := readers_language(self)) != self._language:
            self._make(own)
        status = ui.status(self.message, self.tone)
        if not self._made or self._snapshot.is_empty:
            return [status]
        findings, page = self._made
        table = groups_table(findings.groups, partial(self._ways_to_give, findings))
        return [
            ui.div("line", *(self._link(file, own) for file in (REPORT, LEVELS_TABLE, ANSWERS_TABLE))),
            ui.div("line", self._handouts.menu(), self._link(PUPIL_PAGES, self._handouts.code)),
            ui.el("iframe", "report", title=self.title, srcdoc=page, sandbox=""),
            table if findings.groups else None,
            status,
        ]

    def _link(self, file: Download, language: str) -> ui.Node:
        query = class_query(self._live.name)
        address = f"files/{file.name(ENGLISH)}{query}{'&' if query else '?'}language={language}"
        return ui.el("a", "button", file.label, href=address, download=file.name(language))

    def _ways_to_give(self, findings: Findings, group: Group) -> ui.Node:
        send = ui.button(f"send:{group.number}", _("Send them their set"), partial(self._send, group, findings))
        return ui.div("line", send, group_files(self, self._handouts, findings, group))

    def _send(self, group: Group, findings: Findings) -> None:
        def send(made: QuestionSet) -> None:
            members = list(filter(None, map(self._live.roll.named, group.needs)))
            self._live.send(made, members)
            self.say(_("Sent to {names}.", names=listed(member.name for member in members)), "good")

        self.when_made(partial(set_for, group, findings.settings), send, _("Choosing the questions…"))


def _report(snapshot: Snapshot, language: str) -> tuple[Findings, str]:
    findings = Findings(snapshot.collected())
    return findings, live_html_file(findings, in_a_frame=True, language=language).decode()
