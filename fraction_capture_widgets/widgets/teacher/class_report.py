"""Upload a class's work, and read the report."""

import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from itertools import count
from pathlib import Path

from ...classroom.report.collect import Collected
from ...classroom.report.downloads import ANSWERS_TABLE, LEVELS_TABLE, PUPIL_PAGES, REPORT, Download
from ...classroom.report.findings import Findings
from ...classroom.report.group_sets import NO_SET, has_set, set_file, worksheet_file
from ...classroom.report.groups import Group
from ...classroom.report.render import html_file, pupil_pages, to_html
from ...classroom.report.roster.class_list import MOST_NAMES, ClassList, Listed, pasted_class_list, read_class_list
from ...classroom.report.spreadsheets import answers_csv, to_csv
from ...core import limits
from ...core.errors import InputError
from ...core.inputs import items
from ...core.messages import Text, _, in_a_row, ngettext, quoted, sentences
from ...games.storage.documents import Document
from ...games.storage.files import PathLike, as_path
from ...games.storage.kit_store import KitDocument
from ...games.storage.plain_data import part
from ..runtime import ui
from ..runtime.inbox import UploadedFile
from ..runtime.languages.handouts import HandoutLanguage, readers_language
from ..runtime.screen import Screen
from ..runtime.stage import Stage

_SECONDS_BETWEEN_NEWS = 0.3


class ReportScreen(Screen):
    title = _("Class report")

    def __init__(self, folder: Path | None = None) -> None:
        self._kept = KitDocument(folder, "class-list", _list_in) if folder else None
        self._class_list: ClassList | None = None
        self._handouts = HandoutLanguage(self)
        self._clear()
        try:
            if remembered := self._kept and self._kept.read():
                self._take(remembered)
        except InputError as error:
            self.say(error.reason, "wrong")

    def view(self) -> Sequence[ui.Child]:
        findings = self._findings
        upload = ui.upload("work", _("Upload pupils' work"), self._add, limits.ZIP_BYTES, many=True)
        class_list = ui.button("class-list", _("Class list"), self._toggle_list, pressed=self._is_asking_for_list)
        return [
            ui.text(_("Choose all the handed-in files at once, or a zip of them. You can add more later."), "prompt"),
            ui.div("line", upload, class_list, ui.button("clear", _("Start again"), self._clear) if findings else None),
            self._list_form() if self._is_asking_for_list else None,
            ui.status(self.message, self.tone),
            self._downloads(findings) if findings else None,
            ui.el("iframe", "report", title=self.title, srcdoc=self._page(), sandbox="") if findings else None,
            self._sets(findings) if findings and findings.groups else None,
        ]

    def _list_form(self) -> ui.Child:
        label = _("To see who has handed in nothing, paste your class list, or upload it.")
        names = "\n".join(pupil.name for pupil in self._class_list.pupils) if self._class_list else None
        box = ui.text_area("names", label, names, most=limits.PASTED_LENGTH)
        buttons = ui.submit(_("Use these names")), ui.upload("list-file", _("Upload a list"), self._read_list)
        forget = ui.button("forget-list", _("Forget the list"), partial(self._use, None)) if self._class_list else None
        below = [ui.div("line", *buttons, forget)]
        if self._kept:
            folder = quoted(self._kept.path.parent.name)
            below.append(ui.text(_("The list is kept in the folder {folder}.", folder=folder), "small"))
        return ui.form("list", lambda typed: self._use(pasted_class_list(typed["names"])), box, *below)

    def _downloads(self, findings: Findings) -> ui.Child:
        def button(key: str, file: Download, make: Callable[..., bytes], language: str) -> ui.Node:
            return ui.button(key, file.label, lambda: self.download(file.name(language), make(language=language)))

        own = readers_language(self)
        for_teacher = (
            button("page", REPORT, partial(html_file, findings, self._class_list), own),
            button("table", LEVELS_TABLE, partial(to_csv, findings), own),
            button("answers", ANSWERS_TABLE, partial(answers_csv, self._collected), own),
        )
        for_home = button("pages", PUPIL_PAGES, partial(pupil_pages, findings), self._handouts.code)
        return ui.div("stack", ui.div("line", *for_teacher), ui.div("line", self._handouts.menu("pages"), for_home))

    def _sets(self, findings: Findings) -> ui.Child:
        how = _("Send a group its set. Pupils open it from the map of the lessons.")
        table = groups_table(findings.groups, partial(group_files, self, self._handouts, findings))
        return ui.div("stack", ui.div("line", self._handouts.menu("sets")), table, ui.text(how, "small"))

    def _clear(self) -> None:
        self._collected, self._is_asking_for_list = Collected(), False
        self._pages: dict[str, str] = {}
        """By language."""
        self._findings: Findings | None = None
        self.say("")

    def _toggle_list(self) -> None:
        self._is_asking_for_list = not self._is_asking_for_list

    def _read_list(self, files: list[UploadedFile]) -> None:
        self._use(read_class_list(files[0].name, files[0].read(limits.FILE_BYTES)))

    def _use(self, class_list: ClassList | None) -> None:
        self._take(class_list)
        if self._kept:
            pupils, is_guess, *_doubts = class_list or ClassList([])
            try:
                self._kept.write({"pupils": [each._asdict() for each in pupils], "letters_guessed": is_guess})
            except InputError as error:
                self.say(sentences(_("This change to the class list could not be saved."), error.reason), "wrong")

    def _take(self, class_list: ClassList | None) -> None:
        self._class_list, self._is_asking_for_list = class_list, False
        self._make_page()
        names = len(class_list.pupils) if class_list else 0
        news = ngettext("The class list has 1 name.", "The class list has {count} names.", names)
        self.say(sentences(news, class_list.warning) if class_list else "")

    def _make_page(self) -> None:
        self._pages.clear()
        self._page()

    def _page(self) -> str:
        if self._findings and (language := readers_language(self)) not in self._pages:
            self._pages[language] = to_html(self._findings, self._class_list, in_a_frame=True, language=language)
        return self._pages.get(readers_language(self), "")

    def _add(self, files: list[UploadedFile]) -> None:
        self._shown_at, read = 0.0, count(1)
        for file in files:
            try:
                content = file.read(limits.ZIP_BYTES)
            except InputError as error:
                self._collected.add_problem(error.reason)
                continue
            file.chunks.clear()
            self._collected.add(file.name, content, lambda: self._show(_("Files read: {count}…", count=next(read))))
        self._findings = findings = Findings(
            self._collected, lambda done, of: self._show(_("Looking at pupil {done} of {count}…", done=done, count=of))
        )
        self._make_page()
        self.say(
            _(
                "Pupils: {pupils}. Problems with the files: {problems}.",
                pupils=len(findings.pupils),
                problems=len(findings.problems),
            )
        )

    def _show(self, progress: Text) -> None:
        if time.monotonic() - self._shown_at > _SECONDS_BETWEEN_NEWS:
            self.say(progress)
            self.refresh(at_once=True)
            self._shown_at = time.monotonic()


def group_files(screen: Screen, handouts: HandoutLanguage, findings: Findings, group: Group) -> ui.Node:
    """Buttons for a group's set, as a file and on paper."""
    own = replace(findings.settings, language=readers_language(screen))
    printed = replace(own, language=handouts.code)

    def button(key: str, label: Text, make: Callable[[], tuple[str, bytes]]) -> ui.Node:
        said = _("{action}, for group {number}", action=label, number=group.number)
        return ui.button(f"{key}:{group.number}", label, partial(screen.download_when_made, make), aria_label=said)

    return ui.div(
        "line",
        button("set", _("Download the set"), partial(set_file, group, own)),
        button("a4", _("Print on A4"), partial(worksheet_file, group, printed)),
        button("letter", _("Print on Letter"), partial(worksheet_file, group, printed, "letter")),
    )


def groups_table(groups: Sequence[Group], controls: Callable[[Group], ui.Node]) -> ui.Node:
    """Each group, beside the controls that give it its questions."""

    def row(group: Group) -> list[ui.Child]:
        name = ui.text(_("Group {number}. {title}", number=group.number, title=group.title))
        who = ui.div("", name, ui.text(in_a_row(group.needs), "small"))
        return [who, controls(group) if has_set(group) else ui.text(NO_SET)]

    return ui.table([_("Groups for tomorrow"), _("Their questions")], map(row, groups))


class ClassReport(Stage):
    """Shows whom to help with what, from handed-in files. With a folder, it remembers the class list."""

    def __init__(self, *, folder: PathLike | None = None) -> None:
        super().__init__(ReportScreen(None if folder is None else as_path(folder, folder=True)))


def _list_in(parts: Document) -> ClassList | None:
    listed = items(part(parts, "pupils", list), "pupils", MOST_NAMES)
    pupils = [Listed(part(each, "name", str), part(each, "first_names", tuple[str, ...])) for each in listed]
    return ClassList(pupils, part(parts, "letters_guessed", bool)) if pupils else None
