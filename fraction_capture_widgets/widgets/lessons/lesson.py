"""What a lesson's cells call."""

import hashlib
from collections.abc import Callable
from typing import Any

from IPython.display import display

from ...core.geometry.polygon import Polygon
from ...core.geometry.standard_polygons import standard_polygons
from ...core.inputs import one_of, whole_number
from ...core.messages import _
from ...core.settings import Settings, as_settings
from ...games.public.fraction_game import FractionGame
from ...games.public.loading import AnyGame
from ...games.public.polygon_game import PolygonGame
from ...games.storage.files import PathLike, as_path
from ...session.game.opening import pupils_match
from ...session.record.game_store import GameStore
from ..boards.playable import board_for
from ..runtime.presenter import one_at_a_time
from ..runtime.screen import Screen
from ..runtime.stage import Stage
from .contents import ContentsScreen
from .game_screen import GameScreen
from .header import HeaderScreen
from .page_state import PageState
from .plain_errors import use_plain_errors

PLAY = "play"
"""Stands for a lesson on the page that has only the games."""


class Lesson:
    """One lesson's work, kept for whoever is working. Shown, it asks who that is and offers "Hand in".

    Explanations and exercises are imported where they are needed, so that a lesson's boards do not wait for SymPy.
    """

    def __init__(self, number: int | str, *, settings: Settings | None = None, folder: PathLike = "my-work") -> None:
        use_plain_errors()
        chosen = None if settings is None else as_settings(settings)
        lesson = (
            PLAY
            if isinstance(number, str) and number == PLAY
            else whole_number(number, _("The lesson's number"), 0, 999)
        )
        with one_at_a_time:
            self._page = PageState.shared(as_path(folder, folder=True))
            self._work = self._page.work(lesson)
            self._work.fix_settings(chosen)

    @property
    def settings(self) -> Settings:
        return self._work.settings

    def practice(self, kind: str) -> Stage:
        """Exercises of one kind, for as long as the pupil likes."""
        return self._exercises([kind], is_exit=False)

    def exit_questions(self, first: str, second: str, third: str) -> Stage:
        """Three kinds of exercise. Getting one of each right finishes the lesson."""
        return self._exercises([first, second, third], is_exit=True)

    def explain(self, subject: object, about: str | None = None) -> Stage:
        """Like `explain`, but a step at a time, and in the class's words."""
        from ...explanations.explain import explain
        from .step_through import StepThrough

        return StepThrough(explain(subject, about, settings=self.settings))

    def polygon(self, letter: str) -> Polygon:
        """One of the twenty polygons of Polygon Capture."""
        polygons = standard_polygons()
        return polygons[one_of(letter.upper() if isinstance(letter, str) else letter, _("The letter"), polygons)]

    def fraction_capture(self, **options: Any) -> Stage:
        """A board whose games go in the hand-in. It takes `opponent` and the options of FractionGame."""
        return self._board(FractionGame, options)

    def polygon_capture(self, **options: Any) -> Stage:
        """A board whose games go in the hand-in. It takes `opponent` and the options of PolygonGame."""
        return self._board(PolygonGame, options)

    def designer(self) -> Stage:
        """A game designer. A design is kept once it has been played."""
        from ..teacher.designer import DesignerScreen

        return self._stage(GameScreen, "design", lambda store: DesignerScreen(self.settings, store, self._pupils))

    def contents(self) -> Stage:
        """The course, with what is done and what comes next."""
        return self._stage(ContentsScreen)

    def _exercises(self, kinds: list[str], *, is_exit: bool) -> Stage:
        from ...exercises.registry import as_kind
        from ...session.exercise.plan import ExercisePlan
        from .practice import PracticeScreen

        return self._stage(PracticeScreen, ExercisePlan(self._work.lesson, tuple(map(as_kind, kinds)), is_exit))

    def _board(self, kind: type[AnyGame], options: dict[str, Any]) -> Stage:
        # A cell with other options is another place, so that changing a number starts a new game.
        digest = hashlib.sha256(ascii(sorted(options.items())).encode()).hexdigest()[:8]
        opponent = options.pop("opponent", None)

        def make(store: GameStore) -> Screen:
            return board_for(pupils_match(kind, options, opponent, self._pupils, self.settings, store), store)

        return self._stage(GameScreen, f"{kind.__name__}:{digest}", make)

    def _header(self) -> Stage:
        return self._stage(HeaderScreen)

    def _stage(self, screen: Callable[..., Screen], *arguments: object) -> Stage:
        # The browser may say who is working, on another thread, while the page's cells are still running.
        with one_at_a_time:
            return Stage(screen(self._page, self._work, *arguments))

    @property
    def _pupils(self) -> tuple[str, ...]:
        return self._page.device.author.pupils

    def _ipython_display_(self) -> None:
        display(self._header())

    def __repr__(self) -> str:
        return f"Lesson({self._work.lesson!r})"
