"""Questions are as fair, and read as well, in each language."""

import pytest

from fraction_capture_widgets.core.catalogues import languages
from fraction_capture_widgets.exercises.forms import ChooseIt
from fraction_capture_widgets.exercises.registry import KINDS_OF_QUESTION, fresh
from fraction_capture_widgets.exercises.scope import LEVELS, Scope
from fraction_capture_widgets.exercises.shapes.cases import FromCases
from fraction_capture_widgets.exercises.shapes.measuring import ReadProtractor
from fraction_capture_widgets.language.locale import locale_of


def times_given_away(kind, level):
    """By language: in how many of 80 questions the key is the longest option, or else the shortest."""
    questions = [fresh(kind, "levels", number, Scope(level)) for number in range(80)]
    offered = [each.posed.options if isinstance(each, FromCases) else each.view().items for each in questions]
    stands_out = {}
    for code in languages():
        longest = shortest = 0
        for question, options in zip(questions, offered, strict=True):
            sizes = [len(locale_of(code).say(option.label)) for option in options]
            own = sizes.pop(question.key)
            longest, shortest = longest + (own > max(sizes)), shortest + (own < min(sizes))
        stands_out[code] = max(longest, shortest)
    return stands_out


@pytest.mark.hosts
@pytest.mark.parametrize("kind", [kind for kind, form in KINDS_OF_QUESTION.items() if issubclass(form, ChooseIt)])
def test_no_translation_lets_length_give_the_answer_away(kind):
    """English is the measure where it is above a half, as it must be with only “Yes” and “No”."""
    for level in LEVELS:
        stands_out = times_given_away(kind, level)
        assert max(stands_out.values()) <= max(stands_out["en"], 80 / 2), (level, stands_out)


def test_the_commonest_reason_about_multiplying_does_not_show_by_its_length():
    assert times_given_away("times_one", 3)["en"] <= 80 / 3


def test_an_angle_is_named_in_the_middle_of_a_sentence():
    question = fresh("order_angles", "levels", 0, Scope(1))
    backwards = question.key[::-1]
    early, late = ("ABC"[place] for place in backwards[:2])
    text = question.about(backwards)[0].text
    assert str(text).startswith(f"You put angle {early} before angle {late}.")
    assert locale_of("es").say(text).startswith(f"Pusiste el ángulo {early} antes que el ángulo {late}.")


def test_the_name_of_an_angle_is_not_marked_as_one_degree():
    question = ReadProtractor(90, from_left=True)
    assert not any(question.mark(typed).allowed for typed in ("es un ángulo recto", "one right angle"))
    assert question.mark("noventa grados") and question.mark("1").allowed
