"""The cards of Polygon Capture. An id is read once, where it comes in from a file or a caller."""

from enum import Enum

from .. import limits
from ..errors import InputError
from ..geometry.phrases import as_property, plain_words
from ..geometry.properties import Property, cards_of
from ..inputs import items, mapping, one_of
from ..messages import Message, _, sentence

KINDS = ("angle", "side")


class Special(Enum):
    STEAL = "steal"
    WILD = "wild"

    @property
    def id(self) -> str:
        return self.value

    @property
    def title(self) -> Message:
        return _("Steal") if self is Special.STEAL else _("Wild")


STEAL, WILD = Special.STEAL, Special.WILD
SPECIAL_CARDS = {"angle": STEAL, "side": WILD}

Card = Property | Special
Deck = tuple[Card, ...]
Decks = tuple[Deck, Deck]
STANDARD_DECKS: Decks = ((*cards_of("angle"), STEAL), (*cards_of("side"), WILD))


def as_card(given: object, kind: str | None = None) -> Card:
    """A card from its id or its wording, which must be for this deck if one is named."""
    word = given.strip().casefold() if isinstance(given, str) else None
    special = next((card for card in Special if card is given or card.id == word), None)
    if special is None:
        try:
            return as_property(given, kind)
        except InputError:
            if not (word and (special := _in_another_language(word))):
                raise
    if kind and special is not SPECIAL_CARDS[kind]:
        raise InputError(_("Steal belongs in the angle deck, and Wild in the side deck."))
    return special


def _in_another_language(word: str) -> Special | None:
    from ..typed.shape_gloss import glosses

    meanings = glosses(plain_words(word))
    return next((card for card in Special if card.id in meanings), None)


def as_decks(given: object) -> Decks:
    if isinstance(given, str):
        one_of(given, "deck", ["standard"])
        return STANDARD_DECKS
    decks = mapping(given, "deck")
    if set(decks) != set(KINDS):
        raise InputError(_('deck needs two lists of cards, named "angle" and "side".'))
    angle, side = (
        tuple(as_card(card, kind) for card in items(decks[kind], f"deck[{kind!r}]", limits.CARDS_IN_DECK))
        for kind in KINDS
    )
    if not set(angle) - {STEAL} or not side:
        raise InputError(_("The angle deck needs a property card, and the side deck needs a card."))
    return angle, side


def card_text(card: Card) -> Message:
    """What is printed on a card."""
    if isinstance(card, Property):
        return sentence(card.wording)
    if card is STEAL:
        return _("Steal! Name two properties and take from the other pile.")
    return _("Wild! Name any property of sides.")
