"""The words and buttons that the fraction toys share."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from ...core.fractions.written import WrittenFraction, pieces, plainly
from ...core.messages import Text, _, ngettext, sentences
from ..runtime import ui
from .toy import Reason

if TYPE_CHECKING:
    from ...explanations.explanation import Explanation


def because(statement: object) -> Reason:
    """The reason for a number, a sum or a true statement about numbers."""

    def reason() -> "Explanation":
        from ...explanations.fractions.statements import explain_numbers

        return explain_numbers(statement)

    return reason


def cut_buttons(words: Text, cuts: Mapping[int, ui.Act]) -> ui.Node | None:
    """`words` lead up to a number of parts, as in "Cut each piece into"."""
    buttons = (
        ui.button(f"cut:{parts}", str(parts), act, "again", aria_label=_("{words} {parts}", words=words, parts=parts))
        for parts, act in cuts.items()
    )
    return ui.el("span", "cuts", ui.el("span", "", words, aria_hidden="true"), *buttons) if cuts else None


def in_pieces(value: WrittenFraction) -> Text:
    """It must still say something when read aloud, which "3/4 is 3 fourths" does not."""
    count, size = value.numerator, value.denominator
    if size == 1:
        return _("{name} is {pieces}.", name=plainly(value), pieces=pieces(count, size))
    counted = ngettext("{name} is {count} piece.", "{name} is {count} pieces.", count, name=value)
    return sentences(counted, _("It takes {count} of them to fill one whole.", count=size))
