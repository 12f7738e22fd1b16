"""Tells a pupil that the folder has lost their earlier work, and how to get it back."""

from functools import partial

from ....core.messages import Text, _, quoted, sentences
from ....session.record.amounts import amount_of_work
from ....session.record.device import Device
from ....session.record.work_folder import Moved
from ...runtime import ui
from ..who import Tell


def missing_work(device: Device, name: str, tell: Tell) -> ui.Node:
    def bring_back(moved: Moved) -> None:
        device.bring_back(device.own_records[place], moved.entries)
        tell(_("The work of {name} is back: {work}.", name=name, work=amount_of_work(moved.entries)))

    folder, place = quoted(device.folder.path.name), device.author.pupils.index(name)
    lost = _("Earlier work of {name} is missing from {folder}.", name=name, folder=folder)
    advice: Text = _(
        "Ask an adult if that folder was moved or deleted. "
        "If you have a hand-in, press “Go on from a handed-in file” at the top of a lesson."
    )
    back = None
    if moved := device.moved_work(name):
        advice = _("It is in the folder {folder}.", folder=quoted(moved.where))
        back = ui.button(f"bring-back:{place}", _("Bring it back"), partial(bring_back, moved), "main")
    without = ui.button(f"go-without:{place}", _("Go on without it"), partial(device.go_on_without, name))
    return ui.div("stack", ui.text(sentences(lost, advice), "note wrong", role="alert"), ui.row(back, without))
