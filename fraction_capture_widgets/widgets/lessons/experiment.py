"""A few lines of SymPy with a slider for each number, and what they give beside its picture."""

import inspect
import textwrap
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress

from ...core.errors import CaptureError, InputError
from ...core.inputs import one_of, pair, whole_number
from ...core.messages import Text, _, quoted
from ...drawing.scene import Area, Scene
from ...drawing.shapes.squared_paper import paper_scene, sheet_for
from ...explanations.results import pictures_of_amounts, results_of
from ...language.lesson_words import NAME_IN_CODE, lesson_words
from ...session.record.lesson_work import LessonWork
from ..runtime import ui
from ..runtime.pictures import picture
from .page_state import PageState
from .pupils_screen import PupilsScreen

_FARTHEST, _WIDEST = 10_000, 440


class ExperimentScreen(PupilsScreen):
    title = _("SymPy at work")

    def __init__(
        self,
        page: PageState,
        work: LessonWork,
        code: Callable[..., object],
        drawn_as: object,
        sliders: Mapping[str, object],
    ) -> None:
        self._code, self._drawn_as = code, one_of(drawn_as, "picture", ("bars", "line", "none"))
        known = inspect.signature(code).parameters
        self._ranges, self._start = dict[str, range](), dict[str, int]()
        for name, ends in sliders.items():
            if name not in known:
                raise InputError(
                    _("There is a slider for {name}, but the def line has no such name.", name=quoted(name))
                )
            low, high = (whole_number(end, name, -_FARTHEST, _FARTHEST) for end in pair(ends, name))
            given = known[name].default
            start = low if given is inspect.Parameter.empty else whole_number(given, name, -_FARTHEST, _FARTHEST)
            # A pupil may have typed a number beyond the slider's ends.
            self._ranges[name], self._start[name] = range(min(low, high, start), max(low, high, start) + 1), start
        super().__init__(page, work)
        self.load()

    def load(self) -> None:
        self._sheet: Area | None = None
        self._run(self._start)

    def banner(self) -> ui.Child:
        """Nothing here is saved, so it is nobody's."""
        return None

    def view(self) -> Sequence[ui.Child]:
        sliders = (
            ui.slider(name, self._meaning(name).replace("_", " "), self._numbers[name], reach)
            for name, reach in self._ranges.items()
        )
        rows = (
            ui.div("result", ui.text(name, tag="span"), ui.text(value, "large", "b"))
            for name, value in self._results.rows
        )
        source = self._source() if not self.page.host.shows_code else None
        words = ui.div(
            "stack",
            ui.form("sliders", self._slide, *sliders, live=True) if self._ranges else None,
            ui.div("results", *rows, role="status"),
        )
        return [
            ui.el("pre", "source", source, tabindex=0) if source else None,
            self._names_in_code(),
            ui.div("experiment", words, ui.div("stack", *map(picture, self._scenes()))),
            ui.status(self.message, self.tone),
        ]

    def in_brief(self) -> Text:
        say = self.locale.say
        rows = [f"{say(name)}: {say(value)}" for name, value in self._results.rows]
        return "\n".join(
            [say(self.title), *rows, *(say(scene.words) for scene in self._scenes()), say(self.message)]
        ).strip()

    def _meaning(self, name: str) -> str:
        return self.locale.say(lesson_words(name, NAME_IN_CODE))

    def _names_in_code(self) -> ui.Child:
        """The code is in English in every language."""
        code = getattr(self._code, "__code__", None)
        meanings = {name: self._meaning(name) for name in ((*code.co_varnames, *code.co_cellvars) if code else ())}
        pairs = [ui.el("span", "", ui.el("code", "", name), f": {it}") for name, it in meanings.items() if it != name]
        return ui.div("line small", *pairs) if pairs else None

    def _scenes(self) -> list[Scene]:
        scenes = pictures_of_amounts(self._results, self._drawn_as)
        if self._sheet and self._results.marks:
            scenes.append(paper_scene(self._results.marks, self._sheet, min(self.room.card_width, _WIDEST)))
        return scenes

    def _source(self) -> str:
        """What is inside the def."""
        with suppress(OSError, TypeError):
            lines = inspect.getsource(self._code).splitlines()
            return textwrap.dedent("\n".join(line for line in lines if line.startswith(" ")))
        return ""

    def _slide(self, fields: ui.Fields) -> None:
        self._run({name: fields.chosen(name, {str(n): n for n in reach}) for name, reach in self._ranges.items()})

    def _run(self, numbers: dict[str, int]) -> None:
        self._numbers = numbers
        self.say("")
        try:
            self._results = results_of(self._code(**numbers))
            if self._results.marks:
                self._sheet = sheet_for(self._results.marks, self._sheet)
        except Exception as error:  # It is the pupil's own code.
            cause = error.reason if isinstance(error, CaptureError) else f"{type(error).__name__}: {error}"[:200]
            self._results = results_of({})
            self.say(
                _("SymPy cannot work that out. Try other numbers, or put the code back. ({cause})", cause=cause),
                "wrong",
            )
