"""The questions for a group, in class and at home, chosen from what its pupils were working on."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import cycle, groupby, islice, product

from ...core.messages import _, pgettext
from ...core.misconceptions import MISCONCEPTIONS
from ...core.settings import Settings
from ...exercises.alike import LIKE_SUMS
from ...exercises.forms import ChooseIt, ChooseTheSign, TypeIt
from ...exercises.question import AnyQuestion
from ...exercises.registry import KINDS_OF_QUESTION, SKILL_OF, fresh, is_on_fractions, question_to_data
from ...exercises.scope import LEVELS, Scope
from ...exercises.sets import Drill, QuestionSet, set_to_file
from ...language.file_names import file_name
from ...language.set_titles import numbered_group
from ...session.exercise.plan import set_plan
from .asked import Asked, asked
from .evidence import CHECK_BEFORE, Observation, part_of_lesson
from .groups import LESSON_OF, Group, Need, first_grade
from .pupil import Pupil

_LEVELS = {"reteach": (1, 1, 1, 2, 2, 2), "help": (1, 1, 1, 1, 2, 2), "practice": (2,) * 6, "stretch": (3,) * 6}
NO_SET = _("No set: it would only repeat your own questions. Write new ones for this group.")
_KINDS, _MOST_KINDS, _SAMPLES, _TRIES_AT_UNEQUAL = 3, 12, 4, 12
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


def has_set(group: Group) -> bool:
    """Not if its pupils got a teacher's own questions right, and we have none like them."""
    needs = list(group.needs.values())
    return any(need.misconception for need in needs) or bool(_kinds_met(needs) or _near(needs) or _to_ask_again(group))


def set_for(group: Group, settings: Settings) -> QuestionSet:
    """For a group that has one. Its title is for pupils to see, so it does not say what they got wrong."""
    # One pupil who is further on must not take the others beyond the group's lesson.
    fitting = {name: n for name, n in group.needs.items() if first_grade(n.lesson) <= first_grade(group.lesson)}
    group = replace(group, needs=fitting or group.needs)
    needs, levels = list(group.needs.values()), _LEVELS[group.aim]
    title, own = numbered_group(group.number), _to_ask_again(group)[: len(levels)]
    idea = needs[0].misconception if group.aim == "reteach" else None
    kinds = _kinds_met(needs) or _kinds_near(needs, settings, has_own=bool(own))
    wanted = zip(cycle(kinds), islice(cycle(levels), max(len(levels) - len(own), len(kinds))))
    held_back = set() if group.aim == "stretch" else _met_only_in_like_pieces(needs)
    steps = [(kind, LEVELS[0] if kind in held_back else level) for kind, level in wanted]
    if not idea:
        drills = (Drill(kind, level, (), count) for (kind, level), count in Counter(steps).items())
        # A set is known by what is in it, so one that was begun would open as it was left.
        if set_plan(drilled := QuestionSet(title, (*drills, *own))).lesson not in group.sets_begun:
            return drilled
    seed = "group", idea, len(group.sets_begun)
    met = [each.question for each in {each for _seen, each in _answers(needs)} if each.question]
    made: list[AnyQuestion] = []
    for place, (kind, level) in enumerate(steps):
        scope, unlike = Scope(level, (), settings), [*met, *made]
        question = _testing(idea, kind, seed, place, scope, unlike)
        # Equal pairs show several mistakes best, but a pupil must not do well by always choosing "=".
        if _is_equal_pair(question) and 3 * sum(map(_is_equal_pair, made)) > place:
            others = (_testing(idea, kind, (*seed, again), place, scope, unlike) for again in range(_TRIES_AT_UNEQUAL))
            unequal = (each for each in others if not _is_equal_pair(each) and (not idea or each.could_show(idea)))
            question = next(unequal, question)
        made.append(question)
    return QuestionSet(title, (*made, *own))


def _is_equal_pair(question: AnyQuestion) -> bool:
    return isinstance(question, ChooseTheSign) and question.left.value == question.right.value


def _testing(
    idea: str | None, kind: str, seed: object, place: int, scope: Scope, unlike: Sequence[AnyQuestion] = ()
) -> AnyQuestion:
    """Some mistakes cannot be made at the lower levels."""
    for level in LEVELS[LEVELS.index(scope.level) :]:
        if idea and _shows_at(kind, idea, harder := replace(scope, level=level)):
            question = fresh(kind, seed, place, harder, unlike, testing=idea)
            if question.could_show(idea):
                return question
    return fresh(kind, seed, place, scope, unlike)


@lru_cache(maxsize=512)
def _shows_at(kind: str, idea: str, scope: Scope) -> bool:
    """Kept, as a search that fails takes about a second."""
    return fresh(kind, "group", 0, scope, testing=idea).could_show(idea)


def _answers(needs: Sequence[Need]) -> Iterator[tuple[Observation, Asked]]:
    """From a check only where there is nothing else, as a check also asks what has not been taught."""
    for need in needs:
        for seen in [seen for seen in need.seen if not seen.is_check] or need.seen:
            if seen.asked:
                yield seen, seen.asked


def _to_ask_again(group: Group) -> list[AnyQuestion]:
    """A teacher's own questions that were missed."""
    if group.aim == "stretch":
        return []
    answers = _answers(list(group.needs.values()))
    missed = Counter(each.question for seen, each in answers if not (seen.right or seen.leans_on_its_page))
    return [question for question, _count in missed.most_common() if question and question.kind not in SKILL_OF]


def _kinds_met(needs: Sequence[Need]) -> list[str]:
    """Each need has a kind before any has two. A question that was written out stands for the kind that is like it."""
    by_need = {need.label: Counter[str]() for need in needs}
    for need in needs:
        for seen, each in _answers([need]):
            if seen.kind in SKILL_OF:
                by_need[need.label][seen.kind] += 1
            elif each.like and (not need.misconception or _can_show(each.like, need.misconception)):
                by_need[need.label][each.like] += 1
    ranked = [[kind for kind, _count in met.most_common()] for met in by_need.values()]
    kinds = dict.fromkeys(each[rank] for rank in range(_KINDS) for each in ranked if rank < len(each))
    return list(kinds)[: min(max(_KINDS, len(by_need)), _MOST_KINDS)]


def _can_show(kind: str, idea: str) -> bool:
    return any(_shows_at(kind, idea, Scope(level)) for level in LEVELS)


def _met_only_in_like_pieces(needs: Sequence[Need]) -> set[str]:
    """These kinds have unlike denominators above their first level."""
    answers = ((seen.kind, each.like in LIKE_SUMS) for seen, each in _answers(needs))
    sums = [(kind, is_like) for kind, is_like in answers if SKILL_OF.get(kind) == "adding"]
    return {kind for kind, _is_like in sums} - {kind for kind, is_like in sums if not is_like}


def _near(needs: Sequence[Need]) -> list[str]:
    """The kinds of their skills, then of their lessons, then of the lessons on their mistakes."""
    skills, lessons = {seen.skill for need in needs for seen in need.seen}, {need.lesson for need in needs}
    usual = {MISCONCEPTIONS[need.misconception].lesson for need in needs if need.misconception}
    near = [kind for kind, skill in SKILL_OF.items() if skill in skills]
    near += [kind for wanted in (lessons, usual) for kind, lesson in LESSON_OF.items() if lesson in wanted]
    return list(dict.fromkeys(near))


def _by_grade(kinds: Sequence[str], needs: Sequence[Need]) -> list[list[str]]:
    """First those that are for no later grade than the pupils' lessons, and then a grade at a time."""
    reached = max(first_grade(need.lesson) for need in needs)

    def grade(kind: str) -> int:
        return max(reached, first_grade(LESSON_OF[kind]))

    return [list(same) for _grade, same in groupby(sorted(kinds, key=grade), grade)]


def _nearest(needs: Sequence[Need]) -> list[str]:
    return next(iter(_by_grade(_near(needs), needs)), [])


def _kinds_near(needs: Sequence[Need], settings: Settings, *, has_own: bool) -> list[str]:
    """For evidence that is like no kind of ours: from a game, a version 1 file or a question with no working."""
    near = _near(needs)
    if idea := next(filter(None, (need.misconception for need in needs)), None):
        strands = set(map(is_on_fractions, near)) or {True, False}
        others = [kind for kind in SKILL_OF if kind not in near and is_on_fractions(kind) in strands]
        scope = Scope(settings=settings)
        for kinds in _by_grade(near + others, needs):
            if found := list(islice((kind for kind in kinds if fresh(kind, "group", 0, scope).could_show(idea)), 2)):
                return found
        # One question of a kind may miss it: both scales of a protractor agree at 90°.
        if found := list(islice((kind for kind in near if _often_shows(kind, idea, settings)), 2)):
            return found
    return [] if has_own else _nearest(needs)[:_KINDS]


def _often_shows(kind: str, idea: str, settings: Settings) -> bool:
    """Far quicker than `_can_show` where it cannot."""
    tries = product(range(_SAMPLES), LEVELS)
    return any(fresh(kind, "group", at, Scope(level, (), settings)).could_show(idea) for at, level in tries)


def for_home(pupil: Pupil, need: Need | None, settings: Settings) -> tuple[Asked | None, Observation | None]:
    """A question, and their answer if it is one that they missed. It is on this need if it can be."""
    missed = next((seen for seen in reversed(need.seen) if seen.can_go_home), None) if need else None
    if need and not missed and (new := home_question(need, settings)):
        return new, None
    missed = missed or pupil.to_talk_over
    return missed.asked if missed else None, missed


def home_question(need: Need, settings: Settings) -> Asked | None:
    """For a pupil with no miss that can go home. It is like those that they missed, or else of their lesson."""
    if all(part_of_lesson(seen.place) == CHECK_BEFORE for seen in need.seen):  # It has not been taught.
        return None
    kinds = dict.fromkeys((*_kinds_met([need]), *_nearest([need])))
    own = (seen.asked for seen in need.seen if seen.asked and not (seen.is_check or seen.leans_on_its_page))
    again = next((each for each in own if isinstance(each.question, _ON_A_PAGE)), None)
    return _among(tuple(kinds), need.misconception, settings) or again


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
