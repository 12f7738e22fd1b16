"""An explanation, one step at a time."""

from functools import partial

from ..core.messages import _
from ..explanations.explanation import Explanation
from .runtime import ui
from .runtime.pictures import picture


class Stepper:
    def __init__(self, explanation: Explanation, at: int = 0) -> None:
        """Starting `at` -1 shows only the question, so that a pupil can predict."""
        self.explanation, self._at = explanation, at

    def view(self) -> ui.Node:
        steps, at = self.explanation.steps, self._at
        if at < 0:
            show = ui.button("step:first", _("Show me"), partial(self._go, 0), "main")
            subject = picture(self.explanation.subject) if self.explanation.subject else None
            return ui.div("stack", subject, ui.div("line spread", ui.text(_("What do you think? Decide first.")), show))
        step = steps[at]
        # A step without a picture goes on talking about the last one.
        scene = next((each.picture for each in reversed(steps[: at + 1]) if each.picture), self.explanation.subject)
        moves = ui.row(
            ui.button("step:back", _("Back"), partial(self._go, at - 1), "again", enabled=at > 0),
            ui.button("step:next", _("Next"), partial(self._go, at + 1), "main again", enabled=at + 1 < len(steps)),
            label=_("Steps"),
        )
        count = ui.text(_("Step {number} of {count}", number=at + 1, count=len(steps)), "small")
        words = ui.div(
            "stack", ui.text(step.text, "prompt"), ui.text(step.line, "large") if step.line else None, role="status"
        )
        return ui.div(
            "stack",
            ui.div("line spread", count, moves) if len(steps) > 1 else None,
            ui.div("split", words, picture(scene) if scene else None),
        )

    def _go(self, at: int) -> None:
        self._at = at
