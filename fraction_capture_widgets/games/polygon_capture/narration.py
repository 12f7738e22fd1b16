"""Each step of Polygon Capture, for the board, the record and the replay."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from ...core.geometry.properties import Property
from ...core.messages import Message, Text, _, listed, ngettext, quoted, sentences
from ...core.rules.cards import Card, Special
from ...core.rules.polygon_rules import PolygonRules, fit_reason
from ...core.rules.polygon_state import (
    Accept,
    Capture,
    Challenge,
    Challenged,
    Choose,
    Draw,
    DrawExtra,
    PutBack,
    Steal,
    Taken,
)
from ..coaching import News, Why, WhyCards, WhyFit
from .dealing import PolygonMatch


def narrate(match: PolygonMatch, index: int) -> Text:
    step = match.steps[index]
    name = match.players[step.player]
    match step.action:
        case Draw() | DrawExtra() if isinstance(step.outcome, PutBack):
            return _("Steal came up, but there is nothing to steal, so it went back.")
        case Draw(angle, side):
            return _("{name} turned over {cards}.", name=name, cards=_cards(angle, side))
        case DrawExtra(_kind, card):
            return _("{name} turned over an extra card: {cards}.", name=name, cards=_cards(card))
        case Choose(side):
            return _("{name} made Wild mean {cards}.", name=name, cards=_cards(side))
        case Capture(()):
            return _("{name} took nothing.", name=name)
        case Capture(letters) if step.before.phase == "missed":
            return _("{name} took {letters} as missed.", name=name, letters=listed(letters))
        case Capture(letters):
            return _("{name} took {letters}.", name=name, letters=listed(letters))
        case Steal(angle, side, letters):
            taken = listed(letters) or _("nothing")
            return _("{name} stole {letters} with {cards}.", name=name, letters=taken, cards=_cards(angle, side))
        case Challenge(letter) if isinstance(step.outcome, Challenged) and (returned := step.outcome.returned):
            return _(
                "{name} challenged {letter}, and {back} went back.", name=name, letter=letter, back=listed(returned)
            )
        case Challenge(letter):
            return _("{name} challenged {letter}, but it fits.", name=name, letter=letter)
        case Accept():
            return _("{name} accepted.", name=name)
    return _("The game was finished early.")


def news(match: PolygonMatch, index: int) -> News:
    step, text = match.steps[index], narrate(match, index)
    match step.action:
        case Draw() | DrawExtra() if index and isinstance(match.steps[index - 1].outcome, PutBack):
            return News(narrate(match, index - 1), for_record=text)
        case Challenge(letter):
            why = why_fit(match.rules, letter, step.before.wanted)
            reason = fit_reason(letter, why.shape, why.cards)
            return News(text, why, for_record=sentences(text, reason), shows_answer=True, must_be_read=True)
        case Capture(letters) | Steal(letters=letters):
            told = News(text, for_record=text, celebrated=frozenset(letters))
        case Accept():
            told = News(text)
        case _:
            return News(text, for_record=text)
    return _with_turn_summed_up(told, match, index) if step.after.phase in ("draw", "over") else told


def why(match: PolygonMatch, index: int) -> Why | None:
    """Until the other player has had their chance, it is only about what the cards mean."""
    step = match.steps[index]
    is_in_play = isinstance(step.action, Draw | DrawExtra | Choose | Capture | Steal) and step.after.wanted
    return news(match, index).why or (WhyCards(step.after.wanted) if is_in_play else None)


def why_fit(rules: PolygonRules, letter: str, wanted: tuple[Property, ...]) -> WhyFit:
    return WhyFit(letter, rules.polygons[letter], wanted)


def _with_turn_summed_up(told: News, match: PolygonMatch, end: int) -> News:
    """Only now, when both players have had their chance, say what was missed or wrong."""
    start = next(n for n in range(end, -1, -1) if match.steps[n].before.phase in ("capture", "steal"))
    first, now = match.steps[start], match.steps[end].after
    assert isinstance(first.action, Capture | Steal) and isinstance(first.outcome, Taken)
    wanted = first.before.wanted_for(first.action)
    fitting = match.rules.fitting(*wanted)
    left = now.piles[1 - first.player] if first.before.phase == "steal" else now.centre
    went_back = {
        k
        for step in match.steps[start : end + 1]
        if isinstance(step.outcome, Challenged)
        for k in step.outcome.returned
    }
    missed, sent_back = sorted(left & fitting - went_back), sorted(left & fitting & went_back)
    stood = sorted(first.before.on_offer - left - fitting)
    drawers = first.outcome.missed or first.outcome.wrong or first.action.letters
    if not (about := missed or sent_back or stood or drawers):
        return told
    summary = sentences(*_still_amiss(missed, sent_back, stood))
    how = _how_it_went(match.players[first.player], first.action.letters, first.outcome)
    feedback = News(how, why_fit(match.rules, drawers[0], wanted)) if drawers else None
    return replace(
        told,
        text=sentences(told.text, summary),
        why=why_fit(match.rules, about[0], wanted),
        feedback=None if match.is_computer(first.player) else feedback,
        for_record=sentences(told.for_record, summary or how),
        shows_answer=True,
        must_be_read=bool(summary),
    )


def _still_amiss(missed: Sequence[str], sent_back: Sequence[str], stood: Sequence[str]) -> Iterator[Message]:
    if missed:
        yield ngettext(
            "{letters} fits too, but was missed.",
            "{letters} fit too, but were missed.",
            len(missed),
            letters=listed(missed),
        )
    if sent_back:
        yield ngettext(
            "{letters} fits, but went back.", "{letters} fit, but went back.", len(sent_back), letters=listed(sent_back)
        )
    if stood:
        yield _("{letters} did not fit, but stayed taken.", letters=listed(stood))


def _how_it_went(name: str, letters: Sequence[str], outcome: Taken) -> Text:
    """For the player who drew the cards, whatever happened afterwards."""
    if not (outcome.missed or outcome.wrong):
        return (
            _("{name} found every polygon that fit: {letters}.", name=name, letters=listed(letters)) if letters else ""
        )
    return sentences(
        _("{name} missed {letters}.", name=name, letters=listed(outcome.missed)) if outcome.missed else None,
        _("{name} took {letters}, which did not fit that turn's cards.", name=name, letters=listed(outcome.wrong))
        if outcome.wrong
        else None,
    )


def _cards(*cards: Card | None) -> Text:
    return listed(card.title if isinstance(card, Special) else quoted(card.wording) for card in cards if card)
