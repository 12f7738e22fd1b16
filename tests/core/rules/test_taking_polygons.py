import pytest

from fraction_capture_widgets.core.rules.interface import Finish, winner
from fraction_capture_widgets.core.rules.polygon_rules import fit_reason
from fraction_capture_widgets.core.rules.polygon_state import Accept, Challenge, Challenged, Taken

from .playing import NOTHING, RECTANGLES, after, draw, rules_for, steal, take

RULES = rules_for(piles=("A", "NT"))
SAID = "The cards said “all angles are right angles” and “it is a quadrilateral”. "


@pytest.mark.parametrize(
    ("cards", "action", "correct", "allowed", "message"),
    [
        (RECTANGLES, take("DEG"), True, True, "Yes, that is every shape that fits."),
        (NOTHING, take(), True, True, "That is right. No shape fits."),
        (RECTANGLES, take("D"), False, True, "You missed shapes E and G."),
        (RECTANGLES, take("BDH"), False, True, "Shape B does not fit: it has no right angles."),
        (RECTANGLES, take("DEGT"), True, False, "You cannot take shape T. Choose from the middle."),
        (RECTANGLES, take("DT"), False, False, "You cannot take shape T. Choose from the middle."),
        (RECTANGLES, take("DEGNT"), False, False, "You cannot take shape N. Choose from the middle."),
        (RECTANGLES, take("Z"), False, False, "This game has no shape “Z”. Choose from the middle."),
        (draw("steal"), steal("T"), True, True, "Yes, that is every shape that fits."),
        (draw("steal"), steal("DT"), True, False, "You cannot take shape D. Choose from the other player's pile."),
    ],
)
def test_a_taking_is_judged_on_what_is_on_offer(cards, action, correct, allowed, message):
    judgement = RULES.check(after(RULES, cards), action)
    assert (judgement.correct, judgement.allowed, str(judgement.message)) == (correct, allowed, message)


@pytest.mark.parametrize(
    ("actions", "note"),
    [
        ([RECTANGLES, take("BD")], SAID + "Shapes B and D were chosen. The ones that fit are shapes D, E and G."),
        ([RECTANGLES, take("DEG"), take("B")], SAID + "Shape B was chosen. No shape fits."),
        ([draw("steal"), steal("")], SAID + "No shape was chosen. Only shape T fits."),
        ([draw("steal"), steal("N", side="at most 9 sides")], ""),
        ([draw("steal"), take("N")], ""),
        ([RECTANGLES, take("T")], ""),
        ([RECTANGLES, Finish()], ""),
    ],
)
def test_only_a_wrong_choice_of_shapes_is_noted_for_the_teacher(actions, note):
    assert str(RULES.attempt(after(RULES, *actions[:-1]), actions[-1])) == note


def test_a_card_of_the_deck_is_never_too_easy_for_a_steal():
    rules = rules_for("BDEGT", piles=("", "B"))
    assert str(rules.attempt(after(rules, draw("steal")), steal("B"))) == SAID + "Shape B was chosen. No shape fits."


def test_a_reason_gives_both_cards_or_the_first_that_fails():
    wanted = RECTANGLES.angle, RECTANGLES.side
    assert [str(fit_reason(letter, RULES.polygons[letter], wanted)) for letter in "DA"] == [
        "Shape D fits: all angles are right angles and it has 4 sides.",
        "Shape A does not fit: it has no right angles.",
    ]


def test_the_outcome_of_a_taking_lists_the_wrong_and_the_missed():
    state, outcome = RULES.apply(after(RULES, RECTANGLES), take("BD"))
    assert outcome == Taken(wrong=("B",), missed=("E", "G"))
    assert (state.piles, state.centre, state.scores) == ((set("ABD"), set("NT")), set("EGH"), (3, 2))
    assert (RULES.doubtful(state), RULES.matches(state)) == (["B"], set("EG"))


@pytest.mark.parametrize(
    ("penalty", "letter", "returned", "still_open"),
    [(False, "B", "B", "DH"), (False, "D", "", "BH"), (True, "B", "BDH", ""), (True, "D", "", "")],
)
def test_what_a_challenge_returns_and_leaves_open(penalty, letter, returned, still_open):
    rules = rules_for(penalty=penalty)
    state, outcome = rules.apply(after(rules, RECTANGLES, take("BDH")), Challenge(letter))
    assert outcome == Challenged(tuple(returned))
    assert (state.piles[0], state.centre) == (set("BDH") - set(returned), set("AEGNT" + returned))
    assert rules.challengeable(state) == set(still_open)


def test_a_coach_leaves_nothing_to_challenge():
    rules = rules_for(mode="coach")
    assert not rules.check(after(rules, RECTANGLES), take("B")).allowed
    assert rules.challengeable(after(rules, RECTANGLES, take("D"))) == set()


@pytest.mark.parametrize(
    ("actions", "message"),
    [
        ([take("DE")], "You can only challenge what was just taken: shapes D and E."),
        ([take()], "There is no shape to challenge now. Take any that were missed."),
        ([take(), take("B"), Challenge("B")], "There is no shape to challenge now. Accept, and play on."),
    ],
)
def test_only_what_was_just_taken_can_be_challenged(actions, message):
    judgement = RULES.check(after(RULES, RECTANGLES, *actions), Challenge("A"))
    assert (judgement.allowed, str(judgement.message)) == (False, message)


def test_the_second_players_turn_mirrors_the_first():
    first_turn = NOTHING, take(), take()
    steps = [RECTANGLES, take("D"), take("E"), Accept()]
    states = [after(RULES, *first_turn, *steps[:count]) for count in range(5)]
    assert [state.phase for state in states] == ["draw", "capture", "missed", "review", "draw"]
    assert [state.current for state in states] == [1, 1, 0, 1, 0]
    assert after(RULES, *first_turn, *first_turn).current == 0
    assert after(RULES, *first_turn, draw("steal"), steal("A")).piles == (set(), set("ANT"))
    assert after(RULES, *first_turn, draw("steal"), steal("A"), Challenge("A")).piles == RULES.piles


def test_finishing_early_counts_the_piles_as_they_stand():
    state = after(RULES, RECTANGLES, Finish())
    assert (winner(state), RULES.options(state)) == (1, ())
    assert str(RULES.check(state, take()).message) == "The game is over. Start a new one to play again."


@pytest.mark.parametrize(
    ("mode", "piles", "more_cards", "settled"),
    [
        ("challenge", ("DEGNT", ""), [], True),
        ("challenge", ("", "DEGNT"), [], True),
        ("challenge", ("DEGN", "T"), [], False),
        ("challenge", ("DEGNT", ""), ["steal"], False),
        ("challenge", ("DEG", ""), [], False),
        ("coach", ("DEG", ""), [], False),
        ("coach", ("DEGT", "N"), [], True),
        ("coach", ("DEG", "N"), [], False),
    ],
)
def test_the_result_is_settled_when_what_can_be_taken_cannot_close_the_gap(mode, piles, more_cards, settled):
    # Only the quadrilaterals fit these cards, so a coach never lets A or H be taken.
    angle = ["all_right_angles", "no_right_angles", *more_cards]
    rules = rules_for(angle=angle, side=["quadrilateral"], mode=mode, piles=piles)
    assert rules.is_settled(rules.start) is settled
    assert not rules.is_settled(after(rules, RECTANGLES))


@pytest.mark.parametrize(
    ("letters", "taken", "why"),
    [
        ("ADEG", "D", ""),
        ("ADEG", "DE", "Two shapes or fewer are left in the middle."),
        ("ABDH", "", ""),
        ("ABDH", "D", "No pair of cards fits a shape in the middle."),
    ],
)
def test_play_stops_at_two_shapes_or_when_none_could_fit(letters, taken, why):
    rules = rules_for(letters, angle=["all_right_angles"], side=["quadrilateral"])
    state = after(rules, RECTANGLES, take(taken), take())
    assert (state.is_over, str(rules.why_over(state))) == (bool(why), why)


def test_naming_just_the_shapes_that_fit_is_right_even_if_all_are_in_a_pile():
    rules = rules_for("ABHT", piles=("", "T"))
    judgement = rules.check(after(rules, RECTANGLES), take("T"))
    assert (judgement.correct, judgement.allowed) == (True, False)
