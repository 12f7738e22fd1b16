"""What all the widgets of one notebook share: its device, and which of them is asking who is working."""

import hashlib
import os
import time
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from weakref import WeakValueDictionary

from IPython.core.getipython import get_ipython

from ...core import limits
from ...core.messages import _
from ...games.chance import fresh_id
from ...session.joined.device import JoinedDevice
from ...session.joined.link import HttpLink, NotAPupil, link_from_environment
from ...session.record.amounts import amount_of_work
from ...session.record.device import Device
from ...session.record.entries import Entry, LessonId
from ...session.record.lesson_work import LessonWork
from ...session.record.pupils import Pupils, as_pupils
from ...session.record.stored_record import StoredRecord
from ...session.record.work_folder import WorkFolder
from ..runtime.cells import running_cell
from ..runtime.notebook_hosts import class_host, notebook_host, site_storage
from ..runtime.screen import Host, Screen
from .keeping.browser_copy import BrowserCopy
from .keeping.reminder import Reminder, Standing

_open_pages = WeakValueDictionary[Path, "PageState"]()
_REST_BETWEEN_LOOKS = 10
"""Times as long as the last look at the folder took, so that a slow drive cannot keep the kernel busy."""
_LONGEST_REST = 3


class PageState:
    def __init__(self, folder: Path, joined: JoinedDevice | None = None, link: HttpLink | None = None) -> None:
        self.host = class_host(is_hub=bool(link and link.is_hub)) if joined else notebook_host(folder)
        self.device = joined or Device(folder, shares_folder=self.host.shares_folder)
        self.is_in_class, self.link = joined is not None, link
        self.headers: list[Screen] = []
        self.others: list[Screen] = []
        """Those that are open, in the order that they were made."""
        self._chosen: Screen | None = None
        self._lessons: dict[LessonId, LessonWork] = {}
        self._cells_asking: dict[object, list[object]] = {}
        self._next_look, self._pulse = 0.0, fresh_id()
        # A hub's users may all have the same path, and share a browser. Binder makes up a user for each visit.
        user = None if self.host.wants_copy else os.environ.get("JUPYTERHUB_USER")
        self._scope = _scope_of(folder, user)
        self._folder = folder
        self.copy: BrowserCopy | None = None
        self.reminder: Reminder | None = None
        if isinstance(self.device, Device):
            self.copy = BrowserCopy(self.device, self._scope, self._welcome_back) if self.host.wants_copy else None
            self.reminder = Reminder(self.device)
        self._told = self._risk()

    @classmethod
    def shared(cls, folder: Path) -> "PageState":
        """The same one each time, or running the first cell again would leave the other cells at an old one."""
        folder = Path(os.path.normpath(folder.absolute()))
        page = _open_pages[folder] = _open_pages.get(folder) or cls(folder, *_joining(folder))
        return page

    @staticmethod
    def forget_all() -> None:
        """For a kernel that is about to run another lesson."""
        _open_pages.clear()

    def work(self, lesson: LessonId) -> LessonWork:
        if lesson not in self._lessons:
            self._lessons[lesson] = LessonWork(lesson, self.device)
        return self._lessons[lesson]

    def earlier_cells_asking(self, question: object) -> int:
        """So that "How do you know?" can be asked twice. Voilà names no cells, but runs each only once."""
        shell = get_ipython()
        cell = running_cell() if self.host.shows_code else shell and shell.execution_count
        cells = self._cells_asking.setdefault(question, [])
        if cell not in cells:
            cells.append(cell)
        return cells.index(cell)

    @property
    def asker(self) -> Screen | None:
        """The one widget that asks for a name: the header, unless the pupil has turned to another."""
        open_now = [*self.headers, *self.others]
        return self._chosen if self._chosen in open_now else next(iter(open_now), None)

    def wants_name(self, screen: Screen) -> bool:
        """Where work can go on without a name, only the header asks unbidden."""
        return screen in self.headers or screen is self._chosen

    def ask_in(self, screen: Screen | None) -> None:
        self._chosen = screen
        self.device.on_new_status.tell()

    def facts(self) -> dict[str, str]:
        device, facts = self.device, {"pulse": self._pulse}
        if self.at_risk.anyone_has_new_work:
            facts["unkept"] = "yes"
        if not (self.host.has_own_storage and isinstance(device, Device)):
            return facts
        return facts | {"scope": self._scope, "who": device.signed_in.to_json(), "replaces": device.replaces}

    def check_in(self) -> None:
        if (started := time.monotonic()) >= self._next_look:
            self.device.catch_up()
            if self.reminder:
                self.reminder.catch_up()
            ended = time.monotonic()
            self._next_look = ended + min(_REST_BETWEEN_LOOKS * (ended - started), _LONGEST_REST)
        if self.copy:
            self.copy.look_again()

    @property
    def at_risk(self) -> Standing:
        """The work that is in no hand-in, on a host that forgets."""
        return self.reminder.standing if self.reminder and self.host.forgets else Standing()

    @property
    def missing(self) -> Pupils:
        """Whose earlier work has gone. Where the browser keeps a copy, each visit begins with an empty folder."""
        return () if self.host.wants_copy else self.device.missing

    @property
    def is_hand_in_due(self) -> bool:
        return bool(self.reminder and self.reminder.is_due and self.at_risk.has_new_work)

    def note_hand_in(self, pupils: Pupils, entries: Iterable[Entry]) -> None:
        if self.reminder and self.host.caution:
            self.reminder.note_hand_in(pupils, entries)

    def look_after_work(self, browser: Host | None) -> None:
        """Add to the browser's copy, and tell every widget if the risk to the work has changed."""
        if not self.reminder:
            return
        if self.copy and browser and browser.is_watched:
            self.copy.ask(browser.send)
        if self.copy or site_storage() is not None:
            self.host = notebook_host(self._folder, is_copied=bool(self.copy and self.copy.is_kept))
        if self.host.caution:
            self.reminder.look()
        before, self._told = self._told, self._risk()
        if before != self._told:
            self.device.on_new_status.tell()

    def _risk(self) -> object:
        standing = self.reminder and self.reminder.standing
        return self.host, standing, self.is_hand_in_due, self.copy and self.copy.holding_work

    def _welcome_back(self) -> None:
        work = amount_of_work(self.device.record, counts_unplayed=False)
        for header in self.headers if work and self.device.author.pupils and not self.device.must_ask else ():
            header.say(_("Welcome back. Your work so far: {work}.", work=work), "good")
            header.refresh()


def _scope_of(folder: Path, user: str | None) -> str:
    """Browsers keep what they have under this, so it must never change."""
    return hashlib.sha256(ascii((str(folder), user)).encode()).hexdigest()[:12]


def _joining(folder: Path) -> tuple[JoinedDevice | None, HttpLink | None]:
    """On a hub, whoever is in no class works as they would anywhere else."""
    if link := link_from_environment():
        with suppress(NotAPupil):
            pupil = as_pupils([link.name[: limits.NAME_LENGTH]])
            link.name = pupil[0]
            return JoinedDevice(link, pupil, StoredRecord(WorkFolder(folder), pupil) if link.is_hub else None), link
    return None, None
