"""What both boards share. A board sends commands to its session, and draws the view that comes back."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any, ClassVar, Generic

from ...core.messages import Message, Text, _, pgettext
from ...core.rules.interface import State, winner
from ...core.settings import Settings
from ...drawing.scene import XY, Gesture, Scene
from ...games.catalogue import kind_of
from ...games.chance import fresh_id
from ...games.coaching import News, Why
from ...games.match import AnyMatch, R
from ...games.saves import match_to_file
from ...session.commands import AskHint, CarryOn, Command, FinishGame, LetComputerPlay, ShowMoment, Undo
from ...session.events import Event, Hinted, Refused, Retried
from ...session.game.series import GameSeries
from ...session.game.turns import D
from ...session.game.view import GameView
from ...session.record.game_store import SaveFile
from ..runtime import ui
from ..runtime.pictures import picture
from ..runtime.screen import Host, Screen
from . import chrome
from .chrome import Sheet, saving_banner
from .fit import Fit, fit_for
from .opponents import OpponentChoice
from .review_panel import review_panel, way_back

if TYPE_CHECKING:
    from ...session.record.pupils import Pupils

_READING_TIME_PER_LETTER, _SHORTEST_PAUSE = 35, 900
_PAUSE_PER_PIECE, _LONGEST_SHOWING = 450, 4000
_RECORD_LINES = 300


class Board(Screen, Generic[R, State, D]):
    layout = "board"
    tip: ClassVar[Message]
    target_name: ClassVar[str]
    way_out: ui.Node | None = None
    """Takes the place of "New game", where the board is part of something else."""
    on_class_settings: Callable[[Settings], None] | None = None
    pupils: "Pupils | None" = None
    """In a lesson, who may take the seats. Elsewhere, players type their names."""
    seen: GameView[R, State, D]

    def __init__(self, series: GameSeries) -> None:
        self.series, self.title = series, kind_of(series.match.setup).title
        self.sheet: Sheet | None = None
        self._pulse = fresh_id()
        self._was_answered = self._was_hinted = self._was_pressed = False
        self._take_up_game()
        series.listeners.add(self._session_changed)

    # What each board provides.

    def scene(self) -> Scene:
        raise NotImplementedError

    def touch(self, gesture: Gesture) -> None:
        raise NotImplementedError

    def in_play(self) -> ui.Child:
        """The dice or the cards."""
        raise NotImplementedError

    def pieces_in_draft(self) -> int:
        raise NotImplementedError

    def controls(self) -> Sequence[ui.Child]:
        raise NotImplementedError

    def next_step(self, name: str) -> Text:
        """What the player to act should do."""
        raise NotImplementedError

    def wants_a_place(self) -> bool:
        """Whether the next thing to do is on the table, so that the keyboard's focus should go there."""
        raise NotImplementedError

    def react(self, event: Event) -> None:
        """For an event that needs more than the new view shows."""

    def sheet_on_show(self) -> Sheet | None:
        return self.sheet

    @staticmethod
    def replayed(match: AnyMatch, size: XY) -> tuple[Scene, ui.Child]:
        """The match just after its last step, and anything that stands beside it, for a replay."""
        raise NotImplementedError

    # The session.

    @property
    def is_yours(self) -> bool:
        return self.seen.waiting_for == "you"

    @property
    def may_press(self) -> bool:
        """The controls are plainly off while a sheet is open."""
        return self.is_yours and not self.sheet_on_show()

    @property
    def fit(self) -> Fit:
        return fit_for(self.room)

    def send(self, command: Command) -> list[Event]:
        self.say("")
        events = self.series.session.submit(self.series.actor, command, self.seen.position)
        self._was_answered = any(isinstance(event, Refused | Hinted | Retried) for event in events)
        self._was_hinted = any(isinstance(event, Hinted) for event in events)
        self._was_pressed = not isinstance(command, LetComputerPlay)
        if self._was_answered:  # The answer is in the line that an entry covers.
            self.look_up(None)
        for event in events:
            self.react(event)
        return events

    def does(self, command: Command) -> ui.Act:
        return partial(self.send, command)

    def attach(self, host: Host | None) -> None:
        super().attach(host)
        if host:
            self.series.join(sets_pace=host.is_watched)
        else:
            self.series.leave()

    def use_settings(self, settings: Settings) -> None:
        self.settings = settings
        self.series.use_settings(settings)

    def play_against(self, level: str | None) -> None:
        self._opponents.choose(self.series, self.pupils, level)

    def recover(self, message: Text) -> None:
        self.close()
        super().recover(message)

    def still_scene(self) -> Scene:
        return self.scene()

    def _take_up_game(self) -> None:
        # Only the words are read from these, and they stay this board's own if another board changes the game's.
        self.settings = self.series.match.setup.settings
        self._session, self._opponents = self.series.session, OpponentChoice()
        self.seen = self._session.view(self.series.actor)

    def _session_changed(self) -> None:
        position = self.seen.position
        if self._session is self.series.session:
            self.seen = self._session.view(self.series.actor)
        else:
            self._take_up_game()
        if self.seen.position != position:
            self.move_on()
            self.sheet, self._was_hinted, self._was_pressed = None, False, False
            self.say("")
        self.refresh()

    # Sheets.

    def open(self, title: Text, body: Callable[[], Sequence[ui.Child]], size: str = "whole") -> None:
        self.sheet, self.word = Sheet(title, body, self.close, size), None

    def close(self) -> None:
        self.sheet = None

    def ask(self, title: Message, question: Message, yes: Message, command: Command) -> None:
        def agree() -> None:
            self.close()
            self.send(command)

        buttons = ui.button("no", _("Keep playing"), self.close, "main"), ui.button("yes", yes, agree)
        self.open(title, lambda: [ui.text(question, "prompt"), ui.row(*buttons)], "small")

    def why_button(self, key: str, why: Why | None) -> ui.Child:
        return ui.button(key, _("Why?"), partial(self._explain, why)) if why else None

    def _explain(self, why: Why) -> None:
        # The first explanation waits for SymPy to load, so show something before it.
        self.open(_("Why?"), lambda: [ui.text(_("Working it out…"), "prompt", role="status")], "small")
        self.refresh(at_once=True)
        try:
            from ...explanations.why import explain_why
            from ..stepper import Stepper

            stepper = Stepper(explain_why(why))
        finally:
            self.close()
        self.open(stepper.explanation.title, lambda: [stepper.view()])

    # The view.

    @property
    def has_own_language(self) -> bool:
        """Two boards on one game are for two readers."""
        return self.series.session.is_shared

    def banner(self) -> ui.Child:
        return saving_banner(self._file)

    def facts(self) -> dict[str, str]:
        return {"pulse": self._pulse} if self._file else {}

    def looks(self) -> dict[str, str]:
        return {"fit": self.fit.name, "game": self.seen.rules.name}

    def check_in(self) -> None:
        if file := self._file:
            before = file.trouble
            file.check(self.series.match)
            if file.trouble != before:
                self.refresh()

    @property
    def _file(self) -> SaveFile | None:
        return self.series.store if isinstance(self.series.store, SaveFile) else None

    def view(self) -> Sequence[ui.Child]:
        seen, sheet = self.seen, self.sheet_on_show()
        board = picture(self.scene(), self.touch, key=self.target_name, classes="board", on_canvas=True)
        to_act = None if seen.waiting_for == "nobody" else seen.state.current
        classes = "side" + " crowded" * bool(seen.kept or seen.is_settled or seen.review)
        side = ui.div(
            classes if to_act is None else f"{classes} player{to_act}", *self._side(), tabindex=-1, data_rest=""
        )
        if self.may_press and self.wants_a_place():
            board.attrs["data-next"] = ""
        if sheet:
            # `inert` would have the browser restyle every square, twice for each one that is shaded.
            board.attrs["aria-hidden"] = "true"
            if not sheet.foot:
                side.attrs["inert" if sheet.size == "whole" else "data-under"] = ""
        chips = ui.div("chips", *chrome.player_chips(seen.players, seen.scores, to_act))
        return [
            ui.div("head", chips, self._tools(), data_behind="" if self.word else None),
            self._line(sheet),
            board,
            side,
            chrome.sheet(sheet) if sheet else self._computers_timer(),
        ]

    def _computers_timer(self) -> ui.Child:
        if self.seen.waiting_for != "computer" or self.word:
            return None
        pause = max(_SHORTEST_PAUSE, _READING_TIME_PER_LETTER * len(self.locale.say(self.seen.news.text)))
        if pieces := self.pieces_in_draft():
            pause = min(_SHORTEST_PAUSE + _PAUSE_PER_PIECE * pieces, _LONGEST_SHOWING)
        stage = f"{self.epoch}:{self.seen.is_laid_out}"
        return ui.after(pause, f"computer:{stage}", self.does(LetComputerPlay(shows_first=True)))

    def _side(self) -> Sequence[ui.Child]:
        seen = self.seen
        if self.sheet and self.sheet.foot:
            return [self.in_play(), self.sheet.foot()]
        if seen.review and seen.review.stage != "trying":
            return review_panel(seen.review, self.does, self.in_play())
        if seen.review:
            return [self.in_play(), *self.controls(), way_back(seen.review, self.does)]
        if seen.state.is_over and seen.ending:
            again = ui.button("again", _("Play again"), self.series.play_again, "main wide", enabled=not self.sheet)
            look_back = ui.button("review", _("Look back at the game"), self.does(ShowMoment()), enabled=not self.sheet)
            leader = winner(seen.state) if seen.scores else None
            ending = chrome.ending(seen.ending, seen.rules.why_over(seen.state), leader)
            return [*ending, self._kept(), ui.div("stack foot", again, look_back)]
        if seen.waiting_for == "reader" and not self.sheet_on_show():
            return [ui.button("carry-on", _("Carry on"), self.does(CarryOn()), "main wide middle")]
        finish = (
            ui.button("settle", _("Finish the game"), self.does(FinishGame()), enabled=self.may_press)
            if seen.is_settled
            else None
        )
        # The last of the controls stays at the foot, so that the next button to press does not move.
        *above, foot = self.controls()
        return [self.in_play(), *above, self._kept(), finish, foot]

    def _kept(self) -> ui.Child:
        if kept := self.seen.kept:
            words = ui.el("p", "", ui.el("b", "", _("Earlier:")), " ", kept.text)
            return ui.div("kept", words, self.why_button("why-kept", kept.why))
        return None

    def _line(self, sheet: Sheet | None) -> ui.Node:
        is_stale = sheet and sheet.ends_refusal and self._was_answered and not self._was_hinted
        news = News(self.message, tone=self.tone) if self.message or is_stale else self.seen.news
        told = ui.text(news.text, tag="span") if news.text else None
        words = ui.div("", told, " ", ui.text(self._what_next(sheet), tag="b"), role="status", data_spoken="board")
        is_new = not (self.series.match.steps or self.seen.ending or self.way_out or sheet)
        # On a phone it stands just above the buttons, so scrolling back to it keeps them in view.
        after_a_move = "above" if self._was_pressed and self.fit.is_stacked else None
        return ui.div(
            f"say {news.tone}",
            words,
            ui.div("line", ui.speaker("board"), self.why_button("why", news.why)),
            self._opponents.view(self.series, self.pupils) if is_new else None,
            data_reveal="" if self.message or self._was_answered else after_a_move,
            data_behind="" if self.word else None,
        )

    def _what_next(self, sheet: Sheet | None) -> Text:
        seen = self.seen
        name = seen.players[seen.state.current]
        match seen.waiting_for:
            case "you" if sheet:
                return sheet.step()
            case "nobody" if seen.review and seen.review.stage == "looking":
                return seen.review.moment.text
            case "you" if self._was_hinted:
                return ""
            case "you" if seen.is_settled:
                return _("{name}, no move can change the result now. Finish the game, or play on.", name=name)
            case "you":
                return self.next_step(name)
            case "partner":
                return _("It is {name}'s turn.", name=name)
            case "reader" if not self.sheet:
                return _("Press “Carry on” when you are ready.")
            case "reader" | "computer" if sheet:
                return _("{name} is waiting for you to close this.", name=name)
            case "computer" if seen.is_laid_out:
                return _("Watch the move that {name} is making.", name=name)
            case "computer":
                return _("{name} is thinking…", name=name)
        return seen.ending or ""

    def _tools(self) -> ui.Node:
        seen = self.seen
        finish = partial(
            self.ask, _("Finish now?"), _("The game ends, and the score stands."), _("Finish"), FinishGame()
        )
        return ui.row(
            chrome.tool("help", _("How to play"), partial(self.open, _("How to play"), self._rules)),
            chrome.tool("hint", _("Hint"), self._hint, enabled=seen.can_hint) if seen.settings.hints else None,
            chrome.tool("undo", _("Undo"), self.does(Undo()), enabled=seen.can_undo),
            chrome.tool("record", _("Record"), partial(self.open, _("Record"), self._record)),
            chrome.tool("finish", _("Finish"), finish, enabled=seen.can_finish),
            self.way_out or chrome.tool("new", _("New game"), self._open_new_game),
            chrome.full_screen_button(),
            label=_("Game"),
        )

    def _hint(self) -> None:
        self.close()
        self.send(AskHint())

    def _open_new_game(self) -> None:
        from .new_game import NewGameForm  # A first board need not wait for class codes.

        form = NewGameForm(self.series, self.pupils, self.on_class_settings, is_in_class=self.is_in_class)
        self.open(_("New game"), form.view)

    def _rules(self) -> list[ui.Child]:
        rules = kind_of(self.series.match.setup).rules_in_brief(self.seen.rules)
        return [
            ui.text(self.tip, "note"),
            ui.el("ol", "", *(ui.text(rule, tag="li") for rule in rules), data_spoken="board"),
        ]

    def _record(self) -> list[ui.Child]:
        rows = [
            (str(number), ui.text(news.for_record), self.why_button(f"why:{number}", news.why))
            for number, news in reversed(list(enumerate(self.series.session.record(), 1))[-_RECORD_LINES:])
        ]
        table = ui.div(
            "", ui.table((pgettext("in a game", "Move"), _("What happened"), _("Reason")), rows), data_rove=""
        )
        save = ui.button(
            "download",
            _("Download this game"),
            lambda: self.download("capture-game.json", match_to_file(self.series.match)),
        )
        return [table if rows else ui.text(_("No moves yet.")), ui.row(save)]


AnyBoard = Board[Any, Any, Any]
