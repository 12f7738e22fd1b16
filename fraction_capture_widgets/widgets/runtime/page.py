"""Puts a screen's tree into its reader's words, and keeps what each part does."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

from ...core.messages import Text
from ...drawing.painters.svg import Element, svg_tree
from ...drawing.scene import Scene
from ...language.speech import phrase_book
from ...language.stacking import tie_fractions
from .languages.switch import switch_buttons, switch_place
from .screen import Screen
from .ui import Node, Ready, Stacked, div

_SHUT_OFF = {"inert", "aria-hidden"}


class Page:
    def __init__(self, outer: Screen, **more_facts: Text) -> None:
        facts, screen = outer.facts(), outer.showing()
        self._lay_out(outer, screen)
        if screen.word and "word:close" not in self.handlers:  # The text that the word was in has gone.
            screen.look_up(None)
            self._lay_out(outer, screen)
        self._facts = {
            "epoch": screen.epoch,
            "layout": screen.layout,
            "title": screen.locale.say(screen.title),
            "room": str(screen.room.width),
            "lang": screen.locale.language,
            "speech": phrase_book(screen.locale),
            **screen.looks(),
            **{name: screen.locale.say(fact) for name, fact in more_facts.items()},
            **facts,
        }
        self.epoch, self.locale = screen.epoch, screen.locale

    def _lay_out(self, outer: Screen, screen: Screen) -> None:
        self._nodes = [child for child in (outer.banner(), *screen.view()) if child]
        if _has_glossed_text(self._nodes):
            from .glossing import Glossing  # A first board has none, so it need not wait for the glossary.

            self._nodes = Glossing(screen).parts(self._nodes)
        self._switch_due = outer.host if outer.host and outer.host.needs_switch else None
        self.handlers: dict[str, Callable[[Any], object]] = {}
        self.timeless: set[str] = set()
        self.main_scene: Scene | None = None
        self._index(self._nodes, active=True)
        if self._switch_due and not outer.is_header:
            self._nodes.insert(0, div("strip above", switch_place()))
            self._index(self._nodes[:1], active=True)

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
                    if node.is_timeless:
                        self.timeless.add(node.attrs["data-id"])
                if self._switch_due and "data-switch" in node.attrs:
                    node.children = [*switch_buttons(self._switch_due, node.attrs["data-switch"])]
                    self._switch_due = None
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
                elements += _with_stacks(self.locale.say(node.text))
            else:
                elements.append(self.locale.say(node))
        return tuple(elements)

    def _element(self, node: Node, has_canvas: bool) -> Element:
        say, scene = self.locale.say, node.scene
        # A key is the same in every language, or a switch would empty a form.
        attrs = {
            name: value if type(value) is str else str(value) if name == "data-key" else say(value)
            for name, value in node.attrs.items()
        }
        if scene is None:
            return node.tag, attrs, self._elements(node.children, has_canvas)
        return node.tag, attrs, (svg_tree(scene, self.locale, over_canvas=has_canvas and "data-canvas" in attrs),)


def _has_glossed_text(nodes: Iterable[object]) -> bool:
    return any(
        _has_glossed_text(node.children) if isinstance(node, Node) else isinstance(node, Stacked) and node.is_glossed
        for node in nodes
    )


def _with_stacks(text: str) -> Iterator[Element | str]:
    for run in tie_fractions(text):
        if isinstance(run, str):
            yield run
        else:
            before, top, bottom, after = run
            parts: list[Element | str] = [before, _stacked(top, bottom), after]
            tied = tuple(part for part in parts if part)
            yield ("span", {"class": "fcw-tied"}, tied) if len(tied) > 1 else tied[0]


def _stacked(top: str, bottom: str) -> Element:
    parts = ("span", {"class": "fcw-top"}, (top,)), ("span", {"class": "fcw-unseen"}, ("/",)), bottom
    return "span", {"class": "fcw-fraction"}, parts
