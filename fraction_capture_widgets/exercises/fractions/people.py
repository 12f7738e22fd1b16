"""The children in stories. A saved question knows each by place, so add new names only at the end."""

from ...core.messages import _
from ...games.chance import Chance
from .numbers import some

NAMES = (
    _("Amara"),
    _("Ben"),
    _("Chen"),
    _("Diego"),
    _("Elif"),
    _("Farah"),
    _("Grace"),
    _("Hiro"),
    _("Ines"),
    _("Jamal"),
    _("Kofi"),
    _("Leila"),
    _("Mateo"),
    _("Nia"),
    _("Omar"),
    _("Priya"),
    _("Ravi"),
    _("Sofia"),
    _("Tariq"),
    _("Yuna"),
)


def someone(chance: Chance) -> int:
    return chance.below(len(NAMES))


def two_people(chance: Chance) -> tuple[int, int]:
    first, second = some(chance, range(len(NAMES)), 2)
    return first, second
