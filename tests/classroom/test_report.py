import csv
import io
import json
from dataclasses import astuple
from itertools import permutations
from pathlib import Path

import pytest
from click.testing import CliRunner

import fraction_capture_widgets as fcw
from fraction_capture_widgets.classroom.report import evidence
from fraction_capture_widgets.classroom.report.collect import Collected
from fraction_capture_widgets.classroom.report.pupil import UNKNOWN_MISTAKE, Tally
from fraction_capture_widgets.classroom.report.render import to_html
from fraction_capture_widgets.classroom.report.spreadsheets import answers_csv, to_csv
from fraction_capture_widgets.cli import main
from fraction_capture_widgets.core import limits
from fraction_capture_widgets.core.rules.polygon_state import Capture
from fraction_capture_widgets.games.saves import match_to_data, match_to_file
from fraction_capture_widgets.publish.archive import zipped

from ..support.reports import findings, tallies
from ..support.screens import Driver, Pupil


def add_fractions(pupil, mistakes):
    """Four questions, with tops and bottoms added in the first few."""
    screen = pupil.practice("add_fractions")
    for number in range(4):
        if number < mistakes:
            (a, b), (c, d) = astuple(screen.task)
            screen.submit("answer", answer=f"{a + c}/{b + d}")
        screen.submit("answer", answer=screen.task.key)
        screen.press("next")


def shade(pupil, mistakes):
    """Three turns, with the pieces miscounted in the first few."""
    game = pupil.board(board=[8] * 6).game
    for turn in range(3):
        game.roll(3, 4)
        if turn < mistakes:
            with pytest.raises(fcw.IllegalMove):
                game.claim("3/4", {turn: 3})
        game.claim("3/4", {turn: 6})
        game.roll(1, 7)
        game.pass_turn()
    return game


def test_28_pupils_on_14_devices():
    adders, counters, slippers = {2, 3, 11, 20, 27}, {5, 11, 16}, {0, 7, 16, 21}
    for number in range(28):
        pupil = Pupil(f"Pupil {number:02}", lesson=5, folder=f"device{number // 2}")
        add_fractions(pupil, 3 if number in adders else number in slippers)
        shade(pupil, 2 if number in counters else number in slippers)
        Path(f"class/{number % 3}").mkdir(parents=True, exist_ok=True)
        Path(f"class/{number % 3}/{number}.json").write_bytes(pupil.hand_in())
    Path("class/essay.docx").write_bytes(b"PK not really")
    result = CliRunner().invoke(main, ["report", "class", "--html", "report.html", "--csv", "report.csv"])
    assert result.exit_code == 0
    assert [line for line in result.output.splitlines() if line.startswith(("Pupils", "Teach"))] == [
        "Pupils: 28. Hand-ins: 28. Games: 28.",
        "Teach again, with “Splitting a fraction”. Adds the denominators as well as the numerators: "
        "Pupil 02; Pupil 03; Pupil 11; Pupil 20; Pupil 27",
        "Teach again, with “Equivalent fractions”. Counts pieces and ignores their size: Pupil 05; Pupil 11; Pupil 16",
    ]
    page = Path("report.html").read_text("utf-8")
    assert page.count("<section>") == len(adders | counters)
    assert "The roll made 3/4, but the shading was 3/8." in page
    assert "class/essay.docx" in page
    assert "http" not in page.replace("http-equiv", "")


def test_work_counts_once_however_often_it_is_handed_in_and_names_are_matched():
    ada = Pupil("ada")
    early = ada.hand_in()
    game = shade(ada, 0)
    late, again = ada.hand_in(), Pupil("Ada ", lesson=2).hand_in()
    for order in (
        (early, late, late, match_to_file(game.match), again),
        (again, zipped({"a/late.json": late, "__MACOSX/x": b""}), early),
    ):
        report = findings(*order)
        assert (list(tallies(report).values()), report.hand_ins, report.games, report.problems) == (
            [Tally(3, 3)],
            2,
            1,
            [],
        )


def test_work_from_two_devices_all_counts_and_an_empty_file_takes_nothing_away():
    home, school = Pupil("Sam", folder="one"), Pupil("Sam", folder="two")
    shade(home, 0)
    add_fractions(school, 0)
    files = home.hand_in(), school.hand_in(), Pupil("Sam", folder="three").hand_in()
    report = findings(*files)
    assert (tallies(report), tallies(report, "adding")) == ({"Sam": Tally(3, 3)}, {"Sam": Tally(4, 4)})
    assert "add an initial" not in to_html(report)
    add_fractions(home, 1)
    report = findings(*files, home.hand_in())
    assert tallies(report, "adding") == {"Sam": Tally(7, 8)}
    assert "add an initial" in to_html(report)


def test_two_copies_of_a_game_count_their_own_moves_and_their_shared_ones_once():
    game = shade(Pupil("Ada"), 0)
    game.roll(1, 2)
    other = Pupil("Ada").board(board=[8] * 6).game
    game.claim("1/2", {4: 4})
    other.claim("1/2", {5: 4})
    assert tallies(findings(Pupil("Ada").hand_in())) == {"Ada": Tally(5, 5)}


def test_a_mistake_that_was_made_before_two_copies_parted_counts_once():
    game = Pupil("Ada").board(board=[8] * 6).game
    game.roll(3, 4)
    with pytest.raises(fcw.IllegalMove):
        game.claim("3/4", {0: 3})
    other = Pupil("Ada").board(board=[8] * 6).game
    game.claim("3/4", {0: 6})
    other.claim("3/4", {1: 6})
    report = findings(Pupil("Ada").hand_in())
    assert (tallies(report), report.topics) == ({"Ada": Tally(0, 1)}, [])


def test_the_order_of_the_files_makes_no_difference():
    ben, ada = Pupil("Ben"), Pupil("Ada")
    game = shade(ben, 0)
    board = ada.board()
    board.press("new")
    board.upload("open", {"bens.json": match_to_file(game.match)})
    files = [ben.hand_in(), ada.hand_in()]
    game.roll(1, 2)
    game.claim("1/2", {4: 4})
    for order in permutations([*files, match_to_file(game.match)]):
        assert tallies(findings(*order)) == {"Ada": None, "Ben": Tally(4, 4)}


@pytest.mark.parametrize("seed", range(12))
def test_without_a_replay_the_same_captures_count_as_with_one(seed):
    game = fcw.PolygonGame(seed=seed)
    while not game.is_over:
        fcw.Computer("easy", seed).play(game)
    game.match.journal.clear()
    counted = {step for step, *_ in evidence._decisions(match_to_data(game.match))}
    captures = {number: step for number, step in enumerate(game.match.steps) if isinstance(step.action, Capture)}
    assert counted & set(captures) == {
        number for number, step in captures.items() if step.action.letters or step.before.phase != "missed"
    }


def hand_ins(*names):
    return {f"{name}.json": Pupil(name).hand_in() for name in names}


DOCUMENT = zipped({"[Content_Types].xml": b"<x/>", "word/document.xml": b"<x/>", "docProps/app.xml": b"<x/>"})


def test_zips_in_zips_are_read_and_each_stranger_is_named_once():
    inner = {name: zipped(hand_ins(name)) for name in ("Ada", "Ben")}
    strangers = {"essay.docx": DOCUMENT, "essay": DOCUMENT, "photos.zip": zipped({"a.jpg": b"1", "b.jpg": b"2"})}
    too_deep = zipped({"b.zip": zipped({"c.zip": zipped(hand_ins("Cy"))})})
    report = findings(
        zipped({**{f"{name}/work.zip": each for name, each in inner.items()}, **strangers, "a.zip": too_deep})
    )
    assert [pupil.name for pupil in report.pupils] == ["Ada", "Ben"]
    assert list(map(str, report.problems)) == [
        "Cannot open “file0.json/a.zip/b.zip/c.zip”: it is inside more than 2 other zips.",
        "Cannot open “file0.json/essay”: it is not one of our files.",
        "Cannot open “file0.json/essay.docx”: it is not one of our files.",
        "Cannot open “file0.json/photos.zip”: it has no hand-ins in it.",
    ]


def test_zips_in_a_zip_share_its_limits(monkeypatch):
    monkeypatch.setattr(limits, "ZIP_FILES", 5)
    report = findings(zipped({"a.zip": zipped(hand_ins("Ada", "Ben")), "b.zip": zipped(hand_ins("Cy", "Di"))}))
    assert len(report.pupils) == 2 and "b.zip”: a zip may hold 5 files" in str(*report.problems)


@pytest.mark.parametrize("size", [5001, 4900, 3000])
def test_one_oversize_file_is_named_and_the_good_ones_count(monkeypatch, size):
    monkeypatch.setattr(limits, "ZIP_BYTES", 5000)
    monkeypatch.setattr(limits, "HAND_IN_BYTES", 2000)
    files = {"film.mp4": bytes(size), **hand_ins("Ada", "Ben", "Cy")}
    for upload in (files, {"all.zip": zipped(files)}):
        screen = Driver(fcw.ClassReport())
        screen.upload("work", upload)
        assert "Pupils: 3. Problems with the files: 1." in screen.text
        assert "film.mp4" in str(*screen.stage._screen._findings.problems)


def test_a_file_that_was_read_in_part_is_not_said_to_be_left_out():
    add_fractions(ada := Pupil("Ada"), 0)
    screen = Driver(fcw.ClassReport())
    screen.upload("work", {"ada.json": ada.hand_in()[:-40]})
    assert "The rest was read." in str(*screen.stage._screen._findings.problems)
    assert "Pupils: 1. Problems with the files: 1." in screen.text


def test_the_report_shows_its_progress(monkeypatch):
    monkeypatch.setattr("fraction_capture_widgets.widgets.teacher.class_report._SECONDS_BETWEEN_NEWS", -1)
    screen, told = Driver(fcw.ClassReport()), []
    monkeypatch.setattr(screen.presenter.layer, "send", lambda message: told.append(json.dumps(message)))
    screen.upload("work", {"class.zip": zipped(hand_ins("Ada", "Ben"))})
    assert all(words in "".join(told) for words in ("Files read: 2", "Looking at pupil 1 of 2"))


def test_pair_work_hints_and_thin_evidence_are_shown_as_such():
    pair = Pupil("Ada", "Ben")
    add_fractions(pair, 2)
    screen = pair.practice("name_fraction")
    screen.press("hint")
    screen.submit("answer", answer=screen.task.key)
    report = findings(pair.hand_in())
    assert report.topics[0].pupils == [("Ada", True), ("Ben", True)]
    naming = tallies(report, "naming")["Ada"]
    assert (naming, report.pupils[0].standings["naming"].mastery.level) == (
        Tally(right=0, unaided=0, hinted=1, paired=1),
        "unknown",
    )
    assert all(
        words in to_html(report) for words in ("(as a pair)", "+1 hinted", "<td>none yet</td>", "Too little evidence")
    )


def test_moves_go_to_whoever_made_them():
    ada = Pupil("Ada")
    board = ada.board(board=[8] * 9, opponent="easy", players=["Ninja"])
    board.game.roll(3, 4)
    board.game.claim("3/4", {0: 6})
    board.presses("undo", "hint")
    board.game.claim("3/4", {0: 6})
    fcw.Computer("easy").play(board.game)
    assert tallies(findings(ada.hand_in())) == {"Ada": Tally(hinted=1)}

    game = fcw.FractionGame(players=["Cy", "Di"])
    for square in (0, 1, 2):
        game.roll(1, 2)
        game.claim("1/2", {square: 1})
    fcw.FractionCapture(game, opponent="expert")
    assert tallies(findings(match_to_file(game.match))) == {"Cy": Tally(2, 2), "Di": Tally(1, 1)}
    assert "no moves by a named pupil" in str(findings(match_to_file(fcw.FractionGame().match)).problems[0])


def test_names_stay_text_in_the_page_and_the_table():
    names = ["<img src=x onerror=alert(1)>", "=1+1", "O'Neil, Ann", "李明", "@a;=2", "1-2"]
    report = findings(*(Pupil(name).hand_in() for name in names))
    assert "<img" not in to_html(report)
    assert "&lt;img src=x" in to_html(report)
    table = to_csv(report)
    assert table.startswith(b"\xef\xbb\xbf")
    cells = {row[0] for row in csv.reader(io.StringIO(table.decode("utf-8-sig")))}
    assert cells == {"Pupil", "'<img src=x onerror=alert(1)>", "'=1+1", "O'Neil, Ann", "李明", "'@a;'=2", "'1-2"}


def test_the_command_refuses_no_work_and_never_writes_over_a_hand_in():
    assert "no pupil's work" in CliRunner().invoke(main, ["report", "missing.json"]).output
    Path("ada.json").write_bytes(Pupil("Ada").hand_in())
    assert CliRunner().invoke(main, ["report", "ada.json", "--html", "ada.json"]).exit_code == 1
    assert json.loads(Path("ada.json").read_bytes())["pupils"] == ["Ada"]


@pytest.mark.parametrize(("times", "repeats"), [(1, False), (2, True)])
def test_a_mistake_and_a_kind_from_another_version_are_said_to_be_unknown(times, repeats):
    add_fractions(pupil := Pupil("Ada", lesson=5), times)
    content = pupil.hand_in().replace(b'"adds_tops_and_bottoms"', b'"new_mistake"')
    content = content.replace(b'"kind": "add_fractions"', b'"kind": "new_kind"')
    page, table = to_html(report := findings(content)), to_csv(report).decode()
    assert "does not know questions of the kind “new_kind”" in page and "cannot be shown" not in page
    assert ("package does not know:</b> <bdi>Ada</bdi>" in page, "None. A mistake" in page) == (repeats, not repeats)
    assert (str(UNKNOWN_MISTAKE) in table) == repeats
    (collected := Collected()).add("ada.json", content)
    assert answers_csv(collected).decode().count(str(UNKNOWN_MISTAKE)) == times
