"""What one pupil's observations show, and no more than they show."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import chain

from ...core.messages import Message, Text, _
from ...core.misconceptions import MISCONCEPTIONS
from ...session.record.entries import FIXED_SKILL, LessonId
from ..course import SKILLS, Progress
from .evidence import Observation, day_of
from .mastery import Mastery, Try, trace

TIMES_FOR_A_PATTERN, RIGHT_TO_MEND, ANSWERS_SHOWN = 2, 3, 10
UNKNOWN_MISTAKE = _("A mistake that this version of the package does not know")
_EXAMPLES, _MARKS = 3, 8
_A_SET = re.compile(r"set-[0-9a-f]{8}")
_A_CHOICE, _OF_CHOICES, _OF_OTHERS = 1 / 5, 2 / 3, 1 / 4


@dataclass
class Tally:
    right: int = 0
    unaided: int = 0
    hinted: int = 0
    paired: int = 0


@dataclass
class Standing:
    """In one skill."""

    mastery: Mastery
    has_faded: bool
    counted: int
    latest: list[Observation]
    """The last of those that were counted, which weigh most."""
    is_begun: bool
    """A question or two in a check do not begin a skill, as a check also asks what has not been taught."""

    @property
    def marks(self) -> str:
        return "".join("✓" if seen.right else "✗" for seen in self.latest[-_MARKS:])


@dataclass
class Pattern:
    id: str
    label: Message
    lesson: LessonId
    times: int
    paired: int
    examples: list[Text]
    signs: list[Observation]
    """The last few."""
    is_mended: bool
    """Since it last showed, the pupil has had a run of right answers where it could have."""
    may_be_chance: bool
    """It is too few of the pupil's wrong answers to tell from guessing."""

    @property
    def is_held(self) -> bool:
        return not (self.is_mended or self.may_be_chance)


@dataclass
class Pupil:
    name: str
    lessons: dict[LessonId, Progress]
    missed_exits: dict[LessonId, int]
    skills: dict[str, Tally] = field(default_factory=dict)
    standings: dict[str, Standing] = field(default_factory=dict)
    patterns: list[Pattern] = field(default_factory=list)
    repeats_an_unknown_mistake: bool = False
    """Another version of the package named it."""
    first_day: int = 0
    last_day: int = 0

    @property
    def held(self) -> list[Pattern]:
        return [pattern for pattern in self.patterns if pattern.is_held]

    @property
    def without_sets(self) -> list[Progress]:
        """A set of questions is kept as if it were a lesson."""
        return [done for lesson, done in self.lessons.items() if not is_a_set(lesson)]

    @property
    def to_talk_over(self) -> Observation | None:
        """A missed question for home, on any of their needs."""
        signs = (seen for pattern in self.held for seen in reversed(pattern.signs))
        weak = (each for level in ("help", "nearly") for each in self.standings.values() if each.mastery.level == level)
        missed = (seen for standing in weak for seen in reversed(standing.latest) if not seen.right)
        return next((seen for seen in chain(signs, missed) if seen.can_go_home), None)

    def observe(self, observations: Sequence[Observation]) -> None:
        """All of them, in time order."""
        by_skill, signs = defaultdict[str, list[Observation]](list), defaultdict[str, list[int]](list)
        for place, seen in enumerate(observations):
            if seen.skill in SKILLS or seen.skill.startswith(f"{FIXED_SKILL}:"):
                by_skill[seen.skill].append(seen)
            for name in seen.mistakes:
                signs[name].append(place)
        if observations:
            self.first_day, self.last_day = day_of(observations[0].when), day_of(observations[-1].when)
        for skill, own in by_skill.items():
            self.skills[skill], self.standings[skill] = _tally(own), _standing(own, self.last_day)
        for name, places in signs.items():
            if len(places) < TIMES_FOR_A_PATTERN:
                continue
            if name in MISCONCEPTIONS:
                self.patterns.append(_pattern(name, observations, places))
            else:
                self.repeats_an_unknown_mistake = True
        self.patterns.sort(key=lambda pattern: (not pattern.is_held, -pattern.times))


def is_a_set(lesson: LessonId) -> bool:
    return bool(_A_SET.fullmatch(str(lesson)))


def _tally(own: list[Observation]) -> Tally:
    unaided = [seen.right for seen in own if not seen.hinted]
    return Tally(sum(unaided), len(unaided), len(own) - len(unaided), sum(seen.paired for seen in own))


def _standing(own: list[Observation], today: int) -> Standing:
    # Right after a hint shows nothing either way. Wrong even after a hint does.
    counted = [seen for seen in own if not (seen.hinted and seen.right)]
    mastery = trace(Try(seen.right, seen.luck, day_of(seen.when)) for seen in counted)
    latest = [seen.for_keeping() for seen in counted[-ANSWERS_SHOWN:]]
    is_begun = mastery.level != "unknown" or not all(seen.is_check for seen in own)
    return Standing(mastery, mastery.has_faded(today), len(counted), latest, is_begun)


def _pattern(name: str, observations: Sequence[Observation], places: list[int]) -> Pattern:
    signs = [observations[at] for at in places]
    idea, latest = MISCONCEPTIONS[name], [seen.for_keeping() for seen in signs[-2 * _EXAMPLES :]]
    examples = list(dict.fromkeys(seen.in_words(seen.mistakes[name]) for seen in latest))[-_EXAMPLES:]
    paired, is_mended = sum(seen.paired for seen in signs), _is_mended(name, signs, observations[places[-1] :])
    by_chance = _may_be_chance(name, latest, observations)
    return Pattern(name, idea.label, idea.lesson, len(signs), paired, examples, latest, is_mended, by_chance)


def _may_be_chance(name: str, signs: list[Observation], observations: Sequence[Observation]) -> bool:
    """A guess often lands on a known mistake, and most often among a few choices."""
    kinds = {(seen.skill, seen.kind) for seen in signs}
    wrong = [seen for seen in observations if not seen.right and (seen.skill, seen.kind) in kinds][-ANSWERS_SHOWN:]
    are_choices = sum(seen.luck < _A_CHOICE for seen in signs) < TIMES_FOR_A_PATTERN
    return sum(name in seen.mistakes for seen in wrong) < (_OF_CHOICES if are_choices else _OF_OTHERS) * len(wrong)


def _is_mended(name: str, signs: list[Observation], since: Sequence[Observation]) -> bool:
    kinds, run = {(seen.skill, seen.kind) for seen in signs}, 0
    # These are what a group's set asks after a question that was written out.
    in_its_place = {seen.asked.like for seen in signs if seen.asked and seen.skill not in SKILLS}
    for seen in since:
        is_alike = (seen.skill, seen.kind) in kinds or (seen.skill, "") in kinds or seen.kind in in_its_place
        if is_alike and not (seen.hinted and seen.right) and (not seen.asked or seen.asked.could_show(name)):
            run = run + 1 if seen.right else 0
            if run == RIGHT_TO_MEND:
                return True
    return False
