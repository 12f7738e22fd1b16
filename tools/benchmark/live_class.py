"""A class of 35 on this computer, with real kernels, from the bell to their answers on the teacher's screen."""

import random
import statistics
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from tests.support import hosts
from tests.support.classes import LessonPage, RunningClass

from .measuring import p95, result

PUPILS, ANSWERS, SECONDS_BETWEEN_ANSWERS, SECONDS_BETWEEN_BEATS = 35, 8, 10, 1.25
LESSON, NEXT_LESSON = "adding-like-pieces", "triangles"


class Arrivals:
    """When each pupil's first mark, second mark and so on reached a teacher's screen."""

    def __init__(self):
        self.shown, self.sent, self._rows = {}, {}, {}

    def look(self, screen):
        now, waiting = time.perf_counter(), [screen.tree]
        while waiting:
            tag, attrs, children = node = waiting.pop()
            if tag != "tr":
                waiting += [child for child in children if not isinstance(child, str)]
            elif "data-key" in attrs and self._rows.get(key := (id(screen), attrs["data-key"])) is not node:
                self._rows[key], name = node, screen.text_of(children[0])
                for count in range(sum(bool(cell[2]) for cell in children[2:])):
                    self.shown.setdefault((name, count), now)

    def report(self, what):
        delays = [1000 * (self.shown[answer] - at) for answer, at in self.sent.items()]
        figure = f"median {statistics.median(delays):.0f} ms, p95 {p95(delays):.0f} ms, of {len(delays)} answers"
        result(f"{what}, from an answer to the teacher's screen", figure, "p95 under 300 ms", p95(delays) < 300)


def files_that_a_browser_fetches(running):
    paths = []
    with sync_playwright() as playwright:
        page = hosts.launch(playwright).new_page()
        page.on("request", lambda sent: paths.append(sent.url.removeprefix(running.address)))
        page.goto(running.pupils_link)
        page.get_by_role("button", name="Pupil 0", exact=True).click()
        page.get_by_text("Exit question 1").wait_for(state="attached", timeout=120_000)
        page.get_by_text("Not you?").click()
        page.get_by_text("No, I am someone else").click()
    return [
        path for path in dict.fromkeys(paths) if path.startswith(("/voila/", "/assets/")) and "shutdown" not in path
    ]


def arrive(running, files, name):
    client = running.pupil(name)
    page = LessonPage(client)
    for path in files:
        client.get(path)
    return client, client.panel(LESSON), page.open_widgets()


def work(name, panel, page, arrivals):
    chance = random.Random(name)
    boxes = [widget for widget in page.widgets if {"answer", "option:0"} & set(widget.keys)][:ANSWERS]
    for count, box in enumerate(boxes):
        due = time.monotonic() + chance.uniform(0, 2 * SECONDS_BETWEEN_ANSWERS)
        while (left := due - time.monotonic()) > 0:
            time.sleep(min(left, SECONDS_BETWEEN_BEATS))
            box.settle()
            panel.settle()
        arrivals.sent[name, count] = time.perf_counter()
        box.press(*(("answer", {"answer": "7/9"}) if "answer" in box.keys else ("option:0",)))


def watch(teacher, arrivals):
    while not teacher.is_closed:
        teacher._hear()
        arrivals.look(teacher)


def run():
    names = [f"Pupil {number}" for number in range(1, PUPILS + 1)]
    with TemporaryDirectory() as scratch, ThreadPoolExecutor(PUPILS) as pupils:
        Path(scratch, "list.csv").write_text("\n".join(["Pupil 0", *names]))
        with RunningClass(Path(scratch), "--roster", "list.csv") as running:
            started, teacher = time.monotonic(), running.teacher().press("lesson", {"lesson": LESSON})
            teacher.wait(lambda screen: f"Ready for {PUPILS + 1}" in screen.text, 900)
            result(f"warming {PUPILS + 1} kernels", f"{time.monotonic() - started:.0f} s", "none", True)
            files = files_that_a_browser_fetches(running)
            teacher = running.teacher().press("tab:3").press("remove:1").press("removed:1").press("tab:0")
            teacher.press("expect", {"pupils": str(PUPILS)})
            arrivals, bell = Arrivals(), time.monotonic()
            threading.Thread(target=watch, args=(teacher, arrivals), daemon=True).start()
            here = list(pupils.map(lambda name: arrive(running, files, name), names))
            taken = time.monotonic() - bell
            result(f"{PUPILS} pupils from the bell into the lesson", f"{taken:.0f} s", "within 60 s", taken <= 60)
            list(pupils.map(lambda name, each: work(name, *each[1:], arrivals), names, here))
            time.sleep(2)
            arrivals.report(f"{PUPILS} pupils")
            running.teacher().press("lesson", {"lesson": NEXT_LESSON})
            bell = time.monotonic()
            list(pupils.map(lambda each: LessonPage(each[0]).open_widgets(), here))
            result("moving them all to another lesson", f"{time.monotonic() - bell:.0f} s", "none", True)
            server, *kernels = sizes = [process.memory_full_info() for process in running.processes()]
            total, summed = (sum(getattr(each, part) for each in sizes) / 1e9 for part in ("pss", "rss"))
            each = statistics.median(kernel.pss for kernel in kernels) / 1e6
            figure = (
                f"{total:.2f} GB: the server {server.pss / 1e6:.0f} MB, and {len(kernels)} kernels of {each:.0f} MB"
            )
            result(
                "memory after both lessons", f"{figure} ({summed:.2f} GB if no page were shared)", "5 GB", total <= 5
            )
