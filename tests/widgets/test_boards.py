import gc
import json
import re
import subprocess
import sys
import tracemalloc
from pathlib import Path
from types import SimpleNamespace

import pytest
from ipywidgets import Widget

import fraction_capture_widgets as fcw
from fraction_capture_widgets.games.catalogue import KINDS_OF_GAME
from fraction_capture_widgets.games.class_code import to_code
from fraction_capture_widgets.games.public.loading import GAME_CLASSES
from fraction_capture_widgets.widgets.runtime import cells

from ..support.screens import Driver, Pupil, page_text


def rolled(first, second, **options):
    board = fcw.FractionCapture(**options)
    board.game.roll(first, second)
    return Driver(board), board.game


def drawn(*cards, **options):
    board = fcw.PolygonCapture(**options)
    board.game.draw(*cards)
    return Driver(board), board.game


def test_a_move_made_in_code_shows_and_the_draft_survives_a_refusal():
    screen, game = rolled(5, 6, board=[2, 3], players=["Ada"])
    assert "Ada, choose one of the two fractions." in screen.text
    screen.presses("fraction:5/6", "square:0", "count:1")
    screen.submit("confirm")
    assert "You shaded 1/2, which is less than 5/6." in screen.text
    screen.press("square:1", 1)
    assert "1/2 + 1/3 = 5/6" in screen.text
    screen.submit("confirm")
    assert [square.claimed for square in game.squares] == [(1, 0), (1, 0)]
    screen.press("record")
    assert "Ada shaded 1/2 + 1/3 = 5/6." in screen.text
    screen.presses("download", "close", "undo")
    assert len(json.loads(screen.downloads["capture-game.json"])["log"]) == 2
    assert game.rolled == (5, 6)


def test_a_barred_reading_is_struck_out_with_its_reason():
    screen, _game = rolled(3, 6)
    assert "fraction:6/3" not in screen.keys
    assert "6/3 equals 2. Whole numbers are not allowed." in screen.text
    screen.press("why")
    assert "Why is 6/3 not allowed?" in screen.text


def test_passing_asks_first_only_when_there_is_a_move():
    screen, game = rolled(1, 2, board=[2])
    screen.presses("pass", "no", "pass", "yes")
    game.roll(1, 5)
    screen.press("pass")
    assert [entry.outcome for entry in game.history[1::2]] == [{"missed": True}, {"missed": False}]


def test_settings_hide_the_sum_the_scores_and_hints_and_change_the_words():
    chosen = fcw.Settings(hide_sum=True, hide_scores=True, hints=False, words="uk")
    screen, _game = rolled(1, 2, board=[4, 8], settings=chosen, players=["fourth"])
    screen.press("square:0", 1)
    screen.press("square:1", 2)
    assert "1/4 + 2/8" not in json.dumps(screen.page) + screen.text
    assert "hint" not in screen.keys
    assert "fcw-score" not in json.dumps(screen.page)
    assert "Square 1, quarters" in json.dumps(screen.page)
    screen.presses("finish", "yes")
    assert "wins" not in screen.text
    assert "fourthPlayer 2" in screen.text


def test_typed_sums_must_be_right_before_the_move_counts():
    screen, game = rolled(3, 4, board=[2, 4], settings=fcw.Settings(typed_sums=True))
    screen.press("square:0", 1)
    screen.press("square:1", 1)
    for typed, told in (
        ("", "Type a number sentence"),
        ("3/4 = 3/4", "each square"),
        ("1/2 + 1/4 = 2/6", "bottom numbers too?"),
    ):
        screen.submit("confirm", sentence=typed)
        assert told in screen.text
    assert [entry.misconception for entry in game.journal] == ["adds_tops_and_bottoms"]
    screen.submit("confirm", sentence="½ + ¼ = ¾")
    assert game.current == 1


def test_a_large_board_has_pages():
    screen, game = rolled(1, 2, board=[2] * 500)
    screen.submit("page", page="13")
    screen.press("square:499", 1)
    screen.submit("confirm")
    assert game.squares[499].claimed == (1, 0)


def test_a_miss_is_told_only_after_the_other_players_chance():
    screen, _game = drawn("all_angles_equal", "quadrilateral")
    for letter in "DEG":
        screen.press(f"polygon:{letter}", True)
    screen.press("take")
    assert "why" not in screen.keys
    assert "T " not in screen.text
    screen.press("take")
    assert "Shape T fits, but nobody took it." in screen.text
    screen.press("why")
    assert "Does shape T fit?" in screen.text


def test_a_property_in_a_pupils_own_words_and_real_cards():
    screen = Driver(board := fcw.PolygonCapture())
    screen.press("real")
    screen.submit("typed", angle="some_obtuse_angle", side="wild")
    for typed, told in (
        ("pointy", "I do not understand"),
        ("at most ten sides", "too easy"),
        ("a right angle", "about angles"),
    ):
        screen.submit("properties", own_side=typed)
        assert told in screen.text
    screen.submit("properties", own_side="Five sides")
    assert board.game.matches() == frozenset("CP")


def test_a_polygon_can_be_enlarged_turned_and_marked_and_its_words_give_no_answer():
    screen = Driver(fcw.PolygonCapture())
    label = next(
        node[1]["aria-label"]
        for node in screen.nodes()
        if node[1:] and node[1] and isinstance(node, list) and node[1].get("data-id") == "polygon:T"
    )
    assert label == (
        "Shape T. 4 sides. Angles in order: 90, 90, 90, 90 degrees. Side lengths: 5, 5, 5, 5. Sides "
        "slant at: 36.9, 126.9, 36.9, 126.9 degrees from level."
    )
    pictures = set()
    for key in ("polygon:T", "lab:left", "lab:marks"):
        screen.press(key)
        pictures.add(str([node for node in screen.nodes() if isinstance(node, list) and node[0] == "svg"]))
    assert len(pictures) == 3


def test_a_new_game_takes_names_and_options_and_loses_nothing():
    board = fcw.FractionCapture(board="starter", position={0: (1, 0)}, seed=5, save_to="game.json")
    screen = Driver(board)
    screen.press("new")
    screen.submit("start", first="Ada", second="Ben")
    first = board.game
    assert (first.players, first.seed, first.squares[0].claimed) == (("Ada", "Ben"), 5, (1, 0))
    screen.presses("roll", "new")
    screen.submit("start", code=to_code(fcw.PolygonGame(seed=1).match.setup))
    assert "the other game" in screen.text
    screen.upload("open", {"notes.txt": b"hello"})
    assert "Cannot open “notes.txt”" in screen.text
    screen.submit("start", board="classic", opponent="easy", house_rule="on")
    assert (len(board.game.squares), board.game.players) == (20, ("Ada", "Computer"))
    assert fcw.load("game (2).json").history == first.history
    screen.presses("new", "previous")
    assert board.game is first


def test_the_computer_shows_its_working_at_the_browsers_pace_or_plays_at_once_without_one():
    unwatched = fcw.FractionCapture(opponent="easy", seed=1)
    unwatched.game.roll(1, 2)
    unwatched.game.claim("1/2", {0: 1})
    assert (unwatched.game.current, unwatched.game.players[1]) == (0, "Computer")

    screen, game = rolled(1, 7, board=[2, 3], opponent="expert")
    screen.press("pass")
    assert (game.current, "roll" in screen.keys) == (1, False)
    game.roll(5, 6)
    screen.press(next(key for key in screen.keys if key.startswith("computer:")))
    assert ("1/2 + 1/3 = 5/6" in screen.text, len(game.history)) == (True, 3)
    assert page_text(screen.stage).count("fcw-lands") == 2
    assert not {"confirm", "fraction:5/6"} & set(screen.keys)
    screen.press(next(key for key in screen.keys if key.startswith("computer:")))
    assert "I rolled 5 and 6. I shaded 5/6 = 1/2 + 1/3." in screen.text
    assert "undo" not in screen.keys


def test_three_hints_lead_to_the_move():
    screen, game = rolled(3, 4, board=[8, 7])
    screen.presses("hint", "hint", "hint", "hint", "why", "close")
    screen.submit("confirm")
    assert game.squares[0].claimed == (6, 0)
    assert [entry.kind for entry in game.journal] == ["hint"] * 3


def test_stale_doubled_and_malformed_messages_change_nothing():
    screen = Driver(board := fcw.PolygonCapture(seed=1))
    screen.press("draw")
    take, late = screen.message("take"), screen.message("take")
    for message in (take, take, late):
        screen.receive(message)
    page = screen.page
    for message in (
        None,
        [],
        "take",
        {},
        {"id": "take"},
        take | {"n": "9"},
        {"theme": []},
        screen.message([]),
        screen.message("nothing"),
        screen.message("polygon:A", value={"a": 1}),
        screen.message("polygon:A", value=7),
        screen.message("take", upload={"data": 1}),
    ):
        screen.receive(message)
    assert (len(board.game.history), screen.page) == (2, page)


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: fcw.FractionCapture(colour="red"), "“colour”"),
        (lambda: fcw.FractionCapture(opponent="hard"), "“hard”"),
        (lambda: fcw.FractionCapture(settings={}), "Settings"),
        (lambda: fcw.FractionCapture(fcw.PolygonGame()), "shows a FractionGame"),
        (lambda: fcw.PolygonCapture(fcw.PolygonGame(), seed=1), "not both"),
        (lambda: (fcw.FractionGame().save("a.json"), fcw.PolygonCapture(save_to="a.json")), "other game"),
        (lambda: fcw.Lesson(1).fraction_capture(save_to="a.json"), "“save_to”"),
        (lambda: fcw.Lesson(1).practice("spelling"), "“spelling”"),
        (lambda: fcw.Settings(words="fr"), "“fr”"),
        (lambda: fcw.FractionWall("1/25"), "The wall shows"),
        (lambda: fcw.Geoboard(pegs="round"), "“round”"),
        (lambda: fcw.StepThrough("1/2"), "explain"),
    ],
)
def test_a_bad_argument_names_its_cause(make, cause):
    with pytest.raises(fcw.InputError, match=cause):
        make()


def test_showing_a_board_does_not_import_sympy_and_a_game_imports_no_widgets():
    script = """if True:
        import sys, fraction_capture_widgets as fcw
        fcw.PolygonGame().draw()
        assert "ipywidgets" not in sys.modules
        fcw.FractionCapture(opponent="easy"), fcw.PolygonCapture(), fcw.Lesson(0).fraction_capture()
        assert not {"sympy", "fpdf", "nbformat"} & set(sys.modules)
    """
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0


@pytest.mark.parametrize(
    ("board", "other"),
    [
        ("FractionCapture", r"polygon_(capture|game|rules|screen|turns)|drawing\.shapes"),
        ("PolygonCapture", r"fraction_(capture\b|game|rules|screen|turns)|drawing\.fractions"),
    ],
)
def test_a_first_board_loads_only_what_it_needs(board, other):
    """Each module costs about a quarter of a millisecond, and tools/benchmark/startup.py has few to spare."""
    script = f"import sys, fraction_capture_widgets as fcw; fcw.{board}(); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout.split()
    ours = [name for name in loaded if name.startswith(f"{fcw.__name__}.")]
    later = r"explanations|exercises|classroom|core\.typed|procedures|statements|boards\.(options|new_game|closer_look)"
    assert [name for name in ours if re.search(f"{other}|{later}", name)] == []
    assert len(ours) <= 132


def test_each_game_is_listed_under_the_name_of_its_rules():
    assert [kind.name for kind in KINDS_OF_GAME.values()] == list(KINDS_OF_GAME)
    assert [game().match.rules.name for game in GAME_CLASSES.values()] == list(GAME_CLASSES) == list(KINDS_OF_GAME)


@pytest.mark.parametrize("trouble", ["missing", "the browser lacks it", "painting fails"])
def test_without_a_working_canvas_the_same_scene_goes_as_svg(monkeypatch, caplog, trouble):
    if trouble == "missing":
        monkeypatch.setitem(sys.modules, "ipycanvas", None)
    screen = Driver(board := fcw.FractionCapture())
    if trouble == "the browser lacks it":
        screen.receive({"canvas": "missing"})
    elif trouble == "painting fails":
        monkeypatch.setattr(board._presenter._painter, "_draw", None)
        screen.receive({"theme": "dark"})
        assert "Painting failed" in caplog.text
        caplog.clear()
    screen.press("roll")
    assert (len(board.children), screen.page["canvas"]) == (1, False)
    assert page_text(board).count(">11</text>") > 1  # The square of that number, and the label of an eleventh.


def growth(once):
    """Bytes and widgets gained over 200 runs, once the caches are full."""

    def measure(runs):
        for _ in range(runs):
            once()
        gc.collect()
        return tracemalloc.get_traced_memory()[0], sum(isinstance(each, Widget) for each in gc.get_objects())

    tracemalloc.start()
    try:
        before, after = measure(20), measure(200)
    finally:
        tracemalloc.stop()
    return after[0] - before[0], after[1] - before[1]


# pytest keeps every warning, and ipywidgets 7 gives one for each widget.
@pytest.mark.filterwarnings("ignore::DeprecationWarning")
@pytest.mark.hosts
def test_running_a_boards_cell_200_times_piles_nothing_up(monkeypatch):
    monkeypatch.setattr(cells, "running_cell", lambda: "one cell")
    monkeypatch.setattr(cells, "get_ipython", lambda: SimpleNamespace(events=SimpleNamespace(register=print)))
    game = fcw.FractionGame(board="starter")
    memory, widgets = growth(lambda: (cells._release(), fcw.FractionCapture(game)))
    assert (memory < 500_000, widgets <= 0) == (True, True)


@pytest.mark.hosts
def test_200_games_on_one_board_pile_nothing_up():
    screen = Driver(board := fcw.FractionCapture(board=[2], dice=(1, 2)))

    def one_game():
        while not board.game.is_over:
            fcw.Computer("easy").play(board.game)
        screen.press("again")

    memory, widgets = growth(one_game)
    assert (memory < 1_000_000, widgets <= 0) == (True, True)
    assert not list(Path().iterdir())


def test_the_line_says_thinking_only_while_the_computer_is_about_to_move():
    screen, _game = drawn("all_angles_equal", "quadrilateral", opponent="expert")

    def state():
        return "is thinking" in screen.text, any(key.startswith("computer:") for key in screen.keys)

    screen.press("polygon:N", True)
    screen.press("take")
    assert state() == (True, True)
    screen.press("record")
    assert state() == (False, False)
    screen.press("close")
    screen.press(next(key for key in screen.keys if key.startswith("computer:")))
    assert state() == (False, False)
    screen.press("carry-on")
    assert state() == (True, True)
    screen.presses("record", "why:3")
    assert "Does shape N fit?" in screen.text


def test_a_challenge_is_not_opened_again_when_its_game_is():
    screen, game = drawn("all_angles_equal", "quadrilateral", save_to="game.json")
    screen.press("polygon:N", True)
    screen.press("take")
    game.challenge("N")
    assert "The challenge" in screen.text
    again = Driver(fcw.PolygonCapture(save_to="game.json"))
    assert "The challenge" not in again.text
    assert "challenged shape N" in again.text
    assert {"why", "take"} <= set(again.keys)


def test_a_settled_game_offers_to_finish():
    screen = Driver(board := fcw.FractionCapture(board=[2, 2, 11], position={0: (2, 0), 1: (2, 0)}))
    assert "no move can change the result now" in screen.text
    screen.press("settle")
    assert board.game.winner == 0


def test_a_second_board_cannot_undo_a_move_made_on_the_first():
    first, game = rolled(1, 2, board=[2, 2])
    second = Driver(fcw.FractionCapture(game))
    first.press("square:0", 1)
    first.submit("confirm")
    assert ("undo" in first.keys, "undo" in second.keys) == (True, False)


def test_a_boards_game_is_one_lasting_object():
    class Ours(fcw.FractionGame):
        pass

    assert type(fcw.FractionCapture(Ours()).game) is Ours
    board = fcw.PolygonCapture()
    board.game.tag = 1
    gc.collect()
    assert board.game.tag == 1


def test_a_refusal_that_asks_for_a_square_goes_once_one_is_chosen():
    board, _game = rolled(1, 4)
    for screen, key, value in (
        (board, "confirm", {"sentence": ""}),
        (Pupil("Ada").practice("capture_two"), "check", None),
    ):
        screen.press(key, value)
        assert "Choose a square" in screen.text
        screen.press("square:1")
        assert "how many" in screen.text and "Choose a square" not in screen.text
