"""Firefox and WebKit, as Debian builds them, driven by Selenium."""

import os
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.webdriver import ActionChains
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

PATIENCE = 180
#: Where run.py puts it. With none there, Selenium finds one.
GECKODRIVER = shutil.which("geckodriver", path=Path(sys.prefix, "gecko", "bin"))


@contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.add_argument("--headless")
    options.binary_location = shutil.which("firefox-esr") or ""
    # Here and in WebKit, optimising Pyodide for one short visit is most of the browser's work.
    options.set_preference("javascript.options.wasm_optimizingjit", False)
    with webdriver.Firefox(options, webdriver.FirefoxService(GECKODRIVER)) as driver:
        yield Browser(driver)


@contextmanager
def webkit():
    """It has no headless mode, so it gets a screen that nobody sees."""
    if not shutil.which("WebKitWebDriver"):
        pytest.skip("needs WebKitGTK, which run.py installs on Debian")
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1400x1100x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            display = {"DISPLAY": f":{screen.stdout.readline().strip()}"}
            service = webdriver.WebKitGTKService(
                shutil.which("WebKitWebDriver"), env=os.environ | display | {"JSC_useOMGJIT": "0"}
            )
            options = webdriver.WebKitGTKOptions()
            options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk*/MiniBrowser")))
            options.add_argument("--automation")
            with webdriver.WebKitGTK(options, service) as driver:
                yield Browser(driver)
        finally:
            screen.terminate()


class Browser:
    def __init__(self, driver):
        self.driver = driver
        driver.set_window_size(1366, 1000)

    def open(self, address):
        self.driver.get(address)

    def find(self, selector):
        """Once it is on show."""

        def shown(driver):
            found = driver.find_elements(By.CSS_SELECTOR, selector)
            return next((one for one in found if one.rect["width"]), None)

        return WebDriverWait(self.driver, PATIENCE, 0.1).until(shown, selector)

    def says(self, selector, words):
        def is_said(driver):
            script = "return document.querySelector(arguments[0])?.textContent ?? ''"
            return words in driver.execute_script(script, selector)

        WebDriverWait(self.driver, PATIENCE, 0.1).until(is_said, f"{selector}: {words}")

    def click(self, *names):
        """With the pointer, on the targets or buttons of these names."""
        for name in names:
            ActionChains(self.driver, 0).click(self.find(f'[data-id="{name}"]')).perform()
            self.settle()

    def drag(self, name, onto):
        start, end = (self.find(f'[data-id="{one}"]') for one in (name, onto))
        moves = ActionChains(self.driver, 50).click_and_hold(start).move_by_offset(-20, 0)
        moves.move_to_element(end).release().perform()
        self.settle()

    def type(self, name, text):
        self.click(name)
        ActionChains(self.driver).send_keys(text).perform()

    def settle(self):
        script = "return !document.querySelector('.mg-overlay[data-busy=true]')"
        WebDriverWait(self.driver, PATIENCE, 0.05).until(lambda one: one.execute_script(script))
