"""Sessions to test with."""

import fraction_capture_widgets as fcw
from fraction_capture_widgets.core.rules.cards import as_card
from fraction_capture_widgets.core.rules.fraction_rules import Claim, Pass
from fraction_capture_widgets.core.rules.polygon_state import Accept, Challenge, Choose
from fraction_capture_widgets.session.actors import Actor
from fraction_capture_widgets.session.commands import (
    AcceptTaking,
    AskHint,
    CarryOn,
    ChallengePolygon,
    Confirm,
    DrawCards,
    EnterCards,
    EnterRoll,
    LetComputerPlay,
    NameProperties,
    PassTurn,
    RollDice,
    TakeTicked,
    Tick,
)
from fraction_capture_widgets.session.events import Refused
from fraction_capture_widgets.session.game.session import session_of


class Table:
    """A game with an actor at it, who sets the computer's pace."""

    def __init__(self, game, *, seats=(0, 1), **changes):
        if changes:
            game.match.reseat(game.players[:1] if "opponent" in changes else game.players, **changes)
        self.game, self.session, self.actor = game, session_of(game.match), Actor(frozenset(seats))
        self.session.join(self.actor, sets_pace=True)

    @property
    def view(self):
        return self.session.view(self.actor)

    @property
    def says(self):
        return str(self.view.news.text)

    def do(self, *commands):
        """The last command's events. None may be refused."""
        for command in commands:
            events = self.session.submit(self.actor, command)
            assert not isinstance(events[0], Refused), str(events[0].message)
        return events

    def refusal(self, command, seen=None):
        before = self.game.history
        (event,) = self.session.submit(self.actor, command, seen)
        assert isinstance(event, Refused) and self.game.history == before
        return str(event.message)

    def take(self, letters):
        return self.do(*map(Tick, letters), TakeTicked())

    def follow_the_hints(self):
        """One decision, made as the third hint says."""
        if not self.view.can_hint:
            return self.do(RollDice() if isinstance(self.game, fcw.FractionGame) else DrawCards())
        self.do(AskHint(), AskHint(), AskHint())
        presence = self.session._present[self.actor]
        match self.session._turns_of(presence).hint.action:
            case Claim():
                return self.do(Confirm())
            case Pass():
                return self.do(PassTurn())
            case Choose(side):
                return self.do(NameProperties((side,)))
            case Challenge(letter):
                return self.do(ChallengePolygon(letter))
            case Accept():
                return self.do(AcceptTaking())
        return self.do(TakeTicked())

    def play_to_the_end(self):
        while not self.game.is_over:
            if self.view.waiting_for == "you":
                self.follow_the_hints()
            else:
                self.do(CarryOn() if self.view.waiting_for == "reader" else LetComputerPlay())


def rolled(first, second, *, settings=None, opponent=None, **options):
    changes = {name: value for name, value in (("settings", settings), ("opponent", opponent)) if value}
    table = Table(fcw.FractionGame(**options), **changes)
    table.do(EnterRoll(first, second))
    return table


def drawn(angle="all_angles_equal", side="quadrilateral", *, opponent=None, **options):
    """By default D, E, G and T fit."""
    table = Table(fcw.PolygonGame(**options), **({"opponent": opponent} if opponent else {}))
    table.do(EnterCards(as_card(angle), as_card(side) if side else None))
    return table
