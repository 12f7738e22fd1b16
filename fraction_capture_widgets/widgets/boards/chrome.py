"""The parts around both games: scores, sheets, the record and the ending."""

from collections.abc import Callable, Sequence
from functools import cache

from ...core.messages import _
from ...core.rules.fraction_rules import Roll
from ...core.rules.polygon_state import Accept
from ...drawing.marks import badge, patterned
from ...drawing.scene import Area, Box, Scene
from ...games.narration import narrate, result
from ...games.saves import AnyGame
from ..runtime import ui

_RECORD_LINES = 300


@cache
def _swatch(player: int) -> Scene:
    area = Area(14, 3, 27, 20)
    shapes = [*patterned(area, player, 6.5), Box(area, None, f"player{player}", 1.5, 2), *badge((12, 13), 11, player)]
    return Scene.of(42, 26, (_("Stripes and a star"), _("Dots and a diamond"))[player], shapes)


def player_chips(game: AnyGame) -> list[ui.Node]:
    chips = []
    for player, name in enumerate(game.players):
        to_act = player == game.current and not game.is_over
        score = None if game._setup.settings.hide_scores else ui.el("span", "score", str(game.scores[player]))
        turn = ui.el("span", "unseen", _("to play")) if to_act else None
        chips.append(
            ui.div(
                f"chip player{player} {'turn' * to_act}", ui.picture(_swatch(player)), ui.verbatim(name), score, turn
            )
        )
    return chips


def sheet(title: str, body: Sequence[ui.Child], close: ui.Act, *, beside: bool) -> ui.Node:
    bar = ui.div("bar", ui.text(title, "title"), ui.button("close", _("Close"), close))
    content = ui.div("body", *body, tabindex=0, role="group", aria_label=title)
    return ui.div(
        f"cover {'beside' * beside}", ui.div("sheet", bar, content, role="dialog", aria_label=title, data_key=title)
    )


def steps(lines: Sequence[str]) -> ui.Node:
    return ui.el("ol", "", *(ui.el("li", "", line) for line in lines))


def record(game: AnyGame, download: Callable[[str, bytes], None]) -> list[ui.Child]:
    told = [
        step
        for step, (_before, entry, _after) in enumerate(game._steps())
        if not isinstance(entry.action, Roll | Accept)
    ]
    rows = [(str(number), ui.text(narrate(game, step))) for number, step in list(enumerate(told, 1))[-_RECORD_LINES:]]
    save = ui.button("download", _("Download this game"), lambda: download("capture-game.json", game._to_file()))
    return [
        ui.table((_("Move"), _("What happened")), reversed(rows)) if rows else ui.text(_("No moves yet.")),
        ui.row(save),
    ]


def ending(game: AnyGame) -> list[ui.Child]:
    winners = (0, 1) if game.winner is None or game._setup.settings.hide_scores else (game.winner,)
    shapes = [shape for place, player in enumerate(winners) for shape in badge((50 + 70 * place, 50), 46, player)]
    trophy = ui.picture(Scene.of(30 + 70 * len(winners), 100, _("The winner's badge"), shapes), classes="trophy")
    colours = ("player0", "player1", "lit", "good", "accent")
    bits = (
        ui.el("i", style=f"left:{n * 37 % 96}%;animation-delay:{n * 53 % 700}ms;background:var(--fcw-{colours[n % 5]})")
        for n in range(24)
    )
    return [
        ui.div("confetti", *bits, data_key="won"),
        ui.div("stack middle", trophy, ui.el("p", "large", result(game))),
    ]
