"""The class list: who is on it, their hand-ins, and deleting it all."""

from collections.abc import Callable, Sequence
from functools import partial

from ....classroom.live.hand_ins import HandedIn, marked_work, take_in
from ....classroom.live.roll import Member
from ....classroom.live.words import is_the_word
from ....classroom.report.collect import Collected
from ....classroom.report.roster.class_list import ClassList, pasted_class_list, read_class_list
from ....core import limits
from ....core.errors import CaptureError, InputError
from ....core.messages import Text, _, ngettext, quoted, sentences
from ...runtime import ui
from ...runtime.inbox import UploadedFile
from ...runtime.screen import Screen
from ..class_state import ClassState, class_query
from .grid import STATUSES

Work = tuple[dict[str, HandedIn], list[Text]]


class PupilsTab(Screen):
    title = _("Pupils")

    def __init__(self, state: ClassState) -> None:
        self._state, self._live = state, state.live
        self._open: tuple[str, Member | None] | None = None

    def view(self) -> Sequence[ui.Child]:
        live, has_door = self._live, bool(self._state.services.door)
        is_locked = not live.plan.takes_new_names
        lock = partial(live.change_plan, takes_new_names=is_locked)
        tools = ui.div(
            "line",
            self._opener("list", _("Add a class list")) if has_door else None,
            ui.upload("hand-ins", _("Take in hand-ins"), self._take_in, limits.ZIP_BYTES, many=True),
            ui.el(
                "a", "button", _("Export everything as hand-ins"), href=f"files/hand-ins.zip{class_query(live.name)}"
            ),
            ui.button("word", _("Change the class word"), live.change_word) if has_door else None,
            ui.button("listed", _("Only these names can join"), lock, pressed=is_locked) if has_door else None,
            self._opener("delete", _("Delete the class")),
        )
        forms = {"list": self._list_form, "delete": self._delete_form}
        form = forms[self._open[0]]() if self._open and self._open[0] in forms else None
        table = ui.table((_("Pupil"), _("Now"), _("Change")), map(self._row, live.roll)) if live.roll else None
        return [ui.div("stack narrow", tools, form, ui.status(self.message, self.tone), table)]

    def _opener(self, what: str, label: Text, member: Member | None = None) -> ui.Node:
        key, is_open = f"{what}:{member.id}" if member else what, self._open == (what, member)
        return ui.button(key, label, partial(self._show, None if is_open else (what, member)), pressed=is_open)

    def _show(self, what: tuple[str, Member | None] | None, news: Text = "") -> None:
        self._open = what
        self.say(news, "good")

    def _row(self, member: Member) -> list[ui.Child]:
        forms = {"rename": self._rename_form, "merge": self._merge_form, "remove": self._remove_form}
        buttons = ui.div(
            "line",
            self._opener("rename", _("Rename"), member),
            self._opener("merge", _("Merge"), member) if len(self._live.roll) > 1 else None,
            self._opener("remove", _("Remove"), member),
        )
        form = forms[self._open[0]](member) if self._open and self._open[1] is member else None
        change = ui.div("stack", buttons, ui.div("", form, data_reveal="") if form else None)
        return [ui.person(member.name), STATUSES[self._state.progress.status(member)], change]

    # One pupil.

    def _rename_form(self, member: Member) -> ui.Node:
        def rename(fields: ui.Fields) -> None:
            self._live.rename(member, fields["name"])
            self._show(None, _("That pupil is now {name}.", name=member.name))

        field = ui.text_field("name", _("New name"), member.name, data_focus="")
        return ui.form(f"renamed:{member.id}", rename, field, ui.submit(_("Rename")), classes="line")

    def _merge_form(self, member: Member) -> ui.Node:
        others = {str(each.id): each for each in self._live.roll if each is not member}

        def merge(fields: ui.Fields) -> None:
            heir = fields.chosen("heir", others)
            self._live.remove(member, heir)
            self._show(None, _("The work of {old} now belongs to {new}.", old=member.name, new=heir.name))

        names: dict[str, Text] = {"": _("Choose a pupil")} | {key: each.name for key, each in others.items()}
        label = _("Give all the work of {name} to this pupil. That cannot be undone.", name=member.name)
        return ui.form(
            f"merged:{member.id}", merge, ui.menu("heir", label, names, ""), ui.submit(_("Merge")), classes="line"
        )

    def _remove_form(self, member: Member) -> ui.Node:
        def remove() -> None:
            self._live.remove(member)
            self._show(None, _("{name} has been removed.", name=member.name))

        warning = ui.text(_("This deletes all the work of {name}, for good.", name=member.name), "note wrong")
        return ui.div("beside-buttons", warning, ui.button(f"removed:{member.id}", _("Delete it"), remove))

    # The whole class.

    def _list_form(self) -> ui.Node:
        box = ui.text_area(
            "names",
            _("Paste the names, or upload the list. Pupils can then pick their names."),
            most=limits.PASTED_LENGTH,
        )
        upload = ui.upload(
            "list-file", _("Upload a list"), lambda files: self._add(read_class_list(files[0].name, files[0].read()))
        )
        buttons = ui.div("line", ui.submit(_("Add these names")), upload)
        return ui.form(
            "names", lambda typed: self._add(pasted_class_list(typed["names"])), box, buttons, classes="panel"
        )

    def _add(self, class_list: ClassList) -> None:
        roll, readiness = self._live.roll, self._state.services.readiness
        roll.add_all(pupil.name for pupil in class_list.pupils)
        if readiness:
            readiness.expect(max(readiness.expected, len(roll)))
        self._show(None, ngettext("The class has 1 pupil.", "The class has {count} pupils.", len(roll)))
        if class_list.warning:
            self.say(sentences(self.message, class_list.warning))

    def _delete_form(self) -> ui.Node:
        # Translators: A teacher types this, to confirm. Accents and capitals do not matter.
        word = _("delete")

        def delete(fields: ui.Fields) -> None:
            if not any(is_the_word(fields["word"], each) for each in (self.locale.say(word), str(word))):
                raise InputError(_("Nothing was deleted. To delete the class, type {word}.", word=quoted(word)))
            self._live.erase()
            self._state.projected.show()
            self._show(None, _("The class has been deleted. What you see now is a new, empty one."))

        warning = ui.text(
            _("This deletes every name and all the work, for good. Export the hand-ins first."), "note wrong"
        )
        field = ui.text_field("word", _("Type {word} to go on", word=quoted(word)))
        return ui.form(
            "deleted", delete, warning, ui.div("line", field, ui.submit(_("Delete everything"), "")), classes="panel"
        )

    def _take_in(self, files: list[UploadedFile]) -> None:
        self.say(_("Reading the files…"))
        self._state.services.in_background(partial(_read, files), self._file_work)

    def _file_work(self, outcome: Callable[[], Work]) -> None:
        try:
            work, problems = outcome()
            pupils = len(self._live.roll)
            taken = take_in(self._live, work) if work else None
            self.say(
                sentences(taken, *problems) or _("There is no pupil's work in those files."),
                "wrong" if problems or not work else "good" if len(self._live.roll) == pupils else "",
            )
        except CaptureError as error:
            self.say(error.reason, "wrong")
        self.refresh()


def _read(files: list[UploadedFile]) -> Work:
    collected = Collected()
    for file in files:
        try:
            collected.add(file.name, file.read(limits.ZIP_BYTES))
        except InputError as error:
            collected.add_problem(error.reason)
    return marked_work(collected), collected.problems
