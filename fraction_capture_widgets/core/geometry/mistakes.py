"""Finds the misconception behind a wrong judgement of a polygon. Each function gives None for a right one."""

from collections.abc import Collection, Sequence

from ..misconceptions import first_that_fits
from .polygon import Polygon
from .properties import CARDS, Property

_NEED_RIGHT_ANGLES = (CARDS["all_right_angles"], CARDS["some_right_angle"])
_SEEN_IN_RIGHT_ANGLES = (*_NEED_RIGHT_ANGLES, CARDS["all_angles_equal"], CARDS["some_perpendicular_sides"])


def in_choice(cards: Sequence[Property], taken: Collection[Polygon], left: Collection[Polygon]) -> str | None:
    """For polygons taken as fitting all the cards. One idea must explain every polygon that is wrong."""
    wrong = [shape for shape in taken if not fits(shape, cards)]
    missed = [shape for shape in left if fits(shape, cards)]
    if wrong:
        failed = {tuple(card for card in cards if not card.holds(shape)) for shape in wrong}
        if len(failed) > 1 or len(ignored := failed.pop()) > 1:
            return None
        return first_that_fits(
            tilted_shape=ignored[0] == CARDS["no_right_angles"] and all(map(_hides_right_angles, wrong)),
            equal_sides_means_right_angles=ignored[0] in _NEED_RIGHT_ANGLES
            and all("rhombus" in shape.names() for shape in wrong),
            meeting_means_perpendicular=ignored[0] == CARDS["some_perpendicular_sides"],
            one_card_only=len(cards) > 1,
        )
    if not missed:
        return None
    return first_that_fits(
        tilted_shape=any(card in _SEEN_IN_RIGHT_ANGLES for card in cards) and all(map(_hides_right_angles, missed)),
        at_least_means_exactly=any(
            card.amount == "at least"
            and all(len(card.found(shape)) > card.number for shape in missed)
            and all(len(card.found(shape)) == card.number for shape in taken)
            for card in cards
        ),
    )


def in_naming(shape: Polygon, name: str, *, said_yes: bool) -> str | None:
    """For a yes or no to "is it a …?"."""
    names = shape.names()
    if said_yes == (name in names):
        return None
    # To deny that a square is a rectangle is another mistake, however the square is turned.
    hangs_on_corners = name in ("square", "right triangle") or (name == "rectangle" and "square" not in names)
    return first_that_fits(
        tilted_shape=not said_yes and _hides_right_angles(shape) and hangs_on_corners,
        no_class_inclusion="square" in names and name in ("rectangle", "rhombus"),
        equal_sides_means_right_angles=said_yes and "rhombus" in names and name in ("square", "rectangle"),
    )


def in_family(name: str, other: str, said: str) -> str | None:
    """For "always", "sometimes" or "never" to whether one kind of parallelogram is also another."""
    return first_that_fits(
        no_class_inclusion=said == "never" or (name == "square" and said != "always"),
        equal_sides_means_right_angles=said == "always" and name == "rhombus" and other in ("square", "rectangle"),
        reverses_family_statement=said == "always" and (other == "square" or name == "parallelogram"),
    )


def in_angle_kind(shape: Polygon, corner: int, said: str) -> str | None:
    missed = shape.angle_kinds[corner] == "right" and said != "right"
    return first_that_fits(
        tilted_shape=missed and not shape.is_level(corner),
        swaps_acute_and_obtuse={shape.angle_kinds[corner], said} == {"acute", "obtuse"},
    )


def in_triangle_kind(shape: Polygon, said: str, *, is_seen: bool) -> str | None:
    """`said` is "acute", "right" or "obtuse". A triangle that is only told of cannot look tilted."""
    is_acute = set(shape.angle_kinds) == {"acute"}
    return first_that_fits(
        tilted_shape=is_seen and said != "right" and _hides_right_angles(shape),
        swaps_acute_and_obtuse=is_acute and said == "obtuse",
        one_acute_angle_is_enough=not is_acute and said == "acute",
    )


def in_denying_a_triangle(name: str, other: str) -> str | None:
    """For a wrong "no" to whether one triangle can have both of these."""
    by_sides = {"scalene triangle", "isosceles triangle", "equilateral triangle"}
    by_angles = {"acute triangle", "right triangle", "obtuse triangle"}
    return first_that_fits(one_name_for_a_triangle=by_sides & {name, other} and by_angles & {name, other})


def in_angle_count(shape: Polygon, counted: str, said: int) -> str | None:
    """A count that is one out is more likely a slip."""
    acute, obtuse = (shape.angle_kinds.count(kind) for kind in ("acute", "obtuse"))
    other = {"acute angles": obtuse, "obtuse angles": acute}.get(counted)
    return first_that_fits(swaps_acute_and_obtuse=said == other and abs(acute - obtuse) > 1)


def on_protractor(degrees: int, said: int) -> str | None:
    return first_that_fits(other_protractor_scale=said != degrees and said == 180 - degrees)


def on_ruler(start: int, length: int, said: int) -> str | None:
    """From a start at 1, one too many is also just the number at the far end."""
    return first_that_fits(counts_ticks=said == length + 1 and start != 1)


def in_symmetry_count(shape: Polygon, said: int) -> str | None:
    """Both diagonals and both middle lines cut any parallelogram in half."""
    extra = said - len(shape.mirror_places)
    return first_that_fits(halving_line_is_symmetry="parallelogram" in shape.names() and extra in (2, 4) and said <= 4)


def in_wider_angle(chosen: tuple[float, float], other: tuple[float, float]) -> str | None:
    """For the angle chosen as the wider of two. Each is its degrees and the length of its arms."""
    return first_that_fits(arm_length=chosen[0] <= other[0] and chosen[1] > other[1])


def in_side_pair(shape: Polygon, sides: tuple[int, int], said: str) -> str | None:
    """`said` is "parallel", "perpendicular" or "neither"."""
    first, second = sorted(sides)
    said_perpendicular = said == "perpendicular"
    meet = second - first in (1, shape.side_count - 1)
    perpendicular = (first, second) in shape.perpendicular_pairs
    return first_that_fits(
        tilted_shape=perpendicular and not said_perpendicular and meet and not shape.is_level(first),
        meeting_means_perpendicular=said_perpendicular and not perpendicular and meet,
        swaps_parallel_and_perpendicular=(perpendicular and said == "parallel")
        or (said_perpendicular and (first, second) in shape.parallel_pairs),
    )


def fits(shape: Polygon, cards: Sequence[Property]) -> bool:
    return all(card.holds(shape) for card in cards)


def _hides_right_angles(shape: Polygon) -> bool:
    corners = [corner for corner, kind in enumerate(shape.angle_kinds) if kind == "right"]
    return bool(corners) and not any(map(shape.is_level, corners))
