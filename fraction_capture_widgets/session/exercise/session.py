"""A wrong answer gets a question, then a hint, then the explanation, then a similar question."""

from dataclasses import dataclass
from itertools import count
from typing import Any, Literal

from ...core.errors import CaptureError
from ...core.messages import Text, _, sentences
from ...exercises.question import View
from ...exercises.registry import SKILL_OF, AnyQuestion
from ...explanations.explanation import Explanation
from ...games.listeners import Listeners
from ...games.storage.files import now
from ...games.storage.plain_data import to_data
from ..actors import Actor
from ..commands import AskHint, AskWhy, Command, GiveAnswer, NextQuestion, Pencil
from ..events import Asked, Drafted, Event, Explained, Hinted, Marked, Refusal, Refused, refusal_of, require
from ..record.lesson_work import LessonWork
from ..record.workbook import Attempt
from .plan import ExercisePlan

_TRIES = 3
_positions = count(1)


@dataclass(frozen=True)
class ExerciseView:
    position: int
    """Changes with each try and each question. Pass it back as `seen`."""
    question: AnyQuestion
    shown: View
    which: int
    """Of the plan's kinds."""
    number: int
    earned: int
    """Questions right, or exit questions right."""
    draft: Any
    """The answer as it stands, marked or not. None until one is begun."""
    feedback: Text
    tone: str
    hint: Text | None
    can_hint: bool
    explanation: Explanation | None
    stage: Literal["open", "right", "wrong", "all done"]


class ExerciseSession:
    _draft: Any
    _feedback: tuple[Text, str]
    """A message and its tone."""
    _explanation: Explanation | None
    _resting: bool
    """Whether every exit question is right, and no further one has been asked for."""

    def __init__(self, work: LessonWork, plan: ExercisePlan) -> None:
        self._work, self.plan = work, plan
        self.listeners = Listeners()
        work.on_new_pupil.add(self._resume)
        work.on_new_settings.add(self._resume)
        self._resume()

    def submit(self, actor: Actor, command: Command, seen: int | None = None) -> list[Event]:
        if 0 not in actor.seats:
            return [Refused(_("This is someone else's question."))]
        if seen not in (None, self._position):
            return [Refused(_("The question has moved on. Look again."))]
        try:
            events = self._obey(command)
        except CaptureError as error:
            events, self._feedback = [refusal_of(error)], (error.reason, "")
        self.listeners.tell()
        return events

    def view(self) -> ExerciseView:
        is_open = not self._is_finished(self._number)
        is_right = any(answer.correct for answer in self._answers(self._number))
        feedback, tone = self._feedback
        return ExerciseView(
            position=self._position,
            question=self._question,
            shown=self._shown,
            which=self._which,
            number=self._number,
            earned=len(self.plan.kinds) - len(self._unanswered()) if self.plan.is_exit else self._right_answers(0),
            draft=self._draft,
            feedback=feedback,
            tone=tone,
            hint=self._shown.hint if self._hinted and is_open else None,
            can_hint=self._can_hint,
            explanation=self._explanation,
            stage="all done" if self._resting else "open" if is_open else "right" if is_right else "wrong",
        )

    def _obey(self, command: Command) -> list[Event]:
        if self._work.must_ask:
            raise Refusal(_("Say who is working first."))
        is_open = not (self._resting or self._is_finished(self._number))
        match command:
            case Pencil(answer) if is_open:
                drafted = self._checked(answer)
                require(self._question.check_draft(drafted))
                self._draft, self._feedback = drafted, ("", "")  # It was about the answer as it stood before.
                return [Drafted()]
            case GiveAnswer(answer) if is_open:
                return self._mark(self._checked(answer))
            case AskHint() if self._can_hint:
                self._hinted = True
                self._record(None)
                return [Hinted(1, self._shown.hint)]
            case AskWhy() if not (is_open or self._resting):
                return [self._explain()]
            case NextQuestion() if not is_open:
                self._go_on()
                return [Asked(self._question.kind, self._number)]
        raise Refusal(_("Answer this question first.") if is_open else _("This question is finished."))

    def _checked(self, answer: object) -> Any:
        """Through plain data, so that an answer from a program is held to the same types as one from a file."""
        return self._question.read_answer(to_data(answer))

    def _mark(self, answer: Any) -> list[Event]:
        judgement = self._question.mark(answer)
        if not judgement.allowed:
            raise Refusal(judgement.message)
        self._draft = self._last_answer = answer
        self._position = next(_positions)
        self._record(str(self._question.describe(answer)), judgement.correct, judgement.misconception)
        self._feedback = judgement.message, "good" if judgement else "wrong"
        marked, tries = Marked(self._question.kind, answer, judgement), len(self._answers(self._number))
        if judgement:
            return [marked]
        if tries >= _TRIES:
            return [marked, self._explain()]
        if tries == 2 and self._work.book.settings.hints:
            self._hinted = True
            return [marked, Hinted(1, self._shown.hint)]
        if not judgement.misconception:
            self._feedback = sentences(judgement.message, _("Can you check it another way?")), "wrong"
        return [marked]

    def _explain(self) -> Explained:
        self._explanation = self._question.explain(self._last_answer)
        return Explained()

    def _go_on(self) -> None:
        if self._resting:
            self._ask((self._which + 1) % len(self.plan.kinds))
        elif self.plan.is_exit and not self._unanswered():
            self._ask(self._which)
            self._resting = True
        else:
            self._resume()

    def _resume(self) -> None:
        """Go on from what the workbook holds: the first question that has not been got right."""
        unanswered = self._unanswered()
        self._ask(unanswered[0] if unanswered else len(self.plan.kinds) - 1)
        self._resting = self.plan.is_exit and not unanswered
        self.listeners.tell()

    def _ask(self, which: int) -> None:
        self._which = which
        latest = max((attempt.number for attempt in self._attempts(which)), default=0)
        self._number = latest + 1 if self._is_finished(latest) else latest
        self._question = self.plan.question(which, self._number, self._work.book.settings)
        self._shown = self._question.view()
        self._draft = None
        self._last_answer = self._question.key
        self._feedback = "", ""
        self._explanation = None
        self._hinted = self._resting = False
        self._position = next(_positions)

    @property
    def _can_hint(self) -> bool:
        return self._work.book.settings.hints and not (self._hinted or self._resting or self._is_finished(self._number))

    def _record(self, answer: str | None, correct: bool = False, misconception: str | None = None) -> None:
        question, place = self._question, self.plan.place(self._which)
        summary, skill = str(question.summary()), SKILL_OF[question.kind]
        self._work.record(Attempt(now(), place, self._number, skill, summary, answer, correct, misconception))

    def _attempts(self, which: int) -> list[Attempt]:
        place = self.plan.place(which)
        return [attempt for attempt in self._work.book.attempts if attempt.place == place]

    def _right_answers(self, which: int) -> int:
        return len({attempt.number for attempt in self._attempts(which) if attempt.correct})

    def _unanswered(self) -> list[int]:
        return [which for which in range(len(self.plan.kinds)) if not self._right_answers(which)]

    def _answers(self, number: int) -> list[Attempt]:
        return [each for each in self._attempts(self._which) if each.number == number and each.answer is not None]

    def _is_finished(self, number: int) -> bool:
        answers = self._answers(number)
        return len(answers) >= _TRIES or any(answer.correct for answer in answers)
