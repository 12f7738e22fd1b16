"""Builds practice sets and exit tickets with no code, and gives them out as a file or on paper."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from ...core import limits
from ...core.errors import InputError
from ...core.inputs import typed_text
from ...core.messages import Series, Text, _, listed, ngettext, quoted, sentences
from ...core.settings import Settings, as_settings
from ...exercises.fixed import OwnChoice, OwnNumber, OwnPrediction, OwnQuestion
from ...exercises.sets import MOST_PARTS, Drill, QuestionSet, set_to_data, set_to_file
from ...games.storage.files import PathLike, as_path
from ...games.storage.kit_store import KitDocument
from ...language.file_names import file_name
from ...language.set_titles import numbered_set
from ...session.exercise.plan import Source, set_plan
from ..lessons.page_state import PageState
from ..lessons.practice import PracticeScreen
from ..runtime import ui
from ..runtime.inbox import UploadedFile
from ..runtime.languages.handouts import HandoutLanguage
from ..runtime.languages.switch import switch_place
from ..runtime.notebook_hosts import notebook_host
from ..runtime.saving import not_saved_mark, saved_mark
from ..runtime.screen import Screen
from ..runtime.stage import Stage
from .kept_sets import KEPT_SETS, sets_from_file, sets_in
from .own_form import accepted_by, boxes_for, fields_of, question_from, warning_about
from .part_forms import PartForms, Unfinished, example_of, level_name

_USES = {"practice": _("Practice: three tries, with hints"), "exit": _("Exit ticket: one try")}
_VERSIONS = {str(count): str(count) for count in range(1, 7)}


class SetBuilderScreen(Screen):
    title = _("Question sets")

    def __init__(self, settings: Settings, folder: Path | None, unfinished: Unfinished | None = None) -> None:
        self.settings, self._forms = settings, PartForms(self._add, settings, unfinished or Unfinished())
        self._kept = KitDocument(folder, KEPT_SETS, sets_in) if folder else None
        self._handouts = HandoutLanguage(self)
        self._sets: list[QuestionSet] = []
        self._trouble: Text = ""
        self._changing: int | None = None
        """The place of the part that is open in its form."""
        try:
            self._sets = (self._kept and self._kept.read()) or []
        except InputError as error:
            self._trouble = error.reason
        self._as_kept = list(self._sets)
        self._set, self._versions = self._sets[-1] if self._sets else self._new(), "1"

    def banner(self) -> ui.Child:
        if self.inner:
            words = ui.el("b", "", _("This is what a pupil sees. These answers are not kept."))
            return ui.div("strip", words, data_reveal="")
        if not self._kept:
            return None
        mark = not_saved_mark(_("Not saved")) if self._trouble else saved_mark(notebook_host(self._kept.path.parent))
        return ui.div(
            "banner",
            ui.div("strip", mark, switch_place()),
            ui.status(self._trouble, "wrong") if self._trouble else None,
        )

    def view(self) -> Sequence[ui.Child]:
        # While a part is open, what would close it and lose its changes is off.
        made, is_free = self._set, self._changing is None
        others = (
            ui.button(
                f"open:{place}", each.shown_title, partial(self._turn_to, each), pressed=each == made, enabled=is_free
            )
            for place, each in enumerate(self._sets)
        )
        new = ui.button("new", _("New set"), lambda: self._turn_to(self._new()), enabled=is_free and bool(made.parts))
        sets = ui.row(*others, new, label=_("Your sets"))
        upload = ui.upload("file", _("Open a set"), self._take_file)
        about = ui.form(
            "about",
            self._describe,
            ui.text_field("title", _("Title"), self.locale.say(self._set.shown_title)),
            ui.menu("use", _("Use it as"), _USES, "exit" if made.is_exit else "practice"),
            classes="line",
            live=True,
        )
        parts = [self._part(place, each) for place, each in enumerate(made.parts)]
        return [
            ui.div("line", sets, upload if is_free else None, tabindex=-1, data_idle_focus=""),
            about,
            ui.div("stack", *parts) if parts else ui.text(_("This set has no questions yet."), "small"),
            *(self._below(bool(parts)) if is_free else ()),
        ]

    def _below(self, has_parts: bool) -> list[ui.Child]:
        return [
            self._forms.view(self.locale, partial(self.say, "")),
            ui.status(self.message, self.tone),
            self.handout() if has_parts else None,
        ]

    def _part(self, place: int, source: Source) -> ui.Node:
        if place == self._changing and isinstance(source, OwnQuestion):
            return self._open_part(place, source)
        offered = tuple(map(source.words, source.options)) if isinstance(source, OwnChoice | OwnPrediction) else ()
        if isinstance(source, Drill):
            words = example_of(source, self.settings).view().prompt
            limit = _("Denominators: {sizes}.", sizes=listed(source.denominators)) if source.denominators else None
            count = ngettext("{count} question like this.", "{count} questions like this.", source.count or 1)
            note = sentences(count, _("{level}.", level=level_name(source.level)), limit)
        else:
            words = source.view().prompt
            note = _("Answer: {answer}", answer=source.key_in_words) if source.is_marked else _("Not marked.")
        parts = self._set.parts
        raised = (*parts[: place - 1], source, parts[place - 1], *parts[place + 1 :])
        buttons = ui.row(
            ui.button(f"up:{place}", "↑", partial(self._rearrange, raised), enabled=place > 0, aria_label=_("Move up")),
            # The form has no box for polygons, so it would lose them.
            ui.button(f"change:{place}", _("Change"), partial(self._open, place))
            if isinstance(source, OwnQuestion) and not source.shapes
            else None,
            ui.button(f"remove:{place}", _("Remove"), partial(self._rearrange, (*parts[:place], *parts[place + 1 :]))),
            label=_("Part {number}", number=place + 1),
        )
        choices = ui.text(Series(offered, " · "), "small") if offered else None
        accepted = ui.text(accepted_by(source), "small") if isinstance(source, OwnNumber) else None
        warning = ui.text(risk, "note") if (risk := _warning(source)) else None
        return ui.div(
            "part",
            ui.div("", ui.text(words), choices, ui.text(note, "small"), accepted, warning),
            buttons if self._changing is None else None,
            data_key=f"of:{len(parts)}",  # So that the focus does not pass from one “Remove” to the next.
        )

    def _open_part(self, place: int, question: OwnQuestion) -> ui.Node:
        def keep(fields: ui.Fields) -> None:
            parts = self._set.parts
            self._rearrange((*parts[:place], question_from(question.kind, fields), *parts[place + 1 :]))

        cancel = ui.button("cancel", _("Cancel"), partial(self._open, None), type="button")
        buttons = ui.div("line", ui.submit(_("Keep the changes")), cancel)
        form = ui.form("changed", keep, *boxes_for(question.kind, fields_of(question)), buttons)
        return ui.div("panel stack", form, ui.status(self.message, self.tone), data_key=str(place), data_reveal="")

    def handout(self) -> ui.Node:
        versions = ui.menu("versions", _("Versions on paper"), _VERSIONS, self._versions)
        return ui.div(
            "panel stack",
            ui.text(_("Give pupils the file. They open it from the map, at the top of “Start here”.")),
            ui.row(
                ui.button("preview", _("Try it as a pupil"), self.preview, "main"),
                ui.button("download", _("Download for pupils"), self._download),
                label=_("On a screen"),
            ),
            ui.div(
                "line",
                ui.form("paper", self._choose_versions, versions, live=True),
                self._handouts.menu(),
                ui.button("print:a4", _("Print on A4"), partial(self._print, "a4")),
                ui.button("print:letter", _("Print on Letter"), partial(self._print, "letter")),
            ),
        )

    def _new(self) -> QuestionSet:
        return QuestionSet(numbered_set(len(self._sets) + 1), ())

    def _turn_to(self, made: QuestionSet) -> None:
        self._set = made
        self._open(None)

    def _open(self, place: int | None) -> None:
        self._changing = place
        self.say("")
        self.move_on()

    def _describe(self, fields: ui.Fields) -> None:
        typed = " ".join(typed_text(fields["title"]).split())
        title = self._set.title if typed in ("", self.locale.say(self._set.shown_title)) else typed
        self._change(replace(self._set, title=title, is_exit=fields["use"] == "exit"))

    def _add(self, source: Source) -> None:
        if len(self._set.parts) >= MOST_PARTS:
            raise InputError(_("A set may have at most {most} parts.", most=MOST_PARTS))
        self._change(replace(self._set, parts=(*self._set.parts, source)))
        if isinstance(source, OwnQuestion):
            self.move_on()  # Or words that are still on their way would land in the next question.
        added, risk = _("It is added to {title}.", title=quoted(self._set.shown_title)), _warning(source)
        self.say(sentences(added, risk), "" if risk else "good")

    def _rearrange(self, parts: tuple[Source, ...]) -> None:
        self._change(replace(self._set, parts=parts))
        self._open(None)

    def _take_file(self, files: list[UploadedFile]) -> None:
        for made in sets_from_file(files[0].name, files[0].read(limits.FILE_BYTES)):
            self._turn_to(made)
            self._change(made)

    def _change(self, made: QuestionSet) -> None:
        """A set with no questions is not kept, which is how one is deleted."""
        at = self._sets.index(self._set) if self._set in self._sets else len(self._sets)
        self._sets[at : at + 1], self._set = [made] if made.parts else [], made
        self.say("")
        if self._kept:
            try:
                # Another tab may have made a set meanwhile.
                self._sets[:0] = [each for each in self._kept.read() or () if each not in (*self._as_kept, *self._sets)]
                self._kept.write({"sets": list(map(set_to_data, self._sets))})
                self._as_kept, self._trouble = list(self._sets), ""
            except InputError as error:
                self._trouble = error.reason

    def _choose_versions(self, fields: ui.Fields) -> None:
        self._versions = fields.chosen("versions", _VERSIONS)

    def preview(self) -> None:
        self._scratch = TemporaryDirectory(ignore_cleanup_errors=True)
        page = PageState(Path(self._scratch.name))
        plan = set_plan(self._set)
        work = page.work(plan.lesson)
        work.fix_settings(self.settings)
        back = ui.button("back", _("Back to the set"), partial(self.hand_over, None), "quiet")
        self.hand_over(PracticeScreen(page, work, plan, self._set.shown_title, back))

    def _download(self) -> None:
        self.download(file_name(self.locale.say(self._set.shown_title), "json"), set_to_file(self._set))

    def _print(self, paper: str) -> None:
        from ...classroom.paper.worksheet import worksheet

        versions, language = int(self._versions), self._handouts.code
        pdf = partial(worksheet, self._set, versions=versions, paper=paper, settings=self.settings, language=language)
        name = file_name(self._set.shown_title, "pdf", language)
        self.download_when_made(lambda: (name, pdf()))


def _warning(source: Source) -> Text:
    return warning_about(source) if isinstance(source, OwnNumber | OwnChoice) else ""


class SetBuilder(Stage):
    """Make a practice set or an exit ticket. With a folder, it remembers them."""

    def __init__(self, *, settings: Settings | None = None, folder: PathLike | None = None) -> None:
        super().__init__(
            SetBuilderScreen(as_settings(settings), None if folder is None else as_path(folder, folder=True))
        )
