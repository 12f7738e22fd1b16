"""A teacher's own questions, lessons and sets."""

import json
import zipfile
from pathlib import Path

import nbformat
import pytest
import sympy
from pypdf import PdfReader

import fraction_capture_widgets as fcw
from fraction_capture_widgets.classroom.course import progress
from fraction_capture_widgets.classroom.report.collect import Collected
from fraction_capture_widgets.classroom.report.render import to_html
from fraction_capture_widgets.classroom.report.spreadsheets import answers_csv
from fraction_capture_widgets.exercises.authoring import own_choice, own_number
from fraction_capture_widgets.exercises.registry import SKILL_OF, question_from_data
from fraction_capture_widgets.publish import own_lessons, site
from fraction_capture_widgets.publish.notebooks import own_edition
from fraction_capture_widgets.publish.voila import for_voila
from fraction_capture_widgets.session.exercise.plan import practice_plan
from fraction_capture_widgets.session.record import entries
from fraction_capture_widgets.session.record.amounts import amount_of_work

from ..support import hosts
from ..support.reports import findings
from ..support.screens import Driver, Pupil, answer_on
from .test_editions import run

WALK = "We walk 3/4 km, then 1/2 km. How far is that?"
PICNIC = 'import fraction_capture_widgets as fcw\nlesson = fcw.Lesson("our-picnic", title="Our <picnic>, (day 1)")'


def picnic():
    pupil = Pupil("Ada")
    pupil.lesson = fcw.Lesson("our-picnic", title="Our picnic")
    return pupil


def test_it_is_marked_by_the_core_and_gets_the_same_help():
    pupil = picnic()
    screen = Driver(pupil.lesson.question(WALK, answer="5/4", working="3/4 + 1/2"))
    screen.submit("answer", answer="4/6")
    assert "Did you add the bottom numbers too?" in screen.text
    screen.submit("answer", answer="1 1/4 km")
    screen.press("why")
    assert "Your answer is right" in screen.text and "next" not in screen.keys
    first, second = pupil.events("answer")
    assert (first["misconception"], second["correct"], second["title"]) == ("adds_tops_and_bottoms", True, "Our picnic")
    again = Driver(picnic().lesson.question(WALK, answer="5/4", working="3/4 + 1/2"))
    assert "1 1/4 is right" in again.text


def test_one_pupils_answer_is_not_left_in_the_box_for_the_next():
    Driver(picnic().lesson.question(WALK, answer="5/4")).submit("answer", answer="5/4")
    screen = Driver((pupil := picnic()).lesson.question(WALK, answer="5/4"))
    pupil.sign_in("Ben")
    assert screen.fields("answer") == {"answer": ""}


def test_the_same_words_in_two_cells_have_two_answers(monkeypatch):
    lesson = picnic().lesson

    def in_cell(name):
        monkeypatch.setattr("fraction_capture_widgets.widgets.lessons.page_state.running_cell", lambda: name)
        return Driver(lesson.write("How do you know?"))

    in_cell("one").submit("answer", answer="I cut it")
    assert ["I cut it" in in_cell(name).text for name in ("two", "one")] == [False, True]


def test_an_exit_question_that_is_reworded_does_not_count_twice():
    pupil = picnic()
    for words in ("Wich?", "Which?"):
        choice = pupil.lesson.choice(words, ["a", "b"], answer="a")
        Driver(pupil.lesson.exit_questions(choice, "lowest_terms")).press("option:0")
    assert progress(pupil.lesson._page.device.record)["our-picnic"] == (1, 0, 2, False)


@pytest.mark.parametrize(
    ("ask", "cause"),
    [
        (lambda lesson: lesson.question(WALK, answer="4/6", working="3/4 + 1/2"), "is 5/4"),
        (lambda lesson: lesson.question(WALK, answer="4/6", working="3/4 + 1/2 = 4/6"), "has a mistake"),
        (lambda lesson: lesson.question(WALK, answer="1", working="3/4 + 1/2 = 5/4"), "is 5/4"),
        (lambda lesson: lesson.question(WALK, answer="6/8", form="lowest"), "not in the form"),
        (lambda lesson: lesson.question("", answer=""), "The question must be some words"),
        (lambda lesson: lesson.question(WALK, answer=""), "The answer must be one number"),
        (lambda lesson: lesson.question(WALK, answer="1", working="add the tops"), "The working must be"),
        (lambda lesson: lesson.write("Why?", pictures=["a half pie"]), "Each picture must be"),
        (lambda lesson: lesson.choice(WALK, ["5/4", "4/6"], answer="4/6", working="3/4 + 1/2"), "is 5/4"),
        (lambda lesson: lesson.choice(WALK, ["5/4", "4/6"], answer="4/6", working="3/4 + 1/2 = 5/4"), "is 5/4"),
        (lambda lesson: lesson.choice("Which?", ["3/8", "1/2"], answer="2/4"), "must be “3/8” or “1/2”"),
        (lambda lesson: lesson.choice("Which?", ["3/4", "2/4"], answer="2/4", working="6/8 = 3/4"), "answer to 3/4"),
        (lambda lesson: lesson.choice(WALK, ["5/4 km", "4/6 km"], answer="4/6 km", working="3/4+1/2=5/4"), "is 5/4"),
        (lambda lesson: lesson.choice("Which?", ["<", ">"], answer=">", working="3/8 < 1/2"), "but 3/8 < 1/2"),
        (lambda lesson: lesson.choice("Which?", ["2/4", "1/2"], answer="1/2", working="1/4+1/4"), "more than one"),
        (lambda lesson: lesson.choice("Which?", ["a", "a"], answer="a"), "all different"),
        (lambda lesson: lesson.predict("Will it?", "Yes"), "must be a list"),
        (lambda lesson: lesson.write("Why?", pictures=["1/2", lesson.polygon("A")]), "all fractions"),
        (lambda lesson: lesson.exit_questions(fcw.FractionWall()), "not a question"),
        (lambda _lesson: fcw.Lesson("our-picnic"), "Without a title"),
        (lambda _lesson: fcw.Lesson("angles", title="Mine"), "one of our lessons"),
    ],
)
def test_what_cannot_be_right_is_refused_with_the_cause(ask, cause):
    with pytest.raises(fcw.InputError, match=cause):
        ask(fcw.Lesson(2))


@pytest.mark.parametrize("working", ["1/2 > 3/8", "3/8 < 4/8"])
@pytest.mark.parametrize(
    ("words", "right", "wrong"),
    [
        ("Which is more?", "1/2", "3/8"),
        ("Which fraction is the greatest?", "1/2", "3/8"),
        ("Which is smaller, 3/8 or 1/2?", "3/8", "1/2"),
    ],
)
def test_a_key_at_the_wrong_end_of_its_comparison_is_refused(words, right, wrong, working):
    lesson, options = fcw.Lesson(2), ["3/8", "1/2"]
    assert Driver(lesson.choice(words, options, answer=right, working=working)).task.key == options.index(right)
    with pytest.raises(fcw.InputError, match=f"given as {wrong}, but {working}"):
        lesson.choice(words, options, answer=wrong, working=working)
    assert Driver(lesson.choice("Which leaves more?", options, answer="3/8", working=working)).task.key == 0


def test_a_prediction_is_kept_and_words_can_be_changed_and_neither_is_marked():
    pupil = picnic()
    Driver(pupil.lesson.predict("Will the line move?", ["Yes", "No"])).press("option:1")
    words = Driver(pupil.lesson.write("How do you know?"))
    words.submit("answer", answer=" ")
    words.submit("answer", answer="<b>It</b> is {the} same")
    words.press("next")
    words.submit("answer", answer="I cut it")
    assert [event["answer"] for event in pupil.events("said")] == [1, "<b>It</b> is {the} same", "I cut it"]
    assert not pupil.events("answer")
    later = picnic().lesson
    assert "option:0" not in Driver(later.predict("Will the line move?", ["Yes", "No"])).keys
    assert "I cut it" in Driver(later.write("How do you know?")).text
    pupil = Pupil("Ben")
    assert "I cut it" not in Driver(fcw.Lesson("our-picnic", title="Our picnic").write("How do you know?")).text


def test_words_that_are_left_in_their_box_are_kept_once_each_and_count_as_one_answer():
    pupil = picnic()
    words = Driver(pupil.lesson.write("How do you know?"))
    for left in (" ", "I cut", "I cut", ""):
        words.submit("answer", answer=left, draft="yes")
    assert "What you wrote before is still kept" in words.text
    assert "I cut" in Driver(picnic().lesson.write("How do you know?")).text
    words.submit("answer", answer="I cut it", draft="yes")
    words.beat()
    assert "Keep it" in words.text and "not saved" not in words.text
    words.submit("answer", answer="I cut it")
    words.press("next")
    words.submit("answer", answer="I cut it", draft="yes")
    assert [event["answer"] for event in pupil.events("said")] == ["I cut", "I cut it"]
    assert str(amount_of_work(words.stage._screen.device.record)) == "1 answer, in 1 lesson"


def test_the_teacher_gets_the_last_draft_alone_even_if_the_clock_goes_back(monkeypatch):
    pupil = picnic()
    words = Driver(pupil.lesson.write("How do you know?"))
    words.submit("answer", answer="First go", draft="yes")
    monkeypatch.setattr(entries, "now", lambda: "2020-01-01T00:00:00.000000+00:00")
    words.submit("answer", answer="Second go", draft="yes")
    words.beat()
    assert "Keep it" in words.text
    (collected := Collected()).add("ada.json", handed_in := pupil.hand_in())
    for shown in (to_html(findings(handed_in)), answers_csv(collected).decode()):
        assert "Second go" in shown and "First go" not in shown


def test_words_in_a_row_of_questions_say_that_they_wait_for_the_button():
    pupil = picnic()
    screen = Driver(pupil.lesson.exit_questions(pupil.lesson.write("Why?"), "lowest_terms"))
    screen.submit("answer", answer="Half a", draft="yes")
    assert "not saved until you press “Keep it”" in screen.text and not pupil.events("said")


def test_an_own_exit_question_has_one_try_and_the_lesson_ends_without_another_press():
    lesson = picnic().lesson
    choice = lesson.choice("Which is more?", ["3/8", "1/2"], answer="1/2")
    screen = Driver(lesson.exit_questions(choice, "lowest_terms", lesson.write("Why?")))
    screen.presses("option:0", "next")
    answer_on(screen).press("next")
    assert "You have finished this lesson" in answer_on(screen).text
    hosts.write_notebook(Path("picnic.ipynb"), PICNIC)
    assert "Our <picnic>, (day 1)★★☆Done" in Driver(fcw.Lesson(0).contents()).text


def test_a_name_and_a_number_open_the_same_lesson():
    assert repr(fcw.Lesson("equivalent-fractions")) == repr(fcw.Lesson(number=2)) == "Lesson(2)"


def test_own_lessons_go_wherever_ours_do(tmp_path):
    Path("own").mkdir()
    hosts.write_notebook(Path("own/picnic.ipynb"), PICNIC, "lesson.write('Why?')")
    hosts.write_notebook(Path("own/notes.ipynb"), "1 + 1")
    Path("own/broken.ipynb").write_text("{")
    served = for_voila(Path("own"))
    assert "picnic" in served and "notes" not in served
    run("colab", "out", "--lessons", "own")
    cells = nbformat.read("out/picnic.ipynb", 4).cells
    assert "Runtime" in cells[0].source and "holds the games" in cells[1].source
    with pytest.raises(fcw.InputError, match="No notebook"):
        for_voila(Path("out/none"))
    for source, cause in ((PICNIC, "the same name"), ('fcw.Lesson("b", title=name)', "“second.ipynb” cannot be")):
        hosts.write_notebook(Path("own/second.ipynb"), source)
        with pytest.raises(fcw.InputError, match=cause):
            for_voila(Path("own"))


@pytest.mark.parametrize("before", ["  ", "%%time\n", "if new:\n  %pip install x\n", "files = !ls\n", "fcw?\n"])
def test_an_own_lesson_is_found_in_a_cell_that_only_ipython_can_read(before):
    hosts.write_notebook(Path("picnic.ipynb"), f'{before}fcw.Lesson("picnic", title="Our picnic")')
    hosts.write_notebook(Path("broken.ipynb"), 'Lesson(1)\n=%"""')
    assert [lesson.title for lesson in own_lessons.every_own_lesson(Path())] == ["Our picnic"]


def test_a_copy_of_one_of_ours_becomes_a_teachers_own_with_a_name_and_is_read_once(monkeypatch):
    run("lessons", "own")
    copy = nbformat.read("own/adding-like-pieces.ipynb", 4)
    next(cell for cell in copy.cells if "fcw.Lesson(" in cell.source).source = PICNIC
    nbformat.write(copy, "own/picnic.ipynb")
    read = []
    monkeypatch.setattr(own_lessons, "read_bytes", lambda path, _most: read.append(path) or path.read_bytes())
    (published,) = own_edition(Path("own")).values()
    assert [cell.source for cell in published.cells] == [cell.source for cell in copy.cells]
    assert read == sorted(Path("own").glob("*.ipynb"))


def test_the_map_has_links_a_path_for_each_grade_and_the_checks():
    run("lessons", ".")
    screen = Driver(Pupil("Ada", lesson=0).lesson.contents())
    links = [node[1]["href"] for node in screen.nodes() if isinstance(node, list) and node[0] == "a"]
    assert len(links) == 20 and all(Path(link).exists() for link in links)
    screen.press("grade:1")
    assert "Equal parts" in screen.text and "Triangles" not in screen.text and "Start hereDo this next" in screen.text
    screen.presses("check:fractions:before", "unknown", "back")
    again = Driver(Pupil("Ada", lesson=0).lesson.contents()).text
    assert "1 of 5 answered" in again and "Triangles" not in again


def built_set():
    kit = Driver(fcw.SetBuilder(folder="my-kit"))
    kit.submit("about", title="Zoë's ticket", use="exit")
    kit.submit("ours", topic="equivalence")
    kit.submit("ours", kind="lowest_terms", level="1", count="2", denominators="4, 8")
    kit.presses("add", "way:1")
    kit.submit("own", text=WALK, answer="4/6", working="3/4 + 1/2")
    assert "but 3/4 + 1/2 is 5/4" in kit.text
    kit.submit("own", text=WALK, answer="5/4", working="3/4 + 1/2")
    return kit


def test_the_kit_builds_previews_remembers_prints_and_gives_out_a_set():
    built_set()
    kit = Driver(fcw.SetBuilder(folder="my-kit"))
    kit.presses("up:1", "print:a4", "download", "preview")
    assert "Exit question 1 of 3" in kit.text and WALK in kit.text
    kit.submit("answer", answer="5/4")
    assert kit.downloads["zoë-s-ticket.pdf"].startswith(b"%PDF") and not Path("my-work").exists()

    Path("set.json").write_bytes(kit.downloads["zoë-s-ticket.json"])
    run("worksheet", "again.pdf", "set.json")
    run("worksheet", "quiz.pdf", "add_like", "lowest_terms", "--level=1", "--versions=2", "--denominators=4,8")
    assert "far" in PdfReader("again.pdf").pages[0].extract_text() and len(PdfReader("quiz.pdf").pages) >= 4

    pupil = Pupil("Ada", lesson=0)
    screen = Driver(pupil.lesson.contents())
    screen.upload("set", {"ticket.json": kit.downloads["zoë-s-ticket.json"]})
    screen.submit("answer", answer="5/4")
    assert pupil.events("answer")[0]["title"] == "Zoë's ticket"
    screen = Driver(Pupil("Ada", lesson=0).lesson.contents())
    screen.press(next(key for key in screen.keys if key.startswith("set:")))
    assert "Exit question 2 of 3" in screen.text


@pytest.mark.parametrize(
    ("way", "typed"),
    [
        (1, {"answer": "1 1/4", "working": "3/4 + 1/2", "form": "mixed", "why": "Count.", "hint": "Draw."}),
        (2, {"options": "4/6\n5/4", "answer": "5/4", "working": "3/4 + 1/2 = 5/4", "why": "Count.", "hint": "Draw."}),
        (3, {"options": "Yes\nNo"}),
        (4, {}),
    ],
)
def test_a_slip_in_a_question_is_changed_in_its_place_and_nothing_else_is_lost(way, typed):
    kit, typed = Driver(fcw.SetBuilder(folder="my-kit")), typed | {"text": "How fra?", "pictures": "3/4, 1/2"}
    kit.press(f"way:{way}")
    kit.submit("own", **typed)
    kit.presses("way:0", "add")
    assert "change:1" not in kit.keys
    kit.press("change:0")
    assert kit.fields("changed") == typed
    kit.submit("changed", text=" ")
    assert "The question must be some words" in kit.text
    kit.submit("changed", text="How far?")
    assert "changed" not in kit.keys
    again = Driver(fcw.SetBuilder(folder="my-kit"))
    again.press("change:0")
    assert again.fields("changed") == typed | {"text": "How far?"}
    again.presses("cancel", "remove:1")
    assert "changed" not in again.keys and "remove:1" not in again.keys


def test_the_kits_example_has_its_choices_and_a_wrong_denominator_leaves_the_button():
    kit = Driver(fcw.SetBuilder())
    kit.submit("ours", topic="comparing")
    kit.submit("ours", kind="half_story")
    assert "Less than half" in kit.text
    kit.submit("ours", denominators="1")
    kit.press("add")
    assert "has only the denominator 1." in kit.text and "no questions yet" in kit.text


def test_the_kit_has_an_example_of_every_kind():
    kit = Driver(fcw.SetBuilder())
    for kind, topic in SKILL_OF.items():
        kit.submit("ours", topic=topic)
        kit.submit("ours", kind=kind)
        assert "For example" in kit.text and kit.fields("ours")["kind"] == kind


@pytest.mark.hosts
def test_the_site_has_an_own_lesson_on_its_front_page_and_in_its_colab_download(monkeypatch):
    monkeypatch.setattr(site, "build_app", lambda source, out, *_more: (source / "files").rename(out / "app"))
    monkeypatch.setattr(site, "paper_kit", lambda paper, language: b"")
    Path("own").mkdir()
    hosts.write_notebook(Path("own/picnic.ipynb"), PICNIC)
    hosts.write_notebook(Path("own/07-angles.ipynb"), 'lesson = fcw.Lesson("angles")', "lesson.write('Whose door?')")
    site.build_site(Path("out"), Path("own"))
    assert "Whose door?" in Path("out/app/07-angles.ipynb").read_text("utf-8")
    assert Path("out/index.html").read_text("utf-8").count("=07-angles.ipynb") == 1
    assert 'picnic.ipynb">Our &lt;picnic&gt;' in Path("out/index.html").read_text("utf-8")
    for_colab = nbformat.reads(zipfile.ZipFile("out/downloads/colab-lessons.zip").read("picnic.ipynb").decode(), 4)
    assert [each.metadata.kernelspec.name for each in (nbformat.read("out/app/picnic.ipynb", 4), for_colab)] == [
        "python",
        "python3",
    ]


def test_the_map_reads_a_set_once_however_often_it_is_drawn(monkeypatch):
    kit, screen, read = built_set(), Driver(Pupil("Ada", lesson=0).lesson.contents()), []
    kit.press("download")
    screen.upload("set", kit.downloads)
    screen.press("back")
    monkeypatch.setattr("fraction_capture_widgets.exercises.sets.set_from_data", read.append)
    screen.presses("grade:1", "grade:2")
    assert "Zoë's ticket0 of 3 finished" in screen.text and read == []


def test_two_tabs_keep_each_others_sets_and_a_damaged_file_is_left_alone():
    other = Driver(fcw.SetBuilder(folder="my-kit"))
    built_set()
    other.press("add")
    kept = Path("my-kit/question-sets.json")
    assert [each["title"] for each in json.loads(kept.read_bytes())["parts"]["sets"]] == ["Zoë's ticket", "Set 1"]
    kept.write_text("{")
    other.press("add")
    assert "Not saved" in other.text and kept.read_text() == "{"


def test_an_experiment_follows_its_slider_and_starts_afresh_for_the_next_pupil():
    pupil = Pupil("Ada")
    screen = Driver(pupil.lesson.experiment(n=(0, 4))(lambda n=2: {"Piece": sympy.Rational(1, n), "Few?": 4 // n > 1}))
    assert "Piece1/2Few?Yes" in screen.text
    screen.submit("sliders", n="4")
    assert "Piece1/4Few?No" in screen.text
    screen.submit("sliders", n="0")
    assert "SymPy cannot work that out" in screen.text
    pupil.sign_in("Ben")
    assert "Piece1/2" in screen.text


def test_the_right_pieces_for_a_count_cost_no_try_and_working_says_no_stray_yes():
    pupil = picnic()
    count = Driver(pupil.lesson.question("How many fourths make 2?", answer=8))
    count.submit("answer", answer="8/4")
    assert "Type just one whole number." in count.text and not pupil.events("answer")
    choice = Driver(pupil.lesson.choice("Are they equal?", ["Yes", "No"], answer="No", working="5/6 > 3/4")).task
    assert "yes" not in " ".join(str(step.text) for step in choice.one_way(0).steps)


@pytest.mark.parametrize("options", [(), (["4", "5", "6"],)], ids=["question", "choice"])
def test_a_hint_of_the_teachers_own_takes_the_place_of_the_general_one_and_is_kept(options):
    pupil = picnic()
    ask = pupil.lesson.choice if options else pupil.lesson.question
    screen = Driver(ask("How many?", *options, answer="4", hint="Use the slider."))
    assert "Use the slider." not in screen.text
    screen.press("hint")
    assert "Use the slider." in screen.text and "Draw a picture" not in screen.text and "rule out" not in screen.text
    (hinted,) = pupil.events("hint")
    assert str(question_from_data(hinted["question"]).view().hint) == "Use the slider."
    with pytest.raises(fcw.InputError, match="hint must be some words"):
        ask("How many?", *options, answer="4", hint=4)


def test_a_question_with_no_hint_keeps_the_place_that_saved_work_knows_it_by():
    plan = practice_plan(1, [own_number(WALK, "5/4"), own_choice("Which?", ["A", "B"], "A")])
    assert [slot.place for slot in plan.slots] == ["own_number@3c3e791f", "own_choice@e0afbeed"]


@pytest.mark.parametrize(
    ("text", "key", "typed"),
    [
        ("A square has 6 equal pieces. What is the fewest that will capture it?", 4, "4 pieces"),
        ("A square has 6 equal parts. What is the fewest that will capture it?", 4, "four equal parts."),
        ("What is the smallest number of sections that will do?", 10, "10 Sections"),
        ("How many are shaded?", 1, "1 piece"),
        ("How many degrees is the angle?", 75, "75°"),
        ("How many degrees is the angle?", 75, "75 º"),
        ("How many degrees is the angle?", 75, "75 degrees"),
        ("A right angle is cut in two. One part is 15°. What is the other?", 75, "75 Degrees."),
        ("What fraction has honey?", "3/8", "3/8 of the pan"),
        ("A frog jumps 2 m. How long is the first jump?", "6/5", "1 1/5 m"),
    ],
)
def test_a_right_number_may_have_its_unit_after_it(text, key, typed):
    question = own_number(text, key)
    assert question.mark(question.read_answer(typed))


@pytest.mark.parametrize("typed", ["4 fifths", "4 hundred", "4 dozen", "4 forths", "5 pieces", "pieces"])
def test_a_word_that_may_change_the_number_is_not_taken_for_a_unit(typed):
    question = own_number("A hundred pieces are cut in fifths. How many pieces are left?", 4)
    assert not question.mark(question.read_answer(typed)).correct


def test_help_with_no_working_says_which_way_the_answer_lies():
    question = own_number("How many?", 4)
    assert [str(question.explain(typed).steps[0].text) for typed in "35"] == [
        "You answered 3. The answer is more than that.",
        "You answered 5. The answer is less than that.",
    ]
