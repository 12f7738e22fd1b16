"""A frozen dataclass that is quick to define, for the dozens of small ones that a first board must wait for."""

import inspect
from dataclasses import MISSING, FrozenInstanceError, dataclass, fields, is_dataclass
from operator import attrgetter
from typing import Any, ClassVar, dataclass_transform


@dataclass_transform(frozen_default=True)
class Value:
    """`dataclass` compiles each method for each class. These are written once instead, for plain defaults only."""

    _names: ClassVar[tuple[str, ...]]
    _defaults: ClassVar[dict[str, object]]
    _parts_of: ClassVar[Any]

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        if inspect.get_annotations(cls) or not is_dataclass(cls):
            cls.__doc__ = cls.__doc__ or cls.__name__  # Or `dataclass` works out a signature to put there.
            parts = fields(dataclass(cls, init=False, eq=False, repr=False))  # type: ignore[arg-type]
            cls._names = tuple(part.name for part in parts)
            cls._defaults = {part.name: part.default for part in parts if part.default is not MISSING}
            cls._parts_of = attrgetter(*[part.name for part in parts if part.compare] or ["_names"])

    def __init__(self, *given: Any, **named: Any) -> None:
        own, names = vars(self), self._names
        own.update(zip(names, given, strict=False))
        try:
            for name in names[len(given) :]:
                own[name] = named.pop(name) if name in named else self._defaults[name]
        except KeyError as missing:
            raise TypeError(f"{type(self).__name__} needs {missing}") from None
        if named or len(given) > len(names):
            raise TypeError(f"{type(self).__name__} takes only {names}, once each")
        self.__post_init__()

    def __post_init__(self) -> None:
        pass

    def __eq__(self, other: object) -> bool:
        return self._parts_of(self) == self._parts_of(other) if type(other) is type(self) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._parts_of(self))

    def __setattr__(self, name: str, value: object) -> None:
        raise FrozenInstanceError(f"cannot assign to field {name!r}")

    def __delattr__(self, name: str) -> None:
        raise FrozenInstanceError(f"cannot delete field {name!r}")

    def __repr__(self) -> str:
        return f"{type(self).__name__}({', '.join(f'{name}={getattr(self, name)!r}' for name in self._names)})"
