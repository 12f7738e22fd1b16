"""Throws the dice."""

from ...core.rules.fraction_rules import FractionRules, FractionState, Roll
from ...core.rules.interface import Action
from ..match import Match

FractionMatch = Match[FractionRules, FractionState]


def throw(match: FractionMatch) -> Roll:
    chance, dice = match.chance(), match.rules.dice
    faces = tuple(chance.choice(die) for die in dice.thrown)
    return Roll(*dice.numbers(faces), faces)


def rethrow(match: FractionMatch, action: Action) -> Action:
    return throw(match) if isinstance(action, Roll) else action
