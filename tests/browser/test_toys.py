"""Each toy by mouse, by touch and by keyboard. The shape lab has a file of its own."""

import re

import pytest
from playwright.sync_api import expect

from ..support import states
from ..support.playing import Hand, middle, named, no_errors

pytestmark = pytest.mark.browser
WATCHED = """
import ipywidgets
def watched(toy, trait="value"):
    label = ipywidgets.Label()
    ipywidgets.dlink((toy, trait), (label, "value"), lambda held: f"{type(toy).__name__} holds {held}.")
    display(toy, label)
"""


def opened(lab, *cells):
    page = lab(WATCHED, *cells, has_touch=True, viewport={"width": 1366, "height": 900})
    return page, lambda words: expect(page.get_by_text(words)).to_be_visible()


def hands(page, title):
    return (named(page, title, by=by) for by in ("mouse", "finger", "keys"))


def bubble_says(hand, words):
    return lambda: expect(hand.widget.locator(".fcw-bubble")).to_have_text(words)


def test_the_fraction_toys(lab):
    page, shows = opened(
        lab,
        "watched(fcw.FractionPieces('3/4'))",
        "watched(fcw.NumberLine('3/4', end=2))",
        "watched(fcw.FractionWall('1/2'))",
        "fcw.DiceExperiment(seed=1)",
    )
    mouse, finger, keys = hands(page, "Fraction pieces")
    pieces = mouse.widget.locator("[data-id^='at:piece']")
    mouse.part("at:spare").scroll_into_view_if_needed()
    (x, y), (last_x, last_y) = middle(mouse.part("at:spare")), middle(pieces.last)
    to_the_end = last_x + pieces.last.bounding_box()["width"] - x, last_y - y
    mouse.drag("at:spare", to_the_end, before_drop=bubble_says(mouse, "Line it up"))
    mouse.says("3/4 + 1/4 = 4/4. That is exactly 1 whole.")
    shows("FractionPieces holds 4/4.")
    mouse.press("model:1")
    mouse.says("4/4 is 4 pieces.")
    finger.press(pieces.nth(1))
    finger.press("cut:2")
    shows("FractionPieces holds 8/8.")
    finger.drag(pieces.first, "at:spare")
    finger.says("You took 1/4 away. You have 2/8 + 2/4.")
    finger.drag("at:spare", pieces.last)
    finger.says("They match. Both are 1/4.")
    keys.part("before").focus()
    for key in ("after", "cover"):
        keys.press(key)
    keys.says("It covers exactly 2 pieces: 1/4 = 2/8.")
    keys.press("join:4")
    shows("FractionPieces holds 3/4.")

    mouse, finger, keys = hands(page, "Number line")
    step = (mouse.part("at:line").bounding_box()["width"] - 60) / 8
    mouse.drag("at:point0", (2 * step, 0), before_drop=bubble_says(mouse, "5/4"))
    mouse.says("5/4 is 5 steps from 0.")
    shows("NumberLine holds 5/4.")
    finger.press("tool:1")
    finger.says("make a jump")
    finger.drag("at:point0", (-3 * step, 0), before_drop=bubble_says(finger, "−3/4"))
    finger.says("5/4 − 3/4 = 2/4.")
    finger.press("at:line")
    shows("NumberLine holds 4/4.")
    keys.part("left").focus()
    for key in ("right", "cut:2"):
        keys.press(key)
    keys.says("5/4 = 10/8.")
    shows("NumberLine holds 10/8.")
    keys.part("at:point0").press("ArrowLeft")
    shows("NumberLine holds 9/8.")

    mouse, finger, keys = hands(page, "Fraction wall")
    mouse.drag("at:dot", (300, 0))
    shows("FractionWall holds 2/2.")
    finger.press("at:row3")
    finger.says("2/3 is 2 pieces.")
    finger.drag("at:dot", (-150, 0))
    shows("FractionWall holds 1/3.")
    keys.part("check").focus()
    for key in ("at:guess6", "at:guess12", "check"):
        keys.press(key)
    keys.says("Yes, you found them all! The names are 1/3 = 2/6 = 4/12.")
    keys.press("recut:6")
    shows("FractionWall holds 2/6.")

    mouse, finger, keys = hands(page, "Dice experiment")
    finger.press("at:1/2")
    finger.says("You think that 1/2 will come up most.")
    for hand, count, rolls in ((mouse, 1000, 1000), (finger, 100, 1100), (keys, 10, 1110)):
        hand.press(f"roll:{count}")
        hand.says(f"in {rolls} rolls")
    expect(mouse.widget.get_by_role("img").last).to_have_accessible_name(
        re.compile(r"Rolls of 1/2: \d+. Its chance is 1/6")
    )
    no_errors(page)


def test_the_shape_toys(lab):
    page, shows = opened(lab, "watched(fcw.Geoboard(), 'polygon')", "fcw.HoopSorter(seed=1)", "fcw.FamilyTree()")
    mouse, finger, keys = hands(page, "Geoboard")
    mouse.drag("peg:5,5", "peg:7,5", before_drop=bubble_says(mouse, "A rectangle"))
    mouse.says("This is a rectangle. It is also a parallelogram")
    finger.drag("peg:7,1", "peg:5,1", before_drop=bubble_says(finger, "A trapezoid"))
    shows("Geoboard holds Polygon([(1, 1), (5, 1), (7, 5), (1, 5)]).")
    for key in ("peg:7,5", "peg:5,5"):
        keys.press(key)
    keys.says("This is a square.")
    shows("Geoboard holds Polygon([(1, 1), (5, 1), (5, 5), (1, 5)]).")
    for key in ("grid:1", "wipe", "peg:2,0", "peg:6,0", "peg:4,4", "peg:2,0"):
        finger.press(key)
    finger.says("This is an equilateral triangle.")

    mouse, finger, keys = hands(page, "Two-hoop sorter")
    mouse.drag(
        "at:C", "at:mat", before_drop=lambda: expect(mouse.widget.locator(".fcw-carried .f-shape_lime")).to_be_visible()
    )
    mouse.says("Read the card of hoop 2, and look again at shape C: it has 5 sides.")
    finger.drag("at:J", "at:mat")
    finger.says("Yes, shape J goes there")
    assert middle(finger.part("at:J")) == pytest.approx(middle(finger.part("at:mat")), abs=3)
    for key in ("at:H", "zone:3"):
        keys.press(key)
    keys.says("Yes, shape H goes there. It has no right angles. It has 6 sides.")

    for hand, name in zip(hands(page, "Family tree"), ("kite", "rhombus", "square"), strict=True):
        hand.press(f"at:{name}")
        hand.says(f"Every {name} is also")
    no_errors(page)


def test_the_hoops_and_their_buttons_fit_a_chromebook(lab):
    hand = Hand(lab("fcw.HoopSorter(seed=1)"))
    states.settle(hand)
    assert hand.widget.bounding_box()["height"] <= 529  # The notebook's view.
