"""Every kind of exercise, and the skill that it practises."""

from collections.abc import Callable

from ..core.inputs import one_of
from ..core.settings import Settings
from ..games.chance import Chance
from .forms import Exercise
from .fractions import comparing as sizes
from .fractions import naming as names
from .fractions import puzzles
from .shapes import angles as parts
from .shapes import sorting as classes

_BY_SKILL: dict[str, list[Callable[[Chance], Exercise]]] = {
    "naming": [names.equal_parts, names.shade_fraction, names.name_fraction, names.number_line_point],
    "equivalence": [
        names.shade_equivalent,
        names.missing_number,
        names.lowest_terms,
        names.sort_equivalent,
        puzzles.capture_with_equivalent,
    ],
    "comparing": [sizes.does_it_capture, sizes.fewest_to_capture, sizes.sort_against_half, sizes.compare_fractions],
    "improper": [names.shade_improper, names.improper_to_mixed, names.mixed_to_improper],
    "adding": [
        sizes.add_fractions,
        sizes.subtract_fractions,
        sizes.missing_part,
        puzzles.split_fraction,
        puzzles.capture_two,
    ],
    "strategy": [sizes.count_rolls, sizes.likelier_fraction, puzzles.block_square, puzzles.unusable_square],
    "angles": [parts.angle_kind, parts.wider_angle, parts.count_angles, parts.build_angles],
    "sides": [parts.count_sides, parts.two_sides, parts.count_parallel_pairs, parts.sort_by_sides, parts.build_sides],
    "sorting": [classes.read_card, classes.sort_by_angles, classes.sort_by_two_cards],
    "quadrilaterals": [classes.is_it_a, classes.always_or_sometimes, classes.build_quadrilateral],
    "arguing": [classes.possible_or_not, classes.build_for_cards],
}
_MAKERS = {make.__name__: make for makers in _BY_SKILL.values() for make in makers}
SKILL_OF = {make.__name__: skill for skill, makers in _BY_SKILL.items() for make in makers}
_RECENT = 4


def as_kind(given: object) -> str:
    return one_of(given, "The kind of exercise", SKILL_OF)


def exercise(kind: str, seed: object, number: int, settings: Settings) -> Exercise:
    """The same for everyone with this seed. Within a run of four, questions differ if they can."""
    made: list[Exercise] = []
    for position in range(number - number % _RECENT, number + 1):
        seen = {(each.prompt, each.picture, each.describe(each.key)) for each in made}
        for attempt in range(8):
            chance = Chance("exercise", kind, seed, position, attempt)
            fresh = classes.is_it_a(chance, settings.trapezoid) if kind == "is_it_a" else _MAKERS[kind](chance)
            if (fresh.prompt, fresh.picture, fresh.describe(fresh.key)) not in seen:
                break
        made.append(fresh)
    return made[-1]
