"""A class's file, as a full disk, a bad copy or someone's editing might leave it."""

import json
import sqlite3
from contextlib import closing

import pytest
from hypothesis import strategies as st

import fraction_capture_widgets as fcw

from ..running import fuzz
from ..spoiling import chances, spoilt
from .classes import ENTRY, SAMPLE, look_at_everything, reopen

SECTOR = 512


@st.composite
def with_sectors_lost(draw):
    chance = draw(chances)
    at, size = SECTOR * chance.randrange(1, len(SAMPLE) // SECTOR), SECTOR * chance.choice([1, 8])
    filling = chance.choice([bytes(size), chance.randbytes(size)])
    return SAMPLE[:at] + chance.choice([b"", filling + SAMPLE[at + size :], filling + SAMPLE[at + size :]])


def check(room, content):
    try:
        reopen(room, content)
    except fcw.InputError as error:
        assert "class.sqlite" in str(error) and "already running" not in str(error)
        assert room.live.store.path.read_bytes() == content
    else:
        if room.live.plan.lesson in room.lessons:  # Otherwise the server begins the first.
            look_at_everything(room)


@fuzz(10, content=with_sectors_lost())
def test_a_damaged_file_works_or_is_refused_by_name_and_left_as_it_is(room, content):
    check(room, content)


def test_so_does_one_with_a_fact_changed(room, tmp_path):
    (path := tmp_path / "edited.sqlite").write_bytes(SAMPLE)
    with closing(sqlite3.connect(path)) as db:
        facts = {name: json.loads(value) for name, value in db.execute("SELECT * FROM facts")}

    @fuzz(10, edited=spoilt([facts | {"forgotten": {"": "2026"}}]).filter(lambda it: isinstance(it, dict)))
    def a_changed_fact(edited):
        with closing(sqlite3.connect(path)) as db, db:
            rows = [(name, json.dumps(value)) for name, value in (facts | edited).items()]
            db.executemany("REPLACE INTO facts VALUES (?, ?)", rows)
        check(room, path.read_bytes())

    a_changed_fact()


@pytest.mark.parametrize(
    "content", [SAMPLE[:-4096] + bytes(4096), SAMPLE.replace(b'"when": ', b'"when"; ', 1)], ids=["page", "entry"]
)
def test_damage_to_the_work_is_found_at_the_start_and_a_good_copy_then_opens(room, content):
    with pytest.raises(fcw.InputError, match="it is damaged or cut short"):
        reopen(room, content)
    reopen(room, SAMPLE)
    assert len(room.live.roll) == 3


def test_a_class_that_took_a_number_which_json_has_no_name_for_opens_again(room):
    reopen(room, SAMPLE)
    assert not room.live.take(room.live.roll.named("Ada"), [ENTRY | {"grade": float("nan")}])
    room.restart()
    assert room.work("Ada", "grade")
