"""Work that was done without a name, in the lots that can be claimed."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from .entries import GIVEN, Entry
from .record import in_time


class Lot(NamedTuple):
    """All that was done between one change of pupil and the next."""

    visit: str
    """The sign-in's token. It is empty for version 1 work."""
    entries: list[Entry]

    @property
    def latest(self) -> Entry:
        return self.entries[-1]


def unclaimed_lots(nameless: Iterable[Entry]) -> list[Lot]:
    """The latest first."""
    entries = sorted(nameless, key=in_time)
    given = {each for entry in entries if entry.what == GIVEN for each in entry.data["ids"]}
    by_visit = defaultdict[str, list[Entry]](list)
    for entry in entries:
        if entry.what != GIVEN and entry.id not in given:
            by_visit[entry.data.get("visit", "")].append(entry)
    return sorted(map(Lot._make, by_visit.items()), key=lambda lot: in_time(lot.latest), reverse=True)
