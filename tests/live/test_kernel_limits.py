"""The limits on kernels, with a stand-in for the running of a lesson."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest

from fraction_capture_widgets.core import limits
from fraction_capture_widgets.server.allowance import Allowance, PupilsAllowance
from fraction_capture_widgets.server.service import Refused

pytestmark = pytest.mark.notebook


@pytest.fixture
def kernels(room, monkeypatch):
    from fraction_capture_widgets.server.own_computer import kernels

    async def render(*_arguments, **_options):
        return "A page"

    monkeypatch.setattr(kernels, "Renderer", lambda _app: None)
    monkeypatch.setattr(kernels.Kernels, "_render", render)
    return kernels.Kernels(SimpleNamespace(kernel_manager={}), room.live, "", dict)


def run(work):
    """In a thread of its own, as Playwright keeps a loop running in this one."""
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, work).result()


def opened(kernels, member, stem="a", may_run=lambda: True):
    async def open_it():
        return await (await kernels.page(member, stem, [], may_run, "en"))

    try:
        return run(open_it())
    except Refused as error:
        return str(error.cause)


def test_one_pupil_too_many_is_refused_until_someone_has_left(room, kernels):
    roll = room.live.roll
    *members, last = (roll.holder_of(roll.ask_for(f"Pupil {number}")) for number in range(limits.CLASS_KERNELS + 1))
    for member in members:
        member.active_at = float("inf")
        assert opened(kernels, member) == "A page"
    assert opened(kernels, last) == "This computer can run 40 pupils' pages at once. Tell your teacher."
    roll.sign_out(members[7])
    assert (opened(kernels, last), members[7] in kernels.of, len(kernels.of)) == ("A page", False, 40)


def test_opening_lesson_after_lesson_is_refused(room, kernels):
    member, allowance = room.live.roll.add("Ada"), PupilsAllowance()
    pages = [opened(kernels, member, str(number), allowance.lessons.take) for number in range(7)]
    assert (pages[:6], "too fast" in pages[6]) == (["A page"] * 6, True)


def test_a_pupil_who_has_used_up_the_servers_time_goes_after_the_others():
    greedy, calm, served = Allowance(2, 100), Allowance(2, 100), []
    greedy.spend(30)

    async def ask(name, allowance):
        await allowance.in_credit()
        served.append(name)

    async def both():
        await asyncio.gather(ask("greedy", greedy), ask("calm", calm))

    run(both())
    assert served == ["calm", "greedy"]
