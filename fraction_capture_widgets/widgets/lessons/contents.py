"""The map of the course, with what is done and what comes next. A check, or a teacher's set, opens in its place."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, NamedTuple
from urllib.parse import quote

from ...classroom import course
from ...classroom.course import CHECK_TITLES, CHECKS, FORMS, GRADES, LESSONS, UNITS, Progress, check_id, progress
from ...core import limits
from ...core.errors import InputError
from ...core.messages import Text, _
from ...publish.own_lessons import lessons_folder, own_lessons
from ...session.record.entries import GRADE, SET, Entry, LessonId
from ...session.record.lesson_work import LessonWork
from ...session.record.record import in_time
from ..runtime import ui
from ..runtime.inbox import UploadedFile
from .page_state import PageState
from .pupils_screen import PupilsScreen

if TYPE_CHECKING:
    from ...exercises.sets import QuestionSet
    from ...session.exercise.plan import ExercisePlan

_WHEN = {"before": _("Check before you start"), "after": _("Check what you learned")}


class _Check(NamedTuple):
    unit: str
    when: str
    grade: int | None
    places: list[str]
    answered: int

    @property
    def is_done(self) -> bool:
        return self.answered == len(self.places)


class ContentsScreen(PupilsScreen):
    """Exercises are imported where they are needed, so that the map does not wait for SymPy."""

    title = _("Your course")

    def __init__(self, page: PageState, work: LessonWork) -> None:
        super().__init__(page, work)
        self._kept = page.work(LESSONS[0].id)  # So that every page's map is the same.
        self._own = own_lessons(lessons_folder())
        self._files = {path.stem for path in lessons_folder().glob("*.ipynb")}
        self._seen: object = None
        self._set_in: dict[str, QuestionSet | None] = {}  # By entry, as reading a set checks all of its parts.

    def load(self) -> None:
        self.hand_over(None)

    def work_changed(self) -> None:
        if (progress(self.device.record), self._checks()) != self._seen:
            self.refresh()

    def content(self) -> Sequence[ui.Child]:
        done, checks = self._seen = progress(self.device.record), self._checks()
        grade = self._grade
        path = course.path_of(grade)
        upcoming = next(_still_to_do(path, done, checks), None)
        lost = _("Not in this folder") if any(self._file_of(each.stem) for each in LESSONS) else ""
        units = []
        for unit, name in UNITS.items():
            stops = [
                _lesson_stop(
                    each.title, self._file_of(each.stem), done.get(each.id), is_next=each is upcoming, if_no_file=lost
                )
                for each in path
                if each.unit == unit
            ]
            if unit in checks:
                before, after = (self._check_stop(each, is_next=each is upcoming) for each in checks[unit])
                stops = [before, *stops, after]
            units.append(_unit(name, stops))
        own = [_lesson_stop(each.title, each.path.name, done.get(each.id)) for each in self._own]
        paths = ui.choices("grade", _("Your path"), {None: _("All lessons")} | GRADES, grade, self._choose_grade)
        return [
            ui.div("line spread", ui.text(self.title, "title"), paths),
            ui.div("", ui.status(self.message, self.tone), data_reveal="" if self.message else None),
            _unit(_("From your teacher"), [*own, *map(self._set_stop, self._sets)]),
            *units,
            ui.div("line", ui.upload("set", _("Open a set of questions from your teacher"), self._take_set)),
        ]

    @property
    def _grade(self) -> int | None:
        latest = max(self._kept.place(GRADE).entries, key=in_time, default=None)
        return next((grade for grade in GRADES if latest and latest.data.get("grade") == grade), None)

    def _choose_grade(self, grade: int | None) -> None:
        self._kept.write(GRADE, GRADE, {"grade": grade})

    def _file_of(self, stem: str) -> str | None:
        """Colab has no other notebooks to link to."""
        return next((f"{name}.ipynb" for name in (stem, f"teacher-{stem}") if name in self._files), None)

    def _checks(self) -> dict[str, list[_Check]]:
        """Before and after, for each unit that has checks on this path."""
        record, checks = self.device.record, dict[str, list[_Check]]()
        for unit in CHECKS:
            grade = course.grade_of_check(unit, record, self._grade)
            for when in FORMS:
                if places := course.check_places(unit, when, grade):
                    answered = sum(bool(record.place(check_id(unit), place).answers) for place in places)
                    checks.setdefault(unit, []).append(_Check(unit, when, grade, places, answered))
        return checks

    def _check_stop(self, check: _Check, *, is_next: bool) -> ui.Node:
        state = _("{count} of {all} answered", count=check.answered, all=len(check.places))
        key, begin = f"check:{check.unit}:{check.when}", partial(self._open_check, check)
        return _button_stop(key, _WHEN[check.when], state, begin, is_done=check.is_done, is_next=is_next)

    def _open_check(self, check: _Check) -> None:
        from ...exercises.sets import Drill
        from ...session.exercise.plan import check_plan

        unit, sizes = check.unit, course.CHECK_DENOMINATORS.get(check.grade, ())
        if check.when == "after" and not _is_begun(unit, progress(self.device.record)):
            raise InputError(_("Do some of these lessons first. You can take this check only once."))
        drills = [Drill(kind, level, sizes) for kind, level in CHECKS[unit].items()]
        whole = check_plan(check_id(unit), unit, check.when, drills)
        asked = tuple(slot for slot in whole.slots if slot.place in check.places)
        self._open(replace(whole, slots=asked), CHECK_TITLES[unit])

    @property
    def _sets(self) -> list["QuestionSet"]:
        entries = sorted(self._kept.place(SET).entries, key=in_time)
        self._set_in |= {entry.id: _read_set(entry) for entry in entries if entry.id not in self._set_in}
        return list(dict.fromkeys(made for entry in entries if (made := self._set_in[entry.id])))

    def _set_stop(self, made: "QuestionSet") -> ui.Node:
        from ...session.exercise.plan import set_plan

        plan = set_plan(made)
        answered = sum(plan.finished_in(slot, self.device.record.place(plan.lesson, slot.place)) for slot in plan.slots)
        state = _("{count} of {all} finished", count=answered, all=plan.length)
        begin = partial(self._open_set, made)
        return _button_stop(f"set:{plan.lesson}", made.shown_title, state, begin, is_done=answered == plan.length)

    def _take_set(self, files: list[UploadedFile]) -> None:
        from ...exercises.sets import set_from_file, set_to_data

        made = set_from_file(files[0].name, files[0].read(limits.FILE_BYTES))
        if made not in self._sets:
            self._kept.write(SET, SET, {"set": set_to_data(made)})
        self._open_set(made)

    def _open_set(self, made: "QuestionSet") -> None:
        from ...session.exercise.plan import set_plan

        plan = set_plan(made)
        self.page.work(plan.lesson).title = made.title
        self._open(plan, made.shown_title)

    def _open(self, plan: "ExercisePlan", title: Text) -> None:
        from .practice import PracticeScreen

        work = self.page.work(plan.lesson)
        work.fix_settings(self.settings)
        back = ui.button("back", _("Back to the course"), partial(self.hand_over, None), "quiet")
        self.say("")
        self.hand_over(PracticeScreen(self.page, work, plan, title, back))


def _is_begun(unit: str, done: Mapping[LessonId, Progress]) -> bool:
    return any(lesson.id in done for lesson in LESSONS if lesson.unit == unit)


def _still_to_do(
    path: Sequence[course.LessonInfo], done: Mapping[LessonId, Progress], checks: Mapping[str, list[_Check]]
) -> Iterator[course.LessonInfo | _Check]:
    """Once a unit is begun, it is too late for the check before it."""
    for unit in UNITS:
        left = [check for check in checks.get(unit, ()) if not check.is_done]
        yield from (check for check in left if check.when == "before" and not _is_begun(unit, done))
        yield from (lesson for lesson in path if lesson.unit == unit and not done.get(lesson.id, Progress()).is_done)
        yield from (check for check in left if check.when == "after")


def _read_set(entry: Entry) -> "QuestionSet | None":
    from ...exercises.sets import set_from_data

    try:
        return set_from_data(entry.data.get("set"))
    except InputError:
        return None


def _unit(name: Text, stops: Sequence[ui.Node]) -> ui.Child:
    listed = ui.el("ol", "stops", *(ui.el("li", "", stop) for stop in stops), aria_label=name)
    return ui.div("stack", ui.el("b", "", name), listed) if stops else None


def _lesson_stop(
    title: Text, file: str | None, done: Progress | None, *, is_next: bool = False, if_no_file: Text = ""
) -> ui.Node:
    made = done or Progress()
    state = _("Done") if made.is_done else _("Started") if done else ""
    stars = (
        ui.stars(made.stars, made.of, _("{count} of {all} stars", count=made.stars, all=made.of))
        if made.stars
        else None
    )
    below = ui.el(
        "span", "line spread", stars, ui.el("b", "", _("Do this next")) if is_next else ui.el("span", "", state)
    )
    classes = "stop" + " done" * made.is_done + " upcoming" * is_next
    lost = ui.el("small", "", if_no_file) if if_no_file and not file else None
    return ui.el("a" if file else "div", classes, ui.el("span", "", title), lost, below, href=file and quote(file))


def _button_stop(
    key: str, title: Text, state: Text, act: Callable[[], object], *, is_done: bool, is_next: bool = False
) -> ui.Node:
    advice = ui.el("b", "", _("Do this next")) if is_next else None
    face = ui.el("span", "", title), ui.el("span", "line spread", ui.el("span", "", state), advice)
    button = ui.button(key, None, act, "stop" + " done" * is_done + " upcoming" * is_next)
    button.children += face
    return button
