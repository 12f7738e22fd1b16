"""The part of the designer that chooses a board and dice."""

from ...core.inputs import typed_numbers
from ...core.messages import _
from ...core.rules.fraction_rules import FractionRules
from ...games.storage.documents import Document
from ...games.storage.plain_data import part
from ..boards.options import OWN, board_menu, board_name, dice_menu, dice_name
from ..runtime import ui


class FractionDesign:
    def __init__(self, rules: FractionRules | None) -> None:
        self.fields = ui.Fields(
            board="classic", dice="", squares="2, 3, 4, 4, 6, 6, 8, 8", faces="1, 2, 3, 4, 6, 8", house_rule=""
        )
        if rules:
            self.fields.update(
                board=board_name(rules),
                dice=dice_name(rules.dice, board_name(rules)),
                squares=", ".join(str(square.denominator) for square in rules.squares),
                faces=", ".join(map(str, rules.dice.first)),
                house_rule="on" if rules.close_captured else "",
            )

    def to_data(self) -> Document:
        return dict(self.fields)

    def restore(self, data: Document) -> None:
        self.fields.update({name: part(data, name, str) for name in self.fields})

    def menus(self) -> list[ui.Child]:
        return [board_menu(self.fields["board"], _("My own")), dice_menu(self.fields["dice"], _("My own"))]

    def own_fields(self) -> list[ui.Child]:
        boxes = ("squares", _("Sections in each square"), "board"), ("faces", _("Numbers on each die"), "dice")
        return [
            ui.text_field(name, label, self.fields[name]) for name, label, menu in boxes if self.fields[menu] == OWN
        ]

    def view(self, _width: int) -> list[ui.Child]:
        return []

    def rules(self) -> FractionRules:
        fields = self.fields
        board = typed_numbers(fields["squares"]) if fields["board"] == OWN else fields["board"]
        dice = typed_numbers(fields["faces"]) if fields["dice"] == OWN else fields["dice"] or None
        return FractionRules.from_options(board, dice, bool(fields["house_rule"]), None)
