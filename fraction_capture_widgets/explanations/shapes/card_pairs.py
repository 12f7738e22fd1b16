"""Explains whether any polygon could fit two cards. Only a written proof makes a pair impossible."""

from ...core.geometry.polygon import Polygon
from ...core.geometry.possibility import example_for, is_proved_impossible
from ...core.geometry.properties import CARDS, Property
from ...core.geometry.standard_polygons import standard_polygon
from ...core.messages import Message, Text, _, sentence, sentences
from ...drawing.shapes.polygons import Look, polygon_scene
from ..explanation import Explanation, Step
from ..notation.expressions import count_of, degrees, times
from ..steps import step


def pair_question(one: Property, other: Property) -> Message:
    return _("Can a polygon fit both “{one}” and “{other}”?", one=one.wording, other=other.wording)


def explain_pair(one: Property, other: Property) -> Explanation:
    title = pair_question(one, other)
    if is_proved_impossible(one, other):
        proof = _all_right_angles if CARDS["all_right_angles"] in (one, other) else _all_angles_equal
        return Explanation(title, tuple(proof()), holds=False)
    shape = example_for(one, other)
    if shape is None:
        text: Text = _("I found no polygon that fits both. That is not a proof. Can you find one, or a reason why not?")
        return Explanation(title, (Step(text),))
    text = sentences(_("Look at this polygon."), sentence(one.evidence(shape)), sentence(other.evidence(shape)))
    dent = _("The sides at the dent make a square corner. But inside the shape, that angle is 270°.")
    count, picture = len(one.found(shape)), polygon_scene(shape, Look(marks=True, degrees=True))
    shown = step(
        sentences(text, dent if 270 in shape.angles else None), count_of(count, one.counted), "=", count, picture
    )
    return Explanation(
        title, (shown, Step(_("It fits both, and one example is enough. So yes, it can be done."))), holds=True
    )


_WALK = _("Walk once around the polygon. You end up facing the way you began, so your turns add up to 360°.")


def _all_right_angles() -> list[Step]:
    picture = polygon_scene(standard_polygon("E"), Look(marks=True, side_names=True))
    return [
        Step(_WALK),
        step(
            _("At a right angle you turn 90°. So there must be exactly 4 corners."),
            times(4, degrees(90)),
            "=",
            degrees(360),
        ),
        step(
            _("After two corners you face the opposite way. That side is parallel to the first."),
            times(2, degrees(90)),
            "=",
            degrees(180),
        ),
        Step(_("Here is one like that. Side a is parallel to c, and b is parallel to d."), picture=picture),
        Step(_("No. It always has exactly 2 pairs of parallel sides.")),
    ]


def _all_angles_equal() -> list[Step]:
    odd, even = (polygon_scene(Polygon.regular(sides), Look(marks=True)) for sides in (5, 6))
    return [
        Step(sentences(_WALK, _("When the angles are equal, all the turns are equal."))),
        step(
            _("A side is parallel to the first only when you have turned 180°: after half of the corners."),
            times(2, degrees(180)),
            "=",
            degrees(360),
        ),
        Step(
            _("With an odd number of corners, you never face exactly the opposite way. No sides are parallel."),
            picture=odd,
        ),
        Step(_("With an even number, every side has a parallel partner. That is 2 pairs or more."), picture=even),
        Step(_("No. It has 0 pairs, or at least 2. It never has exactly 1.")),
    ]
