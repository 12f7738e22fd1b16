"""Set-ups and matches as files."""

import re

from ..core.inputs import one_of, whole_number
from ..core.settings import Settings
from .catalogue import KINDS_OF_GAME, kind_of
from .chance import as_seed
from .kind import GameKind
from .log import JournalEntry, LogEntry, Note
from .match import AnyMatch
from .setup import Setup, as_opponent
from .storage.documents import GAME, SETUP, Document, decode, encode, header
from .storage.files import PathLike, as_path, read_bytes
from .storage.plain_data import from_data, part, to_data


def setup_to_data(setup: Setup) -> Document:
    """The board, dice, polygons and cards themselves, never their names, so that a file stands alone."""
    return {
        "game": setup.rules.name,
        "seed": str(setup.seed),  # As text, since tools that read JSON numbers as floats would round a long seed.
        "opponent": setup.opponent,
        "settings": to_data(setup.settings),
        **kind_of(setup).rules_to_data(setup.rules),
    }


def setup_to_file(setup: Setup) -> bytes:
    return encode(header(SETUP) | setup_to_data(setup))


def setup_from_data(data: Document) -> Setup:
    kind = KINDS_OF_GAME[one_of(part(data, "game", str), "game", KINDS_OF_GAME)]
    seed = part(data, "seed", str)
    return Setup(
        kind.rules_from_data(data),
        as_seed(int(seed) if re.fullmatch(r"-?[0-9]{1,40}", seed) else seed),
        part(data, "settings", Settings),
        as_opponent(part(data, "opponent", object)),
    )


def match_to_data(match: AnyMatch) -> Document:
    return {
        "id": match.id,
        "changed_at": match.changed_at,
        "players": list(map(str, match.players)),
        **setup_to_data(match.setup),
        "log": log_to_data(match),
        "journal": [to_data(note.entry) for note in match.journal],
    }


def log_to_data(match: AnyMatch, start: int = 0) -> list[Document]:
    names = {action: name for name, action in kind_of(match.setup).actions.items()}
    return [
        {"player": entry.player, "do": names[type(entry.action)], **to_data(entry.action), "outcome": entry.outcome}
        for entry in match.log[start:]
    ]


def continues(game: Document, other: Document) -> bool:
    """Whether a saved game is the other, or the other played on, so that the other adds nothing."""
    noted = len(other["journal"])
    if game["id"] != other["id"] or _unworded(game["journal"][:noted]) != _unworded(other["journal"]):
        return False
    undone = [note["step"] for note in game["journal"][noted:] if note["kind"] == "undo"]
    if undone and undone[0] < len(other["log"]) - 1:  # That undo was made where the other's last moves were unknown.
        return False
    shared = min([len(other["log"]), *undone])
    return bool(game["log"][:shared] == other["log"][:shared])


def _unworded(journal: list[Document]) -> list[tuple[str, int, int]]:
    # A note's text is words in a saved game, and a message in a record.
    return [(note["kind"], note["player"], note["step"]) for note in journal]


def match_to_file(match: AnyMatch) -> bytes:
    return encode(header(GAME) | match_to_data(match))


def match_from_data(data: Document) -> AnyMatch:
    match = AnyMatch(setup_from_data(data), part(data, "players", tuple[str, str]))
    match.id, match.changed_at = part(data, "id", str), part(data, "changed_at", str)
    journal = part(data, "journal", tuple[JournalEntry, ...])
    match.journal = [Note(each.kind, each.player, each.step, each.text, each.misconception) for each in journal]
    match.replay(log_from_data(match.setup, data))
    return match


def log_from_data(setup: Setup, data: Document) -> list[LogEntry]:
    return [_entry_from_data(kind_of(setup), entry) for entry in part(data, "log", list)]


def read_match(path: PathLike) -> AnyMatch:
    file = as_path(path)
    return decode(file.name, read_bytes(file), {GAME: match_from_data})


def _entry_from_data(kind: GameKind, data: object) -> LogEntry:
    action = from_data(kind.actions[one_of(part(data, "do", str), "do", kind.actions)], data)
    return LogEntry(whole_number(part(data, "player", int), "player", 0, 1), action, part(data, "outcome", dict))
