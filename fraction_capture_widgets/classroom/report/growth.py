"""From the check before a unit to the check after it."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from .evidence import Observation

_FORMS = "before", "after"


class Score(NamedTuple):
    right: int
    answered: int
    of: int

    @property
    def is_whole(self) -> bool:
        return self.answered == self.of


class Change(NamedTuple):
    before: Score
    after: Score
    paired: bool

    @property
    def gain(self) -> int | None:
        """None unless both checks were finished."""
        return self.after.right - self.before.right if self.before.is_whole and self.after.is_whole else None


class Growth:
    """In one unit."""

    def __init__(self) -> None:
        self._answers = defaultdict[str, dict[tuple[str, str], Observation]](dict)
        self._questions: set[str] = set()
        self.size = 0

    def add(self, name: str, form: str, number: str, seen: Observation) -> None:
        self._answers[name].setdefault((form, number), seen)
        self._questions.add(number)
        self.size = max(self.size, len(self._questions), seen.of)

    @property
    def changes(self) -> dict[str, Change]:
        return {name: change for name in self._answers if (change := self.change_of(name))}

    @property
    def finished(self) -> dict[str, Change]:
        """Only these are averaged, so that an absence does not look like growth."""
        return {name: change for name, change in self.changes.items() if change.gain is not None}

    def change_of(self, name: str) -> Change | None:
        if not (answers := self._answers.get(name)):
            return None
        marks = ([_is_right(seen) for key, seen in answers.items() if key[0] == form] for form in _FORMS)
        before, after = (Score(sum(each), len(each), self.size) for each in marks)
        return Change(before, after, any(seen.paired for seen in answers.values()))

    def percent_by_skill(self) -> dict[str, tuple[int, int]]:
        """Right before, and right after."""
        asked, right = Counter[tuple[str, str]](), Counter[tuple[str, str]]()
        for name in self.finished:
            for (form, _number), seen in self._answers[name].items():
                asked[seen.skill, form] += 1
                right[seen.skill, form] += _is_right(seen)
        percent = {key: round(100 * right[key] / count) for key, count in asked.items()}
        in_both = (skill for skill, form in asked if form == "before" and (skill, "after") in asked)
        return {skill: (percent[skill, "before"], percent[skill, "after"]) for skill in in_both}


def add_checks(units: dict[str, Growth], name: str, observations: Iterable[Observation]) -> None:
    for seen in observations:
        if seen.is_check:
            match seen.place.split(":"):
                case [_check, unit, form, number] if form in _FORMS:
                    units.setdefault(unit, Growth()).add(name, form, number, seen)


def _is_right(seen: Observation) -> bool:
    return seen.right and not seen.hinted
