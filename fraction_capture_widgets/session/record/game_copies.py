"""Puts games together from entries. Each move names the entry before it, so two tabs make two copies of a game."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from ...games.match import AnyMatch
from ...games.saves import continues, match_from_data
from ...games.storage.documents import Document
from ...games.storage.message_data import message_from_data
from .entries import MOVE, NEW_GAME, Entry
from .pupils import Pupils, pupil_key
from .record import Record, in_time


class Seating(NamedTuple):
    first_step: int
    pupils: tuple[Pupils, Pupils]
    """Whose work each player's moves are. A guest's and the computer's are nobody's."""


@dataclass
class GameCopy:
    saved: Document
    """As a saved game has it, except that a note's text may be a message."""
    first: Entry
    last: Entry
    seatings: list[Seating]

    @property
    def rank(self) -> tuple[int, str, str]:
        """The longest copy is the one that is shown, and then the latest."""
        return len(self.saved["log"]), self.last.when, self.last.id

    def seated(self, step: int, player: int) -> Pupils:
        seating = next((each for each in reversed(self.seatings) if each.first_step <= step), None)
        return seating.pupils[player] if seating and player in (0, 1) else ()

    def replayed(self) -> AnyMatch:
        match = match_from_data(self.saved | {"journal": [note | {"text": ""} for note in self.saved["journal"]]})
        texts = (message_from_data(note.get("text", "")) for note in self.saved["journal"])
        match.journal = [replace(note, message=text) for note, text in zip(match.journal, texts, strict=True)]
        return match

    def fork(self) -> "GameCopy":
        lists = {name: list(self.saved[name]) for name in ("log", "journal")}
        return GameCopy(self.saved | lists, self.first, self.last, list(self.seatings))

    def play(self, move: Entry) -> None:
        data, saved = move.data, self.saved
        del saved["log"][data["keep"] :]
        if "table" in data:
            saved |= {name: data["table"][name] for name in ("players", "opponent", "settings")}
        if "table" in data or self.last.what == NEW_GAME or self.seatings[-1].first_step > len(saved["log"]):
            self.seatings.append(Seating(len(saved["log"]), _seats(saved, move.pupils, is_live=True)))
        saved["log"] += data["log"]
        saved["journal"] += data["journal"]
        saved["changed_at"], self.last = move.when, move


def copies_of_games(entries: Iterable[Entry]) -> dict[str, list[GameCopy]]:
    """For each game's id, its copies that no other goes on from. The one to show is first."""
    beginnings, moves = [], defaultdict[str, list[Entry]](list)
    for entry in entries:
        if entry.what == NEW_GAME:
            beginnings.append(entry)
        elif entry.what == MOVE:
            moves[entry.data["after"]].append(entry)
    games = defaultdict[str, list[GameCopy]](list)
    for beginning in sorted(beginnings, key=in_time):
        games[beginning.data["game"]] += _ends(_begun(beginning), moves)
    return {game: _distinct(copies) for game, copies in games.items()}


def has_gaps(record: Record) -> bool:
    """Whether some move follows an entry that is missing, so that its game cannot be shown to the end."""
    return any(entry.what == MOVE and not record.has(entry.data["after"]) for entry in record)


def _begun(entry: Entry) -> GameCopy:
    """A game that came from a file may have moves already."""
    saved, pupils = entry.data["saved"], entry.pupils
    seatings = [Seating(0, _seats(saved, pupils, is_live=bool(entry.data.get("played_here"))))]
    if took_over := next((note for note in saved["journal"] if note["kind"] == "computer"), None):
        before = Seating(0, _seats(saved | {"opponent": None}, pupils, is_live=False))
        seatings = [before, seatings[0]._replace(first_step=took_over["step"])]
    return GameCopy(saved, entry, entry, seatings).fork()


def _seats(table: Document, pupils: Pupils, *, is_live: bool) -> tuple[Pupils, Pupils]:
    """A seat holds only a pupil who was signed in. Against the computer, a pair share one."""
    first, second = (
        tuple(pupil for pupil in pupils if pupil_key(pupil) == pupil_key(player)) for player in table["players"]
    )
    if table["opponent"]:
        return pupils if first or is_live else (), ()
    return first, second


def _ends(start: GameCopy, moves: dict[str, list[Entry]]) -> Iterator[GameCopy]:
    waiting = [start]
    while waiting:
        copy = waiting.pop()
        following = moves.pop(copy.last.id, [])
        if not following:
            yield copy
        for move in following:
            branch = copy if move is following[-1] else copy.fork()
            branch.play(move)
            waiting.append(branch)


def _distinct(copies: list[GameCopy]) -> list[GameCopy]:
    kept: list[GameCopy] = []
    for copy in sorted(copies, key=lambda each: (len(each.saved["journal"]), each.rank), reverse=True):
        # Two ends of one tree went different ways. Only a copy that came whole from a file can be outgrown.
        if not any(other.first is not copy.first and continues(other.saved, copy.saved) for other in kept):
            kept.append(copy)
    return sorted(kept, key=lambda each: each.rank, reverse=True)
