"""Each step of Polygon Capture, for the board, the record and the replay."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from ...core.geometry.lettered import shapes, shapes_to_begin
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
    PolygonState,
    PutBack,
    Steal,
    Taken,
)
from ..coaching import News, Why, WhyCards, WhyFit
from ..log import GameStep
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
            return _("{name} chose {cards} for the Wild card.", name=name, cards=_cards(side))
        case Capture(()) if step.before.phase == "missed":
            return _("{name} said that none were missed.", name=name)
        case Capture(()):
            return _("{name} took nothing.", name=name)
        case Capture(letters) if step.before.phase == "missed":
            return ngettext(
                "{name} said that {shapes} was missed, and took it.",
                "{name} said that {shapes} were missed, and took them.",
                len(letters),
                name=name,
                shapes=shapes(letters),
            )
        case Capture(letters):
            return _("{name} took {shapes}.", name=name, shapes=shapes(letters))
        case Steal(angle, side, ()):
            return _("{name} named {cards}, but stole nothing.", name=name, cards=_cards(angle, side))
        case Steal(angle, side, letters):
            cards = _cards(angle, side)
            return _("{name} named {cards}, and stole {shapes}.", name=name, cards=cards, shapes=shapes(letters))
        case Challenge(letter) if isinstance(step.outcome, Challenged) and (returned := step.outcome.returned):
            return ngettext(
                "{name} challenged {shape}. It does not fit, so it went back.",
                "{name} challenged {shape}. It does not fit, so {shapes} went back.",
                len(returned),
                name=name,
                shape=shapes([letter]),
                shapes=shapes(returned),
            )
        case Challenge(letter):
            return _("{name} challenged {shape}, but it fits.", name=name, shape=shapes([letter]))
        case Accept():
            return _("{name} accepted the move.", name=name)
    return _("The game was finished early.")


def news(match: PolygonMatch, index: int) -> News:
    step, text = match.steps[index], narrate(match, index)
    is_pupil = not match.is_computer(step.player)
    match step.action:
        case Draw() | DrawExtra():
            was_put_back = index and isinstance(match.steps[index - 1].outcome, PutBack)
            said = narrate(match, index - 1) if was_put_back else text
            if is_pupil and isinstance(step.action, DrawExtra):  # The rules allow one only when nothing fits.
                return News(sentences(_("Right, no shape fit those cards."), said), tone="good", for_record=text)
            return News(said, for_record=text)
        case Challenge(letter):
            why = why_fit(match.rules, letter, step.before.wanted)
            recorded = sentences(text, fit_reason(letter, why.shape, why.cards))
            told = News(text, why, for_record=recorded, shows_answer=True, must_be_read=True)
            if is_pupil and letter in match.rules.doubtful(step.before):
                return replace(told, text=sentences(_("Well spotted!"), text), tone="good")
            return told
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
    """Only now, when both players have had their chance, say what was right, missed or wrong."""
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
    about = missed or sent_back or stood or drawers
    amiss = sentences(*_still_amiss(missed, sent_back, stood))
    how = _how_it_went(match.players[first.player], first.action.letters, first.outcome)
    *earlier, last = (_praise(match, step) for step in match.steps[start : end + 1])
    slipped = first.player if first.outcome.missed or first.outcome.wrong else None
    is_all_good = not amiss and any(
        praise and step.player != slipped
        for praise, step in zip([*earlier, last], match.steps[start : end + 1], strict=True)
    )
    # The praise for a first taking does not name the shapes, so it cannot stand in for the news of a Steal.
    latest = sentences(told.text, last) if start == end else last or told.text
    feedback = News(
        sentences(how, last if start < end and match.steps[end].player == first.player else None),
        why_fit(match.rules, drawers[0], wanted) if drawers else None,
    )
    return replace(
        told,
        text=sentences(latest, *earlier, amiss, _("Well done!") if is_all_good else None),
        why=why_fit(match.rules, about[0], wanted) if about else None,
        tone="good" if is_all_good else "",
        feedback=None if match.is_computer(first.player) else feedback,
        for_record=sentences(told.for_record, amiss or how),
        shows_answer=True,
        must_be_read=bool(amiss),
    )


def _praise(match: PolygonMatch, step: GameStep[PolygonState]) -> Message | None:
    """For a pupil's right decision. A challenge had its own, at once."""
    if match.is_computer(step.player):
        return None
    name, before = match.players[step.player], step.before
    match step.action, step.outcome:
        case Accept(), _ if before.just_taken and not match.rules.doubtful(before):
            return _("{name} was right to accept {shapes}.", name=name, shapes=shapes(before.just_taken))
        case Capture(letters), Taken((), ()) if before.phase == "missed":
            if letters:
                return _("{name} was right to take {shapes}.", name=name, shapes=shapes(letters))
            return _("{name} was right that none were missed.", name=name)
        case Capture(letters) | Steal(letters=letters), Taken((), ()):
            return _("{name} found every shape that fit.", name=name) if letters else found_all(name, letters)
    return None


def found_all(name: str, letters: Sequence[str]) -> Message:
    if not letters:
        return _("{name} was right that no shape fit.", name=name)
    return ngettext(
        "{name} found the only one that fit: {shapes}.",
        "{name} found all the ones that fit: {shapes}.",
        len(letters),
        name=name,
        shapes=shapes(letters),
    )


def _still_amiss(missed: Sequence[str], sent_back: Sequence[str], stood: Sequence[str]) -> Iterator[Message]:
    if missed:
        yield ngettext(
            "{shapes} fits, but nobody took it.",
            "{shapes} fit, but nobody took them.",
            len(missed),
            shapes=shapes_to_begin(missed),
        )
    if sent_back:
        yield ngettext(
            "{shapes} fits, but it went back.",
            "{shapes} fit, but they went back.",
            len(sent_back),
            shapes=shapes_to_begin(sent_back),
        )
    if stood:
        yield ngettext(
            "{shapes} did not fit the cards. Nobody challenged it, so it stays in the pile.",
            "{shapes} did not fit the cards. Nobody challenged them, so they stay in the pile.",
            len(stood),
            shapes=shapes_to_begin(stood),
        )


def _how_it_went(name: str, letters: Sequence[str], outcome: Taken) -> Text:
    """For the player who drew the cards, whatever happened afterwards."""
    if not (outcome.missed or outcome.wrong):
        return found_all(name, letters)
    return sentences(
        _("{name} missed {shapes}.", name=name, shapes=shapes(outcome.missed)) if outcome.missed else None,
        _("{name} took {shapes}, which did not fit that turn's cards.", name=name, shapes=shapes(outcome.wrong))
        if outcome.wrong
        else None,
    )


def _cards(*cards: Card | None) -> Text:
    return listed(card.title if isinstance(card, Special) else quoted(card.wording) for card in cards if card)
