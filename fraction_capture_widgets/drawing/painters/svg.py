"""Paints a scene as SVG: whole, for a page of its own, or as a tree whose groups can be sent one by one."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from html import escape
from itertools import groupby
from typing import Any

from ...core.messages import Message
from ...language.locale import US_ENGLISH, Locale
from ..palette import FONT, LIGHT
from ..scene import XY, Area, Box, Disc, Figure, Group, Label, Lines, Scene, Shape, Transform, dash_pattern

Element = tuple[str, dict[str, Any], tuple[Any, ...]]
"""A tag, its attributes and its children. The attribute "markup" holds children that are already SVG."""

_PEN = {"fill": "none", "stroke-linejoin": "round", "stroke-linecap": "round", "text-anchor": "middle"}
THEME_STYLES = (
    ".fcw-art svg{"
    + ";".join(f"{name}:{value}" for name, value in _PEN.items())
    + "}"
    + "".join(f".fcw .f-{role}{{fill:var(--fcw-{role})}}.fcw .s-{role}{{stroke:var(--fcw-{role})}}" for role in LIGHT)
)
"""What `svg_tree` needs in the style sheet."""


def to_svg(scene: Scene, locale: Locale = US_ENGLISH, *, backdrop: bool = False) -> str:
    """In light colours, so ask for a `backdrop` where the page may be dark."""
    _tag, attributes, groups = _tree(scene, (*scene.groups, *scene.overlay), locale, is_live=False)
    attributes |= _PEN | {
        "xmlns": "http://www.w3.org/2000/svg",
        "width": f"{scene.width:g}",
        "font-family": FONT,
        "style": "max-width:100%;height:auto",
    }
    if backdrop:
        mat = _shape(Box(Area(0, 0, scene.width, scene.height), "mat", radius=12), locale, is_live=False)
        groups = ("g", {"markup": mat}, ()), *groups
    return as_markup(("svg", attributes, groups))


def svg_tree(scene: Scene, locale: Locale, *, over_canvas: bool) -> Element:
    """In the colours of the widget's theme."""
    groups = scene.overlay if over_canvas else (*scene.groups, *scene.overlay)
    tag, attributes, children = _tree(scene, groups, locale, is_live=True)
    return tag, attributes | {"style": f"--across:{scene.width:g}"}, children


def _tree(scene: Scene, groups: Sequence[Group], locale: Locale, is_live: bool) -> Element:
    attributes = {
        "viewBox": f"0 0 {scene.width:g} {scene.height:g}",
        "role": "img",
        "aria-label": locale.say(scene.words),
    }
    return "svg", attributes, tuple(_group(group, locale, is_live) for group in groups if group.shapes)


@lru_cache(maxsize=256)
def _group(group: Group, locale: Locale, is_live: bool) -> Element:
    children: list[Element] = []
    for are_groups, run in groupby(group.shapes, lambda shape: isinstance(shape, Group)):
        shapes: list[Any] = list(run)
        if are_groups:
            children += (_group(inner, locale, is_live) for inner in shapes)
        else:
            children.append(("g", {"markup": "".join(_shape(shape, locale, is_live) for shape in shapes)}, ()))
    transform = _placing(group, is_live)
    if len(children) == 1 and "data-key" not in children[0][1]:
        return "g", {"data-key": group.id, **transform, **children[0][1]}, ()
    return "g", {"data-key": group.id, **transform}, tuple(children)


def _placing(group: Group, is_live: bool) -> dict[str, str]:
    if is_live and (motion := group.motion):
        # As a style, since only that can be animated in every browser.
        style = f"transform:{_as_style(group.transform)}"
        style += f";--start:{_as_style(motion.start)}" if motion.start else ""
        style += f";--delay:{motion.delay}ms" if motion.delay else ""
        return {"class": f"fcw-{motion.effect}", "style": style}
    x, y, turn, scale = group.transform
    moves = [
        f"translate({_xy((x, y))})" if x or y else "",
        f"rotate({turn:g})" if turn else "",
        f"scale({scale:g})" if scale != 1 else "",
    ]
    return {"transform": "".join(moves)} if any(moves) else {}


def _as_style(transform: Transform) -> str:
    x, y, turn, scale = transform
    turned, scaled = f"rotate({turn:g}deg)" if turn else "", f"scale({scale:.4g})" if scale != 1 else ""
    return f"translate({_xy([x])}px,{_xy([y])}px){turned}{scaled}"


def as_markup(element: Element | str) -> str:
    if isinstance(element, str):
        return escape(element)
    tag, attributes, children = element
    opening = "".join(f' {name}="{escape(value)}"' for name, value in attributes.items() if name != "markup")
    return f"<{tag}{opening}>{attributes.get('markup', '')}{''.join(map(as_markup, children))}</{tag}>"


def _shape(shape: Shape, locale: Locale, is_live: bool) -> str:
    # Single quotes, which JSON need not escape.
    colouring = _themed if is_live else _light
    if isinstance(shape, Label):
        # On a live screen the style sheet has the last word on its size, so that it is never too small to read.
        size = f"style='--size:{shape.size:.3g}px'" if is_live else f"font-size='{shape.size:.3g}'"
        font = size + (" font-weight='700'" if shape.bold else "")
        anchor = "" if shape.anchor == "middle" else f" text-anchor='{shape.anchor}'"
        place = f"x='{_xy(shape.at[:1])}' y='{_xy(shape.at[1:])}'"
        if lowered := shape.drop if is_live else shape.baseline:
            place += f" dy='{lowered:.2g}em'"
        if is_live and isinstance(shape.text, Message):
            place += f" data-room='{_xy([shape.room])}'"
        return f"<text {place} {font}{anchor} {colouring(shape.fill, None)}>{escape(locale.say(shape.text))}</text>"
    pen = colouring(None if isinstance(shape, Lines) else shape.fill, shape.stroke)
    if shape.stroke:
        pen += f" stroke-width='{shape.weight:.2g}'"
    match shape:
        case Box((x, y, width, height), radius=radius):
            size_of = f"width='{round(width, 2):g}' height='{round(height, 2):g}'" + (
                f" rx='{radius:g}'" if radius else ""
            )
            return f"<rect x='{round(x, 2):g}' y='{round(y, 2):g}' {size_of} {pen}/>"
        case Disc((x, y), radius):
            return f"<circle cx='{_xy([x])}' cy='{_xy([y])}' r='{_xy([radius])}' {pen}/>"
        case Figure(points):
            return f"<path d='{_path(points)}Z' {pen}/>"
        case Lines(paths, dash=dash):
            if dashes := dash_pattern(shape):
                pen += f" stroke-dasharray='{dashes[0]:g} {dashes[1]:g}'"
            if dash:
                pen += " stroke-linecap='butt'"
            return f"<path d='{''.join(map(_path, paths))}' {pen}/>"


def _xy(point: Iterable[float]) -> str:
    return " ".join(f"{round(number, 1):g}" for number in point)


def _path(points: Iterable[XY]) -> str:
    return "M" + "L".join(map(_xy, points))


def _themed(fill: str | None, stroke: str | None) -> str:
    return "class='" + " ".join(f"{use}-{role}" for use, role in (("f", fill), ("s", stroke)) if role) + "'"


def _light(fill: str | None, stroke: str | None) -> str:
    return " ".join(f"{use}='{LIGHT[role]}'" for use, role in (("fill", fill), ("stroke", stroke)) if role)
