"""Polygon Capture, through the interface that every game has."""

from ...core.messages import _
from ...core.rules.interface import Finish
from ...core.rules.polygon_rules import PolygonRules
from ...core.rules.polygon_state import Accept, Capture, Challenge, Choose, Draw, DrawExtra, Steal
from ..kind import GameKind
from . import advice, computer_play, dealing, narration, review, saving

POLYGON_CAPTURE = GameKind(
    name=PolygonRules.name,
    title=_("Polygon Capture"),
    actions={
        "draw": Draw,
        "draw_extra": DrawExtra,
        "choose": Choose,
        "capture": Capture,
        "steal": Steal,
        "challenge": Challenge,
        "accept": Accept,
        "finish": Finish,
    },
    rules_in_brief=advice.rules_in_brief,
    warnings=advice.warnings,
    narrate=narration.narrate,
    news=narration.news,
    why=narration.why,
    moments=review.moments,
    why_mistaken=review.why_mistaken,
    computer_choice=computer_play.choice,
    play=dealing.play_out,
    rethrow=dealing.rethrow,
    rules_to_data=saving.rules_to_data,
    rules_from_data=saving.rules_from_data,
    put_digits=saving.put_digits,
    take_digits=saving.take_digits,
)
