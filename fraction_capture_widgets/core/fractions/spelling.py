"""Brings the many ways of typing a character or a number down to one, before anything is read."""

import re
import unicodedata

from .. import limits
from ..errors import InputError
from ..inputs import typed_text
from ..messages import _

_LOOKALIKES = str.maketrans(dict.fromkeys("\\⁄∕⧸", "/") | dict.fromkeys("−–—‐‑‒", "-") | {"٫": ".", "÷": " / "})
_RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹"
_LATEX_SIGNS = {"times": "×", "cdot": "×", "div": "/", "leq": "≤", "le": "≤", "geq": "≥", "ge": "≥", "neq": "≠"}
_LATEX_SIGNS |= {"ne": "≠", "lt": "<", "gt": ">", "left": "", "right": "", "ldots": "...", "dots": "..."}
_LATEX_PART = r"\s*(?:\{([^{}]*)\}|(\d))"
_GROUPED = r"[1-9]\d{0,2}(?:,\d{3})+"
# Only before a lone group of three, with no slash or point near, could a comma be a decimal point.
_THOUSANDS = (
    rf"(?<![\d,.])(?:{_GROUPED}(?= ?/|\.\d| \d+/)|(?<=/){_GROUPED}|(?<=/ ){_GROUPED}|{_GROUPED},\d{{3}})(?![\d,])"
    r"|(?<![\d,./])[1-9]\d{0,2}(?:(?: 0\d\d)+(?! ?/)|(?: 000)+)(?![\d,])"
)


def tidy(text: object) -> str:
    """Plain lower-case text, with one kind of slash, minus, digit and space."""
    text = _without_latex(typed_text(text))
    if re.search(f"[{_RAISED}](?![{_RAISED}]|\\s*[/⁄∕])", text):
        raise InputError(_("I cannot read small raised numbers. Write a fraction like 3/4."))
    # Set ½ and ¹⁄₂ apart first, or 1½ would become 11/2.
    text = re.sub(f"[¼-¾⅐-⅞↉]|[{_RAISED}]+(?=\\s*[/⁄∕])", r" \g<0>", text)
    text = re.sub("[¼-¾⅐-⅞↉]", r"\g<0> ", text)
    text = unicodedata.normalize("NFKC", text).translate(_LOOKALIKES).casefold()
    text = "".join(str(unicodedata.decimal(c, c)) for c in text if unicodedata.category(c) != "Cf")
    text = re.sub(_THOUSANDS, lambda found: re.sub("[, ]", "", found[0]), " ".join(text.split()))
    if re.search(rf"\d{{{limits.DIGITS + 1}}}", text):
        raise number_too_long()
    return text


def without_full_stop(text: str) -> str:
    """The dots after 0.333 mean something, so they stay."""
    return text if re.search(r"\d[.,]\d+ ?\.{2,}$|^[.,]\d+ ?\.{2,}$", text) else re.sub(r"[ .!?]+$", "", text)


def number_too_long() -> InputError:
    return InputError(_("That number is too long. Use at most {most} digits.", most=limits.DIGITS))


def _without_latex(text: str) -> str:
    def fraction(found: re.Match[str]) -> str:
        parts = (found[1] or found[2] or "").strip(), (found[3] or found[4] or "").strip()
        return " " + "/".join(part if re.fullmatch(r"-?[\d,.]*", part) else f"({part})" for part in parts) + " "

    # In a Python string without an r, \f and \t have already become a form feed and a tab.
    text = text.replace("\frac", r"\frac").replace("\tfrac", r"\frac").replace("\times", r"\times")
    text = re.sub(rf"\\({'|'.join(_LATEX_SIGNS)})(?![a-z])", lambda found: f" {_LATEX_SIGNS[found[1]]} ", text)
    text = re.sub(rf"\\[dt]?frac{_LATEX_PART}{_LATEX_PART}", fraction, text)
    return re.sub(r"^\s*(?:\$+(.*?)\$+|\\\((.*)\\\))\s*$", r"\1\2", text)
