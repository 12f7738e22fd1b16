"""One lesson's part of the record of whoever is working, with the settings that hold in it."""

from contextlib import suppress

from ...core.errors import InputError
from ...core.settings import Settings
from ...games.listeners import Listeners
from ...games.storage.documents import Document
from ...games.storage.plain_data import part, to_data
from .device import Recorder
from .entries import SETTINGS, LessonId, later_than
from .record import Place, in_time


class LessonWork:
    def __init__(self, lesson: LessonId, device: Recorder) -> None:
        self.lesson, self.device = lesson, device
        self.title: str | None = None
        """A teacher's own lesson has one, which goes with its answers to the report."""
        self.on_new_settings = Listeners()
        self._fixed: Settings | None = None
        self.settings = self._recorded() or Settings()
        device.on_new_pupil.add(self._pupil_changed)
        device.on_more_work.add(self._work_changed)

    def place(self, place: str) -> Place:
        return self.device.record.place(self.lesson, place)

    def write(self, place: str, what: str, parts: Document) -> None:
        self.device.write(
            self.device.author, self.lesson, place, what, parts | ({"title": self.title} if self.title else {})
        )

    def fix_settings(self, settings: Settings | None) -> None:
        """Settings from the lesson's own code, which no class code changes."""
        self._fixed = settings
        if settings:
            self.use_settings(settings)

    def use_settings(self, settings: Settings) -> None:
        """A class code's settings hold for the whole lesson."""
        before, self.settings = self.settings, self._fixed or settings
        if not self._fixed:
            self._record_settings()
        if self.settings != before:
            self.on_new_settings.tell()

    def _pupil_changed(self) -> None:
        # The class's settings pass to the next pupil at this page, unless they have their own.
        self.settings = self._fixed or self._recorded() or self.settings
        if self.device.author.pupils and not self._fixed:
            self._record_settings()

    def _work_changed(self) -> None:
        if not self._fixed and (recorded := self._recorded()):
            self.use_settings(recorded)

    def _record_settings(self) -> None:
        if self.settings != (self._recorded() or Settings()):
            when = later_than(entry.when for entry in self.place("").entries)
            self.write("", SETTINGS, {"settings": to_data(self.settings), "when": when})

    def _recorded(self) -> Settings | None:
        for entry in sorted(self.place("").entries, key=in_time, reverse=True):
            with suppress(InputError):
                settings: Settings = part(entry.data, "settings", Settings)
                return settings
        return None
