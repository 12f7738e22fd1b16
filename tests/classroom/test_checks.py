"""A unit's checks on each grade's path, and where they stand on the map."""

import re

import pytest

from fraction_capture_widgets.classroom.course import FORMS, GRADES, path_of
from fraction_capture_widgets.classroom.report.render import pupil_pages, to_html
from fraction_capture_widgets.publish.notebooks import stored

from ..support.reports import findings
from ..support.screens import Pupil, answer_on

NUMBERS = {
    ("fractions", None): [1, 2, 3, 4, 5, 6, 7, 8, 9, 10],
    ("fractions", 3): [1, 2, 3, 4, 6],
    ("fractions", 4): [1, 3, 4, 5, 6, 7, 9, 10],
    ("fractions", 5): [1, 3, 5, 7, 8, 10],
    ("shapes", None): [1, 2, 3, 4, 5, 6, 7, 8],
    ("shapes", 4): [1, 2, 3, 4, 5, 6],
    ("shapes", 5): [1, 2, 3, 4, 7, 8],
}


def the_map(pupil, grade):
    screen = pupil.show(pupil.lesson.contents())
    screen.press(f"grade:{[None, *GRADES].index(grade)}")
    return screen


def take(screen, unit, when):
    """Knowing nothing before, and all of it after. Returns what was asked."""
    screen.press(f"check:{unit}:{when}")
    asked = []
    while "unknown" in screen.keys:
        asked.append(screen.task)
        screen.press("unknown") if when == "before" else answer_on(screen)
    screen.press("back")
    return asked


def begun(name, unit="fractions", folder="my-work"):
    pupil = Pupil(name, lesson=2 if unit == "fractions" else 7, folder=folder)
    pupil.answer("count_sides")
    return pupil


@pytest.mark.parametrize(("unit", "grade"), NUMBERS)
def test_a_check_asks_only_what_the_path_teaches_and_each_question_keeps_its_number(unit, grade):
    ada = begun("Ada", unit)
    before, after = (take(the_map(ada, grade), unit, when) for when in FORMS)
    places = [event["place"] for event in ada.events("answer")[1:]]
    assert places == [f"check:{unit}:{when}:{number}" for when in FORMS for number in NUMBERS[unit, grade]]
    taught = "".join(cell.source for lesson in path_of(grade) for cell in stored(lesson.stem).cells)
    for one, other in zip(before, after, strict=True):
        assert one.kind == other.kind and one != other and f'"{one.kind}"' in taught
        assert grade != 3 or one.bottoms | other.bottoms <= {2, 3, 4, 6, 8}


def test_the_one_shapes_lesson_of_grade_3_has_no_checks():
    keys = the_map(Pupil("Ada"), 3).keys
    assert [key for key in keys if key.startswith("check")] == ["check:fractions:before", "check:fractions:after"]


@pytest.mark.parametrize(("first", "then"), [(3, 5), (None, 3), (4, None)])
def test_the_check_after_follows_the_check_before_when_the_grade_has_changed(first, then):
    ada = begun("Ada")
    take(the_map(ada, first), "fractions", "before")
    take(the_map(ada, then), "fractions", "after")
    assert findings(ada.hand_in()).growth["fractions"].change_of("Ada").gain == len(NUMBERS["fractions", first])


def test_growth_compares_like_with_like():
    files = []
    for name, grade in ("Ada", 3), ("Ben", 4), ("Cy", 4):
        pupil = begun(name)
        for when in FORMS:
            take(the_map(pupil, grade), "fractions", when)
        files.append(pupil.hand_in())
    for when, grade in zip(FORMS, (4, 5), strict=True):  # On two devices. Both checks have six questions.
        pupil = begun("Di", "shapes", folder=when)
        take(the_map(pupil, grade), "shapes", when)
        files.append(pupil.hand_in())
    report = findings(*files)
    page = to_html(report)
    assert re.findall(r"(\w+) pupils? finished both checks, and went from 0 to (\d) right out of (\d)", page) == [
        ("One", "5", "5"),
        ("2", "8", "8"),
    ]
    assert page.count("the two checks were for different grades") == 1 and not report.growth["shapes"].finished
    assert re.findall(r"and (\d of \d) after them", pupil_pages(report).decode()) == ["5 of 5", "8 of 8", "8 of 8"]


def test_doing_what_is_next_leaves_a_check_before_the_unit_and_one_after():
    def upcoming():
        screen = the_map(Pupil("Ada", lesson=0), 3)
        assert screen.text.count("Do this next") == 1
        return screen, screen.text.partition("Do this next")[0]

    Pupil("Ada", lesson=0).finish()
    screen, above = upcoming()
    assert above.endswith("Check before you start0 of 5 answered")
    take(screen, "fractions", "before")
    for lesson in (each for each in path_of(3) if each.unit == "fractions"):
        assert upcoming()[1].endswith(str(lesson.title))
        Pupil("Ada", lesson=lesson.id).finish()
    screen, above = upcoming()
    assert above.endswith("Check what you learned0 of 5 answered")
    take(screen, "fractions", "after")
    assert upcoming()[1].endswith("Two properties at once")


def test_a_pupil_who_has_begun_a_unit_is_not_sent_back_to_the_check_before_it():
    Pupil("Ada", lesson=0).finish()
    assert "Equivalent fractionsDo this next" in the_map(begun("Ada"), 4).text
