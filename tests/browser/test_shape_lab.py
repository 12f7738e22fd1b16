import pytest

from ..support.legibility import faults_in
from ..support.playing import Hand, middle, no_errors

pytestmark = pytest.mark.browser
LAB = """
import ipywidgets
lab, kite = fcw.ShapeLab(), ipywidgets.Button(description="Kite")
kite.on_click(lambda _button: setattr(lab, "polygon", [(0, 0), (3, 5), (0, 7), (-3, 5)]))
lab.observe(lambda change: setattr(kite, "description", f"Holds {len(change.new.vertices)}"), "polygon")
display(lab, kite)
"""


def test_the_lab_by_mouse_finger_and_keyboard(lab):
    page = lab(LAB, has_touch=True, reduced_motion="reduce")
    mouse, finger, keys = (Hand(page, by=by) for by in ("mouse", "finger", "keys"))

    mouse.says("This shape has 5 sides.")
    x, y = middle(mouse.part("lab:at:0"))
    page.mouse.move(x + 100, y)
    page.mouse.down()
    page.mouse.move(x, y + 100, steps=4)
    page.mouse.up()
    mouse.says("turned 90° to the right")
    mouse.press("lab:tool:protractor")
    mouse.says("Drag the protractor")
    mouse.press("lab:at:0")
    mouse.says("This angle is 90°.")
    mouse.drag("lab:at:0", "lab:at:6")
    mouse.says("This angle is about 74°. It is acute.")
    assert faults_in(mouse) == []
    for tool, found in (
        ("corner", "This angle is the same as a square corner."),
        ("ruler", "This side is 6 units long."),
    ):
        mouse.press(f"lab:tool:{tool}")
        mouse.says("Drag the")
        mouse.drag(mouse.widget.locator(".fcw-target[data-drag]").last, f"lab:at:{int(tool == 'ruler')}")
        mouse.says(found)

    finger.press("lab:tool:slide")
    finger.says("Drag one side")
    finger.drag("lab:at:3", "lab:at:9")
    finger.says("the same length as this side. It did not turn, so the sides are parallel.")
    finger.press("lab:tool:fold")
    finger.says("Drag from one dot")
    finger.drag("lab:at:6", "lab:at:1")
    finger.says("This is a line of symmetry.")

    page.get_by_role("button", name="Kite").click()
    page.get_by_role("button", name="Holds 4").wait_for()
    keys.says("This shape has 4 sides.")
    keys.part("lab:tool:fold").focus()
    keys.press("lab:at:2")
    keys.says("starts at the big dot")
    keys.press("lab:at:6")
    keys.says("This is not a line of symmetry.")
    keys.press("why")
    keys.says("one part lands exactly on the other")
    no_errors(page)
