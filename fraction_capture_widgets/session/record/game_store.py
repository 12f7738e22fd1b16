"""Where a board's game is kept as it is played."""

from typing import Protocol

from ...core.errors import InputError
from ...core.messages import Text, _, quoted, sentences
from ...games.match import AnyMatch
from ...games.saves import match_from_data, match_to_file
from ...games.storage.files import GAME, PathLike, as_path, decode, exists, read_bytes, unused_name, write_bytes


class GameStore(Protocol):
    def resume(self) -> AnyMatch | None: ...

    def keep(self, match: AnyMatch) -> Text | None:
        """Save the match, and return anything that the pupil should be told."""


class SaveFile:
    """The file behind `save_to=`. It never writes over a game that it did not write or read."""

    def __init__(self, path: PathLike) -> None:
        self._path = as_path(path).absolute()
        self._seen: bytes | None = None
        self._match: AnyMatch | None = None
        self._notice: Text | None = None

    def resume(self) -> AnyMatch | None:
        if exists(self._path):
            self._seen = read_bytes(self._path)
            self._match = decode(self._path.name, self._seen, {GAME: match_from_data})
        return self._match

    def keep(self, match: AnyMatch) -> Text | None:
        try:
            self._make_way(match)
            content = match_to_file(match)
            write_bytes(self._path, content)
        except InputError as error:
            return sentences(error.reason, _("You can play on, and download the game from “Record”."))
        self._seen, self._match = content, match
        return self._notice

    def _make_way(self, match: AnyMatch) -> None:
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
        elif self._match and self._match.log and not match.continues(self._match):
            write_bytes(unused_name(self._path), found)
