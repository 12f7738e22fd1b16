"""The public widget for stepping through an explanation."""

from collections.abc import Sequence

from ...core.errors import InputError
from ...core.messages import Text, _, quoted
from ...explanations.worded import WordedExplanation
from ..runtime import ui
from ..runtime.screen import Screen
from ..runtime.stage import Stage
from ..stepper import Stepper


class StepsScreen(Screen):
    title = _("Explanation")

    def __init__(self, explanation: WordedExplanation) -> None:
        self._worded = explanation
        self.settings, self._stepper = explanation.settings, Stepper(explanation.source, at=-1)

    def in_brief(self) -> Text:
        return repr(self._worded)

    def view(self) -> Sequence[ui.Child]:
        is_asking = self._stepper.at < 0
        return [
            ui.text(self._stepper.explanation.title, "title", data_spoken="step" if is_asking else None),
            self._stepper.view(),
        ]


class StepThrough(Stage):
    """Shows the question of an explanation, and then one step at a time."""

    def __init__(self, explanation: WordedExplanation) -> None:
        if not isinstance(explanation, WordedExplanation):
            raise InputError(_("StepThrough shows what explain(...) returns, not {value}.", value=quoted(explanation)))
        super().__init__(StepsScreen(explanation))
