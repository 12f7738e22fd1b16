"""Whose workbook is open in a lesson. Every part of the lesson writes in that one."""

from collections.abc import Sequence
from pathlib import Path
from weakref import WeakValueDictionary

from ...core.errors import InputError
from ...core.messages import Text, _
from ...core.settings import Settings
from ...games.listeners import Listeners
from ...games.match import AnyMatch
from .work_folder import WorkFolder
from .workbook import Attempt, Workbook, as_pupils

_open_lessons: WeakValueDictionary[tuple[int, Path], "LessonWork"] = WeakValueDictionary()


class LessonWork:
    def __init__(self, lesson: int, folder: Path) -> None:
        self.folder = WorkFolder(folder)
        self.on_new_pupil, self.on_new_settings = Listeners(), Listeners()
        self.known = self.folder.people()
        self._fixed_settings: Settings | None = None
        # Every book stays in memory, so that a change of pupil loses nothing even where saving fails.
        self._books: dict[frozenset[str], Workbook] = {}
        self._open(Workbook(lesson))
        # Where others have worked before, nothing starts until we know whose work it is.
        self.must_ask = bool(self.known)

    @classmethod
    def shared(cls, lesson: int, folder: Path) -> "LessonWork":
        """The same one each time, or running the first cell again would leave the other cells at an old one."""
        key = lesson, folder.absolute()
        work = _open_lessons[key] = _open_lessons.get(key) or cls(lesson, folder)
        return work

    def fix_settings(self, settings: Settings | None) -> None:
        """Settings from the lesson's own code, which no class code changes."""
        self._fixed_settings = settings
        if settings:
            self.use_settings(settings)

    @property
    def has_unclaimed_work(self) -> bool:
        """Nameless work on show is plainly this pupil's. Nameless work that is out of sight may be anyone's."""
        return self.must_ask and self._books[frozenset()].has_work

    def _open(self, blank: Workbook) -> None:
        self.book = self._books.setdefault(blank.owner, blank)
        self.trouble = self.folder.open(self.book)
        self.book.settings = self._fixed_settings or self.book.settings

    def use_settings(self, settings: Settings) -> None:
        """A class code's settings hold for the whole lesson."""
        if (settings := self._fixed_settings or settings) != self.book.settings:
            self.book.settings = settings
            self.on_new_settings.tell()
            if self.book.has_work:
                self.save()

    def sign_in(self, names: Sequence[str], *, adopt: bool = False) -> None:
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
            self.folder.discard(guest)
            self._books[frozenset()] = Workbook(guest.lesson)
        self.known = self.folder.people()
        self.on_new_pupil.tell()

    def sign_out(self) -> None:
        self.must_ask = True
        self.on_new_pupil.tell()

    def take_back(self, handed_in: Workbook) -> None:
        if handed_in.lesson != self.book.lesson:
            raise InputError(_("That file is from lesson {number}. Open it there.", number=handed_in.lesson))
        if handed_in.pupils:
            self.sign_in(handed_in.pupils)
        elif self.must_ask:
            raise InputError(_("That file has no name in it. Say who is working first."))
        self.book.absorb(handed_in)
        self.book.settings = self._fixed_settings or handed_in.settings
        self.save()
        self.on_new_pupil.tell()

    def record(self, attempt: Attempt) -> None:
        self.book.attempts.append(attempt)
        self.save()

    def keep_game(self, book: Workbook, place: str, game: AnyMatch) -> Text | None:
        book.hold(place, game)
        self.trouble = self.folder.keep(book)
        return self.trouble

    def save(self) -> None:
        self.trouble = self.folder.keep(self.book)


class GamesOfCell:
    """Keeps one board's games in the workbook that was open when the board was made."""

    def __init__(self, work: LessonWork, place: str) -> None:
        self._work, self._book, self._place = work, work.book, place

    def resume(self) -> AnyMatch | None:
        return self._book.latest_game(self._place)

    def keep(self, match: AnyMatch) -> Text | None:
        return self._work.keep_game(self._book, self._place, match)
