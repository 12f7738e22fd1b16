"""Explains what a polygon's angles add up to."""

from ...core.families.claims import AngleSumClaim
from ...core.families.examples import examples
from ...core.geometry.polygon import Polygon
from ...core.messages import _, sentences
from ...drawing.shapes.arguments import torn_corners_scene, triangles_scene
from ...drawing.shapes.figures import angle_figures, shown_total
from ...drawing.shapes.polygons import Look, polygon_scene
from ..explanation import Explanation, Step
from ..notation.expressions import added, changed, degrees, times
from ..steps import step
from .families import explain_no_such_shape
from .measures import shown_angle, shown_degrees
from .polygons import unmarked

_MOST_ADDED = 8


def explain_angle_sum(shape: Polygon) -> Explanation:
    total = _("So its angles add up to {total}°.", total=180 * (shape.side_count - 2))
    *first, last = _reason(shape)
    return Explanation(
        _("What do its angles add up to?"), (*first, last.before(total), *_check(shape)), None, unmarked(shape)
    )


def explain_angle_claim(claim: AngleSumClaim) -> Explanation:
    if none := explain_no_such_shape(claim.subject):
        return none
    shape = next(filter(claim.subject.holds, examples()), None) or Polygon.regular(claim.sides)
    holds = None if claim.degrees is None else claim.degrees == claim.total
    name, always = claim.subject.called, _("That works for every polygon with {count} sides.", count=claim.sides)
    title, ending = (
        _("What do the angles of {name} add up to?", name=name),
        _("So they add up to {total}°.", total=claim.total),
    )
    if holds is not None:
        title = _("Do the angles of {name} add up to {degrees}°?", name=name, degrees=claim.degrees)
        ending = _("So yes, they add up to {total}°.", total=claim.total)
        if not holds:
            ending = _("So no. They add up to {total}°, not {degrees}°.", total=claim.total, degrees=claim.degrees)
    return Explanation(title, (*_reason(shape), *_check(shape), Step(sentences(always, ending))), holds)


def _reason(shape: Polygon) -> list[Step]:
    if shape.side_count == 3:
        text = _("Tear off the three corners, and put them side by side. They make a straight line: two right angles.")
        return [step(text, added([degrees(90), degrees(90)]), "=", degrees(180), torn_corners_scene(shape))]
    triangles = shape.side_count - 2
    cut = _("Cut it into triangles, from corner to corner. There are 2 fewer triangles than sides.")
    each = _("The corners of the triangles make up all its angles. The angles of each triangle add up to 180°.")
    return [
        step(cut, added([shape.side_count, -2]), "=", changed(triangles), triangles_scene(shape)),
        step(each, times(changed(triangles), degrees(180)), "=", degrees(180 * triangles)),
    ]


def _check(shape: Polygon) -> list[Step]:
    if shape.side_count > _MOST_ADDED:
        return []
    total, rounding = shown_total(shape), None
    if total.is_rounded:
        exact = 180 * (shape.side_count - 2)
        rounding = _("Some are rounded, so this sum is a little off. The exact angles make {total}°.", total=exact)
    elif any(each.is_rounded for each in angle_figures(shape)):
        rounding = _("Some are rounded, so they are about these sizes.")
    text = sentences(_("Check by adding up the angles of this shape."), rounding)
    sizes = added(shown_angle(shape, corner) for corner in range(shape.side_count))
    return [step(text, sizes, "=", shown_degrees(total), polygon_scene(shape, Look(degrees=True)))]
