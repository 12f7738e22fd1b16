"""Predictions and written reasons. They are kept for the teacher, and never marked."""

from collections.abc import Iterator

from ...core import limits
from ...core.judgement import Judgement, accepted, refused
from ...core.messages import Text, _
from ...explanations.explanation import Explanation, Step
from ..question import Answer, Question
from .chosen import OneOfTheItems


class Unmarked(Question[Answer]):
    """Whatever `mark` accepts is complete, which is not to say right."""

    is_marked = False

    @property
    def key(self) -> Answer:
        raise LookupError("An unmarked question has no key")

    def about(self, answer: Answer) -> list[Step]:
        return []

    def one_way(self, answer: Answer) -> Explanation:
        return Explanation(self.view().prompt, (Step(self.mark(answer).message),))

    def explain(self, answer: Answer) -> Explanation:
        return self.one_way(answer)

    def wrong_answers(self) -> Iterator[Answer]:
        return iter(())


class Predict(Unmarked[int], OneOfTheItems):
    def mark(self, answer: int) -> Judgement:
        return self.check_draft(answer) and accepted(_("Your choice is kept. It is not marked."))


class WriteIt(Unmarked[str]):
    answer_type = str

    @property
    def sample(self) -> Text:
        """What a good answer might say, for the teacher's key. Empty if there is none."""
        return ""

    def mark(self, answer: str) -> Judgement:
        if not answer.strip():
            return refused(_("Write something first."))
        if len(answer) > limits.WRITTEN_LENGTH:
            return refused(_("That is too long. Use at most {most} characters.", most=limits.WRITTEN_LENGTH))
        return accepted(_("Your words are kept for your teacher. They are not marked."))

    def describe(self, answer: str) -> Text:
        return answer
