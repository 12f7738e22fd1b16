"""A teacher and three pupils, each in a browser of their own."""

import re
from collections import Counter

import pytest
from playwright.sync_api import expect

import fraction_capture_widgets as fcw
from fraction_capture_widgets.games.class_code import to_code
from fraction_capture_widgets.games.coaching import result
from fraction_capture_widgets.games.public.loading import as_game
from fraction_capture_widgets.session.record.entries import entry_from_data
from fraction_capture_widgets.session.record.game_copies import copies_of_games

from ..support.classes import LessonPage, RunningClass, Wire, exported, until, write_lesson
from ..support.opponents import act_once
from ..support.playing import Hand, named, no_errors

pytestmark = [pytest.mark.browser, pytest.mark.hosts]
CELLS = (
    "## Explore\n\nA denominator names the pieces.\n\nHere is $\\frac{1}{2}$.",
    'lesson.question("What is 1/2 + 1/3?", answer="5/6", working="1/2 + 1/3")',
    "## Explain",
    'lesson.write("How do you know?")',
    "## Practice",
    'lesson.practice("add_like", level=1)',
)


@pytest.fixture
def running(tmp_path):
    (tmp_path / "list.csv").write_text("Ada\nBen\n")
    with RunningClass(tmp_path, "--roster", "list.csv", "--lessons", write_lesson(tmp_path / "own", *CELLS)) as started:
        started.teacher().press("lesson", {"lesson": "ours"})
        yield started


@pytest.fixture
def visit(new_page):
    strays = []

    def open_page(address):
        page = new_page(reduced_motion="reduce")
        page.add_init_script("delete AbortSignal.any")  # As on iPadOS 16.
        page.on(
            "request", lambda sent: re.match(r"(http://127\.0\.0\.1|blob|data):", sent.url) or strays.append(sent.url)
        )
        page.set_default_timeout(60_000)
        page.goto(address)
        return page

    yield open_page
    assert strays == []


def join(visit, address, word, name):
    page = visit(address)
    page.get_by_label("It is on the projector").fill(word)
    page.keyboard.press("Enter")
    page.get_by_text("Who are you?").wait_for()
    if page.get_by_role("button", name=name).count():
        page.get_by_role("button", name=name).click()
    else:
        page.get_by_label("your name").fill(name)
        page.keyboard.press("Enter")
    named(page, "Exercise").widget.wait_for()
    return page


def answer(page, title, text):
    hand = named(page, title)
    hand.type("answer", text)
    hand.move(hand.widget.locator("[type=submit]"))


def row(teacher, name):
    return teacher.locator("tbody tr").filter(has_text=name)


def play_to_the_end(running, pages):
    """The class rolls, so the twin game is read back from its record before each move."""
    hands, browser = [Hand(page, page.locator(".fcw-class > .fcw")) for page in pages], running.teachers_browser()

    def twin():
        games = copies_of_games(map(entry_from_data, exported(browser)["Ada"]))
        return as_game(max((copies[0] for copies in games.values()), key=lambda copy: copy.first.when).replayed())

    hands[0].move(hands[0].widget.locator(".fcw-side .fcw-main"))
    while not (game := twin()).is_over:
        hand, steps = hands[game.current], len(game.match.steps)
        expect(hands[1 - game.current].widget.locator(".fcw-side .fcw-main:enabled")).to_have_count(0)
        act_once(fcw.Computer("medium", 1), game)
        hand.perform(game.match.steps[steps].action)
    for hand in hands:
        hand.says(str(result(game.match)))


def talk_it_over(teacher, projector):
    teacher.get_by_role("button", name="1a", exact=True).click()
    expect(buttons := teacher.get_by_role("button", name="Put on the projector")).to_have_count(2)
    for button in buttons.all():
        button.click()
        expect(button).to_have_attribute("aria-pressed", "true")
    teacher.get_by_role("button", name="Explain", exact=True).first.click()
    for step, height in enumerate((768, 650, 480), 1):
        projector.set_viewport_size({"width": 1366, "height": height})
        expect(projector.get_by_text(f"Step {step} of")).to_be_visible()
        expect(projector.locator(".fcw-talk")).to_be_in_viewport(ratio=1)
        teacher.get_by_role("button", name="Next").click()
    teacher.get_by_role("button", name="Clear the projector").click()
    projector.close()


def send_and_print(teacher, pupil):
    teacher.get_by_role("button", name="Send questions").click()
    teacher.get_by_role("button", name="Add these").click()
    with teacher.expect_download() as download:
        teacher.get_by_role("button", name="Print on A4").click()
    assert download.value.path().read_bytes().startswith(b"%PDF")
    send, echo = teacher.get_by_role("button", name="Send", exact=True), teacher.locator(".fcw-echo")
    usual = teacher.viewport_size
    teacher.set_viewport_size(usual | {"height": 240})  # So that the message's own place is out of sight.
    for _time in range(2):  # The second message has the words of the first.
        send.evaluate("button => button.scrollIntoView()")
        send.click()
        expect(echo).to_have_attribute("data-words", "Sent to everyone.")
        expect(echo).to_be_in_viewport(ratio=1)
        teacher.keyboard.press("Shift")
        expect(echo).to_have_count(0)
    teacher.set_viewport_size(usual)
    named_by = pupil.locator(".fcw-class .fcw-heading > :first-child")
    assert named_by.evaluate("part => getComputedStyle(part, '::before').content") == '"4a"'
    teacher.get_by_role("button", name="Take it off").click()
    teacher.get_by_role("button", name="Class", exact=True).click()


def test_three_pupils_join_answer_are_paced_and_paused_and_two_play_both_games(running, visit):
    teacher, projector = visit(running.teachers_link), running.teacher("projector")
    assert f"127.0.0.1:{running.port}" in projector.text
    ada, ben, cy = pupils = [join(visit, running.address, running.word, name) for name in ("Ada", "Ben", "Cy")]
    expect(ada.locator("mjx-container")).to_be_visible()
    ada.locator("[data-word=denominator]").click()
    expect(ada.locator(".fcw-lent")).to_be_visible()
    for page, text in zip(pupils, ("2/5", "2/5", "5/6"), strict=True):
        answer(page, "Question", text)
    expect(teacher.locator(".fcw-advice")).to_contain_text("2 pupils seem to share a mistake")
    expect(row(teacher, "Ada")).to_contain_text("✗")
    expect(row(teacher, "Cy")).to_contain_text("✓")
    cy.get_by_role("button", name="Ask for help").click()
    expect(row(teacher, "Cy")).to_contain_text("Wants help")

    talk_it_over(teacher, visit(f"{running.teachers_link.replace('/teacher', '/projector')}"))
    send_and_print(teacher, cy)

    teacher.get_by_role("button", name="2. Explain").click()
    for page in pupils:
        expect(named(page, "Question").widget).to_be_hidden()
        expect(page.get_by_role("heading", name="Explain")).to_be_in_viewport()
    label = "part => getComputedStyle(part, '::before').content"
    assert named(ada, "In your own words").widget.locator(".fcw-strip").evaluate(label) == '"2a"'
    teacher.get_by_role("button", name="Pause all screens").click()
    for page in pupils:
        expect(page.get_by_text("Eyes on your teacher")).to_be_visible()
        assert named(page, "In your own words").widget.evaluate("widget => Boolean(widget.closest('[inert]'))")
    teacher.get_by_role("button", name="Go on").click()
    answer(ben, "In your own words", "Sixths fit both.")
    expect(row(teacher, "Ben")).to_contain_text("✎")

    teacher.get_by_role("button", name="Games", exact=True).click()
    for game in (fcw.FractionGame(board=[2, 3, 4, 6], dice="2d6"), fcw.PolygonGame()):
        teacher.get_by_label("Or a class code").fill(to_code(game.match.setup))
        teacher.get_by_role("button", name="Start the games").click()
        expect(teacher.locator(".fcw-small-table")).to_have_count(2)
        expect(cy.locator(".fcw-class")).to_contain_text("Computer")
        play_to_the_end(running, [ada, ben])
        expect(teacher.locator(".fcw-small-tables")).to_contain_text("Finished")
        teacher.get_by_role("button", name="End all the games").click()
        expect(ada.locator(".fcw-class .fcw-side")).to_have_count(0)

    teacher.get_by_label("Lesson").select_option("triangles")
    teacher.get_by_role("button", name="Move everyone to it").click()
    named(ada, "Exit questions").widget.wait_for(state="attached")
    teacher.get_by_role("button", name="End the lesson").click()
    expect(teacher.frame_locator("iframe").locator("body")).to_contain_text("Ben")
    expect(ada.get_by_text("The lesson has ended")).to_be_visible()
    for page in (teacher, *pupils):
        no_errors(page)


def test_every_confirmed_answer_is_there_once_after_cut_connections_and_a_killed_server(running, visit):
    wire = Wire(running.port)
    ada, teacher, ben = (
        join(visit, wire.address, running.word, "Ada"),
        visit(running.teachers_link),
        running.pupil("Ben"),
    )
    confirmed, numbers = [], iter(range(101, 999))

    def ben_answers(times, then):
        """His last answer is on its way as `then` happens."""
        box = LessonPage(ben).open_widgets().widgets[3]
        for turn in range(times + 1):
            if "next" in box.keys:
                box.press("next")
            if turn < times:
                box.press("answer", {"answer": (given := f"{next(numbers)}/7")})
                assert "Saved with your class" in box.text
                confirmed.append(given)
        box.send(box.gesture("answer", {"answer": f"{next(numbers)}/7"}))
        then(box.page.socket)

    def comes_back(after):
        ada.evaluate("window.isOld = true")
        after()
        ada.wait_for_function("!window.isOld")
        expect(named(ada, "Exercise").widget).to_be_in_viewport(timeout=60_000)
        expect(named(ada, "Exercise").widget.locator("input[name=answer]")).to_have_value("51/")
        words = named(ada, "In your own words").widget.locator("textarea, blockquote")  # A new kernel shows it as kept.
        assert words.evaluate("part => part.value ?? part.textContent") == "Half a thought"
        named(ada, "Question").says("5/6")

    def cut_and_mend():
        wire.cut()
        expect(ada.get_by_text("The class is not answering")).to_be_visible()
        wire.is_up = True

    def kill_and_restart():
        kernels = running.processes()[1:]
        ben_answers(5, lambda _socket: running.process.kill())
        expect(teacher.get_by_text("The class is not answering")).to_be_visible()
        until(lambda: all(not each.is_running() or each.status() == "zombie" for each in kernels))
        running.start()

    answer(ada, "Question", "5/6")
    named(ada, "In your own words").type("answer", "Half a thought")
    answer(ada, "Exercise", "50/7")
    named(ada, "Exercise").type("answer", "51/")
    ben_answers(4, lambda socket: socket.shutdown())
    for mishap in (ada.reload, cut_and_mend, kill_and_restart):
        comes_back(mishap)
    answer(ada, "Exercise", "51/7")
    ben_answers(2, lambda socket: socket.close())
    expect(row(teacher, "Ada")).to_contain_text("✗")

    work = {
        name: Counter(event["answer"] for event in events)
        for name, events in exported(running.teachers_browser()).items()
    }
    assert work["Ada"] == {"5/6": 1, "Half a thought": 1, "50/7": 1, "51/7": 1}
    assert (set(work["Ben"].values()), set(confirmed) <= set(work["Ben"]), len(confirmed)) == ({1}, True, 11)
    wire.close()


def test_half_written_words_in_a_sent_set_wait_while_the_pupil_looks_at_the_lesson(running, visit):
    ada, teacher = join(visit, running.address, running.word, "Ada"), visit(running.teachers_link)
    teacher.get_by_role("button", name="Send questions").click()
    teacher.get_by_role("button", name="A written answer").click()
    for text in ("Why are sixths smaller?", "And eighths?"):  # A set of just one would keep the words as its answer.
        teacher.locator("form:has(button:text('Add it')) [name=text]").fill(text)
        teacher.get_by_role("button", name="Add it").click()
        expect(teacher.locator("form:has(button:text('Add it')) [name=text]")).to_have_value("")
    teacher.get_by_role("button", name="Send", exact=True).click()
    words = ada.locator(".fcw-class textarea")
    ada.locator(".fcw-class").get_by_role("button", name="Keep it").click()
    expect(ada.get_by_text("Write something first.")).to_be_visible()
    words.fill("There are more")
    ada.get_by_role("button", name="Back to the lesson").click()
    expect(words).to_have_count(0)
    ada.locator("[data-id='open:0']").click()
    expect(words).to_have_value("There are more")


def test_when_a_control_goes_the_focus_falls_on_no_button_and_typed_words_stay(running, visit):
    teacher = visit(running.teachers_link)
    teacher.get_by_role("button", name="Send questions").click()
    remove = teacher.get_by_role("button", name="Remove")
    for count in (1, 2):
        teacher.get_by_role("button", name="Add these").click()
        expect(remove).to_have_count(count)
    remove.first.click()
    expect(teacher.locator(".fcw-tabs")).to_be_focused()
    teacher.get_by_role("button", name="My question").click()
    question = teacher.get_by_label("The question")
    question.fill("Half of 6?")
    teacher.get_by_label("The right answer").fill("3")
    teacher.keyboard.press("Enter")
    expect(question).to_have_value("")
    expect(question).to_be_focused()

    teacher.get_by_role("button", name="Send", exact=True).click()
    teacher.get_by_role("button", name="Change", exact=True).click()
    expect(question).to_have_value("Half of 6?")
    question.fill("Half of six?")
    teacher.get_by_role("button", name="Take it off").click()
    expect(teacher.get_by_role("button", name="Take it off")).to_have_count(0)
    expect(question).to_have_value("Half of six?")
