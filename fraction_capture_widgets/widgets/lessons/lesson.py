"""What a lesson's cells call."""

import hashlib
from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from IPython.display import display

from ...classroom.course import LESSONS, lesson_id
from ...core.errors import InputError
from ...core.geometry.polygon import Polygon
from ...core.geometry.standard_polygons import standard_polygons
from ...core.inputs import items, one_of
from ...core.messages import _, quoted
from ...core.settings import Settings, as_settings
from ...games.public.loading import GAME_CLASSES, AnyGame
from ...games.storage.files import PathLike, as_path
from ...games.storage.usual_folders import work_folder
from ...session.game.opening import pupils_match
from ...session.record.game_store import GameStore
from ..boards.playable import board_for
from ..runtime.presenter import one_at_a_time
from ..runtime.screen import Screen
from ..runtime.stage import Stage, screen_of
from .contents import ContentsScreen
from .game_screen import GameScreen
from .header import ClassHeaderScreen, HeaderScreen
from .page_state import PageState
from .plain_errors import use_plain_errors

if TYPE_CHECKING:
    from ...session.exercise.plan import ExercisePlan, Source

_MOST_EXIT_QUESTIONS = 20


class Lesson:
    """One lesson's work, kept for whoever is working. Shown, it asks who that is and offers "Hand in".

    Explanations and exercises are imported where they are needed, so that a lesson's boards do not wait for SymPy.
    """

    def __init__(
        self,
        number: int | str,
        *,
        title: str | None = None,
        settings: Settings | None = None,
        folder: PathLike = "my-work",
    ) -> None:
        """One of ours, by its number or its name. With a title, a teacher's own."""
        use_plain_errors()
        chosen = None if settings is None else as_settings(settings)
        lesson, named = lesson_id(number, title)
        with one_at_a_time:
            self._page = PageState.shared(work_folder(as_path(folder, folder=True), [each.stem for each in LESSONS]))
            self._work = self._page.work(lesson)
            self._work.title = named
            self._work.fix_settings(chosen)

    @property
    def settings(self) -> Settings:
        return self._work.settings

    def practice(
        self, kind: str, *, level: int | None = None, denominators: object = None, count: int | None = None
    ) -> Stage:
        """Exercises of one kind. With no level they follow the pupil, and with no count they go on for ever."""
        from ...exercises.sets import as_drill

        return self._asking(as_drill(kind, level, denominators, count))

    def question(
        self,
        text: str,
        *,
        answer: object,
        working: object = None,
        form: str = "any",
        why: str | None = None,
        pictures: object = (),
        hint: str | None = None,
        mistakes: object = None,
    ) -> Stage:
        """Its answer is a number. Given the `working`, it checks the key, names mistakes, and shows a way."""
        from ...exercises.authoring import own_number

        return self._asking(own_number(text, answer, working, form, why, pictures, hint, mistakes))

    def choice(
        self,
        text: str,
        options: object,
        *,
        answer: object,
        working: object = None,
        why: str | None = None,
        pictures: object = (),
        hint: str | None = None,
        mistakes: object = None,
    ) -> Stage:
        """The answer is one of the options."""
        from ...exercises.authoring import own_choice

        return self._asking(own_choice(text, options, answer, working, why, pictures, hint, mistakes))

    def predict(self, text: str, options: object, *, pictures: object = ()) -> Stage:
        """A choice that is kept for the teacher, and is not marked."""
        from ...exercises.authoring import own_prediction

        return self._asking(own_prediction(text, options, pictures))

    def write(self, text: str, *, pictures: object = ()) -> Stage:
        """Words that are kept for the teacher, and are not marked."""
        from ...exercises.authoring import own_writing

        return self._asking(own_writing(text, pictures))

    def exit_questions(
        self,
        first: str | Stage,
        second: str | Stage | None = None,
        third: str | Stage | None = None,
        *more: str | Stage,
        level: int | None = None,
    ) -> Stage:
        """Names of kinds, or what `practice`, `question`, `choice` and `write` return. Each has one try."""
        from ...session.exercise.plan import exit_plan

        given = items(
            [each for each in (first, second, third, *more) if each is not None],
            _("The exit questions"),
            _MOST_EXIT_QUESTIONS,
        )
        if not given:
            raise InputError(_("Give at least one exit question."))
        return self._exercises(exit_plan(self._work.lesson, [_source_of(each, level) for each in given]))

    def explain(self, subject: object, about: str | None = None) -> Stage:
        """Like `explain`, but a step at a time, and in the class's words."""
        from ...explanations.explain import explain
        from .step_through import StepThrough

        return StepThrough(explain(subject, about, settings=self.settings))

    def experiment(
        self, *, picture: str = "bars", **sliders: tuple[int, int]
    ) -> Callable[[Callable[..., object]], Stage]:
        """Above a def, shows what it returns as the sliders move. The picture is "bars", "line" or "none"."""
        from .experiment import ExperimentScreen

        def show(code: Callable[..., object]) -> Stage:
            stage = self._stage(ExperimentScreen, code, picture, sliders)
            display(stage)
            return stage

        return show

    def polygon(self, letter: str) -> Polygon:
        """One of the twenty polygons of Polygon Capture."""
        polygons = standard_polygons()
        return polygons[one_of(letter.upper() if isinstance(letter, str) else letter, _("The letter"), polygons)]

    def fraction_capture(self, **options: Any) -> Stage:
        """A board whose games go in the hand-in. It takes `opponent` and the options of FractionGame."""
        return self._board(GAME_CLASSES["fraction"], options)

    def polygon_capture(self, **options: Any) -> Stage:
        """A board whose games go in the hand-in. It takes `opponent` and the options of PolygonGame."""
        return self._board(GAME_CLASSES["polygon"], options)

    def designer(self) -> Stage:
        """A game designer. A design is kept once it has been played."""
        from ..teacher.designer import DesignerScreen

        return self._stage(GameScreen, "design", lambda store: DesignerScreen(self.settings, store, self._pupils))

    def contents(self) -> Stage:
        """The map of the course, with what is done and what comes next."""
        return self._stage(ContentsScreen)

    def _asking(self, source: "Source") -> Stage:
        from ...exercises.registry import KINDS_OF_QUESTION
        from ...session.exercise.plan import practice_plan

        lesson = self._work.lesson
        earlier = 0 if source.kind in KINDS_OF_QUESTION else self._page.earlier_cells_asking((lesson, source))
        plan = practice_plan(lesson, [source] * (earlier + 1))
        return self._exercises(replace(plan, slots=plan.slots[-1:]))

    def _exercises(self, plan: "ExercisePlan") -> Stage:
        from .practice import PracticeScreen

        return self._stage(PracticeScreen, plan)

    def _board(self, kind: type[AnyGame], options: dict[str, Any]) -> Stage:
        # A cell with other options is another place, so that changing a number starts a new game.
        digest = hashlib.sha256(ascii(sorted(options.items())).encode()).hexdigest()[:8]
        opponent = options.pop("opponent", None)

        def make(store: GameStore) -> Screen:
            return board_for(pupils_match(kind, options, opponent, self._pupils, self.settings, store), store)

        return self._stage(GameScreen, f"{kind.__name__}:{digest}", make)

    def _header(self) -> Stage:
        return self._stage(ClassHeaderScreen if self._page.is_in_class else HeaderScreen)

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


def _source_of(given: object, level: int | None) -> "Source":
    from ...exercises.sets import as_drill
    from .practice import PracticeScreen

    screen = screen_of(given)
    if screen is None:
        return as_drill(given, level, None, None)
    if isinstance(screen, PracticeScreen) and screen.plan.mode == "practice":
        return screen.plan.slots[0].source
    raise InputError(_("{value} is not a question, so it cannot be an exit question.", value=quoted(given)))
