from fractions import Fraction

import pytest

import fraction_capture_widgets as fcw
from fraction_capture_widgets.core.rules.dice import Dice, as_dice, playable
from fraction_capture_widgets.core.rules.fraction_rules import Roll


@pytest.mark.parametrize(("name", "count", "faces"), [("2d12", 2, 12), ("2d6", 2, 6), ("4d6", 4, 6)])
def test_a_name_says_how_many_dice_and_how_many_faces(name, count, faces):
    assert as_dice(name).thrown == (tuple(range(1, faces + 1)),) * count


def test_one_list_numbers_both_dice_and_two_lists_one_each():
    assert as_dice([1, 100]).thrown == ((1, 100), (1, 100))
    assert as_dice([[1, 2], [3]]).thrown == ((1, 2), (3,))
    with pytest.raises(fcw.InputError, match="from 1 to 100, not “2”"):
        as_dice([1, "2"])


@pytest.mark.parametrize(
    ("numbers", "faces", "possible"),
    [
        ((1, 5), (), True),
        ((5, 1), (), True),
        ((1, 2), (), False),
        ((5, 6), (), False),
        ((1, 5), (1, 5), True),
        ((5, 1), (5, 1), False),
        ((1, 6), (1, 5), False),
        ((1, 0), (1,), False),
        ((1, 10), (1, 5, 5), False),
    ],
)
def test_typed_numbers_come_in_any_order_but_thrown_faces_match_their_dice(numbers, faces, possible):
    assert as_dice([[1, 2], [5, 6]]).can_show(*numbers, faces) is possible


@pytest.mark.parametrize(
    ("dice", "words"),
    [
        ("2d12", "Each die shows a number from 1 to 12."),
        ([3, 4, 5, 6], "Each die shows a number from 3 to 6."),
        ([3, 4, 5, 5], "Each die shows 3, 4 or 5."),
        ([[1, 2, 3, 5], [7]], "One die shows 1, 2, 3 or 5. The other shows 7."),
        (range(2, 25, 2), "Each die shows 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22 or 24."),
        (range(2, 27, 2), "Each die shows only some numbers from 2 to 26, like 2, 4 or 6."),
        ("4d6", "Each pair adds up to a number from 2 to 12."),
        (Dice((1, 2), (5,), 2), "One pair adds up to 2, 3 or 4. The other adds up to 10."),
    ],
)
def test_what_dice_can_show_is_put_in_words(dice, words):
    assert str(as_dice(dice).what_they_show) == words


@pytest.mark.parametrize(("roll", "fractions"), [((4, 6), ["6/4", "4/6"]), ((6, 3), ["3/6"]), ((5, 5), [])])
def test_a_roll_is_read_either_way_up_but_never_as_a_whole_number(roll, fractions):
    assert [str(fraction) for fraction in playable(*roll)] == fractions


def test_the_amounts_of_all_rolls_are_listed_once_each_smallest_first():
    assert as_dice([[2, 4], [4, 6]]).values == tuple(map(Fraction, ["1/3", "1/2", "2/3", "3/2"]))


def test_only_a_typed_roll_can_be_taken_back():
    assert (Roll(1, 2).can_undo, Roll(1, 2, (1, 2)).can_undo) == (True, False)
