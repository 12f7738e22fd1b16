"""Shows an exercise session."""

from collections.abc import Sequence
from functools import partial

from ...classroom.course import QUESTIONS_FOR_STARS
from ...core.messages import Text, _
from ...session.actors import Actor
from ...session.commands import AskHint, AskWhy, Command, NextQuestion
from ...session.exercise.plan import ExercisePlan
from ...session.exercise.session import ExerciseSession, ExerciseView
from ...session.record.lesson_work import LessonWork
from ..runtime import ui
from ..runtime.pictures import picture
from ..stepper import Stepper
from .answering import controls_for
from .page_state import PageState
from .pupils_screen import PupilsScreen


class PracticeScreen(PupilsScreen):
    def __init__(self, page: PageState, work: LessonWork, plan: ExercisePlan) -> None:
        super().__init__(page, work)
        self.title = _("Exit questions") if plan.is_exit else _("Exercise")
        self._pupil, self._session = Actor(), ExerciseSession(work, plan)
        self._session.listeners.add(self._session_changed)
        self._stepper: Stepper | None = None
        self._start(self._session.view())

    def content(self) -> Sequence[ui.Child]:
        seen = self.seen
        if seen.stage == "all done":
            done = _("All three are right. You have finished this lesson!")
            more = ui.button("more", _("Ask me another"), partial(self._send, NextQuestion()))
            return [
                self._heading(),
                ui.text(done, "note good"),
                ui.row(self.hand_in_button(style="main"), more),
                ui.status(self.message, self.tone),
            ]
        prompt = ui.text(seen.shown.prompt, "prompt", glossed=True, data_spoken="question", data_reveal="")
        body = ui.div(
            "stack",
            ui.div("aloud", prompt, ui.speaker("question")),
            picture(seen.shown.picture) if seen.shown.picture else None,
            *self._controls.view(seen),
            # With the pupil in the key, what one had typed is not left in the box for the next.
            data_key=f"{seen.which}:{seen.number}:{hash(self.device.author)}",
        )
        return [
            self._heading(),
            body,
            _note("feedback", self.message, self.tone),
            _note("hint", _("Hint: {hint}", hint=seen.hint) if seen.hint else ""),
            ui.div("panel", self._stepper.view(), data_reveal="") if self._stepper else None,
            None if seen.stage == "open" else self._onwards(),
        ]

    def recover(self, message: Text) -> None:
        self._stepper = None
        super().recover(message)

    def _send(self, command: Command) -> None:
        self._session.submit(self._pupil, command, self.seen.position)

    def _start(self, seen: ExerciseView) -> None:
        self.seen = seen
        self._controls = controls_for(seen.question, self._send, self)

    def _session_changed(self) -> None:
        before, seen = self.seen, self._session.view()
        self.seen = seen
        if seen.question is not before.question:
            self._start(seen)
        if seen.position != before.position:
            self.move_on()
        if seen.explanation is not before.explanation:
            self._stepper = Stepper(seen.explanation) if seen.explanation else None
        self.say(seen.feedback, seen.tone)
        self.refresh()

    def _heading(self) -> ui.Node:
        seen, title = self.seen, _("Question {number}", number=self.seen.number + 1)
        if self._session.plan.is_exit:
            title = _("Exit question {number} of 3", number=seen.which + 1)
        tally = ui.stars(seen.earned, QUESTIONS_FOR_STARS, _("Right so far: {count}", count=seen.earned))
        named = ui.div("line spread", ui.el("b", "", self.title if seen.stage == "all done" else title), tally)
        hint = ui.button("hint", _("Hint"), partial(self._send, AskHint())) if seen.can_hint else None
        return ui.div("line spread heading", named, hint, tabindex=-1, data_rest="")

    def _onwards(self) -> ui.Node:
        label = _("Next question") if self.seen.stage == "right" else _("Try a similar one")
        buttons = ui.row(
            ui.button("next", label, partial(self._send, NextQuestion()), "main", data_focus=""),
            None if self._stepper else ui.button("why", _("Why?"), partial(self._send, AskWhy())),
            label=_("What next"),
        )
        return ui.div("", buttons, data_reveal="")


def _note(name: str, words: Text, tone: str = "") -> ui.Node:
    """Like `ui.status`, with a button to read it aloud."""
    note = ui.text(words, f"note {tone}", glossed=True) if words else None
    told = ui.div("status", note, role="status", data_spoken=name)
    return ui.div("aloud", told, ui.speaker(name), data_reveal="") if words else ui.div("unseen", told)
