"""From the check before a unit to the check after it."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable
from typing import NamedTuple

from ..course import FORMS
from .evidence import Observation


class Score(NamedTuple):
    right: int
    answered: int
    of: int

    @property
    def is_whole(self) -> bool:
        return 0 < self.answered == self.of


class Change(NamedTuple):
    before: Score
    after: Score
    paired: bool
    is_alike: bool
    """Whether the two have answers to the same questions. Each grade's path has its own."""

    @property
    def gain(self) -> int | None:
        """None unless both checks were finished, and asked alike."""
        is_fair = self.before.is_whole and self.after.is_whole and self.is_alike
        return self.after.right - self.before.right if is_fair else None


class Growth:
    """In one unit."""

    def __init__(self) -> None:
        self._answers = defaultdict[str, dict[tuple[str, str], Observation]](dict)

    def add(self, name: str, form: str, number: str, seen: Observation) -> None:
        self._answers[name].setdefault((form, number), seen)

    @property
    def changes(self) -> dict[str, Change]:
        return {name: change for name in self._answers if (change := self.change_of(name))}

    @property
    def finished(self) -> dict[str, Change]:
        """Only these are averaged, so that an absence does not look like growth."""
        return {name: change for name, change in self.changes.items() if change.gain is not None}

    @property
    def finished_by_size(self) -> dict[int, list[Change]]:
        """Scores out of five and out of eight are averaged apart."""
        by_size = defaultdict[int, list[Change]](list)
        for change in self.finished.values():
            by_size[change.before.of].append(change)
        return dict(sorted(by_size.items()))

    def change_of(self, name: str) -> Change | None:
        if not (answers := self._answers.get(name)):
            return None
        before, after = ({key[1]: seen for key, seen in answers.items() if key[0] == form} for form in FORMS)
        paired = any(seen.paired for seen in answers.values())
        return Change(_score(before.values()), _score(after.values()), paired, before.keys() == after.keys())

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
                case [_check, unit, form, number] if form in FORMS:
                    units.setdefault(unit, Growth()).add(name, form, number, seen)


def _score(answers: Collection[Observation]) -> Score:
    return Score(sum(map(_is_right, answers)), len(answers), max([len(answers), *(seen.of for seen in answers)]))


def _is_right(seen: Observation) -> bool:
    return seen.right and not seen.hinted
