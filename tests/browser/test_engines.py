"""A lesson, an exercise and a round in real Firefox and WebKit, in each host.

It leaves its screenshots in pytest's temporary folder: see `--basetemp`.
"""

import pytest
from selenium.webdriver.support.expected_conditions import invisibility_of_element

from scripts.browsing import sqp
from scripts.engines import ENGINES, IN_SIGHT, Board, photograph, resize, until
from workshop import heads

STILL = """return document.getAnimations().every(
    (move) => move.playState !== "running" || move.effect.getTiming().iterations === Infinity)"""


@pytest.fixture(scope="module", params=ENGINES)
def driver(request):
    with ENGINES[request.param]() as started:
        resize(started, 1024, 768)
        yield started


@pytest.fixture
def look(driver, tmp_path):
    """The screen must not stick out, nor one of its areas cover another."""

    def look(board, name):
        until(driver, lambda: driver.execute_script(STILL), "the cards to land")
        photograph(driver, tmp_path / f"{name}.png")
        assert board.root.get_property("scrollWidth") <= board.root.get_property("clientWidth") + 1
        table, speech = board.find(".main").rect, board.find(".speech").rect
        assert table["x"] + table["width"] <= speech["x"] or speech["y"] + speech["height"] <= table["y"]

    return look


def turn_a_page(board):
    before = board.speech
    board.press("turn_page")
    assert board.speech != before


def count_heads(board):
    for digit in str(heads([int(card.text) for card in board.all(".main .card b")])):
        board.click(f'[data-type="{digit}"]')
    board.press("submit")
    assert board.speech.startswith("Oui")


def set_a_short_round(board):
    board.press("end_by rounds")
    size = board.root.find_element("xpath", ".//label[contains(., 'Cartes par joueur')]/input")
    size.clear()
    size.send_keys("3")


def play_to_the_end(board, look):
    board.press("play ")
    look(board, "round")
    until(board.driver, lambda: not board.move_on() and "le moins de têtes" in board.speech, "the end of the round")


@pytest.mark.parametrize("command", [(), ("show",)], ids=["lab", "show"])
def test_the_notebooks(driver, look, tmp_path, command):
    def follow(link):
        anchors = f"return [...document.links].filter({IN_SIGHT}).find((a) => a.textContent.includes(arguments[0]))"
        anchor = until(driver, lambda: driver.execute_script(anchors, link), link)
        anchor.click()
        until(driver, lambda: invisibility_of_element(anchor)(driver), "the next page")

    def board_with(action):
        until(driver, lambda: Board(driver).offers(action), action)
        return Board(driver)

    with sqp(*command, "--dir", tmp_path / "kit", "--lang", "fr") as server:
        driver.get(server.url)
        follow("Compter les têtes")
        board = board_with("submit")
        count_heads(board)
        look(board, "exercise")
        follow("Suite")
        board = board_with("start")
        set_a_short_round(board)
        board.press("start")
        play_to_the_end(board, look)
        if command:  # each page that was left has given its kernel back: this one's and the spare remain
            until(driver, lambda: len(server.process.children()) <= 2, "kernels to end")
        driver.get("about:blank")


def test_the_class_page_held_upright(driver, look, tmp_path):
    with sqp("class", "--dir", tmp_path / "kit", "--lang", "fr") as server:
        pupil = driver.current_window_handle
        resize(driver, 768, 950)
        driver.get(server.for_pupils)
        board = Board(driver)
        board.find('[name="name"]').send_keys("Zoé")
        board.press("look_up", "start lesson:low_card")
        turn_a_page(board)
        look(board, "lesson")
        board.press("start menu", "start exercise:heads")
        count_heads(board)
        look(board, "exercise")
        driver.switch_to.new_window("window")
        driver.get(server.url)
        desk = Board(driver)
        desk.press("show tables")
        set_a_short_round(desk)
        desk.press("seat tables")
        driver.close()
        driver.switch_to.window(pupil)
        play_to_the_end(board, look)
        resize(driver, 1024, 768)
