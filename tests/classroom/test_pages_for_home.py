import re

import pytest

import fraction_capture_widgets as fcw
from fraction_capture_widgets.classroom.course import SKILLS
from fraction_capture_widgets.classroom.report.evidence import Observation
from fraction_capture_widgets.classroom.report.group_sets import home_question
from fraction_capture_widgets.classroom.report.groups import Need
from fraction_capture_widgets.classroom.report.render import pupil_pages, to_html
from fraction_capture_widgets.core.misconceptions import MISCONCEPTIONS

from ..support.reports import findings
from ..support.screens import Pupil


def missed_choices(pupil):
    for bottom in (3, 4, 5):
        options = [f"2/{bottom + 1}", f"2/{2 * bottom}"]
        words, working = f"Which is equivalent to 1/{bottom}?", f"1/{bottom} = {options[1]}"
        pupil.show(pupil.lesson.choice(words, options, answer=options[1], working=working)).press("option:0")
    return findings(pupil.hand_in())


def test_a_title_is_not_listed_as_a_skill_and_a_choice_has_its_choices():
    ava = Pupil("Ava")
    ava.lesson = fcw.Lesson("pizza", title="Wednesday pizza")
    report = missed_choices(ava)
    page = pupil_pages(report).decode()
    assert "Needs more practice" not in page and "“Wednesday pizza”: 0 of 3 right at the first try" in page
    assert re.findall("<li>(.*?)</li>", page) == ["2/6", "2/10"]
    assert "Your questions in “Wednesday pizza”" in to_html(report)


def test_a_pupil_whose_misses_cannot_go_home_gets_a_new_question():
    report = missed_choices(Pupil("Dev", lesson=2))
    page = pupil_pages(report).decode()
    assert "To try at home" in page and "A right answer" in page and "Your child answered" not in page
    assert home_question(report.groups[0].needs["Dev"], report.settings).could_show("adds_to_make_equivalent")


@pytest.mark.parametrize("need", [*SKILLS, *MISCONCEPTIONS])
def test_every_need_has_something_to_try(need):
    idea = MISCONCEPTIONS.get(need)
    seen = Observation("", "set" if idea else need, False, False, False, {}, None)
    lesson = idea.lesson if idea else SKILLS[need][1]
    assert home_question(Need("", lesson, None, [seen]), fcw.Settings()).right_answer
