"""The kinds of question on arithmetic, by the skill that each practises."""

from ..question import AnyQuestion
from . import comparing, decimals, estimating, faulty_work, like_pieces, multiplying, reasons, stories

BY_SKILL: dict[str, list[type[AnyQuestion]]] = {
    "comparing": [
        comparing.OrderFractions,
        comparing.FractionBetween,
        comparing.CompareWithCommon,
        stories.ComparingStory,
        faulty_work.ComparingMistake,
        comparing.ExplainComparison,
    ],
    "like_adding": [
        like_pieces.AddLike,
        like_pieces.SubtractLike,
        like_pieces.MixedLike,
        like_pieces.SplitLike,
        stories.LikeStory,
        faulty_work.LikeMistake,
    ],
    "adding": [estimating.EstimateSum, stories.AddingStory, faulty_work.AddingMistake, reasons.AddingReason],
    "decimals": [
        decimals.TenthsToHundredths,
        decimals.AddTenthsAndHundredths,
        decimals.FractionToDecimal,
        decimals.CompareDecimals,
        decimals.OrderDecimals,
        decimals.PlaceDecimal,
        stories.DecimalStory,
        faulty_work.DecimalMistake,
    ],
    "multiplying": [
        multiplying.Copies,
        multiplying.FractionOfSet,
        reasons.TimesOne,
        stories.CopiesStory,
        faulty_work.CopiesMistake,
    ],
}
