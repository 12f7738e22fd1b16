"""What several kinds of question on polygons are made from."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, lru_cache
from itertools import combinations
from typing import Self

from ...core.fractions.written import TypedNumber
from ...core.geometry.lettered import shapes
from ...core.geometry.mistakes import fits, in_angle_count, in_choice
from ...core.geometry.names import definitions, with_article
from ...core.geometry.polygon import Polygon
from ...core.geometry.properties import COUNTABLES, Property
from ...core.geometry.standard_polygons import standard_polygon
from ...core.messages import Text, _, sentences
from ...core.typed.numbers import DEGREES, MEASURED
from ...drawing.shapes.polygons import polygon_scene
from ...explanations.explanation import Explanation, Step
from ...explanations.shapes.polygons import explain_count, explain_fit, what_to_look_for
from ...games.chance import Chance
from ..forms import BuildIt, CountIt, Places, SortIt, asking_about
from ..question import Item, View
from ..scope import NoQuestion, Scope

LETTERS = "ABCDEFGHIJKLMNOPQRST"
PICTURE_SIZE = (300, 210)
TRY_DRAWING = (_("What happens when you try to draw one?"), _("What would stop you from drawing one?"))
"""For a wrong yes, and a wrong no, to whether there can be such a shape."""

# Saved questions name these by their letters, so one may be added but none changed.
_MORE_SHAPES = {
    "a": [(0, 2), (5, 2), (5, 0), (9, 4), (5, 8), (5, 6), (0, 6)],  # arrow
    "b": [(0, 0), (8, 0), (8, 6), (4, 3), (0, 6)],  # pentagon with a dent
    "c": [(0, 0), (5, 0), (8, 4), (5, 8), (0, 8), (3, 4)],  # chevron
    "d": [(2, 0), (6, 0), (8, 2), (8, 4), (6, 6), (2, 6), (0, 4), (0, 2)],  # long octagon
    "e": [(0, 0), (8, 0), (8, 3), (5, 6), (0, 6)],  # rectangle with a corner cut off
    "f": [(0, 0), (4, -2), (5, 0), (4, 2)],  # kite with two right angles
    "g": [(3, 0), (5, 0), (5, 4), (8, 4), (8, 6), (0, 6), (0, 4), (3, 4)],  # like a T
    "u": [(0, 0), (7, 0), (0, 4)],  # right scalene triangle
    "v": [(0, 0), (6, 0), (3, 8)],  # acute isosceles triangle
    "w": [(0, 0), (5, 0), (8, 4), (3, 4)],  # rhombus on its side
    "x": [(0, 0), (5, 0), (5, 5)],  # right isosceles triangle
    "y": [(0, 0), (10, 0), (5, 3)],  # obtuse isosceles triangle
    "z": [(0, 0), (13, 0), (5, 8)],  # acute scalene triangle
}
UPRIGHT = "ABCDEFGHJPQeuvwxy"
"""Each stands on a side, and has no dent."""
HARDER = "BCDEIJKLMNQRbcdef"
# The turns come from right triangles, so that a turned polygon stays exact.
TURNS = (1, 0, 1), (4, 3, 5), (3, 4, 5), (4, -3, 5), (-3, 4, 5), (-12, -5, 13)
TURNED = range(1, len(TURNS))


@cache
def polygon(letter: str, turn: int = 0) -> Polygon:
    """A regular one is never turned."""
    shape = Polygon(_MORE_SHAPES[letter]) if letter in _MORE_SHAPES else standard_polygon(letter)
    if shape.made_regular or not turn:
        return shape
    across, up, slant = TURNS[turn]
    cosine, sine = Fraction(across, slant), Fraction(up, slant)
    points = [(int(x), int(y)) for x, y in shape.float_vertices]
    return Polygon([(x * cosine - y * sine, x * sine + y * cosine) for x, y in points])


def some_polygon(chance: Chance, letters: Sequence[str] = LETTERS, level: int = 2) -> Polygon:
    """Upright at level 1, often turned at level 2, and always turned at level 3."""
    turn = chance.choice(((0,), (0, 0, 1, 2, 3), TURNED)[level - 1])
    # T is turned already, and one of these turns would leave it only a little askew.
    letter = chance.choice(letters)
    return polygon("D" if letter == "T" else letter, turn)


def polygon_for(chance: Chance, scope: Scope, first: str, second: str, third: str) -> Polygon:
    return some_polygon(chance, scope.by_level(first, second, third), scope.level)


def polygons_for(chance: Chance, scope: Scope) -> list[Polygon]:
    """All those that the level sorts."""
    if scope.level == 3:
        return [polygon(letter, chance.choice(TURNED)) for letter in HARDER]
    return list(map(polygon, scope.by_level(UPRIGHT, LETTERS, "")))


@lru_cache(maxsize=512)
def is_plain(shape: Polygon) -> bool:
    """Whether it can be judged by eye: no sides are tiny, or nearly parallel, perpendicular or equal."""
    lengths = shape.side_lengths
    if shape.side_count > 8 or 8 * min(lengths) < max(lengths):
        return False
    for pair in combinations(range(shape.side_count), 2):
        short, long = sorted(lengths[side] for side in pair)
        slant = (shape.directions[pair[0]] - shape.directions[pair[1]]) % 90
        is_exact = pair in shape.parallel_pairs + shape.perpendicular_pairs or shape.in_line(*pair)
        if not (is_exact or 9 < slant < 81) or not (shape.equal_sides(*pair) or long > 1.1 * short):
            return False
    return True


class CountUnits(CountIt):
    """The number may come with its unit, or with what was counted."""

    unit_words = DEGREES, MEASURED

    def _count_in(self, answer: str) -> TypedNumber:
        units = r"[°º]|deg(rees?)?\b|cm\b|centimet(er|re)s?\b|\b(long|lines?|symmetry|folds?|reflex)\b"
        return super()._count_in(re.sub(units, "", answer.casefold()))


_HOW_MANY = {
    "acute angles": _("How many acute angles does this polygon have?"),
    "right angles": _("How many right angles does this polygon have?"),
    "obtuse angles": _("How many obtuse angles does this polygon have?"),
    "reflex angles": _("How many reflex angles does this polygon have?"),
    "sides": _("How many sides does this polygon have?"),
    "pairs of parallel sides": _("How many pairs of parallel sides does this polygon have?"),
    "lines of symmetry": _("How many lines of symmetry does this polygon have?"),
}


@dataclass(frozen=True)
class CountOnPolygon(CountUnits):
    shape: Polygon
    counted: str

    def view(self) -> View:
        return View(
            _HOW_MANY[self.counted],
            hint=what_to_look_for(self.counted),
            picture=polygon_scene(self.shape, size=PICTURE_SIZE),
        )

    @property
    def key(self) -> str:
        return str(len(COUNTABLES[self.counted].find(self.shape)))

    def diagnose(self, typed: TypedNumber) -> str | None:
        return in_angle_count(self.shape, self.counted, typed.part.numerator) if typed.form == "whole" else None

    def against_the_question(self, typed: TypedNumber) -> Step:
        told: Text
        if self.key == "0":
            told, picture = _("Try to point to one. This polygon has none."), self.view().picture
        else:
            more, fewer = _("This polygon has more than that."), _("This polygon has fewer than that.")
            told = sentences(more if typed.value < int(self.key) else fewer, _("Look at the marks, and count again."))
            picture = self.one_way(self.key).steps[0].picture
        return Step(sentences(told, asking_about(self.diagnose(typed))), picture=picture)

    def one_way(self, answer: str) -> Explanation:
        return explain_count(self.shape, self.counted)

    def is_sound(self) -> bool:
        return self.counted in _HOW_MANY and is_plain(self.shape)


@dataclass(frozen=True)
class BuildForCard(BuildIt):
    card: Property
    name: str = "polygon"

    def view(self) -> View:
        return View(
            _("Build {name} for this card: “{card}”", name=with_article(self.name), card=self.card.wording),
            hint=what_to_look_for(self.card.counted),
        )

    @property
    def wanted(self) -> tuple[Property, ...]:
        return (self.card,) if self.name == "polygon" else (*definitions()[self.name], self.card)

    def diagnose(self, shape: Polygon) -> str | None:
        return in_choice([self.card], [shape], [])


@dataclass(frozen=True)
class SortByCards(SortIt):
    cards: tuple[Property, ...]
    shapes: tuple[Polygon, ...]

    @classmethod
    def dealt(cls, chance: Chance, scope: Scope, *cards: Property) -> Self:
        """Four polygons: some that fit, and near misses where there are any."""
        pool = polygons_for(chance, scope)
        fitting = [shape for shape in pool if fits(shape, cards)]
        others = chance.shuffled(shape for shape in pool if not fits(shape, cards))
        others.sort(key=lambda shape: not any(card.holds(shape) for card in cards))
        chosen = chance.shuffled(fitting)[: chance.between(1, 3)]
        if not chosen:
            raise NoQuestion
        return cls(cards, tuple(chance.shuffled([*chosen, *others[: 4 - len(chosen)]])))

    def is_sound(self) -> bool:
        return super().is_sound() and all(map(is_plain, self.shapes))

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
