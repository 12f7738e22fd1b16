"""The explanations behind "Why?". Each imports the tutor when it is asked, so that a board loads no SymPy."""

from collections.abc import Sequence

from ...core.fractions.written import WrittenFraction
from ...core.geometry.polygon import Polygon
from ...core.geometry.properties import Property
from ...core.rules.fraction_rules import Claim
from ...core.rules.squares import Square
from ...explanations.explanation import Explanation


def claim(squares: Sequence[Square], player: int, move: Claim) -> Explanation:
    from ...explanations.fractions.statements import explain_claim

    return explain_claim(squares, player, move.fraction, move.sections)


def barred(fraction: WrittenFraction) -> Explanation:
    from ...explanations.fractions.statements import explain_barred

    return explain_barred(fraction)


def statement(text: str) -> Explanation:
    from ...explanations.fractions.statements import explain_text

    return explain_text(text)


def fit(letter: str, shape: Polygon, cards: Sequence[Property]) -> Explanation:
    from ...explanations.shapes.polygons import explain_fit

    return explain_fit(letter, shape, cards)
