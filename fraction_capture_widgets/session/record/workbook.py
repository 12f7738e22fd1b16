"""One pupil's or one pair's work in one lesson. It is also the file that they hand in."""

from dataclasses import dataclass, field

from ...core.inputs import items, name_key, person_name, whole_number
from ...core.settings import Settings
from ...core.values import Value
from ...games.match import AnyMatch
from ...games.saves import match_from_data, match_to_data
from ...games.storage.files import HAND_IN, Document, encode, header, now
from ...games.storage.plain_data import part, to_data

EXIT = "exit:"
"""Begins the place of an exit question."""


class Attempt(Value):
    """An answer to an exercise, or a request for help with one."""

    when: str
    place: str
    """Which of the lesson's cells."""
    number: int
    """Which of that cell's questions."""
    skill: str
    question: str
    answer: str | None
    """None for a request for help."""
    correct: bool = False
    misconception: str | None = None

    def __post_init__(self) -> None:
        whole_number(self.number, "number", 0, 10**6)


@dataclass
class Workbook:
    lesson: int
    pupils: tuple[str, ...] = ()
    settings: Settings = field(default_factory=Settings)
    attempts: list[Attempt] = field(default_factory=list)
    games: list[tuple[str, AnyMatch]] = field(default_factory=list)
    """Each with the cell that it was played in. Copies of one game that went different ways share an id."""
    changed_at: str = field(default_factory=now)

    @property
    def owner(self) -> frozenset[str]:
        return frozenset(map(name_key, self.pupils))

    @property
    def has_work(self) -> bool:
        return bool(self.attempts or self.games)

    def latest_game(self, place: str) -> AnyMatch | None:
        played_there = [game for where, game in self.games if where == place]
        return max(reversed(played_there), key=lambda game: game.changed_at, default=None)

    def hold(self, place: str, game: AnyMatch) -> None:
        """Take this game, in place of any copy that it goes on from."""
        self.games = [*((where, other) for where, other in self.games if not game.continues(other)), (place, game)]

    def absorb(self, other: "Workbook") -> bool:
        """Add the other's work to this. True if both had played on in one game, so that there are now two."""
        self.attempts = sorted(dict.fromkeys(self.attempts + other.attempts), key=lambda attempt: attempt.when)
        forked = False
        for place, game in other.games:
            if not any(mine.continues(game) for _place, mine in self.games):
                self.hold(place, game)
                forked |= sum(mine.id == game.id for _place, mine in self.games) > 1
        return forked

    def to_file(self) -> bytes:
        return encode(
            {
                **header(HAND_IN),
                "lesson": self.lesson,
                "pupils": list(self.pupils),
                "changed_at": self.changed_at,
                "settings": to_data(self.settings),
                "attempts": to_data(self.attempts),
                "games": [{"place": place, **match_to_data(game)} for place, game in self.games],
            }
        )

    @classmethod
    def from_data(cls, data: Document) -> "Workbook":
        games = [(part(saved, "place", str), match_from_data(saved)) for saved in part(data, "games", list)]
        return cls(
            whole_number(part(data, "lesson", int), "lesson", 0, 999),
            as_pupils(part(data, "pupils", list)),
            part(data, "settings", Settings),
            list(part(data, "attempts", tuple[Attempt, ...])),
            games,
            part(data, "changed_at", str),
        )


def as_pupils(given: object) -> tuple[str, ...]:
    names = [person_name(name) for name in items(given, "pupils", 2)]
    return tuple(names[:1] if len(set(map(name_key, names))) == 1 else names)
