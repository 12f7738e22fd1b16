"""Puts a screen's tree into its reader's words, and keeps what each part does."""

from collections.abc import Callable, Iterable
from typing import Any

from ...core.messages import Text
from ...drawing.painters.svg import Element, svg_tree
from ...drawing.scene import Scene
from ...language.speech import phrase_book
from ...language.stacking import split_fractions
from .glossing import Glossing
from .screen import Screen
from .ui import Node, Ready, Stacked

_SHUT_OFF = {"inert", "aria-hidden"}


class Page:
    def __init__(self, screen: Screen) -> None:
        banner, facts, screen = screen.banner(), screen.facts(), screen.showing()
        self._nodes = Glossing(screen).parts(child for child in (banner, *screen.view()) if child)
        self._facts = {
            "epoch": screen.epoch,
            "layout": screen.layout,
            "title": screen.locale.say(screen.title),
            "room": str(screen.room.width),
            "speech": phrase_book(screen.locale),
            **screen.looks(),
            **facts,
        }
        self.epoch, self.locale = screen.epoch, screen.locale
        self.handlers: dict[str, Callable[[Any], object]] = {}
        self.main_scene: Scene | None = None
        self._index(self._nodes, active=True)

    def tree(self, *, has_canvas: bool) -> Element:
        facts = {**self._facts, "canvas": has_canvas and self.main_scene is not None}
        return "page", facts, self._elements(self._nodes, has_canvas)

    def _index(self, nodes: Iterable[object], *, active: bool) -> None:
        for node in nodes:
            if isinstance(node, Ready) and active and node.handler:
                self.handlers[node.key] = node.handler
            elif isinstance(node, Node):
                if node.handler and active:
                    self.handlers[node.attrs["data-id"]] = node.handler
                if "data-canvas" in node.attrs:
                    self.main_scene = node.scene
                self._index(node.children, active=active and not _SHUT_OFF & node.attrs.keys())

    def _elements(self, nodes: Iterable[Node | Ready | Stacked | Text], has_canvas: bool) -> tuple[Element | str, ...]:
        elements: list[Element | str] = []
        for node in nodes:
            if isinstance(node, Node):
                elements.append(self._element(node, has_canvas))
            elif isinstance(node, Ready):
                elements.append(node.element(self.locale))
            elif isinstance(node, Stacked):
                runs = split_fractions(self.locale.say(node.text))
                elements += (run if isinstance(run, str) else _stacked(*run) for run in runs)
            else:
                elements.append(self.locale.say(node))
        return tuple(elements)

    def _element(self, node: Node, has_canvas: bool) -> Element:
        say, scene = self.locale.say, node.scene
        attrs = {name: value if type(value) is str else say(value) for name, value in node.attrs.items()}
        if scene is None:
            return node.tag, attrs, self._elements(node.children, has_canvas)
        return node.tag, attrs, (svg_tree(scene, self.locale, over_canvas=has_canvas and "data-canvas" in attrs),)


def _stacked(wholes: str, top: str, bottom: str) -> Element:
    parts = ("span", {"class": "fcw-top"}, (top,)), ("span", {"class": "fcw-unseen"}, ("/",)), bottom
    fraction: Element = "span", {"class": "fcw-fraction"}, parts
    return ("span", {"class": "fcw-mixed"}, (wholes, fraction)) if wholes else fraction
