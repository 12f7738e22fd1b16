"""The questions about who is working: their name, whether nameless work is theirs, and whether to hand in first."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from functools import partial

from ...core.errors import InputError
from ...core.messages import Text, _, listed, ngettext, sentences
from ...language.locale import Locale
from ...session.record.amounts import amount_of_work
from ...session.record.device import Device
from ...session.record.entries import NEW_GAME
from ...session.record.nameless import Lot
from ...session.record.pupils import Pupils
from ..runtime import ui

Tell = Callable[[Text], None]
_LOTS_SHOWN = 4


def name_question(device: Device, locale: Locale, tell: Tell, go_on_nameless: ui.Act | None) -> list[ui.Child]:
    def sign_in(names: Sequence[str]) -> None:
        if [each.strip() for each in names[1:]] == [""] and _is_two_names(names[0], locale):
            raise InputError(_("If there are two of you, type one name in each box."))
        device.sign_in(names)
        # Signing in may itself have set up a game, against the opponent who was chosen before.
        work = amount_of_work(device.record, counts_unplayed=False)
        tell(_("Welcome back. Your work so far: {work}.", work=work) if work else "")

    known = (
        ui.button(f"known:{place}", ui.person(listed(pupils)), partial(sign_in, pupils))
        for place, pupils in enumerate(device.known)
    )
    fields = (
        ui.text_field("first", _("Your name"), data_focus=""),
        ui.text_field("second", _("Your partner, if you have one")),
    )
    return [
        ui.text(_("Who is working?"), "title"),
        ui.row(*known, label=_("Names used here before")) if device.known else None,
        ui.form(
            "who",
            lambda typed: sign_in([typed["first"], typed["second"]]),
            *fields,
            ui.submit(_("Start")),
            classes="line",
        ),
        ui.row(ui.button("nameless", _("Go on without a name"), go_on_nameless, "link")) if go_on_nameless else None,
    ]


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
