import pytest

import fraction_capture_widgets as fcw
from fraction_capture_widgets.core.families.reading import read_claim


@pytest.mark.parametrize(
    "given", [3, "1/2 = 2/4", "one half is two quarters", "that seems right", "the angles of a banana add up to 180"]
)
def test_what_names_no_shape_is_left_for_another_reader(given):
    assert read_claim(given) is None


@pytest.mark.parametrize("text", ["kite", "square dancing", "me gusta el rombo"])
def test_what_names_a_shape_but_claims_nothing_gets_an_example(text):
    with pytest.raises(fcw.InputError, match="Try “all squares are rectangles”"):
        read_claim(text)


@pytest.mark.parametrize(("family", "other"), [("triángulo", "a right triangle"), ("trapecio", "a right trapezoid")])
def test_a_word_for_both_a_rectangle_and_right_angled_gets_a_question(family, other):
    with pytest.raises(fcw.InputError, match=f"“a rectangle” or “{other}”"):
        read_claim(f"un {family} puede ser rectángulo")


@pytest.mark.parametrize("family", ["rombo", "cuadrilátero", "pentágono"])
def test_of_other_families_that_word_means_a_rectangle(family):
    assert read_claim(f"un {family} puede ser rectángulo").predicate.name == "rectangle"


@pytest.mark.parametrize(
    ("statement", "amount", "limit"),
    [
        ("a triangle can have only 1 right angle", "all", ("at most", 1)),
        ("an equilateral triangle can have at least 2 acute angles", "all", ("at least", 2)),
        ("a triangle can have at least 2 right angles", "some", ("at least", 2)),
    ],
)
def test_a_limit_is_read_as_a_rule_only_if_it_holds(statement, amount, limit):
    claim = read_claim(statement)
    assert (claim.amount, (claim.predicate.amount, claim.predicate.number), claim.is_loose) == (amount, limit, False)


def test_an_angle_sum_may_only_be_asked_for():
    claim = read_claim("what is the sum of the angles of a pentagon")
    assert (claim.degrees, claim.total) == (None, 540)
