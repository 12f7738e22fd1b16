"""Both seats and a watcher send any command at any time, and all that must hold is checked after each."""

import json

import pytest

import fraction_capture_widgets as fcw
from fraction_capture_widgets.core.fractions.written import total
from fraction_capture_widgets.core.geometry.properties import CARDS
from fraction_capture_widgets.core.rules.cards import STEAL, WILD
from fraction_capture_widgets.core.rules.fraction_rules import shaded_terms
from fraction_capture_widgets.core.rules.interface import Finish
from fraction_capture_widgets.games.chance import Chance
from fraction_capture_widgets.games.coaching import WhyFit
from fraction_capture_widgets.games.saves import match_from_data, match_to_file
from fraction_capture_widgets.session import commands
from fraction_capture_widgets.session.commands import (
    CarryOn,
    ChallengePolygon,
    ChooseFraction,
    Confirm,
    DrawExtraCard,
    EnterCards,
    EnterRoll,
    FinishGame,
    GiveAnswer,
    LeaveReview,
    LetComputerPlay,
    NameProperties,
    PassTurn,
    Pencil,
    Shade,
    ShowMoment,
    Tick,
    TryMoment,
    Undo,
)
from fraction_capture_widgets.session.events import Event, Hinted, Played, Refused

from ..support.random_play import check_nothing_is_lost, random_game
from .tables import Table

OUT_OF_TURN = (Undo, FinishGame, CarryOn, LetComputerPlay, ShowMoment, TryMoment, LeaveReview)


def any_command(chance, game):
    letter, card = chance.choice("ABCDEFGHIJKLMNOPQRST?"), chance.choice([*CARDS.values(), STEAL, WILD])
    angle, side = (chance.choice(list(CARDS.values())) for _ in range(2))
    fraction = fcw.WrittenFraction(chance.between(1, 6), chance.between(1, 6))
    arguments = {
        EnterRoll: (chance.between(0, 7), chance.between(1, 6)),
        ChooseFraction: (chance.choice([fraction, *getattr(game, "fractions", ())]),),
        Shade: (chance.between(-1, 9), chance.between(-1, 4)),
        Confirm: (chance.choice(["", "1/2 = 2/4", "1 = 2"]),),
        PassTurn: (chance.percent(50),),
        EnterCards: (card, chance.choice([side, None])),
        DrawExtraCard: (chance.choice(["angle", "side", "hat"]), chance.choice([card, None])),
        NameProperties: ((angle, side, side)[chance.below(2) : chance.between(1, 3)],),
        Tick: (letter, chance.percent(80)),
        ChallengePolygon: (chance.choice([letter, *sorted(getattr(game, "just_taken", ()))]),),
        ShowMoment: (chance.between(-1, 2),),
        Pencil: (1,),
        GiveAnswer: ("1",),
    }
    kind = chance.choice(
        [each for each in commands.Command.__subclasses__() if each is not FinishGame or chance.percent(3)]
    )
    return kind(*arguments.get(kind, ()))


@pytest.mark.parametrize("seed", range(40))
def test_whatever_is_sent_the_game_holds_together(seed):
    game, chance = random_game(seed), Chance("commands", seed)
    if seed % 4 > 1:
        game.match.reseat(["Ada"], opponent="easy")
    tables = [Table(game, seats=seats) for seats in ([0], [1], [])]
    match, played, shown_at = game.match, 0, 0
    for _ in range(1200):
        table, command = chance.choice(tables), any_command(chance, game)
        view, steps, views = table.view, list(match.steps), [each.view for each in tables]
        if view.waiting_for == "you" and chance.percent(15):
            table.follow_the_hints()  # Or the game would hardly move.
            played += 1
            continue
        events = table.session.submit(table.actor, command, view.position)

        assert events and all(isinstance(event, Event) for event in events)
        if isinstance(events[0], Refused):
            assert match.steps == steps and str(events[0].message)
            assert [each.view.draft for each in tables] == [each.draft for each in views]
        elif not isinstance(command, OUT_OF_TURN):
            assert view.waiting_for == "you" and view.state.current in table.actor.seats
        if view.review or not table.actor.seats:
            assert match.steps == steps
        if len(match.steps) < len(steps):
            assert steps[-1].player in table.actor.seats or isinstance(steps[-1].action, Finish)
            assert view.can_undo and len(match.steps) >= shown_at
        if len(match.steps) != len(steps):
            assert isinstance(table.session.submit(table.actor, command, view.position)[0], Refused)
        if isinstance(events[0], Hinted) and events[0].level < 3 and getattr(view.draft, "sections", ()):
            made = total(shaded_terms(view.state.squares, view.draft.sections))
            if made in [
                each.value for each in ([view.draft.fraction] if view.draft.fraction else view.state.fractions)
            ]:
                assert (table.view.draft.fraction.value, table.view.draft.sections) == (made, view.draft.sections)
        if any(isinstance(event, Played) and isinstance(event.news.why, WhyFit) for event in events):
            shown_at = len(match.steps)

        check_nothing_is_lost(game)
        waiting = [each.view.waiting_for for each in tables if not each.view.review]
        assert waiting.count("you") <= 1
        assert game.is_over or waiting[0] in ("you", "computer", "reader") or waiting[1] == "you", "Nobody can move"
        for each in tables:
            if each.view.waiting_for != "you":
                assert (each.view.actions, each.view.can_hint) == ((), False)
                assert each.view.draft == table.session._turns_of(table.session._present[each.actor]).blank_draft()
    assert played
    reopened = match_from_data(json.loads(match_to_file(match)))
    assert (reopened.problem, reopened.state) == (None, match.state)
