"""A seat's commands in Polygon Capture."""

from dataclasses import replace

from ...core.geometry.phrases import as_property
from ...core.geometry.properties import Property
from ...core.messages import _
from ...core.rules.cards import KINDS
from ...core.rules.interface import Action
from ...core.rules.polygon_rules import PolygonRules
from ...core.rules.polygon_state import Accept, Capture, Challenge, Choose, Draw, DrawExtra, PolygonState, Steal
from ...core.values import Value
from ...games.coaching import Hint, Place, Why
from ...games.polygon_capture.dealing import deal, deal_extra
from ...games.polygon_capture.hints import table_hint
from ...games.polygon_capture.narration import why_fit
from ..commands import (
    AcceptTaking,
    ChallengePolygon,
    Command,
    DrawCards,
    DrawExtraCard,
    EnterCards,
    NameProperties,
    SayNothingFits,
    TakeTicked,
    Tick,
)
from ..events import Drafted, Event, NothingFits, Refusal, Retried, require
from .turns import HINT_LEVELS, Turns


class Ticks(Value):
    letters: frozenset[str] = frozenset()
    named: tuple[Property, ...] = ()
    """The two properties of a Steal."""

    def are_open(self, state: PolygonState) -> bool:
        return state.phase in ("capture", "missed") or bool(self.named)


class PolygonTurns(Turns[PolygonRules, PolygonState, Ticks]):
    decisions, throws, refusals_go_stale = (Capture, Steal), Draw, False

    def blank_draft(self) -> Ticks:
        return Ticks()

    def draft_of(self, action: Action) -> Ticks:
        named = (action.angle, action.side) if isinstance(action, Steal) else ()
        return Ticks(frozenset(action.letters), named) if isinstance(action, Capture | Steal) else Ticks()

    def start_afresh(self, *, undone: bool) -> None:
        ticked, steps = self.draft.letters, self.match.steps
        super().start_afresh(undone=undone)
        # A challenge leaves the same player choosing among the same polygons, by the same cards.
        if not undone and isinstance(steps[-1].action, Challenge):
            self.draft = Ticks(ticked)

    def read(self, command: Command) -> Action | Event:
        rules, state = self.match.rules, self.match.state
        match command:
            case DrawCards():
                return deal(self.match)
            case EnterCards(angle, side):
                return Draw(angle, side, typed=True)
            case SayNothingFits():
                require(rules.check_extra(state, "side") or rules.check_extra(state, "angle"))
                return NothingFits()
            case DrawExtraCard(kind, real_card) if kind in KINDS:
                return DrawExtra(kind, real_card, typed=True) if real_card else deal_extra(self.match, kind)
            case NameProperties((side,)):
                return Choose(side)
            case NameProperties((angle, side)):
                if state.phase != "steal":
                    raise Refusal(rules.out_of_turn(state).message)
                require(rules.check_made_up(as_property(angle, "angle"), as_property(side, "side")))
                self.draft = replace(self.draft, named=(angle, side))
                return Drafted()
            case Tick(letter, ticked):
                return self._tick(letter, ticked)
            case TakeTicked():
                letters = tuple(sorted(self.draft.letters))
                return (
                    Steal(self.draft.named[0], self.draft.named[1], letters) if self.draft.named else Capture(letters)
                )
            case ChallengePolygon(letter):
                return Challenge(letter)
            case AcceptTaking():
                return Accept()
        raise Refusal(_("That is not a move in this game."))

    def why_wrong(self, action: Action) -> Why | None:
        rules, state = self.match.rules, self.match.state
        if not (isinstance(action, Capture | Steal) and (wanted := state.wanted_for(action))):
            return None
        taken, fitting = frozenset(action.letters), rules.fitting_on_offer(state, *wanted)
        return why_fit(rules, min(taken - fitting), wanted) if taken - fitting else None

    def judge_again(self, action: Action) -> Retried:
        assert isinstance(action, Capture | Steal)
        rules, state = self.match.rules, self.match.state
        wanted = state.wanted_for(action)
        fitting = rules.fitting_on_offer(state, *wanted)
        about = fitting - set(action.letters) or fitting
        why = self.why_wrong(action) or (why_fit(rules, min(about), wanted) if about else None)
        return Retried(self.match.check(action), why)

    @property
    def choice(self) -> object:
        return self.draft.named

    @property
    def lit(self) -> frozenset[Place]:
        """Once the right shapes are ticked, those that fit only one card would outshine them."""
        is_told = self.hint and self._hints_given == HINT_LEVELS and isinstance(self.hint.action, Capture)
        return frozenset() if is_told else super().lit

    def find_hint(self) -> Hint:
        return table_hint(self.match.rules, self.match.state, self.draft.named, is_practice=self.is_practice)

    def follow(self, hint: Hint, level: int) -> None:
        # With nothing to light, the second hint names a button that shows only while nothing is ticked.
        tells_the_move = level == HINT_LEVELS or (level > 1 and not hint.lit)
        if tells_the_move and isinstance(hint.action, Capture | Steal):
            self.draft = self.draft_of(hint.action)

    def _tick(self, letter: str, ticked: bool) -> Drafted:
        state, letters = self.match.state, self.draft.letters
        if not self.draft.are_open(state):
            raise Refusal(self.match.rules.out_of_turn(state).message)
        if letter not in state.on_offer:
            raise Refusal(self.match.rules.not_on_offer(state, letter))
        self.draft = replace(self.draft, letters=letters | {letter} if ticked else letters - {letter})
        return Drafted()
