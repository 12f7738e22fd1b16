"""How each level decides in Polygon Capture. It knows which cards have gone, but not which come next."""

from itertools import product

from ...core.geometry.properties import Property
from ...core.rules.cards import KINDS, STEAL, Card
from ...core.rules.interface import Action
from ...core.rules.polygon_rules import PolygonRules
from ...core.rules.polygon_state import Accept, Capture, Challenge, Choose, PolygonState, Steal
from ..chance import Chance
from .dealing import PolygonMatch, deal, deal_extra

_PERCENT_OVERLOOKED = {"easy": 35, "medium": 10, "expert": 0}
_PERCENT_EASY_TAKES_A_WRONG_ONE = 30


def choice(level: str, match: PolygonMatch, chance: Chance) -> Action:
    rules, state = match.rules, match.state
    if state.phase == "draw":
        return deal(match)
    if state.phase == "wild":
        return Choose(made_up(level, rules, state, chance)[1])
    if state.phase == "steal":
        angle, side = made_up(level, rules, state, chance)
        return Steal(angle, side, letters_to_take(level, rules, state, (angle, side), chance))
    if (doubtful := rules.doubtful(state)) and notices(level, chance):
        return Challenge(doubtful[0])
    if state.phase == "review":
        return Accept()
    if kind := extra_deck(rules, state):
        return deal_extra(match, kind)
    return Capture(letters_to_take(level, rules, state, state.wanted, chance))


def notices(level: str, chance: Chance) -> bool:
    return not chance.percent(_PERCENT_OVERLOOKED[level])


def letters_to_take(
    level: str, rules: PolygonRules, state: PolygonState, wanted: tuple[Property, ...], chance: Chance
) -> tuple[str, ...]:
    fitting = rules.fitting_on_offer(state, *wanted)
    taken = [letter for letter in sorted(fitting) if notices(level, chance)]
    if level == "easy" and rules.mode == "challenge" and state.phase != "missed":
        # A beginner's mistake, and so one worth catching: it fits one card only.
        nearly = sorted(state.on_offer & (rules.fitting(wanted[0]) ^ rules.fitting(wanted[1])))
        if nearly and chance.percent(_PERCENT_EASY_TAKES_A_WRONG_ONE):
            taken.append(chance.choice(nearly))
    return tuple(sorted(taken))


def made_up(level: str, rules: PolygonRules, state: PolygonState, chance: Chance) -> tuple[Property, Property]:
    """The angle and side properties for a Wild or a Steal."""

    def pairs(*, beyond_the_menu: bool) -> list[tuple[Property, Property]]:
        angles, sides = (rules.offered(kind) + (rules.sayable(kind) if beyond_the_menu else []) for kind in KINDS)
        return list(product([state.angle_property] if state.phase == "wild" else angles, sides))

    def haul(pair: tuple[Property, Property]) -> int:
        return len(rules.fitting_on_offer(state, *pair))

    useful = [] if level == "expert" else list(filter(haul, pairs(beyond_the_menu=False)))
    if useful and level == "easy":
        return chance.choice(useful)
    return max(useful or pairs(beyond_the_menu=True), key=haul)


def extra_deck(rules: PolygonRules, state: PolygonState) -> str | None:
    """The deck whose next card is likely to bring the most, if an extra card is allowed."""

    def haul(kind: str, card: Card) -> int:
        if card is STEAL:
            return len(state.piles[1 - state.current])
        kept = state.wanted[1 - KINDS.index(kind)]
        return len(state.centre & rules.fitting(kept, *[card] if isinstance(card, Property) else []))

    def expected(kind: str) -> float:
        cards = rules.drawable(state, kind)
        return sum(haul(kind, card) for card in cards) / len(cards)

    return max((kind for kind in KINDS if rules.check_extra(state, kind)), key=expected, default=None)
