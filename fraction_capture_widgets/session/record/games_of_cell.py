"""Keeps one board's games in the record, a move at a time."""

from collections.abc import Iterator
from dataclasses import dataclass
from weakref import WeakKeyDictionary

from ...core.errors import InputError
from ...games.log import LogEntry
from ...games.match import AnyMatch
from ...games.saves import log_to_data, match_to_data
from ...games.storage.documents import Document
from ...games.storage.message_data import message_to_data
from ...games.storage.plain_data import to_data
from .entries import BACK_TO_GAME, MOVE, NEW_GAME, Entry, later_than
from .game_copies import GameCopy, copies_of_games
from .lesson_work import LessonWork
from .pupils import keys_of
from .record import in_time


@dataclass
class _Kept:
    """How much of a match the record has."""

    last: str
    log: list[LogEntry]
    notes: int
    table: Document


class GamesOfCell:
    """It belongs to the pupils who were working when it was made, whoever comes later."""

    def __init__(self, work: LessonWork, place: str) -> None:
        self._work, self._place, self._author = work, place, work.device.author
        self._kept = WeakKeyDictionary[AnyMatch, _Kept]()
        self._current: AnyMatch | None = None
        self._entries_known = 0

    def resume(self) -> AnyMatch | None:
        self._entries_known = len(self._work.place(self._place).entries)
        self._current = next(self._games(), None)
        return self._current

    def game_before(self, match: AnyMatch) -> AnyMatch | None:
        others = (game for game in self._games(but=match.id) if game.log and game.rules.name == match.rules.name)
        return next(others, None)

    @property
    def is_untouched(self) -> bool:
        return self._current is None

    def is_behind(self) -> bool:
        """Whether another tab has begun another game here, or has a longer copy of this one."""
        entries = len(self._work.place(self._place).entries)
        if entries != self._entries_known and self._is_overtaken():
            return True
        self._entries_known = entries
        return False

    def _is_overtaken(self) -> bool:
        if not (latest := self._latest_first()):
            return False
        if self._current is None or self._current.id != latest[0]:
            return bool(self._copies(latest[0]))
        copies, kept = self._copies(latest[0]), self._kept[self._current]
        own = next((copy for copy in copies if copy.last.id == kept.last), None)
        return bool(copies) and (own is None or len(copies[0].saved["log"]) > len(own.saved["log"]))

    def keep(self, match: AnyMatch) -> None:
        kept, is_another, self._current = self._kept.get(match), match is not self._current, match
        if kept is None:
            saved = match_to_data(match) | {"journal": _journal(match, 0)}
            self._remember(match, self._add(NEW_GAME, {"game": match.id, "saved": saved, "when": self._next_time()}))
            return
        if is_another:
            self._add(BACK_TO_GAME, {"game": match.id, "when": self._next_time()})
        same = min(len(kept.log), len(match.log))
        while same and kept.log[same - 1] is not match.log[same - 1]:
            same -= 1
        log, journal, table = log_to_data(match, same), _journal(match, kept.notes), _table(match)
        if log or journal or same < len(kept.log) or table != kept.table:
            move = {"game": match.id, "after": kept.last, "keep": same, "log": log, "journal": journal}
            self._remember(match, self._add(MOVE, move if table == kept.table else move | {"table": table}))

    def _add(self, what: str, parts: Document) -> Entry:
        self._entries_known += 1
        return self._work.device.write(self._author, self._work.lesson, self._place, what, parts)

    def _remember(self, match: AnyMatch, last: Entry) -> None:
        self._kept[match] = _Kept(last.id, list(match.log), len(match.journal), _table(match))

    def _entries(self) -> list[Entry]:
        # A game with a partner waits for that partner, or their seat would be played by someone else.
        own = keys_of(self._author.pupils)
        return [entry for entry in self._work.place(self._place).entries if keys_of(entry.pupils) == own]

    def _openings(self) -> list[Entry]:
        return [entry for entry in self._entries() if entry.what in (NEW_GAME, BACK_TO_GAME)]

    def _next_time(self) -> str:
        return later_than(entry.when for entry in self._openings())

    def _latest_first(self) -> list[str]:
        """A move in a game that has been put away does not bring it back."""
        return list(dict.fromkeys(entry.data["game"] for entry in sorted(self._openings(), key=in_time, reverse=True)))

    def _copies(self, game: str) -> list[GameCopy]:
        return copies_of_games(entry for entry in self._entries() if entry.data.get("game") == game).get(game, [])

    def _games(self, but: str | None = None) -> Iterator[AnyMatch]:
        """One that is too damaged to open stays in the record, and is passed over."""
        for game in self._latest_first():
            for copy in () if game == but else self._copies(game)[:1]:
                try:
                    match = copy.replayed()
                except InputError:
                    continue
                self._remember(match, copy.last)
                yield match


def _table(match: AnyMatch) -> Document:
    players = list(map(str, match.players))
    return {"players": players, "opponent": match.setup.opponent, "settings": to_data(match.setup.settings)}


def _journal(match: AnyMatch, start: int) -> list[Document]:
    return [
        {
            "kind": note.kind,
            "player": note.player,
            "step": note.step,
            "text": message_to_data(note.message),
            "misconception": note.misconception,
        }
        for note in match.journal[start:]
    ]
