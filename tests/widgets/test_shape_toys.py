import math
from itertools import combinations

import ipywidgets
import pytest

import fraction_capture_widgets as fcw
from fraction_capture_widgets.core.geometry.pegs import COLUMNS, ROWS, polygon_on, rough_polygon_on
from fraction_capture_widgets.drawing.scene import Label
from fraction_capture_widgets.drawing.shapes.family import FAMILY
from fraction_capture_widgets.drawing.shapes.geoboard import geoboard_scene
from fraction_capture_widgets.drawing.shapes.hoops import ZONES, Mat
from fraction_capture_widgets.games.chance import Chance

from ..support.screens import Driver
from .test_fraction_toys import said


def stop_on(screen, key, peg):
    return next(stop for stop in screen.stops(key) if stop.means == peg)


@pytest.mark.parametrize(("width", "corner"), [(936, "peg:5,5"), (280, "peg:5,5,handle")])
def test_a_dragged_corner_names_the_shape_on_the_way_and_at_the_drop(width, corner):
    screen = Driver(board := fcw.Geoboard()).resize(width)
    sayings = [str(stop_on(screen, corner, peg).says) for peg in ((7, 5), (2, 2), (0, 3), (7, 1))]
    assert sayings == ["A rectangle", "A concave quadrilateral", "Not a polygon", "A right scalene triangle"]
    screen.drag(corner, stop_on(screen, corner, (0, 3)).at)
    assert "would make the sides cross" in said(board)
    screen.drag(corner, stop_on(screen, corner, (7, 5)).at)
    assert board.polygon.vertices == ((1, 1), (7, 1), (7, 5), (1, 5))
    assert said(board).startswith("This is a rectangle. It is also a parallelogram")
    screen.press("why")
    assert "To be a rectangle" in screen.text


def test_the_quick_names_during_a_drag_are_the_exact_ones():
    chance, named = Chance("pegs"), set()

    def names(build, pegs):
        try:
            return build(pegs, "triangular").names()
        except fcw.InputError:
            return None

    for trial in range(1500):
        across, up = (4, 3) if trial % 2 else (COLUMNS, ROWS)
        pegs = [(chance.below(across), chance.below(up)) for _ in range(3 + chance.below(3))]
        exact = names(polygon_on, pegs)
        assert names(rough_polygon_on, pegs) == exact
        named |= exact or set()
    assert {"equilateral triangle", "rhombus", "right triangle"} <= named


def test_the_geoboards_polygon_can_be_followed_and_set():
    board, lab = fcw.Geoboard(), fcw.ShapeLab()
    ipywidgets.dlink((board, "polygon"), (lab, "polygon"))
    board.polygon = [(20, 20), (23, 20), (20, 24)]
    assert lab.polygon.side_lengths == (3, 5, 4)
    board.polygon = fcw.Polygon.regular(6)
    assert said(board).startswith("This is a regular hexagon.")
    with pytest.raises(fcw.InputError, match="does not fit the geoboard"):
        board.polygon = fcw.Polygon.regular(5)
    Driver(board).press("wipe")
    assert (board.polygon, lab.polygon) == (None, None)


@pytest.mark.parametrize("width", [280, 400, 592, 936])
def test_a_shape_stays_where_it_is_dropped_unless_it_would_lie_on_a_hoop_or_another(width):
    screen = Driver(sorter := fcw.HoopSorter(seed=1)).resize(width)
    mat, chance, polygons = sorter._screen._mat, Chance(width), sorter._screen._polygons
    for letter, shape in polygons.items():
        zone = shape.has("some_right_angle"), shape.has("quadrilateral")
        while mat.zone_at(at := (chance.below(int(mat.width)), chance.below(int(mat.height)))) != zone:
            screen.drag(f"at:{letter}", at)
            assert f"look again at shape {letter}" in said(sorter)
        is_first = not sorter._screen._placed
        screen.drag(f"at:{letter}", at)
        assert said(sorter).startswith(f"Yes, shape {letter} goes there")
        landed = screen.target(f"at:{letter}").drag.grip
        assert mat.is_clear(landed, zone)
        assert not (is_first and mat.is_clear(at, zone)) or landed == pytest.approx(at)
    assert said(sorter).endswith("All sorted! Now try other cards.")
    spots = [screen.target(f"at:{letter}").drag.grip for letter in polygons]
    assert min(math.dist(*pair) for pair in combinations(spots, 2)) >= 1.6 * mat.radius


@pytest.mark.parametrize("width", [216, 258, 376, 479, 480, 568, 776])
@pytest.mark.parametrize("tallest", [0, 1000])
def test_every_part_of_the_mat_has_room_for_a_shape(width, tallest):
    mat = Mat(width, tallest)
    assert all(
        any(mat.is_clear((x, y), zone) for x in range(0, width, 5) for y in range(0, mat.height, 5)) for zone in ZONES
    )


def test_the_hoops_by_buttons_with_a_reason_and_a_new_card():
    screen = Driver(sorter := fcw.HoopSorter(seed=1))
    screen.presses("at:I", "zone:1")
    assert said(sorter).startswith("Read the card of hoop 1, and look again at shape I: it has no right angles.")
    steps = " ".join(str(step.text) for step in sorter._screen.reason().steps)
    assert "So shape I stays outside hoop 1." in steps
    card, reason, *_rest = sorter._screen.reason().steps
    assert str(card.text).endswith("however it is turned: 90°.") and card.line is None
    assert str(reason.text).startswith("The angle of 270°")
    assert "So shape I goes inside hoop 2." in steps
    screen.presses("zone:2", "card:0", "choice:0")
    assert "All angles are right angles." in screen.text
    assert not sorter._screen._placed


@pytest.mark.parametrize("trapezoid", ["inclusive", "exclusive"])
@pytest.mark.parametrize("name", FAMILY)
def test_each_name_in_the_tree_says_why(name, trapezoid):
    screen = Driver(tree := fcw.FamilyTree(settings=fcw.Settings(trapezoid=trapezoid)))
    screen.presses(f"at:{name}", "why")
    ending = "So it is a quadrilateral." if name == "quadrilateral" else f"So every {name} is a"
    assert ending in str(tree._screen.reason().steps[-1].text)


def test_the_dice_say_why_a_chance_is_what_it_is():
    screen = Driver(dice := fcw.DiceExperiment(dice=((1, 1, 2), (2,)), seed=1))
    while "makes 1/2" not in said(dice):
        screen.press("roll:1")
    assert "The dice can show that in 2 ways, out of 3." in str(dice._screen.reason().steps[1].text)


def test_the_dice_say_why_one_pair_is_several_ways():
    Driver(dice := fcw.DiceExperiment(seed=1)).press("roll:1")
    assert "A pair counts in either order." in str(dice._screen.reason().steps[1].text)


def test_each_of_a_triangles_names_opens_its_own_entry():
    screen = Driver(board := fcw.Geoboard())
    board.polygon = [(0, 0), (4, 0), (2, 5)]
    assert {"word:acute-triangle", "word:isosceles"} <= set(screen.keys)


@pytest.mark.parametrize(("guess", "verdict"), [("1/2", "Good guess"), ("1/3", "You guessed 1/3, but 1/2 is more")])
def test_the_dice_take_a_guess_and_keep_the_chances_back_for_100_rolls(guess, verdict):
    screen = Driver(fcw.DiceExperiment(seed=1))
    screen.presses(f"at:{guess}", "roll:10")
    assert "Its exact chance" not in screen.text
    screen.press("roll:100")
    assert ("Its exact chance" in screen.text, verdict in screen.text) == (True, True)


@pytest.mark.parametrize("width", [280, 470])
def test_the_geoboards_note_on_rounding_speaks_of_no_sum_and_is_inside_its_border(width):
    corners = [(0, 0), (7, 0), (1, 2)]
    scene = geoboard_scene("square", corners, fcw.Polygon(corners), None, lambda _corner: {}, width)
    labels = (each for group in scene.groups for each in group.shapes if isinstance(each, Label))
    (note,) = (each for each in labels if "°" not in str(each.text))
    assert (str(note.text), note.anchor) == ("≈ means about", "end")
    assert note.at[0] <= scene.width - 12 and note.at[1] + note.size / 2 <= scene.height - 6
