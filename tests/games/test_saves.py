import errno
import json
import os
import subprocess
import sys
from fractions import Fraction
from pathlib import Path

import pytest
import sympy

import fraction_capture_widgets as fcw
from fraction_capture_widgets.core.settings import Settings
from fraction_capture_widgets.games.class_code import from_code, to_code
from fraction_capture_widgets.games.saves import (
    match_to_data,
    match_to_file,
    setup_from_data,
    setup_to_data,
    setup_to_file,
)
from fraction_capture_widgets.games.setup import Setup
from fraction_capture_widgets.games.storage.documents import SETUP, decode
from fraction_capture_widgets.session.record.game_store import SaveFile

from ..support.random_play import random_game
from ..support.screens import page_text

SAMPLES = Path(__file__).parents[1] / "samples"
GAME = (SAMPLES / "fraction-game-v1.json").read_text()


@pytest.mark.parametrize(("name", "scores"), [("fraction-game-v1.json", (2, 0)), ("polygon-game-v1.json", (18, 4))])
def test_a_frozen_save_opens_whole(name, scores):
    game = fcw.load(SAMPLES / name)
    assert (game.players, game.scores, game.problem) == (("Zoë", "李明"), scores, None)
    assert json.loads(match_to_file(game.match)) == json.loads((SAMPLES / name).read_bytes())


def test_the_frozen_set_up_and_codes_open_whole():
    content = (SAMPLES / "setup-v1.json").read_bytes()
    assert json.loads(setup_to_file(decode("setup", content, {SETUP: setup_from_data}))) == json.loads(content)
    for code, setup in json.loads((SAMPLES / "class-codes-v1.json").read_bytes()).items():
        assert setup_to_data(from_code(code)) == setup


def test_polygons_are_saved_as_they_were_made():
    shapes = {
        "a": fcw.Polygon.regular(5),
        "b": fcw.Polygon([(0, 0), (2, 0), (1, sympy.sqrt(3))]),
        "c": fcw.Polygon([(0, 0), (Fraction(1, 3), 0), (0, 1)]),
        "é": fcw.Polygon([(0.0, -1e-7), (2.0, 0), (0.1, 1)]),
    }
    fcw.PolygonGame(polygons=shapes).save("game.json")
    assert fcw.load("game.json").polygons == shapes
    assert fcw.load("game.json").polygons["a"].made_regular


@pytest.mark.parametrize(
    "content",
    [
        GAME.encode("utf-8-sig"),
        GAME.encode("utf-16"),
        GAME.encode("utf-16-be"),
        GAME.replace("\n", "\r\n").encode(),
        json.dumps(json.loads(GAME), indent="\t", sort_keys=True, ensure_ascii=False).encode(),
    ],
)
def test_a_file_opens_after_an_editor_has_been_at_it(content):
    Path("game (1).JSON").write_bytes(content)
    assert match_to_data(fcw.load("game (1).JSON").match) | {
        "format": "fraction-capture-game",
        "version": 1,
    } == json.loads(GAME)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "it is empty"),
        (GAME[:300], "damaged or cut short"),
        ('{"cells": []}', "not one of our files"),
        ("[" * 100_000, "not one of our files"),
        (GAME.replace('"version": 1', '"version": 2'), "newer version"),
        (GAME.replace('"board"', '"bored"'), "“board” is missing"),
        (GAME.replace('"first": 3', '"first": "3"'), "“first” cannot be “3”"),
        ((SAMPLES / "hand-in-v1.json").read_text(), "a hand-in, not a saved game"),
        (" " * 10_000_001, "larger than 10 MB"),
    ],
    ids=lambda value: value[:24],
)
def test_a_bad_file_is_refused_by_name_and_cause_and_left_alone(content, cause):
    Path("ada.json").write_text(content)
    for opener in (fcw.load, lambda path: fcw.FractionCapture(save_to=path)):
        with pytest.raises(fcw.InputError, match=f"“ada.json”.*{cause}"):
            opener("ada.json")
    assert Path("ada.json").read_text() == content


@pytest.mark.parametrize("path", ["missing.json", ".", "", None, "a\0b", "~nobody-at-all/a.json"])
def test_a_path_that_cannot_be_read_is_our_own_error(path):
    with pytest.raises(fcw.InputError):
        fcw.load(path)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('"captured": [0]', '"captured": []'),
        ("[[0, 6]]", "[[0, 5]]"),
        ('"player": 0, "do": "claim"', '"player": 1, "do": "claim"'),
    ],
)
def test_a_save_that_todays_rules_disagree_with_opens_for_viewing(old, new):
    Path("game.json").write_text(edited := GAME.replace(old, new, 1))
    game = fcw.load("game.json")
    assert "disagree with step 2" in game.problem
    with pytest.raises(fcw.IllegalMove, match="look at this game"):
        game.pass_turn()
    assert match_to_file(game.match) == edited.encode()
    assert "disagree with step 2" in page_text(fcw.FractionCapture(game))


def test_a_process_killed_during_a_save_leaves_the_last_good_file():
    Path("game.json").write_text(GAME)
    dying = (
        "import os, fraction_capture_widgets as fcw; os.fsync = lambda _: os._exit(9); "
        "fcw.FractionGame().save('game.json')"
    )
    assert subprocess.run([sys.executable, "-c", dying]).returncode == 9
    assert Path("game.json").read_text() == GAME
    assert sys.platform != "linux" or os.listdir() == ["game.json"]  # noqa: PTH208


def test_a_draft_that_a_killed_process_did_leave_goes_when_the_game_is_next_opened():
    Path("game.json").write_text(GAME)
    dying = (
        "import os, fraction_capture_widgets as fcw; os.replace = lambda *_: os._exit(9); "
        "fcw.FractionGame().save('game.json')"
    )
    subprocess.run([sys.executable, "-c", dying])
    assert len(list(Path().iterdir())) == 2
    assert fcw.FractionCapture(save_to="game.json").game.players == ("Zoë", "李明")
    assert list(Path().iterdir()) == [Path("game.json")]


@pytest.mark.parametrize(("number", "words"), [(errno.ENOSPC, "no space left"), (errno.EROFS, "read-only")])
def test_a_failed_save_gives_a_plain_message_and_the_game_goes_on(monkeypatch, number, words):
    def fail(_file):
        raise OSError(number, os.strerror(number))

    board = fcw.FractionCapture(save_to="game.json")
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", fail)
        board.game.roll(1, 2)
    assert words in page_text(board)
    assert list(Path().iterdir()) == []
    board.game.claim("1/2", {0: 1})
    assert words not in page_text(board)
    assert len(fcw.FractionCapture(save_to="game.json").game.history) == 2


def test_two_boards_on_one_file_both_keep_their_game_and_say_so():
    first, second = fcw.FractionCapture(save_to="game.json"), fcw.FractionCapture(save_to="game.json")
    first.game.roll(1, 2)
    second.game.roll(3, 4)
    assert (fcw.load("game.json").rolled, fcw.load("game (2).json").rolled) == ((1, 2), (3, 4))
    assert "Another board is using" in page_text(second)


def test_a_new_or_older_game_never_replaces_a_saved_one():
    file, game = SaveFile("game.json"), fcw.FractionGame()
    game.save("older.json")
    game.roll(1, 2)
    file.keep(game.match)
    file.keep(fcw.load("older.json").match)
    assert (fcw.load("game.json").rolled, fcw.load("game (2).json").rolled) == (None, (1, 2))


@pytest.mark.parametrize("seed", range(60))
def test_a_set_up_survives_its_code_or_else_its_file(seed):
    settings = Settings(hide_sum=seed % 2 == 0, hints=seed % 3 == 0, words=("us", "uk")[seed % 5 == 0])
    setup = Setup(random_game(seed).match.rules, seed, settings, (None, "expert")[seed % 2])
    code = to_code(setup)
    again = from_code(code) if code else decode("a", setup_to_file(setup), {SETUP: setup_from_data})
    assert setup_to_data(again) == setup_to_data(setup)


def test_a_code_is_short_forgives_look_alikes_and_catches_every_single_slip():
    for seed in (1, 1234, 2000):
        setup = fcw.FractionGame(seed=seed).match.setup
        code = to_code(setup).replace("-", "")
        assert len(code) <= 9
        assert from_code(" ".join(code.lower().translate(str.maketrans("012568v", "olzsgbu")))) == setup
        slips = {code[:i] + char + code[i + 1 :] for i in range(len(code)) for char in "0123456789ACDEFHJKMNPRTVWXY"}
        slips |= {code[:i] + code[i + 1] + code[i] + code[i + 2 :] for i in range(len(code) - 1)}
        for slip in slips - {code}:
            with pytest.raises(fcw.InputError, match="not quite right"):
                from_code(slip)
    assert to_code(fcw.FractionGame(board=list(range(2, 25)) * 2).match.setup) is None
