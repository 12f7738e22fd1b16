"""Explains each move of a board or a toy as it is made, or else whatever is typed."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from ..core.errors import InputError
from ..core.fractions.expressions import shown
from ..core.messages import Text, _, quoted
from ..core.settings import Settings, as_settings
from ..explanations.explain import explanation_of
from ..explanations.explanation import Explanation
from ..explanations.why import explain_why
from ..explanations.worded import WordedExplanation
from ..games.catalogue import kind_of
from ..games.coaching import Why
from ..games.match import AnyMatch
from .boards.board import Board
from .lessons.game_screen import GameScreen
from .runtime import ui
from .runtime.screen import Screen
from .runtime.stage import Stage, screen_of
from .stepper import Stepper
from .toys.toy import Reason, ToyScreen

_MOVES_KEPT = 24
_IDEAS = "3/4 = 6/8", "1/2 + 1/3", shown("2/3 of 12")


class ExplainerScreen(Screen):
    title = _("Explainer")
    stepper: Stepper | None = None

    def explanation(self) -> list[ui.Child]:
        if self.stepper is None:
            return []
        return [ui.div("panel stack", ui.text(self.stepper.explanation.title, "title"), self.stepper.view())]


class TypedScreen(ExplainerScreen):
    def view(self) -> Sequence[ui.Child]:
        box = ui.text_area("typed", _("Type a sum, a sentence about shapes, or your working with a line for each step"))
        ideas: tuple[Text, ...] = (*_IDEAS, _("all rectangles are squares"))
        tries = (
            ui.button(f"try:{n}", ui.text(idea, tag="span"), partial(self._try, idea)) for n, idea in enumerate(ideas)
        )
        return [
            ui.form("explain", lambda fields: self._try(fields["typed"]), box, ui.submit(_("Explain")), classes="line"),
            None if self.stepper else ui.row(_("Or try:"), *tries, label=_("Examples")),
            ui.status(self.message, self.tone),
            *self.explanation(),
        ]

    def _try(self, typed: Text) -> None:
        self.stepper = None  # If this cannot be read, the last explanation must not seem to be about it.
        self.say("")
        self.stepper = Stepper(explanation_of(self.locale.say(typed), None, self.settings.trapezoid))


class MovesScreen(ExplainerScreen):
    followed: Screen

    def __init__(self, settings: Settings | None) -> None:
        self._own_settings = settings
        self._match: AnyMatch | None = None
        self._moves: list[tuple[Text, Why]] = []
        self._seen: object = None
        self._place = 0

    def board_changed(self) -> None:
        board = self.followed.showing()
        if not isinstance(board, Board):
            self._show([], None)
            return
        match, news = board.series.match, board.seen.news
        if self._seen == (seen := (match, len(match.steps), len(match.journal), news.why)):
            return
        self._seen, self.settings = seen, self._own_settings or board.settings
        kind, told = kind_of(match.setup), range(max(0, len(match.steps) - _MOVES_KEPT), len(match.steps))
        moves = [(kind.narrate(match, step), why) for step in told if (why := kind.why(match, step))]
        if news.why and news.why not in (why for _told, why in moves):  # A refused move, or a hint.
            moves.append((news.text, news.why))
        self._show(moves, match)

    def view(self) -> Sequence[ui.Child]:
        if not self._moves:
            return [ui.text(_("Make a move on the board, and it will be explained here."), "prompt")]
        place, last = self._place, len(self._moves) - 1
        others = ui.row(
            ui.button("earlier", _("Earlier move"), partial(self._go, place - 1), "again", enabled=place > 0),
            ui.button("later", _("Later move"), partial(self._go, place + 1), "again", enabled=place < last),
            label=_("Moves"),
        )
        return [ui.div("beside-buttons", ui.text(self._moves[place][0]), others), *self.explanation()]

    def _show(self, moves: list[tuple[Text, Why]], match: AnyMatch | None) -> None:
        if match is None:
            self._seen = None
        if moves[-1:] != self._moves[-1:] or match is not self._match:
            self._moves, self._match = moves, match
            self._go(len(moves) - 1)
            self.move_on()
            self.refresh()

    def _go(self, place: int) -> None:
        self._place = place
        self.stepper = _at_its_end(explain_why(self._moves[place][1])) if self._moves else None


class ToysScreen(ExplainerScreen):
    _reason: Reason | None = None

    def __init__(self, toy: ToyScreen, settings: Settings | None) -> None:
        self._toy, self.settings = toy, settings or toy.settings
        toy.on_shown.add(self._toy_changed)
        self._toy_changed()

    def view(self) -> Sequence[ui.Child]:
        return self.explanation() or [ui.text(_("Move something, and it will be explained here."), "prompt")]

    def _toy_changed(self) -> None:
        if self._toy.reason is not self._reason:
            self._reason = self._toy.reason
            self.stepper = _at_its_end(self._reason()) if self._reason else None
            self.move_on()
            self.refresh()


def _at_its_end(explanation: Explanation) -> Stepper:
    """The last step has all the working."""
    afresh = [at for at, step in enumerate(explanation.steps) if step.starts_afresh and at and explanation.holds]
    return Stepper(explanation, min(afresh, default=len(explanation.steps)) - 1)


class Explainer(Stage):
    """Stands beside a board or a toy, and explains each move. Alone, it explains whatever is typed into it."""

    _screen: ExplainerScreen

    def __init__(self, board: Stage | None = None, *, settings: Settings | None = None) -> None:
        screen: ExplainerScreen
        followed, own_settings = screen_of(board), None if settings is None else as_settings(settings)
        if board is None:
            screen = TypedScreen()
            screen.settings = as_settings(settings)
        elif isinstance(followed, ToyScreen):
            screen = ToysScreen(followed, own_settings)
        elif isinstance(followed, Board | GameScreen):
            screen = moves = MovesScreen(own_settings)
            moves.followed = followed
            followed.on_shown.add(moves.board_changed)
            moves.board_changed()
        else:
            raise InputError(_("An Explainer stands beside a board or a toy, not {value}.", value=quoted(board)))
        super().__init__(screen)

    @property
    def explanation(self) -> WordedExplanation | None:
        """The one on show."""
        stepper, settings, host = self._screen.stepper, self._screen.settings, self._screen.host
        as_read = replace(settings, language=host.language) if host else settings
        return WordedExplanation(stepper.explanation, as_read) if stepper else None
