"""A few bars or polygons to talk about, each with a letter."""

from collections.abc import Sequence

from ..core.fractions.written import WrittenFraction
from ..core.geometry.polygon import Polygon
from ..core.messages import Text, _, sentences
from .fractions.amounts import bar, bars
from .scene import Area, Label, Scene, Shape
from .shapes.polygons import PLAIN, fitted, lettered_words, polygon_scene, polygon_shapes

_LETTERS, _CELL = "ABCD", 150


def lettered_scene(amounts: Sequence[WrittenFraction], polygons: Sequence[Polygon]) -> Scene | None:
    """One alone needs no letter. A bar's amount is left for the pupil to name."""
    if amounts:
        captions: list[Text] = [_("Bar {letter}", letter=letter) for letter in _LETTERS] if len(amounts) > 1 else [""]
        rows = (bar(amount, caption=caption) for amount, caption in zip(amounts, captions, strict=False))
        return bars(*rows, labelled=False)
    if len(polygons) < 2:
        return polygon_scene(polygons[0]) if polygons else None
    shapes, words, across = list[Shape](), [], 2 if len(polygons) == 4 else len(polygons)
    for place, (letter, polygon) in enumerate(zip(_LETTERS, polygons, strict=False)):
        cell = Area(place % across * _CELL, place // across * _CELL, _CELL, _CELL)
        shapes += polygon_shapes(polygon, fitted(polygon, cell.inset(22)), PLAIN)
        shapes.append(Label((cell.x + 11, cell.y + 13), letter, 18, bold=True))
        words.append(lettered_words(letter, polygon))
    return Scene.of(across * _CELL, len(polygons) // across * _CELL, sentences(*words), shapes)
