"""Shows an exercise session."""

from collections.abc import Sequence
from functools import partial

from ...classroom.course import QUESTIONS_FOR_STARS
from ...core.messages import Text, _, pgettext, sentences
from ...exercises.forms import Predict, WriteIt
from ...exercises.registry import SKILL_OF
from ...session.actors import Actor
from ...session.commands import AskHint, AskWhy, Command, DoNotKnow, NextQuestion
from ...session.exercise.plan import ExercisePlan
from ...session.exercise.session import ExerciseSession, ExerciseView
from ...session.record.lesson_work import LessonWork
from ..runtime import ui
from ..runtime.pictures import picture
from ..stepper import Stepper
from .answering import controls_for
from .page_state import PageState
from .pupils_screen import PupilsScreen

_MOST_STARS = 10


class PracticeScreen(PupilsScreen):
    def __init__(
        self, page: PageState, work: LessonWork, plan: ExercisePlan, title: Text = "", way_out: ui.Node | None = None
    ) -> None:
        super().__init__(page, work)
        self.plan, self.title = plan, title or _title_of(plan)
        self._way_out = way_out
        self._pupil, self._session = Actor(), ExerciseSession(work, plan)
        self._session.listeners.add(self._session_changed)
        self._stepper: Stepper | None = None
        self._start(self._session.view())

    def content(self) -> Sequence[ui.Child]:
        seen = self.seen
        if seen.stage == "all done":
            return [self._heading(), *self._ending(), ui.status(self.message, self.tone)]
        prompt = ui.text(seen.shown.prompt, "prompt", glossed=True, data_spoken="question", data_reveal="")
        unknown = ui.button("unknown", _("I do not know yet"), partial(self._send, DoNotKnow()), "quiet")
        body = ui.div(
            "stack",
            ui.div("aloud", prompt, ui.speaker("question")),
            picture(seen.shown.picture) if seen.shown.picture else None,
            *self._controls.view(seen),
            ui.row(unknown) if self.plan.mode == "check" else None,
            # With the pupil in the key, what one had typed is not left in the box for the next.
            data_key=f"{seen.which}:{seen.number}:{hash(self.device.author)}",
            data_draft=self.draft_name(self.plan.slots[seen.which].place, seen.number),
        )
        return [
            self._heading(),
            body,
            _note("feedback", self.message or seen.feedback, self.tone if self.message else seen.tone),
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
        if seen.asking != before.asking:
            self._start(seen)
        if seen.position != before.position:
            self.move_on()
        if seen.explanation is not before.explanation:
            self._stepper = Stepper(seen.explanation) if seen.explanation else None
        self.say(seen.feedback, seen.tone)
        self.refresh()

    def _heading(self) -> ui.Node:
        seen, plan = self.seen, self.plan
        hint = ui.button("hint", _("Hint"), partial(self._send, AskHint())) if seen.can_hint else None
        tally = ui.stars(seen.earned, plan.length or QUESTIONS_FOR_STARS, _("Stars so far: {count}", count=seen.earned))
        has_stars = not (plan.is_one_fixed_question or plan.mode == "check") and (plan.length or 0) <= _MOST_STARS
        earlier = seen.is_from_earlier and seen.stage != "all done"
        where = self._where()
        named = ui.div(
            "line",
            # With a way out, it has opened in place of something else, and no heading is above it.
            ui.text(self.title, "title") if self._way_out and where != self.title else None,
            ui.el("b", "", where),
            tally if has_stars else None,
            ui.el("span", "small", _("This one was hard on an earlier day. Try it again!")) if earlier else None,
        )
        return ui.div("line spread heading", named, ui.div("line", hint, self._way_out), tabindex=-1, data_rest="")

    def _where(self) -> Text:
        seen, plan = self.seen, self.plan
        if seen.stage == "all done" or plan.is_one_fixed_question:
            return self.title
        if plan.length is None:
            return _("Question {number}", number=seen.number + 1)
        if seen.is_complete and seen.stage == "open":
            return _("One more question")
        if plan.mode == "exit":
            return _("Exit question {number} of {count}", number=seen.which + 1, count=plan.length)
        return _("Question {number} of {count}", number=seen.finished + (seen.stage == "open"), count=plan.length)

    def _ending(self) -> list[ui.Child]:
        words = {
            "exit": _("You have finished these questions.") if self._way_out else _("You have finished this lesson!"),
            "check": _("You have finished this check. Your answers are kept for your teacher."),
            "practice": _("You have finished these questions."),
        }
        more = ui.button("more", _("Ask me another"), partial(self._send, NextQuestion()))
        buttons = (
            self.hand_in_button(style="main") if self.plan.mode != "practice" or len(self.plan.slots) > 1 else None,
            more if self.plan.has_more and self.seen.stage == "all done" else None,
        )
        finished = ui.text(words[self.plan.mode], "note good", role="status")
        return [finished, self._caution() if buttons[0] else None, ui.row(*buttons) if any(buttons) else None]

    def _caution(self) -> ui.Child:
        """Where work will probably last, this is the one time that a hand-in is asked for."""
        host, advice = self.page.host, self.hand_in_advice()
        is_asked = host.caution and advice and (host.forgets or self.plan.mode != "practice")
        return ui.text(sentences(host.caution, advice), "caution") if is_asked else None

    def _onwards(self) -> ui.Node:
        seen, go_on = self.seen, partial(self._send, NextQuestion())
        has_why = seen.question.is_marked and not self._stepper
        why = ui.button("why", _("Why?"), partial(self._send, AskWhy())) if has_why else None
        onward, ending = None, []
        if self.plan.is_one_fixed_question:
            onward = ui.button("next", _("Change it"), go_on) if isinstance(seen.question, WriteIt) else None
        elif seen.is_complete:
            onward, ending = ui.button("next", _("Put this question away"), go_on), self._ending()
        else:
            is_like_it = seen.stage == "wrong" and self.plan.mode == "exit" and seen.question.kind in SKILL_OF
            label = _("Try a new one like it") if is_like_it else _("Next question")
            onward = ui.button("next", label, go_on, "main", data_focus="")
        buttons = ui.row(onward, why, label=_("What next")) if onward or why else None
        return ui.div("stack", buttons, *ending, data_reveal="")


def _title_of(plan: ExercisePlan) -> Text:
    if plan.is_one_fixed_question:
        question = plan.slots[0].source
        if isinstance(question, Predict):
            return _("What do you think?")
        return _("In your own words") if isinstance(question, WriteIt) else _("Question")
    return {"exit": _("Exit questions"), "check": pgettext("a short test", "Check"), "practice": _("Exercise")}[
        plan.mode
    ]


def _note(name: str, words: Text, tone: str = "") -> ui.Node:
    """Like `ui.status`, with a button to read it aloud."""
    note = ui.text(words, f"note {tone}", glossed=True) if words else None
    told = ui.div("status", note, role="status", data_spoken=name)
    return ui.div("aloud", told, ui.speaker(name), data_reveal="") if words else ui.div("unseen", told)
