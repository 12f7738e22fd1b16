from itertools import product

import pytest

import fraction_capture_widgets as fcw
from fraction_capture_widgets.core.rules.fraction_rules import Claim, Pass
from fraction_capture_widgets.core.rules.interface import winner
from fraction_capture_widgets.games.catalogue import moments_to_review
from fraction_capture_widgets.games.chance import Chance
from fraction_capture_widgets.games.fraction_capture.best_claim import best_claim, winning_claim
from fraction_capture_widgets.games.fraction_capture.computer_play import expert_worth
from fraction_capture_widgets.session.game.session import session_of

from ..support.opponents import MATCHES, act_once, points
from ..support.random_play import random_game

LEVELS = ("easy", "medium", "expert")


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("seed", range(16))
def test_every_move_and_hint_is_allowed_and_every_hint_is_correct(level, seed):
    game, computer = random_game(seed), fcw.Computer(level, seed)
    while not game.is_over:
        turns = session_of(game.match)._turns
        if turns.can_hint:
            hint = turns.find_hint()
            assert game.match.check(hint.action)
            assert all(hint.texts)
            assert not (isinstance(hint.action, Pass) and any(map(game.find_claim, game.fractions)))
        act_once(computer, game)
        assert game.history[-1].outcome.get("missed") is not True
    assert {entry.kind for entry in game.journal} <= ({"mistake"} if level != "expert" else set())


def small_position(seed):
    chance = Chance(seed)
    board = [6, *(chance.choice([2, 3, 4, 5, 7, 8]) for _ in range(3))]
    mine = [chance.between(0, size // 2) for size in board]
    position = {i: (mine[i], chance.between(0, size - mine[i])) for i, size in enumerate(board)}
    dice = chance.choice(["2d6", "4d6", (2, 3), (2, 3, 5)])
    game = fcw.FractionGame(board=board, position=position, dice=dice, close_captured=chance.percent(40), seed=seed)
    while not (game.fractions or game.is_over):
        game.roll()
    return game


def test_the_expert_finds_the_best_claim_and_every_win_that_brute_force_does():
    wins = {True: 0, False: 0}
    for game in map(small_position, range(500)):
        rules, state, worth, can_win = game.match.rules, game.match.state, expert_worth(0), False
        for fraction in game.fractions:
            every = (
                tuple((i, n) for i, n in enumerate(counts) if n)
                for counts in product(*(range(s.free + 1) for s in game.squares))
            )
            legal = [
                sections
                for sections in every
                if sum(n * 840 // game.squares[i].denominator for i, n in sections) == fraction.value * 840
            ]
            legal = [sections for sections in legal if game.check(fraction, dict(sections))]
            values = [
                sum(worth(game.squares[i], game.squares[i].shaded(0, n)) for i, n in sections) for sections in legal
            ]
            plan = best_claim(rules, state, fraction.value, worth)
            assert (plan[0] if plan else None) == pytest.approx(max(values, default=None))
            winning = any(winner(rules.apply(state, Claim(fraction, sections))[0]) == 0 for sections in legal)
            assert bool(winning_claim(rules, state, fraction.value)) == winning
            can_win |= winning
        if can_win:
            fcw.Computer("expert").play(game)
            assert game.winner == 0
            wins[all(square.decided for square in game.squares)] += 1
    assert min(wins.values()) >= 5, "Both endings must be tried"


@pytest.mark.parametrize(
    ("level", "sections"), [("easy", ((0, 2),)), ("medium", ((1, 4),)), ("expert", ((2, 1), (3, 1)))]
)
def test_each_level_has_its_style(level, sections):
    game = fcw.FractionGame(board=[4, 8, 3, 6], position={1: (1, 0), 2: (1, 1), 3: (3, 2)})
    game.roll(2, 4)
    fcw.Computer(level).play(game)
    assert game.history[-1].action.sections == sections


def test_the_easy_computer_leaves_something_to_catch():
    outcomes = []
    for seed in range(20):
        game = fcw.PolygonGame(seed=seed)
        game.draw("some_obtuse_angle", "quadrilateral")
        fcw.Computer("easy", seed).play(game)
        outcomes.append(game.history[-1].outcome)
    assert 0 < sum(bool(outcome["wrong"]) for outcome in outcomes) < 12
    assert any(outcome["missed"] for outcome in outcomes)


@pytest.mark.parametrize("level", LEVELS)
def test_its_choice_does_not_depend_on_the_rolls_to_come(level):
    games = [fcw.FractionGame(seed=seed) for seed in range(4)]
    for game in games:
        game.roll(5, 6)
        fcw.Computer(level, 1).play(game)
    assert len({game.history[-1].action for game in games}) == 1


def test_it_looks_beyond_the_menu_when_that_catches_nothing():
    shapes = {k: fcw.PolygonGame().polygons[k] for k in "EBT"}
    game = fcw.PolygonGame(polygons=shapes, deck={"angle": ["no_right_angles"], "side": ["wild"]}, seed=1)
    for _ in range(20):
        fcw.Computer("medium", 1).play(game)
    assert game.is_over


@pytest.mark.parametrize("match", MATCHES[:4])
def test_each_level_beats_the_one_below(match):
    assert sum(points(*match, seed) for seed in range(25)) > 12.5


def test_the_review_finds_a_good_move_a_missed_capture_and_a_mistake_that_came_back():
    game = fcw.FractionGame(board=[8, 8, 4, 4, 12])
    for sections in ({0: 6}, {1: 4, 2: 1}):
        game.roll(3, 4)
        with pytest.raises(fcw.IllegalMove):
            game.claim("3/4", {4: 3})
        game.claim("3/4", sections)
        game.roll(1, 7)
        game.pass_turn()
    found = moments_to_review(game.match, [0])
    assert [(moment.kind, moment.step) for moment in found] == [("good", 1), ("missed", 5), ("mistake", 5)]
    assert game.match.as_it_stood(5).state.rolled == (3, 4)
    assert moments_to_review(game.match, [1]) == []


def test_bad_arguments():
    for call in (lambda: fcw.Computer("hard"), lambda: fcw.Computer("easy").play(None)):
        with pytest.raises(fcw.InputError):
            call()
