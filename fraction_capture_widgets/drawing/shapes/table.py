"""The Polygon Capture table: each polygon in its own place, with the two piles below."""

from collections.abc import Collection, Mapping, Sequence
from functools import lru_cache

from ...core.geometry.polygon import Polygon
from ...core.messages import _, listed, sentences
from ...core.rules.polygon_state import PolygonState
from ..fractions.squares import HEIGHT, WIDTH
from ..marks import badge, patterned, tick
from ..scene import Area, Box, Figure, Group, Label, Scene, Shape, Target, grid, tile
from .polygons import fitted, lettered_words, polygon_words

_FILLS = ("shape", "shape_rose", "shape_lilac", "shape_lime")
_CENTRE = Area(0, 0, WIDTH, 288)


def table_scene(
    polygons: Mapping[str, Polygon],
    state: PolygonState,
    names: Sequence[str],
    *,
    chosen: Collection[str] = (),
    choosing: bool = False,
    lit: Collection[object] = (),
    celebrated: Collection[object] = (),
) -> Scene:
    """Polygons that may be stolen or challenged are shown in their places, large enough to judge."""
    tiles, overlay, targets = [], [], []
    shown = set(polygons) if state.is_over else state.on_offer | state.just_taken
    for (letter, shape), cell in zip(polygons.items(), grid(len(polygons), _CENTRE, largest=140), strict=True):
        holder, key = next((player for player in (0, 1) if letter in state.piles[player]), None), f"polygon{letter}"
        if letter not in shown:
            tiles.append(tile(key, cell, _empty_place(letter, shape if holder is None else None, cell.width)))
            continue
        # One that was just taken may yet go back, so it is still painted as it lay.
        beneath = None if letter in state.just_taken else holder
        tiles.append(tile(key, cell, polygon_tile(letter, shape, cell.width, beneath, lit=letter in lit)))
        if letter in chosen or letter in state.just_taken:
            overlay.append(
                tile(
                    f"over{letter}",
                    cell,
                    polygon_tile(letter, shape, cell.width, holder, letter in chosen, letter in lit),
                )
            )
        pressed = letter in chosen if choosing and letter in state.on_offer else None
        taker = None if holder is None else names[holder]
        targets.append(_polygon_target(letter, shape, cell, taker, pressed, letter in celebrated))
    for player, pile in enumerate(state.piles):
        area = Area(player * WIDTH // 2, _CENTRE.height + 4, WIDTH // 2, HEIGHT - _CENTRE.height - 4)
        held = tuple((letter, polygons[letter]) for letter in sorted(pile))
        tiles.append(_tray(player, names[player], area))
        overlay.append(_pile(held, player, area))
        name = _("Pile of {name}: {letters}.", name=names[player], letters=listed(sorted(pile)) or _("empty"))
        targets.append(Target(f"pile{player}", area, name))
    words = _("A table with {count} polygons in the middle", count=len(state.centre))
    return Scene(WIDTH, HEIGHT, words, tuple(tiles), tuple(targets), overlay=tuple(overlay))


@lru_cache(maxsize=256)
def polygon_tile(
    letter: str, shape: Polygon, size: float, holder: int | None = None, chosen: bool = False, lit: bool = False
) -> tuple[Shape, ...]:
    card = Area(0, 0, size, size).inset(3)
    edge = "accent" if chosen else "faint" if holder is None else f"player{holder}"
    fill = _FILLS[ord(letter) % len(_FILLS)] if holder is None else f"player{holder}_tint"
    shapes: list[Shape] = [
        Box(card, "accent_tint" if chosen else "gold" if lit else "paper", edge, 3.5 if chosen else 2, 10),
        Figure(fitted(shape, Area(size * 0.17, size * 0.28, size * 0.7, size * 0.62)), fill, "ink", 2),
        Label((9, 8 + min(size / 12, 9)), letter, min(size / 5.6, 18), anchor="start", bold=True),
    ]
    corner = size - 14, 14
    if chosen:
        shapes += tick(corner, 9)
    elif holder is not None:
        shapes += badge(corner, 9.5, holder)
    elif lit:
        shapes.append(Label(corner, "?", 17, "lit", bold=True))
    return tuple(shapes)


def _empty_place(letter: str, faded: Polygon | None, size: float) -> tuple[Shape, ...]:
    outline = Box(Area(0, 0, size, size).inset(3), None, "faint", 1.5, 10)
    if faded is None:
        return outline, Label((size / 2, size / 2), letter, size / 4, "faint", bold=True)
    return outline, Figure(fitted(faded, Area(0, 0, size, size).inset(size / 5)), "faint")


@lru_cache(maxsize=256)
def _polygon_target(
    letter: str, shape: Polygon, cell: Area, taker: str | None, pressed: bool | None, celebrated: bool
) -> Target:
    name = lettered_words(letter, shape)
    if taker is not None:
        name = sentences(_("Polygon {letter}, taken by {name}.", letter=letter, name=taker), polygon_words(shape))
    return Target(letter, cell, name, pressed, effect="burst" if celebrated else "")


@lru_cache(maxsize=8)
def _tray(player: int, name: str, area: Area) -> Group:
    ink, title = f"player{player}", name if len(name) <= 18 else name[:17] + "…"
    shapes: list[Shape] = [
        Box(area._replace(x=0, y=0).inset(3), "paper", ink, 2, 10),
        *patterned(Area(9, 32, 12, area.height - 42), player, 6),
    ]
    return tile(
        f"tray{player}",
        area,
        [*shapes, *badge((18, 18), 10, player), Label((33, 18), title, 14, ink, "start", bold=True)],
    )


@lru_cache(maxsize=8)
def _pile(held: tuple[tuple[str, Polygon], ...], player: int, area: Area) -> Group:
    # Few sizes, so that a new polygon mostly just moves the others along.
    largest = 49 if len(held) <= 6 else 37 if len(held) <= 8 else 29
    cells = grid(len(held), Area(26, 27, area.width - 33, area.height - 32), extra_height=9, largest=largest)
    groups = []
    for (letter, shape), cell in zip(held, cells, strict=True):
        outline = Figure(fitted(shape, Area(0, 0, cell.width, cell.width).inset(3)), f"player{player}_tint", "ink", 1.2)
        groups.append(tile(letter, cell, [outline, Label((cell.width / 2, cell.width + 3), letter, 11, bold=True)]))
    return tile(f"pile{player}", area, groups)


def gallery_scene(polygons: Mapping[str, Polygon], chosen: Collection[str]) -> Scene:
    """Polygons to tick or leave out."""
    cells = [Area(place % 10 * 72, place // 10 * 72, 72, 72) for place in range(len(polygons))]
    tiles, targets = [], []
    for (letter, shape), cell in zip(polygons.items(), cells, strict=True):
        tiles.append(tile(f"polygon{letter}", cell, polygon_tile(letter, shape, cell.width, chosen=letter in chosen)))
        targets.append(Target(letter, cell, lettered_words(letter, shape), letter in chosen))
    return Scene(720, cells[-1].y + 72, _("The polygons"), tuple(tiles), tuple(targets))
