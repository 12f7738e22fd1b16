"""Paints a scene on ipycanvas, sending only the tiles that changed."""

import math
import sys
from typing import Any

from ..palette import FONT, THEMES
from ..scene import XY, Box, Disc, Figure, Label, Lines, Scene, Shape

# Twice the pixels, shown at a CSS width, keeps lines sharp on dense screens.
_DENSITY = 2
_ALIGNMENTS = {"start": "left", "middle": "center", "end": "right"}


class CanvasPainter:
    def __init__(self, ipycanvas: Any, scene: Scene) -> None:
        self._hold = ipycanvas.hold_canvas
        self.canvas = ipycanvas.Canvas(
            width=scene.width * _DENSITY, height=scene.height * _DENSITY, _dom_classes=["fcw-canvas"]
        )
        self._painted: Scene | None = None
        self._pen: dict[str, object] = {}
        self._colours = THEMES["light"]

    @classmethod
    def if_possible(cls, scene: Scene) -> "CanvasPainter | None":
        if "google.colab" in sys.modules:  # ipycanvas has broken there several times.
            return None
        try:
            # Only now, as importing it opens a widget and needs Pillow and NumPy.
            import ipycanvas

            return cls(ipycanvas, scene)
        except Exception:
            return None

    def forget(self, theme: str) -> None:
        """A canvas keeps no picture, so a new page or theme needs all of it again."""
        self._painted, self._pen, self._colours = None, {}, THEMES[theme]
        # The manager does not tell a new page which canvas is current, and has no public way to.
        self.canvas._canvas_manager._current_canvas = None

    def paint(self, scene: Scene) -> None:
        before, self._painted = self._painted, scene
        same_layout = before and [tile.area for tile in before.tiles] == [tile.area for tile in scene.tiles]
        tiles = scene.tiles
        if before and same_layout:
            tiles = tuple(new for old, new in zip(before.tiles, scene.tiles, strict=True) if old != new)
        canvas, holding = self.canvas, self._hold()
        holding.__enter__()
        try:
            if not same_layout:
                canvas.clear()
                self._set(line_join="round")
            for tile in tiles:
                canvas.set_transform(_DENSITY, 0, 0, _DENSITY, tile.area.x * _DENSITY, tile.area.y * _DENSITY)
                canvas.clear_rect(0, 0, tile.area.width, tile.area.height)
                for shape in tile.shapes:
                    self._draw(shape)
            if tiles:
                canvas.reset_transform()
        finally:
            # Not a `with`: after an exception, hold_canvas would hold every later drawing for ever.
            holding.__exit__(None, None, None)

    def _draw(self, shape: Shape) -> None:
        canvas = self.canvas
        if isinstance(shape, Label):
            font = f"{700 if shape.bold else 400} {shape.size:g}px {FONT}"
            self._set(font=font, text_align=_ALIGNMENTS[shape.anchor], fill_style=self._colours[shape.fill])
            canvas.fill_text(shape.text, shape.at[0], shape.at[1] + 0.35 * shape.size)
            return
        canvas.begin_path()
        match shape:
            case Box((x, y, width, height), radius=radius) if radius:
                canvas.move_to(x + radius, y)
                corners = [(x + width, y), (x + width, y + height), (x, y + height), (x, y)]
                for corner, following in zip(corners, corners[1:] + corners[:1], strict=True):
                    canvas.arc_to(*corner, *following, radius)
                canvas.close_path()
            case Box(area):
                canvas.rect(*area)
            case Disc(centre, radius):
                canvas.arc(*centre, radius, 0, math.tau)
            case Figure(points):
                self._trace(points)
                canvas.close_path()
            case Lines(paths):
                for path in paths:
                    self._trace(path)
        if not isinstance(shape, Lines) and shape.fill:
            self._set(fill_style=self._colours[shape.fill])
            canvas.fill()
        if shape.stroke:
            dash = shape.dash if isinstance(shape, Lines) else 0
            self._set(stroke_style=self._colours[shape.stroke], line_width=shape.weight)
            self._set(line_cap="butt" if dash else "round")
            if self._pen.get("dash") != dash:
                self._pen["dash"] = dash
                canvas.set_line_dash([dash, dash] if dash else [])
            canvas.stroke()

    def _trace(self, points: tuple[XY, ...]) -> None:
        self.canvas.move_to(*points[0])
        for point in points[1:]:
            self.canvas.line_to(*point)

    def _set(self, **pen: object) -> None:
        for name, value in pen.items():
            if self._pen.get(name) != value:
                self._pen[name] = value
                setattr(self.canvas, name, value)
