"""The Polygon Capture table: each polygon in its own place, and the two piles."""

from collections.abc import Collection, Mapping, Sequence
from functools import lru_cache

from ...core.geometry import lettered
from ...core.geometry.polygon import Polygon
from ...core.messages import _, ngettext, sentences
from ...core.rules.polygon_state import PolygonState
from ..marks import badge, patterned, tick
from ..scene import GLIDES, XY, Area, Box, Figure, Group, Label, Motion, Scene, Shape, Target, Transform, grid, tile
from ..tabletop import USUAL_SIZE, ShortName, card_and_shadow, card_in, deal_out
from .polygons import fitted, lettered_words, polygon_words

_FILLS = ("shape", "shape_rose", "shape_lilac", "shape_lime")
_PILES = 98
_BETWEEN_TICKS, _BETWEEN_FLIGHTS = 350, 90


def table_scene(
    polygons: Mapping[str, Polygon],
    state: PolygonState,
    names: Sequence[str],
    *,
    chosen: Collection[str] = (),
    choosing: bool = False,
    lit: Collection[object] = (),
    celebrated: Collection[object] = (),
    size: XY = USUAL_SIZE,
    is_snug: bool = False,
    piles_first: bool = False,
) -> Scene:
    """Polygons that may be stolen or challenged are shown in their places, large enough to judge.

    Those that are `chosen` while nobody here is `choosing` are another player's, and are ticked one by one. With
    `piles_first` the piles are above, so that a phone can show the polygons together with the cards below.
    """
    width = size[0]
    cells, middle = deal_out(len(polygons), (width, size[1] - _PILES), largest=140, is_snug=is_snug)
    places = {k: cell._replace(y=cell.y + _PILES * piles_first) for k, cell in zip(polygons, cells, strict=True)}
    tiles, overlay, targets = list[Group](), list[Group](), []
    shown = set(polygons) if state.is_over else state.on_offer | state.just_taken
    for letter, cell in places.items():
        shape, holder = polygons[letter], next((player for player in (0, 1) if letter in state.piles[player]), None)
        if letter not in shown:
            tiles += _empty_place(letter, shape if holder is None else None, cell)
            continue
        # One that was just taken may yet go back, so it is still painted as it lay.
        tiles += _on_table(letter, shape, cell, None if letter in state.just_taken else holder, letter in lit)
        if letter in chosen or letter in state.just_taken:
            in_turn = Motion("fades", delay=_BETWEEN_TICKS * len(overlay)) if chosen and not choosing else None
            over = polygon_tile(letter, shape, cell.width, holder, letter in chosen, letter in lit)
            overlay.append(tile(f"over{letter}", cell, over, in_turn if letter in chosen else None))
        pressed = letter in chosen if choosing and letter in state.on_offer else None
        taker = None if holder is None else names[holder]
        targets.append(_polygon_target(letter, shape, cell, taker, pressed))
    for player, pile in enumerate(state.piles):
        area = Area(player * width // 2, 0 if piles_first else middle, width // 2, _PILES)
        held = tuple(
            (letter, polygons[letter], places[letter] if letter in celebrated else None) for letter in sorted(pile)
        )
        tiles.append(_tray(player, ShortName(tuple(names), player, int(area.width - 40) // 10), area))
        overlay.append(_pile(held, player, area))
        if pile:
            name = _("{name} has {shapes}.", name=names[player], shapes=lettered.shapes(pile))
        else:
            name = _("{name} has no shapes yet.", name=names[player])
        targets.append(Target(f"pile{player}", area, name))
    words = ngettext(
        "A table with {count} shape in the middle", "A table with {count} shapes in the middle", len(state.centre)
    )
    return Scene(width, middle + _PILES, words, tuple(tiles), tuple(targets), overlay=tuple(overlay))


@lru_cache(maxsize=256)
def _on_table(letter: str, shape: Polygon, cell: Area, holder: int | None, lit: bool) -> tuple[Group, Group]:
    shadow, _card = card_and_shadow(letter, cell, "paper")
    return shadow, tile(f"polygon{letter}", cell, polygon_tile(letter, shape, cell.width, holder, lit=lit))


@lru_cache(maxsize=256)
def polygon_tile(
    letter: str, shape: Polygon, size: float, holder: int | None = None, chosen: bool = False, lit: bool = False
) -> tuple[Shape, ...]:
    edge = "accent" if chosen else "glow" if lit else None if holder is None else f"player{holder}"
    fill = colour_of(letter) if holder is None else f"player{holder}_tint"
    lettering = min(max(size / 5.4, 12), 18)
    top = max(size * 0.27, lettering + 10)
    shapes: list[Shape] = [
        Box(card_in(Area(0, 0, size, size)), "accent_tint" if chosen else "gold" if lit else "paper", edge, 4, 8),
        Figure(fitted(shape, Area(size * 0.14, top, size * 0.72, size * 0.95 - 6 - top)), fill, "ink", 2),
        Label((7, 5 + lettering / 2), letter, lettering, anchor="start", bold=True),
    ]
    radius = min(size / 7.5, 9.5)
    corner = size - radius - 4, radius + 4
    if chosen:
        shapes += tick(corner, radius)
    elif holder is not None:
        shapes += badge(corner, radius, holder)
    elif lit:
        shapes.append(Label(corner, "?", lettering, "lit", bold=True))
    return tuple(shapes)


def colour_of(letter: str) -> str:
    return _FILLS[ord(letter) % len(_FILLS)]


def _empty_place(letter: str, faded: Polygon | None, cell: Area) -> tuple[Group, Group]:
    hollow: list[Shape] = [Box(card_in(cell), "shadow", radius=8)]
    if faded:
        hollow.append(Figure(fitted(faded, card_in(cell).inset(cell.width / 6)), "shadow"))
    return tile(f"shadow{letter}", cell, []), tile(f"polygon{letter}", cell, hollow)


@lru_cache(maxsize=256)
def _polygon_target(letter: str, shape: Polygon, cell: Area, taker: str | None, pressed: bool | None) -> Target:
    name = lettered_words(letter, shape)
    if taker is not None:
        name = sentences(_("Shape {letter}, taken by {name}.", letter=letter, name=taker), polygon_words(shape))
    return Target(letter, cell, name, pressed)


@lru_cache(maxsize=8)
def _tray(player: int, name: ShortName, area: Area) -> Group:
    ink, card = f"player{player}", card_in(area)._replace(y=5, height=area.height - 7)
    edging = patterned(Area(8, 31, 10, area.height - 41), player, 6)
    title = Label((28, 18), name, 14, ink, "start", bold=True, room=area.width - 34)
    return tile(f"tray{player}", area, [Box(card, "paper", ink, 3, 10), *edging, *badge((15, 18), 9, player), title])


@lru_cache(maxsize=8)
def _pile(held: tuple[tuple[str, Polygon, Area | None], ...], player: int, area: Area) -> Group:
    """One that has just been taken has its place on the table, and flies from there."""
    room = Area(22, 27, area.width - 28, area.height - 32)
    # Few sizes, so that a new polygon mostly just moves the others along.
    size = next((size for size in (48, 36, 26, 19) if room.width // size >= len(held)), 0)
    cells = grid(len(held), room, extra_height=13 if size else 0, largest=size or 21)
    groups, flown = [], 0
    for (letter, shape, home), cell in zip(held, cells, strict=True):
        outline = fitted(shape, Area(0, 0, cell.width, cell.width).inset(cell.width / 14))
        shapes: list[Shape] = [Figure(outline, f"player{player}_tint", "ink", 1.2)]
        shapes += [Label((cell.width / 2, cell.width + 6), letter, 12, bold=True)] if size else []
        motion = GLIDES
        if home:
            start = Transform(home.x - area.x, home.y - area.y, scale=home.width / cell.width)
            motion, flown = Motion("lands", start, _BETWEEN_FLIGHTS * flown), flown + 1
        groups.append(tile(letter, cell, shapes, motion))
    return tile(f"pile{player}", area, groups)


def gallery_scene(polygons: Mapping[str, Polygon], chosen: Collection[str], width: float) -> Scene:
    """Polygons to tick or leave out."""
    across = min(int(width // 64), 10)
    size = min(width // across, 72)
    cells = [Area(place % across * size, place // across * size, size, size) for place in range(len(polygons))]
    tiles, targets = [], []
    for (letter, shape), cell in zip(polygons.items(), cells, strict=True):
        tiles.append(tile(f"polygon{letter}", cell, polygon_tile(letter, shape, size, chosen=letter in chosen)))
        targets.append(Target(letter, cell, lettered_words(letter, shape), letter in chosen))
    return Scene(across * size, cells[-1].y + size, _("The polygons"), tuple(tiles), tuple(targets))
