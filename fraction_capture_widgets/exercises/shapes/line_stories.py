"""Short stories about angles and sides."""

from dataclasses import dataclass
from itertools import product

from ...core.geometry.polygon import Polygon
from ...core.messages import Text, _, listed, ngettext, sentences
from ...core.misconceptions import first_that_fits
from ...drawing.questions.angle_pictures import angle_scene, clock_scene, door_scene, split_scene
from ...drawing.questions.shape_pictures import lines_scene
from ...drawing.scene import Scene
from ...drawing.shapes.polygons import polygon_scene
from ...explanations.explanation import Step
from ...explanations.notation.expressions import added, degrees, divided
from ...explanations.shapes.polygons import WHAT_TO_LOOK_FOR, explain_count
from ...explanations.steps import so_many_times, step
from . import measuring, triangles
from .angles import ANGLE_KINDS, IS_IT_THAT_KIND
from .cases import Case, FromCases, Option, Posed, amounts, in_cm, in_degrees, singly
from .measuring import DO_THESE_LINES, NEITHER, PARALLEL, PERPENDICULAR, RELATIONS, WHAT_LINES_DO, line_pairs
from .shared import polygon

PAGE_CORNER = _("Hold the corner of a page against the angle. Is the angle narrower, the same, or wider?")
_FULL_TURN = _("A full turn is 360°.")
_QUARTERS = _("How much of a full turn does your answer make?")
_ONE_STEP = _("How many degrees is it from one number on a clock to the next?")


def kind_steps(size: int, turn: int = 0) -> list[Step]:
    picture = angle_scene(size, turn=turn, helped=True)
    if size == 90:
        return [Step(_("The dashed corner of a page fits exactly. It is a right angle."), picture=picture)]
    if size < 90:
        text = _("The angle is narrower than the dashed corner of a page. It is acute.")
    else:
        text = _("The angle is wider than the dashed corner of a page. It is obtuse.")
    return [step(text, degrees(size), "<" if size < 90 else ">", degrees(90), picture)]


def _which_kind(prompt: Text, size: int, picture: Scene, turn: int = 0) -> Posed:
    truth = "acute" if size < 90 else "right" if size == 90 else "obtuse"
    options = [
        Option(
            ANGLE_KINDS[kind],
            kind == truth,
            WHAT_TO_LOOK_FOR[f"{kind} angles"],
            first_that_fits(swaps_acute_and_obtuse={kind, truth} == {"acute", "obtuse"}),
            nudge=IS_IT_THAT_KIND[kind],
        )
        for kind in ("acute", "right", "obtuse")
    ]
    asked = sentences(prompt, _("What kind of angle is marked?"))
    return Posed(asked, PAGE_CORNER, options, lambda: kind_steps(size, turn), picture, keeps_order=True)


def _door(given: FromCases) -> Posed:
    (size,) = given.numbers
    return _which_kind(_("{name} opens a door. Here it is from above.", name=given.name), size, door_scene(size))


def _laptop(given: FromCases) -> Posed:
    (size,) = given.numbers
    return _which_kind(_("{name} opens a laptop. Here it is from the side.", name=given.name), size, angle_scene(size))


def _clock_kind(given: FromCases) -> Posed:
    (hour,) = given.numbers
    told = _("{name} looks at the clock at {hour} o’clock.", name=given.name, hour=hour)
    return _which_kind(told, 30 * min(hour, 12 - hour), clock_scene(hour), 90 - 30 * hour if hour < 6 else 90)


def _turned(name: Text, quarters: int) -> Text:
    return (
        _("{name} gives a key a quarter turn.", name=name),
        _("{name} makes a half turn on a skateboard.", name=name),
        _("{name} dances, and makes three quarters of a turn.", name=name),
        _("{name} spins one full turn on the ice.", name=name),
    )[quarters - 1]


def _right_angles(given: FromCases) -> Posed:
    (quarters,) = given.numbers
    fact = _("Each quarter turn is one right angle.")
    counted = ngettext("This turn is {count} right angle.", "This turn is {count} right angles.", quarters)
    return Posed(
        sentences(_turned(given.name, quarters), _("How many right angles is that?")),
        _("Stand up and try it. Four quarter turns bring you back to the start."),
        amounts(str, quarters, 1, 2, 3, 4),
        lambda: [Step(sentences(fact, counted), picture=split_scene([90] * quarters))],
        nudge=_QUARTERS,
    )


def _turn_degrees(given: FromCases) -> Posed:
    (quarters,) = given.numbers
    size, text = 90 * quarters, _("Each quarter turn is a right angle: 90°. Count the quarters.")
    return Posed(
        sentences(_turned(given.name, quarters), _("How many degrees is that?")),
        _("A quarter turn is a right angle."),
        amounts(in_degrees, size, (25 * quarters, _("A full turn is 360°, not 100°.")), size + 90, size - 90, 180, 45),
        lambda: [so_many_times(text, quarters, degrees(90), degrees(size), split_scene([90] * quarters))],
        nudge=_QUARTERS,
    )


def _clock_steps(count: int, picture: Scene) -> list[Step]:
    shared = sentences(_FULL_TURN, _("The numbers on a clock cut it into 12 equal steps."))
    counted = ngettext("The marked angle is {count} step.", "The marked angle is {count} steps.", count)
    return [
        step(shared, divided(degrees(360), 12), "=", degrees(30), picture),
        so_many_times(counted, count, degrees(30), degrees(30 * count)),
    ]


_NOT_MINUTES, _CLOCK_HINT = (
    _("That counts minutes, not degrees."),
    _("From 12 to 3 is a right angle. How much is one step?"),
)


def _clock_degrees(given: FromCases) -> Posed:
    (hour,) = given.numbers
    count, picture = min(hour, 12 - hour), clock_scene(hour)
    other_way = 360 - 30 * count, _("That is the long way around.")
    return Posed(
        _(
            "{name} gets home at {hour} o’clock. How big is the marked angle between the hands?",
            name=given.name,
            hour=hour,
        ),
        _CLOCK_HINT,
        amounts(
            in_degrees, 30 * count, (5 * count, _NOT_MINUTES), 30 * count + 30, other_way if hour % 2 else 10 * count
        ),
        lambda: _clock_steps(count, picture),
        picture,
        nudge=_ONE_STEP,
    )


def _minute_hand(given: FromCases) -> Posed:
    (minutes,) = given.numbers
    return Posed(
        _(
            "{name} reads for {minutes} minutes. How far does the long hand of the clock turn?",
            name=given.name,
            minutes=minutes,
        ),
        _("The long hand moves from one number to the next in 5 minutes."),
        amounts(in_degrees, 6 * minutes, (minutes, _NOT_MINUTES), 6 * minutes + 30, 360 - 6 * minutes, 5 * minutes),
        lambda: _clock_steps(minutes // 5, clock_scene(minutes // 5, is_sweep=True)),
        nudge=_ONE_STEP,
    )


def _door_further(given: FromCases) -> Posed:
    first, more = parts = given.numbers
    text, total = _("The two turns lie side by side, so add them."), first + more
    return Posed(
        _(
            "{name} opens a door by {first}°, and then by {more}° more. How far is it open now?",
            name=given.name,
            first=first,
            more=more,
        ),
        _("Draw the first turn. Start the second where the first one ends."),
        amounts(
            in_degrees,
            total,
            (abs(first - more), _("That takes one turn away from the other.")),
            total + 10,
            total - 10,
            180,
        ),
        lambda: [step(text, added(map(degrees, parts)), "=", degrees(total), split_scene(parts))],
        nudge=_("Start at your answer, and close the door by {more}°. Is it back at {first}°?", first=first, more=more),
    )


def _what_is_left(given: FromCases) -> Posed:
    (done, whole), name = given.numbers, given.name
    prompt, fact = {
        90: (
            _(
                "{name} lifts the lid of a box by {done}°. How much further must it go to make a right angle?",
                name=name,
                done=done,
            ),
            _("A right angle is 90°."),
        ),
        180: (
            _("{name} opens a book by {done}°. How much further must it open to lie flat?", name=name, done=done),
            _("A straight line is 180°."),
        ),
        360: (
            _(
                "{name} turns a wheel by {done}°. How much further must it go to make a full turn?",
                name=name,
                done=done,
            ),
            _FULL_TURN,
        ),
    }[whole]
    left, text = whole - done, _("The two parts must add up to that. So {left}° is missing.", left=whole - done)
    return Posed(
        prompt,
        fact,
        amounts(
            in_degrees, left, (done, _("That is how far it has gone already.")), left + 10, left - 10, whole + done
        ),
        lambda: [
            step(
                sentences(fact, text), added(map(degrees, (done, left))), "=", degrees(whole), split_scene([done, left])
            )
        ],
        nudge=_("What do {done}° and your answer make together?", done=done),
    )


def _pizza(given: FromCases) -> Posed:
    (slices,) = given.numbers
    size, text = 360 // slices, _("The tips fill a full turn, and share its 360° equally.")
    return Posed(
        _(
            "{name} cuts a round pizza from the middle into {count} equal slices. What is the angle at each tip?",
            name=given.name,
            count=slices,
        ),
        _("All the tips together make a full turn."),
        amounts(
            in_degrees, size, (size // 2, _("Those would fill only half of the pizza.")), 2 * size, 10 * slices, 90
        ),
        lambda: [step(text, divided(degrees(360), slices), "=", degrees(size), split_scene([size] * slices))],
        nudge=_("Would {count} tips of that size fill the middle of the pizza exactly?", count=slices),
    )


@dataclass(frozen=True)
class AngleStory(FromCases):
    kind = "angle_story"
    levels = (
        [
            Case("door", _door, singly(35, 60, 90, 90, 120, 140)),
            Case("laptop", _laptop, singly(40, 65, 90, 115, 135)),
            Case("clock kind", _clock_kind, singly(1, 2, 3, 4, 5, 7, 8, 9, 10, 11)),
            Case("right angles", _right_angles, singly(1, 2, 3, 4)),
        ],
        [
            Case("turn", _turn_degrees, singly(1, 2, 3, 4)),
            Case("clock", _clock_degrees, singly(1, 2, 3, 4, 5, 7, 8, 9)),
            Case("door further", _door_further, list(product((30, 45, 60, 75), (25, 35, 40, 55)))),
        ],
        [
            Case("left", _what_is_left, [*product((25, 35, 55, 65), [90]), *product((55, 75, 115, 135), [180])]),
            Case("left", _what_is_left, list(product((110, 135, 225, 250, 290), [360]))),
            Case("minutes", _minute_hand, singly(10, 15, 20, 25, 35, 40, 45, 50)),
            Case("pizza", _pizza, singly(3, 4, 5, 6, 9, 10, 12)),
        ],
    )


def _relations(truth: int, mistakes_made: list[str | None]) -> list[Option]:
    return [
        Option(RELATIONS[at], at == truth, WHAT_LINES_DO[at], mistakes_made[at], nudge=DO_THESE_LINES[at])
        for at in range(3)
    ]


def _two_lines(given: FromCases) -> Posed:
    ends, name = given.numbers, given.name
    told = (
        _("{name} draws two straight streets on a map.", name=name),
        _("{name} drops two pencils, and they land like this.", name=name),
        _("{name} sees two straight trails that planes left in the sky.", name=name),
    )[given.who % 3]
    return Posed(
        sentences(told, _("What kind of lines do they make?")),
        _("Imagine that they go on and on. Would they meet? Would they make a square corner?"),
        _relations(measuring.relation_of(ends), [measuring.lines_mistake(ends, said) for said in range(3)]),
        lambda: measuring.lines_steps(ends),
        lines_scene(ends),
        keeps_order=True,
    )


def _fence(given: FromCases) -> Posed:
    shape, count = given.shape, given.shape.side_count
    return Posed(
        _(
            "{name} makes a rabbit pen in this shape, with one board for each side. How many boards is that?",
            name=given.name,
        ),
        WHAT_TO_LOOK_FOR["sides"],
        amounts(str, count, 4, 5, 6, 3),
        lambda: explain_count(shape, "sides").steps,
        polygon_scene(shape, size=(260, 170)),
        nudge=_("Where did you start counting? Did you count each side just once?"),
    )


def _frame(given: FromCases) -> Posed:
    twice, once = given.numbers
    shape = Polygon([(0, 0), (twice, 0), (twice, once), (0, once)])
    fact = _("In a rectangle, each side is as long as the side across from it.")
    found = _(
        "The two of {twice} cm are a pair. The one of {once} cm needs a partner just as long.", twice=twice, once=once
    )
    return Posed(
        _(
            "{name} makes a rectangle from four straws. Three are {lengths} cm long. How long is the last one?",
            name=given.name,
            lengths=listed((twice, once, twice)),
        ),
        fact,
        amounts(
            in_cm,
            once,
            (twice, _("Then three sides would be equal, and one would be different.")),
            twice + once,
            abs(twice - once),
            2 * once,
        ),
        lambda: [Step(fact, picture=triangles.marked(shape)), Step(found)],
        nudge=_("With a straw of that length, which straws would be across from each other?"),
    )


def _ribbon(given: FromCases) -> Posed:
    start, length = given.numbers
    end, marks = (
        start + length,
        (length + 1, _("That counts the marks, and not the steps between them."), "counts_ticks"),
    )
    return Posed(
        _(
            "{name} lays a ribbon along a ruler. It goes from the {start} cm mark to the {end} cm mark. "
            "How long is it?",
            name=given.name,
            start=start,
            end=end,
        ),
        _("It does not start at 0. Count the steps from one end to the other."),
        amounts(in_cm, length, (end, _("That is where it ends, but it does not start at 0.")), marks, length - 1),
        lambda: measuring.ruler_steps(start, length),
        nudge=_("If a ribbon that long starts at the {start} cm mark, where does it end?", start=start),
    )


def wire(given: FromCases) -> Posed:
    (side,), shape = given.numbers, given.shape
    count = shape.side_count
    total, text = count * side, _("Its {count} sides share the wire equally.", count=count)
    told = _("{name} bends {total} cm of wire into this shape. All its sides are equal.", name=given.name, total=total)
    if count == 3:
        told = _("{name} bends {total} cm of wire into an equilateral triangle.", name=given.name, total=total)
    return Posed(
        sentences(told, _("How long is each side?")),
        _("How many sides share the wire?"),
        amounts(
            in_cm,
            side,
            (total - count, _("That takes away, when the wire must be shared.")),
            side - 1,
            side + 1 if side % 2 else side - 2,
        ),
        lambda: [step(text, divided(total, count), "=", side, triangles.marked(shape))],
        None if count == 3 else polygon_scene(shape, size=(240, 150)),
        nudge=_("If each side is that long, how much wire do they use in all?"),
    )


def _string(given: FromCases) -> Posed:
    known, other = given.numbers
    total, fact = 2 * (known + other), _("In a parallelogram, each side is as long as the side across from it.")
    return Posed(
        _(
            "{name} glues {total} cm of string all around a parallelogram. One side is {known} cm. "
            "How long is a side next to it?",
            name=given.name,
            total=total,
            known=known,
        ),
        fact,
        amounts(
            in_cm,
            other,
            (2 * other, _("That is two sides together.")),
            (known, _("That is the side across from it.")),
            other - 1,
            total - known,
        ),
        lambda: [
            step(
                sentences(fact, _("Take away the two sides that we know.")),
                added([total, -known, -known]),
                "=",
                2 * other,
                triangles.marked(polygon("B")),
            ),
            step(_("The other two sides share what is left."), divided(2 * other, 2), "=", other),
        ],
        nudge=_("With that length, how much string would go around all four sides?"),
    )


def _three_roads(given: FromCases) -> Posed:
    first, second = given.numbers
    truth = PARALLEL if first == second else PERPENDICULAR
    oak = _("Oak Road is parallel to Mill Road."), _("Oak Road is perpendicular to Mill Road.")
    park = _("Park Road is parallel to Mill Road."), _("Park Road is perpendicular to Mill Road.")
    oak_runs = _("Then Oak Road goes across too."), _("Then Oak Road goes straight up.")
    park_runs = _("Park Road goes across the page."), _("Park Road goes straight up the page.")
    ends = (*((0, 0, 10, 0), (0, 0, 0, 8))[first], *((-2, 4, 10, 4), (5, -2, 5, 8))[second])
    drawn = sentences(_("Draw Mill Road across the page."), oak_runs[first], park_runs[second])
    found = _("Here are those two roads. They are parallel."), _("Here are those two roads. They are perpendicular.")
    return Posed(
        sentences(
            _("{name} has a map with three straight roads.", name=given.name),
            oak[first],
            park[second],
            _("What kind of lines do Oak Road and Park Road make?"),
        ),
        _("Draw Mill Road first. Then add the other two."),
        _relations(truth, [None] * 3),
        lambda: [Step(drawn), Step(found[truth], picture=lines_scene(ends, helped=True))],
        keeps_order=True,
    )


def _lines(level: int) -> list[tuple[int, ...]]:
    """Only at level 3 must a pupil imagine where two lines would meet."""
    return [
        ends
        for relation in (PARALLEL, PERPENDICULAR, NEITHER)
        for ends in line_pairs(relation, level, touching=relation != PARALLEL and level < 3)
    ]


@dataclass(frozen=True)
class SidesStory(FromCases):
    kind = "sides_story"
    levels = (
        [
            Case("lines", _two_lines, _lines(1)),
            Case("fence", _fence, letters="CHJPQeuv"),
            Case("frame", _frame, [(3, 5), (7, 4), (6, 9), (8, 3), (4, 7), (9, 5)]),
        ],
        [
            Case("lines", _two_lines, _lines(2)),
            Case("ribbon", _ribbon, list(product((2, 3, 4), (3, 4, 5, 6)))),
            Case("wire", wire, singly(3, 4, 6, 7, 8), "DHPw"),
        ],
        [
            Case("lines", _two_lines, _lines(3)),
            Case("roads", _three_roads, list(product((PARALLEL, PERPENDICULAR), repeat=2))),
            Case("string", _string, list(product((7, 9, 11), (3, 4, 5, 6)))),
        ],
    )
