"""What to teach again, and one group for each pupil tomorrow."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from ...core.messages import Text, _
from ...exercises.arithmetic import kinds as on_arithmetic
from ...exercises.registry import SKILL_OF
from ...session.record.entries import LessonId
from ..course import GRADES, LESSONS, SKILLS, place_in_course
from .evidence import Observation, day_of
from .pupil import TIMES_FOR_A_PATTERN, Pupil, is_a_set

Skills = Mapping[str, tuple[Text, LessonId]]
_TOPICS, _LATELY = 3, 14
_FIRST_GRADE = {lesson.id: min(lesson.grades) for lesson in LESSONS}
LESSON_OF: dict[str, LessonId] = {kind: SKILLS[skill][1] for kind, skill in SKILL_OF.items()}
"""The lesson that teaches each kind of question."""
LESSON_OF |= {each.kind: "comparing-fractions" for each in on_arithmetic.BY_SKILL["comparing"]}


class Need(NamedTuple):
    label: Text
    lesson: LessonId
    misconception: str | None
    seen: Sequence[Observation]
    paired: bool = False
    """Whether the evidence rests on work done as a pair."""
    times: int = 0
    """How often its misconception showed."""


@dataclass
class Topic:
    label: Text
    needs: dict[str, Need] = field(default_factory=dict)

    @property
    def lesson(self) -> LessonId:
        return _commonest(need.lesson for need in self.needs.values())

    @property
    def pupils(self) -> list[tuple[str, bool]]:
        return [(name, need.paired) for name, need in self.needs.items()]


@dataclass
class Group:
    title: Text
    aim: Literal["reteach", "help", "practice", "stretch"]
    needs: dict[str, Need]
    """By name."""
    lesson: LessonId | None = None
    also: Sequence[str] = ()
    """Pupils who need this too, but are in another group."""
    number: int = 0
    left_out: dict[str, Need] = field(default_factory=dict)
    """By name, a mistake that the pupil made more often than the group's."""
    sets_begun: frozenset[LessonId] = frozenset()
    """By any of its pupils."""

    @property
    def is_after_a_set(self) -> bool:
        """Whether it has a teacher's set to go back to, for want of a lesson."""
        return self.lesson is not None and is_a_set(self.lesson)

    @property
    def by_need(self) -> dict[Text, list[str]]:
        names: dict[Text, list[str]] = {}
        for name, need in self.needs.items():
            names.setdefault(need.label, []).append(name)
        return names


def first_grade(lesson: LessonId | None) -> int:
    """A teacher's own lesson may be for any, so none of ours is beyond it."""
    return _FIRST_GRADE.get("" if lesson is None else lesson, max(GRADES))


def topics(pupils: Iterable[Pupil], skills: Skills) -> list[Topic]:
    return _shared({pupil.name: list(_needs(pupil, skills)) for pupil in pupils})[:_TOPICS]


def groups(pupils: Sequence[Pupil], skills: Skills) -> list[Group]:
    """The need that most pupils share comes first."""
    every = {pupil.name: list(_needs(pupil, skills)) for pupil in pupils}
    left = {pupil.name: _lately(every[pupil.name], pupil) for pupil in pupils if every[pupil.name]}
    made: list[Group] = []
    while left and len(made) < _TOPICS:
        topic = _shared(left)[0]
        left_out = {name: left[name][0] for name, need in topic.needs.items() if left[name][0].times > need.times}
        left = {name: needs for name, needs in left.items() if name not in topic.needs}
        sharing = (name for name, needs in every.items() if any(need.label == topic.label for need in needs))
        also = [name for name in sharing if name not in topic.needs]
        title = _("Teach again: {skill}", skill=topic.label)
        if _is_misconception(topic):
            title = _("Teach again. The mistake: {mistake}", mistake=topic.label)
        made.append(Group(title, "reteach", topic.needs, topic.lesson, also, left_out=left_out))
    made.append(Group(_("Help one by one"), "help", {name: needs[0] for name, needs in left.items()}))
    practice, stretch = Group(_("Keep practicing"), "practice", {}), Group(_("Ready for more"), "stretch", {})
    for pupil in pupils:
        if not every[pupil.name] and (step := _next_step(pupil, skills)):
            (stretch if step[1] else practice).needs[pupil.name] = step[0]
    filled = (group for group in (*made, practice, stretch) if group.needs)
    return [replace(group, number=at, sets_begun=_sets_begun(group, pupils)) for at, group in enumerate(filled, 1)]


def _sets_begun(group: Group, pupils: Sequence[Pupil]) -> frozenset[LessonId]:
    members = (pupil for pupil in pupils if pupil.name in group.needs)
    return frozenset(lesson for pupil in members for lesson in pupil.lessons if is_a_set(lesson))


def _needs(pupil: Pupil, skills: Skills) -> Iterator[Need]:
    """Misconceptions first, as they say what to teach. A weak skill is added only where none explains it."""
    for pattern in pupil.held:
        on_pair_work = pattern.times - pattern.paired < TIMES_FOR_A_PATTERN
        lesson = _lesson_to_repeat(pupil, pattern.lesson, pattern.signs)
        yield Need(pattern.label, lesson, pattern.id, pattern.signs, on_pair_work, pattern.times)
    explained = {seen.skill for pattern in pupil.held for seen in pattern.signs}
    for skill, standing in pupil.standings.items():
        if standing.mastery.level == "help" and skill not in explained:
            missed = [seen for seen in standing.latest if not seen.right]
            label, usual = skills[skill]
            yield Need(label, _lesson_to_repeat(pupil, usual, missed), None, missed, any(s.paired for s in missed))


def _lesson_to_repeat(pupil: Pupil, usual: LessonId, missed: Sequence[Observation]) -> LessonId:
    """The usual one may be for another grade."""
    met = [seen.lesson for seen in missed if seen.lesson in _FIRST_GRADE]
    teaching = [each for seen in missed if not met and (each := _teaching(seen, usual)) is not None]
    where = met or teaching
    is_ahead = bool(where) and all(first_grade(lesson) < _FIRST_GRADE.get(usual, 0) for lesson in where)
    if not where or (usual in pupil.lessons and not is_ahead and not is_a_set(usual)):
        return usual
    return met[-1] if met else _commonest(teaching)


def _teaching(seen: Observation, usual: LessonId) -> LessonId | None:
    """A question in a set or a check is in none of our lessons, but one of them teaches its mathematics."""
    if not seen.asked:
        return None
    if not seen.asked.like:
        return SKILLS[seen.skill][1] if seen.skill in SKILLS else None
    if seen.skill in SKILLS:
        return LESSON_OF[seen.asked.like]
    # A teacher's working may say more than the question asks: 3 × 1/4 for naming three fourths.
    return min(LESSON_OF[seen.asked.like], usual, key=first_grade)


def _commonest(lessons: Iterable[LessonId]) -> LessonId:
    """Of two that tie, the earlier."""
    counts = Counter(lessons)
    return min(counts, key=lambda lesson: (-counts[lesson], place_in_course(lesson)))


def _lately(needs: list[Need], pupil: Pupil) -> list[Need]:
    return [need for need in needs if pupil.last_day - day_of(need.seen[-1].when) <= _LATELY] or needs


def _shared(needs: Mapping[str, list[Need]]) -> list[Topic]:
    found: dict[Text, Topic] = {}
    for name, own in needs.items():
        for need in own:
            found.setdefault(need.label, Topic(need.label)).needs[name] = need
    return sorted(found.values(), key=lambda topic: (-len(topic.needs), not _is_misconception(topic)))


def _is_misconception(topic: Topic) -> bool:
    return any(need.misconception for need in topic.needs.values())


def _next_step(pupil: Pupil, skills: Skills) -> tuple[Need, bool] | None:
    """For a pupil who needs no help: a skill to work on, and whether they are secure in it."""
    ranked = []
    for skill, standing in pupil.standings.items():
        if standing.latest and standing.is_begun:
            level = "faded" if standing.has_faded else standing.mastery.level
            when = standing.latest[-1].when
            is_current = level != "unknown" and pupil.last_day - day_of(when) <= _LATELY
            has_more = skill in SKILLS or any(seen.asked and seen.asked.like for seen in standing.latest)
            ranked.append((is_current, ("unknown", "secure", "faded", "nearly").index(level), has_more, when, skill))
    if not ranked:
        return None
    standing = pupil.standings[skill := max(ranked)[-1]]
    return Need(*skills[skill], None, standing.latest), standing.mastery.level == "secure" and not standing.has_faded
