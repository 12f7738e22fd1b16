"""A band on a geoboard, which is built and changed by taps or by dragging."""

import math
from collections.abc import Callable, Sequence

from ...core.errors import InputError
from ...core.geometry.pegs import GRIDS, Peg, polygon_on
from ...core.geometry.polygon import Polygon
from ...core.inputs import one_of
from ...core.messages import _
from ...drawing.scene import Gesture, Scene
from ...drawing.shapes.geoboard import geoboard_scene
from ...drawing.shapes.polygons import Look
from ..runtime import ui
from ..runtime.pictures import picture

_MOST_CORNERS = 16
_MEASURED = Look(marks=True, degrees=True)


class Band:
    def __init__(self, on_change: Callable[[], object], grid: str = "square", corners: Sequence[Peg] = ()) -> None:
        self._on_change, self._grid = on_change, one_of(grid, "pegs", GRIDS)
        self._corners = list(corners)
        self._held: int | None = None
        self.shape: Polygon | None = polygon_on(corners, grid) if corners else None

    def advice(self) -> ui.Node:
        if not self.shape:
            words = _("Tap pegs in order. Tap the first one again to close the shape.")
        elif self._held is None:
            words = _("Drag a corner, or tap it and then a peg. Tap an empty peg to add a corner.")
        else:
            words = _("Now tap the peg to move it to.")
        return ui.el("p", "small", words, role="status")

    def scene(self) -> Scene:
        return geoboard_scene(self._grid, self._corners, self.shape, self._held, _MEASURED)

    def picture(self) -> ui.Node:
        return picture(self.scene(), self._touch, key="peg")

    def tools(self) -> list[ui.Child]:
        grids = {"square": _("Square pegs"), "triangular": _("Triangular pegs")}
        removable = self._held is not None and len(self._corners) > 3 if self.shape else bool(self._corners)
        return [
            ui.row(
                ui.button("remove", _("Remove corner"), self._remove, "again", enabled=removable),
                ui.button("wipe", _("Start again"), self.clear),
                label=_("Corners"),
            ),
            ui.choices("grid", _("Pegs"), grids, self._grid, self._change_grid),
        ]

    def clear(self) -> None:
        self._corners, self.shape, self._held = [], None, None
        self._on_change()

    def _touch(self, gesture: Gesture) -> None:
        column, row = map(int, gesture.target.split(","))
        peg, corners = (column, row), self._corners
        if (grip := gesture.grip) is not None:
            if self.shape and grip in map(str, range(len(corners))) and peg not in corners:
                self._move(int(grip), peg)
        elif not self.shape:
            self._stretch_to(peg)
        elif peg in corners:
            self._held = None if self._held == corners.index(peg) else corners.index(peg)
        elif self._held is not None:
            self._move(self._held, peg)
        else:
            self._add(peg)

    def _stretch_to(self, peg: Peg) -> None:
        if peg not in self._corners:
            self._refuse_more()
            self._corners.append(peg)
            self._on_change()
        elif peg == self._corners[0]:
            self._become(self._corners)

    def _move(self, corner: int, peg: Peg) -> None:
        self._become([peg if place == corner else old for place, old in enumerate(self._corners)])

    def _add(self, peg: Peg) -> None:
        """Put the new corner in the side that has to stretch least."""
        self._refuse_more()
        corners = self._corners

        def stretch(place: int) -> float:
            start, end = corners[place - 1], corners[place]
            return math.dist(start, peg) + math.dist(peg, end) - math.dist(start, end)

        place = min(range(len(corners)), key=stretch)
        self._become([*corners[:place], peg, *corners[place:]])

    def _remove(self) -> None:
        if self.shape:
            self._become([peg for place, peg in enumerate(self._corners) if place != self._held])
        else:
            self._corners.pop()
            self._on_change()

    def _refuse_more(self) -> None:
        if len(self._corners) >= _MOST_CORNERS:
            raise InputError(_("The band stretches around {most} pegs at most.", most=_MOST_CORNERS))

    def _become(self, corners: list[Peg]) -> None:
        self.shape = polygon_on(corners, self._grid)
        self._corners, self._held = corners, None
        self._on_change()

    def _change_grid(self, grid: str) -> None:
        self._grid = grid
        try:
            if self.shape:
                self._become(self._corners)
            else:
                self.clear()
        except InputError:  # On the other pegs, the same corners cross or fall in line.
            self.clear()
