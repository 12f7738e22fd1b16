"""Asks about a mistake with the pupil's own numbers."""

from ..judgement import Judgement
from ..messages import Text, _, sentences
from ..misconceptions import MISCONCEPTIONS
from .expressions import Sum
from .written import TypedNumber


def question_about(misconception: str | None, worked: Sum | None, answer: TypedNumber | None = None) -> Text:
    """Given what was to be worked out or renamed, it has only the verb that applies, and the pupil's own numbers."""
    taken = {term.negative for term in worked.terms[1:]} if worked else set()
    given = worked.number if worked else None
    growth = answer.part.numerator - given.part.numerator if given and answer else 0
    match misconception, worked.numbers if worked else ():
        case "adds_tops_and_bottoms", _numbers if taken == {False}:
            return _("Did you add the bottom numbers too?")
        case "adds_tops_and_bottoms", _numbers if taken == {True}:
            return _("Did you take away the bottom numbers too?")
        case "adds_only_bottoms", _numbers if taken == {False}:
            return _("Did you add only the bottom numbers?")
        case "adds_only_bottoms", _numbers if taken == {True}:
            return _("Did you take away only the bottom numbers?")
        case "adds_to_make_equivalent", _numbers if growth > 0:
            return _("Did you add {number} to the top and the bottom?", number=growth)
        case "adds_to_make_equivalent", _numbers if growth < 0:
            return _("Did you take {number} away from the top and the bottom?", number=-growth)
        case "scales_differently", _numbers if growth > 0:
            return _("Did you multiply the top and the bottom by different numbers?")
        case "scales_differently", _numbers if growth < 0:
            return _("Did you divide the top and the bottom by different numbers?")
        case "regroups_without_wholes", _numbers if taken == {True}:
            return _("If you cut one whole into pieces, did you count one whole fewer?")
        case "regroups_without_wholes", _numbers if taken == {False}:
            return _("If your pieces made another whole, did you count it?")
        case "smaller_from_larger", (first, second) if first.form == "whole":
            return _("Did you keep the {part}, instead of taking it away?", part=second.part)
        case "smaller_from_larger", (first, second):
            return _("Did you take {had} from {part}, instead of {part} from {had}?", had=first.part, part=second.part)
    return MISCONCEPTIONS[misconception].question if misconception else ""


def wrong_for(
    worked: Sum | None, answer: TypedNumber | None, message: Text, misconception: str | None, *, allowed: bool = True
) -> Judgement:
    """Like `wrong`, where the sum or the answer is known."""
    message = sentences(message, question_about(misconception, worked, answer))
    return Judgement(correct=False, allowed=allowed, message=message, misconception=misconception)
