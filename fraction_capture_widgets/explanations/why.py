"""The explanation behind a board's "Why?"."""

from ..games.coaching import Why, WhyBarred, WhyCards, WhyClaim, WhyFit, WhyStatement
from .explanation import Explanation
from .fractions.moves import explain_barred, explain_claim
from .fractions.statements import explain_numbers
from .shapes.polygons import explain_cards, explain_fit


def explain_why(why: Why) -> Explanation:
    match why:
        case WhyClaim(squares, player, claim):
            return explain_claim(squares, player, claim.fraction, claim.sections)
        case WhyBarred(fraction):
            return explain_barred(fraction)
        case WhyStatement(typed):
            return explain_numbers(typed)
        case WhyFit(letter, shape, cards):
            return explain_fit(letter, shape, cards)
        case WhyCards(cards):
            return explain_cards(cards)
