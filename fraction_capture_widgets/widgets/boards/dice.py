"""The dice in play."""

from ...core.messages import _
from ...core.rules.dice import Dice
from ...core.rules.fraction_rules import Roll
from ...drawing.fractions.dice import die
from ..runtime import ui
from ..runtime.pictures import picture


def dice_on_show(dice: Dice, roll: Roll | None) -> list[ui.Node]:
    """Where each number is a sum, its dice stand together above it."""
    if roll and not roll.faces:  # Real dice, of which only the two numbers are known.
        numbers = zip((roll.first, roll.second), dice.sums, strict=True)
        return [picture(die(number, tuple(set(faces)))) for number, faces in numbers]
    faces = roll.faces if roll else (None,) * len(dice.thrown)
    pictures = list(map(picture, map(die, faces, dice.thrown)))
    if dice.each == 1:
        return pictures
    pairs = []
    for start, name in ((0, _("First pair")), (dice.each, _("Second pair"))):
        own = roll.faces[start : start + dice.each] if roll else ()
        added = ui.el("b", "", f"{' + '.join(map(str, own))} = {sum(own)}") if own else None
        pairs.append(ui.div("pair", *pictures[start : start + dice.each], added, role="group", aria_label=name))
    return pairs
