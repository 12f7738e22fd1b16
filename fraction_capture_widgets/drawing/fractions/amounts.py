"""Pictures of amounts: bars that can be cut again, and number lines."""

import math
from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from ...core.fractions.written import WrittenFraction, piece_name, pieces, sum_text, total
from ...core.messages import Text, _, ngettext, sentences
from ..marks import cuts, patterned, second_shading, stacked
from ..scene import FINGER, Area, Box, Disc, Label, Lines, Scene, Shape, Target, line, tile

_WIDTH, _ROW, _CAPTION = 440, 52, 22
_THINNEST_PIECE = 2.5
# Across the picture. Past the first, full lines would smear into grey, so pieces are ticked off as on a ruler.
_MOST_CUT, _MOST_TICKED = 48, 144
_TOO_THIN = _("Some pieces are too thin to draw.")


class Bar(NamedTuple):
    parts: tuple[WrittenFraction, ...]
    """Shaded one after another."""
    was: int = 0
    """The denominator before the pieces were cut again."""
    removed: WrittenFraction | None = None
    """Crossed out, beyond what is shaded."""
    label: WrittenFraction | None = None
    caption: Text = ""
    """Says whose it is."""
    is_named: bool = True
    """Whether its number stands beside it."""
    player: int = 0
    """Whose pattern it is shaded in."""
    rival: WrittenFraction | None = None
    """The other player's share, shaded from the far end."""

    @property
    def number(self) -> WrittenFraction:
        if self.label:
            return self.label
        sizes = {part.denominator for part in self.parts}
        if len(sizes) == 1:
            return WrittenFraction(sum(part.numerator for part in self.parts), sizes.pop())
        return WrittenFraction.of(total(self.parts))

    @property
    def reach(self) -> Fraction:
        return total(self.parts) + (self.removed.value if self.removed else 0)

    @property
    def wholes(self) -> int:
        return max(1, math.ceil(self.reach))


def can_be_drawn(*fractions: WrittenFraction) -> bool:
    """Whether every piece shows when these are bars in one picture."""
    wholes = max(bar(fraction).wholes for fraction in fractions)
    return wholes * max(fraction.denominator for fraction in fractions) <= _MOST_TICKED


def bar(fraction: WrittenFraction, was: int = 0, caption: Text = "") -> Bar:
    return Bar((fraction,), was, caption=caption)


def bars(*rows: Bar, halfway: bool = False, labelled: bool = True, room_for: int = 1) -> Scene:
    """Bars one above another, with wholes of the same length. Each has only as many wholes as it needs."""
    wholes = max(room_for, *(row.wholes for row in rows))
    digits = max(len(str(max(row.number.numerator, row.number.denominator))) for row in rows)
    left = max(52, 12 * digits + 16) if labelled else 6
    tiles, height, unit = [], 0, (_WIDTH - left - 6) / wholes
    for place, row in enumerate(rows):
        above = _CAPTION if row.caption else 0
        shapes = _strip(row, Area(left, above + 8, unit * row.wholes, _ROW - 16), wholes)
        if labelled and row.is_named:
            shapes += stacked((left / 2 - 2, above + _ROW / 2), row.number, 17)
        if row.caption:
            shapes.append(Label((left, 13), row.caption, 17, "soft", "start"))
        tiles.append(tile(f"bar{place}", Area(0, height, _WIDTH, above + _ROW), shapes))
        height += above + _ROW
    height += 16 if halfway else 0
    if halfway:
        x = left + unit / 2
        mark = (
            line((x, 2), (x, height - 17), "lit", 2.5, 5),
            Label((x, height - 9), piece_name(2, 1), 14, "lit", bold=True),
        )
        tiles.append(tile("half", Area(0, 0, _WIDTH, height), mark))
    words = sentences(*(_bar_words(row) if labelled else _unlabelled_words(row.number, wholes) for row in rows))
    if any(wholes * part.denominator > _MOST_TICKED for row in rows for part in row.parts):
        tiles.append(tile("note", Area(0, height, _WIDTH, _CAPTION), [Label((_WIDTH / 2, 11), _TOO_THIN, 17, "soft")]))
        height, words = height + _CAPTION, sentences(words, _TOO_THIN)
    return Scene(_WIDTH, height, words, tuple(tiles))


def _bar_words(row: Bar) -> Text:
    words = _("A bar with {shaded} shaded.", shaded=sum_text(row.parts))
    crossed_out = _("{removed} is crossed out.", removed=row.removed) if row.removed else None
    rival = _("The other player has {share}.", share=row.rival) if row.rival else None
    caption = _("Above it is “{caption}”.", caption=row.caption) if row.caption else None
    return sentences(words, crossed_out, rival, caption)


def _unlabelled_words(shaded: WrittenFraction, wholes: int) -> Text:
    size, count = shaded.denominator, shaded.numerator
    return sentences(
        ngettext("There is {count} whole.", "There are {count} wholes.", wholes),
        ngettext("A whole is {count} piece.", "A whole is cut into {count} equal pieces.", size),
        ngettext("{count} piece is shaded.", "{count} pieces are shaded.", count),
    )


def _shading(area: Area, player: int) -> list[Shape]:
    # Stripes are faint, so that the cuts stand out and the pieces can be counted.
    return patterned(area, player, 14, faint=player == 0)


def _strip(row: Bar, area: Area, wholes: int) -> list[Shape]:
    """`wholes` is how many fit across the picture, which decides how thin the pieces are."""
    unit, shapes = area.width / row.wholes, list[Shape]([Box(area, "paper")])

    def span(start: Fraction, length: Fraction) -> Area:
        return Area(area.x + float(start) * unit, area.y, float(length) * unit, area.height)

    def cut(
        within: Area, count: int, size: int, stroke: str = "ink", weight: float = 2, dash: float = 0
    ) -> list[Shape]:
        if size * wholes <= _MOST_CUT:
            return [cuts(within, count, stroke, weight, dash)]
        edge = within._replace(y=within.y + within.height - 11, height=11)
        return [cuts(edge, count, stroke, 0.9)] if size * wholes <= _MOST_TICKED else []

    sizes = {part.denominator for part in row.parts}
    start, dividers = Fraction(0), list[Shape]()
    for place, part in enumerate(row.parts):
        shaded = span(start, part.value)
        if part.numerator:
            shapes += second_shading(shaded, 14) if place % 2 else _shading(shaded, row.player)
        if len(sizes) > 1:
            dividers += [*cut(shaded, part.numerator, part.denominator, weight=1), Box(shaded, None, "ink")]
        start += part.value
    if row.rival:
        shapes += _shading(span(1 - row.rival.value, row.rival.value), 1 - row.player)
    if row.removed:
        x, y, width, height = gone = span(start, row.removed.value)
        cross = ((x, y), (x + width, y + height)), ((x, y + height), (x + width, y))
        shapes += [Box(gone, "lit_tint"), Lines(cross, "lit", 2)]
    size = max(sizes) if len(sizes) == 1 else 1
    if row.was not in (0, size):
        dividers += cut(area, size * row.wholes, size, "lit", dash=5)
        size = row.was
    dividers += cut(area, size * row.wholes, size)
    if size == 100:  # Hundredths are counted in tens.
        dividers += cut(area, 10 * row.wholes, 10)
    if wholes <= _MOST_CUT:  # These stick out, so that the end of a whole is plain to see.
        dividers.append(cuts(area._replace(y=area.y - 5, height=area.height + 10), row.wholes, "ink", 4))
    return [*shapes, *dividers, Box(area, None, "ink", 2, 2)]


def shading_bars(size: int, wholes: int, count: int, room: int = _WIDTH) -> Scene:
    """Wholes to shade, one to a row, no wider than `room`. Choosing a piece shades up to it."""
    width = min(room, _WIDTH)
    shapes, targets = list[Shape](), []
    for whole in range(wholes):
        area = Area(4, 4 + 62 * whole, width - 8, 54)
        shapes += _strip(bar(WrittenFraction(min(max(count - whole * size, 0), size), size)), area, 1)
        for piece in range(size):
            number = whole * size + piece + 1
            cell = Area(area.x + piece * area.width / size, area.y, area.width / size, area.height)
            name, effect = _("Shade {pieces}", pieces=pieces(number, size)), "slight" if cell.width < FINGER else ""
            targets.append(Target(str(number), cell, name, number <= count, effect=effect))
    return Scene.of(width, 62 * wholes, _unlabelled_words(WrittenFraction(count, size), wholes), shapes, targets)


def uneven_bar(widths: Sequence[int], shaded: int) -> Scene:
    """One whole cut into pieces of these relative widths."""
    unit, x, shapes = 232 / sum(widths), 4.0, list[Shape]()
    for place, width in enumerate(widths):
        piece = Area(x, 4, width * unit, 52)
        shapes += patterned(piece, 0, 12) if place < shaded else [Box(piece, "paper")]
        shapes.append(Box(piece, None, "ink", 2))
        x += piece.width
    words = _("Pieces of widths {widths}. Shaded: {shaded}.", widths=", ".join(map(str, widths)), shaded=shaded)
    return Scene.of(240, 60, words, shapes)


def number_line(points: Sequence[WrittenFraction], steps: int, *, wholes: int = 1, labelled: bool = True) -> Scene:
    """A line with `steps` ticks to each whole, long enough to hold the points."""
    low = min(0, *(math.floor(point.value) for point in points)) if points else 0
    high = max(low + wholes, 0, *(math.ceil(point.value) for point in points))
    area, height = Area(30, 62, _WIDTH - 60, 16), 108
    shapes = axis(area, low, high, steps)
    for point in points:
        x = area.x + area.width * float((point.value - low) / (high - low))
        shapes.append(Disc((x, 70), 7, "lit", "paper", 1.5))
        shapes += stacked((x, 34), point, 16, "lit") if labelled else [Label((x, 44), "?", 24, "lit", bold=True)]
    words: Text = _(
        "A number line from {low} to {high}, with {steps} steps to each whole.", low=low, high=high, steps=steps
    )
    if area.width / (high - low) / steps < _THINNEST_PIECE:
        note = _("The steps are too small to draw.")
        shapes.append(Label((_WIDTH / 2, 118), note, 17, "soft"))
        words, height = sentences(words, note), 130
    dots = (
        _("A dot is at {place}.", place=point)
        if labelled
        else _("A dot is at step {number}.", number=(point.value - low) * steps)
        for point in points
    )
    return Scene.of(_WIDTH, height, sentences(words, *dots), shapes)


def axis(area: Area, low: int, high: int, steps: int) -> list[Shape]:
    y, span = area.centre[1], high - low
    shapes: list[Shape] = [line((area.x, y), (area.x + area.width, y), "ink", 2.5)]
    if (step := area.width / span / steps) >= _THINNEST_PIECE:
        shapes.append(cuts(area, span * steps, "ink", min(1.5, step / 3.5)))
    for whole in range(low, high + 1) if span <= 15 else (low, high):
        x = area.x + area.width * (whole - low) / span
        shapes += [line((x, y - 13), (x, y + 13), "ink", 3), Label((x, y + 26), str(whole), 17, bold=True)]
    return shapes
