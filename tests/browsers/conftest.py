"""Firefox and WebKit as the system has them, which Playwright cannot drive."""

import os
import shutil
import time
from itertools import count

import pytest

from tests.support import need, unavailable

_NUMBERS = count()
_IS_SETTLED = """
  const { dataset } = document.documentElement;
  return dataset.state === "ready" && dataset.address === location.hash;
"""


def program(*names):
    return next(filter(None, map(shutil.which, names)), None) or unavailable(f"no {names[0]}")


def firefox(folder):
    marionette = need("marionette_driver.marionette").Marionette
    driver = marionette(
        bin=program("firefox-esr", "firefox"),
        app="fxdesktop",
        headless=True,
        gecko_log=str(folder / "firefox.log"),
    )
    driver.start_session()
    return driver, driver.navigate, lambda: driver.quit(in_app=False)


def webkit(_folder):
    webkitgtk = need("selenium.webdriver.webkitgtk.webdriver")
    if not os.environ.get("DISPLAY"):
        unavailable("WebKit needs a display: use `make test-browsers`")
    driver = webkitgtk.WebDriver(service=webkitgtk.Service(program("WebKitWebDriver")))
    return driver, driver.get, driver.quit


class Window:
    """A report open from a file, used through the calls that the two drivers share."""

    def __init__(self, driver, navigate, folder):
        self.driver, self.navigate, self.folder = driver, navigate, folder

    def open(self, html, address=""):
        path = self.folder / f"report-{next(_NUMBERS)}.html"
        path.write_bytes(html.encode())
        self.navigate(path.as_uri() + address)
        self.until(lambda: path.name in (self.run("return location.pathname") or ""))
        self.settle()

    def until(self, condition):
        deadline = time.monotonic() + 30
        while not (found := condition()):
            assert time.monotonic() < deadline, self.run("return document.body.innerText")
            time.sleep(0.05)
        return found

    def settle(self):
        self.until(lambda: self.run(_IS_SETTLED))
        assert self.texts('[data-ref="problem"]:not([hidden])') == []

    def run(self, script):
        return self.driver.execute_script(script)

    def texts(self, selector):
        return self.run(
            f"return [...document.querySelectorAll({selector!r})].map((one) => one.textContent)"
        )

    def find(self, selector):
        self.run(f"document.querySelector({selector!r}).scrollIntoView({{ block: 'center' }})")
        return self.driver.find_element("css selector", selector)

    def click(self, selector):
        self.find(selector).click()
        self.settle()

    def type(self, selector, keys):
        self.find(selector).send_keys(keys)


@pytest.fixture(scope="session", params=[firefox, webkit], ids=lambda start: start.__name__)
def window(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp("browser")
    driver, navigate, stop = request.param(folder)
    driver.set_window_rect(width=1100, height=900)
    yield Window(driver, navigate, folder)
    stop()
