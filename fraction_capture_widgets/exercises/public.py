"""Questions for programs."""

from functools import cached_property

from ..core import limits
from ..core.errors import InputError
from ..core.fractions.expressions import shown
from ..core.judgement import refused
from ..core.settings import Settings, as_settings
from ..games.chance import as_seed
from ..language.locale import locale_for, speaking
from ..language.verdicts import Verdict, as_verdict
from .question import AnyQuestion, View
from .registry import KINDS_OF_QUESTION
from .sets import as_drill


class AskedQuestion:
    def __init__(self, question: AnyQuestion, settings: Settings) -> None:
        self._question, self._locale = question, locale_for(settings)

    @cached_property
    def _view(self) -> View:
        return self._question.view()

    @property
    def text(self) -> str:
        return self._locale.say(self._view.prompt)

    @property
    def choices(self) -> tuple[str, ...]:
        """What there is to choose from, to sort or to put in order."""
        return tuple(self._locale.say(item.label) for item in self._view.items)

    @property
    def answer(self) -> object:
        """A right one, in the form that `check` takes. None if the question is not marked."""
        question = self._question
        return question.for_program(question.key, self._locale.say) if question.is_marked else None

    @property
    def working(self) -> str | None:
        """For a question on fractions, the question and its answer as one true statement."""
        working = self._question.working
        return working and self._locale.say(shown(working))

    def check(self, answer: object) -> Verdict:
        """An answer that cannot be read is not `allowed`. One that is not marked is `allowed`, and never `correct`."""
        try:
            judgement = self._question.mark(self._question.from_program(answer, self._locale.say))
        except InputError as error:
            judgement = refused(error.reason)
        verdict = as_verdict(judgement, self._locale)
        return verdict if self._question.is_marked else Verdict(False, verdict.allowed, verdict.message)

    def __repr__(self) -> str:
        return f"<Question: {self.text}>"


def kinds() -> list[str]:
    """The name of every kind of question."""
    return list(KINDS_OF_QUESTION)


def questions(
    kind: str,
    count: int = 10,
    *,
    level: int | None = None,
    denominators: object = None,
    seed: int | None = None,
    settings: Settings | None = None,
) -> list[AskedQuestion]:
    """At level 1, 2 or 3. With no level, they climb through all three."""
    with speaking(settings):
        drill, chosen = as_drill(kind, level, denominators, count, limits.QUESTIONS), as_settings(settings)
        return [AskedQuestion(question, chosen) for question in drill.questions(as_seed(seed), chosen)]
