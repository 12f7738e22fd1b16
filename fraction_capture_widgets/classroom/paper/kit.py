"""The pages of the paper kit, from the same scenes and rules as the screen."""

from collections.abc import Iterator, Sequence
from typing import Any, TypeVar

from ...core.errors import InputError
from ...core.geometry.possibility import is_proved_impossible
from ...core.inputs import one_of
from ...core.messages import Message, Series, Text, _, listed, sentence
from ...core.rules.cards import KINDS, card_text
from ...core.rules.fraction_rules import FractionRules
from ...core.rules.interface import Rules
from ...core.rules.polygon_rules import PolygonRules
from ...drawing.fractions.squares import MARGINS, PAGE, square_groups
from ...drawing.scene import Area, Box, Disc, Group, Label, Scene, Shape, Transform, grid, line, tile
from ...drawing.shapes.card_pictures import card_picture
from ...drawing.shapes.table import polygon_tile
from ...games.fraction_capture.kind import FRACTION_CAPTURE
from ...games.kind import GameKind
from ...games.polygon_capture.kind import POLYGON_CAPTURE
from ...games.setup import Setup
from ...language.locale import US_ENGLISH, Locale, locale_for
from .dice_net import net_page
from .page import BODY, WIDTH, page, wrapped

T = TypeVar("T")
PAPER_SIZES = ("a4", "letter")
_BOARD_TITLES = {"starter": _("Starter board"), "classic": _("Classic board"), "advanced": _("Advanced board")}


def paper_kit(paper: str = "a4", setup: Setup | None = None) -> bytes:
    """Both games. A teacher's set-up takes the place of the standard one for its game."""
    try:
        from ...drawing.painters.pdf import to_pdf
    except ImportError:
        raise InputError(_("Printing needs the fpdf2 package, which this host does not have.")) from None
    locale, title = locale_for(setup.settings) if setup else US_ENGLISH, _("Fraction Capture and Polygon Capture")
    return to_pdf(kit_pages(setup, locale), one_of(paper, "paper", PAPER_SIZES), title, locale)


def kit_pages(setup: Setup | None, locale: Locale) -> list[Scene]:
    own: dict[str, Any] = {setup.rules.name: setup.rules} if setup else {}
    table = own.get(PolygonRules.name) or PolygonRules.from_options("standard", "standard", "challenge", False, None)
    boards = {title: FractionRules.from_options(name, None, False, None) for name, title in _BOARD_TITLES.items()}
    if FractionRules.name in own:
        boards = {_("Our board"): own[FractionRules.name]}
    polygons_credit = _("The game is by William M. Carroll (1998). The shapes and wording are ours.")
    fractions_credit = _("The game is from Everyday Mathematics. The boards and wording are ours.")
    return [
        # Cards come first, so that each front falls on an odd page and its back prints behind it.
        *_cards(table, locale),
        *_polygons(table, locale),
        _rules(POLYGON_CAPTURE, table, polygons_credit, locale),
        *_key(table, locale),
        _rules(FRACTION_CAPTURE, next(iter(boards.values())), fractions_credit, locale),
        *(each for title, rules in boards.items() for each in _board(title, rules, locale)),
        _record_sheet(locale),
        net_page(_("First twelve-sided die"), locale),
        net_page(_("Second twelve-sided die"), locale),
    ]


def _batches(items: Sequence[T], size: int) -> list[Sequence[T]]:
    return [items[start : start + size] for start in range(0, len(items), size)]


def _cards(rules: PolygonRules, locale: Locale) -> Iterator[Scene]:
    width, height = WIDTH / 4, BODY.height / 4
    suits = {"angle": (_("Angles"), _("A")), "side": (_("Sides"), _("S"))}
    for batch in _batches([(kind, card) for kind, deck in zip(KINDS, rules.decks, strict=True) for card in deck], 16):
        fronts, backs = list[Shape | Group](), list[Shape]()
        for place, (kind, card) in enumerate(batch):
            row, column = divmod(place, 4)
            front = Area(column * width, BODY.y + row * height, width, height)
            x, y = front.centre
            fronts += [Box(front, None, "ink"), Label((x, front.y + 20), suits[kind][0], 12, "soft", bold=True)]
            (example,) = card_picture(card).groups
            corner = Transform(x - example.bounds.width / 2, front.y + 32)
            fronts.append(example._replace(id=f"example{place}", transform=corner))
            fronts += wrapped((x, y + 44), locale.say(card_text(card)), width - 12, 13, centred=True, bold=True)
            # The sheet turns over, so the backs run the other way. They have no edge to miss.
            backs += [Disc((WIDTH - x, y), 44, "faint" if kind == "angle" else None, "ink", 3)]
            backs += [Label((WIDTH - x, y), suits[kind][1], 54, bold=True)]
        yield page(
            _("Polygon Capture cards"),
            _("Print this page and the next on the two sides of one sheet, flipped on the long edge."),
            locale,
            fronts,
        )
        yield page(_("Backs of the cards"), "", locale, backs)


def _polygons(rules: PolygonRules, locale: Locale) -> Iterator[Scene]:
    for batch in _batches(list(rules.polygons.items()), 20):
        cells = zip(batch, grid(len(batch), BODY, largest=180), strict=True)
        tiles = [
            tile(k, cell, (*polygon_tile(k, shape, cell.width)[1:], Box(cell._replace(x=0, y=0), None, "ink")))
            for (k, shape), cell in cells
        ]
        yield page(_("The polygons"), _("Cut along the straight lines of the grid."), locale, tiles)


def _rules(kind: GameKind, rules: Rules[Any], credit: Message, locale: Locale) -> Scene:
    shapes, y = list[Shape](), BODY.y + 30.0
    for number, rule in enumerate(kind.rules_in_brief(rules), 1):
        lines = wrapped((34, y), locale.say(rule), WIDTH - 34, 16)
        shapes += [Label((0, y), f"{number}.", 16, anchor="start", bold=True), *lines]
        y = lines[-1].at[1] + 40
    return page(_("How to play {game}", game=kind.title), credit, locale, shapes)


def _key(rules: PolygonRules, locale: Locale) -> Iterator[Scene]:
    width, height = WIDTH / 8, BODY.height / 8
    for angles in _batches(rules.property_cards("angle"), 7):
        for sides in _batches(rules.property_cards("side"), 7):
            cells: dict[tuple[int, int], Text] = {(0, 0): ""}
            cells |= {(row, 0): sentence(angle.wording) for row, angle in enumerate(angles, 1)}
            for column, side in enumerate(sides, 1):
                cells[0, column] = sentence(side.wording)
                for row, angle in enumerate(angles, 1):
                    nothing = _("impossible") if is_proved_impossible(angle, side) else _("none")
                    cells[row, column] = " ".join(sorted(rules.fitting(angle, side))) or nothing
            shapes = list[Shape]()
            for (row, column), text in cells.items():
                words = locale.say(text)
                cell, heading = (Area(column * width, BODY.y + row * height, width, height), not (row and column))
                size = 8.5 if heading else 11 if len(words) < 40 else 7
                shapes += [Box(cell, "good_tint" if heading else None, "ink")]
                shapes += wrapped(cell.centre, words, width - 4, size, centred=True, bold=heading)
            yield page(
                _("Key for the teacher"),
                _("Which polygons fit each angle card (left) with each side card (top)."),
                locale,
                shapes,
            )


def _board(title: Message, rules: FractionRules, locale: Locale) -> Iterator[Scene]:
    first, second = rules.dice.first, rules.dice.second
    faces = _("1 to {last}", last=len(first)) if first == tuple(range(1, len(first) + 1)) else listed(first)
    if first != second:
        faces = Series((faces, listed(second)), "; ")
    note = _(
        "Use {count} dice numbered {faces}. One player shades stripes from the left, the other dots from the right.",
        count=2 * rules.dice.each,
        faces=faces,
    )
    for batch in _batches(list(enumerate(rules.squares)), PAGE):
        cells = zip(batch, grid(len(batch), BODY, extra_height=MARGINS, largest=180), strict=True)
        yield page(
            title,
            note,
            locale,
            [group for (index, square), cell in cells for group in square_groups(square, index, cell)],
        )


def _record_sheet(locale: Locale) -> Scene:
    columns = {0: _("Player"), 110: _("Roll"), 180: _("Fraction"), 255: _("Number sentence"), 460: _("Captured")}
    rows = [BODY.y + 33 * row for row in range(21)]
    shapes: list[Shape] = [Box(Area(0, BODY.y, WIDTH, 33), "good_tint")]
    shapes += [line((0, y), (WIDTH, y)) for y in rows] + [line((x, rows[0]), (x, rows[-1])) for x in (*columns, WIDTH)]
    shapes += [Label((x + 7, BODY.y + 17), heading, 13, anchor="start", bold=True) for x, heading in columns.items()]
    return page(_("Record sheet"), _("Write each move as a number sentence, like 1/2 + 1/3 = 5/6."), locale, shapes)
