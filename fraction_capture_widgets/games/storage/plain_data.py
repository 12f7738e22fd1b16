"""Turns frozen dataclasses into JSON data and back, checking every type on the way in."""

from collections.abc import Callable
from dataclasses import MISSING, Field, fields, is_dataclass
from fractions import Fraction
from functools import cache, reduce
from operator import or_
from types import NoneType, UnionType
from typing import Any, TypeVar, get_args, get_origin, get_type_hints

from ...core.errors import InputError
from ...core.geometry.phrases import as_property
from ...core.geometry.polygon import Polygon
from ...core.geometry.properties import Property
from ...core.messages import _, quoted
from ...core.rules.cards import Card, as_card
from ...core.settings import NEVER_WRITTEN
from .polygon_data import polygon_from_data, polygon_to_data, rational_from_data

T = TypeVar("T")
ONLY_IF_SET = {"only if set": True}
"""Metadata for a field that is left out while it has its default, so that digests of older data still match."""
_hints = cache(get_type_hints)
_READERS: dict[Any, tuple[type, Callable[[Any], object]]] = {
    Property: (str, as_property),
    Card: (str, as_card),
    Polygon: (dict, polygon_from_data),
    Fraction: (str, rational_from_data),
}


def written_fields(record: Any) -> list[Field[Any]]:
    return [field for field in fields(record) if field.metadata != NEVER_WRITTEN]


def to_data(value: Any) -> Any:
    if isinstance(value, int | str):
        return value
    if isinstance(value, tuple | list):
        return [to_data(item) for item in value]
    if isinstance(value, Card):
        return value.id
    if is_dataclass(value):
        parts = ((field, getattr(value, field.name)) for field in written_fields(value))
        return {
            field.name: to_data(each) for field, each in parts if field.metadata != ONLY_IF_SET or each != field.default
        }
    if isinstance(value, Polygon):
        return polygon_to_data(value)
    return str(value) if isinstance(value, Fraction) else value


def from_data(kind: type[T], data: object) -> T:
    record: T = _checked(kind, data, kind.__name__.lower())
    return record


def part(data: object, name: str, kind: Any) -> Any:
    """One named part of a JSON object."""
    if not isinstance(data, dict) or name not in data:
        raise InputError(_("its part {name} is missing.", name=quoted(name)))
    return _checked(kind, data[name], name)


def _checked(kind: Any, data: Any, name: str) -> Any:
    if kind is object or (type(data) is kind and (kind is not str or data.isascii())):
        return data
    if kind in _READERS:
        written_as, read = _READERS[kind]
        return read(_checked(written_as, data, name))
    origin, inner = get_origin(kind), get_args(kind)
    if origin is UnionType and NoneType in inner:
        return None if data is None else _checked(reduce(or_, inner[:-1]), data, name)
    if origin is tuple and isinstance(data, list):
        kinds = inner[:1] * len(data) if inner[-1] is ... else inner
        if len(kinds) == len(data):
            return tuple(_checked(each, item, name) for each, item in zip(kinds, data, strict=True))
    elif isinstance(kind, type) and is_dataclass(kind) and isinstance(data, dict):
        present = [field.name for field in written_fields(kind) if field.name in data or field.default is MISSING]
        return kind(**{field: part(data, field, _hints(kind)[field]) for field in present})
    elif type(data) is kind is str:
        # JSON can hold half of a surrogate pair, which could not be shown or written again.
        return data.encode(errors="replace").decode()
    raise InputError(_("its part {name} cannot be {value}.", name=quoted(name), value=quoted(data)))
