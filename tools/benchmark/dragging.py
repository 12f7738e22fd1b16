"""How smoothly things are dragged on a slow computer with a slow line, in a real JupyterLab."""

import math
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser, Page, sync_playwright

from tests.support import hosts, states
from tests.support.playing import Hand

from .browser import ADD_LAG
from .measuring import result

SLOWED, SECONDS, LEAST_FRAMES = 4, 3, 55
# Each has its cell and presses, and is dragged by its tool, or else by the last target in it that can be.
DRAGS = {
    "a square being shaded": ("squares(7, 12)", ""),
    "a fraction piece": ("fcw.FractionPieces('7/8')", ""),
    "a point on the number line": ("fcw.NumberLine('3/4', end=2)", ""),
    "the wall's line": ("fcw.FractionWall('3/4')", ""),
    "a corner of the geoboard": ("fcw.Geoboard()", ""),
    "a shape to a hoop": ("fcw.HoopSorter(seed=1)", ""),
    "a shape being turned": ("fcw.ShapeLab()", ""),
    "the protractor": ("fcw.ShapeLab()", "lab:tool:protractor"),
    "the ruler": ("fcw.ShapeLab()", "lab:tool:ruler"),
    "the square corner": ("fcw.ShapeLab()", "lab:tool:corner"),
    "a square being shaded in a lesson": ("lesson.fraction_capture(seed=1)", "roll"),
}
# A tool may lie under a corner's target.
GRIP = """target => {
    const {x, y, width, height} = target.getBoundingClientRect(), shares = [0.5, 0.3, 0.7, 0.15, 0.85];
    const points = shares.flatMap(across => shares.map(down => [x + across * width, y + down * height]));
    return points.find(point => document.elementFromPoint(...point) === target);
}"""
# Playwright waits for each of its own moves, so the page moves the pointer itself, once in every frame.
CIRCLE = """(target, [x, y, seconds]) => new Promise(resolve => {
    let start, frames = 0;
    requestAnimationFrame(function frame(now) {
        start ??= now;
        const along = (now - start) / 300;
        const clientX = x + 120 * Math.sin(along), clientY = y + 50 * Math.sin(2 * along);
        const move = {bubbles: true, pointerId: 1, buttons: 1, clientX, clientY};
        target.dispatchEvent(new PointerEvent("pointermove", move));
        if (now - start >= 1000 * seconds) return resolve(1000 * frames / (now - start));
        frames++;
        requestAnimationFrame(frame);
    });
})"""


def drag(page: Page, hand: Hand) -> tuple[float, int]:
    """Frames a second, and the messages sent before the drop."""
    states.settle(hand)
    tool = hand.part("lab:at:tool")
    target = tool if tool.count() else hand.widget.locator(".fcw-target:is([data-drag], [data-sweeps])").last
    x, y = target.evaluate(GRIP)
    page.mouse.move(x, y)
    page.mouse.down()
    page.wait_for_timeout(1000)  # JupyterLab makes the cell its active one.
    page.evaluate("window.sent = 0")
    page.mouse.move(x - 20, y)
    frames = target.evaluate(CIRCLE, [x, y, SECONDS])
    assert hand.widget.locator(".fcw-lifted, .fcw-preview").count(), "Nothing was being dragged"
    sent = page.evaluate("window.sent")
    page.mouse.up()
    page.wait_for_timeout(1000)
    return frames, sent


def drag_first(browser: Browser, folder: Path, address: str, shown: dict[str, tuple[str, str]]) -> tuple[float, int]:
    """On a page of its own, which has these widgets."""
    page = browser.new_page(viewport=hosts.CHROMEBOOK)
    hosts.open_notebook(page, address, hosts.write_notebook(folder / "drags.ipynb", *states.cells(shown)))
    hand, *_others = states.brought_to(page, shown).values()
    page.evaluate(ADD_LAG)
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWED})
    measured = drag(page, hand)
    page.close()
    hosts.stop_kernels(address)
    return measured


def run() -> None:
    with TemporaryDirectory() as folder, hosts.jupyter(Path(folder)) as address, sync_playwright() as playwright:
        measure = partial(drag_first, hosts.launch(playwright), Path(folder), address)
        for name, state in DRAGS.items():
            frames, sent = measure({name: state})
            figure = f"{math.floor(frames)} frames a second, {sent} messages before the drop"
            result(f"dragging {name}", figure, f"{LEAST_FRAMES}, and none", frames >= LEAST_FRAMES and not sent)
        crowd = {name: (cell, "") for name, (cell, _presses) in DRAGS.items()}
        frames, sent = measure({"a fraction piece": crowd["a fraction piece"]} | crowd)
        figure = f"{math.floor(frames)} frames a second, {sent} messages before the drop"
        result(f"dragging a fraction piece among {len(DRAGS)} widgets", figure, "no messages", not sent)
