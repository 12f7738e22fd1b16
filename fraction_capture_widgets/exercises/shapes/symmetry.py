"""Questions on lines of symmetry."""

import math
from dataclasses import dataclass
from functools import cache
from itertools import pairwise, product
from typing import Self

from ...core.errors import InputError
from ...core.fractions.written import TypedNumber
from ...core.geometry import mistakes
from ...core.geometry.pegs import Peg
from ...core.geometry.polygon import Polygon, point_at
from ...core.geometry.properties import CARDS
from ...core.messages import Series, Text, _, ngettext, sentences
from ...core.misconceptions import first_that_fits
from ...drawing.questions.shape_folds import PEGS, crease_scene, folded_scene, half_scene, peg_name
from ...drawing.scene import Scene
from ...drawing.shapes.clearance import reflected
from ...explanations.explanation import Explanation, Step
from ...games.chance import Chance
from ..forms import YES_NO, ChooseIt, Dots, PlotIt
from ..question import View
from ..scope import NoQuestion, Scope
from .shared import TURNED, CountOnPolygon, is_plain, polygon, polygon_for

FOLD_IT = _("Imagine folding on the dashed line. Would each corner land on a corner?")
TRY_FOLDS = _("Try folds through the corners, and through the middles of the sides.")
_MIDDLE = PEGS // 2
_PEGS = list(product(range(PEGS), range(PEGS)))


def _ends(shape: Polygon, place: int) -> list[tuple[float, float]]:
    return [point_at(shape.float_vertices, at) for at in (place, place + shape.side_count)]


def is_upright(shape: Polygon, place: int) -> bool:
    (x1, _y1), (x2, _y2) = _ends(shape, place)
    return math.isclose(x1, x2, abs_tol=1e-9)


def _is_clear(shape: Polygon, place: int) -> bool:
    """Whether the fold works, or else misses by enough to see."""
    corners, ends = shape.float_vertices, _ends(shape, place)
    miss = max(min(math.dist(reflected(corner, *ends), other) for other in corners) for corner in corners)
    size = max(math.dist(one, other) for one in corners for other in corners)
    return place in shape.mirror_places or ("reflex" not in shape.angle_kinds and miss > size / 7)


@cache
def _creases(level: int, works: bool) -> list[tuple[str, int]]:
    """Level and upright lines first, then diagonals, and then any."""
    found = []
    for letter in ("ABCDEGHJKQvwy", "BBDEEGKNQfw", "BCEGJKNRbcdefuxy")[level - 1]:
        shape = polygon(letter)
        for place in range(shape.side_count):
            (_x1, y1), (_x2, y2) = _ends(shape, place)
            suits = (is_upright(shape, place) or math.isclose(y1, y2, abs_tol=1e-9), place % 2 == 0, True)[level - 1]
            if suits and (place in shape.mirror_places) == works and _is_clear(shape, place):
                found.append((letter, place))
    return found


def _halves_match_when_turned(shape: Polygon) -> bool:
    return mistakes.fits(shape, (CARDS["opposite_sides_parallel"], CARDS["opposite_sides_equal"]))


def fold_steps(shape: Polygon, place: int) -> list[Step]:
    folded = Step(
        _("Fold on the dashed line. The heavy line shows where one part lands."), picture=folded_scene(shape, place)
    )
    if place in shape.mirror_places:
        return [folded, Step(_("It lands exactly on the other part. The dashed line is a line of symmetry."))]
    same = _("The two parts are the same size and shape, but that is not enough.")
    missed = _("One part sticks out past the other. The dashed line is not a line of symmetry.")
    return [folded, Step(sentences(same if _halves_match_when_turned(shape) else None, missed))]


@dataclass(frozen=True)
class IsItAFold(ChooseIt):
    kind = "is_it_a_fold"
    shape: Polygon
    place: int
    """Where the line starts, numbered as in `mirror_places`."""

    @classmethod
    def generate(cls, chance: Chance, scope: Scope) -> Self:
        letter, place = chance.choice(_creases(scope.level, chance.percent(50)))
        return cls(polygon(letter, chance.choice(TURNED) if scope.level == 3 else 0), place)

    def view(self) -> View:
        prompt = _("Is the dashed line a line of symmetry?")
        return View(prompt, FOLD_IT, crease_scene(self.shape, self.place), YES_NO)

    @property
    def key(self) -> int:
        return int(self.place not in self.shape.mirror_places)

    def diagnose(self, chosen: int) -> str | None:
        halves = self.shape.side_count == 3 or _halves_match_when_turned(self.shape)
        return first_that_fits(halving_line_is_symmetry=chosen < self.key and halves)

    def nudge(self, answer: int) -> Text:
        return _("Which parts would lie on each other, if you folded it there?")

    def what_it_means(self, answer: int) -> Text:
        if answer:
            return _("That would mean that one part sticks out when you fold it.")
        return _("That would mean that every corner lands on a corner when you fold it.")

    def one_way(self, answer: int) -> Explanation:
        return Explanation(self.view().prompt, tuple(fold_steps(self.shape, self.place)))

    def is_sound(self) -> bool:
        return self.place < self.shape.side_count and is_plain(self.shape) and _is_clear(self.shape, self.place)


@dataclass(frozen=True)
class CountSymmetry(CountOnPolygon):
    kind = "count_symmetry"

    @classmethod
    def generate(cls, chance: Chance, scope: Scope) -> Self:
        return cls(polygon_for(chance, scope, "CDEGJKQuvy", "ABBDEFKNOQx", "BHILNPRbcdg"), "lines of symmetry")

    def diagnose(self, typed: TypedNumber) -> str | None:
        return mistakes.in_symmetry_count(self.shape, int(typed.value)) if typed.form == "whole" else None


def _along_and_away(mirror: str, peg: Peg) -> tuple[int, int]:
    x, y = peg
    return {"upright": (y, x - _MIDDLE), "level": (x, y - _MIDDLE), "slanting": (x + y, y - x)}[mirror]


@cache
def _beside(mirror: str, side: int) -> list[Peg]:
    """The pegs on one side of the line, or with 0 those on it, in order along it."""
    places = sorted((_along_and_away(mirror, peg), peg) for peg in _PEGS)
    return [peg for (_along, away), peg in places if (away > 0) - (away < 0) == side]


@dataclass(frozen=True)
class CompleteTheHalf(PlotIt):
    kind = "complete_the_half"
    mirror: str
    half: tuple[Peg, ...]
    """From one end on the fold line to the other."""
    ringed: tuple[int, ...]
    """The corners whose matches are missing."""

    @classmethod
    def generate(cls, chance: Chance, scope: Scope) -> Self:
        mirror = scope.by_level("upright", "level", "slanting")
        on_line, count = _beside(mirror, 0), scope.by_level(2, 3, 2)
        start, end = chance.choice(on_line[:2]), chance.choice(on_line[-2:])
        first, last = (_along_and_away(mirror, peg)[0] for peg in (start, end))
        side = _beside(mirror, chance.choice(scope.by_level((-1,), (-1, 1), (-1, 1))))
        pegs = [peg for peg in side if first <= _along_and_away(mirror, peg)[0] <= last]
        corners = sorted((chance.choice(pegs) for _corner in range(count)), key=pegs.index)
        ringed = tuple(range(1, count + 1)) if scope.level == 3 else (chance.between(1, count),)
        made = cls(mirror, (start, *corners, end), ringed)
        if not made.is_sound():
            raise NoQuestion
        return made

    def view(self) -> View:
        asked = ngettext(
            "Finish the shape: which peg matches the corner with a ring?",
            "Finish the shape: which pegs match the corners with rings?",
            len(self.ringed),
        )
        return View(
            sentences(_("The dashed line is a line of symmetry."), asked),
            hint=_("Go from a ring to the dashed line by the shortest way. Then go just as far on the other side."),
        )

    @property
    def places(self) -> int:
        return PEGS * PEGS

    def _image(self, peg: Peg) -> Peg:
        x, y = peg
        return {"upright": (PEGS - 1 - x, y), "level": (x, PEGS - 1 - y), "slanting": (y, x)}[self.mirror]

    @property
    def _rings(self) -> list[Peg]:
        return [self.half[corner] for corner in self.ringed]

    @property
    def key(self) -> Dots:
        return tuple(row * PEGS + column for column, row in map(self._image, self._rings))

    def scene(self, dots: Dots, width: int, *route: Peg) -> Scene:
        """The dots are joined up, in order along the line, once they are all there."""
        pegs = sorted(map(_peg, dots), key=lambda peg: _along_and_away(self.mirror, peg))
        other: list[Peg | None] = list(map(self._image, self.half))
        for at, corner in enumerate(self.ringed):
            other[corner] = pegs[at] if len(pegs) == len(self.ringed) else None
        return half_scene(self.half, other, self._rings, pegs, width, route=route)

    def _folding(self, dots: Dots, peg: Peg) -> Scene:
        return self.scene(dots, 260, peg, self._image(peg))._replace(targets=())

    def about(self, answer: Dots) -> list[Step]:
        peg = next(_peg(place) for place in answer if place not in self.key)
        folded = _("When you fold, it lands at the other end of the dotted line, and not on a ring.")
        if self._image(peg) == peg:
            folded = _("That peg is on the fold line, so it does not move when you fold.")
        text = sentences(_("You chose the peg {peg}.", peg=peg_name(peg)), folded)
        return [Step(text, picture=self._folding(answer, peg))]

    def one_way(self, answer: Dots) -> Explanation:
        across, steps = _("Follow the dotted line from its ring. It crosses the fold line at a square corner."), []
        for done, ring in enumerate(self._rings, 1):
            far = ngettext(
                "The ring is {count} step from the fold line. So go {count} step past it.",
                "The ring is {count} steps from the fold line. So go {count} steps past it.",
                abs(_along_and_away(self.mirror, ring)[1]),
            )
            if self.mirror == "slanting":
                far = _("Go on until the fold line is exactly halfway.")
            found = _("The matching corner is {peg}.", peg=peg_name(self._image(ring)))
            steps += [Step(across, picture=self._folding(self.key[:done], ring)), Step(sentences(far, found))]
        return Explanation(self.view().prompt, tuple(steps))

    def describe(self, answer: Dots) -> Text:
        return Series(tuple(peg_name(_peg(place)) for place in sorted(answer)), "; ")

    def summary(self) -> Text:
        return _("{prompt} ({picture})", prompt=self.view().prompt, picture=self.scene((), 260).words)

    def is_sound(self) -> bool:
        corners = [corner for corner in range(1, len(self.half) - 1) if corner in self.ringed]
        if not (corners and corners == list(self.ringed) and len(self.half) < 8 and set(self.half) <= set(_PEGS)):
            return False
        along, (start, *away, end) = zip(*(_along_and_away(self.mirror, peg) for peg in self.half), strict=True)
        # Corners that keep going one way along the line make an outline that cannot cross itself.
        is_onward = along[0] <= along[1] and along[-2] <= along[-1] and all(a < b for a, b in pairwise(along[1:-1]))
        if start or end or not is_onward or min(away) * max(away) <= 0:
            return False
        try:
            angles = Polygon(self.half).angles
        except InputError:
            return False
        return len(angles) == len(self.half) and all(25 < angle < 335 and abs(angle - 180) > 20 for angle in angles)


def _peg(place: int) -> Peg:
    return place % PEGS, place // PEGS
