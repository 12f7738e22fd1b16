"""Each step of Fraction Capture, for the board, the record and the replay."""

from collections.abc import Iterator, Sequence

from ...core.fractions.written import sum_text
from ...core.messages import Message, Text, _, listed, ngettext, sentences
from ...core.rules.dice import playable, readings
from ...core.rules.fraction_rules import (
    Claim,
    Claimed,
    FractionState,
    Pass,
    Passed,
    Roll,
    number_sentence,
    shaded_terms,
)
from ..coaching import News, Why, WhyBarred, WhyClaim
from .dealing import FractionMatch


def narrate(match: FractionMatch, index: int) -> Text:
    step = match.steps[index]
    name = match.players[step.player]
    match step.action, step.outcome:
        case Roll(one, other), _ if not playable(one, other):
            return _("{name} rolled a double {one}.", name=name, one=one)
        case Roll(one, other), _:
            return _("{name} rolled {one} and {other}.", name=name, one=one, other=other)
        case Pass(), Passed(missed=True):
            return _("{name} passed, but there was a move.", name=name)
        case Pass(), _:
            return _("{name} had no move, and passed.", name=name)
        case Claim(fraction, sections), Claimed() as outcome:
            sum_made = number_sentence(fraction, shaded_terms(step.before.squares, sections))
            return sentences(_("{name} shaded {sentence}.", name=name, sentence=sum_made), *_squares_decided(outcome))
    return _("The game was finished early.")


def news(match: FractionMatch, index: int) -> News:
    step, text = match.steps[index], narrate(match, index)
    by_computer = match.is_computer(step.player)
    match step.action, step.outcome:
        case Roll(one, other), _:
            is_half_barred = len(step.after.fractions) == 1
            return News(text, WhyBarred(readings(one, other)[0]) if is_half_barred else None)
        case Claim() as claim, Claimed() as outcome:
            why, decided = (
                WhyClaim(step.before.squares, step.player, claim),
                frozenset(outcome.captured + outcome.blocked),
            )
            if by_computer:
                shaded = frozenset(square for square, _count in claim.sections)
                return News(_working(step.before, claim, outcome), why, for_record=text, lit=shaded, celebrated=decided)
            praised = text if outcome.captured else sentences(_("Right!"), text)
            return News(praised, why, "good", feedback=News(praised, why), for_record=text, celebrated=decided)
        case Pass(), Passed(missed=False) if not by_computer:
            praised = _(
                "Well checked! {name} was right to pass, as there was no move.", name=match.players[step.player]
            )
            return News(praised, tone="good", feedback=News(praised), for_record=text)
        case Pass(), _ if not by_computer:
            return News(text, feedback=News(text), for_record=text)
    return News(text, for_record=text)


def why(match: FractionMatch, index: int) -> Why | None:
    return news(match, index).why


def square_numbers(indexes: Sequence[int]) -> Text:
    return listed(index + 1 for index in indexes)


def _working(before: FractionState, claim: Claim, outcome: Claimed) -> Text:
    """The computer's own account of its claim."""
    assert before.rolled
    fraction, terms = claim.fraction, shaded_terms(before.squares, claim.sections)
    return sentences(
        _("I rolled {one} and {other}.", one=before.rolled[0], other=before.rolled[1]),
        _("I shaded {fraction}.", fraction=fraction if terms == [fraction] else f"{fraction} = {sum_text(terms)}"),
        *_squares_decided(outcome),
    )


def _squares_decided(outcome: Claimed) -> Iterator[Message]:
    if captured := outcome.captured:
        which = square_numbers(captured)
        yield ngettext("Square {which} is captured!", "Squares {which} are captured!", len(captured), which=which)
    if blocked := outcome.blocked:
        which = square_numbers(blocked)
        yield ngettext("Square {which} is blocked.", "Squares {which} are blocked.", len(blocked), which=which)
