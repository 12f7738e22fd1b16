"""Why each tool of the shape lab finds what it finds, on the very corner, side or fold that it was tried on."""

from collections.abc import Callable
from dataclasses import replace

from ...core.geometry.polygon import Polygon
from ...core.messages import Text, _, ngettext, sentences
from ...drawing.scene import Scene
from ...drawing.shapes.figures import angle_figures, angle_text, length_text
from ...drawing.shapes.lab.angles import angle_scene, protractor, square_corner
from ...drawing.shapes.lab.bench import TINY_TURN, View
from ...drawing.shapes.lab.folding import folding_scene, looks_matched
from ...drawing.shapes.lab.ruler import ruler_scene
from ...drawing.shapes.lab.sliding import sliding_scene
from ...drawing.shapes.lab.turning import measured_scene
from ...drawing.shapes.polygons import MOST_NAMED, Look, polygon_scene
from ..explanation import Explanation, Step
from ..notation.expressions import degrees
from ..steps import step
from . import exact
from .measures import shown_angle

_SIZE = 300, 280
_HOW: dict[str, tuple[Text, Callable[[View], Scene]]] = {
    "turn": (_("Turning moves the whole shape at once. Nothing is stretched or bent."), measured_scene),
    "corner": (
        _("A square corner is a right angle, 90°. Put its point on a corner, with one edge along an arm of the angle."),
        lambda view: angle_scene(view, square_corner, 0),
    ),
    "protractor": (
        _("A protractor counts degrees. Its middle goes on the corner, and a 0 goes on one arm of the angle."),
        lambda view: angle_scene(view, protractor, 0),
    ),
    "ruler": (
        _("A ruler counts units. Its 0 goes at one end of the side. The 0 is not at the very end of the ruler."),
        lambda view: ruler_scene(view, 0),
    ),
    "slide": (
        _("A copy keeps its length as it moves. Line up one end with another side, and look at the other end."),
        lambda view: sliding_scene(view, 0, 1),
    ),
    "fold": (
        _("A line of symmetry folds a shape so that one part lands exactly on the other."),
        lambda view: folding_scene(view, _best_fold(view.shape)),
    ),
}


def explain_tool(tool: str, shape: Polygon, turn: float, on: tuple[int, ...] | None) -> Explanation:
    """`on` is the corners, sides or places that it is on. With None it has not been used, so this says how it works."""
    view = View(shape, _SIZE, turn)
    if tool == "marks":
        return _marks(view)
    how, example = _HOW[tool]
    if on is None:
        if tool == "fold" and not shape.mirror_places:
            how = sentences(how, _("This fold does not, so it is not one."))
        return Explanation(_("How does this tool work?"), (Step(how, picture=example(view)),))
    found: dict[str, Callable[..., Explanation]] = {
        "turn": _turn,
        "corner": _square,
        "protractor": _protractor,
        "ruler": _ruler,
        "slide": _slide,
        "fold": _fold,
    }
    return found[tool](view, how, *on)


def _best_fold(shape: Polygon) -> tuple[int, int]:
    place = min(shape.mirror_places, default=0)
    return place, place + shape.side_count


def _marks(view: View) -> Explanation:
    shape, picture = view.shape, measured_scene(view)
    right = shape.angle_kinds.count("right")
    squares = ngettext("A square marks its {count} right angle.", "Squares mark its {count} right angles.", right)
    ticks = _("Sides with the same number of ticks are the same length.")
    arrows = _("Sides with the same number of arrows are parallel.")
    told = (
        squares if right else _("It has no right angles, so there are no squares."),
        ticks if len(shape.equal_side_groups[0]) > 1 else _("No two sides are the same length, so there are no ticks."),
        arrows if shape.parallel_pairs else _("No two sides are parallel, so there are no arrows."),
    )
    return Explanation(_("What do the marks mean?"), tuple(Step(text, picture=picture) for text in told))


def _turn(view: View, how: Text) -> Explanation:
    before = Step(sentences(_("Here is the shape as it started."), how), picture=measured_scene(view._replace(turn=0)))
    after = _("Here it is now. Each angle and each side is the same as before, so it is still the same shape.")
    return Explanation(_("Why is it still the same shape?"), (before, Step(after, picture=measured_scene(view))))


def _kind(shape: Polygon, corner: int) -> Step:
    kind, size = shape.angle_kinds[corner], angle_text(shape, corner, alone=True)
    text, sign, against = {
        "acute": (_("It is {size}. An angle smaller than a right angle is acute.", size=size), "<", 90),
        "right": (_("It is exactly 90°, so it is a right angle."), "=", 90),
        "obtuse": (
            _("It is {size}. An angle between a right angle and a straight line is obtuse.", size=size),
            ">",
            90,
        ),
        "reflex": (_("It is {size}. An angle larger than a straight line, 180°, is reflex.", size=size), ">", 180),
    }[kind]
    if kind == "right" or angle_figures(shape, alone=True)[corner].value == against:
        return Step(text)
    return step(text, shown_angle(shape, corner, alone=True), sign, degrees(against))


def _square(view: View, how: Text, corner: int) -> Explanation:
    shape, kind = view.shape, view.shape.angle_kinds[corner]
    seen = {
        "acute": _("The other arm goes under the square. The angle is too narrow to hold it."),
        "right": _("The other arm runs along the square's other edge, with no gap."),
        "obtuse": _("There is a gap between the square and the other arm. The angle opens wider."),
        "reflex": _("We measure inside the shape. Two squares would fit there, with room to spare."),
    }[kind]
    if kind != "right" and abs(shape.angles[corner] - 90) < TINY_TURN:
        seen = _("The other arm just misses the square's other edge. It is too close to tell by eye.")
    steps = Step(how, picture=angle_scene(view, square_corner, corner)), Step(seen), _kind(shape, corner)
    return Explanation(_("What kind of angle is it?"), steps)


def _protractor(view: View, how: Text, corner: int) -> Explanation:
    shape = view.shape
    count = _(
        "Count up from that 0, through the inside of the shape. You reach the other arm at {size}.",
        size=angle_text(shape, corner, alone=True),
    )
    care = _("If a protractor has two rows of numbers, use the row that has its 0 on the arm.")
    if shape.angle_kinds[corner] == "reflex":
        care = _("A half-circle protractor stops at 180°. A round one goes on to 360°.")
    steps = Step(how, picture=angle_scene(view, protractor, corner)), Step(sentences(count, care)), _kind(shape, corner)
    return Explanation(_("How big is this angle?"), steps)


def _ruler(view: View, how: Text, side: int) -> Explanation:
    read = _(
        "Read the ruler at the other end of the side. It is {length} from 0.", length=length_text(view.shape, side)
    )
    return Explanation(_("How long is this side?"), (Step(how, picture=ruler_scene(view, side)), Step(read)))


def _slide(view: View, how: Text, side: int, onto: int) -> Explanation:
    shape, pair = view.shape, (min(side, onto), max(side, onto))
    ends = (
        _("The copy stops before the other end, so it is shorter."),
        _("Both ends line up, so the sides are the same length."),
        _("The copy goes past the other end, so it is longer."),
    )[shape.compare_sides(side, onto) + 1]
    sizes = _(
        "The copy is {one} long, and this side is {other}.",
        one=length_text(shape, side),
        other=length_text(shape, onto),
    )
    if shape.in_line(*pair):
        ways = _("The copy slid along one line. Sides on the very same line are not a parallel pair.")
    elif pair in shape.parallel_pairs:
        ways = _("The copy did not turn, so the sides run the same way, like train tracks. They are parallel.")
    elif pair in shape.perpendicular_pairs:
        ways = _("The copy turned through a right angle. The lines of these sides cross at a square corner.")
    else:
        ways = _("The copy had to turn. The lines of these sides meet, and not at a square corner.")
    lines = polygon_scene(shape, Look(lit_sides=pair, extended=pair), turn=view.turn)
    steps = Step(how, picture=sliding_scene(view, side, onto)), Step(sentences(ends, sizes)), Step(ways, picture=lines)
    explanation = Explanation(_("How do these two sides compare?"), steps)
    if shape.side_count > MOST_NAMED:
        return explanation
    return replace(explanation, exact=tuple(exact.lengths(shape, pair)))


def _fold(view: View, how: Text, one: int, other: int) -> Explanation:
    shape, crease = view.shape, (one, other)
    is_mirror = shape.is_mirror(*crease)
    steps = [Step(how, picture=folding_scene(view, crease))]
    if is_mirror:
        steps.append(Step(_("Every corner lands on a corner, and every side lands on a side. Nothing sticks out.")))
    elif not shape.is_cut_by(*crease):
        steps.append(Step(_("This line does not cut the shape into two parts, so it is not a line of symmetry.")))
    else:
        missed = _("Look inside the ring. One part has an edge there, and the other part does not.")
        if looks_matched(shape, crease):
            missed = _("Inside the ring, the two edges miss each other by a tiny bit. Close is not enough.")
        steps.append(Step(missed, picture=folding_scene(view, crease, rings_miss=True)))
        if abs(one - other) == 4 and "parallelogram" in shape.names():
            steps.append(
                Step(_("The two parts are the same size and shape. That is not enough: they must fold to match."))
            )
    count = len(shape.mirror_places)
    lines = ngettext("This shape has {count} line of symmetry.", "This shape has {count} lines of symmetry.", count)
    picture = polygon_scene(shape, Look(folds=shape.mirror_places), turn=view.turn)
    steps.append(Step(lines if count else _("This shape has no line of symmetry."), picture=picture))
    return Explanation(_("Is this a line of symmetry?"), tuple(steps), is_mirror)
