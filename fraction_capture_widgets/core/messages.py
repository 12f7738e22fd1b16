"""Words for pupils: translation, lists, and British spellings."""

import gettext
import re
import reprlib
from collections.abc import Iterable
from importlib.resources import files

_catalogue = gettext.translation(
    "fraction_capture_widgets", str(files("fraction_capture_widgets") / "locale"), fallback=True
)
_BRITISH = {"trapezoid": "trapezium", "Trapezoid": "Trapezium", "fourth": "quarter"}
_AMERICAN = re.compile(rf"\b({'|'.join(_BRITISH)})(?=s?\b)")


def _(message: str, /, **values: object) -> str:
    """Translate a whole sentence and fill its named placeholders."""
    return _catalogue.gettext(message).format(**values)


def ngettext(one: str, many: str, count: int, /, **values: object) -> str:
    """Like `_`, for a sentence that depends on `{count}`."""
    return _catalogue.ngettext(one, many, count).format(count=count, **values)


def listed(items: Iterable[object]) -> str:
    """Write "A, B and C"."""
    *first, last = [str(item) for item in items] or [""]
    return _("{first} and {last}", first=", ".join(first), last=last) if first else last


def either(items: Iterable[object]) -> str:
    """Write "A, B or C"."""
    *first, last = [str(item) for item in items] or [""]
    return _("{first} or {last}", first=", ".join(first), last=last) if first else last


def sentence(clause: str) -> str:
    return f"{clause[:1].upper()}{clause[1:]}."


def quoted(value: object, longest: int = 60) -> str:
    """Name a user's value in an error, however long it is."""
    if isinstance(value, str):
        text = value if len(value) <= longest else value[:longest] + "…"
        return f"“{text.encode(errors='replace').decode()}”"
    try:
        return reprlib.repr(value)
    except ValueError:  # Python will not print an integer of thousands of digits.
        return _("a huge number")


def in_words(text: str, words: str) -> str:
    """Put text, which is written in US words, into the words that the teacher chose."""
    return _AMERICAN.sub(lambda found: _BRITISH[found[1]], text) if words == "uk" else text
