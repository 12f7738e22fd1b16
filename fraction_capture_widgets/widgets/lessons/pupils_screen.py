"""A part of a lesson. It asks who is working before it shows any work."""

from collections.abc import Sequence
from functools import partial

from ...core.messages import _, listed
from ...core.settings import Settings
from ...session.record.lesson_work import LessonWork
from ..runtime import ui
from ..runtime.screen import Screen

_NAMES_OFFERED = 12


class PupilsScreen(Screen):
    def __init__(self, work: LessonWork) -> None:
        self.work = work
        work.on_new_pupil.add(self._pupil_changed)
        work.on_new_settings.add(self.settings_changed)

    @property
    def settings(self) -> Settings:  # type: ignore[override]
        return self.work.book.settings

    def load(self) -> None:
        """Another workbook has been opened."""
        self.say("")

    def settings_changed(self) -> None:
        """A class code has changed the settings."""
        self.refresh()

    def content(self) -> Sequence[ui.Child]:
        raise NotImplementedError

    def showing(self) -> Screen:
        return self if self.work.must_ask else super().showing()

    def view(self) -> Sequence[ui.Child]:
        if self.work.must_ask:
            return [*self.who_is_working(), ui.status(self.message, self.tone)]
        return [*self.content(), ui.status(self.work.trouble or "", "wrong")]

    def who_is_working(self) -> list[ui.Child]:
        work = self.work
        known = (
            ui.button(
                f"known:{place}", ui.person(listed(pupils)), partial(work.sign_in, pupils, adopt=not work.must_ask)
            )
            for place, pupils in enumerate(work.known[:_NAMES_OFFERED])
        )
        fields = ui.text_field("first", _("Your name")), ui.text_field("second", _("Your partner, if you have one"))
        claim = (
            ui.checkbox("mine", _("The work done in this lesson without a name is mine"), False)
            if work.has_unclaimed_work
            else None
        )

        def start(typed: ui.Fields) -> None:
            work.sign_in([typed["first"], typed["second"]], adopt=bool(typed["mine"]) or not work.must_ask)

        return [
            ui.text(_("Who is working?"), "title"),
            ui.row(*known, label=_("Names used here before")) if work.known else None,
            ui.form("who", start, ui.div("line", *fields, ui.submit(_("Start"))), claim),
        ]

    def _pupil_changed(self) -> None:
        self.move_on()
        self.load()
        self.refresh()
