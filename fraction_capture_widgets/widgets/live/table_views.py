"""A class's games as an onlooker sees them."""

from functools import lru_cache, partial

from ...classroom.live.tables import Table
from ...core.messages import _
from ...drawing.painters.svg import Element, svg_tree
from ...games.catalogue import kind_of
from ...games.coaching import result
from ...games.match import AnyMatch
from ...language.locale import Locale
from ..boards import chrome
from ..boards.playable import screen_class
from ..runtime import ui
from ..runtime.pictures import picture
from ..runtime.room import Room

_SMALL = 520, 340


def players_of(match: AnyMatch, *, shows_scores: bool = True) -> ui.Node:
    to_act = None if match.state.is_over else match.state.current
    return ui.div("line", *chrome.player_chips(match.players, match.state.scores if shows_scores else None, to_act))


def small_table(match: AnyMatch) -> ui.Ready:
    return ui.Ready(partial(_small, match, len(match.steps), len(match.journal)))


@lru_cache(maxsize=400)
def _small(match: AnyMatch, _steps: int, _notes: int, locale: Locale) -> Element:
    """An undo adds a note, so the two counts tell one position from another."""
    scene, _beside = screen_class(match).replayed(match, _SMALL)
    return (
        "div",
        {"class": "fcw-art fcw-small-table", "aria-hidden": "true"},
        (svg_tree(scene, locale, over_canvas=False),),
    )


def large_table(table: Table, room: Room, above: int = 0) -> ui.Node:
    """`above` is how much of the room's height is taken already."""
    match = table.match
    scene, beside = screen_class(match).replayed(
        match, (min(room.width - 320, 900), max(room.height - above - 110, 320))
    )
    latest = kind_of(match.setup).narrate(match, len(match.steps) - 1) if match.steps else _("No moves yet.")
    told = ui.div(
        "stack", ui.text(latest, "prompt"), ui.text(result(match), "large") if match.state.is_over else None, beside
    )
    players = players_of(match, shows_scores=not match.setup.settings.hide_scores)
    return ui.div("stack", players, ui.div("split", picture(scene), told))
