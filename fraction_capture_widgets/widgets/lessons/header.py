"""The top of a lesson: who is working, and the hand-in."""

import re
from collections.abc import Sequence

from ...core.messages import _, listed
from ...games.storage.files import HAND_IN, decode
from ...session.record.workbook import Workbook
from ..runtime import ui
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
