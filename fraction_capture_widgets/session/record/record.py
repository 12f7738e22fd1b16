"""A record is a set of entries that only grows. Any two copies merge by union."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from operator import attrgetter

from .entries import ANSWER, HINT, WORK, Entry, LessonId

TRIES = 3
"""A question is finished when it is right, or after so many wrong answers."""

in_time = attrgetter("when", "id")


@dataclass
class Place:
    """The entries of one cell of a lesson, with running totals so that an answer never has to count them."""

    entries: list[Entry] = field(default_factory=list)
    answers: dict[int, list[Entry]] = field(default_factory=dict)
    """By the number of the question."""
    right: set[int] = field(default_factory=set)
    latest: int = 0
    has_work: bool = False

    def add(self, entry: Entry) -> None:
        self.entries.append(entry)
        self.has_work |= entry.what in WORK
        if entry.what in (ANSWER, HINT):
            self.latest = max(self.latest, entry.data["number"])
        if entry.what == ANSWER:
            self.answers.setdefault(entry.data["number"], []).append(entry)
            if entry.data["correct"]:
                self.right.add(entry.data["number"])

    def tries(self, number: int) -> int:
        return len(self.answers.get(number, ()))

    def is_finished(self, number: int) -> bool:
        return number in self.right or self.tries(number) >= TRIES


class Record:
    def __init__(self, entries: Iterable[Entry] = ()) -> None:
        self._by_id: dict[str, Entry] = {}
        self.places = defaultdict[tuple[LessonId, str], Place](Place)
        self.merge(entries)

    def merge(self, entries: Iterable[Entry]) -> list[Entry]:
        """Returns those that were new."""
        new = []
        for entry in entries:
            if entry.id not in self._by_id:
                self._by_id[entry.id] = entry
                self.places[entry.lesson, entry.place].add(entry)
                new.append(entry)
        return new

    def has(self, entry_id: str) -> bool:
        return entry_id in self._by_id

    def place(self, lesson: LessonId, place: str) -> Place:
        return self.places.get((lesson, place)) or Place()

    def __iter__(self) -> Iterator[Entry]:
        return iter(self._by_id.values())

    def __len__(self) -> int:
        return len(self._by_id)
