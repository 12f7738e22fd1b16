"""Everything that is chosen before a game starts, and its form in a file."""

import json
import re
from dataclasses import dataclass, field
from fractions import Fraction
from functools import lru_cache
from typing import Any

from ..core import limits
from ..core.geometry.coordinates import LARGEST_RADICAND, MOST_RADICANDS, Coordinate
from ..core.geometry.polygon import Polygon
from ..core.geometry.surds import Surd
from ..core.inputs import items, one_of, pair, whole_number
from ..core.judgement import InputError
from ..core.messages import _, quoted
from ..core.rules.dice import Dice, as_die
from ..core.rules.fraction_rules import FractionRules
from ..core.rules.polygon_rules import PolygonRules
from ..core.settings import Settings
from .chance import as_seed
from .storage.files import SETUP, Document, encode, header
from .storage.plain_data import part, to_data

LEVELS = ("easy", "medium", "expert")


def as_opponent(given: object) -> str | None:
    return None if given is None else one_of(given, "opponent", LEVELS)


@dataclass(frozen=True)
class Setup:
    rules: FractionRules | PolygonRules
    seed: int
    settings: Settings = field(default_factory=Settings)
    opponent: str | None = None

    def to_data(self) -> Document:
        """The board, dice, polygons and cards themselves, never their names, so that a file stands alone."""
        rules = self.rules
        if isinstance(rules, FractionRules):
            game, data = (
                "fraction",
                {
                    "board": [square.denominator for square in rules.squares],
                    "position": [[index, *s.claimed] for index, s in enumerate(rules.squares) if any(s.claimed)],
                    "dice": to_data(rules.dice),
                    "close_captured": rules.close_captured,
                },
            )
        else:
            game, data = (
                "polygon",
                {
                    "polygons": [{"label": label, **_polygon_data(shape)} for label, shape in rules.polygons.items()],
                    "position": ["".join(sorted(pile)) for pile in rules.piles],
                    "deck": {"angle": list(rules.decks[0]), "side": list(rules.decks[1])},
                    "mode": rules.mode,
                    "penalty": rules.penalty,
                },
            )
        # As text, since tools that read JSON numbers as floats would round a long seed.
        chosen = {"seed": str(self.seed), "opponent": self.opponent, "settings": to_data(self.settings)}
        return {"game": game, **chosen, **data}

    def to_file(self) -> bytes:
        return encode(header(SETUP) | self.to_data())

    @classmethod
    def from_data(cls, data: Document) -> "Setup":
        game = one_of(part(data, "game", str), "game", ("fraction", "polygon"))
        seed = part(data, "seed", str)
        return cls(
            _fraction_rules(data) if game == "fraction" else _polygon_rules(data),
            as_seed(int(seed) if re.fullmatch(r"-?[0-9]{1,40}", seed) else seed),
            part(data, "settings", Settings),
            as_opponent(part(data, "opponent", object)),
        )


def _fraction_rules(data: Document) -> FractionRules:
    dice = part(data, "dice", Dice)
    position = part(data, "position", tuple[tuple[int, int, int], ...])
    return FractionRules.from_options(
        part(data, "board", list),
        Dice(as_die(dice.first), as_die(dice.second), whole_number(dice.each, "each", 1, 2)),
        part(data, "close_captured", bool),
        {index: counts for index, *counts in position},
    )


def _polygon_rules(data: Document) -> PolygonRules:
    return _table_from(
        json.dumps({name: data[name] for name in ("polygons", "deck", "mode", "penalty", "position") if name in data})
    )


@lru_cache(maxsize=4)
def _table_from(text: str) -> PolygonRules:
    """A class's games mostly share one set of polygons, and measuring it takes longer than replaying a game."""
    data = json.loads(text)
    shapes = items(part(data, "polygons", list), "polygons", limits.POLYGONS)
    return PolygonRules.from_options(
        {part(shape, "label", str): _polygon_from(shape) for shape in shapes},
        part(data, "deck", dict),
        part(data, "mode", str),
        part(data, "penalty", bool),
        part(data, "position", list),
    )


def _polygon_data(shape: Polygon) -> dict[str, Any]:
    def written(number: Coordinate) -> object:
        if isinstance(number, Surd):
            return {str(radicand): str(multiple) for radicand, multiple in number.terms}
        # Text, because a tool that tidies JSON would turn 2.0 into 2, and so "about" into "exactly".
        return number if isinstance(number, int) else f"~{number!r}" if isinstance(number, float) else str(number)

    if shape.made_regular:
        return {"regular": shape.side_count}
    return {"corners": [[written(x), written(y)] for x, y in shape.vertices]}


def _polygon_from(data: Document) -> Polygon:
    if "regular" in data:
        return Polygon.regular(data["regular"])
    return Polygon([map(_coordinate_from, pair(corner, _("A corner"))) for corner in part(data, "corners", list)])


def _coordinate_from(data: object) -> object:
    if isinstance(data, dict) and len(data) <= MOST_RADICANDS and all(re.fullmatch("[0-9]{1,5}", key) for key in data):
        return Surd.of(
            (whole_number(int(key), "A square root", 1, LARGEST_RADICAND), _rational(multiple))
            for key, multiple in data.items()
        )
    if isinstance(data, str) and re.fullmatch(r"~-?[0-9]{1,20}(\.[0-9]{1,30})?(e[-+][0-9]{1,3})?", data):
        return float(data[1:])
    return _rational(data) if isinstance(data, str) else data


def _rational(text: object) -> Fraction:
    if not isinstance(text, str) or not re.fullmatch(r"-?[0-9]{1,40}(/[1-9][0-9]{0,20})?", text):
        raise InputError(_("{value} is not a coordinate.", value=quoted(text)))
    return Fraction(text)
