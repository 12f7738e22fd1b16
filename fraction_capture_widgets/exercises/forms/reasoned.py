"""Questions whose options are sentences: a reason, or what went wrong in someone's work."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from ...core.judgement import Judgement
from ...core.messages import Text, _, sentences
from ...drawing.scene import Scene
from ...explanations.explanation import Explanation, Step
from ..question import Item
from .chosen import ChooseIt


class ChooseASentence(ChooseIt):
    def mark(self, answer: int) -> Judgement:
        """A misconception's question is about the pupil's own working, and here there was none."""
        judgement = super().mark(answer)
        return replace(judgement, message=_("Not quite.")) if judgement.misconception else judgement

    def you_chose(self, answer: int) -> Text:
        return _("You chose: “{answer}”", answer=self.describe(answer))


class Reason(NamedTuple):
    words: Text
    why_not: Text = ""
    misconception: str | None = None


class ChooseAReason(ChooseASentence):
    @property
    @abstractmethod
    def reasons(self) -> Sequence[Reason]:
        """As the pupil sees them."""

    @property
    @abstractmethod
    def evidence(self) -> Scene | None:
        """To go with a wrong reason."""

    @abstractmethod
    def working_steps(self) -> Sequence[Step]: ...

    @property
    def options(self) -> tuple[Item, ...]:
        return tuple(Item(reason.words) for reason in self.reasons)

    def diagnose(self, chosen: int) -> str | None:
        return self.reasons[chosen].misconception

    def about(self, answer: int) -> list[Step]:
        return [Step(sentences(self.you_chose(answer), self.reasons[answer].why_not), picture=self.evidence)]

    def one_way(self, answer: int) -> Explanation:
        *steps, last = self.working_steps()
        so = _("So this is the one to choose: {answer}", answer=self.describe(self.key))
        return Explanation(self.view().prompt, (*steps, last.before(so)))
