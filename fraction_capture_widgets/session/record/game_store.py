"""Where a board's game is kept as it is played."""

from contextlib import suppress
from itertools import takewhile
from typing import Protocol

from ...core.errors import InputError
from ...core.messages import Text, _, quoted
from ...games.match import AnyMatch
from ...games.saves import continues, match_from_data, match_to_data, read_match
from ...games.storage.documents import GAME, Document, decode, encode, header
from ...games.storage.files import (
    PathLike,
    as_path,
    clear_drafts,
    exists,
    numbered_names,
    read_bytes,
    unused_name,
    why_unwritable,
    write_bytes,
)


class GameStore(Protocol):
    def resume(self) -> AnyMatch | None: ...

    def game_before(self, match: AnyMatch) -> AnyMatch | None:
        """The last other game that had moves in it."""

    def keep(self, match: AnyMatch) -> None: ...


class SaveFile:
    """The file behind `save_to=`. It never writes over a game that it did not write or read."""

    def __init__(self, path: PathLike) -> None:
        self.path = as_path(path).absolute()
        self.trouble: Text | None = None
        self.notice: Text | None = None
        self._seen: bytes | None = None
        self._saved: Document | None = None
        self._is_behind = False

    def resume(self) -> AnyMatch | None:
        clear_drafts(self.path)
        if not exists(self.path):
            return None
        self._seen = read_bytes(self.path)
        match = decode(self.path.name, self._seen, {GAME: match_from_data})
        self._saved = match_to_data(match)
        return match

    def game_before(self, match: AnyMatch) -> AnyMatch | None:
        for path in reversed(list(takewhile(exists, numbered_names(self.path)))):
            with suppress(InputError):
                earlier = read_match(path)
                if earlier.log and earlier.id != match.id and earlier.rules.name == match.rules.name:
                    return earlier
        return None

    def keep(self, match: AnyMatch) -> None:
        saved = match_to_data(match)
        try:
            self._make_way(saved)
            content = encode(header(GAME) | saved)
            write_bytes(self.path, content)
        except InputError as error:
            self.trouble, self._is_behind = error.reason, True
        else:
            self._seen, self._saved, self.trouble, self._is_behind = content, saved, None, False

    def check(self, match: AnyMatch) -> None:
        """Between moves: try a failed save again, and notice a file that has gone or a folder that has closed."""
        if self._is_behind or (self._seen and not exists(self.path)):
            self.keep(match)
        elif cause := why_unwritable(self.path.parent):
            self.trouble = _("Cannot save {name}: {cause}.", name=quoted(self.path.name), cause=cause)
        else:
            self.trouble = None

    def _make_way(self, saved: Document) -> None:
        if not exists(self.path):
            return
        found = read_bytes(self.path)
        if found != self._seen:
            taken, self.path = self.path, unused_name(self.path)
            self.notice = _(
                "Another board is using {taken}, so this one saves to {name}.",
                taken=quoted(taken.name),
                name=quoted(self.path.name),
            )
        elif self._saved and self._saved["log"] and not continues(saved, self._saved):
            write_bytes(unused_name(self.path), found)
