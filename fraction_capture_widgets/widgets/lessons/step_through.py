"""The public widget for stepping through an explanation."""

from collections.abc import Sequence

from ...core.judgement import InputError
from ...core.messages import _, quoted
from ...explanations.explanation import Explanation
from ..runtime import ui
from ..runtime.screen import Screen
from ..runtime.stage import Stage
from ..stepper import Stepper


class StepsScreen(Screen):
    title = _("Explanation")

    def __init__(self, explanation: Explanation) -> None:
        self._stepper = Stepper(explanation, at=-1)

    def view(self) -> Sequence[ui.Child]:
        return [ui.text(self._stepper.explanation.title, "title"), self._stepper.view()]


class StepThrough(Stage):
    """Shows the question of an explanation, and then one step at a time."""

    def __init__(self, explanation: Explanation) -> None:
        if not isinstance(explanation, Explanation):
            raise InputError(_("StepThrough shows what explain(...) returns, not {value}.", value=quoted(explanation)))
        super().__init__(StepsScreen(explanation))
