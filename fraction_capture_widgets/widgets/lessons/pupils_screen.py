"""A part of a lesson. It says whose work it shows and whether that is saved, and shows none until it knows."""

import json
from collections.abc import Sequence
from functools import partial
from typing import Any

from ...core.messages import Text, _, listed, quoted, sentences
from ...core.settings import Settings
from ...session.record.amounts import amount_of_work
from ...session.record.device import Device
from ...session.record.entries import Entry
from ...session.record.lesson_work import LessonWork
from ...session.record.pupils import Pupils, hand_in_name, keys_of
from ...session.record.sign_in import sign_in_from_json
from ..runtime import ui
from ..runtime.languages.switch import switch_place
from ..runtime.saving import not_saved_mark, saved_mark, silence_warning
from ..runtime.screen import Host, Screen
from .keeping.missing import missing_work
from .page_state import PageState
from .who import NameQuestion, leaving_question, nameless_question


class PupilsScreen(Screen):
    _handed_in: int | None = None
    """How many entries there were, while the page says that they are in a file."""
    _on_its_way: tuple[Pupils, list[Entry]] | None = None
    """A hand-in that the browser has yet to say that it has."""
    _is_leaving = False

    def __init__(self, page: PageState, work: LessonWork) -> None:
        self.page, self.work, self.device = page, work, page.device
        self._naming = NameQuestion(self._tell)
        self.is_in_class, self._was_asking = page.is_in_class, self.device.must_ask
        self.device.on_new_pupil.add(self._pupil_changed)
        self.device.on_more_work.add(self.work_changed)
        self.device.on_more_work.add(self._forget_hand_in)
        self.device.on_new_status.add(self._status_changed)
        work.on_new_settings.add(self.settings_changed)
        self.after_gesture.add(self._look_after_work)

    @property
    def settings(self) -> Settings:  # type: ignore[override]
        return self.work.settings

    # What each part provides.

    def content(self) -> Sequence[ui.Child]:
        raise NotImplementedError

    def load(self) -> None:
        """Another pupil's record has been opened."""

    def work_changed(self) -> None:
        """The record has grown, perhaps in another tab."""

    def settings_changed(self) -> None:
        """A class code has changed the settings."""
        self.refresh()

    # The browser.

    def attach(self, host: Host | None) -> None:
        super().attach(host)
        open_now, asker = self.page.headers if self.is_header else self.page.others, self.page.asker
        if host and self not in open_now:
            open_now.append(self)
        elif not host and self in open_now:
            open_now.remove(self)
        if asker is not self.page.asker:
            for screen in (asker, self.page.asker):
                if screen and screen is not self:
                    screen.refresh()

    def facts(self) -> dict[str, str]:
        covered = self.locale.say(_("Checking who is working… Tap here if this stays."))
        reader = "" if self.device.must_ask else " ".join(sorted(keys_of(self.device.author.pupils)))
        return self.page.facts() | {"covered": covered, "reader": reader}

    def follow_browser(self, sign_in: str) -> None:
        if isinstance(self.device, Device) and (found := sign_in_from_json(sign_in)):
            self.device.follow(found)

    def check_in(self) -> None:
        self.page.check_in()
        self._look_after_work()

    def hear_of_copy(self, reply: dict[str, Any]) -> None:
        if self.page.copy:
            self.page.copy.hear(reply)
            self._look_after_work()

    def hear_of_download(self, name: str) -> None:
        if self._on_its_way and name == hand_in_name(self._on_its_way[0]):
            self.page.note_hand_in(*self._on_its_way)
            self._on_its_way = None
            self._look_after_work()
        super().hear_of_download(name)

    def _look_after_work(self) -> None:
        self.page.look_after_work(self.host)

    def draft_name(self, *question: object) -> str:
        """What has been typed and not sent comes back after a reload, under the same name only."""
        pupils, visit = self.device.author
        return json.dumps([sorted(keys_of(pupils)), visit, self.work.lesson, *question])

    # The view.

    def showing(self) -> Screen:
        return self if self.device.must_ask else super().showing()

    def banner(self) -> ui.Child:
        is_asker = self.page.asker is self
        question = self.question() if is_asker and not self.is_header else []
        has_strip = not (self.device.must_ask or self.is_header)
        is_unsaved = bool(self.device.trouble)
        return ui.div(
            "banner",
            ui.div("strip", *self._whose(), self.saving_mark(), switch_place()) if has_strip else None,
            ui.div("panel stack", *question) if question else None,
            None if self.is_header else self.saving_trouble(),
            *([] if self.is_header else self.missing_work()),
            silence_warning(self.page.host, is_spoken=is_asker, is_unsaved=is_unsaved, rescue=self._rescue_button()),
        )

    def view(self) -> Sequence[ui.Child]:
        if not self.device.must_ask:
            return self.content()
        if self.page.asker is self:
            return [ui.status(self.message, self.tone)]
        return [ui.div("line spread", ui.el("b", "", self.title), self.ask_here(_("Say who is working")))]

    def question(self) -> list[ui.Child]:
        if not isinstance(device := self.device, Device):
            return []
        if device.must_ask or (not device.author.pupils and self.page.wants_name(self)):
            put_away = partial(self._go_on_nameless, device) if device.must_ask or not self.is_header else None
            return self._naming.view(device, self.locale, put_away)
        if self._is_leaving:
            hand_in = self.hand_in_button("hand-in-first", "main")
            return leaving_question(device.author.pupils, hand_in, partial(self._leave, device), self._stay)
        return nameless_question(device, self._tell) if device.lots else []

    def ask_here(self, label: Text, style: str = "") -> ui.Node:
        return ui.button("ask", label, partial(self.page.ask_in, self), style)

    def saving_mark(self) -> ui.Node:
        if self.device.trouble:
            return not_saved_mark(_("Not saved"))
        if self.page.missing:
            words = _("Earlier work is missing")
            return not_saved_mark(words) if self.page.asker is self else self.ask_here(words, "link")
        if self.page.is_hand_in_due and not self.is_header:
            # In the mark's own place, so that nothing moves under a finger.
            button = self.hand_in_button("hand-in-now", "link")
            words = _("Keep your work:") if button else _("To keep your work, give your name.")
            return ui.el("span", "saved fragile due", words, " ", button)
        return saved_mark(self.page.host)

    def hand_in_advice(self) -> Text:
        if self.page.reminder and self.page.reminder.standing.is_handed_in:
            return ""
        if not self.device.author.pupils or self.device.must_ask:
            return _("Give your name, and press “Hand in” before you go.")
        if self.page.is_hand_in_due:
            return _("Press “Hand in” now, to keep your newest work.")
        return _("Press “Hand in” before you go.")

    def _rescue_button(self) -> ui.Child:
        """The browser works it from its own copy, as by then the kernel has gone, and perhaps the pupil too."""
        if self.device.must_ask or not (held := self.page.copy and self.page.copy.holding_work):
            return None
        files = json.dumps({stored.home.name: hand_in_name(stored.pupil) for stored in held})
        if names := [name for stored in held for name in stored.pupil]:
            label = _("First download the work of {name}", name=listed(names))
        else:
            label = _("First download the work with no name")
        return ui.el("button", "button", label, data_rescues=files, data_visit=self.device.author.visit or None)

    def saving_trouble(self) -> ui.Child:
        if not self.device.trouble or self.device.must_ask:
            return None
        if isinstance(self.device, Device):
            folder = quoted(self.device.folder.path.name)
            cause: Text = _("Your work cannot be saved in {folder}: {cause}.", folder=folder, cause=self.device.trouble)
        else:
            cause = sentences(_("Some of your work has not reached your class."), self.device.trouble)
        words = sentences(
            cause,
            _("You can go on. Press “Hand in” to keep your work.")
            if self.device.author.pupils
            else _("You can go on. To keep your work, give your name and press “Hand in”."),
        )
        note = ui.text(words, "note wrong", role="alert" if self.page.asker is self else None)
        return ui.div("beside-buttons", note, None if self.is_header else self.hand_in_button("rescue"))

    def missing_work(self) -> list[ui.Node]:
        if not (isinstance(self.device, Device) and self.page.asker is self):
            return []
        return [missing_work(self.device, name, self._tell) for name in self.page.missing]

    def hand_in_button(self, key: str = "hand-in", style: str = "") -> ui.Child:
        is_needed = self.device.author.pupils and (self.device.trouble or not self.is_in_class)
        return ui.button(key, _("Hand in"), self._hand_in, style) if is_needed else None

    def change_pupil(self, device: Device) -> None:
        self._is_leaving = self.page.at_risk.has_new_work
        self.page.ask_in(self)
        if not self._is_leaving:
            device.sign_out()

    def _leave(self, device: Device) -> None:
        self._is_leaving = False
        device.sign_out()

    def _stay(self) -> None:
        self.page.ask_in(None)
        self._is_leaving = False

    def _go_on_nameless(self, device: Device) -> None:
        if device.must_ask:
            device.sign_out(nameless=True)
        self.page.ask_in(None)

    def _whose(self) -> list[ui.Child]:
        if not isinstance(self.device, Device):
            return []
        if pupils := self.device.author.pupils:
            change = ui.button(
                "leave",
                _("Change"),
                partial(self.change_pupil, self.device),
                "link",
                aria_label=_("Change who is working"),
            )
            return [ui.el("b", "", ui.person(listed(pupils))), change]
        is_asking = self.page.asker is self and self.page.wants_name(self)
        return [ui.el("b", "", _("No name yet")), None if is_asking else self.ask_here(_("Give your name"), "link")]

    def _hand_in(self) -> None:
        name, content = hand_in_name(self.device.author.pupils), self.device.hand_in()
        self._on_its_way = self.device.author.pupils, list(self.device.whole_records())
        self.download(name, content)
        self._handed_in = len(self.device.record)
        where = _("Look in your downloads for {name}.", name=quoted(name, 80))
        if self.page.missing:
            self.showing().say(sentences(where, _("The work that is missing is not in it.")), "wrong")
        elif work := amount_of_work(self.device.whole_records()):
            self._tell(sentences(where, _("It has your work until now: {work}. Give it to your teacher.", work=work)))
        else:
            self.showing().say(sentences(where, _("It has no answers or games in it yet.")))

    def _forget_hand_in(self) -> None:
        if self._handed_in not in (None, len(self.device.record)):
            self._handed_in = None
            if self.is_header:
                self.say("")
                self.refresh()

    def _tell(self, news: Text) -> None:
        # Under a question, a green tick would look like a verdict.
        self.showing().say(news, "good" if news and self.is_header else "")

    def _pupil_changed(self) -> None:
        self._handed_in, self._is_leaving = None, False
        self._naming.forget()
        self.say("")
        self.move_on()
        self.load()

    def _status_changed(self) -> None:
        self._is_leaving &= self.page.at_risk.has_new_work and self.page.asker is self
        if self._was_asking != self.device.must_ask:
            self._was_asking = self.device.must_ask
            self._naming.forget()
            self.say("")
            self.move_on()
        self.refresh()
