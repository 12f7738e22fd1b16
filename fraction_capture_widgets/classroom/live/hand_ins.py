"""A class's work as hand-ins, and hand-ins taken into a class."""

import io
import zipfile
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress

from ...core import limits
from ...core.errors import InputError
from ...core.messages import Text, _, either, listed, sentences
from ...session.joined.renaming import renamed
from ...session.record.entries import Entry
from ...session.record.pupils import hand_in_name, pupil_key
from ...session.record.record import in_time
from ...session.record.work_files import hand_in_file
from ..report.collect import Collected
from .live_class import LiveClass
from .marking import marked_again
from .names import fit_of
from .roll import Member, Roll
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


def marked_work(collected: Collected) -> dict[str, list[Entry]]:
    """By pupil. What cannot be marked again, as it has only a question's words, keeps the verdict that it has."""
    return {
        name: [_marked_if_possible(entry) for entry in record if can_be_kept(entry.data)]
        for name, record in collected.records()
    }


def take_in(live: LiveClass, work: dict[str, list[Entry]]) -> Text:
    """Returns what was done. A name is added to the class unless its work is surely that of a pupil who is there."""
    owners = {name: _owner(live, name, entries) for name, entries in work.items()}
    notes = [
        _("“{typed}” is taken to be {name}, who had some of that work already.", typed=name, name=owner.name)
        for name, owner in owners.items()
        if owner and pupil_key(name) != pupil_key(owner.name)
    ]
    guesses, doubts = _guesses(live.roll, owners)
    owners |= guesses
    live.roll.check_room(name for name in work if not owners[name])
    members = {pupil_key(name): owners[name] or live.roll.add(live.roll.unused_name(name)) for name in work}
    for name, entries in work.items():
        spelt = []
        for entry in entries:
            for each in entry.pupils:
                entry = renamed(entry, each, members[pupil_key(each)].name)
            spelt.append(entry)
        live.file([members[pupil_key(name)]], spelt)
    new = [members[pupil_key(name)].name for name in work if not owners[name]]
    return sentences(
        _("The work of {names} is in the class.", names=listed(dict.fromkeys(each.name for each in members.values()))),
        *notes,
        _("New on the class list: {names}.", names=listed(new)) if new else None,
        *doubts,
    )


def _guesses(roll: Roll, owners: dict[str, Member | None]) -> tuple[dict[str, Member], list[Text]]:
    """For the names with no owner: each that can be only one pupil's, and what the teacher should be told."""
    unknown, members = [name for name, owner in owners.items() if not owner], {each.name: each for each in roll}
    if len(unknown) > limits.CLASS_PUPILS:  # They cannot all be taken in, and are too many to compare.
        return {}, []
    fits = {name: fit_of(name, [*members, *(each for each in unknown if each != name)]) for name in unknown}
    sure = {name: members[fit.names[0]] for name, fit in fits.items() if fit.is_sure and fit.names[0] in members}
    claims = Counter([*owners.values(), *sure.values()])  # Two names that lead to one pupil may be two pupils.
    guesses, notes = {name: member for name, member in sure.items() if claims[member] == 1}, list[Text]()
    for name, fit in fits.items():
        if member := guesses.get(name):
            notes.append(_("“{typed}” is taken to be {name}, as it fits nobody else.", typed=name, name=member.name))
        elif maybe := [each for each in fit.names if each in members]:
            notes.append(_("“{typed}” may be {pupils}. If so, merge them.", typed=name, pupils=either(maybe)))
    return guesses, notes


def _owner(live: LiveClass, name: str, entries: list[Entry]) -> Member | None:
    first = min((entry for entry in entries if len(entry.pupils) == 1), key=in_time, default=None)
    holders = (member for member in live.roll if first and live.store.has(member.id, first.id))
    return live.roll.named(name) or next(holders, None)


def _marked_if_possible(entry: Entry) -> Entry:
    with suppress(InputError):
        return marked_again(entry)
    return entry
