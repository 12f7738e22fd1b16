"""The reasons that only a fraction wall needs."""

import math

from ...core.fractions.written import WrittenFraction, piece_name, plainly
from ...core.messages import _
from ..explanation import Explanation, Step
from ..steps import step
from .pictures import side_by_side
from .renaming import meaning


def explain_meaning(value: WrittenFraction) -> Explanation:
    """It gives away none of the fraction's other names."""
    return Explanation(_("What is {sum}?", sum=plainly(value)), (meaning(value),))


def explain_misfit(value: WrittenFraction, size: int) -> Explanation:
    """For pieces of a size that cannot make the value."""
    below = math.floor(value.value * size)
    fewer, more, name = WrittenFraction(below, size), WrittenFraction(below + 1, size), piece_name(size)
    steps = (
        step(_("{fewer} stops short of it.", fewer=plainly(fewer)), fewer, "<", value, side_by_side(fewer, value)),
        step(_("One more piece goes past it."), more, ">", value, side_by_side(more, value)),
        Step(_("So no number of {pieces} makes exactly {value}.", pieces=name, value=value)),
    )
    return Explanation(_("Can {pieces} make {value}?", pieces=name, value=value), steps, holds=False)
