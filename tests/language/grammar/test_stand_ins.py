"""“Player 1” and the like are data in English, and are shown in the reader's language."""

import copy
import json
from pathlib import Path

import pytest

import fraction_capture_widgets as fcw
from fraction_capture_widgets.games.saves import match_to_file
from fraction_capture_widgets.games.setup import STAND_IN_NAMES
from fraction_capture_widgets.language.locale import locale_of

from ...support.screens import Driver, page_text

SPANISH = fcw.Settings(language="es")


def test_each_has_its_spanish():
    said = [locale_of("es").say(copy.deepcopy(name)) for name in STAND_IN_NAMES]
    assert said == ["Jugador 1", "Jugador 2", "Computadora", "Invitado", "Otro jugador"]
    assert f"{STAND_IN_NAMES[0]}" == "Player 1"


def test_two_readers_see_their_own_and_the_save_holds_english():
    game = fcw.FractionGame(board=[4])
    english, spanish = fcw.FractionCapture(game), fcw.FractionCapture(game, settings=SPANISH)
    game.roll(3, 4)
    game.claim("3/4", {0: 3})
    assert "Captured by Player 1." in page_text(english)
    assert "Capturado por Jugador 1." in page_text(spanish)
    assert "Player" not in page_text(spanish)
    assert [(type(name), name) for name in game.players] == [(str, "Player 1"), (str, "Player 2")]
    assert json.loads(match_to_file(game.match))["players"] == ["Player 1", "Player 2"]


@pytest.mark.parametrize("board", [fcw.FractionCapture, fcw.PolygonCapture])
def test_they_are_translated_on_a_board_and_in_a_replay_of_its_file(board):
    fcw.use_language("es")
    shown = board(opponent="easy")
    Path("game.json").write_bytes(match_to_file(shown.game.match))
    for page in (json.dumps(Driver(each).page) for each in (shown, fcw.Replay("game.json"))):
        assert "Jugador 1" in page
        assert "Computadora" in page
        assert "Player" not in page
        assert "Computer" not in page


def test_a_real_name_is_never_reworded():
    board = fcw.FractionCapture(players=["Right", "guest"], settings=SPANISH)
    assert "Right, lanza los dados." in page_text(board)
    assert "guest" in page_text(board)


def test_the_new_game_form_does_not_save_a_translation_as_a_name():
    board = fcw.FractionCapture(players=["Ana", "Guest"], settings=SPANISH)
    screen = Driver(board)
    screen.press("new")
    screen.submit("start")
    assert board.game.players == ("Ana", "Player 2")
