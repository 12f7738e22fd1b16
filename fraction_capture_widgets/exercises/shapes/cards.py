"""Questions on reading cards, on two at once, and on pairs that nothing can fit."""

from dataclasses import dataclass
from itertools import product
from typing import Self

from ...core.geometry import mistakes
from ...core.geometry.polygon import Polygon
from ...core.geometry.possibility import IMPOSSIBLE_PAIRS, example_for, is_proved_impossible
from ...core.geometry.properties import CARDS, Property, cards_of
from ...core.messages import Text, _
from ...drawing.shapes.polygons import polygon_scene
from ...explanations.explanation import Explanation
from ...explanations.shapes.card_pairs import explain_pair, pair_question
from ...explanations.shapes.polygons import explain_property
from ...games.chance import Chance
from ..forms import YES_NO, BuildIt, ChooseIt
from ..question import View
from ..scope import Scope
from .shared import SortByCards, some_polygon

_POSSIBLE_PAIRS = [pair for pair in product(cards_of("angle"), cards_of("side")) if pair not in IMPOSSIBLE_PAIRS]


def _pair(chance: Chance, percent_impossible: int = 0) -> tuple[Property, Property]:
    return chance.choice(IMPOSSIBLE_PAIRS if chance.percent(percent_impossible) else _POSSIBLE_PAIRS)


@dataclass(frozen=True)
class ReadCard(ChooseIt):
    kind = "read_card"
    card: Property
    shape: Polygon

    @classmethod
    def generate(cls, chance: Chance, scope: Scope) -> Self:
        cards = "some_right_angle", "some_right_angle", "no_right_angles", "some_obtuse_angle", "all_right_angles"
        return cls(CARDS[chance.choice(cards)], some_polygon(chance, "CDEEGJMNQ"))

    def view(self) -> View:
        return View(
            _("Does this polygon fit the card “{card}”?", card=self.card.wording),
            hint=_("Count first. “At least 1” means 1 or more, “no” means 0, and “all” means every one."),
            picture=polygon_scene(self.shape, size=(300, 200)),
            items=YES_NO,
        )

    @property
    def key(self) -> int:
        return 0 if self.card.holds(self.shape) else 1

    def diagnose(self, chosen: int) -> str | None:
        taken, left = ([self.shape], []) if chosen == 0 else ([], [self.shape])
        return mistakes.in_choice([self.card], taken, left)

    def one_way(self, answer: int) -> Explanation:
        return explain_property(self.shape, self.card)


@dataclass(frozen=True)
class SortByAngles(SortByCards):
    kind = "sort_by_angles"

    @classmethod
    def generate(cls, chance: Chance, scope: Scope) -> Self:
        return cls.dealt(chance, chance.choice(cards_of("angle")))


@dataclass(frozen=True)
class SortByTwoCards(SortByCards):
    kind = "sort_by_two_cards"

    @classmethod
    def generate(cls, chance: Chance, scope: Scope) -> Self:
        return cls.dealt(chance, *_pair(chance))


@dataclass(frozen=True)
class PossibleOrNot(ChooseIt):
    kind = "possible_or_not"
    angle: Property
    side: Property

    @classmethod
    def generate(cls, chance: Chance, scope: Scope) -> Self:
        return cls(*_pair(chance, 40))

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
        return cls(*_pair(chance, 25))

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

    @property
    def introduction(self) -> Text:
        return super().introduction if self.key else _("Here is one way to see that no shape can fit.")

    def one_way(self, answer: Polygon | None) -> Explanation:
        return super().one_way(answer) if self.key else explain_pair(self.angle, self.side)

    def is_sound(self) -> bool:
        if is_proved_impossible(self.angle, self.side):
            return True
        return self.key is not None and example_for(self.angle, self.side) is not None
