import json
from pathlib import Path

import fraction_capture_widgets as fcw
from fraction_capture_widgets.exercises.sets import Drill, QuestionSet

from ...classroom.test_what_the_teacher_learns import handed_in, sums
from ...live.conftest import room as room
from ...support.screens import Driver
from .test_paper import read


def attribute(screen, tag, name):
    return [node[1][name] for node in screen.nodes() if not isinstance(node, str) and node[0] == tag]


def test_the_report_follows_its_reader_and_handouts_follow_their_menu():
    screen = Driver(fcw.ClassReport())
    screen.upload("work", {"ana.json": handed_in(sums("Ana", "MMM"))})
    screen.press("language:es")
    assert "<h1>Informe de la clase" in attribute(screen, "iframe", "srcdoc")[0]
    assert screen.fields("handouts:pages") == {"language": "es"}
    screen.presses("pages", "a4:1")
    screen.submit("handouts:sets", language="en")
    screen.presses("pages", "a4:1", "page", "table", "answers", "set:1")
    files = screen.downloads
    assert b"Tu hijo o hija" in files["paginas-de-estudiantes.html"] and b"Your child" in files["pupil-pages.html"]
    assert read(files["grupo-1-hoja-de-trabajo.pdf"])[1].startswith("Grupo 1 Nombre:")
    assert read(files["group-1-worksheet.pdf"])[1].startswith("Group 1 Name:")
    assert b'lang="es"' in files["informe-de-la-clase.html"] and "grupo-1-serie.json" in files
    assert all(b"Estudiante," in files[name] for name in ("informe-de-la-clase.csv", "respuestas.csv"))


def test_a_default_title_is_kept_in_no_readers_language_until_it_is_changed():
    screen = Driver(fcw.SetBuilder(folder="kit"))
    screen.presses("language:es", "add")
    assert screen.fields("about")["title"] == "Serie 1"
    assert "¿En qué barra" in " ".join(each for (each,) in options(screen))
    screen.submit("about", use="exit")
    screen.presses("download", "print:a4")
    assert json.loads(screen.downloads["serie-1.json"])["title"] == "Set 1"
    assert "Serie" not in Path("kit/question-sets.json").read_text("utf-8")
    screen.submit("handouts:paper", language="en")
    screen.press("print:a4")
    assert [read(screen.downloads[name])[0][1] for name in ("serie-1.pdf", "set-1.pdf")] == ["Serie 1", "Set 1"]
    screen.submit("about", title="Repaso")
    screen.press("language:en")
    assert screen.fields("about")["title"] == "Repaso"


def options(screen):
    return [node[2] for node in screen.nodes() if not isinstance(node, str) and node[0] == "option"]


def test_a_pupil_reads_a_groups_title_in_their_own_language(room):
    ana = room.join("Ana")
    room.live.begin(next(iter(room.lessons)))
    room.live.send(QuestionSet("Group 2", (Drill("add_fractions", count=1),)), [ana.member])
    ana.panel.presenter.choose_language("es")
    ana.panel.press("back")
    assert "Grupo 2" in ana.panel.text


def test_the_designer_prints_in_the_language_of_its_menu():
    screen = Driver(fcw.GameDesigner())
    screen.submit("handouts:paper", language="es")
    screen.press("print:letter")
    assert read(screen.downloads["juegos-de-captura-letter.pdf"])[0][:2] == ("es", "Captura de fracciones")
    assert "Print on Letter" in screen.text


def test_a_live_classs_report_follows_its_reader(room):
    room.join("Ana").sum.submit("answer", answer="2/5")
    teacher = room.teacher()
    teacher.press("tab:4")
    assert "<h1>Class report" in attribute(teacher, "iframe", "srcdoc")[0]
    teacher.presenter.choose_language("es")
    teacher.submit("handouts:paper", language="en")
    assert "<h1>Informe de la clase" in attribute(teacher, "iframe", "srcdoc")[0]
    assert attribute(teacher, "a", "href")[-2:] == [
        "files/answers.csv?language=es",
        "files/pupil-pages.html?language=en",
    ]
