"""Turns work into observations: one for each question answered, and one for each move decided."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from ...core.fraction_rules import Claim, Pass
from ...core.inputs import name_key
from ...core.polygon_state import Capture, Steal
from ...core.text import _
from ...games.fraction_game import FractionGame
from ...games.game import usual_names
from ...games.log import JournalEntry
from ...games.saves import AnyGame
from ...games.workbook import Attempt, Workbook


class Observation(NamedTuple):
    pupil: str
    skill: str
    right: bool
    """At the first try."""
    hinted: bool
    paired: bool
    mistakes: dict[str, str]
    """Each misconception that showed, with what the pupil did."""


def from_exercises(book: Workbook) -> Iterator[Observation]:
    questions = defaultdict[tuple[str, int], list[Attempt]](list)
    for attempt in book.attempts:
        questions[attempt.place, attempt.number].append(attempt)
    for attempts in questions.values():
        answers = [attempt for attempt in attempts if attempt.answer is not None]
        # Later tries at a choice are partly guesses, so only the first is taken as a sign.
        for first in answers[:1]:
            example = _("{question} Answered: {answer}", question=first.question, answer=first.answer)
            mistakes = {first.misconception: example} if first.misconception else {}
            for pupil in book.pupils:
                yield Observation(
                    pupil, first.skill, first.correct, attempts[0] is not first, len(book.pupils) > 1, mistakes
                )


def from_game(game: AnyGame, pupils: tuple[str, ...] = ()) -> Iterator[Observation]:
    notes = defaultdict[tuple[int, int], list[JournalEntry]](list)
    for note in game.journal:
        notes[note.step, note.player].append(note)
    decided = {key: False for key, noted in notes.items() if any(note.kind in ("refused", "mistake") for note in noted)}
    for step, (before, entry, _after) in enumerate(game._steps()):
        if isinstance(entry.action, Claim | Steal) or (
            isinstance(entry.action, Capture) and (entry.action.letters or getattr(before, "phase", "") == "capture")
        ):
            decided.setdefault((step, entry.player), True)
        elif isinstance(entry.action, Pass) and entry.outcome["missed"]:
            decided[step, entry.player] = False
    skill = "fraction_game" if isinstance(game, FractionGame) else "polygon_game"
    seats = [_seated(game, player, pupils) for player in (0, 1)]
    for (step, player), right in decided.items():
        noted = notes.get((step, player), [])
        hinted = bool(noted) and noted[0].kind == "hint"
        mistakes = {note.misconception: note.text for note in noted if note.misconception}
        for pupil in seats[player]:
            yield Observation(pupil, skill, right, hinted, len(seats[player]) > 1, mistakes)


def _seated(game: AnyGame, player: int, pupils: tuple[str, ...]) -> tuple[str, ...]:
    """Whose moves these are. Two pupils who face the computer share theirs."""
    name = game.players[player]
    if game._setup.opponent and player == 1:
        return ()
    if game._setup.opponent and (name in usual_names() or name_key(name) in map(name_key, pupils)):
        return pupils
    return pupils[player : player + 1] if name in usual_names() else (name,)
