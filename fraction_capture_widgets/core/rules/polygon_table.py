"""What Polygon Capture is played with: lettered polygons and two decks."""

from collections.abc import Iterable, Mapping

from .. import limits
from ..geometry.phrases import as_property
from ..geometry.polygon import Polygon
from ..geometry.properties import cards_of
from ..geometry.standard_polygons import standard_polygons
from ..inputs import items, mapping, one_of, pair
from ..judgement import InputError
from ..messages import _, listed, quoted, sentence

KINDS = ("angle", "side")
STEAL, WILD = "steal", "wild"
SPECIAL_CARDS = {"angle": STEAL, "side": WILD}
Decks = tuple[tuple[str, ...], tuple[str, ...]]
Piles = tuple[frozenset[str], frozenset[str]]
STANDARD_DECKS: Decks = ((*cards_of("angle"), STEAL), (*cards_of("side"), WILD))


def as_polygons(given: object) -> dict[str, Polygon]:
    if isinstance(given, str):
        one_of(given, "polygons", ["standard"])
        return standard_polygons()
    shapes = mapping(given, "polygons")
    if not 3 <= len(shapes) <= limits.POLYGONS:
        raise InputError(_("A game needs 3 to {most} polygons, not {count}.", most=limits.POLYGONS, count=len(shapes)))
    polygons = {}
    for label, shape in shapes.items():
        if not isinstance(label, str) or len(label) != 1 or not label.isprintable() or label.isspace():
            raise InputError(_("A polygon's label must be one character, not {label}.", label=quoted(label)))
        try:
            polygons[label] = shape if isinstance(shape, Polygon) else Polygon(shape)
        except InputError as error:
            raise InputError(_("Polygon {label}: {cause}", label=label, cause=error)) from None
    return polygons


def as_card(given: object, kind: str) -> str:
    """The id of a card for this deck."""
    if isinstance(given, str) and (word := given.strip().casefold()) in (STEAL, WILD):
        if word != SPECIAL_CARDS[kind]:
            raise InputError(_("Steal belongs in the angle deck, and Wild in the side deck."))
        return word
    return as_property(given, kind).id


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


def as_letters(given: object) -> tuple[str, ...]:
    letters = tuple(given[: limits.TYPED_LENGTH]) if isinstance(given, str) else items(given, "letters", 1000)
    if not all(isinstance(letter, str) for letter in letters):
        raise InputError(_('Name polygons by their letters, like "DEG", not {value}.', value=quoted(given)))
    return tuple(sorted(set(letters)))


def as_piles(position: object, polygons: Mapping[str, Polygon]) -> Piles:
    given = ("", "") if position is None else pair(position, "position")
    first, second = (frozenset(as_letters(pile)) for pile in given)
    if unknown := (first | second) - set(polygons):
        raise InputError(_("position names {letters}, which this game lacks.", letters=_named(unknown)))
    if first & second:
        raise InputError(_("position puts {letters} in both piles.", letters=_named(first & second)))
    return first, second


def card_text(card: str) -> str:
    """What is printed on a card."""
    if card == STEAL:
        return _("Steal! Name two properties and take from the other pile.")
    if card == WILD:
        return _("Wild! Name any property of sides.")
    return sentence(as_property(card).wording)


def _named(letters: Iterable[str]) -> str:
    return listed(map(quoted, sorted(letters)))
