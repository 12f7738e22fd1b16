import pytest

import fraction_capture_widgets as fcw
from fraction_capture_widgets.core.geometry import mistakes
from fraction_capture_widgets.core.geometry.properties import CARDS

P = fcw.PolygonGame().polygons | {"tilted rectangle": fcw.Polygon([(0, 0), (4, 4), (3, 5), (-1, 1)])}


@pytest.mark.parametrize(
    ("cards", "taken", "left", "mistake"),
    [
        ("all_right_angles", "DT", "B", None),
        ("no_right_angles", "TM", "", "tilted_shape"),
        ("no_right_angles", "TD", "", None),
        ("some_obtuse_angle", "T", "", None),
        ("all_right_angles", "N", "", "equal_sides_means_right_angles"),
        ("all_right_angles", "NB", "", None),
        ("no_parallel_sides", "N", "", None),
        ("some_perpendicular_sides", "B", "", "meeting_means_perpendicular"),
        ("some_obtuse_angle quadrilateral", "HP", "", "one_card_only"),
        ("some_obtuse_angle quadrilateral", "HD", "", None),
        ("some_obtuse_angle quadrilateral", "A", "", None),
        ("all_angles_equal", "D", "T", "tilted_shape"),
        ("all_angles_equal", "D", "A", None),
        ("quadrilateral", "D", "T", None),
        ("some_acute_angle", "J", "AB", "at_least_means_exactly"),
        ("some_acute_angle", "B", "A", None),
        ("some_acute_angle", "J", "K", None),
    ],
)
def test_choosing_shapes(cards, taken, left, mistake):
    cards = [CARDS[card] for card in cards.split()]
    assert mistakes.in_choice(cards, [P[letter] for letter in taken], [P[letter] for letter in left]) == mistake


@pytest.mark.parametrize(
    ("shape", "name", "said_yes", "mistake"),
    [
        ("T", "square", True, None),
        ("T", "square", False, "tilted_shape"),
        ("M", "right triangle", False, "tilted_shape"),
        ("tilted rectangle", "rectangle", False, "tilted_shape"),
        ("tilted rectangle", "square", True, None),
        ("tilted rectangle", "parallelogram", False, None),
        ("T", "rectangle", False, "no_class_inclusion"),
        ("D", "square", False, None),
        ("E", "rectangle", False, None),
        ("N", "rectangle", True, "equal_sides_means_right_angles"),
        ("N", "dart", True, None),
        ("B", "rectangle", True, None),
    ],
)
def test_naming_a_shape(shape, name, said_yes, mistake):
    assert mistakes.in_naming(P[shape], name, said_yes=said_yes) == mistake


@pytest.mark.parametrize(
    ("claim", "mistake"),
    [
        ("rectangle never rhombus", "no_class_inclusion"),
        ("square sometimes rectangle", "no_class_inclusion"),
        ("square always rectangle", None),
        ("rhombus always rectangle", "equal_sides_means_right_angles"),
        ("rhombus sometimes square", None),
        ("rhombus always parallelogram", None),
        ("rectangle always square", "reverses_family_statement"),
        ("parallelogram always rhombus", "reverses_family_statement"),
    ],
)
def test_families(claim, mistake):
    name, said, other = claim.split()
    assert mistakes.in_family(name, other, said) == mistake


@pytest.mark.parametrize(
    ("letter", "said", "mistake"),
    [
        ("T", "acute", "tilted_shape"),
        ("T", "right", None),
        ("D", "acute", None),
        ("N", "right", None),
        ("N", "obtuse", "swaps_acute_and_obtuse"),
    ],
)
def test_the_kind_of_an_angle(letter, said, mistake):
    assert mistakes.in_angle_kind(P[letter], 0, said) == mistake


@pytest.mark.parametrize(
    ("letter", "counted", "said", "is_swapped"),
    [("K", "acute", 3, True), ("K", "obtuse", 1, True), ("K", "acute", 2, False), ("F", "acute", 1, False)],
)
def test_counting_angles(letter, counted, said, is_swapped):
    assert (mistakes.in_angle_count(P[letter], f"{counted} angles", said) == "swaps_acute_and_obtuse") == is_swapped


@pytest.mark.parametrize(
    ("degrees", "said", "mistake"), [(60, 120, "other_protractor_scale"), (60, 121, None), (90, 90, None)]
)
def test_reading_a_protractor(degrees, said, mistake):
    assert mistakes.on_protractor(degrees, said) == mistake


@pytest.mark.parametrize(("letter", "counts"), [("B", [2, 4]), ("E", [4]), ("N", [4]), ("D", []), ("K", [])])
def test_counts_of_lines_of_symmetry_that_take_in_halving_lines(letter, counts):
    assert [said for said in range(9) if mistakes.in_symmetry_count(P[letter], said)] == counts


@pytest.mark.parametrize(
    ("chosen", "mistake"), [((40, 9), "arm_length"), ((60, 9), "arm_length"), ((70, 9), None), ((40, 5), None)]
)
def test_choosing_the_wider_angle(chosen, mistake):
    assert mistakes.in_wider_angle(chosen, (60, 5)) == mistake


@pytest.mark.parametrize(
    ("letter", "sides", "said", "mistake"),
    [
        ("T", (0, 1), "neither", "tilted_shape"),
        ("T", (3, 0), "neither", "tilted_shape"),
        ("T", (0, 1), "perpendicular", None),
        ("T", (0, 2), "parallel", None),
        ("D", (0, 1), "neither", None),
        ("N", (0, 1), "parallel", None),
        ("N", (2, 3), "perpendicular", "meeting_means_perpendicular"),
        ("Q", (1, 3), "perpendicular", None),
        ("D", (0, 1), "parallel", "swaps_parallel_and_perpendicular"),
        ("D", (2, 0), "perpendicular", "swaps_parallel_and_perpendicular"),
    ],
)
def test_a_pair_of_sides(letter, sides, said, mistake):
    assert mistakes.in_side_pair(P[letter], sides, said) == mistake


TRIANGLES = {
    "acute": fcw.Polygon([(0, 0), (6, 0), (3, 8)]),
    "right": fcw.Polygon([(0, 0), (7, 0), (0, 4)]),
    "tilted": fcw.Polygon([(0, 0), (8, 0), (4, 4)]),
    "obtuse": fcw.Polygon([(0, 0), (10, 0), (5, 3)]),
}


@pytest.mark.parametrize(
    ("shape", "is_seen", "for_acute", "for_obtuse"),
    [
        ("acute", True, None, "swaps_acute_and_obtuse"),
        ("acute", False, None, "swaps_acute_and_obtuse"),
        ("right", True, "one_acute_angle_is_enough", None),
        ("tilted", True, "tilted_shape", "tilted_shape"),
        ("tilted", False, "one_acute_angle_is_enough", None),
        ("obtuse", True, "one_acute_angle_is_enough", None),
    ],
)
def test_naming_a_triangle_by_its_angles(shape, is_seen, for_acute, for_obtuse):
    found = [
        mistakes.in_triangle_kind(TRIANGLES[shape], said, is_seen=is_seen) for said in ("acute", "right", "obtuse")
    ]
    assert found == [for_acute, None, for_obtuse]


@pytest.mark.parametrize("angles", ["acute triangle", "right triangle", "obtuse triangle"])
@pytest.mark.parametrize("sides", ["scalene triangle", "isosceles triangle", "equilateral triangle"])
def test_only_a_name_of_each_sort_is_denied_as_a_second_name(angles, sides):
    denying = mistakes.in_denying_a_triangle
    assert denying(angles, sides) == denying(sides, angles) == "one_name_for_a_triangle"
    assert [denying(angles, "exactly 2 equal sides"), denying("triangle", sides)] == [None, None]


@pytest.mark.parametrize(("start", "counts"), [(0, [6]), (1, []), (2, [6])])
def test_counting_a_rulers_marks_gives_one_too_many(start, counts):
    assert [said for said in range(12) if mistakes.on_ruler(start, 5, said) == "counts_ticks"] == counts
