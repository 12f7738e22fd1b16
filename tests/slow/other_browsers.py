"""Debian's Firefox and WebKitGTK, through Selenium. Playwright drives only its own builds of them."""

import os
import shutil
import subprocess
from contextlib import contextmanager

from selenium import webdriver
from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from .environments import from_conda_forge

QUIET_FIREFOX = {
    # With no names to look up, whatever the rest have missed cannot leave this machine.
    "network.dns.disabled": True,
    "network.trr.mode": 5,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "app.normandy.enabled": False,
    "app.update.disabledForTesting": True,
    "browser.safebrowsing.downloads.enabled": False,
    "datareporting.healthreport.uploadEnabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "datareporting.usage.uploadEnabled": False,
    "dom.push.connection.enabled": False,
    "extensions.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "toolkit.telemetry.enabled": False,
}


def installed(program, package):
    path = shutil.which(program)
    assert path, f"This test needs {program}, from Debian's {package}."
    return path


def at_home(home):
    """Keeps a browser away from the settings, downloads and desktop of whoever runs the tests."""
    kept = {name: value for name, value in os.environ.items() if not name.startswith(("XDG_", "DBUS_", "WAYLAND_"))}
    return kept | {"HOME": str(home)}


def firefox(home):
    options = webdriver.FirefoxOptions()
    options.binary_location = installed("firefox-esr", "firefox-esr")
    options.add_argument("--headless")
    for name, value in {**QUIET_FIREFOX, "browser.download.folderList": 2, "browser.download.dir": str(home)}.items():
        options.set_preference(name, value)
    # Given no path, Selenium would fetch a driver, and report that it had.
    driver = shutil.which("geckodriver") or from_conda_forge(home / "driver", "geckodriver", "geckodriver")
    return webdriver.Firefox(options, webdriver.FirefoxService(str(driver), env=at_home(home)))


@contextmanager
def unseen_display():
    command = [installed("Xvfb", "xvfb"), "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1400x1100x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield f":{server.stdout.readline().strip()}"
        finally:
            server.terminate()


@contextmanager
def webkit(home):
    driver, options = installed("WebKitWebDriver", "webkit2gtk-driver"), webdriver.WebKitGTKOptions()
    with unseen_display() as display:
        service = webdriver.WebKitGTKService(driver, env=at_home(home) | {"DISPLAY": display})
        with webdriver.WebKitGTK(options, service) as browser:
            yield browser


class Tab:
    """Each step waits until it can be done. A part is a CSS selector, inside the widget that has this title."""

    def __init__(self, browser):
        self.browser, self.run = browser, browser.execute_script

    def until(self, condition, what=""):
        wait = WebDriverWait(self.browser, 90, 0.1, [StaleElementReferenceException])
        return wait.until(lambda _browser: condition(), what)

    def find(self, title, part=""):
        selector = f'.fcw[aria-label="{title}"] {part}'
        return self.until(lambda: self.browser.find_element(By.CSS_SELECTOR, selector), selector)

    def show(self, title, part=""):
        self.run("arguments[0].scrollIntoView({block: 'center'})", element := self.find(title, part))
        return element

    def press(self, title, part):
        self.until(lambda: self.show(title, f"{part}:enabled").click() is None)

    def says(self, title, words):
        self.until(lambda: words in self.find(title).get_property("textContent"), words)
