import csv
import io
import json
from dataclasses import replace
from pathlib import Path

import pytest
from click.testing import CliRunner
from pypdf import PdfReader

import fraction_capture_widgets as fcw
from fraction_capture_widgets.classroom.course import CHECKS
from fraction_capture_widgets.classroom.report.group_sets import set_file
from fraction_capture_widgets.classroom.report.render import pupil_pages, to_html
from fraction_capture_widgets.cli import main
from fraction_capture_widgets.exercises.authoring import own_number
from fraction_capture_widgets.exercises.sets import Drill, QuestionSet, set_from_file, set_to_file
from fraction_capture_widgets.session.exercise.plan import set_plan
from fraction_capture_widgets.session.record.entries import HINT, entry_from_data
from fraction_capture_widgets.session.record.work_files import hand_in_file

from ..support.reports import findings
from ..support.screens import Driver, Pupil, answer_on
from ..support.simulated import HABITS, TOPICS, answer_entry, question_with_answers, simulate
from .test_report import shade

SAMPLES = Path(__file__).parents[1] / "samples"
ADDS = "adds_tops_and_bottoms"


def sums(name, marks, first=0, minutes=0, **parts):
    """R is right, M adds tops and bottoms, and W is wrong in no known way."""
    entries = []
    for number, mark in enumerate(marks, first):
        showing = (each for n in range(60) if ADDS in (each := question_with_answers("add_fractions", n))[1].values())
        question, wrong = [next(showing) for _each in range(number + 1)][-1]
        answer = question.key if mark == "R" else next(a for a in wrong if wrong[a] == {"M": ADDS, "W": None}[mark])
        entries.append(answer_entry((name,), question, answer, minutes + number, number=number, **parts))
    return entries


def handed_in(entries):
    return hand_in_file(entries[0].pupils, entries)


def class_of(**marks):
    return findings(*(handed_in(sums(name, own)) for name, own in marks.items()))


def level(report, skill="adding"):
    return report.pupils[0].standings[skill].mastery.level


def test_a_level_is_about_now_and_shows_its_answers():
    report = class_of(Ada="R" * 12 + "MMM", Ben="M" * 6 + "R" * 6)
    assert [pupil.standings["adding"].mastery[:2] for pupil in report.pupils] == [("help", "down"), ("secure", "up")]
    assert [topic.pupils for topic in report.topics] == [[("Ada", False)]]
    page, last = to_html(report), report.pupils[0].standings["adding"].latest[-1]
    assert f"✗ {last.asked.words!s} Answered: {last.did}" in page
    assert "✓✓✓✓✓✗✗✗" in page and page.count("Put right since.") == 1


def test_answers_are_taken_by_their_time_and_not_by_their_file():
    early, late = handed_in(sums("Ada", "RRRRRR", first=6, lesson=9)), handed_in(sums("Ada", "WWW", minutes=99))
    assert level(findings(early, late)) == level(findings(late, early)) == "help"


@pytest.mark.parametrize(("order", "expected"), [((3, 0, 0), "secure"), ((0, 0, 3), "help")])
def test_moves_are_taken_by_their_time_and_not_by_when_their_game_began(order, expected):
    pupils = [Pupil("Ada", lesson=lesson, folder=str(lesson)) for lesson in range(3)]
    for pupil in reversed(pupils):
        game = pupil.board(board=[8] * 6).game
        game.roll(1, 7)
        game.pass_turn()
        game.roll(1, 7)
        game.pass_turn()
    for pupil, mistakes in zip(pupils, order, strict=True):
        shade(pupil, mistakes)
    assert level(findings(*(pupil.hand_in() for pupil in pupils)), "fraction_game") == expected


def test_wrong_after_a_hint_counts_against_a_level():
    ada = Pupil("Ada")
    screen = ada.practice("add_fractions")
    for number in range(7):
        if number > 3:
            screen.press("hint")
            screen.submit("answer", answer="99/7")
        answer_on(screen).press("next")
    assert level(findings(ada.hand_in())) == "help"


def check(name, form, marks):
    return [
        entry
        for at, mark in enumerate(marks)
        for entry in sums(name, mark, at, 99 * (form == "after"), place=f"check:fractions:{form}:{at + 1}", of=4)
    ]


def test_growth_is_averaged_only_over_those_who_finished_both_checks():
    marks = {"Ada": ("RWWW", "RRRR"), "Ben": ("RRWW", "RRRW"), "Cy": ("WWWW", "R"), "Di": ("", "RRRR")}
    report = findings(*(handed_in(check(n, "before", b) + check(n, "after", a)) for n, (b, a) in marks.items()))
    assert [change.gain for change in report.growth["fractions"].changes.values()] == [3, 1, None, None]
    for words in (
        "2 pupils finished both",
        "from 1.5 to 3.5 right out of 4",
        "from 38% to 88%",
        "3 not answered",
        "not taken",
    ):
        assert words in to_html(report)
    assert pupil_pages(report).count(b"in a short check") == 2


@pytest.mark.parametrize("unit", CHECKS)
def test_a_check_that_is_not_known_yet_says_so_and_begins_no_skill(unit):
    ada = Pupil("Ada")
    screen = ada.show(ada.lesson.contents())
    screen.press(f"check:{unit}:before")
    for _each in CHECKS[unit]:
        screen.press("unknown")
    report = findings(ada.hand_in())
    answers = [str(answer) for result in report.results.marked_in(f"check:{unit}") for answer in result.wrong]
    assert answers == ["I do not know yet"] * len(CHECKS[unit])
    assert report.ungrouped == ["Ada"]
    assert b"Too few answers" not in pupil_pages(report) and b"not enough work yet" in pupil_pages(report)


def test_only_a_question_that_was_taught_and_stands_alone_goes_home():
    def home(entries):
        return pupil_pages(findings(handed_in(entries))).decode()

    assert "Your child answered" in home(sums("Ada", "MMM"))
    assert "Your child and a partner answered" in home([each.given_to(("Ada", "Ben")) for each in sums("Ada", "MMM")])
    assert "To try at home" not in home(check("Ada", "before", "MMMM"))


def test_a_question_added_to_our_lesson_has_results_but_no_level_and_stays_on_its_page():
    ada = Pupil("Ada", lesson="adding-like-pieces")
    for top in (1, 2, 3):
        asking = ada.lesson.question(f"Where is frog {top}?", answer=f"{top + 1}/5", working=f"{top}/5 + 1/5")
        ada.show(asking).submit("answer", answer=f"{top + 1}/10")
    report = findings(ada.hand_in())
    assert not report.skills and all(words in to_html(report) for words in ("frog 3", "counts toward no level"))
    (group,) = report.groups
    assert group.lesson == "adding-like-pieces"
    made = set_from_file(*set_file(group, report.settings))
    assert len(made.parts) == 6 and all(each.could_show(ADDS) and "frog" not in repr(each) for each in made.parts)
    assert b"frog" not in pupil_pages(report)
    one_by_one = replace(group, aim="help", needs={"Ada": group.needs["Ada"]._replace(lesson=0)})
    assert len(set_from_file(*set_file(one_by_one, report.settings)).questions(0, report.settings)) == 6


@pytest.mark.parametrize(("lesson", "title"), [("adding-like-pieces", "Adding like pieces"), (5, "Splitting a")])
def test_a_group_is_sent_to_a_lesson_that_it_has_had(lesson, title):
    assert f"See the lesson “{title}" in to_html(findings(handed_in(sums("Ada", "MMM", lesson=lesson))))


@pytest.mark.parametrize(
    ("marks", "cell"),
    [
        ("R", '<td class="secure">1 of 1</td>'),
        ("WWR", "<td>1 of 1<small>1 missed at first</small></td>"),
        ("WW", "<td>0 of 1<small>1 missed at first</small></td>"),
    ],
)
def test_a_missed_exit_question_shows_even_after_a_fresh_one_is_right(marks, cell):
    assert cell in to_html(findings(handed_in(sums("Ada", marks, place="exit:a", of=1, ticket=["exit:a"]))))


def test_a_groups_set_is_not_a_lesson_that_was_left_unfinished():
    report = class_of(Ada="MMM")
    lesson = set_plan(set_from_file(*set_file(report.groups[0], report.settings))).lesson
    report = findings(handed_in(sums("Ada", "MMM") + sums("Ada", "RRR", minutes=9, lesson=lesson, title="Group 1")))
    assert report.with_exits == [5] and b"Lessons begun: 1." in pupil_pages(report)


def test_two_checks_under_one_name_are_noticed_even_if_both_began_wrong():
    assert findings(*(handed_in(check("Sam", "before", "WR")) for _each in range(2))).begun_twice == ["Sam"]
    assert findings(handed_in(sums("Sam", "W") + sums("Sam", "R", minutes=1))).begun_twice == []


def test_wrong_after_a_hint_breaks_the_run_that_puts_a_mistake_right():
    entries = sums("Ada", "MMRRWR")
    hint = entries[4].data | {"id": "hint", "what": HINT, "when": entries[3].when}
    assert findings(handed_in([*entries, entry_from_data(hint)])).pupils[0].held


def test_reasons_are_shown_as_last_written_and_pictures_as_pictures():
    ada = Pupil("Ada")
    screen = ada.show(ada.lesson.write("Which is <odd>?", pictures=[ada.lesson.polygon("A")]))
    screen.submit("answer", answer="First thought")
    screen.press("next")
    screen.submit("answer", answer="Second thought")
    report = findings(ada.hand_in())
    page, home = to_html(report), pupil_pages(report).decode()
    assert "Second thought" in page and "First thought" not in page
    assert '<h3>Which is &lt;odd&gt;?</h3><div class="pictures"><figure><svg' in page
    assert "Which is &lt;odd&gt;?</p>" in home


def test_each_question_has_its_first_tries_and_who_gave_what():
    report = class_of(Ada="MR", Ben="MR", Cy="WR", Di="R")
    first, second = report.results.marked_in(5)
    assert [(each.right, each.pupils) for each in (first, second)] == [(1, 4), (3, 3)]
    assert [names for _answer, names in first.commonest_first] == [["Ada", "Ben"], ["Cy"]]
    assert report.results.hardest == [first]


def test_everyone_has_one_group_and_its_set_fits():
    report = class_of(Ada="MMM", Ben="RMM", Cy="WWW", Di="RRRRR", Ed="RRW", Flo="R")
    assert [(group.aim, list(group.needs)) for group in report.groups] == [
        ("reteach", ["Ada", "Ben"]),
        ("reteach", ["Cy"]),
        ("practice", ["Ed", "Flo"]),
        ("stretch", ["Di"]),
    ]
    sets = [set_from_file(*set_file(group, report.settings)) for group in report.groups]
    assert len(set(sets[0].parts)) == 6 and all(question.could_show(ADDS) for question in sets[0].parts)
    assert [(drill.kind, drill.level, drill.count) for drill in sets[3].parts] == [("add_fractions", 3, 6)]


def test_a_set_leaves_out_what_only_a_check_asked():
    entries = check("Ada", "before", "MM")
    for number in range(2):
        question, wrong = question_with_answers("like_story", number)
        answer = next(each for each in wrong if wrong[each] == ADDS)
        entries.append(answer_entry(("Ada",), question, answer, 50 + number, number=number))
    report = findings(handed_in(entries))
    assert {each.kind for each in set_from_file(*set_file(report.groups[0], report.settings)).parts} == {"like_story"}


def test_games_and_old_files_give_sets_too():
    shade(ada := Pupil("Ada"), 3)
    shade(ben := Pupil("Ben", folder="other"), 0)
    for files in ([ada.hand_in(), ben.hand_in()], [(SAMPLES / "hand-in-v1.json").read_bytes()]):
        report = findings(*files)
        assert report.groups
        for group in report.groups:
            assert len(set_from_file(*set_file(group, report.settings)).questions(0, report.settings)) == 6


def own_lesson(name, reason):
    pupil = Pupil(name, folder=name)
    lesson = fcw.Lesson("our-picnic", title="Our <picnic>", folder=name)
    if "who" in (header := Driver(lesson._header())).keys:
        header.submit("who", first=name)
    for distance in ("3/4", "1/4", "5/4"):
        asking = lesson.question(f"We walk {distance} km twice. How far?", answer=f"{2 * int(distance[0])}/4")
        Driver(asking).submit("answer", answer="1/9")
    answer_on(Driver(lesson.predict("Will it move?", ["Yes", "No"])))
    Driver(lesson.write("How do you know?")).submit("answer", answer=reason)
    answer_on(Driver(lesson.exit_questions("lowest_terms")))
    return pupil.header.beat() and pupil.hand_in()


def test_a_teachers_question_that_is_asked_again_in_a_set_counts_toward_its_lesson():
    hand_in = json.loads(own_lesson("Ada", "I drew it"))
    missed = [event for event in hand_in["events"] if event.get("correct") is False]
    later = {"lesson": "set-1", "title": "Group 1", "when": "2099-01-01T10:00:00+00:00"}
    hand_in["events"] += [event | later | {"id": f"again{event['id']}"} for event in missed]
    skills = findings(json.dumps(hand_in).encode()).skills
    assert [skill for skill in skills if skill.startswith("set:")] == ["set:our-picnic"]


def test_a_teachers_own_lesson_reaches_the_pages_the_groups_and_the_table():
    Path("class").mkdir()
    for name, reason in (("Ada", '=1+1;@x, "so"\n<b>there'), ("Ben", "I drew it")):
        Path(f"class/{name}.json").write_bytes(own_lesson(name, reason))
    Path("class/list.csv").write_bytes("Surname;Forename\nByron;Ada\nRoy;Benjamin\nNuñez;Zoë".encode("utf-16"))
    options = "--html r.html --answers a.csv --roster class/list.csv --pages p.html --groups sets"
    result = CliRunner().invoke(main, ["report", "class", *options.split()])
    assert result.exit_code == 0 and "Cannot open" not in result.output
    assert "Teach again, with “Our <picnic>”" in result.output
    assert "Handed in nothing: Zoë Nuñez" in result.output
    assert "Not sure: the work named “Ben” may be by Benjamin Roy." in result.output
    page = Path("r.html").read_text("utf-8")
    for words in (
        "Your questions in “Our &lt;picnic&gt;”",
        "&lt;b&gt;there",
        "<b>Yes</b> (2)",
        "Zoë Nuñez",
        "How far?",
    ):
        assert words in page
    _top, ada, ben = Path("p.html").read_text("utf-8").split("<article>")
    assert "I drew it" in ben and "Ben" not in ada and "Ada" not in ben
    assert "How far?" in PdfReader("sets/group-1-worksheet.pdf").pages[0].extract_text()
    assert len(json.loads(Path("sets/group-1-set.json").read_bytes())["parts"]) == 3
    rows = list(csv.DictReader(io.StringIO(Path("a.csv").read_text("utf-8-sig"))))
    assert len(rows) == 12 and {row["Lesson"] for row in rows} == {"Our <picnic>"}
    assert [(row["Answer"], row["Correct"]) for row in rows[2:5]] == [
        ("'1/9", "no"),
        ("Yes", ""),
        ("'=1+1;'@x, \"so\" <b>there", ""),
    ]
    assert (rows[5]["Part"], rows[5]["Skill"], rows[5]["Correct"]) == ("Exit question", "Equivalent fractions", "yes")


def test_the_tables_of_old_files_and_the_released_columns():
    for sample in ("hand-in-v1.json", "hand-in-v2.json"):
        arguments = ["report", str(SAMPLES / sample), "--csv", "c.csv", "--answers", "a.csv"]
        assert CliRunner().invoke(main, arguments).exit_code == 0
        assert Path("c.csv").read_text("utf-8-sig").splitlines()[0] == (
            "Pupil,Skill,Level,Right first time,Answers without a hint,Answers after a hint,Answers as a pair,"
            '"Repeated misconceptions, in any skill"'
        )
        rows = list(csv.DictReader(io.StringIO(Path("a.csv").read_text("utf-8-sig"))))
        assert rows and all(row["Question"] and "cannot be shown" not in str(row) for row in rows)


def test_the_command_never_writes_over_the_class_list():
    Path("list.csv").write_text("Ada\nBen")
    arguments = ["report", str(SAMPLES / "hand-in-v2.json"), "--roster", "list.csv", "--answers", "list.csv"]
    assert CliRunner().invoke(main, arguments).exit_code == 1
    assert Path("list.csv").read_text() == "Ada\nBen"


def test_the_kit_takes_a_list_and_gives_every_download():
    screen = Driver(fcw.ClassReport())
    screen.press("class-list")
    screen.upload("list-file", {"photo.png": b"\x89PNG\r\n\x1a\n\x01\x02"})
    assert "Save it as CSV or .xlsx, or paste the names." in screen.text
    screen.submit("list", names="Ada Byron\nOtis Brown")
    assert "The class list has 2 names." in screen.text
    screen.upload("work", {"ada.json": handed_in(sums("Ada", "MMM"))})
    screen.presses("page", "pages", "table", "answers", "set:1", "letter:1")
    assert b"Handed in nothing:</b> <bdi>Otis Brown" in screen.downloads["class-report.html"]
    assert PdfReader(io.BytesIO(screen.downloads["group-1-worksheet.pdf"])).pages[0].mediabox.width == 612
    assert len(screen.downloads) == 6


@pytest.mark.parametrize("topic", TOPICS)
@pytest.mark.hosts
def test_simulated_pupils_are_told_apart(topic):
    found = simulate(topic, 40)
    for habit in HABITS:
        readings, _pupils = found[habit]
        assert readings[habit] >= (28 if topic == "typed sums" else 20), (habit, readings)
    for habit in ("forgetting", "guessing"):
        assert found[habit][0]["knowing"] + found[habit][0]["learning"] <= 5
    assert all(found[habit][0]["misconception"] <= 4 for habit in ("knowing", "learning", "guessing"))


def test_with_a_folder_the_kit_keeps_the_class_list_until_it_is_told_to_forget():
    def opened():
        screen = Driver(fcw.ClassReport(folder="my-kit"))
        screen.upload("work", {"ada.json": handed_in(sums("Ada", "MMM"))})
        screen.presses("page", "class-list")
        return screen, screen.downloads["class-report.html"].decode()

    screen, _page = opened()
    screen.submit("list", names="Byron, Ada\nNuñez, Zoë")
    screen.press("page")
    first = screen.downloads["class-report.html"].decode()
    screen.press("clear")
    assert "The class list has 2 names." in Driver(fcw.ClassReport(folder="my-kit")).text
    screen, page = opened()
    assert page == first and "Zoë" in page
    screen.press("forget-list")
    assert "Zoë" not in opened()[1] + Path("my-kit/class-list.json").read_text("utf-8")


@pytest.mark.parametrize("parts", ["{", '{"pupils": [3]}', '{"pupils": [{"name": "A", "first_names": [1]}]}'])
def test_a_kept_class_list_that_is_damaged_is_reported_and_left_alone(parts):
    Path("my-kit").mkdir()
    damaged = f'{{"format": "fraction-capture-kit", "version": 1, "name": "class-list", "parts": {parts}}}'
    Path("my-kit/class-list.json").write_text(damaged)
    screen = Driver(fcw.ClassReport(folder="my-kit"))
    assert "It has been left as it is." in screen.text
    screen.press("class-list")
    screen.submit("list", names="Otis Brown")
    assert "could not be saved" in screen.text and Path("my-kit/class-list.json").read_text() == damaged


def add_tops_and_bottoms(screen):
    terms = screen.task.terms
    screen.submit("answer", answer=f"{sum(t.numerator for t in terms)}/{sum(t.denominator for t in terms)}")


def open_set(pupil, *parts):
    screen = pupil.show(pupil.lesson.contents())
    screen.upload("set", {"set.json": set_to_file(QuestionSet("Friday", parts, is_exit=True))})
    return screen


@pytest.mark.parametrize("where", ["the lesson", "the lesson, after a look at grade 5", "a set"])
def test_adding_the_bottoms_of_like_pieces_leads_to_the_lesson_on_like_pieces(where):
    if "grade 5" in where:
        Pupil("Ada", lesson=5).answer("estimate_sum")
    ada = Pupil("Ada", lesson="adding-like-pieces")
    if where == "a set":
        screen = open_set(ada, Drill("add_like", 1, count=3))
    else:
        screen = ada.show(ada.lesson.exit_questions("add_like"))
    for _each in range(3):
        add_tops_and_bottoms(screen)
        screen.press("next")
    page = to_html(findings(ada.hand_in()))
    assert "See the lesson “Adding like pieces”" in page and "See the lesson “Splitting" not in page


def test_a_finished_exit_ticket_is_neither_just_begun_nor_a_finished_lesson():
    ada = Pupil("Ada")
    ada.finish()
    screen = open_set(ada, own_number("What is 1/4 + 1/4?", "1/2"), Drill("add_like", 1, count=1))
    for _each in range(2):
        answer_on(screen).press("next")
    page = pupil_pages(findings(ada.hand_in())).decode()
    assert "You have finished these" in screen.text and "Lessons begun: 1. Lessons finished: 1." in page
    assert "Just begun" not in page and "Friday" in page.partition("Too few answers to tell")[2]
