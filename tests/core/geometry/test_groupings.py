"""How a property counts is in its fields, and not in the spelling of its key."""

from typing import get_args

import pytest

import fraction_capture_widgets as fcw
from fraction_capture_widgets.core.families import proving
from fraction_capture_widgets.core.families.claims import FamilyClaim
from fraction_capture_widgets.core.families.deciding import judge_claim
from fraction_capture_widgets.core.families.facts import Fact, Said, facts_about
from fraction_capture_widgets.core.families.proving import why_impossible
from fraction_capture_widgets.core.geometry.names import described
from fraction_capture_widgets.core.geometry.properties import COUNTABLES, Countable, Grouping, Kind, Property
from fraction_capture_widgets.core.messages import ngettext

P = fcw.PolygonGame().polygons


def added(monkeypatch, key, kind, grouping, found=(), **rest):
    twins = Countable(kind, "equal", grouping, lambda _shape: found, lambda n: ngettext("one", "twins", n), **rest)
    monkeypatch.setitem(COUNTABLES, key, twins)


def allowed(key, sides, *also):
    """Counts below 40 that the bound alone does not rule out."""
    given = [Said(Property("sides", "exactly", sides)), *also]
    return [n for n in range(40) if why_impossible([*given, Said(Property(key, "exactly", n))]) is None]


@pytest.fixture
def no_facts(monkeypatch):
    monkeypatch.setattr(proving, "facts_about", lambda _sides: ())


@pytest.mark.usefixtures("no_facts")
@pytest.mark.parametrize(
    ("grouping", "most", "counts", "whole"),
    [
        ("each", 4, [0, 1, 2, 3, 4], 4),
        ("largest set", 6, [0, 2, 3, 4, 5, 6], 4),
        ("opposites", 2, [0, 1, 2], 2),
        ("neighbours", 3, [0, 1, 2, 3], 2),
        ("any pairs", 5, [0, 1, 2, 3, 4, 5], None),
    ],
)
def test_a_proof_allows_the_counts_that_are_declared(monkeypatch, grouping, most, counts, whole):
    added(monkeypatch, key := f"twins in {grouping}", "side", grouping, most={4: most}.get)
    assert allowed(key, 4) == counts
    assert whole is None or allowed(key, 4, Said(Property(key, "all"))) == [whole]


@pytest.mark.usefixtures("no_facts")
@pytest.mark.parametrize("kind", get_args(Kind))
@pytest.mark.parametrize("grouping", get_args(Grouping))
def test_with_no_bound_no_count_is_ruled_out(monkeypatch, kind, grouping):
    added(monkeypatch, "twins", kind, grouping)
    assert allowed("twins", 3) == list(range(40))


def test_what_has_no_bound_spoils_no_other_proof_and_its_facts_are_not_used(monkeypatch):
    added(monkeypatch, "twins", "side", "each")
    triangle, twins = Said(Property("sides", "exactly", 3)), Said(Property("twins", "at least", 1))
    facts = (*facts_about(3), Fact((twins,), (triangle.denied(),), "One."), Fact((), (twins.denied(),), "Two."))
    monkeypatch.setattr(proving, "facts_about", lambda _sides: facts)
    assert why_impossible([triangle, twins]) is None
    (reason,) = why_impossible([triangle, twins, Said(Property("pairs of parallel sides", "at least", 1))])
    assert str(reason.reason).startswith("Every two sides of a triangle meet")


def test_a_largest_set_may_outnumber_the_sides(monkeypatch):
    added(monkeypatch, "twins", "side", "largest set")
    claim = FamilyClaim("", "some", described("decagon"), Property("twins", "at least", 11))
    assert str(judge_claim(claim).message).endswith("So I cannot say.")


@pytest.mark.parametrize(
    ("keys", "bounds"),
    [
        (["acute angles", "right angles", "obtuse angles", "reflex angles", "angles over 90°"], [3, 4, 5, 6]),
        (["sides", "equal sides", "equal angles"], [3, 4, 5, 6]),
        (["pairs of parallel sides", "pairs of perpendicular sides", "lines of symmetry"], [8, 15, 24, 35]),
        (["opposite sides mirrored", "opposite sides parallel", "opposite sides equal"], [0, 2, 0, 3]),
        (["neighbouring sides equal"], [0, 2, 0, 3]),
    ],
)
def test_the_bounds_for_three_to_six_sides(keys, bounds):
    assert [[COUNTABLES[key].most(sides) for sides in range(3, 7)] for key in keys] == [bounds] * len(keys)


@pytest.mark.parametrize("letter", "DE")
@pytest.mark.parametrize(
    ("grouping", "sets", "evidence"),
    [
        ("largest set", lambda _shape: ["ab", "c"], "it has 2 twins"),
        ("largest set", lambda _shape: ["ab", "cd"], "its biggest set of twins has 2 in it"),
        ("largest set", None, "its biggest set of twins has 2 in it"),
        ("each", None, "it has 2 twins"),
    ],
)
def test_the_words_for_a_largest_set_depend_on_its_own_sets(monkeypatch, letter, grouping, sets, evidence):
    added(monkeypatch, "twins", "side", grouping, ((0, 2), (1, 3)), sets=sets)
    assert str(Property("twins", "at least", 2).evidence(P[letter])) == evidence


@pytest.mark.parametrize(
    ("letter", "sides", "angles"),
    [
        ("E", "its biggest set of equal sides has 2 in it", "it has 4 equal angles"),
        ("N", "it has 4 equal sides", "its biggest set of equal angles has 2 in it"),
    ],
)
def test_equal_sides_and_equal_angles_each_have_their_own_sets(letter, sides, angles):
    said = [str(Property(key, "at least", 2).evidence(P[letter])) for key in ("equal sides", "equal angles")]
    assert said == [sides, angles]


@pytest.mark.parametrize(
    ("kind", "evidence"), [("side", "it has 3 sides, so no side has an opposite"), ("angle", "it has no twins")]
)
def test_a_triangle_has_no_opposites(monkeypatch, kind, evidence):
    added(monkeypatch, "twins", kind, "opposites")
    assert str(Property("twins", "all").evidence(P["A"])) == evidence


def test_what_a_property_is_about_and_how_it_groups():
    card = Property("opposite sides mirrored", "at least", 1)
    assert (card.about, card.grouping) == ("folds", "opposites")
