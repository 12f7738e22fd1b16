import pytest
from playwright.sync_api import expect

from ..support.playing import Hand, boxes, middle

pytestmark = pytest.mark.browser
SPOT = """
from fraction_capture_widgets.drawing.dragging import *
from fraction_capture_widgets.drawing.scene import *
from fraction_capture_widgets.widgets.runtime import pictures, screen, stage, ui
class Spot(screen.Screen):
    at = 40, 40
    def view(self):
        dot = Group("dot", (Disc((0, 0), 15, "ink"),), Area(-15, -15, 30, 30), Transform(*self.at), GLIDES)
        band, home = Elastic(((0, 0), (None, None))), Stop((300, 100), "Home", means="home")
        drag = Drag(self.at, ("dot",), elastics=(band,), stops=(home,), reach=30)
        targets = Target("all", Area(0, 0, 400, 200), "All"), Target("dot", dot.footprint, "Dot", drag=drag)
        return [pictures.picture(Scene(400, 200, "", (dot,), targets), self.touch), ui.status(self.message)]
    def touch(self, gesture):
        self.at = gesture.at
        self.say(f"At {gesture.drop.stop.means}" if gesture.drop and gesture.drop.stop else "Loose")
stage.Stage(Spot())
"""


@pytest.mark.parametrize("by", ["mouse", "finger"])
def test_a_thing_follows_the_pointer_is_caught_by_a_stop_and_is_not_drawn_again(lab, by):
    hand = Hand(lab(SPOT, has_touch=True, reduced_motion="reduce"), by=by)
    dot = hand.widget.locator("circle").element_handle()

    def place(part):
        whole, box = boxes(hand.part("at:all"), part)
        across, down = box["x"] + box["width"] / 2 - whole["x"], box["y"] + box["height"] / 2 - whole["y"]
        return pytest.approx((across, down), abs=1.5)

    def is_caught():
        expect(hand.widget.locator(".fcw-bubble")).to_have_text("Home")
        assert place(hand.widget.locator(".fcw-carried circle")) == (300, 100)
        assert hand.widget.locator(".fcw-lifted path").get_attribute("d") == "M0 0L300 100"
        assert not dot.is_visible()

    hand.drag("at:dot", (100, 50))
    hand.says("Loose")
    assert place(dot) == (140, 90)
    hand.drag("at:dot", (150, 20), before_drop=is_caught)
    hand.says("At home")
    assert place(dot) == (300, 100)
    hand.part("at:all").click(position={"x": 200, "y": 50})
    hand.says("Loose")
    assert place(dot) == (200, 50)
    assert hand.widget.evaluate("widget => widget.getAnimations({subtree: true}).length") == 0


def test_a_drag_keeps_up_with_a_scroll_and_ends_if_the_button_is_found_to_be_up(lab):
    hand = Hand(page := lab(SPOT, "print('\\n' * 30)", reduced_motion="reduce"))
    hand.part("at:dot").scroll_into_view_if_needed()
    x, y = middle(hand.part("at:dot"))
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x + 50, y + 20, steps=3)
    page.evaluate("document.querySelector('.jp-WindowedPanel-outer').scrollTop += 30")
    page.mouse.move(x + 60, y + 20)
    assert middle(hand.widget.locator(".fcw-carried circle")) == pytest.approx((x + 60, y + 20), abs=1.5)
    hand.part("at:dot").dispatch_event("pointermove", {"pointerId": 1, "buttons": 0})
    expect(hand.widget.locator(".fcw-lifted")).to_have_count(0)
