import io
import subprocess
import sys
import unicodedata
from pathlib import Path

import pytest
from pypdf import PdfReader

import fraction_capture_widgets as fcw
from fraction_capture_widgets.classroom.paper.typesetting import plain_lines
from fraction_capture_widgets.drawing.painters import lettering
from fraction_capture_widgets.drawing.painters.lettering import lettered, text_width
from fraction_capture_widgets.drawing.painters.pdf import to_pdf
from fraction_capture_widgets.drawing.scene import Label, Scene
from fraction_capture_widgets.language.locale import US_ENGLISH
from fraction_capture_widgets.publish.colab import for_colab
from fraction_capture_widgets.publish.lite.pyodide import installed_files
from fraction_capture_widgets.publish.notebooks import TEACHER_KIT, stored

NAMES = "Zoë Nguyễn Łukasz Şıla Kaʻiulani Ελένη Ἀθηνᾶ Ѓорѓи Їжак Ғалым Ọ̀ṣun Мари́я"
SIGNS = "× ÷ − ≠ ≤ ≥ ≈ ° √ π ∠ ∥ ⊥ △ □ → ½ ⅓ ² €"


def test_names_and_signs_are_printed_and_can_be_read_back(caplog):
    labels = [Label((0, 0), unicodedata.normalize("NFD", NAMES), bold=True), Label((0, 40), NAMES + SIGNS)]
    (page,) = PdfReader(io.BytesIO(to_pdf([Scene.of(500, 500, "", labels)], "a4", "", US_ENGLISH))).pages
    assert "".join(page.extract_text().split()) == "".join((NAMES * 2 + SIGNS).split())
    for font in page["/Resources"]["/Font"].values():
        embedded = font["/DescendantFonts"][0]["/FontDescriptor"]["/FontFile2"].get_data()
        assert embedded.startswith(b"\0\1\0\0"), "A strict printer refuses any other outlines here"
    assert [record.message for record in caplog.records if record.levelname == "WARNING"] == []


@pytest.mark.parametrize("bold", [False, True])
def test_the_three_alphabets_are_whole(bold):
    blocks = (range(0x20, 0x250), range(0x370, 0x3E2), range(0x400, 0x530), range(0x1E00, 0x2000))
    letters = [chr(code) for block in blocks for code in block if chr(code).isalpha()]
    assert len(letters) > 1300
    assert all(lettered(letter, bold).width > 0 for letter in letters)


def test_an_accent_with_no_ready_made_letter_stands_over_its_own():
    (_small, low), (_capital, high) = lettered("ọ̀").runs, lettered("Ọ̀").runs
    assert high.rise > low.rise + 0.1
    assert high.x - low.x == pytest.approx((text_width("O", 1) - text_width("o", 1)) / 2, abs=0.02)
    assert lettered("\u200eAn\u00adna\tLi") == lettered("Anna Li")


@pytest.mark.parametrize(
    ("text", "named"), [("Li 李", "“李”"), ("علي", "“ع”"), ("a\0", r"U\+0000"), ("\ud800", r"U\+D800")]
)
def test_a_letter_that_the_font_lacks_is_named(text, named):
    with pytest.raises(fcw.InputError, match=f"Cannot print {named}, in"):
        lettered(text)


def test_a_host_without_the_font_is_told_what_it_needs(monkeypatch):
    monkeypatch.setitem(sys.modules, "pymupdf_fonts", None)
    with pytest.raises(fcw.InputError, match="needs the pymupdf-fonts package"):
        lettering.face_file.__wrapped__(lettering.REGULAR)


def test_lines_fit_however_wide_the_letters_and_long_the_words():
    text = "ШЖЩ WMW " * 20 + "W" * 60
    lines = plain_lines(text, 200, 12)
    assert max(text_width(line, 12) for line in lines) <= 200
    assert "".join(lines).replace(" ", "") == text.replace(" ", "")


def test_the_site_carries_the_faces_that_paper_uses_and_no_others():
    for face in (lettering.REGULAR, lettering.BOLD, *lettering.SIGN_FACES):
        lettering.face_file(face)
    loaded = {name.replace(".", "/") + ".py" for name in sys.modules if name.startswith("pymupdf_fonts.")}
    carried = {name for name in installed_files("pymupdf-fonts") if name.endswith(".py")}
    assert carried == loaded | {"pymupdf_fonts/__init__.py"}


def test_the_package_that_colabs_kit_unpacks_can_print(tmp_path, monkeypatch):
    cells = for_colab({TEACHER_KIT: stored(TEACHER_KIT)})[TEACHER_KIT].cells
    unpack, fetch = [cell.source for cell in cells if cell.cell_type == "code"][:2]
    assert fetch.split()[-2:] == ["fpdf2", "pymupdf-fonts"]
    printing = "from fraction_capture_widgets.classroom.paper import kit\nprint(kit.paper_kit()[:4], kit.__file__)"
    Path("cell.py").write_text(f"{unpack}\n{printing}")
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    said = subprocess.run([sys.executable, "cell.py"], capture_output=True, text=True, check=True).stdout
    assert said.startswith(f"b'%PDF' {tmp_path}")
