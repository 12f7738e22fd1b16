"""A child's reason for each kind of property: a corner that fits, sides that match, tracks, or a fold."""

from collections.abc import Callable
from functools import partial
from itertools import combinations
from typing import NamedTuple

from ...core.geometry.outline import Indexes
from ...core.geometry.polygon import Polygon
from ...core.geometry.properties import Property
from ...core.messages import Series, Text, _, listed, ngettext, sentences
from ...drawing.shapes.arguments import failed_fold_scene
from ...drawing.shapes.figures import angle_figures, angle_text
from ...drawing.shapes.polygons import Look, deciding_look, polygon_scene, side_name
from ..explanation import Step
from ..notation.expressions import degrees
from ..steps import step
from . import exact
from .measures import named_length, shown_angle

_MOST_LISTED = 8


class Reasons(NamedTuple):
    plain: list[Step]
    exact: list[Step]


def reasons_for(shape: Polygon, card: Property) -> Reasons:
    if card.grouping == "opposites" and card.about != "folds" and not shape.opposite_pairs:
        return Reasons([], [])
    return REASONS[card.counted](shape, card)


def against_a_page(shape: Polygon, corner: int, look: Look, *, against: int = 90) -> Step:
    """One angle, beside the corner of a page or a straight edge."""
    size, kind = angle_text(shape, corner), shape.angle_kinds[corner]
    if kind == "right" and against == 90:
        return Step(_("The corner of a page fits exactly where you see a small square."))
    picture = None
    if against == 90 and kind != "reflex":
        picture = polygon_scene(shape, look._replace(page=corner))
    if kind == "reflex":
        text, against = _("The angle of {size} opens wider than a straight edge.", size=size), 180
    elif against == 180:
        text = _("The angle of {size} opens less than a straight edge.", size=size)
    elif kind == "acute":
        text = _("The dashed corner of a page is too wide to fit into the angle of {size}.", size=size)
    else:
        text = _("The dashed corner of a page fits into the angle of {size}, with room to spare.", size=size)
    shown = angle_figures(shape)[corner].value
    if shown == against:  # It is so near that no printed number can tell.
        return Step(text, picture=picture)
    return step(text, shown_angle(shape, corner), "<" if shown < against else ">", degrees(against), picture)


def _angles(shape: Polygon, card: Property, sought: int) -> Reasons:
    lit = card.deciding(shape)
    # Where none is of the kind, the one that comes nearest says the most.
    corner = min(lit, key=lambda each: abs(shape.angles[each] - sought))
    if card.counted == "right angles" and not card.found(shape) and 270 in shape.angles:
        corner = shape.angles.index(270)
    reason = against_a_page(
        shape, corner, deciding_look(shape, card), against=180 if card.counted == "reflex angles" else 90
    )
    if shape.angles[corner] == 270 and card.counted == "right angles":
        reason = reason.before(_("The square corner is outside the shape, and we measure inside."))
    sides = tuple(sorted((corner, (corner - 1) % shape.side_count)))
    is_right = shape.angle_kinds[corner] == "right" and not shape.made_regular
    return Reasons([reason], exact.directions(shape, sides) if is_right else [])


def _equal_angles(shape: Polygon) -> Step:
    groups, figures = shape.equal_angle_groups, angle_figures(shape)
    if len(groups) == 1:
        return Step(_("Any corner would fit exactly on any other. Every angle is {size}.", size=angle_text(shape, 0)))
    wide, narrow = (pick(range(shape.side_count), key=lambda i: shape.angles[i]) for pick in (max, min))
    same = (
        _("The angles of {size} match each other.", size=angle_text(shape, groups[0][0]))
        if len(groups[0]) > 1
        else None
    )
    differ = _(
        "The angle of {wide} opens wider than the one of {narrow}.",
        wide=angle_text(shape, wide),
        narrow=angle_text(shape, narrow),
    )
    if figures[wide].value == figures[narrow].value:
        return Step(sentences(same, differ))
    return step(sentences(same, differ), shown_angle(shape, wide), ">", shown_angle(shape, narrow))


def _lengths(shape: Polygon, card: Property) -> Reasons:
    groups, found = shape.equal_side_groups, card.found(shape)
    matching = [group for group in sorted(groups) if len(group) > 1]
    told: list[Text] = [
        _("Sides {names} match.", names=listed(map(side_name, group))) for group in matching[:_MOST_LISTED]
    ]
    if len(groups) == 1:
        told = [_("Lay any side on any other, and they match.")]
    elif not matching:
        told = [_("No two sides match.")]
    if card.grouping == "opposites":
        pair = next((each for each in shape.opposite_pairs if each not in found), shape.opposite_pairs[0])
    elif card.grouping == "neighbours" and shape.side_count == 4:
        unmatched = ({0, 1, 2, 3} - set(found[0])) if len(found) == 1 else {0, 1}
        pair = found[0] if len(found) == 2 else tuple(sorted(unmatched))
    elif len(groups) > 1 and (card.amount == "all" or not matching):
        pair = groups[0][0], groups[1][0]
    else:
        pair = groups[0][:2]
    one, other = (named_length(shape, side) for side in pair)
    if shape.equal_sides(*pair):
        return Reasons([step(sentences(*told), one, "=", other)], exact.lengths(shape, pair))
    if (one.doit() - other.doit()).is_negative:
        (one, other), pair = (other, one), pair[::-1]
    longer = _("Lay side {long} on side {short}, and it sticks out.", long=side_name(pair[0]), short=side_name(pair[1]))
    return Reasons([step(sentences(*told, longer), one, ">", other)], exact.lengths(shape, pair))


def _directions(shape: Polygon, card: Property) -> Reasons:
    perpendicular, found = card.about == "perpendicular", card.found(shape)
    if spoiling := [pair for pair in shape.opposite_pairs if card.amount == "all" and pair not in found]:
        return _not_parallel(shape, spoiling[0])
    if not found and perpendicular:
        return Reasons([Step(_("The corner of a page fits between no two of the sides. Meeting is not enough."))], [])
    if not found:
        if in_line := [pair for pair in combinations(range(shape.side_count), 2) if shape.in_line(*pair)]:
            return _not_parallel(shape, in_line[0])
        if card.grouping == "opposites":
            return _not_parallel(shape, shape.opposite_pairs[0])
        return Reasons([Step(_("Any two of these sides meet, or would if you made them long enough."))], [])
    named = [listed(map(side_name, pair)) for pair in found[:_MOST_LISTED]]
    pairs = Series((*named, "…") if len(found) > _MOST_LISTED else tuple(named), "; ")
    told = _("These sides stay the same distance apart, like train tracks: {pairs}.", pairs=pairs)
    if perpendicular:
        told = _("The corner of a page fits where the lines of these sides cross: {pairs}.", pairs=pairs)
    return Reasons([Step(told)], exact.directions(shape, found[0]))


def _not_parallel(shape: Polygon, pair: Indexes) -> Reasons:
    names = listed(map(side_name, pair))
    if shape.in_line(*pair):
        return Reasons(
            [Step(_("Sides {names} lie on the very same line, so they are not a parallel pair.", names=names))], []
        )
    text = _("Sides {names} do not run the same way. They would meet if you made them long enough.", names=names)
    return Reasons([Step(text)], [] if pair in shape.perpendicular_pairs else exact.directions(shape, pair))


def _folds(shape: Polygon, card: Property) -> Reasons:
    found = [place for (place,) in card.found(shape)]
    works = ngettext(
        "Fold it on the dashed line. One half lands exactly on the other.",
        "Fold it on any of the dashed lines. One half lands exactly on the other.",
        len(found),
    )
    steps = [
        Step(works if found else _("Try each fold through a corner, or through the middle of a side. Not one works."))
    ]
    if card.grouping == "opposites":
        return Reasons(
            steps
            if found
            else [Step(_("Try folding one side in half, and the one across from it. The halves do not match."))],
            [],
        )
    if "parallelogram" in shape.names() and 0 not in shape.mirror_places:
        text = _("A line from corner to corner cuts it in half. But fold there, and the halves do not match.")
        folds = polygon_scene(shape, Look(folds=found))
        steps.insert(0, Step(text, picture=failed_fold_scene(shape, 0 if shape.angles[0] <= 90 else 1)))
        steps[1] = Step(steps[1].text, picture=folds)
    return Reasons(steps, [])


REASONS: dict[str, Callable[[Polygon, Property], Reasons]] = {
    "acute angles": partial(_angles, sought=0),
    "right angles": partial(_angles, sought=90),
    "obtuse angles": partial(_angles, sought=135),
    "reflex angles": partial(_angles, sought=360),
    "angles over 90°": partial(_angles, sought=360),
    "equal angles": lambda shape, _card: Reasons([_equal_angles(shape)], []),
    "sides": lambda _shape, _card: Reasons([], []),
    "equal sides": _lengths,
    "pairs of parallel sides": _directions,
    "pairs of perpendicular sides": _directions,
    "lines of symmetry": _folds,
    "opposite sides mirrored": _folds,
    "opposite sides parallel": _directions,
    "opposite sides equal": _lengths,
    "neighbouring sides equal": _lengths,
}
