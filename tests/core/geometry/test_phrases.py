import re

import pytest

import fraction_capture_widgets as fcw
from fraction_capture_widgets.core.geometry.phrases import as_property, bound_in, the_one_meant


def ideas_for(phrase, kind=None):
    with pytest.raises(fcw.InputError) as refusal:
        as_property(phrase, kind)
    return re.findall("“(.*?)”", str(refusal.value))[1:]


@pytest.mark.parametrize(
    ("phrase", "meaning"),
    [
        ("no_right_angles", "no_right_angles"),
        ("septagon", "exactly 7 sides"),
        ("an undecagon", "exactly 11 sides"),
        ("twenty-one sides", "exactly 21 sides"),
        ("sixteen sides", "exactly 16 sides"),
        ("sixty-six sides", "exactly 66 sides"),
        ("three corners", "exactly 3 sides"),
        ("opposite sides are equal", "opposite_sides_equal"),
        ("parallel sides", "at least 1 pairs of parallel sides"),
        ("two parallel sides", "at least 1 pairs of parallel sides"),
        ("at least two sides are perpendicular", "some_perpendicular_sides"),
        ("two pairs of parallel sides", "exactly 2 pairs of parallel sides"),
        ("no two sides are parallel", "no_parallel_sides"),
        ("no two angles are equal", "exactly 0 equal angles"),
        ("every angle is acute", "all acute angles"),
        ("a right angle", "some_right_angle"),
        ("some right angles", "some_right_angle"),
        ("one right angle", "exactly 1 right angles"),
        ("3 equal sides", "at least 3 equal sides"),
        ("0 equal sides", "exactly 0 equal sides"),
        ("some equal angles", "at least 2 equal angles"),
        ("more than 2 sides", "at least 3 sides"),
        ("fewer than 3 acute angles", "at most 2 acute angles"),
        ("fewer than 1 right angle", "no_right_angles"),
        ("symmetrical", "at least 1 lines of symmetry"),
        ("tiene un ángulo recto", "some_right_angle"),
    ],
)
def test_what_a_phrase_means(phrase, meaning):
    assert as_property(phrase).id == meaning


def test_the_pupil_is_asked_which_of_two_readings_is_meant():
    three, four = as_property("3 sides"), as_property("4 sides")
    assert the_one_meant([None, three, as_property(three)]) == three
    with pytest.raises(fcw.InputError, match="“it has exactly 3 sides” or “it is a quadrilateral”"):
        the_one_meant([three, four])


@pytest.mark.parametrize(
    "phrase",
    [
        "it has opposite sides that are parallel",
        "all four sides are equal",
        "all 4 angles",
        "all sides",
        "three parallel sides",
        "exactly two parallel sides",
        "2 pairs of sides long",
        "an equal side",
        "1 equal angle",
        "fewer than 0 right angles",
        "two two sides",
        "2 pointy angles",
        "2 legs",
    ],
)
def test_a_phrase_that_is_not_clear_is_never_guessed_at(phrase):
    with pytest.raises(fcw.InputError, match="I do not understand"):
        as_property(phrase)


@pytest.mark.parametrize(
    ("phrase", "kind", "cause"),
    [
        ("4 sides", "angle", "is about sides"),
        ("a right angle", "side", "is about angles"),
        ("", "angle", "like “all angles are right angles”"),
        ("", "side", "like “it is a quadrilateral”"),
        ("square", None, "is a name"),
        ("cuadrado", None, "is a name"),
    ],
)
def test_why_a_phrase_is_refused(phrase, kind, cause):
    with pytest.raises(fcw.InputError, match=cause):
        as_property(phrase, kind)


@pytest.mark.parametrize(("phrase", "kind"), [("4 sides", "side"), ("a right angle", "angle")])
def test_a_phrase_of_the_right_kind_is_accepted_and_so_is_each_suggestion(phrase, kind):
    assert as_property(phrase, kind).kind == kind
    assert [as_property(idea).kind for idea in ideas_for("sides and angles", kind)] == [kind] * 3


@pytest.mark.parametrize(
    ("phrase", "nearest"),
    [
        ("pair of paralel sides", "it has a pair of parallel sides"),
        ("no paralel sides", "it has no parallel sides"),
        ("not parallel", "it has no parallel sides"),
        ("reflx", "it has a reflex angle"),
        ("un par de lados paralels", "it has a pair of parallel sides"),
        ("big acute angle", "it has at least 1 acute angle"),
        ("tiene un angulo obtuzo", "it has at least 1 obtuse angle"),
        ("un angulo agudo grande", "it has at least 1 acute angle"),
        ("regular hexagon", "it is a hexagon"),
    ],
)
def test_the_nearest_suggestion_comes_first(phrase, nearest):
    assert ideas_for(phrase)[0] == nearest


@pytest.mark.parametrize(
    ("phrase", "bound"),
    [("2 or more sides", "at least"), ("up to 2 sides", "at most"), ("just 2 sides", "only"), ("2 of its sides", "")],
)
def test_the_bound_that_was_typed(phrase, bound):
    assert bound_in(phrase) == bound
