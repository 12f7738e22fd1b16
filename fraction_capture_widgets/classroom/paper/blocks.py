"""Pieces of a page that know their own size, and ways to put them together."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ...drawing.scene import Area, Box, Group, Scene, Shape, Transform


class Block(NamedTuple):
    width: float
    height: float
    shapes: tuple[Shape | Group, ...] = ()
    first_line: float = 0
    """How far down the middle of its first line of words is."""

    def at(self, x: float, y: float, scale: float = 1) -> Group:
        return Group("block", self.shapes, Area(0, 0, self.width, self.height), Transform(x, y, scale=scale))

    def scaled(self, scale: float) -> "Block":
        return Block(self.width * scale, self.height * scale, (self.at(0, 0, scale),))


def of_scene(scene: Scene) -> Block:
    return Block(scene.width, scene.height, (*scene.groups, *scene.overlay))


def box(width: float, height: float) -> Block:
    return Block(width, height, (Box(Area(0, 0, width, height), None, "ink", 1.2, 2),))


def column(blocks: Iterable[Block | None], gap: float) -> Block:
    present = list(filter(None, blocks))
    width, y, shapes = 0.0, 0.0, []
    for block in present:
        shapes.append(block.at(0, y))
        width, y = max(width, block.width), y + block.height + gap
    return Block(width, max(y - gap, 0), tuple(shapes), present[0].first_line if present else 0)


def row(blocks: Sequence[Block], gap: float, *, drop: float = 0.5) -> Block:
    """A `drop` of 0 lines up their tops, and 1 their bottoms."""
    x, height, shapes = 0.0, max(block.height for block in blocks), []
    for block in blocks:
        shapes.append(block.at(x, (height - block.height) * drop))
        x += block.width + gap
    return Block(x - gap, height, tuple(shapes))


def table(blocks: Sequence[Block], width: float, gap: float, *, drop: float = 0.5) -> Block:
    """In equal cells, as many across as will fit, and with rows as even as can be."""
    cell = max(block.width for block in blocks)
    rows = -(-len(blocks) // max(int((width + gap) // (cell + gap)), 1))
    across = -(-len(blocks) // rows)
    cells = [block._replace(width=cell) for block in blocks]
    return column((row(cells[start : start + across], gap, drop=drop) for start in range(0, len(cells), across)), 7)


def paged(blocks: Iterable[Block], height: float, gap: float) -> list[list[Block]]:
    """Runs of blocks that each fit this height. None is ever split, so one that is too tall is made smaller."""
    pages, left = list[list[Block]](), 0.0
    for block in blocks:
        if block.height > height:
            block = block.scaled(height / block.height)
        if block.height > left:
            pages.append([])
            left = height
        pages[-1].append(block)
        left -= block.height + gap
    return pages
