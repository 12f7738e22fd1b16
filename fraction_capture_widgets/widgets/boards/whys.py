"""The explanations behind "Why?". Each imports the tutor when it is asked, so that a board loads no SymPy."""

from collections.abc import Sequence

from ...core.fraction_rules import Claim
from ...core.polygon import Polygon
from ...core.properties import Property
from ...core.squares import Square
from ...core.written import WrittenFraction
from ...tutor.explanation import Explanation


def claim(squares: Sequence[Square], player: int, move: Claim) -> Explanation:
    from ...tutor.fractions import explain_claim

    return explain_claim(squares, player, move.fraction, move.sections)


def barred(fraction: WrittenFraction) -> Explanation:
    from ...tutor.fractions import explain_barred

    return explain_barred(fraction)


def statement(text: str) -> Explanation:
    from ...tutor.fractions import explain_text

    return explain_text(text)


def fit(letter: str, shape: Polygon, cards: Sequence[Property]) -> Explanation:
    from ...tutor.polygons import explain_fit

    return explain_fit(letter, shape, cards)
