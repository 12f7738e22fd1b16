"""The top of a lesson: who is working, and the hand-in."""

from collections.abc import Sequence
from functools import cached_property, partial
from urllib.parse import urlencode

from ...core import limits
from ...core.errors import InputError
from ...core.messages import Text, _, listed, quoted, sentences
from ...session.record.amounts import amount_of_work
from ...session.record.device import Device
from ...session.record.pupils import Pupils, in_every, keys_of
from ...session.record.record import Record
from ...session.record.work_files import WorkFile, damage_in, read_work
from ..runtime import ui
from ..runtime.inbox import UploadedFile
from ..runtime.languages.switch import switch_place
from .pupils_screen import PupilsScreen
from .word_list import WordList


class _Header(PupilsScreen):
    is_header = True

    @cached_property
    def _words(self) -> WordList:
        return WordList(self, self.work.lesson)


class HeaderScreen(_Header):
    title = _("Who is working?")
    device: Device

    def view(self) -> Sequence[ui.Child]:
        device = self.device
        question = self.question() if self.page.asker is self else []
        resume = ui.upload("resume", _("Go on from a handed-in file"), self._resume, limits.HAND_IN_BYTES, many=True)
        if device.author.pupils and not device.must_ask:
            pupils = ui.person(listed(device.author.pupils))
            name = ui.el("p", "title", _("Working: "), pupils, tabindex=-1, data_rest="")
            leave = ui.button("leave", _("Someone else"), partial(self.change_pupil, device))
            again = ui.button("ask-again", _("Look again at the work without a name"), self._ask_again, "link")
            parts: list[ui.Child] = [
                ui.div("line spread", name, ui.div("strip", self.saving_mark())),
                ui.div("panel stack", *question) if question else None,
                ui.div("line", self.hand_in_button(), leave, resume, self._words.button(), switch_place("")),
                ui.row(again, classes="small") if device.has_declined and not device.lots else None,
            ]
        else:
            asking = question or [ui.text(self.title, "title"), ui.row(self.ask_here(_("Say who is working")))]
            others = ui.div("line", resume, self._words.button(), switch_place(""))
            parts = [*asking, ui.div("line spread", others, ui.div("strip", self.saving_mark()))]
        # "Run All Cells" leaves the page at its last cell, so ask to be brought into view.
        arriving = None if self.host and self.host.is_watched else ""
        return [
            ui.div("stack", *parts, data_arrive=arriving),
            *self.missing_work(),
            self._caution(),
            self._left_behind(),
            self.saving_trouble(),
            ui.status(self.message, self.tone),
            ui.status("" if device.must_ask else sentences(*device.unreadable), "wrong"),
            self._words.view(),
            self._words.for_the_text(),
        ]

    def _caution(self) -> ui.Child:
        host = self.page.host
        if not host.caution:
            return None
        words = sentences(host.caution, self.hand_in_advice() if host.forgets else "")
        style = "note wrong" if self.page.is_hand_in_due else "note" if host.forgets else "small"
        return ui.div("status", ui.text(words, f"caution {style}"), role="status")

    def _left_behind(self) -> ui.Child:
        """Why the browser asks before the page is left, even if whoever is working has handed in."""
        risk = self.page.at_risk
        is_on_offer = self.device.lots and not self.device.must_ask
        is_unowned = risk.has_nameless_work and not is_on_offer
        whose = sentences(
            _("Some of the work of {name} is not handed in yet.", name=listed(risk.others)) if risk.others else None,
            _("Some work with no name on it is not handed in yet.") if is_unowned else None,
        )
        words = whose and sentences(whose, _("Tell your teacher before you close this page, or it may be lost."))
        return ui.status(words) if self.page.host.forgets else None

    def _ask_again(self) -> None:
        self.page.ask_in(self)
        self.device.ask_again()

    def _resume(self, files: list[UploadedFile]) -> None:
        opened: list[WorkFile] = []
        problems: list[Text] = []
        for file in files:
            try:
                work = read_work(file.name, file.read(limits.HAND_IN_BYTES))
            except InputError as error:
                problems.append(error.reason)
                continue
            self.device.take_back(work)
            self.page.note_hand_in(work.pupils, work.entries)
            opened.append(work)
            if work.is_damaged:
                problems.append(damage_in(file.name))
            elif not amount_of_work(work.entries):
                problems.append(_("{name} has no answers or games in it.", name=quoted(file.name, 120)))
        pupils = in_every([file.pupils for file in opened if file.pupils and amount_of_work(file.entries)])
        if pupils and (self.device.must_ask or not keys_of(pupils) <= keys_of(self.device.author.pupils)):
            self.device.sign_in(pupils)
        self.page.ask_in(self)
        self.say(sentences(*_what_came_back(opened), *problems), "wrong" if problems else "good")


class ClassHeaderScreen(_Header):
    """The class knows who is working, and has their work."""

    title = _("Your lesson")

    def facts(self) -> dict[str, str]:
        panel = self.page.link.panel if self.page.link else ""
        facts = super().facts()
        query = urlencode({"lesson": self.work.lesson, "reader": facts["reader"]})
        return facts | ({"panel": f"{panel}&{query}"} if panel else {})

    def view(self) -> Sequence[ui.Child]:
        switch = switch_place("") if self.device.trouble else None  # The class's bar has one, while that answers.
        buttons = ui.div("line", self._words.button(), self.hand_in_button(), switch)
        return [
            ui.div("line spread", buttons, ui.div("strip", self.saving_mark())),
            self.saving_trouble(),
            ui.status(self.message, self.tone),
            self._words.view(),
            self._words.for_the_text(),
        ]


def _what_came_back(files: list[WorkFile]) -> list[Text]:
    by_owner: dict[frozenset[str], tuple[Pupils, Record]] = {}
    for file in files:
        by_owner.setdefault(keys_of(file.pupils), (file.pupils, Record()))[1].merge(file.entries)
    return [
        _("The work of {name} is back: {work}.", name=listed(pupils), work=work)
        if pupils
        else _("That has work with no name on it: {work}. It can be claimed by whoever did it.", work=work)
        for pupils, record in by_owner.values()
        if (work := amount_of_work(record))
    ]
