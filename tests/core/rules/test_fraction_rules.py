from dataclasses import replace
from fractions import Fraction

import pytest

from fraction_capture_widgets.core.fractions.written import WrittenFraction
from fraction_capture_widgets.core.rules.dice import as_dice
from fraction_capture_widgets.core.rules.fraction_rules import (
    Claim,
    Claimed,
    FractionRules,
    Pass,
    Passed,
    Roll,
    check_shading,
    number_sentence,
)
from fraction_capture_widgets.core.rules.interface import Finish, winner
from fraction_capture_widgets.core.rules.squares import Square

# The squares are: empty, one section free, full, captured with a section free, and empty.
RULES = FractionRules((Square(4), Square(4, (1, 2)), Square(4, (2, 2)), Square(4, (0, 3)), Square(8)), as_dice("2d12"))


def written(text):
    return WrittenFraction(*map(int, text.split("/")))


def claim(fraction, *sections):
    return Claim(written(fraction), sections)


def after(*actions, rules=RULES):
    state = rules.start
    for action in actions:
        assert rules.check(state, action)
        state, _ = rules.apply(state, action)
    return state


def told(judgement):
    return judgement.correct, judgement.allowed, str(judgement.message)


@pytest.mark.parametrize(
    ("move", "correct", "message"),
    [
        (claim("2/4", (0, 3)), False, "You shaded 3/4, which is more than 2/4."),
        (claim("2/4", (1, 3)), False, "You shaded 3/4, which is more than 2/4."),
        (claim("2/4", (4, 3)), False, "You shaded 3/8, which is less than 2/4."),
        (claim("2/4", (0, 2), (4, 2)), False, "You shaded 3/4, which is more than 2/4."),
        (claim("2/4", (4, 8)), False, "You shaded 8/8, which is more than 2/4."),
        (claim("2/4"), False, "Nothing is shaded yet. Choose a square first."),
        (claim("2/4", (0, 1), (0, 1)), False, "Name each square once, with 1 or more sections."),
        (claim("2/4", (0, 2), (1, 0)), False, "Name each square once, with 1 or more sections."),
        (claim("2/4", (5, 2)), False, "This board has no square 6. Choose one from 1 to 5."),
        (claim("2/4", (-1, 4)), False, "This board has no square 0. Choose one from 1 to 5."),
        (claim("2/4", (2, 2)), True, "Square 3 is full. Choose another."),
        (claim("2/4", (1, 2)), True, "Square 2 has only 1 free section, so you cannot shade 2 there."),
        (claim("3/4", (0, 3)), True, "Your roll makes 2/4, not 3/4."),
        (claim("3/4", (0, 1)), False, "Your roll makes 2/4, not 3/4."),
        (claim("2/1", (0, 4), (4, 8)), True, "4/2 equals 2. Whole numbers are not allowed. Use 2/4 instead."),
        (Roll(1, 2), False, "You have rolled already. Shade your fraction, or pass."),
    ],
)
def test_a_refusal_says_why_and_whether_the_sum_was_right(move, correct, message):
    assert told(RULES.check(after(Roll(2, 4)), move)) == (correct, False, message)


@pytest.mark.parametrize(
    ("actions", "message"),
    [
        ([], "Roll the dice first."),
        ([Roll(3, 3)], "A double makes no fraction to shade."),
        ([Roll(1, 2), Finish()], "The game is over. Start a new one to play again."),
    ],
)
def test_nothing_is_shaded_without_a_fraction_to_shade(actions, message):
    state = after(*actions)
    assert told(RULES.check(state, claim("1/2", (0, 2)))) == (True, False, message)
    assert told(RULES.check(state, Pass())) == (False, False, message)
    assert told(RULES.check_fraction(state, written("1/2"))) == (False, False, message)


def test_a_draft_is_checked_for_its_fraction_and_its_room_but_not_its_sum():
    state = after(Roll(3, 4))
    assert [bool(RULES.check_fraction(state, written(each))) for each in ("4/3", "6/8", "1/2")] == [True, True, False]
    drafts = [(), ((0, 4), (1, 1), (3, 1)), ((0, 5),), ((5, 1),)]
    assert [bool(RULES.check_sections(state, draft)) for draft in drafts] == [True, True, False, False]


def test_a_claim_tells_only_of_the_squares_that_it_decides():
    move = claim("3/2", (0, 3), (1, 1), (3, 1), (4, 2))
    state, outcome = RULES.apply(after(Roll(2, 3)), move)
    assert outcome == Claimed(captured=(0,), blocked=(1,))
    assert (state.scores, state.current, state.rolled, state.is_over) == ((1, 1), 1, None, False)


def test_the_turn_goes_back_and_forth():
    assert after(Roll(1, 5), Pass()).current == 1
    assert after(Roll(1, 5), Pass(), Roll(1, 5), Pass()).current == 0
    state = after(Roll(1, 5), Pass(), Roll(1, 4), claim("1/4", (0, 1)))
    assert (state.current, state.squares[0].claimed) == (0, (0, 1))
    assert [RULES.apply(after(Roll(1, n)), Pass())[1] for n in (4, 5)] == [Passed(True), Passed(False)]


def test_finishing_early_ends_the_moves_and_counts_the_score():
    playing, over = after(Roll(1, 2)), after(Roll(1, 2), Finish())
    assert (RULES.find_claim(playing, Fraction(1, 8)), winner(playing)) == ({4: 1}, None)
    assert (RULES.find_claim(over, Fraction(1, 8)), winner(over)) == (None, 1)
    assert (RULES.options(over), over.fractions) == ((), ())


@pytest.mark.parametrize(
    ("move", "note"),
    [
        (claim("3/4", (0, 1), (4, 1)), "The roll made 3/4, but the shading was 1/4 + 1/8."),
        (claim("3/4", (1, 3)), ""),
        (claim("1/2", (0, 1)), ""),
        (claim("3/4"), ""),
        (claim("3/4", (0, 0)), ""),
        (claim("3/4", (5, 1)), ""),
        (claim("3/4", (-1, 1)), ""),
        (Pass(), ""),
    ],
)
def test_only_a_wrong_sum_for_the_roll_is_noted_for_the_teacher(move, note):
    assert str(RULES.attempt(after(Roll(3, 4)), move)) == note


@pytest.mark.parametrize(
    ("shares", "settled"),
    [
        ([(2, 0), (0, 2), (0, 0)], False),
        ([(2, 0), (0, 0)], False),
        ([(2, 0), (2, 0), (0, 0)], True),
        ([(0, 2), (0, 2), (0, 0)], True),
        ([(0, 2), (0, 2), (0, 2), (2, 0), (0, 0), (0, 0)], False),
    ],
)
def test_the_result_is_settled_when_the_squares_left_cannot_close_the_gap(shares, settled):
    rules = FractionRules.from_options([2] * len(shares), None, False, dict(enumerate(shares)))
    assert rules.is_settled(rules.start) is settled


@pytest.mark.parametrize(
    ("shares", "settled"),
    [
        ([(1, 0)], False),
        ([(0, 1)], False),
        ([(2, 0), (1, 0)], True),
        ([(2, 0), (0, 1)], False),
        ([(0, 2), (0, 1)], True),
        ([(0, 2), (1, 0)], False),
    ],
)
def test_a_square_of_which_one_player_has_half_can_go_only_to_them(shares, settled):
    rules = FractionRules.from_options([2] * len(shares), None, False, dict(enumerate(shares)))
    assert rules.is_settled(rules.start) is settled


def test_a_draw_is_settled_when_no_roll_could_capture_what_is_left():
    rules = FractionRules.from_options([3, 3, 7], [1, 3], False, {0: (2, 0), 1: (0, 2)})
    assert (rules.start.is_over, rules.is_settled(rules.start)) == (False, True)


def test_a_number_sentence_does_not_say_that_a_fraction_equals_itself():
    half, quarter = written("1/2"), written("1/4")
    sentences = [number_sentence(half, terms) for terms in ([half], [written("2/4")], [quarter, quarter])]
    assert sentences == ["1/2", "2/4 = 1/2", "1/4 + 1/4 = 1/2"]
    assert told(check_shading(half, [quarter, quarter])) == (True, True, "Yes, that makes 1/2.")


def test_the_house_rule_closes_only_captured_squares():
    rules = replace(RULES, close_captured=True)
    assert rules.room(rules.squares) == [(4, 4), (4, 1), (4, 0), (4, 0), (8, 8)]
    judgement = rules.check(after(Roll(1, 4), rules=rules), claim("1/4", (3, 1)))
    assert told(judgement) == (True, False, "Square 4 is captured, so it is closed. Choose another.")


def test_play_stops_when_each_square_is_decided_though_sections_are_free():
    rules = FractionRules.from_options([3], None, False, None)
    state = after(Roll(2, 3), claim("2/3", (0, 2)), rules=rules)
    assert (state.is_over, winner(state)) == (True, 0)
    assert str(rules.why_over(state)) == "Every square is captured or blocked."


def test_the_dice_are_blamed_for_an_end_only_if_no_roll_could_be_shaded():
    rules = FractionRules.from_options([3, 5], [[2], [3]], False, None)
    assert rules.why_over(after(Finish(), rules=rules)) == ""
    state = after(Roll(2, 3), claim("2/3", (0, 2)), rules=rules)
    assert (state.is_over, str(rules.why_over(state))) == (True, "No roll of these dice can be shaded now.")


def test_a_decision_can_be_taken_back():
    assert [action.can_undo for action in (claim("1/2", (0, 2)), Pass(), Finish())] == [True] * 3
