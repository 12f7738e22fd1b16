import io

import pytest
from pypdf import PdfReader

from fraction_capture_widgets.classroom.course import LESSONS, SKILLS
from fraction_capture_widgets.classroom.report.render import pupil_pages, to_html

from ..classroom.test_what_the_teacher_learns import check, handed_in, sums
from ..support.reports import findings

pytestmark = pytest.mark.browser
NAMES = "Ada", "Ben", "W" * 40


@pytest.fixture(scope="module")
def whole_course():
    def work(name):
        entries = check(name, "before", "WWWW") + check(name, "after", "RRMM")
        for at, skill in enumerate(SKILLS):
            entries += sums(name, ("RRRWWW", "WWWRRR", "RRW")[at % 3], skill=skill, place=skill)
        return entries + [each for at in LESSONS for each in sums(name, "R", lesson=at.id, place="exit:a", skill="set")]

    return findings(*(handed_in(work(name)) for name in NAMES))


def printed(page, html, paper):
    """The pages, and the smallest type on them in points."""
    page.set_content(html)
    pages, sizes = PdfReader(io.BytesIO(page.pdf(format=paper))).pages, []
    for each in pages:
        each.extract_text(
            visitor_text=lambda text, scale, _at, _font, size: text.strip() and sizes.append(size * scale[0])
        )
    return pages, min(sizes)


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_a_whole_course_prints_legibly_and_each_pupil_has_one_page(new_page, whole_course, paper):
    page = new_page()
    assert printed(page, to_html(whole_course), paper)[1] >= 8.5
    pages, smallest = printed(page, pupil_pages(whole_course).decode(), paper)
    assert len(pages) == len(NAMES) and smallest >= 9.5


def test_in_the_kits_frame_a_level_opens_its_answers(new_page, whole_course):
    page = new_page()
    page.set_content('<iframe sandbox="" width="900" height="600"></iframe>')
    page.locator("iframe").evaluate("(it, html) => { it.srcdoc = html }", to_html(whole_course, in_a_frame=True))
    frame = page.frame_locator("iframe")
    frame.locator(".chart td a").first.click()
    frame.get_by_text("Ada, Naming fractions: Needs help").wait_for()
