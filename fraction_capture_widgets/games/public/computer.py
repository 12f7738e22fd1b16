"""The computer player."""

from typing import Any

from ...core.errors import InputError
from ...core.inputs import one_of
from ...core.messages import _, quoted
from ..catalogue import computer_step
from ..chance import as_seed
from ..setup import LEVELS
from .game import Game


class Computer:
    """Plays either game at the level "easy", "medium" or "expert", with the same actions as a pupil."""

    def __init__(self, level: str, seed: int | None = None) -> None:
        self.level = one_of(level, "level", LEVELS)
        self._seed = as_seed(seed)

    def play(self, game: Game[Any, Any]) -> None:
        """Act for `game.current` until someone else is to act, or the game is over."""
        if not isinstance(game, Game):
            raise InputError(_("The computer plays a game, such as board.game, not {value}.", value=quoted(game)))
        seat = game.current
        while not game.is_over and game.current == seat:
            computer_step(game.match, self.level, self._seed)

    def __repr__(self) -> str:
        return f"Computer({self.level!r})"
