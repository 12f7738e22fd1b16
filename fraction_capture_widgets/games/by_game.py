"""A layer's table of what it adds to each game. An entry loads on first use, so no board waits for the other game."""

from collections.abc import Iterator, Mapping
from importlib import import_module
from typing import TypeVar

T = TypeVar("T")


class ByGame(Mapping[str, T]):
    def __init__(self, package: str | None, **homes: str) -> None:
        """For each `Rules.name`, a "module:name" in this package."""
        self._homes = {game: f"{package}.{home}".split(":") for game, home in homes.items()}
        self._loaded: dict[str, T] = {}

    def __getitem__(self, game: str) -> T:
        if game not in self._loaded:
            module, name = self._homes[game]
            self._loaded[game] = getattr(import_module(module), name)
        return self._loaded[game]

    def __iter__(self) -> Iterator[str]:
        return iter(self._homes)

    def __len__(self) -> int:
        return len(self._homes)
