import csv
import io
import json
from dataclasses import astuple
from pathlib import Path

import pytest
from click.testing import CliRunner

import fraction_capture_widgets as fcw
from fraction_capture_widgets.classroom.report.collect import Collected
from fraction_capture_widgets.classroom.report.findings import Findings, Tally
from fraction_capture_widgets.classroom.report.render import to_csv, to_html
from fraction_capture_widgets.cli import main
from fraction_capture_widgets.games.saves import match_to_file
from fraction_capture_widgets.publish.archive import zipped

from ..support.screens import Pupil


def findings(*files):
    collected = Collected()
    for number, content in enumerate(files):
        collected.add(f"file{number}.json", content)
    return Findings(collected)


def tallies(report, skill="fraction_game"):
    return {pupil.name: pupil.skills.get(skill) for pupil in report.pupils}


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
        "Teach again, with lesson 5. Adds the denominators as well as the numerators: "
        "Pupil 02; Pupil 03; Pupil 11; Pupil 20; Pupil 27",
        "Teach again, with lesson 2. Counts pieces and ignores their size: Pupil 05; Pupil 11; Pupil 16",
    ]
    page = Path("report.html").read_text("utf-8")
    assert page.count("<section>") == len(adders | counters)
    assert "Shaded 3/8 for 3/4." in page
    assert "class/essay.docx" in page
    assert "http" not in page.replace("http-equiv", "")


def test_a_file_counts_once_a_later_one_replaces_it_and_names_are_matched():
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


def test_two_pupils_with_one_name_do_not_lose_work_in_silence():
    first = Pupil("Sam", folder="one")
    shade(first, 0)
    assert "add an initial" in str(findings(first.hand_in(), Pupil("Sam", folder="two").hand_in()).problems[0])


def test_pair_work_hints_and_thin_evidence_are_shown_as_such():
    pair = Pupil("Ada", "Ben")
    add_fractions(pair, 2)
    screen = pair.practice("name_fraction")
    screen.press("hint")
    screen.submit("answer", answer=screen.task.key)
    report = findings(pair.hand_in())
    assert report.topics[0].pupils == [("Ada", True), ("Ben", True)]
    naming = tallies(report, "naming")["Ada"]
    assert (naming, naming.level) == (Tally(right=0, unaided=0, hinted=1, paired=1), "unknown")
    assert all(
        words in to_html(report) for words in ("(as a pair)", "+1 hinted", "Lesson 1: 0 of 3", "Too little evidence")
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
