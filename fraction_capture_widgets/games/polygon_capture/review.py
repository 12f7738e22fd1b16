"""Finds the moments of Polygon Capture that are worth another look."""

from collections.abc import Collection, Iterator

from ...core.geometry.lettered import shapes
from ...core.messages import _
from ...core.rules.polygon_rules import PolygonRules
from ...core.rules.polygon_state import Capture, PolygonState, Steal, Taken
from ..coaching import Moment, Why, WhyCards
from ..log import GameStep, Tried
from .dealing import PolygonMatch
from .narration import found_all, why_fit


def moments(match: PolygonMatch, players: Collection[int]) -> Iterator[tuple[float, Moment]]:
    for index, step in enumerate(match.steps):
        if step.player not in players or not (isinstance(step.action, Capture) and isinstance(step.outcome, Taken)):
            continue
        name, letters, wanted = match.players[step.player], step.action.letters, step.before.wanted
        if missed := step.outcome.missed:
            text = _("{name} could have taken {missed} here.", name=name, missed=shapes(missed))
            if found := [letter for letter in letters if letter not in step.outcome.wrong]:
                text = _(
                    "{name} took {found}, and could have taken {missed} too.",
                    name=name,
                    found=shapes(found),
                    missed=shapes(missed),
                )
            why = why_fit(match.rules, min(missed), wanted)
            yield len(missed), Moment("missed", index, text, why, frozenset(missed))
        elif letters and not step.outcome.wrong:
            why = why_fit(match.rules, min(letters), wanted)
            yield len(letters), Moment("good", index, found_all(name, letters), why, frozenset(letters))


def why_mistaken(rules: PolygonRules, step: GameStep[PolygonState], tried: Tried) -> Why | None:
    taking = next((each for each in (tried, step.action) if isinstance(each, Capture | Steal)), Capture(()))
    if not (wanted := step.before.wanted_for(taking)):
        return None
    taken, fitting = frozenset(taking.letters), rules.fitting_on_offer(step.before, *wanted)
    about = taken - fitting or fitting - taken or fitting
    return why_fit(rules, min(about), wanted) if about else WhyCards(wanted)
