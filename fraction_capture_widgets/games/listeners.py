"""Who wants to hear of a change."""

from collections.abc import Callable
from weakref import WeakMethod


class Listeners:
    """Holds each method weakly, so that a game does not keep a discarded board alive."""

    def __init__(self) -> None:
        self._methods: list[WeakMethod[Callable[[], None]]] = []

    def add(self, method: Callable[[], None], *, first: bool = False) -> None:
        others = [old for old in self._methods if old() not in (None, method)]
        self._methods = [WeakMethod(method), *others] if first else [*others, WeakMethod(method)]

    def remove(self, method: Callable[[], None]) -> None:
        self._methods = [old for old in self._methods if old() != method]

    def tell(self) -> None:
        for reference in self._methods:
            if method := reference():
                method()
