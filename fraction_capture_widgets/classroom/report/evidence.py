"""Turns work into observations: one for each question answered, and one for each move decided."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from ...core.inputs import name_key
from ...core.messages import Text, _
from ...core.rules.fraction_rules import Claim, Pass, Passed
from ...core.rules.polygon_state import Capture, Choose, Steal
from ...games.log import Note
from ...games.match import AnyMatch
from ...games.setup import USUAL_NAMES
from ...session.record.workbook import Attempt, Workbook


class Observation(NamedTuple):
    pupil: str
    skill: str
    right: bool
    """At the first try."""
    hinted: bool
    paired: bool
    mistakes: dict[str, Text]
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
            mistakes: dict[str, Text] = {first.misconception: example} if first.misconception else {}
            for pupil in book.pupils:
                yield Observation(
                    pupil, first.skill, first.correct, attempts[0] is not first, len(book.pupils) > 1, mistakes
                )


def from_game(game: AnyMatch, pupils: tuple[str, ...] = ()) -> Iterator[tuple[int, Observation]]:
    """Each observation with its step, so that copies of one game can be counted once."""
    notes = defaultdict[tuple[int, int], list[Note]](list)
    for note in game.journal:
        if note.kind in ("hint", "refused", "mistake"):
            notes[note.step, note.player].append(note)
    decided = {key: False for key, noted in notes.items() if any(note.kind != "hint" for note in noted)}
    for step, entry in enumerate(game.steps):
        match entry.action:
            case Choose():  # A hint about a Wild shows the capture that follows.
                notes[step + 1, entry.player][:0] = notes[step, entry.player]
            case Pass() if entry.outcome == Passed(missed=True):
                decided[step, entry.player] = False
            case Capture(()) if entry.before.phase == "missed":
                pass  # Mostly there is nothing to find, so it shows little.
            case Claim() | Capture() | Steal():
                decided.setdefault((step, entry.player), True)
    skill = f"{game.rules.name}_game"
    computer_from = next((note.step for note in game.journal if note.kind == "computer"), 0)
    for (step, player), right in decided.items():
        noted = notes[step, player]
        hinted = bool(noted) and noted[0].kind == "hint"
        mistakes = {note.misconception: note.message for note in noted if note.misconception}
        names = _seated(game, player, pupils, against_computer=game.is_computer(1) and step >= computer_from)
        for pupil in names:
            yield step, Observation(pupil, skill, right, hinted, len(names) > 1, mistakes)


def _seated(game: AnyMatch, player: int, pupils: tuple[str, ...], *, against_computer: bool) -> tuple[str, ...]:
    """Whose moves these are. Two pupils who face the computer share theirs."""
    name, other = game.players[player], game.players[1 - player]
    if against_computer and (player == 1 or pupils):
        return () if player == 1 else pupils
    if name_key(name) in map(name_key, pupils):
        return (name,)
    # A nickname stands for the pupil who is not in the other seat.
    unseated = [pupil for pupil in pupils if name_key(pupil) != name_key(other)]
    if len(unseated) == len(pupils):
        unseated = unseated[player:]
    return tuple(unseated[:1]) or (() if name in USUAL_NAMES else (name,))
