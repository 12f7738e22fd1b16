"""A frozen dataclass that is quick to define, for the dozens of small ones that a first board must wait for."""

import inspect
from dataclasses import FrozenInstanceError, dataclass, is_dataclass
from typing import dataclass_transform


@dataclass_transform(frozen_default=True)
class Value:
    """`dataclass` compiles each method for each class. These are written once instead."""

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        if inspect.get_annotations(cls) or not is_dataclass(cls):
            cls.__doc__ = cls.__doc__ or cls.__name__  # Or `dataclass` works out a signature to put there.
            dataclass(cls, frozen=True, eq=False, repr=False)

    def __eq__(self, other: object) -> bool:
        return vars(other) == vars(self) if type(other) is type(self) else NotImplemented

    def __setattr__(self, name: str, value: object) -> None:
        raise FrozenInstanceError(f"cannot assign to field {name!r}")

    def __hash__(self) -> int:
        return hash(tuple(vars(self).values()))

    def __repr__(self) -> str:
        return f"{type(self).__name__}({', '.join(f'{name}={value!r}' for name, value in vars(self).items())})"
