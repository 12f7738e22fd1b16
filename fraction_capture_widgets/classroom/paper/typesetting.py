"""Breaks text into lines that fit, and stacks its fractions."""

import unicodedata
from collections.abc import Iterator
from itertools import groupby

from ...drawing.painters.lettering import text_width
from ...drawing.scene import Label, Shape, line
from ...language.stacking import split_fractions
from .blocks import Block, column

Stacked = tuple[str, str]
Word = list[str | Stacked]
"""What stays on one line."""
_SIGNS = frozenset("+−×÷=<>≤≥≠")
_UNITS = frozenset(("mm", "cm", "m", "km", "g", "kg", "ml"))
_THIN_SPACE = "\u2009"
_SMALLER = 0.9
"""A fraction's figures, against the words round it."""


def paragraph(text: str, width: float, size: float, *, bold: bool = False, ink: str = "ink") -> Block:
    lines: list[Word] = []
    for word in _words(text, width, size, bold):
        if lines and _width([*lines[-1], " ", *word], size, bold) <= width:
            lines[-1] += [" ", *word]
        else:
            lines.append(word)
    return column((_line(parts, size, bold, ink) for parts in lines), 0)


def as_written(text: str, width: float, size: float, *, bold: bool = False) -> Block:
    """For titles and names, where 3/4 may be a class or a date."""
    return column((_line([words], size, bold, "ink") for words in plain_lines(text, width, size, bold)), 0)


def plain_lines(text: str, width: float, size: float, bold: bool = False) -> list[str]:
    lines: list[str] = []
    for word in (piece for whole in text.split() for piece in _broken(whole, width, size, bold)):
        if lines and text_width(f"{lines[-1]} {word}", size, bold) <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


def _words(text: str, width: float, size: float, bold: bool) -> list[Word]:
    """A mixed number is one word. So are a sum and a number with its unit, if they fit on a line."""
    words: list[Word] = [[]]
    for run in split_fractions(" ".join(text.split())):
        if not isinstance(run, str):
            wholes, top, bottom = run
            words[-1] += [wholes.replace(" ", _THIN_SPACE), (top, bottom)]
            continue
        for place, whole in enumerate(run.split(" ")):
            first, *rest = _broken(whole, width, size, bold)
            words += [[]] if place else []
            words[-1].append(first)
            words += ([piece] for piece in rest)
    joined: list[Word] = []
    for word in ([part for part in each if part] for each in words if any(each)):
        at_a_sign = joined and _SIGNS.intersection((joined[-1][-1], word[0]))
        is_unit = joined and isinstance(word[0], str) and word[0].rstrip(".,;:?!”") in _UNITS
        if (at_a_sign or is_unit) and _width([*joined[-1], " ", *word], size, bold) <= width:
            joined[-1] += [" ", *word]
        else:
            joined.append(word)
    return joined


def _width(parts: Word, size: float, bold: bool) -> float:
    return sum(
        text_width(part, size, bold)
        if isinstance(part, str)
        else max(text_width(figures, size * _SMALLER, bold) for figures in part) + 0.4 * size
        for part in parts
    )


def _line(parts: Word, size: float, bold: bool, ink: str) -> Block:
    height = size * (1.4 if all(isinstance(part, str) for part in parts) else 2.4)
    x, y, shapes = 0.0, height / 2, list[Shape]()
    for are_words, run in groupby(parts, lambda part: isinstance(part, str)):
        for part in ["".join(map(str, run))] if are_words else run:
            end = x + _width([part], size, bold)
            if isinstance(part, str):
                shapes.append(Label((x, y), part, size, ink, "start", bold))
            else:
                at, small = ((x + end) / 2, y), size * _SMALLER
                shapes += [Label(at, part[0], small, ink, bold=bold, drop=-0.64)]
                shapes += [line((x + size / 10, y), (end - size / 10, y), ink, size / 11)]
                shapes += [Label(at, part[1], small, ink, bold=bold, drop=0.66)]
            x = end
    return Block(x, height, tuple(shapes), y)


def _broken(word: str, width: float, size: float, bold: bool) -> Iterator[str]:
    """The word itself, unless it is longer than a line."""
    start = 0
    if text_width(word, size, bold) > width:
        for end in range(1, len(word)):
            if not unicodedata.combining(word[end]) and text_width(word[start : end + 1], size, bold) > width:
                yield word[start:end]
                start = end
    yield word[start:]
