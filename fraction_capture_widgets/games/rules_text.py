"""The rules as pupils read them, on the screen and on paper."""

from ..core.messages import _
from ..core.rules.fraction_rules import FractionRules
from ..core.rules.polygon_rules import PolygonRules


def rules_in_brief(rules: FractionRules | PolygonRules) -> list[str]:
    return _fraction_rules(rules) if isinstance(rules, FractionRules) else _polygon_rules(rules)


def _fraction_rules(rules: FractionRules) -> list[str]:
    return [
        _("Roll, and make a fraction of the two numbers. Either one can go on top, but no whole numbers!"),
        *[_("Roll the four dice in two pairs. The total of each pair is one number.")] * (rules.dice.each > 1),
        _("Shade free sections that add up to exactly your fraction. You may use several squares."),
        _("Equal fractions count: 1/2 can be 2/4 or 3/6. You can also split: 5/6 can be 1/2 + 1/3."),
        _("Shade more than half of a square to capture it. The little arrow marks halfway."),
        _("House rule: nobody may shade in a captured square.")
        if rules.close_captured
        else _("Anyone may still shade the free sections of a captured square."),
        _("If you each have exactly half, the square is blocked. It belongs to nobody."),
        _("If you cannot show your fraction, pass. After a double, roll again."),
        _("When every square is captured or blocked, or no roll can be shown, whoever has more squares wins."),
    ]


def _polygon_rules(rules: PolygonRules) -> list[str]:
    cost = _("House rule: a good challenge sends back all that was just taken, and a bad one ends the challenging.")
    return [
        _("Turn over an angle card and a side card. Take the polygons that fit both."),
        _("Then the other player may take any that you missed, and has their own turn."),
        _("If no polygon fits, you may turn over one extra card. It replaces the card of its own kind."),
        _("A polygon that does not fit cannot be taken. Find out why, and try again.")
        if rules.mode == "coach"
        else _("Does a polygon that was just taken look wrong? Challenge it! If it does not fit, it goes back."),
        *[cost] * rules.penalty,
        _("Wild: name any property of sides, to go with your angle card."),
        _("Steal: name an angle property and a side property, and take what fits from the other player's pile."),
        _("If there is nothing to steal, Steal goes back and you draw again. An empty deck is shuffled."),
        _("When two or fewer are left in the middle, whoever has more polygons wins."),
    ]
