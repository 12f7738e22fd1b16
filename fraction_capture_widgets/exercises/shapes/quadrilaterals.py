"""Questions on the names of quadrilaterals."""

from dataclasses import dataclass
from typing import Self

from ...core.families.claims import FamilyClaim
from ...core.geometry import mistakes
from ...core.geometry.names import definitions, described, name_text, with_article
from ...core.geometry.polygon import Polygon
from ...core.geometry.properties import CARDS, Property
from ...core.geometry.standard_polygons import standard_polygon
from ...core.messages import _, sentences
from ...drawing.shapes.polygons import Look, polygon_scene
from ...explanations.explanation import Explanation, Step
from ...explanations.shapes.families import proof_steps
from ...explanations.shapes.polygons import explain_name
from ...games.chance import Chance
from ..forms import YES_NO, BuildIt, ChooseIt
from ..question import Item, View
from ..scope import Scope
from .shared import some_polygon

_HOW_OFTEN = Item(_("Always")), Item(_("Sometimes")), Item(_("Never"))


_FAMILY = ("parallelogram", "rectangle", "rhombus", "square")


_BUILDABLE = ("rhombus", "parallelogram", "kite", "dart")
_PLAINEST = {"parallelogram": "B", "rectangle": "E", "rhombus": "N", "square": "D", "dart": "I"}
"""For each name, a polygon that is nothing more special."""


@dataclass(frozen=True)
class IsItA(ChooseIt):
    kind = "is_it_a"
    name: str
    shape: Polygon
    trapezoid: str

    @classmethod
    def generate(cls, chance: Chance, scope: Scope) -> Self:
        name = chance.choice((*_FAMILY, "rectangle", "rhombus", "trapezoid"))
        return cls(name, some_polygon(chance, "BDDDEJKNNQ"), scope.settings.trapezoid)

    def view(self) -> View:
        meaning = described(self.name, self.trapezoid).meaning
        return View(
            # Books disagree about the trapezoid, so the question says which meaning it has here.
            sentences(
                meaning if self.name == "trapezoid" else None, _("Is this {name}?", name=with_article(self.name))
            ),
            hint=meaning,
            picture=polygon_scene(self.shape, Look(marks=True), size=(300, 200)),
            items=YES_NO,
        )

    @property
    def key(self) -> int:
        return 0 if self.name in self.shape.names(trapezoid=self.trapezoid) else 1

    def diagnose(self, chosen: int) -> str | None:
        return mistakes.in_naming(self.shape, self.name, said_yes=chosen == 0)

    def one_way(self, answer: int) -> Explanation:
        return explain_name(self.shape, described(self.name, self.trapezoid))

    def is_sound(self) -> bool:
        return self.name in (*_FAMILY, "trapezoid") and self.shape.side_count == 4


@dataclass(frozen=True)
class AlwaysOrSometimes(ChooseIt):
    kind = "always_or_sometimes"
    first: str
    second: str

    @classmethod
    def generate(cls, chance: Chance, scope: Scope) -> Self:
        first, second = chance.shuffled(_FAMILY)[:2]
        return cls("dart" if chance.percent(15) else first, second)

    def view(self) -> View:
        other = with_article(self.second)
        if self.first == "dart":
            return View(
                _("A dart is a quadrilateral with a dent. Is a dart also {other}?", other=other),
                hint=_("Can a shape with a dent and only four sides have parallel sides?"),
                items=_HOW_OFTEN,
            )
        prompt = _("Is {one} also {other}?", one=with_article(self.first), other=other)
        return View(prompt, hint=described(self.second).meaning, items=_HOW_OFTEN)

    @property
    def key(self) -> int:
        if self.first == "dart":
            return 2
        return 0 if self.second in standard_polygon(_PLAINEST[self.first]).names() else 1

    def diagnose(self, chosen: int) -> str | None:
        said = ("always", "sometimes", "never")[chosen]
        return None if self.first == "dart" else mistakes.in_family(self.first, self.second, said)

    def one_way(self, answer: int) -> Explanation:
        one, other = described(self.first), described(self.second)
        steps = [Step(other.meaning)]
        if self.key == 1:
            both = _(
                "This {name} is a special one. It is {other} as well.", name=name_text(self.first), other=other.called
            )
            plain = _("This {name} is not. So the answer is “Sometimes”.", name=name_text(self.first))
            for text, letter in ((both, "D"), (plain, _PLAINEST[self.first])):
                steps.append(
                    Step(text, picture=polygon_scene(standard_polygon(letter), Look(marks=True), size=(260, 160)))
                )
            return Explanation(self.view().prompt, tuple(steps))
        *reasons, last = proof_steps(FamilyClaim("", "all" if self.key == 0 else "no", one, other))
        return Explanation(
            self.view().prompt,
            (
                *reasons,
                last.before(_("So the answer is “Always”.") if self.key == 0 else _("So the answer is “Never”.")),
            ),
        )

    def is_sound(self) -> bool:
        return self.first in _PLAINEST and self.second in _FAMILY and self.first != self.second


@dataclass(frozen=True)
class BuildQuadrilateral(BuildIt):
    kind = "build_quadrilateral"
    name: str

    @classmethod
    def generate(cls, chance: Chance, scope: Scope) -> Self:
        return cls(chance.choice(_BUILDABLE))

    def view(self) -> View:
        return View(
            _("Build {name} with no right angles.", name=with_article(self.name)), hint=described(self.name).meaning
        )

    @property
    def wanted(self) -> tuple[Property, ...]:
        return (*definitions()[self.name], CARDS["no_right_angles"])

    def is_sound(self) -> bool:
        return self.name in _BUILDABLE
