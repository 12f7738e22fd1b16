"""Facts that hold for every polygon with so many sides, each with a reason that a child can follow."""

from functools import cache
from typing import NamedTuple

from ..geometry.names import CONVEX
from ..geometry.properties import CARDS, Property
from ..messages import Text, _, sentences


class Said(NamedTuple):
    """That a polygon has a property, or that it has not."""

    card: Property
    holds: bool = True

    def denied(self) -> "Said":
        return Said(self.card, not self.holds)


class Fact(NamedTuple):
    given: tuple[Said, ...]
    follows: tuple[Said, ...]
    reason: Text


def _exactly(number: int, counted: str) -> Said:
    return Said(Property(counted, "exactly", number))


def _some(counted: str, number: int = 1) -> Said:
    return Said(Property(counted, "at least", number))


_FOLDS, _PAIRS = "lines of symmetry", "pairs of parallel sides"
_SQUARE_CORNERS, _EQUAL_SIDES = Said(CARDS["all_right_angles"]), Said(CARDS["all_sides_equal"])
_EQUAL_ANGLES, _OPPOSITES_EQUAL = Said(CARDS["all_angles_equal"]), Said(CARDS["opposite_sides_equal"])
_PARALLELOGRAM, _KITE = Said(CARDS["opposite_sides_parallel"]), Said(Property("neighbouring sides equal", "all"))
_MIRRORED = _some("opposite sides mirrored")

WHY_NO_DENT = {
    Said(CONVEX): _("A reflex angle makes a dent. No shape can have a dent and also have none."),
    _SQUARE_CORNERS: _(
        "A dent is a reflex angle, which is more than 180°. A shape with only right angles has no angle that wide."
    ),
    _EQUAL_ANGLES: _("No polygon has a dent at every corner. So if its angles are all equal, it has no dent."),
}
"""These hold for any number of sides."""

_TRIANGLES = (
    Fact((), (_exactly(0, _PAIRS),), _("Every two sides of a triangle meet at a corner, so none are parallel.")),
    Fact(
        (_EQUAL_SIDES,),
        (_EQUAL_ANGLES,),
        _("If a triangle has three equal sides, any corner folds onto any other. So its angles are equal too."),
    ),
    Fact((_EQUAL_ANGLES,), (_EQUAL_SIDES,), _("Across from equal angles, a triangle has equal sides.")),
    Fact(
        (_exactly(2, "equal sides"),),
        (_exactly(2, "equal angles"), _exactly(1, _FOLDS)),
        _("With just two equal sides, a triangle folds in half in just one way. Two of its angles land on each other."),
    ),
    Fact(
        (_exactly(0, "equal sides"),),
        (_exactly(0, "equal angles"), _exactly(0, _FOLDS)),
        _("If all three sides differ, so do the angles across from them. No fold can match one side with another."),
    ),
    *(
        Fact(
            (_exactly(count, "right angles"),),
            (_exactly(count, "pairs of perpendicular sides"),),
            _("Two sides of a triangle are perpendicular just when they make a right angle."),
        )
        for count in (0, 1)
    ),
)
_QUADRILATERALS = (
    Fact((_SQUARE_CORNERS,), (_EQUAL_ANGLES,), _("Right angles are all the same size.")),
    Fact(
        (_SQUARE_CORNERS,),
        (_PARALLELOGRAM, _exactly(4, "pairs of perpendicular sides")),
        _("After two square corners, you face the opposite way. So with four, opposite sides are parallel."),
    ),
    Fact(
        (_EQUAL_SIDES,),
        (_OPPOSITES_EQUAL, _KITE),
        _("If all four sides are equal, then any two are: those across from each other, and those that meet."),
    ),
    Fact(
        (_OPPOSITES_EQUAL,),
        (_PARALLELOGRAM,),
        _("When both pairs of opposite sides are equal, each pair holds the other pair parallel."),
    ),
    Fact(
        (_PARALLELOGRAM,),
        (_exactly(2, _PAIRS),),
        _("When all four sides have a parallel partner, that makes two pairs."),
    ),
    Fact(
        (_some(_PAIRS, 2),),
        (_PARALLELOGRAM,),
        _("Sides that meet are not parallel. So two parallel pairs must be the opposite sides."),
    ),
    Fact(
        (_PARALLELOGRAM,),
        (_OPPOSITES_EQUAL, _some("equal sides", 2), _some("equal angles", 2)),
        _("Give a parallelogram a half turn, and it fits on itself. So its opposite sides and angles are equal."),
    ),
    Fact(
        (_some(_PAIRS),),
        (_exactly(0, "reflex angles"),),
        _("Two parallel sides are like train tracks. The other two each join one track to the other, with no dent."),
    ),
    Fact(
        (_PARALLELOGRAM, _some("right angles")),
        (_SQUARE_CORNERS,),
        _("A side that is square to one of two parallel sides is square to both. So one right angle makes four."),
    ),
    Fact(
        (_some(_PAIRS),),
        (
            Said(Property("acute angles", "at most", 2)),
            Said(Property("obtuse angles", "at most", 2)),
            _exactly(1, "right angles").denied(),
        ),
        _("A side that joins two parallel sides has two right angles, or else one acute and one obtuse angle."),
    ),
    Fact(
        (_PARALLELOGRAM, _exactly(0, "right angles")),
        (_exactly(2, "acute angles"), _exactly(2, "obtuse angles"), _exactly(0, "pairs of perpendicular sides")),
        _("When a parallelogram leans, two of its corners close up and the other two open out."),
    ),
    Fact(
        (_KITE, _some(_PAIRS)),
        (_PARALLELOGRAM, _EQUAL_SIDES),
        _("A kite folds in half. So if two of its sides are parallel, the other two are too. Then it is a rhombus."),
    ),
    Fact(
        (_KITE,),
        (_some(_FOLDS), _some("equal sides", 2), _some("equal angles", 2)),
        _("Fold between the equal sides that meet. Each side lands on its partner, and one angle on another."),
    ),
    Fact(
        (_SQUARE_CORNERS,),
        (_MIRRORED, _some(_FOLDS, 2)),
        _("A rectangle folds in half from side to side, and from top to bottom."),
    ),
    Fact((_EQUAL_SIDES,), (_some(_FOLDS, 2),), _("A rhombus folds in half from corner to corner, both ways.")),
    Fact(
        (_MIRRORED,),
        (_some(_PAIRS), _some(_FOLDS), _some("equal sides", 2), _some("equal angles", 2)),
        _("A fold through the middles of two sides is square to both, so they are parallel. The other two match."),
    ),
    Fact(
        (_MIRRORED, _some("right angles")),
        (_SQUARE_CORNERS,),
        _("If it folds through the middles of two sides, one right angle makes four."),
    ),
    Fact(
        (_MIRRORED, _PARALLELOGRAM),
        (_SQUARE_CORNERS,),
        _("A parallelogram that folds from side to side cannot lean. Its corners are square."),
    ),
    Fact(
        (_some(_FOLDS, 2),),
        (_exactly(3, _FOLDS).denied(), Said(Property(_FOLDS, "at most", 4)), _PARALLELOGRAM),
        _("Only a rectangle or a rhombus has more than one fold. They have 2, or 4 if they are squares."),
    ),
    Fact((_some(_FOLDS, 3),), (_SQUARE_CORNERS, _EQUAL_SIDES), _("Only a square folds in more than two ways.")),
    Fact(
        (_PARALLELOGRAM, _some(_FOLDS)),
        (_some(_FOLDS, 2),),
        _("A parallelogram that folds in half is a rectangle or a rhombus, and those fold in at least two ways."),
    ),
)


@cache
def facts_about(sides: int) -> tuple[Fact, ...]:
    size = 180 * (sides - 2) / sides
    kind = "acute angles" if size < 90 else "right angles" if size == 90 else "obtuse angles"
    each_gets = f"{size:.0f}°" if size.is_integer() else _("about {degrees}°", degrees=round(size))
    which_is = {
        "acute angles": _("That is an acute angle. It is not a right angle, and it is not obtuse."),
        "right angles": _("That is a right angle. It is not acute, and it is not obtuse."),
        "obtuse angles": _("That is an obtuse angle. It is not a right angle, and it is not acute."),
    }[kind]
    opposites = (_PARALLELOGRAM, _OPPOSITES_EQUAL, _exactly(sides // 2, _PAIRS))
    general = (
        Fact(
            (_EQUAL_ANGLES,),
            (Said(Property(kind, "all")),),
            sentences(
                _(
                    "Share {total}° equally among {count} corners, and each gets {size}.",
                    total=180 * (sides - 2),
                    count=sides,
                    size=each_gets,
                ),
                which_is,
            ),
        ),
        Fact(
            (_some("right angles"),),
            (_some("pairs of perpendicular sides"),),
            _("The sides of a right angle are perpendicular."),
        ),
        Fact(
            (_EQUAL_SIDES, _EQUAL_ANGLES),
            (_exactly(sides, _FOLDS),),
            _("With equal sides and equal angles, it has one fold for each of its {count} sides.", count=sides),
        ),
        Fact(
            (_EQUAL_SIDES, _EQUAL_ANGLES),
            (_exactly(0, _PAIRS),) if sides % 2 else opposites,
            _("In a regular polygon with an odd number of sides, each side faces a corner. None are parallel.")
            if sides % 2
            else _(
                "In a regular polygon with an even number of sides, each side is parallel to the one across from it."
            ),
        ),
        Fact(
            (),
            (Said(Property(_FOLDS, "at most", sides)),),
            _(
                "Each end of a fold must be a corner or the middle of a side. So there are {count} folds at most.",
                count=sides,
            ),
        ),
    )
    return (*{3: _TRIANGLES, 4: _QUADRILATERALS}.get(sides, ()), *general)
