"""Questions on sides."""

from dataclasses import dataclass
from typing import Self

from ...core.geometry import mistakes
from ...core.geometry.polygon import Polygon
from ...core.geometry.properties import CARDS, Property
from ...core.messages import Text, _, listed
from ...drawing.questions.shape_pictures import lines_scene
from ...drawing.shapes.polygons import Look, polygon_scene, side_name
from ...explanations.explanation import Explanation, Step
from ...explanations.shapes.exact import directions
from ...games.chance import Chance
from ..forms import ChooseIt
from ..question import Item, View
from ..scope import Scope
from .measuring import DO_THESE_LINES, WHAT_LINES_DO
from .shared import LETTERS, UPRIGHT, BuildForCard, CountOnPolygon, SortByCards, is_plain, polygon_for

_PARALLEL, _PERPENDICULAR = "pairs of parallel sides", "pairs of perpendicular sides"


@dataclass(frozen=True)
class CountSides(CountOnPolygon):
    kind = "count_sides"

    @classmethod
    def generate(cls, chance: Chance, scope: Scope) -> Self:
        return cls(polygon_for(chance, scope, UPRIGHT, LETTERS, "ILabcdg"), "sides")


@dataclass(frozen=True)
class CountParallelPairs(CountOnPolygon):
    kind = "count_parallel_pairs"

    @classmethod
    def generate(cls, chance: Chance, scope: Scope) -> Self:
        return cls(polygon_for(chance, scope, "BDEGJQuvw", "BCDEHJKNQRS", "CIRbcdef"), _PARALLEL)


@dataclass(frozen=True)
class TwoSides(ChooseIt):
    kind = "two_sides"
    shape: Polygon
    sides: tuple[int, int]

    @classmethod
    def generate(cls, chance: Chance, scope: Scope) -> Self:
        shape = polygon_for(chance, scope, "DEGJQux", "BCDEJKMNQ", "CLde")
        every = [(i, j) for j in range(shape.side_count) for i in range(j)]
        neither = tuple(pair for pair in every if pair not in shape.parallel_pairs + shape.perpendicular_pairs)
        pairs = chance.choice([each for each in (shape.parallel_pairs, shape.perpendicular_pairs, neither) if each])
        first, second = chance.choice(pairs)
        return cls(shape, (first, second))

    def view(self) -> View:
        return View(
            _("Look at sides {names}. What are they?", names=listed(map(side_name, self.sides))),
            hint=_("Parallel sides never meet. Perpendicular sides make a square corner."),
            picture=polygon_scene(self.shape, Look(side_names=True, lit_sides=self.sides), size=(320, 230)),
            items=(Item(_("Parallel")), Item(_("Perpendicular")), Item(_("Neither"))),
        )

    @property
    def key(self) -> int:
        pair = tuple(sorted(self.sides))
        if pair in self.shape.parallel_pairs:
            return 0
        return 1 if pair in self.shape.perpendicular_pairs else 2

    def diagnose(self, chosen: int) -> str | None:
        return mistakes.in_side_pair(self.shape, self.sides, ("parallel", "perpendicular", "neither")[chosen])

    def nudge(self, answer: int) -> Text:
        return DO_THESE_LINES[answer]

    def what_it_means(self, answer: int) -> Text:
        return WHAT_LINES_DO[answer]

    def one_way(self, answer: int) -> Explanation:
        names = listed(map(side_name, self.sides))
        text = (
            _("Sides {names} run the same way and never meet. They are parallel.", names=names),
            _("Sides {names} make a square corner where their lines meet. They are perpendicular.", names=names),
            _("The lines of sides {names} meet, but not at a square corner. They are neither.", names=names),
        )[self.key]
        exact = directions(self.shape, tuple(sorted(self.sides))) if self.key < 2 else []
        marked = polygon_scene(self.shape, Look(marks=True, side_names=True, lit_sides=self.sides, extended=self.sides))
        steps, corners = [Step(text, picture=marked)], self.shape.float_vertices
        ends = [corners[(side + end) % len(corners)] for side in self.sides for end in (0, 1)]
        if self.key and len(set(ends)) == 4:  # Their lines meet outside the polygon's picture.
            longer = lines_scene([number for end in ends for number in end], helped=True)
            steps.append(Step(_("Here are just those two sides, made longer until they meet."), picture=longer))
        return Explanation(_("What are sides {names}?", names=names), tuple(steps), exact=tuple(exact))

    def is_sound(self) -> bool:
        return is_plain(self.shape) and not self.shape.in_line(*self.sides)


@dataclass(frozen=True)
class SortBySides(SortByCards):
    kind = "sort_by_sides"

    @classmethod
    def generate(cls, chance: Chance, scope: Scope) -> Self:
        cards = "all_sides_equal", "opposite_sides_equal", "opposite_sides_parallel", "some_perpendicular_sides"
        first = [*(Property("sides", "exactly", count) for count in (3, 4, 5)), CARDS["all_sides_equal"]]
        third = [*(Property(_PARALLEL, "exactly", count) for count in range(3)), Property(_PARALLEL, "at least", 2)]
        return cls.dealt(chance, scope, chance.choice(scope.by_level(first, [CARDS[card] for card in cards], third)))


@dataclass(frozen=True)
class BuildSides(BuildForCard):
    kind = "build_sides"

    @classmethod
    def generate(cls, chance: Chance, scope: Scope) -> Self:
        if scope.level == 1:
            counts = [Property("sides", "exactly", count) for count in (3, 4, 5, 6)]
            some = Property("equal sides", "at least", 2), Property(_PARALLEL, "at least", 1)
            return cls(chance.choice([*counts, *some, CARDS["no_parallel_sides"], CARDS["some_perpendicular_sides"]]))
        if scope.level == 2:
            pairs = [Property(_PARALLEL, "exactly", count) for count in (1, 2, 3)]
            return cls(chance.choice([*pairs, CARDS["all_sides_equal"], CARDS["opposite_sides_equal"]]))
        name, counted, count = chance.choice(
            (
                ("quadrilateral", _PARALLEL, 0),
                ("quadrilateral", _PARALLEL, 1),
                ("quadrilateral", _PERPENDICULAR, 1),
                ("quadrilateral", _PERPENDICULAR, 2),
                ("pentagon", _PARALLEL, 1),
                ("hexagon", _PARALLEL, 3),
            )
        )
        return cls(Property(counted, "exactly", count), name)
