"""Runs exercises. A wrong answer gets a question, then a hint, then the explanation, then a similar exercise."""

from collections.abc import Sequence
from typing import Any

from ...classroom.course import EXIT, QUESTIONS_FOR_STARS
from ...core.messages import _
from ...exercises.registry import SKILL_OF, exercise
from ...games.storage.files import now
from ...session.record.workbook import Attempt
from ..runtime import ui
from ..stepper import Stepper
from .answering import controls_for
from .desk import Desk, DeskScreen

_TRIES = 3


class PracticeScreen(DeskScreen):
    """One kind again and again, or, for exit questions, several kinds once each."""

    def __init__(self, desk: Desk, kinds: Sequence[str], *, is_exit: bool = False) -> None:
        self._kinds, self._is_exit = kinds, is_exit
        self.title = _("Exit questions") if is_exit else _("Exercise")
        super().__init__(desk)

    def load(self) -> None:
        """Go on from what the workbook holds: the first question that has not been got right."""
        self._which = next((n for n in range(len(self._kinds)) if not self._right_answers(n)), len(self._kinds) - 1)
        self._ask(self._next_number())

    def settings_changed(self) -> None:
        self.load()
        self.refresh()

    def _place(self, which: int) -> str:
        return EXIT * self._is_exit + self._kinds[which]

    def _attempts(self, which: int) -> list[Attempt]:
        return [attempt for attempt in self.desk.book.attempts if attempt.place == self._place(which)]

    def _right_answers(self, which: int) -> int:
        return len({attempt.number for attempt in self._attempts(which) if attempt.correct})

    def _answers(self, number: int) -> list[Attempt]:
        return [each for each in self._attempts(self._which) if each.number == number and each.answer is not None]

    def _is_finished(self, number: int) -> bool:
        answers = self._answers(number)
        return len(answers) >= _TRIES or any(answer.correct for answer in answers)

    def _next_number(self) -> int:
        number = max((attempt.number for attempt in self._attempts(self._which)), default=0)
        return number + self._is_finished(number)

    def _ask(self, number: int) -> None:
        self._number = number
        seed = self.desk.book.lesson, self._place(self._which)
        self._exercise = exercise(self._kinds[self._which], seed, number, self.settings)
        self._controls = controls_for(self._exercise, self._answer, self.say)
        self._last: Any = self._exercise.key
        self._hinted = False
        self._stepper: Stepper | None = None
        self._resting = self._is_exit and all(map(self._right_answers, range(len(self._kinds))))
        self.move_on()
        self.say("")

    def _record(self, answer: str | None, correct: bool = False, misconception: str | None = None) -> None:
        task, skill = self._exercise, SKILL_OF[self._kinds[self._which]]
        self.desk.record(
            Attempt(now(), self._place(self._which), self._number, skill, task.question, answer, correct, misconception)
        )

    def _answer(self, answer: Any) -> None:
        if self._is_finished(self._number):
            return
        verdict = self._exercise.check(answer)
        self.say(verdict.message, "good" if verdict else "wrong" if verdict.allowed else "")
        if not verdict.allowed:
            return
        self._last = answer
        self.move_on()
        self._record(self._exercise.describe(answer), verdict.correct, verdict.misconception)
        tries = len(self._answers(self._number))
        if verdict:
            return
        if tries >= _TRIES:
            self._explain()
        elif tries == 2 and self.settings.hints:
            self._hinted = True
        elif not verdict.misconception:
            self.say(f"{verdict.message} {_('Can you check it another way?')}", "wrong")

    def _hint(self) -> None:
        self._hinted = True
        self._record(None)

    def _explain(self) -> None:
        self._stepper = Stepper(self._exercise.explain(self._last))

    def _more(self) -> None:
        self._which = (self._which + 1) % len(self._kinds)
        self._ask(self._next_number())
        self._resting = False

    def content(self) -> Sequence[ui.Child]:
        task, finished = self._exercise, self._is_finished(self._number)
        if self._resting:
            more = ui.button("more", _("Ask me another"), self._more)
            done = ui.text(
                _("All three are right. You have finished this lesson! Remember to hand in, at the top."), "note good"
            )
            return [self._heading(), done, ui.row(more)]
        body = ui.div(
            "stack",
            ui.text(task.prompt, "prompt"),
            ui.picture(task.picture) if task.picture else None,
            *self._controls(not finished),
            data_key=f"{self._which}:{self._number}",
        )
        hint = ui.text(_("Hint: {hint}", hint=task.hint), "note") if self._hinted and not finished else None
        explanation = ui.div("panel", self._stepper.view()) if self._stepper else None
        return [
            self._heading(finished),
            body,
            ui.status(self.message, self.tone),
            ui.div("status", hint, role="status"),
            explanation,
            self._onwards() if finished else None,
        ]

    def _heading(self, finished: bool = True) -> ui.Node:
        if self._is_exit:
            earned = sum(bool(self._right_answers(which)) for which in range(len(self._kinds)))
            title = self.title if self._resting else _("Exit question {number} of 3", number=self._which + 1)
        else:
            earned, title = self._right_answers(0), _("Question {number}", number=self._number + 1)
        tally = ui.stars(earned, QUESTIONS_FOR_STARS, _("Right so far: {count}", count=earned))
        can_hint = self.settings.hints and not (finished or self._hinted)
        hint = ui.button("hint", _("Hint"), self._hint) if can_hint else None
        return ui.div(
            "line spread heading", ui.div("line spread", ui.el("b", "", title), tally), hint, tabindex=-1, data_rest=""
        )

    def _onwards(self) -> ui.Node:
        right = any(answer.correct for answer in self._answers(self._number))
        return ui.row(
            ui.button(
                "next", _("Next question") if right else _("Try a similar one"), self.load, "main", data_focus=""
            ),
            None if self._stepper else ui.button("why", _("Why?"), self._explain),
            label=_("What next"),
        )
