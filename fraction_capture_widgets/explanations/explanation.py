"""An explanation: a few steps, each with words, and perhaps mathematics and a picture."""

import re
from dataclasses import dataclass, replace
from html import escape
from typing import Any

from ..core.messages import in_words
from ..drawing.painters.svg import to_svg
from ..drawing.palette import FONT, LIGHT
from ..drawing.scene import Scene

_FRACTION = re.compile(r"(?<![\w/.√])(\d+)/(\d+)(?![\w/°]|\.\d)")


@dataclass(frozen=True)
class Step:
    text: str
    math: Any = None
    """A true SymPy relation, or None."""
    line: str = ""
    """The mathematics as a pupil would write it."""
    picture: Scene | None = None


@dataclass(frozen=True, repr=False)
class Explanation:
    title: str
    steps: tuple[Step, ...]
    holds: bool | None = None
    """Whether what was asked about is true. None if nothing was claimed."""
    subject: Scene | None = None
    """What the question is about, with nothing given away."""

    def in_words(self, words: str) -> "Explanation":
        steps = (replace(step, text=in_words(step.text, words)) for step in self.steps)
        return replace(self, title=in_words(self.title, words), steps=tuple(steps))

    def __repr__(self) -> str:
        lines = [self.title]
        for number, step in enumerate(self.steps, 1):
            lines += [f"{number}. {step.text}", *[f"   {step.line}"] * bool(step.line)]
        return "\n".join(lines)

    def _repr_html_(self) -> str:
        # It has its own light background, as it cannot know the notebook's theme.
        steps = "".join(
            f'<li style="margin:.6em 0">{_stacked(step.text)}'
            + f'<div style="font-weight:700;margin:.2em 0">{_stacked(step.line)}</div>' * bool(step.line)
            + (f"<div>{to_svg(step.picture)}</div>" if step.picture else "")
            + "</li>"
            for step in self.steps
        )
        card = f"background:{LIGHT['mat']};color:{LIGHT['ink']};font:17px/1.5 {escape(FONT)};max-width:42em"
        return (
            f'<div class="fcw-explanation" style="{card};padding:.8em 1.2em;border-radius:14px">'
            f'<div style="font-size:1.15em;font-weight:700">{_stacked(self.title)}</div>'
            f'<ol style="margin:0;padding-left:1.5em;list-style:decimal">{steps}</ol></div>'
        )


def split_fractions(text: str) -> list[str | tuple[str, str]]:
    """The text in runs, with each fraction as its top and bottom, ready to be stacked."""
    parts = _FRACTION.split(text)
    runs: list[str | tuple[str, str]] = [parts[0]]
    for top, bottom, after in zip(parts[1::3], parts[2::3], parts[3::3], strict=True):
        runs += [(top, bottom), after]
    return [run for run in runs if run]


def _stacked(text: str) -> str:
    return "".join(
        escape(run)
        if isinstance(run, str)
        else f'<span role="img" aria-label="{run[0]}/{run[1]}" style="display:inline-flex;flex-direction:column;'
        'vertical-align:middle;text-align:center;font-size:.85em;line-height:1.1;margin:0 .12em">'
        f'<span style="border-bottom:.09em solid">{run[0]}</span><span>{run[1]}</span></span>'
        for run in split_fractions(text)
    )
