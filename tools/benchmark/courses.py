"""Made-up records to measure with: the same answers and games for every pupil, under new ids."""

import json
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import fraction_capture_widgets as fcw
from fraction_capture_widgets.exercises.registry import KINDS_OF_QUESTION
from fraction_capture_widgets.exercises.sets import Drill
from fraction_capture_widgets.games.saves import match_to_data
from fraction_capture_widgets.games.storage.documents import HAND_IN, encode
from fraction_capture_widgets.session.actors import Actor
from fraction_capture_widgets.session.commands import GiveAnswer, NextQuestion
from fraction_capture_widgets.session.exercise.plan import practice_plan
from fraction_capture_widgets.session.exercise.session import ExerciseSession
from fraction_capture_widgets.session.record.entries import ANSWER, Entry, entry_from_data
from fraction_capture_widgets.session.record.game_copies import copies_of_games
from fraction_capture_widgets.session.record.work_files import read_work
from tests.support.screens import Pupil
from tests.support.wrong_answers import wrong_answers

LESSONS, KINDS_IN_A_LESSON, QUESTIONS_OF_A_KIND = 13, 4, 5


@cache
def course(games_in_a_lesson: int = 1) -> list[Entry]:
    """In each lesson, 20 questions with every fourth wrong at first, and whole games against the easy computer."""
    kinds = [name for name, kind in KINDS_OF_QUESTION.items() if kind.is_marked]
    with TemporaryDirectory() as folder:
        for lesson in range(LESSONS):
            pupil = Pupil("Ada", lesson=lesson, folder=folder)
            for place in range(KINDS_IN_A_LESSON):
                plan = practice_plan(lesson, [Drill(kinds[(lesson * KINDS_IN_A_LESSON + place) % len(kinds)])])
                session, actor = ExerciseSession(pupil.lesson._work, plan), Actor()
                for number in range(QUESTIONS_OF_A_KIND):
                    question = session.view().question
                    if (place + number) % 4 == 0:
                        session.submit(actor, GiveAnswer(next(iter(wrong_answers(question)))))
                    session.submit(actor, GiveAnswer(question.key))
                    session.submit(actor, NextQuestion())
            for seed in range(games_in_a_lesson):
                board = pupil.lesson.fraction_capture if lesson < 7 else pupil.lesson.polygon_capture
                screen = pupil.show(stage := board(seed=lesson * 100 + seed, opponent="easy"))
                game = screen.game
                stage.close()
                while not game.is_over:
                    fcw.Computer("easy", seed).play(game)
        return read_work("course", pupil.hand_in()).entries


def as_done_by(name: str, entries: list[Entry], copy: int = 0) -> list[Entry]:
    def own(text: str) -> str:
        return f"{hash((name, copy, text)) % 2**64:016x}"

    copies = []
    for entry in entries:
        data = json.loads(json.dumps(entry.data).replace('"Ada"', json.dumps(name)))
        for holder in (data, data.get("saved", {})):
            holder |= {part: own(holder[part]) for part in ("id", "after") if part in holder}
        if "game" in data:
            data["game"] = own(data["game"])
        if "number" in data:
            data["number"] += copy * QUESTIONS_OF_A_KIND
        copies.append(entry_from_data(data))
    return copies


@cache
def _workbooks() -> list[str]:
    books = []
    for lesson in range(LESSONS):
        own = [entry for entry in course() if entry.lesson == lesson]
        attempts = [
            {name: entry.data[name] for name in ("when", "place", "number", "skill", "correct", "misconception")}
            | {"question": "3/4 is how many twelfths?", "answer": "11"}
            for entry in own
            if entry.what == ANSWER
        ]
        games = [{"place": "board", **match_to_data(each[0].replayed())} for each in copies_of_games(own).values()]
        cover = {"format": HAND_IN, "version": 1, "lesson": lesson, "pupils": ["Ada"], "changed_at": own[-1].when}
        books.append(encode(cover | {"settings": {}, "attempts": attempts, "games": games}).decode())
    return books


def write_version_1(name: str, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for lesson, book in enumerate(_workbooks()):
        own = book.replace('"Ada"', json.dumps(name)).replace('"id": "', f'"id": "{name}')
        (folder / f"lesson-{lesson:02}.json").write_text(own)
