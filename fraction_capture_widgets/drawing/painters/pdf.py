"""Paints scenes on paper, in black and white, as vectors."""

from collections.abc import Iterable

from fpdf import FPDF

from ...core.judgement import InputError
from ...core.messages import _, quoted
from ..palette import PRINT
from ..scene import Box, Disc, Figure, Label, Lines, Scene, Shape

PAPERS = {"a4": (595.28, 841.89), "letter": (612.0, 792.0)}
_ENCODING = "windows-1252"


def to_pdf(pages: Iterable[Scene], paper: str, title: str) -> bytes:
    """A scene's unit is the point. Each is centred, so fronts and backs line up on either paper."""
    width, height = PAPERS[paper]
    pdf = FPDF(unit="pt", format=(width, height))
    pdf.core_fonts_encoding = _ENCODING
    pdf.set_title(title)
    for scene in pages:
        pdf.add_page()
        pdf.start_section(scene.words)
        with pdf.local_context(stroke_join_style="ROUND"):
            for tile in scene.tiles:
                left, top = (width - scene.width) / 2 + tile.area.x, (height - scene.height) / 2 + tile.area.y
                for shape in tile.shapes:
                    _draw(pdf, shape, left, top)
    return bytes(pdf.output())


def _draw(pdf: FPDF, shape: Shape, left: float, top: float) -> None:
    if isinstance(shape, Label):
        try:
            shape.text.encode(_ENCODING)
        except UnicodeError:
            raise InputError(_("The printed font lacks a character in {text}.", text=quoted(shape.text))) from None
        pdf.set_font("Helvetica", "B" if shape.bold else "", shape.size)
        pdf.set_text_color(PRINT[shape.fill])
        shift = pdf.get_string_width(shape.text) * {"start": 0, "middle": 0.5, "end": 1}[shape.anchor]
        pdf.text(left + shape.at[0] - shift, top + shape.at[1] + 0.35 * shape.size, shape.text)
        return
    fill = None if isinstance(shape, Lines) else shape.fill
    dash = shape.dash if isinstance(shape, Lines) else 0
    style = ("D" if shape.stroke else "") + ("F" if fill else "")
    pdf.set_fill_color(PRINT[fill or "paper"])
    pdf.set_draw_color(PRINT[shape.stroke or "ink"])
    pdf.set_line_width(shape.weight * 0.7)
    pdf.set_dash_pattern(dash, dash)
    match shape:
        case Box((x, y, width, height), radius=radius):
            pdf.rect(left + x, top + y, width, height, style, round_corners=bool(radius), corner_radius=radius)
        case Disc((x, y), radius):
            pdf.ellipse(left + x - radius, top + y - radius, 2 * radius, 2 * radius, style)
        case Figure(points):
            pdf.polygon([(left + x, top + y) for x, y in points], style=style)
        case Lines(paths):
            for path in paths:
                pdf.polyline([(left + x, top + y) for x, y in path], style="D")
