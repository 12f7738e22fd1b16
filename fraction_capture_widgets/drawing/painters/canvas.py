"""Paints a scene on ipycanvas, sending only the groups that changed."""

import sys
from typing import Any

from ...language.locale import US_ENGLISH, Locale
from ..palette import FONT, THEMES
from ..scene import XY, Area, Box, Disc, Figure, Group, Label, Lines, Scene, Shape, Transform, dash_pattern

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
        stale = stale_areas(before, scene)
        if not stale:
            return
        holding = self._hold()
        holding.__enter__()
        try:
            self._set(line_join="round")
            for area in stale:
                self._repaint(area, [group for group in scene.groups if group.footprint.overlaps(area)])
            self.canvas.reset_transform()
        finally:
            # Not a `with`: after an exception, hold_canvas would hold every later drawing for ever.
            holding.__exit__(None, None, None)

    def _repaint(self, area: Area, groups: list[Group]) -> None:
        canvas = self.canvas
        self._place(())
        canvas.clear_rect(*_short(*area))
        # A neighbour that reaches outside the area must not be painted a second time there.
        clipped = any(group.footprint != area for group in groups)
        if clipped:
            canvas.save()
            canvas.begin_path()
            canvas.rect(*_short(*area))
            canvas.clip()
        for group in groups:
            self._draw_group(group, ())
        if clipped:
            canvas.restore()
            self._pen = {}

    def _draw_group(self, group: Group, outer: tuple[Transform, ...]) -> None:
        transforms = (group.transform, *outer)
        self._place(transforms)
        for shape in group.shapes:
            if isinstance(shape, Group):
                self._draw_group(shape, transforms)
                self._place(transforms)
            else:
                self._draw(shape)

    def _place(self, transforms: tuple[Transform, ...]) -> None:
        points: list[XY] = [(0, 0), (1, 0), (0, 1)]
        for transform in (*transforms, Transform(scale=_DENSITY)):
            points = [transform.apply(point) for point in points]
        (x, y), across, down = points
        self.canvas.set_transform(*_short(across[0] - x, across[1] - y, down[0] - x, down[1] - y, x, y, places=4))

    def _draw(self, shape: Shape) -> None:
        canvas = self.canvas
        if isinstance(shape, Label):
            font = f"{700 if shape.bold else 400} {shape.size:.3g}px {FONT}"
            self._set(font=font, text_align=_ALIGNMENTS[shape.anchor], fill_style=self._colours[shape.fill])
            canvas.fill_text(self._locale.say(shape.text), *_short(shape.at[0], shape.at[1] + 0.35 * shape.size))
            return
        canvas.begin_path()
        match shape:
            case Box((x, y, width, height), radius=radius) if radius:
                canvas.move_to(*_short(x + radius, y))
                corners = [(x + width, y), (x + width, y + height), (x, y + height), (x, y)]
                for corner, following in zip(corners, corners[1:] + corners[:1], strict=True):
                    canvas.arc_to(*_short(*corner, *following, radius))
                canvas.close_path()
            case Box(area):
                canvas.rect(*_short(*area))
            case Disc(centre, radius):
                canvas.arc(*_short(*centre, radius), 0, 7)  # Past a whole turn, in one digit.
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
            dashes = dash_pattern(shape)
            self._set(stroke_style=self._colours[shape.stroke], line_width=round(shape.weight, 2))
            self._set(line_cap="butt" if isinstance(shape, Lines) and shape.dash else "round")
            if self._pen.get("dashes") != dashes:
                self._pen["dashes"] = dashes
                canvas.set_line_dash(list(dashes))
            canvas.stroke()

    def _trace(self, points: tuple[XY, ...]) -> None:
        self.canvas.move_to(*_short(*points[0]))
        for point in points[1:]:
            self.canvas.line_to(*_short(*point))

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
    return list(dict.fromkeys(group.footprint for group in changed))


def _short(*numbers: float, places: int = 1) -> list[float]:
    """Commands travel as JSON, where each digit is a byte."""
    rounded = (round(number, places) for number in numbers)
    return [int(number) if number == int(number) else number for number in rounded]
