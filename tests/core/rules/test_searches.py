from fractions import Fraction
from itertools import product

import pytest

from fraction_capture_widgets.core.rules.captures_left import could_capture
from fraction_capture_widgets.core.rules.claim_search import find_claim
from fraction_capture_widgets.core.rules.squares import Square


@pytest.mark.parametrize(
    "room",
    [
        [(2, 1), (3, 2), (4, 3)],
        [(6, 0), (4, 4), (4, 3), (3, 1)],
        [(12, 11)],
        [(2, 1), (11, 11)],
        [(13, 13), (13, 13), (13, 2), (2, 1)],
        [(17, 3), (19, 2), (23, 1), (2, 2)],
        [(14, 3), (18, 2), (20, 1), (24, 2)],
    ],
)
def test_sections_are_found_for_just_the_amounts_that_they_can_make(room):
    def amount(counts):
        return sum(Fraction(count, room[index][0]) for index, count in counts)

    possible = {amount(enumerate(counts)) for counts in product(*(range(free + 1) for _, free in room))} - {0}
    for target in possible:
        claim = find_claim(room, target)
        assert amount(claim.items()) == target
        assert all(0 < count <= room[index][1] for index, count in claim.items())
    others = {Fraction(top, bottom) for top in range(-1, 30) for bottom in (2, 5, 12, 13, 17, 26)} - possible
    assert [target for target in others if find_claim(room, target) is not None] == []


@pytest.mark.parametrize(
    ("squares", "values", "most"),
    [
        ([Square(2), Square(2)], ["1/2"], 2),
        ([Square(2), Square(3)], ["1/3", "1/2"], 2),
        ([Square(2), Square(3)], ["1/2"], 1),
        ([Square(2, (0, 1)), Square(2)], ["1/2"], 1),
        ([Square(3, (2, 0)), Square(3)], ["1/3"], 1),
        ([Square(3, (1, 1))], ["1/3"], 1),
        ([Square(3, (1, 1))], ["2/3"], 0),
        ([Square(3, (1, 1)), Square(3, (0, 2))], ["2/3"], 1),
        ([Square(3, (1, 1)), Square(2, (0, 1))], ["5/6"], 1),
        ([Square(3, (1, 1)), Square(2, (1, 1))], ["5/6"], 0),
        ([Square(3, (1, 1)), Square(2, (0, 1))], ["1/6"], 0),
        ([Square(3, (1, 1)), Square(2, (0, 1))], ["1/2"], 0),
        ([Square(3, (1, 1))] * 3, ["2/3"], 2),
        ([Square(3, (1, 1))] * 4, ["2/3"], 4),
        ([Square(3, (1, 1))] * 6, ["4/3"], 4),
        ([Square(5, (2, 2))] * 5, ["2/5", "3/5"], 5),
        ([Square(5, (2, 2))] * 3, ["1/7", "1/6", "2/5"], 2),
        ([Square(5), Square(5, (2, 2))], ["4/5"], 2),
        ([Square(5, (0, 2)), Square(5, (2, 2))], ["3/5"], 1),
    ],
)
def test_the_most_squares_that_a_lucky_player_could_still_capture(squares, values, most):
    room = [(square.denominator, square.free) for square in squares]
    amounts = [Fraction(value) for value in values]
    possible = [wanted for wanted in range(1, 8) if could_capture(squares, room, amounts, 0, wanted)]
    assert possible == list(range(1, most + 1))
