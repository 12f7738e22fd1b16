"""Polygons as JSON data, exactly as they were made."""

import re
from fractions import Fraction
from typing import Any

from ...core import limits
from ...core.errors import InputError
from ...core.geometry.coordinates import LARGEST_RADICAND, MOST_RADICANDS, Coordinate
from ...core.geometry.polygon import Polygon
from ...core.geometry.surds import Surd
from ...core.inputs import items, pair, whole_number
from ...core.messages import _, quoted


def polygon_to_data(shape: Polygon) -> dict[str, Any]:
    def written(number: Coordinate) -> object:
        if isinstance(number, Surd):
            return {str(radicand): str(multiple) for radicand, multiple in number.terms}
        # Text, because a tool that tidies JSON would turn 2.0 into 2, and so "about" into "exactly".
        return number if isinstance(number, int) else f"~{number!r}" if isinstance(number, float) else str(number)

    if shape.made_regular:
        return {"regular": shape.side_count}
    return {"corners": [[written(x), written(y)] for x, y in shape.vertices]}


def polygon_from_data(data: dict[str, Any]) -> Polygon:
    if "regular" in data:
        return Polygon.regular(data["regular"])
    if "corners" not in data:
        raise InputError(_("its part {name} is missing.", name=quoted("corners")))
    corners = items(data["corners"], _("A list of corners"), 2 * limits.CORNERS)
    return Polygon([map(_coordinate_from, pair(corner, _("A corner"))) for corner in corners])


def _coordinate_from(data: object) -> object:
    if isinstance(data, dict) and len(data) <= MOST_RADICANDS and all(re.fullmatch("[0-9]{1,5}", key) for key in data):
        return Surd.of(
            (whole_number(int(key), "A square root", 1, LARGEST_RADICAND), rational_from_data(multiple))
            for key, multiple in data.items()
        )
    if isinstance(data, str) and re.fullmatch(r"~-?[0-9]{1,20}(\.[0-9]{1,30})?(e[-+][0-9]{1,3})?", data):
        return float(data[1:])
    return rational_from_data(data) if isinstance(data, str) else data


def rational_from_data(text: object) -> Fraction:
    if not isinstance(text, str) or not re.fullmatch(r"-?[0-9]{1,40}(/[1-9][0-9]{0,20})?", text):
        raise InputError(_("{value} is not an exact number.", value=quoted(text)))
    return Fraction(text)
