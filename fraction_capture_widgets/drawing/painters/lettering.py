"""The letters of paper: which face has each, how wide it is, and where an accent goes."""

import io
import unicodedata
from functools import cache, lru_cache
from typing import Any, NamedTuple

from ...core.errors import InputError
from ...core.messages import _, quoted

REGULAR, BOLD = "notos", "notosbo"
SIGN_FACES = ("math", "symbol2")
"""Noto Sans has no − or ≤, so signs are borrowed from Noto Sans Math and Noto Sans Symbols 2."""
_EM = 1000
_ABOVE = 230  # Unicode's class for an accent that stands over its letter.
_LOWEST_ACCENT_GAP = 60


class Run(NamedTuple):
    """Characters of one face, and where they start, in the font's size."""

    text: str
    face: str
    x: float
    rise: float = 0


class Lettered(NamedTuple):
    runs: tuple[Run, ...]
    width: float


@lru_cache(maxsize=4096)
def lettered(text: str, bold: bool = False) -> Lettered:
    runs: list[Run] = []
    x = centre = top = 0.0
    may_join = False
    for char in _visible(text):
        face = _face_with(char, BOLD if bold else REGULAR, text)
        advance, left, bottom, right, upper = _measures(face, char)
        if unicodedata.combining(char) and runs and not advance:
            # As in the Yoruba ọ̀, which Unicode has no single letter for. A PDF leaves it to us to place the accent.
            is_above = unicodedata.combining(char) == _ABOVE
            rise = max(top + _LOWEST_ACCENT_GAP - bottom, 0) if is_above else 0
            runs.append(Run(char, face, (centre - (left + right) / 2) / _EM, rise / _EM))
            top, may_join = max(top, upper + rise), False
            continue
        if may_join and runs[-1].face == face:
            runs[-1] = runs[-1]._replace(text=runs[-1].text + char)
        else:
            runs.append(Run(char, face, x / _EM))
        x, centre, top, may_join = x + advance, x + (left + right) / 2, upper, face not in SIGN_FACES
    return Lettered(tuple(runs), x / _EM)


def text_width(text: str, size: float, bold: bool = False) -> float:
    return lettered(text, bold).width * size


@cache
def face_file(face: str) -> bytes:
    try:
        from fontTools.ttLib import TTFont
        from pymupdf_fonts import myfont
    except ImportError as error:
        name = "fonttools" if str(error.name).startswith("fontTools") else "pymupdf-fonts"
        raise InputError(_("Printing needs the {name} package, which this host does not have.", name=name)) from None
    font = TTFont(io.BytesIO(myfont(face)))
    for table in {"GPOS", "GSUB", "TTFA"} & set(font.keys()):  # We use none, and the last would draw a warning.
        del font[table]
    font.save(file := io.BytesIO())
    return file.getvalue()


@cache
def sign_file(face: str, sign: str) -> bytes:
    """A TrueType font of one sign. Its own face has PostScript outlines, which fpdf2 would label as TrueType."""
    from fontTools.fontBuilder import FontBuilder
    from fontTools.pens.cu2quPen import Cu2QuPen
    from fontTools.pens.ttGlyphPen import TTGlyphPen

    pen, (advance, left, *_rest) = TTGlyphPen(None), _measures(face, sign)
    _glyph(face, sign).draw(Cu2QuPen(pen, max_err=1, reverse_direction=True))
    builder = FontBuilder(_EM, isTTF=True)
    builder.setupGlyphOrder([".notdef", "sign"])
    builder.setupCharacterMap({ord(sign): "sign"})
    builder.setupGlyf({".notdef": TTGlyphPen(None).glyph(), "sign": pen.glyph()})
    builder.setupHorizontalMetrics({".notdef": (0, 0), "sign": (advance, round(left))})
    builder.setupHorizontalHeader(ascent=_EM, descent=-_EM // 4)
    builder.setupNameTable({"familyName": f"Sign{ord(sign):X}", "styleName": "Regular"})
    builder.setupOS2()
    builder.setupPost()
    builder.save(file := io.BytesIO())
    return file.getvalue()


def _visible(text: str) -> str:
    """Pasted text brings tabs, soft hyphens and marks of direction with it."""
    shown = (char for char in text if unicodedata.category(char) != "Cf" and not "\ufe00" <= char <= "\ufe0f")
    return unicodedata.normalize("NFC", "".join(" " if char in "\t\n\r" else char for char in shown))


def _face_with(char: str, usual: str, text: str) -> str:
    # The faces for signs have a few Arabic letters too, which would print unjoined and backwards.
    if unicodedata.bidirectional(char) not in ("R", "AL") and unicodedata.category(char) != "Cc":
        for face in (usual, *SIGN_FACES):
            if ord(char) in _font(face)[0]:
                return face
    message = _(
        "Cannot print {letter}, in {text}. The font has Latin, Greek and Cyrillic letters, and signs of mathematics.",
        letter=quoted(char) if char.isprintable() else f"U+{ord(char):04X}",
        text=quoted(text),
    )
    raise InputError(message)


@cache
def _font(face: str) -> tuple[dict[int, str], Any]:
    """The name of each character's glyph, and the glyphs."""
    file = io.BytesIO(face_file(face))
    from fontTools.ttLib import TTFont

    font = TTFont(file)
    return font.getBestCmap(), font.getGlyphSet()


def _glyph(face: str, char: str) -> Any:
    names, glyphs = _font(face)
    return glyphs[names[ord(char)]]


@cache
def _measures(face: str, char: str) -> tuple[float, ...]:
    """How far it moves the pen, and the left, bottom, right and top of its ink."""
    from fontTools.pens.boundsPen import BoundsPen

    glyph, pen = _glyph(face, char), BoundsPen(_font(face)[1])
    glyph.draw(pen)
    return glyph.width, *(pen.bounds or (0, 0, 0, 0))
