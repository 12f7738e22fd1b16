"""The thirteen lessons, the skills that they teach, and a pupil's progress through them."""

from typing import NamedTuple

from ..core.errors import InputError
from ..core.inputs import one_of, typed_text, whole_number
from ..core.messages import Message, Text, _, quoted
from ..session.record.entries import EXIT, LessonId
from ..session.record.record import Place, Record, in_time

QUESTIONS_FOR_STARS = 3
PLAY = "play"
"""Stands for a lesson on the page that has only the games."""


class LessonInfo(NamedTuple):
    stem: str
    title: Message

    @property
    def name(self) -> str:
        return self.stem.lstrip("0123456789-")

    @property
    def id(self) -> LessonId:
        """What its work is kept under: the number in its file's name, if that has one."""
        return int(self.stem[:2]) if self.stem[0].isdigit() else self.name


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

SKILLS: dict[str, tuple[Message, LessonId]] = {
    "naming": (_("Naming fractions"), 1),
    "number_line": (_("Fractions on a number line"), 1),
    "equivalence": (_("Equivalent fractions"), 2),
    "comparing": (_("Comparing fractions"), 3),
    "improper": (_("Improper and mixed forms"), 4),
    "like_adding": (_("Adding like pieces"), 5),
    "adding": (_("Adding and splitting"), 5),
    "decimals": (_("Tenths and hundredths"), 2),
    "multiplying": (_("Copies and shares"), 5),
    "strategy": (_("Chance and strategy"), 6),
    "fraction_game": (_("Shading a roll in the game"), 2),
    "angles": (_("Angles"), 7),
    "sides": (_("Sides"), 8),
    "triangles": (_("Triangles"), 7),
    "symmetry": (_("Symmetry"), 8),
    "sorting": (_("Reading and sorting by cards"), 9),
    "quadrilaterals": (_("Naming quadrilaterals"), 10),
    "arguing": (_("Possible or impossible"), 11),
    "polygon_game": (_("Taking polygons in the game"), 9),
}
"""Each skill's name, and the lesson that teaches it."""


class Progress(NamedTuple):
    """Through a lesson's exit questions."""

    right: int = 0
    written: int = 0
    of: int = QUESTIONS_FOR_STARS
    is_done: bool = False

    @property
    def stars(self) -> int:
        return min(self.right + self.written, self.of)


def progress(record: Record) -> dict[LessonId, Progress]:
    """For each lesson that was started, in the order of the course."""
    exits: dict[LessonId, list[Place]] = {}
    for (lesson, name), place in record.places.items():
        if place.has_work and lesson not in (PLAY, ""):
            exits.setdefault(lesson, []).extend([place] if name.startswith(EXIT) else [])
    order = {lesson.id: place for place, lesson in enumerate(LESSONS)}
    started = sorted(exits, key=lambda lesson: (order.get(lesson, len(order)), str(lesson)))
    return {lesson: _through(exits[lesson]) for lesson in started}


def lesson_id(given: object, title: object = None) -> tuple[LessonId, str | None]:
    """What a lesson's work is kept under, and its title if it is a teacher's own."""
    ours = {each.name: each.id for each in LESSONS} | {PLAY: PLAY}
    if not isinstance(given, str):
        lesson: LessonId = whole_number(given, _("The lesson's number"), 0, 999)
    elif given in ours or title is None:
        lesson = ours[one_of(given, _("Without a title, the lesson's name"), ours)]
    elif not (lesson := " ".join(typed_text(given).split())) or lesson.isdigit() or not lesson.isprintable():
        raise InputError(_("A lesson's name needs a letter in it, like “our-picnic”."))
    if title is None:
        return lesson, None
    if lesson in ours.values():
        raise InputError(_("{name} is one of our lessons. Give yours another name.", name=quoted(given)))
    if not (named := " ".join(typed_text(title).split())):
        raise InputError(_("A lesson's title cannot be empty."))
    return lesson, named


def lesson_title(lesson: LessonId, record: Record | None = None) -> Text:
    """A teacher's own lesson is known only by what its answers say."""
    if found := next((each for each in LESSONS if each.id == lesson), None):
        return found.title
    places = (place for (own, _name), place in record.places.items() if own == lesson) if record else ()
    titled = (entry for place in places for entry in place.entries if isinstance(entry.data.get("title"), str))
    if latest := max(titled, key=in_time, default=None):
        return str(latest.data["title"])
    return _("Lesson {number}", number=lesson) if isinstance(lesson, int) else lesson


def _through(exits: list[Place]) -> Progress:
    # A lesson that was finished stays so, even if it has since been given more questions.
    counts = (entry.data.get("of", QUESTIONS_FOR_STARS) for place in exits for entry in place.entries)
    of = max(1, min(counts, default=QUESTIONS_FOR_STARS))
    right, written = (sum(bool(place.right) for place in exits), sum(bool(place.said) for place in exits))
    return Progress(min(right, of), written, of, sum(place.is_settled for place in exits) >= of)
