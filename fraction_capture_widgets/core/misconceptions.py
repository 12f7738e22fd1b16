"""The mistakes that we recognise, and what to ask a pupil who seems to have made one."""

from .judgement import Judgement
from .messages import Message, Text, _, sentences
from .values import Value


class Misconception(Value):
    question: Message
    """For the pupil. One wrong answer is a hint, not a diagnosis, so it is a question."""
    label: Message
    """For the teacher."""
    lesson: int | str
    """The lesson that deals with it."""


# Where several fit, the first one here wins. The first seventeen are in saved work, and keep their meaning.
MISCONCEPTIONS = {
    "adds_tops_and_bottoms": Misconception(
        _("Did you add or take away the bottom numbers too?"), _("Adds the denominators as well as the numerators"), 5
    ),
    "keeps_larger_denominator": Misconception(
        _("Did you count the pieces without making them the same size?"), _("Adds numerators without renaming"), 5
    ),
    "bigger_denominator_is_bigger": Misconception(
        _("When a whole is cut into more pieces, is each piece bigger or smaller?"),
        _("Thinks a bigger denominator makes a bigger fraction"),
        3,
    ),
    "counts_pieces_ignores_size": Misconception(
        _("Did you count the pieces without checking their size?"), _("Counts pieces and ignores their size"), 2
    ),
    "adds_to_make_equivalent": Misconception(
        _("Did you add or take away the same number at the top and the bottom?"),
        _("Adds, rather than multiplies, to make an equivalent fraction"),
        2,
    ),
    "scales_one_term": Misconception(
        _("Did you change only the top, or only the bottom?"), _("Scales only the top or only the bottom"), 2
    ),
    "part_to_part": Misconception(
        _("Did you count all the equal parts of the whole, or only the ones left over?"),
        _("Compares part with part, not part with whole"),
        1,
    ),
    "stops_at_one_whole": Misconception(
        _("Did you stop at one whole, when this fraction is more than that?"), _("Stops at one whole"), 4
    ),
    "inverts_fraction": Misconception(
        _("Did you swap the top and bottom numbers?"), _("Swaps numerator and denominator"), 4
    ),
    "half_is_enough": Misconception(
        _("Is that more than half, or exactly half?"), _("Takes exactly half as more than half"), 3
    ),
    "tilted_shape": Misconception(
        _("Does turning a shape change its corners?"), _("Misses a square or a right angle when it is turned"), 7
    ),
    "arm_length": Misconception(
        _("Did you look at how long the sides are, or at how wide they open?"),
        _("Judges an angle by the length of its sides"),
        7,
    ),
    "no_class_inclusion": Misconception(
        _("Can one shape have more than one name?"), _("Denies that a square is a rectangle or a rhombus"), 10
    ),
    "equal_sides_means_right_angles": Misconception(
        _("Its sides are equal, but are its corners square?"), _("Takes equal sides to mean right angles"), 10
    ),
    "meeting_means_perpendicular": Misconception(
        _("The sides meet, but do they make a square corner?"), _("Takes sides that meet as perpendicular"), 8
    ),
    "one_card_only": Misconception(_("Did you check both things?"), _("Checks only one of two properties"), 9),
    "at_least_means_exactly": Misconception(
        _("Can “at least” mean more than that number, too?"), _("Reads “at least” as “exactly”"), 9
    ),
    "keeps_a_denominator": Misconception(
        _("Did you keep one of the bottom numbers, without making the pieces the same size?"),
        _("Keeps the smaller denominator when adding"),
        5,
    ),
    "renames_only_bottoms": Misconception(
        _("Did you change the bottom numbers, but not the tops?"),
        _("Finds a common denominator, but leaves the numerators"),
        5,
    ),
    "renames_only_one": Misconception(
        _("Did you rename only one of the fractions?"), _("Renames only one of the fractions"), 5
    ),
    "adds_only_bottoms": Misconception(
        _("Did you add or take away only the bottom numbers?"), _("Adds only the denominators"), 5
    ),
    "other_operation": Misconception(
        _("Look again. Should you add, take away or multiply?"), _("Does another operation than the one asked for"), 5
    ),
    "works_crosswise": Misconception(
        _("Did you put the top of one fraction with the bottom of the other?"), _("Works crosswise"), 5
    ),
    "smaller_from_larger": Misconception(
        _("Did you take the fractions away the wrong way round?"),
        _("Takes the smaller part from the larger"),
        "adding-like-pieces",
    ),
    "regroups_with_ten": Misconception(
        _("How many of these pieces make one whole? Is it ten?"),
        _("Regroups a whole as ten pieces"),
        "adding-like-pieces",
    ),
    "regroups_without_wholes": Misconception(
        _("When you swapped between a whole and its pieces, did you change the number of wholes?"),
        _("Regroups, but leaves the wholes as they were"),
        "adding-like-pieces",
    ),
    "whole_into_top": Misconception(
        _("Did you count a whole as just one piece?"), _("Puts a whole number into the numerator"), 4
    ),
    "converts_mixed_wrongly": Misconception(
        _("How many pieces make each whole, and how many are left over?"), _("Converts mixed numbers wrongly"), 4
    ),
    "product_keeps_denominator": Misconception(
        _("Did you keep the bottom number, as you do when you add?"),
        _("Keeps the denominator when multiplying"),
        "copies-and-shares",
    ),
    "multiplies_both_terms": Misconception(
        _("Did you multiply the bottom as well as the top?"),
        _("Multiplies both terms by a whole number"),
        "copies-and-shares",
    ),
    "multiplies_the_bottom": Misconception(
        _("Did you multiply the bottom instead of the top?"),
        _("Multiplies the denominator by a whole number"),
        "copies-and-shares",
    ),
    "multiplies_part_of_mixed": Misconception(
        _("Did you multiply only part of the mixed number?"),
        _("Multiplies only part of a mixed number"),
        "copies-and-shares",
    ),
    "stops_at_one_part": Misconception(
        _("That is one of the equal groups. How many groups do you need?"),
        _("Stops at one part of an amount"),
        "copies-and-shares",
    ),
    "subtracts_for_of": Misconception(
        _("Did you take away, instead of sharing into equal groups?"),
        _("Subtracts to find a fraction of an amount"),
        "copies-and-shares",
    ),
    "scales_differently": Misconception(
        _("Did you multiply or divide the top and the bottom by different numbers?"),
        _("Scales the top and the bottom by different numbers"),
        2,
    ),
    "compares_tops": Misconception(
        _("Did you look only at the top numbers?"), _("Compares by numerators alone"), "comparing-fractions"
    ),
    "compares_gaps": Misconception(
        _("Did you count the missing pieces without checking their size?"),
        _("Compares by how many pieces are missing"),
        3,
    ),
    "compares_bottoms": Misconception(
        _("Did you look only at the bottom numbers?"), _("Compares by denominators alone"), "comparing-fractions"
    ),
    "copies_digits": Misconception(
        _("Did you copy the digits? How many tenths or hundredths is it?"),
        _("Copies digits between a fraction and a decimal"),
        "tenths-and-hundredths",
    ),
    "longer_decimal_is_bigger": Misconception(
        _("Did you choose the one with more digits? Which has more tenths?"),
        _("Takes the longer decimal as the larger"),
        "tenths-and-hundredths",
    ),
    "counts_ticks": Misconception(
        _("Did you count the marks, or the steps between them?"),
        _("Counts marks on a number line or ruler, not steps"),
        "number-line",
    ),
    "whole_line_is_one": Misconception(
        _("Where is 1 on this line? Is it at the end?"), _("Takes the whole number line as 1"), "number-line"
    ),
    "other_protractor_scale": Misconception(
        _("Which scale starts at 0 on the arm of the angle?"), _("Reads the protractor's other scale"), 7
    ),
    "halving_line_is_symmetry": Misconception(
        _("If you fold the shape, does one half land exactly on the other?"),
        _("Takes any halving line for a line of symmetry"),
        "symmetry",
    ),
    "swaps_acute_and_obtuse": Misconception(
        _("Which name means narrower than a square corner, and which means wider?"), _("Swaps acute and obtuse"), 7
    ),
    "swaps_parallel_and_perpendicular": Misconception(
        _("Which name means never meeting, and which means a square corner?"), _("Swaps parallel and perpendicular"), 8
    ),
    "reverses_family_statement": Misconception(
        _("Try it each way round. Is it true both ways, or only one?"),
        _("Runs a statement about families backwards"),
        10,
    ),
    "one_acute_angle_is_enough": Misconception(
        _("How many of its angles must be acute, to make an acute triangle?"),
        _("Takes one acute angle as enough for an acute triangle"),
        "triangles",
    ),
    "one_name_for_a_triangle": Misconception(
        _("Which names tell about a triangle’s angles, and which tell about its sides?"),
        _("Denies that a triangle has one name by its angles and another by its sides"),
        "triangles",
    ),
    "gives_the_other_part": Misconception(
        _("That is the other part. Which part does the question ask for?"),
        _("Gives the other part, and not the one asked for"),
        5,
    ),
}


def first_that_fits(**fits: object) -> str | None:
    return next((name for name in MISCONCEPTIONS if fits.get(name)), None)


def wrong(message: Text, misconception: str | None, *, allowed: bool = True) -> Judgement:
    """The verdict on a wrong answer, with the misconception's question after it."""
    if misconception:
        message = sentences(message, MISCONCEPTIONS[misconception].question)
    return Judgement(correct=False, allowed=allowed, message=message, misconception=misconception)
