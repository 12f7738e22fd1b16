"""Form fields for a game's options, shared by the boards and the teacher's form."""

from abc import ABC, abstractmethod
from dataclasses import replace
from typing import Any, ClassVar

from ...core.inputs import one_of
from ...core.messages import Message, Text, _
from ...core.rules.dice import NAMED_DICE, Dice
from ...core.rules.fraction_rules import FractionRules
from ...core.rules.interface import Rules
from ...core.rules.polygon_rules import MODES, PolygonRules
from ...core.rules.squares import NAMED_BOARDS
from ...core.settings import Settings
from ..runtime import ui

OWN = "own"
_BOARDS: dict[str, Text] = {"starter": _("Starter (10)"), "classic": _("Classic (20)"), "advanced": _("Advanced (33)")}
_DICE: dict[str, Text] = {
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
_SWITCHES = {
    "hints": _("Hints"),
    "hide_scores": _("Hide the scores"),
    "hide_sum": _("Hide the running sum"),
    "typed_sums": _("Type each number sentence"),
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


def board_menu(chosen: str, own: Text | None) -> ui.Node:
    return ui.menu("board", _("Board"), _BOARDS | ({OWN: own} if own else {}), chosen)


def dice_menu(chosen: str, own: Text | None) -> ui.Node:
    return ui.menu("dice", _("Dice"), _DICE | ({OWN: own} if own else {}), chosen)


def mode_menu(chosen: str) -> ui.Node:
    return ui.menu("mode", _("A wrong capture"), _MODES, chosen)


class GameOptions(ABC):
    """One game's part of a form."""

    house_rule: ClassVar[Message]
    settings: ClassVar[tuple[str, ...]]
    """Those that make a difference to this game."""

    @abstractmethod
    def menus(self, rules: Any) -> list[ui.Node]:
        """Set as these rules are."""

    @abstractmethod
    def has_house_rule(self, rules: Any) -> bool: ...

    @abstractmethod
    def chosen(self, rules: Any, fields: ui.Fields) -> Rules[Any]:
        """These rules, with what the form changed."""

    def switches(self, settings: Settings, *, house_rule: bool) -> ui.Node:
        boxes = (ui.checkbox(name, _SWITCHES[name], getattr(settings, name)) for name in self.settings)
        return ui.div("checks", *boxes, ui.checkbox("house_rule", self.house_rule, house_rule))

    def switched(self, settings: Settings, fields: ui.Fields) -> Settings:
        ticked: dict[str, Any] = {name: bool(fields[name]) for name in self.settings}
        return replace(settings, **ticked)


class FractionOptions(GameOptions):
    house_rule = _("No more shading in captured squares")
    settings = ("hints", "hide_scores", "hide_sum", "typed_sums")

    def menus(self, rules: FractionRules) -> list[ui.Node]:
        squares, own = board_name(rules), _("As in this game")
        dice = dice_name(rules.dice, squares)
        return [board_menu(squares, own if squares == OWN else None), dice_menu(dice, own if dice == OWN else None)]

    def has_house_rule(self, rules: FractionRules) -> bool:
        return rules.close_captured

    def chosen(self, rules: FractionRules, fields: ui.Fields) -> FractionRules:
        same_squares = fields["board"] == board_name(rules)
        return FractionRules.from_options(
            [square.denominator for square in rules.squares] if fields["board"] == OWN else fields["board"],
            rules.dice if fields["dice"] == OWN else fields["dice"] or None,
            bool(fields["house_rule"]),
            {index: square.claimed for index, square in enumerate(rules.squares)} if same_squares else None,
        )


class PolygonOptions(GameOptions):
    house_rule = _("House rule: challenges have a cost")
    settings = ("hints", "hide_scores")

    def menus(self, rules: PolygonRules) -> list[ui.Node]:
        return [mode_menu(rules.mode)]

    def has_house_rule(self, rules: PolygonRules) -> bool:
        return rules.penalty

    def chosen(self, rules: PolygonRules, fields: ui.Fields) -> PolygonRules:
        return replace(rules, mode=one_of(fields["mode"], "mode", MODES), penalty=bool(fields["house_rule"]))


OPTIONS: dict[str, GameOptions] = {FractionRules.name: FractionOptions(), PolygonRules.name: PolygonOptions()}
