"""A record is a set of entries that only grows. Any two copies merge by union."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import islice
from operator import attrgetter

from .entries import ANSWER, FIXED_SKILL, HINT, SAID, WORK, Entry, LessonId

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
    said: dict[int, Entry] = field(default_factory=dict)
    """Predictions and written reasons, by the number of the question."""
    hinted: set[int] = field(default_factory=set)
    missed: set[int] = field(default_factory=set)
    """The questions that have had a wrong answer."""
    brought_back: set[str] = field(default_factory=set)
    """The ids of wrong answers, from anywhere, whose questions were asked again here."""
    latest: int = 0
    has_work: bool = False

    def add(self, entry: Entry) -> None:
        self.entries.append(entry)
        self.has_work |= entry.what in WORK
        if entry.what in (ANSWER, SAID, HINT):
            self.latest = max(self.latest, entry.data["number"])
        if entry.what == ANSWER:
            self.answers.setdefault(entry.data["number"], []).append(entry)
            (self.right if entry.data["correct"] else self.missed).add(entry.data["number"])
            if "again" in entry.data:
                self.brought_back.add(entry.data["again"])
        elif entry.what == HINT:
            self.hinted.add(entry.data["number"])
        elif entry.what == SAID:
            self.said[entry.data["number"]] = max(entry, self.said.get(entry.data["number"], entry), key=in_time)

    def tries(self, number: int) -> int:
        return len(self.answers.get(number, ()))

    def first_try(self, number: int) -> Entry | None:
        return min(self.answers.get(number, ()), key=in_time, default=None)

    def is_finished(self, number: int, tries: int = TRIES) -> bool:
        return number in self.right or number in self.said or self.tries(number) >= tries

    @property
    def is_settled(self) -> bool:
        """For an exit question: it is right or written, or was missed and has no other like it to ask."""
        fixed = (each.data["skill"] == FIXED_SKILL for tries in self.answers.values() for each in tries)
        return bool(self.right or self.said) or any(fixed)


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

    def get(self, entry_id: str) -> Entry | None:
        return self._by_id.get(entry_id)

    def place(self, lesson: LessonId, place: str) -> Place:
        return self.places.get((lesson, place)) or Place()

    def after(self, count: int) -> Iterator[Entry]:
        """Those that have come since it had so many."""
        return islice(self, count, None) if count < len(self) else iter(())

    def __iter__(self) -> Iterator[Entry]:
        return iter(self._by_id.values())

    def __len__(self) -> int:
        return len(self._by_id)
