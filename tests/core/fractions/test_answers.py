from fractions import Fraction

import pytest

import fraction_capture_widgets as fcw
from fraction_capture_widgets.core.fractions.answers import advice_on_rounding, check_move_sentence, judge_answer
from fraction_capture_widgets.core.fractions.asking import question_about
from fraction_capture_widgets.core.fractions.statements import read_statement
from fraction_capture_widgets.core.fractions.written import WrittenFraction
from fraction_capture_widgets.core.misconceptions import MISCONCEPTIONS


@pytest.mark.parametrize(
    ("answer", "key", "misconception"),
    [
        ("5/2", "2/5", "inverts_fraction"),
        (Fraction(5, 2), "2/5", "inverts_fraction"),
        ("-5/2", "2/5", None),
        ("5/2", "-2/5", None),
        ("1 5/2", "2/5", None),
        ("3", "1/3", None),
    ],
)
def test_only_a_plain_fraction_is_taken_to_be_upside_down(answer, key, misconception):
    assert fcw.check_answer(answer, key).misconception == misconception


@pytest.mark.parametrize(
    ("answer", "key", "is_close"), [("0.33", "1/3", True), ("0.66", "2/3", True), ("0.26", "1/4", False)]
)
def test_a_decimal_is_close_if_it_is_out_by_less_than_its_last_place(answer, key, is_close):
    assert ("is close" in fcw.check_answer(answer, key).message) == is_close


@pytest.mark.parametrize(
    ("answer", "advice"), [("4/2", "as a whole number."), ("5/2", "as wholes and a fraction less than 1, like 1 1/2.")]
)
def test_a_mixed_number_is_asked_for_only_if_there_is_one(answer, advice):
    assert fcw.check_answer(answer, answer, form="mixed").message.endswith(advice)


@pytest.mark.parametrize(
    ("sentence", "shaded", "target"), [("2/2 + 1/8 = 9/8", ["4/4", "1/8"], "9/8"), ("3 × 1/4 = 6/8", ["3/4"], "6/8")]
)
def test_a_sentence_with_other_pieces_than_were_shaded_gets_a_true_example(sentence, shaded, target):
    verdict = check_move_sentence(sentence, list(map(WrittenFraction.of, shaded)), WrittenFraction.of(target))
    assert (verdict.correct, verdict.allowed) == (True, False)
    assert str(verdict.message).endswith("each square you shaded, like 1/2 + 1/4 = 3/4.")


@pytest.mark.parametrize(
    ("statement", "question"),
    [
        ("3/4 - 1/2 = 2/2", "Did you take away the bottom numbers too?"),
        ("1/3 - 1/8 = 1/5", "Did you take away only the bottom numbers?"),
        ("4 1/6 - 1 5/6 = 3 2/6", "If you cut one whole into pieces, did you count one whole fewer?"),
        ("2 4/5 + 1 3/5 = 3 2/5", "If your pieces made another whole, did you count it?"),
        ("2/3 = 3/4", "Did you add 1 to the top and the bottom?"),
        ("3/4 = 2/3", "Did you take 1 away from the top and the bottom?"),
        ("1/3 = 2/9", "Did you multiply the top and the bottom by different numbers?"),
        ("2/9 = 1/3", "Did you divide the top and the bottom by different numbers?"),
    ],
)
def test_a_question_has_the_verb_that_applies(statement, question):
    assert fcw.check_statement(statement).message == f"{statement.replace('-', '−')} is not true. {question}"


@pytest.mark.parametrize(
    ("misconception", "worked"),
    [
        ("adds_tops_and_bottoms", "1/2 + 1/3 - 1/4"),
        ("adds_only_bottoms", "1/2 + 1/3 - 1/4"),
        ("adds_to_make_equivalent", "2/3"),
        ("scales_differently", "2/3"),
    ],
)
def test_the_general_question_is_asked_where_no_one_verb_applies(misconception, worked):
    assert question_about(misconception, read_statement(worked)) == MISCONCEPTIONS[misconception].question


@pytest.mark.parametrize(
    ("answer", "key", "more", "reading"),
    [
        ("11/2", "1 2/4", {"question": "2 1/4 - 3/4"}, "11 halves"),
        ("12/4", "1 2/4", {"question": "2 1/4 - 3/4"}, "12 fourths"),
        (" 123 / 4.", "51/4", {}, "123 fourths"),
        ("21/3", "2 1/3", {"question": "7/3"}, "21 thirds"),
        ("21/3", "2 1/3", {"question": "2 2/6", "form": "mixed"}, "21 thirds"),
        ("21/3", "7/3", {"question": "2 1/3"}, None),
        ("21/3", "7/3", {"form": "improper"}, None),
        ("11/12", "13/12", {"question": "13/12", "form": "mixed"}, "11 twelfths"),
        ("12/3", "5/3", {"question": "2 - 1/3"}, "12 thirds"),
        ("14/24", "14/12", {"question": "9/12 + 5/12"}, None),
        ("11/12", "13/12", {"question": "5/6 + 1/4", "form": "mixed"}, None),
        ("15/8", "13/8", {"question": "14/8 - 1/8"}, None),
        ("12/12", "14/12", {}, None),
        ("11/8", "1 1/8", {}, "11 eighths"),
        ("11/9", "10/9", {}, None),
        ("13/2", "3/2", {}, None),
        ("15/4", "9/4", {}, None),
        ("eleven halves", "3/2", {}, None),
        (Fraction(11, 2), "3/2", {}, None),
    ],
)
def test_a_mixed_number_without_its_space_costs_no_try_and_is_not_given_away(answer, key, more, reading):
    verdict = fcw.check_answer(answer, key, **more)
    advice = "If you meant wholes and a fraction, put a space between them. If not, check your work."
    assert (verdict.correct, verdict.allowed) == (False, not reading)
    assert (verdict.message == f"That reads as {reading}. {advice}") == bool(reading)


@pytest.mark.parametrize(("key", "is_asked"), [("1", True), ("2", False)])
def test_once_is_asked_about_only_where_one_is_right(key, is_asked):
    verdict = fcw.check_answer("Once.", key)
    assert (verdict.message == "That reads as 11. Did you mean 1? Type it like that.") == is_asked


@pytest.mark.parametrize(
    ("answer", "key", "advice"),
    [
        ("3/4", "6/8", "It needs a different bottom number."),
        ("0.75", "6/8", "Now write it as a fraction, with a top number and a bottom number."),
        ("4/2", "2", "Now write it as a whole number."),
        ("3/2", "1 1/2", "Read the question again."),
        ("1 2/4", "1 1/2", "Read the question again."),
    ],
)
def test_an_equal_answer_in_another_form_is_told_how_the_exact_one_is_written(answer, key, advice):
    verdict = fcw.check_answer(answer, key, form="exact")
    assert (verdict.correct, verdict.allowed) == (True, False)
    assert verdict.message.endswith(f"not written the way the question asks. {advice}")


@pytest.mark.parametrize(
    ("answer", "key", "form", "message"),
    [
        ("4", "3", "any", "The answer is not 4."),
        ("0.42", "5/12", "any", "0.42 is close, but not exactly equal."),
        ("0.4", "5/12", "any", "The answer is not 0.4."),
        ("42/100", "5/12", "any", "The answer is not 42/100."),
        ("0.24", "1/4", "any", "The answer is not 0.24."),
        ("2/4", "1/2", "lowest", "2/4 is equal to the answer. Now write it in lowest terms."),
    ],
)
def test_a_verdict_suits_any_sort_of_number_and_promises_no_other_try(answer, key, form, message):
    assert str(judge_answer(answer, key, form).message) == message


@pytest.mark.parametrize(
    ("answer", "message"),
    [
        ("8 bananas", "I cannot read “bananas”. Type just the number, with no words."),
        ("8 and", "I cannot read “8 and” as one number. Try one like 5, 3/4 or 1 1/2."),
        ("8 twelve", "I cannot read “8 twelve” as one number. Try one like 5, 3/4 or 1 1/2."),
    ],
)
def test_a_word_after_digits_is_blamed_only_if_no_number_has_it(answer, message):
    assert fcw.check_answer(answer, "3").message == message


@pytest.mark.parametrize(
    ("answer", "key", "advice"),
    [("0.33", "1/3", "Try a fraction."), ("0.13", "0.125", ""), ("0.5", "1/3", ""), ("cake", "1/3", "")],
)
def test_only_a_rounded_answer_to_a_fraction_is_advised_to_try_one(answer, key, advice):
    assert str(advice_on_rounding(answer, key)) == advice
