"""How each level decides in Polygon Capture. It knows which cards have gone, but not which come next."""

from itertools import product

from ...core.geometry.phrases import as_property
from ...core.geometry.properties import CARDS, Property
from ...core.rules.polygon_rules import PolygonRules
from ...core.rules.polygon_state import PolygonState
from ...core.rules.polygon_table import KINDS, STEAL, WILD
from ..chance import Chance

_PERCENT_OVERLOOKED = {"easy": 35, "medium": 10, "expert": 0}
_PERCENT_EASY_TAKES_A_WRONG_ONE = 30


def notices(level: str, chance: Chance) -> bool:
    return not chance.percent(_PERCENT_OVERLOOKED[level])


def letters_to_take(
    level: str, rules: PolygonRules, state: PolygonState, wanted: tuple[Property, ...], chance: Chance
) -> list[str]:
    fitting = state.on_offer & rules.fitting(*wanted)
    taken = [letter for letter in sorted(fitting) if notices(level, chance)]
    if level == "easy" and rules.mode == "challenge" and state.phase != "missed":
        # A beginner's mistake, and so one worth catching: it fits one card only.
        nearly = sorted(state.on_offer & (rules.fitting(wanted[0]) ^ rules.fitting(wanted[1])))
        if nearly and chance.percent(_PERCENT_EASY_TAKES_A_WRONG_ONE):
            taken.append(chance.choice(nearly))
    return taken


def menu(rules: PolygonRules, kind: str) -> list[Property]:
    """The properties that a board offers for Wild and Steal."""
    cards = dict.fromkeys([*rules.property_cards(kind), *(card for card in CARDS.values() if card.kind == kind)])
    return [card for card in cards if not rules.too_easy(card)]


def made_up(level: str, rules: PolygonRules, state: PolygonState, chance: Chance) -> tuple[Property, Property]:
    """The angle and side properties for a Wild or a Steal."""

    def pairs(*, beyond_the_menu: bool) -> list[tuple[Property, Property]]:
        angles, sides = (menu(rules, kind) + (rules.sayable(kind) if beyond_the_menu else []) for kind in KINDS)
        return list(product([as_property(state.cards[0])] if state.phase == "wild" else angles, sides))

    def haul(pair: tuple[Property, Property]) -> int:
        return len(state.on_offer & rules.fitting(*pair))

    useful = [] if level == "expert" else list(filter(haul, pairs(beyond_the_menu=False)))
    if useful and level == "easy":
        return chance.choice(useful)
    return max(useful or pairs(beyond_the_menu=True), key=haul)


def extra_deck(rules: PolygonRules, state: PolygonState) -> str | None:
    """The deck whose next card is likely to bring the most, if an extra card is allowed."""

    def haul(kind: str, card: str) -> int:
        if card == STEAL:
            return len(state.piles[1 - state.current])
        kept = state.wanted[1 - KINDS.index(kind)]
        return len(state.centre & rules.fitting(kept, *[as_property(card)] if card != WILD else []))

    def expected(kind: str) -> float:
        cards = rules.drawable(state, kind)
        return sum(haul(kind, card) for card in cards) / len(cards)

    return max((kind for kind in KINDS if rules.check_extra(state, kind)), key=expected, default=None)
