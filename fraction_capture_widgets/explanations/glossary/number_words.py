"""The words of fractions and of counting, with their pictures."""

from functools import partial

from ...core.fractions.written import WrittenFraction
from ...core.messages import _, pgettext
from ...drawing.marks import cuts, stacked, tick
from ...drawing.scene import Area, Box, Disc, Group, Label, Shape, line, tile
from .entry import HEIGHT, WIDTH, Drawing, Entry

_LEFT, _BAR = 36, 120


def _bar(place: int, rows: int, top: int, bottom: int, label: Drawing) -> Group:
    """As many wholes as the fraction needs, with a gap between them."""
    wholes, shapes = -(-top // bottom), list(label)
    for whole in range(wholes):
        width = (_BAR + 5) / wholes - 5
        area = Area(_LEFT + whole * (width + 5), 10, width, 30)
        shaded = area._replace(width=width * min(top / bottom - whole, 1))
        shapes += [Box(area, "paper"), Box(shaded, "player0_tint"), cuts(area, bottom, "ink", 1.5)]
        shapes.append(Box(area, None, "ink", 2))
    return tile(f"bar{place}", Area(0, (HEIGHT - 50 * rows) / 2 + 50 * place, WIDTH, 50), shapes)


def _bars(*fractions: tuple[int, int]) -> Drawing:
    return [
        _bar(place, len(fractions), *fraction, stacked((17, 25), WrittenFraction(*fraction), 17))
        for place, fraction in enumerate(fractions)
    ]


def _ringed(y: float) -> Drawing:
    label: Drawing = [Disc((16, y), 12, "lit_tint", "lit", 2), line((6, 25), (26, 25), "ink", 2)]
    digits = Label((16, 10), "3", 18, bold=True), Label((16, 40), "4", 18, bold=True)
    return [_bar(0, 1, 3, 4, [*label, *digits])]


def _mixed() -> Drawing:
    return [_bar(0, 1, 5, 3, [Label((7, 25), "1", 22, bold=True), *stacked((23, 25), WrittenFraction(2, 3), 16)])]


def _decimal() -> Drawing:
    return [_bar(0, 1, 3, 10, [Label((16, 25), "0.3", 18, bold=True)])]


def _hundredths() -> Drawing:
    square = Area(56, 5, 90, 90)
    shapes: list[Shape] = [Box(square, "paper"), Box(square._replace(width=9, height=63), "player0")]
    shapes += [cuts(square, 10), *(line((56, y), (146, y), "line") for y in range(14, 95, 9))]
    return [*shapes, Box(square, None, "ink", 2), *stacked((27, 50), WrittenFraction(7, 100), 17)]


def _number_line() -> Drawing:
    ends = Label((14, 84), "0", 17, bold=True), Label((146, 84), "1", 17, bold=True)
    marks = cuts(Area(-19, 54, 198, 16), 6, "ink", 2), line((6, 62), (154, 62), "ink", 2.5)
    return [*marks, *ends, Disc((113, 62), 6, "lit"), *stacked((113, 28), WrittenFraction(3, 4), 17, "lit")]


def _counts(*allowed: int) -> Drawing:
    shapes = list[Shape]()
    for count in range(5):
        x = 18 + 31 * count
        shapes.append(Label((x, 34), str(count), 22, "ink" if count in allowed else "soft", bold=count in allowed))
        shapes += tick((x, 66), 12, "good") if count in allowed else [Label((x, 66), "×", 22, "soft")]
    return shapes


FRACTION_WORDS = {
    "fraction": Entry(
        # Translators: Each message with this context lists, with commas, every form of one word of the glossary that
        # should be marked in a sentence: singular, plural, each gender. The first is its heading.
        pgettext("spellings", "fraction, fractions"),
        _("A fraction counts equal pieces of a whole. Here 3 of the 4 pieces are shaded, which is 3/4."),
        partial(_bars, (3, 4)),
        is_hard=False,
    ),
    "whole": Entry(
        pgettext("spellings", "whole, wholes"),
        _("A whole is all of one thing. Here all 4 pieces are shaded, so 4/4 is 1 whole."),
        partial(_bars, (4, 4)),
        is_hard=False,
    ),
    "numerator": Entry(
        pgettext("spellings", "numerator, numerators"),
        _("The numerator is the top number of a fraction. It tells how many pieces you have."),
        partial(_ringed, 10),
    ),
    "denominator": Entry(
        pgettext("spellings", "denominator, denominators"),
        _("The denominator is the bottom number of a fraction. It tells how many equal pieces make one whole."),
        partial(_ringed, 40),
    ),
    "unit-fraction": Entry(
        pgettext("spellings", "unit fraction, unit fractions"),
        _("A unit fraction has 1 on top. It is just one of the equal pieces."),
        partial(_bars, (1, 3), (1, 5)),
    ),
    "number-line": Entry(
        pgettext("spellings", "number line, number lines"),
        _("A number line shows numbers in order. Steps of the same length are worth the same amount."),
        _number_line,
    ),
    "equivalent": Entry(
        pgettext("spellings", "equivalent, equivalent fraction, equivalent fractions"),
        _("Equivalent fractions are the same amount. 1/2 and 3/6 are equivalent."),
        partial(_bars, (1, 2), (3, 6)),
    ),
    "lowest-terms": Entry(
        pgettext("spellings", "lowest terms, simplest form, simplify"),
        _("A fraction in lowest terms has the smallest top and bottom that make its amount. 4/6 becomes 2/3."),
        partial(_bars, (4, 6), (2, 3)),
    ),
    "common-denominator": Entry(
        pgettext("spellings", "common denominator, common denominators"),
        _("Fractions with the same bottom number have a common denominator. Their pieces are the same size."),
        partial(_bars, (3, 6), (2, 6)),
    ),
    "proper": Entry(
        pgettext("spellings", "proper fraction, proper fractions"),
        _("In a proper fraction, the top is smaller than the bottom. It is less than 1 whole."),
        partial(_bars, (2, 3)),
    ),
    "improper": Entry(
        pgettext("spellings", "improper fraction, improper fractions, improper"),
        _("In an improper fraction, the top is as big as the bottom, or bigger. It is 1 whole or more."),
        partial(_bars, (5, 3)),
    ),
    "mixed-number": Entry(
        pgettext("spellings", "mixed number, mixed numbers"),
        _("A mixed number is a whole number and a proper fraction together. 1 2/3 means 1 whole and 2/3 more."),
        _mixed,
    ),
    "decimal": Entry(
        pgettext("spellings", "decimal, decimals"),
        _("A decimal is a number written with a point. The first digit after the point counts tenths: 0.3 is 3/10."),
        _decimal,
    ),
    "hundredth": Entry(
        pgettext("spellings", "hundredth, hundredths"),
        _("Cut a whole into 100 equal pieces, and each is one hundredth. Here 7 hundredths are shaded."),
        _hundredths,
    ),
}
COUNTING_WORDS = {
    "at-least": Entry(
        pgettext("spellings", "at least"),
        _("This means that many, or more. “At least 2” is 2, 3, 4 and so on."),
        partial(_counts, 2, 3, 4),
    ),
    "at-most": Entry(
        pgettext("spellings", "at most"),
        _("This means that many, or fewer. “At most 2” is 0, 1 or 2."),
        partial(_counts, 0, 1, 2),
    ),
    "exactly": Entry(
        pgettext("spellings", "exactly"),
        _("This means no more and no less, so nearly is not enough. “Exactly 2” is 2, and nothing else."),
        partial(_counts, 2),
    ),
}
