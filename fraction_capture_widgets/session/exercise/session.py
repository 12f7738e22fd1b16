"""A wrong answer gets a question, then a hint, then the explanation, then a similar question."""

from dataclasses import dataclass
from itertools import count
from typing import Any, Literal

from ...core.errors import CaptureError
from ...core.messages import Text, _, sentences
from ...exercises.question import View
from ...exercises.registry import SKILL_OF, AnyQuestion, question_to_data
from ...explanations.explanation import Explanation
from ...games.listeners import Listeners
from ...games.storage.documents import Document
from ...games.storage.plain_data import to_data
from ..actors import Actor
from ..commands import AskHint, AskWhy, Command, GiveAnswer, NextQuestion, Pencil
from ..events import Asked, Drafted, Event, Explained, Hinted, Marked, Refusal, Refused, refusal_of, require
from ..record.entries import ANSWER, HINT
from ..record.lesson_work import LessonWork
from ..record.record import TRIES, Place
from .plan import ExercisePlan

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
    _tries: int
    _is_right: bool
    _earned: int
    _feedback: tuple[Text, str]
    """A message and its tone."""
    _explanation: Explanation | None
    _resting: bool
    """Whether every exit question is right, and no further one has been asked for."""

    def __init__(self, work: LessonWork, plan: ExercisePlan) -> None:
        self._work, self.plan = work, plan
        self.listeners = Listeners()
        work.device.on_new_pupil.add(self._resume)
        work.device.on_more_work.add(self._catch_up)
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
        is_open = not self._is_finished
        feedback, tone = self._feedback
        return ExerciseView(
            position=self._position,
            question=self._question,
            shown=self._shown,
            which=self._which,
            number=self._number,
            earned=self._earned,
            draft=self._draft,
            feedback=feedback,
            tone=tone,
            hint=self._shown.hint if self._hinted and is_open else None,
            can_hint=self._can_hint,
            explanation=self._explanation,
            stage="all done" if self._resting else "open" if is_open else "right" if self._is_right else "wrong",
        )

    def _obey(self, command: Command) -> list[Event]:
        if self._work.device.must_ask:
            raise Refusal(_("Say who is working first."))
        is_open = not (self._resting or self._is_finished)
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
                self._record(HINT, {})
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
        self._tries, self._is_right = self._tries + 1, judgement.correct
        marks = {"correct": judgement.correct, "misconception": judgement.misconception}
        self._record(ANSWER, {"answer": to_data(answer), **marks})
        self._feedback = judgement.message, "good" if judgement else "wrong"
        marked = Marked(self._question.kind, answer, judgement)
        if judgement:
            return [marked]
        if self._is_finished:
            return [marked, self._explain()]
        if self._tries == 2 and self._work.settings.hints:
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
        """Go on from what the record holds: the first question that has not been got right."""
        unanswered = self._unanswered()
        self._ask(unanswered[0] if unanswered else len(self.plan.kinds) - 1)
        self._resting = self.plan.is_exit and not unanswered
        self.listeners.tell()

    def _catch_up(self) -> None:
        """The same pupil has worked somewhere else. A verdict on show stays until they go on."""
        place = self._place(self._which)
        is_overtaken = place.latest > self._number or place.tries(self._number) > self._tries
        earned = self._count_earned()
        if not self._is_finished and (is_overtaken or (self.plan.is_exit and earned != self._earned)):
            self._resume()
        elif earned != self._earned:
            self._earned = earned
            self.listeners.tell()

    def _ask(self, which: int) -> None:
        self._which = which
        place = self._place(which)
        self._number = place.latest + 1 if place.is_finished(place.latest) else place.latest
        self._tries, self._is_right, self._earned = place.tries(self._number), False, self._count_earned()
        self._question = self.plan.question(which, self._number, self._work.settings)
        self._shown = self._question.view()
        self._draft = None
        self._last_answer = self._question.key
        self._feedback = "", ""
        self._explanation = None
        self._hinted = self._resting = False
        self._position = next(_positions)

    @property
    def _is_finished(self) -> bool:
        return self._is_right or self._tries >= TRIES

    @property
    def _can_hint(self) -> bool:
        return self._work.settings.hints and not (self._hinted or self._resting or self._is_finished)

    def _record(self, what: str, parts: Document) -> None:
        question = self._question
        asked = {"number": self._number, "skill": SKILL_OF[question.kind], "question": question_to_data(question)}
        self._work.write(self.plan.place(self._which), what, asked | parts)
        self._earned = self._count_earned()

    def _place(self, which: int) -> Place:
        return self._work.place(self.plan.place(which))

    def _count_earned(self) -> int:
        return len(self.plan.kinds) - len(self._unanswered()) if self.plan.is_exit else len(self._place(0).right)

    def _unanswered(self) -> list[int]:
        return [which for which in range(len(self.plan.kinds)) if not self._place(which).right]
