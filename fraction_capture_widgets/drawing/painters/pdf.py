"""Paints scenes on paper, in black and white, as vectors."""

from collections.abc import Iterable
from contextlib import nullcontext

from fpdf import FPDF

from ...core.errors import InputError
from ...core.messages import Text, _, quoted
from ...language.locale import Locale
from ..palette import PRINT
from ..scene import Box, Disc, Figure, Group, Label, Lines, Scene, Shape, Transform, dash_pattern

PAPERS = {"a4": (595.28, 841.89), "letter": (612.0, 792.0)}
_ENCODING = "windows-1252"


def to_pdf(pages: Iterable[Scene], paper: str, title: Text, locale: Locale) -> bytes:
    """A scene's unit is the point. Each is centred, so fronts and backs line up on either paper."""
    width, height = PAPERS[paper]
    pdf = FPDF(unit="pt", format=(width, height))
    pdf.core_fonts_encoding = _ENCODING
    pdf.set_title(locale.say(title))
    for scene in pages:
        pdf.add_page()
        pdf.start_section(locale.say(scene.words))
        with pdf.local_context(stroke_join_style="ROUND"):
            for group in (*scene.groups, *scene.overlay):
                _draw_group(pdf, group, Transform((width - scene.width) / 2, (height - scene.height) / 2), locale)
    return bytes(pdf.output())


def _draw_group(pdf: FPDF, group: Group, outer: Transform, locale: Locale) -> None:
    placed = group.transform.inside(outer)
    for shape in group.shapes:
        if isinstance(shape, Group):
            _draw_group(pdf, shape, placed, locale)
            continue
        with pdf.rotation(-placed.turn, placed.x, placed.y) if placed.turn else nullcontext():
            _draw(pdf, shape, placed._replace(turn=0), locale)


def _draw(pdf: FPDF, shape: Shape, placed: Transform, locale: Locale) -> None:
    scale = placed.scale
    if isinstance(shape, Label):
        words = locale.say(shape.text)
        try:
            words.encode(_ENCODING)
        except UnicodeError:
            raise InputError(_("The printed font lacks a character in {text}.", text=quoted(words))) from None
        pdf.set_font("Helvetica", "B" if shape.bold else "", shape.size * scale)
        pdf.set_text_color(PRINT[shape.fill])
        shift = pdf.get_string_width(words) * {"start": 0, "middle": 0.5, "end": 1}[shape.anchor]
        x, y = placed.apply((shape.at[0], shape.at[1] + shape.baseline * shape.size))
        pdf.text(x - shift, y, words)
        return
    fill = None if isinstance(shape, Lines) else shape.fill
    style = ("D" if shape.stroke else "") + ("F" if fill else "")
    pdf.set_fill_color(PRINT[fill or "paper"])
    pdf.set_draw_color(PRINT[shape.stroke or "ink"])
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
