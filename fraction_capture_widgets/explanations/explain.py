"""The one door to every explanation."""

from ..core.errors import InputError
from ..core.fractions.reading import as_number
from ..core.fractions.statements import Sum
from ..core.geometry.names import as_name
from ..core.geometry.phrases import as_property
from ..core.geometry.polygon import Polygon
from ..core.inputs import typed_text
from ..core.messages import _
from ..core.settings import Settings, as_settings
from .explanation import Explanation
from .fractions.statements import explain_sum, explain_text
from .shapes.card_pairs import explain_pair
from .shapes.polygons import explain_name, explain_property
from .worded import WordedExplanation


def explain(subject: object, about: str | None = None, *, settings: Settings | None = None) -> WordedExplanation:
    """Explain a number, a sum or a statement; a polygon's property or name; or a pair of cards.

    explain("3/4 = 6/8"), explain(polygon, "rectangle"), explain("all_right_angles", "no_parallel_sides")
    """
    chosen = as_settings(settings)
    return WordedExplanation(_explanation(subject, about, chosen.trapezoid), chosen)


def _explanation(subject: object, about: str | None, trapezoid: str) -> Explanation:
    if isinstance(subject, Polygon):
        if about is None:
            raise InputError(_('Say what to explain about the polygon, like "rectangle" or "a right angle".'))
        name = as_name(typed_text(about))
        return explain_name(subject, name, trapezoid) if name else explain_property(subject, as_property(about))
    if about is not None:
        return explain_pair(as_property(subject), as_property(about))
    if not isinstance(subject, str):
        return explain_sum(Sum((as_number(subject),)))
    return explain_text(subject)
