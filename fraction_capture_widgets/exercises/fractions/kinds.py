"""The kinds of question on fractions, by the skill that each practises."""

from ..question import AnyQuestion
from . import adding, comparing, dice, equivalence, improper, lines, matching, naming, puzzles, reasons, stories, wholes

BY_SKILL: dict[str, list[type[AnyQuestion]]] = {
    "naming": [
        naming.EqualParts,
        naming.ShadeFraction,
        naming.NameFraction,
        wholes.EqualPartsOfShapes,
        wholes.FindTheWhole,
        stories.NamingStory,
    ],
    "number_line": [
        lines.NumberLinePoint,
        lines.PlaceOnLine,
        lines.FindOneOnLine,
        lines.WholeAsFraction,
        reasons.LineMistake,
    ],
    "equivalence": [
        equivalence.ShadeEquivalent,
        equivalence.MissingNumber,
        equivalence.LowestTerms,
        equivalence.SortEquivalent,
        puzzles.CaptureWithEquivalent,
        matching.MissingBottom,
        matching.EquivalentPicture,
        matching.OddFractionOut,
        reasons.EquivalenceReason,
        stories.EquivalenceStory,
        reasons.ExplainEquivalence,
    ],
    "comparing": [
        comparing.DoesItCapture,
        comparing.FewestToCapture,
        comparing.SortAgainstHalf,
        comparing.CompareFractions,
        reasons.CompareReason,
        wholes.DifferentWholes,
        stories.HalfStory,
    ],
    "improper": [
        improper.ShadeImproper,
        improper.ImproperToMixed,
        improper.MixedToImproper,
        lines.PlaceMixed,
        stories.MixedStory,
        reasons.MixedMistake,
    ],
    "adding": [
        adding.AddFractions,
        adding.SubtractFractions,
        adding.MissingPart,
        puzzles.SplitFraction,
        puzzles.CaptureTwo,
    ],
    "strategy": [dice.CountRolls, dice.LikelierFraction, puzzles.BlockSquare, dice.UnusableSquare],
}
