"""Explains why a polygon has or lacks a property or a name. What a child can see comes first."""

from collections.abc import Sequence
from dataclasses import replace

from ...core.geometry.lettered import shapes
from ...core.geometry.names import REGULAR, Description, described
from ...core.geometry.polygon import Polygon, best_name
from ...core.geometry.properties import COUNTABLES, Property
from ...core.messages import Text, _, sentence, sentences
from ...drawing.scene import Scene
from ...drawing.shapes.polygons import deciding_look, polygon_scene
from ..explanation import Explanation, Step
from ..notation.expressions import count_of
from ..steps import step
from .reasons import Reasons, reasons_for

_NEVER_MEET = _("Parallel sides never meet, however far they go on.")
WHAT_TO_LOOK_FOR: dict[str, Text] = {
    "acute angles": _("An acute angle is narrower than the corner of a page: less than 90°."),
    "right angles": _("A right angle matches the corner of a page, however it is turned: 90°."),
    "obtuse angles": _("An obtuse angle is wider than the corner of a page, but less than a straight line."),
    "reflex angles": _("A reflex angle is more than a straight line, so the shape has a dent there."),
    "angles over 90°": _("Look for angles that are wider than the corner of a page."),
    "equal angles": _("Equal angles open just as wide as each other."),
    "sides": _("Count the straight sides as you go once around."),
    "equal sides": _("Sides with the same tick marks are the same length."),
    "pairs of parallel sides": sentences(_NEVER_MEET, _("Matching arrows mark them.")),
    "pairs of perpendicular sides": _(
        "Perpendicular sides make a square corner. You may need to make them longer to see it."
    ),
    "lines of symmetry": _("A line of symmetry is a fold that puts one half exactly on the other."),
    "opposite sides mirrored": _("Look for a fold through the middles of two sides, with halves that match."),
    "opposite sides parallel": _("Each side must run the same way as the side across from it, like train tracks."),
    "opposite sides equal": _("Each side must be as long as the side across from it. Matching ticks mark them."),
    "neighbouring sides equal": _("Look for two equal sides that meet, and then check the other two."),
}
_UNMARKED: dict[str, Text] = {
    "pairs of parallel sides": _NEVER_MEET,
    "equal sides": _("Equal sides would match if you laid one on another."),
    "opposite sides equal": _("Each side must be as long as the side across from it."),
}


def what_to_look_for(counted: str) -> Text:
    """Beside a picture that has no marks, or none at all."""
    return _UNMARKED.get(counted, WHAT_TO_LOOK_FOR[counted])


def explain_property(shape: Polygon, card: Property) -> Explanation:
    look, (reasons, exact), holds = _look(shape, card), reasons_for(shape, card), card.holds(shape)
    ending = _counted(shape, card).after(_("Yes.") if holds else _("No."))
    title = _("Is it true that {claim}?", claim=card.wording)
    return Explanation(title, (look, *reasons, ending), holds, unmarked(shape), tuple(exact))


def explain_count(shape: Polygon, counted: str) -> Explanation:
    card = Property(counted, "exactly", len(COUNTABLES[counted].find(shape)))
    reasons, exact = reasons_for(shape, card)
    title = _("How many {things} does it have?", things=COUNTABLES[counted].noun(2))
    return Explanation(
        title, (_look(shape, card), *reasons, _counted(shape, card)), None, unmarked(shape), tuple(exact)
    )


def explain_fit(letter: str, shape: Polygon, cards: Sequence[Property]) -> Explanation:
    """Why a polygon fits the cards, or which card it fails."""
    failed = [card for card in cards if not card.holds(shape)]
    steps, exact = [], []
    for card in failed[:1] or cards:
        (first, *rest), more = checking(shape, card)
        steps += [first.after(_("The card says “{claim}”.", claim=card.wording)), *rest]
        exact += more
    called = shapes([letter])
    ending = _("So {shape} does not fit.", shape=called) if failed else _("So {shape} fits.", shape=called)
    steps[-1] = steps[-1].before(ending)
    return Explanation(_("Does {shape} fit?", shape=called), tuple(steps), not failed, unmarked(shape), tuple(exact))


def explain_sorting(letter: str, shape: Polygon, cards: Sequence[Property]) -> Explanation:
    """Whether a polygon goes in each card's hoop."""
    steps, exact, called = [], [], shapes([letter])
    for number, card in enumerate(cards, 1):
        (first, *rest), more = checking(shape, card, starts_with_look=True)
        steps += [first.after(_("Hoop {number} says “{claim}”.", number=number, claim=card.wording)), *rest]
        inside = _("So {shape} goes inside hoop {number}.", shape=called, number=number)
        outside = _("So {shape} stays outside hoop {number}.", shape=called, number=number)
        steps[-1] = steps[-1].before(inside if card.holds(shape) else outside)
        exact += more
    return Explanation(_("Where does {shape} go?", shape=called), tuple(steps), None, unmarked(shape), tuple(exact))


def explain_cards(cards: Sequence[Property]) -> Explanation:
    steps = (
        Step(sentences(_("The card says “{claim}”.", claim=card.wording), what_to_look_for(card.counted)))
        for card in cards
    )
    return Explanation(_("What does a shape need to fit the cards?"), (*steps, Step(_("It must fit both cards."))))


def explain_name(shape: Polygon, name: Description) -> Explanation:
    name.check_said_of(shape.side_count)
    called, holds = name.called, name.holds(shape)
    failed = [condition for condition in name.conditions if not condition.holds(shape)]
    # Once the sides have been counted, the rest is more worth the space.
    shown = failed[:1] or [each for each in name.conditions if each.counted != "sides"] or list(name.conditions)
    if name.is_irregular and not failed:
        uneven = [each for each in REGULAR if not each.holds(shape)]
        shown = [*name.conditions[-1:], *uneven[:1]] if uneven else list(REGULAR)
    opening = Step(sentences(name.remark, name.meaning), picture=unmarked(shape))
    checks, exact = checking_each(shape, shown)
    if not holds:
        ending = _("So it is not {name}.", name=called)
    elif name.name not in ("square", None) and "square" in shape.names():
        ending = _("So it is {name}. It is a square as well: a shape can have many names.", name=called)
    else:
        ending = _("So it is {name}.", name=called)
    steps = opening, *checks, Step(ending)
    return Explanation(_("Is it {name}?", name=called), steps, holds, unmarked(shape), tuple(exact))


def explain_kind(shape: Polygon, trapezoid: str) -> Explanation:
    """A triangle has a kind by its angles, and another by its sides."""
    if shape.side_count > 12:
        return explain_count(shape, "sides")
    if shape.side_count > 3:
        named = explain_name(shape, described(best_name(shape, trapezoid), trapezoid))
        return replace(named, title=_("What kind of polygon is it?"), holds=None)
    steps, exact, kinds = list[Step](), list[Step](), list[Text]()
    for choices in (("right", "obtuse", "acute"), ("equilateral", "isosceles", "scalene")):
        name = next(each for kind in choices if (each := described(f"{kind} triangle")).holds(shape))
        plain, more = checking(shape, name.conditions[-1])
        steps += [*plain[:-1], plain[-1].before(_("So it is {name}.", name=name.called))]
        exact, kinds = exact + more, [*kinds, name.called]
    ending = Step(_("By its angles it is {one}, and by its sides it is {other}.", one=kinds[0], other=kinds[1]))
    return Explanation(_("What kind of triangle is it?"), (*steps, ending), None, unmarked(shape), tuple(exact))


def checking(shape: Polygon, card: Property, *, starts_with_look: bool = False) -> Reasons:
    """One property among several, so in fewer steps. What to look for can be kept apart from the first reason."""
    look, (reasons, exact), counted = _look(shape, card), reasons_for(shape, card), _counted(shape, card)
    if not reasons:
        return Reasons([replace(counted.after(look.text), picture=look.picture, starts_afresh=True)], exact)
    if starts_with_look:
        return Reasons([replace(look, starts_afresh=True), *reasons, counted], exact)
    first = replace(reasons[0].after(look.text), picture=reasons[0].picture or look.picture, starts_afresh=True)
    return Reasons([first, *reasons[1:], counted], exact)


def checking_each(shape: Polygon, cards: Sequence[Property]) -> Reasons:
    checks = [checking(shape, card) for card in cards]
    return Reasons(
        [each for check in checks for each in check.plain], [each for check in checks for each in check.exact]
    )


def unmarked(shape: Polygon) -> Scene:
    return polygon_scene(shape, size=(260, 170))


def _look(shape: Polygon, card: Property) -> Step:
    has_marks = card.found(shape) or (card.counted == "opposite sides equal" and len(shape.equal_side_groups[0]) > 1)
    text = WHAT_TO_LOOK_FOR[card.counted] if has_marks else what_to_look_for(card.counted)
    return Step(text, picture=polygon_scene(shape, deciding_look(shape, card)))


def _counted(shape: Polygon, card: Property) -> Step:
    count, text = len(card.found(shape)), sentence(card.evidence(shape))
    counted = count_of(count, card.counted)
    if card.amount == "all" and card.grouping == "largest set" and not card.holds(shape):
        return Step(text)  # "2 equal sides" would mislead about a rectangle.
    if card.counted == "opposite sides mirrored":
        return Step(text)  # Its name is too long for a line of mathematics, which cannot wrap.
    if card.amount in ("all", "exactly") or count == card.number or not card.holds(shape):
        return step(text, counted, "=", count)
    if card.amount == "at least":
        more = _("“At least {number}” means {number} or more.", number=card.number)
        return step(sentences(text, more), count, ">", card.number)
    return step(
        sentences(text, _("“At most {number}” means {number} or fewer.", number=card.number)), count, "<", card.number
    )
