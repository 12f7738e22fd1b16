"""Each step of a game in words, for the board, the record sheet and the replay."""

from collections.abc import Iterator, Sequence

from ..core.fractions.written import sum_text
from ..core.geometry.phrases import as_property
from ..core.messages import _, listed, ngettext
from ..core.rules.dice import playable
from ..core.rules.fraction_rules import Claim, FractionState, Pass, Roll, number_sentence, shaded_terms
from ..core.rules.polygon_state import Accept, Capture, Challenge, Choose, Draw, DrawExtra, PolygonState, Steal
from ..core.rules.polygon_table import STEAL, WILD
from .log import LogEntry
from .public.fraction_game import FractionGame
from .saves import AnyGame


def narrate(game: AnyGame, step: int) -> str:
    """What happened in one step of the log. It never gives away a wrong or missed polygon."""
    entry, before = game._log[step], game._states[step]
    name = game.players[entry.player]
    if isinstance(before, FractionState):
        text = _fraction_step(name, entry, before)
    else:
        text = _polygon_step(name, entry, before)
    return text or _("The game was finished early.")


def working(game: FractionGame) -> str:
    """The computer's own account of the claim that it has just made."""
    before, claim = game._states[-2], game._log[len(game._states) - 2]
    assert isinstance(claim.action, Claim) and before.rolled
    fraction, terms = claim.action.fraction, shaded_terms(before.squares, claim.action.sections)
    sentence = _("I shaded {fraction}", fraction=fraction) if terms == [fraction] else f"{fraction} = {sum_text(terms)}"
    rolled = _("I rolled {one} and {other}.", one=before.rolled[0], other=before.rolled[1])
    return " ".join([rolled, f"{sentence}.", *_squares_decided(claim)])


def result(game: AnyGame) -> str:
    if game._setup.settings.hide_scores:
        return _("The game is over. Well played!")
    high, low = sorted(game.scores, reverse=True)
    if game.winner is None:
        return _("It is a draw, {high} each.", high=high)
    return _("{name} wins, {high} to {low}!", name=game.players[game.winner], high=high, low=low)


def _fraction_step(name: str, entry: LogEntry, before: FractionState) -> str | None:
    match entry.action:
        case Roll(one, other) if not playable(one, other):
            return _("{name} rolled a double {one}.", name=name, one=one)
        case Roll(one, other):
            return _("{name} rolled {one} and {other}.", name=name, one=one, other=other)
        case Pass() if entry.outcome["missed"]:
            return _("{name} passed, but there was a move.", name=name)
        case Pass():
            return _("{name} had no move, and passed.", name=name)
        case Claim(fraction, sections):
            sentence = number_sentence(fraction, shaded_terms(before.squares, sections))
            return " ".join([_("{name} shaded {sentence}.", name=name, sentence=sentence), *_squares_decided(entry)])
    return None


def _squares_decided(claim: LogEntry) -> Iterator[str]:
    if captured := claim.outcome["captured"]:
        which = square_numbers(captured)
        yield ngettext("Square {which} is captured!", "Squares {which} are captured!", len(captured), which=which)
    if blocked := claim.outcome["blocked"]:
        which = square_numbers(blocked)
        yield ngettext("Square {which} is blocked.", "Squares {which} are blocked.", len(blocked), which=which)


def square_numbers(indexes: Sequence[int]) -> str:
    return listed(index + 1 for index in indexes)


def _polygon_step(name: str, entry: LogEntry, before: PolygonState) -> str | None:
    match entry.action:
        case Draw() | DrawExtra() if entry.outcome:
            return _("Steal came up, but there is nothing to steal, so it went back.")
        case Draw(angle, side):
            return _("{name} turned over {cards}.", name=name, cards=_cards(angle, side))
        case DrawExtra(_kind, card):
            return _("{name} turned over an extra card: {cards}.", name=name, cards=_cards(card))
        case Choose(side):
            return _("{name} made Wild mean {cards}.", name=name, cards=_cards(side))
        case Capture(()):
            return _("{name} took nothing.", name=name)
        case Capture(letters) if before.phase == "missed":
            return _("{name} took {letters} as missed.", name=name, letters=listed(letters))
        case Capture(letters):
            return _("{name} took {letters}.", name=name, letters=listed(letters))
        case Steal(angle, side, letters):
            taken = listed(letters) or _("nothing")
            return _("{name} stole {letters} with {cards}.", name=name, letters=taken, cards=_cards(angle, side))
        case Challenge(letter) if returned := entry.outcome["returned"]:
            return _(
                "{name} challenged {letter}, and {back} went back.", name=name, letter=letter, back=listed(returned)
            )
        case Challenge(letter):
            return _("{name} challenged {letter}, but it fits.", name=name, letter=letter)
        case Accept():
            return _("{name} accepted.", name=name)
    return None


def _cards(*cards: str | None) -> str:
    special = {STEAL: _("Steal"), WILD: _("Wild")}
    return listed(special.get(card) or f"“{as_property(card).wording}”" for card in cards if card)
