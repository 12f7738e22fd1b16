"""Help with tenths and hundredths, drawn in squares."""

from dataclasses import replace

from ....core.fractions.expressions import Sum, sign_between
from ....core.fractions.reading import as_number
from ....core.fractions.written import TypedNumber, WrittenFraction, over, piece_name, plainly
from ....core.messages import _, sentences
from ....drawing.questions.decimal_pictures import MOST_SQUARES, Grid, grids
from ....drawing.scene import Scene
from ....explanations.explanation import Step
from ....explanations.fractions.renaming import as_one_fraction, to_decimal
from ....explanations.fractions.signs import objecting
from ....explanations.fractions.sums import size_of
from ....explanations.notation.expressions import changed
from ....explanations.steps import Working
from ...forms import asking_about
from ..comparing import comparing_steps
from ..numbers import DECIMAL_SIZES, decimal, summed

_LONGEST_CAPTION = 8


def in_decimal_pieces(number: TypedNumber) -> WrittenFraction:
    """Its own if they are tenths or hundredths, or else the coarser of those that it can be cut into."""
    if number.part.denominator in DECIMAL_SIZES:
        return number.improper
    return over(number.value, 10 if 10 % number.part.denominator == 0 else 100)


def squares(*numbers: TypedNumber, size: int = 0) -> Scene:
    """Under the names that they have. With a size, all are cut into those pieces."""
    return grids(*(Grid(over(each.value, size) if size else in_decimal_pieces(each), str(each)) for each in numbers))


def beside_the_answer(shown: TypedNumber, typed: TypedNumber, misconception: str | None) -> Step:
    """The pupil's answer is drawn too, if squares can show it."""
    fits = 0 <= typed.value <= MOST_SQUARES and 100 % typed.value.denominator == 0
    found = objecting(typed, sign_between(typed.value, shown.value), shown)
    picture = squares(shown, typed) if fits and len(str(typed)) <= _LONGEST_CAPTION else squares(shown)
    return Step(sentences(found, asking_about(misconception)), picture=picture)


def decimal_comparing_steps(left: TypedNumber, right: TypedNumber) -> list[Step]:
    size = max(left.part.denominator, right.part.denominator)
    first, *rest = (replace(each, picture=squares(left, right, size=size)) for each in comparing_steps(left, right))
    return [replace(first, picture=squares(left, right)) if rest else first, *rest]


def decimal_sum_steps(worked: Sum) -> list[Step]:
    """For two numbers in tenths or hundredths."""
    working, size, taken = Working(worked), size_of(worked), int(worked.terms[1].negative)
    sizes = [replace(number, negative=False) for number in worked.numbers]
    if meanings := sentences(*map(as_one_fraction, sizes)):
        working.then(meanings, summed([plainly(each.improper) for each in sizes], taken), squares(*sizes))
    alike = [plainly(over(each.value, size)) for each in sizes]
    if len({each.part.denominator for each in sizes}) > 1:
        text = _("Make the pieces the same size. Each tenth is 10 hundredths.")
        working.then(text, summed(alike, taken), squares(*alike))
    result = plainly(over(worked.value, size))
    text = _(
        "Count the {pieces}: {counts} = {count}.",
        pieces=piece_name(size),
        counts=summed([as_number(each.part.numerator) for each in alike], taken),
        count=result.part.numerator,
    )
    working.then(text, changed(result), squares(result))
    return working.steps


def writing_as_decimal(amount: WrittenFraction) -> Step:
    return replace(to_decimal(amount)[0], picture=squares(decimal(amount)))
