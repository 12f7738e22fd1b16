"""The lessons in another language: the same lessons, and nobody's changes or work the worse for it."""

import base64
import io
import json
import lzma
import re
import shutil
import zipfile
from pathlib import Path

import nbformat
import pytest
from click.testing import CliRunner

from fraction_capture_widgets.cli import main
from fraction_capture_widgets.core.catalogues import ENGLISH, languages
from fraction_capture_widgets.publish import colab, menus, notebooks, site
from fraction_capture_widgets.publish.own_lessons import every_own_lesson
from fraction_capture_widgets.publish.starter import write_starter
from fraction_capture_widgets.publish.teacher_edition import teacher_edition
from fraction_capture_widgets.publish.translation import manual_page, translated
from fraction_capture_widgets.publish.voila import for_class, for_voila

from ..classroom.test_editions import changed_copy, run
from ..support import hosts

DOCS = Path(__file__).parents[2] / "docs"
OFFERED = [code for code, language in languages().items() if code != ENGLISH and not language.is_draft]
OPENING = 'import fraction_capture_widgets as fcw\nfcw.use_language("es")'
EDITIONS = {
    "pupil": notebooks.pupil_edition,
    "teacher": teacher_edition,
    "play": lambda language: for_voila(language=language),
    "class": lambda language: for_class(language=language),
    "colab": lambda language: colab.for_colab(notebooks.pupil_edition(language), language),
}


def title(path):
    return nbformat.read(path, 4).cells[0].source.splitlines()[0]


def run_and_save(path):
    notebook = nbformat.read(path, 4)
    notebook.cells[2].execution_count, notebook.cells[2].metadata.trusted = 1, True
    notebook.metadata.language_info.version = "3.12.1"
    nbformat.write(notebook, path)


@pytest.mark.parametrize("language", OFFERED)
@pytest.mark.parametrize("edition", EDITIONS)
def test_an_edition_has_the_cells_code_links_and_fractions_of_the_english(edition, language, monkeypatch):
    monkeypatch.setattr(colab, "_package", lambda _language: "")
    line = f'\nfcw.use_language("{language}")'

    def facts(cell):
        if cell.cell_type == "code":
            said = re.sub(r"# @title .*", "", cell.source.replace(line, ""))
        else:
            said = re.findall(r"\]\(([^)]*)\)", cell.source), sorted(re.findall(r"\d+/\d+", cell.source))
        return cell.id, cell.cell_type, cell.metadata, said

    english, other = EDITIONS[edition](ENGLISH), EDITIONS[edition](language)
    assert list(other) == list(english)
    for stem, notebook in other.items():
        nbformat.validate(notebook)
        assert list(map(facts, notebook.cells)) == list(map(facts, english[stem].cells)), stem
        code = [cell.source for cell in notebook.cells if cell.cell_type == "code" and "colab-" not in cell.id]
        assert [source.count(line) for source in code] == [1] + [0] * (len(code) - 1)
        pairs = zip(notebook.cells, english[stem].cells, strict=True)
        assert [one.source for one, its in pairs if one.cell_type == "markdown" and one.source == its.source] == []


def test_a_block_with_no_translation_stays_as_it_was():
    assert (
        translated("\n# Start here\n\n\n\nMine, {all} mine.\n", "es") == "\n# Empieza aquí\n\n\n\nMine, {all} mine.\n"
    )
    assert translated("", "es") == ""


def test_the_teachers_edition_has_its_notes_links_and_answers_in_the_language():
    cells = teacher_edition("es")["teacher-01-equal-parts"].cells
    assert cells[1].source == "[Todos los planes](teacher-00-start-here.ipynb) · [El kit docente](teacher-kit.ipynb)"
    assert "For the teacher" not in cells[2].source and "la lección para estudiantes" in cells[2].source
    summaries = set(re.findall("<summary>(.*?)<", "".join(cell.source for cell in cells)))
    assert summaries == {"Respuesta", "Respuestas", "Respuesta a la primera pregunta"}


@pytest.mark.parametrize(
    "asked", ["lessons out --language es", "lessons out --language=ES", "--language español lessons out"]
)
def test_a_language_is_named_in_any_case(asked):
    assert run(*asked.split()).startswith("Las lecciones están en")
    assert title("out/00-start-here.ipynb") == "# Empieza aquí"


def test_errors_are_in_the_language_and_an_unknown_language_is_told_those_there_are():
    def refusal(*arguments):
        result = CliRunner().invoke(main, arguments)
        assert result.exit_code and not Path("out").exists()
        return result.output

    assert re.search(
        r"en \(English\).*es \(Español\).*not “klingon”", refusal("lessons", "out", "--language", "klingon")
    )
    assert "Ningún cuaderno" in refusal("colab", "out", "--lessons", ".", "--language", "es")
    assert "Al comando le falta algo" in refusal("lessons", "--language", "es")


@pytest.mark.parametrize("has_record", [True, False])
def test_another_language_replaces_the_lessons_that_nobody_has_changed_and_touches_nothing_else(has_record):
    run("lessons", "out")
    if not has_record:
        Path("out", notebooks.AS_COPIED).unlink()
    run_and_save("out/00-start-here.ipynb")
    changed_copy("out/07-angles.ipynb")
    tried = nbformat.read("out/symmetry.ipynb", 4)
    next(cell for cell in tried.cells if "scratch" in notebooks.tags_of(cell)).source += "  # Ada's"
    nbformat.write(tried, "out/symmetry.ipynb")
    (work := Path("out/my-work/ada.jsonl")).parent.mkdir()
    work.write_text("hers")
    kept = {path: path.read_bytes() for path in (work, Path("out/07-angles.ipynb"), Path("out/symmetry.ipynb"))}
    for language, start, triangles in ("es", "# Empieza aquí", "# Triángulos"), ("en", "# Start here", "# Triangles"):
        said = run("lessons", "out", "--language", language)
        assert re.findall(r"[\w-]+\.ipynb", said) == ["07-angles.ipynb", "symmetry.ipynb"]
        assert (title("out/00-start-here.ipynb"), title("out/triangles.ipynb")) == (start, triangles)
        assert {path: path.read_bytes() for path in kept} == kept


def test_an_earlier_releases_lesson_is_replaced_only_if_its_record_shows_that_it_is_untouched():
    Path("out").mkdir()
    for stem in "07-angles", "08-sides":
        hosts.write_notebook(Path(f"out/{stem}.ipynb"), "# As that release had it")
    record = {path.name: notebooks.digest(path.read_bytes()) for path in Path("out").iterdir()}
    Path("out", notebooks.AS_COPIED).write_text(json.dumps(record))
    hosts.write_notebook(path := Path("out/07-angles.ipynb"), "# As a teacher has it")
    changed = path.read_bytes()
    for language in "es", "es", "en":
        assert re.findall(r"[\w-]+\.ipynb", run("lessons", "out", "--language", language)) == [path.name]
        assert path.read_bytes() == changed
        assert nbformat.read("out/08-sides.ipynb", 4) == notebooks.pupil_edition(language)["08-sides"]


def test_a_lesson_that_has_only_been_run_is_left_alone_until_its_text_is_new():
    run("lessons", "out", "--teacher")
    run_and_save(path := Path("out/teacher-kit.ipynb"))
    saved = path.read_bytes()
    assert "Kept" not in run("lessons", "out", "--teacher") and path.read_bytes() == saved
    run("lessons", "out", "--language", "es")
    assert title(path) == "# El kit docente"


def test_the_source_of_the_lessons_is_never_translated_in_place(monkeypatch):
    monkeypatch.setattr(notebooks, "SOURCE", Path(shutil.copytree(notebooks.SOURCE, "lessons")).resolve())
    run("lessons", "lessons")
    assert "Elige otra carpeta" in CliRunner().invoke(main, ["lessons", "lessons", "--language", "es"]).output
    assert title("lessons/00-start-here.ipynb") == "# Start here"


def test_a_folder_keeps_its_language_until_another_is_asked_for(monkeypatch):
    monkeypatch.setenv("PYTHONSTARTUP", "")
    monkeypatch.setattr("fraction_capture_widgets.cli.terminal.find_spec", bool)
    monkeypatch.setattr("fraction_capture_widgets.cli.servers._serve", lambda *_command: None)
    monkeypatch.setattr(menus, "pack_for", lambda language: language if language == ENGLISH else None)
    run("lab", "--language", "es")
    copied, about_menus = run().splitlines()
    assert copied.startswith("Las lecciones") and title("my-lessons/00-start-here.ipynb") == "# Empieza aquí"
    assert about_menus.endswith("ejecuta: pip install jupyterlab-language-pack-es-ES")
    assert len(run("lab", "--language", "en").splitlines()) == 1
    assert run("lab").startswith("The lessons") and title("my-lessons/00-start-here.ipynb") == "# Start here"


def test_the_nearest_language_pack_is_found_from_the_code(monkeypatch):
    installed = type("Found", (), {"names": {"es_CO", "es_ES", "pt_BR", "zh_CN", "zh_TW"}})
    monkeypatch.setattr(menus, "entry_points", lambda group: installed)
    codes = "en", "es", "es_CO", "es_MX", "pt_PT", "zh", "zh_TW", "fr"
    assert list(map(menus.pack_for, codes)) == ["en", "es_ES", "es_CO", "es_ES", "pt_BR", "zh_CN", "zh_TW", None]


def test_only_a_spanish_copy_that_was_changed_is_a_teachers_own():
    run("lessons", "own", "--language", "es")
    Path("own", notebooks.AS_COPIED).unlink()
    changed_copy("own/symmetry.ipynb", adds="")
    shutil.copy("own/symmetry.ipynb", "own/symmetry-Copy1.ipynb")
    assert every_own_lesson(Path("own"), may_be_none=True) == []
    changed_copy("own/07-angles.ipynb")
    [(stem, edition)] = notebooks.own_edition(Path("own"), "es").items()
    assert (stem, edition.cells[:-1]) == ("07-angles", notebooks.pupil_edition("es")[stem].cells)


def test_a_changed_english_copy_has_what_is_still_ours_translated():
    run("lessons", "own")
    changed_copy("own/07-angles.ipynb")
    *ours, added = for_voila(Path("own"), "es")["07-angles"].cells[:-1]
    assert ours == for_voila(language="es")["07-angles"].cells[:-1]
    assert added.source == "lesson.write('Why not eighths?')"


@pytest.mark.parametrize(
    "opening", ["import fraction_capture_widgets as fcw", OPENING, "from fraction_capture_widgets import *"]
)
def test_a_teachers_own_lesson_stays_as_written_and_starts_in_the_language(opening):
    Path("own").mkdir()
    hosts.write_notebook(path := Path("own/picnic.ipynb"), f'{opening}\nlesson = Lesson("picnic", title="Picnic")')
    own = nbformat.read(path, 4)
    own.cells.insert(0, nbformat.v4.new_markdown_cell("# Start here"))
    nbformat.write(own, path)
    wake, heading, *code = (cell.source for cell in notebooks.own_edition(Path("own"), "es")["picnic"].cells)
    assert "Ejecutar todas las celdas" in wake and heading == "# Start here"
    assert code[0].startswith(OPENING) and "".join(code).count("use_language") == 1
    assert code[-1].endswith('\nlesson = Lesson("picnic", title="Picnic")')


@pytest.mark.parametrize("language", ["en", "es"])
def test_the_starter_knows_the_code_of_every_edition_and_no_other(language):
    write_starter(Path(), notebooks.pupil_edition(language), language=language)
    script = next(Path().rglob("remoteEntry*")).read_text("utf-8")
    settings = json.loads(re.search(r"^register\((.*)\);", script, re.MULTILINE)[1])
    ours = {
        cell.source for code in languages() for cell in notebooks.stored("symmetry", code).cells if "outputs" in cell
    }
    assert (set(settings["lessons"]["symmetry.ipynb"]), settings["language"]) == (ours, language)
    assert settings["words"]["es"]["start"] == "▶ Empezar la lección"


def test_colab_carries_the_languages_that_there_is_room_for_and_always_its_own(monkeypatch):
    def catalogues(language):
        with zipfile.ZipFile(io.BytesIO(lzma.decompress(base64.b64decode(colab._package(language))))) as package:
            return {name.partition("/catalogues/")[2] for name in package.namelist()}

    assert {"es/about.json", "es/messages.mo", "es/lessons.mo", "en_GB/messages.mo"} <= catalogues("en")
    names = "p/catalogues/es/about.json", "p/catalogues/es/notes.mo"
    monkeypatch.setattr(colab, "wheel", lambda: site.zipped(dict.fromkeys(names, b"")))
    monkeypatch.setattr(colab, "_ROOM", 0)
    assert (catalogues("en"), catalogues("es")) == (set(), {"es/about.json"})


@pytest.mark.hosts
@pytest.mark.parametrize(("language", "spanish", "english"), [("en", "-es", ""), ("es", "", "-en")])
def test_one_site_has_a_front_page_plans_and_downloads_for_each_language(monkeypatch, language, spanish, english):
    monkeypatch.setattr(site, "build_app", lambda source, out, *_more: (source / "files").rename(out / "app"))
    monkeypatch.setattr(site, "paper_kit", lambda paper, **_options: b"")
    monkeypatch.setattr(colab, "_package", lambda _language: "")
    site.build_site(Path("out"), language=language)
    for code, ending, start in ("es", spanish, "Empieza aquí"), ("en", english, "Start here"):
        page = Path(f"out/index{ending}.html").read_text("utf-8")
        assert Path(f"out/index-{code}.html").read_text("utf-8") == page
        assert f'<html lang="{code}">' in page and f">{start}</a>" in page and "<i>Everyday" in page
        links = [link.replace("notebooks/index.html?path=", "") for link in re.findall('<a [^>]*href="(.*?)"', page)]
        assert [link for link in links if not Path("out", link).exists()] == []
        plan = next(link for link in links if "teacher-00" in link)
        assert title(f"out/{plan}") == f"# {start}"
        assert f"(teacher-triangles{ending}.ipynb)" in Path("out", plan).read_text("utf-8")
        with zipfile.ZipFile(f"out/downloads/colab-lessons{ending}.zip") as download:
            assert f"# {start}" in download.read("00-start-here.ipynb").decode()


@pytest.mark.parametrize("language", OFFERED)
def test_the_pupils_page_of_the_manual_is_up_to_date(language):
    """If it is not, run `python run.py tool manual`."""
    page = (DOCS / language / "pupils.md").read_text("utf-8")
    assert page == manual_page((DOCS / "pupils.md").read_text("utf-8"), language, "pupils.md")
    assert [link for link in re.findall(r"\]\(([^)#]+)", page) if not (DOCS / language / link).exists()] == []
