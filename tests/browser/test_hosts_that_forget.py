"""Binder is simulated: a JupyterLab whose kernel has Binder's variables, and whose work is deleted with that kernel."""

import json
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

from fraction_capture_widgets.widgets.runtime.layer import FRONTEND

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
UNTIL_COPIED = """lines => new Promise((done, fail) => indexedDB.open("fraction-capture").onsuccess = ({target}) => {
    const look = () => target.result.transaction("lines").objectStore("lines").count().onsuccess =
        count => count.target.result >= lines ? done() : setTimeout(look, 100);
    look();
    setTimeout(fail, 40_000, new Error(`The copy never had ${lines} lines`));
})"""
DRAFTS = "() => Object.keys(sessionStorage).filter(key => key.endsWith(':answer')).map(key => sessionStorage[key])"
# Opens a page's storage.js in a made-up browser, presses twice, and says what the kernel was told and what was asked.
FIND_STORAGE = """async ({vendor = "Google Inc.", days = 0, refusal, persisted, grants, isBlocked, isPlainHttp}) => {
    let asked = 0;
    const storage = {
        getDirectory: async () => { if (refusal) throw new DOMException("", refusal); },
        persisted: async () => Boolean(persisted),
        persist: async () => (asked++, persisted ||= grants),
    };
    const stand = (name, value) => Object.defineProperty(navigator, name, {value, configurable: true});
    stand("vendor", vendor);
    stand("storage", isPlainHttp ? undefined : storage);
    localStorage.clear();
    if (days) localStorage.setItem("fraction-capture:first-seen", Date.now() - days * 24 * 3600_000);
    if (isBlocked) Storage.prototype.getItem = () => { throw new DOMException("", "SecurityError"); };
    const {storageReporter} = await import("/storage.js");
    const told = [];
    let heard;
    const model = {send: ({storage}) => { told.push(storage); heard(); }};
    const reporter = storageReporter(document.body, model, () => ({storage: told.at(-1) ?? ""}));
    await new Promise(done => { heard = done; reporter.report(); });
    const askedUnpressed = asked;
    await reporter.askToKeep();
    await reporter.askToKeep();
    return [told, askedUnpressed, asked];
}"""
SAFARI = "Apple Computer, Inc."


def downloaded(hand, button):
    with hand.page.expect_download() as download:
        hand.press(button)
    return download.value.path().read_bytes()


def test_what_the_site_finds_out_about_a_browsers_storage(new_page):
    page = new_page()
    script = (FRONTEND / "keeping/storage.js").read_text("utf-8")
    page.route("**/bare", lambda route: route.fulfill(body='<p class="fcw-saved">', content_type="text/html"))
    page.route("**/storage.js", lambda route: route.fulfill(body=script, content_type="text/javascript"))
    page.goto("http://127.0.0.1/bare")
    for browser, told, asked in [
        ({}, ["unproven"], 1),
        ({"days": 0.5}, ["unproven"], 1),
        ({"days": 1}, ["lasting"], 1),
        ({"persisted": True}, ["lasting"], 1),
        ({"grants": True}, ["unproven", "lasting"], 1),
        ({"refusal": "SecurityError", "days": 1}, ["private"], 1),
        ({"vendor": SAFARI, "refusal": "UnknownError"}, ["private"], 1),
        ({"vendor": SAFARI, "days": 30}, ["week"], 1),
        ({"vendor": SAFARI, "grants": True}, ["week", "lasting"], 1),
        ({"isPlainHttp": True}, ["unproven"], 0),
        ({"isBlocked": True}, ["none"], 0),
    ]:
        assert page.evaluate(FIND_STORAGE, browser) == [told, 0, asked], browser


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
    assert page.evaluate(DRAFTS) == []
    exercise.type("answer", "1/")

    heading = json.loads(downloaded(header, "hand-in"))
    page.wait_for_function(f"() => !({ASKS_BEFORE_LEAVING})()")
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
    page.get_by_label("Your answer").press("Enter")
    rescued = downloaded(header, header.button("First download the work of Ada"))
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
