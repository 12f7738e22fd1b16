import re

import pytest

import fraction_capture_widgets as fcw

from ..support.screens import Driver, Pupil


def test_it_explains_each_move_as_it_is_made():
    board = fcw.FractionCapture(board=[2, 3, 8, 8])
    screen = Driver(explainer := fcw.Explainer(board))
    assert explainer.explanation is None and "Make a move" in screen.text
    board.game.roll(5, 6)
    board.game.claim("5/6", {0: 1, 1: 1})
    assert (explainer.explanation.title, explainer.explanation.holds) == ("Does 1/2 + 1/3 make 5/6?", True)
    assert "So yes: 1/2 + 1/3 makes 5/6." in screen.text
    board.game.roll(3, 4)
    board.game.claim("3/4", {2: 6})
    assert explainer.explanation.title == "Does 6/8 make 3/4?" and "So yes" in screen.text
    screen.press("earlier")
    assert explainer.explanation.title == "Does 1/2 + 1/3 make 5/6?"
    screen.press("later")
    board.game.undo()
    assert explainer.explanation.title == "Does 1/2 + 1/3 make 5/6?"


def test_it_explains_a_refused_move_and_follows_a_new_game_and_a_new_pupil():
    ada = Pupil("Ada")
    board = ada.board(board=[8, 8])
    explainer = fcw.Explainer(board.stage)
    board.game.roll(3, 4)
    board.presses("fraction:3/4", "square:0", "count:3")
    board.submit("confirm")
    assert explainer.explanation.holds is False and "You shaded 3/8" in str(explainer.explanation)
    board.game.claim("3/4", {0: 6})
    ada.sign_in("Ben")
    assert explainer.explanation is None
    ada.sign_in("Ada")
    assert explainer.explanation.holds
    board.press("new")
    board.submit("start")
    assert explainer.explanation is None


def test_beside_polygon_capture_it_gives_nothing_away_while_a_challenge_is_open():
    board = fcw.PolygonCapture()
    explainer = fcw.Explainer(board)
    board.game.draw("all_angles_equal", "quadrilateral")
    board.game.capture("DN")
    assert "all angles are the same size" in str(explainer.explanation)
    assert explainer.explanation.holds is None and not re.search(r"\b[DNEGT]\b", str(explainer.explanation))
    board.game.challenge("N")
    assert (explainer.explanation.title, explainer.explanation.holds) == ("Does shape N fit?", False)


def test_with_no_board_it_explains_what_is_typed():
    screen = Driver(explainer := fcw.Explainer(settings=fcw.Settings(words="uk")))
    screen.submit("explain", typed="3/4 = 6/8")
    assert "Cut each quarter" in screen.text and explainer.explanation.holds
    assert [node[0] for node in screen.nodes() if isinstance(node, list)].count("mfrac") == 2
    screen.submit("explain", typed="1/2 + 1/3\r\n2/5")
    assert "Line 2" in screen.text
    screen.submit("explain", typed="<b>hello</b>")
    assert explainer.explanation is None and "Step 1" not in screen.text
    screen.press("try:3")
    assert explainer.explanation.holds is False


@pytest.mark.parametrize("given", [fcw.FractionGame, fcw.GameDesigner, str])
def test_it_stands_only_beside_a_board(given):
    with pytest.raises(fcw.InputError, match="beside a board"):
        fcw.Explainer(given())


def test_the_exact_reason_waits_to_be_asked_for():
    screen = Driver(fcw.StepThrough(fcw.explain(fcw.PolygonGame().polygons["J"], "all sides equal")))
    screen.presses("step:first", "step:next", "step:next")
    assert "Pythagoras" not in screen.text
    screen.press("step:exact")
    assert "Pythagoras" in screen.text


def test_the_dice_chart_does_not_call_an_equal_chance_rarer():
    assert "no room for 30 more amounts. None is more likely" in Driver(fcw.DiceExperiment(dice="2d12")).text


def test_the_form_for_wild_accepts_its_own_example():
    game = fcw.PolygonGame(position=("", "DEC"))
    game.draw("some_right_angle", "wild")
    board = Driver(fcw.PolygonCapture(game))
    board.submit("properties", own_side=re.search("type something like “(.+?)”", board.text)[1])
    assert "properties" not in board.keys
