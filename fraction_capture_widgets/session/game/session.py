"""Decides who may do what in one game, and what each of them sees."""

from dataclasses import dataclass, field
from itertools import count
from weakref import WeakKeyDictionary, WeakValueDictionary

from ...core.errors import CaptureError
from ...core.judgement import Judgement, accepted, refused
from ...core.messages import _
from ...core.rules.interface import Action, Finish, game_is_over
from ...games.by_game import ByGame
from ...games.catalogue import computer_choice, kind_of, moments_to_review
from ...games.coaching import News, result
from ...games.listeners import Listeners
from ...games.match import AnyMatch
from ...language.verdicts import IllegalMove
from ..actors import Actor
from ..commands import (
    AskHint,
    CarryOn,
    Command,
    FinishGame,
    LeaveReview,
    LetComputerPlay,
    ShowMoment,
    TryMoment,
    Undo,
    checked,
)
from ..events import CarriedOn, Drafted, Event, Played, Refusal, Refused, ReviewMoved, Undone, refusal_of, require
from .review import Review
from .telling import answer_was_shown, kept_feedback, latest_news, news_of, record_of, remark_after
from .turns import AnyTurns
from .view import AnyGameView, GameView, ReviewView, Waiting

NO_REAL_THROWS = _("In a class, the computer rolls the dice and draws the cards.")
_TURNS = ByGame[type[AnyTurns]](
    __package__, fraction="fraction_turns:FractionTurns", polygon="polygon_turns:PolygonTurns"
)
_positions = count(1)
_sessions: "WeakValueDictionary[int, GameSession]" = WeakValueDictionary()


@dataclass(eq=False, repr=False)
class _Presence:
    """What is one actor's own."""

    sets_pace: bool = False
    position: int = field(default_factory=lambda: next(_positions))
    remark: News | None = None
    """The answer to their last command, where that was not a move."""
    has_read: bool = False
    saw_last_step: bool = False
    """Not so for someone who has just joined, as after a reload."""
    review: Review | None = None


def session_of(match: AnyMatch) -> "GameSession":
    """The one session of this match, however many boards show it."""
    session = _sessions[id(match)] = _sessions.get(id(match)) or GameSession(match)
    return session


class GameSession:
    def __init__(self, match: AnyMatch) -> None:
        self.match = match
        self.listeners = Listeners()
        self._turns = _TURNS[match.rules.name](match)
        self._present = WeakKeyDictionary[Actor, _Presence]()
        self._movers = WeakValueDictionary[int, Actor]()
        """Who made each step, where that was an actor who is still about."""
        self._steps_seen, self._state_seen = len(match.steps), match.state
        self._is_busy = False
        self._laid_out: Action | None = None
        """The computer's move, while it is on show as a draft."""
        match.listeners.add(self._match_changed)

    @property
    def is_shared(self) -> bool:
        return len(self._present) > 1

    def join(self, actor: Actor, *, sets_pace: bool = False) -> None:
        """Unless someone `sets_pace`, with LetComputerPlay, the computer answers each move at once."""
        self._present.setdefault(actor, _Presence()).sets_pace = sets_pace
        self._settle()

    def leave(self, actor: Actor) -> None:
        self._present.pop(actor, None)
        if self._present:
            self._settle()

    def submit(self, actor: Actor, command: Command, seen: int | None = None) -> list[Event]:
        """`seen` is the position in the actor's view. With it, a late or doubled command is refused."""
        you = self._present.get(actor)
        if you is None:
            return [Refused(_("Join the game first."))]
        if seen not in (None, you.position):
            return [Refused(_("The game has moved on. Look again."))]
        first_new, self._is_busy = len(self.match.steps), True
        try:
            event = self._obey(actor, you, checked(command))
        except CaptureError as error:
            event = refusal_of(error)
        finally:
            self._is_busy = False
        if event:
            you.remark = remark_after(event, you.remark, self._turns_of(you))
        self._settle()
        played: list[Event] = [
            Played(step.player, step.action, news_of(self.match, number))
            for number, step in enumerate(self.match.steps[first_new:], first_new)
        ]
        return [event, *played] if event else played

    def view(self, actor: Actor) -> AnyGameView:
        you = self._present.get(actor) or _Presence()
        review, waiting = you.review, self._waiting_for(actor, you)
        turns = self._turns_of(you)
        match, yours = turns.match, waiting == "you"
        state, settings = match.state, match.setup.settings
        latest = review.news if review else latest_news(match)
        is_laid_out = waiting == "computer" and self._laid_out is not None
        sees_draft = yours or is_laid_out
        actions = match.rules.options(state) if yours else ()
        return GameView(
            position=you.position,
            rules=match.rules,
            state=state,
            players=match.players,
            settings=settings,
            scores=None if settings.hide_scores else state.scores,
            waiting_for=waiting,
            actions=tuple(each for each in actions if not review or each in turns.decisions),
            draft=turns.draft if sees_draft else turns.blank_draft(),
            is_laid_out=is_laid_out,
            progress=turns.progress() if sees_draft else None,
            last_action=match.steps[-1].action if match.steps else None,
            last_throw=turns.last_throw,
            news=you.remark or latest,
            is_unread=latest.must_be_read and you.saw_last_step and not you.has_read,
            kept=None if review else kept_feedback(match),
            lit=(turns.lit if yours else None) or latest.lit,
            can_hint=yours and turns.can_hint,
            can_undo=bool(self._check_undo(actor, you)),
            can_finish=bool(self._check_finish(actor, you)),
            is_settled=not review and turns.throws in actions and match.rules.is_settled(state),
            ending=None if review else match.problem or (result(match) if state.is_over else None),
            review=ReviewView(review.moment, review.place, len(review.moments), review.stage) if review else None,
        )

    def record(self) -> list[News]:
        return record_of(self.match)

    # Commands.

    def _obey(self, actor: Actor, you: _Presence, command: Command) -> Event | None:
        """None where the steps that were played say it all."""
        match command:
            case Undo():
                require(self._check_undo(actor, you))
                self.match.undo()
                return Undone(self.match.state.current)
            case FinishGame():
                require(self._check_finish(actor, you))
                self._movers[len(self.match.steps)] = actor
                self.match.play(Finish())
                return None
            case CarryOn():
                you.has_read = True
                return CarriedOn()
            case LetComputerPlay(shows_first):
                if self._waiting_for(actor, you) != "computer" or 0 not in actor.seats:
                    raise Refusal(_("It is not the computer's turn."))
                return self._computer_step(shows_first=shows_first)
            case ShowMoment() | TryMoment() | LeaveReview():
                return self._move_review(actor, you, command)
        return self._take_turn(actor, you, command)

    def _take_turn(self, actor: Actor, you: _Presence, command: Command) -> Event | None:
        if self._waiting_for(actor, you) != "you":
            over = game_is_over().message if self.match.state.is_over else None
            raise Refusal(self.match.problem or over or _("It is not your turn. Wait for the other player."))
        turns = self._turns_of(you)
        wanted = turns.give_hint() if isinstance(command, AskHint) else turns.read(command)
        if isinstance(wanted, Event):
            return wanted
        if self.match.hidden_seed and wanted != kind_of(self.match.setup).rethrow(self.match, wanted):
            raise Refusal(NO_REAL_THROWS)
        if you.review:
            retried = you.review.retry(wanted)
            if retried.judgement:
                you.position = next(_positions)
            return retried
        step = len(self.match.steps)
        try:
            turns.play(wanted)
        except IllegalMove as error:
            raise Refusal(error.reason, turns.why_wrong(wanted)) from None
        self._movers[step] = actor
        return None

    def _move_review(self, actor: Actor, you: _Presence, command: Command) -> ReviewMoved:
        if isinstance(command, LeaveReview):
            you.review = None
        else:
            review = you.review or self._new_review(actor)
            if isinstance(command, ShowMoment):
                review.show(command.place)
            else:
                review.show(review.place, "trying")
            you.review = review
        you.position = next(_positions)
        return ReviewMoved(you.review.moment if you.review else None)

    def _new_review(self, actor: Actor) -> Review:
        if not self.match.state.is_over:
            raise Refusal(_("You can look back when the game is over."))
        moments = moments_to_review(self.match, self._seats_of(actor))
        if not moments:
            raise Refusal(_("This game has no captures or mistakes to look back at."), is_wrong=False)
        if not answer_was_shown(self.match):
            self.match.note("review")
        return Review(self._turns, moments)

    def _check_finish(self, actor: Actor, you: _Presence) -> Judgement:
        if you.review or not self._seats_of(actor):
            return refused(_("Only a player can finish the game."))
        return self.match.check(Finish())

    def _check_undo(self, actor: Actor, you: _Presence) -> Judgement:
        if not (possible := self.match.check_undo()):
            return possible
        if self._owner_of_last_step() is not actor:
            return refused(_("Only whoever made a move can take it back."))
        if answer_was_shown(self.match) or self._laid_out:
            return refused(_("Hints or an answer have been shown, so it is too late to undo."))
        return accepted()

    def _owner_of_last_step(self) -> Actor | None:
        """A move that was made in code, or on a board that has gone, falls to the first actor in that seat."""
        mover, player = self._movers.get(len(self.match.steps) - 1), self.match.steps[-1].player
        if mover in self._present:
            return mover
        return next((actor for actor in self._present if player in self._seats_of(actor)), None)

    # Who is waited for.

    def _seats_of(self, actor: Actor) -> list[int]:
        return [seat for seat in sorted(actor.seats) if not self.match.is_computer(seat)]

    def _turns_of(self, you: _Presence) -> AnyTurns:
        return you.review.turns if you.review else self._turns

    def _waiting_for(self, actor: Actor, you: _Presence) -> Waiting:
        if you.review:
            return "you" if you.review.stage == "trying" else "nobody"
        if self._is_computers_turn:
            return "reader" if latest_news(self.match).must_be_read and not you.has_read else "computer"
        if self.match.problem or self.match.state.is_over:
            return "nobody"
        return "you" if self.match.state.current in actor.seats else "partner"

    @property
    def _is_computers_turn(self) -> bool:
        match = self.match
        return match.is_computer(match.state.current) and not (match.state.is_over or match.problem)

    def _computer_step(self, *, shows_first: bool = False) -> Drafted | None:
        setup, turns = self.match.setup, self._turns
        action = self._laid_out or computer_choice(self.match, setup.opponent or "", setup.seed)
        if shows_first and not self._laid_out and turns.draft_of(action) != turns.blank_draft():
            self._laid_out, turns.draft = action, turns.draft_of(action)
            return Drafted()
        turns.play(action)
        return None

    # Keeping up with the match, which a program may also change.

    def _match_changed(self) -> None:
        match = self.match
        if match.state is not self._state_seen:
            undone = len(match.steps) < self._steps_seen
            self._steps_seen, self._state_seen = len(match.steps), match.state
            self._laid_out = None
            self._turns.start_afresh(undone=undone)
            if undone:
                self._movers.pop(len(match.steps), None)
            for actor, was in list(self._present.items()):
                self._present[actor] = _Presence(was.sets_pace, has_read=undone, saw_last_step=True)
        self._settle()

    def _settle(self) -> None:
        if self._is_busy:
            return
        self._is_busy = True
        try:
            while self._is_computers_turn and not any(each.sets_pace for each in self._present.values()):
                self._computer_step()
        finally:
            self._is_busy = False
        self.listeners.tell()
