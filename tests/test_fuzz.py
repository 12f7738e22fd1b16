"""Every parser gives a result or our own error. Set FCW_FUZZ to a larger number for a longer run."""

import json
import os
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from hypothesis import given, settings
from hypothesis import strategies as st

import fraction_capture_widgets as fcw
from fraction_capture_widgets.classroom.report.collect import Collected
from fraction_capture_widgets.classroom.report.findings import Findings
from fraction_capture_widgets.classroom.report.render import to_html
from fraction_capture_widgets.classroom.report.spreadsheets import to_csv
from fraction_capture_widgets.core.geometry.phrases import as_property
from fraction_capture_widgets.games import class_code
from fraction_capture_widgets.games.match import Match
from fraction_capture_widgets.games.public.loading import as_game
from fraction_capture_widgets.games.saves import match_from_data, setup_from_data, setup_to_file
from fraction_capture_widgets.games.storage.documents import GAME, SETUP, decode
from fraction_capture_widgets.publish.archive import zipped

from .support.screens import Driver, Pupil

fuzz = settings(max_examples=int(os.environ.get("FCW_FUZZ", "300")))
SAMPLES = [
    path.read_bytes() for path in sorted(Path(__file__).parent.glob("samples/*.json")) if "codes" not in path.name
]
NUMBER_WORDS = (
    "0 1 2 12 / / . , - + = < ( ) % ½ ² ⁄ ٣ a and one twenty hundred thousand "
    "third thirds half ths point over whole minus"
)
SPANISH_WORDS = (
    "0 1 12 / , - = ( ) ¿ un dos treinta y cien ciento mil medio tercios avos onceavo enteros la parte de cada "
    "sobre entre coma por más menos es mayor que ordena fichas kilo ninguno"
)
PROPERTY_WORDS = (
    "no all a 0 2 two hundred at least most more than exactly of pairs sides angles "
    "right equal parallel opposite 90 ° is only or"
)
SPANISH_SHAPE_WORDS = (
    "no ningún todos los un 0 1 2 dos al-menos más de o solo pares lados ángulos rectos iguales paralelos opuestos "
    "90 ° es tiene puede nunca hay que y , ¿ ? triángulo rectángulo rombos isósceles trapezoide suman cuántos robar"
)


def texts(words):
    tokens = st.lists(st.sampled_from([*words.split(), " "]), max_size=8)
    return st.text(st.characters(), max_size=20) | tokens.map(" ".join) | tokens.map("".join)


@fuzz
@given(texts(NUMBER_WORDS) | texts(SPANISH_WORDS))
def test_fractions_and_statements(text):
    assert isinstance(fcw.check_statement(text), fcw.Verdict)
    with suppress(fcw.InputError):
        value = fcw.parse_fraction(text)
        assert fcw.check_answer(text, value)
    with suppress(fcw.InputError):
        assert fcw.explain(text).steps


@fuzz
@given(texts(SPANISH_WORDS), st.sampled_from(["count_sides", "fraction_of_set", "like_story"]))
def test_answers_with_units(text, kind):
    assert isinstance(fcw.questions(kind, 1, seed=1)[0].check(text), fcw.Verdict)


@fuzz
@given(texts(PROPERTY_WORDS) | texts(SPANISH_SHAPE_WORDS))
def test_properties(text):
    try:
        card = as_property(text)
    except fcw.InputError:
        return
    assert as_property(card.id) == card


@fuzz
@given(st.sampled_from(["", "un triángulo ", "todos los rombos son ", "¿es un "]), texts(SPANISH_SHAPE_WORDS))
def test_spanish_about_shapes(start, text):
    assert isinstance(fcw.check_statement(start + text), fcw.Verdict)
    assert isinstance(fcw.check_statement(start + f"{text} " * (180 // (len(text) + 1))), fcw.Verdict)
    with suppress(fcw.InputError):
        assert fcw.explain(fcw.Polygon.regular(3), text).steps


@fuzz
@given(st.text(max_size=30), st.integers(0, 2**100))
def test_class_codes(text, payload):
    number, valid = payload * class_code._PRIME + class_code._REMAINDER, ""
    while number:
        number, digit = divmod(number, 27)
        valid = class_code._ALPHABET[digit] + valid
    for code in (text, valid):
        with suppress(fcw.InputError):
            assert setup_to_file(class_code.from_code(code))


values = st.recursive(
    st.none()
    | st.booleans()
    | st.integers(-2, 30)
    | st.integers()
    | st.floats()
    | st.text(st.characters(), max_size=5)
    | st.sampled_from(["steal", "wild", "A", "roll", "accept"]),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(["1", "3", "regular", "x"]), inner, max_size=2)
    ),
    max_leaves=4,
)


@st.composite
def damaged_files(draw, samples=SAMPLES):
    content = draw(st.sampled_from(samples))
    if draw(st.integers(0, 4)) == 0:
        content = draw(st.sampled_from([content, zipped({"a.json": content})]))
        place = draw(st.integers(0, len(content) - 1))
        return content[:place] + draw(st.binary(max_size=3)) + content[place + draw(st.integers(0, 3)) :]
    document, places = json.loads(content), []
    waiting = [document]
    while waiting:
        holder = waiting.pop()
        for key in holder if isinstance(holder, dict) else range(len(holder)):
            places.append((holder, key))
            waiting += [holder[key]] * isinstance(holder[key], dict | list)
    holder, key = places[draw(st.integers(0, len(places) - 1))]
    if draw(st.booleans()):
        holder[key] = draw(values)
    else:
        del holder[key]
    return json.dumps(document).encode()


@fuzz
@given(damaged_files())
def test_saves_hand_ins_set_ups_and_zips(content):
    collected = Collected()
    collected.add("file", content)
    report = Findings(collected)
    assert to_html(report).encode() and to_csv(report)
    try:
        opened = decode("file", content, {GAME: match_from_data, SETUP: setup_from_data})
    except fcw.InputError:
        return
    if isinstance(opened, Match):
        opened = as_game(opened)
        board = Driver((fcw.FractionCapture if isinstance(opened, fcw.FractionGame) else fcw.PolygonCapture)(opened))
        board.presses("record", "close", *{"review"} & set(board.keys))
        board.stage.close()


@fuzz
@given(damaged_files([sample for sample in SAMPLES if b"hand-in" in sample]))
def test_a_damaged_hand_in_in_a_lesson_and_a_replay(content):
    with TemporaryDirectory() as folder:
        pupil, replay = Pupil(lesson=2, folder=folder), Driver(fcw.Replay())
        screens = [pupil.board(board="starter"), pupil.practice("missing_number"), pupil.show(pupil.lesson.contents())]
        pupil.header.upload("resume", {"file": content})
        replay.upload("open", {"file": content})
        assert any(words in pupil.header.text for words in ("is back", "“file”", "no name on it"))
        screens[0].presses("new", "close", "record")
        for screen in (*screens, pupil.header, replay):
            screen.stage.close()
