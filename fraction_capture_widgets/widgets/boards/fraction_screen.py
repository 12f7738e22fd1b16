"""The Fraction Capture board."""

from collections.abc import Sequence
from functools import partial

from ...core.fractions.answers import check_move_sentence
from ...core.fractions.reading import as_number
from ...core.fractions.written import WrittenFraction, over, sum_text, total
from ...core.judgement import InputError
from ...core.messages import _
from ...core.rules.dice import readings
from ...core.rules.fraction_rules import Claim, Roll, barred_reason, shaded_terms
from ...core.rules.interface import Action
from ...drawing.fractions.amounts import meter
from ...drawing.fractions.dice import die
from ...drawing.fractions.squares import PAGE, board_scene
from ...games.narration import working
from ...games.public.fraction_game import FractionGame
from ..runtime import ui
from . import whys
from .board import Board, Sheet, Why
from .shading import Shading


class FractionScreen(Board[FractionGame]):
    title = _("Fraction Capture")
    _page = 0
    tip = _("Tap a square to make it large, or drag across it. Then press “Confirm”.")

    def start_afresh(self) -> None:
        game = self.game
        room = [game._rules.open_sections(square) for square in game.squares]
        self._shading = Shading(game.squares, room, game.current, game.players)
        self._target = game.fractions[0] if len(game.fractions) == 1 else None
        self._just_shaded: list[int] = []
        self._just_captured: list[int] = []
        self._page = min(self._page, (len(game.squares) - 1) // PAGE)
        if len(game._states) < 2:
            return
        before, entry = game._states[-2], game._log[len(game._states) - 2]
        if isinstance(entry.action, Claim):
            self._just_captured = entry.outcome["captured"] + entry.outcome["blocked"]
            by_computer = game._is_computer(entry.player)
            self.say(
                working(game) if by_computer else self.message, "good" * bool(self._just_captured and not by_computer)
            )
            self.why = partial(whys.claim, before.squares, entry.player, entry.action)
            if by_computer:
                self._just_shaded = [index for index, _count in entry.action.sections]
        elif game.rolled and game.rolled[0] != game.rolled[1] and len(game.fractions) == 1:
            self.why = partial(whys.barred, readings(*game.rolled)[0])

    def prepare(self, action: Action) -> Why | None:
        if not isinstance(action, Claim):
            return None
        self._target, self._shading.draft = action.fraction, dict(action.sections)
        self._page = action.sections[0][0] // PAGE
        return partial(whys.claim, self.game.squares, self.game.current, action)

    def next_step(self) -> str:
        game, name = self.game, self.game.players[self.game.current]
        if not game.fractions:
            return _("{name}, roll again.", name=name) if game.rolled else _("{name}, roll the dice.", name=name)
        if not self._target:
            return _("{name}, choose one of the two fractions.", name=name)
        if not self._shading.draft:
            return _("{name}, tap a square and shade {target}.", name=name, target=self._target)
        if self.settings.typed_sums:
            return _("When you have {target}, type your number sentence and press “Confirm”.", target=self._target)
        return _("When you have {target}, press “Confirm”.", target=self._target)

    def sheet_on_show(self) -> Sheet | None:
        shading, index = self._shading, self._shading.enlarged
        if self.sheet or index is None:
            return self.sheet
        return Sheet(shading.title(index), lambda: [shading.enlarged_view(index)], beside=True)

    def close(self) -> None:
        super().close()
        self._shading.enlarged = None

    def picture(self) -> ui.Node:
        game = self.game
        scene = board_scene(
            game.squares,
            names=game.players,
            player=game.current,
            draft=self._shading.draft,
            room=self._shading.room if self.pupils_turn and game.fractions else None,
            lit=self.coach.lit or self._just_shaded,
            celebrated=self._just_captured,
            page=self._page,
            words=self.settings.words,
        )
        return ui.picture(scene, self._choose_square, key="square", classes="board", on_canvas=True)

    def controls(self) -> Sequence[ui.Child]:
        game, pages = self.game, range(-(-len(self.game.squares) // PAGE))
        turner = None
        if len(pages) > 1:
            shown = {str(page): _("From square {number}", number=page * PAGE + 1) for page in pages}
            turner = ui.form(
                "page", self._turn_page, ui.menu("page", _("Part of the board"), shown, str(self._page)), live=True
            )
        if game.fractions:
            return [self._dice(), *self._readings(), *self._running_sum(), turner, self._confirm_form()]
        throw = ui.button(
            "throw",
            self._dice(),
            game.roll,
            "throw",
            enabled=self.pupils_turn,
            aria_label=_("Throw the dice"),
            tabindex=-1,
        )
        return [
            throw,
            turner,
            ui.button("roll", _("Roll the dice"), game.roll, "main wide", enabled=self.pupils_turn),
            ui.button("real", _("Use real dice"), self._ask_for_dice, enabled=self.pupils_turn),
        ]

    def _dice(self) -> ui.Node:
        game, dice = self.game, self.game._rules.dice
        roll = game._log[len(game._states) - 2].action if game.rolled else None
        if not isinstance(roll, Roll):
            return ui.div("dice ready", *(ui.picture(die(None, faces)) for faces in dice.thrown))
        kinds = dice.thrown if roll.faces else (tuple(set(dice.sums[0])), tuple(set(dice.sums[1])))
        shown = map(die, roll.faces or (roll.first, roll.second), kinds)
        return ui.div(
            f"dice thrown {'ready' * (not game.fractions)}", *map(ui.picture, shown), data_key=len(game._states)
        )

    def _readings(self) -> list[ui.Child]:
        game, buttons, reason = self.game, [], None
        for fraction in readings(*game.rolled) if game.rolled else ():
            allowed = fraction in game.fractions
            reason = reason if allowed else ui.el("p", "small", barred_reason(fraction))
            buttons.append(
                ui.button(
                    f"fraction:{fraction}",
                    ui.stacked(fraction.numerator, fraction.denominator),
                    partial(self._aim_for, fraction),
                    "reading" if allowed else "reading barred",
                    enabled=allowed and self.pupils_turn,
                    pressed=fraction == self._target,
                    data_focus="" if allowed else None,
                )
            )
        return [ui.row(*buttons, label=_("Your fraction")), reason]

    def _running_sum(self) -> list[ui.Child]:
        terms, target = self._shading.terms, self._target
        if self.settings.hide_sum:
            return []
        # With typed sums, the pupil writes the sentence, so it is not written for them.
        shown = "" if self.settings.typed_sums or not terms else sum_text(terms)
        if shown and target and (len(terms) > 1 or terms[0].denominator != target.denominator):
            amount = over(total(terms), target.denominator)
            shown += f" = {amount}" * (amount != terms[0] or len(terms) > 1)
        line = ui.div(f"sum {'long' * (len(terms) > 4)}", ui.text(shown), role="status")
        return [
            None if self.settings.typed_sums else line,
            ui.picture(meter(terms, target, self.game.current)) if target else None,
        ]

    def _confirm_form(self) -> ui.Node:
        active = self.pupils_turn
        sentence = ui.text_field("sentence", _("Your number sentence"), data_key=self.epoch)
        return ui.form(
            "confirm",
            self._confirm,
            sentence if self.settings.typed_sums and active else None,
            ui.row(
                ui.button("clear", _("Clear"), self._clear, enabled=active and bool(self._shading.draft)),
                ui.submit(_("Confirm")) if active else None,
                ui.button("pass", _("Pass"), self._pass, enabled=active),
                label=_("Your move"),
            ),
            classes="foot",
        )

    def _turn_page(self, fields: ui.Fields) -> None:
        pages = {str(index // PAGE): index // PAGE for index in range(len(self.game.squares))}
        self._page = pages.get(fields["page"], self._page)

    def _aim_for(self, fraction: WrittenFraction) -> None:
        self._target = fraction

    def _clear(self) -> None:
        self._shading.draft = {}
        self.say("")

    def _choose_square(self, key: str, count: object) -> None:
        if not self.pupils_turn:
            return
        if not self.game.fractions:
            self.say(_("You need a fraction before you can shade."))
        elif obstacle := self._shading.choose(int(key), count):
            self.say(obstacle)
        elif self.tone == "wrong":
            self.say("")

    def _confirm(self, fields: ui.Fields) -> None:
        game, terms = self.game, self._shading.terms
        if not self.pupils_turn:
            return
        target = self._target or next((f for f in game.fractions if f.value == total(terms)), None)
        if target is None:
            self.say(_("Which fraction are you making? Tap it first."), "wrong")
            return
        claim = Claim(target, self._shading.sections)
        if self.settings.typed_sums and game._check(claim) and not self._sentence_is_right(fields["sentence"], claim):
            return
        self.attempt(
            partial(game.claim, target, self._shading.draft), partial(whys.claim, game.squares, game.current, claim)
        )

    def _sentence_is_right(self, typed: str, claim: Claim) -> bool:
        game = self.game
        verdict = check_move_sentence(typed, shaded_terms(game.squares, claim.sections), claim.fraction)
        if verdict:
            return True
        self.say(verdict.message, "wrong")
        self.why = partial(whys.claim, game.squares, game.current, claim) if verdict.correct else None
        if verdict.allowed:
            self.why = partial(whys.statement, typed)
            game._note("refused", _("Wrote {sentence}", sentence=typed), verdict.misconception)
        return False

    def _pass(self) -> None:
        game = self.game
        if game._rules.can_move(game._state):
            self.ask(
                _("Are you sure?"),
                _("There is a way to shade this roll. Can you find it?"),
                _("Pass anyway"),
                game.pass_turn,
            )
        else:
            game.pass_turn()

    def _ask_for_dice(self) -> None:
        labels = (
            (_("First die"), _("Second die"))
            if self.game._rules.dice.each == 1
            else (_("First pair's total"), _("Second pair's total"))
        )
        fields = [
            ui.text_field("first", labels[0], inputmode="numeric", data_focus=""),
            ui.text_field("second", labels[1], inputmode="numeric"),
        ]
        typed = ui.form("typed", self._type_dice, *fields, ui.submit(_("Use these")), classes="line")
        self.open(_("What did you roll?"), lambda: [typed], beside=True)

    def _type_dice(self, fields: ui.Fields) -> None:
        try:
            numbers = [as_number(fields[name]) for name in ("first", "second")]
        except InputError:
            numbers = []
        if not numbers or any(number.form != "whole" for number in numbers):
            raise InputError(_("Type one whole number in each box."))
        self.game.roll(*(int(number.value) for number in numbers))
