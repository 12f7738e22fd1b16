"""How soon the screen answers, in a real JupyterLab."""

from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Locator, Page, sync_playwright

from tests.support import hosts
from tests.support.playing import Hand

from .measuring import interleaved, ratio, result

CELLS = [
    "import fraction_capture_widgets as fcw, ipywidgets as w\n"
    "button, label = w.Button(description='Bare'), w.Label('0')\n"
    "button.on_click(lambda _: setattr(label, 'value', str(int(label.value) + 1)))\n"
    "w.HBox([button, label])",
    "game = fcw.FractionGame(); game.roll(7, 12); fcw.FractionCapture(game)",
    "cards = fcw.PolygonGame(); cards.draw('some_acute_angle', 'quadrilateral'); fcw.PolygonCapture(cards)",
]
# From the click to the first frame after the kernel's answer has changed the label or the board's drawing.
# What the input layer shows by itself, before that answer, does not count.
CLICK_TO_FRAME = """async (button, onCanvas) => {
    const board = button.closest(".fcw");
    const changed = new Promise(resolve => {
        if (onCanvas) {
            const context = board.querySelector("canvas").getContext("2d");
            context.drawImage = (...all) => { delete context.drawImage; context.drawImage(...all); resolve(); };
            return;
        }
        new MutationObserver((_, self) => { self.disconnect(); resolve(); }).observe(
            board?.querySelector("[data-canvas] > svg") ?? button.nextSibling,
            {subtree: true, childList: true, characterData: true},
        );
    });
    button.focus();  // As a real press does, for either button. JupyterLab then makes its cell the active one.
    await new Promise(resolve => setTimeout(resolve, 200 + 17 * Math.random()));
    const started = performance.now();
    button.click();
    await changed;
    await new Promise(requestAnimationFrame);
    return performance.now() - started;
}"""
ADD_LAG = """() => {
    const send = WebSocket.prototype.send;
    window.sent = 0;
    WebSocket.prototype.send = function (data) { window.sent++; setTimeout(() => send.call(this, data), 150); };
}"""
LOOK_NEXT_FRAME = """(target, event) => {
    const look = () => getComputedStyle(target).boxShadow + target.querySelector(".fcw-preview")?.style.width;
    const before = look();
    window.answered = new Promise(resolve =>
        target.addEventListener(event, () => requestAnimationFrame(() => resolve(look() !== before)), {once: true}));
}"""


def click(part: Locator, *, on_canvas: bool = False) -> float:
    part.scroll_into_view_if_needed()
    return float(part.evaluate(CLICK_TO_FRAME, on_canvas))


def feedback(page: Page, square: Locator) -> None:
    box = square.bounding_box()
    assert box
    x, y, answers = box["x"] + 8, box["y"] + 40, []
    page.mouse.move(5, 5)
    page.evaluate(ADD_LAG)
    gestures = {
        "pointerover": lambda: page.mouse.move(x, y),
        "pointerdown": page.mouse.down,
        "pointermove": lambda: page.mouse.move(x + 30, y),
    }
    for event, gesture in gestures.items():
        square.evaluate(LOOK_NEXT_FRAME, event)
        gesture()
        answers.append(page.evaluate("window.answered"))
    sent = page.evaluate("window.sent")
    figure = f"{sum(answers)} of 3 in the next frame, {sent} messages sent"
    result("hover, press and drag with 150 ms of lag", figure, "all, and none", all(answers) and not sent)


def run() -> None:
    with TemporaryDirectory() as folder, hosts.jupyter(Path(folder)) as address, sync_playwright() as playwright:
        page = hosts.launch(playwright).new_page(viewport=hosts.CHROMEBOOK)
        hosts.open_notebook(page, address, hosts.write_notebook(Path(folder, "speed.ipynb"), *CELLS))
        squares, polygons = Hand(page), Hand(page, 1)
        polygons.ink()

        def shade(number: int) -> float:
            squares.press("square:31")
            return click(squares.part(f"count:{1 + number % 12}"))

        def confirm(_number: int) -> float:
            squares.shade([(31, 7)])
            squares.says("When you have 7/12")
            taken = click(squares.button("Confirm"), on_canvas=True)
            squares.move("undo")
            squares.press("fraction:7/12")
            return taken

        bare, shaded, chosen = interleaved(
            80,
            lambda _n: click(page.get_by_role("button", name="Bare")),
            shade,
            lambda _n: click(polygons.part("polygon:K")),
        )
        ratio("click to changed pixel, shading a square", shaded, bare, 1.5)
        ratio("click to changed pixel, choosing a polygon", chosen, bare, 1.5)
        squares.press("fraction:7/12")
        confirmed, bare = interleaved(40, confirm, lambda _n: click(page.get_by_role("button", name="Bare")))
        ratio("click to changed pixel, confirming a move, which paints the canvas", confirmed, bare, None)
        squares.part("square:12").scroll_into_view_if_needed()
        feedback(page, squares.part("square:12"))
