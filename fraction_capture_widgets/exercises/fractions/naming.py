"""Exercises on naming fractions, and on their other names."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from math import gcd

from ...core.fractions import mistakes as mistakes
from ...core.fractions.written import TypedNumber, WrittenFraction, piece_name
from ...core.messages import _
from ...drawing.fractions.amounts import bar, bars, number_line, uneven_bar
from ...explanations.explanation import Explanation, Step
from ...explanations.fractions.renaming import cut_again, meaning, to_mixed, to_one_fraction
from ...explanations.fractions.statements import explain_shading, explain_text
from ...games.chance import Chance
from ..forms import ChooseIt, Exercise, Item, ShadeIt, SortIt, TypeIt

GRADE_3 = (2, 3, 4, 6, 8)
GRADE_4 = (2, 3, 4, 5, 6, 8, 10, 12)


def proper(chance: Chance, sizes: Sequence[int] = GRADE_4, *, lowest: bool = False) -> WrittenFraction:
    fractions = [(top, size) for size in sizes for top in range(1, size) if not lowest or gcd(top, size) == 1]
    return WrittenFraction(*chance.choice(fractions))


def renamed_pair(chance: Chance) -> tuple[WrittenFraction, WrittenFraction]:
    """A fraction in lowest terms, and the same amount in finer pieces, up to twelfths."""
    given = proper(chance, (2, 3, 4, 5, 6), lowest=True)
    factor = chance.choice([factor for factor in range(2, 7) if given.denominator * factor <= 12])
    return given, WrittenFraction(given.numerator * factor, given.denominator * factor)


def _meaning(fraction: WrittenFraction) -> Explanation:
    return Explanation(_("What is {fraction}?", fraction=fraction), (meaning(fraction),))


def equal_parts(chance: Chance) -> Exercise:
    size = chance.choice((3, 4, 6))
    uneven = [chance.choice((1, 4)), *chance.shuffled([2, 3, 2, 1, 3][: size - 1])]
    if uneven[0] * size == sum(uneven):
        uneven[0] += 2
    widths = chance.shuffled([[1] * size, uneven, [1] * (size + 1)])
    right, unit = widths.index([1] * size), WrittenFraction(1, size)
    fair = Step(_("The pieces must all be the same size, and there must be {size} of them.", size=size))
    return ChooseIt(
        prompt=_("Which bar has {fraction} shaded?", fraction=unit),
        options=[Item(_("Bar {letter}", letter=k), uneven_bar(each, 1)) for k, each in zip("ABC", widths, strict=True)],
        right=right,
        diagnose=lambda chosen: "counts_pieces_ignores_size" if widths[chosen] == uneven else "part_to_part",
        hint=_("Count all the pieces. Are they all the same size?"),
        explain=lambda _answer: replace(_meaning(unit), steps=(fair, meaning(unit))),
    )


def shade_fraction(chance: Chance) -> Exercise:
    target = proper(chance, GRADE_3)
    return ShadeIt(
        prompt=_("Shade {fraction} of the bar.", fraction=target),
        target=target,
        size=target.denominator,
        hint=_("The top number says how many pieces to shade."),
        explain=lambda _answer: _meaning(target),
    )


def name_fraction(chance: Chance) -> Exercise:
    shaded = proper(chance, (3, 4, 5, 6, 8))
    return TypeIt(
        prompt=_("What fraction of the bar is shaded?"),
        picture=bars(bar(shaded), labelled=False),
        value=shaded.value,
        written=str(shaded),
        diagnose=lambda typed: mistakes.in_naming(shaded, typed.part) if typed.form == "fraction" else None,
        hint=_("Count the shaded pieces for the top. Count all the pieces for the bottom."),
        explain=lambda _answer: _meaning(shaded),
    )


def number_line_point(chance: Chance) -> Exercise:
    point = proper(chance, GRADE_3[1:])
    text = _(
        "From 0 to 1 there are {size} equal steps, so each is 1/{size}. The dot is at the end of step {count}.",
        size=point.denominator,
        count=point.numerator,
    )
    shown = Step(text, picture=number_line([point], point.denominator))
    return TypeIt(
        prompt=_("Which fraction is at the dot?"),
        picture=number_line([point], point.denominator, labelled=False),
        value=point.value,
        written=str(point),
        diagnose=lambda typed: mistakes.in_naming(point, typed.part) if typed.form == "fraction" else None,
        hint=_("Count the steps between the marks, not the marks. How many steps make 1?"),
        explain=lambda _answer: Explanation(_("Where is {fraction}?", fraction=point), (shown,)),
    )


def shade_equivalent(chance: Chance) -> Exercise:
    given, finer = renamed_pair(chance)
    size = finer.denominator
    return ShadeIt(
        prompt=_("This bar is cut into {pieces}. Shade {fraction} of it.", pieces=piece_name(size), fraction=given),
        target=given,
        size=size,
        hint=_("How many {small} make one {large}?", small=piece_name(size), large=piece_name(given.denominator, 1)),
        explain=lambda _answer: explain_text(f"{given} = {finer}"),
    )


def missing_number(chance: Chance) -> Exercise:
    given, finer = renamed_pair(chance)
    size = finer.denominator

    def diagnose(typed: TypedNumber) -> str | None:
        answer = WrittenFraction(typed.part.numerator, size) if typed.form == "whole" else typed.part
        return mistakes.in_renaming(given, answer)

    return TypeIt(
        prompt=_("{given} is how many {pieces}?", given=given, pieces=piece_name(size)),
        value=Fraction(finer.numerator),
        written=str(finer.numerator),
        counts=True,
        in_pieces=size,
        diagnose=diagnose,
        hint=_(
            "What do you multiply {bottom} by to get {size}? Do the same to the top.",
            bottom=given.denominator,
            size=size,
        ),
        explain=lambda _answer: Explanation(_("Rename {given}", given=given), (cut_again(given, size),)),
    )


def lowest_terms(chance: Chance) -> Exercise:
    lowest, given = renamed_pair(chance)
    return TypeIt(
        prompt=_("Write {fraction} in lowest terms.", fraction=given),
        picture=bars(bar(given)),
        value=lowest.value,
        written=str(lowest),
        form="lowest",
        diagnose=lambda typed: mistakes.in_renaming(given, typed.part) if typed.form == "fraction" else None,
        hint=_("Find the biggest number that goes into both the top and the bottom."),
        explain=lambda _answer: explain_text(str(given)),
    )


def sort_equivalent(chance: Chance) -> Exercise:
    given = proper(chance, (2, 3, 4), lowest=True)
    top, bottom = given.numerator, given.denominator
    same = [WrittenFraction(top * factor, bottom * factor) for factor in chance.shuffled((2, 3, 4))[:2]]
    shift = chance.between(1, 2)
    others = [WrittenFraction(top + shift, bottom + shift), WrittenFraction(top, bottom * chance.between(2, 3))]
    items = chance.shuffled(same + others)
    places = tuple(int(item not in same) for item in items)

    def first_slip(answer: Sequence[int]) -> WrittenFraction:
        return next((item for item, a, b in zip(items, answer, places, strict=True) if a != b), same[0])

    return SortIt(
        prompt=_("Which of these are equal to {fraction}?", fraction=given),
        items=[Item(str(item)) for item in items],
        bins=(_("Equal"), _("Not equal")),
        places=places,
        diagnose=lambda answer: mistakes.in_renaming(given, first_slip(answer)),
        hint=_("For an equal fraction, the top and the bottom are multiplied by the same number."),
        explain=lambda answer: explain_text(f"{given} = {first_slip(answer)}"),
    )


def _improper(chance: Chance) -> tuple[WrittenFraction, TypedNumber]:
    part = proper(chance, (2, 3, 4, 5, 6, 7, 8), lowest=True)
    mixed = TypedNumber("mixed", part, chance.between(1, 2))
    return mixed.improper, mixed


def shade_improper(chance: Chance) -> Exercise:
    target, _mixed = _improper(chance)
    size = target.denominator
    return ShadeIt(
        prompt=_("Each bar is one whole. Shade {fraction}.", fraction=target),
        target=target,
        size=size,
        wholes=3,
        hint=_("One bar holds only {size} pieces. Go on to the next bar.", size=size),
        explain=lambda answer: explain_shading(
            target, [] if answer == target.numerator else [WrittenFraction(answer, size)]
        ),
    )


def improper_to_mixed(chance: Chance) -> Exercise:
    given, mixed = _improper(chance)
    return TypeIt(
        prompt=_("Write {fraction} as a mixed number. Leave a space after the wholes.", fraction=given),
        value=given.value,
        written=str(mixed),
        form="mixed",
        diagnose=lambda typed: mistakes.in_answer(given, typed.improper),
        hint=_("{size} pieces make one whole. How many wholes can you fill, and what is left?", size=given.denominator),
        explain=lambda _answer: Explanation(_("What is {sum}?", sum=given), tuple(to_mixed(given))),
    )


def mixed_to_improper(chance: Chance) -> Exercise:
    improper, given = _improper(chance)
    return TypeIt(
        prompt=_("Write {number} as one fraction.", number=given),
        value=improper.value,
        written=str(improper),
        form="improper",
        diagnose=lambda typed: mistakes.in_answer(improper, typed.improper),
        hint=_("Cut each whole into {pieces}, and count them all.", pieces=piece_name(improper.denominator)),
        explain=lambda _answer: Explanation(_("What is {sum}?", sum=given), tuple(to_one_fraction(given))),
    )
