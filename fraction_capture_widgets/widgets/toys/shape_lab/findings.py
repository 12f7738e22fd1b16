"""What each tool finds, in words. The core gives the verdict, and a miss too small to see is said to be one."""

import math

from ....core.geometry.polygon import Polygon
from ....core.messages import Text, _, sentences
from ....drawing.shapes.figures import angle_text, length_text
from ....drawing.shapes.lab.bench import TINY_TURN, least_turn
from ....drawing.shapes.lab.folding import Crease, looks_matched

_TINY_SHARE = 0.02


def turn_found(name: Text, turn: float) -> Text:
    turn = least_turn(turn)
    size = abs(round(turn))
    amount = f"{size}°" if math.isclose(abs(turn), size, abs_tol=1e-9) else _("about {degrees}°", degrees=size)
    if abs(turn) < 1e-9:
        moved = _("{shape} is back as it started.", shape=name)
    elif not size:
        moved = _("{shape} has been turned a tiny bit.", shape=name)
    elif size == 180:
        moved = _("{shape} has been turned {amount}, upside down.", shape=name, amount=amount)
    elif turn > 0:
        moved = _("{shape} has been turned {amount} to the right.", shape=name, amount=amount)
    else:
        moved = _("{shape} has been turned {amount} to the left.", shape=name, amount=amount)
    return sentences(moved, _("Its angles and sides have not changed."))


def _kind(shape: Polygon, corner: int) -> Text:
    return {
        "acute": _("It is acute."),
        "right": _("It is a right angle."),
        "obtuse": _("It is obtuse."),
        "reflex": _("It is reflex."),
    }[shape.angle_kinds[corner]]


def square_found(shape: Polygon, corner: int) -> Text:
    kind, is_near = shape.angle_kinds[corner], abs(shape.angles[corner] - 90) < TINY_TURN
    compared = {
        "acute": _("This angle is smaller than a square corner."),
        "right": _("This angle is the same as a square corner."),
        "obtuse": _("This angle is larger than a square corner."),
        "reflex": _("This angle is larger than two square corners."),
    }[kind]
    if is_near and kind == "acute":
        compared = _("So close! This angle is a tiny bit smaller than a square corner.")
    elif is_near and kind == "obtuse":
        compared = _("So close! This angle is a tiny bit larger than a square corner.")
    return sentences(compared, _kind(shape, corner))


def protractor_found(shape: Polygon, corner: int) -> Text:
    size, kind = angle_text(shape, corner, alone=True), shape.angle_kinds[corner]
    if kind == "reflex":
        return _("This angle is {size}. It is reflex, so it needs a round protractor.", size=size)
    return sentences(_("Count from the bold 0. This angle is {size}.", size=size), _kind(shape, corner))


def ruler_found(shape: Polygon, side: int) -> Text:
    return _("This side is {length} long.", length=length_text(shape, side))


def slide_found(shape: Polygon, side: int, onto: int) -> Text:
    return sentences(_lengths(shape, side, onto), _directions(shape, side, onto))


def _lengths(shape: Polygon, side: int, onto: int) -> Text:
    order = shape.compare_sides(side, onto)
    if not order:
        return _("The copy is the same length as this side.")
    if math.isclose(shape.side_lengths[side], shape.side_lengths[onto], rel_tol=_TINY_SHARE):
        return _("The copy is a tiny bit longer.") if order > 0 else _("The copy is a tiny bit shorter.")
    return _("The copy is longer than this side.") if order > 0 else _("The copy is shorter than this side.")


def _directions(shape: Polygon, side: int, onto: int) -> Text:
    pair = min(side, onto), max(side, onto)
    turn = abs(least_turn(shape.directions[side] - shape.directions[onto], 180))
    if shape.in_line(*pair):
        return _("It did not turn. The sides are on the same line.")
    if pair in shape.parallel_pairs:
        return _("It did not turn, so the sides are parallel.")
    if pair in shape.perpendicular_pairs:
        return _("It turned 90°, so the sides are perpendicular.")
    if turn < TINY_TURN:
        return _("It turned a tiny bit, so the sides are not parallel.")
    if turn > 90 - TINY_TURN:
        return _("It turned almost 90°, so the sides are not quite perpendicular.")
    return _("It had to turn, so the sides are not parallel.")


def fold_found(shape: Polygon, crease: Crease) -> Text:
    if shape.is_mirror(*crease):
        return _("The two parts match exactly. This is a line of symmetry.")
    if not shape.is_cut_by(*crease):
        return _("The whole shape is on one side of that line, so nothing folds over. Try other dots.")
    if looks_matched(shape, crease):
        return _("So close! The two parts miss by a tiny bit. This is not a line of symmetry.")
    return _("The two parts do not match. This is not a line of symmetry.")
