"""The kinds of question on fractions, by the skill that each practises."""

from ..question import AnyQuestion
from . import adding, comparing, dice, equivalence, improper, naming, puzzles

BY_SKILL: dict[str, list[type[AnyQuestion]]] = {
    "naming": [naming.EqualParts, naming.ShadeFraction, naming.NameFraction, naming.NumberLinePoint],
    "equivalence": [
        equivalence.ShadeEquivalent,
        equivalence.MissingNumber,
        equivalence.LowestTerms,
        equivalence.SortEquivalent,
        puzzles.CaptureWithEquivalent,
    ],
    "comparing": [
        comparing.DoesItCapture,
        comparing.FewestToCapture,
        comparing.SortAgainstHalf,
        comparing.CompareFractions,
    ],
    "improper": [improper.ShadeImproper, improper.ImproperToMixed, improper.MixedToImproper],
    "adding": [
        adding.AddFractions,
        adding.SubtractFractions,
        adding.MissingPart,
        puzzles.SplitFraction,
        puzzles.CaptureTwo,
    ],
    "strategy": [dice.CountRolls, dice.LikelierFraction, puzzles.BlockSquare, dice.UnusableSquare],
}
