"""An explanation in one reader's words, as programs and notebooks get it."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from html import escape
from typing import Any

from ..core.messages import Text, _, sentences
from ..core.settings import Settings
from ..drawing.painters.svg import as_markup, to_svg
from ..drawing.palette import FONT, LIGHT
from ..drawing.scene import Scene
from ..language.locale import Locale, locale_for
from ..language.stacking import tie_fractions
from .explanation import Explanation, Step
from .notation.layout import Part
from .notation.printing import as_latex, as_spoken, as_text, chained, latex_text, math_element

EXACT_REASON = _("The exact reason")
_ALL_TOGETHER = _("All together:")
_BOX = "padding:.1em .15em;border:1px dotted;border-radius:.25em"
_MARK = {"style": f"color:{LIGHT['lit']};background:{LIGHT['lit_tint']};{_BOX}"}


@dataclass(frozen=True)
class WordedStep:
    text: str
    math: Any
    line: str
    """The mathematics, as plain text."""
    spoken: str
    picture: Scene | None


@dataclass(frozen=True, repr=False)
class WordedExplanation:
    source: Explanation
    settings: Settings

    @property
    def title(self) -> str:
        return self._locale.say(self.source.title)

    @cached_property
    def steps(self) -> tuple[WordedStep, ...]:
        return tuple(map(self._worded, self.source.steps))

    @cached_property
    def exact(self) -> tuple[WordedStep, ...]:
        return tuple(map(self._worded, self.source.exact))

    @property
    def holds(self) -> bool | None:
        return self.source.holds

    @property
    def subject(self) -> Scene | None:
        return self.source.subject

    def __repr__(self) -> str:
        say, lines = self._locale.say, [self.title]
        for number, step in enumerate(self.steps, 1):
            lines += [f"{number}. {step.text}", f"   {step.line}"]
        if chain := self._closing_chain:
            lines.append(" ".join([say(_ALL_TOGETHER), *(as_text(part, self._locale) for part in chain)]))
        lines += [f"{say(EXACT_REASON)}:"] if self.exact else []
        for step in self.exact:
            lines += [f"- {step.text}", f"   {step.line}"]
        return "\n".join(line for line in lines if line.strip())

    def _repr_latex_(self) -> str:
        rows = [latex_text(self.title)]
        for steps in (self.source.steps, self.source.exact):
            if steps and steps is self.source.exact:
                rows.append(latex_text(self._locale.say(EXACT_REASON)))
            for number, step in enumerate(steps, 1):
                rows.append(latex_text(f"{number}. {self._locale.say(_leading_to_math(step))}"))
                rows += [rf"\quad \displaystyle {as_latex(step.line, self._locale)}"] if step.line else []
        return r"$\begin{array}{l}" + r" \\[0.6em] ".join(rows) + r"\end{array}$"

    def _repr_html_(self) -> str:
        # It has its own light background, as it cannot know the notebook's theme.
        say, together, exact = self._locale.say, "", ""
        if chain := self._closing_chain:
            together = f"<div>{escape(say(_ALL_TOGETHER))}</div>{self._math_html(chain)}"
        if self.exact:
            steps = "".join(f"<div>{self._step_html(step)}</div>" for step in self.source.exact)
            exact = f'<details><summary style="cursor:pointer">{escape(say(EXACT_REASON))}</summary>{steps}</details>'
        steps = "".join(f'<li style="margin:.6em 0">{self._step_html(step)}</li>' for step in self.source.steps)
        card = f"background:{LIGHT['mat']};color:{LIGHT['ink']};font:17px/1.5 {escape(FONT)};max-width:42em"
        return (
            f'<div class="fcw-explanation tex2jax_ignore mathjax_ignore" lang="{self._locale.language}" '
            f'style="{card};padding:.8em 1.2em;border-radius:14px">'
            f'<div style="font-size:1.15em;font-weight:700">{_stacked(self.title)}</div>'
            f'<ol style="margin:0;padding-left:1.5em;list-style:decimal">{steps}</ol>{together}{exact}</div>'
        )

    @property
    def _locale(self) -> Locale:
        return locale_for(self.settings)

    @cached_property
    def _closing_chain(self) -> list[Part] | None:
        """Such as 3/4 = (3 × 2)/(4 × 2) = 6/8. One that stops before the end is only working on the side."""
        chains = chained([step.line for step in self.source.steps if step.line])
        return chains[-1] if chains and len(chains[-1]) > 2 else None

    def _worded(self, step: Step) -> WordedStep:
        say, line = self._locale.say, step.line
        written, spoken = (as_text(line, self._locale), as_spoken(line, self._locale).rstrip(",")) if line else ("", "")
        return WordedStep(say(_leading_to_math(step)), step.math, written, spoken, step.picture)

    def _step_html(self, step: Step) -> str:
        math = self._math_html([step.line]) if step.line else ""
        picture = f"<div>{to_svg(step.picture, self._locale)}</div>" if step.picture else ""
        return _stacked(self._locale.say(_leading_to_math(step))) + math + picture

    def _math_html(self, parts: Iterable[Part]) -> str:
        markup = " ".join(as_markup(math_element(part, self._locale, _MARK)) for part in parts)
        inherit = markup.replace("<math ", '<math style="font-family:inherit" ')
        return f'<div style="font-size:1.25em;font-weight:700;margin:.3em 0">{inherit}</div>'


def _leading_to_math(step: Step) -> Text:
    return sentences(step.text, step.label)


def _stacked(text: str) -> str:
    return "".join(escape(run) if isinstance(run, str) else _fraction_html(*run) for run in tie_fractions(text))


def _fraction_html(before: str, top: str, bottom: str, after: str) -> str:
    fraction = (
        f'<span role="img" aria-label="{top}/{bottom}" style="display:inline-flex;flex-direction:column;'
        'vertical-align:middle;text-align:center;font-size:.85em;line-height:1.1;margin:0 .12em">'
        f'<span style="border-bottom:.09em solid">{top}</span><span>{bottom}</span></span>'
    )
    return f'<span style="white-space:nowrap">{before}{fraction}{after}</span>' if before or after else fraction
