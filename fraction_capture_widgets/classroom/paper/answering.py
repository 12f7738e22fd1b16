"""For each form of question, how a pupil answers it with a pencil."""

from collections.abc import Sequence
from functools import singledispatch
from typing import NamedTuple

from ...core.geometry.pegs import GRIDS, pegs_under
from ...core.messages import Text, _, ngettext, sentences
from ...drawing.fractions.amounts import shading_bars
from ...drawing.scene import line
from ...exercises.forms import (
    BuildIt,
    ChooseIt,
    OrderIt,
    PlotIt,
    PointIt,
    Predict,
    Puzzle,
    ShadeIt,
    SortIt,
    TypeIt,
    WriteIt,
)
from ...exercises.question import AnyQuestion, Item, View
from ...language.locale import Locale
from .blocks import Block, box, column, row, table
from .figures import dot_paper, figure, puzzle_squares
from .typesetting import paragraph

SIZE = 12
"""Of the words that a pupil reads."""
_BOX, _GAP = 12, 14
_WIDEST = 510
_THINNEST_PIECE = 18
_LONGEST_TO_COPY = 44


class Space(NamedTuple):
    """Where an answer goes."""

    width: float
    locale: Locale

    def words(self, text: Text, less: float = 0) -> Block:
        return paragraph(self.locale.say(text), self.width - less, SIZE)

    def note(self, text: Text) -> Block:
        return paragraph(self.locale.say(text), self.width, 10, ink="soft")

    def to_mark(self, text: Text) -> Block:
        return row([box(_BOX, _BOX), self.words(text, _BOX + 5)], 5)

    def picture_of(self, item: Item, among: int) -> Block | None:
        """As large as lets them all share a row, within reason."""
        if not item.picture:
            return None
        scale = (self.width / among - _GAP) / item.picture.width
        return figure(item.picture, self.width, min(max(scale, 0.62), 0.9))


@singledispatch
def answer_space(question: AnyQuestion, view: View, space: Space) -> Block:
    """It is wider than the space only if it cannot be made to work in so little."""
    raise TypeError(f"The form of {type(question).__name__} has no place on paper")


@answer_space.register
def _typing(question: TypeIt, view: View, space: Space) -> Block:
    # The box is tall enough for a stacked fraction.
    answer = row([space.note(_("Answer")), box(66, 42)], 6)
    height = answer.height if view.picture and not question.worked else 76
    return Block(space.width, height, (answer.at(space.width - answer.width, height - answer.height),))


@answer_space.register(ChooseIt)
@answer_space.register(Predict)
def _choosing(question: AnyQuestion, view: View, space: Space) -> Block:
    options = [column([space.picture_of(item, len(view.items)), space.to_mark(item.label)], 2) for item in view.items]
    return column([space.note(_("Mark one box.")), table(options, space.width, _GAP, drop=_drop_for(view.items))], 5)


@answer_space.register
def _sorting(question: SortIt, view: View, space: Space) -> Block:
    boxes, labels = [space.to_mark(name) for name in view.bins], [space.words(item.label) for item in view.items]
    in_a_row = row(boxes, 10)
    if any(item.picture for item in view.items):
        cells = [
            column([space.picture_of(item, len(view.items)), _headed(label, boxes, space.width)], 2)
            for item, label in zip(view.items, labels, strict=True)
        ]
        items = table(cells, space.width, _GAP, drop=1)
    elif in_a_row.width + min(max(label.width for label in labels), 200) + _GAP <= space.width:
        labels = [space.words(item.label, in_a_row.width + _GAP) for item in view.items]
        widest = max(label.width for label in labels)
        items = column((row([label._replace(width=widest), in_a_row], _GAP) for label in labels), 4)
    else:
        items = column((column([label, table(boxes, space.width, _GAP)], 2) for label in labels), 9)
    return column([space.note(_("Mark one box for each.")), items], 5)


def _headed(label: Block, boxes: Sequence[Block], width: float) -> Block:
    beside = row([label, column(boxes, 1)], 12, drop=0)
    return beside if beside.width <= width else column([label, *boxes], 1)


@answer_space.register
def _ordering(question: OrderIt, view: View, space: Space) -> Block:
    (first, last), count = view.bins, len(view.items)
    labels = [space.words(item.label, 28) for item in view.items]
    if any(item.picture for item in view.items) or max(label.width for label in labels) > _LONGEST_TO_COPY:
        how = _("Number the boxes, from 1 for “{first}” to {count} for “{last}”.", first=first, count=count, last=last)
        cells = [
            column([space.picture_of(item, len(view.items)), row([box(22, 22), label], 6)], 2)
            for item, label in zip(view.items, labels, strict=True)
        ]
        return column([space.note(how), table(cells, space.width, _GAP, drop=_drop_for(view.items))], 5)
    blanks, start, end = row([box(48, 42)] * count, 8), space.note(first), space.note(last)
    ends = row([start, end], max(blanks.width - start.width - end.width, _GAP), drop=0)
    in_prompt = all(space.locale.say(item.label) in space.locale.say(view.prompt) for item in view.items)
    return column(
        [None if in_prompt else row(labels, 26), space.note(_("Write them in order in the boxes.")), blanks, ends], 4
    )


def _drop_for(items: Sequence[Item]) -> float:
    """Boxes line up below pictures, and beside words."""
    return 1 if any(item.picture for item in items) else 0.5


@answer_space.register
def _shading(question: ShadeIt, view: View, space: Space) -> Block:
    bars = shading_bars(question.size, question.wholes, 0)
    return figure(
        bars, min(max(space.width, _THINNEST_PIECE * question.size), _WIDEST), 1.15 if question.size > 24 else 0.85
    )


@answer_space.register
def _pointing(question: PointIt, view: View, space: Space) -> Block:
    return column([space.note(_("Mark the place with an X.")), figure(question.scene(None, 480), _WIDEST, 0.85)], 3)


@answer_space.register
def _plotting(question: PlotIt, view: View, space: Space) -> Block:
    how = ngettext("Mark {count} place with an X.", "Mark {count} places with an X.", len(question.key))
    return column([space.note(how), figure(question.scene((), 480), _WIDEST, 0.85)], 3)


@answer_space.register
def _building(question: BuildIt, view: View, space: Space) -> Block:
    key = question.key
    # Where it may be impossible, the choice of dots must not say that it can be done.
    enough = [grid for grid in GRIDS if key and not question.may_be_impossible and pegs_under(key, grid)]
    dots = [dot_paper(grid, 22) for grid in enough[:1] or GRIDS]
    how = sentences(
        _("Draw it with a ruler. Put each corner on a dot."), _("Use either set of dots.") if len(dots) > 1 else None
    )
    give_up = space.to_mark(_("It cannot be done")) if question.may_be_impossible else None
    return column([space.note(how), row(dots, 40), give_up], 6)


@answer_space.register
def _solving(question: Puzzle, view: View, space: Space) -> Block:
    how = sentences(
        _("Shade white sections that add up to exactly {target}.", target=question.target),
        _("Dots belong to the other player.") if any(square.claimed[1] for square in question.squares) else None,
        _("More than half of a square captures it.") if question.captures else None,
        _("A square is blocked when you each have exactly half.") if question.blocks else None,
    )
    board = table(puzzle_squares(question, 88, space.locale), _WIDEST, 12)
    sentence = column([space.note(_("Number sentence")), box(170, 46)], 3)
    beside = row([board, sentence], 30)
    return column([space.note(how), beside if beside.width <= _WIDEST else column([board, sentence], 4)], 6)


@answer_space.register
def _writing(question: WriteIt, view: View, space: Space) -> Block:
    width = max(space.width, 400)
    return Block(width, 98, tuple(line((0, y), (width, y), "soft", 0.8) for y in range(24, 97, 24)))
