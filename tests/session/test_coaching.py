"""Praise, the way out of a dead end, and the review's explanations."""

from dataclasses import replace

import pytest

import fraction_capture_widgets as fcw
from fraction_capture_widgets.core.fractions.written import WrittenFraction
from fraction_capture_widgets.core.geometry.properties import CARDS
from fraction_capture_widgets.explanations.why import explain_why
from fraction_capture_widgets.games.catalogue import moments_to_review
from fraction_capture_widgets.session.commands import (
    AcceptTaking,
    AskHint,
    ChallengePolygon,
    ChooseFraction,
    Confirm,
    DrawExtraCard,
    EnterCards,
    EnterRoll,
    FinishGame,
    LetComputerPlay,
    NameProperties,
    PassTurn,
    SayNothingFits,
    Shade,
    ShowMoment,
    Tick,
    TryMoment,
    Undo,
)
from fraction_capture_widgets.session.game.polygon_turns import Ticks

from ..support.random_play import play_and_check
from ..support.screens import Driver
from .tables import Table, drawn, rolled

NOTHING_FITS = "all_right_angles", "no_parallel_sides"


@pytest.mark.parametrize(
    ("cards", "takings", "said"),
    [
        ((), ["DEGT", ""], "Player 2 was right that none were missed. Player 1 found every shape that fit."),
        (NOTHING_FITS, ["", ""], "Player 2 was right that none were missed. Player 1 was right that no shape fit."),
        ((), ["DE", "GT"], "Player 1 was right to accept shapes G and T. Player 2 was right to take shapes G and T."),
    ],
)
def test_right_decisions_are_praised_when_the_turn_is_over_and_then_stand(cards, takings, said):
    table = drawn(*cards)
    for letters in takings:
        table.take(letters)
    if table.game.phase == "review":
        table.do(AcceptTaking())
    assert (table.says, table.view.news.tone, table.view.is_unread) == (f"{said} Well done!", "good", False)
    assert "too late to undo" in table.refusal(Undo())


@pytest.mark.parametrize(("right", "wrong"), [(["DEGT"], ["DEGN"]), (["DE", "GT"], ["DE", "GN"])])
def test_while_the_other_player_could_use_it_a_right_taking_reads_like_a_wrong_one(right, wrong):
    told = []
    for takings in (right, wrong):
        table = drawn()
        for letters in takings:
            table.take(letters)
        assert table.view.can_undo
        told.append(replace(table.view.news, text=table.says.replace("N", "T"), for_record="", celebrated=frozenset()))
    assert told[0] == told[1]


def test_a_wrong_decision_and_the_computer_get_no_praise():
    table = drawn()
    table.take("DE")
    table.take("GTN")
    table.do(AcceptTaking())
    assert table.says.endswith("Shape N did not fit the cards. Nobody challenged it, so it stays in the pile.")

    table = drawn(opponent="expert")
    table.take("DEGN")
    table.do(LetComputerPlay())
    assert (table.says.startswith("Computer challenged"), table.view.news.tone) == (True, "")


def test_a_right_challenge_and_an_extra_card_are_praised_at_once():
    table = drawn()
    table.take("DEGTI")
    table.do(ChallengePolygon("D"))
    assert (table.says, table.view.news.tone) == ("Player 2 challenged shape D, but it fits.", "")
    table.do(ChallengePolygon("I"))
    assert table.says == "Well spotted! Player 2 challenged shape I. It does not fit, so it went back."

    table = drawn(*NOTHING_FITS)
    table.do(DrawExtraCard("side", CARDS["quadrilateral"]))
    assert table.says.startswith("Right, no shape fit those cards. Player 1 turned over an extra card")


def test_praise_outlasts_the_computers_next_move():
    table = drawn(*NOTHING_FITS, opponent="expert")
    table.take("")
    table.do(LetComputerPlay(), LetComputerPlay())
    assert str(table.view.kept.text) == "Player 1 was right that no shape fit."

    table = rolled(5, 7, board=[2, 2], opponent="easy")
    table.do(PassTurn(), LetComputerPlay())
    assert str(table.view.kept.text) == "Well checked! Player 1 was right to pass, as there was no move."


def test_a_right_shading_is_acknowledged_without_a_capture_and_a_needless_pass_is_not():
    table = rolled(1, 4, board=[4, 4])
    table.do(Shade(0, 1), Confirm())
    assert (table.says, table.view.news.tone) == ("Right! Player 1 shaded 1/4.", "good")
    table.do(EnterRoll(1, 4), PassTurn(anyway=True))
    assert (table.says, table.view.news.tone) == ("Player 2 passed, but there was a move.", "")


def last_hint(table):
    table.do(AskHint(), AskHint(), AskHint())
    return table.says.removeprefix("Hint 3 of 3: ")


def test_a_hint_names_the_extra_card_only_while_there_is_one():
    table = drawn(*NOTHING_FITS)
    assert last_hint(table).endswith("fits both cards. Press “Extra card” to swap one card for a new one.")
    table.do(SayNothingFits(), DrawExtraCard("side", CARDS["one_parallel_pair"]))
    assert last_hint(table) == "No shape in the middle fits both cards. Press “Take none”."
    table.take("")
    assert last_hint(table).endswith("Press “None were missed”.")

    after_wild = drawn("all_right_angles", "wild")
    after_wild.do(NameProperties((CARDS["no_parallel_sides"],)))
    assert last_hint(after_wild).endswith("Press “Take none”.")


def test_the_second_hint_shows_the_way_on_when_it_has_nothing_to_light():
    table = drawn("all_right_angles", position=("DEGT", ""))
    table.do(Tick("A"), AskHint(), AskHint())
    assert "fits the angle card. Press “Extra card”" in table.says and table.view.draft == Ticks()

    table = drawn("all_right_angles", "wild", position=("DEGT", ""))
    assert last_hint(table).endswith("then press “Take none”.")


def test_a_hint_does_not_say_that_all_fit_when_only_the_challenging_has_ended():
    table = drawn(penalty=True)
    table.take("DE")
    table.take("GTN")
    table.do(ChallengePolygon("G"))
    assert last_hint(table) == "There is nothing left to challenge. Press “Accept”."


def test_in_practice_a_hint_names_neither_a_challenge_nor_the_extra_card():
    table = drawn()
    table.take("DEGN")
    table.take("T")
    table.do(FinishGame(), ShowMoment(), TryMoment())
    assert last_hint(table) == "Take shape T."

    table = drawn(*NOTHING_FITS, mode="coach")
    for _turn in range(3):
        table.do(Tick("D"))
        with pytest.raises(fcw.IllegalMove):
            table.game.capture("D")
        table.game.capture("")
        table.game.capture("")
        table.do(EnterCards(*map(CARDS.get, NOTHING_FITS)))
    table.do(FinishGame(), ShowMoment())
    assert (table.view.review.moment.kind, table.view.news.why.letter) == ("mistake", "D")
    table.do(TryMoment())
    assert last_hint(table).endswith("Press “Take none”.")


def explained(table):
    explanation = explain_why(table.view.news.why)
    return str(explanation.title), explanation.holds


def test_the_review_explains_the_move_that_it_tells_of_but_not_while_it_is_tried():
    table = rolled(3, 4, board=[2, 4, 8])
    table.do(PassTurn(anyway=True), FinishGame(), ShowMoment())
    claim = table.view.news.why.claim
    assert {square for square, _count in claim.sections} >= table.view.lit and explained(table)[1]
    table.do(TryMoment())
    assert table.view.news.why is None

    table = drawn()
    table.take("DEG")
    table.do(FinishGame())
    screen = Driver(fcw.PolygonCapture(table.game))
    screen.press("review")
    screen.press("why")
    assert "Does shape T fit?" in screen.text


def test_a_mistakes_why_is_about_the_mistake_and_in_a_reopened_game_about_the_move_that_followed():
    table = Table(fcw.FractionGame(board=[4, 4, 8]))
    for square in (0, 1):
        table.do(EnterRoll(3, 4), ChooseFraction(WrittenFraction(3, 4)), Shade(2, 3))
        table.refusal(Confirm())
        table.do(Shade(2, 0), Shade(square, 3), Confirm(), EnterRoll(5, 7), PassTurn())
    table.do(FinishGame())
    table.game.save("game.json")
    for game, expected in (
        (table.game, ("Does 3/8 make 3/4?", False)),
        (fcw.load("game.json"), ("What does 3/4 look like?", True)),
    ):
        reviewer = Table(game)
        reviewer.do(ShowMoment())
        reviewer.do(ShowMoment(reviewer.view.review.count - 1))
        assert str(reviewer.view.review.moment.text).startswith(
            "Look at what Player 1 tried here. The roll made 3/4, but the shading was 3/8."
        )
        assert explained(reviewer) == expected


@pytest.mark.parametrize("seed", range(1, 13))
def test_every_moment_has_a_why_that_agrees_with_it(seed):
    match = play_and_check(seed).match
    moments = moments_to_review(match, [0, 1])
    assert moments
    for moment in moments:
        holds = explain_why(moment.why).holds
        assert holds or moment.kind == "mistake"
        if match.rules.name == "polygon":
            assert moment.why.letter in match.steps[moment.step].before.on_offer
        else:
            assert moment.why.squares == match.steps[moment.step].before.squares
