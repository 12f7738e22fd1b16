"""One suite for both games."""

from contextlib import suppress

import pytest

import fraction_capture_widgets as fcw
from fraction_capture_widgets.games.catalogue import kind_of
from fraction_capture_widgets.games.chance import Chance

from ..support.random_play import play_and_check, random_action, random_game


def play(game, seed, steps):
    chance = Chance(seed)
    for _ in range(steps):
        with suppress(fcw.IllegalMove):
            random_action(game, chance)


@pytest.mark.parametrize("seed", range(120))
def test_a_random_game_ends_loses_nothing_replays_and_reopens(seed):
    game = play_and_check(seed)
    assert all(str(kind_of(game.match.setup).narrate(game.match, step)) for step in range(len(game.history)))


@pytest.mark.parametrize("seed", range(20))
def test_a_loaded_game_goes_on_as_the_saved_one_would(seed):
    game = random_game(seed)
    play(game, "before", 12)
    game.save("game.json")
    loaded = fcw.load("game.json")
    for each in (game, loaded):
        play(each, "after", 40)
    assert (type(loaded), loaded.history, loaded.journal) == (type(game), game.history, game.journal)


@pytest.mark.parametrize("kind", [fcw.FractionGame, fcw.PolygonGame])
def test_seeds_names_and_finishing_early(kind):
    assert kind().seed != kind().seed
    assert kind().players == ("Player 1", "Player 2")
    assert kind(players=["player 2"]).players == ("player 2", "The other player")
    game = kind(players=[" Ada  L ", "李明"], position={0: (2, 0)} if kind is fcw.FractionGame else ("A", ""))
    game.finish()
    assert (game.players, game.is_over, game.winner) == (("Ada L", "李明"), True, 0)
    game.undo()
    assert not game.is_over


def test_a_seed_gives_the_same_game_on_every_machine():
    assert [fcw.FractionGame(seed=seed).roll() for seed in (1, 2, -3)] == [(6, 10), (7, 8), (9, 11)]
    game = fcw.PolygonGame(seed=1)
    game.draw()
    assert game.cards == ("some_right_angle", "no_parallel_sides")


def test_the_history_cannot_be_changed_through_its_entries():
    game = fcw.FractionGame()
    game.finish()
    with pytest.raises(AttributeError):
        game.history[-1].action.note = 1
