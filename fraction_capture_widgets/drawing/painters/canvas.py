"""Paints a scene on ipycanvas, sending only the groups that changed."""

import sys
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from ...language.locale import US_ENGLISH, Locale
from ..palette import FONT, THEMES
from ..scene import XY, Area, Box, Disc, Figure, Group, Label, Lines, Scene, Transform, dash_pattern

# Twice the pixels, shown at a CSS width, keeps lines sharp on dense screens.
_DENSITY = 2
_DENSE = Transform(scale=_DENSITY)
_FINENESS = 10
"""Shapes go in tenths of a unit, so that a coordinate is a two-byte integer."""
_FONT_SIZE = 20
_FEW_POINTS = 6
"""More than this are shorter as an array than as commands."""
_ALIGNMENTS = {"start": "left", "middle": "center", "end": "right"}


class CanvasPainter:
    def __init__(self, ipycanvas: Any, scene: Scene) -> None:
        self._hold = ipycanvas.hold_canvas
        width, height = _pixels(scene)
        self.canvas = ipycanvas.Canvas(width=width, height=height, _dom_classes=["fcw-canvas"])
        self._painted: Scene | None = None
        self._pen: dict[str, object] = {}
        self._colours = THEMES["light"]
        self._locale = US_ENGLISH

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
        self.canvas._canvas_manager._current_canvas = None  # noqa: SLF001

    def paint(self, scene: Scene, locale: Locale) -> None:
        before = self._painted if locale is self._locale else None
        self._painted, self._locale = scene, locale
        if (self.canvas.width, self.canvas.height) != (size := _pixels(scene)):
            with self.canvas.hold_sync():
                self.canvas.width, self.canvas.height = size
            before, self._pen = None, {}  # A new size wipes the picture and the pen.
        stale = stale_areas(before, scene)
        if not stale:
            return
        holding = self._hold()
        holding.__enter__()
        try:
            self._set(line_join="round")
            for area in stale:  # Together, so that they share a transform.
                self._clear(area)
            for place, area in enumerate(stale):
                if any(map(area.overlaps, stale[:place])):
                    self._clear(area)
                self._repaint(
                    area, [group for group in scene.groups if group.shapes and group.footprint.overlaps(area)]
                )
        finally:
            # Not a `with`: after an exception, hold_canvas would hold every later drawing for ever.
            holding.__exit__(None, None, None)

    def _clear(self, area: Area) -> None:
        self._place(_DENSE)
        self.canvas.clear_rect(*_short(*area))

    def _repaint(self, area: Area, groups: list[Group]) -> None:
        canvas = self.canvas
        # A neighbour that reaches outside the area must not be painted a second time there.
        clipped = not all(area.holds(group.footprint) for group in groups)
        if clipped:
            self._place(_DENSE)
            canvas.save()
            canvas.begin_path()
            canvas.rect(*_short(*area))
            canvas.clip()
        pen = dict(self._pen)
        for group in groups:
            self._draw_group(group, _DENSE)
        if clipped:
            canvas.restore()
            self._pen = pen

    def _draw_group(self, group: Group, outer: Transform) -> None:
        placed = group.transform.inside(outer)
        for shape in group.shapes:
            if isinstance(shape, Group):
                self._draw_group(shape, placed)
            elif isinstance(shape, Label):
                self._write(shape, placed)
            else:
                self._place(Transform(scale=1 / _FINENESS).inside(placed))
                self._draw(shape)

    def _write(self, label: Label, placed: Transform) -> None:
        # Sized by a transform, which is a third as long to send as a font.
        self._place(Transform(*label.at, scale=label.size / _FONT_SIZE).inside(placed))
        font = f"{700 if label.bold else 400} {_FONT_SIZE}px {FONT}"
        self._set(font=font, text_align=_ALIGNMENTS[label.anchor], fill_style=self._colours[label.fill])
        self.canvas.fill_text(self._locale.say(label.text), 0, round(label.baseline * _FONT_SIZE))

    def _place(self, transform: Transform) -> None:
        if self._pen.get("transform") != transform:
            self._pen["transform"] = transform
            across, down = transform._replace(x=0, y=0).apply((1, 0))
            self.canvas.set_transform(*_short(across, down, -down, across, transform.x, transform.y, places=3))

    def _draw(self, shape: Box | Disc | Figure | Lines) -> None:
        fill, stroke = self._ways_to_paint(shape)
        if not isinstance(shape, Lines) and shape.fill:
            self._set(fill_style=self._colours[shape.fill])
            fill()
        if shape.stroke:
            self._set(stroke_style=self._colours[shape.stroke], line_width=round(shape.weight * _FINENESS, 1))
            self._set(line_cap="butt" if isinstance(shape, Lines) and shape.dash else "round")
            if self._pen.get("dashes") != (dashes := dash_pattern(shape)):
                self._pen["dashes"] = dashes
                self.canvas.set_line_dash([round(length * _FINENESS, 2) for length in dashes])
            stroke()

    def _ways_to_paint(self, shape: Box | Disc | Figure | Lines) -> tuple[Callable[[], None], Callable[[], None]]:
        """How to fill it and how to stroke it, in as few bytes as ipycanvas allows."""
        canvas = self.canvas
        match shape:
            case Box(area, radius=0):
                return partial(canvas.fill_rect, *_fine(*area)), partial(canvas.stroke_rect, *_fine(*area))
            case Disc(centre, radius):
                circle = _fine(*centre, radius)
                return partial(canvas.fill_circle, *circle), partial(canvas.stroke_circle, *circle)
            case Figure(points) if len(points) > _FEW_POINTS:
                packed = _packed(points)
                return partial(canvas.fill_polygon, packed), partial(canvas.stroke_polygon, packed)
            case Lines(paths) if 2 * len(paths) > _FEW_POINTS and all(len(path) == 2 for path in paths):
                return canvas.fill, partial(canvas.stroke_line_segments, _packed(paths))
        canvas.begin_path()
        match shape:
            case Box((x, y, width, height), radius=radius):
                canvas.move_to(*_fine(x + radius, y))
                corners = [(x + width, y), (x + width, y + height), (x, y + height), (x, y)]
                for corner, following in zip(corners, corners[1:] + corners[:1], strict=True):
                    canvas.arc_to(*_fine(*corner, *following, radius))
            case Figure(points):
                self._trace(points)
                canvas.close_path()
            case Lines(paths):
                for path in paths:
                    self._trace(path)
        return canvas.fill, canvas.stroke

    def _trace(self, points: tuple[XY, ...]) -> None:
        self.canvas.move_to(*_fine(*points[0]))
        for point in points[1:]:
            self.canvas.line_to(*_fine(*point))

    def _set(self, **pen: object) -> None:
        for name, value in pen.items():
            if self._pen.get(name) != value:
                self._pen[name] = value
                setattr(self.canvas, name, value)


def stale_areas(before: Scene | None, after: Scene) -> list[Area]:
    """Where the two scenes differ."""
    if before is None or [group.id for group in before.groups] != [group.id for group in after.groups]:
        return [Area(0, 0, after.width, after.height)]
    changed = (group for pair in zip(before.groups, after.groups, strict=True) if pair[0] != pair[1] for group in pair)
    areas = list(dict.fromkeys(group.footprint for group in changed))
    return [area for area in areas if not any(other != area and other.holds(area) for other in areas)]


def _pixels(scene: Scene) -> tuple[int, int]:
    return round(scene.width * _DENSITY), round(scene.height * _DENSITY)


def _fine(*numbers: float) -> list[int]:
    return [round(number * _FINENESS) for number in numbers]


def _packed(points: Sequence[object]) -> Any:
    import numpy  # ipycanvas has loaded it already.

    return (numpy.array(points) * _FINENESS).round().astype("int16")


def _short(*numbers: float, places: int = 1) -> list[float]:
    """Commands travel as JSON, where each digit is a byte."""
    rounded = (round(number, places) for number in numbers)
    return [int(number) if number == int(number) else number for number in rounded]
