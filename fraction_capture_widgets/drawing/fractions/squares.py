"""The Fraction Capture board. The first player shades from the left and the second from the right,
so whoever crosses the halfway mark has captured the square."""

from collections.abc import Collection, Mapping, Sequence
from functools import lru_cache

from ...core.fractions.written import WrittenFraction, piece_name
from ...core.messages import _, in_words
from ...core.rules.squares import Square
from ..marks import badge, cuts, patterned
from ..scene import Area, Box, Figure, Label, Scene, Shape, Sweep, Target, Tile, grid, line

WIDTH, HEIGHT = 660, 400
PAGE = 36
"""The most squares shown at once. A larger board has pages."""
_ABOVE, _BELOW, _GAP = 17, 18, 4


def board_scene(
    squares: Sequence[Square],
    *,
    names: Sequence[str],
    player: int = 0,
    draft: Mapping[int, int] | None = None,
    room: Sequence[int] | None = None,
    lit: Collection[int] = (),
    celebrated: Collection[int] = (),
    page: int = 0,
    words: str = "us",
    height: int = HEIGHT,
) -> Scene:
    """Given `room`, the sections that may be shaded in each square, the squares can be swept too."""
    shown = range(len(squares))[page * PAGE : (page + 1) * PAGE]
    cells = grid(len(shown), Area(0, 0, WIDTH, height), extra_height=_ABOVE + _BELOW - 2 * _GAP, largest=170)
    tiles, targets = [], []
    for index, cell in zip(shown, cells, strict=True):
        square, count = squares[index], (draft or {}).get(index, 0)
        tiles.append(Tile(cell, square_tile(square, index, cell.width, count, count and player, index in lit, words)))
        face = Area(cell.x + _GAP, cell.y + _ABOVE, cell.width - 2 * _GAP, cell.width - 2 * _GAP)
        sweep = _sweep(square, face, player, room[index]) if room and room[index] else None
        name = square_words(square, index, tuple(names), count)
        targets.append(Target(str(index), cell, name, sweep=sweep, effect="burst" if index in celebrated else ""))
    described = _("A board of {count} squares", count=len(squares))
    return Scene(WIDTH, height, described, tuple(tiles), tuple(targets))


@lru_cache(maxsize=256)
def square_tile(
    square: Square, index: int, width: float, draft: int = 0, player: int = 0, lit: bool = False, words: str = "us"
) -> tuple[Shape, ...]:
    size = width - 2 * _GAP
    face, text = Area(_GAP, _ABOVE, size, size), min(max(size / 5.4, 11), 15)
    shapes: list[Shape] = [Box(Area(0.5, 0.5, width - 1, size + _ABOVE + _BELOW - 1), "gold", radius=8)] * lit
    shapes += [*_face(square, face, draft, player), Label((_GAP, 10), str(index + 1), 11, "soft", "start", bold=lit)]
    below = width / 2, _ABOVE + size + 10
    if draft:
        shapes.append(Label(below, f"+{draft}/{square.denominator}", min(text + 3, 15), f"player{player}", bold=True))
    else:
        shapes.append(Label(below, in_words(piece_name(square.denominator), words), text, "soft"))
    if square.decided:
        shapes += badge(face.centre, min(size / 4.4, 22), square.owner)
    return tuple(shapes)


def enlarged_square(square: Square, index: int, names: Sequence[str], player: int, draft: int, room: int) -> Scene:
    face = Area(5, 14, 290, 290)
    step, shapes = face.width / square.denominator, _face(square, face, draft, player)
    sweep = _sweep(square, face, player, room)._replace(on_tap=True)
    for count in range(1, room + 1):
        at = sweep.origin + sweep.step * (count - 0.5), face.y + face.height - 22
        shapes.append(Label(at, str(count), min(step * 0.62, 22), bold=count == draft))
    words = square_words(square, index, tuple(names), draft)
    return Scene.of(300, 310, words, shapes, [Target("sweep", face, "", sweep=sweep)])


def _face(square: Square, face: Area, draft: int, player: int) -> list[Shape]:
    step, scale = face.width / square.denominator, face.width / 65

    def strips(owner: int, skip: int, count: int) -> Area:
        start = square.denominator - skip - count if owner else skip
        return Area(face.x + start * step, face.y, count * step, face.height)

    shapes: list[Shape] = [Box(face, "paper")]
    for owner, count in enumerate(square.claimed):
        if count:
            shapes += patterned(strips(owner, 0, count), owner, 9 * scale**0.6, count)
    drafted = strips(player, square.claimed[player], draft)
    if draft:
        shapes.append(Box(drafted, f"player{player}_tint"))
    shapes.append(cuts(face, square.denominator, weight=min(scale**0.5, 1.6)))
    edge = "ink" if square.owner is None else f"player{square.owner}"
    shapes.append(Box(face, None, edge, 3.5 if square.decided else 1.6 * scale**0.4, 2))
    if draft:
        shapes.append(Box(drafted, None, f"player{player}", 3))
    middle, notch = face.centre[0], min(4 * scale**0.5, 7)
    shapes.append(
        Figure(
            ((middle - notch, face.y - 1.7 * notch), (middle + notch, face.y - 1.7 * notch), (middle, face.y)), "lit"
        )
    )
    if not square.decided:
        shapes.append(line((middle, face.y), (middle, face.y + face.height * 0.08), "lit", 1.6))
    return shapes


def _sweep(square: Square, face: Area, player: int, room: int) -> Sweep:
    step = face.width / square.denominator * (-1 if player else 1)
    return Sweep(face.x + player * face.width + square.claimed[player] * step, step, room, face.y, face.height)


@lru_cache(maxsize=256)
def square_words(square: Square, index: int, names: tuple[str, ...], draft: int = 0) -> str:
    size = square.denominator
    told = [_("Square {number}, {pieces}, {free} free.", number=index + 1, pieces=piece_name(size), free=square.free)]
    for name, count in zip(names, square.claimed, strict=True):
        if count:
            told.append(_("{name} has {share}.", name=name, share=WrittenFraction(count, size)))
    if square.owner is not None:
        told.append(_("Captured by {name}.", name=names[square.owner]))
    if square.blocked:
        told.append(_("Blocked."))
    if draft:
        told.append(_("You have chosen {share}.", share=WrittenFraction(draft, size)))
    return " ".join(told)
