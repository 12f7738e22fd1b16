"""A class's work as hand-ins, and hand-ins taken into a class."""

import io
import zipfile
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from ...core.errors import InputError
from ...core.messages import Text, _, either, listed, sentences
from ...session.joined.renaming import renamed
from ...session.record.entries import SET, Entry
from ...session.record.pupils import hand_in_name, pupil_key
from ...session.record.record import in_time
from ...session.record.work_files import hand_in_file
from ..report.collect import Collected
from .live_class import LiveClass
from .marking import marked_again
from .names import names_like
from .roll import Member
from .store import can_be_kept, read_entry


class Snapshot:
    """Quick to take, and then safe to work on in another thread."""

    def __init__(self, live: LiveClass) -> None:
        self._work = {member.name: [text for _number, text in live.store.since(member.id)] for member in live.roll}

    @property
    def is_empty(self) -> bool:
        return not any(self._work.values())

    def hand_ins(self) -> Iterator[tuple[str, bytes]]:
        return (self._hand_in(name) for name, texts in self._work.items() if texts)

    def _hand_in(self, name: str) -> tuple[str, bytes]:
        return hand_in_name((name,)), hand_in_file((name,), map(read_entry, self._work[name]))

    def zipped(self) -> bytes:
        with zipfile.ZipFile(content := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
            for name, hand_in in self.hand_ins():
                archive.writestr(name, hand_in)
        return content.getvalue()

    def collected(self) -> Collected:
        """With those who have no work, so that the report can name them."""
        collected = Collected()
        for name in self._work:
            collected.add(*self._hand_in(name))
        return collected


class HandedIn(NamedTuple):
    entries: list[Entry]
    is_one_file: bool
    """Two files with one name may be from two pupils."""


def marked_work(collected: Collected) -> dict[str, HandedIn]:
    """By pupil. What cannot be marked again, as it has only a question's words, keeps the verdict that it has."""
    return {
        name: HandedIn(
            [_marked_if_possible(entry) for entry in record if can_be_kept(entry.data)], collected.files_of(name) == 1
        )
        for name, record in collected.records()
    }


def take_in(live: LiveClass, work: dict[str, HandedIn]) -> Text:
    """Returns what was done. Work cannot be taken back from a pupil, so in any doubt it goes to a new one."""
    known = [member.name for member in live.roll]
    holders = {name: _holders(live, each.entries) for name, each in work.items()}
    owners = {name: _owner(live, live.roll.named(name), holders[name], each) for name, each in work.items()}
    live.roll.check_room(live.roll.unused_name(name) for name in work if not owners[name])
    members = {pupil_key(name): owners[name] or live.roll.add(live.roll.unused_name(name)) for name in work}
    for name, handed_in in work.items():
        spelt = []
        for entry in handed_in.entries:
            for each in entry.pupils:
                entry = renamed(entry, each, members[pupil_key(each)].name)
            spelt.append(entry)
        live.file([members[pupil_key(name)]], spelt)
    notes = (
        _("“{typed}” is taken to be {name}, who had some of that work already.", typed=name, name=owner.name)
        for name, owner in owners.items()
        if owner and pupil_key(name) != pupil_key(owner.name)
    )
    new = {name: members[pupil_key(name)].name for name in work if not owners[name]}
    doubts = (
        _("“{typed}” may be {pupils}. If so, merge them.", typed=added, pupils=either(maybe))
        for name, added in new.items()
        if (maybe := sorted({*names_like(name, known), *(each.name for each in holders[name])}, key=known.index))
    )
    return sentences(
        _("The work of {names} is in the class.", names=listed(dict.fromkeys(each.name for each in members.values()))),
        *notes,
        _("New on the class list: {names}.", names=listed(new.values())) if new else None,
        *doubts,
    )


def _holders(live: LiveClass, entries: list[Entry]) -> list[Member]:
    """Those who have its first piece of work. A set that was sent is none, as another class gives it the same id."""
    first = min((entry for entry in entries if len(entry.pupils) == 1 and entry.what != SET), key=in_time, default=None)
    return [member for member in live.roll if first and live.store.has(member.id, first.id)]


def _owner(live: LiveClass, named: Member | None, holders: list[Member], work: HandedIn) -> Member | None:
    if named and (named in holders or not holders):
        return named
    # Where a pupil has all of it, nothing is added, so nothing can be misfiled.
    whole = (each for each in holders if all(live.store.has(each.id, entry.id) for entry in work.entries))
    return next(whole, holders[0] if not named and len(holders) == 1 and work.is_one_file else None)


def _marked_if_possible(entry: Entry) -> Entry:
    with suppress(InputError):
        return marked_again(entry)
    return entry
