"""What several kinds of question on polygons are made from."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from typing import Self

from ...core.fractions.written import TypedNumber
from ...core.geometry.lettered import shapes
from ...core.geometry.mistakes import fits, in_angle_count, in_choice
from ...core.geometry.polygon import Polygon
from ...core.geometry.properties import COUNTABLES, Property
from ...core.geometry.standard_polygons import standard_polygon
from ...core.messages import Text, _
from ...drawing.shapes.polygons import polygon_scene
from ...explanations.explanation import Explanation
from ...explanations.shapes.polygons import explain_count, explain_fit, what_to_look_for
from ...games.chance import Chance
from ..forms import BuildIt, CountIt, Places, SortIt
from ..question import Item, View

LETTERS = "ABCDEFGHIJKLMNOPQRST"


PICTURE_SIZE = (300, 210)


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


@dataclass(frozen=True)
class CountOnPolygon(CountIt):
    shape: Polygon
    counted: str

    def view(self) -> View:
        return View(
            _("How many {things} does this polygon have?", things=COUNTABLES[self.counted].noun(2)),
            hint=what_to_look_for(self.counted),
            picture=polygon_scene(self.shape, size=PICTURE_SIZE),
        )

    @property
    def key(self) -> str:
        return str(len(COUNTABLES[self.counted].find(self.shape)))

    def diagnose(self, typed: TypedNumber) -> str | None:
        return in_angle_count(self.shape, self.counted, typed.part.numerator) if typed.form == "whole" else None

    def one_way(self, answer: str) -> Explanation:
        return explain_count(self.shape, self.counted)

    def is_sound(self) -> bool:
        return self.counted in ("acute angles", "right angles", "obtuse angles", "sides", "pairs of parallel sides")


@dataclass(frozen=True)
class BuildForCard(BuildIt):
    card: Property

    def view(self) -> View:
        return View(
            _("Build a polygon for this card: “{card}”", card=self.card.wording),
            hint=what_to_look_for(self.card.counted),
        )

    @property
    def wanted(self) -> tuple[Property, ...]:
        return (self.card,)

    def diagnose(self, shape: Polygon) -> str | None:
        return in_choice([self.card], [shape], [])


@dataclass(frozen=True)
class SortByCards(SortIt):
    cards: tuple[Property, ...]
    shapes: tuple[Polygon, ...]

    @classmethod
    def dealt(cls, chance: Chance, *cards: Property) -> Self:
        """Four polygons: some that fit, and near misses where there are any."""
        fitting = [k for k in LETTERS if fits(standard_polygon(k), cards)]
        others = chance.shuffled(k for k in LETTERS if k not in fitting)
        others.sort(key=lambda k: not any(card.holds(standard_polygon(k)) for card in cards))
        chosen = chance.shuffled(fitting)[: chance.between(1, 3)]
        return cls(cards, tuple(map(standard_polygon, chance.shuffled([*chosen, *others[: 4 - len(chosen)]]))))

    def view(self) -> View:
        if len(self.cards) == 1:
            prompt = _("Which shapes fit this card? “{card}”", card=self.cards[0].wording)
            hint = _("Check one shape at a time. Turn your head if it helps.")
        else:
            angle, side = self.cards
            prompt = _("Which shapes fit both cards? “{angle}” and “{side}”", angle=angle.wording, side=side.wording)
            hint = _("Check the first card, then the second. Both must be true.")
        items = (Item(LETTERS[n], polygon_scene(shape, size=(150, 120))) for n, shape in enumerate(self.shapes))
        return View(prompt, hint, items=tuple(items), bins=(_("Yes"), _("No")))

    def called(self, item: int) -> Text:
        return shapes([LETTERS[item]])

    @property
    def key(self) -> Places:
        return tuple(int(not fits(shape, self.cards)) for shape in self.shapes)

    def diagnose(self, answer: Places) -> str | None:
        taken, left = (
            [shape for shape, at in zip(self.shapes, answer, strict=True) if at == place] for place in (0, 1)
        )
        return in_choice(self.cards, taken, left)

    def first_slip(self, answer: Places) -> int:
        """One that was wrongly taken, if there is one, as the question that `diagnose` leads to is about those."""
        return next((item for item in self.misplaced(answer) if answer[item] == 0), super().first_slip(answer))

    def one_way(self, answer: Places) -> Explanation:
        slip = self.first_slip(answer)
        return explain_fit(LETTERS[slip], self.shapes[slip], self.cards)
