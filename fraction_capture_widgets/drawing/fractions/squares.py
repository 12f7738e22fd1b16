"""The Fraction Capture board. The first player shades from the left and the second from the right,
so whoever crosses the halfway mark has captured the square."""

from collections.abc import Collection, Mapping, Sequence
from functools import lru_cache

from ...core.fractions.written import WrittenFraction, piece_name
from ...core.messages import Text, _, sentences
from ...core.rules.squares import Square
from ..marks import badge, cuts, patterned
from ..scene import XY, Area, Box, Figure, Group, Label, Scene, Shape, Sweep, Target, Transform, grid, line, tile

WIDTH, HEIGHT = 660, 400
PAGE = 36
"""The most squares shown at once. A larger board has pages."""
_ABOVE, _BELOW, _GAP = 17, 18, 4
_USUAL_FACE = 65
_EDGE = 2
"""How far a face's outline may reach past it."""


def board_scene(
    squares: Sequence[Square],
    *,
    names: Sequence[Text],
    player: int = 0,
    draft: Mapping[int, int] | None = None,
    room: Sequence[int] = (),
    lit: Collection[object] = (),
    celebrated: Collection[object] = (),
    page: int = 0,
    sweeping: bool = False,
    height: int = HEIGHT,
) -> Scene:
    """`room` is the sections that may be shaded in each square. While `sweeping`, a drag across one shades it."""
    shown = range(len(squares))[page * PAGE : (page + 1) * PAGE]
    cells = grid(len(shown), Area(0, 0, WIDTH, height), extra_height=_ABOVE + _BELOW - 2 * _GAP, largest=170)
    tiles, drafted, targets, names = list[Group](), [], [], tuple(names)
    for index, cell in zip(shown, cells, strict=True):
        square, count = squares[index], draft.get(index, 0) if draft else 0
        tiles += square_groups(square, index, cell, lit=index in lit)
        if count:
            drafted.append(_draft_tile(square, index, cell, count, player, index in lit))
        targets.append(
            _square_target(square, index, cell, names, count, room[index] if room else 0, index in celebrated)
        )
    described = _("A board of {count} squares", count=len(squares))
    return Scene(WIDTH, height, described, tuple(tiles), tuple(targets), player if sweeping else None, tuple(drafted))


@lru_cache(maxsize=256)
def square_groups(square: Square, index: int, cell: Area, *, lit: bool = False) -> tuple[Group, ...]:
    """In bands, so that a move repaints only the face."""
    face = _face_in(cell)
    top, bottom, placed = face.y - _EDGE, face.y + face.height + _EDGE, Transform(cell.x, cell.y)
    glow = [Box(Area(0.5, 0.5, cell.width - 1, cell.height - 1), "gold", radius=8)] if lit else []
    above = Label((_GAP, 10), str(index + 1), 11, "soft", "start", bold=lit), _halfway_arrow(face)
    below = Label(_caption_at(face), piece_name(square.denominator), _caption_size(face), "soft")
    return (
        tile(f"glow{index}", cell, glow),
        Group(f"number{index}", above, Area(0, 0, cell.width, top), placed),
        Group(
            f"square{index}",
            (*_face(square, face), *_badge(square, face)),
            Area(0, top, cell.width, bottom - top),
            placed,
        ),
        Group(f"name{index}", (below,), Area(0, bottom, cell.width, cell.height - bottom), placed),
    )


def _draft_tile(square: Square, index: int, cell: Area, draft: int, player: int, lit: bool) -> Group:
    face = _face_in(cell)
    over_caption = Box(
        Area(_GAP, face.y + face.height + _EDGE, face.width, _BELOW - _EDGE - 1), "gold" if lit else "mat", radius=5
    )
    caption = Label(
        _caption_at(face),
        f"+{draft}/{square.denominator}",
        min(_caption_size(face) + 3, 15),
        f"player{player}",
        bold=True,
    )
    return tile(
        f"draft{index}", cell, [over_caption, *_draft(square, face, draft, player), caption, *_badge(square, face)]
    )


def _face_in(cell: Area) -> Area:
    return Area(_GAP, _ABOVE, cell.width - 2 * _GAP, cell.width - 2 * _GAP)


def _caption_at(face: Area) -> XY:
    return face.centre[0], face.y + face.height + 10


def _caption_size(face: Area) -> float:
    return min(max(face.width / 5.4, 11), 15)


def _badge(square: Square, face: Area) -> list[Shape]:
    return badge(face.centre, min(face.width / 4.4, 22), square.owner) if square.decided else []


@lru_cache(maxsize=256)
def _square_target(
    square: Square, index: int, cell: Area, names: tuple[Text, ...], draft: int, room: int, celebrated: bool
) -> Target:
    face = _face_in(cell)._replace(x=cell.x + _GAP, y=cell.y + _ABOVE)
    sweeps = tuple(_sweep(square, face, player, room) for player in (0, 1)) if room else ()
    words = square_words(square, index, names, draft)
    return Target(str(index), cell, words, sweeps=sweeps, effect="burst" if celebrated else "")


def enlarged_square(square: Square, index: int, names: Sequence[Text], player: int, draft: int, room: int) -> Scene:
    face = Area(5, 14, 290, 290)
    step, shapes = face.width / square.denominator, [*_face(square, face), _halfway_arrow(face)]
    if draft:
        shapes += _draft(square, face, draft, player)
    sweep = _sweep(square, face, player, room)._replace(on_tap=True)
    for count in range(1, room + 1):
        at = sweep.origin + sweep.step * (count - 0.5), face.y + face.height - 22
        shapes.append(Label(at, str(count), min(step * 0.62, 22), bold=count == draft))
    words = square_words(square, index, tuple(names), draft)
    return Scene.of(300, 310, words, shapes, [Target("sweep", face, "", sweeps=(sweep,))])._replace(sweeping=0)


def _strips(square: Square, face: Area, player: int, skip: int, count: int) -> Area:
    start, step = square.denominator - skip - count if player else skip, face.width / square.denominator
    return Area(face.x + start * step, face.y, count * step, face.height)


def _face(square: Square, face: Area) -> list[Shape]:
    scale = face.width / _USUAL_FACE
    shapes: list[Shape] = [Box(face, "paper")]
    for owner, count in enumerate(square.claimed):
        if count:
            shapes += patterned(_strips(square, face, owner, 0, count), owner, 9 * scale**0.6, count)
    shapes.append(cuts(face, square.denominator, weight=min(scale**0.5, 1.6)))
    edge = "ink" if square.owner is None else f"player{square.owner}"
    shapes.append(Box(face, None, edge, 3.5 if square.decided else 1.6 * scale**0.4))
    return [*shapes, *_halfway_mark(square, face)]


def _draft(square: Square, face: Area, draft: int, player: int) -> list[Shape]:
    drafted = _strips(square, face, player, square.claimed[player], draft)
    return [
        Box(drafted, f"player{player}_tint", f"player{player}", 3),
        cuts(
            drafted._replace(y=drafted.y + 2, height=drafted.height - 4),
            draft,
            weight=min((face.width / _USUAL_FACE) ** 0.5, 1.6),
        ),
        *_halfway_mark(square, face),
    ]


def _halfway_arrow(face: Area) -> Figure:
    middle, tip, notch = face.centre[0], face.y - _EDGE, min(4 * (face.width / _USUAL_FACE) ** 0.5, 7)
    return Figure(((middle - notch, tip - 1.7 * notch), (middle + notch, tip - 1.7 * notch), (middle, tip)), "lit")


def _halfway_mark(square: Square, face: Area) -> list[Shape]:
    middle = face.centre[0]
    return [] if square.decided else [line((middle, face.y - 1), (middle, face.y + face.height * 0.08), "lit", 1.6)]


def _sweep(square: Square, face: Area, player: int, room: int) -> Sweep:
    step = face.width / square.denominator * (-1 if player else 1)
    return Sweep(
        (face.x + face.width if player else face.x) + square.claimed[player] * step, step, room, face.y, face.height
    )


def square_words(square: Square, index: int, names: tuple[Text, ...], draft: int = 0) -> Text:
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
    return sentences(*told)
