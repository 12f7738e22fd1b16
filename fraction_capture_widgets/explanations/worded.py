"""An explanation in one reader's words, as programs and notebooks get it."""

from dataclasses import dataclass
from functools import cached_property
from html import escape
from typing import Any

from ..core.settings import Settings
from ..drawing.painters.svg import to_svg
from ..drawing.palette import FONT, LIGHT
from ..drawing.scene import Scene
from ..language.locale import locale_for
from ..language.stacking import split_fractions
from .explanation import Explanation


@dataclass(frozen=True)
class WordedStep:
    text: str
    math: Any
    line: str
    picture: Scene | None


@dataclass(frozen=True, repr=False)
class WordedExplanation:
    source: Explanation
    settings: Settings

    @property
    def title(self) -> str:
        return locale_for(self.settings).say(self.source.title)

    @cached_property
    def steps(self) -> tuple[WordedStep, ...]:
        say = locale_for(self.settings).say
        return tuple(WordedStep(say(step.text), step.math, step.line, step.picture) for step in self.source.steps)

    @property
    def holds(self) -> bool | None:
        return self.source.holds

    @property
    def subject(self) -> Scene | None:
        return self.source.subject

    def __repr__(self) -> str:
        lines = [self.title]
        for number, step in enumerate(self.steps, 1):
            lines.append(f"{number}. {step.text}")
            if step.line:
                lines.append(f"   {step.line}")
        return "\n".join(lines)

    def _repr_html_(self) -> str:
        # It has its own light background, as it cannot know the notebook's theme.
        steps = "".join(
            f'<li style="margin:.6em 0">{_stacked(step.text)}'
            + (f'<div style="font-weight:700;margin:.2em 0">{_stacked(step.line)}</div>' if step.line else "")
            + (f"<div>{to_svg(step.picture, locale_for(self.settings))}</div>" if step.picture else "")
            + "</li>"
            for step in self.steps
        )
        card = f"background:{LIGHT['mat']};color:{LIGHT['ink']};font:17px/1.5 {escape(FONT)};max-width:42em"
        return (
            f'<div class="fcw-explanation" style="{card};padding:.8em 1.2em;border-radius:14px">'
            f'<div style="font-size:1.15em;font-weight:700">{_stacked(self.title)}</div>'
            f'<ol style="margin:0;padding-left:1.5em;list-style:decimal">{steps}</ol></div>'
        )


def _stacked(text: str) -> str:
    return "".join(
        escape(run)
        if isinstance(run, str)
        else f'<span role="img" aria-label="{run[0]}/{run[1]}" style="display:inline-flex;flex-direction:column;'
        'vertical-align:middle;text-align:center;font-size:.85em;line-height:1.1;margin:0 .12em">'
        f'<span style="border-bottom:.09em solid">{run[0]}</span><span>{run[1]}</span></span>'
        for run in split_fractions(text)
    )
