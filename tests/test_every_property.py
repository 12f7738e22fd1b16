"""Each thing that a card can count has all of its parts, which lie in several layers."""

from contextlib import suppress
from dataclasses import replace

import pytest

import fraction_capture_widgets as fcw
from fraction_capture_widgets.core.families.examples import examples
from fraction_capture_widgets.core.geometry.phrases import as_property
from fraction_capture_widgets.core.geometry.properties import COUNTABLES, Property
from fraction_capture_widgets.drawing.shapes.card_pictures import SYMBOLS, marked
from fraction_capture_widgets.drawing.shapes.polygons import deciding_look
from fraction_capture_widgets.explanations.shapes.polygons import WHAT_TO_LOOK_FOR
from fraction_capture_widgets.explanations.shapes.reasons import REASONS
from fraction_capture_widgets.language.locale import locale_of

from .support.catalogues import CATALOGUES, is_draft

ONLY_IN_NAMES = {"opposite sides mirrored", "neighbouring sides equal"}
"""These define a name, such as "kite", and are never typed."""
LANGUAGES = [about.parent.name for about in sorted(CATALOGUES.glob("*/about.json")) if not is_draft(about)]
SQUARE = ((0, 0), (9, 0), (9, 9), (0, 9))
READERS = {"size": "_ANGLE_WORDS", "any pairs": "_PAIR_WORDS", "opposites": "_OPPOSITE_WORDS"}
"""These tables read only words about sides and angles."""


def reading(text):
    with suppress(fcw.InputError):
        return as_property(text)


def parts_lacking(key):
    countable = COUNTABLES[key]
    if key not in SYMBOLS:
        yield "A symbol: add its key to SYMBOLS in drawing/shapes/card_pictures.py."
    try:
        marked(fcw.Polygon(SQUARE), Property(key, "at least", 1), SQUARE, "ink")
    except LookupError as error:
        yield f"A mark: {error}"
    try:
        deciding_look(fcw.Polygon(SQUARE), Property(key, "at least", 1))
    except LookupError as error:
        yield f"A picture, for Why?: {error}"
    if key not in WHAT_TO_LOOK_FOR:
        yield "A hint: add its key to WHAT_TO_LOOK_FOR in explanations/shapes/polygons.py."
    if key not in REASONS:
        yield "A reason: add its key to REASONS in explanations/shapes/reasons.py."
    if countable.every and countable.grouping in ("opposites", "neighbours") and not countable.every_pair:
        yield "Words for all of its pairs: give it `every_pair` in core/geometry/properties.py."
    if countable.every and countable.grouping == "any pairs":
        yield 'Another grouping, or no `every`, in core/geometry/properties.py: any pairs have no "all".'


def fields_untrue(key):
    """Proofs, verdicts and pictures trust these fields, so each is tried on real polygons."""
    countable = COUNTABLES[key]
    found = [(shape.side_count, countable.find(shape)) for shape in examples()]
    size = 1 if countable.grouping in ("each", "largest set") else 2
    is_plain = all(len(part) == size and max(part) < sides for sides, parts in found for part in parts)
    if countable.most and any(len(parts) > countable.most(sides) for sides, parts in found):
        yield "A larger `most`, or none: a polygon in core/families/examples.py has more than that."
    if countable.grouping == "largest set" and any(len(parts) == 1 for _sides, parts in found):
        yield "A `find` that gives nothing in place of a largest set of 1."
    if not is_plain and countable.about in ("size", "number", "equal", "parallel", "perpendicular"):
        yield f"A new `about`: {countable.about!r} lights corners or sides, and `find` gives something else."
    if not is_plain and countable.every:
        yield 'No `every`: "all" means all of the corners or sides, and `find` gives something else.'


def readings_lacking(key):
    countable = COUNTABLES[key]
    cards = [Property(key, "all")] if countable.every else []
    if countable.grouping != "opposites":
        cards += [Property(key, "exactly", 0), Property(key, "at least", 2)]
    if not cards:
        yield "Words for a card, as opposites are never counted: give it `every` in core/geometry/properties.py."
    where = READERS.get(countable.grouping) or READERS.get(countable.about, "_counted")
    if not {"sides", "angles"} & set(key.split()):
        where = "_counted"
    for card in cards:
        if reading(str(card.wording)) != card:
            yield f"A reading of “{card.wording!s}”: see {where} in core/geometry/phrases.py."
            continue
        if reading(card.id) != card:
            yield f"A reading of “{card.id}”, which saves will hold: reword its key, or see core/geometry/phrases.py."
        for language in LANGUAGES:
            if reading(words := locale_of(language).say(card.wording)) != card:
                yield (
                    f"A reading of “{words}” ({language}): translate its words first. Then add any new word to "
                    "core/typed/shapes.py, and any new noun or order of words to core/typed/shape_phrases.py."
                )


@pytest.mark.parametrize("key", COUNTABLES)
def test_a_property_has_all_its_parts(key):
    if lacking := [*parts_lacking(key), *fields_untrue(key), *(() if key in ONLY_IN_NAMES else readings_lacking(key))]:
        pytest.fail("\n- ".join([f"{key!r} still needs:", *lacking]), pytrace=False)


def test_a_new_property_borrows_no_part_from_one_with_a_like_key(monkeypatch):
    monkeypatch.setitem(COUNTABLES, "other equal sides", COUNTABLES["equal sides"])
    lacking = [*parts_lacking("other equal sides"), *readings_lacking("other equal sides")]
    assert [each.split()[1] for each in lacking] == ["symbol:", "hint:", "reason:", "reading", "reading", "reading"]


@pytest.mark.parametrize(("key", "where"), [("pairs of odd sides", "_PAIR_WORDS"), ("pairs of odd ears", "_counted")])
def test_a_lacking_reading_is_sent_where_it_can_be_added(monkeypatch, key, where):
    monkeypatch.setitem(COUNTABLES, key, COUNTABLES["pairs of parallel sides"])
    assert f"see {where} in" in next(readings_lacking(key))


@pytest.mark.parametrize("key", ["equal sides", "equal angles"])
def test_a_new_thing_to_look_at_borrows_no_picture(monkeypatch, key):
    monkeypatch.setitem(COUNTABLES, key, replace(COUNTABLES[key], about="never drawn"))
    assert [each.split("`")[1] for each in parts_lacking(key)] == ["marked", "deciding_look"]


@pytest.mark.parametrize(
    ("fields", "wanted"),
    [
        ({"most": lambda sides: sides - 1}, ["most"]),
        ({"find": lambda _shape: ((0,),)}, ["find"]),
        ({"find": lambda _shape: ((0, 2), (1, 3))}, ["about", "every"]),
    ],
)
def test_a_field_that_is_not_true_is_named(monkeypatch, fields, wanted):
    monkeypatch.setitem(COUNTABLES, "twins", replace(COUNTABLES["equal sides"], **fields))
    assert [each.split("`")[1] for each in fields_untrue("twins")] == wanted
