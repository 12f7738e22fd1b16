"""The Polygon Capture board."""

from collections.abc import Sequence
from functools import partial

from ...core.messages import Text, _, ngettext, sentences
from ...core.rules.cards import KINDS, STEAL, WILD
from ...core.rules.polygon_rules import PolygonRules, fit_reason
from ...core.rules.polygon_state import Challenge, PolygonState
from ...drawing.scene import XY, Gesture, Scene
from ...drawing.shapes.polygons import deciding_look, polygon_scene
from ...drawing.shapes.table import table_scene
from ...games.coaching import WhyFit
from ...games.match import AnyMatch
from ...games.polygon_capture.narration import why_fit
from ...session.commands import (
    AcceptTaking,
    CarryOn,
    ChallengePolygon,
    DrawCards,
    DrawExtraCard,
    EnterCards,
    NameProperties,
    SayNothingFits,
    TakeTicked,
    Tick,
)
from ...session.events import Drafted, Event, Hinted, NothingFits
from ...session.game.polygon_turns import Ticks
from ..runtime import ui
from ..runtime.pictures import picture
from . import cards
from .board import Board
from .chrome import Sheet


class PolygonScreen(Board[PolygonRules, PolygonState, Ticks]):
    tip = _("Not sure about a shape? Press “Look closer” to turn, measure and fold it.")
    target_name = "polygon"
    _last_touched = ""
    _renaming_at: int | None = None
    """The position at which a thief has asked to name other properties."""

    @staticmethod
    def replayed(match: AnyMatch, size: XY) -> tuple[Scene, ui.Child]:
        table = table_scene(match.rules.polygons, match.state, match.players, size=size, is_snug=True)
        return table, cards.card_pair(match.state.cards, match.state.wanted)

    def scene(self) -> Scene:
        seen = self.seen
        return table_scene(
            seen.rules.polygons,
            seen.state,
            seen.players,
            chosen=seen.draft.letters,
            choosing=self._choosing,
            lit=seen.lit,
            celebrated=seen.news.celebrated,
            size=self.fit.table,
            is_snug=self.fit.is_stacked,
            piles_first=self.fit.is_stacked,
        )

    def pieces_in_draft(self) -> int:
        return len(self.seen.draft.letters)

    def wants_a_place(self) -> bool:
        return self._choosing

    def touch(self, gesture: Gesture) -> None:
        state, key = self.seen.state, gesture.target
        if key.startswith("pile"):
            if pile := sorted(state.piles[int(key[-1])]):
                self._inspect(pile[0], pile)
        elif self._choosing and key in state.on_offer:
            self._last_touched = key
            self.send(Tick(key, bool(gesture.pressed)))
        else:
            self._inspect(key, sorted(state.just_taken) if key in state.just_taken else ())

    def react(self, event: Event) -> None:
        if isinstance(event, NothingFits):
            self._offer_extra_card()
        elif isinstance(event, Hinted):
            self._renaming_at = None

    def sheet_on_show(self) -> Sheet | None:
        seen = self.seen
        if self.sheet or not (seen.is_unread and isinstance(seen.last_action, Challenge)):
            return self.sheet
        why = why_fit(seen.rules, seen.last_action.letter, seen.state.wanted)
        return Sheet(_("The challenge"), partial(self._challenge, why), self.does(CarryOn()), "table")

    def next_step(self, name: str) -> Text:
        phase = self.seen.state.phase
        if self._choosing and self.seen.draft.named:
            return _("{name}, tap the shapes to steal.", name=name)
        if phase == "missed" and self._challengeable:
            return _("{name}, tap any shapes that were missed. If a taken one is wrong, challenge it.", name=name)
        if phase == "review" and not self._challengeable:
            return _("{name}, there is nothing left to challenge. Press “Accept”.", name=name)
        return {
            "draw": _("{name}, turn over the cards.", name=name),
            "wild": _("{name}, choose what Wild means, or type something like “it has five sides”.", name=name),
            "capture": _("{name}, tap every shape that fits both cards.", name=name),
            "steal": _(
                "{name}, look at the other player's shapes, and choose two properties to steal with.", name=name
            ),
            "missed": _("{name}, were any shapes missed? If so, tap them.", name=name),
            "review": _("{name}, do the taken shapes fit both cards? Accept, or challenge one.", name=name),
        }[phase]

    def in_play(self) -> ui.Child:
        state = self.seen.state
        if self._is_naming:  # The form stands in the place of the card that it fills in.
            return None if state.phase == "steal" else cards.card_pair((state.cards[0], None), (), "flat")
        pair = cards.card_pair(state.cards, state.wanted or self.seen.draft.named)
        if state.phase != "draw":
            return ui.div("hand", pair, role="status")
        decks = ui.button(
            "decks",
            None,
            self.does(DrawCards()),
            "over",
            enabled=self.may_press,
            aria_label=_("The two decks"),
            tabindex=-1,
        )
        return ui.div("hand", pair, decks)

    def controls(self) -> Sequence[ui.Child]:
        state, draft = self.seen.state, self.seen.draft
        button = partial(ui.button, enabled=self.may_press)
        look = partial(self._inspect, self._last_touched)
        closer, other = ui.button("closer", _("Look closer"), look, enabled=not self.sheet_on_show()), None
        if self._is_naming:
            return [self._naming_form(closer)]
        if state.phase == "draw":
            main = button("draw", _("Turn over the cards"), self.does(DrawCards()), "main wide")
            other = None if self.is_in_class else button("real", _("Real cards"), self._ask_for_cards)
        elif state.phase == "review":
            main = button("accept", _("Accept"), self.does(AcceptTaking()), "main wide")
        else:
            count = len(draft.letters)
            nothing = _("None were missed") if state.phase == "missed" else _("Take none")
            nothing = nothing if self.is_yours else _("Take shapes")
            label = ngettext("Take {count} shape", "Take {count} shapes", count) if count else nothing
            main = button("take", label, self.does(TakeTicked()), "main wide")
            if draft.named:
                other = button(
                    "name", _("Other properties"), partial(setattr, self, "_renaming_at", self.seen.position)
                )
            elif state.has_extra_card and not self.seen.review:
                other = button("extra", _("Extra card"), self.does(SayNothingFits()))
        if doubted := sorted(self._challengeable):
            other = button("challenge", _("Challenge"), partial(self._inspect, doubted[0], doubted))
        return [ui.row(main, other, closer, label=_("Your move"), classes="foot")]

    @property
    def _challengeable(self) -> frozenset[str]:
        return self.seen.rules.challengeable(self.seen.state) if Challenge in self.seen.actions else frozenset()

    @property
    def _is_naming(self) -> bool:
        seen = self.seen
        is_unnamed = not seen.draft.named or self._renaming_at == seen.position
        return self.is_yours and seen.state.phase in ("wild", "steal") and is_unnamed

    @property
    def _choosing(self) -> bool:
        return self.is_yours and self.seen.draft.are_open(self.seen.state) and not self._is_naming

    def _challenge(self, why: WhyFit) -> list[ui.Child]:
        shape = why.shape
        deciding = [card for card in why.cards if not card.holds(shape)][:1] or why.cards
        size = min(max((self.fit.table[0] - 44) // len(deciding), 170), 290), 190
        pictures = (picture(polygon_scene(shape, deciding_look(shape, card), size=size)) for card in deciding)
        return [
            ui.text(fit_reason(why.letter, shape, why.cards), "prompt"),
            ui.row(ui.button("carry-on", _("Carry on"), self.does(CarryOn()), "main"), self.why_button("reason", why)),
            ui.div("line", *pictures),
        ]

    def _inspect(self, letter: str, among: Sequence[str] = ()) -> None:
        from .closer_look import CloserLook  # A first board need not wait for the lab.

        polygons, state = self.seen.rules.polygons, self.seen.state
        letters = among or [k for k in polygons if k in state.on_offer | state.just_taken] or list(polygons)
        look = CloserLook(polygons, letters, letter if letter in letters else letters[0], self.settings)

        def decision() -> ui.Node | None:
            shown = look.letter
            if shown in self._challengeable:
                label, challenge = _("Challenge shape {letter}", letter=shown), self.does(ChallengePolygon(shown))
                return ui.button(f"challenge:{shown}", label, challenge, "main wide")
            if self._choosing and shown in state.on_offer:
                chosen = shown in self.seen.draft.letters
                label = (
                    _("Shape {letter} is ticked", letter=shown) if chosen else _("Tick shape {letter}", letter=shown)
                )
                return ui.button("choose", label, self.does(Tick(shown, not chosen)), "wide", pressed=chosen)
            return None

        def step() -> Text:
            question = _("Does shape {letter} fit both cards?", letter=look.letter)
            if look.letter in self._challengeable and len(letters) > 1:
                return sentences(question, _("Press “Next” to look at another."))
            return question if decision() else _("This is shape {letter}.", letter=look.letter)

        def foot() -> ui.Node:
            close = ui.button("close", _("Close"), self.close)
            return ui.row(decision(), *look.others(), close, label=_("Look closer"), classes="foot")

        self.look_up(None)
        self.sheet = Sheet(_("Look closer"), lambda: look.view(self.fit), self.close, "table", step, foot)

    def _naming_form(self, closer: ui.Node) -> ui.Node:
        """It stands beside the table, as the shapes there decide what is worth naming."""
        rules, card = self.seen.rules, STEAL if self.seen.state.phase == "steal" else WILD
        kinds = KINDS if card is STEAL else KINDS[1:]

        def name(fields: ui.Fields) -> None:
            named = tuple(cards.named_property(rules, fields, kind) for kind in kinds)
            if self.send(NameProperties(named)) == [Drafted()]:
                self._renaming_at = None

        menus = (cards.property_fields(rules, kind) for kind in kinds)
        buttons = ui.row(ui.submit(_("Use this"), enabled=self.may_press), closer, label=_("Your move"), classes="foot")
        return ui.form("properties", name, ui.el("p", "title", card.title), *menus, buttons, classes="special")

    def _ask_for_cards(self) -> None:
        rules = self.seen.rules

        def draw(fields: ui.Fields) -> None:
            angle, side = (cards.chosen_card(rules, fields, kind) for kind in KINDS)
            self.send(EnterCards(angle, None if angle is STEAL else side))

        typed = ui.form(
            "typed", draw, *(cards.deck_menu(rules, kind) for kind in KINDS), ui.row(ui.submit(_("Use these")))
        )
        self.open(_("Which cards did you turn over?"), lambda: [typed], "small")

    def _offer_extra_card(self) -> None:
        rules, first_draw = self.seen.rules, self.seen.last_throw

        def real_card(kind: str) -> ui.Node:
            def draw(fields: ui.Fields) -> None:
                self.send(DrawExtraCard(kind, cards.chosen_card(rules, fields, kind)))

            use = ui.submit(_("Use this real card"), "")
            return ui.form(f"typed:{kind}", draw, cards.deck_menu(rules, kind), use, classes="line")

        labels = {"angle": _("A new angle card"), "side": _("A new side card")}
        decks = (ui.button(f"extra:{kind}", labels[kind], self.does(DrawExtraCard(kind)), "main") for kind in KINDS)
        body = [ui.text(_("You are right: nothing fits. Which card will you replace?"), "prompt"), ui.row(*decks)]
        if first_draw and not first_draw.by_chance:
            body += map(real_card, KINDS)
        self.open(_("Extra card"), lambda: body, "small")
