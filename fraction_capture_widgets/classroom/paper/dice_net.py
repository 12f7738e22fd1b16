"""The net of a twelve-sided die: the solid's own faces, laid flat one against another."""

import cmath
import math
from collections.abc import Iterable

from ...core.messages import Text, _
from ...drawing.scene import XY, Figure, Label, Lines, Scene, Shape, line
from ...language.locale import Locale
from .page import BODY, page

Vertex = tuple[str, int]
Edge = tuple[Vertex, Vertex]
_UPPER_NUMBERS = (2, 9, 3, 7, 5)


def _faces() -> dict[int, list[Vertex]]:
    """By number. Rings a to d run from the top down, and every face is listed the same way round."""
    faces = {1: [("a", i) for i in range(5)], 12: [("d", -i % 5) for i in range(5)]}
    for i, number in enumerate(_UPPER_NUMBERS):
        j, k, m = (i + 1) % 5, (i + 2) % 5, (i + 3) % 5
        faces[number] = [("a", j), ("a", i), ("b", i), ("c", i), ("b", j)]
        faces[13 - number] = [("b", m), ("c", k), ("d", k), ("d", m), ("c", m)]
    return faces


def _edges(face: list[Vertex]) -> list[Edge]:
    return list(zip(face, face[1:] + face[:1], strict=True))


def _unfolded() -> tuple[dict[int, dict[Vertex, complex]], set[Edge]]:
    """Where each face's corners lie, and the edges that are folds."""
    faces, bridge = _faces(), 13 - _UPPER_NUMBERS[3]
    hinges = [(1, n) for n in _UPPER_NUMBERS] + [(_UPPER_NUMBERS[0], bridge), (bridge, 12)]
    hinges += [(12, 13 - n) for n in _UPPER_NUMBERS if 13 - n != bridge]

    def laid(face: list[Vertex], first: Vertex, start: complex, step: complex) -> dict[Vertex, complex]:
        corners = {}
        for turn in range(5):
            corners[face[(face.index(first) + turn) % 5]] = start
            start += step * cmath.rect(1, math.tau * turn / 5)
        return corners

    flat, folds = {1: laid(faces[1], ("a", 0), 0, 1)}, set()
    for placed, new in hinges:
        start, end = next(edge for edge in _edges(faces[new]) if edge[::-1] in _edges(faces[placed]))
        flat[new] = laid(faces[new], start, flat[placed][start], flat[placed][end] - flat[placed][start])
        folds |= {(start, end), (end, start)}
    return flat, folds


def net_page(title: Text, locale: Locale) -> Scene:
    flat, folds = _unfolded()
    tabs, fold_lines, cut_lines = [], [], []
    for number, face in _faces().items():
        for edge in _edges(face):
            start, end = (flat[number][vertex] for vertex in edge)
            has_tab = edge not in folds and edge[0] < edge[1]
            if has_tab:  # Its sides slope at under 36°, the gap between two faces.
                tabs.append(
                    [start, start + (end - start) * (0.32 - 0.19j), start + (end - start) * (0.68 - 0.19j), end]
                )
                cut_lines.append(tabs[-1])
            if edge[0] < edge[1]:
                fold_lines.append([start, end])
            elif edge not in folds:
                cut_lines.append([start, end])
    every = [point for path in cut_lines for point in path]
    upright = cmath.rect(1, math.pi / 2 - cmath.phase(sum(flat[12].values()) - sum(flat[1].values())))
    xs, ys = [(point * upright).real for point in every], [(point * upright).imag for point in every]
    scale = min(BODY.width / (max(xs) - min(xs)), BODY.height / (max(ys) - min(ys)))
    middle = complex(max(xs) + min(xs), max(ys) + min(ys)) / 2

    def on_page(points: Iterable[complex]) -> tuple[XY, ...]:
        moved = ((point * upright - middle) * scale + complex(*BODY.centre) for point in points)
        return tuple((point.real, point.imag) for point in moved)

    shapes: list[Shape] = [Figure(on_page(tab), "faint") for tab in tabs]
    for number, corners in flat.items():
        ((x, y),) = on_page([sum(corners.values()) / 5])
        shapes += [Figure(on_page(corners.values()), "paper"), Label((x, y), str(number), 40, bold=True)]
        if number in (6, 9):
            shapes.append(line((x - 13, y + 21), (x + 13, y + 21), weight=4))
    shapes += [Lines(tuple(map(on_page, fold_lines)), "ink", 1, 4), Lines(tuple(map(on_page, cut_lines)), "ink", 2)]
    return page(
        title,
        _("Cut along the solid lines. Fold back along the dashed lines. Glue the shaded tabs inside."),
        locale,
        shapes,
    )
