"""Questions on angles."""

from dataclasses import dataclass, replace
from typing import Self

from ...core.geometry import mistakes
from ...core.geometry.polygon import Polygon
from ...core.geometry.properties import Property
from ...core.geometry.standard_polygons import standard_polygon
from ...core.messages import Text, _, sentences
from ...drawing.scene import Scene
from ...drawing.shapes.polygons import Look, angles_scene, polygon_scene
from ...explanations.explanation import Explanation, Step
from ...explanations.notation.expressions import degrees
from ...explanations.shapes.polygons import WHAT_TO_LOOK_FOR
from ...explanations.shapes.reasons import against_a_page
from ...explanations.steps import step
from ...games.chance import Chance
from ..forms import ChooseIt
from ..question import Item, View
from ..scope import Scope
from .shared import LETTERS, PICTURE_SIZE, BuildForCard, CountOnPolygon, some_polygon

_KINDS = {"acute": _("Acute"), "right": _("Right"), "obtuse": _("Obtuse"), "reflex": _("Reflex")}


@dataclass(frozen=True)
class AngleKind(ChooseIt):
    kind = "angle_kind"
    shape: Polygon
    corner: int

    @classmethod
    def generate(cls, chance: Chance, scope: Scope) -> Self:
        kind = chance.choice(list(_KINDS))
        shape = some_polygon(chance, [k for k in LETTERS if kind in standard_polygon(k).angle_kinds])
        return cls(shape, chance.choice([i for i, each in enumerate(shape.angle_kinds) if each == kind]))

    def view(self) -> View:
        picture = polygon_scene(self.shape, Look(lit_corners=[self.corner], square_corners=False), size=PICTURE_SIZE)
        return View(
            _("What kind of angle is lit?"),
            hint=_("Hold the corner of a page against the angle, inside the shape."),
            picture=picture._replace(
                words=sentences(picture.words, _("Angle {number} is lit.", number=self.corner + 1))
            ),
            items=tuple(map(Item, _KINDS.values())),
        )

    @property
    def key(self) -> int:
        return list(_KINDS).index(self.shape.angle_kinds[self.corner])

    def diagnose(self, chosen: int) -> str | None:
        return mistakes.in_angle_kind(self.shape, self.corner, list(_KINDS)[chosen])

    def one_way(self, answer: int) -> Explanation:
        kind, look = self.shape.angle_kinds[self.corner], Look(lit_corners=[self.corner], degrees=True)
        tried = against_a_page(self.shape, self.corner, look).after(_("Look at the lit angle."))
        tried = replace(tried, picture=tried.picture or polygon_scene(self.shape, look))
        named = Step(
            sentences(WHAT_TO_LOOK_FOR[f"{kind} angles"], _("So the answer is “{answer}”.", answer=_KINDS[kind]))
        )
        return Explanation(_("What kind of angle is it?"), (tried, named))

    def what_it_means(self, answer: int) -> Text:
        return sentences(WHAT_TO_LOOK_FOR[f"{list(_KINDS)[answer]} angles"], _("The lit angle is not like that."))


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
        narrow = 5 * chance.between(5, 20)
        wide, arms = narrow + 5 * chance.between(4, 7), chance.choice(((108, 55), (108, 55), (60, 100)))
        pair = chance.shuffled([(narrow, arms[0]), (wide, arms[1])])
        first, second = (Angle(size, arm, 10 * chance.between(0, 5)) for size, arm in pair)
        return cls((first, second))

    def view(self) -> View:
        return View(
            _("Which angle is bigger?"),
            hint=_("Look only at the part near the corner. Which one opens wider?"),
            picture=self._picture(measured=False),
            items=tuple(Item(_("Angle {letter}", letter=letter)) for letter in "AB"),
        )

    @property
    def key(self) -> int:
        return max((0, 1), key=lambda place: self.angles[place].degrees)

    def diagnose(self, chosen: int) -> str | None:
        one, other = self.angles[chosen], self.angles[1 - chosen]
        return mistakes.in_wider_angle((one.degrees, one.arms), (other.degrees, other.arms))

    def one_way(self, answer: int) -> Explanation:
        narrow, wide = sorted(angle.degrees for angle in self.angles)
        text: Text = _("An angle is how wide the arms open. Their length does not matter.")
        text = sentences(text, _("Angle {letter} opens wider.", letter="AB"[self.key]))
        shown = step(text, degrees(wide), ">", degrees(narrow), self._picture(measured=True))
        return Explanation(_("Which angle is bigger?"), (shown,))

    def _picture(self, *, measured: bool) -> Scene:
        labelled = zip("AB", self.angles, strict=True)
        return angles_scene(
            [(label, each.degrees, each.arms, each.turn) for label, each in labelled], measured=measured
        )

    def is_sound(self) -> bool:
        narrow, wide = sorted(angle.degrees for angle in self.angles)
        return 0 < narrow < wide < 180 and all(angle.arms for angle in self.angles)


@dataclass(frozen=True)
class CountAngles(CountOnPolygon):
    kind = "count_angles"

    @classmethod
    def generate(cls, chance: Chance, scope: Scope) -> Self:
        return cls(some_polygon(chance), chance.choice(("acute angles", "right angles", "obtuse angles")))


@dataclass(frozen=True)
class BuildAngles(BuildForCard):
    kind = "build_angles"

    @classmethod
    def generate(cls, chance: Chance, scope: Scope) -> Self:
        kind, count = chance.choice(
            (("right", 1), ("right", 2), ("obtuse", 1), ("obtuse", 2), ("reflex", 1), ("acute", 3))
        )
        return cls(Property(f"{kind} angles", "exactly", count))
