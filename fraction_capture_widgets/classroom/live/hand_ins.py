"""A class's work as hand-ins, and hand-ins taken into a class."""

import io
import zipfile
from collections.abc import Iterator
from contextlib import suppress

from ...core.errors import InputError
from ...session.joined.renaming import renamed
from ...session.record.entries import Entry
from ...session.record.pupils import hand_in_name, pupil_key
from ...session.record.record import in_time
from ...session.record.work_files import hand_in_file
from ..report.collect import Collected
from .live_class import LiveClass
from .marking import marked_again
from .roll import Member
from .store import can_be_kept, read_entry


class Snapshot:
    """Quick to take, and then safe to work on in another thread."""

    def __init__(self, live: LiveClass) -> None:
        self._work = {member.name: [text for _number, text in live.store.since(member.id)] for member in live.roll}

    def hand_ins(self) -> Iterator[tuple[str, bytes]]:
        for name, texts in self._work.items():
            if texts:
                yield hand_in_name((name,)), hand_in_file((name,), map(read_entry, texts))

    def zipped(self) -> bytes:
        with zipfile.ZipFile(content := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
            for name, hand_in in self.hand_ins():
                archive.writestr(name, hand_in)
        return content.getvalue()

    def collected(self) -> Collected:
        collected = Collected()
        for name, hand_in in self.hand_ins():
            collected.add(name, hand_in)
        return collected


def marked_work(collected: Collected) -> dict[str, list[Entry]]:
    """By pupil. What cannot be marked again, as it has only a question's words, keeps the verdict that it has."""
    return {
        name: [_marked_if_possible(entry) for entry in record if can_be_kept(entry.data)]
        for name, record in collected.records()
    }


def take_in(live: LiveClass, work: dict[str, list[Entry]]) -> None:
    """A name that the class does not have is added to it, unless that work is here under a newer name."""
    owners = {pupil_key(name): _owner(live, name, entries) for name, entries in work.items()}
    live.roll.check_room(name for name in work if not owners[pupil_key(name)])
    members = {pupil_key(name): owners[pupil_key(name)] or live.roll.add(live.roll.unused_name(name)) for name in work}
    for name, entries in work.items():
        spelt = []
        for entry in entries:
            for each in entry.pupils:
                entry = renamed(entry, each, members[pupil_key(each)].name)
            spelt.append(entry)
        live.file([members[pupil_key(name)]], spelt)


def _owner(live: LiveClass, name: str, entries: list[Entry]) -> Member | None:
    first = min((entry for entry in entries if len(entry.pupils) == 1), key=in_time, default=None)
    holders = (member for member in live.roll if first and live.store.has(member.id, first.id))
    return live.roll.named(name) or next(holders, None)


def _marked_if_possible(entry: Entry) -> Entry:
    with suppress(InputError):
        return marked_again(entry)
    return entry
