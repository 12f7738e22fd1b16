from gettext import NullTranslations

import pytest

from fraction_capture_widgets.core.catalogues import language_of, languages, messages_in, open_catalogue
from fraction_capture_widgets.core.messages import (
    Agreeing,
    _,
    either,
    in_a_row,
    listed,
    ngettext,
    pgettext,
    quoted,
    sentence,
    sentences,
    worded,
)


class Catalogue(NullTranslations):
    def __init__(self, **by_context):
        super().__init__()
        self.by_context = by_context

    def pgettext(self, context, message):
        return next((words for key, words in self.by_context.items() if key in context), message)


def test_a_message_is_worded_by_its_count_or_its_context():
    assert [str(ngettext("{count} side", "{count} sides", count)) for count in (1, 2)] == ["1 side", "2 sides"]
    catalogue = Catalogue(angle="recto")
    said = [worded(each, catalogue) for each in (pgettext("angle", "Right"), _("Right"), 3)]
    assert said == ["recto", "Right", "3"]


def test_lists_and_sentences():
    assert [str(listed("abc"[:size])) for size in range(4)] == ["", "a", "a and b", "a, b and c"]
    assert [str(either("abc"[:size])) for size in range(4)] == ["", "a", "a or b", "a, b or c"]
    assert [sentences(None, ""), sentences("", "A."), str(sentences("A.", None, "B."))] == ["", "A.", "A. B."]
    assert str(sentence("it is AB")) == "It is AB."
    assert listed([3]) == "3"
    assert str(listed(["Ada", "Chen, Ben", "Cy"])) == "Ada; Chen, Ben and Cy"
    assert str(either(["Ada", "Cy", "Chen, Ben"])) == "Ada; Cy or Chen, Ben"
    assert (str(in_a_row(["Ada", "Chen, Ben"])), str(in_a_row(["Ada", "1,000", 2]))) == (
        "Ada; Chen, Ben",
        "Ada, 1,000, 2",
    )
    assert str(listed(["(1, 2)", "(2, 4)", "(3, 6)"])) == "(1, 2), (2, 4) and (3, 6)"
    assert str(listed([1, 2, 3])) == "1, 2 and 3"


def test_a_word_agrees_with_its_noun():
    catalogue = Catalogue(genders="figura, cometa | Dreieck")
    said = [Agreeing(_("un | una | ein"), _(noun)).worded(catalogue) for noun in ("rombo", "cometa", "Dreieck")]
    assert said == ["un", "una", "ein"]


@pytest.mark.parametrize(
    ("source", "fact", "said"),
    [
        ("a {it}", "octagon", "an octagon"),
        ("a {it}", "kite", "a kite"),
        ("A “{it}”", "Eight", "An “Eight”"),
        ("the {it}", "a octagon", "the a octagon"),
    ],
)
def test_a_word_changes_before_a_sound(source, fact, said):
    assert _(source, it=fact).worded(Catalogue(sound="a an [aeiou]")) == said


def test_what_is_quoted_is_cut_short():
    assert [quoted("a" * 60), quoted("a" * 61)] == [f"“{'a' * 60}”", f"“{'a' * 60}…”"]
    assert [str(quoted(each)) for each in (_("Steal"), [1], "\ud800", 10**5000)] == [
        "“Steal”",
        "[1]",
        "“?”",
        "a huge number",
    ]


def test_english_comes_first_and_each_catalogue_knows_its_language():
    assert next(iter(languages())) == "en" and languages()["es"].name == "Español"
    assert [language_of(each) for each in (messages_in("es"), open_catalogue("xx", "messages"))] == ["es", "en"]
