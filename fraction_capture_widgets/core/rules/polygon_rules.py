"""The rules of Polygon Capture."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cached_property
from typing import ClassVar

from ..geometry import mistakes as polygon_mistakes
from ..geometry.lettered import shapes, shapes_to_begin
from ..geometry.phrases import as_property
from ..geometry.polygon import Polygon
from ..geometry.properties import COUNTABLES, Property, cards_of
from ..inputs import flag, one_of
from ..judgement import Judgement, accepted, refused
from ..messages import Message, Text, _, either, listed, ngettext, quoted, sentences
from ..misconceptions import wrong
from ..values import Value
from .cards import KINDS, STEAL, WILD, Card, Deck, Decks, as_decks
from .interface import Action, Finish, Outcome, game_is_over
from .polygon_state import (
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
from .polygon_table import Piles, as_piles, as_polygons

MODES = ("challenge", "coach")
_STEPS: dict[str, tuple[tuple[type[Action], ...], Message]] = {
    "draw": ((Draw,), _("Turn over the cards first.")),
    "wild": ((Choose,), _("Name a property for the Wild card first.")),
    "capture": ((Capture, DrawExtra), _("Now take the shapes that fit both cards.")),
    "steal": ((Steal,), _("Now name two properties, and steal the shapes that fit.")),
    "missed": ((Challenge, Capture), _("Now challenge a shape, or take any that were missed.")),
    "review": ((Challenge, Accept), _("Now challenge a shape, or accept.")),
}


class PolygonRules(Value):
    name: ClassVar[str] = "polygon"

    polygons: dict[str, Polygon]
    decks: Decks
    mode: str
    penalty: bool
    piles: Piles

    __eq__, __hash__ = object.__eq__, object.__hash__

    @classmethod
    def from_options(
        cls, polygons: object, deck: object, mode: object, penalty: object, position: object
    ) -> "PolygonRules":
        lettered = as_polygons(polygons)
        piles = as_piles(position, lettered)
        return cls(lettered, as_decks(deck), one_of(mode, "mode", MODES), flag(penalty, "penalty"), piles)

    @cached_property
    def start(self) -> PolygonState:
        centre = frozenset(self.polygons) - self.piles[0] - self.piles[1]
        return self._new_turn(PolygonState(centre, self.piles, self.decks), 0)

    @cached_property
    def _fitting(self) -> dict[Property, frozenset[str]]:
        return {}

    def fitting(self, *wanted: Property) -> frozenset[str]:
        """The letters of all polygons that have these properties, wherever they lie."""
        for card in wanted:
            if card not in self._fitting:
                self._fitting[card] = frozenset(k for k, shape in self.polygons.items() if card.holds(shape))
        return frozenset(self.polygons).intersection(*(self._fitting[card] for card in wanted))

    def fitting_on_offer(self, state: PolygonState, *wanted: Property) -> frozenset[str]:
        return state.on_offer & self.fitting(*wanted)

    def matches(self, state: PolygonState) -> frozenset[str]:
        return state.centre & self.fitting(*state.wanted) if state.wanted else frozenset()

    def too_easy(self, made_up: Property) -> bool:
        on_a_card = made_up in self.decks[KINDS.index(made_up.kind)]
        return not on_a_card and 4 * len(self.fitting(made_up)) > 3 * len(self.polygons)

    def property_cards(self, kind: str) -> list[Property]:
        cards = dict.fromkeys(self.decks[KINDS.index(kind)])
        return [card for card in cards if isinstance(card, Property)]

    def sayable(self, kind: str) -> list[Property]:
        """Properties for Wild and Steal, cards first: one for each set of polygons that can be picked out."""
        found = self.property_cards(kind)
        for counted, countable in COUNTABLES.items():
            if countable.kind != kind or countable.about == "folds" or countable.grouping == "neighbours":
                continue
            if countable.grouping != "opposites":  # Only their "all" can be typed.
                counts = sorted({len(countable.find(shape)) for shape in self.polygons.values()})
                found += [Property(counted, "exactly", count) for count in counts]
                found += [Property(counted, way, count) for way in ("at least", "at most") for count in counts if count]
            if countable.every:
                found.append(Property(counted, "all"))
        distinct: dict[frozenset[str], Property] = {}
        for candidate in found:
            if not self.too_easy(candidate):
                distinct.setdefault(self.fitting(candidate), candidate)
        # Symmetry is harder to see, so it is only for a polygon that nothing else picks out.
        for letter in sorted(set(self.polygons).difference(*distinct)) if kind == "side" else ():
            symmetry = Property("lines of symmetry", "exactly", len(self.polygons[letter].mirror_places))
            if not self.too_easy(symmetry):
                distinct.setdefault(self.fitting(symmetry), symmetry)
        return list(distinct.values())

    @cached_property
    def catchable(self) -> frozenset[str]:
        """The polygons that some pair of cards could fit."""
        by_angle, by_side = (frozenset[str]().union(*map(self.fitting, self.property_cards(kind))) for kind in KINDS)
        if WILD in self.decks[1] and by_angle - by_side:  # Only if need be, as a first board waits for this.
            by_side = by_side.union(*map(self.fitting, self.sayable("side")))
        return by_angle & by_side

    def offered(self, kind: str) -> list[Property]:
        """The properties that a board's menus offer for Wild and Steal."""
        cards = dict.fromkeys([*self.property_cards(kind), *cards_of(kind)])
        return [card for card in cards if not self.too_easy(card)]

    def doubtful(self, state: PolygonState) -> list[str]:
        """The letters that a challenge would send back."""
        return sorted(state.just_taken - self.fitting(*state.wanted))

    def challengeable(self, state: PolygonState) -> frozenset[str]:
        """The letters that might yet be shown to be wrong. In coach mode, no wrong one is ever taken."""
        return state.just_taken - state.upheld if self.mode == "challenge" else frozenset()

    def why_over(self, state: PolygonState) -> Text:
        if len(state.centre) <= 2:
            return _("Two shapes or fewer are left in the middle.")
        return "" if state.centre & self.catchable else _("No pair of cards fits a shape in the middle.")

    def is_settled(self, state: PolygonState) -> bool:
        # A Steal can move a whole pile, and in challenge mode a polygon that fits no card can still be taken.
        if state.phase != "draw" or STEAL in self.decks[0]:
            return False
        left = state.centre if self.mode == "challenge" else state.centre & self.catchable
        return abs(state.scores[0] - state.scores[1]) > len(left)

    def drawable(self, state: PolygonState, kind: str) -> Deck:
        """The cards that the next draw from this deck could turn over."""
        deck = self._reshuffled(state, KINDS.index(kind))
        return tuple(card for card in deck if not (card is STEAL and state.steal_put_back))

    def options(self, state: PolygonState) -> tuple[type[Action], ...]:
        return () if state.is_over else (*_STEPS[state.phase][0], Finish)

    def check(self, state: PolygonState, action: Action) -> Judgement:
        if type(action) not in self.options(state):
            return self.out_of_turn(state)
        match action:
            case Draw(angle, side):
                if (angle is STEAL) != (side is None):
                    return refused(_("Turn over an angle card and a side card. After Steal, there is no side card."))
                return self._check_cards(angle=angle, side=side)
            case DrawExtra(kind, card):
                if not (may_draw := self.check_extra(state, kind)):
                    return may_draw
                if card in state.cards and card not in self._out_of_play(state, kind):
                    return refused(_("That card is face up already. Turn over a different one."))
                return self._check_cards(**{kind: card})
            case Choose(side):
                return self.check_made_up(as_property(side, "side"))
            case Capture(letters):
                return self.check_taking(state, state.wanted, letters)
            case Steal(letters=letters):
                wanted = as_property(action.angle, "angle"), as_property(action.side, "side")
                return self.check_made_up(*wanted) and self.check_taking(state, wanted, letters)
            case Challenge(letter) if letter not in state.just_taken:
                return refused(_what_can_be_challenged(state))
        return accepted()

    def out_of_turn(self, state: PolygonState) -> Judgement:
        return game_is_over() if state.is_over else refused(_STEPS[state.phase][1])

    def check_extra(self, state: PolygonState, kind: str) -> Judgement:
        if state.phase != "capture":
            return self.out_of_turn(state)
        if not state.has_extra_card:
            return refused(_("You get one extra card in a turn, and none after a Wild. Take what fits, or take none."))
        if self.matches(state):
            return refused(_("Look again. At least one shape fits these cards."))
        if state.steal_put_back and kind != "angle":
            return refused(_("Steal went back, so turn over another angle card."))
        would_go_back = set() if state.piles[1 - state.turn] else {STEAL}
        if set(self._out_of_play(state, kind)) - would_go_back:
            return accepted()
        # The other deck has one, or no pair of cards could fit and the game would be over.
        return refused(sentences(_("That deck has no other card."), _("Try the other deck.")))

    def check_made_up(self, *wanted: Property) -> Judgement:
        for made_up in filter(self.too_easy, wanted):
            words = quoted(made_up.wording)
            return refused(
                _("{words} is too easy: most of the shapes in the whole game fit. Try another.", words=words)
            )
        return accepted()

    def not_on_offer(self, state: PolygonState, letter: str) -> Text:
        return sentences(
            _("You cannot take {shape}.", shape=shapes([letter]))
            if letter in self.polygons
            else _("This game has no shape {letter}.", letter=quoted(letter)),
            _("Choose from the other player's pile.") if state.phase == "steal" else _("Choose from the middle."),
        )

    def check_taking(self, state: PolygonState, wanted: Sequence[Property], letters: Iterable[str]) -> Judgement:
        on_offer, taken, fitting = state.on_offer, frozenset(letters), self.fitting(*wanted)
        if absent := taken - on_offer:
            right = taken - absent == on_offer & fitting and absent <= fitting
            return Judgement(correct=right, allowed=False, message=self.not_on_offer(state, min(absent)))
        if taken == on_offer & fitting:
            return accepted(_("Yes, that is every shape that fits.") if taken else _("That is right. No shape fits."))
        mistake = polygon_mistakes.in_choice(
            wanted, [self.polygons[k] for k in taken], [self.polygons[k] for k in on_offer - taken]
        )
        if misfits := taken - fitting:
            return wrong(
                fit_reason(min(misfits), self.polygons[min(misfits)], wanted), mistake, allowed=self.mode == "challenge"
            )
        return wrong(_("You missed {shapes}.", shapes=shapes(on_offer & fitting - taken)), mistake)

    def attempt(self, state: PolygonState, action: Action) -> Text:
        if not isinstance(action, Capture | Steal) or type(action) not in self.options(state):
            return ""
        wanted = state.wanted_for(action)
        too_easy = isinstance(action, Steal) and not self.check_made_up(*wanted)
        if too_easy or not state.on_offer.issuperset(action.letters):
            return ""
        taken, fitting = action.letters, self.fitting_on_offer(state, *wanted)
        return sentences(
            _("The cards said {cards}.", cards=listed(quoted(card.wording) for card in wanted)),
            ngettext("{shapes} was chosen.", "{shapes} were chosen.", len(taken), shapes=shapes_to_begin(taken))
            if taken
            else _("No shape was chosen."),
            ngettext("Only {shapes} fits.", "The ones that fit are {shapes}.", len(fitting), shapes=shapes(fitting))
            if fitting
            else _("No shape fits."),
        )

    def apply(self, state: PolygonState, action: Action) -> tuple[PolygonState, Outcome]:
        match action:
            case Draw(angle, side):
                if side is not None:
                    state = self._turned_over(state, 1, side)
                return self._played(self._turned_over(state, 0, angle), state)
            case DrawExtra(kind, card):
                drawn = self._turned_over(state, KINDS.index(kind), card)
                return self._played(replace(drawn, extra_used=True), state)
            case Choose(side):
                return replace(state, phase="capture", wanted=(state.angle_property, side)), Outcome()
            case Capture(letters):
                return self._take(state, frozenset(letters))
            case Steal(letters=letters):
                return self._take(replace(state, wanted=state.wanted_for(action)), frozenset(letters))
            case Challenge(letter):
                return self._challenge(state, letter)
            case Accept():
                return self._new_turn(state, 1 - state.turn), Outcome()
        return PolygonState(state.centre, state.piles, state.undrawn, "over", state.turn, state.current), Outcome()

    def _check_cards(self, **cards: Card | None) -> Judgement:
        # Real cards are shuffled by the players, so any card of the deck may come.
        for kind, card in cards.items():
            deck = self.decks[KINDS.index(kind)]
            if card is not None and card not in deck:
                others = either(quoted(each.id) for each in dict.fromkeys(deck))
                return refused(
                    _("This game's deck has no card {card}. Use {others}.", card=quoted(card.id), others=others)
                )
        return accepted()

    def _reshuffled(self, state: PolygonState, deck: int) -> Deck:
        undrawn = state.undrawn[deck]
        if set(undrawn) - ({STEAL} if state.steal_put_back else set()):
            return undrawn
        return self._out_of_play(state, KINDS[deck])

    def _out_of_play(self, state: PolygonState, kind: str) -> Deck:
        return _without(self.decks[KINDS.index(kind)], state.cards[KINDS.index(kind)])

    def _turned_over(self, state: PolygonState, deck: int, card: Card) -> PolygonState:
        left = _without(self._reshuffled(state, deck), card)
        if deck == 0:
            return replace(state, cards=(card, state.cards[1]), undrawn=(left, state.undrawn[1]))
        return replace(state, cards=(state.cards[0], card), undrawn=(state.undrawn[0], left))

    def _played(self, drawn: PolygonState, before: PolygonState) -> tuple[PolygonState, Outcome]:
        angle, side = drawn.cards
        if angle is STEAL and not drawn.piles[1 - drawn.turn]:
            undrawn = self._reshuffled(before, 0), before.undrawn[1]
            return replace(before, undrawn=undrawn, steal_put_back=True), PutBack()
        phase = "steal" if angle is STEAL else "wild" if side is WILD else "capture"
        wanted = (angle, side) if isinstance(angle, Property) and isinstance(side, Property) else ()
        return replace(drawn, phase=phase, wanted=wanted, steal_put_back=False), Outcome()

    def _take(self, state: PolygonState, taken: frozenset[str]) -> tuple[PolygonState, Outcome]:
        fitting = self.fitting(*state.wanted)
        outcome = Taken(tuple(sorted(taken - fitting)), missed=tuple(sorted(state.on_offer & fitting - taken)))
        moved = replace(
            _moved(state, taken, state.current), current=1 - state.current, just_taken=taken, upheld=frozenset()
        )
        if state.phase == "capture":
            return replace(moved, phase="missed"), outcome
        if taken and self.mode == "challenge":
            return replace(moved, phase="review"), outcome
        return self._new_turn(moved, 1 - state.turn), outcome

    def _challenge(self, state: PolygonState, letter: str) -> tuple[PolygonState, Outcome]:
        if letter in self.fitting(*state.wanted):
            still_open = frozenset() if self.penalty else state.just_taken
            return replace(state, just_taken=still_open, upheld=state.upheld | {letter}), Challenged(())
        returned = state.just_taken if self.penalty else frozenset({letter})
        moved = _moved(state, returned, state.current if state.cards[0] is STEAL else None)
        return replace(moved, just_taken=state.just_taken - returned), Challenged(tuple(sorted(returned)))

    def _new_turn(self, state: PolygonState, player: int) -> PolygonState:
        phase = "over" if self.why_over(state) else "draw"
        return PolygonState(state.centre, state.piles, state.undrawn, phase, player, player)


def fit_reason(letter: str, shape: Polygon, wanted: Sequence[Property]) -> Message:
    """Why a polygon fits, or does not."""
    called = shapes_to_begin([letter])
    for card in wanted:
        if not card.holds(shape):
            return _("{shape} does not fit: {evidence}.", shape=called, evidence=card.evidence(shape))
    return _("{shape} fits: {evidence}.", shape=called, evidence=listed(card.evidence(shape) for card in wanted))


def _what_can_be_challenged(state: PolygonState) -> Text:
    if not state.just_taken:
        go_on = _("Accept, and play on.") if state.phase == "review" else _("Take any that were missed.")
        return sentences(_("There is no shape to challenge now."), go_on)
    return _("You can only challenge what was just taken: {shapes}.", shapes=shapes(state.just_taken))


def _without(cards: Deck, card: Card | None) -> Deck:
    return tuple((Counter(cards) - Counter([card] if card else [])).elements())


def _moved(state: PolygonState, letters: frozenset[str], to_player: int | None) -> PolygonState:
    """Put polygons in a player's pile, or in the centre."""
    first, second = (pile | letters if to_player == i else pile - letters for i, pile in enumerate(state.piles))
    centre = state.centre | letters if to_player is None else state.centre - letters
    return replace(state, centre=centre, piles=(first, second))
