"""Puzzles on a small board. Each is built around a move, so each can be solved."""

from collections.abc import Callable, Sequence
from fractions import Fraction

from ...core.fractions.written import HALF, WrittenFraction, piece_name
from ...core.messages import _, listed
from ...core.rules.claim_search import can_make_any
from ...core.rules.dice import as_dice
from ...core.rules.squares import Square
from ...drawing.fractions.squares import board_scene
from ...explanations.explanation import Explanation, Step
from ...explanations.fractions.statements import explain_claim
from ...games.chance import Chance
from ..forms import ChooseIt, Exercise, Item, Puzzle
from .naming import renamed_pair


def _puzzle(
    chance: Chance,
    prompt: Callable[[WrittenFraction], str],
    move: Sequence[tuple[Square, int]],
    others: Sequence[Square],
    **goal: int,
) -> Exercise:
    placed = chance.shuffled([*move, *((square, 0) for square in others)])
    squares = tuple(square for square, _count in placed)
    solution = tuple((index, count) for index, (_square, count) in enumerate(placed) if count)
    target = WrittenFraction.of(sum(Fraction(count, square.denominator) for square, count in move))
    sizes = listed(piece_name(size) for size in sorted({square.denominator for square, _count in move}))
    return Puzzle(
        prompt=prompt(target),
        squares=squares,
        target=target,
        solution=solution,
        captures=goal.get("captures", 0),
        blocks=goal.get("blocks", 0),
        hint=_("Look at the {pieces}.", pieces=sizes),
        explain=lambda _answer: explain_claim(squares, 0, target, solution),
    )


def capture_with_equivalent(chance: Chance) -> Exercise:
    given, finer = renamed_pair(chance)
    while given.value <= HALF:
        given, finer = renamed_pair(chance)
    others = chance.shuffled(size for size in (3, 4, 5, 7, 8, 10) if size % given.denominator)[:2]
    move = [(Square(finer.denominator), finer.numerator)]
    return _puzzle(
        chance,
        lambda target: _("Capture a square with {target}.", target=target),
        move,
        [Square(size) for size in others],
        captures=1,
    )


def split_fraction(chance: Chance) -> Exercise:
    first, second = chance.choice(((2, 3), (2, 4), (3, 4), (2, 5), (4, 6), (2, 8), (4, 8), (3, 6), (2, 6)))
    counts = chance.choice(
        [(a, b) for a in range(1, first) for b in range(1, second) if a * second + b * first < first * second]
    )
    # The other player has the rest, so that no square is enough alone.
    move = [(Square(size, (0, size - count)), count) for size, count in zip((first, second), counts, strict=True)]
    decoy = Square(size := chance.choice((7, 9, 11)), (0, size - 2))
    return _puzzle(chance, lambda target: _("Show {target}, using more than one square.", target=target), move, [decoy])


def capture_two(chance: Chance) -> Exercise:
    first, second = chance.choice(((2, 3), (2, 4), (3, 4), (4, 6), (3, 6), (4, 8), (2, 6), (2, 5)))
    nearly = [Square(size, (size // 2, 0)) for size in (first, second)]
    return _puzzle(
        chance,
        lambda target: _("You are the stripes. Capture two squares with {target}.", target=target),
        [(square, 1) for square in nearly],
        [Square(chance.choice((8, 10, 12)))],
        captures=2,
    )


def block_square(chance: Chance) -> Exercise:
    size = chance.choice((4, 6, 8, 10, 12))
    needed = chance.choice([count for count in range(1, size // 2 + 1) if Fraction(count, size).denominator < size])
    move = [(Square(size, (size // 2 - needed, size // 2)), needed)]
    others = [Square(other, (0, chance.between(0, 1))) for other in chance.shuffled((3, 4, 5, 6))[:2]]
    return _puzzle(
        chance,
        lambda target: _("You are the stripes. Block a square with {target}.", target=target),
        move,
        others,
        blocks=1,
    )


def unusable_square(chance: Chance) -> Exercise:
    faces, useless = chance.choice((((1, 2, 3, 4), 5), ((1, 2, 3, 4, 5, 6), 7), ((1, 2, 4, 8), 3), ((2, 3, 4, 6), 5)))
    values = as_dice(faces).values
    usable = [size for size in (2, 3, 4, 6, 8, 10, 12) if can_make_any([(size, size)], values)]
    sizes = chance.shuffled([useless, *chance.shuffled(usable)[:2]])
    steps = []
    for size in sizes:
        example = next((value for value in values if can_make_any([(size, size)], [value])), None)
        if example:
            steps.append(Step(_("{pieces} can show {example}.", pieces=piece_name(size).capitalize(), example=example)))
    steps.append(Step(_("No fraction from these dice can be shown in {pieces} alone.", pieces=piece_name(useless))))
    return ChooseIt(
        prompt=_(
            "Each die has the numbers {faces}. Which square cannot show any roll on its own?", faces=listed(faces)
        ),
        picture=board_scene([Square(size) for size in sizes], names=("", ""), height=150)._replace(targets=()),
        options=[Item(piece_name(size).capitalize()) for size in sizes],
        right=sizes.index(useless),
        hint=_("Which bottom numbers can you roll? Which squares can be cut that way?"),
        explain=lambda _answer: Explanation(_("Which squares suit these dice?"), tuple(steps)),
    )
