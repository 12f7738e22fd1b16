"""Questions on the kinds of triangle, and on which ones there can be."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import Self

from ...core.families.claims import FamilyClaim
from ...core.families.deciding import decide
from ...core.geometry import mistakes
from ...core.geometry.names import Description, described, with_article
from ...core.geometry.pegs import polygon_on
from ...core.geometry.polygon import Polygon, as_claim
from ...core.geometry.properties import Property
from ...core.messages import Text, _, listed, sentence, sentences
from ...drawing.questions.angle_pictures import split_scene
from ...drawing.questions.shape_pictures import sticks_scene
from ...drawing.scene import Scene
from ...drawing.shapes.polygons import Look, polygon_scene
from ...explanations.explanation import Explanation, Step
from ...explanations.notation.expressions import added, degrees
from ...explanations.shapes.families import proof_steps
from ...explanations.shapes.measures import shown_angle
from ...explanations.shapes.polygons import what_to_look_for
from ...explanations.steps import step
from ...games.chance import Chance
from ..forms import YES_NO, BuildIt, ChooseIt
from ..question import View
from ..scope import Scope
from .cases import Case, FromCases, Option, Posed, in_degrees
from .shared import TRY_DRAWING, TURNED

TRIANGLES = "AFuvxyz"
"""One of each kind, standing on a side."""
BY_ANGLES = {
    "acute": (_("Acute triangle"), _("In an acute triangle, all three angles are acute.")),
    "right": (_("Right triangle"), _("A right triangle has a right angle.")),
    "obtuse": (_("Obtuse triangle"), _("An obtuse triangle has an obtuse angle.")),
}
# An equilateral triangle is isosceles too, so the option for two equal sides rules it out.
BY_SIDES = {
    "scalene": (_("Scalene: no equal sides"), _("A scalene triangle has no equal sides.")),
    "isosceles": (_("Isosceles, but not equilateral"), _("That means two equal sides, and a third that is different.")),
    "equilateral": (_("Equilateral: 3 equal sides"), _("In an equilateral triangle, all three sides are equal.")),
}
_BOTH = {
    ("acute", "scalene"): _("Acute and scalene"),
    ("acute", "isosceles"): _("Acute and isosceles"),
    ("acute", "equilateral"): _("Acute and equilateral"),
    ("right", "scalene"): _("Right and scalene"),
    ("right", "isosceles"): _("Right and isosceles"),
    ("right", "equilateral"): _("Right and equilateral"),
    ("obtuse", "scalene"): _("Obtuse and scalene"),
    ("obtuse", "isosceles"): _("Obtuse and isosceles"),
    ("obtuse", "equilateral"): _("Obtuse and equilateral"),
}
# A wrong "acute" always shows a misconception.
_HAS_IT_THAT_ANGLE = {
    "right": _("Is one of its angles exactly 90°?"),
    "obtuse": _("Is one of its angles more than 90°?"),
}
_EQUAL_SIDES = _("How many of its sides are the same length?")
BIGGEST_ANGLE = _("Find the biggest angle. Is it narrower than a square corner, the same, or wider?")
HOW_FAR_STICKS_REACH = _("How far do the two shorter sticks reach, end to end?")
ANGLE_SUM = _("The three angles of any triangle add up to 180°.")
ANGLE_SETS = (
    *((60, 60, 60), (50, 60, 70), (45, 80, 55), (70, 40, 70), (50, 50, 80), (30, 90, 60), (90, 35, 55)),
    *((45, 45, 90), (30, 40, 110), (25, 120, 35), (40, 100, 40), (30, 30, 120)),
)
NO_ANGLE_SETS = (90, 90, 30), (60, 70, 80), (100, 100, 40), (30, 40, 50), (45, 45, 80), (120, 120, 120), (50, 50, 50)
STICK_SETS = (3, 4, 5), (5, 8, 5), (7, 4, 6), (6, 8, 3), (4, 9, 7), (10, 6, 7)
NO_STICK_SETS = (2, 3, 8), (4, 10, 4), (9, 3, 4), (3, 5, 8), (5, 10, 5), (2, 7, 3)


def marked(shape: Polygon) -> Scene:
    return polygon_scene(shape, Look(marks=True), size=(280, 200))


def with_angles(angles: Sequence[int]) -> Polygon:
    first, second, third = map(math.radians, angles)
    reach = 10 * math.sin(second) / math.sin(third)
    return Polygon([(0, 0), (10, 0), (reach * math.cos(first), reach * math.sin(first))])


def by_angles(shape: Polygon) -> str:
    return next(kind for kind in ("right", "obtuse", "acute") if kind in shape.angle_kinds)


def by_sides(shape: Polygon) -> str:
    return list(BY_SIDES)[len(shape.equal_side_groups[0]) - 1]


def angle_steps(shape: Polygon) -> list[Step]:
    kind, biggest = by_angles(shape), shape.angles.index(max(shape.angles))
    picture = polygon_scene(shape, Look(degrees=True, lit_corners=[biggest]))
    if kind == "right":
        return [Step(_("It has an angle of 90°. So it is a right triangle."), picture=picture)]
    if kind == "acute":
        text = _("Each of its angles is less than 90°. So it is an acute triangle.")
    else:
        text = _("Its biggest angle is more than 90°. So it is an obtuse triangle.")
    return [step(text, shown_angle(shape, biggest), "<" if kind == "acute" else ">", degrees(90), picture)]


def side_steps(shape: Polygon) -> list[Step]:
    text = {
        "scalene": _("No two sides are the same length. So it is scalene."),
        "isosceles": _("The two sides with ticks are the same length. So it is isosceles."),
        "equilateral": _("All three sides are the same length. So it is equilateral."),
    }[by_sides(shape)]
    return [Step(text, picture=marked(shape), starts_afresh=True)]


def angle_options(shape: Polygon, *, is_seen: bool = True) -> list[Option]:
    return [
        Option(
            label,
            kind == by_angles(shape),
            meaning,
            mistakes.in_triangle_kind(shape, kind, is_seen=is_seen),
            nudge=_HAS_IT_THAT_ANGLE.get(kind, ""),
        )
        for kind, (label, meaning) in BY_ANGLES.items()
    ]


def side_options(shape: Polygon) -> list[Option]:
    return [
        Option(label, kind == by_sides(shape), meaning, nudge=_EQUAL_SIDES)
        for kind, (label, meaning) in BY_SIDES.items()
    ]


def both_options(shape: Polygon, other: int, *, is_seen: bool = True) -> list[Option]:
    """Two kinds by angles with two by sides, so that both must be right. "Isosceles" is never a wrong half-truth."""
    angle, side = by_angles(shape), by_sides(shape)
    wrong_angle = [kind for kind in BY_ANGLES if kind != angle][other]
    wrong_side = "isosceles" if side == "scalene" else "scalene"
    mistake = mistakes.in_triangle_kind(shape, wrong_angle, is_seen=is_seen)
    nudge = _HAS_IT_THAT_ANGLE.get(wrong_angle, "")
    by_side = _("Look at its sides again.")
    by_angle = sentences(_("Look at its angles again."), BY_ANGLES[wrong_angle][1])
    return [
        Option(_BOTH[angle, side], True),
        Option(_BOTH[angle, wrong_side], flaw=sentences(_("The first name is right."), by_side), nudge=_EQUAL_SIDES),
        Option(
            _BOTH[wrong_angle, side], False, sentences(_("The second name is right."), by_angle), mistake, nudge=nudge
        ),
        Option(
            _BOTH[wrong_angle, wrong_side], False, sentences(_("Neither name fits."), by_angle), mistake, nudge=nudge
        ),
    ]


def _by_angles(given: FromCases) -> Posed:
    shape, prompt = given.shape, _("Look at its angles. What kind of triangle is this?")
    return Posed(prompt, BIGGEST_ANGLE, angle_options(shape), lambda: angle_steps(shape), marked(shape), True)


def _by_sides(given: FromCases) -> Posed:
    shape, prompt = given.shape, _("Look at its sides. What kind of triangle is this?")
    hint = _("Sides with the same tick marks are the same length.")
    return Posed(prompt, hint, side_options(shape), lambda: side_steps(shape), marked(shape), True)


def _by_both(given: FromCases) -> Posed:
    shape = given.shape
    return Posed(
        _("What kind of triangle is this, by its angles and by its sides?"),
        _("The biggest angle gives one name. The number of equal sides gives the other."),
        both_options(shape, *given.numbers),
        lambda: angle_steps(shape) + side_steps(shape),
        marked(shape),
    )


def _by_measures(given: FromCases) -> Posed:
    *angles, other = given.numbers
    shape, facing = with_angles(angles), _("Equal angles face equal sides, and different angles face different sides.")
    return Posed(
        _("A triangle has angles of {angles}. What kind is it?", angles=listed(map(in_degrees, angles))),
        facing,
        both_options(shape, other, is_seen=False),
        lambda: [*angle_steps(shape), side_steps(shape)[0].after(facing)],
    )


@dataclass(frozen=True)
class TriangleKind(FromCases):
    kind = "triangle_kind"
    has_person = False
    levels = (
        [Case("angles", _by_angles, letters="Fuvxyz"), Case("sides", _by_sides, letters="AAFuvxy")],
        [Case("both", _by_both, [(0,), (1,)], TRIANGLES, (0, 0, 1, 2))],
        [
            Case("both", _by_both, [(0,), (1,)], "Fuvxyz", TURNED[2:]),
            *[Case("measures", _by_measures, [(*each, other) for each in ANGLE_SETS for other in (0, 1)])] * 2,
        ],
    )


def sum_steps(angles: Sequence[int]) -> list[Step]:
    total, steps = sum(angles), [Step(sentences(ANGLE_SUM, _("Side by side, they make a straight line.")))]
    steps.append(step(_("Add these three."), added(map(degrees, angles)), "=", degrees(total), split_scene(angles)))
    if total == 180:
        drawn = polygon_scene(with_angles(angles), Look(degrees=True))
        return [*steps, Step(_("Here is a triangle with those angles."), picture=drawn)]
    return [*steps, step(_("No triangle has those angles."), degrees(total), "≠", degrees(180))]


def stick_steps(sticks: Sequence[int]) -> list[Step]:
    short, middle, long = sorted(sticks)
    if short + middle > long:
        sign, text = ">", _("Together they are longer, so they can meet above it. That makes a triangle.")
    elif short + middle == long:
        sign, text = "=", _("They only meet when they lie flat on it. That makes no triangle.")
    else:
        sign, text = "<", _("Even when they lie flat, they cannot reach each other. They make no triangle.")
    start = Step(_("Lay down the longest stick. Join the other two to its ends."), picture=sticks_scene(sticks))
    return [start, step(text, added([short, middle]), sign, long)]


def makes_a_triangle(sticks: Sequence[int]) -> bool:
    return sum(sticks) > 2 * max(sticks)


Wish = tuple[str, str]
"""The name of a triangle, and a name or a property that it must have as well, if any."""
_TWO_NAMES = [(f"{angle} triangle", f"{side} triangle") for angle in BY_ANGLES for side in ("scalene", "isosceles")]
_NOT_EQUILATERAL = [("equilateral triangle", f"{angle} triangle") for angle in ("right", "obtuse")]
_FOLDS = [
    ("scalene triangle", "exactly 1 line of symmetry"),
    ("right triangle", "exactly 1 line of symmetry"),
    ("obtuse triangle", "exactly 1 line of symmetry"),
    ("acute triangle", "no lines of symmetry"),
]
# On the pegs of the square geoboard: one of each kind that it can hold.
_ON_PEGS = "11 71 15", "11 51 55", "21 61 46", "11 71 35", "11 71 43", "31 71 05"


def _with(*things: str) -> list[Wish]:
    return [("triangle", each) for each in things]


# For levels 1 and 2: those that there are, and those that there cannot be.
_TO_JUDGE = (
    (
        _with("exactly 1 right angle", "exactly 1 obtuse angle", "exactly 3 acute angles", "exactly 2 equal sides"),
        _with("exactly 2 right angles", "exactly 3 right angles", "exactly 2 obtuse angles", "one_parallel_pair"),
    ),
    (
        [*_TWO_NAMES, ("equilateral triangle", "acute triangle")],
        [*_NOT_EQUILATERAL, ("right triangle", "obtuse triangle"), ("scalene triangle", "exactly 2 equal angles")],
    ),
)
_TO_BUILD = (
    [
        *((f"{kind} triangle", "") for kind in (*BY_ANGLES, "scalene", "isosceles")),
        *_with("no right angles", "exactly 2 equal sides", "exactly 2 acute angles"),
    ],
    _TWO_NAMES,
    [*_FOLDS, *_NOT_EQUILATERAL, ("right triangle", "exactly 2 equal angles"), ("obtuse triangle", "no equal angles")],
)


@cache
def _second(also: str) -> Description | Property:
    return as_claim(also)


def _conditions(name: str, also: str) -> tuple[Property, ...]:
    second = _second(also or name)
    more = second.conditions if isinstance(second, Description) else (second,)
    return tuple(dict.fromkeys((*described(name).conditions, *more)))


@cache
def _example(name: str, also: str) -> Polygon | None:
    """Triangles come in seven kinds, and these are all of them."""
    kinds = [polygon_on([(int(x), int(y)) for x, y in map(tuple, each.split())], "square") for each in _ON_PEGS]
    kinds.append(polygon_on([(2, 0), (6, 0), (4, 4)], "triangular"))
    return next((shape for shape in kinds if mistakes.fits(shape, _conditions(name, also))), None)


def _why_not(name: str, also: str) -> list[Step]:
    claim = FamilyClaim("", "no", described(name), _second(also))
    assert decide(claim).holds, "Only a proof makes a triangle impossible"
    return proof_steps(claim)


@dataclass(frozen=True)
class TriangleExists(ChooseIt):
    kind = "triangle_exists"
    name: str = "triangle"
    also: str = ""
    angles: tuple[int, ...] = ()
    sticks: tuple[int, ...] = ()

    @classmethod
    def generate(cls, chance: Chance, scope: Scope) -> Self:
        can = chance.percent(50)
        if scope.level < 3:
            return cls(*chance.choice(_TO_JUDGE[scope.level - 1][not can]))
        if chance.percent(50):
            return cls(angles=chance.choice(ANGLE_SETS if can else NO_ANGLE_SETS))
        return cls(sticks=chance.choice(STICK_SETS if can else NO_STICK_SETS))

    def view(self) -> View:
        if self.angles:
            prompt = _("Can a triangle have angles of {angles}?", angles=listed(map(in_degrees, self.angles)))
            return View(prompt, _("What do the angles of a triangle add up to?"), items=YES_NO)
        if self.sticks:
            prompt = _("Can sticks of {lengths} cm make a triangle, end to end?", lengths=listed(self.sticks))
            return View(prompt, _("Lay down the longest. Can the other two meet above it?"), items=YES_NO)
        name, second = with_article(self.name), _second(self.also)
        if isinstance(second, Description):
            prompt = _("Can {name} also be {other}?", name=name, other=second.called)
        elif second.lacked:
            prompt = _("Can {name} have no {things}?", name=name, things=second.lacked)
        else:
            prompt = _("Can {name} have {things}?", name=name, things=second.as_object(3))
        return View(prompt, _("Try to draw one. Can you close it with just three straight sides?"), items=YES_NO)

    @property
    def key(self) -> int:
        if self.also:
            return int(_example(self.name, self.also) is None)
        return int(not (sum(self.angles) == 180 if self.angles else makes_a_triangle(self.sticks)))

    def diagnose(self, chosen: int) -> str | None:
        return mistakes.in_denying_a_triangle(self.name, self.also) if chosen > self.key else None

    def nudge(self, answer: int) -> Text:
        if self.angles:
            return _("Side by side, what would these three angles make?")
        if self.sticks:
            return HOW_FAR_STICKS_REACH
        return TRY_DRAWING[answer]

    def what_it_means(self, answer: int) -> Text:
        return _("But there is such a triangle.") if answer else _("Try to draw it, and see what goes wrong.")

    @property
    def introduction(self) -> Text:
        return _("Here is one way to tell.")

    def one_way(self, answer: int) -> Explanation:
        if not self.also:
            steps = sum_steps(self.angles) if self.angles else stick_steps(self.sticks)
        elif shape := _example(self.name, self.also):
            seen = (sentence(card.evidence(shape)) for card in _conditions(self.name, self.also)[1:])
            picture = polygon_scene(
                shape, Look(marks=True, degrees=True, folds=shape.mirror_places * ("line" in self.also))
            )
            steps = [Step(sentences(_("Look at this triangle."), *seen, _("One example is enough.")), picture=picture)]
        else:
            steps = _why_not(self.name, self.also)
        ending = _("So the answer is “{answer}”.", answer=YES_NO[self.key].label)
        return Explanation(self.view().prompt, (*steps[:-1], steps[-1].before(ending)))

    def is_sound(self) -> bool:
        if sum(map(bool, (self.also, self.angles, self.sticks))) != 1:
            return False
        if self.also:
            return any((self.name, self.also) in wishes for level in _TO_JUDGE for wishes in level)
        if self.angles:
            return len(self.angles) == 3 and all(25 <= each < 180 for each in self.angles) and sum(self.angles) <= 360
        return len(self.sticks) == 3 and 0 < max(self.sticks) <= 6 * min(self.sticks)


@dataclass(frozen=True)
class BuildTriangle(BuildIt):
    kind = "build_triangle"
    may_be_impossible = True
    name: str
    also: str = ""

    @classmethod
    def generate(cls, chance: Chance, scope: Scope) -> Self:
        return cls(*chance.choice(scope.by_level(*_TO_BUILD)))

    def view(self) -> View:
        name, hint = with_article(self.name), described(self.name).meaning
        if not self.also:
            return View(_("Build {name}.", name=name), hint)
        if isinstance(second := _second(self.also), Description):
            prompt = _("Build {name} that is also {other}, if you can.", name=name, other=second.called)
            return View(prompt, sentences(hint, second.meaning))
        if second.lacked:
            prompt = _("Build {name} with no {things}, if you can.", name=name, things=second.lacked)
        else:
            prompt = _("Build {name} with {things}, if you can.", name=name, things=second.as_object(3))
        return View(prompt, sentences(hint, what_to_look_for(second.counted)))

    @property
    def wanted(self) -> tuple[Property, ...]:
        return _conditions(self.name, self.also)

    @property
    def key(self) -> Polygon | None:
        return _example(self.name, self.also)

    def one_way(self, answer: Polygon | None) -> Explanation:
        if self.key:
            return super().one_way(answer)
        return Explanation(self.view().prompt, tuple(_why_not(self.name, self.also)))

    def is_sound(self) -> bool:
        return any((self.name, self.also) in level for level in _TO_BUILD)
