"""What goes to a browser, and what comes back."""

import io
import json
import statistics
import sys
from collections import defaultdict
from itertools import permutations

import pytest
from pypdf import PdfReader

import fraction_capture_widgets as fcw
from fraction_capture_widgets.drawing.painters.canvas import CanvasPainter, stale_areas
from fraction_capture_widgets.drawing.painters.pdf import to_pdf
from fraction_capture_widgets.drawing.scene import Area, Disc, Gesture, Group, Label, Scene, Target, Transform, tile
from fraction_capture_widgets.games.chance import Chance
from fraction_capture_widgets.language.locale import US_ENGLISH
from fraction_capture_widgets.widgets.runtime.layer import FRONTEND
from fraction_capture_widgets.widgets.runtime.patches import patch_between
from fraction_capture_widgets.widgets.runtime.pictures import picture

from ..support.screens import Driver
from ..support.traffic import bytes_per_press, patched
from .test_clicking_everything import WIDGETS, press_anything


@pytest.mark.parametrize("name", ["fractions", "near the end", "exit", "Geoboard", "GameDesigner"])
def test_patches_keep_a_browsers_copy_the_same_as_the_page(name):
    screen, chance, sent = Driver(WIDGETS[name]()), Chance(name), []
    layer = screen.presenter.layer
    layer.send = lambda message: sent.append(json.loads(json.dumps(message)))
    copy = json.loads(layer.get_state("page")["page"])
    for _ in range(150):
        press_anything(screen, chance)
        for message in sent:
            assert message["version"] == copy["version"] + 1
            copy = {"version": message["version"], "tree": patched(copy["tree"], message["patch"])}
        sent.clear()
        assert copy == json.loads(layer.get_state("page")["page"])
    screen.receive({"page": "missed"})
    assert sent[0] == copy


def shapes(*labels, **attrs):
    return "div", attrs, tuple(("b", {"aria-label": label} if label else {}, ()) for label in labels)


def test_a_patch_has_only_the_letters_that_changed_and_says_a_thing_once():
    old, new = shapes("Shape A: 3 sides", "x", "x", gone="1"), shapes("Shape A, taken: 3 sides", "", "")
    assert patch_between(old, new) == (
        {"gone": ()},
        [(0, {"aria-label": (7, ", taken", 9)}), (1, {"aria-label": ()}), 2],
    )


@pytest.mark.browser
@pytest.mark.hosts
def test_the_browser_makes_the_new_page_from_each_kind_of_patch(new_page):
    labels = ["", "x", "🦊 has 1 shape 🦊", "🦊 has 12 shapes 🦊", "🦊 has 1 shape 🦊🦊", "aaaaaaaaa", "aaaaaaaaaaaa"]
    trees = [shapes(label, label, "kept", label) for label in labels] + [("div", {"n": 1}, ("Words", shapes("x")))]
    pairs = list(permutations(trees, 2))
    made = new_page().evaluate(
        """async ([script, cases]) => {
            const {patched} = await import(`data:text/javascript,${encodeURIComponent(script)}`);
            return JSON.parse(cases).map(([old, patch]) => patched(old, patch));
        }""",
        [(FRONTEND / "tree.js").read_text("utf-8"), json.dumps([(old, patch_between(old, new)) for old, new in pairs])],
    )
    assert made == json.loads(json.dumps([new for _old, new in pairs]))


@pytest.mark.parametrize("painter", ["canvas", "svg"])
@pytest.mark.parametrize("game", [fcw.FractionGame, fcw.PolygonGame])
def test_an_ordinary_move_sends_under_4_kb(game, painter, monkeypatch):
    if painter == "svg":
        monkeypatch.setitem(sys.modules, "ipycanvas", None)
    sizes = defaultdict(list)
    for key, size in (press for seed in range(3) for press in bytes_per_press(game(seed=seed))):
        sizes[key.partition(":")[0]].append(size)
    assert {"confirm", "take"} & set(sizes)
    assert {key: median for key, each in sizes.items() if (median := statistics.median(each)) >= 4000} == {}


def test_turning_a_polygon_sends_its_transform_and_not_its_outline():
    screen, sent = Driver(fcw.PolygonCapture()), []
    screen.press("polygon:T")
    screen.presenter.layer.send = sent.append
    screen.press("lab:right")
    assert "rotate(15deg)" in json.dumps(sent)
    assert "f-shape" not in json.dumps(sent)


def moved(x, turn=0):
    dot = Group("dot", (Disc((10, 0), 2, "ink"),), Area(8, -2, 4, 4), Transform(scale=2))
    return Scene(
        200,
        100,
        "",
        (tile("still", Area(0, 0, 10, 10), []), Group("arm", (dot,), Area(0, -4, 24, 8), Transform(x, 50, turn))),
    )


def test_a_canvas_repaints_only_where_a_group_was_and_is():
    assert stale_areas(moved(20), moved(20)) == []
    before, after = stale_areas(moved(20), moved(100, turn=90))
    assert (before, after) == (Area(20, 46, 24, 8), pytest.approx(Area(96, 50, 8, 24)))


@pytest.mark.parametrize(("to", "steps"), [(100, "clear clear paint paint"), (30, "clear clear paint clear paint")])
def test_a_canvas_paints_nothing_twice_where_areas_overlap(to, steps):
    painter, done = CanvasPainter.if_possible(moved(20)), []
    painter.paint(moved(20), US_ENGLISH)
    painter._clear, painter._repaint = lambda *_: done.append("clear"), lambda *_: done.append("paint")
    painter.paint(moved(to), US_ENGLISH)
    assert done == steps.split()


def test_paper_follows_nested_transforms():
    label = Group("label", (Label((10, 0), "x", 10, anchor="start"),), Area(0, 0, 9, 9), Transform(5, 0, scale=2))
    scene = Scene(595.28, 841.89, "Page", (Group("outer", (label,), Area(0, 0, 9, 9), Transform(100, 100, 90)),))
    places = []

    def note(text, page, own, *_font):
        if text.strip():
            places.append(
                (page[0] * own[4] + page[2] * own[5] + page[4], 841.89 - page[1] * own[4] - page[3] * own[5] - page[5])
            )

    PdfReader(io.BytesIO(to_pdf([scene], "a4", "", US_ENGLISH))).pages[0].extract_text(visitor_text=note)
    assert places == [pytest.approx((100 - 7, 100 + 25), abs=0.1)]


@pytest.mark.parametrize(
    ("sent", "gestures"),
    [
        ({"at": [0.25, 0.5]}, [Gesture("a", (50, 50))]),
        ({}, [Gesture("a")]),
        ({"at": [7, "x"]}, [Gesture("a")]),
        ({"count": 1}, []),
        ({"pressed": "yes"}, []),
    ],
)
def test_a_gesture_has_its_place_in_the_scene_and_only_what_its_target_can_give(sent, gestures):
    felt = []
    picture(Scene.of(200, 100, "", [], [Target("a", Area(0, 0, 200, 100), "A")]), felt.append).children[1].handler(sent)
    assert felt == gestures


def test_a_browser_that_missed_a_patch_is_answered_and_gets_the_canvas_again():
    screen, sent = Driver(fcw.FractionCapture()), []
    late = screen.message("roll")
    screen.press("roll")
    screen.presenter.layer.send = sent.append
    screen.receive(late | {"n": 99})
    assert sent == [{"version": screen.presenter.layer.version, "patch": ({},)}]
    screen.presenter._painter._repaint = lambda area, _groups: sent.append(area)
    screen.receive({"page": "missed"})
    assert Area(0, 0, *screen.stage._screen.fit.table) in sent


def test_an_error_while_drawing_a_sheet_gives_a_plain_message(monkeypatch, caplog):
    screen = Driver(board := fcw.FractionCapture())
    monkeypatch.setattr(board._screen.series.session, "record", None)
    screen.press("record")
    assert ("went wrong on our side" in screen.text, "roll" in screen.keys) == (True, True)
    caplog.clear()


def test_a_screen_that_cannot_be_drawn_at_all_still_apologises(monkeypatch, caplog):
    screen = Driver(wall := fcw.FractionWall())
    monkeypatch.setattr(wall._screen, "view", None)
    screen.press("more")
    assert "went wrong on our side" in screen.text
    caplog.clear()
