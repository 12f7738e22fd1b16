"""Paints scenes on paper, in black and white, as vectors."""

from collections.abc import Iterable
from contextlib import nullcontext
from pathlib import Path
from tempfile import TemporaryDirectory

from fpdf import FPDF

from ...core.messages import Text
from ...language.locale import Locale
from ..palette import PRINT
from ..scene import Box, Disc, Figure, Group, Label, Lines, Scene, Shape, Transform, dash_pattern
from .lettering import SIGN_FACES, Run, face_file, lettered, sign_file

PAPERS = {"a4": (595.28, 841.89), "letter": (612.0, 792.0)}
_GRID_GREY = "#aaaaaa"


class _Paper(FPDF):
    def __init__(self, size: tuple[float, float], folder: Path) -> None:
        """fpdf2 reads fonts only from files, so each is put in `folder` when it is first used."""
        super().__init__(unit="pt", format=size)
        self.alias_nb_pages("")  # Or older releases put the count of pages in place of "{nb}" in a title.
        self._folder = folder

    def use_face_of(self, run: Run, size: float) -> None:
        is_sign = run.face in SIGN_FACES
        name = f"sign{ord(run.text):x}" if is_sign else run.face
        if name not in self.fonts:
            file = self._folder / f"{name}.ttf"
            file.write_bytes(sign_file(run.face, run.text) if is_sign else face_file(run.face))
            self.add_font(name, fname=file)
        self.set_font(name, size=size)


def to_pdf(pages: Iterable[Scene], paper: str, title: Text, locale: Locale) -> bytes:
    """A scene's unit is the point. Each is centred, so fronts and backs line up on either paper."""
    width, height = PAPERS[paper]
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        pdf = _Paper((width, height), Path(folder))
        pdf.set_title(locale.say(title))
        pdf.set_lang(locale.language)
        for scene in pages:
            pdf.add_page()
            pdf.start_section(locale.say(scene.words))
            corner = Transform((width - scene.width) / 2, (height - scene.height) / 2)
            with pdf.local_context(stroke_join_style="ROUND"):
                for group in (*scene.groups, *scene.overlay):
                    _draw_group(pdf, group, corner, locale)
        return bytes(pdf.output())


def _draw_group(pdf: _Paper, group: Group, outer: Transform, locale: Locale) -> None:
    placed = group.transform.inside(outer)
    for shape in group.shapes:
        if isinstance(shape, Group):
            _draw_group(pdf, shape, placed, locale)
            continue
        with pdf.rotation(-placed.turn, placed.x, placed.y) if placed.turn else nullcontext():
            # Glass is grey or white here, and must still let what is beneath it show.
            is_glass = str(getattr(shape, "fill", "")).endswith("glass")
            with pdf.local_context(blend_mode="Darken") if is_glass else nullcontext():
                _draw(pdf, shape, placed._replace(turn=0), locale)


def _write(pdf: _Paper, label: Label, placed: Transform, locale: Locale) -> None:
    (runs, width), size = lettered(locale.say(label.text), label.bold), label.size * placed.scale
    x, y = placed.apply((label.at[0], label.at[1] + label.baseline * label.size))
    x -= width * size * {"start": 0, "middle": 0.5, "end": 1}[label.anchor]
    pdf.set_text_color(PRINT[label.fill])
    for run in runs:
        pdf.use_face_of(run, size)
        pdf.text(x + run.x * size, y - run.rise * size, run.text)


def _draw(pdf: _Paper, shape: Shape, placed: Transform, locale: Locale) -> None:
    scale = placed.scale
    if isinstance(shape, Label):
        _write(pdf, shape, placed, locale)
        return
    fill = None if isinstance(shape, Lines) else shape.fill
    style = ("D" if shape.stroke else "") + ("F" if fill else "")
    pdf.set_fill_color(PRINT[fill or "paper"])
    # A grid behind a picture's own lines is paler than they are on a screen, and must be here too.
    is_grid = shape.stroke == "line" and shape.weight <= 0.7
    pdf.set_draw_color(_GRID_GREY if is_grid else PRINT[shape.stroke or "ink"])
    pdf.set_line_width(shape.weight * 0.7 * scale)
    pdf.set_dash_pattern(*(length * scale for length in dash_pattern(shape)))
    match shape:
        case Box((x, y, width, height), radius=radius):
            size = width * scale, height * scale
            pdf.rect(*placed.apply((x, y)), *size, style, round_corners=bool(radius), corner_radius=radius * scale)
        case Disc((x, y), radius):
            pdf.ellipse(*placed.apply((x - radius, y - radius)), 2 * radius * scale, 2 * radius * scale, style)
        case Figure(points):
            pdf.polygon(list(map(placed.apply, points)), style=style)
        case Lines(paths, dots=dots):
            with pdf.local_context(stroke_cap_style="ROUND") if dots else nullcontext():
                for path in paths:
                    pdf.polyline(list(map(placed.apply, path)), style="D")
