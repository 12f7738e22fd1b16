import pytest
from playwright.sync_api import expect

from ..support.playing import named, no_errors

pytestmark = pytest.mark.browser
IS_STACKED = "({children: [top, bottom]}) => top.getBoundingClientRect().bottom <= bottom.getBoundingClientRect().top"


def test_working_is_stacked_mathml_in_a_widget_and_in_cell_output(lab):
    page = lab(
        "fcw.Explainer()",
        "fcw.explain('3/4 = 6/8')",
        "board = fcw.FractionCapture(board=[8, 8])\nboard.game.roll(3, 4)\ndisplay(board, fcw.Explainer(board))",
    )
    typed, beside = (named(page, "Explainer", place) for place in (0, 1))
    typed.widget.get_by_role("textbox").click()
    page.keyboard.type("1/2 + 1/3\n3/6 + 1/6")
    typed.press(typed.button("Explain"))
    typed.says("Line 2")
    typed.press("step:next")
    expect(typed.widget.locator(".fcw-changed")).to_have_text(["3", "3", "2", "2"])
    for holder in (typed.widget, page.locator(".fcw-explanation")):
        assert holder.locator("mfrac").first.evaluate(IS_STACKED)

    board = named(page, "Fraction Capture")
    board.press("fraction:3/4")
    board.shade([(0, 6)])
    board.move(board.button("Confirm"))
    beside.says("So yes: 6/8 makes 3/4")
    no_errors(page)


def test_the_words_in_a_line_of_working_can_be_seen(lab):
    hoops = named(lab("fcw.HoopSorter(seed=1)"), "Two-hoop sorter")
    for key in ("at:I", "zone:0", "why", "step:next", "step:next"):
        hoops.press(key)
    expect(hoops.widget.locator("mi")).to_have_text("right angles")
    expect(hoops.widget.locator("mi")).to_be_visible()
    assert hoops.widget.locator("math *").evaluate_all("all => all.every(each => each instanceof MathMLElement)")
