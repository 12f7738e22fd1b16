"""Small pictures of one fraction, and bars whose wholes differ."""

from collections.abc import Collection, Sequence

from ...core.fractions.written import WrittenFraction
from ...core.messages import Text, _, listed, ngettext, sentences
from ..marks import cuts, patterned, stacked
from ..scene import Area, Box, Disc, Label, Scene, Shape, line
from .line_marks import where_the_dot_is

MODELS = "bar", "line", "set"
_SMALL, _WIDE = 192, 440


def model_scene(model: str, fraction: WrittenFraction) -> Scene:
    """Small enough for a button, and without its number."""
    count, size = fraction.numerator, fraction.denominator
    if model == "set":
        return counters(size, count, 6)
    return _short_line(size, count) if model == "line" else scattered_bar(size, range(count), _SMALL)


def scattered_bar(size: int, shaded: Collection[int], width: int = _WIDE) -> Scene:
    words = sentences(
        _("A bar is cut into {size} equal pieces.", size=size),
        ngettext("{count} piece is shaded.", "{count} pieces are shaded.", len(shaded)),
    )
    return Scene.of(width, 56, words, _bar(Area(4, 6, width - 8, 44), size, shaded))


def counters(total: int, filled: int, most: int = 12) -> Scene:
    """With `most` in a row, or fewer if that makes the rows full."""
    across = next((each for each in range(most, most // 2 - 1, -1) if total % each == 0), min(total, most))
    width = max(_SMALL, 30 * across + 4)
    left = (width - 30 * across) / 2
    shapes = [
        Disc((left + 30 * (place % across) + 15, 30 * (place // across) + 17), 11, fill, "player0", 2)
        for place, fill in enumerate(["player0"] * filled + ["paper"] * (total - filled))
    ]
    words = sentences(
        ngettext("There is {count} counter.", "There are {count} counters.", total),
        ngettext("{count} of them is filled in.", "{count} of them are filled in.", filled) if filled < total else None,
    )
    return Scene.of(width, 30 * -(-total // across) + 4, words, shapes)


def unlike_wholes(rows: Sequence[tuple[Text, WrittenFraction, int]], *, is_shaded: bool = True) -> Scene:
    """Each row is a caption, a fraction, and the length of its whole."""
    lengths, shapes, words = [row[2] for row in rows], list[Shape](), []
    for place, (caption, fraction, length) in enumerate(rows):
        area = Area(4, 28 + 70 * place, (_WIDE - 8) * length / max(lengths), 36)
        shapes.append(Label((4, area.y - 14), caption, 17, "soft", "start"))
        shapes += _bar(area, fraction.denominator, range(fraction.numerator if is_shaded else 0))
        words.append(_("{caption}: a bar cut into {size} equal pieces.", caption=caption, size=fraction.denominator))
        if is_shaded:
            words.append(ngettext("{count} piece is shaded.", "{count} pieces are shaded.", fraction.numerator))
    scale = _("The bars have lengths {lengths}.", lengths=listed(lengths))
    return Scene.of(_WIDE, 70 * len(rows), sentences(*words, scale), shapes)


def with_no_bottom(given: WrittenFraction, top: int) -> Scene:
    """Such as 3/4 = 6/?, with a box for the number that is missing."""
    shapes = [
        *stacked((30, 42), given, 26),
        Label((76, 42), "=", 28, bold=True),
        Label((126, 42), str(top), 26, bold=True, drop=-0.6),
        line((104, 42), (148, 42), "ink", 2.4),
        Box(Area(108, 48, 36, 32), "paper", "lit", 2, 5),
        Label((126, 64), "?", 22, "lit", bold=True),
    ]
    return Scene.of(160, 84, _("An equal fraction with {top} on top, and a box for its bottom.", top=top), shapes)


def _bar(area: Area, size: int, shaded: Collection[int]) -> list[Shape]:
    piece = area._replace(width=area.width / size)
    shading = (patterned(piece._replace(x=area.x + place * piece.width), 0, 12, faint=True) for place in shaded)
    fills = [shape for each in shading for shape in each]
    return [Box(area, "paper"), *fills, cuts(area, size, "ink", 2), Box(area, None, "ink", 2, 2)]


def _short_line(size: int, count: int) -> Scene:
    area = Area(10, 10, _SMALL - 20, 16)
    shapes: list[Shape] = [line((area.x, 18), (area.x + area.width, 18), "ink", 2), cuts(area, size, "ink", 1.5)]
    for whole in (0, 1):
        x = area.x + whole * area.width
        shapes += [line((x, 6), (x, 30), "ink", 3), Label((x, 44), str(whole), 16, bold=True)]
    shapes.append(Disc((area.x + area.width * count / size, 18), 6, "lit", "paper", 1.5))
    words = sentences(_("A number line from 0 to 1, with {size} equal steps.", size=size), where_the_dot_is(count))
    return Scene.of(_SMALL, 56, words, shapes)
