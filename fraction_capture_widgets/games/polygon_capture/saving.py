"""The polygons and cards in a file, and in a class code."""

import json
from functools import lru_cache

from ...core import limits
from ...core.geometry.standard_polygons import standard_polygons
from ...core.inputs import items
from ...core.rules.cards import KINDS, STANDARD_DECKS
from ...core.rules.polygon_rules import PolygonRules
from ..storage.code_digits import NO_YES, DigitReader, DigitWriter
from ..storage.documents import Document
from ..storage.plain_data import part, to_data
from ..storage.polygon_data import polygon_from_data, polygon_to_data

# Written codes must keep their meaning, so this list may not change.
_MODES = ("challenge", "coach")


def rules_to_data(rules: PolygonRules) -> Document:
    return {
        "polygons": [{"label": label, **polygon_to_data(shape)} for label, shape in rules.polygons.items()],
        "position": ["".join(sorted(pile)) for pile in rules.piles],
        "deck": dict(zip(KINDS, to_data(rules.decks), strict=True)),
        "mode": rules.mode,
        "penalty": rules.penalty,
    }


def rules_from_data(data: Document) -> PolygonRules:
    return _table_from(
        json.dumps({name: data[name] for name in ("polygons", "deck", "mode", "penalty", "position") if name in data})
    )


@lru_cache(maxsize=4)
def _table_from(text: str) -> PolygonRules:
    """A class's games mostly share one set of polygons, and measuring it takes longer than replaying a game."""
    data = json.loads(text)
    shapes = items(part(data, "polygons", list), "polygons", limits.POLYGONS)
    return PolygonRules.from_options(
        {part(shape, "label", str): polygon_from_data(shape) for shape in shapes},
        part(data, "deck", dict),
        part(data, "mode", str),
        part(data, "penalty", bool),
        part(data, "position", list),
    )


def put_digits(writer: DigitWriter, rules: PolygonRules) -> None:
    if any(rules.piles):
        raise ValueError
    writer.put(rules.mode, _MODES)
    writer.put(rules.penalty, NO_YES)
    writer.put_subset(list(rules.polygons.items()), list(standard_polygons().items()))
    for deck, standard in zip(rules.decks, STANDARD_DECKS, strict=True):
        writer.put_subset(deck, standard)


def take_digits(reader: DigitReader) -> PolygonRules:
    mode, penalty = reader.take(_MODES), reader.take(NO_YES)
    polygons = dict(reader.take_subset(list(standard_polygons().items())))
    deck = {kind: reader.take_subset(cards) for kind, cards in zip(KINDS, STANDARD_DECKS, strict=True)}
    return PolygonRules.from_options(polygons, deck, mode, penalty, None)
