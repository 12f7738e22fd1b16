"""Whose workbook is open in a lesson. Every part of the lesson works at the one desk."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from weakref import WeakSet

from ...core.settings import Settings
from ...core.text import _, listed
from ...core.verdict import InputError
from ...games.saves import AnyGame
from ...games.shelf import Shelf
from ...games.workbook import Attempt, Workbook, as_pupils
from .. import ui
from ..screen import Screen

_NAMES_OFFERED = 12


class Desk:
    def __init__(self, lesson: int, folder: Path, settings: Settings | None) -> None:
        self.shelf, self._settings = Shelf(folder), settings
        self.screens = WeakSet[DeskScreen]()
        self.known = self.shelf.people()
        self._open(Workbook(lesson))
        # Where others have worked before, nothing starts until we know whose work it is.
        self.must_ask = bool(self.known)

    def _open(self, book: Workbook) -> None:
        self.book = book
        self.trouble = self.shelf.open(book)
        book.settings = self._settings or book.settings

    def sit(self, names: Sequence[str]) -> None:
        """Work done here before anyone gave a name goes to whoever gives one first."""
        pupils = as_pupils([name for name in names if name.strip()])
        if not pupils:
            raise InputError(_("Type your name first."))
        before = self.book
        self._open(Workbook(before.lesson, pupils, before.settings))
        adopted = not before.pupils and not self.must_ask
        if adopted:
            self.book.absorb(before)
        self.must_ask = False
        self.save()
        if adopted and not self.trouble:
            self.shelf.discard(before)
        self.known = self.shelf.people()
        self.reload()

    def leave(self) -> None:
        self.must_ask = True
        self.reload()

    def take_back(self, handed_in: Workbook) -> None:
        if handed_in.lesson != self.book.lesson:
            raise InputError(_("That file is from lesson {number}. Open it there.", number=handed_in.lesson))
        if handed_in.pupils:
            self.sit(handed_in.pupils)
        elif self.must_ask:
            raise InputError(_("That file has no name in it. Say who is working first."))
        self.book.absorb(handed_in)
        self.book.settings = self._settings or handed_in.settings
        self.save()
        self.reload()

    def record(self, attempt: Attempt) -> None:
        self.book.attempts.append(attempt)
        self.save()

    def keep_game(self, place: str, game: AnyGame) -> None:
        self.book.games[game._id] = place, game
        # A class code's words and trapezoid hold for the whole lesson.
        changed, self.book.settings = game._setup.settings != self.book.settings, game._setup.settings
        self.save()
        for screen in self.screens if changed else ():
            screen.settings_changed()

    def save(self) -> None:
        self.trouble = self.shelf.keep(self.book)

    def reload(self) -> None:
        for screen in list(self.screens):
            screen.move_on()
            screen.load()
            screen.refresh()

    def question(self) -> list[ui.Child]:
        """Asks who is working."""
        known = (
            ui.button(f"known:{place}", ui.verbatim(listed(pupils)), partial(self.sit, pupils))
            for place, pupils in enumerate(self.known[:_NAMES_OFFERED])
        )
        fields = (ui.text_field("first", _("Your name")), ui.text_field("second", _("Your partner, if you have one")))
        return [
            ui.text(_("Who is working?"), "title"),
            ui.row(*known, label=_("Names used here before")) if self.known else None,
            ui.form(
                "who",
                lambda typed: self.sit([typed["first"], typed["second"]]),
                *fields,
                ui.submit(_("Start")),
                classes="line",
            ),
        ]


class DeskScreen(Screen):
    """A part of a lesson that shows the open workbook."""

    def __init__(self, desk: Desk) -> None:
        self.desk = desk
        desk.screens.add(self)
        self.load()

    @property
    def settings(self) -> Settings:  # type: ignore[override]
        return self.desk.book.settings

    def load(self) -> None:
        """Another workbook has been opened."""
        self.say("")

    def settings_changed(self) -> None:
        """A class code has changed the settings."""
        self.refresh()

    def content(self) -> Sequence[ui.Child]:
        raise NotImplementedError

    def view(self) -> Sequence[ui.Child]:
        if self.desk.must_ask:
            return [*self.desk.question(), ui.status(self.message, self.tone)]
        return [*self.content(), ui.status(self.desk.trouble or "", "wrong")]
