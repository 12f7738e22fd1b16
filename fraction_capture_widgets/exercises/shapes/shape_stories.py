"""Short stories about triangles and symmetry."""

from dataclasses import dataclass
from itertools import product

from ...core.geometry import mistakes
from ...core.geometry.polygon import Polygon
from ...core.messages import _, listed, ngettext, sentences
from ...drawing.questions.angle_pictures import split_scene
from ...drawing.questions.shape_folds import crease_scene, holes_scene, reach_scene, spots_scene
from ...drawing.shapes.polygons import Look, polygon_scene
from ...explanations.explanation import Step
from ...explanations.notation.expressions import added, degrees, divided, times
from ...explanations.shapes.polygons import explain_count
from ...explanations.steps import so_many_times, step
from . import triangles
from .cases import Case, FromCases, Option, Posed, amounts, in_cm, in_degrees, singly
from .line_stories import wire
from .symmetry import TRY_FOLDS


def _sail(given: FromCases) -> Posed:
    shape, name = given.shape, given.name
    told = (_("{name} cuts this sail for a toy boat.", name=name), _("{name} finds this tile in a mosaic.", name=name))
    return Posed(
        sentences(told[given.who % 2], _("Look at its angles. What kind of triangle is it?")),
        triangles.BIGGEST_ANGLE,
        triangles.angle_options(shape),
        lambda: triangles.angle_steps(shape),
        triangles.marked(shape),
        keeps_order=True,
    )


def _straws(given: FromCases) -> Posed:
    a, b, c = given.numbers
    across = (a * a + b * b - c * c) / (2 * a)
    shape = Polygon([(0, 0), (a, 0), (across, (b * b - across**2) ** 0.5)])
    return Posed(
        _(
            "{name} makes a triangle from straws of {lengths} cm. What kind is it?",
            name=given.name,
            lengths=listed(given.numbers),
        ),
        _("How many of the straws are the same length?"),
        triangles.side_options(shape),
        lambda: triangles.side_steps(shape),
        keeps_order=True,
    )


def _garden(given: FromCases) -> Posed:
    shape, angles = triangles.with_angles(given.numbers), listed(map(in_degrees, given.numbers))
    return Posed(
        _(
            "{name} measures the three corners of a garden: {angles}. What kind of triangle is it?",
            name=given.name,
            angles=angles,
        ),
        triangles.BIGGEST_ANGLE,
        triangles.angle_options(shape, is_seen=False),
        lambda: triangles.angle_steps(shape),
        keeps_order=True,
    )


def _sandwich(given: FromCases) -> Posed:
    whole = given.shape
    half = Polygon(whole.vertices[:3])
    return Posed(
        _("{name} cuts this sandwich from corner to corner. What kind of triangle is each half?", name=given.name),
        _("Each half keeps one whole corner of the sandwich, and two whole sides."),
        triangles.both_options(half, *given.numbers),
        lambda: [triangles.angle_steps(half)[0].after(_("Look at one half.")), *triangles.side_steps(half)],
        crease_scene(whole, 0),
    )


_ALL_THREE = _("With your answer, what do the three angles add up to?")


def _torn_corner(given: FromCases) -> Posed:
    first, second, third = angles = given.numbers
    known = first + second
    found = sentences(triangles.ANGLE_SUM, _("The missing angle is the rest."))
    return Posed(
        _(
            "{name} has a paper triangle with one corner torn off. The other two are {first}° and {second}°. "
            "What was the torn one?",
            name=given.name,
            first=first,
            second=second,
        ),
        triangles.ANGLE_SUM,
        amounts(
            in_degrees,
            third,
            (known, _("That is the other two together.")),
            (360 - known, _("That makes 360° in all, not 180°.")),
            third - 10,
            third + 10,
        ),
        lambda: [
            step(_("Add the two that are left."), added(map(degrees, (first, second))), "=", degrees(known)),
            step(found, added(map(degrees, (known, third))), "=", degrees(180), split_scene(angles)),
        ],
        nudge=_ALL_THREE,
    )


def _tent(given: FromCases) -> Posed:
    (top,) = given.numbers
    rest, drawn = (
        180 - top,
        polygon_scene(triangles.with_angles([90 - top // 2] * 2 + [top]), Look(marks=True, degrees=True)),
    )
    left = sentences(triangles.ANGLE_SUM, _("So {rest}° is left for the two at the ground.", rest=rest))
    return Posed(
        _(
            "{name} puts up a tent. Its front is a triangle, and the two sloping sides are equal. "
            "The top angle is {top}°. What is each angle at the ground?",
            name=given.name,
            top=top,
        ),
        _("The two angles at the ground are equal. What is left for them to share?"),
        amounts(in_degrees, rest // 2, (rest, _("That is both of them together.")), top, top // 2, 45),
        lambda: [
            step(left, added(map(degrees, (top, rest))), "=", degrees(180)),
            step(_("They are equal, so each gets half."), divided(degrees(rest), 2), "=", degrees(rest // 2), drawn),
        ],
        nudge=_ALL_THREE,
    )


def _third_stick(given: FromCases) -> Posed:
    first, second, *offered = given.numbers
    flaw = _("With that one, the two shorter sticks together are not longer than the longest.")
    right = next(each for each in offered if triangles.makes_a_triangle((first, second, each)))
    return Posed(
        _(
            "{name} has sticks of {first} cm and {second} cm. Which stick would make a triangle with them, end to end?",
            name=given.name,
            first=first,
            second=second,
        ),
        _("The two shorter sticks together must be longer than the longest."),
        [Option(in_cm(each), each == right, flaw) for each in offered],
        lambda: triangles.stick_steps((first, second, right)),
        nudge=triangles.HOW_FAR_STICKS_REACH,
    )


@dataclass(frozen=True)
class TriangleStory(FromCases):
    kind = "triangle_story"
    levels = (
        [
            Case("sail", _sail, letters="Fuvxyz"),
            Case("straws", _straws, [(4, 4, 4), (7, 7, 7), (5, 8, 5), (6, 6, 3), (3, 4, 5), (7, 4, 6)]),
        ],
        [
            Case("garden", _garden, triangles.ANGLE_SETS),
            Case("sandwich", _sandwich, singly(0, 1), "DEG"),
            Case("wire", wire, singly(4, 5, 6, 7, 8, 9), "A"),
        ],
        [
            Case("torn", _torn_corner, triangles.ANGLE_SETS[1:]),
            Case("tent", _tent, singly(40, 50, 70, 80, 100)),
            Case(
                "stick",
                _third_stick,
                [(3, 4, 5, 8, 10), (3, 9, 4, 5, 8), (4, 7, 2, 6, 12), (5, 5, 7, 11, 14), (2, 8, 3, 5, 9)],
            ),
        ],
    )


_MATCHING = _("Everything on one side of the line has a match on the other side.")
_ONE_SIDE = _("That is only one side.")


def _butterfly(given: FromCases) -> Posed:
    (count,) = given.numbers
    return Posed(
        _(
            "{name} draws a butterfly with a line of symmetry. Its left wing has {count} spots. "
            "How many are on both wings together?",
            name=given.name,
            count=count,
        ),
        _MATCHING,
        amounts(str, 2 * count, (count, _ONE_SIDE), 2 * count + 2, 4 * count if count % 2 else count + 2),
        lambda: [step(_MATCHING, added([count, count]), "=", 2 * count, spots_scene(count))],
        nudge=_("How many spots are on its right wing?"),
    )


_JUST_AS_FAR = _("The new spot is just as far from the fold, on the other side.")


def _paint(given: FromCases) -> Posed:
    far, is_between = given.numbers
    told = _(
        "{name} puts a spot of wet paint {far} cm from a fold line. Folding the paper makes a second spot.",
        name=given.name,
        far=far,
    )
    hint, picture = _("Draw the fold line, and a spot on each side of it."), reach_scene(far)
    nudge = _("When the paper is folded, where does the wet paint touch the other half?")
    if is_between:
        return Posed(
            sentences(told, _("The paper is opened flat. How far apart are the spots?")),
            hint,
            amounts(in_cm, 2 * far, (far, _("That only reaches the fold line.")), 2 * far + 1, 4 * far),
            lambda: [step(_JUST_AS_FAR, added([far, far]), "=", 2 * far, picture)],
            nudge=nudge,
        )
    return Posed(
        sentences(told, _("How far is the new spot from the fold line?")),
        hint,
        amounts(in_cm, far, (2 * far, _("That is the whole way from one spot to the other.")), far - 1, far + 1),
        lambda: [Step(sentences(_JUST_AS_FAR, _("So it is {far} cm from the fold.", far=far)), picture=picture)],
        nudge=nudge,
    )


def _napkin(given: FromCases) -> Posed:
    shape = given.shape
    count = len(shape.mirror_places)
    too_few, too_many = _("More folds than that work."), _("A fold only counts if one half lands exactly on the other.")
    offered = (0, 1, 2, 4) if count in (0, 1, 2, 4) else (1, 3, 5, 6)
    return Posed(
        _(
            "{name} has a napkin in this shape. Along how many lines can it be folded so that the halves match?",
            name=given.name,
        ),
        TRY_FOLDS,
        [
            Option(
                str(each), each == count, too_few if each < count else too_many, mistakes.in_symmetry_count(shape, each)
            )
            for each in offered
        ],
        lambda: explain_count(shape, "lines of symmetry").steps,
        polygon_scene(shape, size=(260, 170)),
        keeps_order=True,
        nudge=_("Which folds did you try? On which of them do the halves match?"),
    )


_OWN_MATCH = _("A bead on the line is its own match.")


def _mask(given: FromCases) -> Posed:
    each, on_line = given.numbers
    total = 2 * each + on_line
    return Posed(
        _(
            "{name} makes a mask with a line of symmetry. "
            "It has {each} beads on the left side, and {on_line} on the line. How many beads does it have in all?",
            name=given.name,
            each=each,
            on_line=on_line,
        ),
        _MATCHING,
        amounts(
            str,
            total,
            (each + on_line, _("That leaves out the other side.")),
            (total + on_line, _OWN_MATCH),
            (2 * each, _("That leaves out the beads on the line.")),
        ),
        lambda: [
            step(sentences(_MATCHING, _OWN_MATCH), added([each, on_line, each]), "=", total, spots_scene(each, on_line))
        ],
        nudge=_("How many beads are on the left, on the line, and on the right?"),
    )


def _badge(given: FromCases) -> Posed:
    each, on_line = given.numbers
    total = 2 * each + on_line
    return Posed(
        _(
            "{name} glues {total} beads on a badge with a line of symmetry. "
            "Just {on_line} of them are on the line. How many are on the left side?",
            name=given.name,
            total=total,
            on_line=on_line,
        ),
        _("Take away the beads on the line first."),
        amounts(str, each, (2 * each, _("That is both sides together.")), each + 1, each - on_line, each + on_line),
        lambda: [
            step(
                _("Take away the beads on the line."),
                added([total, -on_line]),
                "=",
                2 * each,
                spots_scene(each, on_line),
            ),
            step(_("The two sides share the rest equally."), divided(2 * each, 2), "=", each),
        ],
        nudge=_("With that many on the left, how many beads would the whole badge have?"),
    )


def _punch(given: FromCases) -> Posed:
    folds, holes = given.numbers
    layers, name = 2**folds, given.name
    folded = ngettext(
        "{name} folds a sheet in half once.", "{name} folds a sheet in half {count} times.", folds, name=name
    )
    punched = ngettext(
        "Then {name} punches {count} hole through all the layers, away from the edges.",
        "Then {name} punches {count} holes through all the layers, away from the edges.",
        holes,
        name=name,
    )
    return Posed(
        sentences(folded, punched, _("How many holes does the open sheet have?")),
        _("How many layers are there after each fold?"),
        amounts(
            str,
            layers * holes,
            (folds * holes, _("Each fold doubles the layers.")),
            2 * layers * holes,
            6 * holes,
            holes,
        ),
        lambda: [
            step(_("Each fold doubles the layers."), times(*[2] * folds), "=", layers),
            so_many_times(
                _("Each punch goes through every layer."), holes, layers, layers * holes, holes_scene(folds, holes)
            ),
        ],
        nudge=_("How many holes does one punch make in the folded sheet?"),
    )


@dataclass(frozen=True)
class SymmetryStory(FromCases):
    kind = "symmetry_story"
    levels = (
        [
            Case("butterfly", _butterfly, singly(3, 4, 5, 6, 7, 8)),
            Case("paint", _paint, list(product(range(3, 8), [0]))),
            Case("napkin", _napkin, letters="EQvJ"),
        ],
        [
            Case("paint", _paint, list(product(range(3, 10), [1]))),
            Case("mask", _mask, list(product((4, 5, 7, 8), (2, 3)))),
            Case("napkin", _napkin, letters="ABDEN"),
        ],
        [
            Case("badge", _badge, list(product((5, 6, 8, 9), (2, 3)))),
            Case("punch", _punch, list(product((2, 3), (1, 2, 3)))),
            Case("napkin", _napkin, letters="BHNPR", turns=(1, 3)),
        ],
    )
