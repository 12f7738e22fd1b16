"""How a property counts is in its fields, and not in the spelling of its key."""

import pytest

import fraction_capture_widgets as fcw
from fraction_capture_widgets.core.families.facts import Said
from fraction_capture_widgets.core.families.proving import why_impossible
from fraction_capture_widgets.core.geometry.properties import COUNTABLES, Countable, Property
from fraction_capture_widgets.core.messages import ngettext

P = fcw.PolygonGame().polygons


def added(monkeypatch, key, kind, grouping):
    monkeypatch.setitem(
        COUNTABLES, key, Countable(kind, "equal", grouping, lambda _shape: (), lambda n: ngettext("one", "twins", n))
    )


@pytest.mark.parametrize(
    ("kind", "grouping", "counts", "whole"),
    [
        ("angle", "each", [0, 1, 2, 3, 4], 4),
        ("angle", "largest set", [0, 2, 3, 4], 4),
        ("angle", "opposites", [0, 1, 2], 2),
        ("side", "neighbours", [0, 1, 2], 2),
        ("angle", "any pairs", [0, 1, 2, 3, 4, 5, 6], None),
        ("side", "each", [0, 1, 2, 3, 4, 5, 6], None),
    ],
)
def test_the_counts_that_a_proof_allows_a_quadrilateral(monkeypatch, kind, grouping, counts, whole):
    added(monkeypatch, key := f"twins {len(counts)} {kind[0]}", kind, grouping)

    def allowed(*also):
        given = [Said(Property("sides", "exactly", 4)), *also]
        return [n for n in range(7) if why_impossible([*given, Said(Property(key, "exactly", n))]) is None]

    assert allowed() == counts
    assert whole is None or allowed(Said(Property(key, "all"))) == [whole]


@pytest.mark.parametrize(
    ("kind", "evidence"), [("side", "it has 3 sides, so no side has an opposite"), ("angle", "it has no twins")]
)
def test_a_triangle_has_no_opposites(monkeypatch, kind, evidence):
    added(monkeypatch, "twins", kind, "opposites")
    assert str(Property("twins", "all").evidence(P["A"])) == evidence


def test_what_a_property_is_about_and_how_it_groups():
    card = Property("opposite sides mirrored", "at least", 1)
    assert (card.about, card.grouping) == ("folds", "opposites")
