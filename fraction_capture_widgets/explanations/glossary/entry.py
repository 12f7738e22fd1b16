"""One word of the glossary."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from ...core.messages import Message
from ...drawing.scene import Group, Scene, Shape
from ...language.locale import Locale

WIDTH, HEIGHT = 160, 100
Drawing = Sequence[Shape | Group]


class Entry(NamedTuple):
    forms: Message
    """Each way that it is written, with commas between. The first is its heading."""
    meaning: Message
    draw: Callable[[], Drawing]
    is_hard: bool = True
    """An everyday word, or one with other meanings, is listed but is not marked in a sentence."""

    def spellings(self, locale: Locale) -> list[str]:
        return [form.strip() for form in locale.say(self.forms).split(",") if form.strip()]

    def picture(self) -> Scene:
        return Scene.of(WIDTH, HEIGHT, self.meaning, self.draw())
