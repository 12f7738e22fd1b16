"""Exercises on one kind of property at a time."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from functools import cache

from ...core.geometry import mistakes as mistakes
from ...core.geometry.polygon import Polygon
from ...core.geometry.properties import COUNTABLES, Property
from ...core.geometry.standard_polygons import standard_polygon
from ...core.messages import _, listed
from ...drawing.shapes.polygons import Look, angles_scene, polygon_scene, side_name
from ...explanations.explanation import Explanation, Step
from ...explanations.maths import degrees, step
from ...explanations.shapes.measures import angle_text
from ...explanations.shapes.polygons import WHAT_TO_LOOK_FOR, explain_count, explain_fit, explain_property
from ...games.chance import Chance
from ..forms import BuildIt, ChooseIt, Exercise, Item, SortIt, TypeIt

LETTERS = "ABCDEFGHIJKLMNOPQRST"
_KINDS = {"acute": _("Acute"), "right": _("Right"), "obtuse": _("Obtuse"), "reflex": _("Reflex")}
_SIZE = (300, 210)


@cache
def _turned(letter: str, cosine: Fraction, sine: Fraction) -> Polygon:
    shape = standard_polygon(letter)
    if shape.made_regular:
        return shape
    points = [(int(x), int(y)) for x, y in shape.float_vertices]
    return Polygon([(x * cosine - y * sine, x * sine + y * cosine) for x, y in points])


def some_polygon(chance: Chance, letters: Sequence[str] = LETTERS) -> Polygon:
    """A standard polygon, often turned. The turns come from right triangles, so that it stays exact."""
    across, up, slant = chance.choice(((1, 0, 1), (1, 0, 1), (4, 3, 5), (3, 4, 5), (4, -3, 5)))
    # T is turned already, and one of these turns would leave it only a little askew.
    letter = chance.choice(letters)
    return _turned("D" if letter == "T" else letter, Fraction(across, slant), Fraction(up, slant))


def angle_kind(chance: Chance) -> Exercise:
    kind = chance.choice(list(_KINDS))
    shape = some_polygon(chance, [k for k in LETTERS if kind in standard_polygon(k).angle_kinds])
    corner = chance.choice([i for i, each in enumerate(shape.angle_kinds) if each == kind])
    text = _("The lit angle is {size}.", size=angle_text(shape, corner))
    lit = Look(lit_corners=[corner], degrees=True)
    steps = Step(text, picture=polygon_scene(shape, lit)), Step(WHAT_TO_LOOK_FOR[f"{kind} angles"])
    picture = polygon_scene(shape, Look(lit_corners=[corner], square_corners=False), size=_SIZE)
    return ChooseIt(
        prompt=_("What kind of angle is lit?"),
        picture=picture._replace(words=_("{shape} Angle {number} is lit.", shape=picture.words, number=corner + 1)),
        options=[Item(label) for label in _KINDS.values()],
        right=list(_KINDS).index(kind),
        diagnose=lambda chosen: mistakes.in_angle_kind(shape, corner, list(_KINDS)[chosen]),
        hint=_("Hold the corner of a page against the angle, inside the shape."),
        explain=lambda _answer: Explanation(_("What kind of angle is it?"), steps),
    )


def wider_angle(chance: Chance) -> Exercise:
    narrow = 5 * chance.between(5, 20)
    wide, arms = narrow + 5 * chance.between(4, 7), chance.choice(((108, 55), (108, 55), (60, 100)))
    pair = chance.shuffled([(narrow, arms[0]), (wide, arms[1])])
    angles = [(label, size, arm, 10 * chance.between(0, 5)) for label, (size, arm) in zip("AB", pair, strict=True)]
    text = _("An angle is how wide the arms open. Their length does not matter.")
    shown = step(text, degrees(wide), ">", degrees(narrow), angles_scene(angles, measured=True))
    return ChooseIt(
        prompt=_("Which angle is bigger?"),
        picture=angles_scene(angles),
        options=[Item(_("Angle {letter}", letter=letter)) for letter in "AB"],
        right=int(pair[1][0] == wide),
        diagnose=lambda chosen: mistakes.in_wider_angle(pair[chosen], pair[1 - chosen]),
        hint=_("Look only at the part near the corner. Which one opens wider?"),
        explain=lambda _answer: Explanation(_("Which angle is bigger?"), (shown,)),
    )


def _count(shape: Polygon, counted: str) -> Exercise:
    count = len(COUNTABLES[counted].find(shape))
    return TypeIt(
        prompt=_("How many {things} does this polygon have?", things=COUNTABLES[counted].noun(2)),
        picture=polygon_scene(shape, size=_SIZE),
        value=Fraction(count),
        written=str(count),
        counts=True,
        hint=WHAT_TO_LOOK_FOR[counted].partition(" Matching")[0],
        explain=lambda _answer: explain_count(shape, counted),
    )


def count_angles(chance: Chance) -> Exercise:
    return _count(some_polygon(chance), chance.choice(("acute angles", "right angles", "obtuse angles")))


def count_sides(chance: Chance) -> Exercise:
    return _count(some_polygon(chance), "sides")


def count_parallel_pairs(chance: Chance) -> Exercise:
    return _count(some_polygon(chance, "BCDEHJKNQRS"), "pairs of parallel sides")


def two_sides(chance: Chance) -> Exercise:
    shape = some_polygon(chance, "BCDEJKMNQ")
    every = [(i, j) for j in range(shape.side_count) for i in range(j)]
    plain = [pair for pair in every if pair not in shape.parallel_pairs + shape.perpendicular_pairs]
    groups = [shape.parallel_pairs, shape.perpendicular_pairs, tuple(plain)]
    right = chance.choice([index for index, group in enumerate(groups) if group])
    first, second = pair = chance.choice(groups[right])
    names = listed(map(side_name, pair))
    text = (
        _("Sides {names} run the same way and never meet. They are parallel.", names=names),
        _("Sides {names} make a square corner. They are perpendicular.", names=names),
        _("The lines of sides {names} meet, but not at a square corner. They are neither.", names=names),
    )[right]
    marked = Look(marks=True, side_names=True, lit_sides=pair, extended=pair)
    return ChooseIt(
        prompt=_("Look at sides {names}. What are they?", names=names),
        picture=polygon_scene(shape, Look(side_names=True, lit_sides=pair), size=(320, 230)),
        options=[Item(_("Parallel")), Item(_("Perpendicular")), Item(_("Neither"))],
        right=right,
        diagnose=lambda chosen: mistakes.in_side_pair(shape, (first, second), said_perpendicular=chosen == 1),
        hint=_("Parallel sides never meet. Perpendicular sides make a square corner."),
        explain=lambda _answer: Explanation(
            _("What are sides {names}?", names=names), (Step(text, picture=polygon_scene(shape, marked)),)
        ),
    )


def sort_by_cards(chance: Chance, prompt: str, cards: Sequence[Property], hint: str) -> Exercise:
    """Four polygons: some that fit, and near misses where there are any."""
    fitting = [k for k in LETTERS if mistakes.fits(standard_polygon(k), cards)]
    others = chance.shuffled(k for k in LETTERS if k not in fitting)
    others.sort(key=lambda k: not any(card.holds(standard_polygon(k)) for card in cards))
    chosen = chance.shuffled(fitting)[: chance.between(1, 3)]
    shapes = [standard_polygon(k) for k in chance.shuffled([*chosen, *others[: 4 - len(chosen)]])]
    places = tuple(int(not mistakes.fits(shape, cards)) for shape in shapes)

    def diagnose(answer: Sequence[int]) -> str | None:
        taken, left = ([shape for shape, at in zip(shapes, answer, strict=True) if at == place] for place in (0, 1))
        return mistakes.in_choice(cards, taken, left)

    def explain(answer: Sequence[int]) -> Explanation:
        index = next((i for i, place in enumerate(places) if answer[i] != place), places.index(0))
        return explain_fit("ABCD"[index], shapes[index], cards)

    return SortIt(
        prompt=prompt,
        items=[Item(k, polygon_scene(shape, size=(150, 120))) for k, shape in zip("ABCD", shapes, strict=True)],
        bins=(_("Yes"), _("No")),
        places=places,
        diagnose=diagnose,
        hint=hint,
        explain=explain,
    )


def sort_by_one(chance: Chance, card: Property) -> Exercise:
    prompt = _("Which polygons fit this card? “{card}”", card=card.wording)
    return sort_by_cards(chance, prompt, [card], _("Check one polygon at a time. Turn your head if it helps."))


def sort_by_sides(chance: Chance) -> Exercise:
    counted = chance.choice(("equal sides", "opposite sides equal", "opposite sides parallel", ""))
    return sort_by_one(
        chance, Property(counted, "all") if counted else Property("pairs of perpendicular sides", "at least", 1)
    )


def build(prompt: str, wanted: Sequence[Property], hint: str) -> BuildIt:
    def explain(answer: Polygon | None) -> Explanation:
        assert exercise.key is not None
        example = Step(
            _("Here is one that works."), picture=polygon_scene(exercise.key, Look(marks=True, degrees=True))
        )
        shape = answer or exercise.key
        card = next((card for card in wanted if not card.holds(shape)), wanted[-1])
        told = explain_property(shape, card)
        return replace(told, steps=told.steps + (example,) * (not told.holds))

    exercise = BuildIt(
        prompt=prompt,
        wanted=tuple(wanted),
        diagnose=lambda shape: mistakes.in_choice(wanted[-1:], [shape], []),
        hint=hint,
        explain=explain,
    )
    return exercise


def _build_one(card: Property) -> Exercise:
    return build(
        _("Build a polygon for this card: “{card}”", card=card.wording), [card], WHAT_TO_LOOK_FOR[card.counted]
    )


def build_angles(chance: Chance) -> Exercise:
    kind, count = chance.choice((("right", 1), ("right", 2), ("obtuse", 1), ("obtuse", 2), ("reflex", 1), ("acute", 3)))
    return _build_one(Property(f"{kind} angles", "exactly", count))


def build_sides(chance: Chance) -> Exercise:
    pairs = [Property("pairs of parallel sides", "exactly", count) for count in (1, 2, 3)]
    return _build_one(chance.choice([*pairs, Property("equal sides", "all"), Property("opposite sides equal", "all")]))
