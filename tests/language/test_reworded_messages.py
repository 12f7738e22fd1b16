"""Which translation `tool catalogues` offers for a message that it has not seen."""

import pytest
from babel.messages import Catalog

from ..support.catalogues import bring_up_to_date, entries, forms

SIDES = ("pair of equal opposite sides", "pairs of equal opposite sides")
SPANISH = {
    SIDES: ("par de lados opuestos iguales", "pares de lados opuestos iguales"),
    "Did you swap the top and bottom numbers?": "¿Intercambiaste los números?",
}
SWAP = list(SPANISH)[1]


def offered(*english):
    catalogue, template = Catalog("es"), Catalog()
    for old, words in SPANISH.items():
        catalogue.add(old, words)
    for message in english:
        template.add(message)
    bring_up_to_date(catalogue, template)
    assert [each.id for each in entries(catalogue).values()] == list(english)
    last = catalogue.get(english[-1])
    return forms(last.string or "")[0], last.fuzzy, last.previous_id


def test_a_new_message_gets_nothing_from_a_like_one_that_is_still_in_use():
    assert offered(*SPANISH, ("pair of equal opposite angles", "pairs of equal opposite angles")) == ("", False, [])


def test_a_new_message_gets_nothing_from_an_unlike_one_that_has_gone():
    assert offered(SIDES, "Did you add the top and the sides together?") == ("", False, [])


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (SWAP, "Did you switch the top and bottom numbers?"),
        (SWAP, (SWAP, "Did you swap them all?")),
        (SIDES, ("pair of matching opposite sides", "pairs of matching opposite sides")),
        (SIDES, (SIDES[0], "sets of equal opposite sides")),
        (SIDES, "one pair of equal opposite sides"),
    ],
)
def test_a_changed_message_keeps_its_translation_marked_as_stale(old, new):
    assert offered(new) == (forms(SPANISH[old])[0], True, forms(old))


def test_an_unchanged_message_is_left_alone():
    assert offered(SWAP) == (SPANISH[SWAP], False, [])
