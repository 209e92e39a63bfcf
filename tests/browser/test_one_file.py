"""`sqp web`'s file, opened as file:// in real browsers. Building it needs npm's and PyPI's packages."""

from contextlib import contextmanager
from pathlib import Path
from subprocess import PIPE, STDOUT, Popen

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from scripts import engines
from scripts.tools import get_webkit, system_chromium
from tests.browser.driving import View, violations
from workshop.screens.learn.experiment import PLANS

HAND = "[...document.querySelectorAll('.hand [data-do]')].map((card) => card.dataset.do).join()"
REQUESTS = "performance.getEntriesByType('resource').map((r) => r.name).filter((url) => !url.startsWith('data:'))"


@pytest.fixture
def visit(one_file, new_page):
    """A French Chromium with the network off. `beside` a page, it is another tab of the same browser."""

    def opened(address="", beside=None, script="", **options):
        page = beside.context.new_page() if beside else new_page(offline=True, locale="fr-FR", **options)
        page.add_init_script(script)
        page.goto(f"{one_file.as_uri()}#{address}")
        return page

    return opened


@pytest.fixture
def launch(browser, one_file, tmp_path):
    """Starts a browser on a profile that outlives it, and gives its screen and a way to run JavaScript."""

    @contextmanager
    def launched(engine, address):
        url = f"{one_file.as_uri()}#{address}"
        if engine == "chromium":
            options = {"executable_path": system_chromium(), "offline": True, "reduced_motion": "reduce"}
            with browser.browser_type.launch_persistent_context(tmp_path, **options) as context:
                (page := context.new_page()).goto(url)
                yield View(page), page.evaluate
        else:
            with engines.firefox(tmp_path) if engine == "firefox" else engines.webkit() as driver:
                driver.get(url)
                yield engines.Board(driver), lambda code: driver.execute_script(f"return {code}")

    return launched


def stars(page):
    return page.locator(".strip").inner_text().strip()


def win_a_star(view, run):
    """At level 1, the cards are to be put in order."""
    offered = run("[...document.querySelectorAll('[data-do^=toggle]')].map((card) => card.dataset.do)")
    cards = sorted(int(action[7:]) for action in offered if action[7:].isdigit())
    view.press(*(f"toggle {card}$" for card in cards), "submit")


def go(page, address):
    View(page).changing(lambda: page.evaluate("address => { location.hash = address }", address))
    return View(page)


def unlock(page):
    for field in page.locator(".dialog input").all():
        field.fill("hibou")
    View(page).press("choose_code" if View(page).offers("choose_code") else "try_code")


@pytest.mark.parametrize(
    "engine", ["chromium", *(pytest.param(name, marks=pytest.mark.engines) for name in engines.ENGINES)]
)
def test_the_guided_game_an_exercise_and_a_game_against_the_hard_bot(launch, engine):
    with launch(engine, "fr/leader") as (view, run):
        view.press("go first_game", "seat ", "forward", "forward", "go_back", "go $", "start exercise:increasing_order")
        win_a_star(view, run)
        view.press("start menu", "start bot:expert")
        while run(HAND).count("play") != 9:
            assert view.move_on()
        hand = run(HAND)
        assert run(REQUESTS) == []
    if engine != "webkit":  # automated, it keeps nothing once closed: the next test closes it
        with launch(engine, "fr/") as (view, run):
            assert run("document.querySelector('.strip').textContent") == "1"
            view.press("start bot:expert")
            assert run(HAND) == hand and view.move_on()


@pytest.mark.engines
def test_a_game_outlives_a_closed_webkit(one_file, tmp_path):
    """With no driver: a script at the end of a copy prints the hand, plays until it has lost a card, and prints it."""
    player = f"""<script type="module">
        location.hash = "en/bot:expert";
        const pause = () => new Promise((go) => setTimeout(go, 500));
        while (!{HAND}) await pause();
        const first = {HAND};
        while ([first, ""].includes({HAND})) {{
            document.querySelector("[data-confirm]")?.click();
            document.querySelector(".primary").click();
            await pause();
        }}
        await pause();
        console.log(`HANDS|${{first}}|${{{HAND}}}|`);</script>"""
    (copy := tmp_path / one_file.name).write_bytes(one_file.read_bytes() + player.encode())
    get_webkit()
    program = next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"))
    command = ["timeout", "120", "stdbuf", "-oL", program, "--enable-write-console-messages-to-stdout=true"]
    hands = []
    for _ in range(2):
        with engines.display() as environment:
            own = {name: str(tmp_path) for name in ("HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME")}
            with Popen([*command, copy], env=environment | own, stdout=PIPE, stderr=STDOUT, text=True) as webkit:
                hands += next(line for line in webkit.stdout if "HANDS|" in line).split("|")[1:3]
                webkit.terminate()
    assert [hand.count("play") for hand in hands] == [10, 9, 9, 8] and hands[1] == hands[2]


def test_it_is_small_and_holds_its_licences(one_file):
    text = one_file.read_text("utf-8")
    assert one_file.stat().st_size <= 15_000_000
    for words in ("Mozilla Public License", "PYTHON SOFTWARE FOUNDATION", "Emscripten authors", "NumPy Developers"):
        assert words in text


def test_back_reload_the_guide_and_the_pack(visit):
    page = visit()
    View(page).press("who_is_here")
    page.get_by_label("Prénom").fill("<b>Léa")
    View(page).press("look_up", "start games", "start$", "play ")
    page.reload()
    expect(View(page).root.locator(".side")).to_contain_text("<b>Léa")
    page.go_back()
    expect(page).to_have_title("Nouvelle partie · Six qui prend")
    page.go_back()
    expect(page.locator(".trail")).to_be_visible()
    View(page).press("go today", "show teach")
    with page.expect_download() as download:
        page.click('[data-do="in_page pack"]')
    assert "meneur" in "".join(sheet.extract_text() for sheet in PdfReader(download.value.path()).pages).lower()
    page.click('[data-do="go guide"]')
    expect(page.get_by_role("heading", level=1)).to_have_text("Guide du meneur")
    assert violations(page) == []


def test_all_that_needs_numpy_runs_in_the_worker(visit):
    page = visit("en/experiments")
    view = View(page)
    assert len(page.workers) == 1
    for name in PLANS:
        view.press(f"start experiment:{name}", "predict ")
        page.locator(".main .bars").wait_for()
        go(page, "en/experiments")
    for variant in ("known_cards", "draft", "junior", "classic"):
        go(page, "en/games").press(*["add_bot expert"] * (variant == "known_cards"))  # the form then remembers it
        view.changing(page.locator(f'[data-do$=" {variant}"]').click)
        view.press("start$")
        for _ in range(3):
            assert view.move_on()
    while not view.offers("play "):
        assert view.move_on()
    view.press("toggle_coach")
    while not view.offers("look_back"):
        assert view.move_on()
    view.press("look_back")
    expect(page.locator("#broken")).to_be_hidden()


def test_two_tabs_a_backup_and_erasing(visit):
    one = visit("fr/exercise:increasing_order")
    two = visit("fr/exercise:increasing_order", beside=one)
    for page, view in [(page, View(page)) for page in (one, two)]:
        win_a_star(view, page.evaluate)
    go(one, "fr/data")
    unlock(one)
    with one.expect_download() as download:
        View(one).press("back_up")
    View(one).press("show pupils", "open_pupil guest", "look_at_work", "tick_all", "put_in_bin")
    View(two).press("start menu")
    assert stars(two) == "0"
    elsewhere = visit("fr/data")
    view = View(elsewhere)
    unlock(elsewhere)
    view.changing(lambda: elsewhere.locator("[type=file]").set_input_files(download.value.path()))
    view.press("add_files", "go $")
    assert stars(elsewhere) == "2"


@pytest.mark.parametrize("refusing", ["IDBFactory.prototype.open", "IDBObjectStore.prototype.put"])
def test_a_browser_that_refuses_storage_gets_one_warning(visit, refusing):
    refuse = "() => { throw new Error('refused') }"
    script = f"{refusing} = {refuse}; Object.defineProperty(window, 'localStorage', {{ get: {refuse} }})"
    page = visit("fr/exercise:increasing_order", script=script)
    view = View(page)
    win_a_star(view, page.evaluate)
    page.locator("#not-saved").get_by_role("button").click()
    view.press("start menu", "start bot:random", "play ", "start menu")
    assert stars(page) == "1" and page.locator("#not-saved").is_hidden()


@pytest.mark.parametrize(
    "browser_with",
    [{"script": "delete window.WebAssembly; delete window.Worker"}, {"java_script_enabled": False}],
)
def test_a_browser_that_cannot_run_it_gets_a_sentence_and_the_pack(visit, browser_with):
    page = visit(allow_uncaught="Worker", **browser_with)
    expect(page.locator("#unable")).to_contain_text("Ce navigateur ne peut pas lancer le jeu")
    expect(page.locator("#unable")).to_be_visible()
    with page.expect_download() as download:
        page.get_by_role("link", name="Le dossier à imprimer").click()
    assert download.value.path().read_bytes().startswith(b"%PDF")
