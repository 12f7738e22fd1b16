import csv
import html
import io
import json
import re
from functools import cache
from pathlib import Path

import pytest

import fraction_capture_widgets as fcw
from fraction_capture_widgets.classroom.course import LESSONS, SKILLS
from fraction_capture_widgets.classroom.report import render, spreadsheets
from fraction_capture_widgets.classroom.report.collect import Collected
from fraction_capture_widgets.classroom.report.findings import Findings
from fraction_capture_widgets.classroom.report.group_sets import set_file, worksheet_file
from fraction_capture_widgets.classroom.report.roster.class_list import pasted_class_list, read_class_list
from fraction_capture_widgets.classroom.report.roster.matching import attendance
from fraction_capture_widgets.exercises.registry import SKILL_OF
from fraction_capture_widgets.language.file_names import file_name
from fraction_capture_widgets.session.record.entries import SAID

from ...browser.test_report_pages import printed
from ...classroom.test_report import shade
from ...classroom.test_what_the_teacher_learns import check, handed_in, sums
from ...support.reports import findings
from ...support.screens import Pupil
from ...support.simulated import answer_entry, question_with_answers
from .test_paper import LONGER, SPANISH

NAMES = "Ζωή", "Νίκος", "Ελένη"


@cache
def whole_course(name):
    entries = check(name, "before", "WWWW") + check(name, "after", "RRMM") + sums(name, "MM", minutes=40_000)
    for at, skill in enumerate(SKILLS):
        entries += sums(name, ("RRRWWW", "WWWRRR", "RRW", "R")[at % 4], skill=skill, place=skill)
    entries += [each for at in LESSONS for each in sums(name, "W", lesson=at.id, place="exit:a", skill="set")]
    return handed_in(entries + sums(name, "R", lesson="set-0123abcd", title="Group 1"))


def collected(*files):
    work = Collected()
    for number, content in enumerate(files):
        work.add(f"{number}", content)
    return work


def every_kind(name):
    entries = []
    for kind in SKILL_OF:
        question, wrong = question_with_answers(kind, 0)
        if question.is_marked:
            entries.append(answer_entry((name,), question, next(iter(wrong), question.key), 0, place=f"exit:{kind}"))
        else:
            entries.append(answer_entry((name,), question, "δεν ξέρω γιατί είναι έτσι", 0, what=SAID))
    return handed_in(entries)


@pytest.mark.parametrize("has_every_kind", [False, pytest.param(True, marks=pytest.mark.hosts)])
def test_no_english_reaches_the_report_the_pages_or_the_tables(has_every_kind, monkeypatch):
    for module in render, spreadsheets:
        monkeypatch.setattr(module, "locale_of", lambda _code: LONGER)
    player = Pupil(NAMES[1])
    shade(player, 3)
    work = collected(whole_course(NAMES[0]), player.hand_in(), b"?", *[every_kind(NAMES[2])] if has_every_kind else [])
    report, class_list = Findings(work), pasted_class_list("Ζωή Α\nΖωή Β\nΝίκος Παππάς\nΆννα")
    pages = b"".join((render.html_file(report, class_list), render.pupil_pages(report))).decode()
    shown = [
        html.unescape(re.sub(r"(?s)<style>.*?</style>|<[^>]*>", " ", pages)),
        *re.findall(r'aria-label="([^"]*)"', pages),
        (spreadsheets.to_csv(report) + spreadsheets.answers_csv(work)).decode(),
        *map(LONGER.say, render.in_brief(report, class_list)),
    ]
    assert set(re.findall("[A-Za-z][a-z]+", html.unescape(" ".join(shown)))) == set()


def test_one_set_of_findings_is_written_in_each_language_in_turn():
    report = findings(whole_course("Ana"))
    english, spanish = render.to_html(report), render.to_html(report, language="es")
    assert render.to_html(report) == english
    assert all(words in english for words in ('lang="en-US"', ">Change<", "Sep 7, 2026", "Group 1 <small>"))
    assert all(words in spanish for words in ('lang="es"', ">Cambio<", "7 de septiembre de 2026", "Grupo 1 <small>"))
    home = render.pupil_pages(report, language="es").decode()
    assert "Del 7 de septiembre de 2026 al 5 de octubre de 2026" in home
    assert "<b>¿Cuánto es " in home


def test_the_prose_of_a_version_1_file_stays_as_it_was_written():
    content = (Path(__file__).parents[2] / "samples/hand-in-v1.json").read_bytes()
    english, spanish = (rows(spreadsheets.answers_csv(collected(content), language=code)) for code in ("en", "es"))
    assert [row[4:6] for row in spanish[1:]] == [row[4:6] for row in english[1:]] != []


def rows(content):
    assert content.startswith(b"\xef\xbb\xbf"), "Excel needs this mark to read accents"
    return list(csv.reader(io.StringIO(content.decode("utf-8-sig"))))


def test_a_spanish_table_guards_against_formulas_and_leaves_a_question_mark_alone():
    work = collected(handed_in(sums("=Ñ", "RM")))
    headings, right, wrong = rows(spreadsheets.answers_csv(work, language="es"))
    assert headings[:3] == ["Estudiante", "Cuándo", "Lección"]
    assert (right[0], right[1], right[6], wrong[6], wrong[8]) == ("'=Ñ", "2026-09-07 10:00:00", "sí", "no", "Práctica")
    assert right[4].startswith("¿Cuánto es ") and right[5].startswith("'")
    assert rows(spreadsheets.to_csv(Findings(work), language="es"))[1][2:5] == ["Faltan datos", "1", "2"]


def test_a_groups_set_is_the_same_file_in_every_language():
    (group,) = findings(handed_in(sums("Ana", "MMM"))).groups
    (english, content), spanish = set_file(group, fcw.Settings()), set_file(group, SPANISH)
    assert (english, spanish) == ("group-1-set.json", ("grupo-1-serie.json", content))
    assert json.loads(content)["title"] == "Group 1"
    assert worksheet_file(group, SPANISH)[0] == "grupo-1-hoja-de-trabajo.pdf"


@pytest.mark.parametrize(
    ("name", "language", "expected"),
    [("../Año 4: ¿sumas?", "en", "año-4-sumas.pdf"), ("Quiz", "es", "quiz-es.pdf"), ("/", "en", "questions.pdf")],
)
def test_a_file_name_is_safe(name, language, expected):
    assert file_name(name, "pdf", language) == expected


@pytest.mark.parametrize(
    "table",
    [
        "Nombre;Apellido(s)\nAna;García López\nJosé Luis;Muñoz Peña",
        "Lista de 4.º B;;\nN.º;APELLIDOS;NOMBRE(S)\n1;García López;Ana\n2;Muñoz Peña;José Luis\n;Total;",
        "Apellido paterno,Apellido materno,Nombre\nGarcía,López,Ana\nMuñoz,Peña,José Luis",
        'Estudiante,Nombre del tutor\n"García López, Ana",Eva López\n"Muñoz Peña, José Luis",Sol Peña',
        "Alumno/a\nAna García López\nJosé Luis Muñoz Peña\nPágina 1 de 1",
        'Apellidos y nombre\n"García López, Ana"\n"Muñoz Peña, José Luis"',
        "Grupo 4B\nMaestra Eva Ruiz\nAna García López\nJosé Luis Muñoz Peña",
    ],
)
def test_a_spanish_class_list_is_read(table):
    for encoding in ("utf-8", "cp1252"):
        found = read_class_list("lista.csv", table.encode(encoding)).pupils
        assert [pupil.name for pupil in found] == ["Ana García López", "José Luis Muñoz Peña"]


@pytest.mark.parametrize("heading", ["", "Alumno\n", "Nombre\n"])
def test_two_surnames_and_a_comma_are_one_pupil_though_first_names_repeat(heading):
    names = ["García López, Ana", "Muñoz Peña, José Luis", "Ruiz Díaz, Ana", "Soto Vega, Inés"]
    found = attendance(pasted_class_list(heading + "\n".join(names)), {"ana garcia": True, "Jose Luis": True})
    assert (found.missing, found.unsure, found.strangers) == (names[2:], [], [])


@pytest.mark.parametrize("other_line", ["", "Promedio, 8", "Grupo, 4B", "Docente:, Eva Ruiz"])
def test_a_surname_that_is_a_word_of_a_class_list_is_still_a_pupils(other_line):
    names = ["Clase, Emmanuel", "Sra, Manpreet", "Salon, Maria", "Lista Pérez, Ana", "Hopper, Grace"]
    assert [pupil.name for pupil in pasted_class_list("\n".join([*names, other_line])).pupils] == names


_LEAVES_ITS_BOX = """() => [...document.querySelectorAll("html, td, th, .box, li")]
    .filter((it) => it.scrollWidth > it.clientWidth + 1).map((it) => it.tagName + it.textContent.slice(0, 40))"""


@pytest.mark.browser
@pytest.mark.parametrize("is_longer", [False, True])
def test_the_report_and_the_pages_fit_the_paper(new_page, is_longer, monkeypatch):
    if is_longer:
        monkeypatch.setattr(render, "locale_of", lambda _code: LONGER)
    page, report = new_page(), findings(*map(whole_course, NAMES))
    assert printed(page, render.to_html(report, language="es"), "A4")[1] >= 8.5
    for media, width in ("screen", 900), ("print", 688):
        page.emulate_media(media=media)
        page.set_viewport_size({"width": width, "height": 900})
        assert page.evaluate(_LEAVES_ITS_BOX) == []
    pages, smallest = printed(page, render.pupil_pages(report, language="es").decode(), "Letter")
    assert len(pages) == len(NAMES) and smallest >= 9.5
