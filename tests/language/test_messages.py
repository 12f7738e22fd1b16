import ast
import re

import pytest

import fraction_capture_widgets as fcw
from fraction_capture_widgets.core.messages import _
from fraction_capture_widgets.exercises.registry import SKILL_OF
from fraction_capture_widgets.games.chance import Chance
from fraction_capture_widgets.language import locale
from fraction_capture_widgets.language.locale import locale_for
from fraction_capture_widgets.session.commands import AskHint
from fraction_capture_widgets.widgets.runtime import screen as screens
from fraction_capture_widgets.widgets.runtime.languages import beside

from ..session.tables import rolled
from ..support import catalogues
from ..support.languages.made_up import MadeUp
from ..support.screens import Driver, page_text
from ..widgets.test_clicking_everything import WIDGETS, press_anything

UK = fcw.Settings(words="uk")


def test_one_event_is_shown_in_us_and_uk_words_at_the_same_time():
    (hinted,) = rolled(1, 4, board=[4]).do(AskHint(), AskHint())
    said = [locale_for(settings).say(hinted.message) for settings in (fcw.Settings(), UK, fcw.Settings())]
    assert said == ["Look at the fourths in square 1.", "Look at the quarters in square 1.", said[0]]


def test_two_boards_on_one_game_keep_their_own_words_and_a_name_is_never_reworded():
    game = fcw.FractionGame(board=[4], players=["fourth", "trapezoid"])
    us, uk = fcw.FractionCapture(game), fcw.FractionCapture(game, settings=UK)
    game.roll(1, 4)
    game.claim("1/4", {0: 1})
    assert "Square 1, fourths, 3 free. fourth has 1/4." in page_text(us)
    assert "Square 1, quarters, 3 free. fourth has 1/4." in page_text(uk)
    assert "trapezoid, roll the dice." in page_text(uk)


def test_a_message_cannot_be_glued_into_text():
    with pytest.raises(TypeError):
        f"{_('Yes.')}"
    with pytest.raises(TypeError):
        "So: " + _("Yes.")


def test_every_message_is_a_literal_with_a_fact_for_each_placeholder():
    faults = []
    for path in catalogues.PACKAGE.rglob("*.py"):
        for call in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(call, ast.Call) and getattr(call.func, "id", "") in ("_", "ngettext", "pgettext"):
                given = {each.arg for each in call.keywords} | ({"count"} if call.func.id == "ngettext" else set())
                for source in call.args[:2]:
                    if not (isinstance(source, ast.Constant) and placeholders(source.value) <= given):
                        faults.append(f"{path.name}:{call.lineno}")
    assert faults == []


def placeholders(text):
    return set(re.findall(r"\{(\w+)", text))


@pytest.mark.parametrize("name", [name for name in WIDGETS if name != "ClassReport"])
def test_no_english_reaches_a_page_except_through_the_readers_locale(name, monkeypatch):
    made_up = locale.Locale(MadeUp())
    for module in (screens, beside):
        monkeypatch.setattr(module, "locale_for", lambda _settings, _language: made_up)
    screen, chance, english = Driver(WIDGETS[name]()), Chance(name), set()
    for _step in range(25 if name in SKILL_OF else 250):
        press_anything(screen, chance, typed=["1", "2", "1/2", ""], uploads=False)
        for node in screen.nodes():
            labels = (
                []
                if isinstance(node, str)
                else [node[1].get("aria-label", ""), *re.findall(r">([^<]+)<", node[1].get("markup", ""))]
            )
            english |= set(
                re.findall(r"[A-Za-z][a-z]{2,}", " ".join(labels) or (node if isinstance(node, str) else ""))
            )
    # The names of players and files are data, and an error names the option that a program would have passed.
    options = {
        "board",
        "dice",
        "mode",
        "opponent",
        "words",
        "trapezoid",
        "inclusive",
        "exclusive",
        "challenge",
        "coach",
    }
    values = {"advanced", "classic", "starter", "easy", "medium", "expert"}
    names = {"Player", "Computer", "Guest", "work", "game", "json", "Espa", "English"}
    assert english - names - options - values == set()
