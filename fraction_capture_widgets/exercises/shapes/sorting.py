"""Exercises on two properties at once, on the names of quadrilaterals, and on impossible cards."""

from dataclasses import replace
from itertools import product

from ...core.geometry import mistakes as mistakes
from ...core.geometry.names import definitions, with_article
from ...core.geometry.polygon import Polygon
from ...core.geometry.possibility import IMPOSSIBLE_PAIRS
from ...core.geometry.properties import CARDS, Property, cards_of
from ...core.geometry.standard_polygons import standard_polygon
from ...core.messages import _, listed
from ...drawing.shapes.polygons import Look, polygon_scene
from ...explanations.explanation import Explanation, Step
from ...explanations.shapes.card_pairs import explain_pair
from ...explanations.shapes.polygons import explain_name, explain_property
from ...games.chance import Chance
from ..forms import ChooseIt, Exercise, Item
from .angles import build, some_polygon, sort_by_cards, sort_by_one

_POSSIBLE_PAIRS = [pair for pair in product(cards_of("angle"), cards_of("side")) if pair not in IMPOSSIBLE_PAIRS]
_YES_NO = Item(_("Yes")), Item(_("No"))
_HOW_OFTEN = Item(_("Always")), Item(_("Sometimes")), Item(_("Never"))
_FAMILY = ("parallelogram", "rectangle", "rhombus", "square")
_MEMBERS = "BEND"  # One of each that is nothing more special.


def _pair(chance: Chance, percent_impossible: int = 0) -> tuple[Property, Property]:
    angle, side = chance.choice(IMPOSSIBLE_PAIRS if chance.percent(percent_impossible) else _POSSIBLE_PAIRS)
    return CARDS[angle], CARDS[side]


def read_card(chance: Chance) -> Exercise:
    card = CARDS[
        chance.choice(
            ("some_right_angle", "some_right_angle", "no_right_angles", "some_obtuse_angle", "all_right_angles")
        )
    ]
    shape = some_polygon(chance, "CDEEGJMNQ")
    return ChooseIt(
        prompt=_("Does this polygon fit the card “{card}”?", card=card.wording),
        picture=polygon_scene(shape, size=(300, 200)),
        options=_YES_NO,
        right=int(not card.holds(shape)),
        diagnose=lambda chosen: mistakes.in_choice([card], [shape] * (1 - chosen), [shape] * chosen),
        hint=_("Count first. “At least 1” means 1 or more, “no” means 0, and “all” means every one."),
        explain=lambda _answer: explain_property(shape, card),
    )


def sort_by_angles(chance: Chance) -> Exercise:
    return sort_by_one(chance, CARDS[chance.choice(cards_of("angle"))])


def sort_by_two_cards(chance: Chance) -> Exercise:
    angle, side = _pair(chance)
    prompt = _("Which polygons fit both cards? “{angle}” and “{side}”", angle=angle.wording, side=side.wording)
    return sort_by_cards(chance, prompt, (angle, side), _("Check the first card, then the second. Both must be true."))


def _meaning(name: str, trapezoid: str = "inclusive") -> str:
    needs = listed(condition.wording for condition in definitions(trapezoid)[name][1:])
    return _("A quadrilateral is {name} when {needs}.", name=with_article(name), needs=needs)


def is_it_a(chance: Chance, trapezoid: str = "inclusive") -> Exercise:
    name = chance.choice((*_FAMILY, "rectangle", "rhombus", "trapezoid"))
    shape = some_polygon(chance, "BDDDEJKNNQ")
    question = _("Is this {name}?", name=with_article(name))
    return ChooseIt(
        # Books disagree about the trapezoid, so the question says which meaning it has here.
        prompt=f"{_meaning(name, trapezoid)} {question}" if name == "trapezoid" else question,
        picture=polygon_scene(shape, Look(marks=True), size=(300, 200)),
        options=_YES_NO,
        right=int(name not in shape.names(trapezoid=trapezoid)),
        diagnose=lambda chosen: mistakes.in_naming(shape, name, said_yes=chosen == 0),
        hint=_meaning(name, trapezoid),
        explain=lambda _answer: explain_name(shape, name, trapezoid),
    )


def always_or_sometimes(chance: Chance) -> Exercise:
    first, second = chance.shuffled(_FAMILY)[:2]
    if chance.percent(15):
        return _never(second)
    plainest, square = standard_polygon(_MEMBERS[_FAMILY.index(first)]), standard_polygon("D")
    always, one, other = second in plainest.names(), with_article(first), with_article(second)

    def pictured(text: str, shape: Polygon) -> Step:
        return Step(text, picture=polygon_scene(shape, Look(marks=True), size=(260, 160)))

    steps = [Step(_meaning(second))]
    if always:
        steps.append(pictured(_("That is true of every {name}. So: always.", name=_(first)), plainest))
    else:
        steps.append(pictured(_("This {name} is {other}.", name=_(first), other=other), square))
        steps.append(pictured(_("This {name} is not. So: sometimes.", name=_(first)), plainest))
    prompt = _("Is {one} also {other}?", one=one, other=other)
    return ChooseIt(
        prompt=prompt,
        options=_HOW_OFTEN,
        right=int(not always),
        diagnose=lambda chosen: mistakes.in_family(first, second, ("always", "sometimes", "never")[chosen]),
        hint=_meaning(second),
        explain=lambda _answer: Explanation(prompt, tuple(steps)),
    )


def _never(name: str) -> Exercise:
    prompt = _("A dart is a quadrilateral with a dent. Is a dart also {other}?", other=with_article(name))
    text = _("Every {name} has parallel opposite sides. A dent makes that impossible. So: never.", name=_(name))
    shown = Step(text, picture=polygon_scene(standard_polygon("I"), Look(marks=True), size=(260, 160)))
    return ChooseIt(
        prompt=prompt,
        options=_HOW_OFTEN,
        right=2,
        hint=_("Can a shape with a dent and only four sides have parallel sides?"),
        explain=lambda _answer: Explanation(prompt, (shown,)),
    )


def build_quadrilateral(chance: Chance) -> Exercise:
    name = chance.choice(("rhombus", "parallelogram", "kite", "dart"))
    wanted = [*definitions()[name], CARDS["no_right_angles"]]
    prompt = _("Build {name} with no right angles.", name=with_article(name))
    return replace(build(prompt, wanted, _meaning(name)), diagnose=lambda _shape: None)


def possible_or_not(chance: Chance) -> Exercise:
    angle, side = _pair(chance, 40)
    explanation = explain_pair(angle, side)
    return ChooseIt(
        prompt=explanation.title,
        options=_YES_NO,
        right=int(not explanation.holds),
        hint=_("Think of shapes that fit the first card: triangles, quadrilaterals and more. Then check their sides."),
        explain=lambda _answer: explanation,
    )


def build_for_cards(chance: Chance) -> Exercise:
    angle, side = _pair(chance, 25)
    prompt = _(
        "Build a polygon for both cards, if you can: “{angle}” and “{side}”", angle=angle.wording, side=side.wording
    )
    hint = _("Fit the angle card first, then move one corner at a time. Try the triangular pegs too.")
    return replace(
        build(prompt, (angle, side), hint),
        may_be_impossible=True,
        diagnose=lambda _shape: None,
        explain=lambda _answer: explain_pair(angle, side),
    )
