"""An entry under another name, with the pupil's seat in a game following them."""

from ...games.setup import GUEST_NAME
from ...games.storage.documents import Document
from ..record.entries import MOVE, NEW_GAME, Entry
from ..record.pupils import as_pupils, keys_of, pupil_key


def renamed(entry: Entry, old: str, new: str | None) -> Entry:
    """With no new name, the pupil is taken out of it, and their moves become a guest's."""
    if old == new or pupil_key(old) not in keys_of(entry.pupils):
        return entry
    names = (new if pupil_key(name) == pupil_key(old) else name for name in entry.pupils)
    entry = entry.given_to(as_pupils(list(filter(None, names))))
    table = {NEW_GAME: "saved", MOVE: "table"}.get(entry.what)
    if table and table in entry.data:
        entry.data[table] = _reseated(entry.data[table], old, new)
    return entry


def _reseated(table: Document, old: str, new: str | None) -> Document:
    others = [pupil_key(name) for name in table["players"] if pupil_key(name) != pupil_key(old)]
    # Two players cannot share a name, as they would if a pupil were merged with their partner.
    name = next(each for each in (new, GUEST_NAME, old) if each and pupil_key(each) not in others)
    return table | {"players": [name if pupil_key(each) == pupil_key(old) else each for each in table["players"]]}
