from fractions import Fraction
from itertools import product

import pytest
import sympy
from hypothesis import given, settings
from hypothesis import strategies as st

import fraction_capture_widgets as fcw
from fraction_capture_widgets.core.rules.claim_search import find_claim
from fraction_capture_widgets.core.rules.fraction_rules import Roll


def rolled(first, second, **options):
    game = fcw.FractionGame(**options)
    game.roll(first, second)
    return game


def outcome(verdict):
    return verdict.correct, verdict.allowed


def test_twelve_sevenths_over_two_squares():
    game = fcw.FractionGame(board=[7, 7, 2], dice="2d12", players=["Ada", "Ben"], seed=1)
    assert game.fractions == ()
    assert game.roll(7, 12) == game.rolled == (7, 12)
    assert [str(fraction) for fraction in game.fractions] == ["12/7", "7/12"]
    assert game.check("12/7", {0: 7, 1: 5})
    assert game.find_claim("7/12") is None
    game.claim("12/7", {0: 7, 1: 5, 2: 0})
    square = game.squares[1]
    assert (square.denominator, square.claimed, square.owner, square.blocked) == (7, (5, 0), 0, False)
    assert (game.current, game.scores, game.rolled, game.winner) == (1, (2, 0), None, None)
    game.roll(1, 5)
    game.pass_turn()
    assert (game.current, game.history[-1].outcome) == (0, {"missed": False})


def test_a_whole_number_is_barred_and_a_double_rolls_again():
    game = rolled(3, 6)
    assert [str(fraction) for fraction in game.fractions] == ["3/6"]
    assert outcome(game.check("6/3", {3: 3, 4: 3})) == (True, False)
    assert "Whole numbers are not allowed" in game.check("6/3", {3: 3, 4: 3}).message
    assert game.find_claim("6/3") is None
    game = rolled(4, 4)
    assert game.fractions == ()
    with pytest.raises(fcw.IllegalMove, match="double"):
        game.pass_turn()
    game.roll(6, 8)
    assert (game.current, [str(fraction) for fraction in game.fractions]) == (0, ["8/6", "6/8"])


@pytest.mark.parametrize("size", [2, 4, 6, 8, 10, 12])
def test_every_equivalent_of_a_half_counts(size):
    assert rolled(1, 2, board=[size]).check("1/2", {0: size // 2})


@pytest.mark.parametrize("third", [(1, 3), (2, 6), (3, 9), (4, 12)])
def test_eleven_thirds_split_over_six_squares(third):
    game = rolled(11, 3, board=[3, 3, 3, 6, 6, third[1]])
    five = {0: 2, 1: 2, 2: 2, 3: 4, 4: 4}
    assert game.check("11/3", five | {5: third[0]})
    assert outcome(game.check("11/3", five)) == (False, False)
    assert game.check("11/3", five).message == "You shaded 10/3, which is less than 11/3."


@pytest.mark.parametrize(
    ("count", "size"), [(2, 2), (2, 3), (3, 4), (3, 5), (4, 6), (4, 7), (5, 8), (5, 9), (6, 10), (6, 11), (7, 12)]
)
def test_more_than_half_captures_and_one_section_fewer_does_not(count, size):
    squares = fcw.FractionGame(
        board=[size, size, size], position={0: (count, 0), 1: (0, count), 2: (count - 1, 0)}
    ).squares
    assert [square.owner for square in squares] == [0, 1, None]


def test_half_each_blocks_and_equal_scores_draw():
    game = rolled(1, 2, board=[4], position={0: (0, 2)})
    assert not game.squares[0].blocked
    game.claim("1/2", {0: 2})
    assert (game.squares[0].blocked, game.squares[0].owner, game.is_over, game.winner) == (True, None, True, None)
    assert game.history[-1].outcome == {"captured": [], "blocked": [0]}
    with pytest.raises(fcw.IllegalMove, match="over"):
        game.roll()


@pytest.mark.parametrize(
    "fraction", ["5/6", "10/12", "five sixths", Fraction(5, 6), sympy.Rational(5, 6), fcw.WrittenFraction(5, 6)]
)
def test_any_exact_sum_and_any_way_of_giving_the_fraction(fraction):
    game = rolled(5, 6, board=[2, 3])
    game.claim(fraction, {0: 1, 1: 1})
    assert str(game.history[-1].action.fraction) == "5/6"


def test_the_four_kinds_of_verdict_on_a_claim():
    game = rolled(3, 4, board=[4, 8], position={0: (0, 2)})
    assert outcome(game.check("3/4", {0: 2, 1: 2})) == (True, True)
    assert game.check("3/4", {0: 3}) == fcw.Verdict(
        True, False, "Square 1 has only 2 free sections, so you cannot shade 3 there."
    )
    assert outcome(game.check("1/2", {1: 4})) == (True, False)
    assert game.check("3/4", {1: 8}) == fcw.Verdict(False, False, "You shaded 8/8, which is more than 3/4.")
    for sections in ({}, {2: 1}, {-1: 6}, {0: -1, 1: 8}):
        assert outcome(game.check("3/4", sections)) == (False, False)
    assert (game.journal, len(game.history)) == ((), 1)


@pytest.mark.parametrize("closed", [False, True])
def test_a_captured_square_is_open_unless_the_house_rule_closes_it(closed):
    game = rolled(1, 4, board=[4, 3], position={0: (0, 3)}, close_captured=closed)
    assert outcome(game.check("1/4", {0: 1})) == (True, not closed)
    assert game.find_claim("1/4") == (None if closed else {0: 1})
    if not closed:
        game.claim("1/4", {0: 1})
        assert game.history[-1].outcome["captured"] == []


def test_a_pass_with_a_move_on_the_board_is_noted():
    game = rolled(1, 2)
    game.pass_turn()
    assert game.history[-1].outcome == {"missed": True}


def test_the_game_ends_when_no_roll_allows_a_move():
    game = rolled(2, 3, board=[3, 7], dice=(2, 3))
    game.claim("2/3", {0: 2})
    assert (game.is_over, game.winner, game.squares[1].decided) == (True, 0, False)


@pytest.mark.parametrize(
    ("options", "sizes", "faces"),
    [
        ({}, sorted([*range(2, 13)] * 3), range(1, 13)),
        ({"board": "classic"}, sorted([*range(2, 7)] * 4), range(1, 7)),
        ({"board": "starter"}, [2, 2, 3, 3, 4, 4, 6, 6, 8, 8], [1, 2, 3, 4, 6, 8]),
        ({"board": [24], "dice": "4d6"}, [24], range(2, 13)),
        ({"board": [24]}, [24], range(1, 13)),
        ({"board": [6], "dice": [(1, 2), (3, 6)]}, [6], [1, 2, 3, 6]),
    ],
)
def test_boards_and_dice(options, sizes, faces):
    assert [square.denominator for square in fcw.FractionGame(**options).squares] == sizes
    assert {number for seed in range(200) for number in fcw.FractionGame(seed=seed, **options).roll()} == set(faces)


def test_a_roll_must_be_possible_and_in_turn():
    game = fcw.FractionGame(dice=[(1, 2), (3, 6)])
    for numbers in ((1, 2), (3, 6), (0, 3), (1, 13)):
        with pytest.raises(fcw.IllegalMove, match="cannot show"):
            game.roll(*numbers)
    with pytest.raises(fcw.IllegalMove, match="Roll the dice first"):
        game.claim("1/2", {0: 1})
    game.roll(6, 1)
    with pytest.raises(fcw.IllegalMove, match="rolled already") as refusal:
        game.roll()
    assert not refusal.value.verdict.allowed
    assert game.rolled == (6, 1)


def test_undo_takes_back_decisions_and_typed_dice_but_never_a_throw():
    game = rolled(1, 2, seed=1)
    game.claim("1/2", {0: 1})
    game.undo()
    assert (game.current, game.rolled, game.squares[0].claimed) == (0, (1, 2), (0, 0))
    game.undo()
    with pytest.raises(fcw.IllegalMove, match="nothing to take back"):
        game.undo()
    assert game.roll() == fcw.FractionGame(seed=1).roll()
    with pytest.raises(fcw.IllegalMove, match="cannot take back"):
        game.undo()
    assert [entry.kind for entry in game.journal] == ["undo", "undo"]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"board": "huge"}, "“huge”"),
        ({"board": []}, "at least one square"),
        ({"board": [1]}, "from 2 to 24, not 1"),
        ({"board": [25]}, "not 25"),
        ({"board": [2.0]}, "not 2.0"),
        ({"board": [2] * 1001}, "at most 1000"),
        ({"board": [7], "dice": "2d6"}, "No roll"),
        ({"dice": (3,)}, "No roll"),
        ({"dice": "3d6"}, "“3d6”"),
        ({"dice": (0, 1)}, "not 0"),
        ({"dice": []}, "at least one face"),
        ({"close_captured": "no"}, "True or False"),
        ({"seed": "x"}, "seed"),
        ({"seed": True}, "seed"),
        ({"players": "Ada"}, "list"),
        ({"players": ["Ada", " ada"]}, "different names"),
        ({"players": [""]}, "A name needs"),
        ({"players": ["x" * 41]}, "A name needs"),
        ({"position": {33: (0, 0)}}, "not 33"),
        ({"position": {0: (2, 1)}}, "not 3"),
        ({"position": [1]}, "dict"),
    ],
)
def test_a_bad_option_names_its_cause(options, cause):
    with pytest.raises(fcw.InputError, match=cause):
        fcw.FractionGame(**options)


rooms = st.lists(
    st.integers(2, 24).flatmap(lambda size: st.tuples(st.just(size), st.integers(0, size))), min_size=1, max_size=4
)


@settings(max_examples=150)
@given(rooms | rooms.map(lambda room: [(13, 13), (13, 5), *room[:2]]), st.data())
def test_find_claim_agrees_with_brute_force(room, data):
    possible = {Fraction(0)}
    for size, free in room:
        possible = {amount + Fraction(count, size) for amount in possible for count in range(free + 1)}
    sample = data.draw(st.lists(st.sampled_from(sorted(possible)), max_size=10))
    for target in {*sample, max(possible), *(Fraction(*roll) for roll in product(range(1, 14), repeat=2))} - {0}:
        claim = find_claim(room, target)
        assert (claim is not None) == (target in possible)
        if claim:
            assert sum(Fraction(count, room[index][0]) for index, count in claim.items()) == target
            assert all(0 < count <= room[index][1] for index, count in claim.items())


def test_messages_number_squares_from_one():
    game = rolled(1, 4, board=[3, 4], position={1: (0, 3)}, close_captured=True)
    assert game.check("1/4", {1: 1}).message == "Square 2 is captured, so it is closed. Choose another."
    assert game.check("1/4", {2: 1}).message == "This board has no square 3. Choose one from 1 to 2."


@pytest.mark.parametrize("number", [1.0, "1", None, True, 10**18])
def test_a_typed_die_is_a_whole_number(number):
    with pytest.raises(fcw.InputError, match="must be a whole number, not"):
        fcw.FractionGame().roll(number, 2)


@pytest.mark.parametrize(
    ("roll", "possible"),
    [(Roll(3, 7, (1, 2, 3, 4)), True), (Roll(3, 8, (1, 2, 3, 4)), False), (Roll(3, 9, (1, 2, 8, 1)), False)],
)
def test_a_saved_throw_must_match_its_faces(roll, possible):
    assert fcw.FractionGame(dice="4d6").match.check(roll).allowed == possible
