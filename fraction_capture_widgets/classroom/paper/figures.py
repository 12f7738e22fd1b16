"""A question's pictures, at a size that a pencil can work on and an eye can read."""

from collections.abc import Iterator
from itertools import product

from ...core.fractions.written import piece_name
from ...core.geometry.pegs import COLUMNS, ROWS, Peg, peg_point
from ...core.messages import _
from ...core.rules.squares import Square
from ...drawing.marks import cuts, patterned
from ...drawing.painters.lettering import text_width
from ...drawing.scene import XY, Area, Box, Disc, Figure, Group, Label, Scene, Shape
from ...exercises.forms import Puzzle
from ...language.locale import Locale
from .blocks import Block, of_scene

_SMALLEST_LETTERS, _SMALLEST_SCALE = 8.5, 0.52
_NUMBERS_ON_A_SCALE = 12
_TALLEST = 330


def least_scale(scene: Scene) -> float:
    """Below this its labels, or its pieces, would be too small."""
    sizes = [size for group in (*scene.groups, *scene.overlay) for size in _label_sizes(group, 1)]
    if len(sizes) >= _NUMBERS_ON_A_SCALE:  # A protractor or a ruler, with fine marks to read between its numbers.
        return 1
    return max(_SMALLEST_SCALE, min(_SMALLEST_LETTERS / min(sizes, default=100), 1))


def figure(scene: Scene, width: float, scale: float = 0) -> Block:
    """At this scale, if that fits and can be read."""
    wanted = max(scale, least_scale(scene))
    return of_scene(scene).scaled(min(wanted, width / scene.width, _TALLEST / scene.height))


def _label_sizes(group: Group, scale: float) -> Iterator[float]:
    scale *= group.transform.scale
    for shape in group.shapes:
        if isinstance(shape, Group):
            yield from _label_sizes(shape, scale)
        elif isinstance(shape, Label):
            yield shape.size * scale


def dot_paper(grid: str, gap: float, corners: list[Peg] | None = None) -> Block:
    """The geoboard's pegs, with a polygon on them if it has corners."""
    top = float(peg_point((0, ROWS - 1), grid)[1])

    def place(peg: Peg) -> XY:
        x, y = map(float, peg_point(peg, grid))
        return (x + 0.2) * gap, (top - y + 0.2) * gap

    dots = [place(peg) for peg in product(range(COLUMNS), range(ROWS))]
    shapes: list[Shape] = [Figure(tuple(map(place, corners)), "shape", "ink", 1.6)] if corners else []
    shapes += [Disc(dot, gap**0.5 / 3.6, "ink") for dot in dots]
    return Block(max(x for x, _y in dots) + 0.2 * gap, (top + 0.4) * gap, tuple(shapes))


def puzzle_squares(puzzle: Puzzle, side: float, locale: Locale, *, solved: bool = False) -> list[Block]:
    """Without the board's cards and badges, which print solid black and hide sections."""
    move = dict(puzzle.key) if solved else {}
    return [_square(square, index, side, move.get(index, 0), locale) for index, square in enumerate(puzzle.squares)]


def _square(square: Square, index: int, side: float, shaded: int, locale: Locale) -> Block:
    face, step, (stripes, dots) = Area(0, 0, side, side), side / square.denominator, square.claimed
    shapes = list[Shape]()
    if stripes:
        shapes += patterned(face._replace(width=stripes * step), 0, 7, faint=True)
    if dots:
        shapes += patterned(Area(side - dots * step, 0, dots * step, side), 1, 8, dots)
    if shaded:
        shapes.append(Box(Area(stripes * step, 0, shaded * step, side), "soft"))
    shapes += [cuts(face, square.denominator), Box(face, None, "ink", 1.6)]
    number = Label((side / 2, side + 9), _("Square {number}", number=index + 1), 8.5, "soft")
    pieces = Label((side / 2, side + 20), piece_name(square.denominator), 9.5)
    width = max(side, *(text_width(locale.say(label.text), label.size) for label in (number, pieces)))
    named = Block(side, side + 27, (*shapes, number, pieces))
    return Block(width, named.height, (named.at((width - side) / 2, 0),))
