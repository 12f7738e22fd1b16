"""What the teacher's key says of one question."""

from collections.abc import Iterator

from ...core.fractions.expressions import shown
from ...core.fractions.reading import as_number
from ...core.geometry.pegs import GRIDS, pegs_under
from ...core.messages import Capitalised, Series, Text, _
from ...drawing.fractions.amounts import shading_bars
from ...drawing.shapes.polygons import polygon_scene
from ...exercises.fixed import OwnNumber
from ...exercises.forms import BuildIt, PlotIt, PointIt, Puzzle, ShadeIt, SortIt, TypeIt, WriteIt
from ...exercises.question import AnyQuestion
from ...language.locale import Locale
from .blocks import Block, column, of_scene, table
from .figures import dot_paper, figure, puzzle_squares
from .typesetting import paragraph
from .wording import paper_prompt


def key_entry(question: AnyQuestion, width: float, locale: Locale) -> Block:
    asked = paragraph(locale.say(paper_prompt(question.view())), width, 9, ink="soft")
    lines = _by_bin(question) if isinstance(question, SortIt) else [_answer(question)]
    answer = column((paragraph(locale.say(text), width, 10.5, bold=True) for text in lines), 1)
    statement = (question.working or "").replace("-", "−")
    working = paragraph(locale.say(shown(statement)), width, 9.5) if statement and statement not in lines else None
    return column([asked, answer, working, _drawn(question, width, locale)], 2)


def _by_bin(question: SortIt) -> Iterator[Text]:
    view = question.view()
    for place, name in enumerate(view.bins):
        if inside := tuple(item.label for item, at in zip(view.items, question.key, strict=True) if at == place):
            yield _("{bin}: {items}", bin=name, items=Series(inside, "; "))


def _answer(question: AnyQuestion) -> Text:
    if isinstance(question, WriteIt):
        sample = question.sample
        return _("Answers will vary. For example: {sample}", sample=sample) if sample else _("Answers will vary.")
    if not question.is_marked:
        return _("Any choice will do.")
    key = question.describe(question.key)
    if isinstance(question, BuildIt) and question.key is not None:
        return _("Any polygon that fits, like this one.")
    if isinstance(question, Puzzle):
        return _("One way is {move}.", move=key)
    if isinstance(question, PointIt) and any(map(question.mark, question.wrong_answers())):
        return _("{answer}. Other places are right too.", answer=Capitalised(key))
    return _typed(question) if isinstance(question, TypeIt) else key


def _typed(question: TypeIt) -> Text:
    """With what else the screen would take."""
    key = as_number(question.key)
    if isinstance(question, OwnNumber) and question.wanted_form == "exact":
        return _("{answer}, written just like that", answer=question.key_in_words)
    if isinstance(question, OwnNumber) and question.wanted_form == "improper":
        return _("{answer}, or an equal fraction", answer=question.key_in_words)
    if key.form == "whole":
        return question.key_in_words
    top, bottom = key.value.numerator, key.value.denominator
    if any(question.mark(f"{100 * top + nudge}/{100 * bottom}") for nudge in (-1, 1)):
        return _("Many answers are right, such as {answer}.", answer=question.key_in_words)
    if all(question.mark(f"{top * times}/{bottom * times}") for times in (1, 7)):
        return _("{answer}, or an equal amount", answer=question.key_in_words)
    return question.key_in_words


def _drawn(question: AnyQuestion, width: float, locale: Locale) -> Block | None:
    if isinstance(question, ShadeIt):
        return of_scene(shading_bars(question.size, question.wholes, question.key)).scaled(0.36)
    if isinstance(question, PointIt):
        return figure(question.scene(question.key, 360), width)
    if isinstance(question, PlotIt):
        return figure(question.scene(question.key, 240), width)
    if isinstance(question, Puzzle):
        return table(puzzle_squares(question, 46, locale, solved=True), width, 12)
    if isinstance(question, BuildIt) and (shape := question.key):
        on_pegs = (dot_paper(grid, 10, corners) for grid in GRIDS if (corners := pegs_under(shape, grid)))
        return next(on_pegs, None) or figure(polygon_scene(shape, size=(160, 120)), width)
    return None
