"""In practice, a wrong answer gets a question, then a hint, then the explanation, then a similar question.

An exit question has one try, and then a fresh one takes its place. A check has one try, and gives no verdict.
"""

from contextlib import suppress
from dataclasses import dataclass
from itertools import count
from typing import Any, Literal

from ...core.errors import CaptureError, InputError
from ...core.messages import Series, Text, _, as_text, sentences
from ...exercises.forms import WriteIt
from ...exercises.question import AnyQuestion, OtherUnit, View
from ...exercises.registry import SKILL_OF, question_for_record
from ...exercises.sets import Drill
from ...explanations.explanation import Explanation
from ...games.listeners import Listeners
from ...games.storage.documents import Document
from ...games.storage.plain_data import to_data
from ..actors import Actor
from ..commands import AskHint, AskWhy, Command, DoNotKnow, GiveAnswer, NextQuestion, Pencil
from ..events import Asked, Drafted, Event, Explained, Hinted, Marked, Refusal, Refused, refusal_of, require
from ..record.entries import ANSWER, FIXED_SKILL, HINT, SAID, later_than
from ..record.lesson_work import LessonWork
from ..record.record import Place, in_time
from .choosing import choose
from .plan import ExercisePlan

Stage = Literal["open", "right", "wrong", "kept", "all done"]
_positions = count(1)


@dataclass(frozen=True)
class ExerciseView:
    position: int
    """Changes with each try and each question. Pass it back as `seen`."""
    asking: int
    """Changes whenever a question is put, even the same one to the next pupil."""
    question: AnyQuestion
    shown: View
    which: int
    """Of the plan's slots."""
    number: int
    is_from_earlier: bool
    finished: int
    earned: int
    """Questions that are right, or written."""
    is_complete: bool
    """Whether the plan has nothing more to ask."""
    draft: Any
    """The answer as it stands, marked or not. None until one is begun."""
    keeps_draft: bool
    """Whether a draft goes in the record too."""
    feedback: Text
    tone: str
    hint: Text | None
    can_hint: bool
    explanation: Explanation | None
    stage: Stage


class ExerciseSession:
    _draft: Any
    _kept_draft: str | None
    """Words that are in the record, while their question is still open."""
    _tries: int
    _is_right: bool
    _earned: int
    _feedback: tuple[Text, str]
    """A message and its tone."""
    _explanation: Explanation | None
    _resting: bool
    """Whether the plan is complete, and no further question has been asked for."""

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
            asking=self._asking,
            question=self._question,
            shown=self._shown,
            which=self._which,
            number=self._number,
            is_from_earlier=bool(self._choice.again),
            finished=sum(self.plan.finished_in(slot, self._place(at)) for at, slot in enumerate(self.plan.slots)),
            is_complete=not self._undone(),
            earned=self._earned,
            draft=self._draft,
            keeps_draft=self._keeps_draft,
            feedback=feedback,
            tone=tone,
            hint=self._shown.hint if self._hinted and is_open else None,
            can_hint=self._can_hint,
            explanation=self._explanation,
            stage=self._stage,
        )

    @property
    def _stage(self) -> Stage:
        if self._resting:
            return "all done"
        if not self._is_finished:
            return "open"
        if not self._question.is_marked:
            return "kept"
        return "right" if self._is_right else "wrong"

    def _obey(self, command: Command) -> list[Event]:
        if self._work.device.must_ask:
            raise Refusal(_("Say who is working first."))
        is_open, is_check = self._stage == "open", self.plan.mode == "check"
        match command:
            case Pencil(answer) if is_open:
                drafted = self._checked(answer)
                require(self._question.check_draft(drafted))
                self._draft, self._feedback = drafted, ("", "")  # It was about the answer as it stood before.
                if self._keeps_draft:
                    self._keep_draft()
                return [Drafted()]
            case GiveAnswer(answer) if is_open:
                return self._mark(self._checked(answer))
            case AskHint() if self._can_hint:
                self._hinted = True
                self._record(HINT, {})
                return [Hinted(1, self._shown.hint)]
            case DoNotKnow() if is_open and is_check:
                self._record(ANSWER, {"answer": None, "correct": False, "misconception": None})
                return self._go_on()
            case AskWhy() if self._stage in ("right", "wrong"):
                return [self._explain()]
            case NextQuestion() if not is_open and self._may_go_on:
                return self._go_on()
        raise Refusal(_("Answer this question first.") if is_open else _("This question is finished."))

    def _checked(self, answer: object) -> Any:
        """Through plain data, so that an answer from a program is held to the same types as one from a file."""
        try:
            return self._question.read_answer(to_data(answer))
        except OtherUnit as error:
            raise Refusal(error.reason) from None

    def _keep_draft(self) -> None:
        said = self._place(self._which).said
        if self._question.mark(self._draft).allowed:
            if not said or said[max(said)].data.get("answer") != self._draft:
                self._kept_draft = self._draft
                self._say(self._draft)
        elif said:
            self._feedback = _("What you wrote before is still kept. New words will take its place."), ""

    def _say(self, answer: Any) -> None:
        """The latest counts, so it must follow the others even if a clock has gone back."""
        when = later_than(entry.when for entry in self._place(self._which).said.values())
        self._record(SAID, {"answer": to_data(answer), "when": when})

    def _mark(self, answer: Any) -> list[Event]:
        judgement = self._question.mark(answer)
        if not judgement.allowed:
            raise Refusal(judgement.message)
        self._draft = self._last_answer = answer
        self._position = next(_positions)
        self._tries, self._is_right = self._tries + 1, judgement.correct
        if not self._question.is_marked:
            if answer != self._kept_draft:
                self._say(answer)
            self._feedback = judgement.message, ""
            return [Drafted()]
        marks = {"correct": judgement.correct, "misconception": judgement.misconception}
        self._record(ANSWER, {"answer": to_data(answer), **marks})
        if self.plan.mode == "check":
            return self._go_on()
        self._feedback = judgement.message, "good" if judgement else "wrong"
        marked = Marked(self._question.kind, answer, judgement)
        if judgement:
            return [marked]
        if self._is_finished:
            return [marked, self._explain()]
        gets_hint = self._tries == 2 and self._work.settings.hints
        if not judgement.misconception or len(_parts(judgement.message)) == 1:  # No question came with the verdict.
            nudge = self._question.nudge(answer) or (None if gets_hint else _("Can you check it another way?"))
            self._feedback = sentences(judgement.message, nudge), "wrong"
        if gets_hint:
            self._hinted = True
            return [marked, Hinted(1, self._shown.hint)]
        return [marked]

    def _explain(self) -> Explained:
        self._explanation = self._question.explain(self._last_answer)
        # The help opens just under the verdict, which need not ask the same question.
        (feedback, tone), below = self._feedback, _parts(self._explanation.steps[0].text)
        verdict, *rest = _parts(feedback)
        self._feedback = sentences(verdict, *(part for part in rest if part not in below)), tone
        return Explained()

    def _go_on(self) -> list[Event]:
        if self.plan.is_one_fixed_question:
            words = self._draft
            self._ask(0, afresh=True)
            self._draft = words
        elif self._resting:
            slots = self.plan.slots
            onward = (*range(self._which + 1, len(slots)), *range(self._which + 1))
            self._ask(next(which for which in onward if isinstance(slots[which].source, Drill)))
        else:
            self._resume()
        return [Asked(self._question.kind, self._number)]

    def _resume(self) -> None:
        """Go on from what the record holds: the first slot that is not done."""
        undone = self._undone()
        self._ask(undone[0] if undone else len(self.plan.slots) - 1)
        self._resting = not (undone or self.plan.is_one_fixed_question)
        self.listeners.tell()

    def _catch_up(self) -> None:
        """The same pupil has worked somewhere else. A verdict on show stays until they go on."""
        place = self._place(self._which)
        said = place.said.get(self._number)
        is_said = said is not None and (self._kept_draft is None or said.data.get("answer") != self._kept_draft)
        is_overtaken = place.latest > self._number or place.tries(self._number) > self._tries or is_said
        earned = self._count_earned()
        if not self._is_finished and (is_overtaken or (self.plan.mode == "exit" and earned != self._earned)):
            self._resume()
        elif earned != self._earned:
            self._earned = earned
            self.listeners.tell()

    def _ask(self, which: int, *, afresh: bool = False) -> None:
        self._which, place = which, self._place(which)
        is_finished = place.is_finished(place.latest, self.plan.tries)
        stays = is_finished and self.plan.is_one_fixed_question and not afresh
        self._number = place.latest + (is_finished and not stays)
        self._tries, self._is_right, self._earned = place.tries(self._number), False, self._count_earned()
        self._choice = choose(
            self.plan, self.plan.slots[which], self._number, self._work.device.record, self._work.settings
        )
        self._question = self._choice.question
        self._shown = self._question.view()
        self._draft = self._kept_draft = self._last_answer = None
        self._feedback = "", ""
        self._explanation = None
        self._hinted = self._resting = False
        self._position = self._asking = next(_positions)
        if stays:
            self._show_again(place)

    def _show_again(self, place: Place) -> None:
        """A fixed question keeps its answer on show."""
        entry = place.said.get(self._number) or max(place.answers[self._number], key=in_time)
        with suppress(InputError):
            answer = self._question.read_answer(entry.data.get("answer"))
            if (judgement := self._question.mark(answer)).allowed:
                self._draft = self._last_answer = answer
                self._tries, self._is_right = self.plan.tries, judgement.correct
                tone = "" if not self._question.is_marked else "good" if judgement else "wrong"
                self._feedback = judgement.message, tone
                return
        self._ask(0, afresh=True)  # Its file was changed by hand.

    @property
    def _is_finished(self) -> bool:
        return self._is_right or self._tries >= self.plan.tries

    @property
    def _can_hint(self) -> bool:
        is_offered = self._work.settings.hints and self.plan.mode != "check" and bool(self._shown.hint)
        return is_offered and self._stage == "open" and not self._hinted

    @property
    def _keeps_draft(self) -> bool:
        """Only words that can be changed later. In a row of questions, half an answer would end its question."""
        return self.plan.is_one_fixed_question and isinstance(self._question, WriteIt)

    @property
    def _may_go_on(self) -> bool:
        """Words can be changed. A prediction cannot, and a check cannot be taken again."""
        if self.plan.is_one_fixed_question:
            return isinstance(self._question, WriteIt)
        return not self._resting or self.plan.has_more

    def _record(self, what: str, parts: Document) -> None:
        question, choice = self._question, self._choice
        asked = {
            "number": self._number,
            "skill": SKILL_OF.get(question.kind, FIXED_SKILL),
            "question": question_for_record(question),
        }
        extra: Document = {
            "level": choice.level,
            "again": choice.again,
            "of": self.plan.mode != "practice" and self.plan.length,
        }
        extra["ticket"] = [slot.place for slot in self.plan.slots] if self.plan.mode != "practice" else None
        known = {name: value for name, value in extra.items() if value}
        self._work.write(self.plan.slots[self._which].place, what, asked | known | parts)
        self._earned = self._count_earned()

    def _place(self, which: int) -> Place:
        return self._work.place(self.plan.slots[which].place)

    def _count_earned(self) -> int:
        places = map(self._place, range(len(self.plan.slots)))
        if self.plan.mode == "practice":
            return sum(len(place.right) + bool(place.said) for place in places)
        return sum(bool(place.right or place.said) for place in places)

    def _undone(self) -> list[int]:
        return [at for at, slot in enumerate(self.plan.slots) if not self.plan.is_done(slot, self._place(at))]


def _parts(text: Text) -> list[Text]:
    """What `sentences` joined."""
    if isinstance(text, Series) and text.between == " ":
        return [part for item in text.items for part in _parts(as_text(item))]
    return [text]
