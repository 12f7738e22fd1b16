"""The questions for a group, in class and at home, chosen from what its pupils were working on."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import cycle, islice

from ...core.messages import pgettext
from ...core.misconceptions import MISCONCEPTIONS
from ...core.settings import Settings
from ...exercises.forms import ChooseIt, TypeIt
from ...exercises.question import AnyQuestion
from ...exercises.registry import KINDS_OF_QUESTION, SKILL_OF, fresh, is_on_fractions, question_to_data
from ...exercises.scope import LEVELS, Scope
from ...exercises.sets import Drill, QuestionSet, set_to_file
from ...language.file_names import file_name
from ...language.set_titles import numbered_group
from ..course import SKILLS
from .asked import Asked, asked
from .evidence import CHECK_BEFORE, part_of_lesson
from .groups import Group, Need

_LEVELS = {"reteach": (1, 1, 1, 2, 2, 2), "help": (1, 1, 1, 1, 2, 2), "practice": (2,) * 6, "stretch": (3,) * 6}
_KINDS, _MOST_KINDS = 3, 12
_ON_A_PAGE = TypeIt, ChooseIt
"""These have nothing to drag."""


def set_file(group: Group, settings: Settings) -> tuple[str, bytes]:
    name = pgettext("file name", "group-{number}-set", number=group.number)
    return file_name(name, "json", settings.language), set_to_file(set_for(group, settings))


def worksheet_file(group: Group, settings: Settings, paper: str = "a4") -> tuple[str, bytes]:
    from ..paper.worksheet import worksheet  # The PDF library is slow to load.

    name = pgettext("file name", "group-{number}-worksheet", number=group.number)
    return file_name(name, "pdf", settings.language), worksheet(
        set_for(group, settings), paper=paper, settings=settings
    )


def set_for(group: Group, settings: Settings) -> QuestionSet:
    """Its title is for pupils to see, so it does not say what they got wrong."""
    needs, levels = list(group.needs.values()), _LEVELS[group.aim]
    title, own = numbered_group(group.number), _written_out(needs)[: len(levels)]
    idea = needs[0].misconception if group.aim == "reteach" else None
    kinds = _kinds_met(needs) or _kinds_near(needs, settings, has_own=bool(own))
    steps = list(zip(cycle(kinds), islice(cycle(levels), max(len(levels) - len(own), len(kinds)))))
    if not idea:
        drills = (Drill(kind, level, (), count) for (kind, level), count in Counter(steps).items())
        return QuestionSet(title, (*drills, *own))
    made: list[AnyQuestion] = []
    for place, (kind, level) in enumerate(steps):
        made.append(_testing(idea, kind, place, level, settings, made))
    return QuestionSet(title, (*made, *own))


def _testing(
    idea: str, kind: str, place: int, level: int, settings: Settings, unlike: Sequence[AnyQuestion]
) -> AnyQuestion:
    """Some mistakes cannot be made at the lower levels."""
    for harder in range(level, 4):
        question = fresh(kind, ("group", idea), place, Scope(harder, (), settings), unlike, testing=idea)
        if question.could_show(idea):
            return question
    return fresh(kind, ("group", idea), place, Scope(level, (), settings), unlike)


def _questions(needs: Sequence[Need]) -> Iterator[AnyQuestion]:
    """From a check only where there is nothing else, as a check also asks what has not been taught."""
    for need in needs:
        for seen in [seen for seen in need.seen if not seen.is_check] or need.seen:
            if seen.asked and seen.asked.question and not seen.leans_on_its_page:
                yield seen.asked.question


def _written_out(needs: Sequence[Need]) -> list[AnyQuestion]:
    """A teacher's own question has no others like it, so it is asked again."""
    return [question for question, _count in Counter(_questions(needs)).most_common() if question.kind not in SKILL_OF]


def _kinds_met(needs: Sequence[Need]) -> list[str]:
    """Each need has a kind before any has two."""
    by_need = {need.label: Counter[str]() for need in needs}
    for need in needs:
        by_need[need.label].update(question.kind for question in _questions([need]) if question.kind in SKILL_OF)
    ranked = [[kind for kind, _count in met.most_common()] for met in by_need.values()]
    kinds = dict.fromkeys(each[rank] for rank in range(_KINDS) for each in ranked if rank < len(each))
    return list(kinds)[: min(max(_KINDS, len(by_need)), _MOST_KINDS)]


def _kinds_near(needs: Sequence[Need], settings: Settings, *, has_own: bool) -> list[str]:
    """For evidence that names no kind of ours: from a game, a version 1 file or a written-out question."""
    skills, ideas = {seen.skill for need in needs for seen in need.seen}, [need.misconception for need in needs]
    lessons = {MISCONCEPTIONS[need.misconception].lesson if need.misconception else need.lesson for need in needs}
    near = [kind for kind, skill in SKILL_OF.items() if skill in skills]
    near += [kind for kind, skill in SKILL_OF.items() if skill not in skills and SKILLS[skill][1] in lessons]
    if idea := next(filter(None, ideas), None):
        strands = set(map(is_on_fractions, near)) or {True, False}
        others = (kind for kind in SKILL_OF if kind not in near and is_on_fractions(kind) in strands)
        scope = Scope(settings=settings)
        showing = (kind for kind in (*near, *others) if fresh(kind, "group", 0, scope).could_show(idea))
        if found := list(islice(showing, 2)):
            return found
    return [] if has_own else near[:_KINDS]


def home_question(need: Need, settings: Settings) -> Asked | None:
    """For a pupil with no miss that can go home. It is of a skill that they missed, or else of its lesson."""
    if all(part_of_lesson(seen.place) == CHECK_BEFORE for seen in need.seen):  # It has not been taught.
        return None
    skills = {seen.skill for seen in need.seen}
    lessons = {need.lesson, *([MISCONCEPTIONS[need.misconception].lesson] if need.misconception else [])}
    if "comparing-fractions" in lessons:  # It shares its skill with an earlier lesson.
        skills.add("comparing")
    near = [kind for kind, skill in SKILL_OF.items() if skill in skills]
    near += [kind for kind, skill in SKILL_OF.items() if skill not in skills and SKILLS[skill][1] in lessons]
    own = (seen.asked for seen in need.seen if seen.asked and not (seen.is_check or seen.leans_on_its_page))
    again = next((each for each in own if isinstance(each.question, _ON_A_PAGE)), None)
    return _among(tuple(near), need.misconception, settings) or again


@lru_cache(maxsize=64)
def _among(kinds: tuple[str, ...], idea: str | None, settings: Settings) -> Asked | None:
    """The easiest on which the mistake could show, or else the easiest."""
    fit = [kind for kind in kinds if issubclass(KINDS_OF_QUESTION[kind], _ON_A_PAGE)]
    first = None
    for level in LEVELS:
        for kind in fit:
            question = asked(question_to_data(fresh(kind, "home", 0, Scope(level, (), settings))))
            if not idea or question.could_show(idea):
                return question
            first = first or question
    return first
