"""Seeded games over all the options, played at random, with everything that must hold checked at each step."""

import json
from contextlib import suppress

import fraction_capture_widgets as fcw
from fraction_capture_widgets.core.rules.cards import STANDARD_DECKS
from fraction_capture_widgets.games.chance import Chance
from fraction_capture_widgets.games.polygon_capture.computer_play import made_up
from fraction_capture_widgets.games.public.loading import AnyGame, as_game
from fraction_capture_widgets.games.saves import match_from_data, match_to_file

MOST_STEPS = 50_000


def random_game(seed: int) -> AnyGame:
    """Even seeds are Fraction Capture, and odd ones Polygon Capture."""
    chance = Chance("options", seed)
    if seed % 2 == 0:
        own = [6, *(chance.between(2, 24) for _each in range(chance.between(1, 8)))]
        return fcw.FractionGame(
            board=chance.choice(["starter", "classic", "advanced", own]),
            dice=chance.choice([None, "2d6", "2d12", "4d6", (1, 2, 3, 5)]),
            close_captured=chance.percent(30),
            position={0: (1, 0)} if chance.percent(20) else None,
            seed=seed,
        )
    letters = chance.shuffled(fcw.PolygonGame().polygons.items())[: chance.choice([6, 12, 20, 20])]
    angles, sides = (chance.shuffled(deck)[: chance.choice([2, 8, 8])] for deck in STANDARD_DECKS)
    return fcw.PolygonGame(
        polygons=dict(letters),
        deck={"angle": angles, "side": sides + ["at least 5 sides"] * chance.below(2)},
        mode=chance.choice(["challenge", "coach"]),
        penalty=chance.percent(30),
        position=(letters[0][0], letters[1][0]) if chance.percent(20) else None,
        seed=seed,
    )


def random_action(game: AnyGame, chance: Chance) -> None:
    """May well be illegal."""
    if chance.percent(4):
        game.undo()
    elif isinstance(game, fcw.PolygonGame):
        _polygon_action(game, chance)
    elif not game.fractions:
        game.roll()
    elif chance.percent(10):
        game.claim(game.fractions[0], {chance.below(len(game.squares)): chance.between(1, 3)})
    elif claim := game.find_claim(fraction := chance.choice(game.fractions)):
        game.claim(fraction, claim)
    else:
        game.pass_turn()


def _polygon_action(game: fcw.PolygonGame, chance: Chance) -> None:
    stray = chance.choice(sorted(game.polygons)) * chance.percent(20)
    if game.phase == "draw":
        game.draw()
    elif game.phase in ("wild", "steal"):
        angle, side = made_up("easy", game.match.rules, game.match.state, chance)
        if game.phase == "wild":
            game.choose(side.id)
        else:
            game.steal(angle.id, side.id, {*stray, *game.match.state.on_offer & game.match.rules.fitting(angle, side)})
    elif game.just_taken and chance.percent(40):
        game.challenge(chance.choice(sorted(game.just_taken)))
    elif game.phase == "review":
        game.accept()
    elif chance.percent(25):
        game.draw_extra(chance.choice(["angle", "side"]))
    else:
        game.capture([*stray, *(letter for letter in sorted(game.matches()) if chance.percent(80))])


def check_nothing_is_lost(game: AnyGame) -> None:
    if isinstance(game, fcw.PolygonGame):
        assert sorted([*game.centre, *game.piles[0], *game.piles[1]]) == sorted(game.polygons)
        assert game.just_taken <= game.piles[1 - game.current]
        assert game.scores == tuple(map(len, game.piles))
    else:
        assert all(square.free >= 0 and min(square.claimed) >= 0 for square in game.squares)
        assert game.scores == tuple(sum(2 * s.claimed[p] > s.denominator for s in game.squares) for p in (0, 1))


def play_and_check(seed: int) -> AnyGame:
    game, chance = random_game(seed), Chance("moves", seed)
    for _step in range(MOST_STEPS):
        if game.is_over:
            break
        before = game.match.state, len(game.match.log)
        with suppress(fcw.IllegalMove):
            random_action(game, chance)
            before = game.match.state, len(game.match.log)
        assert (game.match.state, len(game.match.log)) == before, "A refused move changed the game"
        check_nothing_is_lost(game)
    assert game.is_over, f"Game {seed} did not end"
    assert game.match.as_it_stood(len(game.history)).state == game.match.state
    reopened = as_game(match_from_data(json.loads(match_to_file(game.match))))
    assert (reopened.problem, reopened.match.state, match_to_file(reopened.match)) == (
        None,
        game.match.state,
        match_to_file(game.match),
    )
    return game
