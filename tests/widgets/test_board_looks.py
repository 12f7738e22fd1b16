"""What a board shows and offers, whatever room it has."""

import re

import pytest
import traitlets

import fraction_capture_widgets as fcw
from fraction_capture_widgets.core.rules.squares import Square
from fraction_capture_widgets.drawing.fractions.squares import board_scene
from fraction_capture_widgets.drawing.scene import Area, Group, Label, Lines
from fraction_capture_widgets.drawing.tabletop import short_names

from ..support.screens import Driver, Pupil, page_text
from .test_boards import drawn, rolled


def played_out(game):
    while not game.is_over:
        fcw.Computer("easy", 1).play(game)
    return game


def labels(groups):
    for shape in groups:
        yield from labels(shape.shapes) if isinstance(shape, Group) else [shape] * isinstance(shape, Label)


def let_computer_play(screen):
    screen.press(next(key for key in screen.keys if key.startswith("computer:")))


MANY_POLYGONS = {chr(0x4E00 + n): fcw.Polygon.regular(3 + n % 10) for n in range(60)}


@pytest.mark.parametrize("width", [240, 288, 336, 512, 520, 592, 792, 800, 944, 1152])
@pytest.mark.parametrize(
    "make",
    [
        fcw.FractionCapture,
        lambda: fcw.FractionCapture(board=[24] * 500),
        lambda: fcw.FractionCapture(board=[2]),
        lambda: fcw.PolygonCapture(position=("ABCDEFGHIJKLMNOP", "Q")),
        lambda: fcw.PolygonCapture(polygons=MANY_POLYGONS),
    ],
)
def test_what_is_painted_on_a_canvas_can_be_read_and_hit_at_any_width(make, width):
    """A browser cannot see into a canvas, so its scene is checked here. One unit is at least one pixel."""
    scene = Driver(make()).resize(width).presenter.page.main_scene
    assert scene.width <= width
    assert min(label.size for label in labels((*scene.groups, *scene.overlay))) >= 12
    for target in scene.targets:
        x, y, across, down = target.area
        assert min(across, down) >= 40
        assert 0 <= x <= scene.width - across
        assert 0 <= y <= scene.height - down


def test_a_square_is_labelled_with_a_stacked_unit_fraction_and_its_number():
    scene = Driver(fcw.FractionCapture(board=[2, 11])).presenter.page.main_scene
    top, bottom, number = labels([group for group in scene.groups if group.id == "foot1"])
    assert (top.text, bottom.text, number.text) == ("1", "11", "2")
    assert (top.at, top.drop < 0 < bottom.drop) == (bottom.at, True)


@pytest.mark.parametrize("longest", [6, 9, 14])
@pytest.mark.parametrize(
    "names",
    [
        ("Maria Fernanda Rodriguez", "Maria Fernanda Rojas"),
        ("Alexandrina Smith A", "alexandrina smith B"),
        ("Alexandrina Smith", "Alexandrina Smithson"),
        ("Christopher Robin", "Christophers"),
        ("Aaaaaaaaaaaaaaaaaa", "Aaaaaaaaaaaaaaaaaaa"),
        ("Ada", "Bartholomew Cubbins"),
    ],
)
def test_two_long_names_never_shorten_to_the_same_text(names, longest):
    first, second = short_names(names, longest)
    assert first.casefold() != second.casefold()
    assert max(len(first), len(second)) <= longest


@pytest.mark.parametrize(("board", "first_move"), [(fcw.FractionCapture, "roll"), (fcw.PolygonCapture, "draw")])
def test_a_new_board_offers_a_friend_or_the_computer_until_the_first_move(board, first_move):
    screen = Driver(board := board(players=["Ada", "Ben"], seed=5))
    game = board.game
    assert {"friend", "alone", first_move} <= set(screen.keys)
    screen.presses("alone", "level:2")
    assert (game.players, game.match.setup.opponent) == (("Ada", "Computer"), "expert")
    screen.press("friend")
    assert (board.game, game.players, game.match.setup.opponent, game.seed) == (game, ("Ada", "Ben"), None, 5)
    screen.press(first_move)
    assert not {"friend", "alone"} & set(screen.keys)


@pytest.mark.parametrize(("pupils", "friend"), [(("Ada",), "Guest"), (("Ada", "Ben"), "Ben"), ((), "Player 2")])
def test_in_a_lesson_the_second_seat_goes_back_to_whoever_is_working(pupils, friend):
    screen = Pupil(*pupils).board(opponent="easy")
    screen.press("friend")
    assert screen.game.players[1] == friend
    screen.presses("alone", "roll")
    assert screen.game.players == ((*pupils, "Player 1")[0], "Computer")


def test_a_boards_traits_follow_its_game_and_cannot_be_set():
    screen, game = rolled(2, 3, board=[3])
    board, heard = screen.stage, []
    board.observe(lambda change: heard.append((change.new, board.is_over)), "scores")
    assert (board.scores, board.current, board.is_over) == ((0, 0), 0, False)
    game.claim("2/3", {0: 2})
    assert (heard, board.current) == ([((1, 0), True)], game.current)
    screen.press("again")
    assert (board.scores, board.current, board.is_over) == ((0, 0), 0, False)
    with pytest.raises(traitlets.TraitError):
        board.scores = 9, 9


def test_a_notebooks_broken_observer_is_named_and_costs_no_move():
    screen, game = rolled(2, 3, board=[3, 3])
    screen.stage.observe(lambda change: 1 / 0, "scores")
    screen.press("square:0", 2)
    screen.submit("confirm")
    assert "could not follow it. ZeroDivisionError" in screen.text
    assert (game.scores, screen.stage.scores, "roll" in screen.keys) == ((1, 0), (1, 0), True)


def test_the_controls_are_plainly_off_while_a_square_is_enlarged():
    screen, _game = rolled(3, 6)

    def is_off():
        return "disabled" in next(n[1] for n in screen.nodes() if isinstance(n, list) and n[1].get("type") == "submit")

    screen.press("square:0")
    assert (is_off(), "pass" in screen.keys) == (True, False)
    screen.press("count:1")
    assert (is_off(), "pass" in screen.keys) == (False, True)


def test_four_dice_are_shown_as_two_pairs_with_their_totals():
    screen = Driver(board := fcw.FractionCapture(dice="4d6", seed=1))
    screen.press("roll")
    a, b, c, d = board.game.match.steps[0].action.faces
    assert f"{a} + {b} = {a + b}{c} + {d} = {c + d}" in screen.text
    assert page_text(board).count("fcw-pair") == 2


@pytest.mark.parametrize("cards", [("some_right_angle", "wild"), ("steal",)])
def test_wild_and_steal_are_named_with_the_table_in_sight(cards):
    screen, _game = drawn(*cards, position=("", "DEC"))
    assert {"properties", "polygon:D" if len(cards) == 1 else "polygon:A", "closer"} <= set(screen.keys)
    assert "dialog" not in page_text(screen.stage)
    assert ("fcw-face" in page_text(screen.stage)) == ("wild" in cards)


def test_a_thief_may_name_other_properties():
    screen, game = drawn("steal", position=("", "DEC"))
    screen.submit("properties", angle="some_obtuse_angle", side="all_sides_equal")
    screen.press("name")
    screen.submit("properties", angle="all_right_angles", side="quadrilateral")
    for letter in "DE":
        screen.press(f"polygon:{letter}", True)
    screen.press("take")
    assert game.scores == (2, 1)


def test_a_challenge_has_a_button():
    screen, game = drawn("all_right_angles", "quadrilateral")
    for letter in "DN":
        screen.press(f"polygon:{letter}", True)
    assert "challenge" not in screen.keys
    screen.presses("take", "challenge", "after", "challenge:N")
    assert game.scores == (1, 0)


def test_the_computer_ticks_its_shapes_before_it_takes_them():
    screen, game = drawn("all_right_angles", "quadrilateral", opponent="expert")
    screen.press("polygon:D", True)
    screen.press("take")
    let_computer_play(screen)
    ticked = re.findall(r'"data-key": "over(.)", "class": "fcw-fades"', page_text(screen.stage))
    assert (ticked, game.scores, "take" in screen.keys) == (["E", "G", "T"], (1, 0), False)
    let_computer_play(screen)
    assert game.scores == (1, 3)


def test_undo_while_the_computer_shows_its_move_takes_that_move_away():
    screen, game = drawn("all_right_angles", "quadrilateral", opponent="expert")
    screen.press("polygon:D", True)
    screen.press("take")
    let_computer_play(screen)
    assert "undo" not in screen.keys, "The computer has shown which were missed"
    game.undo()
    game.capture("DEG")
    let_computer_play(screen)
    let_computer_play(screen)
    assert game.scores == (3, 1)


@pytest.mark.parametrize(
    ("board", "game", "shown"),
    [(fcw.FractionCapture, fcw.FractionGame, "A die showing"), (fcw.PolygonCapture, fcw.PolygonGame, "fcw-face")],
)
def test_the_review_shows_a_moments_dice_or_cards_and_has_a_why(board, game, shown):
    screen = Driver(board(played_out(game(seed=2))))
    screen.press("review")
    assert shown in page_text(screen.stage)
    screen.press("why")
    assert "step:next" in screen.keys


def test_a_board_says_why_its_game_is_over():
    game = played_out(fcw.FractionGame(board=[3, 5], dice=[[2], [3]]))
    assert "No roll of these dice can be shaded now." in Driver(fcw.FractionCapture(game)).text


@pytest.mark.parametrize("size", [(700, 420), (320, 300)])
def test_the_amount_that_is_chosen_hides_the_bracket_round_one_piece(size):
    squares = [Square(pieces) for pieces in range(2, 13)] * 3
    scene = board_scene(squares, names="AB", draft=dict.fromkeys(range(33), 2), size=size)
    groups = {group.id: group for group in (*scene.groups, *scene.overlay)}
    for index in range(33):
        strip = groups[f"amount{index}"].shapes[0].area
        for bracket in (each for each in groups[f"foot{index}"].shapes if isinstance(each, Lines)):
            assert all(strip.holds(Area(x - 0.6, y - 0.6, 1.2, 1.2)) for x, y in bracket.paths[0])


def test_a_broken_observer_of_one_trait_does_not_keep_back_the_news_of_another():
    game, heard = fcw.FractionGame(board=[3]), []
    screen = Driver(board := fcw.FractionCapture(game))
    board.observe(lambda _change: 1 / 0, "scores")
    board.observe(lambda change: heard.append(change.new), "is_over")
    game.roll(2, 3)
    game.claim("2/3", {0: 2})
    assert (heard, "ZeroDivisionError" in screen.text) == ([True], True)


def test_a_friend_who_gave_up_a_seat_is_forgotten_with_that_game():
    screen = Driver(board := fcw.FractionCapture(players=["Ada", "Ben"]))
    screen.press("alone")
    series = board._screen.series
    series.start(series.match.setup, "Ben")
    screen.press("friend")
    assert series.match.players == ("Ben", "Player 2")


def test_the_choice_of_an_opponent_is_kept_at_once_unless_the_pupil_has_no_name():
    nameless = Pupil(folder="other").board()
    nameless.press("alone")
    assert nameless.stage._screen._games.is_untouched
    pupil = Pupil(folder="third")
    (board := pupil.board()).press("alone")
    pupil.sign_in("Ben")
    assert board.game.players == ("Ben", "Computer")
    Pupil("Ada").board().press("alone")
    assert Pupil("Ada").board().game.players == ("Ada", "Computer")


def test_the_last_hint_ticks_the_right_shapes_and_lights_no_others():
    screen = Driver(board := fcw.PolygonCapture())
    board.game.draw("two_or_more_acute_angles", "all_sides_equal")
    screen.presses("hint", "hint", "hint")
    assert (board._screen.seen.lit, "tap every shape" in screen.text) == (frozenset(), False)
