"""Finds the moments of Polygon Capture that are worth another look."""

from collections.abc import Collection, Iterator

from ...core.messages import _, listed
from ...core.rules.polygon_state import Capture, Taken
from ..coaching import Moment
from .dealing import PolygonMatch


def moments(match: PolygonMatch, players: Collection[int]) -> Iterator[tuple[float, Moment]]:
    for index, step in enumerate(match.steps):
        if step.player not in players or not (isinstance(step.action, Capture) and isinstance(step.outcome, Taken)):
            continue
        name, letters = match.players[step.player], step.action.letters
        if missed := step.outcome.missed:
            text = _("{name} could have taken {letters} here.", name=name, letters=listed(missed))
            if found := [letter for letter in letters if letter not in step.outcome.wrong]:
                text = _(
                    "{name} took {found}, and could have taken {letters} too.",
                    name=name,
                    found=listed(found),
                    letters=listed(missed),
                )
            yield len(missed), Moment("missed", index, text, frozenset(missed))
        elif letters and not step.outcome.wrong:
            text = _("{name} found every polygon that fit: {letters}.", name=name, letters=listed(letters))
            yield len(letters), Moment("good", index, text, frozenset(letters))
