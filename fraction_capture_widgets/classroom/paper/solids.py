"""The solids that dice are folded from. Opposite faces have numbers that add up to the same."""

from typing import NamedTuple

Vertex = tuple[str, int]
"""A ring, from the top down, and a place round it."""


class Solid(NamedTuple):
    faces: dict[int, list[Vertex]]
    """By number. Every face is listed the same way round."""
    hinges: list[tuple[int, int]]
    """The faces that stay joined in the net, each after the one that it hangs from. The first is face 1."""


def _cube() -> Solid:
    faces = {1: [("a", i) for i in range(4)], 6: [("b", -i % 4) for i in range(4)]}
    for i, number in enumerate((2, 3, 5, 4)):
        j = (i + 1) % 4
        faces[number] = [("a", j), ("a", i), ("b", i), ("b", j)]
    return Solid(faces, [(1, 3), (3, 2), (3, 5), (5, 4), (3, 6)])


def _belt(numbers: tuple[int, ...], total: int) -> Solid:
    """The triangles between rings a and b. Those that point down have these numbers."""
    faces, count = {}, len(numbers)
    for i, number in enumerate(numbers):
        j = (i + 1) % count
        faces[number] = [("a", j), ("a", i), ("b", i)]
        faces[total - numbers[(i - count // 2) % count]] = [("a", j), ("b", i), ("b", j)]
    order = list(faces)
    return Solid(faces, [(order[place - 1], order[place]) for place in range(1, len(order))])


def _octahedron() -> Solid:
    faces, hinges = _belt((1, 3, 5), 9)
    faces |= {7: [("a", i) for i in range(3)], 2: [("b", -i % 3) for i in range(3)]}
    return Solid(faces, [*hinges, (3, 7), (8, 2)])


def _dodecahedron() -> Solid:
    upper = (2, 9, 3, 7, 5)
    faces = {1: [("a", i) for i in range(5)], 12: [("d", -i % 5) for i in range(5)]}
    for i, number in enumerate(upper):
        j, k, m = (i + 1) % 5, (i + 2) % 5, (i + 3) % 5
        faces[number] = [("a", j), ("a", i), ("b", i), ("c", i), ("b", j)]
        faces[13 - number] = [("b", m), ("c", k), ("d", k), ("d", m), ("c", m)]
    bridge = 13 - upper[3]
    hinges = [(1, n) for n in upper] + [(upper[0], bridge), (bridge, 12)]
    return Solid(faces, hinges + [(12, 13 - n) for n in upper if 13 - n != bridge])


def _icosahedron() -> Solid:
    middle, caps = (1, 17, 9, 5, 13), (19, 3, 11, 15, 7)
    faces, hinges = _belt(middle, 21)
    for i, (number, cap) in enumerate(zip(middle, caps, strict=True)):
        j, k, m = (i + 1) % 5, (i + 2) % 5, (i + 3) % 5
        faces[cap] = [("top", 0), ("a", i), ("a", j)]
        faces[21 - cap] = [("bottom", 0), ("b", m), ("b", k)]
        hinges += [(number, cap), (21 - number, 21 - cap)]
    return Solid(faces, hinges)


SOLIDS = {6: _cube(), 8: _octahedron(), 12: _dodecahedron(), 20: _icosahedron()}
"""By their faces. A tetrahedron is left out, as it lands with no face up."""
