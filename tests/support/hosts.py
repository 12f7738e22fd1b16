"""Starts real notebook servers on loopback, and a real Chromium."""

import json
import os
import shutil
import socket
import subprocess
import sys
import time
import urllib.request
from contextlib import contextmanager, suppress
from pathlib import Path

import nbformat
import psutil

from run import find_chromium

CHROMEBOOK = {"width": 1366, "height": 650}
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-gpu"]
LAB_SETTINGS = {
    "@jupyterlab/apputils-extension:notification": {"fetchNews": "false", "checkForUpdates": False},
    "@jupyterlab/docmanager-extension:plugin": {"autosave": False},
}
VOICES = """
window.said = [];
window.SpeechSynthesisUtterance = class extends EventTarget { constructor(text) { super(); this.text = text; } };
Object.defineProperty(window, "speechSynthesis", {value: Object.assign(new EventTarget(), {
    speaking: false,
    getVoices: () => window.voices,
    speak(utterance) { said.push([utterance.voice.name, utterance.text]); this.now = utterance; this.speaking = true; },
    cancel() { const {now} = this; this.speaking = false; setTimeout(() => now?.dispatchEvent(new Event("error"))); },
})});
"""


def launch(playwright):
    return playwright.chromium.launch(executable_path=find_chromium(), args=QUIET)


def give_voices(page, voices=(("Here", "en-US", True),)):
    """Stands in for the device's voices, each a name, a language and whether it is local. `said` logs what they say."""
    listed = [dict(zip(("name", "lang", "localService"), voice, strict=True)) for voice in voices]
    page.add_init_script(f"window.voices = {json.dumps(listed)}; {VOICES}")


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def write_notebook(path, *sources):
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(source) for source in sources])
    notebook.metadata.kernelspec = {"name": "python3", "display_name": "Python 3", "language": "python"}
    nbformat.write(notebook, path)
    return path.name


def private_environment(home, python=sys.executable):
    """Keeps a server away from the settings and kernels of whoever runs the tests."""
    for plugin, settings in LAB_SETTINGS.items():
        file = home / "config/lab/user-settings" / (plugin.replace(":", "/") + ".jupyterlab-settings")
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(json.dumps(settings))
    places = {f"JUPYTER_{name.upper()}_DIR": str(home / name) for name in ("config", "data", "runtime")}
    path = f"{Path(python).parent}{os.pathsep}{os.environ['PATH']}"
    return os.environ | places | {"IPYTHONDIR": str(home / "ipython"), "PATH": path, "PYTHONPATH": ""}


def kill_with_children(process):
    for each in [process, *psutil.Process(process.pid).children(recursive=True)] if process.poll() is None else []:
        with suppress(psutil.NoSuchProcess):
            each.kill()
    process.wait()


@contextmanager
def serving(command, folder, port, *, python=sys.executable, ready=""):
    home = folder / f".home-{port}"
    home.mkdir(parents=True)
    with (home / "server.log").open("w") as log:
        server = subprocess.Popen(command, cwd=folder, env=private_environment(home, python), stdout=log, stderr=log)
    address = f"http://127.0.0.1:{port}"
    try:
        for _ in range(600):
            assert server.poll() is None, (home / "server.log").read_text()
            try:
                urllib.request.urlopen(f"{address}/{ready}", timeout=60).close()
                break
            except OSError:
                time.sleep(0.2)
        else:
            raise TimeoutError((home / "server.log").read_text())
        yield address
    finally:
        kill_with_children(server)
        shutil.rmtree(home, ignore_errors=True)


def server_flags(port):
    flags = ["--no-browser", f"--port={port}", "--ip=127.0.0.1", "--IdentityProvider.token=", "--allow-root"]
    # Without these, the server would look for news and extensions on the internet.
    quiet = ["--LabApp.news_url=", "--LabApp.extension_manager=readonly"]
    quiet.append("--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate")
    return [*flags, *quiet, "--ServerApp.disable_check_xsrf=True", "--expose-app-in-browser"]


def jupyter(folder, app="jupyterlab", python=sys.executable):
    port = free_port()
    return serving([python, "-m", app, *server_flags(port)], folder, port, python=python, ready="api")


def call(address, path, body=None, method=None):
    data = None if body is None else json.dumps(body).encode()
    with urllib.request.urlopen(
        urllib.request.Request(f"{address}/api/{path}", data, method=method), timeout=60
    ) as reply:
        return json.loads(reply.read() or "null")


def stop_kernels(address):
    for session in call(address, "sessions"):
        call(address, f"sessions/{session['id']}", method="DELETE")


def command(page, name, arguments=None):
    page.evaluate("([name, args]) => { window.jupyterapp.commands.execute(name, args) }", [name, arguments or {}])


def wait_for_kernel(page, timeout=60_000):
    page.wait_for_function(
        """() => {
            const panel = window.jupyterapp?.shell.currentWidget;
            return panel?.context?.isReady && panel.sessionContext?.session?.kernel?.status === "idle";
        }""",
        timeout=timeout,
    )


def in_kernel(page, code):
    """Runs code that is in no cell."""
    reply = page.evaluate(
        """async code => {
            const {kernel} = window.jupyterapp.shell.currentWidget.sessionContext.session;
            return (await kernel.requestExecute({code, store_history: false}).done).content;
        }""",
        code,
    )
    assert reply["status"] == "ok", reply


def switch_language(page, code):
    """As a switch does, which offers no draft language. Waits for the widgets and the Markdown."""
    page.evaluate("detail => dispatchEvent(new CustomEvent('fraction-capture:language', {detail}))", code)
    page.wait_for_function(
        """code => [...document.querySelectorAll(".fcw[data-theme]")].every(widget => widget.lang === code)
            && !document.querySelector(`.jp-MarkdownOutput > :not([data-asked=${code}])`)""",
        arg=code,
    )


def open_notebook(page, address, name, *, app="lab", run=True, first=None):
    # With a session waiting, JupyterLab never stops to ask "Select Kernel".
    call(address, "sessions", {"path": name, "type": "notebook", "name": name, "kernel": {"name": "python3"}})
    where = f"lab/workspaces/w{time.time_ns()}/tree" if app == "lab" else "notebooks"
    page.goto(f"{address}/{where}/{name}")
    wait_for_kernel(page)
    if first:
        in_kernel(page, first)
    if run:
        command(page, "notebook:run-all-cells")


def save(page):
    page.evaluate("() => window.jupyterapp.shell.currentWidget.context.save()")


def set_theme(page, theme):
    command(page, "apputils:change-theme", {"theme": f"JupyterLab {theme.title()}"})
    page.wait_for_function(
        "theme => [...document.querySelectorAll('.fcw')].every(w => w.dataset.theme === theme)", arg=theme
    )
    page.wait_for_selector("#jupyterlab-splash", state="detached")
