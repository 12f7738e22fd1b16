"""Paints a scene as SVG."""

from collections.abc import Iterable
from functools import lru_cache
from html import escape

from ..palette import FONT, LIGHT
from ..scene import XY, Box, Disc, Figure, Label, Lines, Scene, Shape, Tile


def to_svg(scene: Scene, *, backdrop: bool = False) -> str:
    """Colours follow the theme inside our widgets. Elsewhere they are light, so ask for a `backdrop`."""
    width, height = f"{scene.width:g}", f"{scene.height:g}"
    behind = f'<rect width="{width}" height="{height}" rx="12" fill="{LIGHT["mat"]}"/>' if backdrop else ""
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{width}" '
        f'role="img" aria-label="{escape(scene.words)}" font-family="{escape(FONT)}" stroke-linejoin="round" '
        f'style="max-width:100%;height:auto">{behind}{"".join(map(_tile, scene.tiles))}</svg>'
    )


@lru_cache(maxsize=128)
def _tile(tile: Tile) -> str:
    return f'<g transform="translate({_xy(tile.area[:2])})">{"".join(map(_shape, tile.shapes))}</g>'


def _shape(shape: Shape) -> str:
    match shape:
        case Box((x, y, width, height), fill, stroke, weight, radius):
            size = f'width="{width:.2f}" height="{height:.2f}" rx="{radius:g}"'
            return f'<rect x="{x:.2f}" y="{y:.2f}" {size} {_paint(fill, stroke, weight)}/>'
        case Disc((x, y), radius, fill, stroke, weight):
            return f'<circle cx="{x:.1f}" cy="{y:.1f}" r="{radius:.1f}" {_paint(fill, stroke, weight)}/>'
        case Figure(points, fill, stroke, weight):
            return f'<path d="{_path(points)}Z" {_paint(fill, stroke, weight)}/>'
        case Lines(paths, stroke, weight, dash):
            style = f'stroke-dasharray="{dash:g}"' if dash else 'stroke-linecap="round"'
            return f'<path d="{"".join(map(_path, paths))}" {style} {_paint(None, stroke, weight)}/>'
        case Label((x, y), text, size, fill, anchor, bold):
            font = f'font-size="{size:g}" font-weight="{700 if bold else 400}" text-anchor="{anchor}"'
            return f'<text x="{x:.1f}" y="{y + 0.35 * size:.1f}" {font} {_paint(fill)}>{escape(text)}</text>'


def _xy(point: Iterable[float]) -> str:
    return " ".join(f"{round(number, 1):g}" for number in point)


def _path(points: Iterable[XY]) -> str:
    return "M" + "L".join(map(_xy, points))


def _paint(fill: str | None, stroke: str | None = None, weight: float = 1) -> str:
    def colour(role: str | None) -> str:
        return f"var(--fcw-{role},{LIGHT[role]})" if role else "none"

    pen = f";stroke:{colour(stroke)};stroke-width:{weight:g}" if stroke else ""
    return f'style="fill:{colour(fill)}{pen}"'
