import pytest

import fraction_capture_widgets as fcw
from fraction_capture_widgets.core.rules.dice import as_dice
from fraction_capture_widgets.core.rules.squares import Square, as_board, starting_squares, with_count


@pytest.mark.parametrize(
    ("size", "claimed", "owner", "blocked", "free"),
    [
        (4, (0, 0), None, False, 4),
        (4, (2, 1), None, False, 1),
        (4, (1, 2), None, False, 1),
        (4, (1, 1), None, False, 2),
        (4, (2, 2), None, True, 0),
        (6, (3, 3), None, True, 0),
        (4, (3, 0), 0, False, 1),
        (5, (2, 2), None, False, 1),
        (5, (2, 3), 1, False, 0),
    ],
)
def test_more_than_half_captures_and_half_each_blocks(size, claimed, owner, blocked, free):
    square = Square(size, claimed)
    assert (square.owner, square.blocked, square.free) == (owner, blocked, free)
    assert square.decided == (blocked or owner is not None)


def test_shading_adds_to_one_players_share():
    assert [Square(9, (1, 2)).shaded(player, 3).claimed for player in (0, 1)] == [(4, 2), (1, 5)]


@pytest.mark.parametrize(
    ("board", "sizes", "dice"),
    [
        ("advanced", sorted([*range(2, 13)] * 3), "2d12"),
        ("classic", sorted([2, 3, 4, 5, 6] * 4), "2d6"),
        ("starter", sorted([2, 3, 4, 6, 8] * 2), [1, 2, 3, 4, 6, 8]),
        ([24, 2], [24, 2], "2d12"),
    ],
)
def test_each_board_has_its_squares_and_its_usual_dice(board, sizes, dice):
    assert as_board(board) == (tuple(sizes), as_dice(dice))


def test_a_position_shades_only_the_squares_that_it_names():
    assert starting_squares((2, 3, 4), {0: (0, 0), 2: (1, 3)}) == (Square(2, (0, 0)), Square(3), Square(4, (1, 3)))


@pytest.mark.parametrize(
    ("position", "cause"),
    [({2: (0, 0)}, "0 to 1, not 2"), ({1: (-1, 2)}, "0 to 3, not -1"), ({1: (2, 2)}, "0 to 3, not 4")],
)
def test_a_position_must_fit_the_board(position, cause):
    with pytest.raises(fcw.InputError, match=cause):
        starting_squares((2, 3), position)


@pytest.mark.parametrize(
    ("index", "count", "move"), [(0, 3, ((0, 3), (1, 2), (4, 1))), (1, 5, ((1, 5), (4, 1))), (1, 0, ((4, 1),))]
)
def test_one_square_of_a_move_is_added_changed_or_rubbed_out(index, count, move):
    assert with_count(((1, 2), (4, 1)), index, count) == move
