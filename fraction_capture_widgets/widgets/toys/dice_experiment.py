"""Many rolls, beside the exact chances."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from functools import partial

from ...core.messages import Text, _, ngettext, pgettext, sentences
from ...core.rules.dice import Dice, as_dice
from ...drawing.fractions.chances import NARROWEST_COLUMN, chances_scene
from ...drawing.fractions.dice import die
from ...explanations.fractions.chances import chances, explain_share
from ...games.chance import Chance, as_seed
from ..runtime import ui
from ..runtime.pictures import picture
from ..runtime.stage import Stage
from .toy import ToyScreen

_MOST_COLUMNS = 16
_ROLLS_BEFORE_TELLING = 100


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
        scene = chances_scene(shown, self._counts, width, guess=self._guess, shows_exact=self._shows_exact)
        dice = (
            picture(die(number, tuple(set(sums)))) for number, sums in zip(self._last, self._dice.sums, strict=True)
        )
        # With a new key the dice are new elements, which tumble.
        tray = ui.div("dice thrown" if self._counts else "dice", *dice, data_key=self._counts.total())
        asked = _("Each roll puts the smaller number on top, so a double makes 1. Which amount comes up most?")
        advice = None if self._counts else _("Tap your guess.")
        # Where the chart's columns are too thin to tap.
        needs_buttons = not (self._counts or scene.targets)
        names = {value: str(value) for value in shown}
        guesses = ui.choices("guess", _("Your guess"), names, self._guess, self._make_guess) if needs_buttons else None
        told, *why = self.outcome()
        return [
            ui.div("dice-line", ui.text(sentences(asked, advice), "prompt"), tray),
            ui.row(
                *rolls,
                ui.button("reset", _("Start again"), self._reset),
                label=pgettext("throw the dice", "Roll"),
                classes="snug folding",
            ),
            guesses,
            picture(scene, lambda gesture: self._make_guess(Fraction(gesture.target)), classes="bench"),
            ui.text(self._left_out(hidden), "small") if hidden else None,
            told,
            *why,
        ]

    @property
    def _shows_exact(self) -> bool:
        """Any sooner, and there would be nothing to find out."""
        return self._counts.total() >= _ROLLS_BEFORE_TELLING

    def _make_guess(self, amount: Fraction) -> None:
        self._guess: Fraction | None = amount
        self.say(_("You think that {amount} will come up most. Roll, and see.", amount=self._guess))

    def _left_out(self, count: int) -> Text:
        return ngettext(
            "The chart has no room for one more amount. It is no more likely than the ones you can see.",
            "The chart has no room for {count} more amounts. None is more likely than the ones you can see.",
            count,
        )

    def _roll(self, times: int) -> None:
        for _each in range(times):
            first, second = (self._chance.choice(sums) for sums in self._dice.sums)
            small, large = sorted((first, second))
            self._counts[Fraction(small, large)] += 1
        value, rolls = Fraction(small, large), self._counts.total()
        self._last: tuple[int | None, int | None] = first, second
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
        exact = _("Roll {count} in all to see the exact chances.", count=_ROLLS_BEFORE_TELLING)
        if self._shows_exact:
            exact = _("Its exact chance is {chance}.", chance=self._exact[value])
        told = sentences(last, so_far if rolls > 1 else None, exact, self._about_guess())
        self.say(told, reason=partial(explain_share, self._dice, value))

    def _about_guess(self) -> Text | None:
        if self._guess is None or not self._shows_exact:
            return None
        if self._exact[self._guess] == max(self._exact.values()):
            return _("Good guess: nothing is more likely than {amount}.", amount=self._guess)
        likeliest = max(self._exact, key=self._exact.__getitem__)
        return _("You guessed {amount}, but {other} is more likely.", amount=self._guess, other=likeliest)

    def _reset(self) -> None:
        self._counts.clear()
        self._guess, self._last = None, (None, None)
        self.say(_("Make a guess, and then roll."))


class DiceExperiment(Stage):
    """Roll again and again, and compare with the exact chances from SymPy."""

    def __init__(self, *, dice: object = "2d6", seed: int | None = None) -> None:
        super().__init__(DiceScreen(as_dice(dice), as_seed(seed)))
