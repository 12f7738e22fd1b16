"""The parts that a screen is made of. The input layer turns a tree of them into HTML.

Text is only ever text here. Each part that takes input checks what the browser sends.
"""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cache, partial
from typing import Any, NamedTuple, TypeVar

from ...core import limits
from ...core.errors import InputError
from ...core.messages import Text, _
from ...core.values import Value
from ...drawing.painters.svg import Element
from ...drawing.scene import Scene
from ...language.locale import Locale
from .inbox import BYTES_IN_A_PART, Upload, UploadedFile

T = TypeVar("T")
Act = Callable[[], object]


class Stacked(Value):
    """Text whose fractions are stacked, once it is in words."""

    text: Text
    is_glossed: bool = False


class Ready(NamedTuple):
    """A part that puts itself into words, and so can be cached. A board has dozens that seldom change."""

    element: Callable[[Locale], Element]
    key: str = ""
    handler: Callable[[Any], object] | None = None


@dataclass
class Node:
    tag: str
    attrs: dict[str, Any] = field(default_factory=dict)
    children: list["Node | Ready | Stacked | Text"] = field(default_factory=list)
    handler: Callable[[Any], object] | None = None
    scene: Scene | None = None
    is_timeless: bool = False
    """Whether a press means the same on a page that has since moved on."""


Child = Node | Ready | Stacked | Text | None


def el(tag: str, classes: str = "", *children: Child, **attrs: object) -> Node:
    named = {name.replace("_", "-"): value for name, value in attrs.items() if value is not None and value is not False}
    if classes:
        named["class"] = _prefixed(classes)
    return Node(tag, named, [child for child in children if child])


@cache
def _prefixed(classes: str) -> str:
    return " ".join(f"fcw-{name}" for name in classes.split())


def div(classes: str, *children: Child, **attrs: object) -> Node:
    return el("div", classes, *children, **attrs)


def row(*children: Child, label: Text | None = None, classes: str = "") -> Node:
    """Buttons side by side. They are one Tab stop, with arrow keys inside."""
    return div(f"row {classes}", *children, role="toolbar", aria_label=label, data_rove="")


def text(words: Text, classes: str = "", tag: str = "p", *, glossed: bool = False, **attrs: object) -> Node:
    """Words with their fractions stacked. If `glossed`, the hard ones open the glossary, so not inside a button."""
    return el(tag, classes, Stacked(words, glossed), **attrs)


def person(words: Text) -> Node:
    """Someone's name, kept from turning the line round if it runs from right to left."""
    return el("bdi", "", words)


def stacked(top: object, bottom: object) -> Node:
    return text(f"{top}/{bottom}", tag="span")


def status(words: Text, tone: str = "") -> Node:
    """Stays in place when empty, so that a screen reader announces what comes."""
    return div("status", text(words, f"note {tone}") if words else None, role="status")


def button(
    key: str,
    label: Child,
    act: Act,
    style: str = "",
    *,
    enabled: bool = True,
    pressed: bool | None = None,
    **attrs: object,
) -> Node:
    """Styles are "main" for the next thing to do, and "again" for one that may be pressed many times quickly."""
    state = None if pressed is None else str(pressed).lower()
    node = el("button", f"button {style}", label, data_id=key, aria_pressed=state, **attrs)
    if enabled:
        node.handler = lambda _value: act()
    else:
        node.attrs["disabled"] = ""
    return node


def speaker(name: str) -> Node:
    """Reads out the parts whose `data_spoken` is this name. The browser works it, and hides it if it has no voice."""
    return el("button", "button speaker again", data_speaks=name, aria_label=_("Read aloud"), aria_pressed="false")


def choices(
    key: str, label: Text, options: Mapping[Any, Text], chosen: object, choose: Callable[[Any], object]
) -> Node:
    buttons = (
        button(f"{key}:{place}", text(words, tag="span"), partial(choose, value), "again", pressed=value == chosen)
        for place, (value, words) in enumerate(options.items())
    )
    return row(*buttons, label=label)


def text_field(name: str, label: Text, value: str = "", **attrs: object) -> Node:
    box = el(
        "input",
        "",
        type="text",
        name=name,
        value=value,
        maxlength=limits.TYPED_LENGTH,
        autocomplete="off",
        autocapitalize="off",
        spellcheck="false",
        **attrs,
    )
    return el("label", "field", el("span", "", label), box)


def text_area(
    name: str,
    label: Text,
    value: str | None = None,
    *,
    is_prose: bool = False,
    most: int = limits.WRITTEN_LENGTH,
    **attrs: object,
) -> Node:
    box = el("textarea", "", name=name, value=value, rows=2 + is_prose, maxlength=most, **attrs)
    if not is_prose:
        box.attrs |= {"autocapitalize": "off", "spellcheck": "false"}
    return el("label", "field", el("span", "", label), box)


def slider(name: str, label: Text, value: int, reach: range) -> Node:
    """In a live form, it is sent as it moves."""
    box = el("input", "", type="range", name=name, min=reach[0], max=reach[-1], value=str(value), aria_label=label)
    return el("label", "slider", el("span", "", label, " = ", el("b", "", str(value))), box)


def menu(name: str, label: Text, options: Mapping[str, Text], value: str) -> Node:
    items = (el("option", "", words, value=key) for key, words in options.items())
    return el("label", "field", el("span", "", label), el("select", "", *items, name=name, value=value))


def checkbox(name: str, label: Text, checked: bool) -> Node:
    return el("label", "check", el("input", "", type="checkbox", name=name, checked=str(checked).lower()), label)


def submit(label: Text, style: str = "main", *, enabled: bool = True) -> Node:
    return el("button", f"button {style}", label, type="submit", disabled=None if enabled else "")


class Fields(dict[str, str]):
    """What was in a form. A box that is not ticked is an empty string."""

    def __missing__(self, name: str) -> str:
        return ""

    def chosen(self, name: str, options: Mapping[str, T]) -> T:
        if self[name] not in options:
            raise InputError(_("Choose one from the list."))
        return options[self[name]]


def form(
    key: str,
    act: Callable[[Fields], object],
    *children: Child,
    classes: str = "",
    live: bool = False,
    keeps_draft: bool = False,
) -> Node:
    """A `live` form is sent whenever a field changes. One that `keeps_draft` sends each box as it is left."""

    def handle(value: object) -> None:
        if isinstance(value, dict) and all(isinstance(item, str) for item in value.values()):
            act(Fields(value))

    marks = {"data_live": "" if live else None, "data_keeps_draft": "" if keeps_draft else None}
    node = el("form", f"form {classes}", *children, data_id=key, **marks)
    node.handler = handle
    return node


def upload(
    key: str,
    label: Text,
    act: Callable[[list[UploadedFile]], object],
    most: int = limits.FILE_BYTES,
    *,
    many: bool = False,
) -> Node:
    """The browser does not send a file of over `most` bytes, but only its name and size."""
    sizes = {"data_most": most, "data_part": BYTES_IN_A_PART}
    box = el("input", "unseen", type="file", data_id=key, multiple="" if many else None, **sizes)
    box.handler = lambda sent: act(sent.files) if isinstance(sent, Upload) and sent.files else None
    return el("label", "button upload", label, box)


def after(milliseconds: int, key: str, act: Act) -> Node:
    """The browser keeps the time, as some hosts run no timers in the kernel."""
    node = el("span", "unseen", data_id=key, data_wait=milliseconds)
    node.handler = lambda _value: act()
    return node


def stars(earned: int, out_of: int, label: Text) -> Node:
    return el("span", "stars", ("★" * min(earned, out_of)).ljust(out_of, "☆"), role="img", aria_label=label)


def table(headings: Iterable[Text], rows: Iterable[Iterable[Child]]) -> Node:
    head = el("tr", "", *(el("th", "", heading, scope="col") for heading in headings))
    body = (el("tr", "", *(el("td", "", cell) for cell in cells)) for cells in rows)
    return el("table", "table", el("thead", "", head), el("tbody", "", *body))
