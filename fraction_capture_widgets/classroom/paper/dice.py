"""The dice that a board needs: nets to fold, or slips to draw where no net would be fair."""

from collections.abc import Iterator
from itertools import groupby

from ...core.messages import Text, _, listed, sentences
from ...core.rules.dice import Dice, Die
from ...drawing.scene import Area, Box, Scene, Shape, grid
from ...language.locale import Locale
from .dice_net import folded_faces, net, numeral
from .page import BODY, batches, page

_CUBE = 6
_MOST_LISTED = 20


def which_dice(dice: Dice) -> Text:
    if max(len(die) for die in dice.thrown) > _MOST_LISTED:
        return _("Use {count} dice with the numbers that are on the pages of dice.", count=2 * dice.each)
    first, second = _faces(dice.first), _faces(dice.second)
    if dice.first == dice.second:
        return _("Use {count} dice numbered {faces}.", count=2 * dice.each, faces=first)
    if dice.each == 1:
        return _("Use one die numbered {first}, and one numbered {second}.", first=first, second=second)
    return _("Use two dice numbered {first}, and two numbered {second}.", first=first, second=second)


def _faces(die: Die) -> Text:
    if len(die) > 2 and die == tuple(range(die[0], die[0] + len(die))):
        return _("{first} to {last}", first=die[0], last=die[-1])
    return listed(die)


def dice_pages(board: Text, dice: Dice, locale: Locale) -> Iterator[Scene]:
    title = _("{board}: dice", board=board)
    for die, alike in groupby(dice.thrown):
        copies, numbers = list(alike), folded_faces(die)
        if numbers is None:
            yield _slips(title, die, locale)
            continue
        how = _("Cut along the solid lines. Fold back along the dashed lines. Glue the shaded tabs inside.")
        why = _("This solid has {count} faces, and gives each number the same chance as your die.", count=len(numbers))
        for batch in batches(copies, 2 if len(numbers) == _CUBE else 1):
            # A lone cube is no larger than one of a pair.
            height = BODY.height / 2 if len(numbers) == _CUBE else BODY.height
            areas = (Area(0, BODY.y + row * height, BODY.width, height).inset(6) for row in range(len(batch)))
            shapes = [shape for area in areas for shape in net(numbers, area)]
            yield page(title, sentences(how, why if len(numbers) != len(die) else None), locale, shapes)


def _slips(title: Text, die: Die, locale: Locale) -> Scene:
    note = _(
        "This kit has no net for a fair die with these {count} faces. Cut out the slips, and put them in a bag. "
        "For each throw of this die, draw one slip and put it back.",
        count=len(die),
    )
    shapes = list[Shape]()
    for number, cell in zip(die, grid(len(die), BODY, largest=110), strict=True):
        shapes += [Box(cell, None, "ink"), *numeral(cell.centre, number, cell.width * 0.4)]
    return page(title, note, locale, shapes)
