"""Questions on angles."""

from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Self

from ...core.geometry import mistakes
from ...core.geometry.polygon import Polygon
from ...core.geometry.properties import CARDS, Property
from ...core.messages import Text, _, pgettext, sentences
from ...drawing.questions.angle_pictures import angle_scene, lined_up_scene
from ...drawing.scene import Scene
from ...drawing.shapes.polygons import Look, angles_scene, polygon_scene
from ...explanations.explanation import Explanation, Step
from ...explanations.notation.expressions import degrees
from ...explanations.shapes.polygons import WHAT_TO_LOOK_FOR
from ...explanations.shapes.reasons import against_a_page
from ...explanations.steps import step
from ...games.chance import Chance
from ..forms import ChooseIt, Order, OrderIt
from ..question import Item, View
from ..scope import Scope
from .shared import (
    LETTERS,
    PICTURE_SIZE,
    UPRIGHT,
    BuildForCard,
    CountOnPolygon,
    is_plain,
    polygon,
    polygon_for,
    some_polygon,
)

ANGLE_KINDS = {
    "acute": _("Acute"),
    "right": pgettext("kind of angle", "Right"),
    "obtuse": _("Obtuse"),
    "reflex": _("Reflex"),
}
IS_IT_THAT_KIND = {
    "acute": _("Is that angle narrower than the corner of a page?"),
    "right": _("Would the corner of a page fit that angle exactly?"),
    "obtuse": _("Is that angle between a square corner and a straight line?"),
    "reflex": _("Inside the shape, is that angle more than a straight line?"),
}
HOW_WIDE = _("An angle is how wide the arms open. Their length does not matter.")
NEAR_THE_CORNER = _("Look only at the part near the corner. Which one opens wider?")
_HARD_TO_BUILD = (
    ("quadrilateral", "right", 1),
    ("quadrilateral", "right", 2),
    ("quadrilateral", "acute", 1),
    ("quadrilateral", "acute", 3),
    ("pentagon", "right", 3),
    ("pentagon", "obtuse", 2),
    ("hexagon", "right", 5),
    ("hexagon", "obtuse", 4),
)


@dataclass(frozen=True)
class AngleKind(ChooseIt):
    kind = "angle_kind"
    shape: Polygon
    corner: int
    offers_reflex: bool = True

    @classmethod
    def generate(cls, chance: Chance, scope: Scope) -> Self:
        kind = chance.choice(list(ANGLE_KINDS)[: scope.by_level(3, 4, 4)])
        letters = scope.by_level(UPRIGHT, LETTERS, "CILRabcdef")
        shape = some_polygon(chance, [k for k in letters if kind in polygon(k).angle_kinds], scope.level)
        return cls(
            shape, chance.choice([i for i, each in enumerate(shape.angle_kinds) if each == kind]), scope.level > 1
        )

    def view(self) -> View:
        picture = polygon_scene(self.shape, Look(lit_corners=[self.corner], square_corners=False), size=PICTURE_SIZE)
        return View(
            _("What kind of angle is lit?"),
            hint=_("Hold the corner of a page against the angle, inside the shape."),
            picture=picture._replace(
                words=sentences(picture.words, _("Angle {number} is lit.", number=self.corner + 1))
            ),
            items=tuple(map(Item, ANGLE_KINDS.values()))[: 3 + self.offers_reflex],
        )

    @property
    def key(self) -> int:
        return list(ANGLE_KINDS).index(self.shape.angle_kinds[self.corner])

    def diagnose(self, chosen: int) -> str | None:
        return mistakes.in_angle_kind(self.shape, self.corner, list(ANGLE_KINDS)[chosen])

    def nudge(self, answer: int) -> Text:
        return IS_IT_THAT_KIND[list(ANGLE_KINDS)[answer]]

    def one_way(self, answer: int) -> Explanation:
        kind, look = self.shape.angle_kinds[self.corner], Look(lit_corners=[self.corner], degrees=True)
        tried = against_a_page(self.shape, self.corner, look).after(_("Look at the lit angle."))
        tried = replace(tried, picture=tried.picture or polygon_scene(self.shape, look))
        named = Step(
            sentences(WHAT_TO_LOOK_FOR[f"{kind} angles"], _("So the answer is “{answer}”.", answer=ANGLE_KINDS[kind]))
        )
        return Explanation(_("What kind of angle is it?"), (tried, named))

    def what_it_means(self, answer: int) -> Text:
        return sentences(WHAT_TO_LOOK_FOR[f"{list(ANGLE_KINDS)[answer]} angles"], _("The lit angle is not like that."))

    def is_sound(self) -> bool:
        return is_plain(self.shape) and self.key < 3 + self.offers_reflex


@dataclass(frozen=True)
class Angle:
    degrees: int
    arms: int
    turn: int


@dataclass(frozen=True)
class WiderAngle(ChooseIt):
    kind = "wider_angle"
    angles: tuple[Angle, Angle]

    @classmethod
    def generate(cls, chance: Chance, scope: Scope) -> Self:
        narrow = 5 * chance.between(*scope.by_level((5, 16), (5, 20), (8, 28)))
        wide = narrow + 5 * chance.between(*scope.by_level((9, 14), (4, 7), (4, 5)))
        arms = chance.choice(
            scope.by_level(((90, 90), (100, 70)), ((108, 55), (108, 55), (60, 100)), ((95, 45), (95, 45), (45, 95)))
        )
        pair, turns = chance.shuffled([(narrow, arms[0]), (wide, arms[1])]), scope.by_level((0, 0), (0, 5), (6, 33))
        first, second = (Angle(size, arm, 10 * chance.between(*turns)) for size, arm in pair)
        return cls((first, second))

    def view(self) -> View:
        return View(
            _("Which angle is bigger?"),
            hint=NEAR_THE_CORNER,
            picture=self._picture(measured=False),
            items=tuple(Item(_("Angle {letter}", letter=letter)) for letter in "AB"),
        )

    @property
    def key(self) -> int:
        return max((0, 1), key=lambda place: self.angles[place].degrees)

    def diagnose(self, chosen: int) -> str | None:
        one, other = self.angles[chosen], self.angles[1 - chosen]
        return mistakes.in_wider_angle((one.degrees, one.arms), (other.degrees, other.arms))

    def nudge(self, answer: int) -> Text:
        return _("If you laid one angle on the other, which would open wider?")

    def one_way(self, answer: int) -> Explanation:
        narrow, wide = sorted(angle.degrees for angle in self.angles)
        text = sentences(HOW_WIDE, _("Angle {letter} opens wider.", letter="AB"[self.key]))
        shown = step(text, degrees(wide), ">", degrees(narrow), self._picture(measured=True))
        return Explanation(_("Which angle is bigger?"), (shown,))

    def _picture(self, *, measured: bool) -> Scene:
        labelled = zip("AB", self.angles, strict=True)
        return angles_scene(
            [(label, each.degrees, each.arms, each.turn) for label, each in labelled], measured=measured
        )

    def is_sound(self) -> bool:
        narrow, wide = sorted(angle.degrees for angle in self.angles)
        return 10 <= narrow <= wide - 15 < 165 and all(40 <= angle.arms <= 110 for angle in self.angles)


@dataclass(frozen=True)
class OrderAngles(OrderIt):
    kind = "order_angles"
    angles: tuple[Angle, ...]

    @classmethod
    def generate(cls, chance: Chance, scope: Scope) -> Self:
        sizes = [5 * chance.between(4, 9)]
        for gap in scope.by_level(((9, 12), (9, 12)), ((6, 11), (6, 11)), ((5, 8), (5, 8), (5, 8))):
            sizes.append(sizes[-1] + 5 * chance.between(*gap))
        if scope.level == 3 and chance.percent(40):
            sizes[-1] = 10 * chance.between(22, 30)
        # The narrowest has the longest arms. The rest are mixed, or "shortest last" would always work.
        arms = [56] * 3 if scope.level == 1 else [58, *chance.shuffled((30, 50, 40)[: len(sizes) - 1])]
        turns = scope.by_level((0, 0), (0, 9), (0, 35))
        made = [Angle(size, arm, 10 * chance.between(*turns)) for size, arm in zip(sizes, arms, strict=True)]
        return cls(tuple(chance.shuffled(made)))

    def view(self) -> View:
        items = (
            Item(_("Angle {letter}", letter=letter), angle_scene(each.degrees, each.arms, each.turn, side=124))
            for letter, each in zip("ABCD", self.angles, strict=False)
        )
        return View(
            _("Put the marked angles in order, from smallest to biggest."),
            hint=_("Look only at the mark near each corner. How far around does it go?"),
            items=tuple(items),
            bins=(_("Smallest"), _("Biggest")),
        )

    def called(self, item: int) -> Text:
        return _("angle {letter}", letter="ABCD"[item])

    @property
    def key(self) -> Order:
        return tuple(sorted(range(len(self.angles)), key=lambda place: self.angles[place].degrees))

    def diagnose(self, early: int, late: int) -> str | None:
        one, other = self.angles[late], self.angles[early]
        return mistakes.in_wider_angle((one.degrees, one.arms), (other.degrees, other.arms))

    def side_by_side(self, early: int, late: int) -> Scene:
        return self._lined_up((early, late))

    def one_way(self, answer: Order) -> Explanation:
        text = sentences(HOW_WIDE, _("Turn the angles the same way, and make their arms the same length."))
        steps = [Step(text, picture=self._lined_up(self.key))]
        for one, other in pairwise(self.key):
            text = _("Angle {one} is smaller. Angle {other} opens wider.", one="ABCD"[one], other="ABCD"[other])
            steps.append(step(text, degrees(self.angles[one].degrees), "<", degrees(self.angles[other].degrees)))
        steps[-1] = steps[-1].before(_("So the order is {order}.", order=self.describe(self.key)))
        return Explanation(self.view().prompt, tuple(steps))

    def _lined_up(self, order: Order) -> Scene:
        return lined_up_scene([("ABCD"[place], self.angles[place].degrees) for place in order])

    def is_sound(self) -> bool:
        sizes = sorted(angle.degrees for angle in self.angles)
        is_clear = all(wide - narrow >= 20 for narrow, wide in pairwise([0, *sizes, 360]))
        return len(sizes) in (3, 4) and is_clear and all(28 <= angle.arms <= 58 for angle in self.angles)


@dataclass(frozen=True)
class CountAngles(CountOnPolygon):
    kind = "count_angles"

    @classmethod
    def generate(cls, chance: Chance, scope: Scope) -> Self:
        shape, usual = polygon_for(chance, scope, "BCDEGJQeux", LETTERS, "CIKLRabcef"), ("acute", "right", "obtuse")
        return cls(shape, f"{chance.choice(scope.by_level(('right',), usual, (*usual, 'reflex')))} angles")


@dataclass(frozen=True)
class BuildAngles(BuildForCard):
    kind = "build_angles"

    @classmethod
    def generate(cls, chance: Chance, scope: Scope) -> Self:
        if scope.level == 1:
            some = [Property(f"{kind} angles", "at least", n) for kind in ("acute", "right", "obtuse") for n in (1, 2)]
            return cls(chance.choice([*some, CARDS["all_right_angles"], CARDS["no_right_angles"]]))
        usual = ("right", 1), ("right", 2), ("obtuse", 1), ("obtuse", 2), ("reflex", 1), ("acute", 3)
        name, kind, count = chance.choice(
            [("polygon", *each) for each in usual] if scope.level == 2 else _HARD_TO_BUILD
        )
        return cls(Property(f"{kind} angles", "exactly", count), name)
