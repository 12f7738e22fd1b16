"""The one door to every explanation."""

import re
from contextlib import suppress

from ..core.errors import InputError
from ..core.families.claims import AngleSumClaim
from ..core.families.reading import read_claim
from ..core.fractions.from_sympy import is_sympy
from ..core.fractions.lines import as_lines, read_line
from ..core.geometry.names import Description
from ..core.geometry.phrases import as_property, english_property, plain_words
from ..core.geometry.polygon import Polygon, claim_about, english_claim
from ..core.inputs import typed_text
from ..core.settings import Settings, as_settings
from ..language.locale import speaking
from .explanation import Explanation
from .fractions.statements import explain_numbers
from .fractions.working import explain_working
from .shapes.angle_sums import explain_angle_claim, explain_angle_sum
from .shapes.card_pairs import explain_pair
from .shapes.families import explain_family
from .shapes.polygons import explain_count, explain_kind, explain_name, explain_property
from .worded import WordedExplanation

_ANGLE_SUM = re.compile(r"(the |its )?(angle sum|sum of (the |its )?angles)|what do (the|its) angles add up to")
_KIND = re.compile(r"(what )?(kinds?|types?|names?)( of (triangle|polygon|shape))?( is it)?|what is it")
_HOW_MANY = re.compile(r"how many (.+?)(?: does it have)?|(lines of symmetry|symmetry)")


def explain(subject: object, about: str | None = None, *, settings: Settings | None = None) -> WordedExplanation:
    """Explain numbers, a polygon, a statement about a family of polygons, or a pair of cards. SymPy's objects will do.

    explain("3/4 = 6/8"), explain(polygon, "rectangle"), explain("all rectangles are squares")
    """
    chosen = as_settings(settings)
    with speaking(chosen):
        return WordedExplanation(explanation_of(subject, about, chosen.trapezoid), chosen)


def explanation_of(subject: object, about: str | None, trapezoid: str) -> Explanation:
    if is_sympy(subject) and (hasattr(type(subject), "vertices") or hasattr(type(subject), "points")):
        subject = Polygon(subject)
    if isinstance(subject, Polygon):
        return _of_a_polygon(subject, about, trapezoid)
    if about is not None:
        return explain_pair(as_property(subject), as_property(about))
    if lines := _lines_of_working(subject):
        return explain_working(lines)
    if claim := read_claim(subject, trapezoid):
        return explain_angle_claim(claim) if isinstance(claim, AngleSumClaim) else explain_family(claim)
    return explain_numbers(subject)


def _of_a_polygon(shape: Polygon, about: str | None, trapezoid: str) -> Explanation:
    asked = "" if about is None else " ".join(typed_text(about).casefold().split()).rstrip("?.")
    if about is not None and not (_is_question(asked) or english_claim(about, trapezoid)):
        asked = _in_english(about)
    if about is None or _KIND.fullmatch(asked):
        return explain_kind(shape, trapezoid)
    if _ANGLE_SUM.fullmatch(asked):
        return explain_angle_sum(shape)
    if found := _HOW_MANY.fullmatch(asked):
        return explain_count(shape, as_property(f"no {found[1] or found[2]}").counted)
    claim = claim_about(shape, about, trapezoid)
    return explain_name(shape, claim) if isinstance(claim, Description) else explain_property(shape, claim)


def _is_question(asked: str) -> bool:
    return any(question.fullmatch(asked) for question in (_KIND, _ANGLE_SUM, _HOW_MANY))


def _in_english(about: str) -> str:
    """Empty unless it is a question that can be answered, so that no error quotes this English."""
    from ..core.typed.shape_gloss import glosses
    from ..core.typed.shape_phrases import english_question

    questions = set(map(english_question, glosses(plain_words(about)))) - {""}
    asked = questions.pop() if len(questions) == 1 else ""
    things = asked.removeprefix("how many ")
    return asked if things == asked or english_property(f"no {things}") else ""


def _lines_of_working(subject: object) -> list[object] | None:
    """Not one statement that is broken over two lines."""
    if not isinstance(subject, str):
        return None
    mixed = re.fullmatch(r"\s*\d+\s*\n\s*(\d{1,9})/(\d{1,9})\b.*[=<>].*\s*", subject)
    if len(lines := as_lines(subject)) > 1 and not (mixed and int(mixed[1]) < int(mixed[2])):
        with suppress(InputError):
            read_line(lines[0])
            return lines
    return None
