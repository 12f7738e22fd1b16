"""The kit's set builder, with a way to send what it has made."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from ....classroom.live.live_class import SentSet
from ....classroom.live.progress import names_of
from ....classroom.live.roll import Member
from ....core.messages import Text, _, listed, quoted
from ....core.settings import Settings
from ...runtime import ui
from ...sets.part_forms import Unfinished
from ...sets.set_builder import SetBuilderScreen
from ..class_state import ClassState
from .printing import PrintingTab


class SendTab(PrintingTab, SetBuilderScreen):
    def __init__(self, state: ClassState, kit: Path, unfinished: Unfinished) -> None:
        super().__init__(Settings(), kit, unfinished)
        self._live, self._services = state.live, state.services
        self._chosen: set[Member] = set()

    def view(self) -> Sequence[ui.Child]:
        out = (
            ui.div(
                "beside-buttons",
                ui.text(
                    _("{title} is open for {names}.", title=quoted(sent.made.shown_title), names=self._holders(sent))
                ),
                ui.button(f"take-back:{place}", _("Take it off"), partial(self._live.take_back, sent)),
                data_key=f"out:{place}",  # Or what is below it would be made again, without what has been typed.
            )
            for place, sent in enumerate(self._live.sets)
            if sent.is_open
        )
        how = ui.text(
            _("Add one question or more to a set. Then send, download or print it, at the foot of this page."), "small"
        )
        return [ui.div("stack narrow", *out, how, *super().view())]

    def _holders(self, sent: SentSet) -> Text:
        return _("everyone") if sent.to is None else names_of(list(filter(sent.is_for, self._live.roll)))

    def handout(self) -> ui.Node:
        elsewhere = super().handout()
        elsewhere.children.insert(0, ui.el("b", "", _("For a pupil at home, or on paper")))
        return ui.div("stack", self._sending(), elsewhere)

    def _sending(self) -> ui.Node:
        chosen = [member for member in self._live.roll if member in self._chosen]
        pupils = (
            ui.button(
                f"to:{member.id}", ui.person(member.name), partial(self._toggle, member), pressed=member in chosen
            )
            for member in self._live.roll
        )
        return ui.div(
            "panel stack",
            ui.el("b", "", _("Send it to")),
            ui.row(
                ui.button("to:all", _("Everyone"), self._chosen.clear, pressed=not chosen),
                *pupils,
                label=_("Send it to"),
            ),
            ui.div("line", ui.button("send", _("Send"), partial(self._send, chosen), "main")),
        )

    def _toggle(self, member: Member) -> None:
        self._chosen ^= {member}

    def _send(self, chosen: list[Member]) -> None:
        self._live.send(self._set, chosen or None)
        names = listed(member.name for member in chosen)
        self.say(_("Sent to {names}.", names=names) if chosen else _("Sent to everyone."), "good")
