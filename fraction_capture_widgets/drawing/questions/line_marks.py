"""A number line of equal steps, on which a mark is to be chosen."""

import math
from typing import NamedTuple

from ...core.fractions.written import WrittenFraction, plainly
from ...core.messages import Text, _, ngettext, sentences
from ..marks import stacked
from ..scene import FINGER, Area, Disc, Figure, Lines, Scene, Shape, Target, line

_WIDEST, _IN_HELP, _MARGIN = 640, 440, 24


def where_it_is(number: object, steps: int) -> Text:
    return ngettext(
        "From 0, {number} is {count} step along.", "From 0, {number} is {count} steps along.", steps, number=number
    )


def where_the_dot_is(steps: int) -> Text:
    return ngettext("The dot is {count} step from 0.", "The dot is {count} steps from 0.", steps)


class MarkedLine(NamedTuple):
    steps: int
    named: tuple[tuple[int, WrittenFraction], ...]
    """The marks that have a number under them, each by its steps from 0."""

    @classmethod
    def of_wholes(cls, wholes: int, size: int) -> "MarkedLine":
        return cls(wholes * size, tuple((whole * size, WrittenFraction(whole, 1)) for whole in range(wholes + 1)))

    def to_choose_on(self, chosen: int | None, room: int) -> Scene:
        scene = self._scene(min(room, _WIDEST), 40, chosen, [])
        half, targets = (scene.width - 2 * _MARGIN) / self.steps / 2, []
        for place in range(self.steps + 1):
            x = self._x(place, scene.width)
            left, right = max(x - half, 0), min(x + half, scene.width)
            area, effect = Area(left, 4, right - left, 60), "slight" if right - left < FINGER else ""
            called = ngettext("{count} step from 0", "{count} steps from 0", place)
            targets.append(Target(str(place), area, called, place == chosen, effect=effect))
        return scene._replace(targets=tuple(targets))

    def with_dot(self, place: int) -> Scene:
        return self._scene(_IN_HELP, 40, place, [])

    def counted(self, place: int, number: WrittenFraction, stride: int = 1) -> Scene:
        """With hops of `stride` steps from 0 to the dot, and the dot's number above it."""
        y, reach = 88, stride * (_IN_HELP - 2 * _MARGIN) / self.steps / 2
        turns = [math.pi * part / 10 for part in range(11)]
        middles = (self._x(start, _IN_HELP) + reach for start in range(0, place, stride))
        hops = tuple(
            tuple((x - reach * math.cos(turn), y - 10 - min(reach, 16) * math.sin(turn)) for turn in turns)
            for x in middles
        )
        shapes = [Lines(hops, "accent", 2), *stacked((self._x(place, _IN_HELP), 27), number, 17, "lit")]
        scene = self._scene(_IN_HELP, y, place, shapes)
        return scene._replace(words=sentences(scene.words, _("A dot is at {place}.", place=plainly(number))))

    def _x(self, place: int, width: float) -> float:
        return _MARGIN + (width - 2 * _MARGIN) * place / self.steps

    def _scene(self, width: int, y: float, dot: int | None, beneath: list[Shape]) -> Scene:
        marks = [self._x(place, width) for place in range(self.steps + 1)]
        shapes = [
            *beneath,
            line((marks[0], y), (marks[-1], y), "ink", 2.5),
            Lines(tuple(((x, y - 8), (x, y + 8)) for x in marks), "ink", 1.5),
        ]
        words: list[Text] = [
            ngettext("A number line with {count} step.", "A number line with {count} equal steps.", self.steps)
        ]
        for place, number in self.named:
            x, below = marks[place], 28 if number.denominator == 1 else 41
            shapes += [line((x, y - 13), (x, y + 13), "ink", 3), *stacked((x, y + below), number, 16)]
            if place:
                words.append(where_it_is(plainly(number), place))
        if dot is not None:
            x = marks[dot]
            shapes += [
                Figure(((x, y - 17), (x - 8, y - 32), (x + 8, y - 32)), "lit"),
                Disc((x, y), 7, "lit", "paper", 1.5),
            ]
            words.append(where_the_dot_is(dot))
        height = y + (44 if all(number.denominator == 1 for _place, number in self.named) else 70)
        return Scene.of(width, height, sentences(*words), shapes)
