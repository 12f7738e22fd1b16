"""Tells the options that go on to a Jupyter server, and their values, from the other words of a command."""

import os
from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from typing import NamedTuple

from ..core.errors import InputError
from ..core.messages import _, quoted
from .terminal import say

_USUAL_RETRIES = 50
Known = tuple[Collection[str], Collection[str]]
"""The names of a server's options that take a value, and of those that do not."""


class PassedOn(NamedTuple):
    options: list[str]
    """Each with any value joined to it by "="."""
    words: list[str]

    def value_of(self, *names: str) -> str | None:
        parts = (option.partition("=") for option in reversed(self.options))
        return next((value for name, _equals, value in parts if name in names), None)

    def settle_port(self, app: str) -> None:
        """The server would take another port with hardly a word, or stop with a traceback."""
        names = "--port", f"--{app}.port"
        typed, ip = self.value_of(*names), self.value_of("--ip", f"--{app}.ip")
        if typed is None and ip is None:
            return
        from ..server.ports import LAST_PORT, LOOPBACK, first_free

        port = 0 if typed is None else _number(typed, -1)
        if not 0 <= port <= LAST_PORT:
            raise InputError(_("After --port, put a number such as 9000."))
        retries = self.value_of("--port-retries", f"--{app}.port_retries")
        if retries is None and app == "ServerApp":
            retries = os.environ.get("JUPYTER_PORT_RETRIES")
        free = first_free(port, LOOPBACK if ip is None else ip.strip("*"), _number(retries or "", _USUAL_RETRIES))
        if free != port:
            say(_("Port {port} is not free, so port {other} is used.", port=str(port), other=str(free)), err=True)
            self.options[:] = [each for each in self.options if each.partition("=")[0] not in names]
            self.options.append(f"--port={free}")


def sort_out(arguments: Sequence[str], known: Callable[[], Known]) -> PassedOn:
    """A server is slow to import, so `known` is called only when there is a doubt."""
    found, left = PassedOn([], []), list(arguments)
    while left:
        word = left.pop(0)
        if not word.startswith("-"):
            found.words.append(word)
        elif "=" not in word and left and not left[0].startswith("-") and _takes_value(word, left[0], known):
            found.options.append(f"{word}={left.pop(0)}")
        else:
            found.options.append(word)
    return found


def _takes_value(option: str, word: str, known: Callable[[], Known]) -> bool:
    """As Jupyter reads it. Only a name with a hyphen in it may be cut short, or is refused if it is unknown."""
    name = option.lstrip("-")
    if name == "port" or "." in name:
        return True
    with_value, without = known()
    names = [*with_value, *without]
    if meant := [name] if name in names else [each for each in names if "-" in name and each.startswith(name)]:
        return meant[0] in with_value
    if "-" in name:
        raise InputError(_("There is no option {option}. Check its spelling.", option=quoted(option)))
    warning = _("There is no option {option}, so it and {word} do nothing.", option=quoted(option), word=quoted(word))
    say(warning, err=True)
    return True


def _number(typed: str, otherwise: int) -> int:
    with suppress(ValueError):
        return int(typed)
    return otherwise
