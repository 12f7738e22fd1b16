"""The Fraction Capture board. The first player shades from the left and the second from the right,
so whoever crosses the halfway mark has captured the square."""

from collections.abc import Collection, Mapping, Sequence
from functools import lru_cache

from ...core.fractions.written import WrittenFraction, piece_name
from ...core.messages import Text, _, ngettext, sentences
from ...core.rules.squares import Square
from ..marks import badge, cuts, patterned, stacked
from ..scene import (
    XY,
    Area,
    Box,
    Disc,
    Figure,
    Group,
    Label,
    Lines,
    Motion,
    Scene,
    Shape,
    Sweep,
    Target,
    Transform,
    line,
    tile,
)
from ..tabletop import USUAL_SIZE, card_and_shadow, deal_out

PAGE = 36
"""The most squares shown at once. A larger board has pages."""
_ABOVE, _BELOW, _BESIDE = 11, 39, 5
MARGINS = _ABOVE + _BELOW - 2 * _BESIDE
"""How much taller than wide a square's tile is."""
_USUAL_FACE = 65
_EDGE = 2
"""How far a face's outline may reach past it."""
_BETWEEN_PIECES = 450  # Milliseconds.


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
    size: XY = USUAL_SIZE,
    is_snug: bool = False,
    from_afar: bool = False,
) -> Scene:
    """`room` is the sections that may be shaded in each square. While `sweeping`, a drag across one shades it.

    A draft that comes `from_afar` is another player's, and its pieces are seen crossing the table one by one.
    """
    shown = range(len(squares))[page * PAGE : (page + 1) * PAGE]
    cells, height = deal_out(len(shown), size, extra_height=MARGINS, largest=170, is_snug=is_snug)
    tiles, drafted, targets, names = list[Group](), list[Group](), [], tuple(names)
    for index, cell in zip(shown, cells, strict=True):
        square, count = squares[index], draft.get(index, 0) if draft else 0
        tiles += square_groups(square, index, cell, lit=index in lit)
        if count:
            start = Transform(size[0], 0, 25, 1.4) if from_afar else Transform(cell.x, cell.y - 26)
            delay = _BETWEEN_PIECES * len(drafted) // 2 if from_afar else 0
            drafted += _draft_groups(square, index, cell, count, player, Motion("lands", start, delay))
        targets.append(
            _square_target(square, index, cell, names, count, room[index] if room else 0, index in celebrated)
        )
    described = ngettext("A board of {count} square", "A board of {count} squares", len(squares))
    return Scene(size[0], height, described, tuple(tiles), tuple(targets), player if sweeping else None, tuple(drafted))


@lru_cache(maxsize=256)
def square_groups(square: Square, index: int, cell: Area, *, lit: bool = False) -> tuple[Group, ...]:
    """In parts, so that a move which captures nothing repaints only the face."""
    face, placed = _face_in(cell), Transform(cell.x, cell.y)
    is_owned = square.owner is not None
    fill = f"player{square.owner}" if is_owned else "faint" if square.blocked else "gold" if lit else "paper"
    top, bottom = face.y - _EDGE, face.y + face.height + _EDGE
    foot = _foot(square, index, face, "paper" if is_owned else "ink")
    return (
        *card_and_shadow(str(index), cell, fill, "glow" if lit else None),
        Group(f"half{index}", () if square.decided else (_halfway_arrow(face),), Area(0, 0, cell.width, top), placed),
        Group(
            f"square{index}",
            (*_face(square, face), *_badge(square, face)),
            Area(_BESIDE - _EDGE, top, face.width + 2 * _EDGE, bottom - top),
            placed,
        ),
        Group(f"foot{index}", foot, Area(0, bottom, cell.width, cell.height - bottom), placed),
    )


def _foot(square: Square, index: int, face: Area, ink: str) -> tuple[Shape, ...]:
    """The size of one section, under a bracket that spans it if there is room, and the square's number in a ring."""
    left, top, step = face.x, face.y + face.height + _EDGE + 1, face.width / square.denominator
    bracket = (left, top), (left, top + 1.5), (left + step, top + 1.5), (left + step, top)
    number = str(index + 1)
    ring = face.x + face.width - max(4 * len(number), 8) - 0.5, _label_at(square, face)[1]
    return (
        *([Lines((bracket,), ink, 1.2)] if step >= 9 else []),
        *stacked(_label_at(square, face), WrittenFraction(1, square.denominator), _label_size(face), ink),
        Disc(ring, max(9.5, 4 * len(number) + 2), "mat"),
        Label(ring, number, 12, "soft", bold=True),
    )


def _draft_groups(square: Square, index: int, cell: Area, draft: int, player: int, motion: Motion) -> list[Group]:
    """The pieces, and their amount on a strip that hides the square's label and the bracket round one piece."""
    face = _face_in(cell)
    (x, y), size = _label_at(square, face), _label_size(face)
    label_end = x + max(0.3 * size * len(str(square.denominator)) + 3.5, 9)
    left, right = face.x - 3, max(label_end, face.x + face.width / square.denominator + 2, face.x + face.width - 22)
    amount = [
        Box(Area(left, y - 17.5, right - left, 32), f"player{player}", radius=3),
        *stacked(((left + right) / 2, y), WrittenFraction(draft, square.denominator), size, "paper"),
    ]
    return [
        tile(f"draft{index}:{draft}", cell, [*_draft(square, face, draft, player), *_badge(square, face)], motion),
        tile(f"amount{index}", cell, amount, Motion("fades", delay=motion.delay)),
    ]


def _face_in(cell: Area) -> Area:
    return Area(_BESIDE, _ABOVE, cell.width - 2 * _BESIDE, cell.width - 2 * _BESIDE)


def _label_at(square: Square, face: Area) -> XY:
    least = 0.3 * _label_size(face) * len(str(square.denominator))
    return face.x + max(face.width / square.denominator / 2, least, 6), face.y + face.height + 19.5


def _label_size(face: Area) -> int:
    return 12 if face.width < 42 else 13


def _badge(square: Square, face: Area) -> list[Shape]:
    return badge(face.centre, min(face.width / 4.4, 22), square.owner) if square.decided else []


@lru_cache(maxsize=256)
def _square_target(
    square: Square, index: int, cell: Area, names: tuple[Text, ...], draft: int, room: int, celebrated: bool
) -> Target:
    face = _face_in(cell)._replace(x=cell.x + _BESIDE, y=cell.y + _ABOVE)
    sweeps = tuple(_sweep(square, face, player, room) for player in (0, 1)) if room else ()
    words = square_words(square, index, names, draft)
    effect = "burst" if square.owner is None else f"burst player{square.owner}"
    return Target(str(index), cell, words, sweeps=sweeps, effect=effect if celebrated else "")


def enlarged_square(
    square: Square, index: int, names: Sequence[Text], player: int, draft: int, room: int, width: float = 300
) -> Scene:
    face = Area(5, 14, width - 10, width - 10)
    step, shapes = face.width / square.denominator, [*_face(square, face), _halfway_arrow(face)]
    if draft:
        shapes += _draft(square, face, draft, player)
    sweep = _sweep(square, face, player, room)._replace(on_tap=True)
    for count in range(1, room + 1) if step >= 17 else ():  # In thinner sections the cuts would run through them.
        at = sweep.origin + sweep.step * (count - 0.5), face.y + face.height - 22
        shapes.append(Label(at, str(count), min(max(step * 0.62, 12), 22), bold=count == draft))
    words = square_words(square, index, tuple(names), draft)
    return Scene.of(width, width + 10, words, shapes, [Target("sweep", face, "", sweeps=(sweep,))])._replace(sweeping=0)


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
    shapes.append(Box(face, None, "ink" if square.owner is None else "paper", 1.6 * scale**0.4))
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
    middle, tip, notch = face.centre[0], face.y - _EDGE, (3.4 if face.y <= _ABOVE else 7)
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
