"""A closer look at a polygon: enlarged, turned, and marked on request."""

from collections.abc import Mapping, Sequence
from functools import partial

from ...core.geometry.polygon import Polygon
from ...core.messages import _
from ...drawing.shapes.polygons import Look, turning_scene
from ..runtime import ui
from ..runtime.pictures import picture

_TURN = 15


class Inspector:
    def __init__(self, polygons: Mapping[str, Polygon], letters: Sequence[str], letter: str) -> None:
        self._polygons, self._letters = polygons, letters
        self.letter = letter
        self._turn, self._marks = 0, False

    def view(self, *extra: ui.Child) -> ui.Node:
        scene = turning_scene(self._polygons[self.letter], Look(marks=self._marks), self._turn)
        key = _("Squares mark right angles. Matching ticks mark equal sides. Matching arrows mark parallel sides.")
        place, count = self._letters.index(self.letter), len(self._letters)
        others = (
            ui.button(name, label, partial(self._show, self._letters[(place + step) % count]), "again")
            for name, label, step in (("before", _("Previous"), -1), ("after", _("Next"), 1))
        )
        controls = ui.div(
            "stack",
            ui.el("p", "large", _("Polygon {letter}", letter=self.letter), role="status"),
            *extra,
            ui.row(
                ui.button("left", _("Turn left"), partial(self._turn_by, -_TURN), "again"),
                ui.button("right", _("Turn right"), partial(self._turn_by, _TURN), "again"),
                ui.button("marks", _("Show marks"), self._toggle_marks, pressed=self._marks),
                label=_("Look closer"),
            ),
            ui.row(*others, label=_("Other polygons")) if count > 1 else None,
            ui.text(key, "small") if self._marks else None,
        )
        return ui.div("split", picture(scene), controls)

    def _show(self, letter: str) -> None:
        self.letter, self._turn = letter, 0

    def _turn_by(self, degrees: int) -> None:
        self._turn = (self._turn + degrees) % 360

    def _toggle_marks(self) -> None:
        self._marks = not self._marks
