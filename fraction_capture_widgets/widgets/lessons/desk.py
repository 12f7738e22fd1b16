"""Whose workbook is open in a lesson. Every part of the lesson works at the one desk."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from weakref import WeakSet, WeakValueDictionary

from ...core.judgement import InputError
from ...core.messages import _, listed
from ...core.settings import Settings
from ...games.saves import AnyGame
from ...session.record.work_folder import Shelf
from ...session.record.workbook import Attempt, Workbook, as_pupils
from ..runtime import ui
from ..runtime.screen import Screen

_NAMES_OFFERED = 12
_desks: WeakValueDictionary[tuple[int, Path], "Desk"] = WeakValueDictionary()


class Desk:
    def __init__(self, lesson: int, folder: Path) -> None:
        self.shelf = Shelf(folder)
        self.screens = WeakSet[DeskScreen]()
        self.known = self.shelf.people()
        self._fixed_settings: Settings | None = None
        # Every book stays in memory, so that a change of pupil loses nothing even where saving fails.
        self._books: dict[frozenset[str], Workbook] = {}
        self._open(Workbook(lesson))
        # Where others have worked before, nothing starts until we know whose work it is.
        self.must_ask = bool(self.known)

    @classmethod
    def shared(cls, lesson: int, folder: Path, settings: Settings | None) -> "Desk":
        """The same desk each time, or running the first cell again would leave the other cells at an old one."""
        key = lesson, folder.absolute()
        desk = _desks[key] = _desks.get(key) or cls(lesson, folder)
        desk._fixed_settings = settings
        if settings:
            desk.use_settings(settings)
        return desk

    def _open(self, blank: Workbook) -> None:
        self.book = self._books.setdefault(blank.owner, blank)
        self.trouble = self.shelf.open(self.book)
        self.book.settings = self._fixed_settings or self.book.settings

    def use_settings(self, settings: Settings) -> None:
        """A class code's settings hold for the whole lesson."""
        if (settings := self._fixed_settings or settings) != self.book.settings:
            self.book.settings = settings
            for screen in list(self.screens):
                screen.settings_changed()
            if self.book.has_work:
                self.save()

    def sit(self, names: Sequence[str], *, adopt: bool = False) -> None:
        """With `adopt`, work that was done here without a name becomes these pupils'."""
        pupils = as_pupils([name for name in names if name.strip()])
        if not pupils:
            raise InputError(_("Type your name first."))
        guest = self._books[frozenset()]
        self._open(Workbook(guest.lesson, pupils, self.book.settings))
        if adopt:
            self.book.absorb(guest)
        self.must_ask = False
        self.save()
        if adopt and not self.trouble:
            self.shelf.discard(guest)
            self._books[frozenset()] = Workbook(guest.lesson)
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
        self.book.settings = self._fixed_settings or handed_in.settings
        self.save()
        self.reload()

    def record(self, attempt: Attempt) -> None:
        self.book.attempts.append(attempt)
        self.save()

    def keep_game(self, book: Workbook, place: str, game: AnyGame) -> str | None:
        book.hold(place, game)
        self.trouble = self.shelf.keep(book)
        return self.trouble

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
            ui.button(f"known:{place}", ui.verbatim(listed(pupils)), partial(self.sit, pupils, adopt=not self.must_ask))
            for place, pupils in enumerate(self.known[:_NAMES_OFFERED])
        )
        fields = ui.text_field("first", _("Your name")), ui.text_field("second", _("Your partner, if you have one"))
        # Nameless work on show is plainly this pupil's. Nameless work that is out of sight may be anyone's.
        unclaimed = self.must_ask and self._books[frozenset()].has_work
        claim = (
            ui.checkbox("mine", _("The work done in this lesson without a name is mine"), False) if unclaimed else None
        )

        def start(typed: ui.Fields) -> None:
            self.sit([typed["first"], typed["second"]], adopt=bool(typed["mine"]) or not self.must_ask)

        return [
            ui.text(_("Who is working?"), "title"),
            ui.row(*known, label=_("Names used here before")) if self.known else None,
            ui.form("who", start, ui.div("line", *fields, ui.submit(_("Start"))), claim),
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
