"""Hints during a game, and the review after it."""

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any

from ...core.messages import _
from ...games.hints import Hint, hint_for
from ...games.public.fraction_game import FractionGame
from ...games.review import Moment, moments
from ...games.saves import game_at
from ..runtime import ui

if TYPE_CHECKING:
    from .board import Board

_HEADINGS = {"good": _("A good move"), "missed": _("A missed capture"), "mistake": _("A mistake that came back")}


class Coach:
    def __init__(self, board: "Board[Any]") -> None:
        self._board = board
        self._hint: Hint | None = None
        self._hints_given = 0
        self._moments: list[Moment] = []
        self._at = 0
        self._trying = False

    @property
    def is_showing(self) -> bool:
        """Whether the board shows a past moment, only to look at."""
        return bool(self._moments) and not self._trying

    @property
    def lit(self) -> frozenset[Any]:
        if self.is_showing:
            return self._moments[self._at].lit
        return self._hint.lit if self._hint and self._hints_given > 1 else frozenset()

    @property
    def can_hint(self) -> bool:
        game = self._board.game
        return self._board.pupils_turn and bool(
            game.fractions if isinstance(game, FractionGame) else game.phase != "draw"
        )

    def position_changed(self) -> None:
        self._hint, self._hints_given = None, 0

    def hint(self) -> None:
        board = self._board
        self._hint = self._hint or hint_for(board.game)
        if not self._hint:
            return
        text = self._hint.texts[min(self._hints_given, 2)]
        if self._hints_given < 3:
            self._hints_given += 1
            board.game._note("hint", text)
        board.close()
        board.say(_("Hint {number} of 3: {hint}", number=self._hints_given, hint=text))
        if self._hints_given == 3:
            board.why = board.prepare(self._hint.action)

    def start_review(self) -> None:
        game = self._board.real_game
        self._moments = moments(game, (0,) if game._setup.opponent else (0, 1))
        if self._moments:
            self._go(0)
        else:
            self._board.say(_("This game has no captures or mistakes to look back at."))

    def leave_review(self) -> None:
        self._moments, self._trying = [], False
        self._board.show(self._board.real_game)

    def review_panel(self) -> list[ui.Child]:
        if self._trying and self._board.game.is_over:
            return [self.way_back()]
        if not self.is_showing:
            return []
        at, count = self._at, len(self._moments)
        moment = self._moments[at]
        return [
            ui.text(_("Moment {number} of {count}", number=at + 1, count=count), "small"),
            ui.text(_HEADINGS[moment.kind], "title"),
            ui.div("middle", ui.text(moment.text), role="status"),
            ui.button("try", _("Try it again"), partial(self._go, at, trying=True), "main wide"),
            ui.row(
                ui.button("earlier", _("Back"), partial(self._go, at - 1), enabled=at > 0),
                ui.button("later", _("Next"), partial(self._go, at + 1), enabled=at + 1 < count),
                ui.button("done", _("Done"), self.leave_review),
                label=_("Moments"),
            ),
        ]

    def way_back(self) -> ui.Child:
        return ui.button("back", _("Back to the review"), partial(self._go, self._at)) if self._trying else None

    def _go(self, at: int, *, trying: bool = False) -> None:
        self._at, self._trying = at, trying
        copy = game_at(self._board.real_game, self._moments[at].step)
        copy._setup = replace(copy._setup, opponent=None)
        self._board.show(copy)
        self._board.say(
            _("This is practice. The real game stays as it was.") if trying else _("This is how the board stood.")
        )
