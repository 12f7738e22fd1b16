"""Many rolls, beside the exact chances."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from functools import partial

from ...core.messages import Text, _, ngettext, sentences
from ...core.rules.dice import Dice, as_dice
from ...drawing.fractions.toys import chances_scene
from ...explanations.fractions.chances import chances
from ...games.chance import Chance, as_seed
from ..runtime import ui
from ..runtime.pictures import picture
from ..runtime.screen import Screen
from ..runtime.stage import Stage

_MOST_COLUMNS = 16


class DiceScreen(Screen):
    title = _("Dice experiment")

    def __init__(self, dice: Dice, seed: int) -> None:
        self._dice, self._chance, self._counts = dice, Chance("experiment", seed), Counter[Fraction]()
        self._exact = {value: Fraction(int(share.p), int(share.q)) for value, share in chances(dice).items()}

    def view(self) -> Sequence[ui.Child]:
        likeliest = sorted(self._exact, key=lambda value: -self._exact[value])[:_MOST_COLUMNS]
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
        return [
            ui.text(_("Each roll puts the smaller number on top. Which amounts come up most?"), "prompt"),
            picture(chances_scene(shown, self._counts)),
            ui.text(self._left_out(hidden, min(shown.values())), "small") if hidden else None,
            ui.row(*rolls, ui.button("reset", _("Start again"), self._reset), label=_("Roll")),
            ui.status(self.message),
        ]

    def _left_out(self, count: int, least_shown: Fraction) -> Text:
        as_likely = count - sum(chance < least_shown for chance in self._exact.values())
        return sentences(
            ngettext("{count} other amount is not in the chart.", "{count} other amounts are not in the chart.", count),
            _("As likely as the least likely in it: {same}. Rarer: {rarer}.", same=as_likely, rarer=count - as_likely)
            if as_likely
            else _("All that are left out are rarer."),
        )

    def _roll(self, times: int) -> None:
        for _each in range(times):
            small, large = sorted(self._chance.choice(sums) for sums in self._dice.sums)
            self._counts[Fraction(small, large)] += 1
        value, rolls = Fraction(small, large), self._counts.total()
        name = _("a double") if value == 1 else value
        self.say(
            _(
                "The last roll was {small} and {large}. So far, {amount} came up in {count} of {rolls} rolls. "
                "Its exact chance is {chance}.",
                small=small,
                large=large,
                amount=name,
                count=self._counts[value],
                rolls=rolls,
                chance=self._exact[value],
            )
        )

    def _reset(self) -> None:
        self._counts.clear()
        self.say("")


class DiceExperiment(Stage):
    """Roll again and again, and compare with the exact chances from SymPy."""

    def __init__(self, *, dice: object = "2d6", seed: int | None = None) -> None:
        super().__init__(DiceScreen(as_dice(dice), as_seed(seed)))
