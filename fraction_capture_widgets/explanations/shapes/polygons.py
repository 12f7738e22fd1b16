"""Explains why a polygon has or lacks a property or a name: first what can be seen, then what is exact."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations

import sympy

from ...core.geometry.names import definitions, with_article
from ...core.geometry.outline import Indexes
from ...core.geometry.polygon import Polygon
from ...core.geometry.properties import COUNTABLES, Property
from ...core.messages import Series, Text, _, listed, sentence, sentences
from ...drawing.scene import Scene
from ...drawing.shapes.polygons import deciding_look, polygon_scene, rounded, side_name
from ..explanation import Explanation, Step
from ..maths import Term, degrees, step
from .measures import angle_text, exact_angle, exact_length, exact_slope, length_text, side_vectors

_MOST_LISTED = 8
NEVER_MEET = _("Parallel sides never meet, however far they go on.")
WHAT_TO_LOOK_FOR: dict[str, Text] = {
    "acute angles": _("An acute angle is narrower than the corner of a page: less than 90°."),
    "right angles": _("A right angle matches the corner of a page, however it is turned: 90°."),
    "obtuse angles": _("An obtuse angle is wider than the corner of a page, but less than a straight line."),
    "reflex angles": _("A reflex angle is more than a straight line, so the shape has a dent there."),
    "angles over 90°": _("Look for angles that are wider than the corner of a page."),
    "equal angles": _("Equal angles open just as wide as each other."),
    "sides": _("Count the straight sides as you go once around."),
    "equal sides": _("Sides with the same tick marks are the same length."),
    "pairs of parallel sides": sentences(NEVER_MEET, _("Matching arrows mark them.")),
    "pairs of perpendicular sides": _(
        "Perpendicular sides make a square corner. You may need to make them longer to see it."
    ),
    "opposite sides parallel": _("Each side must run the same way as the side across from it, like train tracks."),
    "opposite sides equal": _("Each side must be as long as the side across from it. Matching ticks mark them."),
    "neighbouring sides equal": _("Look for two equal sides that meet, and then check the other two."),
}


def explain_property(shape: Polygon, card: Property) -> Explanation:
    return Explanation(
        _("Is it true that {claim}?", claim=card.wording),
        tuple(_steps(shape, card)),
        card.holds(shape),
        _unmarked(shape),
    )


def explain_count(shape: Polygon, counted: str) -> Explanation:
    card = Property(counted, "at least", 1)
    title = _("How many {things} does it have?", things=COUNTABLES[counted].noun(2))
    return Explanation(title, (*_steps(shape, card)[:-1], Step(sentence(card.evidence(shape)))))


def explain_fit(letter: str, shape: Polygon, cards: Sequence[Property]) -> Explanation:
    """Why a polygon fits the cards, or which card it fails."""
    failed = [card for card in cards if not card.holds(shape)]
    steps = []
    for card in failed[:1] or cards:
        first, *rest = _steps(shape, card)
        steps += [replace(first, text=sentences(_("The card says “{claim}”.", claim=card.wording), first.text)), *rest]
    ending = _("So {letter} does not fit.", letter=letter) if failed else _("So {letter} fits.", letter=letter)
    return Explanation(_("Does {letter} fit?", letter=letter), (*steps, Step(ending)), not failed, _unmarked(shape))


def explain_name(shape: Polygon, name: str, trapezoid: str = "inclusive") -> Explanation:
    conditions, called = definitions(trapezoid)[name], with_article(name)
    failed = [condition for condition in conditions if not condition.holds(shape)]
    needs = listed(_plainly(condition) for condition in conditions)
    steps = [Step(_("A polygon is {name} when {needs}.", name=called, needs=needs))]
    # Once the sides have been counted, the rest is more worth the space.
    for condition in failed[:1] or [c for c in conditions if c.counted != "sides"] or conditions:
        look, *exact, _verdict = _steps(shape, condition)
        steps += [replace(look, text=sentences(look.text, _here(condition, shape))), *exact]
    if failed:
        ending = _("So it is not {name}.", name=called)
    elif name != "square" and "square" in shape.names():
        ending = _("So it is {name}. It is a square as well: a shape can have many names.", name=called)
    else:
        ending = _("So it is {name}.", name=called)
    return Explanation(_("Is it {name}?", name=called), (*steps, Step(ending)), not failed, _unmarked(shape))


def _unmarked(shape: Polygon) -> Scene:
    return polygon_scene(shape, size=(260, 170))


def _plainly(condition: Property) -> Text:
    return _("it has {count} sides", count=condition.number) if condition.counted == "sides" else condition.wording


def _here(card: Property, shape: Polygon) -> Text:
    return _("Here, {evidence}.", evidence=card.evidence(shape))


def _steps(shape: Polygon, card: Property) -> list[Step]:
    look = Step(WHAT_TO_LOOK_FOR[card.counted], picture=polygon_scene(shape, deciding_look(shape, card)))
    if card.kind == "angle":
        exact = _angles(shape, card)
    elif card.counted == "sides" or (card.counted.startswith("opposite") and not shape.opposite_pairs):
        exact = []
    else:
        exact = _lengths(shape, card) if "equal" in card.counted else _directions(shape, card)
    return [look, *exact, _conclusion(shape, card)]


def _conclusion(shape: Polygon, card: Property) -> Step:
    count, holds, evidence = len(card.found(shape)), card.holds(shape), sentence(card.evidence(shape))
    text = sentences(_("Yes.") if holds else _("No."), evidence)
    if card.amount in ("all", "exactly") or count == card.number or not count:
        return Step(text)
    if holds and card.amount == "at least":
        text = sentences(text, _("“At least {number}” means {number} or more.", number=card.number))
    elif holds:
        text = sentences(text, _("“At most {number}” means {number} or fewer.", number=card.number))
    return step(text, count, "<" if count < card.number else ">", card.number)


def _angles(shape: Polygon, card: Property) -> list[Step]:
    corners: Sequence[int] = range(shape.side_count)
    text: Text
    if len(shape.equal_angle_groups) == 1:
        text = _("Every angle is {size}.", size=angle_text(shape, 0))
    elif shape.side_count <= _MOST_LISTED:
        text = _("The angles are {sizes}.", sizes=listed(angle_text(shape, corner) for corner in corners))
    else:
        corners = card.deciding(shape)[:_MOST_LISTED]
        text = _("The lit angles include {sizes}.", sizes=listed(angle_text(shape, corner) for corner in corners))
    if 270 in shape.angles and card.counted == "right angles":
        text = sentences(text, _("We measure inside the shape, so 270° is reflex, not right."))
    size = exact_angle(shape, card.deciding(shape)[0])
    if size is None or size == 90 or not size.is_Integer or card.counted == "equal angles":
        return [Step(text)]
    mark = 180 if card.counted == "reflex angles" or (size > 180 and card.counted == "obtuse angles") else 90
    return [step(text, degrees(size), "<" if size < mark else ">", degrees(mark))]


def _lengths(shape: Polygon, card: Property) -> list[Step]:
    groups = shape.equal_side_groups
    if len(groups) == 1:
        return [Step(_("The sides are all the same length: {length}.", length=length_text(shape, 0)))]
    told = []
    for group in sorted(groups)[:_MOST_LISTED]:
        names, length = listed(map(side_name, group)), length_text(shape, group[0])
        if len(group) == 1:
            told.append(_("Side {name} measures {length}.", name=names, length=length))
        else:
            told.append(_("Sides {names} measure {length}.", names=names, length=length))
    pairs = shape.opposite_pairs if card.counted.startswith("opposite") else [(groups[0][0], groups[1][0])]
    for pair in pairs:
        one, other = (exact_length(shape, side) for side in pair)
        if one and other and not shape.equal_sides(*pair) and not card.holds(shape) and card.amount == "all":
            return [step(sentences(*told), one, "≠", other)]
    return [Step(sentences(*told))]


def _directions(shape: Polygon, card: Property) -> list[Step]:
    perpendicular = "perpendicular" in card.counted
    found = card.found(shape)
    spoiling = [pair for pair in shape.opposite_pairs if card.amount == "all" and pair not in found]
    if spoiling:
        return [_not_parallel(shape, spoiling[0])]
    if not found:
        in_line = [pair for pair in combinations(range(shape.side_count), 2) if shape.in_line(*pair)]
        if in_line and not perpendicular:
            return [_not_parallel(shape, in_line[0])]
        if perpendicular:
            return [Step(_("No two of the lines cross at 90°. Meeting at a corner is not enough."))]
        return [Step(_("Any two of these sides would meet if you made them long enough."))]
    named = [listed(map(side_name, pair)) for pair in found[:_MOST_LISTED]]
    pairs = Series((*named, "…") if len(found) > _MOST_LISTED else tuple(named), "; ")
    told = _("Perpendicular: {pairs}.", pairs=pairs) if perpendicular else _("Parallel: {pairs}.", pairs=pairs)
    return [Step(told), *_slopes(shape, found[0], perpendicular)]


def _not_parallel(shape: Polygon, pair: Indexes) -> Step:
    names = listed(map(side_name, pair))
    if shape.in_line(*pair):
        return Step(_("Sides {names} lie on the very same line, so they are not a parallel pair.", names=names))
    text = _("Sides {names} would meet if you made them long enough.", names=names)
    one, other = (exact_slope(shape, side) for side in pair)
    return (
        step(sentences(text, _("They do not run the same way. If you know about slopes:")), one, "≠", other)
        if one and other
        else Step(text)
    )


def _slopes(shape: Polygon, pair: Indexes, perpendicular: bool) -> list[Step]:
    names = listed(map(side_name, pair))
    one, other = (exact_slope(shape, side) for side in pair)
    if side_vectors(shape) is None:
        if shape.made_regular:
            turn = sympy.Rational(360 * (pair[1] - pair[0]), shape.side_count)
            return [
                Step(
                    _(
                        "Walking from side {one} to side {other}, you turn {turn}°.",
                        one=side_name(pair[0]),
                        other=side_name(pair[1]),
                        turn=turn,
                    )
                )
            ]
        slants = listed(f"{rounded(round(shape.directions[side], 1) % 180)}°" for side in pair)
        return [Step(_("Sides {names} slant at about {slants} from level.", names=names, slants=slants))]
    if not (one and other):
        if perpendicular:
            return [Step(_("Of sides {names}, one is level and the other goes straight up.", names=names))]
        return [Step(_("Sides {names} both go straight up.", names=names))]
    if perpendicular:
        product = Term(sympy.Mul(one.expression, other.expression, evaluate=False), f"({one.text}) × ({other.text})")
        text = _(
            "The corner of a page fits between the lines of {names}. If you know about slopes, theirs multiply to −1.",
            names=names,
        )
        return [step(text, product, "=", -1)]
    if one.expression == 0:
        return [Step(_("Sides {names} both run straight across.", names=names))]
    text = _("Sides {names} are equally steep. Each has a slope of {slope}.", names=names, slope=one.text)
    if one.expression.is_Rational:
        rise, run = one.expression.p, one.expression.q
        climbing = _("Sides {names} both go up {rise} for every {run} across.", names=names, rise=rise, run=run)
        falling = _("Sides {names} both go down {fall} for every {run} across.", names=names, fall=-rise, run=run)
        text = climbing if rise > 0 else falling
    return [replace(step(text, one, "=", other), line="")]
