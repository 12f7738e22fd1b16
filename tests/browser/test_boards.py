import re

import pytest
from playwright.sync_api import expect

import fraction_capture_widgets as fcw

from ..support import hosts
from ..support.opponents import act_once
from ..support.playing import Hand, named, no_errors, play_both

pytestmark = pytest.mark.browser
BOTH = "fcw.FractionCapture()", "fcw.PolygonCapture()"
EVERY_STEP_SEED = 158


@pytest.mark.parametrize(
    ("board", "make", "options", "halfway"),
    [
        ("FractionCapture", fcw.FractionGame, {"board": "classic", "seed": 3}, 14),
        ("PolygonCapture", fcw.PolygonGame, {"seed": EVERY_STEP_SEED}, 14),
    ],
)
def test_a_whole_game_by_pointer_with_a_reload_halfway(lab, board, make, options, halfway):
    page, twin = (
        lab(f"fcw.{board}(**{options}, save_to='game.json')", "fcw.FractionCapture(board='starter')"),
        make(**options),
    )
    hand, neighbour = Hand(page), Hand(page, 1)
    untouched = neighbour.ink()
    hand.play(twin, halfway)
    assert not twin.is_over
    hosts.save(page)
    page.reload()
    assert hand.ink()
    hand.play(twin)
    assert fcw.load(lab.folder / "game.json").history == twin.history
    assert neighbour.ink() == untouched
    if make is fcw.PolygonGame:
        assert len({type(entry.action) for entry in twin.history}) == 7
    no_errors(page)


@pytest.mark.hosts
def test_both_games_by_keyboard_alone(lab):
    page = lab(*BOTH)
    named(page, "Polygon Capture").widget.wait_for()
    named(page, "Fraction Capture").part("help").focus()
    for title, twin in (
        ("Fraction Capture", fcw.FractionGame(board="starter", seed=4)),
        ("Polygon Capture", fcw.PolygonGame(seed=EVERY_STEP_SEED)),
    ):
        hand = named(page, title, by="keys")
        hand.part("help").focus()
        hand.start(twin)
        hand.play(twin)
        assert page.evaluate("getComputedStyle(document.activeElement).outlineStyle") == "solid"
    expect(page.locator(".jp-CodeCell")).to_have_count(3)


def test_both_games_by_touch_alone_on_a_tablet(lab):
    page = lab(*BOTH, has_touch=True, viewport={"width": 768, "height": 1024})
    play_both(page, "finger")
    no_errors(page)


def test_a_wrong_move_on_each_board_has_a_why(lab):
    page = lab(
        "game = fcw.FractionGame(board=[8, 4]); game.roll(3, 4); fcw.FractionCapture(game)",
        (
            "cards = fcw.PolygonGame(mode='coach'); cards.draw('all_right_angles', 'quadrilateral'); "
            "fcw.PolygonCapture(cards)"
        ),
        "import sys; print('SymPy loaded:', 'sympy' in sys.modules)",
    )
    expect(page.get_by_text("SymPy loaded: False")).to_be_visible()
    squares, polygons = Hand(page), Hand(page, 1)
    squares.press("fraction:3/4")
    squares.shade([(0, 3)])
    squares.press(squares.button("Confirm"))
    squares.says("You shaded 3/8, which is less than 3/4. Did you count the pieces without checking their size?")
    expect(squares.part("square:0")).to_have_accessible_name(re.compile("You have chosen 3/8"))
    polygons.press("polygon:N")
    polygons.press("take")
    polygons.says("Shape N does not fit: it has no right angles. Its sides are equal, but are its corners square?")
    for hand, title in ((squares, "Does 3/8 make 3/4?"), (polygons, "Does shape N fit?")):
        height = hand.widget.bounding_box()["height"]
        hand.press("why")
        expect(hand.widget.get_by_role("dialog", name=title)).to_be_visible()
        hand.press("step:next")
        hand.says("Step 2 of")
        assert hand.widget.bounding_box()["height"] == height


def next_turn(hand):
    """Wait out the computer. False once the game is over."""
    ready = "[data-id=again], [data-id=carry-on], .fcw-side:not([inert]) .fcw-main:enabled"
    hand.widget.locator(ready).first.wait_for()
    if hand.part("carry-on").count():
        hand.dismiss("carry-on")
        return next_turn(hand)
    return not hand.part("again").count()


@pytest.mark.parametrize(
    "cell",
    [
        (
            "fcw.FractionCapture(board=[2, 3, 4, 6], dice='2d6', seed=4, "
            "players=['Ada'], opponent='easy', save_to='game.json')"
        ),
        (
            "fcw.PolygonCapture(position=('ABCFIJK', 'LMOQS'), seed=2, players=['Ada'], "
            "opponent='easy', save_to='game.json')"
        ),
    ],
)
def test_a_game_against_the_computer_with_a_hint_and_the_review(lab, cell):
    hand, hinted = Hand(lab(cell)), False
    hand.move(hand.widget.locator(".fcw-side .fcw-main"))
    while next_turn(hand):
        if not hinted and hand.part("hint").is_enabled():
            for number in (1, 2):
                hand.press("hint")
                hand.says(f"Hint {number} of 3")
            hinted = True
        twin = fcw.load(lab.folder / "game.json")
        act_once(fcw.Computer("medium", 1), twin)
        hand.perform(twin.match.steps[-1].action)
    finished = fcw.load(lab.folder / "game.json")
    assert finished.is_over
    assert [note.kind for note in finished.journal if note.player == 0].count("hint") == 2
    hand.move("review")
    hand.says("Moment 1 of")
    hand.move("try")
    hand.says("This is practice")
    hand.move("back")
    hand.move("done")
    assert fcw.load(lab.folder / "game.json").history == finished.history


def test_dragging_across_a_square_shades_it_and_the_enlarged_square_takes_a_tap(lab):
    page = lab("game = fcw.FractionGame(board=[12, 12]); game.roll(7, 12); fcw.FractionCapture(game)")
    hand = Hand(page)
    hand.part("square:0").scroll_into_view_if_needed()
    hand.part("square:0").hover()
    box = hand.part("square:0").bounding_box()
    page.mouse.move(box["x"] + 6, box["y"] + 60)
    page.mouse.down()
    page.mouse.move(box["x"] + box["width"] * 0.54, box["y"] + 60, steps=4)
    expect(hand.widget.locator(".fcw-preview")).to_be_visible()
    page.mouse.up()
    expect(hand.part("square:0")).to_have_accessible_name(re.compile("chosen 7/12"))
    expect(hand.widget.get_by_role("dialog")).to_have_count(0)
    hand.press("square:1")
    width = hand.part("enlarged:sweep").bounding_box()["width"]
    assert width / 12 >= 24
    hand.part("enlarged:sweep").click(position={"x": width * 4.5 / 12, "y": 50})
    expect(hand.part("square:1")).to_have_accessible_name(re.compile("chosen 5/12"))


def test_a_double_click_plays_once(lab):
    page = lab("fcw.PolygonCapture(seed=1, save_to='game.json')")
    hand = Hand(page)
    for key in ("draw", "take"):
        # Slow enough for the second click to land on the button that the first one brings.
        hand.part(key).dblclick(delay=120)
        hand.press("record")
        hand.dismiss("close")
    assert [type(entry.action).__name__ for entry in fcw.load(lab.folder / "game.json").history] == ["Draw", "Capture"]


def test_three_quick_presses_of_hint_give_three_hints(lab):
    hand = Hand(lab("game = fcw.FractionGame(); game.roll(7, 12); fcw.FractionCapture(game)"))
    hand.part("hint").click(click_count=3)
    hand.says("Hint 3 of 3")
