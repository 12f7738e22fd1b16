"""Turns frozen dataclasses into JSON data and back, checking every type on the way in."""

from dataclasses import MISSING, fields, is_dataclass
from functools import cache
from types import UnionType
from typing import Any, TypeVar, get_args, get_origin, get_type_hints

from ...core.judgement import InputError
from ...core.messages import _, quoted

T = TypeVar("T")
_hints = cache(get_type_hints)


def to_data(value: Any) -> Any:
    if is_dataclass(value):
        return {field.name: to_data(getattr(value, field.name)) for field in fields(value)}
    return [to_data(item) for item in value] if isinstance(value, tuple | list) else value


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
    origin, inner = get_origin(kind), get_args(kind)
    if origin is UnionType:
        return None if data is None else _checked(inner[0], data, name)
    if origin is tuple and isinstance(data, list):
        kinds = inner[:1] * len(data) if inner[-1] is ... else inner
        if len(kinds) == len(data):
            return tuple(_checked(each, item, name) for each, item in zip(kinds, data, strict=True))
    elif isinstance(kind, type) and is_dataclass(kind) and isinstance(data, dict):
        present = [field.name for field in fields(kind) if field.name in data or field.default is MISSING]
        return kind(**{field: part(data, field, _hints(kind)[field]) for field in present})
    elif type(data) is kind is str:
        # JSON can hold half of a surrogate pair, which could not be shown or written again.
        return data.encode(errors="replace").decode()
    raise InputError(_("its part {name} cannot be {value}.", name=quoted(name), value=quoted(data)))
