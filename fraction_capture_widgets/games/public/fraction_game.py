"""A game of Fraction Capture."""

from collections.abc import Iterable, Mapping, Sequence

from ...core.errors import InputError
from ...core.fractions.reading import as_number
from ...core.fractions.written import WrittenFraction
from ...core.inputs import any_whole_number, mapping
from ...core.messages import _
from ...core.rules.fraction_rules import Claim, FractionRules, FractionState, Pass, Roll
from ...core.rules.squares import Square
from ...language.verdicts import Verdict, as_verdict
from ..chance import as_seed
from ..fraction_capture.dealing import throw
from ..match import Match
from ..setup import Setup
from .game import Game


class FractionGame(Game[FractionRules, FractionState]):
    """Roll, make a fraction, and shade sections that add up to it. More than half captures a square."""

    def __init__(
        self,
        *,
        board: str | Iterable[int] = "advanced",
        dice: str | Iterable[int] | Iterable[Iterable[int]] | None = None,
        players: Sequence[str] | None = None,
        seed: int | None = None,
        close_captured: bool = False,
        position: Mapping[int, tuple[int, int]] | None = None,
    ) -> None:
        super().__init__(
            Match(Setup(FractionRules.from_options(board, dice, close_captured, position), as_seed(seed)), players)
        )

    @property
    def squares(self) -> tuple[Square, ...]:
        return self.match.state.squares

    @property
    def rolled(self) -> tuple[int, int] | None:
        return self.match.state.rolled

    @property
    def fractions(self) -> tuple[WrittenFraction, ...]:
        """What the roll allows, larger first. Empty before a roll and after a double."""
        return self.match.state.fractions

    def roll(self, first: int | None = None, second: int | None = None) -> tuple[int, int]:
        """Throw the dice, or type in the two numbers from real ones."""
        if first is None and second is None:
            roll = throw(self.match)
        else:
            one, other = (any_whole_number(n, _("Each of the two numbers")) for n in (first, second))
            roll = Roll(one, other)
        self.match.play(roll)
        return roll.first, roll.second

    def check(self, fraction: object, sections: Mapping[int, int]) -> Verdict:
        """Judge a move of {square: sections}, and change nothing."""
        return as_verdict(self.match.check(self._claim(fraction, sections)))

    def claim(self, fraction: object, sections: Mapping[int, int]) -> None:
        self.match.play(self._claim(fraction, sections))

    def find_claim(self, fraction: object) -> dict[int, int] | None:
        """One legal way to shade this fraction, or None. Before a roll, it asks only whether there is room."""
        value = as_number(fraction).value
        if self.fractions and all(rolled.value != value for rolled in self.fractions):
            return None
        return self.match.rules.find_claim(self.match.state, value)

    def pass_turn(self) -> None:
        self.match.play(Pass())

    def _claim(self, fraction: object, sections: Mapping[int, int]) -> Claim:
        number = as_number(fraction)
        if number.negative:
            raise InputError(_("A roll never makes a negative fraction."))
        written = next((rolled for rolled in self.fractions if rolled.value == number.value), number.improper)
        shading = (
            (any_whole_number(index, _("A square")), any_whole_number(count, _("A count")))
            for index, count in mapping(sections, "sections").items()
        )
        return Claim(written, tuple(sorted((index, count) for index, count in shading if count)))
