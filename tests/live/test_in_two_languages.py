"""Each page of a class has its own reader."""

import re

import pytest
from playwright.sync_api import expect

from fraction_capture_widgets.classroom.live.outline import Heading, LessonStep, tasks_of
from fraction_capture_widgets.classroom.live.words import is_the_word, made_up_names
from fraction_capture_widgets.language.locale import locale_of
from fraction_capture_widgets.widgets.runtime.languages.notebook_text import in_english

from ..support.classes import Client, LessonPage, RunningClass, Wire, exported
from ..support.playing import Hand, named, no_errors
from ..support.screens import Driver

LESSON = "adding-like-pieces"


def in_spanish(screen):
    screen.press("language:es")
    return screen


def test_two_pupils_read_one_game_in_two_languages_and_the_teacher_in_their_own(room):
    ada, nuno, teacher = room.join("Ada"), room.join("Ñuño"), in_spanish(room.teacher())
    teacher.press("tab:2")
    teacher.submit("start", game="starter")
    ada.panel.press("roll")
    assert "Ada rolled" in nuno.panel.text
    in_spanish(nuno.panel)
    teacher.press(f"watch:{room.live.tables[0].place}")
    assert ["Ada rolled" in each.text for each in (nuno.panel, teacher)] == [False, False]
    assert ["Ada sacó" in each.text for each in (nuno.panel, teacher, ada.panel)] == [True, True, False]
    facts = [nuno.panel.page[name] for name in ("heading", "lang", "reader", "alone")]
    assert (facts, ada.panel.page["heading"]) == (["Empieza aquí", "es", "ñuño", ""], "Start here")
    teacher.press("pause")
    assert ("Mira a tu maestro" in nuno.panel.text, "Eyes on your teacher" in ada.panel.text) == (True, True)


def test_two_teachers_and_the_projector_read_the_same_work_each_in_their_own_language(room):
    for name in ("Ada", "Ben"):
        room.join(name).sum.submit("answer", answer="2/5")
    room.join("Cy").sum.submit("answer", answer="5/6")
    english, spanish, projector = room.teacher(), in_spanish(room.teacher()), room.projector()
    assert "2 pupils seem to share a mistake. Adds the denominators" in english.text
    assert "2 estudiantes cometen el mismo error. Suma los denominadores" in spanish.text
    marks = {node[1]["aria-label"] for node in spanish.nodes() if node[0] == "span" and "role" in node[1]}
    assert marks == {"correcto", "incorrecto"}
    spanish.presses("task:1a", "show:1", "explain:0")
    name = re.search(r"(\w+) dice:", spanish.text.replace("?", " "))[1]
    assert f"Let us explain it to {name}:" in projector.text
    assert f"Vamos a explicárselo a {name}:" in in_spanish(projector).text
    assert ("Pause all screens" in english.text, english.page["alone"], projector.page["alone"]) == (True, "yes", "yes")


def test_a_lessons_written_out_question_is_kept_by_name_marked_again_and_read_in_either_language(room):
    ada, options = room.join("Ada"), ["1/8 and 6/8", "3/8 and 4/8", "2/8, 2/8 and 3/8", "Each eighth by itself"]
    pack = ada.lesson.predict("How would you pack it?", options, pictures=["7/8"])
    pie = ada.lesson.question("The baker had 2 1/4 pies, and you bought 3/4 of a pie. How much is left?", answer="3/2")
    tasks = tuple(task for stage in (pack, pie) for task in tasks_of(stage._screen.plan))
    room._outline = (LessonStep(Heading("## Warm up"), tasks),)
    in_spanish(Driver(pack)).press("option:3")
    Driver(pie).submit("answer", answer="1 1/2")
    (said,), (answered,) = room.work("Ada", "said"), room.work("Ada")
    assert (answered["correct"], re.findall("pack|baker|octavo|eighth", f"{said}{answered}")) == (True, [])
    english, spanish = room.teacher(), in_spanish(room.teacher())
    assert ("1. Warm up" in english.text, "1. Para empezar" in spanish.text, "✎✓" in spanish.text) == (True,) * 3
    for teacher in (english, spanish):
        teacher.press("task:1a")
    assert re.search(r"How would you pack it\?.*Each eighth by itself", english.text)
    assert re.search(r"¿Cómo lo .*Cada octavo", spanish.text)


@pytest.mark.parametrize(
    ("written", "english", "spanish"),
    [
        ("## Explore", "Explore", "Explora"),
        ("## Para empezar", "Warm up", "Para empezar"),
        ("## Our *own* step", "Our own step", "Our own step"),
    ],
)
def test_a_steps_title_is_its_readers_whatever_the_edition(written, english, spanish):
    assert [locale_of(code).say(Heading(in_english(written))) for code in ("en", "es")] == [english, spanish]


@pytest.mark.parametrize(("typed", "left"), [("Eliminar ", 0), ("delete", 0), ("sí", 1)])
def test_the_word_that_deletes_a_class_is_the_readers_own_or_the_english(room, typed, left):
    room.join("Ada")
    teacher = in_spanish(room.teacher())
    teacher.presses("tab:3", "delete")
    assert "Escribe “eliminar” para continuar" in teacher.text
    teacher.submit("deleted", word=typed)
    assert len(room.live.roll) == left


def test_accents_count_in_a_name_but_not_in_its_place_on_the_list_or_in_the_class_word(room):
    roll = room.live.roll
    roll.add_all(["Zoe", "Peña", "Ángel", "Pena", "Beto"])
    assert [member.name for member in roll] == ["Ángel", "Beto", "Pena", "Peña", "Zoe"]
    assert roll.named("PEN\u0303A").name == "Peña"
    assert ("Sofia" in made_up_names(1, ["Ana"]), "Sofia" in made_up_names(1, ["Sofía Ruiz"])) == (True, False)
    tries = ("Cóndor 234", "condor234"), ("kite234", "kite234"), ("condor235", "condor234"), ("\ud800", "kite234")
    assert [is_the_word(*each) for each in tries] == [True, True, False, False]


@pytest.mark.hosts
def test_pages_start_in_the_classs_language_and_a_cookie_changes_them_for_one_reader(tmp_path):
    with RunningClass(tmp_path, "--language", "es") as running:
        stranger, english = Client(running.address), {"Cookie": "fraction-capture-language-pupil=en"}
        assert "La clase se guarda en" in running.log.read_text()
        assert re.search(r'(?s)lang="es".*data-language="en".*¿Cuál es la palabra', stranger.get("/")[1])
        assert "What is the class word?" in stranger.request("/", headers=english)[1]
        assert "¿Cuál es" in stranger.request("/?language=%FF", headers={"Cookie": english["Cookie"] + "/../x"})[1]
        assert "Esta página es para " in stranger.request("/teacher", headers=english)[1]
        assert stranger.panel().refusal == "Primero entra a la clase."
        assert stranger.screen("/panel?language=en").refusal == "Join the class first."

        teacher, projector, pupil = running.teacher(), running.teacher("projector"), running.pupil("Íñigo")
        teacher.press("language:en").wait_for("1. Warm up")
        projector.send({"language": "en"})  # Another tab of that browser has changed.
        assert "Escribe la palabra de la clase" in projector.settle().text
        lesson = LessonPage(pupil).open_widgets()
        assert re.search(r'(?s)<html lang="es">.*<title>Empieza aquí</title>', lesson.html)
        header = lesson.widgets[0]
        assert "Guardado en tu clase" in header.text
        header.send({"language": "en"})
        assert "Saved with your class" in header.settle().text
        lesson.send("execute_request", {})
        with pytest.raises(ConnectionError, match="solo puede manejar"):
            header.settle()


@pytest.mark.browser
@pytest.mark.hosts
def test_a_spanish_pupil_and_an_english_one_share_a_lesson_and_a_game_under_a_teacher_in_spanish(tmp_path, new_page):
    def visit(address):
        page = new_page(reduced_motion="reduce")
        page.set_default_timeout(90_000)
        page.goto(address)
        return page

    def switch(page, name):
        page.locator(".fcw-class-bar" if "lessons" in page.url else "body").get_by_role("button", name=name).click()

    def is_in(page, lang, title, help_, heading, widget):
        named(page, widget).widget.wait_for(state="attached")
        expect(page.locator(".fcw-class-bar")).to_contain_text(help_)
        expect(page.locator("#rendered_cells h2").first).to_contain_text(heading)
        expect(page.locator(f"html[lang={lang}]")).to_have_count(1)
        expect(page.locator(f".fcw[lang]:not([lang={lang}])")).to_have_count(0)
        assert page.title() == title

    english = "en-US", "Adding like pieces", "Ask for help", "Warm up", "Exit questions"
    spanish = "es", "Sumar piezas del mismo tamaño", "Pedir ayuda", "Para empezar", "Preguntas de cierre"
    with RunningClass(tmp_path) as running:
        running.teacher().press("lesson", {"lesson": LESSON})
        teacher, wire = visit(running.teachers_link), Wire(running.port)
        projector = teacher.context.new_page()
        projector.goto(f"{running.address}/projector")
        switch(teacher, "Español")
        expect(teacher).to_have_title("Tu clase")

        ada, inigo = visit(running.pupils_link), visit(wire.address)
        ada.get_by_label("Your name").fill("Ada")
        ada.keyboard.press("Enter")
        inigo.get_by_label("It is on the projector").fill("no")
        with inigo.expect_navigation():
            inigo.keyboard.press("Enter")
        switch(inigo, "Español")
        expect(inigo.get_by_role("alert")).to_contain_text("Esa no es la palabra")
        inigo.get_by_label("Está en el proyector").fill(running.word)
        inigo.keyboard.press("Enter")
        inigo.get_by_label("Tu nombre").fill("Íñigo")
        inigo.keyboard.press("Enter")
        is_in(inigo, *spanish)
        is_in(ada, *english)
        assert inigo.evaluate("localStorage['fraction-capture:language:íñigo']") == "es"

        named(inigo, "¿Qué piensas?").move("option:3")
        named(ada, "What do you think?").move("option:3")
        expect(teacher.locator(".fcw-pacing")).to_contain_text("1. Para empezar")
        Hand(teacher).press("task:1a")
        expect(teacher.locator(".fcw-answer-cards")).to_contain_text(re.compile("Cada octavo.*Ada, Íñigo"))
        teacher.get_by_role("button", name="Mostrar en el proyector").click()
        expect(projector.locator("main")).to_contain_text("Each eighth by itself")

        teacher.get_by_role("button", name="Juegos", exact=True).click()
        teacher.get_by_role("button", name="Empezar los juegos").click()
        Hand(ada, ada.locator(".fcw-class > .fcw")).move("roll")
        expect(inigo.locator(".fcw-class")).to_contain_text("Ada sacó")
        switch(inigo, "English")
        expect(inigo.locator(".fcw-class")).to_contain_text("Ada rolled")
        is_in(inigo, *english)
        switch(ada, "Español")
        is_in(ada, *spanish)
        for page in (ada, teacher, projector):
            page.reload()
        is_in(ada, *spanish)
        assert (teacher.title(), projector.title()) == ("Tu clase", "Projector")

        switch(inigo, "Español")
        is_in(inigo, *spanish)
        teacher.get_by_label("Lección").select_option("triangles")
        teacher.get_by_role("button", name="Llevar allí").click()
        inigo.wait_for_url("**/triangles.ipynb")
        is_in(inigo, "es", "Triángulos", *spanish[2:])
        for page in (teacher, projector, ada, inigo):
            no_errors(page)
        wire.close()
        expect(inigo.locator(".fcw-lost")).to_contain_text("La clase no responde")
        assert not re.search(r"'es'|language|octavo", str(exported(running.teachers_browser())))
