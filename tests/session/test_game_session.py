import re
import subprocess
import sys
from collections import Counter
from fractions import Fraction
from itertools import product
from pathlib import Path

import pytest

import fraction_capture_widgets as fcw
from fraction_capture_widgets.core.fractions.written import WrittenFraction
from fraction_capture_widgets.core.geometry.properties import CARDS
from fraction_capture_widgets.core.rules.fraction_rules import FractionState
from fraction_capture_widgets.core.rules.interface import winner
from fraction_capture_widgets.core.rules.squares import Square
from fraction_capture_widgets.games.catalogue import moments_to_review
from fraction_capture_widgets.games.chance import Chance
from fraction_capture_widgets.session.actors import Actor
from fraction_capture_widgets.session.commands import (
    AcceptTaking,
    AskHint,
    CarryOn,
    ChallengePolygon,
    ChooseFraction,
    ClearShading,
    Confirm,
    EnterRoll,
    FinishGame,
    LeaveReview,
    LetComputerPlay,
    NameProperties,
    PassTurn,
    RollDice,
    Shade,
    ShowMoment,
    TakeTicked,
    Tick,
    TryMoment,
    Undo,
)
from fraction_capture_widgets.session.events import Played, Undone
from fraction_capture_widgets.session.game.fraction_turns import Shading
from fraction_capture_widgets.session.game.polygon_turns import Ticks

from ..support.random_play import random_game
from .tables import Table, drawn, rolled


def test_nobody_acts_out_of_turn_or_in_anothers_seat_or_sees_anothers_draft():
    game = fcw.FractionGame(board=[4, 4])
    ada, ben, watcher = (Table(game, seats=seats) for seats in ([0], [1], []))
    ada.do(EnterRoll(1, 4), Shade(0, 1))
    for other in (ben, watcher):
        assert {other.refusal(command) for command in (Shade(1, 1), Confirm(), AskHint())} == {
            "It is not your turn. Wait for the other player."
        }
        assert (other.view.waiting_for, other.view.draft.sections, other.view.actions) == ("partner", (), ())
    assert "Only a player" in watcher.refusal(FinishGame())
    ada.do(Confirm())
    assert "Only whoever made a move" in ben.refusal(Undo())
    assert ada.do(Undo()) == [Undone(0)]
    assert "Join the game" in str(ada.session.submit(Actor(), RollDice())[0].message)


def test_a_second_board_cannot_undo_the_firsts_move_until_the_first_has_gone():
    first = rolled(1, 2, board=[2, 2])
    second = Table(first.game)
    first.do(Shade(0, 1), Confirm())
    assert (first.view.can_undo, second.view.can_undo) == (True, False)
    first.session.leave(first.actor)
    second.do(Undo())
    assert first.game.rolled == (1, 2)


def test_a_late_or_doubled_command_plays_once_and_hints_do_not_make_each_other_late():
    table = drawn()
    seen = table.view.position
    assert [table.session.submit(table.actor, AskHint(), seen)[0].level for _ in range(3)] == [1, 2, 3]
    assert isinstance(table.session.submit(table.actor, TakeTicked(), seen)[0], Played)
    assert "moved on" in table.refusal(TakeTicked(), seen)


def test_the_settings_hold_with_no_screen():
    table = rolled(3, 4, board=[2, 4], settings=fcw.Settings(typed_sums=True, hints=False, hide_scores=True))
    table.do(ChooseFraction(WrittenFraction(3, 4)), Shade(0, 1), Shade(1, 1))
    assert "Type a number sentence" in table.refusal(Confirm())
    assert "no hint" in table.refusal(AskHint())
    assert table.view.scores is None
    table.do(Confirm("1/2 + 1/4 = 3/4"))
    assert table.game.current == 1


@pytest.mark.parametrize("chosen", [WrittenFraction(7, 12), WrittenFraction(12, 7), None])
def test_a_hint_fits_the_chosen_fraction_and_following_it_is_no_mistake(chosen):
    table = rolled(7, 12)
    table.do(*[ChooseFraction(chosen)] if chosen else [], AskHint())
    fraction = table.view.draft.fraction
    assert fraction == (chosen or fraction) and f"Try {fraction}." in table.says
    table.do(AskHint())
    left = fraction.numerator
    for square in sorted(table.view.lit):
        assert table.game.squares[square].denominator == fraction.denominator
        table.do(Shade(square, count := min(left, fraction.denominator)))
        left -= count
    table.do(Confirm())
    assert {note.kind for note in table.game.journal} == {"hint"}


def test_hints_start_again_for_another_choice_and_say_when_the_choice_cannot_be_made():
    table = rolled(7, 12)
    table.do(ChooseFraction(WrittenFraction(12, 7)), AskHint(), AskHint(), ChooseFraction(WrittenFraction(7, 12)))
    assert (table.view.lit, "Hint" in table.says) == (frozenset(), False)
    table.do(AskHint())
    assert table.says.startswith("Hint 1 of 3: Try 7/12.")

    table = rolled(7, 12, board=[7, 7])
    table.do(ChooseFraction(WrittenFraction(7, 12)), AskHint())
    assert "The sections that you may shade cannot make 7/12. Try 12/7." in table.says
    assert table.view.draft.fraction == WrittenFraction(12, 7)


def test_a_hint_for_a_steal_uses_the_properties_that_were_named():
    table = drawn("steal", None, position=("", "ADEP"))
    named = CARDS["some_obtuse_angle"], CARDS["all_sides_equal"]
    table.do(NameProperties(named), AskHint(), AskHint(), AskHint())
    assert (table.view.draft, table.says) == (Ticks(frozenset("P"), named), "Hint 3 of 3: Take shape P.")


def test_nothing_is_undone_once_an_answer_has_been_shown():
    missed = drawn()
    missed.take("DEG")
    assert missed.view.can_undo
    missed.take("")
    assert "Shape T fits, but nobody took it." in missed.says

    stood = drawn()
    stood.take("DEGTN")
    stood.take("")
    assert "Shape N did not fit" in stood.says

    hinted = drawn()
    hinted.take("DEG")
    hinted.do(AskHint())
    assert hinted.view.can_undo
    hinted.do(AskHint())

    reviewed = drawn()
    reviewed.take("DEG")
    reviewed.do(FinishGame(), ShowMoment(), LeaveReview())

    second_chance = drawn(mode="coach")
    second_chance.take("DEG")
    second_chance.take("T")

    for table in (missed, stood, hinted, reviewed, second_chance):
        assert "have been shown" in table.refusal(Undo())
        table.game.save("game.json")
        assert not Table(fcw.load("game.json")).view.can_undo


@pytest.mark.parametrize("challenged", ["N", "D"])
def test_a_tick_survives_a_challenge(challenged):
    table = drawn()
    table.take("DEGN")
    table.do(Tick("T"), ChallengePolygon(challenged), CarryOn(), TakeTicked())
    assert table.game.piles[1] == {"T"}


def test_feedback_is_kept_while_the_computer_plays_and_stays_in_the_record():
    table = rolled(3, 4, board=[4, 4, 6, 12], opponent="easy", seed=1)
    table.do(ChooseFraction(WrittenFraction(3, 4)), Shade(0, 3), Confirm())
    feedback = table.view.news
    assert table.view.kept is None
    while table.view.waiting_for == "computer":
        table.do(LetComputerPlay())
        assert table.view.kept == feedback.feedback
    assert (str(feedback.feedback.text), table.session.record()[0]) == (
        "Player 1 shaded 3/4. Square 1 is captured!",
        feedback,
    )
    assert feedback.why
    table.do(RollDice())
    assert table.view.kept is None


def test_the_computer_waits_while_a_challenge_or_a_miss_is_read():
    table = drawn(opponent="expert")
    table.take("DEGTN")
    table.do(LetComputerPlay())
    assert (table.view.waiting_for, table.says) == (
        "reader",
        "Computer challenged shape N. It does not fit, so it went back.",
    )
    assert "not the computer's turn" in table.refusal(LetComputerPlay())
    table.do(CarryOn(), LetComputerPlay())
    assert "N does not fit: its angles are not all the same size." in str(table.session.record()[2].for_record)

    for seed in range(40):
        table = drawn(opponent="easy", seed=seed)
        table.take("DEG")
        table.do(LetComputerPlay())
        if "T" in table.game.centre:
            break
    assert (table.view.waiting_for, table.view.news.why.letter) == ("reader", "T")
    assert "Shape T fits, but nobody took it." in str(table.session.record()[-1].for_record)


def test_a_retried_capture_gets_a_verdict_and_waits_for_nobody():
    table = drawn(opponent="expert")
    table.take("DE")
    table.do(FinishGame(), ShowMoment(), TryMoment())
    before = table.game.history, table.game.journal
    assert table.view.review.moment.kind == "missed"
    (retried,) = table.take("AB")
    assert (retried.judgement.correct, table.view.scores, table.view.waiting_for) == (False, (0, 0), "you")
    assert table.says.startswith("Shape A does not fit") and table.view.news.why.letter == "A"
    table.do(Tick("A", False), Tick("B", False))
    table.take("DEG")
    assert (table.says.startswith("You missed shape T."), table.view.news.why.letter) == (True, "T")
    table.take("T")
    assert (table.view.review.stage, table.view.waiting_for, table.view.news.tone) == ("solved", "nobody", "good")
    table.do(ShowMoment(0), LeaveReview())
    assert (table.game.history, table.game.journal) == before


def test_a_retried_claim_gets_a_verdict_too():
    table = rolled(3, 4, board=[4, 4, 8], opponent="easy")
    table.do(ChooseFraction(WrittenFraction(3, 4)), Shade(0, 2), Shade(1, 1), Confirm(), FinishGame())
    table.do(ShowMoment(), TryMoment(), ChooseFraction(WrittenFraction(3, 4)), Shade(2, 3), Confirm())
    assert table.says.startswith("You shaded 3/8, which is less than 3/4.")
    table.do(ClearShading(), Shade(0, 2), Shade(1, 1), Confirm())
    assert ("another move captures more" in table.says, table.view.draft.sections) == (True, ())
    table.do(PassTurn())
    assert "There is a way" in table.says
    table.do(ClearShading(), Shade(2, 6), Confirm())
    assert (table.view.review.stage, table.view.waiting_for, table.view.scores) == ("solved", "nobody", (1, 0))


@pytest.mark.parametrize(
    ("game", "is_settled"),
    [
        (lambda: fcw.FractionGame(board=[2, 2, 11], position={0: (2, 0), 1: (2, 0)}), True),
        (lambda: fcw.FractionGame(board=[2, 11], position={0: (2, 0)}), False),
        (lambda: fcw.FractionGame(board=[4, 7, 7], dice="2d6", position={0: (3, 0)}), False),
        (lambda: fcw.FractionGame(board=[4, 7], dice="2d6", position={0: (3, 0), 1: (0, 1)}), True),
        (lambda: fcw.PolygonGame(position=("ABCDEFGHIJKLMN", "")), False),
        (
            lambda: fcw.PolygonGame(
                position=("ABCDEFGHIJKLMN", ""), deck={"angle": ["a right angle"], "side": ["wild"]}
            ),
            True,
        ),
    ],
)
def test_it_says_when_no_move_could_change_the_result(game, is_settled):
    assert Table(game()).view.is_settled == is_settled


def reachable_results(rules, squares):
    """By trying every claim of every roll by either player. Anyone may pass, or finish."""
    seen, waiting = {squares}, [squares]
    while waiting:
        now = waiting.pop()
        for counts in product(*(range(rules.open_sections(square) + 1) for square in now)):
            if sum(Fraction(n, square.denominator) for n, square in zip(counts, now, strict=True)) in rules.dice.values:
                found = {tuple(map(Square.shaded, now, [player] * len(now), counts)) for player in (0, 1)} - seen
                seen |= found
                waiting += found
    return {winner(FractionState(each, is_over=True)) for each in seen}


def test_a_game_is_never_called_settled_when_it_is_not_and_seldom_missed():
    told = Counter()
    for seed in range(400):
        chance = Chance("settled", seed)
        board = [4, *(chance.choice([2, 3, 5, 6, 7]) for _ in range(3))]
        free = [chance.between(0, 2) for _ in board]
        first = [chance.between(0, size - left) for size, left in zip(board, free, strict=True)]
        position = {i: (first[i], size - free[i] - first[i]) for i, size in enumerate(board)}
        dice = chance.choice(["2d6", "2d12", (1, 2, 4), (2, 3, 4)])
        match = fcw.FractionGame(board=board, position=position, dice=dice, close_captured=chance.percent(30)).match
        if not match.state.is_over:
            told[
                match.rules.is_settled(match.state), len(reachable_results(match.rules, match.state.squares)) == 1
            ] += 1
    assert told[True, False] == 0
    assert told[True, True] > 20 * told[False, True] and told[False, False] > 50


@pytest.mark.parametrize("seed", range(12))
def test_a_whole_game_by_hints_against_the_computer_and_then_its_review(seed):
    table = Table(random_game(seed), opponent=("easy", "medium", "expert")[seed % 3])
    table.play_to_the_end()
    assert {note.kind for note in table.game.journal if note.player == 0} == {"hint"}
    table.do(ShowMoment(), TryMoment())
    while table.view.review.stage == "trying":
        table.follow_the_hints()
    assert table.view.news.tone == "good"


def test_sessions_need_no_widgets():
    script = """if True:
        import sys
        from tests.session import test_exercise_session, test_game_session
        test_game_session.test_a_whole_game_by_hints_against_the_computer_and_then_its_review(0)
        test_game_session.test_a_whole_game_by_hints_against_the_computer_and_then_its_review(1)
        test_exercise_session.test_every_kind_can_be_got_wrong_explained_and_got_right("add_fractions")
        assert not [name for name in sys.modules if "widget" in name.removeprefix("fraction_capture_widgets")]
    """
    root = str(Path(__file__).parents[2])
    assert subprocess.run([sys.executable, "-c", f"import sys; sys.path.insert(0, {root!r})\n{script}"]).returncode == 0


@pytest.mark.parametrize(
    ("roll", "shaded", "aim"),
    [
        ((7, 12), (30, 7), "7/12"),
        ((7, 12), (30, 3), "7/12"),
        ((7, 12), (12, 2), "7/12"),
        ((7, 12), (15, 5), "12/7"),
        ((3, 4), (18, 5), "3/4"),
    ],
)
def test_hints_go_on_from_shading_that_was_begun_before_a_fraction_was_tapped(roll, shaded, aim):
    table = rolled(*roll)
    table.do(Shade(*shaded), AskHint())
    assert (str(table.view.draft.fraction), table.view.draft.sections, aim in table.says) == (aim, (shaded,), True)
    table.do(AskHint(), AskHint())
    assert dict(table.view.draft.sections)[shaded[0]] >= shaded[1]
    table.do(Confirm())


def test_a_hint_says_when_it_clears_shading_and_a_pupils_own_answer_is_never_cleared():
    table = rolled(7, 12)
    table.do(ChooseFraction(WrittenFraction(7, 12)), Shade(30, 9), AskHint())
    assert (table.view.draft.sections, "I have cleared your shading." in table.says) == ((), True)

    table = rolled(7, 12)
    table.do(AskHint(), Shade(30, 7), ChooseFraction(WrittenFraction(7, 12)))
    assert table.view.draft.sections == ((30, 7),)


def test_a_hint_for_another_fraction_does_not_leave_the_old_shading_to_be_marked_wrong():
    table = rolled(7, 12, board=[7, 7, 12], position={2: (0, 6)})
    table.do(ChooseFraction(WrittenFraction(7, 12)), Shade(2, 6), AskHint())
    assert table.view.draft == Shading(WrittenFraction(12, 7))


@pytest.mark.parametrize(
    ("letters", "kept"),
    [
        ("DEGT", "Player 1 found all the ones that fit: shapes D, E, G and T."),
        ("", "Player 1 missed shapes D, E, G and T. Player 1 was right to accept shapes D, E, G and T."),
        (
            "DEGN",
            "Player 1 missed shape T. Player 1 took shape N, which did not fit that turn's cards. "
            "Player 1 was right to accept shape T.",
        ),
    ],
)
def test_what_is_kept_is_how_the_pupil_did_whatever_the_computer_then_took(letters, kept):
    table = drawn(opponent="expert")
    table.take(letters)
    while table.game.match.state.turn == 0 or table.game.phase == "draw":
        table.do({"you": AcceptTaking(), "reader": CarryOn(), "computer": LetComputerPlay()}[table.view.waiting_for])
    assert str(table.view.kept.text) == kept


def test_right_polygons_that_a_penalty_sent_back_are_not_called_missed():
    table = drawn(penalty=True)
    table.take("DEGTN")
    table.do(ChallengePolygon("N"), TakeTicked())
    assert table.says == "Player 2 said that none were missed. Shapes D, E, G and T fit, but they went back."


def test_in_a_review_the_hints_solve_the_moment_whichever_fraction_is_chosen():
    table = rolled(3, 4, board=[4, 3, 3, 8])
    table.do(PassTurn(anyway=True), FinishGame(), ShowMoment(), TryMoment(), ChooseFraction(WrittenFraction(3, 4)))
    table.follow_the_hints()
    assert (table.view.review.stage, table.says) == (
        "solved",
        "Yes, that makes 3/4. With 4/3, you could capture more squares.",
    )


def test_a_mistake_in_a_position_that_was_undone_is_not_offered_again():
    table = Table(fcw.FractionGame())
    for _ in range(2):
        table.do(EnterRoll(7, 12), ChooseFraction(WrittenFraction(12, 7)), Shade(30, 7))
        table.refusal(Confirm())
        table.do(PassTurn(anyway=True), EnterRoll(1, 2), PassTurn(anyway=True))
    table.do(*[Undo()] * 4, EnterRoll(3, 3), FinishGame())
    assert "mistake" not in [moment.kind for moment in moments_to_review(table.game.match, [0])]


@pytest.mark.parametrize(
    "command",
    [
        EnterRoll(2.0, 3),
        EnterRoll(True, 3),
        Shade("0", 1),
        Shade(0, 1.5),
        ChooseFraction("7/12"),
        Confirm(None),
        Shade(10**30, 1),
    ],
)
def test_a_command_with_a_wrong_type_is_refused(command):
    table = Table(fcw.FractionGame()) if isinstance(command, EnterRoll) else rolled(7, 12)
    assert re.search("cannot be|must be a whole number", table.refusal(command))


def test_the_computer_does_not_wait_for_a_browser_that_has_gone():
    table = rolled(1, 2, opponent="easy")
    table.session.join(script := Actor())
    table.do(Shade(0, 1), Confirm())
    table.session.leave(table.actor)
    assert table.session.view(script).waiting_for == "you"


def test_a_hints_shading_does_not_follow_the_pupil_to_the_other_fraction():
    table = rolled(7, 12)
    table.do(ChooseFraction(WrittenFraction(7, 12)), *[AskHint()] * 3, ChooseFraction(WrittenFraction(12, 7)))
    assert table.view.draft == Shading(WrittenFraction(12, 7))


def test_a_missed_capture_names_every_polygon_that_trying_it_again_needs():
    table = drawn()
    table.take("DEN")
    table.do(FinishGame(), ShowMoment())
    assert (
        str(table.view.review.moment.text) == "Player 1 took shapes D and E, and could have taken shapes G and T too."
    )


def test_under_the_penalty_each_sentence_and_each_why_is_about_the_right_polygons():
    table = drawn(penalty=True)
    table.take("DE")
    table.take("GTA")
    table.do(ChallengePolygon("A"), AcceptTaking())
    assert table.says == "Player 1 accepted the move. Shapes G and T fit, but they went back."

    table = drawn(penalty=True)
    table.take("DEGTN")
    table.do(ChallengePolygon("N"), TakeTicked())
    assert (table.view.news.why.letter, table.view.news.feedback.why.letter) == ("D", "N")


def test_in_a_review_hints_do_not_finish_a_move_that_would_be_turned_down():
    table = rolled(3, 4, board=[4, 4, 8])
    table.do(PassTurn(anyway=True), FinishGame(), ShowMoment(), TryMoment(), Shade(0, 1), Shade(1, 1), Shade(2, 2))
    table.follow_the_hints()
    assert table.view.review.stage == "solved"


def test_a_hint_about_the_shading_goes_when_that_changes_and_the_third_says_if_it_clears():
    table = rolled(3, 4, board=[4, 4, 8])
    table.do(Shade(0, 3), AskHint())
    assert table.says == "Hint 1 of 3: What you have shaded makes 3/4."
    table.do(Shade(0, 4))
    assert "Hint" not in table.says
    table.do(AskHint(), Shade(0, 4), AskHint())
    assert table.says.startswith("Hint 3 of 3: I have cleared your shading.")


def test_shading_from_before_a_hint_stays_when_the_other_fraction_is_tapped():
    table = rolled(5, 6)
    table.do(Shade(12, 1), AskHint(), ChooseFraction(WrittenFraction(6, 5)))
    assert table.view.draft.sections == ((12, 1),)
