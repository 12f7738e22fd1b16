"""Many rolls, beside the exact chances."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from functools import partial

from ...core.messages import Text, _, ngettext, sentences
from ...core.rules.dice import Dice, as_dice
from ...drawing.fractions.chances import NARROWEST_COLUMN, chances_scene
from ...explanations.fractions.chances import chances, explain_share
from ...games.chance import Chance, as_seed
from ..runtime import ui
from ..runtime.pictures import picture
from ..runtime.stage import Stage
from .toy import ToyScreen

_MOST_COLUMNS = 16


class DiceScreen(ToyScreen):
    title = _("Dice experiment")

    def __init__(self, dice: Dice, seed: int) -> None:
        self._dice, self._chance, self._counts = dice, Chance("experiment", seed), Counter[Fraction]()
        self._exact = {value: Fraction(int(share.p), int(share.q)) for value, share in chances(dice).items()}
        self._reset()

    def view(self) -> Sequence[ui.Child]:
        width = self.room.card_width
        columns = min(_MOST_COLUMNS, (width - 12) // NARROWEST_COLUMN)
        likeliest = sorted(self._exact, key=lambda value: -self._exact[value])[:columns]
        shown = {value: self._exact[value] for value in sorted(likeliest)}
        hidden = len(self._exact) - len(shown)
        rolls = (
            ui.button(
                f"roll:{n}",
                ngettext("Roll once", "Roll {count} times", n),
                partial(self._roll, n),
                "again" if n > 1 else "main again",
            )
            for n in (1, 10, 100, 1000)
        )
        told, *why = self.outcome()
        return [
            ui.text(
                _("Each roll puts the smaller number on top, so a double makes 1. Which amounts come up most?"),
                "prompt",
            ),
            picture(chances_scene(shown, self._counts, width), classes="bench"),
            ui.text(self._left_out(hidden), "small") if hidden else None,
            told,
            ui.row(*rolls, ui.button("reset", _("Start again"), self._reset), label=_("Roll"), classes="snug"),
            *why,
        ]

    def _left_out(self, count: int) -> Text:
        return ngettext(
            "The chart has no room for one more amount. It is no more likely than the ones you can see.",
            "The chart has no room for {count} more amounts. None is more likely than the ones you can see.",
            count,
        )

    def _roll(self, times: int) -> None:
        for _each in range(times):
            small, large = sorted(self._chance.choice(sums) for sums in self._dice.sums)
            self._counts[Fraction(small, large)] += 1
        value, rolls = Fraction(small, large), self._counts.total()
        last = ngettext(
            "You rolled {small} and {large}, which makes {amount}.",
            "Your last roll was {small} and {large}, which makes {amount}.",
            times,
            small=small,
            large=large,
            amount=value,
        )
        so_far = ngettext(
            "That has come up once in {rolls} rolls.",
            "That has come up {count} times in {rolls} rolls.",
            self._counts[value],
            rolls=rolls,
        )
        exact = _("Its exact chance is {chance}.", chance=self._exact[value])
        self.say(
            sentences(last, so_far if rolls > 1 else None, exact), reason=partial(explain_share, self._dice, value)
        )

    def _reset(self) -> None:
        self._counts.clear()
        self.say(_("Make a guess, and then roll."))


class DiceExperiment(Stage):
    """Roll again and again, and compare with the exact chances from SymPy."""

    def __init__(self, *, dice: object = "2d6", seed: int | None = None) -> None:
        super().__init__(DiceScreen(as_dice(dice), as_seed(seed)))
