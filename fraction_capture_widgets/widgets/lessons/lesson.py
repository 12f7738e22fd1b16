"""What a lesson's cells call."""

import hashlib
from typing import Any

from IPython.display import display

from ...core.geometry.polygon import Polygon
from ...core.geometry.standard_polygons import standard_polygons
from ...core.inputs import one_of, whole_number
from ...core.settings import Settings, as_settings
from ...games.public.fraction_game import FractionGame
from ...games.public.game import usual_names
from ...games.public.polygon_game import PolygonGame
from ...games.saves import Keeper
from ...games.storage.files import PathLike, as_path
from ..boards.board import Board
from ..boards.fraction_screen import FractionScreen
from ..boards.opening import opening_game
from ..boards.polygon_screen import PolygonScreen
from ..runtime.stage import Stage
from .desk import Desk
from .parts import ContentsScreen, GameScreen, HeaderScreen
from .plain_errors import use_plain_errors
from .step_through import StepThrough


class Lesson:
    """One lesson's work, kept for whoever is working. Shown, it asks who that is and offers "Hand in".

    The tutor is imported inside the methods that need it, so that a lesson's boards do not wait for SymPy.
    """

    def __init__(self, number: int, *, settings: Settings | None = None, folder: PathLike = "my-work") -> None:
        use_plain_errors()
        chosen = None if settings is None else as_settings(settings)
        self._desk = Desk.shared(
            whole_number(number, "The lesson's number", 0, 999), as_path(folder, folder=True), chosen
        )

    @property
    def settings(self) -> Settings:
        return self._desk.book.settings

    def practice(self, kind: str) -> Stage:
        """Exercises of one kind, for as long as the pupil likes."""
        return self._exercises([kind], is_exit=False)

    def exit_questions(self, first: str, second: str, third: str) -> Stage:
        """Three kinds of exercise. Getting one of each right finishes the lesson."""
        return self._exercises([first, second, third], is_exit=True)

    def explain(self, subject: object, about: str | None = None) -> Stage:
        """Like `explain`, but a step at a time, and in the class's words."""
        from ...explanations.explain import explain

        return StepThrough(explain(subject, about, settings=self.settings))

    def polygon(self, letter: str) -> Polygon:
        """One of the twenty polygons of Polygon Capture."""
        polygons = standard_polygons()
        return polygons[one_of(letter.upper() if isinstance(letter, str) else letter, "The letter", polygons)]

    def fraction_capture(self, **options: Any) -> Stage:
        """A board whose games go in the hand-in. It takes `opponent` and the options of FractionGame."""
        return self._board(FractionGame, FractionScreen, options)

    def polygon_capture(self, **options: Any) -> Stage:
        """A board whose games go in the hand-in. It takes `opponent` and the options of PolygonGame."""
        return self._board(PolygonGame, PolygonScreen, options)

    def designer(self) -> Stage:
        """A game designer. A design is kept once it has been played."""
        from ..teacher.designer import DesignerScreen

        return Stage(GameScreen(self._desk, "design", lambda keeper: DesignerScreen(self.settings, keeper)))

    def contents(self) -> Stage:
        """The course, with what is done and what comes next."""
        return Stage(ContentsScreen(self._desk))

    def _exercises(self, kinds: list[str], *, is_exit: bool) -> Stage:
        from ...exercises.registry import as_kind
        from .practice import PracticeScreen

        return Stage(PracticeScreen(self._desk, [as_kind(kind) for kind in kinds], is_exit=is_exit))

    def _board(self, kind: Any, screen: Any, options: dict[str, Any]) -> Stage:
        # A cell with other options is another place, so that changing a number starts a new game.
        digest = hashlib.sha256(ascii(sorted(options.items())).encode()).hexdigest()[:8]
        opponent, desk = options.pop("opponent", None), self._desk

        def make(keeper: Keeper) -> Board[Any]:
            names = desk.book.pupils[: 1 if opponent else 2]
            game = keeper.resume()
            if not isinstance(game, kind):
                game = opening_game(kind, None, {"players": names, **options}, opponent, desk.book.settings, None)
            elif names and game.players[0] == usual_names()[0]:
                game._reseat(names[: 1 if game._setup.opponent else 2])
            board: Board[Any] = screen(game, keeper)
            return board

        return Stage(GameScreen(desk, f"{kind.__name__}:{digest}", make))

    def _header(self) -> Stage:
        return Stage(HeaderScreen(self._desk))

    def _ipython_display_(self) -> None:
        display(self._header())

    def __repr__(self) -> str:
        return f"Lesson({self._desk.book.lesson})"
