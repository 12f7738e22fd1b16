"""Fraction Capture, through the interface that every game has."""

from ...core.messages import _
from ...core.rules.fraction_rules import Claim, FractionRules, Pass, Roll
from ...core.rules.interface import Finish
from ..kind import GameKind
from ..match import Match
from . import advice, computer_play, dealing, narration, review, saving

FRACTION_CAPTURE = GameKind(
    name=FractionRules.name,
    title=_("Fraction Capture"),
    actions={"roll": Roll, "claim": Claim, "pass": Pass, "finish": Finish},
    rules_in_brief=advice.rules_in_brief,
    warnings=advice.warnings,
    narrate=narration.narrate,
    news=narration.news,
    why=narration.why,
    moments=review.moments,
    why_mistaken=review.why_mistaken,
    computer_choice=computer_play.choice,
    play=Match.play,
    rethrow=dealing.rethrow,
    rules_to_data=saving.rules_to_data,
    rules_from_data=saving.rules_from_data,
    put_digits=saving.put_digits,
    take_digits=saving.take_digits,
)
