"""Reads handed-in files, and gives back one merged record for each pupil."""

import gc
import hashlib
from collections import defaultdict
from collections.abc import Callable, Container, Iterable, Iterator
from contextlib import contextmanager
from itertools import chain
from pathlib import Path

from ...core import limits
from ...core.errors import InputError
from ...core.messages import Text, _, listed, quoted
from ...games.match import AnyMatch
from ...games.saves import match_to_data
from ...games.setup import STAND_IN_NAMES, as_shown
from ...games.storage.documents import HAND_IN
from ...games.storage.files import PathLike, read_bytes
from ...session.record.entries import NEW_GAME, WORK, Entry, new_entry
from ...session.record.nameless import unclaimed_lots
from ...session.record.pupils import Pupils, as_pupils, keys_of, pupil_key
from ...session.record.record import Record
from ...session.record.work_files import WorkFile, damage_in, read_work_or_game
from .piles import Piles
from .unpacking import Unpacker, files_under

OnProgress = Callable[[int, int], object]
"""Told how many are done, of how many."""


@contextmanager
def in_bulk() -> Iterator[None]:
    """Records are millions of objects with no cycles, which Python would otherwise search again and again."""
    usual = gc.get_threshold()
    gc.set_threshold(200_000)
    try:
        yield
    finally:
        gc.set_threshold(*usual)


class Collected:
    def __init__(self) -> None:
        self.hand_ins: set[tuple[frozenset[str], bytes]] = set()
        self._piles = Piles()
        self._games_handed_in = defaultdict[str, set[Pupils]](set)
        self._loose_games: list[Entry] = []
        self._nameless = Record()
        self._nameless_files: dict[str, set[str]] = {}
        self._problems: dict[Text, None] = {}

    @in_bulk()
    def add_paths(
        self, paths: Iterable[PathLike], on_progress: OnProgress | None = None, but: Container[Path] = ()
    ) -> None:
        """`but` is for the class list and the report's own tables, which may be kept beside the work."""
        found = files_under(map(Path, paths))
        files = [(name, path) for name, path in found if ".json" in path.name or path.resolve() not in but]
        for done, (name, path) in enumerate(files, 1):
            try:
                self.add(name, read_bytes(path, limits.ZIP_BYTES))
            except InputError as error:
                self.add_problem(error.reason)
            if on_progress:
                on_progress(done, len(files))

    @in_bulk()
    def add(self, name: str, content: bytes, on_file: Callable[[], object] | None = None) -> None:
        for inner_name, inner in Unpacker(self.add_problem).files_in(name, content):
            try:
                found = read_work_or_game(inner_name, inner)
                if isinstance(found, WorkFile):
                    self._add_work(inner_name, found)
                else:
                    self._add_game(found)
            except InputError as error:
                self.add_problem(error.reason)
            if on_file:
                on_file()

    def files_of(self, name: str) -> int:
        """How many different hand-ins have this name."""
        return sum(pupil_key(name) in keys for keys, _digest in self.hand_ins)

    def add_problem(self, problem: Text) -> None:
        self._problems[problem] = None

    @property
    def problems(self) -> list[Text]:
        """In order, and each once."""
        unclaimed = {entry.id for lot in unclaimed_lots(self._nameless) for entry in lot.entries}
        nameless = (
            _("{name} has work with no pupil's name, so that is not counted.", name=quoted(name, 120))
            for name, ids in self._nameless_files.items()
            if ids & unclaimed
        )
        strays = (
            _(
                "A game between {players}: It has no moves by a named pupil.",
                players=listed(map(as_shown, game.data["saved"]["players"])),
            )
            for game in self._loose_games
            if not (self._players_of(game) and game.data["saved"]["log"])
        )
        return list(dict.fromkeys([*self._problems, *nameless, *strays]))

    def records(self, on_progress: OnProgress | None = None) -> Iterator[tuple[str, Record]]:
        """With each pupil's name, in order, and one at a time."""
        names, loose = dict(self._piles.names), defaultdict[str, list[Entry]](list)
        for game in self._loose_games:
            for players in self._players_of(game) if game.data["saved"]["log"] else ():
                for name in players:
                    names.setdefault(pupil_key(name), name)
                    loose[pupil_key(name)].append(game.given_to(players))
        for done, key in enumerate(sorted(names), 1):
            yield names[key], Record(chain(self._piles.entries_of(key), loose[key]))
            if on_progress:
                on_progress(done, len(names))

    def _add_work(self, name: str, work: WorkFile) -> None:
        if work.is_damaged:
            self.add_problem(damage_in(name))
        if not work.pupils:
            self._nameless.merge(work.entries)
            self._nameless_files[name] = {entry.id for entry in work.entries if entry.what in WORK}
            return
        self._piles.begin(work.pupils)
        self._piles.add(work.entries)
        for entry in work.entries:
            if entry.what == NEW_GAME:
                self._games_handed_in[entry.data["game"]].add(entry.pupils)
        if work.kind != HAND_IN:
            self.hand_ins.add((keys_of(work.pupils), b""))
            return
        ids = "".join(sorted(entry.id for entry in work.entries))
        self.hand_ins.add((keys_of(work.pupils), hashlib.sha256(ids.encode(errors="replace")).digest()))

    def _add_game(self, match: AnyMatch) -> None:
        """From `save_to` or "Download this game"."""
        parts = {"game": match.id, "saved": match_to_data(match), "when": match.changed_at}
        self._loose_games.append(new_entry((), "", "", NEW_GAME, parts))
        if match.problem:
            self.add_problem(_("A game between {players}: {cause}", players=listed(match.players), cause=match.problem))

    def _players_of(self, game: Entry) -> list[Pupils]:
        """Where a hand-in has the same game, it knows who was signed in. Otherwise the names are all there is."""
        saved = game.data["saved"]
        typed = as_pupils(name for name in saved["players"] if name not in STAND_IN_NAMES)
        return sorted(filter(None, self._games_handed_in.get(saved["id"], [typed])))
