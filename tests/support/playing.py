"""Plays on a real page, by mouse, finger or keyboard. A twin game in the test says what to do next."""

import re

from playwright.sync_api import Locator, expect

import fraction_capture_widgets as fcw
from fraction_capture_widgets.core.rules.fraction_rules import Claim, Pass, Roll
from fraction_capture_widgets.core.rules.polygon_state import Accept, Capture, Challenge, Choose, Draw, DrawExtra, Steal
from fraction_capture_widgets.games.class_code import to_code
from fraction_capture_widgets.games.coaching import result

from .opponents import act_once

NEXT_KEY = """target => {
    const focused = document.activeElement;
    if (focused === target) return null;
    const ahead = focused.compareDocumentPosition(target) & Node.DOCUMENT_POSITION_FOLLOWING;
    const group = target.closest("[data-rove]");
    if (group && group.contains(focused)) return ahead ? "ArrowRight" : "ArrowLeft";
    return ahead ? "Tab" : "Shift+Tab";
}"""
INK = """canvas => {
    const pixels = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data;
    let painted = 0, sum = 0;
    for (let i = 0; i < pixels.length; i += 4) if (pixels[i + 3]) { painted++; sum = (sum * 31 + pixels[i]) % 1e9; }
    return painted > 20000 ? sum : null;
}"""


def boxes(*parts):
    """Measured in one frame, as the page may scroll between two."""
    measure = "parts => parts.map(part => part.getBoundingClientRect().toJSON())"
    return parts[0].page.evaluate(
        measure, [each.element_handle() if isinstance(each, Locator) else each for each in parts]
    )


def middle(part):
    box = part.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


class Hand:
    def __init__(self, page, place=0, by="mouse"):
        self.page, self.by = page, by
        self.widget = page.locator(".fcw[data-theme]").nth(place) if isinstance(place, int) else place

    def part(self, key):
        return self.widget.locator(f'[data-id="{key}"]')

    def button(self, name):
        return self.widget.get_by_role("button", name=name, exact=True)

    def press(self, part):
        part = self.part(part) if isinstance(part, str) else part
        if self.by == "keys":
            self.reach(part)
            self.page.keyboard.press("Enter")
        elif self.by == "finger":
            self.page.wait_for_timeout(350)  # Any quicker, and two taps in one place are a double tap.
            part.tap()
        else:
            part.click()

    def drag(self, part, to, *, before_drop=None):
        """From the middle of a part to the middle of another, or by so many pixels. By mouse, or by a real touch."""
        part = self.part(part) if isinstance(part, str) else part
        part.scroll_into_view_if_needed()
        start = middle(part)
        to = self.part(to) if isinstance(to, str) else to
        end = (start[0] + to[0], start[1] + to[1]) if isinstance(to, tuple) else middle(to)
        path = [[a + (b - a) * step / 6 for a, b in zip(start, end, strict=True)] for step in range(7)]
        if self.by == "finger":
            touch = self.page.context.new_cdp_session(self.page)
            for step, (x, y) in enumerate(path):
                kind = "touchMove" if step else "touchStart"
                touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]})
            self.page.wait_for_timeout(
                150
            )  # A finger that lifts while moving flings, and the next tap only stops that.
        else:
            self.page.mouse.move(*start)
            self.page.mouse.down()
            self.page.mouse.move(*end, steps=6)
        if before_drop:
            before_drop()
        if self.by == "finger":
            touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        else:
            self.page.mouse.up()
        expect(self.widget.locator(".fcw-lifted")).to_have_count(0)

    def reach(self, part):
        expect(part).to_be_enabled()
        for _ in range(60):
            if (key := part.evaluate(NEXT_KEY)) is None:
                return
            self.page.keyboard.press(key)
        raise AssertionError(f"The keyboard cannot reach {part}")

    def type(self, name, text):
        field = self.widget.locator(f':is(input, textarea)[name="{name}"]')
        if self.by == "keys":
            self.reach(field)
            self.page.keyboard.type(text)
        else:
            field.fill(text)

    def move(self, part):
        """Press something that changes the game, and wait until it has."""
        before = self.widget.get_attribute("data-epoch")
        self.press(part)
        expect(self.widget).not_to_have_attribute("data-epoch", before)

    def dismiss(self, part):
        self.press(part)
        expect(self.widget.get_by_role("dialog")).to_have_count(0)

    def says(self, text):
        expect(self.widget).to_contain_text(text)

    def ink(self):
        """A checksum of the canvas, once it has a picture."""
        canvas = self.widget.locator("canvas").element_handle()
        return self.page.wait_for_function(INK, arg=canvas).json_value()

    def start(self, twin):
        """Give the board the twin's game, as a class code."""
        self.page.keyboard.press("Shift")  # Any key stops a lesson that has just woken from scrolling to its top.
        self.press("new")
        self.type("code", to_code(twin.match.setup).lower())
        self.move(self.button("Start the game"))

    def play(self, twin, steps=10_000):
        # The easy player makes mistakes, so that challenges and missed polygons are played too.
        players = fcw.Computer("medium", 1), fcw.Computer("easy", 1)
        for _ in range(steps):
            if twin.is_over:
                self.says(re.sub(r"^Player \d", "", str(result(twin.match))))  # A lesson has its own names.
                assert self.widget.locator(".fcw-score").all_inner_texts() == list(map(str, twin.scores))
                return
            act_once(players[twin.current], twin)
            self.perform(twin.match.steps[-1].action)

    def perform(self, action):
        match action:
            case Roll() | Draw() | Pass() | Accept():
                self.move(type(action).__name__.lower())
            case Claim(fraction, sections):
                self.press(f"fraction:{fraction}")
                self.shade(sections)
                self.move(self.button("Confirm"))
            case DrawExtra(kind):
                self.press("extra")
                self.move(f"extra:{kind}")
            case Choose(side):
                self.name_properties(side=side)
                self.move(self.button("Use this"))
            case Steal(angle, side, letters):
                self.name_properties(angle=angle, side=side)
                self.press(self.button("Use this"))
                self.part("take").wait_for()
                self.perform(Capture(letters))
            case Capture(letters):
                for letter in letters:
                    self.press(f"polygon:{letter}")
                self.move("take")
            case Challenge(letter):
                self.press(f"polygon:{letter}")
                self.move(f"challenge:{letter}")
                self.dismiss("carry-on")

    def shade(self, sections):
        for index, count in sections:
            self.press(f"square:{index}")
            self.dismiss(f"count:{count}")

    def name_properties(self, **cards):
        for kind, card in cards.items():
            if self.by == "keys":
                self.type(f"own_{kind}", str(card.wording))
            else:
                self.widget.locator(f'select[name="{kind}"]').select_option(card.id)


def named(page, title, place=0, by="mouse"):
    return Hand(page, page.locator(f'.fcw[aria-label="{title}"]').nth(place), by)


def short_games():
    return fcw.FractionGame(board=[2, 3, 4, 6], dice="2d6", seed=4), fcw.PolygonGame(seed=100)


def play_both(page, by="mouse"):
    for title, twin in zip(("Fraction Capture", "Polygon Capture"), short_games(), strict=True):
        hand = named(page, title, by=by)
        hand.widget.wait_for(timeout=180_000)
        hand.start(twin)
        hand.play(twin)


def no_errors(page):
    assert not page.locator('[data-mime-type="application/vnd.jupyter.stderr"], .output_error').count()
    assert not re.search("Traceback|went wrong on our side", page.locator("body").inner_text())
