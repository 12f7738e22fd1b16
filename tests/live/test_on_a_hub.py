"""A real JupyterHub behind its real proxy, with the configuration that we ship."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

from ..support import hosts
from ..support.playing import Hand, named, no_errors

pytestmark = [pytest.mark.browser, pytest.mark.hosts]
ROOT = Path(__file__).parents[2]
GROUPS = {"class-4b": ["ada", "ben"], "teachers-4b": ["rivera"], "teachers-5a": ["okafor"]}
OURS = """
load_subconfig("shipped.py")
c.JupyterHub.bind_url = {address!r}
c.JupyterHub.hub_bind_url = "http://127.0.0.1:{hub_port}"
c.ConfigurableHTTPProxy.api_url = "http://127.0.0.1:{proxy_port}"
c.ConfigurableHTTPProxy.command = [{proxy!r}]
c.JupyterHub.authenticator_class = "dummy"
c.Authenticator.allow_all = True
c.JupyterHub.load_groups = {groups!r}
c.JupyterHub.spawner_class = "simple"
c.SimpleLocalProcessSpawner.home_dir_template = {homes!r}
c.Spawner.args = {flags!r}
c.Spawner.env_keep = ["PATH", "JUPYTER_CONFIG_DIR"]
# Or the second pupil's page would open the first one's tabs, and might run another notebook.
c.Spawner.environment.update({{"JUPYTERLAB_WORKSPACES_DIR": lambda spawner: spawner.home_dir + "/workspaces"}})
c.Spawner.http_timeout = 180
"""


@pytest.fixture
def hub(tmp_path):
    install = [
        "npm",
        "install",
        "--silent",
        "--no-audit",
        "--no-fund",
        "--prefix",
        tmp_path,
        "configurable-http-proxy@5",
    ]
    subprocess.run(install, check=True)
    shutil.copytree(ROOT / "lessons", tmp_path / "copy" / "lessons")
    for command in ("init -b main", "add .", "-c user.name=A -c user.email=a@example.org commit -m Lessons"):
        subprocess.run(["git", *command.split()], cwd=tmp_path / "copy", check=True, capture_output=True)
    port = hosts.free_port()
    address, shipped = f"http://127.0.0.1:{port}", (ROOT / "hub" / "jupyterhub_config.py").read_text()
    chosen = {
        "HUB": address,
        "LESSONS": str(tmp_path / "copy"),
        "FOLDER": str(tmp_path / "classes"),
        "PORT": hosts.free_port(),
    }
    for name, value in chosen.items():
        shipped = re.sub(rf"(?m)^{name} = .*", f"{name} = {value!r}", shipped)
    (tmp_path / "shipped.py").write_text(shipped)
    ours = OURS.format(
        address=address,
        hub_port=hosts.free_port(),
        proxy_port=hosts.free_port(),
        proxy=str(tmp_path / "node_modules" / ".bin" / "configurable-http-proxy"),
        groups={name: {"users": users} for name, users in GROUPS.items()},
        homes=str(tmp_path / "homes" / "{username}"),
        flags=[
            "--allow-root",
            "--LabApp.expose_app_in_browser=True",
            *(flag for flag in hosts.server_flags(port) if "LabApp" in flag),
        ],
    )
    (tmp_path / "jupyterhub_config.py").write_text(ours)
    with hosts.serving(
        [sys.executable, "-m", "jupyterhub"], tmp_path, port, ready="services/fraction-capture/assets/style.css"
    ):
        yield address
        print((tmp_path / f".home-{port}" / "server.log").read_text())  # pytest shows it if the test fails.


def test_a_teacher_and_two_pupils_work_in_one_class_and_another_teacher_cannot_look(hub, new_page, tmp_path):
    service = f"{hub}/services/fraction-capture"

    def log_in(name, where):
        page = new_page(reduced_motion="reduce")
        page.set_default_timeout(90_000)
        page.goto(where)
        page.get_by_label("Username").fill(name)
        page.get_by_label("Password").fill("any")
        page.keyboard.press("Enter")
        return page

    def in_the_lesson(name):
        page = log_in(name, hub)
        page.wait_for_url("**/lab/**00-start-here.ipynb")  # nbgitpuller has brought the lessons.
        hosts.wait_for_kernel(page, 90_000)
        hosts.command(
            page, "docmanager:open", {"path": "capture/lessons/adding-like-pieces.ipynb", "kernel": {"name": "python3"}}
        )
        # Until it has the focus, a command would go to the first notebook.
        page.get_by_role("heading", name="Adding like pieces").click()
        page.wait_for_function("window.jupyterapp.shell.currentWidget.context.path.includes('adding-like')")
        hosts.wait_for_kernel(page, 90_000)
        hosts.command(page, "notebook:run-all-cells")
        named(page, "Exit questions").widget.wait_for(state="attached")
        expect(page.locator(".fcw-class")).to_contain_text(name)
        return page

    teacher = log_in("rivera", f"{service}/")
    teacher.get_by_label("Lesson").select_option("adding-like-pieces")
    teacher.get_by_role("button", name="Move everyone to it").click()
    ada, ben = in_the_lesson("ada"), in_the_lesson("ben")
    for page, option in ((ada, 0), (ben, 1)):
        named(page, "What do you think?").move(f"option:{option}")
    for name in ("ada", "ben"):
        expect(teacher.locator("tbody tr").filter(has_text=name)).to_contain_text("✎")
    assert list((tmp_path / "homes/ada/capture/lessons/my-work").glob("ada-*/*.jsonl"))

    ben.locator(".fcw-class").get_by_role("button", name="Español").click()
    expect(ben.locator(".fcw-class")).to_contain_text("Pedir ayuda")
    named(ben, "Preguntas de cierre").widget.wait_for(state="attached")
    expect(ben.get_by_role("heading", name="Para empezar")).to_be_attached()
    assert ben.evaluate("localStorage['fraction-capture:language:ben']") == "es"

    teacher.get_by_role("button", name="2. Explore").click()
    expect(named(ada, "What do you think?").widget).to_be_hidden()
    teacher.get_by_role("button", name="Pause all screens").click()
    expect(ben.get_by_text("Mira a tu maestro o maestra")).to_be_in_viewport()
    teacher.get_by_role("button", name="Go on").click()
    teacher.get_by_role("button", name="Games", exact=True).click()
    teacher.get_by_role("button", name="Start the games").click()
    Hand(ada, ada.locator(".fcw-class > .fcw")).move("roll")
    expect(ben.locator(".fcw-class")).to_contain_text("ada sacó")

    ada.goto(f"{service}/teacher")
    expect(ada.get_by_text("This page is for teachers")).to_be_visible()
    ben.goto(f"{service}/files/hand-ins.zip?class=4b")
    ben.get_by_role("button", name="Español").click()
    expect(ben.get_by_text("Esta página es para docentes")).to_be_visible()
    expect(log_in("okafor", f"{service}/teacher?class=4b").get_by_text("You do not teach that class")).to_be_visible()
    no_errors(teacher)
