"""Goes through a class's records, one at a time, and keeps what the report shows."""

from contextlib import suppress

from ...core.errors import InputError
from ...core.messages import Text, _
from ...core.settings import Settings
from ...games.storage.plain_data import part
from ...session.record.entries import SETTINGS, Entry, LessonId
from ...session.record.game_copies import copies_of_games, has_gaps
from ...session.record.pupils import pupil_key
from ...session.record.record import Record, in_time
from ..course import OUR_LESSONS, SKILLS, lesson_title, place_in_course, progress
from .collect import Collected, OnProgress, in_bulk
from .evidence import missed_exits, observations, own_skill, was_begun_twice
from .groups import groups, topics
from .growth import Growth, add_checks
from .pupil import Pupil
from .results import Results
from .roster.class_list import ClassList
from .roster.matching import Attendance, attendance


class Findings:
    def __init__(self, collected: Collected, on_progress: OnProgress | None = None) -> None:
        self.problems, self.hand_ins = collected.problems, len(collected.hand_ins)
        self.pupils: list[Pupil] = []
        self.begun_twice: list[str] = []
        """Pupils who did the same exercise afresh in two places. That could be two pupils with one name."""
        self.results = Results()
        self.growth: dict[str, Growth] = {}
        self._titles: dict[LessonId, Text] = {}
        self._has_work: dict[str, bool] = {}
        self._games: set[str] = set()
        self._latest_settings: list[Entry] = []
        with in_bulk():
            for name, record in collected.records(on_progress):
                self._add(name, record)
        self.games = len(self._games)
        self.lessons = {lesson: self._titles[lesson] for lesson in sorted(self._titles, key=place_in_course)}
        """The title of each that has work, in the order of the course."""
        self.own_titles = {own_skill(lesson): title for lesson, title in self.lessons.items()}
        """A teacher's own questions have a level, as a skill has, for each lesson or set."""
        known: dict[str, tuple[Text, LessonId]] = {**SKILLS}
        for lesson, title in self.lessons.items():
            known[own_skill(lesson)] = _("Your questions in “{title}”", title=title), lesson
        self.skills = {
            skill: name for skill, (name, _id) in known.items() if any(skill in p.skills for p in self.pupils)
        }
        self.topics, self.groups = topics(self.pupils, known), groups(self.pupils, known)

    @property
    def settings(self) -> Settings:
        """From the class code that was used last, so that a group's set has the class's own words."""
        with suppress(InputError):
            for entry in self._latest_settings:
                found: Settings = part(entry.data, "settings", Settings)
                return found
        return Settings()

    @property
    def with_exits(self) -> list[LessonId]:
        """A teacher's lesson or set may have no exit questions, so it waits until one is answered."""
        shown = {
            lesson
            for pupil in self.pupils
            for lesson, done in pupil.lessons.items()
            if lesson in OUR_LESSONS or done.stars or lesson in pupil.missed_exits
        }
        return [lesson for lesson in self.lessons if lesson in shown]

    @property
    def ungrouped(self) -> list[str]:
        return [pupil.name for pupil in self.pupils if not any(pupil.name in group.needs for group in self.groups)]

    @property
    def with_unknown_mistakes(self) -> list[str]:
        return [pupil.name for pupil in self.pupils if pupil.repeats_an_unknown_mistake]

    @property
    def without_work(self) -> list[str]:
        return [name for name, has_work in self._has_work.items() if not has_work]

    def title_of(self, lesson: LessonId) -> Text:
        return self.lessons.get(lesson) or lesson_title(lesson)

    def against(self, class_list: ClassList) -> Attendance:
        return attendance(class_list, self._has_work)

    def _add(self, name: str, record: Record) -> None:
        played = copies_of_games(record)
        self._games |= {game for game, copies in played.items() if copies[0].saved["log"]}
        seen = observations(record, played, pupil_key(name))
        self.pupils.append(pupil := Pupil(name, progress(record), missed_exits(record)))
        pupil.observe(seen)
        self.results.add_answers(name, seen)
        self.results.add_said(name, record)
        add_checks(self.growth, name, seen)
        answered = [lesson for (lesson, _cell), place in record.places.items() if place.answers or place.said]
        for lesson in (*pupil.lessons, *answered):
            if lesson not in self._titles:
                self._titles[lesson] = lesson_title(lesson, record)
        self._has_work[name] = bool(answered or played.keys() & self._games)
        chosen = (entry for entry in record if entry.what == SETTINGS)
        self._latest_settings = sorted([*self._latest_settings, *chosen], key=in_time)[-1:]
        if has_gaps(record):
            self.problems.append(_("Some moves by {name} follow a part of their game that is missing.", name=name))
        if was_begun_twice(record):
            self.begun_twice.append(name)
