"""For each form of question, the controls that a pupil answers with."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import cached_property, partial

from ...core.errors import InputError
from ...core.fractions.written import sum_text
from ...core.messages import _, ngettext
from ...core.rules.fraction_rules import shaded_terms
from ...core.rules.squares import with_count
from ...drawing.fractions.amounts import shading_bars
from ...drawing.fractions.squares import board_scene
from ...drawing.scene import Gesture
from ...exercises.forms import (
    BuildIt,
    ChooseIt,
    OrderIt,
    PlotIt,
    PointIt,
    Predict,
    Puzzle,
    ShadeIt,
    SortIt,
    TypeIt,
    WriteIt,
)
from ...exercises.question import AnyQuestion, Item
from ...session.commands import Command, GiveAnswer, Pencil
from ...session.exercise.session import ExerciseView
from ..boards.enlarged_square import enlarged_title, enlarged_view
from ..runtime import ui
from ..runtime.pictures import picture
from ..runtime.screen import Screen
from ..toys.band import Band

Send = Callable[[Command], None]
_SHORT_LABEL = 24


class Controls(ABC):
    def __init__(self, send: Send, screen: Screen) -> None:
        self._send, self._screen = send, screen

    @abstractmethod
    def view(self, seen: ExerciseView) -> list[ui.Child]: ...

    def _check(self, answer: object) -> ui.Node:
        return ui.button("check", _("Check"), partial(self._send, GiveAnswer(answer)), "main")

    def _give_typed(self, fields: ui.Fields) -> None:
        self._send(GiveAnswer(fields["answer"]))


def _face(item: Item) -> ui.Node:
    return ui.el("span", "", picture(item.picture) if item.picture else None, ui.text(item.label, tag="span"))


class _Typing(Controls):
    _given: str | None = None
    """What was in the box when it was first shown. The browser keeps what is typed after that."""

    def view(self, seen: ExerciseView) -> list[ui.Child]:
        if self._given is None:
            self._given = seen.draft or ""
        is_open = seen.stage == "open"
        box = ui.text_field("answer", _("Your answer"), self._given, disabled=None if is_open else "", data_focus="")
        check = ui.submit(_("Check")) if is_open else None
        return [ui.form("answer", self._give_typed, box, check, classes="line answer")]


class _Choosing(Controls):
    def view(self, seen: ExerciseView) -> list[ui.Child]:
        buttons = (
            ui.button(
                f"option:{index}",
                _face(item),
                partial(self._send, GiveAnswer(index)),
                "option",
                enabled=seen.stage == "open",
                pressed=index == seen.draft,
                data_focus="",
                data_spoken="question",
            )
            for index, item in enumerate(seen.shown.items)
        )
        is_wordy = max(len(str(item.label)) for item in seen.shown.items) > _SHORT_LABEL
        return [ui.row(*buttons, label=_("Answers"), classes="reasons" if is_wordy else "")]


class _Writing(Controls):
    def view(self, seen: ExerciseView) -> list[ui.Child]:
        if seen.stage != "open":
            return [ui.el("blockquote", "written", seen.draft)]
        box = ui.text_area("answer", _("Your words"), seen.draft or "", is_prose=True)
        unsaved = _("Your words are not saved until you press “Keep it”.")
        caution = None if seen.keeps_draft else ui.el("p", "small", unsaved)
        below = ui.div("line", ui.submit(_("Keep it")), caution)
        return [ui.form("answer", self._take, box, below, keeps_draft=seen.keeps_draft)]

    def _take(self, fields: ui.Fields) -> None:
        self._send((Pencil if fields["draft"] else GiveAnswer)(fields["answer"]))


class _Ordering(Controls):
    def view(self, seen: ExerciseView) -> list[ui.Child]:
        order, items, is_open = seen.draft or (), seen.shown.items, seen.stage == "open"

        def card(key: str, index: int, then: tuple[int, ...]) -> ui.Node:
            face, move = _face(items[index]), partial(self._send, Pencil(then))
            return ui.button(
                f"{key}:{index}", face, move, "option", enabled=is_open, data_focus="" if key == "put" else None
            )

        placed = [card("lift", index, tuple(each for each in order if each != index)) for index in order]
        waiting = [card("put", index, (*order, index)) for index in range(len(items)) if index not in order]
        gaps = [ui.el("span", "gap", str(place + 1), aria_hidden="true") for place in range(len(order), len(items))]
        first, last = seen.shown.bins
        ends = ui.div(
            "line spread small",
            ui.el("span", "", first),
            ui.el("span", "", "→", aria_hidden="true"),
            ui.el("span", "", last),
        )
        shelf = ui.div("shelf", ends, ui.row(*placed, *gaps, label=_("Your order")))
        if not is_open:
            return [shelf]
        advice = _("Tap them in order.") if waiting else _("Tap one to take it back.")
        return [
            ui.row(*waiting, label=_("Still to place")) if waiting else None,
            shelf,
            ui.div("line spread", ui.el("p", "small", advice, role="status"), self._check(order)),
        ]


class _Pointing(Controls):
    def view(self, seen: ExerciseView) -> list[ui.Child]:
        question, chosen = seen.question, seen.draft
        assert isinstance(question, PointIt)
        scene = question.scene(chosen, self._screen.room.card_width)
        if seen.stage != "open":
            return [picture(scene)]

        def check() -> None:
            if chosen is None:
                raise InputError(_("Choose a place first."))
            self._send(GiveAnswer(chosen))

        # On a phone, places may be closer than a finger is wide.
        before, after = (0, 0) if chosen is None else (chosen - 1, chosen + 1)
        nudges = (
            ui.button(key, label, partial(self._send, Pencil(to)), "again", enabled=0 <= to < question.places)
            for key, label, to in (("before", _("Move left"), before), ("after", _("Move right"), after))
        )
        tools = ui.row(*nudges, ui.button("check", _("Check"), check, "main"), classes="snug")
        return [
            picture(scene, lambda gesture: self._send(Pencil(int(gesture.target))), key="place"),
            ui.div("line spread", ui.el("p", "small", _("Tap the place.")), tools),
        ]


class _Plotting(Controls):
    def view(self, seen: ExerciseView) -> list[ui.Child]:
        question, dots = seen.question, seen.draft or ()
        assert isinstance(question, PlotIt)
        scene, needed = question.scene(dots, self._screen.room.card_width), len(question.key)
        if seen.stage != "open":
            return [picture(scene)]

        def touch(gesture: Gesture) -> None:
            """A tap on a dot lifts it. With none to spare, the latest one moves."""
            place = int(gesture.target)
            others = tuple(each for each in dots if each != place)
            self._send(Pencil(others if place in dots else (*dots[: needed - 1], place)))

        # On a phone, places may be closer than a finger is wide.
        free = [place for place in range(question.places) if place not in dots]
        before = [place for place in free if not dots or place < dots[-1]][-1:]
        after = [place for place in free if not dots or place > dots[-1]][:1]
        nudges = (
            ui.button(key, label, partial(self._send, Pencil((*dots[:-1], *to))), "again", enabled=bool(to))
            for key, label, to in (("before", _("Peg before"), before), ("after", _("Next peg"), after))
        )
        advice = ngettext("Tap {count} peg.", "Tap {count} pegs.", needed)
        tools = ui.row(*nudges, self._check(dots), classes="snug")
        return [picture(scene, touch, key="place"), ui.div("line spread", ui.el("p", "small", advice), tools)]


class _Shading(Controls):
    def view(self, seen: ExerciseView) -> list[ui.Child]:
        question, count = seen.question, seen.draft or 0
        assert isinstance(question, ShadeIt)

        def shade(gesture: Gesture) -> None:
            piece = int(gesture.target)
            self._send(Pencil(piece - 1 if piece == count else piece))

        scene = shading_bars(question.size, question.wholes, count, self._screen.room.card_width)
        if seen.stage != "open":
            return [picture(scene)]
        advice = ui.el("p", "small", _("Tap a piece to shade up to it."))
        # On a phone, a piece may be thinner than a finger.
        nudges = (
            ui.button(key, label, partial(self._send, Pencil(to)), "again", enabled=0 <= to <= len(scene.targets))
            for key, label, to in (("fewer", _("One less"), count - 1), ("more", _("One more"), count + 1))
        )
        tools = ui.row(*nudges, self._check(count), classes="snug")
        return [picture(scene, shade, key="piece"), ui.div("line spread", advice, tools)]


class _Sorting(Controls):
    def view(self, seen: ExerciseView) -> list[ui.Child]:
        places, is_open = seen.draft or (None,) * len(seen.shown.items), seen.stage == "open"
        tiles = []
        for index, item in enumerate(seen.shown.items):
            bins = (
                ui.button(
                    f"put:{index}:{at}",
                    name,
                    partial(self._send, Pencil((*places[:index], at, *places[index + 1 :]))),
                    enabled=is_open,
                    pressed=places[index] == at,
                )
                for at, name in enumerate(seen.shown.bins)
            )
            face = picture(item.picture) if item.picture else None
            label = ui.text(item.label, "title" if face else "large", data_spoken="question")
            tiles.append(ui.div("tile", face, label, ui.row(*bins, label=item.label)))
        return [ui.div("tiles", *tiles), ui.row(self._check(places)) if is_open else None]


class _Building(Controls):
    @cached_property
    def _band(self) -> Band:
        return Band(lambda: self._send(Pencil(self._band.shape)))

    def view(self, seen: ExerciseView) -> list[ui.Child]:
        question, band, width = seen.question, self._band, self._screen.room.card_width
        assert isinstance(question, BuildIt)
        if seen.stage != "open":
            return [picture(band.scene(width))]
        check = ui.button("check", _("Check"), self._give_shape, "main")
        give_up = ui.button("impossible", _("It cannot be done"), partial(self._send, GiveAnswer(None)))
        buttons = ui.row(check, give_up if question.may_be_impossible else None)
        return [ui.div("split", band.picture(width), ui.div("stack", band.advice(), *band.tools(), buttons))]

    def _give_shape(self) -> None:
        if self._band.shape is None:
            raise InputError(_("Close your shape first: tap its first peg again."))
        self._send(GiveAnswer(self._band.shape))


class _Solving(Controls):
    _enlarged: int | None = None

    def view(self, seen: ExerciseView) -> list[ui.Child]:
        question, sections, names = seen.question, seen.draft or (), (_("Stripes"), _("Dots"))
        assert isinstance(question, Puzzle)
        squares, is_open, width = question.squares, seen.stage == "open", self._screen.room.card_width

        def shade(index: int, count: int) -> None:
            self._enlarged = None
            self._send(Pencil(with_count(sections, index, count)))

        def touch(gesture: Gesture) -> None:
            index = int(gesture.target)
            if gesture.count is None and squares[index].free:
                self._enlarged = index
                if seen.feedback and not seen.tone:  # It asked for a square to be chosen.
                    self._send(Pencil(sections))
            else:
                shade(index, 1 if gesture.count is None else gesture.count)

        if (index := self._enlarged) is not None:
            square, drafted = squares[index], dict(sections).get(index, 0)
            closer = enlarged_view(
                square, index, names, 0, drafted, square.free, partial(shade, index), min(width, 300)
            )
            return [ui.text(enlarged_title(square, index)), closer]
        room = [square.free for square in squares]
        size = (420, 200) if width >= 420 else (width, 280)
        scene = board_scene(
            squares, names=names, draft=dict(sections), room=room, sweeping=True, size=size, is_snug=True
        )
        if not is_open:
            return [picture(scene)]
        shaded = _("You have shaded {sum}.", sum=sum_text(shaded_terms(squares, sections)))
        told = ui.text(shaded if sections else _("Tap a square to shade it."), role="status")
        return [picture(scene, touch, key="square"), ui.div("line spread", told, self._check(sections))]


_BY_FORM: dict[type, type[Controls]] = {
    TypeIt: _Typing,
    ChooseIt: _Choosing,
    Predict: _Choosing,
    WriteIt: _Writing,
    OrderIt: _Ordering,
    PointIt: _Pointing,
    PlotIt: _Plotting,
    ShadeIt: _Shading,
    SortIt: _Sorting,
    BuildIt: _Building,
    Puzzle: _Solving,
}


def controls_for(question: AnyQuestion, send: Send, screen: Screen) -> Controls:
    return next(controls for form, controls in _BY_FORM.items() if isinstance(question, form))(send, screen)
