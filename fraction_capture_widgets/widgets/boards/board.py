"""What both boards share: the game and its keeper, the line that says what to do, and sheets."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, Generic, NamedTuple, TypeVar

from ...core.judgement import IllegalMove
from ...core.messages import _
from ...core.rules.interface import Action
from ...core.settings import Settings
from ...explanations.explanation import Explanation
from ...games.narration import narrate, result
from ...games.public.computer import Computer
from ...games.public.fraction_game import FractionGame
from ...games.public.polygon_game import PolygonGame
from ...games.rules_text import rules_in_brief
from ...games.saves import Keeper
from ..runtime import ui
from ..runtime.screen import Host, Screen
from ..stepper import Stepper
from . import chrome
from .coach import Coach
from .new_game import NewGame

G = TypeVar("G", FractionGame, PolygonGame)
Why = Callable[[], Explanation]
_READING_TIME_PER_LETTER, _SHORTEST_PAUSE = 35, 900


class Sheet(NamedTuple):
    title: str
    body: Callable[[], Sequence[ui.Child]]
    beside: bool = False
    """Whether the dice or cards stay in sight."""


class Board(Screen, Generic[G]):
    layout = "board"
    tip: str
    way_out: ui.Node | None = None
    """Takes the place of "New game", where the board is part of something else."""
    game: G
    """The game on show. During a review it is a copy, and `real_game` is the one that counts."""

    def __init__(self, game: G, keeper: Keeper | None = None) -> None:
        self.keeper = keeper
        self.real_game: G = game
        self.previous_game: G | None = None
        self.sheet: Sheet | None = None
        self.why: Why | None = None
        self.coach = Coach(self)
        self._trouble: str | None = None
        self._computer_is_moving = False
        self.on_class_settings: Callable[[Settings], None] | None = None
        game._listen(self._keep)
        self.show(game)

    # What each board provides.

    def picture(self) -> ui.Node:
        raise NotImplementedError

    def controls(self) -> Sequence[ui.Child]:
        raise NotImplementedError

    def next_step(self) -> str:
        """What the current player should do."""
        raise NotImplementedError

    def start_afresh(self) -> None:
        """Drop whatever was being drafted, and react to the latest step."""
        raise NotImplementedError

    def prepare(self, action: Action) -> Why | None:
        """Draft a hinted move, and return its explanation."""
        raise NotImplementedError

    # The game.

    @property
    def settings(self) -> Settings:  # type: ignore[override]
        return self.game._setup.settings

    @property
    def computers_turn(self) -> bool:
        game = self.game
        return game._is_computer(game.current) and not (game.is_over or game.problem)

    @property
    def pupils_turn(self) -> bool:
        return not (self.computers_turn or self.game.is_over or self.game.problem or self.coach.is_showing)

    def attach(self, host: Host) -> None:
        super().attach(host)
        self._play_unwatched()

    def show(self, game: G) -> None:
        if hasattr(self, "game"):
            self.game._stop_listening(self._game_changed)
        self.game = game
        game._listen(self._game_changed)
        self._position_changed()

    def switch_to(self, game: G) -> None:
        if self.real_game.history:
            self.previous_game = self.real_game
        self.real_game._stop_listening(self._keep)
        self.real_game = game
        game._listen(self._keep)
        self.coach.leave_review()
        game._announce()

    def attempt(self, move: Callable[[], object], why: Why | None = None) -> None:
        try:
            move()
        except IllegalMove as error:
            self.say(str(error), "wrong")
            self.why = why

    def say(self, message: str, tone: str = "") -> None:
        super().say(message, tone)
        self.why = None

    def _keep(self) -> None:
        if self.keeper:
            self._trouble = self.keeper.keep(self.real_game)

    def _game_changed(self) -> None:
        if self._position is not self.game._state:
            self._position_changed()
        self.refresh()
        self._play_unwatched()

    def _position_changed(self) -> None:
        game = self.game
        self._position: Any = game._state
        self.move_on()
        self.sheet = None
        steps = len(game._states) - 1
        self.say(narrate(game, steps - 1) if steps else "")
        self.coach.position_changed()
        self.start_afresh()

    def _computer(self) -> Computer:
        return Computer(self.game._setup.opponent or "", self.game.seed)

    def _play_unwatched(self) -> None:
        """With no browser to set the pace, the computer moves at once."""
        if self.computers_turn and not (self._computer_is_moving or (self.host and self.host._is_watched)):
            self._computer_is_moving = True
            try:
                self._computer().play(self.game)
            finally:
                self._computer_is_moving = False

    # Sheets.

    def open(self, title: str, body: Callable[[], Sequence[ui.Child]], *, beside: bool = False) -> None:
        self.sheet = Sheet(title, body, beside)

    def sheet_on_show(self) -> Sheet | None:
        return self.sheet

    def close(self) -> None:
        self.sheet = None

    def ask(self, title: str, question: str, yes: str, act: ui.Act) -> None:
        buttons = ui.button("no", _("Keep playing"), self.close, "main"), ui.button("yes", yes, act)
        self.open(title, lambda: [ui.text(question, "prompt"), ui.row(*buttons)], beside=True)

    def explain(self, why: Why) -> None:
        # The first explanation waits for SymPy to load, so show something before it.
        self.open(_("Why?"), lambda: [ui.text(_("Working it out…"), "prompt", role="status")])
        self.refresh(at_once=True)
        try:
            stepper = Stepper(why())
        finally:
            self.close()
        self.open(stepper.explanation.title, lambda: [stepper.view()])

    # The view.

    def view(self) -> Sequence[ui.Child]:
        sheet, picture = self.sheet_on_show(), self.picture()
        side = ui.div("side", *self._side(), tabindex=-1, data_rest="")
        if sheet:
            picture.attrs["inert"] = side.attrs["inert"] = ""
        pause = max(_SHORTEST_PAUSE, _READING_TIME_PER_LETTER * len(self.message))
        act = partial(self._computer()._act_once, self.game) if self.computers_turn and not sheet else None
        return [
            ui.div("head", *chrome.player_chips(self.game), self._tools()),
            self._line(),
            picture,
            side,
            chrome.sheet(sheet.title, sheet.body(), self.close, beside=sheet.beside) if sheet else None,
            ui.after(pause, f"computer:{self.epoch}", act) if act else None,
        ]

    def _side(self) -> Sequence[ui.Child]:
        if review := self.coach.review_panel():
            return review
        if self.game.is_over:
            again = ui.button("again", _("Play again"), NewGame(self).play_again, "main wide")
            look_back = ui.button("review", _("Look back at the game"), self.coach.start_review)
            return [*chrome.ending(self.game), ui.div("stack foot", again, look_back)]
        return [*self.controls(), self.coach.way_back()]

    def _line(self) -> ui.Node:
        game = self.game
        if game.problem or self.coach.is_showing:
            next_step = game.problem or ""
        elif self.sheet and self.tone == "wrong":
            next_step = ""
        elif game.is_over:
            next_step = result(game)
        elif self.computers_turn:
            next_step = _("{name} is thinking…", name=game.players[1])
        else:
            next_step = self.next_step()
        news = " ".join(part for part in (self._trouble, self.message) if part)
        words = ui.div("", ui.el("span", "", news), " ", ui.el("b", "", next_step), role="status")
        why = ui.button("why", _("Why?"), partial(self.explain, self.why)) if self.why else None
        return ui.div(f"say {self.tone}", words, why)

    def _tools(self) -> ui.Node:
        game, live = self.game, self.game is self.real_game
        own_move = not (game._log and game._is_computer(game._log[-1].player))
        finish = partial(
            self.ask, _("Finish now?"), _("The game ends, and the score stands."), _("Finish"), game.finish
        )
        rules = partial(
            self.open, _("How to play"), lambda: [chrome.steps(rules_in_brief(game._rules)), ui.text(self.tip, "note")]
        )
        record = partial(self.open, _("Record"), lambda: chrome.record(self.real_game, self.download))
        return ui.row(
            ui.button("help", _("How to play"), rules),
            ui.button("hint", _("Hint"), self.coach.hint, enabled=self.coach.can_hint) if self.settings.hints else None,
            ui.button("undo", _("Undo"), game.undo, enabled=live and own_move and not game._undo_obstacle()),
            ui.button("record", _("Record"), record),
            ui.button("finish", _("Finish"), finish, enabled=live and not (game.is_over or game.problem)),
            self.way_out or ui.button("new", _("New game"), NewGame(self).open),
            label=_("Game"),
        )
