"""The kinds of question on fractions, by the skill that each practises."""

from ..question import AnyQuestion
from . import (
    adding,
    comparing,
    dice,
    equivalence,
    improper,
    lines,
    matching,
    naming,
    puzzles,
    stories,
    whole_numbers,
    wholes,
)
from .reasons.comparing import CompareReason
from .reasons.equivalence import EquivalenceReason, ExplainEquivalence
from .reasons.mistakes import LineMistake, MixedMistake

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
        whole_numbers.WholeAsFraction,
        LineMistake,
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
        EquivalenceReason,
        stories.EquivalenceStory,
        ExplainEquivalence,
    ],
    "comparing": [
        comparing.DoesItCapture,
        comparing.FewestToCapture,
        comparing.SortAgainstHalf,
        comparing.CompareFractions,
        CompareReason,
        wholes.DifferentWholes,
        stories.HalfStory,
    ],
    "improper": [
        improper.ShadeImproper,
        improper.ImproperToMixed,
        improper.MixedToImproper,
        lines.PlaceMixed,
        stories.MixedStory,
        MixedMistake,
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
