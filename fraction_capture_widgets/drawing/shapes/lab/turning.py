"""A polygon on a turntable."""

import math

from ....core.messages import _
from ...dragging import Drag
from ...marks import towards
from ...scene import Area, Disc, Figure, Scene, Shape, Target, Transform
from ..clearance import around
from ..polygons import Look, polygon_shapes, rounding_note, turned_words
from .bench import Bench, View


def turntable_scene(view: View) -> Scene:
    middle, rim = (view.size[0] / 2, view.size[1] / 2), view.radius + 9
    bench = Bench(view, Transform(*middle, view.turn))
    table: list[Shape] = [Disc((0, 0), rim, "accent_tint", "accent", 1.5)]
    for bearing in (-math.pi / 4, 3 * math.pi / 4):
        table.append(Disc(towards((0, 0), bearing, rim), 10, "accent"))
        for way in (-1, 1):
            neck, ahead = towards((0, 0), bearing + way * 16 / rim, rim), bearing + way * (math.pi / 2 + 22 / rim)
            barbs = (towards(neck, ahead + side * math.pi / 2, 7) for side in (-1, 1))
            table.append(Figure((towards(neck, ahead, 12), *barbs), "accent"))
    group = bench.group("polygon", [*table, *bench.polygon()])
    area = Area(middle[0] - min(middle), middle[1] - min(middle), 2 * min(middle), 2 * min(middle))
    drag = Drag(middle, ("polygon",), turns=True)
    # The turntable is its one place, so any tap or key means that.
    return bench.scene([group], [Target("0", area, _("Turn the shape"), effect="again bare", drag=drag)])


def measured_scene(view: View) -> Scene:
    """With its angles and its marks. It is the same size however it is turned."""
    points = [Transform(turn=view.turn).apply(point) for point in view.outline]
    x, y = around(points).centre
    look, (width, height) = Look(marks=True, degrees=True), view.size
    shapes = polygon_shapes(
        view.shape, [(a - x + width / 2, b - y + height / 2) for a, b in points], look, size=view.size
    )
    words = turned_words(view.shape, view.turn)
    return Scene.of(width, height, words, [*shapes, *rounding_note(view.shape, look, view.size)])
