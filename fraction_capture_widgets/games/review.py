"""Picks up to three moments of a game that are worth another look."""

from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import dataclass

from ..core.messages import _, listed, ngettext
from ..core.misconceptions import MISCONCEPTIONS
from ..core.rules.fraction_rules import Claim, Pass, number_sentence, shaded_terms
from ..core.rules.polygon_state import Capture
from .hints import captures, teaching_claim
from .narration import narrate, square_numbers
from .public.fraction_game import FractionGame
from .public.polygon_game import PolygonGame
from .saves import AnyGame

_MOVES_SEARCHED = 100


@dataclass(frozen=True)
class Moment:
    kind: str
    """One of "good", "missed" and "mistake"."""
    step: int
    """How long the log was just before it."""
    text: str
    lit: frozenset[int | str] = frozenset()


def moments(game: AnyGame, players: Collection[int]) -> list[Moment]:
    found = list(
        _fraction_moments(game, players) if isinstance(game, FractionGame) else _polygon_moments(game, players)
    )
    best = [
        max((pair for pair in found if pair[1].kind == kind), key=lambda pair: pair[0], default=None)
        for kind in ("good", "missed")
    ]
    mistake = _mistake_that_came_back(game, players)
    return [pair[1] for pair in best if pair] + ([mistake] if mistake else [])


def _fraction_moments(game: FractionGame, players: Collection[int]) -> Iterator[tuple[float, Moment]]:
    for step, (before, entry, _after) in list(enumerate(game._steps()))[-4 * _MOVES_SEARCHED :]:
        if entry.player not in players or not isinstance(entry.action, Claim | Pass):
            continue
        won = entry.outcome.get("captured", []) + entry.outcome.get("blocked", [])
        if isinstance(entry.action, Claim) and won:
            sizes = {before.squares[index].denominator for index, _count in entry.action.sections}
            renamed = sizes != {entry.action.fraction.denominator}
            yield len(won) + renamed / 2, Moment("good", step, narrate(game, step), frozenset(won))
        better = teaching_claim(game._rules, before)
        possible = captures(game._rules, before, better) if better else []
        if better and len(possible) > len(won):
            text = ngettext(
                "{name} could have captured square {which} with {sentence}.",
                "{name} could have captured squares {which} with {sentence}.",
                len(possible),
                name=game.players[entry.player],
                which=square_numbers(possible),
                sentence=number_sentence(better.fraction, shaded_terms(before.squares, better.sections)),
            )
            yield (
                len(possible) - len(won) - len(better.sections) / 10,
                Moment("missed", step, text, frozenset(possible)),
            )


def _polygon_moments(game: PolygonGame, players: Collection[int]) -> Iterator[tuple[float, Moment]]:
    for step, (_before, entry, _after) in enumerate(game._steps()):
        if entry.player not in players or not isinstance(entry.action, Capture):
            continue
        name, letters = game.players[entry.player], entry.action.letters
        if missed := entry.outcome["missed"]:
            text = _("{name} could have taken {letters} here.", name=name, letters=listed(missed))
            yield len(missed), Moment("missed", step, text, frozenset(missed))
        elif letters and not entry.outcome["wrong"]:
            text = _("{name} found every polygon that fit: {letters}.", name=name, letters=listed(letters))
            yield len(letters), Moment("good", step, text, frozenset(letters))


def _mistake_that_came_back(game: AnyGame, players: Collection[int]) -> Moment | None:
    noted = [
        entry
        for entry in game.journal
        if entry.player in players and entry.misconception in MISCONCEPTIONS and entry.step < len(game._states) - 1
    ]
    counts = Counter((player, idea) for player, idea, _step in {(e.player, e.misconception, e.step) for e in noted})
    for entry in reversed(noted):
        if counts[entry.player, entry.misconception] == max(counts.values()) > 1 and entry.misconception:
            return Moment("mistake", entry.step, f"{entry.text} {MISCONCEPTIONS[entry.misconception].question}")
    return None
