"""Binder is simulated: a JupyterLab whose kernel has Binder's variables, and whose work is deleted with that kernel."""

import json
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

from ..support import hosts
from ..support.playing import named, no_errors
from ..support.reports import findings
from .test_course import answer, sign_in
from .test_pupils_work import question

pytestmark = [pytest.mark.browser, pytest.mark.hosts]
SAMPLE = Path(__file__).parents[1] / "samples/my-work-v2/zo-2752b886/2026-12-25-8cd1140288b72a32.jsonl"
# The channel drops any message of over 1 MB, as Colab's does, and the second part of a file when it is told to.
BINDER = """
import json, os, uuid
from fraction_capture_widgets.widgets.runtime.presenter import Presenter
os.environ.update(BINDER_LAUNCH_HOST="binder", JUPYTERHUB_USER=uuid.uuid4().hex)
is_lossy, receive, send = False, Presenter._receive, Presenter.send
passes = lambda message: len(json.dumps(message)) < 10**6 and not (is_lossy and message.get("start"))
Presenter._receive = lambda self, layer, message, buffers: passes(message) and receive(self, layer, message, buffers)
Presenter.send = lambda self, message: passes(message) and send(self, message)
"""
# Version 1 of the browser's store, which every later release must read.
STORE = """([owner, lines]) => new Promise(done => {
    const scope = Object.keys(localStorage).map(key => key.match(/^fraction-capture:([0-9a-f]{12})$/)).find(Boolean)[1];
    indexedDB.open("fraction-capture", 1).onsuccess = ({target}) => {
        const work = target.result.transaction("lines", "readwrite");
        for (const line of lines) work.objectStore("lines").put(line, [scope, owner, JSON.parse(line).id ?? ""]);
        work.oncomplete = () => done();
    };
})"""
ASKS_BEFORE_LEAVING = "() => !dispatchEvent(new Event('beforeunload', {cancelable: true}))"
UNTIL_COPIED = """lines => new Promise(done => indexedDB.open("fraction-capture").onsuccess = ({target}) => {
    const look = () => target.result.transaction("lines").objectStore("lines").count().onsuccess =
        count => count.target.result >= lines ? done() : setTimeout(look, 100);
    look();
    setTimeout(done, 40_000);
})"""


def downloaded(hand, button):
    with hand.page.expect_download() as download:
        hand.press(button)
    return download.value.path().read_bytes()


def test_work_outlasts_binder_and_large_files_arrive_whole(lab):
    name = hosts.write_notebook(
        lab.folder / "lesson.ipynb",
        "import fraction_capture_widgets as fcw\nlesson = fcw.Lesson(1)\nlesson",
        "lesson.practice('lowest_terms')",
    )
    page = lab(name=name, first=BINDER, viewport={"width": 1200, "height": 1100})
    header, exercise = named(page, "Who is working?"), named(page, "Exercise")
    header.says("Binder closes if you are away")
    sign_in(page, "Ada").says("Saved on Binder for now")
    assert not page.evaluate(ASKS_BEFORE_LEAVING)
    answer(exercise, question(1))
    assert page.evaluate(ASKS_BEFORE_LEAVING)
    exercise.move("next")
    exercise.type("answer", "1/")

    heading = json.loads(downloaded(header, "hand-in"))
    filler = {"when": "", "pupils": ["Ada"], "lesson": 1, "place": "", "what": "song", "words": "la" * 2500}
    large = json.dumps(heading | {"events": [filler | {"id": f"{n}"} for n in range(250)]}).encode()
    header.part("resume").set_input_files({"name": "large.json", "mimeType": "application/json", "buffer": large})
    header.says("has no answers or games in it")
    assert len(json.loads(downloaded(header, "hand-in"))["events"]) == 251
    hosts.in_kernel(page, "is_lossy = True")
    header.press("hand-in")
    header.says("That file did not all arrive")
    page.evaluate(UNTIL_COPIED, 253)

    hosts.stop_kernels(lab.address)
    shutil.rmtree(lab.folder / "my-work")
    rescued = downloaded(header, header.button("First download your work"))
    assert len(rescued.splitlines()) == 252
    assert [pupil.name for pupil in findings(rescued).pupils] == ["Ada"]

    page.evaluate(STORE, [SAMPLE.parent.name, SAMPLE.read_text("utf-8").splitlines(keepends=True)])
    hosts.open_notebook(page, lab.address, f"{lab.folder.name}/{name}", first=BINDER)
    header.says("Welcome back. Your work so far: 1 answer")
    exercise.says("Question 2★☆☆")
    expect(page.get_by_label("Your answer")).to_have_value("1/")
    assert len(json.loads(downloaded(header, "hand-in"))["events"]) == 251
    header.move("leave")
    sign_in(page, "Zoë").says("Welcome back. Your work so far:")
    assert len(json.loads(downloaded(header, "hand-in"))["events"]) == len(SAMPLE.read_bytes().splitlines()) - 1
    expect(page.get_by_label("Your answer")).to_have_value("")
    no_errors(page)
