import shutil
import tarfile

import pytest

from fraction_capture_widgets.classroom.report.render import to_html

from ..classroom.test_report import add_fractions, findings
from ..support import hosts
from ..support.playing import Hand
from ..support.screens import Pupil
from .environments import ROOT, run

pytestmark = pytest.mark.hosts
CHECK = """async part => {
    const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
    const {violations, passes} = await axe.run(part, {runOnly: tags, iframes: false});
    if (!passes.length) return ["Nothing was checked"];
    return violations.flatMap(fault => fault.nodes.map(node => `${node.html.slice(0, 200)} ${node.failureSummary}`));
}"""
# Each widget, and what to press in it. It is checked at the start and after each press.
WIDGETS = {
    (
        "game = fcw.FractionGame(seed=1); game.roll(3, 6); fcw.FractionCapture(game)"
    ): "square:4 close why close help close new close record close finish yes",
    "game = fcw.PolygonGame(); game.draw('all_right_angles', 'wild'); fcw.PolygonCapture(game)": "name close",
    "fcw.PolygonCapture(seed=5)": "draw polygon:A take polygon:A marks challenge:A carry-on",
    "lesson = fcw.Lesson(2); lesson": "",
    "lesson.contents()": "",
    "lesson.explain('1/2 + 1/3')": "step:first",
    "lesson.practice('add_fractions')": "hint",
    "lesson.practice('equal_parts')": "option:0",
    "lesson.practice('shade_improper')": "piece:1 check",
    "lesson.practice('sort_by_two_cards')": "put:0:0",
    "lesson.practice('build_for_cards')": "peg:1,1",
    "lesson.practice('capture_two')": "square:0",
    "fcw.FractionWall()": "",
    "fcw.Geoboard()": "",
    "fcw.HoopSorter(seed=1)": "",
    "fcw.FamilyTree()": "",
    "fcw.DiceExperiment()": "roll:10",
    "fcw.GameDesigner()": "game:1 draw",
    "fcw.ClassReport()": "",
    f"fcw.Replay({str(ROOT / 'tests/samples/polygon-game-v1.json')!r})": "last",
}


@pytest.fixture(scope="module")
def axe(tmp_path_factory):
    folder = tmp_path_factory.mktemp("axe")
    run(shutil.which("npm") or "npm", "pack", "axe-core@4", cwd=folder)
    with tarfile.open(next(folder.glob("*.tgz"))) as archive:
        return archive.extractfile("package/axe.min.js").read().decode()


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_axe_finds_no_fault_in_any_widget(lab, axe, theme):
    page, faults = lab(*WIDGETS, reduced_motion="reduce", viewport={"width": 1366, "height": 1100}), []
    Hand(page, len(WIDGETS) - 1).widget.wait_for()
    hosts.set_theme(page, theme)
    page.evaluate(axe)
    for place, keys in enumerate(WIDGETS.values()):
        hand = Hand(page, place)
        hand.widget.scroll_into_view_if_needed()
        faults += hand.widget.evaluate(CHECK)
        for key in keys.split():
            before = hand.widget.inner_html()
            hand.press(key)
            page.wait_for_function(
                "([w, old]) => w.innerHTML !== old && !w.innerText.includes('Working it')",
                arg=[hand.widget.element_handle(), before],
            )
            page.wait_for_timeout(300)
            faults += hand.widget.evaluate(CHECK)
    hosts.set_theme(page, "light")
    assert sorted(set(faults)) == []


def test_axe_finds_no_fault_in_the_report(new_page, axe):
    add_fractions(pupil := Pupil("Ada", "Ben"), 3)
    page = new_page()
    page.set_content(to_html(findings(pupil.hand_in(), b"")))
    page.evaluate(axe)
    assert page.locator("html").evaluate(CHECK) == []
