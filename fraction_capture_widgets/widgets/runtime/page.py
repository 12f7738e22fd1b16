"""Turns a screen's tree into what the input layer is sent, and keeps what each part does."""

import json
from collections.abc import Callable, Iterable
from typing import Any

from ...core.messages import in_words
from ...drawing.painters.svg import to_svg
from ...drawing.scene import Scene
from .screen import Screen
from .ui import Node, Verbatim


class Page:
    def __init__(self, screen: Screen) -> None:
        screen = screen.showing()
        self.nodes = [child for child in screen.view() if child]
        self.epoch, self._layout, self._title = screen.epoch, screen.layout, screen.title
        self._words = screen.settings.words
        self.handlers: dict[str, Callable[[Any], object]] = {}
        self.main_scene: Scene | None = None
        self._index(self.nodes, active=True)

    def _index(self, nodes: Iterable[Node | str], *, active: bool) -> None:
        for node in nodes:
            if isinstance(node, Node):
                if node.handler and active:
                    self.handlers[node.attrs["data-id"]] = node.handler
                if "data-canvas" in node.attrs:
                    self.main_scene = node.scene
                self._index(node.children, active=active and "inert" not in node.attrs)

    def to_json(self, *, has_canvas: bool) -> str:
        page = {
            "epoch": self.epoch,
            "layout": self._layout,
            "title": self._title,
            "canvas": has_canvas and self.main_scene is not None,
            "children": [_plain(node, self._words, has_canvas) for node in self.nodes],
        }
        return json.dumps(page, separators=(",", ":"))


def _plain(node: Node | str, words: str, has_canvas: bool) -> Any:
    if isinstance(node, str):
        return in_words(node, words)
    attrs = node.attrs
    if words != "us" and "aria-label" in attrs:
        attrs = attrs | {"aria-label": in_words(attrs["aria-label"], words)}
    if scene := node.scene:
        if has_canvas and "data-canvas" in attrs:
            attrs = attrs | {
                "role": "img",
                "aria-label": scene.words,
                "style": f"aspect-ratio:{scene.width}/{scene.height}",
            }
        else:
            attrs = attrs | {"svg": in_words(to_svg(scene), words)}
    words = "us" if isinstance(node, Verbatim) else words
    return [node.tag, attrs, [_plain(child, words, has_canvas) for child in node.children]]
