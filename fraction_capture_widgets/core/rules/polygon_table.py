"""The lettered polygons of Polygon Capture, and the piles that they start in."""

from collections.abc import Iterable, Mapping

from .. import limits
from ..errors import InputError
from ..geometry.lettered import shapes_to_begin
from ..geometry.polygon import Polygon
from ..geometry.standard_polygons import standard_polygons
from ..inputs import items, mapping, one_of, pair
from ..messages import Text, _, listed, quoted

Piles = tuple[frozenset[str], frozenset[str]]


def as_polygons(given: object) -> dict[str, Polygon]:
    if isinstance(given, str):
        one_of(given, "polygons", ["standard"])
        return standard_polygons()
    shapes = mapping(given, "polygons")
    if not 3 <= len(shapes) <= limits.POLYGONS:
        raise InputError(_("A game needs 3 to {most} polygons, not {count}.", most=limits.POLYGONS, count=len(shapes)))
    polygons = {}
    for label, shape in shapes.items():
        if not isinstance(label, str) or len(label) != 1 or not label.isprintable() or label.isspace():
            raise InputError(_("A polygon's label must be one character, not {label}.", label=quoted(label)))
        try:
            polygons[label] = shape if isinstance(shape, Polygon) else Polygon(shape)
        except InputError as error:
            raise InputError(_("{shape}: {cause}", shape=shapes_to_begin([label]), cause=error.reason)) from None
    return polygons


def as_letters(given: object) -> tuple[str, ...]:
    letters = tuple(given[: limits.TYPED_LENGTH]) if isinstance(given, str) else items(given, "letters", 1000)
    if not all(isinstance(letter, str) for letter in letters):
        raise InputError(_('Name polygons by their letters, like "DEG", not {value}.', value=quoted(given)))
    return tuple(sorted(set(letters)))


def as_piles(position: object, polygons: Mapping[str, Polygon]) -> Piles:
    given = ("", "") if position is None else pair(position, "position")
    first, second = (frozenset(as_letters(pile)) for pile in given)
    if unknown := (first | second) - set(polygons):
        raise InputError(_("position names {letters}, which this game lacks.", letters=_named(unknown)))
    if first & second:
        raise InputError(_("position puts {letters} in both piles.", letters=_named(first & second)))
    return first, second


def _named(letters: Iterable[str]) -> Text:
    return listed(map(quoted, sorted(letters)))
