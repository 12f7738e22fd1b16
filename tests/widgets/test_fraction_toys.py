import re
from fractions import Fraction

import ipywidgets
import pytest
import sympy

import fraction_capture_widgets as fcw
from fraction_capture_widgets.drawing.scene import Figure, Group
from fraction_capture_widgets.games.chance import Chance

from ..support.screens import Driver

NUMBER = r"−?(?:\d+ \d+/\d+|\d+(?:/\d+)?)"
STATEMENT = re.compile(rf"{NUMBER}(?: [-−+×=<>] {NUMBER})+")
TOYS = {
    "bars": lambda: fcw.FractionPieces("3/4"),
    "circles": lambda: fcw.FractionPieces("7/5", model="circle"),
    "sets": lambda: fcw.FractionPieces("2/3", model="set"),
    "grids": lambda: fcw.FractionPieces("0.3", model="grid"),
    "line": lambda: fcw.NumberLine("3/4", end=2),
    "line below 0": lambda: fcw.NumberLine("1/3", start="-3/2", end="7/4"),
    "line that grows": fcw.NumberLine,
    "wall": lambda: fcw.FractionWall("3/7"),
}


def said(toy):
    return str(toy._screen.message)


def piece(screen, number):
    return f"at:piece{screen.stage._screen._row.pieces[number].id}"


def grip(screen, key):
    return screen.target(key).drag.grip


def handle_anything(screen, chance):
    scene = screen.stage._screen.still_scene()
    family = chance.choice(
        sorted({key.partition(":")[0] for key in screen.keys} - {"why", "step", "read"}) + ["at"] * 4
    )
    key = chance.choice([key for key in screen.keys if key.partition(":")[0] == family])
    somewhere = chance.below(int(scene.width)), chance.below(int(scene.height))
    if key == "go":
        screen.submit(key, to=chance.choice(["2/3", "1 1/2", "-1/4", "0.37", "0", "5", "1/997", "x", "99999"]))
    elif family != "at":
        screen.press(key)
    elif screen.target(key).drag and chance.percent(70):
        screen.drag(key, somewhere)
    else:
        screen.tap(key, somewhere)


@pytest.mark.parametrize("width", [280, 936])
@pytest.mark.parametrize("name", TOYS)
def test_whatever_is_done_every_statement_is_true_and_so_is_its_reason(name, width):
    toy, chance, checked = TOYS[name](), Chance(name, width), 0
    screen = Driver(toy).resize(width)
    for _ in range(120):
        handle_anything(screen, chance)
        assert said(toy) and not re.search(r"\d\. −?\d", said(toy))
        assert toy.value == toy._screen.held
        for statement in filter(re.compile("[=<>]").search, STATEMENT.findall(said(toy))):
            assert fcw.check_statement(statement).correct, said(toy)
            checked += 1
        if toy._screen.reason:
            is_a_row_that_cannot = "cuts through a brick" in said(toy)
            assert (toy._screen.reason().holds is False) == is_a_row_that_cannot, said(toy)
        else:
            assert toy._screen.tone == "wrong", said(toy)
    assert checked


def area(points):
    return abs(sum(a[0] * b[1] - a[1] * b[0] for a, b in zip(points, points[1:] + points[:1], strict=True))) / 2


@pytest.mark.parametrize("name", ["bars", "circles", "sets", "grids"])
def test_every_piece_is_drawn_at_its_size_even_across_two_wholes(name):
    toy, chance = TOYS[name](), Chance(name)
    screen = Driver(toy).resize(400)
    for _ in range(80):
        handle_anything(screen, chance)
        row, drawn = toy._screen._row, {}
        for group in toy._screen.still_scene().groups:
            if found := re.match(r"piece(\d+)", group.id):
                outline = next(shape for shape in group.shapes if isinstance(shape, Figure))
                drawn[int(found[1])] = drawn.get(int(found[1]), 0) + area(outline.points)
        whole = drawn[row.spare.id] * row.spare.denominator
        assert [drawn[each.id] / whole for each in row.pieces] == pytest.approx(
            [each.size for each in row.pieces], 0.01
        )


def test_one_piece_is_cut_and_joined_again():
    screen = Driver(pieces := fcw.FractionPieces("3/4"))
    screen.presses(piece(screen, 1), "cut:3")
    assert (str(pieces.value), said(pieces)) == (
        "9/12",
        "1/4 = 3/12. There are more pieces, but the amount is the same.",
    )
    assert "2/4 + 3/12 = ?" in screen.text
    screen.press("join:4")
    assert (str(pieces.value), said(pieces)) == (
        "3/4",
        "3/12 = 1/4. There are fewer pieces, but the amount is the same.",
    )
    screen.presses("all", "cut:2", "cut:3")
    assert str(pieces.value) == "18/24"
    assert not [key for key in screen.keys if key.startswith("cut")]


def test_unlike_pieces_join_and_can_be_cut_alike():
    screen = Driver(pieces := fcw.FractionPieces("1/3"))
    screen.presses("smaller", "smaller", "smaller", "add")
    assert said(pieces).startswith("You have 1/3 + 1/6. The pieces are different sizes.")
    screen.presses("after", "join:2")
    assert said(pieces).startswith("1/3 + 1/6 = 1/2.")
    screen.presses("add", "alike")
    assert said(pieces).startswith("1/2 + 1/6 = 3/6 + 1/6 = 4/6.")


def test_pieces_line_up_past_one_whole_lie_on_each_other_and_go_back_to_the_tray():
    screen = Driver(pieces := fcw.FractionPieces("3/4"))
    screen.presses("bigger", "bigger")
    screen.drag("at:spare", screen.stops("at:spare")[0].at)
    assert (str(pieces.value), said(pieces)) == ("3/4", "It covers exactly 2 pieces: 1/2 = 2/4.")
    screen.drag("at:spare", screen.stops("at:spare")[-1].at)
    assert (str(pieces.value), said(pieces)[:19]) == ("5/4", "You have 3/4 + 1/2.")
    screen.drag(piece(screen, 0), screen.stops(piece(screen, 0))[3].at)
    assert said(pieces) == "1/4 is smaller than 1/2. It would take 2 of them to cover it."
    screen.drag(piece(screen, 3), grip(screen, "at:spare"))
    assert (str(pieces.value), said(pieces)) == (
        "3/4",
        "You took 1/2 away. 3/4 is 3 pieces. It takes 4 of them to fill one whole.",
    )


@pytest.mark.parametrize("model", ["bar", "circle", "set"])
def test_any_denominator_to_24(model):
    screen = Driver(pieces := fcw.FractionPieces(model=model))
    for bottom in range(1, 25):
        pieces.value = f"{bottom + 1}/{bottom}"
        assert pieces.value == fcw.WrittenFraction(bottom + 1, bottom)
        assert sum(key.startswith("at:piece") for key in screen.keys) == bottom + 1


def test_hundredths_go_on_a_grid_and_thirds_do_not():
    screen = Driver(pieces := fcw.FractionPieces("37/100"))
    assert said(pieces).startswith("One whole is 100 squares, so 37/100 is 37 squares.")
    screen.press("model:0")
    assert said(pieces) == "Only a grid can show pieces as small as 1/100. Take the hundredths away first."
    pieces.value = "1/3"
    screen.press("model:3")
    assert said(pieces) == "100 squares cannot be shared into 3 equal groups. Take the thirds away first."
    screen.press("model:2")
    assert said(pieces) == "One whole set is 24 counters, so 1/3 is 8 counters."


def test_the_point_moves_by_drag_tap_step_and_typing_and_the_line_is_cut_finer():
    screen = Driver(line := fcw.NumberLine("3/4", end=2))
    assert [stop.says for stop in screen.stops("at:point0")] == [f"{top}/4" for top in range(9)]
    screen.drag("at:point0", screen.stops("at:point0")[5].at)
    assert said(line) == "5/4 is 5 steps from 0. Each step is 1/4. Another name for 5/4 is 1 1/4."
    screen.tap("at:line", screen.stops("at:point0")[1].at)
    screen.presses("right", "cut:3")
    assert (str(line.value), said(line)) == ("6/12", "2/4 = 6/12. The steps are smaller, but the point did not move.")
    screen.press("join:2")
    assert str(line.value) == "1/2"
    screen.submit("go", to="7/3")
    assert (str(line.value), said(line)) == ("1/2", "7/3 is not on this line, which goes from 0 to 2.")


def test_jumps_add_take_away_and_multiply():
    screen = Driver(line := fcw.NumberLine("0/3", start=-1, end=2))
    screen.presses("tool:1", "right", "right")
    assert said(line) == "From 0, that is 2 jumps of 1/3 each. 2 × 1/3 = 2/3."
    screen.drag("at:point0", screen.stops("at:point0")[2].at)
    assert (line.value.value, said(line)) == (Fraction(-1, 3), "A jump to the left takes away. 2/3 − 3/3 = −1/3.")
    screen.press("undo")
    screen.submit("go", to="3/2")
    assert said(line) == "A jump to the right adds. 4/6 + 5/6 = 9/6."


def test_two_points_are_compared_and_the_first_is_the_value():
    screen = Driver(line := fcw.NumberLine("3/4"))
    screen.press("tool:2")
    screen.submit("go", to="2/3")
    assert (str(line.value), said(line)) == ("3/4", "3/4 is to the right of 2/3, so 3/4 > 2/3.")


def test_the_wall_gives_nothing_away_before_the_prediction():
    screen = Driver(wall := fcw.FractionWall("6/8"))
    assert not re.search("3/4|9/12|Join", screen.text + str(wall._screen.still_scene().words))
    assert [step.text for step in fcw.Explainer(wall).explanation.steps] == [
        "The bottom number says that each whole is cut into 8 equal pieces. The top number says to take 6."
    ]
    screen.presses("at:guess4", "check")
    assert said(wall) == "Yes, and twelfths can make it too. The names are 3/4 = 6/8 = 9/12."
    wall.value = "5/4"
    assert "10/8" not in screen.text
    screen.presses("at:guess6", "check")
    assert said(wall).startswith("In the sixths, the line cuts through a brick.")
    assert str(wall._screen.reason().title) == "Can sixths make 5/4?"
    wall.value = "3/7"
    screen.presses("at:guess14", "check")
    assert (said(wall), wall._screen.tone) == ("Yes, you found them all! The names are 3/7 = 6/14.", "good")
    screen.presses("always", "more")
    assert said(wall) == "The names are 4/7 = 8/14."


@pytest.mark.parametrize(("value", "verdict"), [("1/8", "You are right!"), ("1/4", "Look again: eighths and twelfths")])
def test_the_wall_marks_the_answer_that_no_other_row_can(value, verdict):
    Driver(wall := fcw.FractionWall(value)).press("none")
    assert said(wall).startswith(verdict)


@pytest.mark.parametrize("kind", [fcw.FractionWall, fcw.NumberLine])
def test_what_grew_to_hold_a_value_shrinks_again(kind):
    toy = kind("3/4")
    before = toy._screen.still_scene().groups
    toy.value = 6
    toy.value = "3/4"
    assert toy._screen.still_scene().groups == before


@pytest.mark.parametrize(("ends", "value"), [({"start": 0, "end": "1/1000"}, 0), ({"start": 10_000}, 10_000)])
def test_a_line_whose_middle_cannot_be_shown_starts_at_an_end(ends, value):
    assert fcw.NumberLine(**ends).value.value == value


def test_the_first_jump_is_not_explained_as_a_sum_of_unlike_pieces():
    Driver(line := fcw.NumberLine("0/2")).presses("tool:1", "right")
    assert str(line._screen.reason().title) == "What is 1/2?"


@pytest.mark.parametrize("kind", [fcw.FractionWall, fcw.FractionPieces, fcw.NumberLine])
def test_value_is_a_trait_that_takes_any_fraction_and_refuses_the_rest(kind):
    toy, twin, heard = kind("1/2"), kind(), []
    ipywidgets.link((toy, "value"), (twin, "value"))
    explainer = fcw.Explainer(toy)
    toy.observe(lambda change: heard.append(str(change.new)), "value")
    for given in ("6/8", Fraction(2, 3), sympy.Rational(5, 4), fcw.WrittenFraction(2, 4), "1 1/2", 2, "0.5"):
        toy.value = given
    assert heard == ["6/8", "2/3", "5/4", "2/4", "3/2", "2/1", "5/10"]
    assert twin.value == toy.value
    assert "5/10" in explainer.explanation.title
    for given in ("1/0", 0.5, None, "half a cake", "1/1001", 10**6):
        with pytest.raises(fcw.InputError):
            toy.value = given
    assert str(toy.value) == "5/10"


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: fcw.FractionPieces("1/3", model="grid"), "cannot show 1/3"),
        (lambda: fcw.FractionPieces("1/25", model="circle"), "up to 24"),
        (lambda: fcw.FractionPieces(model="pie"), "“pie”"),
        (lambda: fcw.FractionPieces("-1/2"), "from 0 to 6, not −1/2"),
        (lambda: fcw.NumberLine("3", end=2), "3 is not on this line"),
        (lambda: fcw.NumberLine(start=2, end=2), "must end after it starts"),
    ],
)
def test_what_cannot_be_shown_is_named(make, cause):
    with pytest.raises(fcw.InputError, match=cause):
        make()


def test_a_spare_that_is_dropped_in_an_empty_whole_is_lined_up():
    screen = Driver(toy := fcw.FractionPieces("2/3", model="circle"))
    screen.drag("at:spare", toy._screen._table()._wholes.areas[1].centre)
    assert str(toy.value) == "3/3"


def test_unlike_pieces_are_counted_only_once_they_are_cut_alike():
    screen = Driver(toy := fcw.FractionPieces("1/2"))
    screen.presses("smaller", "add")
    assert "5/6" not in screen.text
    screen.press("alike")
    assert said(toy).startswith("1/2 + 1/3 = 3/6 + 2/6 = 5/6.")


def test_a_piece_in_two_wholes_has_no_name_on_either_bit():
    screen = Driver(pieces := fcw.FractionPieces("3/4", model="circle"))
    screen.presses("bigger", "bigger", "add")
    groups = [group for group in pieces._screen.still_scene().groups if group.id.startswith("piece")]
    named = [any(getattr(shape, "id", "") == "name" for shape in group.shapes) for group in groups]
    assert named == [True, True, True, False, False, True]


def test_the_wall_says_what_has_another_name():
    assert said(fcw.FractionWall("5/4")).endswith("Another name for 5/4 is 1 1/4.")


def test_a_guess_about_the_dice_can_be_made_on_a_phone():
    screen = Driver(fcw.DiceExperiment(seed=1)).resize(280)
    screen.presses("guess:0", "roll:100")
    assert "You guessed 1/6, but 1/2 is more likely." in screen.text


@pytest.mark.parametrize(("statement", "is_ticked"), [("-37/100", True), ("-1/9 < -1/10", True), ("-1/500", False)])
def test_a_number_line_has_its_steps_or_says_that_it_has_not(statement, is_ticked):
    (line, *_others) = (step.picture for step in fcw.explain(statement).steps if step.picture)
    ticks = max(len(getattr(shape, "paths", ())) for shape in line.groups[0].shapes)
    assert (ticks > 80, "too small to draw" in str(line.words)) == (is_ticked, not is_ticked)


@pytest.mark.parametrize("bottom", range(1, 25))
def test_the_equal_groups_of_a_set_are_rectangles(bottom):
    scene = fcw.FractionPieces(f"{bottom}/{bottom}", model="set")._screen.still_scene()
    outlines = [group.shapes[0].points for group in scene.groups if group.id.startswith("piece")]
    assert len(outlines) == bottom + 1
    assert {len({round(y, 3) for _x, y in outline}) for outline in outlines} == {2}


def test_a_piece_offers_every_join_and_the_whole_row_only_those_that_leave_nothing_over():
    screen = Driver(fcw.FractionPieces("9/12"))
    assert [key for key in screen.keys if key.startswith("join")] == ["join:4"]
    screen.press("after")
    assert [key for key in screen.keys if key.startswith("join")] == ["join:6", "join:4", "join:3", "join:2"]
    screen.press("join:3")
    assert "4/12 = 1/3." in screen.text


@pytest.mark.parametrize("width", [280, 936])
@pytest.mark.parametrize(("amount", "named"), [("1/2", 1), ("3/4", 3), ("4/5", 4), ("3/10", 0)])
def test_a_piece_of_a_grid_is_named_unless_it_is_one_column_wide(amount, named, width):
    Driver(toy := fcw.FractionPieces(amount, model="grid")).resize(width)
    *row, _spare = (group for group in toy._screen.still_scene().groups if group.id.startswith("piece"))
    assert sum(isinstance(shape, Group) for piece in row for shape in piece.shapes) == named
