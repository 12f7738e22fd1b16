"""Finds the fractions in a finished sentence, so that they can be shown stacked."""

import re

_FRACTION = re.compile(r"(?<![\w/.√])((?:\d+ )?)(\d+)/(\d+)(?![\w/°]|\.\d)")


def split_fractions(text: str) -> list[str | tuple[str, str, str]]:
    """The text in runs. A fraction is any wholes before it, which must stay on its line, its top and its bottom."""
    parts = _FRACTION.split(text)
    runs: list[str | tuple[str, str, str]] = [parts[0]]
    for wholes, top, bottom, after in zip(*(parts[place::4] for place in (1, 2, 3, 4)), strict=True):
        runs += [(wholes, top, bottom), after]
    return [run for run in runs if run]


def closing_marks(text: str) -> str:
    """The punctuation at its start, which must not begin a line."""
    return text.removesuffix(text.lstrip(".,;:!?)”…"))


def opening_marks(text: str) -> str:
    """The punctuation at its end, which must not end a line."""
    return text.removeprefix(text.rstrip("(“"))
