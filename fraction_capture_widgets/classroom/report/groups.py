"""What to teach again, and one group for each pupil tomorrow."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from ...core.messages import Text, _
from ...session.record.entries import LessonId
from ..course import LESSONS, SKILLS
from .evidence import Observation, day_of
from .pupil import TIMES_FOR_A_PATTERN, Pupil

Skills = Mapping[str, tuple[Text, LessonId]]
_TOPICS, _LATELY = 3, 14
_FIRST_GRADE = {lesson.id: min(lesson.grades) for lesson in LESSONS}


class Need(NamedTuple):
    label: Text
    lesson: LessonId
    misconception: str | None
    seen: Sequence[Observation]
    paired: bool = False
    """Whether the evidence rests on work done as a pair."""


@dataclass
class Topic:
    label: Text
    needs: dict[str, Need] = field(default_factory=dict)

    @property
    def lesson(self) -> LessonId:
        return Counter(need.lesson for need in self.needs.values()).most_common(1)[0][0]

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

    @property
    def by_need(self) -> dict[Text, list[str]]:
        names: dict[Text, list[str]] = {}
        for name, need in self.needs.items():
            names.setdefault(need.label, []).append(name)
        return names


def topics(pupils: Iterable[Pupil], skills: Skills) -> list[Topic]:
    return _shared({pupil.name: list(_needs(pupil, skills)) for pupil in pupils})[:_TOPICS]


def groups(pupils: Sequence[Pupil], skills: Skills) -> list[Group]:
    """The need that most pupils share comes first."""
    every = {pupil.name: list(_needs(pupil, skills)) for pupil in pupils}
    left = {pupil.name: _lately(every[pupil.name], pupil) for pupil in pupils if every[pupil.name]}
    made: list[Group] = []
    while left and len(made) < _TOPICS:
        topic = _shared(left)[0]
        left = {name: needs for name, needs in left.items() if name not in topic.needs}
        sharing = (name for name, needs in every.items() if any(need.label == topic.label for need in needs))
        also = [name for name in sharing if name not in topic.needs]
        title = _("Teach again: {skill}", skill=topic.label)
        if _is_misconception(topic):
            title = _("Teach again. The mistake: {mistake}", mistake=topic.label)
        made.append(Group(title, "reteach", topic.needs, topic.lesson, also))
    made.append(Group(_("Help one by one"), "help", {name: needs[0] for name, needs in left.items()}))
    practice, stretch = Group(_("Keep practicing"), "practice", {}), Group(_("Ready for more"), "stretch", {})
    for pupil in pupils:
        if not every[pupil.name] and (step := _next_step(pupil, skills)):
            (stretch if step[1] else practice).needs[pupil.name] = step[0]
    filled = (group for group in (*made, practice, stretch) if group.needs)
    return [replace(group, number=number) for number, group in enumerate(filled, 1)]


def _needs(pupil: Pupil, skills: Skills) -> Iterator[Need]:
    """Misconceptions first, as they say what to teach. A weak skill is added only where none explains it."""
    for pattern in pupil.held:
        on_pair_work = pattern.times - pattern.paired < TIMES_FOR_A_PATTERN
        lesson = _lesson_to_repeat(pupil, pattern.lesson, pattern.signs)
        yield Need(pattern.label, lesson, pattern.id, pattern.signs, on_pair_work)
    explained = {seen.skill for pattern in pupil.held for seen in pattern.signs}
    for skill, standing in pupil.standings.items():
        if standing.mastery.level == "help" and skill not in explained:
            missed = [seen for seen in standing.latest if not seen.right]
            label, usual = skills[skill]
            yield Need(label, _lesson_to_repeat(pupil, usual, missed), None, missed, any(s.paired for s in missed))


def _lesson_to_repeat(pupil: Pupil, usual: LessonId, missed: Sequence[Observation]) -> LessonId:
    """The usual one may be for another grade."""
    met = [seen.lesson for seen in missed if seen.lesson in _FIRST_GRADE]
    is_ahead = bool(met) and all(_FIRST_GRADE[lesson] < _FIRST_GRADE.get(usual, 0) for lesson in met)
    if usual in pupil.lessons and not is_ahead:
        return usual
    # A question in a set or a check is in none of our lessons, but one of them teaches its skill.
    teaching = [SKILLS[seen.skill][1] for seen in missed if seen.asked and seen.skill in SKILLS]
    return (met or teaching or [usual])[-1]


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
            ranked.append((is_current, ("unknown", "secure", "faded", "nearly").index(level), when, skill))
    if not ranked:
        return None
    standing = pupil.standings[skill := max(ranked)[-1]]
    return Need(*skills[skill], None, standing.latest), standing.mastery.level == "secure" and not standing.has_faded
