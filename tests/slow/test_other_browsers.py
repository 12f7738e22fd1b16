"""A lesson in Firefox, and in WebKit, which is every iPad's engine. This is its Linux port with a mouse, not Safari."""

import io

import pytest
from PIL import Image
from selenium.webdriver import ActionChains, Keys

from ..support import hosts
from .other_browsers import Tab, firefox, webkit

pytestmark = pytest.mark.hosts
HEADER, LINE, SQUARES, SHAPES = "Who is working?", "Number line", "Fraction Capture", "Polygon Capture"
CELLS = [
    "import fraction_capture_widgets as fcw\n(lesson := fcw.Lesson(1))",
    "lesson.question('What is half of a third?', answer='1/6', working='1/2 x 1/3')",
    "game = fcw.FractionGame(board=[2, 3, 4, 6], dice='2d6')\ngame.roll(3, 4)\nfcw.FractionCapture(game)",
    "game = fcw.PolygonGame()\ngame.draw('all_right_angles', 'all_sides_equal')\nfcw.PolygonCapture(game)",
    "fcw.NumberLine('3/4', end=2)",
]
IS_READY = """return window.jupyterapp && !document.querySelector("#jupyterlab-splash")
    && [...jupyterapp.shell.widgets("main")].some(panel => panel.sessionContext?.session?.kernel?.status === "idle")"""
ARE_DRAWN = "return document.querySelectorAll('.fcw[data-theme]:not([data-stale])').length"


def is_on_screen(tab, title):
    """Whether the canvas's white squares show on the felt. In WebKit, one can be painted and yet not be seen."""
    box = tab.run("return arguments[0].getBoundingClientRect().toJSON()", tab.show(title, "canvas"))
    seen = Image.open(io.BytesIO(tab.browser.get_screenshot_as_png())).convert("L")
    shades = seen.crop([round(box[side]) for side in ("left", "top", "right", "bottom")]).histogram()
    return sum(shades[200:]) > sum(shades) / 8


def play_a_turn(tab, title, *keys):
    tab.until(lambda: is_on_screen(tab, title), f"{title} is blank")
    for key in keys:
        tab.press(title, f'[data-id="{key}"]')
    tab.find(title, ".fcw-player0.fcw-turn")
    tab.press(title, ".fcw-side .fcw-main")
    tab.until(lambda: tab.find(title, ".fcw-score").text == "1", f"{title} has no capture")


@pytest.mark.parametrize("start", [firefox, webkit])
def test_a_lesson_both_boards_a_drag_and_a_hand_in(start, lab, tmp_path):
    path = f"{lab.folder.name}/{hosts.write_notebook(lab.folder / 'test.ipynb', *CELLS)}"
    hosts.call(lab.address, "sessions", {"path": path, "type": "notebook", "kernel": {"name": "python3"}})
    with start(tmp_path) as browser:
        tab = Tab(browser)
        browser.set_window_size(1200, 900)
        browser.get(f"{lab.address}/lab/workspaces/{start.__name__}/tree/{path}")
        tab.until(lambda: tab.run(IS_READY), "JupyterLab did not start")
        browser.find_element("css selector", ".jp-InputPrompt").click()
        tab.run("jupyterapp.shell.collapseLeft(); jupyterapp.commands.execute('notebook:run-all-cells')")
        tab.until(lambda: tab.run(ARE_DRAWN) == len(CELLS), "A widget is missing")

        tab.show(HEADER, "[name=first]").send_keys("Ada" + Keys.ENTER)
        tab.says("Question", "Ada")
        tab.show("Question", "[name=answer]").send_keys("1/6" + Keys.ENTER)
        tab.press("Question", "[data-id=why]")
        top, bottom = (tab.find("Question", f"mfrac > :nth-child({place})").rect for place in (1, 2))
        assert top["y"] + top["height"] / 2 < bottom["y"]

        play_a_turn(tab, SQUARES, "fraction:3/4", "square:2", "count:3")
        play_a_turn(tab, SHAPES, "polygon:D")
        assert tab.find(SHAPES, ".fcw-word").value_of_css_property("text-decoration-line") == "underline"

        step = (tab.find(LINE, '[data-id="at:line"]').rect["width"] - 60) / 8
        drag = ActionChains(browser).click_and_hold(tab.show(LINE, '[data-id="at:point0"]'))
        drag.move_by_offset(round(step), 0).move_by_offset(round(step), 0).perform()
        tab.until(lambda: tab.find(LINE, ".fcw-bubble").text == "5/4", "The point did not follow")
        ActionChains(browser).release().perform()
        tab.says(LINE, "is 5 steps from 0.")

        tab.until(lambda: is_on_screen(tab, SQUARES), "A board is blank when it comes back into view")
        tab.press(HEADER, "[data-id=hand-in]")
        work = tab.until(lambda: [file for file in tmp_path.glob("Ada-work-*.json") if file.stat().st_size])
        tab.press(HEADER, "[data-id=leave]")
        tab.find(HEADER, "[name=first]")
        tab.find(HEADER, "[data-id=resume]").send_keys(str(work[0]))
        tab.says(HEADER, "The work of Ada is back: 1 answer")
