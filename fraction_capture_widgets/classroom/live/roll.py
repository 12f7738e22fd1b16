"""Who is in a class, who may use each name, and who is here."""

import hashlib
import secrets
import time
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import lru_cache, partial
from itertools import count

from ...core import limits
from ...core.errors import InputError
from ...core.messages import _, quoted
from ...core.typed.ways import folded
from ...games.listeners import Listeners
from ...games.setup import STAND_IN_NAMES
from ...session.joined.renaming import renamed
from ...session.record.entries import SET
from ...session.record.pupils import as_pupils, pupil_key
from .store import Store, read_entry

_KNOCKS_FOR_A_NAME = 3
_SECONDS_A_KNOCK_LASTS = 20
"""A pupil who is waiting asks again every few seconds."""


@dataclass(eq=False)
class Member:
    id: int
    name: str
    is_claimed: bool = False
    size: int = 0
    """Of their work, in bytes."""
    pages: set[object] = field(default_factory=set)
    """Those that are open and in view."""
    active_at: float = float("-inf")
    step: int | None = None
    wants_help: bool = False
    has_arrived: bool = False
    """Whether they have opened the lesson since the teacher chose it."""
    visit: int = 0
    """Goes up whenever their open pages may no longer be used."""
    listeners: Listeners = field(default_factory=Listeners)


class Addressed:
    to: tuple[int, ...] | None
    """Pupils' ids. None for everyone, even a pupil who comes later."""

    def is_for(self, member: Member) -> bool:
        return self.to is None or member.id in self.to


@dataclass
class Knock:
    """Someone is asking for a name that has been used."""

    member: Member
    asked_at: float
    is_refused: bool = False


class Roll:
    def __init__(self, store: Store, on_change: Listeners, on_turning_out: Listeners) -> None:
        self._store, self._on_change, self._on_turning_out = store, on_change, on_turning_out
        self._members = {row[0]: Member(*row) for row in store.pupils()}
        self._keys = store.keys()
        self._knocks: dict[str, Knock] = {}

    def __iter__(self) -> Iterator[Member]:
        return iter(sorted(self._members.values(), key=lambda member: _in_order(member.name)))

    def __len__(self) -> int:
        return len(self._members)

    def __contains__(self, member: Member) -> bool:
        return self._members.get(member.id) is member

    def get(self, key: int) -> Member | None:
        return self._members.get(key)

    def named(self, name: str) -> Member | None:
        return next((each for each in self._members.values() if pupil_key(each.name) == pupil_key(name)), None)

    def as_listed(self, typed: str) -> str:
        """Ben Chen is the list's "Chen, Ben". The list may have come as two columns, so either half may be first."""
        if self.named(typed):
            return typed
        fitting = [each.name for each in self._members.values() if pupil_key(typed) in _without_comma(each.name)]
        return fitting[0] if len(fitting) == 1 else typed

    def holder_of(self, key: str) -> Member | None:
        """A key is a device's cookie, or an account on a hub."""
        return self._members.get(self._keys.get(_digest(key), 0))

    def add(self, name: str) -> Member:
        """Or finds them, if they are there already."""
        if found := self.named(name):
            return found
        if len(self) >= limits.CLASS_PUPILS:
            raise InputError(_("This class is full. It can have {most} pupils.", most=limits.CLASS_PUPILS))
        name = _checked(name)
        member = Member(self._store.add_pupil(name), name)
        self._members[member.id] = member
        self._on_change.tell()
        return member

    def add_all(self, names: Iterable[str]) -> None:
        """All of a class list or none of it. A second pupil of one name gets a number."""
        wanted: dict[str, str] = {}
        for name in names:
            first = _checked(name[: limits.NAME_LENGTH - 3])
            unused = next(each for each in _spellings(first) if pupil_key(each) not in wanted)
            wanted[pupil_key(unused)] = unused
            if len(wanted) > limits.CLASS_PUPILS:
                break
        self.check_room(wanted.values())
        for name in wanted.values():
            self.add(name)

    def check_room(self, names: Iterable[str]) -> None:
        if len(self) + sum(not self.named(name) for name in names) > limits.CLASS_PUPILS:
            raise InputError(_("That is too many names. A class can have {most} pupils.", most=limits.CLASS_PUPILS))

    # Taking a name.

    def ask_for(self, name: str) -> str:
        """Returns a device's new key. If the name has been used, that key works once the teacher says so."""
        member, key = self.add(name), secrets.token_urlsafe(24)
        if member.is_claimed or self._has_work(member):
            recent = {digest: knock for digest, knock in self._knocks.items() if _is_recent(knock)}
            crowded_out = [digest for digest, knock in recent.items() if knock.member is member][
                : 1 - _KNOCKS_FOR_A_NAME
            ]
            self._knocks = {digest: knock for digest, knock in recent.items() if digest not in crowded_out}
            self._knocks[_digest(key)] = Knock(member, time.monotonic())
            self._on_change.tell()
        else:
            self._give(member, _digest(key))
        return key

    def _has_work(self, member: Member) -> bool:
        """A set that the teacher has sent them is none."""
        return any(read_entry(text).what != SET for _number, text in self._store.since(member.id))

    def knock_of(self, key: str) -> Knock | None:
        if (knock := self._knocks.get(_digest(key))) and knock.member in self:
            knock.asked_at = time.monotonic()
            return knock
        return None

    @property
    def knocks(self) -> dict[str, Member]:
        waiting = self._knocks.items()
        return {
            key: each.member
            for key, each in waiting
            if _is_recent(each) and each.member in self and not each.is_refused
        }

    def answer(self, digest: str, *, lets_in: bool) -> None:
        if member := self.knocks.get(digest):
            self._knocks[digest].is_refused = True
            if lets_in:
                self._give(member, digest)
                del self._knocks[digest]
            self._on_change.tell()

    def sign_out(self, member: Member) -> None:
        self._give(member, None)

    def for_account(self, account: str) -> Member:
        """On a hub, which has made sure who this is. An account never takes over a name that is there already."""
        key = f"account:{account}"
        if not (member := self.holder_of(key)):
            member = self.add(self.unused_name(account))
            self._give(member, _digest(key))
        return member

    def unused_name(self, name: str) -> str:
        """With a number after it, if the class or the games have it already."""
        return next(each for each in _spellings(name) if not (self.named(each) or _is_stand_in(each)))

    def digests_of(self, member: Member) -> list[str]:
        return [digest for digest, pupil in self._keys.items() if pupil == member.id]

    def turn_out(self, member: Member) -> None:
        member.visit += 1
        member.listeners.tell()
        self._on_turning_out.tell()

    def _give(self, member: Member, digest: str | None) -> None:
        self._store.set_key(member.id, digest)
        self._keys, member.is_claimed = self._store.keys(), True
        self.turn_out(member)
        self._on_change.tell()

    # The teacher's changes.

    def rename(self, member: Member, name: str) -> None:
        name = _checked(name)
        if self.named(name) not in (None, member):
            raise InputError(_("The class already has {name}. To make them one pupil, merge them.", name=quoted(name)))
        self._store.rename(member.id, member.name, name, partial(renamed, old=member.name, new=name))
        member.name = name
        self.turn_out(member)

    def remove(self, member: Member, heir: Member | None = None) -> None:
        change = partial(renamed, old=member.name, new=heir.name if heir else None)
        self._store.remove(member.id, member.name, change, heir.id if heir else None)
        del self._members[member.id]
        self._keys = self._store.keys()
        self.turn_out(member)
        if heir:
            heir.size, heir.is_claimed = heir.size + member.size, heir.is_claimed or member.is_claimed
            self.turn_out(heir)


@lru_cache(maxsize=2000)
def _in_order(name: str) -> tuple[str, str]:
    """Ángel is among the As."""
    return folded(pupil_key(name)), pupil_key(name)


def _without_comma(name: str) -> tuple[str, ...]:
    one, comma, other = name.partition(",")
    return (pupil_key(f"{other} {one}"), pupil_key(f"{one} {other}")) if comma else ()


def _spellings(name: str) -> Iterator[str]:
    """Sam, Sam 2, Sam 3 and so on."""
    yield name[: limits.NAME_LENGTH]
    yield from (f"{name[: limits.NAME_LENGTH - 3]} {number}" for number in count(2))


def _checked(name: str) -> str:
    if not (pupils := as_pupils([name])):
        raise InputError(_("Type your name first."))
    if _is_stand_in(pupils[0]):
        raise InputError(_("The games use the name {name}. Type your own name.", name=quoted(pupils[0])))
    return pupils[0]


def _is_stand_in(name: str) -> bool:
    return pupil_key(name) in map(pupil_key, STAND_IN_NAMES)


def _is_recent(knock: Knock) -> bool:
    return time.monotonic() - knock.asked_at < _SECONDS_A_KNOCK_LASTS


def _digest(key: str) -> str:
    return hashlib.sha256(key.encode(errors="replace")).hexdigest()
