"""The Polygon Capture board."""

from collections.abc import Sequence
from functools import partial

from ...core.geometry.phrases import as_property
from ...core.geometry.properties import Property
from ...core.judgement import IllegalMove
from ...core.messages import _, listed, ngettext
from ...core.rules.interface import Action
from ...core.rules.polygon_state import Accept, Capture, Challenge, Choose, Draw, DrawExtra, PolygonState, Steal
from ...core.rules.polygon_table import KINDS, STEAL
from ...drawing.shapes.polygons import deciding_look, polygon_scene
from ...drawing.shapes.table import table_scene
from ...games.narration import narrate
from ...games.public.polygon_game import PolygonGame
from ..runtime import ui
from . import cards, whys
from .board import Board, Why
from .inspector import Inspector


class PolygonScreen(Board[PolygonGame]):
    title = _("Polygon Capture")
    tip = _("Not sure about a shape? Press “Look closer” to turn it and see its marks.")

    def start_afresh(self) -> None:
        game = self.game
        self._chosen: set[str] = set()
        self._last_touched = ""
        self._stealing_with: tuple[Property, ...] = ()
        self._just_taken: Sequence[str] = ()
        steps = len(game._states) - 1
        if not steps:
            return
        before, entry = game._states[-2], game._log[steps - 1]
        match entry.action:
            case Draw() | DrawExtra() if steps > 1 and game._log[steps - 2].outcome.get("put_back"):
                self.say(narrate(game, steps - 2))
            case Challenge(letter):
                self._show_challenge(letter, before.wanted)
            case Capture(letters) | Steal(letters=letters):
                self._just_taken = letters
        if isinstance(entry.action, Capture | Steal | Accept) and game.phase in ("draw", "over"):
            self._sum_up_turn()

    def _sum_up_turn(self) -> None:
        """Only now, when both players have had their chance, say what was missed or wrong."""
        game, moves = self.game, []
        for before, entry, _after in reversed(game._steps()[-100:]):
            if isinstance(entry.action, Capture | Steal):
                moves.append((before, entry))
            if before.phase in ("capture", "steal"):
                break
        (before, entry), now = moves[-1], game._state
        wanted = before.wanted_for(entry.action)
        taken = {letter for _state, move in moves for letter in getattr(move.action, "letters", ())}
        source = now.piles[1 - entry.player] if before.phase == "steal" else now.centre
        missed, wrong = (
            sorted(source & game._rules.fitting(*wanted)),
            sorted(taken - source - game._rules.fitting(*wanted)),
        )
        if missed:
            news = ngettext(
                "{letters} fits too, but was missed.",
                "{letters} fit too, but were missed.",
                len(missed),
                letters=listed(missed),
            )
            self.say(f"{self.message} {news}")
        if wrong:
            self.say(f"{self.message} {_('{letters} did not fit, but stayed taken.', letters=listed(wrong))}")
        if about := missed or wrong or sorted(taken):
            self.why = self._why(about[0], wanted)

    def _why(self, letter: str, wanted: Sequence[Property]) -> Why:
        return partial(whys.fit, letter, self.game.polygons[letter], wanted)

    def _show_challenge(self, letter: str, wanted: Sequence[Property]) -> None:
        shape, why = self.game.polygons[letter], self._why(letter, wanted)
        deciding = [card for card in wanted if not card.holds(shape)][:1] or wanted
        pictures = [ui.picture(polygon_scene(shape, deciding_look(shape, card), size=(290, 215))) for card in deciding]
        reason = ui.text(self.game._rules.reason(letter, wanted), "prompt")
        buttons = (
            ui.button("carry-on", _("Carry on"), self.close, "main"),
            ui.button("reason", _("Why?"), partial(self.explain, why)),
        )
        self.why = why
        self.open(_("The challenge"), lambda: [reason, ui.div("line", *pictures), ui.row(*buttons)], beside=True)

    def prepare(self, action: Action) -> Why | None:
        wanted = self.game._state.wanted
        match action:
            case Capture(letters):
                self._chosen = set(letters)
            case Steal(letters=letters):
                self._chosen, self._stealing_with = set(letters), self.game._state.wanted_for(action)
                wanted = self._stealing_with
            case Challenge(letter):
                letters = (letter,)
            case Choose(side):
                wanted = as_property(self.game.cards[0]), as_property(side)
                letters = tuple(sorted(self.game.centre & self.game._rules.fitting(*wanted)))
            case _:
                letters = tuple(sorted(self.game.just_taken))
        return self._why(letters[0], wanted) if letters else None

    def next_step(self) -> str:
        game, name = self.game, self.game.players[self.game.current]
        if game.phase == "steal" and self._stealing_with:
            return _("{name}, tap the polygons to steal.", name=name)
        if game.phase == "missed" and self._can_challenge:
            return _("{name}, tap any that were missed, or tap a taken one to challenge it.", name=name)
        return {
            "draw": _("{name}, turn over the cards.", name=name),
            "wild": _("{name}, name a property for your Wild card.", name=name),
            "capture": _("{name}, tap every polygon that fits both cards.", name=name),
            "steal": _("{name}, look at the other player's polygons, and name two properties.", name=name),
            "missed": _("{name}, were any missed? Tap them if so.", name=name),
            "review": _("{name}, accept, or tap a taken polygon to challenge it.", name=name),
        }[game.phase]

    @property
    def _can_challenge(self) -> bool:
        return self.pupils_turn and self.game._rules.mode == "challenge" and bool(self.game.just_taken)

    @property
    def _choosing(self) -> bool:
        return self.pupils_turn and (self.game.phase in ("capture", "missed") or bool(self._stealing_with))

    def picture(self) -> ui.Node:
        game = self.game
        scene = table_scene(
            game.polygons,
            game._state,
            game.players,
            chosen=self._chosen,
            choosing=self._choosing,
            lit=self.coach.lit,
            celebrated=self._just_taken,
        )
        return ui.picture(scene, self._touch, key="polygon", classes="board", on_canvas=True)

    def controls(self) -> Sequence[ui.Child]:
        game, active = self.game, self.pupils_turn
        pair = cards.card_pair(game.cards, game._state.wanted or self._stealing_with)
        closer = ui.button("closer", _("Look closer"), lambda: self._inspect(self._last_touched))
        if game.phase == "draw":
            top = ui.button(
                "decks", pair, game.draw, "throw", enabled=active, aria_label=_("The two decks"), tabindex=-1
            )
            main = ui.button("draw", _("Turn over the cards"), game.draw, "main wide", enabled=active)
            more = [ui.button("real", _("Real cards"), self._ask_for_cards, enabled=active)]
            return [top, ui.row(main, *more, closer, label=_("Your move"), classes="foot")]
        more = []
        if game.phase == "review":
            main = ui.button("accept", _("Accept"), game.accept, "main wide", enabled=active)
        elif game.phase == "wild" or (game.phase == "steal" and not self._stealing_with):
            label = _("Name a property") if game.phase == "wild" else _("Name two properties")
            main = ui.button("name", label, self._ask_for_properties, "main wide", enabled=active)
        else:
            count = len(self._chosen)
            nothing = _("None were missed") if game.phase == "missed" else _("Take none")
            label = ngettext("Take {count} polygon", "Take {count} polygons", count) if count else nothing
            main = ui.button("take", label, self._take, "main wide", enabled=active)
            if game.phase == "steal":
                more = [ui.button("name", _("Other properties"), self._ask_for_properties)]
            elif game._state.has_extra_card:
                more = [ui.button("extra", _("Extra card"), self._ask_for_extra, enabled=active)]
        return [ui.div("", pair, role="status"), ui.row(main, *more, closer, label=_("Your move"), classes="foot")]

    def _touch(self, key: str, wanted: object) -> None:
        state: PolygonState = self.game._state
        if key.startswith("pile"):
            if pile := sorted(state.piles[int(key[-1])]):
                self._inspect(pile[0], pile)
        elif self._choosing and key in state.on_offer:
            self._last_touched = key
            self._chosen = self._chosen | {key} if wanted else self._chosen - {key}
        else:
            self._inspect(key, sorted(state.just_taken) if key in state.just_taken else ())

    def _inspect(self, letter: str, among: Sequence[str] = ()) -> None:
        game = self.game
        letters = (
            among or [k for k in game.polygons if k in game._state.on_offer | game.just_taken] or list(game.polygons)
        )
        inspector = Inspector(game.polygons, letters, letter if letter in letters else letters[0])

        def body() -> list[ui.Child]:
            shown, action = inspector.letter, None
            if self._can_challenge and shown in game.just_taken - game._state.upheld:
                action = ui.button(
                    f"challenge:{shown}", _("Challenge {letter}", letter=shown), partial(game.challenge, shown), "main"
                )
            elif self._choosing and shown in game._state.on_offer:
                chosen = shown in self._chosen
                action = ui.button(
                    "choose",
                    _("Choose {letter}", letter=shown),
                    partial(self._touch, shown, not chosen),
                    pressed=chosen,
                )
            return [inspector.view(action)]

        self.open(_("Look closer"), body, beside=True)

    def _take(self) -> None:
        game, wanted = self.game, self.game._state.wanted or self._stealing_with
        misfits = sorted(self._chosen - game._rules.fitting(*wanted))
        move = partial(game.steal, *(card.id for card in wanted)) if self._stealing_with else game.capture
        self.attempt(partial(move, self._chosen), self._why(misfits[0], wanted) if misfits else None)

    def _ask_for_properties(self) -> None:
        kinds = KINDS if self.game.phase == "steal" else KINDS[1:]
        fields = (cards.property_fields(self.game._rules, kind) for kind in kinds)
        named = ui.form("properties", partial(self._name, kinds), *fields, ui.row(ui.submit(_("Use this"))))
        idea = ui.text(_("You can type things like “at least 2 right angles” or “it has five sides”."), "small")
        self.open(_("Steal") if len(kinds) == 2 else _("Wild"), lambda: [named, idea], beside=True)

    def _name(self, kinds: Sequence[str], fields: ui.Fields) -> None:
        named = tuple(cards.named_property(fields, kind) for kind in kinds)
        if len(named) == 1:
            self.game.choose(named[0].id)
            return
        if not (verdict := self.game._rules.check_made_up(*named)):
            raise IllegalMove(verdict)
        self._stealing_with = named
        self.close()
        self.say("")

    def _ask_for_cards(self) -> None:
        def draw(fields: ui.Fields) -> None:
            self.game.draw(fields["angle"], None if fields["angle"] == STEAL else fields["side"])

        menus = (cards.deck_menu(self.game._rules, kind) for kind in KINDS)
        typed = ui.form("typed", draw, *menus, ui.row(ui.submit(_("Use these"))))
        self.open(_("Which cards did you turn over?"), lambda: [typed], beside=True)

    def _ask_for_extra(self) -> None:
        game = self.game
        if not (
            verdict := game._rules.check_extra(game._state, "angle") or game._rules.check_extra(game._state, "side")
        ):
            raise IllegalMove(verdict)

        def real_card(kind: str) -> ui.Node:
            menu = cards.deck_menu(game._rules, kind)
            use = ui.submit(_("Use this real card"), "")
            return ui.form(
                f"typed:{kind}", lambda fields: game.draw_extra(kind, fields[kind]), menu, use, classes="line"
            )

        labels = _("A new angle card"), _("A new side card")
        decks = (
            ui.button(f"extra:{k}", label, partial(game.draw_extra, k), "main")
            for k, label in zip(KINDS, labels, strict=True)
        )
        body = [ui.text(_("You are right: nothing fits. Which card will you replace?"), "prompt"), ui.row(*decks)]
        if not next(entry.action for entry in reversed(game._log) if isinstance(entry.action, Draw)).by_chance:
            body += map(real_card, KINDS)
        self.open(_("Extra card"), lambda: body, beside=True)
