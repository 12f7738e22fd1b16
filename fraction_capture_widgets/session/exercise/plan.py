"""Which questions one cell of a lesson asks."""

from dataclasses import dataclass

from ...core.settings import Settings
from ...exercises.registry import AnyQuestion, ask
from ..record.entries import EXIT, LessonId


@dataclass(frozen=True)
class ExercisePlan:
    """One kind again and again, or, for exit questions, several once each."""

    lesson: LessonId
    kinds: tuple[str, ...]
    is_exit: bool = False

    def place(self, which: int) -> str:
        """Where the record keeps the answers. A kind that is asked twice has two places."""
        kind = self.kinds[which]
        if not self.is_exit:
            return kind
        earlier = self.kinds[:which].count(kind)
        return f"{EXIT}{kind}:{earlier + 1}" if earlier else f"{EXIT}{kind}"

    def question(self, which: int, number: int, settings: Settings) -> AnyQuestion:
        kind = self.kinds[which]
        earlier = [self.question(other, 0, settings) for other in range(which) if self.kinds[other] == kind]
        return ask(kind, (self.lesson, self.place(which)), number, settings, unlike=earlier)
