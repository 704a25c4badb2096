"""WebKitGTK and Firefox, on an address that is no secure context."""

import os
import socket
import subprocess
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.common import WebDriverException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.other_browsers.programs import missing, program

PATIENCE = 40


def classroom_host():
    """Browsers trust `localhost` and 127.0.0.1 as they do HTTPS, but no other name for it."""
    for name in (socket.gethostname(), "kortlek.test"):
        with suppress(OSError):
            if "localhost" not in name and socket.gethostbyname(name) == "127.0.0.1":
                return name
    return missing("the line `127.0.0.1 kortlek.test` in /etc/hosts")


@contextmanager
def firefox(_home):
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.add_argument("--headless")
    options.page_load_strategy = "none"
    for name, value in {
        "network.proxy.type": 0,
        "ui.prefersReducedMotion": 1,
        # Each process more costs a second to start.
        "fission.autostart": False,
        "dom.ipc.processPrelaunch.enabled": False,
        "layout.frame_rate": 10,
    }.items():
        options.set_preference(name, value)
    with webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver"))) as driver:
        yield driver


@contextmanager
def webkit(home):
    path = program("WebKitWebDriver")
    options = webdriver.WebKitGTKOptions()
    browser = next(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser"), None)
    options.binary_location = str(browser or missing("MiniBrowser"))
    options.add_argument("--automation")
    options.page_load_strategy = "none"
    command = [program("Xvfb"), "-displayfd", "1", "-screen", "0", "1400x1200x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            environment = {
                "PATH": os.environ["PATH"],
                "HOME": str(home),
                "DISPLAY": f":{screen.stdout.readline().strip()}",
                # Without a graphics card, it would imitate one at great cost.
                "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
            }
            service = webdriver.WebKitGTKService(path, env=environment)
            with webdriver.WebKitGTK(options, service) as driver:
                yield driver
        finally:
            screen.terminate()


class Tab:
    """What `short_lesson.py` asks of a browser."""

    def __init__(self, driver, url):
        self.driver, self._url = driver, url
        # A page that is on its way out answers with errors.
        self._wait = WebDriverWait(driver, PATIENCE, 0.1, [WebDriverException])

    def open(self, path):
        self.driver.get(self._url + path)

    def until(self, condition):
        self._wait.until(lambda it: it.execute_script(f"return !!({condition})"), condition)

    def press(self, selector):
        self._wait.until(lambda _: self._find(selector).click() or True, selector)

    def write(self, selector, text):
        self._find(selector).send_keys(text)

    def _find(self, selector):
        return self.driver.find_element(By.CSS_SELECTOR, selector)


@pytest.fixture(params=[webkit, firefox])
def tab(request, server, tmp_path):
    url = f"http://{classroom_host()}:{server.port}"
    with request.param(tmp_path) as driver:
        driver.set_window_size(1080, 810)
        yield Tab(driver, url)
