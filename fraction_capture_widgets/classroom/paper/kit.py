"""The pages of the paper kit, from the same scenes and rules as the screen."""

from collections.abc import Iterator
from itertools import pairwise
from typing import Any

from ...core.fractions.written import piece_name
from ...core.geometry.lettered import shapes as lettered_shapes
from ...core.geometry.possibility import is_proved_impossible
from ...core.messages import Message, Text, _, listed, sentence, sentences
from ...core.rules.cards import KINDS, card_text
from ...core.rules.fraction_rules import FractionRules
from ...core.rules.interface import Rules
from ...core.rules.polygon_rules import PolygonRules
from ...core.rules.squares import NAMED_BOARDS
from ...core.settings import Settings
from ...drawing.fractions.squares import MARGINS, PAGE, square_groups
from ...drawing.scene import Area, Box, Disc, Group, Label, Scene, Shape, Transform, grid, line, tile
from ...drawing.shapes.card_pictures import card_picture
from ...drawing.shapes.table import polygon_tile
from ...games.fraction_capture.kind import FRACTION_CAPTURE
from ...games.kind import GameKind
from ...games.polygon_capture.kind import POLYGON_CAPTURE
from ...games.setup import Setup
from ...language.locale import Locale, locale_for
from .dice import dice_pages, which_dice
from .page import BODY, HEIGHT, WIDTH, batches, filling, in_language, largest, narrowed, page, printed, wrapped
from .page import PAPER_SIZES as PAPER_SIZES

_POLYGONS_ON_A_PAGE = 20
_BOARD_TITLES = {"starter": _("Starter board"), "classic": _("Classic board"), "advanced": _("Advanced board")}


def paper_kit(paper: str = "a4", setup: Setup | None = None, *, language: str | None = None) -> bytes:
    """Both games. A teacher's set-up takes the place of the standard one for its game."""
    locale = locale_for(in_language(setup.settings if setup else Settings(), language))
    return printed(kit_pages(setup, locale), paper, _("Fraction Capture and Polygon Capture"), locale)


def paper_game(paper: str, setup: Setup, *, language: str | None = None) -> bytes:
    """This game, as it is set up, and nothing else."""
    locale, rules = locale_for(in_language(setup.settings, language)), setup.rules
    if isinstance(rules, PolygonRules):
        return printed(_polygon_pages(rules, locale), paper, POLYGON_CAPTURE.title, locale)
    assert isinstance(rules, FractionRules)
    return printed(_fraction_pages([rules], locale), paper, FRACTION_CAPTURE.title, locale)


def kit_pages(setup: Setup | None, locale: Locale) -> list[Scene]:
    table = PolygonRules.from_options("standard", "standard", "challenge", False, None)
    boards = [FractionRules.from_options(name, None, False, None) for name in _BOARD_TITLES]
    if setup and isinstance(setup.rules, PolygonRules):
        table = setup.rules
    if setup and isinstance(setup.rules, FractionRules):
        boards = [setup.rules]
    return [*_polygon_pages(table, locale), *_fraction_pages(boards, locale)]


def _polygon_pages(rules: PolygonRules, locale: Locale) -> Iterator[Scene]:
    # Cards come first, so that each front falls on an odd page and its back prints behind it.
    yield from _cards(rules, locale)
    yield from _polygons(rules, locale)
    credit = _("The game is by William M. Carroll (1998). The shapes and wording are ours.")
    yield _rules(POLYGON_CAPTURE, rules, credit, locale)
    yield from _key(rules, locale)


def _fraction_pages(boards: list[FractionRules], locale: Locale) -> Iterator[Scene]:
    credit = _("The game is from Everyday Mathematics. The boards and wording are ours.")
    yield _rules(FRACTION_CAPTURE, boards[0], credit, locale)
    for rules in boards:
        yield from _board(rules, locale)
    yield _record_sheet(locale)
    for rules in boards:
        yield from dice_pages(_title_of(rules), rules.dice, locale)


def _title_of(rules: FractionRules) -> Message:
    sizes = tuple(square.denominator for square in rules.squares)
    return next((title for name, title in _BOARD_TITLES.items() if NAMED_BOARDS[name][0] == sizes), _("Our board"))


def _cards(rules: PolygonRules, locale: Locale) -> Iterator[Scene]:
    width, height = WIDTH / 4, BODY.height / 4
    suits = {"angle": (_("Angles"), _("A")), "side": (_("Sides"), _("S"))}
    for batch in batches([(kind, card) for kind, deck in zip(KINDS, rules.decks, strict=True) for card in deck], 16):
        fronts, backs = list[Shape | Group](), list[Shape]()
        for place, (kind, card) in enumerate(batch):
            row, column = divmod(place, 4)
            front = Area(column * width, BODY.y + row * height, width, height)
            x, y = front.centre
            suit = Label((x, front.y + 20), suits[kind][0], 12, "soft", bold=True)
            fronts += [Box(front, None, "ink"), narrowed(suit, width - 12, locale)]
            (example,) = card_picture(card).groups
            corner = Transform(x - example.bounds.width / 2, front.y + 32)
            fronts.append(example._replace(id=f"example{place}", transform=corner))
            room = Area(front.x + 6, y + 12, width - 12, height / 2 - 18)
            fronts += filling(room, locale.say(card_text(card)), 13, bold=True)
            # The sheet turns over, so the backs run the other way. They have no edge to miss.
            backs += [Disc((WIDTH - x, y), 44, "faint" if kind == "angle" else None, "ink", 3)]
            backs += [narrowed(Label((WIDTH - x, y), suits[kind][1], 54, bold=True), 64, locale)]
        yield page(
            _("Polygon Capture cards"),
            _("Print this page and the next on the two sides of one sheet, flipped on the long edge."),
            locale,
            fronts,
        )
        yield page(_("Backs of the cards"), "", locale, backs)


def _polygons(rules: PolygonRules, locale: Locale) -> Iterator[Scene]:
    first, second = rules.piles
    note = sentences(
        _("Cut along the straight lines of the grid."),
        _("The first player starts with {shapes}.", shapes=lettered_shapes(first)) if first else None,
        _("The second player starts with {shapes}.", shapes=lettered_shapes(second)) if second else None,
    )
    for batch in batches(list(rules.polygons.items()), _POLYGONS_ON_A_PAGE):
        cells = zip(batch, grid(_POLYGONS_ON_A_PAGE, BODY), strict=False)
        tiles = [
            tile(k, cell, (*polygon_tile(k, shape, cell.width)[1:], Box(cell._replace(x=0, y=0), None, "ink")))
            for (k, shape), cell in cells
        ]
        yield page(_("The polygons"), note, locale, tiles)


def _rules(kind: GameKind, rules: Rules[Any], credit: Message, locale: Locale) -> Scene:
    def written(size: float) -> Iterator[Label]:
        y = BODY.y + 30.0
        for number, rule in enumerate(kind.rules_in_brief(rules), 1):
            lines = wrapped((34, y), locale.say(rule), WIDTH - 34, size)
            yield from (Label((0, y), f"{number}.", size, anchor="start", bold=True), *lines)
            y = lines[-1].at[1] + 2.5 * size

    size = largest(16, lambda size: all(label.at[1] + size <= HEIGHT for label in written(size)))
    return page(_("How to play {game}", game=kind.title), credit, locale, written(size))


def _key(rules: PolygonRules, locale: Locale) -> Iterator[Scene]:
    width, height = WIDTH / 8, BODY.height / 8
    for angles in batches(rules.property_cards("angle"), 7):
        for sides in batches(rules.property_cards("side"), 7):
            cells: dict[tuple[int, int], Text] = {(0, 0): ""}
            cells |= {(row, 0): sentence(angle.wording) for row, angle in enumerate(angles, 1)}
            for column, side in enumerate(sides, 1):
                cells[0, column] = sentence(side.wording)
                for row, angle in enumerate(angles, 1):
                    nothing = _("impossible") if is_proved_impossible(angle, side) else _("none")
                    cells[row, column] = " ".join(sorted(rules.fitting(angle, side))) or nothing
            shapes = list[Shape]()
            for (row, column), text in cells.items():
                cell, heading = (Area(column * width, BODY.y + row * height, width, height), not (row and column))
                shapes += [Box(cell, "good_tint" if heading else None, "ink")]
                shapes += filling(cell.inset(3), locale.say(text), 8.5 if heading else 11, bold=heading)
            yield page(
                _("Key for the teacher"),
                _("Which polygons fit each angle card (left) with each side card (top)."),
                locale,
                shapes,
            )


def _board(rules: FractionRules, locale: Locale) -> Iterator[Scene]:
    sizes = sorted({square.denominator for square in rules.squares})
    notes = [
        _("The squares are cut into {pieces}.", pieces=listed(map(piece_name, sizes))),
        which_dice(rules.dice),
        _("One player shades stripes from the left, the other dots from the right."),
    ]
    note = wrapped((0, 33), locale.say(sentences(*notes)), WIDTH, 10)
    top = max(BODY.y, note[-1].at[1] + 10)
    # One grid for every page, so that a square is one whole on all of them.
    cells = grid(min(len(rules.squares), PAGE), Area(0, top, WIDTH, HEIGHT - top), extra_height=MARGINS, largest=180)
    for batch in batches(list(enumerate(rules.squares)), PAGE):
        squares = [group for index, square in batch for group in square_groups(square, index, cells[index % PAGE])]
        yield page(_title_of(rules), "", locale, [*note, *squares])


def _record_sheet(locale: Locale) -> Scene:
    columns = {0: _("Player"), 110: _("Roll"), 180: _("Fraction"), 255: _("Number sentence"), 460: _("Captured")}
    rows = [BODY.y + 33 * row for row in range(21)]
    shapes: list[Shape] = [Box(Area(0, BODY.y, WIDTH, 33), "good_tint")]
    shapes += [line((0, y), (WIDTH, y)) for y in rows] + [line((x, rows[0]), (x, rows[-1])) for x in (*columns, WIDTH)]
    for (x, end), heading in zip(pairwise((*columns, WIDTH)), columns.values(), strict=True):
        shapes.append(
            narrowed(Label((x + 7, BODY.y + 17), heading, 13, anchor="start", bold=True), end - x - 10, locale)
        )
    return page(_("Record sheet"), _("Write each move as a number sentence, like 1/2 + 1/3 = 5/6."), locale, shapes)
