"""What notebook hosts do to widgets, and that each cure works."""

import pytest
from playwright.sync_api import expect

from ..support import hosts
from ..support.playing import Hand, boxes, no_errors, play_both
from ..support.states import settle

pytestmark = pytest.mark.browser
BOTH = "fcw.FractionCapture(seed=1)", "fcw.PolygonCapture(seed=1)"
SCROLL = "document.querySelector('.jp-WindowedPanel-outer').scrollTop"


def press_shortcuts(page):
    hand = Hand(page)
    cells = page.locator(".jp-CodeCell").count()
    for part in (hand.part("help"), hand.part("square:0"), hand.widget):
        part.focus()
        page.keyboard.type("amdd")
    hand.move("roll")
    assert page.locator(".jp-CodeCell").count() == page.locator(".jp-Cell").count() == cells


def test_keys_stay_in_the_board_and_tab_gets_out(lab):
    page = lab(*BOTH)
    hand = Hand(page)
    Hand(page, 1).ink()
    hand.part("help").focus()
    stops = 0
    while hand.widget.evaluate("widget => widget.contains(document.activeElement)"):
        page.keyboard.press("Tab")
        stops += 1
        assert stops <= 6
    hand.part("square:0").focus()
    page.keyboard.press("ArrowDown")
    expect(hand.part("square:11")).to_be_focused()
    press_shortcuts(page)


@pytest.mark.hosts
def test_notebook_7_plays_both_games_and_keeps_keys_out(new_page, tmp_path):
    name = hosts.write_notebook(tmp_path / "games.ipynb", "import fraction_capture_widgets as fcw", *BOTH)
    with hosts.jupyter(tmp_path, "notebook") as address:
        page = new_page()
        hosts.open_notebook(page, address, name, app="notebook")
        Hand(page, 1).ink()
        press_shortcuts(page)
        play_both(page)
        no_errors(page)


def test_the_wheel_and_a_swipe_scroll_the_page_and_a_hover_sends_nothing(lab):
    page = lab("game = fcw.FractionGame(); game.roll(3, 4); fcw.FractionCapture(game)", BOTH[1], has_touch=True)
    hand = Hand(page)
    Hand(page, 1).ink()
    hand.part("square:12").hover()
    page.evaluate(
        "() => { const send = WebSocket.prototype.send; window.sent = 0; "
        "WebSocket.prototype.send = function (data) { window.sent++; send.call(this, data) } }"
    )
    for index in (3, 4, 13, 12):
        hand.part(f"square:{index}").hover()
    assert page.evaluate("window.sent") == 0
    top = page.evaluate(SCROLL)
    page.mouse.wheel(0, 60)
    page.wait_for_function(f"{SCROLL} > {top}")
    top, box = page.evaluate(SCROLL), hand.part("square:22").bounding_box()
    touch = page.context.new_cdp_session(page)
    for kind, rise in [("touchStart", 0), *(("touchMove", 15 * n) for n in range(1, 8))]:
        touch.send(
            "Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": box["x"] + 30, "y": box["y"] + 40 - rise}]}
        )
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    page.wait_for_function(f"{SCROLL} > {top + 30}")
    assert "chosen" not in hand.part("square:22").get_attribute("aria-label")


def test_boards_fit_every_screen_and_follow_the_theme(lab):
    page = lab(*BOTH, reduced_motion="reduce")
    hands = Hand(page), Hand(page, 1)
    for hand, first in zip(hands, ("roll", "draw"), strict=True):
        assert hand.widget.bounding_box()["height"] <= 529  # The notebook's view.
        hand.move(first)
        assert hand.widget.bounding_box()["height"] <= 529  # The notebook's view.
        assert hand.widget.evaluate("widget => widget.getAnimations({subtree: true}).length") == 0
        canvas, picture = hand.widget.locator("canvas"), hand.widget.locator(".fcw-board")
        assert canvas.evaluate("canvas => canvas.width / canvas.clientWidth") == pytest.approx(2, rel=0.02)
        painted, drawn = boxes(canvas, picture)
        assert painted == pytest.approx(drawn, abs=1)
    light = hands[0].ink()
    hosts.set_theme(page, "dark")
    try:
        hands[0].press("help")
        hands[0].dismiss("close")
        assert hands[0].ink() != light
    finally:
        hosts.set_theme(page, "light")
    # A tablet, a Chromebook at 200% zoom, and a projector.
    for width, height, fit in (
        (768, 1024, "narrow"),
        (683, 325, "narrow"),
        (1024, 768, "medium"),
        (1920, 1080, "wide"),
    ):
        page.set_viewport_size({"width": width, "height": height})
        for hand in hands:
            expect(page.locator(".jp-LabShell")).to_have_css("width", f"{width}px")
            settle(hand)
            expect(hand.widget).to_have_attribute("data-fit", fit)
            assert hand.widget.evaluate("widget => widget.scrollWidth <= widget.clientWidth")
            sizes = hand.widget.locator("button:visible:not(.fcw-link)").evaluate_all(
                "all => all.map(b => Math.min(b.offsetWidth, b.offsetHeight))"
            )
            assert min(sizes) >= 40
    assert hands[0].widget.bounding_box()["width"] > 1200


@pytest.mark.hosts
def test_a_saved_notebook_without_its_kernel_shows_still_pictures(lab):
    page = lab(*BOTH)
    Hand(page, 1).ink()
    expect(page.locator(".fcw-still:visible")).to_have_count(0)
    hosts.save(page)
    page.evaluate("() => window.jupyterapp.shell.currentWidget.sessionContext.restartKernel()")
    page.wait_for_function("getComputedStyle(document.querySelector('.fcw'), '::before').content.includes('Run All')")
    assert page.evaluate("getComputedStyle(document.querySelector('.fcw'), '::before').gridArea").startswith("say")
    page.close()
    hosts.stop_kernels(lab.address)
    page = lab(name="test.ipynb", run=False)
    expect(page.locator(".fcw-still img:visible")).to_have_count(2)
    expect(page.get_by_text("model not found")).to_have_count(2)
    expect(page.get_by_text("model not found").first).to_be_hidden()
    hosts.command(page, "notebook:run-all-cells")
    Hand(page).move("roll")


def test_running_a_cell_again_closes_its_old_widgets_and_a_board_can_be_shown_again(lab):
    count = "from ipywidgets.widgets.widget import _instances; print('widgets:', len(_instances))"
    page = lab("board = fcw.FractionCapture(); board", "board", count)
    before = page.get_by_text("widgets: ").last
    expect(before).to_contain_text("widgets: 7")
    for _ in range(3):
        page.evaluate("() => window.jupyterapp.commands.execute('notebook:run-all-cells')")
    expect(before).to_contain_text("widgets: 7")
    first, second = Hand(page), Hand(page, 1)
    first.move("roll")
    second.says("rolled")
    assert second.ink()


def test_a_bad_option_shows_its_cause_and_no_traceback(lab):
    page = lab("fcw.FractionCapture(board='huge')")
    output = page.locator(".jp-OutputArea-output")
    expect(output).to_have_text("board must be “advanced”, “classic” or “starter”, not “huge”.")


def test_a_widget_that_a_slow_device_loads_late_still_answers(lab):
    page, errors = lab("fcw.NumberLine('1/4')", run=False), []
    page.on("pageerror", lambda error: errors.append(error.message))
    page.evaluate(
        "() => { AbortSignal.timeout = () => { const c = new AbortController(); "
        "queueMicrotask(() => c.abort()); return c.signal } }"
    )
    hosts.command(page, "notebook:run-all-cells")
    Hand(page).press("right")
    Hand(page).says("2/4 is 2 steps from 0.")
    assert any("Failed to initialize model" in error for error in errors)
