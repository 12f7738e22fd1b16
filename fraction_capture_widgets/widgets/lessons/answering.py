"""For each form of exercise, the controls that a pupil answers with."""

from collections.abc import Callable
from functools import partial
from typing import Any

from ...core.fractions.written import sum_text
from ...core.judgement import InputError
from ...core.messages import _
from ...drawing.fractions.amounts import shading_bars
from ...drawing.fractions.squares import board_scene
from ...exercises.forms import BuildIt, ChooseIt, Exercise, Puzzle, ShadeIt, SortIt
from ..boards.shading import Shading
from ..runtime import ui
from ..toys.band import Band

Send = Callable[[Any], None]
Controls = Callable[[bool], list[ui.Child]]
"""Given whether the exercise is still open."""


def controls_for(exercise: Exercise, send: Send, say: Callable[[str], None]) -> Controls:
    match exercise:
        case ChooseIt():
            return _choosing(exercise, send)
        case ShadeIt():
            return _shading(exercise, send)
        case SortIt():
            return _sorting(exercise, send)
        case BuildIt():
            return _building(exercise, send, say)
        case Puzzle():
            return _solving(exercise, send, say)
    return partial(_typing, send)


def _check(act: ui.Act) -> ui.Node:
    return ui.button("check", _("Check"), act, "main")


def _typing(send: Send, active: bool) -> list[ui.Child]:
    box = ui.text_field("answer", _("Your answer"), disabled=None if active else "", data_focus="")
    check = ui.submit(_("Check")) if active else None
    return [ui.form("answer", lambda fields: send(fields["answer"]), box, check, classes="line answer")]


def _choosing(exercise: ChooseIt, send: Send) -> Controls:
    chosen: int | None = None

    def choose(index: int) -> None:
        nonlocal chosen
        chosen = index
        send(index)

    def view(active: bool) -> list[ui.Child]:
        buttons = []
        for index, option in enumerate(exercise.options):
            face = ui.el(
                "span", "", ui.picture(option.picture) if option.picture else None, ui.text(option.label, tag="span")
            )
            act = partial(choose, index)
            buttons.append(
                ui.button(
                    f"option:{index}", face, act, "option", enabled=active, pressed=index == chosen, data_focus=""
                )
            )
        return [ui.row(*buttons, label=_("Answers"))]

    return view


def _shading(exercise: ShadeIt, send: Send) -> Controls:
    count = 0

    def shade(key: str, _state: object) -> None:
        nonlocal count
        count = int(key) - (int(key) == count)

    def view(active: bool) -> list[ui.Child]:
        bars = ui.picture(shading_bars(exercise.size, exercise.wholes, count), shade if active else None, key="piece")
        advice = ui.el("p", "small", _("Tap a piece to shade up to it."))
        return [bars, ui.div("line spread", advice, _check(lambda: send(count))) if active else None]

    return view


def _sorting(exercise: SortIt, send: Send) -> Controls:
    places: list[int | None] = [None] * len(exercise.items)

    def view(active: bool) -> list[ui.Child]:
        tiles = []
        for index, item in enumerate(exercise.items):
            bins = (
                ui.button(
                    f"put:{index}:{at}",
                    name,
                    partial(places.__setitem__, index, at),
                    enabled=active,
                    pressed=places[index] == at,
                )
                for at, name in enumerate(exercise.bins)
            )
            face = ui.picture(item.picture) if item.picture else None
            tiles.append(
                ui.div("tile", face, ui.text(item.label, "title" if face else "large"), ui.row(*bins, label=item.label))
            )
        return [ui.div("tiles", *tiles), ui.row(_check(lambda: send(tuple(places)))) if active else None]

    return view


def _building(exercise: BuildIt, send: Send, say: Callable[[str], None]) -> Controls:
    band = Band(partial(say, ""))

    def check() -> None:
        if band.shape is None:
            raise InputError(_("Close your shape first: tap its first peg again."))
        send(band.shape)

    def view(active: bool) -> list[ui.Child]:
        board = band.picture()
        if not active:
            del board.children[1:]
            return [board]
        give_up = (
            ui.button("impossible", _("It cannot be done"), partial(send, None)) if exercise.may_be_impossible else None
        )
        return [ui.div("split", board, ui.div("stack", band.advice(), *band.tools(), ui.row(_check(check), give_up)))]

    return view


def _solving(exercise: Puzzle, send: Send, say: Callable[[str], None]) -> Controls:
    names = _("Stripes"), _("Dots")
    shading = Shading(exercise.squares, [square.free for square in exercise.squares], 0, names)

    def choose(key: str, count: object) -> None:
        say(shading.choose(int(key), count))

    def view(active: bool) -> list[ui.Child]:
        if shading.enlarged is not None:
            return [ui.text(shading.title(shading.enlarged)), shading.enlarged_view(shading.enlarged)]
        scene = board_scene(exercise.squares, names=names, draft=shading.draft, room=shading.room, height=200)
        told = (
            _("You have shaded {sum}.", sum=sum_text(shading.terms))
            if shading.draft
            else _("Tap a square to shade it.")
        )
        foot = ui.div("line spread", ui.text(told, role="status"), _check(lambda: send(shading.sections)))
        return [ui.picture(scene, choose if active else None, key="square"), foot if active else None]

    return view
