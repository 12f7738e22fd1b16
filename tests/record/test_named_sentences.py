"""A record names our sentences. `hand-in-v2-names.json` was made in Spanish."""

import csv
import io
import json
from pathlib import Path

import pytest

from fraction_capture_widgets.classroom.report import render, spreadsheets
from fraction_capture_widgets.classroom.report.collect import Collected
from fraction_capture_widgets.core.fractions.written import piece_name
from fraction_capture_widgets.games.storage.message_data import message_from_data, message_to_data
from fraction_capture_widgets.games.storage.wordings import WORDINGS
from fraction_capture_widgets.language.locale import locale_of
from fraction_capture_widgets.session.record.game_copies import copies_of_games
from fraction_capture_widgets.session.record.work_files import read_work

from ..support.reports import findings

SAMPLE = (Path(__file__).parents[1] / "samples/hand-in-v2-names.json").read_bytes()
TYPED = "La mía es más larga"
READ = {
    "en": (
        ["After the cutting, how much", "What makes your bar different", *["Think back to your prediction."] * 2],
        ["More than before", TYPED, "More than before", "The same as before"],
        ["The roll made 3/4, but the shading was 3/5.", "Look at the 24ths in square 1."],
    ),
    "es": (
        ["Después de cortar, ¿cuánto", "¿En qué se diferencia tu barra", *["Recuerda tu predicción."] * 2],
        ["Más que antes", TYPED, "Más que antes", "Lo mismo que antes"],
        ["La tirada formó 3/4, pero lo sombreado fue 3/5.", "Mira los veinticuatroavos del cuadro 1."],
    ),
}


def answers_in(content, language="en"):
    work = Collected()
    work.add("sample.json", content)
    _headings, *rows = csv.reader(io.StringIO(spreadsheets.answers_csv(work, language=language).decode()))
    return rows


@pytest.mark.parametrize("language", READ)
def test_the_report_reads_the_sample_whole(language):
    (questions, answers, notes), report, rows = READ[language], findings(SAMPLE), answers_in(SAMPLE, language)
    assert (list(report.problems), [pupil.name for pupil in report.pupils]) == ([], ["Íñigo"])
    assert [row[4][: len(start)] for row, start in zip(rows, questions, strict=True)] == questions
    assert [row[5] for row in rows] == answers
    page = render.to_html(report, language=language)
    assert [words for words in (*questions, *answers, notes[0]) if words not in page] == []
    assert [name for name in json.loads(WORDINGS.read_bytes()) if name in page] == []

    ((copy,),) = copies_of_games(read_work("sample", SAMPLE).entries).values()
    match = copy.replayed()
    assert ([note.kind for note in match.journal], match.state.scores) == (["refused", "hint", "hint"], (1, 0))
    assert [locale_of(language).say(note.message) for note in match.journal[::2]] == notes


@pytest.mark.parametrize("language", READ)
def test_a_pieces_name_is_read_back_as_it_was_said(language):
    names, say = [piece_name(size, count) for size in range(1, 125) for count in (1, 2)], locale_of(language).say
    assert [say(message_from_data(message_to_data(name))) for name in names] == list(map(say, names))


def with_a_try_in_words(pupil="Íñigo"):
    """The first try at the choice, as it was kept before sentences had names."""
    hand_in, english = json.loads(SAMPLE), json.loads(WORDINGS.read_bytes())
    first = next(event for event in hand_in["events"] if event["what"] == "answer")
    numbers = first["question"]["numbers"]
    numbers |= {part: english[numbers[part]] for part in ("text", "why", "hint")}
    numbers["options"] = [english[name] for name in numbers["options"]]
    for event in hand_in["events"]:
        event["pupils"] = hand_in["pupils"] = [pupil]
    return json.dumps(hand_in).encode()


def test_a_try_in_words_and_the_next_by_name_are_at_one_question():
    assert answers_in(with_a_try_in_words()) == answers_in(SAMPLE)


def test_a_question_in_words_and_by_name_is_one_row_of_the_report():
    page = render.to_html(findings(SAMPLE, with_a_try_in_words("Ana")))
    assert (page.count("Think back to your prediction."), "0 of 2" in page) == (1, True)
