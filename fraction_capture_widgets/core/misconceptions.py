"""The mistakes that we recognise, and what to ask a pupil who seems to have made one."""

from .judgement import Judgement
from .messages import Message, Text, _, sentences
from .values import Value


class Misconception(Value):
    question: Message
    """For the pupil. One wrong answer is a hint, not a diagnosis, so it is a question."""
    label: Message
    """For the teacher."""
    lesson: int
    """The lesson that deals with it."""


# Where several fit, the first one here wins.
MISCONCEPTIONS = {
    "adds_tops_and_bottoms": Misconception(
        _("Did you add or take away the bottom numbers too?"), _("Adds the denominators as well as the numerators"), 5
    ),
    "keeps_larger_denominator": Misconception(
        _("Did you make the pieces the same size before you counted them?"), _("Adds numerators without renaming"), 5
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
    "one_card_only": Misconception(_("Did you check both cards?"), _("Checks only one of two properties"), 9),
    "at_least_means_exactly": Misconception(
        _("Can “at least” mean more than that number, too?"), _("Reads “at least” as “exactly”"), 9
    ),
}


def first_that_fits(**fits: object) -> str | None:
    return next((name for name in MISCONCEPTIONS if fits.get(name)), None)


def wrong(message: Text, misconception: str | None, *, allowed: bool = True) -> Judgement:
    """The verdict on a wrong answer, with the misconception's question after it."""
    if misconception:
        message = sentences(message, MISCONCEPTIONS[misconception].question)
    return Judgement(correct=False, allowed=allowed, message=message, misconception=misconception)
