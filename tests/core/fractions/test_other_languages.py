from fractions import Fraction

import pytest

import fraction_capture_widgets as fcw
from fraction_capture_widgets.core.fractions import other_languages
from fraction_capture_widgets.core.typed.numbers import piece_key
from fraction_capture_widgets.core.typed.vocabulary import Vocabulary


@pytest.fixture(autouse=True)
def a_little_italian(monkeypatch):
    ways = {"2": ("due",), "20": ("venti",), "22": ("ventidue", "venti e due"), "and": ("e",)}
    ways |= {piece_key(3, is_one=True): ("terzo",), piece_key(3, is_one=False): ("terzi",)}
    ways |= {piece_key(100, is_one=False): ("centesimi",)}
    monkeypatch.setattr(other_languages, "vocabularies", lambda: (Vocabulary("it", ways),))
    return ways


def test_a_plural_need_not_end_in_s():
    assert (fcw.parse_fraction("terzo"), fcw.parse_fraction("due terzi")) == (Fraction(1, 3), Fraction(2, 3))
    with pytest.raises(fcw.InputError):
        fcw.parse_fraction("terzi")


def test_an_and_belongs_to_the_top_only_where_that_is_its_usual_name(a_little_italian):
    with pytest.raises(fcw.InputError, match="22/100 or 20 2/100"):
        fcw.parse_fraction("venti e due centesimi")
    a_little_italian["22"] = ("venti e due", "ventidue")
    assert fcw.parse_fraction("venti e due centesimi") == Fraction(22, 100)


def test_a_rarer_name_with_an_and_in_it_still_gets_a_question(a_little_italian):
    a_little_italian["22"] = ("due dieci e due", "venti e due")
    a_little_italian[piece_key(100, is_one=False)] = ("parti cents",)
    with pytest.raises(fcw.InputError, match="22/100 or 20 2/100"):
        fcw.parse_fraction("venti e due parti cents")
