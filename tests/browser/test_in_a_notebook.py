"""Boards among other widgets, and what only a browser can do with them."""

import re

import nbformat
import pytest
from playwright.sync_api import expect

from ..support import legibility, states
from ..support.playing import Hand, boxes, named, no_errors

pytestmark = pytest.mark.browser


def test_a_drag_shades_the_sections_that_it_crosses_for_either_player_in_either_direction(lab):
    page = lab("game = fcw.FractionGame(board=[8, 8, 2]); game.roll(1, 2); fcw.FractionCapture(game)")
    hand = Hand(page)

    def drag(square, first, last):
        hand.part(square).scroll_into_view_if_needed()
        box = hand.part(square).bounding_box()
        across = [box["x"] + 5 + (box["width"] - 10) * (section - 0.5) / 8 for section in (first, last)]
        page.mouse.move(across[0], box["y"] + 60)
        page.mouse.down()
        page.mouse.move(across[1], box["y"] + 60, steps=4)
        page.mouse.up()
        expect(hand.part(square)).to_have_accessible_name(re.compile(f"chosen {abs(last - first) + 1}/8"))

    for first, last in ((1, 6), (8, 4), (3, 6)):
        drag("square:0", first, last)
    hand.move(hand.button("Confirm"))
    hand.press("real")
    hand.type("first", "3")
    hand.type("second", "4")
    hand.move(hand.button("Use these"))
    for first, last in ((1, 6), (8, 4), (2, 3)):
        drag("square:1", first, last)


def test_ctrl_s_saves_the_notebook_and_a_board_fills_the_screen(lab):
    page = lab("fcw.FractionCapture()")
    hand = Hand(page)
    hand.move("roll")
    assert not nbformat.read(lab.folder / "test.ipynb", 4).cells[1].outputs
    page.keyboard.press("Control+s")
    page.wait_for_function("!window.jupyterapp.shell.currentWidget.context.model.dirty")
    assert nbformat.read(lab.folder / "test.ipynb", 4).cells[1].outputs

    small = hand.part("square:0").bounding_box()["width"]
    hand.press(hand.button("Full screen"))
    expect(hand.button("Small screen")).to_be_visible()
    states.settle(hand)
    assert hand.widget.bounding_box() == {"x": 0, "y": 0, **page.viewport_size}
    assert hand.widget.evaluate("widget => widget.scrollHeight <= widget.clientHeight")
    assert hand.part("square:0").bounding_box()["width"] > 1.15 * small
    assert hand.ink()
    hand.press(hand.button("Small screen"))
    expect(hand.button("Full screen")).to_be_visible()


def test_a_board_that_fills_a_phone_opens_with_its_main_button_in_view(lab):
    drawn = "game = fcw.PolygonGame(seed=3); game.draw(); fcw.PolygonCapture(game)"
    page = lab(drawn, "fcw.FractionCapture()", has_touch=True)
    states.resize(page, 360, 640)
    for place, key in enumerate(("take", "roll")):
        states.settle(hand := Hand(page, place, "finger"))
        hand.press(hand.button("Full screen"))
        expect(hand.widget).to_have_attribute("data-room", "360")
        expect(hand.part(key)).to_be_in_viewport(ratio=1)
        hand.press(hand.button("Small screen"))
        expect(hand.button("Full screen")).to_be_visible()


def test_on_a_phone_a_move_brings_back_its_message_with_the_next_button(lab):
    game = "game = fcw.FractionGame(board=[4, 4]); game.roll(1, 4); fcw.FractionCapture(game)"
    page = lab(game, "fcw.FractionWall('3/4')", reduced_motion="reduce")
    states.resize(page, 360, 640)
    states.settle(hand := Hand(page))
    hand.shade([(0, 1)])
    hand.button("Confirm").evaluate("button => button.scrollIntoView({block: 'start'})")
    expect(hand.widget.locator(".fcw-say")).not_to_be_in_viewport(ratio=0.5)
    hand.move(hand.button("Confirm"))
    expect(hand.widget.locator(".fcw-say")).to_be_in_viewport(ratio=0.99)
    expect(hand.part("roll")).to_be_in_viewport(ratio=1)


def test_things_move_unless_the_pupil_asks_for_less_motion(lab):
    page = lab("fcw.FractionCapture(board=[2, 3], dice=((2,), (3,)))", "fcw.PolygonCapture(seed=1)")
    page.evaluate(
        "window.moved = new Set(); addEventListener('animationstart', event => moved.add(event.animationName))"
    )
    squares, polygons = Hand(page), Hand(page, 1)
    squares.move("roll")
    squares.shade([(1, 2)])
    page.wait_for_function("moved.has('fcw-land')")
    squares.move(squares.button("Confirm"))
    polygons.move("draw")
    page.wait_for_function("['tumble', 'stamp', 'jump', 'flip'].every(name => moved.has(`fcw-${name}`))")
    page.emulate_media(reduced_motion="reduce")
    polygons.press("polygon:A")
    polygons.move("take")
    assert page.evaluate("document.getAnimations().filter(each => each.effect.target.closest('.fcw')).length") == 0


def test_boards_and_toys_sit_in_boxes_and_tabs_and_follow_a_slider(lab):
    page = lab(
        "import ipywidgets as widgets\n"
        "board, score = fcw.FractionCapture(board=[2, 3], dice=((2,), (3,))), widgets.Label()\n"
        "widgets.dlink((board, 'scores'), (score, 'value'), lambda scores: f'The score is {scores}')\n"
        "widgets.VBox([score, widgets.HBox([board, fcw.Explainer(board)])])",
        "tabs = widgets.Tab([fcw.Geoboard(), fcw.PolygonCapture()])\n"
        "tabs.set_title(0, 'Pegs'), tabs.set_title(1, 'Game')\ntabs",
        "wall, slider = fcw.FractionWall('1/8'), widgets.IntSlider(1, min=0, max=16)\n"
        "widgets.dlink((slider, 'value'), (wall, 'value'), lambda top: f'{top}/8')\n"
        "widgets.VBox([slider, wall, fcw.Explainer(wall)])",
        "widgets.interact(lambda top: fcw.NumberLine(f'{top}/5', end=2), top=(0, 10));",
    )
    board, explainer = named(page, "Fraction Capture"), named(page, "Explainer")
    board.move("roll")
    board.shade([(1, 2)])
    board.move(board.button("Confirm"))
    expect(page.get_by_text("The score is (1, 0)")).to_be_visible()
    left, right = boxes(board.widget, explainer.widget)
    assert (left["top"], left["right"] <= right["left"]) == (right["top"], True)
    page.get_by_role("tab", name="Game").click()
    for hand in (board, explainer, named(page, "Polygon Capture")):
        states.settle(hand)
        assert legibility.faults_in(hand) == []
    assert named(page, "Polygon Capture").ink()

    page.get_by_role("slider").first.press("ArrowRight")
    named(page, "Fraction wall").says("2/8")
    expect(named(page, "Explainer", 1).widget).to_contain_text("2/8")
    page.locator(".widget-interact").get_by_role("slider").press("ArrowRight")
    named(page, "Number line").says("6/5")
    no_errors(page)


def test_a_half_written_question_outlasts_a_change_of_kind_and_a_preview(lab):
    page = lab("fcw.SetBuilder()")
    hand, words = Hand(page), "Compare 2/3 and 3/5."
    text, answer, options = (hand.widget.locator(f"[name={name}]") for name in ("text", "answer", "options"))
    hand.press("add")
    hand.press(hand.button("My question"))
    text.fill(words)
    answer.fill(">")
    answer.press("Enter")
    hand.says("To ask for a sign")
    hand.press(hand.button("My multiple choice"))
    options.fill("<\n=\n>")
    hand.press(hand.button("Try it as a pupil"))
    hand.press(hand.button("Back to the set"))
    for box, typed in ((text, words), (answer, ">"), (options, "<\n=\n>")):
        expect(box).to_have_value(typed)
    hand.press(hand.button("Add it"))
    hand.says("Answer: >")
    expect(text).to_have_value("")
    hand.press(hand.button("From the course"))
    hand.press("remove:0")
    expect(hand.widget.locator("[data-idle-focus]")).to_be_focused()
