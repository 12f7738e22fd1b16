"""The titles that we give to sets. Each is kept in English, as a name, and shown in the reader's language."""

import re

from ..core.messages import Text, _

THREE_MORE = "Three more"


def numbered_set(number: int) -> str:
    return f"Set {number}"


def numbered_group(number: int) -> str:
    return f"Group {number}"


def shown_title(title: str) -> Text:
    """Any other title is a teacher's own words."""
    if found := re.fullmatch(r"(Set|Group) ([0-9]+)", title):
        return _("Set {number}", number=found[2]) if found[1] == "Set" else _("Group {number}", number=found[2])
    return _("Three more") if title == THREE_MORE else title
