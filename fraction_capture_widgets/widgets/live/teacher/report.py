"""The report on all the class's work until now."""

from collections.abc import Callable, Sequence
from functools import partial

from ....classroom.live.hand_ins import Snapshot
from ....classroom.report.findings import Findings
from ....classroom.report.group_sets import set_for
from ....classroom.report.groups import Group
from ....classroom.report.render import live_html_file
from ....core.errors import CaptureError
from ....core.messages import Series, _, listed
from ...runtime import ui
from ...runtime.screen import Screen
from ..class_state import ClassState, class_query

_FILES = {
    "class-report.html": _("Download to print"),
    "pupil-pages.html": _("A page for each pupil"),
    "class-report.csv": _("Download for Excel"),
    "answers.csv": _("Every answer, for Excel"),
}


class ReportTab(Screen):
    title = _("Report")

    def __init__(self, state: ClassState) -> None:
        self._live = state.live
        self._made: tuple[Findings, str] | None = None
        self.say(_("Making the report…"))
        state.services.in_background(partial(_report, Snapshot(state.live)), self._show)

    def _show(self, outcome: Callable[[], tuple[Findings, str]]) -> None:
        try:
            self._made = outcome()
            self.say("" if self._made[0].pupils else _("There is no work to report on yet."))
        except CaptureError as error:
            self.say(error.reason, "wrong")
        self.refresh()

    def view(self) -> Sequence[ui.Child]:
        status = ui.status(self.message, self.tone)
        if not (self._made and self._made[0].pupils):
            return [status]
        (findings, page), query = self._made, class_query(self._live.name)
        files = (ui.el("a", "button", label, href=f"files/{name}{query}") for name, label in _FILES.items())
        rows = (self._row(group, findings) for group in findings.groups)
        return [
            ui.div("line", *files),
            ui.el("iframe", "report", title=self.title, srcdoc=page, sandbox=""),
            ui.div("narrow", ui.table([_("Groups for tomorrow"), _("Their questions")], rows))
            if findings.groups
            else None,
            status,
        ]

    def _row(self, group: Group, findings: Findings) -> list[ui.Child]:
        name = ui.text(_("Group {number}. {title}", number=group.number, title=group.title))
        send = ui.button(f"send:{group.number}", _("Send them their set"), partial(self._send, group, findings))
        return [ui.div("", name, ui.text(Series(tuple(group.needs), ", "), "small")), send]

    def _send(self, group: Group, findings: Findings) -> None:
        members = list(filter(None, map(self._live.roll.named, group.needs)))
        self._live.send(set_for(group, findings.settings), members)
        self.say(_("Sent to {names}.", names=listed(member.name for member in members)), "good")


def _report(snapshot: Snapshot) -> tuple[Findings, str]:
    findings = Findings(snapshot.collected())
    return findings, live_html_file(findings, in_a_frame=True).decode()
