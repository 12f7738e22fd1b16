import shutil
import tarfile

import pytest

from fraction_capture_widgets.classroom.report.render import pupil_pages, to_html
from fraction_capture_widgets.classroom.report.roster.class_list import pasted_class_list

from ..classroom.test_report import add_fractions, findings
from ..classroom.test_what_the_teacher_learns import check, handed_in, own_lesson, sums
from ..support import hosts, states
from ..support.classes import RunningClass, write_lesson
from ..support.languages.made_up import MADE_UP, english_in
from ..support.legibility import CHROMEBOOK, PHONE, SCREENS, TABLET, WIDE_TABLET, faults_in
from ..support.playing import Hand, boxes
from ..support.screens import Pupil
from .environments import run

pytestmark = pytest.mark.hosts
STATES, PER_PAGE = [*(states.BOARDS | states.TOYS | states.OTHERS).items()], 9
CHECK = """async part => {
    const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
    const {violations, passes} = await axe.run(part, {runOnly: tags, iframes: false});
    if (!passes.length) return ["Nothing was checked"];
    return violations.flatMap(fault => fault.nodes.map(node => `${node.html.slice(0, 200)} ${node.failureSummary}`));
}"""


@pytest.fixture(scope="module")
def axe(tmp_path_factory):
    folder = tmp_path_factory.mktemp("axe")
    run(shutil.which("npm") or "npm", "pack", "axe-core@4", cwd=folder)
    with tarfile.open(next(folder.glob("*.tgz"))) as archive:
        return archive.extractfile("package/axe.min.js").read().decode()


def beyond_the_view(hand, view, screen):
    """A phone need show only the message with the main button."""
    top, bottom = (hand.widget, hand.widget)
    if screen == PHONE:
        top, bottom = (
            hand.widget.locator(".fcw-say:visible, .fcw-entry"),
            hand.widget.locator(".fcw-say, .fcw-side .fcw-main").locator("visible=true").last,
        )
    first, last = boxes(top, bottom)
    height = last["bottom"] - first["top"]
    return [f"{height:.0f} px do not fit a view of {view}"] if height > view else []


def faults_in_other_languages(page, hands):
    """Each state is switched in the middle of its move."""
    faults = []
    states.without_canvases(page)
    for screen in SCREENS:
        view = states.resize(page, *screen, file_list=screen != TABLET)
        for language in ("es", MADE_UP):
            hosts.switch_language(page, language)
            for name, hand in hands.items():
                states.settle(hand)
                found = faults_in(hand)
                if language == MADE_UP:
                    found += english_in(hand.widget, states.AS_WRITTEN)
                elif name in states.BOARDS:
                    found += beyond_the_view(hand, view, screen)
                faults += [f"{name}, {language}, {screen}: {fault}" for fault in found]
    return faults


# A few to a page, as axe reads the whole page each time.
@pytest.mark.parametrize("first", range(0, len(STATES), PER_PAGE))
def test_every_state_can_be_read_hit_and_seen_whole_on_every_screen_in_any_language_and_axe_finds_nothing(
    lab, axe, with_made_up_language, first
):
    shown, faults = dict(STATES[first : first + PER_PAGE]), []
    voices = [("Here", language, True) for language in ("en-US", "es-MX", MADE_UP)]
    page = lab(*states.cells(shown), first=with_made_up_language, reduced_motion="reduce", voices=voices)
    hands = states.brought_to(page, shown)
    page.evaluate(axe)
    try:
        # A theme changes only colours, so each is seen on two screens.
        for theme, screens in (("light", (PHONE, WIDE_TABLET)), ("dark", (TABLET, CHROMEBOOK))):
            hosts.set_theme(page, theme)
            for screen in screens:
                # The other languages have the file list the other way.
                view = states.resize(page, *screen, file_list=screen == TABLET)
                for name, hand in hands.items():
                    states.settle(hand)
                    found = faults_in(hand) + hand.widget.evaluate(CHECK)
                    found += beyond_the_view(hand, view, screen) if name in states.BOARDS else []
                    faults += [f"{name}, {theme}, {screen}: {fault}" for fault in found]
    finally:
        hosts.set_theme(page, "light")
    faults += faults_in_other_languages(page, hands)
    assert not faults, "\n".join(faults)


def test_axe_finds_no_fault_in_a_live_class_and_the_pupils_pages_fit_a_phone(new_page, axe, tmp_path):
    teacher, pupil, faults = new_page(reduced_motion="reduce"), new_page(reduced_motion="reduce"), []
    pupil.set_viewport_size({"width": PHONE[0], "height": PHONE[1]})

    def look(page, words, part=".fcw"):
        page.get_by_text(words).first.wait_for()
        page.evaluate(axe)
        frame = Hand(page, page.locator(part).first)
        found = frame.widget.evaluate(CHECK) + (faults_in(frame) if page is pupil else [])
        faults.extend(f"{words}: {fault}" for fault in found)

    def press(name):
        teacher.get_by_role("button", name=name, exact=True).click()

    own = write_lesson(tmp_path / "own", "## One", 'lesson.question("1/2 + 1/3?", answer="5/6", working="1/2 + 1/3")')
    with RunningClass(tmp_path, "--lessons", own) as running:
        running.teacher().press("lesson", {"lesson": "ours"})
        pupil.goto(running.address)
        look(pupil, "class word")
        pupil.goto(running.pupils_link)
        look(pupil, "Who are you?")
        pupil.get_by_label("Your name").fill("Ada")
        pupil.keyboard.press("Enter")
        pupil.get_by_label("Your answer").fill("2/5")
        pupil.keyboard.press("Enter")
        pupil.get_by_text("Ask for help").click()
        look(pupil, "Help is coming")
        teacher.goto(running.teachers_link)
        for button, words in (
            ("Class", "✗"),
            ("1a", "Ada"),
            ("Put on the projector", "says:"),
            ("Pupils", "Rename"),
            ("Send questions", "Add these"),
            ("Games", "Shuffle"),
            ("Start the games", "End all"),
        ):
            press(button)
            look(teacher, words)
        look(pupil, "Roll the dice")
        press("Pause all screens")
        look(pupil, "Eyes on your teacher")
        teacher.goto(f"{running.address}/projector")
        look(teacher, "says:")
    assert not faults, "\n".join(faults)


def test_axe_finds_no_fault_in_the_report_or_the_pupils_pages(new_page, axe):
    add_fractions(pair := Pupil("Ada", "Ben"), 3)
    checks = handed_in(check("Cy", "before", "WWRR") + check("Cy", "after", "RRRR"))
    exits = handed_in(sums("Di", "RRW", place="exit:a", of=1))
    report = findings(pair.hand_in(), checks, exits, own_lesson("Ed", "I drew it"), b"")
    page = new_page()
    for html in to_html(report, pasted_class_list("Ada Byron\nBenjamin\nFlo")), pupil_pages(report).decode():
        page.set_content(html.replace("<details", "<details open"))
        page.evaluate(axe)
        assert page.locator("html").evaluate(CHECK) == []
