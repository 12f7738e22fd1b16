import io
import re
from dataclasses import dataclass
from fractions import Fraction
from itertools import combinations, groupby
from pathlib import Path

import pytest
from click.testing import CliRunner
from pypdf import PdfReader

import fraction_capture_widgets as fcw
from fraction_capture_widgets.classroom.paper.answer_key import key_entry
from fraction_capture_widgets.classroom.paper.answering import SIZE, answer_space
from fraction_capture_widgets.classroom.paper.page import HEIGHT, WIDTH
from fraction_capture_widgets.classroom.paper.typesetting import paragraph
from fraction_capture_widgets.classroom.paper.worksheet import versions_of, worksheet, worksheet_pages
from fraction_capture_widgets.cli import main
from fraction_capture_widgets.core.geometry.phrases import as_property
from fraction_capture_widgets.drawing.painters.lettering import text_width
from fraction_capture_widgets.drawing.scene import Area, Box, Disc, Figure, Group, Label, Scene, Transform
from fraction_capture_widgets.exercises import forms
from fraction_capture_widgets.exercises.authoring import own_choice, own_number, own_prediction, own_writing
from fraction_capture_widgets.exercises.question import Item, Question, View
from fraction_capture_widgets.exercises.registry import SKILL_OF
from fraction_capture_widgets.exercises.sets import Drill, QuestionSet
from fraction_capture_widgets.language.locale import US_ENGLISH

USUAL = fcw.Settings()
OWN = (
    own_number("Ελένη walks 3/4 km, then 1/2 km. How far is that?", "5/4", "3/4 + 1/2"),
    own_choice("Which is more?", ["3/8", "1/2"], "1/2"),
    own_prediction("Will the line move?", ["Yes", "No"]),
    own_writing("How do you know?", pictures=["1/2", "2/4"]),
)


def placed(shapes, outer=Transform()):  # noqa: B008
    for shape in shapes:
        if isinstance(shape, Group):
            yield from placed(shape.shapes, shape.transform.inside(outer))
        else:
            yield shape, outer


def labels(shapes):
    """The words of each, their size, and the area of their capitals."""
    for label, place in placed(shapes):
        if isinstance(label, Label) and not place.turn:
            words, size = str(label.text), label.size * place.scale
            width, (x, y) = text_width(words, size, label.bold), place.apply(label.at)
            left = x - width * {"start": 0, "middle": 0.5, "end": 1}[label.anchor]
            yield words, size, Area(left, y + (label.drop - 0.35) * size, width, 0.7 * size).inset(0.1)


def text(shapes):
    return " ".join(" ".join(words for words, _size, _area in labels(shapes)).split())


def count(shapes, kind):
    return sum(isinstance(shape, kind) for shape, _place in placed(shapes))


def pages_of(*parts, versions=1, names=(), settings=USUAL, title="Quiz"):
    return [page.groups for page in worksheet_pages(QuestionSet(title, parts), versions, settings, names)]


def assert_tidy(page):
    written = list(labels(page))
    assert [words for words, _size, area in written if not Area(0, 0, WIDTH, HEIGHT).inset(-1).holds(area)] == []
    assert [(a[0], b[0]) for a, b in combinations(written, 2) if a[2].overlaps(b[2])] == []


def test_every_form_has_a_place_on_paper():
    every = [each for each in vars(forms).values() if isinstance(each, type) and issubclass(each, Question)]
    assert len(every) >= 11
    assert [form for form in every if answer_space.dispatch(form) is answer_space.dispatch(object)] == []


@pytest.mark.parametrize("kind", SKILL_OF)
def test_every_kind_prints_tidily_at_every_level_and_in_words_for_a_pencil(kind):
    pages = pages_of(*(Drill(kind, level) for level in (1, 2, 3)))
    for page in pages:
        assert_tidy(page)
        assert min(size for _words, size, _area in labels(page)) >= 8
        assert not re.findall(r"(?i)\b(?:tap|click|drag|press|button|lit|pink|purple|leave a space)\b", text(page))
        asked = " ".join(words for words, size, _area in labels(page) if size == SIZE)
        assert not re.findall(r"\d/\d", asked), "A question's own words have their fractions stacked"


def test_it_is_a_pdf_with_a_name_line_and_a_key_on_its_own_page():
    made = QuestionSet("Дроби", (*OWN, Drill("sort_against_half")))
    pages = PdfReader(io.BytesIO(worksheet(made, paper="letter"))).pages
    assert {(page.mediabox.width, page.mediabox.height) for page in pages} == {(612, 792)}
    *sheet, key = (" ".join(page.extract_text().split()) for page in pages)
    assert all(page.startswith("Дроби Name: Date:") and "Key" not in page for page in sheet)
    assert "Ελένη walks" in sheet[0]
    assert key.startswith("Key: Дроби")
    assert all(words in key for words in ("or an equal amount", "Any choice", "Answers will vary", "Half:"))


def test_versions_have_the_same_kinds_and_other_numbers_and_print_the_same_again():
    made = QuestionSet("Quiz", (Drill("add_fractions", 2, (2, 4, 8), 3), OWN[0], Drill("lowest_terms", 2, count=4)))
    versions = list(versions_of(made, 3, USUAL))
    assert versions == list(versions_of(made, 3, USUAL))
    assert versions != list(versions_of(QuestionSet("Another", made.parts), 3, USUAL))
    for place, alike in enumerate(zip(*versions, strict=True)):
        assert len({question.kind for question in alike}) == 1
        assert len(set(alike)) == (1 if place == 3 else 3)
    assert all(question.bottoms <= {2, 4, 8} for version in versions for question in version[:3])


def test_versions_are_dealt_to_pupils_in_turn_and_each_has_its_own_key():
    drill, names = Drill("missing_number", 2, count=2), ["Zoe\u0308", "Ѓорѓи", "Ọ̀ṣun", "Ada", "Ada"]
    pages = list(map(text, pages_of(drill, versions=2, names=names)))
    found = [re.match(r"Quiz Version (\d) Name: (\S+)", page).groups() for page in pages[:5]]
    assert found == [("1", "Zoë"), ("2", "Ѓорѓи"), ("1", "Ọ̀ṣun"), ("2", "Ada"), ("1", "Ada")]
    assert "This version is for Ѓорѓи and Ada." in pages[6]
    versions = versions_of(QuestionSet("Quiz", (drill,)), 2, USUAL)
    for sheet, key, questions in zip(pages[:2], pages[5:], versions, strict=True):
        for number, question in enumerate(questions, 1):
            asked = f"{number}. {text(paragraph(str(question.view().prompt), 500, 12).shapes)}"
            assert asked in sheet
            assert f"{asked} {question.key}" in key
    assert len(pages_of(drill, versions=9, names=["Ada", "Bo"])) == 4, "No key for a version that nobody has"


def test_every_page_of_a_long_copy_has_its_name_and_no_question_is_lost():
    pages = pages_of(Drill("add_fractions", count=25), names=["Ada", "Bo"])
    sheets = [text(page) for page in pages if not text(page).startswith("Key")]
    copies = [list(run) for _name, run in groupby(sheets, lambda page: re.search(r"Name: (\w+)", page)[1])]
    assert len(copies) == 2
    for copy in copies:
        assert copy[-1].endswith(f"Page {len(copy)} of {len(copy)}")
        assert re.findall(r"(?<!\S)(\d+)\. [A-Z]", " ".join(copy)) == [str(n) for n in range(1, 26)]


def test_the_classs_words_are_used_and_a_teachers_own_are_left_alone():
    parts = Drill("shade_fraction", 1, (4,)), own_writing("What is a fourth?")
    key = text(pages_of(*parts, settings=fcw.Settings(words="uk"))[-1])
    assert ("quarter" in key, key.count("fourth")) == (True, 1)


def test_the_key_allows_equal_amounts_only_where_the_screen_would():
    def says_equal(form):
        return "equal amount" in text(key_entry(own_number("How much?", "1/2", form=form), 200, US_ENGLISH).shapes)

    assert (says_equal("any"), says_equal("lowest")) == (True, False)


def test_the_key_says_so_where_many_amounts_are_right():
    class Between(type(OWN[0])):
        def mark(self, answer):
            return Fraction(1, 3) < Fraction(answer) < Fraction(2, 3)

    entry = key_entry(Between(text="Name one between.", answer="1/2"), 200, US_ENGLISH)
    assert "Many answers are right, such as 1 2" in text(entry.shapes)


def test_the_longest_that_a_teacher_can_write_stays_on_its_page():
    options = [f"{n} " + "Шо 1 1/2 + 3/4 " * 13 for n in range(8)]
    long = own_choice("W" * 300 + " 1/2 word" * 180, options, options[0], pictures=["7/2"] * 4)
    for page in pages_of(long, OWN[1], title="W" * 200, names=["Щ" * 40], versions=2):
        assert_tidy(page)


def test_a_mixed_number_a_sum_and_its_full_stop_stay_on_one_line():
    for width in range(80, 200, 7):
        rows = paragraph("Now work out all of 2 1/3 + 4/5. Then stop.", width, 12).shapes
        assert any("2 1 3 + 4 5 ." in text([row]) for row in rows)


def test_a_number_stays_on_the_line_of_its_unit():
    for width in range(60, 200, 7):
        rows = paragraph("It goes from the 4 cm mark to 9 cm. How long is it?", width, 12).shapes
        assert not any(text([row]).startswith("cm") for row in rows)


def test_a_title_and_a_name_are_printed_as_they_were_typed():
    title, names = "Year 3/4 <b>{nb}</b> 5/11", ["Sam 3/4", "Jo **5/6**"]
    made = worksheet(QuestionSet(title, OWN[1:2]), versions=2, names=names)
    pages = [" ".join(page.extract_text().split()) for page in PdfReader(io.BytesIO(made)).pages]
    assert all(title in page and name in page for page, name in zip(pages, names * 2, strict=True))


def test_each_place_to_plot_is_asked_for_and_only_the_key_has_its_dot():
    sheet, key = pages_of(Drill("complete_the_half", 3))
    assert "Mark 2 places with an X." in text(sheet)
    assert count(key, Disc) == count(sheet, Disc) + 2


def building(phrases, impossible):
    @dataclass(frozen=True)
    class Build(forms.BuildIt):
        may_be_impossible = impossible
        wanted = tuple(map(as_property, phrases))

        def view(self):
            return View("Build it.", "")

    return pages_of(Build())


def test_dot_paper_can_hold_the_answer_and_never_says_whether_there_is_one():
    def rows_are_staggered(page):
        return len({round(place.apply(dot.centre)[0]) for dot, place in placed(page) if isinstance(dot, Disc)}) > 9

    sheet, key = building(["exactly 3 sides", "all sides equal"], False)
    assert (rows_are_staggered(sheet), count(key, Figure)) == (True, 1)
    assert not rows_are_staggered(building(["all right angles"], False)[0])
    can, cannot = (building(["all right angles", sides], True) for sides in ("exactly 4 sides", "exactly 3 sides"))
    assert can[0] == cannot[0]
    assert ("It cannot be done" in text(can[1]), "It cannot be done" in text(cannot[1])) == (False, True)


@pytest.mark.parametrize("kind", ["shade_fraction", "capture_with_equivalent"])
def test_only_the_key_is_shaded(kind):
    fills = [
        {shape.fill for shape, _place in placed(page) if isinstance(shape, Box)} for page in pages_of(Drill(kind, 1))
    ]
    assert [bool(each - {None, "paper"}) for each in fills] == [False, True]


@pytest.mark.parametrize(
    ("given", "told"),
    [
        ({"versions": 0}, "versions must be"),
        ({"versions": True}, "versions must be"),
        ({"paper": "a3"}, "paper must be"),
        ({"settings": "uk"}, "settings must be"),
        ({"names": "Ada"}, "names must be a list"),
        ({"names": [" "]}, "A name needs"),
        ({"names": ["李明"]}, "Cannot print “李”, in “李明”"),
        ({"question_set": "lowest_terms"}, "needs a set of questions"),
        ({"question_set": QuestionSet("Empty", ())}, "no questions"),
        ({"question_set": QuestionSet("Many", OWN * 7), "names": ["Ada"] * 200}, "Print fewer"),
    ],
)
def test_bad_input_is_refused_in_plain_words(given, told):
    with pytest.raises(fcw.InputError, match=told):
        worksheet(**{"question_set": QuestionSet("Quiz", OWN)} | given)


@dataclass(frozen=True)
class Ordering(forms.OrderIt):
    words: tuple[str, ...]
    key = 2, 0, 1
    diagnose = one_way = None

    def view(self):
        return View("Order them.", "", items=tuple(map(Item, self.words)), bins=("Least", "Most"))


def test_short_items_are_copied_in_order_and_long_ones_are_numbered():
    sheet, key = map(text, pages_of(Ordering(("1/2", "3/4", "0.1"))))
    assert "1 2 3 4 0.1 Write them in order in the boxes. Least Most" in sheet
    assert key.endswith("0.1, 1 2 , 3 4")
    sheet, key = map(text, pages_of(Ordering(("a right angle", "an obtuse angle", "an acute angle"))))
    assert "Number the boxes, from 1 for “Least” to 3 for “Most”." in sheet
    assert key.endswith("an acute angle, a right angle, an obtuse angle")


def test_a_place_is_marked_on_an_empty_picture_and_the_key_shows_it():
    @dataclass(frozen=True)
    class Pointing(forms.PointIt):
        key, places = 3, 5
        about = one_way = None

        def view(self):
            return View("Where is it?", "")

        def scene(self, chosen, width):
            return Scene.of(width, 40, "", [] if chosen is None else [Disc((20 * chosen, 20), 5, "ink")])

        def describe(self, answer):
            return f"Mark {answer}"

    sheet, key = pages_of(Pointing())
    assert ("with an X" in text(sheet), count(sheet, Disc), count(key, Disc)) == (True, 0, 1)
    assert text(key).endswith("Mark 3")


@pytest.mark.parametrize("kind", ["add_like", "like_story", "add_fractions", "compare_fractions"])
def test_the_same_numbers_in_another_order_or_story_are_not_another_version(kind):
    for title in range(20):
        made = QuestionSet(f"Quiz {title}", (Drill(kind, 1, (4, 6, 8), 6),))
        for pair in zip(*versions_of(made, 2, USUAL), strict=True):
            one, other = (sorted(re.findall(r"\d+/\d+", each.working)) for each in pair)
            assert one != other


def test_versions_have_other_answers_to_copy_where_there_are_enough():
    made = QuestionSet("Quiz", (Drill("add_like", 1, (5, 6, 8, 10, 12), 10),))
    assert all(one.key != other.key for one, other in zip(*versions_of(made, 2, USUAL), strict=True))


def test_the_command_takes_its_numbers_from_the_files_name_and_not_its_folder_or_language():
    def numbers(file, language):
        Path(file).parent.mkdir(exist_ok=True)
        assert CliRunner().invoke(main, ["worksheet", file, "add_like", "--language", language]).exit_code == 0
        return re.findall(r"\d+", PdfReader(file).pages[0].extract_text())

    assert numbers("es/quiz.pdf", "es") == numbers("en/quiz.pdf", "en") != numbers("en/test.pdf", "en")
