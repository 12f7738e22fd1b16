"""Finds the fractions in a finished sentence, so that they can be shown stacked."""

import re
from collections.abc import Iterator

_FRACTION = re.compile(r"(?<![\w/.√])((?:\d+ )?)(\d+)/(\d+)(?![\w/°]|\.\d)")


def split_fractions(text: str) -> list[str | tuple[str, str, str]]:
    """The text in runs. A fraction is any wholes before it, which must stay on its line, its top and its bottom."""
    parts = _FRACTION.split(text)
    runs: list[str | tuple[str, str, str]] = [parts[0]]
    for wholes, top, bottom, after in zip(*(parts[place::4] for place in (1, 2, 3, 4)), strict=True):
        runs += [(wholes, top, bottom), after]
    return [run for run in runs if run]


def tie_fractions(text: str) -> Iterator[str | tuple[str, str, str, str]]:
    """A line may break beside a stacked fraction, so each comes with the wholes and punctuation that touch it.

    That is: what is before it, its top, its bottom, and what is after it.
    """
    runs = split_fractions(text)
    words = ["", *(run if isinstance(run, str) else "" for run in runs), ""]
    for place, run in enumerate(runs):
        if isinstance(run, str):
            rest = run.removeprefix(closing_marks(run)) if place else run
            rest = rest.removesuffix(opening_marks(rest)) if place + 1 < len(runs) else rest
            yield from [rest] if rest else []
        else:
            wholes, top, bottom = run
            yield opening_marks(words[place]) + wholes, top, bottom, closing_marks(words[place + 2])


def closing_marks(text: str) -> str:
    """The punctuation at its start, which must not begin a line."""
    return text.removesuffix(text.lstrip(".,;:!?)”»…"))


def opening_marks(text: str) -> str:
    """The punctuation at its end, which must not end a line."""
    return text.removeprefix(text.rstrip("(“«¿¡"))
