"""The Fraction Capture board."""

import math
from collections.abc import Sequence

from ...core.errors import InputError
from ...core.fractions.reading import as_number
from ...core.messages import Text, _
from ...core.rules.dice import readings
from ...core.rules.fraction_rules import Claim, FractionRules, FractionState, Roll, barred_reason
from ...drawing.fractions.meter import meter
from ...drawing.fractions.squares import PAGE, board_scene
from ...drawing.scene import XY, Gesture, Scene
from ...games.match import AnyMatch
from ...session.commands import ChooseFraction, ClearShading, Confirm, EnterRoll, PassTurn, RollDice, Shade
from ...session.events import Event, Hinted, PassQuestioned, ReviewMoved
from ...session.game.fraction_turns import RunningSum, Shading
from ..runtime import ui
from ..runtime.pictures import picture
from .board import Board
from .chrome import Sheet
from .dice import dice_on_show
from .enlarged_square import enlarged_title, enlarged_view


class FractionScreen(Board[FractionRules, FractionState, Shading]):
    tip = _("Under each square is the size of one of its sections. Tap a square to make it large, or drag across it.")
    target_name = "square"
    _page = 0

    @staticmethod
    def replayed(match: AnyMatch, size: XY) -> tuple[Scene, ui.Child]:
        action = match.steps[-1].action if match.steps else None
        lit = [index for index, _count in action.sections] if isinstance(action, Claim) else []
        page = lit[0] // PAGE if lit else 0
        return board_scene(match.state.squares, names=match.players, page=page, lit=lit, size=size, is_snug=True), None

    def scene(self) -> Scene:
        seen = self.seen
        return board_scene(
            seen.state.squares,
            names=seen.players,
            player=seen.state.current,
            draft=dict(seen.draft.sections),
            room=[free for _size, free in seen.rules.room(seen.state.squares)],
            sweeping=Claim in seen.actions,
            lit=seen.lit,
            celebrated=seen.news.celebrated,
            page=min(self._page, self._pages[-1]),
            size=self.fit.table,
            is_snug=self.fit.is_stacked,
            from_afar=seen.is_laid_out,
        )

    def pieces_in_draft(self) -> int:
        return len(self.seen.draft.sections)

    def wants_a_place(self) -> bool:
        return bool(self.seen.draft.fraction and not self.seen.draft.sections)

    def touch(self, gesture: Gesture) -> None:
        seen, index = self.seen, int(gesture.target)
        if not self.is_yours:
            return
        if gesture.count is not None:
            self.send(Shade(index, gesture.count))
        elif Claim in seen.actions and seen.rules.open_sections(seen.state.squares[index]):
            self._enlarge(index)
        else:
            self.send(Shade(index, 1))  # The session says why not.

    def react(self, event: Event) -> None:
        if isinstance(event, PassQuestioned):
            question = _("There is a way to shade this roll. Can you find it?")
            self.ask(_("Are you sure?"), question, _("Pass anyway"), PassTurn(anyway=True))
        elif isinstance(event, Hinted | ReviewMoved) and self.seen.lit:
            self._page = min(map(int, self.seen.lit)) // PAGE
        elif self.seen.is_laid_out:
            self._page = self.seen.draft.sections[0][0] // PAGE

    def next_step(self, name: str) -> Text:
        state, draft = self.seen.state, self.seen.draft
        if not state.fractions:
            return _("{name}, roll again.", name=name) if state.rolled else _("{name}, roll the dice.", name=name)
        if not draft.fraction:
            return _("{name}, choose one of the two fractions.", name=name)
        if not draft.sections:
            return _("{name}, tap a square and shade {target}.", name=name, target=draft.fraction)
        if self.seen.settings.typed_sums:
            return _("When you have {target}, type your number sentence and press “Confirm”.", target=draft.fraction)
        return _("When you have {target}, press “Confirm”.", target=draft.fraction)

    def in_play(self) -> ui.Child:
        state, roll = self.seen.state, self.seen.last_throw
        thrown = roll if state.rolled and isinstance(roll, Roll) else None
        dice = dice_on_show(self.seen.rules.dice, thrown)
        throw = ui.button(
            "throw",
            None,
            self.does(RollDice()),
            "over",
            enabled=self.may_press,
            aria_label=_("Throw the dice"),
            tabindex=-1,
        )
        # With a new key the dice are new elements, which tumble.
        tray = ui.div("dice thrown" if thrown else "dice", *dice, data_key=self.epoch if thrown else None)
        return ui.div("rolled", tray, *self._readings()) if state.fractions else ui.div("rolled ready", tray, throw)

    def controls(self) -> Sequence[ui.Child]:
        if self.seen.state.fractions:
            return [*self._running_sum(), self._page_turner(), self._confirm_form() if self.is_yours else None]
        roll = ui.button("roll", _("Roll the dice"), self.does(RollDice()), "main wide", enabled=self.may_press)
        real = ui.button("real", _("Use real dice"), self._ask_for_dice, enabled=self.may_press)
        return [
            self._page_turner(),
            ui.row(roll, None if self.is_in_class else real, label=_("Your move"), classes="foot"),
        ]

    @property
    def _pages(self) -> range:
        return range(math.ceil(len(self.seen.state.squares) / PAGE))

    def _page_turner(self) -> ui.Child:
        shown = {str(page): _("From square {number}", number=page * PAGE + 1) for page in self._pages}
        if len(shown) == 1:
            return None

        def turn(fields: ui.Fields) -> None:
            if fields["page"] in shown:
                self._page = int(fields["page"])

        menu = ui.menu("page", _("Part of the board"), shown, str(min(self._page, self._pages[-1])))
        return ui.form("page", turn, menu, live=True)

    def _enlarge(self, index: int) -> None:
        def shade(count: int) -> None:
            self.close()
            self.send(Shade(index, count))

        def body() -> list[ui.Child]:
            seen = self.seen
            drafted, room = dict(seen.draft.sections).get(index, 0), seen.rules.open_sections(square)
            width = min(self.fit.table[0] - 40, 300 if self.fit.name == "wide" else 250)
            return [enlarged_view(square, index, seen.players, seen.state.current, drafted, room, shade, width)]

        square = self.seen.state.squares[index]
        step = _("Choose how much of this square to shade.")
        self.sheet = Sheet(enlarged_title(square, index), body, self.close, "table", lambda: step, ends_refusal=True)

    def _readings(self) -> list[ui.Child]:
        state, buttons, reason = self.seen.state, [], None
        for fraction in readings(*state.rolled) if state.rolled else ():
            allowed = fraction in state.fractions
            reason = reason if allowed else ui.el("p", "small", barred_reason(fraction))
            buttons.append(
                ui.button(
                    f"fraction:{fraction}",
                    ui.stacked(fraction.numerator, fraction.denominator),
                    self.does(ChooseFraction(fraction)),
                    "reading" if allowed else "reading barred",
                    enabled=allowed and self.may_press,
                    pressed=fraction == self.seen.draft.fraction,
                    data_focus="" if allowed else None,
                )
            )
        return [ui.row(*buttons, label=_("Your fraction")), reason]

    def _running_sum(self) -> list[ui.Child]:
        so_far: RunningSum | None = self.seen.progress
        if so_far is None:
            return []
        line, target = None, self.seen.draft.fraction
        if so_far.sentence is not None:
            line = ui.div("sum long" if len(so_far.terms) > 4 else "sum", ui.text(so_far.sentence), role="status")
        return [line, picture(meter(so_far.terms, target, self.seen.state.current, self.fit.side)) if target else None]

    def _confirm_form(self) -> ui.Node:
        sentence = ui.text_field("sentence", _("Your number sentence"), data_key=self.epoch)
        is_live, has_shading = self.may_press, bool(self.seen.draft.sections)
        return ui.form(
            "confirm",
            lambda fields: self.send(Confirm(fields["sentence"])),
            sentence if self.seen.settings.typed_sums else None,
            ui.row(
                ui.submit(_("Confirm"), "main wide", enabled=is_live),
                ui.button("clear", _("Clear"), self.does(ClearShading()), enabled=is_live and has_shading),
                ui.button("pass", _("Pass"), self.does(PassTurn()), enabled=is_live),
                label=_("Your move"),
            ),
            classes="foot",
        )

    def _ask_for_dice(self) -> None:
        labels = (
            (_("First die"), _("Second die"))
            if self.seen.rules.dice.each == 1
            else (_("First pair's total"), _("Second pair's total"))
        )
        fields = [
            ui.text_field("first", labels[0], inputmode="numeric", data_focus=""),
            ui.text_field("second", labels[1], inputmode="numeric"),
        ]
        typed = ui.form("typed", self._type_dice, *fields, ui.submit(_("Use these")), classes="line")
        step = _("Roll your own dice, and type what they show.")
        self.sheet = Sheet(_("What did you roll?"), lambda: [typed], self.close, "small", lambda: step)
        self.look_up(None)

    def _type_dice(self, fields: ui.Fields) -> None:
        try:
            numbers = [as_number(fields[name]) for name in ("first", "second")]
        except InputError:
            numbers = []
        if not numbers or any(number.form != "whole" for number in numbers):
            raise InputError(_("Type one whole number in each box."))
        self.send(EnterRoll(int(numbers[0].value), int(numbers[1].value)))
