"""The file in which the kit, or a live class, keeps all of a teacher's sets."""

from contextlib import suppress

from ...core.errors import InputError
from ...core.messages import _
from ...exercises.sets import QuestionSet, set_from_data, set_from_file
from ...games.storage.documents import KIT, Document, cannot_open, decode
from ...games.storage.plain_data import part

KEPT_SETS = "question-sets"


def sets_in(parts: Document) -> list[QuestionSet]:
    return list(map(set_from_data, part(parts, "sets", list)))


def sets_from_file(name: str, content: bytes) -> list[QuestionSet]:
    """From that file, or from the file of one set."""
    if not _holds_kept_sets(content):
        return [set_from_file(name, content)]
    if sets := decode(name, content, {KIT: lambda data: sets_in(part(data, "parts", dict))}):
        return sets
    raise cannot_open(name, _("it has no sets of questions in it."))


def _holds_kept_sets(content: bytes) -> bool:
    with suppress(InputError):
        return bool(decode("", content, {KIT: lambda data: data.get("name") == KEPT_SETS}))
    return False
