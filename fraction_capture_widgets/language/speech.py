"""How mathematics is said aloud."""

import json
from functools import cache

from ..core.fractions.written import piece_name
from ..core.messages import Text, _
from .locale import Locale

NAMED_PIECES = (*range(2, 13), 100)
SPOKEN_SIGNS: dict[Text, Text] = {
    "=": _("equals"),
    "≠": _("is not equal to"),
    "<": _("is less than"),
    ">": _("is more than"),
    "≤": _("is less than or equal to"),
    "≥": _("is more than or equal to"),
    "+": _("plus"),
    "−": _("minus"),
    "×": _("times"),
    "÷": _("divided by"),
}


@cache
def phrase_book(locale: Locale) -> str:
    """For `widgets/frontend/speech.js`, which reads what is on the page, so that no sentence is sent twice."""
    say, signs = locale.say, SPOKEN_SIGNS | {"≈": _("about"), "°": _("degrees"), "%": _("percent")}
    book = {
        "language": locale.language,
        "pieces": {size: [say(piece_name(size, count)) for count in (1, 2)] for size in NAMED_PIECES},
        "signs": {sign: say(words) for sign, words in signs.items()},
        "named": say(_("{count} {pieces}", count="$1", pieces="$2")),
        "over": say(_("{top} over {bottom}", top="$1", bottom="$2")),
        "mixed": say(_("{wholes} and {part}", wholes="$1", part="$2")),
        "root": say(_("the square root of {number}", number="$1")),
        "squared": say(_("{number} squared", number="$1")),
    }
    return json.dumps(book, separators=(",", ":"), ensure_ascii=False)
