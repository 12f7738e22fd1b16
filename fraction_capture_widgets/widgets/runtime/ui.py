"""The parts that a screen is made of. The input layer turns a tree of them into HTML.

Text is only ever text here. Each part that takes input checks what the browser sends.
"""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from ...core import limits
from ...drawing.scene import Scene, Target
from ...explanations.explanation import split_fractions

Act = Callable[[], object]
Upload = list[tuple[str, bytes]]


@dataclass
class Node:
    tag: str
    attrs: dict[str, Any] = field(default_factory=dict)
    children: list["Node | str"] = field(default_factory=list)
    handler: Callable[[Any], object] | None = None
    scene: Scene | None = None


@dataclass
class Verbatim(Node):
    """A user's own words, which no change of spelling touches."""


Child = Node | str | None


def el(tag: str, classes: str = "", *children: Child, **attrs: object) -> Node:
    named = {name.replace("_", "-"): value for name, value in attrs.items() if value is not None and value is not False}
    if classes:
        named["class"] = " ".join(f"fcw-{name}" for name in classes.split())
    return Node(tag, named, [child for child in children if child])


def div(classes: str, *children: Child, **attrs: object) -> Node:
    return el("div", classes, *children, **attrs)


def row(*children: Child, label: str | None = None, classes: str = "") -> Node:
    """Buttons side by side. They are one Tab stop, with arrow keys inside."""
    return div(f"row {classes}", *children, role="toolbar", aria_label=label, data_rove="")


def text(words: str, classes: str = "", tag: str = "p", **attrs: object) -> Node:
    """Words with their fractions stacked."""
    return el(
        tag, classes, *(run if isinstance(run, str) else stacked(*run) for run in split_fractions(words)), **attrs
    )


def verbatim(words: str) -> Node:
    return Verbatim("bdi", {}, [words])


def stacked(top: object, bottom: object) -> Node:
    return el("span", "fraction", el("span", "top", str(top)), el("span", "unseen", "/"), el("span", "", str(bottom)))


def status(words: str, tone: str = "") -> Node:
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
    node = el("button", f"button {style}", label, type="button", data_id=key, aria_pressed=state, **attrs)
    if enabled:
        node.handler = lambda _value: act()
    else:
        node.attrs["disabled"] = ""
    return node


def choices(key: str, label: str, options: Mapping[Any, str], chosen: object, choose: Callable[[Any], object]) -> Node:
    buttons = (
        button(f"{key}:{place}", text(words, tag="span"), partial(choose, value), "again", pressed=value == chosen)
        for place, (value, words) in enumerate(options.items())
    )
    return row(*buttons, label=label)


def text_field(name: str, label: str, value: str = "", **attrs: object) -> Node:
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


def menu(name: str, label: str, options: Mapping[str, str], value: str) -> Node:
    items = (el("option", "", words, value=key) for key, words in options.items())
    return el("label", "field", el("span", "", label), el("select", "", *items, name=name, value=value))


def checkbox(name: str, label: str, checked: bool) -> Node:
    return el("label", "check", el("input", "", type="checkbox", name=name, checked=str(checked).lower()), label)


def submit(label: str, style: str = "main") -> Node:
    return el("button", f"button {style}", label, type="submit")


class Fields(dict[str, str]):
    """What was in a form. A box that is not ticked is an empty string."""

    def __missing__(self, name: str) -> str:
        return ""


def form(key: str, act: Callable[[Fields], object], *children: Child, classes: str = "", live: bool = False) -> Node:
    """A `live` form is sent whenever a field changes."""

    def handle(value: object) -> None:
        if isinstance(value, dict) and all(isinstance(item, str) for item in value.values()):
            act(Fields(value))

    node = el("form", f"form {classes}", *children, data_id=key, data_live="" if live else None)
    node.handler = handle
    return node


def upload(key: str, label: str, act: Callable[[Upload], object], *, many: bool = False) -> Node:
    most = limits.ZIP_BYTES if many else limits.FILE_BYTES
    box = el("input", "unseen", type="file", data_id=key, data_most=most, multiple="" if many else None)
    # Only the stage makes tuples: JSON from a browser has none.
    box.handler = lambda files: act(list(files)) if isinstance(files, tuple) and files else None
    return el("label", "button upload", label, box)


def after(milliseconds: int, key: str, act: Act) -> Node:
    """The browser keeps the time, as some hosts run no timers in the kernel."""
    node = el("span", "unseen", data_id=key, data_wait=milliseconds)
    node.handler = lambda _value: act()
    return node


def picture(
    scene: Scene,
    choose: Callable[[str, Any], object] | None = None,
    *,
    key: str = "at",
    classes: str = "",
    on_canvas: bool = False,
    **attrs: object,
) -> Node:
    """`choose` gets a target's key, and a count from a sweep, a grip from a drop, or the state that was asked for."""
    art = Node("div", {"class": "fcw-art", **({"data-canvas": ""} if on_canvas else {})}, scene=scene)
    targets = [_target(scene, target, key, choose) for target in scene.targets] if choose else []
    size = None if on_canvas else f"max-width:{scene.width / 16:g}em"
    group = {"role": "toolbar", "aria_label": scene.words, "data_rove": ""} if targets else {}
    return div(f"picture {classes}", art, *targets, style=size, **group, **attrs)


def _target(scene: Scene, target: Target, key: str, choose: Callable[[str, Any], object]) -> Node:
    x, y, width, height = target.area
    across, down = 100 / scene.width, 100 / scene.height
    attrs: dict[str, Any] = {
        "class": f"fcw-target fcw-{target.effect}" if target.effect else "fcw-target",
        "data-id": f"{key}:{target.key}",
        "style": f"left:{x * across:.2f}%;top:{y * down:.2f}%;width:{width * across:.2f}%;height:{height * down:.2f}%",
    }
    if target.name:
        attrs["aria-label"] = target.name
    if target.pressed is not None:
        attrs["aria-pressed"] = str(target.pressed).lower()
    if sweep := target.sweep:
        shares = ((sweep.origin - x) / width, sweep.step / width, (sweep.top - y) / height, sweep.height / height)
        attrs["data-sweep"] = " ".join([*(f"{share:.4f}" for share in shares), str(sweep.most), str(int(sweep.on_tap))])
    if target.grip is not None:
        attrs["data-grip"] = target.grip
    if target.drops:
        attrs["data-drops"] = target.drops

    def handle(value: object) -> None:
        swept = type(value) is int and sweep and 0 <= value <= sweep.most
        if value is None or swept or isinstance(value, bool) or (isinstance(value, str) and target.drops):
            choose(target.key, value)

    # One without a name is a shortcut for a pointer, beside real buttons that do the same.
    return Node("button" if target.name else "div", attrs, handler=handle)


def stars(earned: int, out_of: int, label: str) -> Node:
    return el("span", "stars", "★" * min(earned, out_of) + "☆" * (out_of - earned), role="img", aria_label=label)


def table(headings: Iterable[str], rows: Iterable[Iterable[Child]]) -> Node:
    head = el("tr", "", *(el("th", "", heading, scope="col") for heading in headings))
    body = (el("tr", "", *(el("td", "", cell) for cell in cells)) for cells in rows)
    return el("table", "table", el("thead", "", head), el("tbody", "", *body))
