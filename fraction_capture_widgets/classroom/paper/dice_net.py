"""The net of a die: the solid's own faces, laid flat one against another."""

import cmath
import math
from collections import Counter
from collections.abc import Iterable

from ...core.rules.dice import Die
from ...drawing.scene import XY, Area, Figure, Label, Lines, Shape, line
from .solids import SOLIDS, Solid, Vertex

Edge = tuple[Vertex, Vertex]


def folded_faces(die: Die) -> Die | None:
    """The numbers for the smallest solid that gives each the chance that it has on this die, if there is one."""
    counts = Counter(die)
    for size in SOLIDS:
        if all(size * count % len(die) == 0 for count in counts.values()):
            return tuple(sorted(n for n, count in counts.items() for _copy in range(size * count // len(die))))
    return None


def net(numbers: Die, area: Area) -> list[Shape]:
    """As large as will fit, with a number for each face of one of the solids."""
    solid = SOLIDS[len(numbers)]
    flat, folds = _unfolded(solid)
    tabs, fold_lines, cut_lines = [], [], []
    for number, face in solid.faces.items():
        for edge in _edges(face):
            start, end = (flat[number][vertex] for vertex in edge)
            if edge not in folds and edge[0] < edge[1]:  # A tab's sides slope at under 36°, the narrowest gap.
                tabs.append(
                    [start, start + (end - start) * (0.32 - 0.19j), start + (end - start) * (0.68 - 0.19j), end]
                )
                cut_lines.append(tabs[-1])
            if edge[0] < edge[1]:
                fold_lines.append([start, end])
            elif edge not in folds:
                cut_lines.append([start, end])
    stretch, middle = _fitted([point for path in cut_lines for point in path], area)

    def on_page(points: Iterable[complex]) -> tuple[XY, ...]:
        moved = ((point - middle) * stretch + complex(*area.centre) for point in points)
        return tuple((point.real, point.imag) for point in moved)

    shapes: list[Shape] = [Figure(on_page(tab), "faint") for tab in tabs]
    size = abs(stretch) * (0.26 if len(solid.faces[1]) == 3 else 0.45)
    for place, corners in flat.items():
        (centre,) = on_page([sum(corners.values()) / len(corners)])
        shapes += [Figure(on_page(corners.values()), "paper"), *numeral(centre, numbers[place - 1], size)]
    return [
        *shapes,
        Lines(tuple(map(on_page, fold_lines)), "ink", 1, 4),
        Lines(tuple(map(on_page, cut_lines)), "ink", 2),
    ]


def numeral(at: XY, number: int, size: float) -> list[Shape]:
    """Underlined if it would be another number upside down."""
    (x, y), digits = at, str(number)
    turned = digits[::-1].translate(str.maketrans("69", "96"))
    shapes: list[Shape] = [Label(at, digits, size, bold=True)]
    if set(digits) <= set("0689") and turned != digits:
        reach = 0.3 * size * len(digits)
        shapes.append(line((x - reach, y + 0.52 * size), (x + reach, y + 0.52 * size), weight=size / 10))
    return shapes


def _edges(face: list[Vertex]) -> list[Edge]:
    return list(zip(face, face[1:] + face[:1], strict=True))


def _unfolded(solid: Solid) -> tuple[dict[int, dict[Vertex, complex]], set[Edge]]:
    """Where each face's corners lie, and the edges that are folds."""

    def laid(face: list[Vertex], first: Vertex, start: complex, step: complex) -> dict[Vertex, complex]:
        corners = {}
        for turn in range(len(face)):
            corners[face[(face.index(first) + turn) % len(face)]] = start
            start += step * cmath.rect(1, math.tau * turn / len(face))
        return corners

    faces = solid.faces
    flat, folds = {1: laid(faces[1], faces[1][0], 0, 1)}, set()
    for placed, new in solid.hinges:
        start, end = next(edge for edge in _edges(faces[new]) if edge[::-1] in _edges(faces[placed]))
        flat[new] = laid(faces[new], start, flat[placed][start], flat[placed][end] - flat[placed][start])
        folds |= {(start, end), (end, start)}
    return flat, folds


def _fitted(points: list[complex], area: Area) -> tuple[complex, complex]:
    """The turn and scale that make these points largest in the area, and their middle."""

    def fit(degrees: int) -> tuple[complex, complex]:
        turn = cmath.rect(1, math.radians(degrees))
        xs, ys = [(point * turn).real for point in points], [(point * turn).imag for point in points]
        scale = min(area.width / (max(xs) - min(xs)), area.height / (max(ys) - min(ys)))
        return turn * scale, complex(max(xs) + min(xs), max(ys) + min(ys)) / 2 / turn

    return max(map(fit, range(0, 180, 30)), key=lambda found: abs(found[0]))
