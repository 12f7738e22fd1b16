"""The parts around both games: scores, saving, sheets and the ending."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import NamedTuple

from ...core.messages import Text, _, sentences
from ...drawing.marks import badge, patterned
from ...drawing.scene import Area, Box, Scene
from ...drawing.tabletop import ShortName
from ...session.record.game_store import SaveFile
from ..runtime import ui
from ..runtime.languages.switch import switch_place
from ..runtime.notebook_hosts import notebook_host
from ..runtime.pictures import picture
from ..runtime.saving import not_saved_mark, saved_mark, silence_warning

_LONGEST_NAME = 14


@cache
def _swatch(player: int) -> Scene:
    area = Area(14, 3, 27, 20)
    shapes = [*patterned(area, player, 6.5), Box(area, None, f"player{player}", 1.5, 2), *badge((12, 13), 11, player)]
    return Scene.of(42, 26, (_("Stripes and a star"), _("Dots and a diamond"))[player], shapes)


def player_chips(players: Sequence[str], scores: Sequence[int] | None, to_act: int | None) -> list[ui.Node]:
    chips = []
    for player in range(len(players)):
        name = ShortName(tuple(players), player, _LONGEST_NAME)
        # With the score as its key, a new score is a new element, which jumps.
        score = ui.el("span", "score", str(scores[player]), data_key=scores[player]) if scores else None
        turn = ui.el("span", "unseen", _("to play")) if player == to_act else None
        classes = f"chip player{player} turn" if turn else f"chip player{player}"
        chips.append(ui.div(classes, picture(_swatch(player)), ui.person(name), score, turn))
    return chips


def tool(key: str, label: Text, act: ui.Act, *, enabled: bool = True) -> ui.Node:
    """Its picture comes from the style sheet, by its key."""
    return ui.button(key, label, act, "tool again" if key == "hint" else "tool", enabled=enabled)


def full_screen_button() -> ui.Node:
    """The browser works it, as only a press may fill the screen."""
    labels = ui.el("span", "when-small", _("Full screen")), ui.el("span", "when-full", _("Small screen"))
    return ui.el("button", "button tool", *labels, data_fills_screen="")


def saving_banner(file: SaveFile | None) -> ui.Node:
    """For a board outside a lesson."""
    if file is None:
        mark = not_saved_mark(_("This game is not being kept. You can download it from “Record”."))
        return ui.div("banner", ui.div("strip", mark, switch_place()))
    host = notebook_host(file.path)
    trouble = (
        sentences(file.trouble, _("You can play on, and download the game from “Record”.")) if file.trouble else ""
    )
    return ui.div(
        "banner",
        ui.div("strip", file.notice, not_saved_mark(_("Not saved")) if trouble else saved_mark(host), switch_place()),
        ui.status(trouble, "wrong"),
        silence_warning(host, is_spoken=True, is_unsaved=bool(trouble)),
    )


class Sheet(NamedTuple):
    """Lies over the board."""

    title: Text
    body: Callable[[], Sequence[ui.Child]]
    close: ui.Act
    size: str = "whole"
    """Or "table", which leaves the dice or cards in sight, or "small"."""
    step: Callable[[], Text] = str
    """What the message line says to do meanwhile."""
    foot: Callable[[], ui.Node] | None = None
    """Its own buttons, with Close among them. They take the place of the game's, and it has no title bar."""
    ends_refusal: bool = False
    """Whether opening it does what a refusal asked, as in "Choose another", so that the refusal is put away."""


def sheet(shown: Sheet) -> ui.Node:
    title = shown.title
    bar = ui.div("bar", ui.text(title, "title"), ui.button("close", _("Close"), shown.close))
    content = ui.div("body", *shown.body(), tabindex=0, role="group", aria_label=title)
    dialog = ui.div("sheet", None if shown.foot else bar, content, role="dialog", aria_label=title, data_key=title)
    return ui.div("cover", dialog, data_size=shown.size)


def ending(result: Text, reason: Text, winner: int | None) -> list[ui.Child]:
    winners = (0, 1) if winner is None else (winner,)
    shapes = [shape for place, player in enumerate(winners) for shape in badge((50 + 70 * place, 50), 46, player)]
    trophy = picture(Scene.of(30 + 70 * len(winners), 100, _("The winner's badge"), shapes), classes="trophy")
    colours = ("player0", "player1", "lit", "good", "accent")
    bits = (
        ui.el("i", style=f"left:{n * 37 % 96}%;animation-delay:{n * 53 % 700}ms;background:var(--fcw-{colours[n % 5]})")
        for n in range(24)
    )
    words = ui.el("p", "large", result), ui.text(reason, "small") if reason else None
    return [ui.div("confetti", *bits, data_key="won"), ui.div("stack middle", trophy, *words)]
