"""The kinds of question on shapes, by the skill that each practises."""

from ..question import AnyQuestion
from . import (
    angles,
    cards,
    claims,
    families,
    line_stories,
    measuring,
    quadrilaterals,
    rules,
    shape_stories,
    sides,
    symmetry,
    triangles,
)

BY_SKILL: dict[str, list[type[AnyQuestion]]] = {
    "angles": [
        angles.AngleKind,
        angles.WiderAngle,
        angles.CountAngles,
        angles.BuildAngles,
        measuring.ReadProtractor,
        angles.OrderAngles,
        line_stories.AngleStory,
        claims.AngleMistake,
    ],
    "sides": [
        sides.CountSides,
        sides.TwoSides,
        sides.CountParallelPairs,
        sides.SortBySides,
        sides.BuildSides,
        measuring.MeasureSide,
        measuring.LinesPair,
        line_stories.SidesStory,
        claims.SidesMistake,
    ],
    "triangles": [
        triangles.TriangleKind,
        triangles.TriangleExists,
        triangles.BuildTriangle,
        shape_stories.TriangleStory,
        claims.TriangleMistake,
    ],
    "symmetry": [
        symmetry.IsItAFold,
        symmetry.CompleteTheHalf,
        symmetry.CountSymmetry,
        shape_stories.SymmetryStory,
        claims.SymmetryMistake,
    ],
    "sorting": [cards.ReadCard, cards.SortByAngles, cards.SortByTwoCards, rules.GuessTheRule, rules.OddShapeOut],
    "quadrilaterals": [
        quadrilaterals.IsItA,
        quadrilaterals.AlwaysOrSometimes,
        quadrilaterals.BuildQuadrilateral,
        families.FamilyReason,
        families.FamilyMistake,
        families.ExplainFamily,
    ],
    "arguing": [cards.PossibleOrNot, cards.BuildForCards],
}
