"""The language is the reader's: they can change it at any moment, and nothing that is kept knows it."""

import json
import re

import pytest

import fraction_capture_widgets as fcw
from fraction_capture_widgets.games.class_code import to_code
from fraction_capture_widgets.games.saves import setup_to_file
from fraction_capture_widgets.games.storage import wordings
from fraction_capture_widgets.games.storage.message_data import message_from_data
from fraction_capture_widgets.language.locale import locale_of

from ..support.screens import Driver, Pupil, answer_on
from ..widgets.test_clicking_everything import WIDGETS

SPANISH = fcw.Settings(language="es")
THINK_BACK = "Think back to your prediction. You cut every piece of 3/4 in two. How much is shaded now?"
OPTIONS = ["More than before", "The same as before", "Less than before"]


def test_an_unknown_language_is_refused_with_those_that_there_are():
    for make in (lambda: fcw.Settings(language="xx"), lambda: fcw.use_language(["es"])):
        with pytest.raises(fcw.InputError, match="language must be “en” or “es”"):
            make()


@pytest.mark.parametrize("name", [name for name in WIDGETS if "_" not in name])
def test_every_widget_has_a_switch_that_goes_there_and_back(name):
    screen = Driver(WIDGETS[name]())
    before = screen.page
    screen.press("language:es")
    assert (screen.page["lang"], "language:es" in screen.keys) == ("es", False)
    screen.press("language:en")
    assert screen.page == before


def test_a_switch_in_the_middle_of_a_move_keeps_the_move():
    game = fcw.FractionGame(board=[4, 8], players=["Ana", "Ben"])
    game.roll(3, 4)
    board = Driver(fcw.FractionCapture(game))
    board.press("square:0", 3)
    board.press("language:es")
    assert "Confirmar" in board.text
    board.submit("confirm")
    assert game.scores == (1, 0)


def test_two_boards_on_one_game_are_read_in_different_languages():
    game = fcw.FractionGame(board=[4])
    one, other = Driver(fcw.FractionCapture(game, settings=SPANISH)), Driver(fcw.FractionCapture(game))
    assert (one.page["lang"], other.page["lang"]) == ("es", "en-US")
    other.press("language:es")
    one.press("language:en")
    assert (one.page["lang"], other.page["lang"]) == ("en-US", "es")


def test_one_press_changes_a_whole_lesson_and_only_its_header_and_boards_have_switches():
    pupil = Pupil("Ana", lesson=2)
    parts = [pupil.header, pupil.board(), pupil.practice("lowest_terms"), pupil.show(fcw.FractionWall())]
    assert ["language:es" in each.keys for each in parts] == [True, True, False, False]
    parts[1].press("language:es")
    assert {each.page["lang"] for each in (*parts, pupil.show(fcw.NumberLine()))} == {"es"}


def test_a_reader_overrules_the_settings_which_overrule_the_edition():
    fcw.use_language("es")
    usual = Driver(fcw.FractionWall(settings=fcw.Settings(words="uk")))
    assert usual.page["lang"] == "es"
    fcw.use_language("en")
    given = Driver(fcw.FractionWall(settings=SPANISH))
    assert (usual.page["lang"], given.page["lang"]) == ("en-GB", "es")
    given.receive({"language": "xx"})
    assert given.page["lang"] == "es"
    given.receive({"language": "en"})
    assert given.page["lang"] == "en-US"


def test_a_new_game_keeps_the_boards_language():
    board = Driver(fcw.FractionCapture(settings=SPANISH))
    board.press("new")
    board.submit("start", code=to_code(fcw.FractionGame(board="starter", seed=1).match.setup))
    assert (board.stage.game.match.setup.seed, board.page["lang"]) == (1, "es")


def test_no_save_set_up_or_class_code_knows_the_language(tmp_path):
    games = [fcw.FractionCapture(seed=1, settings=settings).game for settings in (fcw.Settings(), SPANISH)]
    assert len({(to_code(game.match.setup), setup_to_file(game.match.setup)) for game in games}) == 1
    games[1].save("game.json")
    assert "language" not in (tmp_path / "game.json").read_text("utf-8")


def worked(language):
    fcw.use_language(language)
    pupil = Pupil("Ana", lesson=2, folder=language)
    choice = pupil.show(pupil.lesson.choice(THINK_BACK, OPTIONS, answer=OPTIONS[1], working="3/4 = 6/8"))
    answer_on(choice)
    pupil.show(pupil.lesson.write("What makes your bar different from the other three?")).submit(
        "answer", answer="La mía es más larga"
    )
    board = pupil.board(board=[4, 8], dice=[3, 4], seed=1)
    board.game.roll(3, 4)
    board.press("hint")
    board.press("square:1", 1)
    board.submit("confirm")
    return choice, pupil.hand_in()


def texts_in(data):
    if isinstance(data, str):
        yield data
    for each in data.values() if isinstance(data, dict) else data if isinstance(data, list) else ():
        yield from texts_in(each)


def test_a_hand_in_is_the_same_in_any_language_and_its_only_prose_is_the_pupils():
    (_choice, english), (choice, spanish) = worked("en"), worked("es")
    assert "predicción" in choice.text
    timeless = re.compile(rb'"(id|when|game|after|changed_at)": ?"[^"]*"')
    assert timeless.sub(b"", english) == timeless.sub(b"", spanish)
    events = json.loads(spanish)["events"]
    assert {text for text in texts_in(events) if re.search(r"[a-z]+ [a-z]+", text)} == {"La mía es más larga"}
    (mistake,) = (note for event in events for note in event.get("journal", ()) if note["kind"] == "refused")
    words = message_from_data(mistake["text"])
    assert str(words) == "The roll made 3/4, but the shading was 1/8."
    assert re.fullmatch("La tirada .* 3/4, pero .* 1/8.", locale_of("es").say(words))


def test_a_teachers_own_question_is_never_half_translated_and_is_kept_whole():
    fcw.use_language("es")
    pupil = Pupil("Ana")
    screen = answer_on(pupil.show(pupil.lesson.choice("Is {it} more?", OPTIONS, answer=OPTIONS[0])))
    assert "Is {it} more?" in screen.text
    assert OPTIONS[1] in screen.text
    assert pupil.events("answer")[0]["question"]["numbers"]["text"] == "Is {it} more?"


def test_each_name_in_a_record_stands_for_its_own_sentence():
    known = json.loads(wordings.WORDINGS.read_bytes())
    assert [wordings.name_of(english) for english in known.values()] == list(known)


def test_two_names_in_one_box_are_noticed_in_the_readers_language():
    fcw.use_language("es")
    assert "un nombre en cada" in Pupil("Ana y Ben").header.text
    assert "leave" in Pupil("Ana Y Ruiz").header.keys


def test_a_board_keeps_its_language_when_the_other_board_on_its_game_closes():
    game = fcw.FractionGame()
    one, other = Driver(fcw.FractionCapture(game)), Driver(fcw.FractionCapture(game))
    one.press("language:es")
    other.stage.close()
    one.press("roll")
    assert one.page["lang"] == "es"
    one.press("language:en")
    assert one.page["lang"] == "en-US"
