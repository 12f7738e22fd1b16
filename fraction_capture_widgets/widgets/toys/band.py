"""A band on a geoboard, which is built and changed by taps or by dragging."""

import math
from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from itertools import product

from ...core.errors import InputError
from ...core.geometry.outline import FlatOutlineError
from ...core.geometry.pegs import COLUMNS, GRIDS, ROWS, Peg, polygon_on, rough_polygon_on
from ...core.geometry.polygon import Polygon
from ...core.inputs import one_of
from ...core.messages import Text, _, sentences
from ...drawing.scene import Gesture, Scene
from ...drawing.shapes.geoboard import WIDEST, geoboard_scene
from ..runtime import ui
from ..runtime.pictures import picture

MOST_CORNERS = 16
Namer = Callable[[Polygon], Text]


@lru_cache(maxsize=MOST_CORNERS)
def _forecast(grid: str, corners: tuple[Peg, ...], namer: Namer | None, corner: int) -> dict[Peg, Text]:
    sayings: dict[Peg, Text] = {}
    for peg in product(range(COLUMNS), range(ROWS)):
        moved = [*corners[:corner], peg, *corners[corner + 1 :]]
        try:
            shape = rough_polygon_on(_without_repeats(moved), grid)
        except InputError:
            sayings[peg] = _("Not a polygon")
        else:
            sayings[peg] = namer(shape) if namer else ""
    return sayings


def _without_repeats(corners: list[Peg]) -> list[Peg]:
    """A corner that is dragged onto the next one joins it."""
    return [peg for place, peg in enumerate(corners) if peg != corners[place - 1]]


class Band:
    """With a `namer`, the shape's name shows while a corner is being dragged."""

    def __init__(self, on_change: Callable[[], object], grid: str = "square", namer: Namer | None = None) -> None:
        self._on_change, self.grid, self._namer = on_change, one_of(grid, "pegs", GRIDS), namer
        self.corners: list[Peg] = []
        self._held: int | None = None
        self.shape: Polygon | None = None

    def advice(self) -> ui.Node:
        if not self.shape:
            words = _("Tap pegs in order. Tap the first one again to close the shape.")
        elif self._held is None:
            words = _("Drag a corner, or tap it and then a peg. Tap an empty peg to add a corner.")
        else:
            words = _("Now tap the peg to move it to.")
        return ui.el("p", "small", words, role="status")

    def scene(self, room: float) -> Scene:
        forecast = partial(_forecast, self.grid, tuple(self.corners), self._namer)
        return geoboard_scene(self.grid, self.corners, self.shape, self._held, forecast, min(room, WIDEST))

    def picture(self, room: float) -> ui.Node:
        return picture(self.scene(room), self._touch, key="peg", classes="rigid")

    def tools(self) -> list[ui.Child]:
        grids = {"square": _("Square pegs"), "triangular": _("Triangular pegs")}
        removable = self._held is not None and len(self.corners) > 3 if self.shape else bool(self.corners)
        return [
            ui.row(
                ui.button("remove", _("Remove corner"), self._remove, "again", enabled=removable),
                ui.button("wipe", _("Clear the board"), self.clear),
                label=_("Corners"),
            ),
            ui.choices("grid", _("Pegs"), grids, self.grid, self._change_grid),
        ]

    def clear(self) -> None:
        self.corners, self.shape, self._held = [], None, None
        self._on_change()

    def _touch(self, gesture: Gesture) -> None:
        column, row = map(int, gesture.target.split(",")[:2])
        peg, corners = (column, row), self.corners
        if gesture.drop and gesture.drop.stop:
            there = gesture.drop.stop.means
            assert isinstance(there, tuple)
            self._move(corners.index(peg), there)
        elif not self.shape:
            self._stretch_to(peg)
        elif peg in corners:
            self._held = None if self._held == corners.index(peg) else corners.index(peg)
        elif self._held is not None:
            self._move(self._held, peg)
        else:
            self._add(peg)

    def _stretch_to(self, peg: Peg) -> None:
        if peg not in self.corners:
            self._refuse_more()
            self.corners.append(peg)
            self._on_change()
        elif peg == self.corners[0]:
            try:
                self.become(self.corners)
            except InputError as error:
                way_back = _("“Remove corner” takes back the last peg.") if len(self.corners) > 2 else None
                raise InputError(sentences(error.reason, way_back)) from error

    def _move(self, corner: int, peg: Peg) -> None:
        self.become(_without_repeats([peg if place == corner else old for place, old in enumerate(self.corners)]))

    def _add(self, peg: Peg) -> None:
        """Put the new corner in the side that has to stretch least."""
        self._refuse_more()
        corners = self.corners

        def stretch(place: int) -> float:
            start, end = corners[place - 1], corners[place]
            return math.dist(start, peg) + math.dist(peg, end) - math.dist(start, end)

        place = min(range(len(corners)), key=stretch)
        self.become([*corners[:place], peg, *corners[place:]])

    def _remove(self) -> None:
        if self.shape:
            self.become([peg for place, peg in enumerate(self.corners) if place != self._held])
        else:
            self.corners.pop()
            self._on_change()

    def _refuse_more(self) -> None:
        if len(self.corners) >= MOST_CORNERS:
            raise InputError(_("The band stretches around {most} pegs at most.", most=MOST_CORNERS))

    def become(self, corners: Sequence[Peg]) -> None:
        try:
            self.shape = polygon_on(corners, self.grid)
        # The picture goes on showing the band as it was.
        except FlatOutlineError as error:
            raise InputError(_("All the corners would lie on one line, so it would not be a polygon.")) from error
        except InputError as error:
            if len(corners) < 3:
                raise
            raise InputError(_("That would make the sides cross or touch, so it would not be a polygon.")) from error
        self.corners, self._held = list(corners), None
        self._on_change()

    def _change_grid(self, grid: str) -> None:
        self.grid = grid
        try:
            if self.shape:
                self.become(self.corners)
            else:
                self.clear()
        except InputError:  # On the other pegs, the same corners cross or fall in line.
            self.clear()
