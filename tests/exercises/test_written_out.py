"""Questions that are written out: what they accept, what they refuse, and the mistakes that they name."""

import hashlib
import io

import pytest
from pypdf import PdfReader

import fraction_capture_widgets as fcw
from fraction_capture_widgets.classroom.course import LESSONS
from fraction_capture_widgets.classroom.live.marking import marked_again
from fraction_capture_widgets.exercises.authoring import own_choice, own_number, working_checks_key
from fraction_capture_widgets.exercises.fixed import OwnChoice, OwnNumber
from fraction_capture_widgets.exercises.forms import TypeIt
from fraction_capture_widgets.exercises.own_words import numbers_in
from fraction_capture_widgets.exercises.registry import KINDS_OF_QUESTION, ask, question_from_data, question_to_data
from fraction_capture_widgets.session.exercise.plan import practice_plan

from ..classroom.test_lessons import asked_in
from ..support.reports import findings
from ..support.screens import Driver, Pupil

EIGHTHS = "Write a fraction equivalent to 3/4 with a denominator of 8."
PIZZA = "A pizza has 12 slices. Mia eats 2/3 of it. How many slices is that?"


def ours():
    return [each for lesson in LESSONS for each in asked_in(lesson) if isinstance(each, OwnChoice | OwnNumber)]


def marked(question, typed):
    return question.mark(question.from_program(typed, str))


def said(explanation):
    return " ".join(str(step.text) for step in explanation.steps)


@pytest.mark.parametrize(
    ("key", "same", "equal"),
    [
        ("6/8", ["6 / 8", "six eighths", "seis octavos"], ["3/4", "12/16", "0.75"]),
        ("1 2/4", ["1 and 2/4"], ["1 1/2", "6/4"]),
        ("0.5", [".5", "0,5"], ["0.50", "50%", "5/10"]),
        ("2", ["two"], ["4/2", "2/1"]),
    ],
)
def test_only_the_number_as_it_is_written_is_accepted(key, same, equal):
    question = own_number("Which?", key, form="exact")
    assert all(marked(question, typed) for typed in (key, *same))
    for typed in equal:
        verdict = marked(question, typed)
        assert verdict.correct and not verdict.allowed and marked(own_number("Which?", key), typed)
        assert str(verdict.message).startswith(f"{typed} is equal to the answer, but")
        assert not any(map(str.isdigit, str(verdict.message).removeprefix(typed)))


def test_a_copy_of_the_question_earns_nothing_and_costs_no_try():
    pupil = Pupil("Ava")
    screen = Driver(pupil.lesson.question(EIGHTHS, answer="6/8", working="3/4 = 6/8", form="exact"))
    screen.submit("answer", answer="3/4")
    assert "It needs a different bottom number." in screen.text and "6/8" not in screen.text
    assert not pupil.events("answer")
    screen.submit("answer", answer="7/8")
    assert "Did you add 4 to the top and the bottom?" in screen.text
    assert "work it out" not in said(screen.task.explain("7/8"))


def test_the_builder_warns_of_a_number_to_copy_and_the_printed_key_says_what_is_accepted():
    def key():
        kit.press("print:a4")
        return " ".join(PdfReader(io.BytesIO(kit.downloads["set-1.pdf"])).pages[-1].extract_text().split())

    kit, warning = Driver(fcw.SetBuilder()), "A pupil who copies 3/4 from the question will be marked right."
    kit.press("way:1")
    kit.submit("own", text=EIGHTHS, answer="6/8", working="3/4 = 6/8")
    assert warning in kit.text and "or an equal amount" in key()
    for form, on_paper in (("improper", "or an equal fraction"), ("exact", "written just like that")):
        kit.press("change:0")
        kit.submit("changed", form=form)
        assert (warning in kit.text) == (form != "exact") and on_paper in key()


@pytest.mark.parametrize(
    ("text", "key", "form", "copied"),
    [
        ("3/4=?/8", "6/8", "any", "3/4"),
        ("Write three fourths in eighths.", "6/8", "any", "3/4"),
        ("Escribe tres cuartos en octavos.", "6/8", "any", "3/4"),
        ("Write ¾ as a decimal.", "0.75", "any", "3/4"),
        ("Write 0.75 as a fraction.", "3/4", "any", "0.75"),
        ("Write 1 1/2 as one fraction.", "3/2", "any", "1 1/2"),
        ("Write 1 1/2 as one fraction.", "3/2", "improper", "None"),
        ("Simplify 6/8.", "3/4", "lowest", "None"),
        ("What is 1 1/2 − 1?", "2/4", "any", "None"),
    ],
)
def test_a_number_to_copy_is_found_however_it_is_written(text, key, form, copied):
    assert str(own_number(text, key, form=form).can_be_copied) == copied


def test_none_of_our_questions_takes_its_own_number_in_another_form():
    assert not [each.text for each in ours() if isinstance(each, OwnNumber) and each.can_be_copied]
    typed = [kind for kind, made in KINDS_OF_QUESTION.items() if issubclass(made, TypeIt)]
    for question in (ask(kind, 0, 0, fcw.Settings()) for kind in typed):
        given = set(map(str, numbers_in(str(question.view().prompt)))) - {question.key}
        assert not [number for number in given if question.mark(number)], question


@pytest.mark.parametrize(
    ("text", "options", "working", "mistake"),
    [
        ("Are 3/4 and 5/6 equivalent?", ["Yes", "No"], "5/6 > 3/4", "adds_to_make_equivalent"),
        ("Is 2/6 equivalent to 2/3?", ["Yes", "No"], "2/6 < 2/3", "scales_one_term"),
        ("Who ate more?", ["They ate the same amount", "Ben"], "7/8 > 3/4", "compares_gaps"),
        ("Which is more?", ["1/8", "1/4"], "1/4 > 1/8", "bigger_denominator_is_bigger"),
        ("Which is less?", ["0.4", "0.25"], "0.4 > 0.25", "longer_decimal_is_bigger"),
        ("Which sign?", [">", "<"], "3/8 < 2/3", "compares_tops"),
        ("Which leaves more?", ["1/4", "1/8"], "1/4 > 1/8", None),
        ("Is it true that they are not equivalent?", ["No", "Yes"], "5/6 > 3/4", None),
        ("Why?", ["The tops are not the same", "The pieces differ"], "5/6 > 3/4", None),
        ("Why?", ["They have the same bottom", "The pieces differ"], "5/6 > 3/4", None),
        ("Why?", ["The bottoms are equal", "The pieces differ"], "5/6 > 3/4", None),
    ],
)
def test_an_option_that_contradicts_a_comparison_is_diagnosed_from_it(text, options, working, mistake):
    assert own_choice(text, options, options[1], working).mark(0).misconception == mistake


@pytest.mark.parametrize(
    ("words", "answer", "mistake"),
    [
        ("Kofi adds 2", "Yes, they are the same amount", "adds_to_make_equivalent"),
        ("Ada ate 3/4", "They ate the same amount", "compares_gaps"),
        ("A square has 6 equal pieces", "3 pieces", "half_is_enough"),
        ("cornbread", "3/5", "part_to_part"),
        ("Which opens wider", "The far left corner", "arm_length"),
        ("Omar buys every rectangle", "7", "no_class_inclusion"),
        ("How many folds", "2", "halving_line_is_symmetry"),
    ],
)
def test_our_lessons_name_the_mistakes_that_they_are_about(words, answer, mistake):
    (question,) = (each for each in ours() if words in each.text)
    kept = question_from_data(question_to_data(question))
    assert marked(kept, answer).misconception == mistake and kept.could_show(mistake)
    assert "?" in str(kept.about(kept.from_program(answer, str))[0].text)


def test_our_questions_keep_the_places_that_saved_work_knows_them_by():
    places = [practice_plan(1, [each]).slots[0].place for each in ours()]
    assert (len(places), hashlib.sha256(" ".join(places).encode()).hexdigest()[:8]) == (86, "1dc01f01")


def test_answers_from_before_a_mistake_was_named_line_up_with_later_ones():
    def asking(pupil, **named):
        return pupil.show(pupil.lesson.question("How many spaces?", answer=8, **named))

    ada, ben = Pupil("Ada", folder="a"), Pupil("Ben", folder="b")
    asking(ada).submit("answer", answer="9")
    asking(ben, mistakes={9: "counts_ticks"}).submit("answer", answer="9")
    report = findings(ada.hand_in(), ben.hand_in())
    (result,) = report.results.marked_in(next(iter(report.lessons)))
    assert result.wrong == {"9": ["Ada", "Ben"]}
    answers = [entry for pupil in (ada, ben) for entry in pupil.lesson._page.device.record if entry.what == "answer"]
    assert [marked_again(entry).data["misconception"] for entry in answers] == [None, "counts_ticks"]
    assert answers[0].place == answers[1].place


@pytest.mark.parametrize(
    ("mistakes", "cause"),
    [({8: "counts_ticks"}, "right answer cannot"), ({9: "ticks"}, "name of a mistake"), ([9], "must be a dict")],
)
def test_mistakes_that_cannot_be_right_are_refused(mistakes, cause):
    with pytest.raises(fcw.InputError, match=cause):
        own_number("How many?", 8, mistakes=mistakes)
    with pytest.raises(fcw.InputError, match=cause):
        own_choice("How many?", [8, 9], 8, mistakes=mistakes)


@pytest.mark.parametrize(
    ("text", "working", "right", "wrong"),
    [
        (PIZZA, "2/3 = 8/12", "8", ["2", "3", "12", "4"]),
        ("How many twelfths make 2/3?", "2/3 = 8/12", "8", ["12"]),
        ("¿Cuántos doceavos son 2/3?", "2/3 = 8/12", "8", ["12"]),
        ("2/3 = 8/?", "2/3 = 8/12", "12", ["8"]),
        ("2/4 = ?/8", "2/4 = 4/8", "4", ["8", "2"]),
        ("How many is half of 12?", "1/2 = 6/12", "6", ["1", "2", "12"]),
        ("How many fourths make 2 1/4?", "2 1/4 = 9/4", "9", ["4", "1"]),
        ("What must you add to 7/8 to make 3/2?", "7/8 + 5/8 = 3/2", "5/8", ["7/8", "8"]),
    ],
)
def test_a_key_may_be_the_one_part_of_the_working_that_the_question_leaves_out(text, working, right, wrong):
    question = question_from_data(question_to_data(own_number(text, right, working)))
    assert question.mark(right) and question.working == working
    for key in wrong:
        assert said(question.explain(key)).endswith(f"The answer is {right}.")
        with pytest.raises(fcw.InputError, match=f"write working that comes to {key},"):
            own_number(text, key, working)


@pytest.mark.parametrize(
    ("text", "key", "working"),
    [
        ("Simplify 4/8.", "2", "4/8 = 1/2"),
        ("What is 1/3 + 1/6?", "2", "1/3 + 1/6 = 1/2"),
        ("What is 1/2 + 3/4?", "1/4", "1/2 + 3/4 = 1 1/4"),
        ("Write 7/4 as a mixed number.", "3/4", "7/4 = 1 3/4"),
        ("Write 5 fourths as a mixed number.", "1/4", "5/4 = 1 1/4"),
        ("What is 1/4 − 3/4?", "2/4", "1/4 − 3/4 = −2/4"),
    ],
)
def test_a_piece_of_the_right_answer_is_no_key(text, key, working):
    with pytest.raises(fcw.InputError, match=f"write working that comes to {key},"):
        own_number(text, key, working)


def test_a_number_missing_from_a_sum_is_not_blamed_on_how_the_sum_was_worked():
    assert own_number("3 × ? = 3/4", "1/4", "3 × 1/4 = 3/4").mark("9/4").misconception is None
    assert own_number("1/2 + 1/3 = ?/6", 5, "1/2 + 1/3 = 5/6").mark("2").misconception == "renames_only_bottoms"


@pytest.mark.parametrize(
    ("text", "key", "gap"),
    [
        ("3/4 is how many copies of 1/4?", "3", "3/4 = ? × 1/4"),
        ("1/2 + 1/3 = (? + 2)/6", "3", "1/2 + 1/3 = (? + 2)/6"),
        ("Fill in: 12/4 = 6/?.", "2", "12/4 = 6/?"),
    ],
)
def test_the_gap_is_not_a_number_that_the_question_gives(text, key, gap):
    assert own_number(text, key, gap.replace("?", key)).gap == gap


def test_a_minus_sign_in_a_gap_is_not_read_as_taking_away():
    assert own_number("7/4 = 1 ?/4", 3, "7/4 = 1 3/4").mark("-1").misconception is None


def test_a_part_of_the_working_has_its_mistakes_named_and_can_be_changed():
    assert own_number(PIZZA, 8, "2/3 = 8/12").mark("11").misconception == "adds_to_make_equivalent"
    kit = Driver(fcw.SetBuilder())
    kit.press("way:1")
    kit.submit("own", text=PIZZA, answer="8", working="2/3 = 8/12")
    kit.press("change:0")
    assert kit.fields("changed")["working"] == "2/3 = 8/12"


def test_a_refusal_says_what_is_wrong_and_what_to_write():
    with pytest.raises(fcw.InputError, match=r"not equal to the 2/3 in the working\..* like 3/4 of 20\.$"):
        own_number(PIZZA, 12, "2/3 = 8/12")
    with pytest.raises(fcw.InputError, match=r"not equal to the 1/3 in the working\. Change the answer to 2/6,"):
        own_choice("Which is equivalent to 1/3?", ["2/4", "2/6"], "2/4", "1/3 = 2/6")


@pytest.mark.parametrize("text", [PIZZA, "Una pizza tiene 12 rebanadas. Mía come 2/3. ¿Cuántas son?"])
def test_the_things_counted_may_be_named_in_spanish_whatever_the_language_of_the_question(text):
    question = own_number(text, 8)
    for typed in ("8 rebanadas", "8 porciones", "ocho trozos de pizza", "8 partes iguales", "8 Pedazos."):
        assert marked(question, typed), typed
    assert not any(marked(question, typed).correct for typed in ("8 docenas", "8 doceavos", "8 mitades", "7 trozos"))


@pytest.mark.parametrize("typed", ["8 gajitos", "0.5 bolitas", "", "no sé", "2/3 of 12"])
def test_advice_on_what_cannot_be_read_is_the_same_for_any_key_and_asks_for_no_fraction(typed):
    (advice,) = {str(marked(own_number(PIZZA, key), typed).message) for key in ("8", "5/8")}
    assert "just the number" in advice or "like 5" in advice


def test_a_wrong_unit_fraction_is_not_told_that_the_answer_is_whole():
    assert marked(own_number("A frog jumps 1/4 at a time. Where do they meet?", 1), "1/4").allowed
    for text in ("How many fourths make 3/12?", "3/12 = ?/4"):
        assert not marked(own_number(text, 1), "1/4").allowed


@pytest.mark.parametrize(
    ("text", "unit", "right"),
    [
        ("Which is longer?", " mile", 0),
        ("Which is longer, 1/3 mile or 1/8 mile?", " mile", 0),
        ("Which walk is the farthest?", " of a mile", 0),
        ("Which is taller?", "", 0),
        ("Which is more: 1/3,1/4 or 1/8?", "", 0),
        ("Which is heavier?", " kg", 0),
        ("Which bag weighs more?", " lb", 0),
        ("¿Cuál es más larga?", " de milla", 0),
        ("¿Cuál pesa menos?", " kg", 1),
        ("Which is shorter?", " hour", 1),
        ("Which is lighter?", " kg", 1),
    ],
)
def test_longer_and_the_like_check_the_key_and_name_the_mistake(text, unit, right):
    options = [f"1/3{unit}", f"1/8{unit}"]
    question = own_choice(text, options, options[right], "1/3 > 1/8")
    assert question.mark(1 - right).misconception == "bigger_denominator_is_bigger" and working_checks_key(question)
    with pytest.raises(fcw.InputError, match="The answer is given as"):
        own_choice(text, options, options[1 - right], "1/3 > 1/8")


@pytest.mark.parametrize(
    ("text", "options", "working"),
    [
        ("Which is faster?", ["1/3 hour", "1/8 hour"], "1/3 > 1/8"),
        ("Which is closer?", ["1/3", "1/8"], "1/3 > 1/8"),
        ("Which denominator is higher?", ["1/3", "1/8"], "1/3 > 1/8"),
        ("Which bottom is bigger?", ["1/3", "1/8"], "1/3 > 1/8"),
        ("¿Qué denominador es más alto?", ["1/3", "1/8"], "1/3 > 1/8"),
        ("Which gap is wider?", ["2/3", "7/8"], "2/3 < 7/8"),
        ("Which is deeper?", ["-1/3 m", "-1/8 m"], "-1/3 < -1/8"),
        ("Which is farther from 1?", ["1/3", "1/8"], "1/3 > 1/8"),
        ("Which paint is lighter?", ["1/3 white", "1/8 white"], "1/3 > 1/8"),
        ("Which is lighter?", ["1/3 cup", "1/8 cup"], "1/3 > 1/8"),
        ("Which decimal is longer?", ["0.4", "0.25"], "0.4 > 0.25"),
        ("Which is longer?", ["1/3 m", "1/8 km"], "1/3 > 1/8"),
        ("Which is more?", ["1/3 cup", "1/8 gallon"], "1/3 > 1/8"),
        ("Which is more, 1/3 m or 1/8 km?", ["1/3", "1/8"], "1/3 > 1/8"),
        ("Which is more, 1/3 of 6 or 1/8 of 80?", ["1/3", "1/8"], "1/3 > 1/8"),
        ("We cut 1/3 m or 1/8 m off. Which is longer?", ["1/3 m", "1/8 m"], "1/3 > 1/8"),
        ("We walk 3/4 km, then 1/2 km. How far?", ["5/4 km", "5/4 m"], "3/4 + 1/2"),
    ],
)
def test_where_either_key_could_be_right_neither_is_refused_or_diagnosed(text, options, working):
    for key in (0, 1):
        question = own_choice(text, options, options[key], working)
        assert question.mark(1 - key).misconception is None and not working_checks_key(question)


@pytest.mark.parametrize(
    "things", ["penny pennies", "loaf loaves", "slice slices", "box boxes", "lápiz lápices", "camión camiones"]
)
def test_one_thing_and_several_are_in_the_same_unit(things):
    one, several = things.split()
    with pytest.raises(fcw.InputError, match="The answer is given as"):
        own_choice("How many?", [f"1 {one}", f"2 {several}"], f"1 {one}", "1/2 + 3/2")


@pytest.mark.parametrize(
    ("way", "fields", "is_said"),
    [
        (2, {"text": "Which is faster?", "working": "1/3 > 1/8"}, True),
        (2, {"text": "Which is longer?", "working": "1/3 > 1/8"}, False),
        (2, {"text": "Which is faster?", "working": ""}, False),
        (1, {"text": "How much?", "working": "1/3"}, True),
        (1, {"text": "How much?", "working": "1 - 2/3"}, False),
    ],
)
def test_the_builder_says_when_the_working_checks_nothing(way, fields, is_said):
    kit = Driver(fcw.SetBuilder())
    kit.press(f"way:{way}")
    kit.submit("own", answer="1/3", **fields, **({"options": "1/3\n1/8"} if way == 2 else {}))
    assert "It is added" in kit.text and ("This working cannot check your answer" in kit.text) == is_said
    assert ("will name no mistake" in kit.text) == (is_said and way == 2)


@pytest.mark.parametrize("form", ["any", "exact"])
@pytest.mark.parametrize("text", ["Write 2/3 in twelfths.", "Escribe 2/3 en doceavos.", "2/3 = ?/12", "1/12 + 7/12?"])
def test_a_top_number_alone_gets_the_same_advice_right_or_wrong(text, form):
    question = own_number(text, "8/12", form=form)
    (said,) = {marked(question, typed) for typed in ("8", "7", "11", "eight")}
    assert not said.allowed and not said.correct and "as a fraction" in str(said.message)
    assert marked(question, "8/12") and marked(question, "7/12").allowed


def test_a_whole_number_is_marked_where_it_cannot_be_taken_for_a_top():
    assert marked(own_number("What is 1/2 + 1/3?", "5/6"), "5").allowed
    assert marked(own_number("What is 3/4 + 3/4?", "1 2/4"), "2").allowed
    assert marked(own_number("What is 1/4 + 3/4?", "4/4"), "1")
    assert marked(own_number("Which fourth?", "3/4", mistakes={4: "counts_ticks"}), "4").misconception
    assert not marked(own_number("How much is shaded?", "3/4", pictures=["3/4"]), "3").allowed


def test_a_set_that_is_opened_shows_its_title_once():
    kit = Driver(fcw.SetBuilder())
    kit.submit("about", title="Wednesday")
    kit.press("way:1")
    for text in ("How many?", "And now?"):
        kit.submit("own", text=text, answer="3")
    kit.press("download")
    screen = Driver(Pupil("Dev").lesson.contents())
    screen.upload("set", {"wednesday.json": kit.downloads["wednesday.json"]})
    assert "Question 1 of 2" in screen.text and screen.text.count("Wednesday") == 1
    for _question in range(2):
        screen.submit("answer", answer="3")
        screen.press("next")
    assert "You have finished" in screen.text and screen.text.count("Wednesday") == 1


def test_the_builder_says_where_a_sign_can_be_the_answer():
    kit = Driver(fcw.SetBuilder())
    kit.press("way:1")
    kit.submit("own", text="Compare 2/3 and 3/5.", answer=" > ")
    assert "To ask for a sign, add “My multiple choice”." in kit.text and "It is added" not in kit.text
    kit.press("way:2")
    assert "To ask for a sign" not in kit.text


def test_nothing_else_in_the_builder_closes_a_question_that_is_being_changed():
    kit = Driver(fcw.SetBuilder())
    kit.press("way:1")
    for number in (2, 4):
        kit.submit("own", text=f"Half of {2 * number}?", answer=str(number))
    others = {"change:1", "remove:1", "up:1", "new", "open:0", "file"}
    kit.press("change:0")
    assert not others & set(kit.keys)
    kit.press("cancel")
    assert others <= set(kit.keys)
