"""Saving and signing in, as a record grows and a device fills."""

from pathlib import Path
from tempfile import TemporaryDirectory

from fraction_capture_widgets.session.record.device import Device
from fraction_capture_widgets.session.record.pupils import folder_name
from fraction_capture_widgets.session.record.work_files import WorkFile
from tests.support.screens import Pupil, answer_on

from .courses import as_done_by, course, write_version_1
from .measuring import interleaved, milliseconds, ratio


def fill(folder: Path, name: str, courses: int) -> None:
    device = Device(folder)
    device.sign_in([name])
    for copy in range(courses):
        device.take_back(WorkFile("", (name,), as_done_by(name, course(), copy)))


def saving(folder: Path, courses: int) -> list:
    """A press, from the browser's message to the new page, with the contents on the same page."""
    fill(folder, "Ada", courses)
    pupil = Pupil("Ada", lesson=1, folder=folder)
    screen, contents = pupil.practice("lowest_terms"), pupil.show(pupil.lesson.contents())
    board = pupil.board(seed=100, opponent="easy")
    board.press("again")

    def answer(_round: int) -> float:
        assert contents
        return milliseconds(lambda: answer_on(screen).press("next"))

    def move(_round: int) -> float:
        return milliseconds(lambda: board.game.roll(1, 2)) + milliseconds(board.game.undo)

    return [answer, move]


def signing_in(folder: Path) -> float:
    return milliseconds(lambda: Device(folder).sign_in(["Pupil 0"]))


def run() -> None:
    with TemporaryDirectory() as scratch:
        short, long = saving(Path(scratch, "short"), 1), saving(Path(scratch, "long"), 10)
        for what, *pair in zip(("answer", "move"), long, short, strict=True):
            ratio(f"a saved {what}, with ten courses of history against one", *interleaved(200, *pair), 1.5)
        for version in (1, 2):
            folders = {pupils: Path(scratch, f"{version}-{pupils}") for pupils in (300, 3)}
            for pupils, folder in folders.items():
                for name in (f"Pupil {number}" for number in range(pupils)):
                    if version == 1:
                        write_version_1(name, folder / folder_name((name,)))
                    else:
                        fill(folder, name, 1)
            times = interleaved(30, *(lambda _n, folder=folder: signing_in(folder) for folder in folders.values()))
            ratio(f"opening a lesson and signing in, among 300 pupils against 3, version {version}", *times, 1.2)
