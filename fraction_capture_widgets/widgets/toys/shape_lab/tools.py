"""Each tool of the lab: where it lies, what a gesture does to it, and what it then finds.

A place is a corner or the middle of a side, numbered as in `mirror_places`.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import ClassVar

from ....core.geometry.polygon import Polygon
from ....core.messages import Capitalised, Text, _
from ....drawing.scene import Gesture, Scene
from ....drawing.shapes.lab.angles import angle_scene, protractor, square_corner
from ....drawing.shapes.lab.bench import View, least_turn, place_held
from ....drawing.shapes.lab.folding import Crease, folding_scene
from ....drawing.shapes.lab.ruler import ruler_scene
from ....drawing.shapes.lab.sliding import sliding_scene
from ....drawing.shapes.lab.turning import turntable_scene
from . import findings

Buttons = dict[str, tuple[Text, Callable[[], None]]]
_STEP, _SETTLES_WITHIN = 15, 4


@dataclass
class Specimen:
    """What is being looked at. It stays turned from one tool to the next."""

    shape: Polygon
    name: Text
    turn: float = 0


class Tool:
    key: ClassVar[str]
    label: ClassVar[Text]

    def __init__(self, specimen: Specimen) -> None:
        self.specimen, self.shape = specimen, specimen.shape
        self.on: tuple[int, ...] = ()
        """The corners, sides or places that it has been put on, in order."""

    def scene(self, view: View) -> Scene:
        raise NotImplementedError

    def advice(self) -> Text:
        """What to do with it, until it has found something."""
        raise NotImplementedError

    def places(self) -> Sequence[int]:
        """Where it is, for a screen reader."""
        return self.on

    def touch(self, gesture: Gesture, place: int) -> None:
        """`place` is the one that was tapped, or dropped on."""
        raise NotImplementedError

    def buttons(self) -> Buttons:
        raise NotImplementedError

    def finding(self) -> Text | None:
        """None until it has been used."""
        raise NotImplementedError


class Turn(Tool):
    key, label = "turn", _("Turn")
    _has_turned = False

    def advice(self) -> Text:
        return _("Drag the shape around to turn it, or pick another tool.")

    def scene(self, view: View) -> Scene:
        return turntable_scene(view)

    def touch(self, gesture: Gesture, place: int) -> None:
        if not gesture.drop:
            return self._turn_by(_STEP)
        # It settles where it began, or on a level side.
        turn = self.specimen.turn + gesture.drop.turn
        to_level = min((least_turn(each - turn, 180) for each in self.shape.directions), key=abs)
        nudges = (nudge for nudge in (least_turn(-turn), to_level) if abs(nudge) < _SETTLES_WITHIN)
        return self._turn_by(gesture.drop.turn + next(nudges, round(turn) - turn))

    def buttons(self) -> Buttons:
        return {
            "left": (_("Turn left"), partial(self._turn_by, -_STEP)),
            "right": (_("Turn right"), partial(self._turn_by, _STEP)),
        }

    def finding(self) -> Text | None:
        return findings.turn_found(Capitalised(self.specimen.name), self.specimen.turn) if self._has_turned else None

    def _turn_by(self, degrees: float) -> None:
        self.specimen.turn += degrees
        self._has_turned = True


class _Measure(Tool):
    """It lies on one corner, or on one side."""

    def touch(self, gesture: Gesture, place: int) -> None:
        self.on = (place // 2,)

    def _move_on(self) -> None:
        self.on = ((self.on[0] + 1) % self.shape.side_count if self.on else 0,)


class SquareCorner(_Measure):
    key, label = "corner", _("Corner")
    is_flipped = False

    def advice(self) -> Text:
        return _("Drag the square corner onto an angle, or tap a corner of the shape.")

    def places(self) -> Sequence[int]:
        return [2 * corner for corner in self.on]

    def scene(self, view: View) -> Scene:
        return angle_scene(view, square_corner, *self.on, is_flipped=self.is_flipped)

    def buttons(self) -> Buttons:
        return {"onward": (_("Next corner"), self._move_on), "flip": (_("Other arm"), self._flip)}

    def finding(self) -> Text | None:
        return findings.square_found(self.shape, *self.on) if self.on else None

    def _flip(self) -> None:
        self.on, self.is_flipped = self.on or (0,), not self.is_flipped


class Protractor(SquareCorner):
    key, label = "protractor", _("Protractor")

    def advice(self) -> Text:
        return _("Drag the protractor onto an angle, or tap a corner of the shape.")

    def scene(self, view: View) -> Scene:
        return angle_scene(view, protractor, *self.on, is_flipped=self.is_flipped)

    def finding(self) -> Text | None:
        return findings.protractor_found(self.shape, *self.on) if self.on else None


class Ruler(_Measure):
    key, label = "ruler", _("Ruler")

    def advice(self) -> Text:
        return _("Drag the ruler onto a side, or tap a side.")

    def places(self) -> Sequence[int]:
        return [2 * side + 1 for side in self.on]

    def scene(self, view: View) -> Scene:
        return ruler_scene(view, *self.on)

    def buttons(self) -> Buttons:
        return {"onward": (_("Next side"), self._move_on)}

    def finding(self) -> Text | None:
        return findings.ruler_found(self.shape, *self.on) if self.on else None


class Slide(Tool):
    key, label = "slide", _("Slide")
    _copies: tuple[int, ...] = ()

    def advice(self) -> Text:
        if self.on:
            return _("You have a copy of this side. Now tap another side, or drag it there.")
        return _("Drag one side onto another, or tap one side and then another.")

    def places(self) -> Sequence[int]:
        return [2 * side + 1 for side in self.on]

    def scene(self, view: View) -> Scene:
        return sliding_scene(view, *self.on, copies=self._copies)

    def touch(self, gesture: Gesture, place: int) -> None:
        side = place // 2
        if gesture.drop:
            if (held := place_held(gesture)) is not None and held // 2 not in self.on[-1:]:
                self._copy(held // 2)
            self._lay_on(side)
        elif len(self.on) != 1:
            self._copy(side)
        elif side == self.on[0]:
            self.on = ()
        else:
            self._lay_on(side)

    def buttons(self) -> Buttons:
        return {"other": (_("Copy next side"), self._copy_next), "onward": (_("Slide it on"), self._slide_on)}

    def finding(self) -> Text | None:
        return findings.slide_found(self.shape, *self.on) if len(self.on) == 2 else None

    def _copy(self, side: int) -> None:
        self.on, self._copies = (side,), (*self._copies, side)

    def _lay_on(self, side: int) -> None:
        self.on = (side,) if side == self.on[0] else (self.on[0], side)

    def _copy_next(self) -> None:
        self._copy((self.on[0] + 1) % self.shape.side_count if self.on else 0)

    def _slide_on(self) -> None:
        if not self.on:
            self._copy(0)
        onward = ((self.on[-1] + step) % self.shape.side_count for step in (1, 2))
        self._lay_on(next(side for side in onward if side != self.on[0]))


class Fold(Tool):
    key, label = "fold", _("Fold")

    def advice(self) -> Text:
        if self.on:
            return _("The fold starts at the big dot. Now tap another dot.")
        return _("Drag from one dot to another to fold there, or tap two dots.")

    @property
    def _crease(self) -> Crease | None:
        return (self.on[0], self.on[1]) if len(self.on) == 2 else None

    def scene(self, view: View) -> Scene:
        return folding_scene(view, self._crease, self.on[0] if len(self.on) == 1 else None)

    def touch(self, gesture: Gesture, place: int) -> None:
        if gesture.drop and (start := place_held(gesture)) is not None:
            self.on = (place,) if start == place else (start, place)
        elif len(self.on) != 1:
            self.on = (place,)
        else:
            self.on = () if place in self.on else (*self.on, place)

    def buttons(self) -> Buttons:
        return {"onward": (_("Next fold"), self._next_fold), "unfold": (_("Unfold"), self._unfold)}

    def finding(self) -> Text | None:
        return findings.fold_found(self.shape, self._crease) if self._crease else None

    def _next_fold(self) -> None:
        """Only a line to the place halfway round can be a line of symmetry, so these are the ones worth trying."""
        count = self.shape.side_count
        place = (self.on[0] + len(self.on) - 1) % count if self.on else 0
        self.on = place, place + count

    def _unfold(self) -> None:
        self.on = ()


TOOLS: tuple[type[Tool], ...] = Turn, SquareCorner, Protractor, Ruler, Slide, Fold
