"""The questions about who is working: their name, whether nameless work is theirs, and whether to hand in first."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from functools import partial

from ...core import limits
from ...core.errors import InputError
from ...core.messages import Text, _, either, listed, ngettext, quoted, sentences
from ...language.locale import Locale
from ...session.record.amounts import amount_of_work
from ...session.record.device import Device
from ...session.record.entries import NEW_GAME
from ...session.record.nameless import Lot
from ...session.record.pupils import Pupils, as_pupils, keys_of, pupil_key
from ..runtime import ui

Tell = Callable[[Text], None]
_LOTS_SHOWN = _NAMES_SHOWN = 4


class NameQuestion:
    """A new name that is like a known one may be a slip, or a sister's. Only the pupil can say."""

    def __init__(self, tell: Tell) -> None:
        self._tell = tell
        self._names: list[str] = []
        self._doubts: dict[int, list[str]] = {}
        """For each place in the names that is still to be asked about, the known names that it is like."""

    def forget(self) -> None:
        self._names, self._doubts = [], {}

    def view(self, device: Device, locale: Locale, go_on_nameless: ui.Act | None) -> list[ui.Child]:
        if self._doubts:
            return self._is_that_you(device, min(self._doubts))
        known = (
            ui.button(f"known:{place}", ui.person(listed(pupils)), partial(self._sign_in, device, pupils))
            for place, pupils in enumerate(device.known)
        )
        first, second, *_rest = *self._names, "", ""
        fields = (
            ui.text_field("first", _("Your name"), first, data_focus=""),
            ui.text_field("second", _("Your partner, if you have one"), second),
        )
        nameless = ui.button("nameless", _("Go on without a name"), go_on_nameless, "link") if go_on_nameless else None
        form = ui.form("who", partial(self._take, device, locale), *fields, ui.submit(_("Start")), classes="line")
        form.is_timeless = True  # A name is often typed before a starting kernel has heard from the browser.
        return [
            ui.text(_("Who is working?"), "title"),
            ui.row(*known, label=_("Names used here before")) if device.known else None,
            form,
            ui.row(nameless) if nameless else None,
        ]

    def _take(self, device: Device, locale: Locale, typed: ui.Fields) -> None:
        if not typed["second"].strip() and _is_two_names(typed["first"], locale):
            raise InputError(_("If there are two of you, type one name in each box."))
        names = as_pupils([typed["first"], typed["second"]])
        self._names = list(names)
        for place, name in enumerate(names):
            if alike := [known for known in device.names_like(name) if pupil_key(known) not in keys_of(names)]:
                self._doubts[place] = alike[:_NAMES_SHOWN]
        self._go_on(device)

    def _is_that_you(self, device: Device, place: int) -> list[ui.Child]:
        def settle(name: str) -> None:
            self._names[place] = name
            others = ((at, [each for each in alike if each != name]) for at, alike in self._doubts.items())
            self._doubts = {at: alike for at, alike in others if alike and at != place}
            self._go_on(device)

        typed, alike = self._names[place], self._doubts[place]
        asked = _(
            "{typed} is a new name here, and it looks like {known}. Is that you?",
            typed=quoted(typed, limits.NAME_LENGTH + 2),
            known=either(quoted(name, limits.NAME_LENGTH + 2) for name in alike),
        )
        yes = (
            ui.button(f"same-name:{place}:{at}", _("Yes, I am {name}", name=name), partial(settle, name))
            for at, name in enumerate(alike)
        )
        no = ui.button(f"new-name:{place}", _("No, I am {name}", name=typed), partial(settle, typed))
        back = ui.button("retype", _("Back"), self._doubts.clear, "link")
        # The question takes the focus, so that a second Enter answers nothing.
        return [ui.text(asked, "prompt", tabindex=-1, data_focus="", data_key=place), ui.row(*yes, no, back)]

    def _go_on(self, device: Device) -> None:
        self._tell("")
        if not self._doubts:
            self._sign_in(device, self._names)

    def _sign_in(self, device: Device, names: Sequence[str]) -> None:
        self.forget()
        device.sign_in(names)
        # Signing in may itself have set up a game, against the opponent who was chosen before.
        work = amount_of_work(device.record, counts_unplayed=False)
        self._tell(_("Welcome back. Your work so far: {work}.", work=work) if work else "")


def _is_two_names(typed: str, locale: Locale) -> bool:
    """The reader's own "and" counts only in lower case, as it may be an initial."""
    joiner = re.escape(locale.say(listed("AB")).strip("AB "))
    return bool(re.search(rf"[^\W\d]\.?(\s+((?i:and)|{joiner})\s|\s*[&+])\s*[^\W\d]", typed))


def leaving_question(pupils: Pupils, hand_in: ui.Child, leave: ui.Act, stay: ui.Act) -> list[ui.Child]:
    asked = _(
        "Some of the work of {name} is not handed in yet. Hand it in first, so that it is not lost.",
        name=listed(pupils),
    )
    anyway = ui.button("leave-anyway", _("Change without handing in"), leave)
    buttons = ui.row(hand_in, anyway, ui.button("stay", _("Keep working"), stay))
    return [ui.text(asked, "prompt", tabindex=-1, data_focus=""), buttons]


def nameless_question(device: Device, tell: Tell) -> list[ui.Child]:
    lots, names = device.lots[:_LOTS_SHOWN], listed(device.author.pupils)
    is_pair = len(device.author.pupils) > 1

    def claim(lot: Lot) -> None:
        device.claim(lot)
        for_two = any(entry.what == NEW_GAME and not entry.data["saved"]["opponent"] for entry in lot.entries)
        unknown = _("In a game for two, your teacher cannot tell who made the earlier moves.") if for_two else None
        tell(sentences(_("That work is yours now: {work}.", work=amount_of_work(lot.entries)), unknown))

    def row(lot: Lot, *more: ui.Child) -> ui.Node:
        what = _("{work}, {when}.", work=amount_of_work(lot.entries), when=_ago(lot.latest.when))
        yes = ui.button(
            f"mine:{lot.latest.id}", _("Yes, we both did") if is_pair else _("Yes, I did that"), partial(claim, lot)
        )
        return ui.div("beside-buttons", ui.el("p", "", what), ui.row(yes, *more))

    words = _("No, that was not me") if len(lots) == 1 else _("None of those was me")
    no = ui.button("not-mine", _("No") if is_pair else words, partial(device.decline, lots))
    asked = _("{name}, someone worked here without giving a name. Was it you?", name=names)
    if is_pair:
        asked = _(
            "Someone worked here without giving a name. Did you two do it together? If not, each can claim it alone."
        )
    # The question takes the focus, so that a second Enter answers nothing.
    question = ui.text(asked, "prompt", tabindex=-1, data_focus="")
    return [question, row(lots[0], no)] if len(lots) == 1 else [question, *map(row, lots), ui.row(no)]


def _ago(when: str) -> Text:
    with suppress(ValueError, TypeError, OverflowError):
        passed = datetime.now(UTC) - datetime.fromisoformat(when)
        if passed.days > 0:
            return ngettext("{count} day ago", "{count} days ago", passed.days)
        if (hours := passed // timedelta(hours=1)) > 0:
            return ngettext("{count} hour ago", "{count} hours ago", hours)
        if (minutes := passed // timedelta(minutes=1)) > 0:
            return ngettext("{count} minute ago", "{count} minutes ago", minutes)
        return _("just now")
    return _("some time ago")
