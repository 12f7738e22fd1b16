"""Pairs pupils for a game, and shows every board."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from ....classroom.live.progress import is_here
from ....classroom.live.roll import Member
from ....classroom.live.tables import Table
from ....core.messages import Text, _, listed, ngettext, pgettext
from ....games.chance import Chance, fresh_id
from ....games.class_code import from_code
from ....games.public.fraction_game import FractionGame
from ....games.public.polygon_game import PolygonGame
from ....games.setup import Setup
from ...runtime import ui
from ...runtime.screen import Screen
from ..class_state import ClassState
from ..table_views import large_table, players_of, small_table

_ABOVE_A_BOARD = 290
_BOARDS: dict[str, Text] = {
    "starter": _("Fraction Capture: Starter"),
    "classic": _("Fraction Capture: Classic"),
    "advanced": _("Fraction Capture: Advanced"),
}


class GamesTab(Screen):
    title = _("Games")

    def __init__(self, state: ClassState) -> None:
        self._state, self._live = state, state.live
        self._order: list[Member] = []
        """Those who are waiting for a game. The first two are a pair, and so on."""
        self._picked: Member | None = None
        self._enlarged: str | None = None
        self._is_ending = False

    def view(self) -> Sequence[ui.Child]:
        live, status = self._live, ui.status(self.message, self.tone)
        if table := next((each for each in live.tables if each.place == self._enlarged), None):
            return [self._ways_from(table), status, large_table(table, self.room, _ABOVE_A_BOARD)]
        self._keep_order()
        end = self._ending()
        boards = [end, ui.div("small-tables", *map(self._small, live.tables))] if live.tables else []
        return [status, *boards, self._pairing() if self._order or not live.tables else None]

    def _ending(self) -> ui.Node:
        def end() -> None:
            self._is_ending = False
            self._live.end_games()

        unfinished = sum(bool(table.match.log) and not table.match.state.is_over for table in self._live.tables)
        if not (unfinished and self._is_ending):
            act = partial(setattr, self, "_is_ending", True) if unfinished else end
            return ui.div("line", ui.button("end-games", _("End all the games"), act))
        words = ngettext(
            "1 game is not over. Its moves are kept, but it cannot go on.",
            "{count} games are not over. Their moves are kept, but they cannot go on.",
            unfinished,
        )
        wait = ui.button(
            "play-on", _("Keep playing"), partial(setattr, self, "_is_ending", False), "main", data_focus=""
        )
        return ui.div(
            "line spread panel",
            ui.text(words, role="alert"),
            ui.div("line", wait, ui.button("end-now", _("End them"), end)),
        )

    def _small(self, table: Table) -> ui.Node:
        label = _("Enlarge the game of {names}", names=listed(table.match.players))
        button = ui.button(f"watch:{table.place}", ui.el("span", "unseen", label), partial(self._enlarge, table.place))
        button.children.append(small_table(table.match))
        over = ui.el("b", "flag", pgettext("of a game", "Finished")) if table.match.state.is_over else None
        return ui.div("stack", button, ui.div("line", players_of(table.match), over), data_key=table.place)

    def _ways_from(self, table: Table) -> ui.Node:
        projected = self._state.projected
        is_shown = projected.table is table
        return ui.div(
            "line",
            ui.button("back", _("Back to all the games"), partial(self._enlarge, None)),
            ui.button(
                "project",
                _("Put on the projector"),
                partial(projected.show, None, None if is_shown else table),
                pressed=is_shown,
            ),
            ui.button(
                "end-game", _("End this game"), partial(self._live.add_tables, self._live.table_setup, [], [table])
            ),
        )

    def _enlarge(self, place: str | None) -> None:
        self._enlarged = place

    # Pairing.

    def _keep_order(self) -> None:
        free = [member for member in self._live.roll if is_here(member) and not self._live.table_of(member)]
        self._order = [member for member in dict.fromkeys([*self._order, *free]) if member in free]

    @property
    def _pairs(self) -> list[list[Member]]:
        return [self._order[at : at + 2] for at in range(0, len(self._order), 2)]

    def _pairing(self) -> ui.Node:
        if not self._order:
            return ui.text(_("Once pupils are here, you can pair them for a game."), "prompt")

        def seat(member: Member) -> ui.Node:
            return ui.button(
                f"swap:{member.id}", ui.person(member.name), partial(self._swap, member), pressed=member is self._picked
            )

        computer = ui.el("span", "small", _("plays the computer"))
        pairs = (ui.div("pair", *map(seat, pair), computer if len(pair) == 1 else None) for pair in self._pairs)
        choice = (
            ()
            if self._live.tables
            else (
                ui.menu("game", _("Game"), self._games, next(iter(self._games))),
                ui.text_field("code", _("Or a class code from the kit")),
            )
        )
        return ui.div(
            "panel stack",
            ui.div(
                "line spread",
                ui.el("p", "", ui.el("b", "", _("Pupils with no game.")), " ", _("Press two names to swap them.")),
                ui.button("shuffle", _("Shuffle"), self._shuffle),
            ),
            ui.div("line", *pairs),
            ui.form(
                "start", partial(self._start, self._pairs), *choice, ui.submit(_("Start the games")), classes="line"
            ),
        )

    @property
    def _games(self) -> dict[str, Text]:
        own: dict[str, Text] = {
            name: _("This lesson's game, {name}: {game}", name=name, game=task.words)
            for name, task in self._state.tasks.items()
            if task.setup
        }
        return own | _BOARDS | {"polygons": _("Polygon Capture")}

    def _swap(self, member: Member) -> None:
        first, self._picked = self._picked, member
        if first in self._order:
            swapped = {first: member, member: first}
            self._order, self._picked = [swapped.get(each, each) for each in self._order], None

    def _shuffle(self) -> None:
        self._order = Chance(fresh_id()).shuffled(self._order)

    def _start(self, pairs: list[list[Member]], fields: ui.Fields) -> None:
        setup, is_seeded = (self._live.table_setup, False) if self._live.tables else self._setup(fields)
        free = [[each for each in pair if each in self._live.roll and not self._live.table_of(each)] for pair in pairs]
        self._live.add_tables(setup, list(filter(None, free)), is_seeded=is_seeded)
        self.say("")

    def _setup(self, fields: ui.Fields) -> tuple[Setup, bool]:
        """And whether its rolls or cards were chosen too."""
        if fields["code"].strip():
            return replace(from_code(fields["code"]), opponent=None), True
        name = fields.chosen("game", {name: name for name in self._games})
        if (task := self._state.tasks.get(name)) and task.setup:
            return task.setup, task.is_seeded
        return (FractionGame(board=name) if name in _BOARDS else PolygonGame()).match.setup, False
