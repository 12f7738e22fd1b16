from itertools import count

import pytest

from fraction_capture_widgets.core import inputs
from fraction_capture_widgets.core.errors import InputError
from fraction_capture_widgets.core.settings import Settings, as_language, as_settings


def test_what_is_at_a_limit_is_taken():
    assert [inputs.whole_number(each, "It", 2, 4) for each in (2, 4)] == [2, 4]
    assert inputs.any_whole_number(1 - 10**18, "It") == 1 - 10**18
    assert inputs.items(range(3), "It", 3) == (0, 1, 2)
    assert inputs.pair([5, 6], "It") == inputs.pair((5, 6), "It") == (5, 6)
    assert inputs.typed_text("a" * 200) == "a" * 200
    assert inputs.person_name("a" * 40) == "a" * 40


@pytest.mark.parametrize(
    ("check", "given", "words"),
    [
        *[(inputs.whole_number, (each, "It", 1, 4), f"from 1 to 4, not {each}") for each in (0, 5, True, 2.0)],
        *[(inputs.any_whole_number, (each, "It"), "whole number") for each in (10**18, -(10**18), True, 2.0)],
        (inputs.one_of, ("c", "It", "ab"), "“a” or “b”, not “c”"),
        (inputs.flag, (1, "It"), "True or False"),
        *[(inputs.items, (each, "It", 3), "must be a list") for each in ("ab", b"ab", {}, 3)],
        (inputs.items, (count(), "It", 3), "at most 3 items"),
        (inputs.pair, ([1], "It"), "two items"),
        (inputs.pair, ((1, 2, 3), "It"), "two items"),
        (inputs.pair, ([1, 2, 3], "It"), "at most 2 items"),
        (inputs.pair, ("ab", "It"), "must be a list"),
        (inputs.mapping, ([], "It"), "must be a dict"),
        (inputs.typed_text, (3,), "need text"),
        (inputs.typed_text, ("a" * 201,), "at most 200"),
        (inputs.typed_numbers, ("2, -3",), "“-3” is not a whole number"),
        *[(inputs.person_name, (each,), "1 to 40") for each in (" \0 ", "a" * 41)],
        (as_language, ("xx",), "language must be"),
        (as_settings, ({},), "made with Settings"),
    ],
)
def test_a_refusal_names_the_fault(check, given, words):
    with pytest.raises(InputError, match=words):
        check(*given)


def test_a_list_is_read_no_further_than_is_needed_to_refuse_it():
    endless = count()
    with pytest.raises(InputError):
        inputs.items(endless, "It", 3)
    assert next(endless) == 4


def test_typed_text_is_tidied():
    assert inputs.typed_numbers("2, 3;4  5") == [2, 3, 4, 5]
    assert inputs.person_name(" Jose\u0301\0 \n Luis ") == "José Luis"
    assert inputs.name_key(" O’NEIL  Ann") == "o'neil ann"


def test_the_usual_settings():
    usual = {"hide_sum": False, "hide_scores": False, "typed_sums": False, "hints": True}
    assert as_settings(None) == Settings(**usual, words="us", trapezoid="inclusive", language="en")
    assert as_settings(Settings(language="es")).language == "es"
