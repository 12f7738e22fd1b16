"""The class report, from files on disk to the page and the table."""

import statistics
from pathlib import Path
from tempfile import TemporaryDirectory

import fraction_capture_widgets as fcw
from fraction_capture_widgets.classroom.report.collect import Collected
from fraction_capture_widgets.classroom.report.findings import Findings
from fraction_capture_widgets.classroom.report.render import to_csv, to_html
from fraction_capture_widgets.session.record.workbook import Workbook

from .measuring import described, interleaved, milliseconds, ratio, result


def write_class(folder: Path, pupils: int) -> list[Path]:
    """Each pupil hands in twenty whole games, ten of each kind, on the default set-ups."""
    games = [kind(seed=seed) for kind in (fcw.FractionGame, fcw.PolygonGame) for seed in range(10)]
    for game in games:
        while not game.is_over:
            fcw.Computer(("easy", "medium")[game.current], game.seed).play(game)
    for number in range(pupils):
        for place, game in enumerate(games):
            game.match.id = f"{number}-{place}"
        (folder / f"{number}.json").write_bytes(
            Workbook(2, (f"Pupil {number}",), games=[("", g.match) for g in games]).to_file()
        )
    return sorted(folder.iterdir())


def report(files: list[Path]) -> None:
    collected = Collected()
    collected.add_paths(files)
    findings = Findings(collected)
    assert (findings.games, findings.problems) == (20 * len(files), [])
    to_html(findings), to_csv(findings)


def run() -> None:
    with TemporaryDirectory() as folder:
        files = write_class(Path(folder), 300)
        usual, tenfold = interleaved(
            3, lambda _n: milliseconds(lambda: report(files[:30])), lambda _n: milliseconds(lambda: report(files))
        )
    result(
        "the report on 30 pupils with 20 games each", described(usual), "under 10 s", statistics.median(usual) < 10_000
    )
    ratio("the report on ten times as many", tenfold, usual, 12)
