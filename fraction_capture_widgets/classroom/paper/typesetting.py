"""Breaks text into lines that fit, and stacks its fractions."""

import unicodedata
from collections.abc import Iterator

from ...drawing.painters.lettering import text_width


def plain_lines(text: str, width: float, size: float, bold: bool = False) -> list[str]:
    lines: list[str] = []
    for word in (piece for whole in text.split() for piece in _broken(whole, width, size, bold)):
        if lines and text_width(f"{lines[-1]} {word}", size, bold) <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


def _broken(word: str, width: float, size: float, bold: bool) -> Iterator[str]:
    """The word itself, unless it is longer than a line."""
    start = 0
    if text_width(word, size, bold) > width:
        for end in range(1, len(word)):
            if not unicodedata.combining(word[end]) and text_width(word[start : end + 1], size, bold) > width:
                yield word[start:end]
                start = end
    yield word[start:]
