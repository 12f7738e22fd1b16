"""A record survives being split, copied, cut short and killed."""

import json
import random
import subprocess
import sys
import time
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import fraction_capture_widgets as fcw
from fraction_capture_widgets.classroom.course import progress
from fraction_capture_widgets.classroom.report.render import to_html
from fraction_capture_widgets.core.messages import _, listed, ngettext, sentence
from fraction_capture_widgets.games.public.loading import as_game
from fraction_capture_widgets.games.saves import continues, match_to_data
from fraction_capture_widgets.games.storage.message_data import message_from_data, message_to_data
from fraction_capture_widgets.language.locale import locale_for
from fraction_capture_widgets.session.record.device import Device
from fraction_capture_widgets.session.record.game_copies import copies_of_games
from fraction_capture_widgets.session.record.games_of_cell import GamesOfCell
from fraction_capture_widgets.session.record.lesson_work import LessonWork
from fraction_capture_widgets.session.record.pupils import folder_name
from fraction_capture_widgets.session.record.work_files import first_record_line, hand_in_file, read_work, record_lines

from ..support.random_play import random_game
from ..support.reports import findings
from ..support.screens import Pupil, answer_on

ADA = ("Ada",)


def signed_in(folder, *names):
    device = Device(Path(folder))
    device.sign_in(names or ADA)
    return device


@cache
def some_work():
    """Answers, hints, a pair's work, and a game with a mistake, an undo and a second copy."""
    with TemporaryDirectory() as folder:
        ada = Pupil("Ada", folder=folder)
        ada.finish()
        sums = ada.practice("add_fractions")
        sums.press("hint")
        sums.submit("answer", answer="9/2")
        game = ada.board(board=[8] * 6).game
        game.roll(3, 4)
        stale = Pupil("Ada", folder=folder).board(board=[8] * 6).game
        with pytest.raises(fcw.IllegalMove):
            game.claim("3/4", {0: 3})
        game.claim("3/4", {0: 6})
        game.undo()
        game.claim("3/4", {1: 6})
        game.roll(1, 2)
        stale.claim("3/4", {2: 6})
        Pupil("Ada", "Ben", lesson=2, folder=folder).answer("lowest_terms")
        return read_work("all", ada.hand_in()).entries


def meaning(record):
    games = {game: [copy.saved for copy in copies] for game, copies in copies_of_games(record).items()}
    return sorted(json.dumps(entry.data) for entry in record), progress(record), games


@settings(max_examples=60)
@given(st.randoms(use_true_random=False))
def test_however_a_record_is_split_copied_and_merged_nothing_is_lost_or_doubled(chance):
    entries = some_work()
    parts = [[] for _each in range(chance.randint(1, 6))]
    for entry in entries:
        for part in chance.sample(parts, chance.randint(1, len(parts))):
            part += [entry] * chance.randint(1, 2)
    with TemporaryDirectory() as scratch:
        devices = [signed_in(Path(scratch, str(number))) for number in range(3)]
        for number, part in enumerate(parts):
            chance.shuffle(part)
            device = chance.choice(devices)
            if chance.random() < 0.5:
                device.take_back(read_work("part", hand_in_file(ADA, part)))
            else:  # As a sync tool would bring it.
                copy = device.folder.home_of(ADA) / f"{number} (conflicted copy).jsonl"
                copy.write_bytes(first_record_line(ADA) + record_lines(part))
        for _each in range(chance.randint(0, 4)):
            chance.choice(devices).take_back(read_work("other", chance.choice(devices).hand_in()))
        files = [device.hand_in() for device in chance.sample(devices, 3)]
        for file in files:
            devices[0].take_back(read_work("file", file))
        whole = signed_in(Path(scratch, "whole"))
        whole.take_back(read_work("all", hand_in_file(ADA, entries)))
        assert len(whole.record) == len(entries)
        assert meaning(devices[0].record) == meaning(signed_in(Path(scratch, "0")).record) == meaning(whole.record)
        assert findings(*files).pupils == findings(whole.hand_in()).pupils


def test_a_record_cut_off_at_any_byte_opens_with_every_whole_event():
    entries = [*some_work()[:2], *(entry for entry in some_work() if entry.what in ("game", "move"))][:5]
    content = first_record_line(ADA) + record_lines(entries)
    ends = [content.index(line) + len(line) for line in content.splitlines()[1:]]
    file = Path("my-work", folder_name(ADA), "cut.jsonl")
    file.parent.mkdir(parents=True)
    for length in range(len(content) + 1):
        file.write_bytes(content[:length])
        device = signed_in("my-work")
        assert list(device.record) == entries[: sum(end <= length for end in ends)]
        assert device.unreadable == []


def test_a_hand_in_cut_off_at_any_byte_gives_every_whole_event_and_says_that_it_is_cut():
    entries = some_work()[:5]
    content = hand_in_file(ADA, entries)
    ends = [content.index(line := json.dumps(entry.data).encode()) + len(line) for entry in entries]
    for length in range(len(content.rstrip())):
        if length < ends[0]:
            with pytest.raises(fcw.InputError, match="“cut”"):
                read_work("cut", content[:length])
        else:
            work = read_work("cut", content[:length])
            assert (work.entries, work.is_damaged) == (entries[: sum(end <= length for end in ends)], True)


def test_a_damaged_hand_in_that_was_laid_out_anew_is_refused_as_no_event_can_be_read():
    content = json.dumps(json.loads(hand_in_file(ADA, some_work())), indent=2).encode()
    with pytest.raises(fcw.InputError, match=r"“cut”.*damaged"):
        read_work("cut", content[:-9])


def test_a_damaged_line_costs_only_itself_and_is_mentioned():
    lines = (first_record_line(ADA) + record_lines(some_work())).splitlines()
    lines[2] = b"\0" * 40
    file = Path("my-work", folder_name(ADA), "spoilt.jsonl")
    file.parent.mkdir(parents=True)
    file.write_bytes(b"\r\n".join(lines))
    ada = Pupil("Ada")
    assert len(json.loads(ada.hand_in())["events"]) == len(some_work()) - 1
    assert "Part of “spoilt.jsonl” is damaged" in ada.header.text


@pytest.mark.parametrize("spoil", [lambda line: line[1:], lambda line: b"\0" * 9])
def test_a_damaged_heading_costs_no_event(spoil):
    work = read_work("x", spoil(first_record_line(ADA)).rstrip() + b"\n" + record_lines(some_work()))
    assert (work.pupils, work.entries, work.is_damaged) == (ADA, some_work(), True)


def test_an_event_may_have_a_part_named_events():
    entries = [entry._replace(data=entry.data | {"events": []}) for entry in some_work()[:2]]
    assert read_work("x", first_record_line(ADA) + record_lines(entries)).entries == entries


def test_moves_that_follow_a_missing_event_are_kept_and_mentioned_until_it_comes():
    (beginning,) = (entry for entry in some_work() if entry.what == "game")
    ada = Pupil("Ada")
    ada.header.upload("resume", {"x": hand_in_file(ADA, [entry for entry in some_work() if entry != beginning])})
    assert "Some moves of a game are missing" in ada.header.text
    assert "that is missing" in str(*findings(ada.hand_in()).problems)
    ada.header.upload("resume", {"x": hand_in_file(ADA, [beginning])})
    assert "missing" not in ada.header.text and len(ada.board(board=[8] * 6).game.history) == 3


@pytest.mark.parametrize("seed", range(25))
def test_whatever_two_tabs_do_the_longest_of_their_games_is_shown(seed):
    chance = random.Random(seed)
    Pupil("Ada").board().game.roll(1, 2)
    games = [Pupil("Ada").board().game for _each in range(2)]
    for _each in range(chance.randint(1, 14)):
        game = chance.choices(games, [3, 1])[0]
        if game.match.check_undo() and chance.random() < 0.35:
            game.undo()
        else:
            game.pass_turn() if game.rolled else game.roll(1, chance.randint(2, 6))
    touched = [game for game in games if game.journal or len(game.history) > 1]
    assert len(Pupil("Ada").board().game.history) == max(len(game.history) for game in touched)


def test_an_undo_in_an_old_saved_copy_does_not_outgrow_a_longer_one():
    game = fcw.FractionGame()
    game.roll(1, 2)
    game.pass_turn()
    game.save("old.json")
    stale, before = fcw.load("old.json"), match_to_data(game.match)
    stale.undo()
    game.roll(1, 3)
    assert continues(match_to_data(stale.match), before)
    assert not continues(match_to_data(stale.match), match_to_data(game.match))


WRITER = """
import os, sys
from pathlib import Path
from fraction_capture_widgets.session.record.device import Device
device = Device(Path("my-work"))
device.sign_in(["Ada"])
while True:
    parts = {"number": 0, "skill": "naming", "question": "x" * 3000, "answer": "1", "correct": False}
    entry = device.write(device.author, 1, "here", "answer", parts)
    assert not device.trouble
    os.write(1, entry.id.encode() + b"\\n")
"""


def test_four_writers_that_are_killed_at_random_lose_nothing_that_was_confirmed():
    chance, confirmed = random.Random(1), set()
    for _each in range(5):
        writers = [subprocess.Popen([sys.executable, "-c", WRITER], stdout=subprocess.PIPE) for _each in range(4)]
        confirmed |= {writer.stdout.readline().decode().strip() for writer in writers}
        for writer in chance.sample(writers, 4):
            time.sleep(chance.uniform(0, 0.03))
            assert writer.poll() is None
            writer.kill()
            confirmed |= set(writer.stdout.read().decode().split())
            writer.stdout.close()
            writer.wait()
    device = signed_in("my-work")
    assert len(confirmed) >= 20 and confirmed <= {entry.id for entry in device.record}
    assert device.unreadable == []
    assert {path.suffix for path in Path("my-work", folder_name(ADA)).iterdir()} == {".jsonl"}


def test_two_kernels_answer_a_hundred_questions_each_and_all_are_kept():
    screens = [Pupil("Ada").practice("lowest_terms") for _each in range(2)]
    for turn in range(100):
        for screen in screens:
            answer_on(screen.beat() if turn % 10 == 9 else screen).press("next")
    ada = Pupil("Ada")
    assert len(ada.events("answer")) == 200
    assert findings(ada.hand_in()).pupils[0].skills["equivalence"].right == 200


@pytest.mark.parametrize("seed", range(20))
def test_a_game_that_is_kept_a_move_at_a_time_comes_back_the_same(seed):
    match = random_game(seed).match
    store = GamesOfCell(work := LessonWork(1, signed_in("my-work")), "board")
    store.keep(match)

    class Saver:
        def save(self):
            store.keep(match)

    match.listeners.add((saver := Saver()).save)
    game, chance = as_game(match), random.Random(seed)
    for _each in range(12):
        if not game.is_over:
            fcw.Computer("easy", seed).play(game)
            if match.check_undo() and chance.random() < 0.3:
                game.undo()
    again = GamesOfCell(LessonWork(1, signed_in("my-work")), "board").resume()
    assert match_to_data(again) | {"changed_at": ""} == match_to_data(match) | {"changed_at": ""}
    assert saver and len(work.device.record) > 1


def test_a_record_holds_the_question_as_data_the_answer_as_typed_and_notes_as_messages():
    ada = Pupil("Ada")
    screen = ada.practice("add_fractions")
    for _turn in range(2):
        first, second = screen.task.first, screen.task.second
        typed = f" {first.numerator + second.numerator} / {first.denominator + second.denominator}"
        screen.submit("answer", answer=typed)
        answer_on(screen).press("next")
    event = ada.events("answer")[2]
    assert (event["question"]["kind"], event["answer"]) == ("add_fractions", typed)
    assert event["question"]["numbers"]["first"] == {"numerator": first.numerator, "denominator": first.denominator}
    assert f"Answered: {typed}" in to_html(findings(ada.hand_in()))

    message = sentence(listed([ngettext("{count} fourth", "{count} fourths", 3), _("{a} or {a}", a="{b}")]))
    again = message_from_data(json.loads(json.dumps(message_to_data(message))))
    for words in ("us", "uk"):
        locale = locale_for(fcw.Settings(words=words))
        assert locale.say(again) == locale.say(message)


@pytest.mark.parametrize("pattern", ["{a.__class__}", "{a:>999999999}", "{a!r}", "{b}", "{0}", "{", "{inner}{inner}"])
def test_a_message_from_a_file_cannot_reach_into_objects_or_grow(pattern):
    with pytest.raises(fcw.InputError, match="cannot be read"):
        message_from_data({"message": pattern, "facts": {"a": "1", "0": "1", "inner": {"message": "", "facts": {}}}})
