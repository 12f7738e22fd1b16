"""Someone says something about angles, sides, triangles or symmetry. Most of them have made a mistake."""

from dataclasses import dataclass
from functools import partial
from itertools import product

from ...core.messages import _, listed, ngettext, sentences
from ...drawing.questions.angle_pictures import angle_scene, lined_up_scene, protractor_scene, split_scene
from ...drawing.questions.shape_folds import crease_scene
from ...drawing.questions.shape_pictures import lines_scene, ruler_scene
from ...drawing.shapes.polygons import angles_scene, polygon_scene
from ...explanations.notation.expressions import added, degrees
from ...explanations.shapes.polygons import WHAT_TO_LOOK_FOR, explain_count
from ...explanations.steps import step
from . import measuring, symmetry, triangles
from .angles import HOW_WIDE, NEAR_THE_CORNER
from .cases import Case, FromCases, Lure, Posed, in_degrees, judged
from .line_stories import PAGE_CORNER, kind_steps
from .measuring import NEITHER, PARALLEL, PERPENDICULAR, WHAT_LINES_DO, line_pairs, relation_of
from .shared import TURNED

_LEVEL_ARM = Lure(
    _("A right angle must have one level arm."), _("A right angle can be turned any way."), "tilted_shape"
)
_ANY_MEETING = Lure(
    _("Lines that meet always make a right angle."), _("Lines can meet at any angle."), "meeting_means_perpendicular"
)
_ANGLES_ON_A_LINE = _("How many degrees is a half turn?")
_TORN_CORNERS = _("If you tear off a triangle’s corners and lay them side by side, what do they make?")


def _arms(given: FromCases) -> Posed:
    first, second, turn = given.numbers
    is_true = first > second
    # The wider one has the shorter arms, so that longer arms are never a true reason for the right answer.
    arms = (55, 105) if is_true else (105, 55)
    wider, longer = (
        [_("Angle {letter} opens wider.", letter=letter) for letter in "AB"],
        [Lure(_("Angle {letter} has longer arms.", letter=letter), HOW_WIDE, "arm_length") for letter in "AB"],
    )
    text = sentences(_("Give both angles the same arms."), wider[not is_true])
    lined_up = lined_up_scene([("A", first), ("B", second)])
    return judged(
        given.name,
        _("Angle {letter} is the bigger angle.", letter="A"),
        is_true,
        yes=(wider[0], longer[0]),
        no=(wider[1], longer[1]),
        hint=NEAR_THE_CORNER,
        steps=lambda: [step(text, degrees(max(first, second)), ">", degrees(min(first, second)), lined_up)],
        picture=angles_scene([("A", first, arms[0], 0), ("B", second, arms[1], turn)]),
    )


def _angle_name(given: FromCases) -> Posed:
    size, says_obtuse, turn = given.numbers
    narrower, wider = _("It is narrower than a square corner."), _("It is wider than a square corner.")
    if says_obtuse:
        claim, swapped = _("This angle is obtuse."), _("Obtuse means narrower than a square corner.")
        arms = _("Its arms are too short.")
    else:
        claim, swapped = _("This angle is acute."), _("Acute means wider than a square corner.")
        arms = _("Its arms are too long.")
    meaning = WHAT_TO_LOOK_FOR["obtuse angles" if says_obtuse else "acute angles"]
    return judged(
        given.name,
        claim,
        (size > 90) == says_obtuse,
        yes=(wider if says_obtuse else narrower, Lure(swapped, meaning, "swaps_acute_and_obtuse")),
        no=(narrower if says_obtuse else wider, Lure(arms, HOW_WIDE, "arm_length")),
        hint=PAGE_CORNER,
        steps=partial(kind_steps, size, turn),
        picture=angle_scene(size, 60 if says_obtuse else 120, turn),
    )


def _right_angle(given: FromCases) -> Posed:
    size, turn = given.numbers
    return judged(
        given.name,
        _("This is a right angle."),
        size == 90,
        yes=(_("The corner of a page fits it exactly."), _ANY_MEETING),
        no=(_("The corner of a page does not match it."), _LEVEL_ARM),
        hint=PAGE_CORNER,
        steps=partial(kind_steps, size, turn),
        picture=angle_scene(size, turn=turn),
    )


def _protractor(given: FromCases) -> Posed:
    size, said, from_left, turn = given.numbers
    shows = [_("Count up from the 0 on one arm, and you reach {size}.", size=each) for each in (said, 180 - said)]
    flaw = _("The scale to read is the one with its 0 on an arm.")
    bigger, smaller = (
        _("You always read the bigger of the two numbers there."),
        _("You always read the smaller of the two numbers there."),
    )
    return judged(
        given.name,
        _("This angle is {size}°.", size=said),
        said == size,
        yes=(shows[0], Lure(bigger if said > 90 else smaller, flaw, "other_protractor_scale")),
        no=(shows[1], Lure(smaller if said > 90 else bigger, flaw, "other_protractor_scale")),
        hint=_("Is the angle narrower or wider than a square corner?"),
        steps=partial(measuring.protractor_steps, size, bool(from_left), turn),
        picture=protractor_scene(size, bool(from_left), turn),
    )


def _on_a_line(given: FromCases) -> Posed:
    known, total = given.numbers
    fact, left = _("A straight line is two right angles: 180°."), 180 - known
    text = sentences(fact, _("The missing angle is {left}°.", left=left))
    return judged(
        given.name,
        _("The missing angle on this straight line is {size}°.", size=total - known),
        total == 180,
        yes=(
            _("That makes the two angles add up to 180°."),
            Lure(
                _("A straight line is {total}°.", total=100 if total == 180 else total), fact, nudge=_ANGLES_ON_A_LINE
            ),
        ),
        no=(
            _("The two would not add up to 180°."),
            Lure(
                _("Two angles on a straight line must be equal."),
                _("They only need to add up to 180°."),
                nudge=_("Can you cut a straight angle into a small part and a big part?"),
            ),
        ),
        hint=_("How many right angles fit along a straight line?"),
        steps=lambda: [step(text, added(map(degrees, (known, left))), "=", degrees(180), split_scene([known, left]))],
        picture=split_scene([known, left], hides_last=True),
    )


def _named(turns: tuple[int, ...]) -> list[tuple[int, ...]]:
    claims = (35, 1), (60, 1), (120, 0), (145, 0), (50, 0), (130, 1)
    return [(*claim, turn) for claim in claims for turn in turns]


def _read(sizes: tuple[int, ...], turns: tuple[int, ...]) -> list[tuple[int, ...]]:
    return [
        (size, said, *rest)
        for size in sizes
        for said in (size, 180 - size, 180 - size)
        for rest in product((0, 1), turns)
    ]


_ARM_PAIRS = (35, 80), (50, 110), (70, 130), (40, 95), (100, 45), (125, 65)


@dataclass(frozen=True)
class AngleMistake(FromCases):
    kind = "angle_mistake"
    levels = (
        [Case("arms", _arms, [(*pair, 0) for pair in _ARM_PAIRS]), Case("name", _angle_name, _named((0,)))],
        [
            Case("name", _angle_name, _named((40, 110, 200))),
            Case("right", _right_angle, list(product((65, 90, 115), (30, 50, 140, 220)))),
            Case("protractor", _protractor, _read((30, 40, 60, 70, 120, 130, 150), (0,))),
        ],
        [
            Case("arms", _arms, [(size, size + more, 150) for size in (55, 75, 105) for more in (25, 30, -25)]),
            Case("protractor", _protractor, _read((35, 55, 65, 115, 125, 145), (30, 325))),
            Case("line", _on_a_line, list(product((35, 45, 55, 65), (100, 180, 360)))),
        ],
    )


def _ruler(given: FromCases) -> Posed:
    start, length, said = given.numbers
    other = start + length if said == length else length
    steps = [
        ngettext("It is {count} step of 1 cm from end to end.", "It is {count} steps of 1 cm from end to end.", count)
        for count in (said, other)
    ]
    end = Lure(
        _("The number at its right end is always its length."),
        _("That only works if the side starts at 0."),
        nudge=_("If you slide the side along the ruler, does its length change?"),
    )
    marks = Lure(_("You count every mark that it touches."), _("The first mark is only the start."), "counts_ticks")
    return judged(
        given.name,
        _("The side on the ruler is {length} cm long.", length=said),
        said == length,
        yes=(steps[0], end if said == start + length else marks),
        no=(steps[1], marks if said == start + length else end),
        hint=measuring.COUNT_THE_STEPS,
        steps=partial(measuring.ruler_steps, start, length),
        picture=ruler_scene(start, length),
    )


def _parallel(given: FromCases) -> Posed:
    ends = given.numbers
    unseen = Lure(
        _("Lines that do not touch in a picture are always parallel."),
        _("They might meet if they went on."),
        nudge=_("Can two lines meet beyond the edge of a picture?"),
    )
    if relation_of(ends) == PERPENDICULAR:
        unseen = Lure(
            _("Parallel means that they make a square corner."),
            WHAT_LINES_DO[PARALLEL],
            "swaps_parallel_and_perpendicular",
        )
    return judged(
        given.name,
        _("These lines are parallel."),
        relation_of(ends) == PARALLEL,
        yes=(_("They stay the same distance apart, however far they go."), unseen),
        no=(
            _("They meet, or would meet if they went on."),
            Lure(
                _("Parallel lines must be the same length."),
                _("Length does not matter."),
                nudge=_("If you make a line longer, does it point a different way?"),
            ),
        ),
        hint=_("Imagine that both lines go on and on."),
        steps=partial(measuring.lines_steps, ends),
        picture=lines_scene(ends),
    )


def _perpendicular(given: FromCases) -> Posed:
    ends = given.numbers
    swapped = Lure(
        _("Perpendicular means that they never meet."), WHAT_LINES_DO[PERPENDICULAR], "swaps_parallel_and_perpendicular"
    )
    tilted = Lure(
        _("One of the lines must always be level."), _("A square corner can be turned any way."), "tilted_shape"
    )
    return judged(
        given.name,
        _("These lines are perpendicular."),
        relation_of(ends) == PERPENDICULAR,
        yes=(
            _("They make a square corner, or would if they went on."),
            swapped if relation_of(ends) == PARALLEL else _ANY_MEETING,
        ),
        no=(_("They never make a square corner."), tilted),
        hint=_("Would the corner of a page fit where they meet?"),
        steps=partial(measuring.lines_steps, ends),
        picture=lines_scene(ends),
    )


def _line_cases(level: int) -> list[Case]:
    parallel = line_pairs(PARALLEL, level, touching=False)
    square, neither = (line_pairs(relation, level, touching=level < 3) for relation in (PERPENDICULAR, NEITHER))
    closing = line_pairs(NEITHER, level, touching=False)
    return [
        Case("parallel", _parallel, parallel + square + (2 * closing if level > 1 else [])),
        Case("perpendicular", _perpendicular, parallel[::2] + square + neither),
    ]


_ON_A_RULER = [
    (start, length, said)
    for start, length in product((2, 3, 4), (3, 4, 5, 6))
    for said in (length, length + 1, start + length)
]


@dataclass(frozen=True)
class SidesMistake(FromCases):
    kind = "sides_mistake"
    levels = _line_cases(1), [*_line_cases(2), Case("ruler", _ruler, _ON_A_RULER)], _line_cases(3)


def _acute_triangle(given: FromCases) -> Posed:
    shape, meaning = given.shape, triangles.BY_ANGLES["acute"][1]
    return judged(
        given.name,
        _("This is an acute triangle."),
        triangles.by_angles(shape) == "acute",
        yes=(
            _("All three of its angles are acute."),
            Lure(
                _("One acute angle is enough."),
                _("Every triangle has at least two acute angles."),
                "one_acute_angle_is_enough",
            ),
        ),
        no=(
            _("One of its angles is not acute."),
            Lure(
                _("An acute triangle must have three equal sides."),
                meaning,
                nudge=_("Is “acute” a word about sides, or about angles?"),
            ),
        ),
        hint=triangles.BIGGEST_ANGLE,
        steps=partial(triangles.angle_steps, shape),
        picture=triangles.marked(shape),
    )


def _right_triangle(given: FromCases) -> Posed:
    shape, meaning = given.shape, triangles.BY_ANGLES["right"][1]
    return judged(
        given.name,
        _("This is a right triangle."),
        triangles.by_angles(shape) == "right",
        yes=(
            _("The corner of a page fits one angle exactly."),
            Lure(
                _("Any triangle with a level side is a right triangle."),
                meaning,
                nudge=_("If you turn a triangle until one side is level, do its angles change?"),
            ),
        ),
        no=(_("The corner of a page matches none of its angles."), _LEVEL_ARM),
        hint=triangles.BIGGEST_ANGLE,
        steps=partial(triangles.angle_steps, shape),
        picture=polygon_scene(shape, size=(280, 200)),
    )


def _isosceles(given: FromCases) -> Posed:
    shape, meaning = given.shape, _("An isosceles triangle only needs two equal sides.")
    lure = Lure(
        _("An isosceles triangle must point straight up."),
        meaning,
        nudge=_("Does turning a triangle change the lengths of its sides?"),
    )
    if triangles.by_angles(shape) == "right":
        lure = Lure(_("A right triangle cannot have a second name."), meaning, "one_name_for_a_triangle")
    return judged(
        given.name,
        _("This triangle is isosceles."),
        triangles.by_sides(shape) != "scalene",
        yes=(
            _("Two of its sides are the same length."),
            Lure(
                _("Any triangle with a sharp point is isosceles."),
                meaning,
                nudge=_("Can a triangle with a sharp point have three different sides?"),
            ),
        ),
        no=(_("Its three sides all have different lengths."), lure),
        hint=_("Sides with the same tick marks are the same length."),
        steps=partial(triangles.side_steps, shape),
        picture=triangles.marked(shape),
    )


def _three_angles(given: FromCases) -> Posed:
    angles = given.numbers
    return judged(
        given.name,
        _("A triangle can have angles of {angles}.", angles=listed(map(in_degrees, angles))),
        sum(angles) == 180,
        yes=(
            _("These three angles add up to 180°."),
            Lure(_("Any three angles make a triangle."), triangles.ANGLE_SUM, nudge=_TORN_CORNERS),
        ),
        no=(
            _("These angles do not add up to 180°."),
            Lure(_("The angles of a triangle must add up to 100°."), triangles.ANGLE_SUM, nudge=_TORN_CORNERS),
        ),
        hint=_("What do the angles of a triangle add up to?"),
        steps=partial(triangles.sum_steps, angles),
    )


def _three_sticks(given: FromCases) -> Posed:
    sticks = given.numbers
    return judged(
        given.name,
        _("Sticks of {lengths} cm make a triangle, end to end.", lengths=listed(sticks)),
        triangles.makes_a_triangle(sticks),
        yes=(
            _("Any two of them together are longer than the third."),
            Lure(
                _("Any three sticks make a triangle."),
                _("Two tiny sticks cannot reach across a long one."),
                nudge=_("What happens with two tiny sticks and one very long one?"),
            ),
        ),
        no=(
            _("The two short ones cannot meet above the long one."),
            Lure(
                _("The three sides of a triangle must all be the same length."),
                triangles.BY_SIDES["scalene"][1],
                nudge=_("Can you draw a triangle with one side longer than the others?"),
            ),
        ),
        hint=_("Lay down the longest. Can the other two meet above it?"),
        steps=partial(triangles.stick_steps, sticks),
    )


@dataclass(frozen=True)
class TriangleMistake(FromCases):
    kind = "triangle_mistake"
    levels = (
        [Case("acute", _acute_triangle, letters="Fuvxyz"), Case("right", _right_triangle, letters="AFuvxy")],
        [
            Case("acute", _acute_triangle, letters="Fuvxyz", turns=TURNED),
            Case("right", _right_triangle, letters="Fuvxy", turns=TURNED),
            Case("isosceles", _isosceles, letters="FFuvxyz", turns=TURNED),
        ],
        [
            Case("angles", _three_angles, triangles.ANGLE_SETS[1::3] + triangles.NO_ANGLE_SETS),
            Case("sticks", _three_sticks, triangles.STICK_SETS[::2] + triangles.NO_STICK_SETS),
        ],
    )


_HALVING = Lure(
    _("Any line that cuts a shape in half is a line of symmetry."),
    _("Two halves can be the same size, and still not match when folded."),
    "halving_line_is_symmetry",
)


_A_SQUARE = _("Is that true of every shape? How many ways does a square fold?")
_TWO_WAYS = Lure(
    _("Every shape folds in just two ways."),
    _("A square folds in four ways, and some shapes in none."),
    nudge=_A_SQUARE,
)
_CORNERS_ONLY = Lure(
    _("Only folds from corner to corner count."),
    _("A fold may go through the middle of a side."),
    nudge=_("When you fold a sheet of paper in half, does the fold go through its corners?"),
)
_LEANING = Lure(
    _("A shape that leans never has a line of symmetry."),
    _("A rhombus can lean, and it has two."),
    nudge=_("If a shape folds in half, does it still fold when you tilt it?"),
)


def _fold(given: FromCases) -> Posed:
    shape, (place,) = given.shape, given.numbers
    rule = _("A line of symmetry must go straight up.")
    if symmetry.is_upright(shape, place):
        rule = _("A line of symmetry must go straight across.")
    return judged(
        given.name,
        _("The dashed line is a line of symmetry."),
        place in shape.mirror_places,
        yes=(_("Fold on it, and one part lands exactly on the other part."), _HALVING),
        no=(
            _("Fold on it, and one part sticks out past the other part."),
            Lure(
                rule, _("A fold can go in any direction."), nudge=_("If you turn the paper, does a fold stop working?")
            ),
        ),
        hint=symmetry.FOLD_IT,
        steps=partial(symmetry.fold_steps, shape, place),
        picture=crease_scene(shape, place),
    )


def _fold_count(given: FromCases) -> Posed:
    shape, (is_true,) = given.shape, given.numbers
    count, sides = len(shape.mirror_places), shape.side_count
    # Pupils give a shape one line for each side, or find only half of the lines of a regular one.
    slip = sides if count < sides else count // 2
    said, other = (count, slip) if is_true else (slip, count)
    works = [
        ngettext("Exactly {count} fold makes the halves match.", "Exactly {count} folds make the halves match.", each)
        if each
        else _("There is no fold that makes the halves match.")
        for each in (said, other)
    ]
    per_side = Lure(
        _("Every shape has a fold for each of its sides."),
        _("That is only true of regular shapes."),
        nudge=_("Is that true of a triangle with three different sides?"),
    )
    only_one = Lure(
        _("Every shape has just one line of symmetry."),
        _("A square has four of them, and some shapes have none."),
        nudge=_A_SQUARE,
    )
    claim = ngettext(
        "This shape has exactly {count} line of symmetry.", "This shape has exactly {count} lines of symmetry.", said
    )
    # A lure must be a reason for the number that was said.
    lure = {0: _LEANING, 1: only_one, 2: _TWO_WAYS, sides: per_side}.get(said, _CORNERS_ONLY)
    if said == 4 and "parallelogram" in shape.names():
        lure = _HALVING
    return judged(
        given.name,
        claim if said else _("This shape has no lines of symmetry."),
        bool(is_true),
        yes=(works[0], lure),
        no=(works[1], per_side if said == 1 else only_one),
        hint=symmetry.TRY_FOLDS,
        steps=lambda: explain_count(shape, "lines of symmetry").steps,
        picture=polygon_scene(shape, size=(260, 180)),
    )


_DIAGONALS, _MIDDLES, _MOSTLY_WRONG = [(0,), (2,)], [(1,), (3,)], [(0,), (0,), (1,)]


@dataclass(frozen=True)
class SymmetryMistake(FromCases):
    kind = "symmetry_mistake"
    levels = (
        [
            Case("fold", _fold, [(3,)], "BJQw"),
            Case("fold", _fold, _MIDDLES, "EGQ"),
            Case("fold", _fold, _DIAGONALS, "EGK"),
        ],
        [Case("fold", _fold, _DIAGONALS, "BBDEGw"), Case("count", _fold_count, _MOSTLY_WRONG, "ADEQv")],
        [
            Case("fold", _fold, _DIAGONALS + _MIDDLES, "BEN", TURNED),
            Case("count", _fold_count, _MOSTLY_WRONG, "BHNRd", TURNED),
        ],
    )
