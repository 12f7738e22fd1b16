"""One kernel's side of a device: who is working, their record, and whether it is being saved."""

from collections.abc import Iterable, Sequence
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from ...core.errors import InputError
from ...core.messages import Text, _
from ...games.listeners import Listeners
from ...games.storage.documents import Document
from ...games.storage.files import why_unwritable
from .amounts import amount_of_work
from .entries import GIVEN, NOT_MINE, Entry, LessonId, new_entry
from .nameless import Lot, unclaimed_lots
from .pupils import Pupils, as_pupils, keys_of
from .record import Record
from .sign_in import NAMES_OFFERED, SignIn, distinct_pupils
from .stored_record import StoredRecord
from .work_files import WorkFile, hand_in_file
from .work_folder import WorkFolder


class Author(NamedTuple):
    pupils: Pupils
    visit: str = ""
    """Tells one nameless pupil from the next."""


class Device:
    def __init__(self, folder: Path, *, shares_folder: bool = False) -> None:
        """With `shares_folder`, other devices use this folder too, and their names and nameless work are not ours."""
        self.folder, self._shares_folder = WorkFolder(folder), shares_folder
        self.on_new_pupil, self.on_more_work, self.on_new_status = Listeners(), Listeners(), Listeners()
        # Every record stays in memory, so that a change of pupil loses nothing even where saving fails.
        self._stored: dict[frozenset[str], StoredRecord] = {}
        self.author, self.record = Author(()), Record()
        """The record has the work that is on show: a pupil's own, what a pair did together, or one nameless lot."""
        self.trouble: Text | None = None
        """Why work is not being saved."""
        self.lots: list[Lot] = []
        """Nameless work that these pupils have yet to be asked about."""
        self._has_news = False
        self._take_up(SignIn())

    # Who is working.

    def follow(self, sign_in: SignIn) -> None:
        """The browser's word is final."""
        if sign_in.token != self.signed_in.token:
            self._take_up(sign_in)

    def sign_in(self, names: Sequence[str]) -> None:
        if not (pupils := as_pupils(names)):
            raise InputError(_("Type your name first."))
        self._take_up(self.signed_in.followed_by(pupils), replaces=self.signed_in.token)

    def sign_out(self, *, nameless: bool = False) -> None:
        self._take_up(self.signed_in.followed_by(nameless=nameless), replaces=self.signed_in.token)

    def _take_up(self, sign_in: SignIn, replaces: str = "") -> None:
        self.signed_in, self.replaces, pupils = sign_in, replaces, sign_in.pupils
        """`replaces` is the token that a browser should give up for this one."""
        others = [] if pupils or self._shares_folder else self.folder.latest_pupils(NAMES_OFFERED)
        self.known = distinct_pupils([*sign_in.recent, *others])
        self.must_ask = bool(self.known) and not (pupils or sign_in.nameless)
        before = self.author
        # While we ask, the last pupil's work is hidden but not put away, so coming back loses nothing half done.
        if not self.must_ask:
            for stored in self._records_of(pupils):
                stored.catch_up()
                if pupils:
                    stored.begin()
            if pupils:
                self._stored_for(()).catch_up()
            self.author = Author(pupils) if pupils else Author((), self._visit())
        self._look_again()
        self._check_saving()
        if self.author != before:
            self.on_new_pupil.tell()
        else:
            self.on_more_work.tell()
        self.on_new_status.tell()

    def _visit(self) -> str:
        """Until someone gives a name here, nameless work is one pupil's, and goes on from day to day."""
        earlier = (lot.visit for lot in self._lots_from_here() if lot.visit or not self._shares_folder)
        return self.signed_in.token if self.known else next(earlier, self.signed_in.token)

    # The record.

    def write(self, author: Author, lesson: LessonId, place: str, what: str, parts: Document) -> Entry:
        entry = new_entry(
            author.pupils, lesson, place, what, parts if author.pupils else parts | {"visit": author.visit}
        )
        self._file(author.pupils, [entry])
        if author == self.author:
            self.record.merge([entry])
        self._has_news = True  # Other widgets hear at the next catch-up, so that an answer does not wait for them.
        return entry

    def catch_up(self) -> None:
        """Take in what other kernels and sync tools have written, and try again what could not be saved."""
        in_use = [*self._records_of(self.author.pupils), self._stored_for(())]
        status = self.unreadable, self.lots
        grown = [stored.catch_up() for stored in self._stored.values() if stored in in_use or stored.trouble]
        if any(grown):
            self._look_again()
        if any(grown) or self._has_news:
            self._has_news = False
            self.on_more_work.tell()
        if self._check_saving() or status != (self.unreadable, self.lots):
            self.on_new_status.tell()

    @property
    def unreadable(self) -> list[Text]:
        return [cause for stored in self._records_of(self.author.pupils) for cause in stored.unreadable.values()]

    def _look_again(self) -> None:
        pupils, visit = self.author
        if not pupils:
            self.record = Record(entry for lot in self._lots_from_here() if lot.visit == visit for entry in lot.entries)
            self.lots = []
            return
        own = self._stored_for(pupils[:1]).record
        together = (entry for entry in own if keys_of(entry.pupils) == keys_of(pupils))
        self.record = Record(together if len(pupils) > 1 else own)
        declined = {entry.data["latest"] for entry in self.record.place("", NOT_MINE).entries if entry.what == NOT_MINE}
        self.lots = [
            lot
            for lot in self._lots_from_here()
            if lot.latest not in own and lot.latest.id not in declined and amount_of_work(lot.entries)
        ]

    def _file(self, pupils: Pupils, entries: list[Entry]) -> None:
        records = self._records_of(pupils)
        for stored in records:
            stored.add(entries)
        if (self.trouble or any(stored.trouble for stored in records)) and self._check_saving():
            self.on_new_status.tell()

    def _check_saving(self) -> bool:
        """True if that has changed."""
        failures = (stored.trouble for stored in self._stored.values())
        homes = (self.folder.home_of(pupil) for pupil in _each(self.author.pupils))
        before, self.trouble = self.trouble, next(filter(None, chain(map(why_unwritable, homes), failures)), None)
        return self.trouble != before

    def _records_of(self, pupils: Pupils) -> list[StoredRecord]:
        return list(map(self._stored_for, _each(pupils)))

    def _stored_for(self, pupil: Pupils) -> StoredRecord:
        if keys_of(pupil) not in self._stored:
            self._stored[keys_of(pupil)] = StoredRecord(self.folder, pupil)
        return self._stored[keys_of(pupil)]

    # Nameless work.

    def claim(self, lot: Lot) -> None:
        pupils = self.author.pupils
        self._file(pupils, [entry.given_to(pupils) for entry in lot.entries])
        if not self.trouble:  # Or it would be in neither place.
            self.write(Author(()), "", GIVEN, GIVEN, {"ids": [entry.id for entry in lot.entries]})
        self._work_has_come()

    def decline(self, lots: Iterable[Lot]) -> None:
        for lot in lots:
            self.write(self.author, "", NOT_MINE, NOT_MINE, {"latest": lot.latest.id})
        self._work_has_come()

    def _lots_from_here(self) -> list[Lot]:
        lots = unclaimed_lots(self._stored_for(()).record)
        here = ("", self.signed_in.device)
        return [lot for lot in lots if lot.visit.partition("-")[0] in here] if self._shares_folder else lots

    # Hand-ins.

    def whole_records(self) -> Record:
        """Of whoever is working, with what each of a pair did without the other."""
        if not self.author.pupils:
            return self.record
        return Record(entry for stored in self._records_of(self.author.pupils) for entry in stored.record)

    def hand_in(self) -> bytes:
        self.catch_up()
        return hand_in_file(self.author.pupils, self.whole_records())

    def take_back(self, handed_in: WorkFile) -> None:
        """It goes to the pupils who are named in it, whoever is working."""
        entries = handed_in.entries
        if not handed_in.pupils:  # A lot from this device, so that it is offered here.
            visit = {"visit": f"{self.signed_in.device}-file"}
            entries = [entry._replace(data=entry.data | visit) for entry in entries]
        self._file(handed_in.pupils, entries)
        self._work_has_come()

    def _work_has_come(self) -> None:
        self._look_again()
        self.on_more_work.tell()
        self.on_new_status.tell()


def _each(pupils: Pupils) -> list[Pupils]:
    return [(name,) for name in pupils] or [()]
