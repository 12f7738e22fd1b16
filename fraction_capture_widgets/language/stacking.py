"""Finds the fractions in a finished sentence, so that they can be shown stacked."""

import re

_FRACTION = re.compile(r"(?<![\w/.√])(\d+)/(\d+)(?![\w/°]|\.\d)")


def split_fractions(text: str) -> list[str | tuple[str, str]]:
    """The text in runs, with each fraction as its top and bottom, ready to be stacked."""
    parts = _FRACTION.split(text)
    runs: list[str | tuple[str, str]] = [parts[0]]
    for top, bottom, after in zip(parts[1::3], parts[2::3], parts[3::3], strict=True):
        runs += [(top, bottom), after]
    return [run for run in runs if run]
