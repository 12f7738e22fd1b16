"""The page that the class sees. It has no pupil's name on it but those in a game, and never the teacher's secret."""

from collections.abc import Sequence
from functools import lru_cache, partial

import segno

from ...classroom.live.answers import Given, pictures_of
from ...classroom.live.progress import is_here
from ...classroom.live.words import made_up_names
from ...core.messages import _, ngettext
from ...exercises.question import AnyQuestion
from ..runtime import ui
from ..runtime.languages.switch import switch_place
from ..runtime.pictures import picture
from ..stepper import Stepper
from .class_screen import ClassScreen
from .class_state import ClassState, Door
from .table_views import large_table


class ProjectorScreen(ClassScreen):
    title = _("Projector")
    role = "projector"

    def __init__(self, state: ClassState) -> None:
        self._state = state
        state.live.listeners.add(self._class_changed)
        self.after_gesture.add(state.live.listeners.tell)

    def _class_changed(self) -> None:
        self.refresh()

    def banner(self) -> ui.Child:
        return ui.div("strip above", switch_place())

    def view(self) -> Sequence[ui.Child]:
        state, door = self._state, self._state.services.door
        if (table := state.projected.table) and table in state.live.tables:
            return [large_table(table, self.room)]
        if state.projected.answers:
            return [side_by_side(state), ui.status(self.message, self.tone)]
        here = sum(map(is_here, state.live.roll))
        count = ui.text(ngettext("1 pupil is here", "{count} pupils are here", here), "large") if here else None
        title = ui.text(state.services.lessons[state.live.plan.lesson].title, "large")
        if not door:
            return [ui.div("held", ui.text(_("Open this lesson:"), "prompt"), title, count)]
        return [self._how_to_join(door), ui.div("line spread", title, count)]

    def _how_to_join(self, door: Door) -> ui.Node:
        word = self._state.live.word
        shut = _("Only this computer can join. To let pupils in, press “Open to the network” on the teacher's page.")
        steps = ui.div(
            "stack",
            ui.text(_("1. Go to this address"), "prompt"),
            ui.el("p", "huge code", door.address),
            ui.text(_("2. Type the class word"), "prompt"),
            ui.el("p", "huge code", word),
            None if door.is_open else ui.text(shut, "note wrong"),
        )
        code = ui.div(
            "qr", role="img", aria_label=_("A QR code for the class"), markup=_qr(f"http://{door.address}/?word={word}")
        )
        return ui.div("joining", steps, ui.div("stack", code, ui.text(_("Or scan this"), "prompt")))


def side_by_side(state: ClassState) -> ui.Node:
    """No answer is marked until it is explained, so that the class can talk about them first.

    One that is being explained stands alone beside its explanation, so that both fit on a projector.
    """
    projected = state.projected
    names = made_up_names(state.live.id, (member.name for member in state.live.roll))
    is_one_question = len({given.question for given in projected.answers}) == 1
    pictures = pictures_of(projected.answers)
    explained, stepper = projected.explained or (None, None)

    def card(place: int, given: Given) -> ui.Node:
        scene, is_open = pictures[given], given == explained
        verdict = given.question.mark(given.answer) if is_open else None
        toggle = partial(projected.explain, None if is_open else given)
        button = ui.button(f"explain:{place}", _("Explain"), toggle, pressed=is_open)
        if is_open and len(projected.answers) > 1:
            button = ui.button(f"explain:{place}", _("Back to all the answers"), toggle)
        return ui.div(
            "panel stack",
            None if is_one_question else asked_view(given.question),
            ui.text(_("{name} says:", name=names[place]), "title"),
            ui.text(given.words, "large" if given.question.is_marked else "written"),
            picture(scene) if scene else None,
            None
            if verdict is None
            else ui.text(_("Right") if verdict else _("Not right"), "note good" if verdict else "note wrong"),
            ui.div("line foot", button) if given.question.is_marked else None,
            data_key=place,
        )

    def explanation(stepper: Stepper, given: Given) -> ui.Node:
        """Its steps say "you" to whoever gave the answer, who is not the class."""
        to = _("Let us explain it to {name}:", name=names[projected.answers.index(given)])
        return ui.div("panel stack", ui.text(to, "title"), stepper.view(), data_reveal="")

    cards = (card(place, given) for place, given in enumerate(projected.answers) if explained in (None, given))
    asked = asked_view(projected.answers[0].question) if is_one_question else None
    return ui.div(
        "talk",
        ui.div("stack", asked, ui.div("side-by-side", *cards)),
        explanation(stepper, explained) if stepper and explained else None,
    )


def asked_view(question: AnyQuestion) -> ui.Node:
    view = question.view()
    items = [ui.div("stack", picture(item.picture), ui.text(item.label)) for item in view.items if item.picture]
    return ui.div(
        "stack",
        ui.text(view.prompt, "prompt"),
        picture(view.picture) if view.picture else None,
        ui.div("asked-items", *items) if items else None,
    )


@lru_cache(maxsize=4)
def _qr(link: str) -> str:
    return segno.make(link, error="m", micro=False).svg_inline(omitsize=True, light="#fff", border=3)
