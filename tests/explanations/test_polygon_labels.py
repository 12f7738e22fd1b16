from itertools import combinations, pairwise

import pytest

import fraction_capture_widgets as fcw
from fraction_capture_widgets.core.geometry.properties import CARDS
from fraction_capture_widgets.drawing.scene import Figure, Label, Lines
from fraction_capture_widgets.drawing.shapes.polygons import Look, deciding_look, polygon_scene

STANDARD = fcw.PolygonGame().polygons


def faults(scene):
    """Lines are walked a pixel at a time, against the ink of each label."""
    shapes = scene.groups[0].shapes
    labels = [each for each in shapes if isinstance(each, Label) and each.anchor == "middle"]
    paths = [path for each in shapes if isinstance(each, Lines) for path in each.paths]
    paths += [(*each.points, each.points[0]) for each in shapes if isinstance(each, Figure) and each.stroke]
    inked = []
    for start, end in ((complex(*point) for point in pair) for path in paths for pair in pairwise(path)):
        steps = int(abs(end - start)) + 1
        inked += [start + (end - start) * step / steps for step in range(steps + 1)]

    def reach(label):
        return 0.28 * label.size * len(label.text), 0.42 * label.size

    found = [f"{label.text} is small" for label in labels if label.size < 12]
    for label in labels:
        (x, y), (across, down) = label.at, reach(label)
        if any(abs(point.real - x) < across and abs(point.imag - y) < down for point in inked):
            found.append(f"{label.text} is cut")
        if not (across <= x <= scene.width - across and down <= y <= scene.height - down):
            found.append(f"{label.text} is outside")
    for a, b in combinations(labels, 2):
        if all(abs(a.at[axis] - b.at[axis]) < reach(a)[axis] + reach(b)[axis] for axis in (0, 1)):
            found.append(f"{a.text} is on {b.text}")
    return found


@pytest.mark.parametrize("letter", STANDARD)
def test_no_line_cuts_through_a_label(letter):
    shape = STANDARD[letter]
    scenes = [polygon_scene(shape, Look(marks=True, degrees=True))]
    scenes += [polygon_scene(shape, Look(marks=True, side_names=True, folds=shape.mirror_places))]
    for card in CARDS.values():
        explanation = fcw.explain(shape, card.id)
        scenes += [step.picture for step in (*explanation.steps, *explanation.exact) if step.picture]
        scenes.append(polygon_scene(shape, deciding_look(shape, card), size=(290, 215)))
    assert [fault for scene in dict.fromkeys(scenes) for fault in faults(scene)] == []
