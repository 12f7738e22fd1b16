"""The kinds of question on arithmetic, by the skill that each practises."""

from ..question import AnyQuestion
from . import comparing, estimating, like_pieces, multiplying, reasons, stories
from .decimals import ordering, writing
from .mistakes.comparing import ComparingMistake
from .mistakes.copies import CopiesMistake
from .mistakes.decimals import DecimalMistake
from .mistakes.sums import AddingMistake, LikeMistake

BY_SKILL: dict[str, list[type[AnyQuestion]]] = {
    "comparing": [
        comparing.OrderFractions,
        comparing.FractionBetween,
        comparing.CompareWithCommon,
        stories.ComparingStory,
        ComparingMistake,
        comparing.ExplainComparison,
    ],
    "like_adding": [
        like_pieces.AddLike,
        like_pieces.SubtractLike,
        like_pieces.MixedLike,
        like_pieces.SplitLike,
        stories.LikeStory,
        LikeMistake,
    ],
    "adding": [estimating.EstimateSum, stories.AddingStory, AddingMistake, reasons.AddingReason],
    "decimals": [
        writing.TenthsToHundredths,
        writing.AddTenthsAndHundredths,
        writing.FractionToDecimal,
        ordering.CompareDecimals,
        ordering.OrderDecimals,
        ordering.PlaceDecimal,
        stories.DecimalStory,
        DecimalMistake,
    ],
    "multiplying": [
        multiplying.Copies,
        multiplying.FractionOfSet,
        reasons.TimesOne,
        stories.CopiesStory,
        CopiesMistake,
    ],
}
