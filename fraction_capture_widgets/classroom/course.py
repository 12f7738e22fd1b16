"""The thirteen lessons, the skills that they teach, and a pupil's progress through them."""

from typing import NamedTuple

from ..core.messages import Message, _
from ..session.record.entries import EXIT
from ..session.record.record import Record

QUESTIONS_FOR_STARS = 3


class LessonInfo(NamedTuple):
    stem: str
    title: Message


LESSONS = (
    LessonInfo("00-start-here", _("Start here")),
    LessonInfo("01-equal-parts", _("Equal parts")),
    LessonInfo("02-equivalent-fractions", _("Equivalent fractions")),
    LessonInfo("03-more-than-half", _("More than half")),
    LessonInfo("04-more-than-a-whole", _("More than a whole")),
    LessonInfo("05-splitting-a-fraction", _("Splitting a fraction")),
    LessonInfo("06-dice-and-strategy", _("Dice and strategy")),
    LessonInfo("07-angles", _("Angles")),
    LessonInfo("08-sides", _("Sides")),
    LessonInfo("09-two-properties", _("Two properties at once")),
    LessonInfo("10-quadrilateral-family", _("The quadrilateral family")),
    LessonInfo("11-impossible-cards", _("Impossible cards")),
    LessonInfo("12-design-your-own", _("Design your own")),
)

SKILLS = {
    "naming": (_("Naming fractions"), 1),
    "equivalence": (_("Equivalent fractions"), 2),
    "comparing": (_("Comparing fractions"), 3),
    "improper": (_("Improper and mixed forms"), 4),
    "adding": (_("Adding and splitting"), 5),
    "strategy": (_("Chance and strategy"), 6),
    "fraction_game": (_("Shading a roll in the game"), 2),
    "angles": (_("Angles"), 7),
    "sides": (_("Sides"), 8),
    "sorting": (_("Reading and sorting by cards"), 9),
    "quadrilaterals": (_("Naming quadrilaterals"), 10),
    "arguing": (_("Possible or impossible"), 11),
    "polygon_game": (_("Taking polygons in the game"), 9),
}
"""Each skill's name, and the lesson that teaches it."""


def progress(record: Record) -> dict[int, int]:
    """For each lesson that was started, how many of its exit questions are right."""
    right: dict[int, int] = {}
    for (lesson, name), place in record.places.items():
        if isinstance(lesson, int) and place.has_work:
            right.setdefault(lesson, 0)
            if name.startswith(EXIT) and place.right:
                right[lesson] += 1
    return {lesson: min(right[lesson], QUESTIONS_FOR_STARS) for lesson in sorted(right)}
