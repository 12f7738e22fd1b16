"""Tells the options that go on to a Jupyter server, and their values, from the other words of a command."""

from collections.abc import Callable, Collection, Sequence
from typing import NamedTuple

from ..core.errors import InputError
from ..core.messages import _, quoted

_LAST_PORT = 65535
Known = tuple[Collection[str], Collection[str]]
"""The names of a server's options that take a value, and of those that do not."""


class PassedOn(NamedTuple):
    options: list[str]
    """Each with any value joined to it by "="."""
    words: list[str]

    def value_of(self, *names: str) -> str | None:
        parts = (option.partition("=") for option in reversed(self.options))
        return next((value for name, _equals, value in parts if name in names), None)

    def check_port(self, app: str) -> None:
        """The server would take another port with hardly a word, or stop with a traceback."""
        port, ip = self.value_of("--port", f"--{app}.port"), self.value_of("--ip", f"--{app}.ip")
        if port is None and ip is None:
            return
        if port is not None and not (port.isdecimal() and len(port) <= 5 and int(port) <= _LAST_PORT):
            raise InputError(_("After --port, put a number such as 9000."))
        from ..server.ports import check_port

        may_move = self.value_of("--port-retries", f"--{app}.port_retries") not in (None, "0")
        check_port(0 if may_move else int(port or 0), "localhost" if ip is None else ip.strip("*"))


def sort_out(arguments: Sequence[str], known: Callable[[], Known]) -> PassedOn:
    """A server is slow to import, so `known` is called only when there is a doubt."""
    found, left = PassedOn([], []), list(arguments)
    while left:
        word = left.pop(0)
        if not word.startswith("-"):
            found.words.append(word)
        elif "=" not in word and left and not left[0].startswith("-") and _takes_value(word, known, found):
            found.options.append(f"{word}={left.pop(0)}")
        else:
            found.options.append(word)
    return found


def _takes_value(option: str, known: Callable[[], Known], so_far: PassedOn) -> bool:
    name = option.lstrip("-")
    if name == "port" or "." in name:
        return True
    with_value, without = known()
    names = [*with_value, *without]
    # Jupyter also takes the start of a name.
    meant = [name] if name in names else [each for each in names if each.startswith(name)]
    if meant or so_far.words:
        return not meant or meant[0] in with_value
    # Jupyter would take the folder for its value, and go on.
    raise InputError(_("There is no option {option}. Check its spelling.", option=quoted(option)))
