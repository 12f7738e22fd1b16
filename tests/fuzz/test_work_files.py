"""Saves, set-ups, class codes, hand-ins, records, and zips of those."""

import json
import shutil
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from hypothesis import strategies as st

import fraction_capture_widgets as fcw
from fraction_capture_widgets.classroom.report.collect import Collected
from fraction_capture_widgets.classroom.report.findings import Findings
from fraction_capture_widgets.classroom.report.render import pupil_pages, to_html
from fraction_capture_widgets.classroom.report.spreadsheets import answers_csv, to_csv
from fraction_capture_widgets.games import class_code
from fraction_capture_widgets.games.match import Match
from fraction_capture_widgets.games.public.loading import as_game
from fraction_capture_widgets.games.saves import match_from_data, setup_from_data, setup_to_file
from fraction_capture_widgets.games.storage.documents import GAME, SETUP, decode
from fraction_capture_widgets.publish.archive import zipped
from fraction_capture_widgets.session.record.work_files import read_work

from ..support.screens import Driver, Pupil
from .running import fuzz
from .spoiling import SAMPLES, damaged, spoilt, spoilt_files

HAND_INS = [path.read_bytes() for path in sorted(SAMPLES.glob("**/hand-in*.json"))]
GAMES = [(SAMPLES / f"{name}-v1.json").read_bytes() for name in ("fraction-game", "polygon-game", "setup")]
FOLDER = SAMPLES / "my-work-v2"
RECORDS = [path.read_bytes() for path in sorted(FOLDER.glob("*/*.jsonl"))]
ZIPS = [zipped({"a/b.json": each, "c.zip": zipped({"d.json": each})}) for each in HAND_INS[:2]]


def spoilt_records(contents):
    lines = spoilt([list(map(json.loads, each.splitlines())) for each in contents]).filter(lambda it: type(it) is list)
    return lines.map(lambda events: "".join(f"{json.dumps(each)}\n" for each in events).encode()) | damaged(contents)


@fuzz(text=st.text(max_size=30), payload=st.integers(0, 2**100))
def test_class_codes(text, payload):
    number, valid = payload * class_code._PRIME + class_code._REMAINDER, ""
    while number:
        number, digit = divmod(number, 27)
        valid = class_code._ALPHABET[digit] + valid
    for code in (text, valid):
        with suppress(fcw.InputError):
            assert setup_to_file(class_code.from_code(code))


@fuzz(2, content=spoilt_files(GAMES))
def test_a_save_or_a_set_up_is_refused_or_opens(content):
    try:
        opened = decode("file", content, {GAME: match_from_data, SETUP: setup_from_data})
    except fcw.InputError:
        return
    if isinstance(opened, Match):
        opened = as_game(opened)
        board = Driver((fcw.FractionCapture if isinstance(opened, fcw.FractionGame) else fcw.PolygonCapture)(opened))
        board.presses("record", "close", *{"review"} & set(board.keys))
        board.stage.close()


OTHER = HAND_INS[0].replace(b"Ada", b"Another pupil")


def work_in(collected):
    return {name: [entry.data for entry in record] for name, record in collected.records()}


files = spoilt_files(HAND_INS + GAMES) | spoilt_records(RECORDS) | damaged(ZIPS)


@fuzz(2, content=files)
def test_one_file_takes_nothing_from_another(content):
    collected = Collected()
    collected.add("other", OTHER)
    before = work_in(collected)
    collected.add("file", content)
    assert before and before.items() <= work_in(collected).items()


@fuzz(5, content=files)
def test_a_report_is_made_of_whatever_was_read(content):
    collected = Collected()
    collected.add("file", content)
    report = Findings(collected)
    assert to_html(report).encode() and to_csv(report) and pupil_pages(report) and answers_csv(collected)


@fuzz(5, content=spoilt_files(HAND_INS))
def test_a_hand_in_in_a_lesson_and_a_replay(content):
    with TemporaryDirectory() as folder:
        pupil, replay = Pupil(lesson=2, folder=folder), Driver(fcw.Replay())
        screens = [pupil.board(board="starter"), pupil.practice("missing_number"), pupil.show(pupil.lesson.contents())]
        pupil.header.upload("resume", {"file": content})
        replay.upload("open", {"file": content})
        assert any(words in pupil.header.text for words in ("is back", "“file”", "no name on it"))
        screens[0].presses("new", "close", "record")
        for screen in (*screens, pupil.header, replay):
            screen.stage.close()


def spoilt_in_folder(path):
    spoil = spoilt_records if path.suffix == ".jsonl" else spoilt_files
    return st.tuples(st.just(path.relative_to(FOLDER)), spoil([path.read_bytes()]))


@fuzz(12, file=st.one_of(map(spoilt_in_folder, sorted(FOLDER.glob("**/*.json*")))))
def test_a_pupil_works_on_in_a_folder_with_a_spoilt_file_and_no_record_is_written_over(file):
    with TemporaryDirectory() as scratch:
        folder = Path(shutil.copytree(FOLDER, Path(scratch, "my-work")))
        (folder / file[0]).write_bytes(file[1])
        before = {path: path.read_bytes() for path in folder.glob("*/*.jsonl")}
        pupil = Pupil("Zoë", lesson=2, folder=folder)
        screens = [pupil.answer("lowest_terms"), pupil.board(board="starter"), pupil.show(pupil.lesson.contents())]
        assert any(event["place"].endswith("lowest_terms") for event in pupil.events("answer"))
        assert all(path.read_bytes().startswith(content) for path, content in before.items())
        for screen in (*screens, pupil.header):
            screen.stage.close()


def test_a_line_that_is_nested_without_end_costs_a_record_only_that_line():
    first, *rest = max(RECORDS, key=len).splitlines(keepends=True)
    work = read_work("file", b"".join([first, b"[" * 100_000 + b"\n", *rest]))
    assert (len(work.entries), work.is_damaged) == (len(rest), True)
