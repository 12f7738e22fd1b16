"""One kernel's side of a device: who is working, their record, and whether it is being saved."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from ...core.errors import InputError
from ...core.messages import Text, _
from ...games.listeners import Listeners
from ...games.storage.documents import Document
from ...games.storage.files import why_unwritable
from .amounts import amount_of_work
from .entries import GIVEN, NOT_MINE, Entry, LessonId, is_work, new_entry
from .game_copies import has_gaps
from .nameless import Lot, unclaimed_lots
from .pupils import Pupils, as_pupils, keys_of, looks_like, pupil_key
from .record import Record
from .sign_in import NAMES_OFFERED, SignIn, distinct_pupils
from .stored_record import StoredRecord
from .work_files import WorkFile, hand_in_file
from .work_folder import Moved, WorkFolder


class Author(NamedTuple):
    pupils: Pupils
    visit: str = ""
    """Tells one nameless pupil from the next."""


class Recorder(ABC):
    """Takes the work of whoever is working, for a folder or for a class."""

    must_ask = False
    """Whether it is not yet known who that is."""

    def __init__(self, author: Author) -> None:
        self.on_new_pupil, self.on_more_work, self.on_new_status = Listeners(), Listeners(), Listeners()
        self.author, self.record = author, Record()
        """The record has the work that is on show: a pupil's own, what a pair did together, or one nameless lot."""
        self.trouble: Text | None = None
        """Why work is not being saved."""
        self._has_news = False

    def write(self, author: Author, lesson: LessonId, place: str, what: str, parts: Document) -> Entry:
        entry = new_entry(
            author.pupils, lesson, place, what, parts if author.pupils else parts | {"visit": author.visit}
        )
        self._file(author, [entry])
        if author == self.author:
            self.record.merge([entry])
        self._has_news = True  # Other widgets hear at the next catch-up, so that an answer does not wait for them.
        return entry

    @abstractmethod
    def catch_up(self) -> None:
        """Take in what others have written, and try again what could not be saved."""

    @property
    def missing(self) -> Pupils:
        """Those who are working, and whose earlier work is no longer where it was saved."""
        return ()

    def whole_records(self) -> Record:
        return self.record

    def hand_in(self) -> bytes:
        self.catch_up()
        return hand_in_file(self.author.pupils, self.whole_records())

    @abstractmethod
    def _file(self, author: Author, entries: list[Entry]) -> None: ...


class Device(Recorder):
    def __init__(self, folder: Path, *, shares_folder: bool = False) -> None:
        """With `shares_folder`, other devices use this folder too, and their names and nameless work are not ours."""
        super().__init__(Author(()))
        self.folder = WorkFolder(folder, is_shared=shares_folder)
        # Every record stays in memory, so that a change of pupil loses nothing even where saving fails.
        self._stored: dict[tuple[frozenset[str], str], StoredRecord] = {}
        self.lots: list[Lot] = []
        """Nameless work that these pupils have yet to be asked about."""
        self.replaces = ""
        """The token that a browser should give up for the present one."""
        self._claimed: list[tuple[Lot, Pupils]] = []
        """Lots that cannot be marked as given until their new owners' copies are saved."""
        self._moved: dict[tuple[str, str], Moved | None] = {}
        """What the search found, for each pupil and missing entry."""
        self._has_gaps = self._asks_again = self.has_declined = False
        self._take_up(SignIn())

    # Who is working.

    def follow(self, sign_in: SignIn) -> None:
        """The browser's word is final, unless it comes from a widget that has not yet seen our own last change."""
        if sign_in.token not in (self.signed_in.token, self.replaces):
            self._take_up(sign_in)

    def sign_in(self, names: Sequence[str]) -> None:
        if not (pupils := as_pupils(names)):
            raise InputError(_("Type your name first."))
        spelt = {pupil_key(name): name for known in self.known for name in known}
        pupils = tuple(name if name.istitle() else spelt.get(pupil_key(name), name) for name in pupils)
        self._take_up(self.signed_in.followed_by(pupils), replaces=self.signed_in.token)

    def names_like(self, typed: str) -> list[str]:
        """For a name that is new here, those that may be the same pupil's. Other devices' names are not told."""
        here = [*self.signed_in.recent, *(() if self.folder.is_shared else self.folder.latest_pupils())]
        known = {pupil_key(name): name for pupils in here for name in pupils}
        return [] if pupil_key(typed) in known else [name for name in known.values() if looks_like(typed, name)]

    def sign_out(self, *, nameless: bool = False) -> None:
        self._take_up(self.signed_in.followed_by(nameless=nameless), replaces=self.signed_in.token)

    def _take_up(self, sign_in: SignIn, replaces: str = "") -> None:
        self.signed_in, self.replaces, pupils = sign_in, replaces, sign_in.pupils
        others = [] if pupils or self.folder.is_shared else self.folder.latest_pupils(NAMES_OFFERED)
        self.known = distinct_pupils([*sign_in.recent, *others])
        self.must_ask = bool(self.known) and not (pupils or sign_in.nameless)
        before, self._asks_again = self.author, False
        # While we ask, the last pupil's work is hidden but not put away, so coming back loses nothing half done.
        if not self.must_ask:
            for stored in self._in_use(pupils):
                stored.catch_up()
            for stored in self._records_of(Author(pupils)) if pupils else ():
                stored.begin()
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
        earlier = (lot.visit for lot in self._lots_from_here() if lot.visit or not self.folder.is_shared)
        return self.signed_in.token if self.known else next(earlier, self.signed_in.token)

    # The record.

    def catch_up(self) -> None:
        in_use, status = self._in_use(self.author.pupils), (self.unreadable, self.lots, self.missing)
        grown = [stored.catch_up() for stored in self._stored.values() if stored in in_use or stored.trouble]
        self._mark_as_given()
        if any(grown):
            self._look_again()
        if any(grown) or self._has_news:
            self._has_news = False
            self.on_more_work.tell()
        if self._check_saving() or status != (self.unreadable, self.lots, self.missing):
            self.on_new_status.tell()

    @property
    def unreadable(self) -> list[Text]:
        causes = [cause for stored in self._records_of(self.author) for cause in stored.unreadable.values()]
        gap = _("Some moves of a game are missing. A file is damaged, or has not arrived yet.")
        return [*causes, gap] if self._has_gaps else causes

    def _look_again(self) -> None:
        pupils, visit = self.author
        lots, records = self._lots_from_here(), self._records_of(self.author)
        if not pupils:
            self.record = Record(entry for lot in lots if lot.visit == visit for entry in lot.entries)
        elif len(pupils) == 1:
            self.record = Record(records[0].record)
        else:
            every = (entry for stored in records for entry in stored.record)
            self.record = Record(entry for entry in every if keys_of(entry.pupils) == keys_of(pupils))
            self._file(self.author, list(self.record))  # Only one of the two may have brought it here.
        # A pair's "no" is not each one's, but either one's "no" rules out that they did it together.
        said = (entry for stored in records for entry in stored.record.place("", NOT_MINE).entries)
        declined = {e.data["latest"] for e in said if e.what == NOT_MINE and keys_of(e.pupils) <= keys_of(pupils)}
        on_offer = [lot for lot in lots if pupils and amount_of_work(lot.entries)]
        self.lots = [lot for lot in on_offer if lot.latest.id not in declined]
        self.has_declined = len(self.lots) < len(on_offer)
        if self._asks_again:
            self.lots = on_offer
        self._has_gaps = has_gaps(self.record)
        self._note_who_has_worked()

    def _file(self, author: Author, entries: list[Entry]) -> None:
        records = self._records_of(author)
        for stored in records:
            stored.add(entries)
        self._note_who_has_worked()
        if (self.trouble or any(stored.trouble for stored in records)) and self._check_saving():
            self.on_new_status.tell()

    def _check_saving(self) -> bool:
        """True if that has changed."""
        closed = (why_unwritable(stored.home) for stored in self._records_of(self.author))
        failures = (stored.trouble for stored in self._stored.values())
        before, self.trouble = self.trouble, next(filter(None, chain(closed, failures)), None)
        return self.trouble != before

    def _records_of(self, author: Author) -> list[StoredRecord]:
        if author.pupils:
            return [self._stored_for((name,)) for name in author.pupils]
        return [self._stored_for((), author.visit.partition("-")[0] if self.folder.is_shared else "")]

    def _in_use(self, pupils: Pupils) -> list[StoredRecord]:
        authors = Author(pupils), Author(()), Author((), self.signed_in.token)
        return list(dict.fromkeys(stored for author in authors for stored in self._records_of(author)))

    def _stored_for(self, pupil: Pupils, device: str = "") -> StoredRecord:
        if (key := (keys_of(pupil), device)) not in self._stored:
            self._stored[key] = StoredRecord(self.folder, pupil, device)
        return self._stored[key]

    # Work that the browser remembers, and the folder has lost.

    @property
    def missing(self) -> Pupils:
        worked = dict(self.signed_in.worked)
        records = ((name, self._stored_for((name,))) for name in self.signed_in.pupils if pupil_key(name) in worked)
        # A file that cannot be read has a warning of its own.
        return tuple(name for name, it in records if not (it.record.has(worked[pupil_key(name)]) or it.unreadable))

    def moved_work(self, name: str) -> Moved | None:
        """For one of the `missing`."""
        lost = dict(self.signed_in.worked)[pupil_key(name)]
        if (name, lost) not in self._moved:
            self._moved[name, lost] = self.folder.find_moved(name, lost)
        return self._moved[name, lost]

    def go_on_without(self, name: str) -> None:
        worked = tuple(each for each in self.signed_in.worked if each[0] != pupil_key(name))
        sign_in = replace(self.signed_in, worked=worked).followed_by(self.signed_in.pupils)
        self._take_up(sign_in, replaces=self.signed_in.token)

    def _note_who_has_worked(self) -> None:
        """Work done alone is the better sign, as a pair's comes back with the partner's folder too."""
        for name in (pupils := self.signed_in.pupils):
            worked, key, record = self.signed_in.worked, pupil_key(name), self._stored_for((name,)).record
            noted = record.get(dict(worked).get(key, ""))
            is_lost = key in dict(worked) and not noted
            if is_lost or (noted and len(noted.pupils) <= len(pupils)):
                continue
            best = min(filter(is_work, record), key=lambda entry: len(entry.pupils), default=None)
            if best and (not noted or len(best.pupils) < len(noted.pupils)):
                self.signed_in = replace(self.signed_in, worked=(*worked, (key, best.id)))

    # Nameless work.

    def claim(self, lot: Lot) -> None:
        self.catch_up()
        if lot not in self.lots:
            raise InputError(_("That work has just been claimed or added to, on another page."))
        self._file(self.author, [entry.given_to(self.author.pupils) for entry in lot.entries])
        self._claimed.append((lot, self.author.pupils))
        self._mark_as_given()
        self._work_has_come()

    def ask_again(self) -> None:
        self._asks_again = True
        self._work_has_come()

    def decline(self, lots: Iterable[Lot]) -> None:
        self._asks_again = False
        for lot in lots:
            self.write(self.author, "", NOT_MINE, NOT_MINE, {"latest": lot.latest.id})
        self._work_has_come()

    def _mark_as_given(self) -> None:
        for lot, pupils in list(self._claimed):
            if not any(stored.trouble for stored in self._records_of(Author(pupils))):
                self._claimed.remove((lot, pupils))
                self.write(Author((), lot.visit), "", GIVEN, GIVEN, {"ids": [entry.id for entry in lot.entries]})

    def _lots_from_here(self) -> list[Lot]:
        lots = unclaimed_lots(Record(entry for stored in self._in_use(()) for entry in stored.record))
        here, claimed = ("", self.signed_in.device), [lot for lot, _pupils in self._claimed]
        return [
            lot
            for lot in lots
            if lot not in claimed and (lot.visit.partition("-")[0] in here or not self.folder.is_shared)
        ]

    # Hand-ins.

    def whole_records(self) -> Record:
        """Of whoever is working, with what each of a pair did without the other."""
        if not self.author.pupils:
            return self.record
        return Record(entry for stored in self._records_of(self.author) for entry in stored.record)

    def take_back(self, handed_in: WorkFile) -> None:
        """It goes to the pupils who are named in it, whoever is working."""
        entries, author = handed_in.entries, Author(handed_in.pupils, f"{self.signed_in.device}-file")
        if not author.pupils:  # A lot from this device, so that it is offered here.
            entries = [entry._replace(data=entry.data | {"visit": author.visit}) for entry in entries]
        self._file(author, entries)
        self._work_has_come()

    # A copy that is kept elsewhere.

    @property
    def open_records(self) -> list[StoredRecord]:
        return list(self._stored.values())

    @property
    def own_records(self) -> list[StoredRecord]:
        """Those of whoever is working."""
        return self._records_of(self.author)

    def bring_back(self, stored: StoredRecord, entries: list[Entry]) -> list[Entry]:
        """As if the folder had had them all along. Returns those that were new."""
        if new := stored.add(entries):
            self._take_up(self.signed_in, self.replaces)
        return new

    def _work_has_come(self) -> None:
        self._look_again()
        self.on_more_work.tell()
        self.on_new_status.tell()
