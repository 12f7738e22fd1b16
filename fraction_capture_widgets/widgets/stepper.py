"""An explanation, one step at a time. The working builds up, and the picture changes with it."""

from dataclasses import replace
from functools import partial

from ..core.messages import _
from ..explanations.explanation import Explanation, Step
from ..explanations.notation.layout import Part
from ..explanations.notation.printing import chained, math_element
from ..explanations.worded import EXACT_REASON
from .runtime import ui
from .runtime.pictures import picture


class Stepper:
    def __init__(self, explanation: Explanation, at: int = 0) -> None:
        """Starting `at` -1 shows only the question, so that a pupil can predict."""
        self.explanation, self.at = explanation, at
        self._shows_exact = False

    def view(self) -> ui.Node:
        steps, at = self.explanation.steps, self.at
        if at < 0:
            show = ui.button("step:first", _("Show me"), partial(self._go, 0), "main")
            subject = picture(self.explanation.subject) if self.explanation.subject else None
            ask = ui.div(
                "aloud", ui.text(_("What do you think? Decide first."), data_spoken="step"), ui.speaker("step")
            )
            return ui.div("stack", subject, ui.div("line spread", ask, show))
        start = max((place for place in range(at + 1) if steps[place].starts_afresh), default=0)
        so_far = steps[start : at + 1]
        # A step without a picture goes on talking about the last one.
        scene = next(
            (each.picture for each in reversed(so_far) if each.picture), None if start else self.explanation.subject
        )
        moves = ui.row(
            ui.button("step:back", _("Back"), partial(self._go, at - 1), "again", enabled=at > 0),
            ui.button("step:next", _("Next"), partial(self._go, at + 1), "main again", enabled=at + 1 < len(steps)),
            label=_("Steps"),
        )
        count = ui.text(_("Step {number} of {count}", number=at + 1, count=len(steps)), "small")
        earlier, latest = _working(so_far)
        label = ui.text(steps[at].label, "prompt") if steps[at].label else None
        now = ui.div("stack", label, latest, ui.text(steps[at].text, "prompt"), role="status", data_spoken="step")
        speaker = ui.speaker("step")
        words = ui.div("stack", *earlier, now if len(steps) > 1 else ui.div("aloud", now, speaker))
        return ui.div(
            "stack",
            ui.div("line spread", ui.div("aloud", count, speaker), moves) if len(steps) > 1 else None,
            ui.div("split", words, picture(scene) if scene else None),
            self._exact_reason() if at + 1 == len(steps) and self.explanation.exact else None,
        )

    def _exact_reason(self) -> ui.Node:
        toggle = ui.button("step:exact", EXACT_REASON, self._toggle, aria_expanded=str(self._shows_exact).lower())
        shown = (
            ui.div(
                "split",
                ui.div("stack", ui.text(step.text), ui.div("working", _math(step.line)) if step.line else None),
                picture(step.picture) if step.picture else None,
            )
            for step in (self.explanation.exact if self._shows_exact else ())
        )
        return ui.div("stack", ui.row(toggle), *shown)

    def _go(self, at: int) -> None:
        self.at = at

    def _toggle(self) -> None:
        self._shows_exact = not self._shows_exact


def _working(steps: tuple[Step, ...]) -> tuple[list[ui.Node], ui.Node | None]:
    """The lines of the steps before, and the one that this step is on. Only this step's changes are marked."""
    *before, now = steps
    lines = [line for step in (*(replace(each, marked=frozenset()) for each in before), now) if (line := step.line)]
    chains = chained(lines)
    latest = ui.div("working", *map(_math, chains.pop())) if now.line else None
    return [ui.div("working earlier", *map(_math, chain)) for chain in chains], latest


def _math(part: Part) -> ui.Ready:
    return ui.Ready(partial(math_element, part, mark={"class": "fcw-changed"}))
