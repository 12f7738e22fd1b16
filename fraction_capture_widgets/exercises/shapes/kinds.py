"""The kinds of question on shapes, by the skill that each practises."""

from ..question import AnyQuestion
from . import angles, cards, quadrilaterals, sides

BY_SKILL: dict[str, list[type[AnyQuestion]]] = {
    "angles": [angles.AngleKind, angles.WiderAngle, angles.CountAngles, angles.BuildAngles],
    "sides": [sides.CountSides, sides.TwoSides, sides.CountParallelPairs, sides.SortBySides, sides.BuildSides],
    "sorting": [cards.ReadCard, cards.SortByAngles, cards.SortByTwoCards],
    "quadrilaterals": [quadrilaterals.IsItA, quadrilaterals.AlwaysOrSometimes, quadrilaterals.BuildQuadrilateral],
    "arguing": [cards.PossibleOrNot, cards.BuildForCards],
}
