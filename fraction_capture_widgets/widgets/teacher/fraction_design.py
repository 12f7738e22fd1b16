"""The part of the designer that chooses a board and dice."""

import re

from ...core.errors import InputError
from ...core.inputs import typed_text
from ...core.messages import _, quoted
from ...core.rules.fraction_rules import FractionRules
from ..boards.options import OWN, board_menu, board_name, dice_menu, dice_name
from ..runtime import ui


class FractionDesign:
    def __init__(self, rules: FractionRules | None) -> None:
        self._start = {"board": "classic", "squares": "2, 3, 4, 4, 6, 6, 8, 8", "faces": "1, 2, 3, 4, 6, 8"}
        if rules:
            self._start = {
                "board": board_name(rules),
                "dice": dice_name(rules.dice, board_name(rules)),
                "squares": ", ".join(str(square.denominator) for square in rules.squares),
                "faces": ", ".join(map(str, rules.dice.first)),
            }

    def menus(self, fields: ui.Fields) -> list[ui.Child]:
        fields = self._filled(fields)
        return [board_menu(fields["board"], _("My own")), dice_menu(fields["dice"], _("My own"))]

    def own_fields(self, fields: ui.Fields) -> list[ui.Child]:
        fields = self._filled(fields)
        boxes = ("squares", _("Sections in each square"), "board"), ("faces", _("Numbers on each die"), "dice")
        return [ui.text_field(name, label, fields[name]) for name, label, menu in boxes if fields[menu] == OWN]

    def view(self, _width: int) -> list[ui.Child]:
        return []

    def is_on_the_usual_paper(self, fields: ui.Fields) -> bool:
        fields = self._filled(fields)
        return not (fields["house_rule"] or fields["dice"] or fields["board"] == OWN)

    def rules(self, fields: ui.Fields) -> FractionRules:
        fields = self._filled(fields)
        board = _numbers(fields["squares"]) if fields["board"] == OWN else fields["board"]
        dice = _numbers(fields["faces"]) if fields["dice"] == OWN else fields["dice"] or None
        return FractionRules.from_options(board, dice, bool(fields["house_rule"]), None)

    def _filled(self, fields: ui.Fields) -> ui.Fields:
        return ui.Fields(self._start | fields)


def _numbers(text: str) -> list[int]:
    words = re.findall(r"[^\s,;]+", typed_text(text))
    for word in words:
        if not word.isdecimal():
            raise InputError(_("{word} is not a whole number. Type numbers like 2, 3, 4.", word=quoted(word)))
    return [int(word) for word in words]
