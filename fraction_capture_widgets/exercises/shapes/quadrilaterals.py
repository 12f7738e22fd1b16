"""Questions on the names of quadrilaterals."""

from dataclasses import dataclass
from typing import Self

from ...core.families.claims import FamilyClaim
from ...core.geometry import mistakes
from ...core.geometry.names import definitions, described, with_article
from ...core.geometry.pegs import polygon_on
from ...core.geometry.polygon import Polygon
from ...core.geometry.properties import CARDS, Property
from ...core.messages import Text, _, sentences
from ...core.misconceptions import first_that_fits
from ...drawing.shapes.polygons import Look, polygon_scene
from ...explanations.explanation import Explanation, Step
from ...explanations.shapes.families import proof_steps
from ...explanations.shapes.polygons import explain_name
from ...games.chance import Chance
from ..forms import YES_NO, BuildIt, ChooseIt
from ..question import Item, View
from ..scope import Scope
from .shared import is_plain, polygon, polygon_for

_HOW_OFTEN = Item(_("Always")), Item(_("Sometimes")), Item(_("Never"))
ALWAYS, SOMETIMES, NEVER = range(3)
FAMILY = "parallelogram", "rectangle", "rhombus", "square"
FIRST_NAMES = "quadrilateral", "rectangle", "rhombus", "square"
"""Those of grade 3."""
PLAINEST = {"parallelogram": "B", "rectangle": "E", "rhombus": "N", "square": "D", "dart": "I"}
"""For each name, a polygon that is nothing more special."""
PLAINEST |= {"kite": "K", "quadrilateral": "S"}

_NO_RIGHT_ANGLES = CARDS["no_right_angles"]
_PLAIN_ON_PEGS = {
    "quadrilateral": [(1, 1), (7, 1), (6, 5), (3, 4)],
    "parallelogram": [(1, 1), (5, 1), (7, 4), (3, 4)],
    "rectangle": [(1, 1), (7, 1), (7, 4), (1, 4)],
    "rhombus": [(1, 3), (4, 1), (7, 3), (4, 5)],
}
"""A square would do for any of these, but it is a poor example."""
_TO_BUILD: tuple[list[tuple[str, Property | None]], ...] = (
    [
        *((name, None) for name in (*FIRST_NAMES, "parallelogram")),
        *(("quadrilateral", CARDS[card]) for card in ("no_right_angles", "all_right_angles", "all_sides_equal")),
    ],
    [(name, _NO_RIGHT_ANGLES) for name in ("rhombus", "parallelogram", "kite", "dart")],
    [
        *((name, CARDS["some_right_angle"]) for name in ("rhombus", "parallelogram")),
        *((name, CARDS["all_sides_equal"]) for name in ("rectangle", "parallelogram", "kite")),
        ("kite", Property("right angles", "exactly", 1)),
        ("parallelogram", Property("lines of symmetry", "exactly", 0)),
    ],
)


def how_often(first: str, second: str) -> int:
    """Whether one is also the other. A square has every name but "dart", so it settles "sometimes"."""
    if second in polygon(PLAINEST[first]).names():
        return ALWAYS
    return NEVER if first == "dart" or second == "triangle" else SOMETIMES


def how_often_steps(first: str, second: str) -> list[Step]:
    one, other, answer = described(first), described(second), how_often(first, second)
    if answer != SOMETIMES:
        return proof_steps(FamilyClaim("", "all" if answer == ALWAYS else "no", one, other))
    return [Step(other.meaning), example_step(first, second, is_both=True), example_step(first, second, is_both=False)]


def example_step(first: str, second: str, *, is_both: bool) -> Step:
    """For names that only sometimes go together."""
    one, other = with_article(first), with_article(second)
    text = _("This shape is {one}, but it is not {other}.", one=one, other=other)
    if is_both:
        text = _("This shape is {one}, and it is {other} as well.", one=one, other=other)
    shape = polygon("D" if is_both else PLAINEST[first])
    return Step(text, picture=polygon_scene(shape, Look(marks=True), size=(260, 160)))


def family_mistake(first: str, second: str, said: int) -> str | None:
    if said == how_often(first, second) or how_often(first, second) == NEVER:
        return None
    if first in FAMILY and second in FAMILY:
        return mistakes.in_family(first, second, ("always", "sometimes", "never")[said])
    return first_that_fits(
        no_class_inclusion=said == NEVER,
        reverses_family_statement=said == ALWAYS and how_often(second, first) == ALWAYS,
    )


def drawing_test(first: str, second: str, said: int) -> Text:
    """Asks for the drawings that would settle "always", "sometimes" or "never"."""
    one, other = with_article(first), with_article(second)
    return (
        _("Can you draw {one} that is not {other}?", one=one, other=other),
        _("Can you draw {one} that is {other}, and also {one} that is not?", one=one, other=other),
        _("Can you draw {one} that is also {other}?", one=one, other=other),
    )[said]


def meanings_of(*names: str) -> Text:
    """Of the names that books define in different ways, or leave out."""
    kite = described("kite").meaning if "kite" in names else None
    return sentences(kite, _("A dart has 4 sides, in two equal pairs, and a dent.") if "dart" in names else None)


@dataclass(frozen=True)
class IsItA(ChooseIt):
    kind = "is_it_a"
    name: str
    shape: Polygon
    trapezoid: str

    @classmethod
    def generate(cls, chance: Chance, scope: Scope) -> Self:
        usual, third = (*FAMILY, "rectangle", "rhombus", "trapezoid"), ("parallelogram", "kite", "trapezoid")
        name = chance.choice(scope.by_level(FIRST_NAMES[1:], usual, third))
        return cls(name, polygon_for(chance, scope, "BDDDEGQww", "BDDDEJKNNQ", "DEIJKNQf"), scope.settings.trapezoid)

    def view(self) -> View:
        meaning = described(self.name, self.trapezoid).meaning
        return View(
            # Books disagree about these two, so the question says which meaning they have here.
            sentences(
                meaning if self.name in ("trapezoid", "kite") else None,
                _("Is this {name}?", name=with_article(self.name)),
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

    def nudge(self, answer: int) -> Text:
        return _("What does a shape need, to be {name}? Does this one have that?", name=with_article(self.name))

    def one_way(self, answer: int) -> Explanation:
        return explain_name(self.shape, described(self.name, self.trapezoid))

    def is_sound(self) -> bool:
        return self.name in (*FAMILY, "trapezoid", "kite") and self.shape.side_count == 4 and is_plain(self.shape)


@dataclass(frozen=True)
class AlwaysOrSometimes(ChooseIt):
    kind = "always_or_sometimes"
    first: str
    second: str

    @classmethod
    def generate(cls, chance: Chance, scope: Scope) -> Self:
        first, second = chance.shuffled(scope.by_level(FIRST_NAMES, FAMILY, FAMILY))[:2]
        if chance.percent(scope.by_level(0, 15, 20)):
            return cls("dart", second)
        return cls(*chance.shuffled(("kite", second))) if scope.level == 3 else cls(first, second)

    def view(self) -> View:
        other = with_article(self.second)
        if self.first == "dart":
            return View(
                _("A dart is a quadrilateral with a dent. Is a dart also {other}?", other=other),
                hint=_("Can a shape with a dent and only four sides have parallel sides?"),
                items=_HOW_OFTEN,
            )
        prompt = _("Is {one} also {other}?", one=with_article(self.first), other=other)
        return View(
            sentences(meanings_of(self.first, self.second), prompt), described(self.second).meaning, items=_HOW_OFTEN
        )

    @property
    def key(self) -> int:
        return how_often(self.first, self.second)

    def diagnose(self, chosen: int) -> str | None:
        return family_mistake(self.first, self.second, chosen)

    def nudge(self, answer: int) -> Text:
        return drawing_test(self.first, self.second, answer)

    def one_way(self, answer: int) -> Explanation:
        *reasons, last = how_often_steps(self.first, self.second)
        ending = _("So the answer is “{answer}”.", answer=_HOW_OFTEN[self.key].label)
        return Explanation(self.view().prompt, (*reasons, last.before(ending)))

    def is_sound(self) -> bool:
        others = FAMILY if self.first == "dart" else (*FAMILY, "quadrilateral", "kite")
        return self.first in PLAINEST and self.second in others and self.first != self.second


@dataclass(frozen=True)
class BuildQuadrilateral(BuildIt):
    kind = "build_quadrilateral"
    name: str
    card: Property | None = _NO_RIGHT_ANGLES

    @classmethod
    def generate(cls, chance: Chance, scope: Scope) -> Self:
        return cls(*chance.choice(scope.by_level(*_TO_BUILD)))

    def view(self) -> View:
        name, hint = with_article(self.name), described(self.name).meaning
        if self.card is None:
            return View(_("Build {name}.", name=name), hint)
        if self.card.lacked:
            return View(_("Build {name} with no {things}.", name=name, things=self.card.lacked), hint)
        return View(_("Build {name} with {things}.", name=name, things=self.card.as_object(4)), hint)

    @property
    def wanted(self) -> tuple[Property, ...]:
        return (*definitions()[self.name], *([self.card] if self.card else []))

    @property
    def key(self) -> Polygon | None:
        pegs = None if self.card else _PLAIN_ON_PEGS.get(self.name)
        return polygon_on(pegs, "square") if pegs else super().key

    def is_sound(self) -> bool:
        return any((self.name, self.card) in level for level in _TO_BUILD)
