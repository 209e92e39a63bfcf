"""Real Firefox and real WebKit, through Selenium: Playwright drives only builds of its own."""

import os
import subprocess
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

from PIL import ImageGrab
from selenium import webdriver
from selenium.common import StaleElementReferenceException
from selenium.webdriver.common.by import By
from selenium.webdriver.remote.webdriver import WebDriver
from selenium.webdriver.remote.webelement import WebElement
from selenium.webdriver.support.wait import WebDriverWait

from scripts.browsing import button_for
from scripts.tools import get_firefox, get_webkit

MOST_STEPS = 500  # on one screen: a loop that waits for something that never comes then fails
PATIENCE = 120  # seconds
LOWER_SHIELD = "document.querySelector('.sqp-shield')?.remove()"  # it stops a second tap for a second
LAND_CARDS = """for (const card of document.querySelectorAll("[data-card], .ghost"))
    for (const move of card.getAnimations()) move.finish()"""  # one that glides would catch a click meant for another
IN_SIGHT = "(element) => element.checkVisibility({opacityProperty: true, visibilityProperty: true})"
T = TypeVar("T")


@contextmanager
def firefox(profile: Path | None = None) -> Iterator[WebDriver]:
    """A `profile` folder outlives the browser."""
    options = webdriver.FirefoxOptions()
    options.binary_location, geckodriver = get_firefox()
    options.add_argument("-headless")
    if profile:
        options.add_argument("-profile")
        options.add_argument(str(profile))
    options.set_preference("network.dns.disabled", True)  # it would look up its maker's services
    with webdriver.Firefox(options, webdriver.FirefoxService(geckodriver)) as driver:
        yield driver


@contextmanager
def display() -> Iterator[dict[str, str]]:
    """WebKit has no headless mode. Gives the environment for a display of its own."""
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1920x1400x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            yield os.environ | {
                "DISPLAY": f":{server.stdout.readline().strip()}",
                "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
            }
        finally:
            server.terminate()


@contextmanager
def webkit() -> Iterator[WebDriver]:
    program = get_webkit()
    with display() as environment:
        service = webdriver.WebKitGTKService(program, env=environment)
        with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
            yield driver


ENGINES = {"firefox": firefox, "webkit": webkit}


def resize(driver: WebDriver, width: int, height: int) -> None:
    """The size of the page, not of the window around it."""
    inner, outer = driver.execute_script("return [innerWidth, innerHeight]"), driver.get_window_size()
    driver.set_window_size(width + outer["width"] - inner[0], height + outer["height"] - inner[1])
    until(driver, lambda: driver.execute_script("return [innerWidth, innerHeight]") == [width, height], "the new size")


def photograph(driver: WebDriver, path: Path) -> None:
    """WebKit's driver hangs on a screenshot of the class page, so its display is read instead."""
    if isinstance(driver, webdriver.WebKitGTK):
        whole = ImageGrab.grab(xdisplay=driver.service.env["DISPLAY"])
        whole.crop(whole.getbbox()).save(path)
    else:
        driver.save_screenshot(path)


def until(driver: WebDriver, condition: Callable[[], T], what: str = "") -> T:
    wait = WebDriverWait(driver, PATIENCE, 0.05, [StaleElementReferenceException])
    return wait.until(lambda _: condition(), f"Waited in vain for {what}")


class Board:
    """A screen that is in sight, worked with real clicks."""

    def __init__(self, driver: WebDriver, index: int = 0) -> None:
        self.driver = driver
        self.steps = 0
        shown = f"return [...document.querySelectorAll('.sqp .screen')].filter({IN_SIGHT})[arguments[0]]"
        self.root: WebElement = until(driver, lambda: driver.execute_script(shown, index), "a screen")

    def all(self, selector: str) -> list[WebElement]:
        return self.root.find_elements(By.CSS_SELECTOR, selector)

    def find(self, selector: str) -> WebElement:
        return until(self.driver, lambda: self.all(selector), selector)[0]

    @property
    def speech(self) -> str:
        return self.find("[role=status]").text

    def offers(self, action: str) -> bool:
        return bool(self.all(button_for(action)))

    def click(self, selector: str) -> None:
        self.driver.execute_script("arguments[0].scrollIntoView({block: 'nearest'})", self.root)
        self.driver.execute_script(f"{LOWER_SHIELD}; {LAND_CARDS}")
        self.find(selector).click()

    def press(self, *actions: str) -> None:
        """Each by the start of its name. It confirms, and waits for the next scene."""
        for action in actions:
            control = button_for(action)
            if self.find(control).get_dom_attribute("data-confirm"):
                self.click(control)
                control = ".primary"
            self._change(control)

    def _count_step(self) -> None:
        self.steps += 1
        if self.steps > MOST_STEPS:
            raise RuntimeError(f"Still pressing after {MOST_STEPS} steps: {self.speech}")

    def _change(self, control: str) -> None:
        self._count_step()
        at = self.root.get_dom_attribute("data-at")
        self.click(control)
        until(self.driver, lambda: self.root.get_dom_attribute("data-at") != at, f"an answer to {control}")

    def move_on(self) -> bool:
        """Do the first thing that moves a game on. False once there is none."""
        action = next(filter(self.offers, ("forward", "uncover", "play ", "take ", "pick ", "place ")), None)
        if action:
            self.press(action)
        else:
            self._count_step()
        return bool(action)
