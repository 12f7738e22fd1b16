"""One pupil's or one pair's work in one lesson. It is also the file that they hand in."""

from dataclasses import dataclass, field

from ..core.inputs import items, name_key, person_name, whole_number
from ..core.settings import Settings
from .files import HAND_IN, Document, encode, header, now
from .records import part, to_data
from .saves import AnyGame, game_from_data


@dataclass(frozen=True)
class Attempt:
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
    games: dict[str, tuple[str, AnyGame]] = field(default_factory=dict)
    """By id: the cell that each was played in, and the game."""
    changed_at: str = field(default_factory=now)

    @property
    def owner(self) -> frozenset[str]:
        return frozenset(map(name_key, self.pupils))

    def latest_game(self, place: str) -> AnyGame | None:
        played_there = [game for where, game in self.games.values() if where == place]
        return max(reversed(played_there), key=lambda game: game._changed_at, default=None)

    def absorb(self, other: "Workbook") -> None:
        """Add the other's work to this. Of two copies of a game, the later one stays."""
        self.attempts = sorted(dict.fromkeys(self.attempts + other.attempts), key=lambda attempt: attempt.when)
        for game_id, (place, game) in other.games.items():
            if game_id not in self.games or game._changed_at > self.games[game_id][1]._changed_at:
                self.games[game_id] = place, game

    def to_file(self) -> bytes:
        return encode(
            {
                **header(HAND_IN),
                "lesson": self.lesson,
                "pupils": list(self.pupils),
                "changed_at": self.changed_at,
                "settings": to_data(self.settings),
                "attempts": to_data(self.attempts),
                "games": [{"place": place, **game._to_data()} for place, game in self.games.values()],
            }
        )

    @classmethod
    def from_data(cls, data: Document) -> "Workbook":
        games = [(part(saved, "place", str), game_from_data(saved)) for saved in part(data, "games", list)]
        return cls(
            whole_number(part(data, "lesson", int), "lesson", 0, 999),
            as_pupils(part(data, "pupils", list)),
            part(data, "settings", Settings),
            list(part(data, "attempts", tuple[Attempt, ...])),
            {game._id: (place, game) for place, game in games},
            part(data, "changed_at", str),
        )


def as_pupils(given: object) -> tuple[str, ...]:
    names = [person_name(name) for name in items(given, "pupils", 2)]
    return tuple(names[:1] if len(set(map(name_key, names))) == 1 else names)
