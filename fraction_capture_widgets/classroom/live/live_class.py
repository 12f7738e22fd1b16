"""One class. Every change goes to its store before anyone is told of it."""

import logging
import secrets
import time
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from ...core import limits
from ...core.errors import InputError
from ...core.messages import Text, _
from ...core.values import Value
from ...exercises.sets import QuestionSet, set_from_data, set_to_data
from ...games.chance import fresh_id
from ...games.listeners import Listeners
from ...games.saves import setup_from_data, setup_to_data
from ...games.setup import Setup
from ...games.storage.documents import now
from ...games.storage.plain_data import from_data, part, to_data
from ...session.exercise.plan import set_plan
from ...session.joined.device import JoinedDevice
from ...session.joined.link import Receipt
from ...session.joined.renaming import renamed
from ...session.record.entries import SET, Entry, LessonId, entry_from_data, new_entry
from ...session.record.lesson_work import LessonWork
from ...session.record.record import Record
from ..course import LESSONS, PLAY
from .marking import Referee, marked_again
from .roll import Addressed, Member, Roll
from .store import Store, can_be_kept
from .tables import Table
from .words import new_class_word

_MOST_SETS = 20


class Plan(Value):
    """What the teacher has asked of everyone."""

    lesson: str = LESSONS[0].stem
    is_on: bool = True
    """False between the end of one lesson and the start of the next."""
    is_paused: bool = False
    steps: tuple[int, ...] = ()
    """The only ones that are open. With none, all are."""
    takes_new_names: bool = True
    begun_at: str = ""


class SentSet(Addressed, Value):
    made: QuestionSet
    to: tuple[int, ...] | None
    is_open: bool = True


class LiveClass:
    tables: list[Table]

    def __init__(self, path: Path, name: str = "") -> None:
        """Only a hub's classes have names."""
        self.name, self.store, self.listeners = name, Store(path, has_copies=bool(name)), Listeners()
        self.on_turning_out = Listeners()
        """Told when a pupil leaves the roll, or their open pages may no longer be used."""
        self._open()

    def _open(self) -> None:
        for name, fresh in (("secret", secrets.token_urlsafe(24)), ("id", fresh_id()), ("word", new_class_word())):
            if not self.store.fact(name):
                self.store.keep_fact(name, fresh)
        with self.store.opening():
            self._read()

    def _read(self) -> None:
        self.secret, self.id, self.word = (from_data(str, self.store.fact(name)) for name in ("secret", "id", "word"))
        self.roll = Roll(self.store, self.listeners, self.on_turning_out)
        self.plan = from_data(Plan, self.store.fact("plan") or {})
        self.sets = [
            SentSet(set_from_data(each["set"]), part(each, "to", tuple[int, ...] | None), each["is_open"])
            for each in self.store.fact("sets") or ()
        ]
        forgotten = self.store.fact("forgotten") or {}
        self._forgotten: dict[str, str] = {key: part(forgotten, key, str) for key in forgotten}
        """When the whole class, or a hub's account, was last deleted."""
        self._records: dict[tuple[Member, LessonId], Record] = {}
        self._referees: dict[Member, Referee] = {}
        self.tables = []
        if setup := self.table_setup:
            self._lay_tables(setup, part(self.store.fact("tables"), "seats", dict))

    def tell_everyone(self) -> None:
        for member in self.roll:
            member.listeners.tell()
        self.listeners.tell()

    def presence_changed(self, member: Member) -> None:
        table = self.table_of(member)
        for partner in table.members if table else ():
            partner.listeners.tell()
        self.listeners.tell()

    # Work.

    def record_of(self, member: Member, lesson: LessonId) -> Record:
        if (member, lesson) not in self._records:
            self._records[member, lesson] = Record(self.store.entries(member.id, lesson))
        return self._records[member, lesson]

    def take(self, member: Member, sent: Iterable[object]) -> dict[str, Text]:
        """From a pupil's kernel. Returns why each entry that was not kept was refused, by its id."""
        refused: dict[str, Text] = {}
        for data in sent:
            key = given if isinstance(data, dict) and isinstance(given := data.get("id"), str) else ""
            try:
                entry = self._checked(member, data)
            except InputError as error:
                refused[key] = error.reason
            except Exception:  # Or it would be sent again for ever, and hold up all that came after it.
                logging.getLogger(__name__).exception("An entry could not be checked")
                refused[key] = _("That message cannot be read.")
            else:
                if entry:
                    self.file([member], [entry])
                    member.active_at = time.monotonic()
        return refused

    def file(self, members: Sequence[Member], entries: Sequence[Entry]) -> None:
        """For work that has been checked, or that the class's own screens have made."""
        if any(member.size > limits.WORK_IN_A_CLASS for member in members):
            raise InputError(_("A pupil's work in one class may take {most} MB.", most=limits.WORK_IN_A_CLASS // 10**6))
        gained = self.store.add((member.id, entry) for member in members for entry in entries)
        for member in members:
            member.size += gained.get(member.id, 0)
            for entry in entries:
                if (record := self._records.get((member, entry.lesson))) is not None:
                    record.merge([entry])
        self.listeners.tell()

    def work_of(self, members: Sequence[Member], lesson: LessonId) -> LessonWork:
        """For a screen that the class itself runs."""
        names = tuple(member.name for member in members)
        return LessonWork(lesson, JoinedDevice(_OwnLink(self, members, lesson), names))

    def _checked(self, member: Member, data: object) -> Entry | None:
        """None for what the class has already."""
        if not can_be_kept(data):
            raise InputError(_("That message cannot be read."))
        entry = entry_from_data(data)
        if len(entry.pupils) != 1:
            raise InputError(_("In a class, each pupil works under their own name."))
        if self.store.has(member.id, entry.id):
            return None
        entry = marked_again(renamed(entry, entry.pupils[0], member.name))
        self._referee(member).check(entry)
        return entry

    def _referee(self, member: Member) -> Referee:
        def find(later: Entry, entry_id: str) -> Entry | None:
            found = self.record_of(member, later.lesson).get(entry_id)
            # A game with a partner is played only at the class's own table.
            return found if found and len(found.pupils) == 1 else None

        return self._referees.setdefault(member, Referee(find))

    # The teacher's controls.

    def change_plan(self, **changes: Any) -> None:
        plan = replace(self.plan, **changes)
        self.store.keep_fact("plan", to_data(plan))
        self.plan = plan
        self.tell_everyone()

    def begin(self, lesson: str) -> None:
        """Or calls everyone back to the lesson that is on."""
        if lesson != self.plan.lesson or not self.plan.is_on:
            self._clear_the_room()
            self.change_plan(lesson=lesson, is_on=True, is_paused=False, steps=(), begun_at=now())
        for member in self.roll:
            member.has_arrived = False
        self.tell_everyone()

    def end(self) -> None:
        self._clear_the_room()
        self.change_plan(is_on=False, is_paused=False, steps=())

    def _must_be_on(self) -> None:
        if not self.plan.is_on:
            raise InputError(_("Start the lesson first."))

    def _clear_the_room(self) -> None:
        for member in self.roll:
            member.wants_help, member.step = False, None
        self._records.clear()
        self._keep_sets([])
        self.end_games()

    def change_word(self) -> None:
        self.store.keep_fact("word", word := new_class_word())
        self.word = word
        self.listeners.tell()

    def send(self, made: QuestionSet, members: Sequence[Member] | None) -> None:
        self._must_be_on()
        earlier = next((each for each in self.sets if each.made == made), None)
        others = [each for each in self.sets if each is not earlier]
        if len(others) >= _MOST_SETS:
            raise InputError(_("One lesson can have {most} sets sent in it.", most=_MOST_SETS))
        to = None if members is None else tuple(member.id for member in members)
        if earlier and earlier.is_open and to is not None:
            to = None if earlier.to is None else tuple({*to, *earlier.to})
        for member in members or ():
            self.put_on_map(member, made)
        at = self.sets.index(earlier) if earlier else len(others)  # Its questions keep their names in the grid.
        self._keep_sets([*others[:at], SentSet(made, to), *others[at:]])

    def put_on_map(self, member: Member, made: QuestionSet) -> None:
        """So that it can be finished later."""
        parts = {"id": f"{set_plan(made).lesson}-{member.id}", "set": set_to_data(made)}
        if not self.store.has(member.id, str(parts["id"])):
            self.file([member], [new_entry((member.name,), LESSONS[0].id, SET, SET, parts)])

    def take_back(self, sent: SentSet) -> None:
        self._keep_sets([replace(each, is_open=False) if each is sent else each for each in self.sets])

    def _keep_sets(self, sets: list[SentSet]) -> None:
        self.store.keep_fact("sets", [{"set": set_to_data(s.made), "to": s.to, "is_open": s.is_open} for s in sets])
        self.sets = sets
        self.tell_everyone()

    # Games.

    def end_games(self) -> None:
        self.add_tables(None, [], self.tables)

    def add_tables(
        self,
        setup: Setup | None,
        pairs: Sequence[Sequence[Member]],
        ending: Sequence[Table] = (),
        *,
        is_seeded: bool = False,
    ) -> None:
        """Tables that join others are seeded if those are."""
        if pairs:
            self._must_be_on()
        is_seeded = self._are_tables_seeded if self.tables else is_seeded
        seats = {table.place: [member.id for member in table.members] for table in self.tables if table not in ending}
        new = {f"table:{fresh_id()}": [member.id for member in members] for members in pairs}
        self.store.keep_fact(
            "tables", setup and {"setup": setup_to_data(setup), "seats": seats | new, "is_seeded": is_seeded}
        )
        self.tables = [table for table in self.tables if table not in ending]
        if setup:
            self._lay_tables(setup, new)
        self.tell_everyone()

    @property
    def table_setup(self) -> Setup | None:
        return setup_from_data(kept["setup"]) if (kept := self.store.fact("tables")) else None

    @property
    def _are_tables_seeded(self) -> bool:
        return self.store.fact("tables").get("is_seeded") is True

    def table_of(self, member: Member) -> Table | None:
        return next((table for table in self.tables if member in table.members), None)

    def _lay_tables(self, setup: Setup, seats: dict[str, list[int]]) -> None:
        for place, ids in seats.items():
            if len(members := list(filter(None, map(self.roll.get, ids)))) == len(ids):
                work = self.work_of(members, PLAY)
                self.tables.append(
                    Table(place, members, setup, work, self.listeners, is_seeded=self._are_tables_seeded)
                )

    # Pupils.

    def rename(self, member: Member, name: str) -> None:
        self.roll.rename(member, name)
        self._read_afresh(member, member)

    def remove(self, member: Member, heir: Member | None = None) -> None:
        """With an heir, the two are merged."""
        if not heir:
            self._forget(self.roll.digests_of(member))
        self.roll.remove(member, heir)
        if heir:
            self._keep_sets([replace(s, to=(*s.to, heir.id)) if s.to and member.id in s.to else s for s in self.sets])
        self._read_afresh(member, heir)

    def erase(self) -> None:
        """The teacher's link goes on working, for an empty class."""
        gone = list(self.roll)
        self.store.erase(but=["secret"])
        self._forgotten = {}
        self._forget([""])
        self._open()
        for member in gone:
            self.roll.turn_out(member)
        self.listeners.tell()

    def forgotten_at(self, member: Member) -> str:
        return max(self._forgotten.get(key, "") for key in ("", *self.roll.digests_of(member)))

    def _forget(self, keys: Iterable[str]) -> None:
        self._forgotten |= dict.fromkeys(keys, now())
        self.store.keep_fact("forgotten", self._forgotten)

    def _read_afresh(self, member: Member, successor: Member | None) -> None:
        """Their game goes on with their successor in their seat, unless that pupil has another."""
        self._records.clear()
        self._referees.clear()
        if (table := self.table_of(member)) and (setup := self.table_setup):
            self.tables.remove(table)
            if successor and not self.table_of(successor) and successor not in {*table.members} - {member}:
                self._lay_tables(
                    setup, {table.place: [(successor if each is member else each).id for each in table.members]}
                )
        self.add_tables(self.table_setup, [])


class _OwnLink:
    def __init__(self, live: LiveClass, members: Sequence[Member], lesson: LessonId) -> None:
        self._live, self._members, self._lesson = live, members, lesson

    def exchange(self, entries: list[Entry]) -> Receipt:
        if entries:
            self._live.file(self._members, entries)
            return Receipt([], {})
        return Receipt(list(self._live.record_of(self._members[0], self._lesson)), {})
