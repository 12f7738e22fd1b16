"""Questions on reading cards, on two at once, and on pairs that nothing can fit."""

from dataclasses import dataclass
from itertools import product
from typing import Self

from ...core.geometry import mistakes
from ...core.geometry.polygon import Polygon
from ...core.geometry.possibility import IMPOSSIBLE_PAIRS, example_for, is_proved_impossible
from ...core.geometry.properties import CARDS, COUNTABLES, Property, cards_of
from ...core.messages import Text, _, sentences
from ...drawing.shapes.polygons import polygon_scene
from ...explanations.explanation import Explanation
from ...explanations.shapes.card_pairs import explain_pair, pair_question
from ...explanations.shapes.polygons import explain_property
from ...games.chance import Chance
from ..forms import YES_NO, BuildIt, ChooseIt
from ..question import View
from ..scope import Scope
from .shared import HARDER, TRY_DRAWING, UPRIGHT, SortByCards, is_plain, some_polygon

_POSSIBLE_PAIRS = [pair for pair in product(cards_of("angle"), cards_of("side")) if pair not in IMPOSSIBLE_PAIRS]


def _pairs(angles: str, sides: str) -> list[tuple[Property, Property]]:
    return [(CARDS[angle], CARDS[side]) for angle in angles.split() for side in sides.split()]


_FAMILIAR_PAIRS = [
    *_pairs("all_right_angles some_right_angle no_right_angles", "quadrilateral all_sides_equal"),
    *_pairs("some_acute_angle some_obtuse_angle", "quadrilateral"),
    *_pairs("some_acute_angle", "no_parallel_sides"),
]
# Each sounds as if it could not be done.
_SURPRISING_PAIRS = [
    *_pairs("no_right_angles two_or_more_acute_angles", "some_perpendicular_sides"),
    *_pairs("all_angles_equal some_right_angle", "no_parallel_sides"),
    *_pairs("some_right_angle", "one_parallel_pair"),
    *_pairs("some_obtuse_angle", "all_sides_equal"),
]
_ANGLES = "acute angles", "right angles", "obtuse angles"
_COUNTED_ANGLES = [Property(counted, "exactly", count) for counted in _ANGLES for count in (0, 2)]


def _pair(chance: Chance, scope: Scope, percent_impossible: int = 0) -> tuple[Property, Property]:
    impossible = scope.by_level(IMPOSSIBLE_PAIRS[:1], IMPOSSIBLE_PAIRS[:], IMPOSSIBLE_PAIRS[1:])
    possible = scope.by_level(_FAMILIAR_PAIRS, _POSSIBLE_PAIRS, _SURPRISING_PAIRS)
    return chance.choice(impossible if chance.percent(percent_impossible) else possible)


@dataclass(frozen=True)
class ReadCard(ChooseIt):
    kind = "read_card"
    card: Property
    shape: Polygon

    @classmethod
    def generate(cls, chance: Chance, scope: Scope) -> Self:
        if scope.level != 2:
            shape = some_polygon(chance, scope.by_level(UPRIGHT, "", HARDER), scope.level)
            counted = chance.choice(
                ("right angles", "sides") if scope.level == 1 else (*_ANGLES, "pairs of parallel sides")
            )
            count = len(COUNTABLES[counted].find(shape))
            # Close to the real count, so that the answer hangs on the card's small words.
            near = range(max(count - 1, 3 if counted == "sides" else 1), count + 2)
            offered = [Property(counted, "exactly", n) for n in near] + [Property(counted, "at least", n) for n in near]
            offered += [] if counted == "sides" else [Property(counted, "exactly", 0)]
            is_true = chance.percent(50)
            return cls(chance.choice([card for card in offered if card.holds(shape) == is_true]), shape)
        cards = "some_right_angle", "some_right_angle", "no_right_angles", "some_obtuse_angle", "all_right_angles"
        return cls(CARDS[chance.choice(cards)], some_polygon(chance, "CDEEGJMNQ"))

    def view(self) -> View:
        hint: Text = _("Count first. “At least 1” means 1 or more, “no” means 0, and “all” means every one.")
        if self.card.number:
            hint = sentences(
                _("Count first. “At least {number}” means {number} or more.", number=self.card.number),
                _("“Exactly {number}” means no more and no fewer.", number=self.card.number),
            )
        return View(
            _("Does this polygon fit the card “{card}”?", card=self.card.wording),
            hint=hint,
            picture=polygon_scene(self.shape, size=(300, 200)),
            items=YES_NO,
        )

    @property
    def key(self) -> int:
        return 0 if self.card.holds(self.shape) else 1

    def diagnose(self, chosen: int) -> str | None:
        taken, left = ([self.shape], []) if chosen == 0 else ([], [self.shape])
        return mistakes.in_choice([self.card], taken, left)

    def nudge(self, answer: int) -> Text:
        return _("What does the card ask for, and what does this polygon have?")

    def one_way(self, answer: int) -> Explanation:
        return explain_property(self.shape, self.card)

    def is_sound(self) -> bool:
        return is_plain(self.shape)


@dataclass(frozen=True)
class SortByAngles(SortByCards):
    kind = "sort_by_angles"

    @classmethod
    def generate(cls, chance: Chance, scope: Scope) -> Self:
        first = [CARDS[card] for card in ("some_right_angle", "no_right_angles", "all_right_angles")]
        third = [*_COUNTED_ANGLES, Property("reflex angles", "at least", 1), Property("obtuse angles", "at least", 2)]
        return cls.dealt(chance, scope, chance.choice(scope.by_level(first, cards_of("angle"), third)))


@dataclass(frozen=True)
class SortByTwoCards(SortByCards):
    kind = "sort_by_two_cards"

    @classmethod
    def generate(cls, chance: Chance, scope: Scope) -> Self:
        if scope.level == 1:  # The first six are in third grade's words.
            return cls.dealt(chance, scope, *chance.choice(_FAMILIAR_PAIRS[:6]))
        if scope.level == 2:
            return cls.dealt(chance, scope, *_pair(chance, scope))
        side = Property("pairs of parallel sides", chance.choice(("exactly", "at least")), chance.between(1, 2))
        return cls.dealt(chance, scope, chance.choice(_COUNTED_ANGLES), side)


@dataclass(frozen=True)
class PossibleOrNot(ChooseIt):
    kind = "possible_or_not"
    angle: Property
    side: Property

    @classmethod
    def generate(cls, chance: Chance, scope: Scope) -> Self:
        return cls(*_pair(chance, scope, scope.by_level(25, 40, 40)))

    def view(self) -> View:
        return View(
            pair_question(self.angle, self.side),
            hint=_(
                "Think of shapes that fit the first card: triangles, quadrilaterals and more. Then check their sides."
            ),
            items=YES_NO,
        )

    @property
    def key(self) -> int:
        return 1 if is_proved_impossible(self.angle, self.side) else 0

    @property
    def introduction(self) -> Text:
        return _("Here is one way to tell.")

    def nudge(self, answer: int) -> Text:
        return TRY_DRAWING[answer]

    def one_way(self, answer: int) -> Explanation:
        return explain_pair(self.angle, self.side)

    def is_sound(self) -> bool:
        return is_proved_impossible(self.angle, self.side) or example_for(self.angle, self.side) is not None


@dataclass(frozen=True)
class BuildForCards(BuildIt):
    kind = "build_for_cards"
    may_be_impossible = True
    angle: Property
    side: Property

    @classmethod
    def generate(cls, chance: Chance, scope: Scope) -> Self:
        return cls(*_pair(chance, scope, scope.by_level(0, 25, 25)))

    def view(self) -> View:
        return View(
            _(
                "Build a polygon for both cards, if you can: “{angle}” and “{side}”",
                angle=self.angle.wording,
                side=self.side.wording,
            ),
            hint=_("Fit the angle card first, and look at the sides that you get. Could they ever fit the other card?"),
        )

    @property
    def wanted(self) -> tuple[Property, ...]:
        return self.angle, self.side

    def one_way(self, answer: Polygon | None) -> Explanation:
        return super().one_way(answer) if self.key else explain_pair(self.angle, self.side)

    def is_sound(self) -> bool:
        if is_proved_impossible(self.angle, self.side):
            return True
        return self.key is not None and example_for(self.angle, self.side) is not None
