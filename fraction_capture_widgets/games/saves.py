"""Opens saved games, and keeps one saved as it is played."""

from typing import Protocol

from ..core.judgement import InputError
from ..core.messages import _, quoted
from ..core.rules.fraction_rules import FractionRules
from .public.fraction_game import FractionGame
from .public.polygon_game import PolygonGame
from .setup import Setup
from .storage.files import GAME, Document, PathLike, as_path, decode, exists, read_bytes, unused_name, write_bytes
from .storage.plain_data import part

AnyGame = FractionGame | PolygonGame


def new_game(setup: Setup, players: object = None) -> AnyGame:
    kind = FractionGame if isinstance(setup.rules, FractionRules) else PolygonGame
    return kind._from_setup(setup, players)


def game_from_data(data: Document) -> AnyGame:
    game = new_game(Setup.from_data(data), part(data, "players", tuple[str, str]))
    game._restore(data)
    return game


def game_at(game: AnyGame, step: int) -> AnyGame:
    """A separate game, as this one stood after so many steps."""
    earlier = new_game(game._setup, game.players)
    for entry in game.history[:step]:
        earlier._advance(entry.action)
    return earlier


def load(path: PathLike) -> AnyGame:
    """Open a saved game, by replaying its log."""
    file = as_path(path)
    return decode(file.name, read_bytes(file), {GAME: game_from_data})


class Keeper(Protocol):
    """Somewhere that a board keeps its game."""

    def resume(self) -> AnyGame | None: ...

    def keep(self, game: AnyGame) -> str | None:
        """Save the game, and return anything that the pupil should be told."""


class SaveFile:
    """The file behind `save_to=`. It never writes over a game that it did not write or read."""

    def __init__(self, path: PathLike) -> None:
        self._path = as_path(path).absolute()
        self._seen: bytes | None = None
        self._game: AnyGame | None = None
        self._notice: str | None = None

    def resume(self) -> AnyGame | None:
        if exists(self._path):
            self._seen = read_bytes(self._path)
            self._game = decode(self._path.name, self._seen, {GAME: game_from_data})
        return self._game

    def keep(self, game: AnyGame) -> str | None:
        try:
            self._make_way(game)
            content = game._to_file()
            write_bytes(self._path, content)
        except InputError as error:
            return _("{cause} You can play on, and download the game from “Record”.", cause=error)
        self._seen, self._game = content, game
        return self._notice

    def _make_way(self, game: AnyGame) -> None:
        if not exists(self._path):
            return
        found = read_bytes(self._path)
        if found != self._seen:
            taken, self._path = self._path, unused_name(self._path)
            self._notice = _(
                "Another board is using {taken}, so this one saves to {name}.",
                taken=quoted(taken.name),
                name=quoted(self._path.name),
            )
        elif self._game and self._game.history and not game._continues(self._game):
            write_bytes(unused_name(self._path), found)
