"""Each step of Polygon Capture, for the board, the record and the replay."""

from dataclasses import replace

from ...core.geometry.properties import Property
from ...core.messages import Text, _, listed, ngettext, quoted, sentences
from ...core.rules.cards import Card, Special
from ...core.rules.polygon_rules import PolygonRules, fit_reason
from ...core.rules.polygon_state import Accept, Capture, Challenge, Challenged, Choose, Draw, DrawExtra, PutBack, Steal
from ..coaching import News, WhyFit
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
            return News(text, why, for_record=sentences(text, reason), shows_answer=True)
        case Capture(letters) | Steal(letters=letters):
            told = News(text, for_record=text, celebrated=frozenset(letters))
        case Accept():
            told = News(text)
        case _:
            return News(text, for_record=text)
    return _with_turn_summed_up(told, match, index) if step.after.phase in ("draw", "over") else told


def why_fit(rules: PolygonRules, letter: str, wanted: tuple[Property, ...]) -> WhyFit:
    return WhyFit(letter, rules.polygons[letter], wanted)


def _with_turn_summed_up(told: News, match: PolygonMatch, end: int) -> News:
    """Only now, when both players have had their chance, say what was missed or wrong."""
    start = next(n for n in range(end, -1, -1) if match.steps[n].before.phase in ("capture", "steal"))
    first, now = match.steps[start], match.steps[end].after
    wanted = first.before.wanted_for(first.action)
    fitting = match.rules.fitting(*wanted)
    left = now.piles[1 - first.player] if first.before.phase == "steal" else now.centre
    taken = first.before.on_offer - left
    missed, wrong, right = sorted(left & fitting), sorted(taken - fitting), sorted(taken & fitting)
    if not (missed or wrong or right):
        return told
    why = why_fit(match.rules, (missed or wrong or right)[0], wanted)
    if not (missed or wrong):
        praise = ngettext(
            "{letters} was rightly taken.", "{letters} were rightly taken.", len(right), letters=listed(right)
        )
        return replace(told, why=why, feedback=praise, for_record=sentences(told.for_record, praise))
    overlooked = ngettext(
        "{letters} fits too, but was missed.",
        "{letters} fit too, but were missed.",
        len(missed),
        letters=listed(missed),
    )
    stood = _("{letters} did not fit, but stayed taken.", letters=listed(wrong))
    summary = sentences(overlooked if missed else None, stood if wrong else None)
    return replace(
        told,
        text=sentences(told.text, summary),
        why=why,
        for_record=sentences(told.for_record, summary),
        shows_answer=True,
    )


def _cards(*cards: Card | None) -> Text:
    return listed(card.title if isinstance(card, Special) else quoted(card.wording) for card in cards if card)
