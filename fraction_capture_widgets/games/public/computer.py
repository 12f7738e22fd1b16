"""The computer player."""

from ...core.inputs import one_of
from ...core.judgement import InputError
from ...core.messages import _, quoted
from ..chance import Chance, as_seed
from ..fraction_capture.computer_play import choose_claim
from ..polygon_capture import computer_play as polygon_play
from ..saves import AnyGame
from ..setup import LEVELS
from .fraction_game import FractionGame
from .polygon_game import PolygonGame


class Computer:
    """Plays either game at the level "easy", "medium" or "expert", with the same actions as a pupil."""

    def __init__(self, level: str, seed: int | None = None) -> None:
        self.level = one_of(level, "level", LEVELS)
        self._seed = as_seed(seed)

    def play(self, game: AnyGame) -> None:
        """Act for `game.current` until someone else is to act, or the game is over."""
        if not isinstance(game, FractionGame | PolygonGame):
            raise InputError(_("The computer plays a game, such as board.game, not {value}.", value=quoted(game)))
        seat = game.current
        while not game.is_over and game.current == seat:
            self._act_once(game)

    def _act_once(self, game: AnyGame) -> None:
        chance = Chance("computer", self._seed, len(game._log))
        if isinstance(game, PolygonGame):
            self._act_on_polygons(game, chance)
        elif not game.fractions:
            game.roll()
        elif claim := choose_claim(self.level, game._rules, game._state, chance):
            game.claim(claim.fraction, dict(claim.sections))
        else:
            game.pass_turn()

    def _act_on_polygons(self, game: PolygonGame, chance: Chance) -> None:
        level, rules, state = self.level, game._rules, game._state
        doubted = sorted(state.just_taken - rules.fitting(*state.wanted))
        if state.phase == "draw":
            game.draw()
        elif state.phase == "wild":
            game.choose(polygon_play.made_up(level, rules, state, chance)[1].id)
        elif state.phase == "steal":
            angle, side = polygon_play.made_up(level, rules, state, chance)
            game.steal(angle.id, side.id, polygon_play.letters_to_take(level, rules, state, (angle, side), chance))
        elif doubted and polygon_play.notices(level, chance):
            game.challenge(doubted[0])
        elif state.phase == "review":
            game.accept()
        elif kind := polygon_play.extra_deck(rules, state):
            game.draw_extra(kind)
        else:
            game.capture(polygon_play.letters_to_take(level, rules, state, state.wanted, chance))

    def __repr__(self) -> str:
        return f"Computer({self.level!r})"
