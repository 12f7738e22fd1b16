import math
import re
import subprocess
import sys
from fractions import Fraction

import pytest
import sympy
import traitlets
from hypothesis import given, settings
from hypothesis import strategies as st

import fraction_capture_widgets as fcw
from fraction_capture_widgets.drawing.scene import Disc, Figure, Group, Label, Lines, Transform
from fraction_capture_widgets.widgets.runtime.screen import Screen
from fraction_capture_widgets.widgets.runtime.stage import Stage
from fraction_capture_widgets.widgets.toys.shape_lab.lab import Lab

from ..explanations.test_explanations import check
from ..support.screens import Driver, page_text
from ..support.strategies import polygons

STANDARD = fcw.PolygonGame().polygons
ROOT_3 = sympy.sqrt(3)
AWKWARD = {
    "thin": [(0, 0), (1000, 0), (400, 1)],
    "hair": [(0, 0), (10**12, 0), (10**12, 1), (0, 1)],
    "tiny": [(0, 0), (3e-15, 0), (0, 4e-15)],
    "clockwise": [(0, 6), (2, 6), (2, 2), (5, 2), (5, 0), (0, 0)],
    "surds": [(0, 0), (2, 0), (3, ROOT_3), (1, ROOT_3)],
    "notched": [(0, 0), (6, 0), (6, 4), (4, 4), (4, 1), (2, 1), (2, 4), (0, 4)],
    "seven": fcw.Polygon.regular(7),
    "round": fcw.Polygon.regular(100),
    "saw": [*((x, 9 + x % 2 * (3 + x / 7)) for x in range(98)), (97, 0), (0, 0)],
}
TOOLS = "turn", "corner", "protractor", "ruler", "slide", "fold"


def lab(polygon=None, tool="turn", *places, width=800):
    screen = Driver(fcw.ShapeLab(polygon)).resize(width)
    screen.presses(f"lab:tool:{tool}", *(f"lab:at:{place}" for place in places))
    return screen


def said(screen):
    return str(screen.stage._screen.message)


def scene_of(screen):
    return screen.presenter.page.handlers["lab:at:anywhere"].args[0]


def spot(screen, place):
    return next(target.area.centre for target in scene_of(screen).targets if target.key == str(place))


def tap(screen, x, y):
    scene = scene_of(screen)
    screen.press("lab:at:anywhere", {"at": [x / scene.width, y / scene.height]})


def drawn(group, outer=None):
    """Each shape, with where its points go on the page."""
    transform = group.transform.inside(outer or Transform())
    for shape in group.shapes:
        yield from drawn(shape, transform) if isinstance(shape, Group) else [(shape, transform.apply)]


def part(screen, id):
    return list(drawn(next(group for group in scene_of(screen).groups if group.id == id)))


def corners_on_page(screen):
    shape, place = part(screen, "polygon")[0]
    return [complex(*place(point)) for point in shape.points]


def numbers_on_tool(screen):
    labels = ((shape, place) for shape, place in part(screen, "tool") if isinstance(shape, Label) and shape.bold)
    return [(float(label.text), complex(*place(label.at))) for label, place in labels]


def check_picture_and_why(screen):
    scene = scene_of(screen)
    for shape, place in (each for group in scene.groups for each in drawn(group)):
        points = shape.points if isinstance(shape, Figure) else [shape.centre] if isinstance(shape, Disc) else []
        points = [point for path in shape.paths for point in path] if isinstance(shape, Lines) else points
        assert all(-1 <= x <= scene.width + 1 and -1 <= y <= scene.height + 1 for x, y in map(place, points))
    explanation = screen.stage._screen.reason()
    check(explanation)
    assert explanation.steps[0].picture


def check_protractor(screen, corner, degrees):
    """Each bold number stands that many degrees round from one arm, going through the inside."""
    points = corners_on_page(screen)
    at, after, before = points[corner], points[(corner + 1) % len(points)], points[corner - 1]
    area = sum((a.conjugate() * b).imag for a, b in zip(points, [*points[1:], points[0]], strict=True))
    way, numbers = math.copysign(1, area), numbers_on_tool(screen)

    def reads_from(arm, way):
        seen = (((place - at) / (arm - at), number) for number, place in numbers)
        return all(abs((way * math.degrees(math.atan2(z.imag, z.real)) - n + 180) % 360 - 180) < 0.01 for z, n in seen)

    assert reads_from(after, way) or reads_from(before, -way)
    assert max(number for number, _place in numbers) + 30 * (degrees > 180) >= degrees


def check_ruler(screen, side, length):
    points, (_zero, zero), *others = corners_on_page(screen), *numbers_on_tool(screen)
    ends = points[side], points[(side + 1) % len(points)]
    assert others and min(abs(zero - end) for end in ends) == pytest.approx(27)
    for number, place in others:
        assert abs(place - zero) / number == pytest.approx(abs(ends[1] - ends[0]) / length, rel=1e-3)


def dot(u, v):
    return u[0] * v[0] + u[1] * v[1]


def cross(u, v):
    return u[0] * v[1] - u[1] * v[0]


def minus(u, v):
    return u[0] - v[0], u[1] - v[1]


@settings(max_examples=80)
@given(polygons() | st.sampled_from([each for each in STANDARD.values() if not each.made_regular]), st.data())
def test_every_tool_tells_the_truth_about_any_polygon(shape, data):
    points, count = shape.vertices, shape.side_count
    sides = [minus(points[(i + 1) % count], points[i]) for i in range(count)]
    i, j = data.draw(st.lists(st.integers(0, count - 1), min_size=2, max_size=2, unique=True))
    screen = lab(shape, width=data.draw(st.sampled_from([296, 400, 560, 800])))
    screen.drag("lab:at:0", turn=data.draw(st.integers(-180, 180)))
    check_picture_and_why(screen)

    def use(tool, *places):
        screen.presses(f"lab:tool:{tool}", *(f"lab:at:{place}" for place in places))
        check_picture_and_why(screen)
        return said(screen)

    winding = math.copysign(1, sum(cross(points[k - 1], points[k]) for k in range(count)))
    turn, along = winding * cross(sides[i - 1], sides[i]), dot(sides[i - 1], sides[i])
    kind = "reflex" if turn < 0 else "acute" if along < 0 else "obtuse" if along else "a right angle"
    degrees = 180 - math.degrees(math.atan2(turn, along))
    assert use("corner", 2 * i).endswith(f"It is {kind}.")
    about, figure = re.search(r"is (about )?([\d.]+)°", use("protractor", 2 * i)).groups()
    assert kind in said(screen) and abs(float(figure) - degrees) < (0.5 if about else 0) + 1e-9
    assert bool(about) == (abs(float(figure) - degrees) > 1e-9)
    for _arm in range(2):
        check_protractor(screen, i, degrees)
        screen.press("lab:flip")

    about, figure = re.search(r"is (about )?([\d.]+) unit", use("ruler", 2 * i + 1)).groups()
    assert bool(about) == (Fraction(figure) ** 2 != dot(sides[i], sides[i]))
    assert abs(float(figure) - math.hypot(*sides[i])) <= 0.05
    check_ruler(screen, i, math.hypot(*sides[i]))

    told, longer_by = use("slide", 2 * i + 1, 2 * j + 1), dot(sides[i], sides[i]) - dot(sides[j], sides[j])
    assert ("longer" if longer_by > 0 else "shorter" if longer_by else "same length") in told
    assert ("did not turn" in told) == (not cross(sides[i], sides[j]))
    is_apart = cross(sides[i], minus(points[j], points[i])) != 0
    assert ("are parallel" in told) == (not cross(sides[i], sides[j]) and is_apart)
    assert ("are perpendicular" in told) == (not dot(sides[i], sides[j]))

    one = data.draw(st.integers(0, 2 * count - 1))
    other = (one + data.draw(st.just(count) | st.integers(1, 2 * count - 1))) % (2 * count)
    start, end = (
        [Fraction(a + b, 2) for a, b in zip(points[at // 2], points[(at + 1) // 2 % count], strict=True)]
        for at in (one, other)
    )
    way = minus(end, start)
    off = [cross(way, minus(point, start)) / dot(way, way) for point in points]
    images = [(x + 2 * by * way[1], y - 2 * by * way[0]) for (x, y), by in zip(points, off, strict=True)]
    edges = [{frozenset((each[k - 1], each[k])) for k in range(count)} for each in (points, images)]
    assert ("is a line of symmetry" in use("fold", one, other)) == (edges[0] == edges[1])
    assert ("nothing folds" in said(screen)) == (min(off) >= 0 or max(off) <= 0)


@pytest.mark.parametrize("name", AWKWARD)
def test_an_awkward_polygon_stays_in_its_picture_with_every_tool(name):
    screen = lab(AWKWARD[name], width=296)
    for tool in TOOLS:
        screen.press(f"lab:tool:{tool}")
        check_picture_and_why(screen)
        for press in range(3):
            screen.press("lab:right" if tool == "turn" else "lab:onward")
            check_picture_and_why(screen)
            if tool == "ruler" and name != "hair":
                check_ruler(screen, press, screen.stage.polygon.side_lengths[press])
        assert len(page_text(screen.stage)) < 200_000
    screen.press("lab:marks")
    check(screen.stage._screen.reason())


NEARLY_SQUARE = [(0, 0), (1000, 0), (1007, 1000), (7, 1000)]
A_HAIR_OFF = [(0, 0), (10**12, 1), (10**12 - 1, 10**12), (-2, 10**12)]


@pytest.mark.parametrize(
    ("polygon", "tool", "places", "words"),
    [
        (NEARLY_SQUARE, "corner", [0], "a tiny bit smaller than a square corner. It is acute."),
        (NEARLY_SQUARE, "corner", [2], "a tiny bit larger than a square corner. It is obtuse."),
        (NEARLY_SQUARE, "protractor", [0], "about 89.6°. It is acute."),
        (NEARLY_SQUARE, "ruler", [1], "is 1000 units long"),
        (NEARLY_SQUARE, "ruler", [3], "about 1000.02 units"),
        (NEARLY_SQUARE, "slide", [1, 3], "tiny bit shorter. It turned almost 90°"),
        (NEARLY_SQUARE, "fold", [1, 5], "miss by a tiny bit. This is not a line of symmetry."),
        (A_HAIR_OFF, "protractor", [0], "about 90"),
        (A_HAIR_OFF, "slide", [1, 5], "tiny bit shorter. It turned a tiny bit, so the sides are not parallel."),
        (STANDARD["B"], "fold", [0, 4], "do not match. This is not a line of symmetry."),
        (STANDARD["N"], "fold", [4, 0], "This is a line of symmetry."),
        (STANDARD["P"], "fold", [3, 8], "This is a line of symmetry."),
        (STANDARD["P"], "ruler", [3], "is 1 unit long"),
        (STANDARD["I"], "protractor", [0], "is 270°. It is reflex"),
        (AWKWARD["seven"], "protractor", [0], "is 128 4/7°"),
        (AWKWARD["surds"], "ruler", [3], "is 2 units long"),
        (AWKWARD["notched"], "slide", [5, 13], "on the same line"),
        ([(0, 0), (Fraction(9, 4), 0), (0, 7)], "ruler", [1], "is 2.25 units long"),
        ([(0, 0), (0.3, 0.4), (-0.8, 0.6)], "protractor", [0], "is 90°. It is a right angle."),
    ],
)
def test_what_is_said(polygon, tool, places, words):
    screen = lab(polygon, tool, *places)
    assert words in said(screen)
    check_picture_and_why(screen)


def test_dragging_and_tapping():
    screen = lab(None, "corner")
    screen.drag("lab:at:tool", spot(screen, 6))
    assert "acute" in said(screen)
    screen.press("lab:tool:ruler")
    left, right, *_others = corners_on_page(screen)
    tap(screen, 0.97 * right.real + 0.03 * left.real, right.imag)  # The next side's middle is nearer than its own.
    assert said(screen) == "This side is 6 units long."
    screen.press("lab:tool:slide")
    screen.drag("lab:at:3:1", spot(screen, 9))
    assert said(screen) == "The copy is the same length as this side. It did not turn, so the sides are parallel."
    screen.drag("lab:at:9", spot(screen, 1))
    assert "A copy of side 2 lies on side 1." in str(scene_of(screen).words)
    screen.press("lab:tool:fold")
    screen.drag("lab:at:6", spot(screen, 1))
    assert "is a line of symmetry" in said(screen)
    screen.press("why")
    assert "Is this a line of symmetry?" in screen.text


def test_a_turn_settles_on_a_level_side_and_lasts_from_tool_to_tool():
    screen = lab(STANDARD["T"])
    screen.drag("lab:at:0", turn=34.6)
    assert said(screen).startswith("This shape has been turned about 37° to the right.")
    screen.press("lab:tool:ruler")
    first, second, *_others = corners_on_page(screen)
    assert first.imag == pytest.approx(second.imag)
    screen.press("lab:tool:turn")
    screen.drag("lab:at:0", turn=-35)
    assert "back as it started" in said(screen)
    assert screen.stage.polygon == STANDARD["T"]


def test_next_fold_finds_every_line_of_symmetry():
    for shape in STANDARD.values():
        screen, found = lab(shape, "fold"), 0
        for _line in range(shape.side_count):
            screen.press("lab:onward")
            found += "is a line of symmetry" in said(screen)
        assert found == len(shape.lines_of_symmetry)


def test_the_trait_follows_a_link_and_refuses_what_is_not_a_polygon():
    class Source(traitlets.HasTraits):
        polygon = traitlets.Any()

    source, screen = Source(), lab(None, "ruler", 9)
    traitlets.dlink((source, "polygon"), (screen.stage, "polygon"))
    assert screen.stage.polygon is None and "no shape" in screen.text and screen.keys == ["language:es"]
    for given_as in (sympy.Triangle((0, 0), (4, 0), (0, 3)), [(0, 0), (4, 0), (0, 3)]):
        source.polygon = given_as
        assert screen.stage.polygon == fcw.Polygon([(0, 0), (4, 0), (0, 3)])
        assert "This shape has 3 sides. Drag the ruler" in screen.text
    for bad in ("square", 4, [], [(0, 0), (1, 1), (1, 0), (0, 1)], sympy.Circle((0, 0), 1)):
        with pytest.raises(fcw.InputError):
            screen.stage.polygon = bad
        with pytest.raises(fcw.InputError):
            fcw.ShapeLab(bad)
    assert screen.stage.polygon.side_count == 3


def test_another_screen_can_hold_the_lab():
    class Holder(Screen):
        def view(self):
            return held.parts(640, 330)

    held = Lab(fcw.Settings())
    held.show(STANDARD["K"], "K")
    screen = Driver(Stage(Holder()))
    assert "Shape K has 4 sides." in screen.text
    assert [key for key in screen.keys if not key.startswith("lab:")] == ["language:es"]
    screen.presses("lab:left", "lab:why")
    assert "Shape K has been turned 15° to the left." in screen.text and "still the same shape" in screen.text


def test_using_the_tools_does_not_wait_for_sympy():
    program = f"""
import sys, fraction_capture_widgets as fcw
lab = fcw.ShapeLab()._presenter
for tool in {TOOLS}:
    for key in f"lab:tool:{{tool}}", "lab:right" if tool == "turn" else "lab:onward":
        lab._handle(key, None, 0)
assert "symmetry" in str(lab._screen.message) and "sympy" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", program], check=True)


@pytest.mark.parametrize(("letter", "fails"), [("C", False), ("B", True)])
def test_the_example_of_a_fold_is_a_symmetry_or_is_said_not_to_be(letter, fails):
    Driver(lab := fcw.ShapeLab(STANDARD[letter])).press("lab:tool:fold")
    assert ("This fold does not" in str(lab._screen.reason().steps[0].text)) == fails
