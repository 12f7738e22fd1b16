"""The twenty lessons, the skills that they teach, and a pupil's progress through them."""

from typing import NamedTuple

from ..core.errors import InputError
from ..core.inputs import one_of, typed_text, whole_number
from ..core.messages import Message, Text, _, quoted
from ..language.set_titles import shown_title
from ..session.record.entries import CHECK, EXIT, LessonId, check_place
from ..session.record.record import Place, Record, in_time

QUESTIONS_FOR_STARS = 3
PLAY = "play"
"""Stands for a lesson on the page that has only the games."""


class LessonInfo(NamedTuple):
    stem: str
    title: Message
    unit: str
    grades: tuple[int, ...]
    """Whose paths it is on."""
    words: str = ""
    """The glossary's entries that it teaches."""

    @property
    def name(self) -> str:
        return self.stem.lstrip("0123456789-")

    @property
    def id(self) -> LessonId:
        """What its work is kept under: the number in its file's name, if that has one."""
        return int(self.stem[:2]) if self.stem[0].isdigit() else self.name


UNITS = {"start": _("First"), "fractions": _("Fractions"), "shapes": _("Shapes"), "enrichment": _("Enrichment")}
GRADES = {3: _("Grade 3"), 4: _("Grade 4"), 5: _("Grade 5")}
# Links and saved work depend on the stems, so a number in one says nothing of its place in the course.
LESSONS = (
    LessonInfo("00-start-here", _("Start here"), "start", (3, 4, 5), "fraction whole polygon side"),
    LessonInfo("01-equal-parts", _("Equal parts"), "fractions", (3,), "numerator denominator unit-fraction"),
    LessonInfo("number-line", _("On the number line"), "fractions", (3,), "number-line"),
    LessonInfo("02-equivalent-fractions", _("Equivalent fractions"), "fractions", (3, 4, 5), "equivalent lowest-terms"),
    LessonInfo("03-more-than-half", _("More than half"), "fractions", (3, 4)),
    LessonInfo("comparing-fractions", _("Comparing any two"), "fractions", (4, 5), "common-denominator"),
    LessonInfo("04-more-than-a-whole", _("More than a whole"), "fractions", (3, 4), "proper improper mixed-number"),
    LessonInfo("adding-like-pieces", _("Adding like pieces"), "fractions", (4, 5)),
    LessonInfo("05-splitting-a-fraction", _("Splitting a fraction"), "fractions", (5,)),
    LessonInfo("tenths-and-hundredths", _("Tenths and hundredths"), "fractions", (4,), "decimal hundredth"),
    LessonInfo("copies-and-shares", _("Copies and shares"), "fractions", (4, 5)),
    LessonInfo(
        "07-angles", _("Angles"), "shapes", (4, 5), "angle degree right-angle acute obtuse reflex protractor vertex"
    ),
    LessonInfo("08-sides", _("Sides"), "shapes", (4, 5), "parallel perpendicular equal-sides opposite"),
    LessonInfo(
        "triangles",
        _("Triangles"),
        "shapes",
        (4, 5),
        "equilateral isosceles scalene right-triangle acute-triangle obtuse-triangle",
    ),
    LessonInfo("symmetry", _("Symmetry"), "shapes", (4,), "symmetry diagonal regular"),
    LessonInfo(
        "09-two-properties",
        _("Two properties at once"),
        "shapes",
        (3, 4),
        "property at-least at-most exactly quadrilateral",
    ),
    LessonInfo(
        "10-quadrilateral-family",
        _("The quadrilateral family"),
        "shapes",
        (5,),
        "trapezoid parallelogram rectangle rhombus square kite dart",
    ),
    LessonInfo("06-dice-and-strategy", _("Dice and strategy"), "enrichment", (5,)),
    LessonInfo("11-impossible-cards", _("Impossible cards"), "enrichment", (5,), "equal-angles convex concave"),
    LessonInfo("12-design-your-own", _("Design your own"), "enrichment", (4, 5)),
)
OUR_LESSONS = {lesson.id: lesson for lesson in LESSONS}
_PLACES = {lesson.id: place for place, lesson in enumerate(LESSONS)}

CHECKS = {
    "fractions": {
        "name_fraction": 1, "place_on_line": 2, "missing_number": 2, "compare_fractions": 2, "compare_with_common": 2,
        "improper_to_mixed": 2, "like_story": 2, "add_fractions": 2, "compare_decimals": 2, "fraction_of_set": 2,
    },
    "shapes": {
        "angle_kind": 2, "read_protractor": 2, "lines_pair": 2, "triangle_kind": 2, "count_symmetry": 2,
        "read_card": 2, "is_it_a": 2, "family_reason": 2,
    },
}  # fmt: skip
"""The kinds and levels of each unit's whole check. It is asked before the unit and after it, with other numbers.

Answers are kept by a question's number in this list, whichever of them a pupil's path leaves out.
"""
_TAUGHT_IN: dict[str, LessonId] = {
    "name_fraction": 0, "place_on_line": "number-line", "missing_number": 2, "compare_fractions": 3,
    "compare_with_common": "comparing-fractions", "improper_to_mixed": 4, "like_story": "adding-like-pieces",
    "add_fractions": 5, "compare_decimals": "tenths-and-hundredths", "fraction_of_set": "copies-and-shares",
    "angle_kind": 7, "read_protractor": 7, "lines_pair": 8, "triangle_kind": "triangles", "count_symmetry": "symmetry",
    "read_card": 9, "is_it_a": 10, "family_reason": 10,
}  # fmt: skip
CHECK_DENOMINATORS: dict[int | None, tuple[int, ...]] = {3: (2, 3, 4, 6, 8)}
_SHORTEST_CHECK = 3
FORMS = "before", "after"
CHECK_TITLES = {"fractions": _("Check on fractions"), "shapes": _("Check on shapes")}

SKILLS: dict[str, tuple[Message, LessonId]] = {
    "naming": (_("Naming fractions"), 1),
    "number_line": (_("Fractions on a number line"), "number-line"),
    "equivalence": (_("Equivalent fractions"), 2),
    "comparing": (_("Comparing fractions"), 3),
    "improper": (_("Improper and mixed forms"), 4),
    "like_adding": (_("Adding like pieces"), "adding-like-pieces"),
    "adding": (_("Adding and splitting"), 5),
    "decimals": (_("Tenths and hundredths"), "tenths-and-hundredths"),
    "multiplying": (_("Copies and shares"), "copies-and-shares"),
    "strategy": (_("Chance and strategy"), 6),
    "fraction_game": (_("Shading a roll in the game"), 2),
    "angles": (_("Angles"), 7),
    "sides": (_("Sides"), 8),
    "triangles": (_("Triangles"), "triangles"),
    "symmetry": (_("Symmetry"), "symmetry"),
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


def place_in_course(lesson: LessonId) -> int:
    """Any that is not one of ours comes last."""
    return _PLACES.get(lesson, len(_PLACES))


def progress(record: Record) -> dict[LessonId, Progress]:
    """For each lesson that was started, in the order of the course."""
    exits: dict[LessonId, dict[str, Place]] = {}
    for (lesson, name), place in record.places.items():
        if place.has_work and lesson not in (PLAY, "") and not name.startswith(CHECK):
            exits.setdefault(lesson, {}).update({name: place} if name.startswith(EXIT) else {})
    started = sorted(exits, key=lambda lesson: (place_in_course(lesson), str(lesson)))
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


def check_id(unit: str) -> str:
    """A check's work is kept as if it were a lesson of this name."""
    return f"check:{unit}"


def path_of(grade: int | None) -> list[LessonInfo]:
    return [lesson for lesson in LESSONS if grade in (None, *lesson.grades)]


def check_places(unit: str, when: str, grade: int | None) -> list[str]:
    """Of the questions that this grade's path teaches. None, if they are too few to show any growth."""
    taught = {lesson.id for lesson in path_of(grade)}
    numbers = [number for number, kind in enumerate(CHECKS.get(unit, ()), 1) if _TAUGHT_IN[kind] in taught]
    return [check_place(unit, when, number) for number in numbers] if len(numbers) >= _SHORTEST_CHECK else []


def grade_of_check(unit: str, record: Record, chosen: int | None) -> int | None:
    """A unit's checks keep to the path that the first was begun on, so that before and after ask alike."""
    places = (place for (lesson, _name), place in record.places.items() if lesson == check_id(unit))
    answers = (entry for place in places for tries in place.answers.values() for entry in tries)
    if not (first := min(answers, key=in_time, default=None)):
        return chosen
    asked = first.data.get("ticket")  # Older answers do not list the others, and were to the whole check.
    return next((grade for grade in GRADES for when in FORMS if asked == check_places(unit, when, grade)), None)


def lesson_title(lesson: LessonId, record: Record | None = None) -> Text:
    """A teacher's own lesson is known only by what its answers say."""
    if found := OUR_LESSONS.get(lesson):
        return found.title
    if check := next((title for unit, title in CHECK_TITLES.items() if lesson == check_id(unit)), None):
        return check
    places = (place for (own, _name), place in record.places.items() if own == lesson) if record else ()
    titled = (entry for place in places for entry in place.entries if isinstance(entry.data.get("title"), str))
    if latest := max(titled, key=in_time, default=None):
        return shown_title(latest.data["title"])
    return _("Lesson {number}", number=lesson) if isinstance(lesson, int) else lesson


def _through(exits: dict[str, Place]) -> Progress:
    """A lesson's exit questions may have changed, and it stays finished if any version of them was."""
    tickets: dict[tuple[str, ...], int] = {}
    unlisted = set()
    for name, place in exits.items():
        for entry in place.entries:
            if ticket := tuple(map(str, entry.data.get("ticket", ()))):
                tickets[ticket] = len(ticket)
            else:
                unlisted.add(name)
    every = []
    # Older answers do not list the others, and there were three.
    for ticket, of in (*sorted(tickets.items()), (tuple(unlisted), QUESTIONS_FOR_STARS)):
        places = [exits[name] for name in ticket if name in exits]
        right, written = sum(bool(place.right) for place in places), sum(bool(place.said) for place in places)
        every.append(Progress(min(right, of), written, of, sum(place.is_settled for place in places) >= of))
    return max(every, key=lambda each: (each.is_done, each.stars))
