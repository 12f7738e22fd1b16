"""The explanation behind a board's "Why?"."""

from ..games.coaching import Why, WhyBarred, WhyClaim, WhyFit, WhyStatement
from .explanation import Explanation
from .fractions.statements import explain_barred, explain_claim, explain_text
from .shapes.polygons import explain_fit


def explain_why(why: Why) -> Explanation:
    match why:
        case WhyClaim(squares, player, claim):
            return explain_claim(squares, player, claim.fraction, claim.sections)
        case WhyBarred(fraction):
            return explain_barred(fraction)
        case WhyStatement(typed):
            return explain_text(typed)
        case WhyFit(letter, shape, cards):
            return explain_fit(letter, shape, cards)
