"""Form fields for a game's options, shared by the boards and the teacher's form."""

from dataclasses import replace

from ...core.messages import _
from ...core.rules.dice import NAMED_DICE, Dice
from ...core.rules.fraction_rules import FractionRules
from ...core.rules.squares import NAMED_BOARDS
from ...core.settings import Settings
from ..runtime import ui

OWN = "own"
_BOARDS = {"starter": _("Starter (10)"), "classic": _("Classic (20)"), "advanced": _("Advanced (33)")}
_DICE = {
    "": _("To suit the board"),
    "2d6": _("Two six-sided"),
    "2d12": _("Two twelve-sided"),
    "4d6": _("Four six-sided"),
}
_OPPONENTS = {
    "": _("A friend"),
    "easy": _("Computer: easy"),
    "medium": _("Computer: medium"),
    "expert": _("Computer: expert"),
}
_MODES = {"challenge": _("Stands until challenged"), "coach": _("Is refused, with the reason")}


def opponent_menu(opponent: str | None) -> ui.Node:
    return ui.menu("opponent", _("Play against"), _OPPONENTS, opponent or "")


def board_name(rules: FractionRules) -> str:
    sizes = tuple(square.denominator for square in rules.squares)
    return next((name for name, (board, _dice) in NAMED_BOARDS.items() if board == sizes), OWN)


def dice_name(dice: Dice, board: str) -> str:
    if board != OWN and dice == NAMED_BOARDS[board][1]:
        return ""
    return next((name for name, named in NAMED_DICE.items() if named == dice), OWN)


def board_menu(chosen: str, own: str | None) -> ui.Node:
    return ui.menu("board", _("Board"), _BOARDS | ({OWN: own} if own else {}), chosen)


def dice_menu(chosen: str, own: str | None) -> ui.Node:
    return ui.menu("dice", _("Dice"), _DICE | ({OWN: own} if own else {}), chosen)


def mode_menu(chosen: str) -> ui.Node:
    return ui.menu("mode", _("A wrong capture"), _MODES, chosen)


def switches(settings: Settings, *, fractions: bool, house_rule: bool) -> ui.Node:
    rule = _("House rule: captured squares close") if fractions else _("House rule: challenges have a cost")
    return ui.div(
        "checks",
        ui.checkbox("hints", _("Hints"), settings.hints),
        ui.checkbox("hide_scores", _("Hide the scores"), settings.hide_scores),
        ui.checkbox("hide_sum", _("Hide the running sum"), settings.hide_sum) if fractions else None,
        ui.checkbox("typed_sums", _("Type each number sentence"), settings.typed_sums) if fractions else None,
        ui.checkbox("house_rule", rule, house_rule),
    )


def switched(settings: Settings, fields: ui.Fields, *, fractions: bool) -> Settings:
    settings = replace(settings, hints=bool(fields["hints"]), hide_scores=bool(fields["hide_scores"]))
    if fractions:
        return replace(settings, hide_sum=bool(fields["hide_sum"]), typed_sums=bool(fields["typed_sums"]))
    return settings
