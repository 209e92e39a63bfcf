import re

import pytest
from playwright.sync_api import expect

from scripts.browsing import sqp, write_notebook
from scripts.hubs import log_in, try_out
from tests.browser.driving import View, violations
from workshop import exercise
from workshop.support.locales import t

NAMES = ["Léa M.", "Léa R.", "<b>Zoé</b>", *(f"Pupil {letter}" for letter in "ABCDEFGHI")]

# A child who always takes the first choice, clicking in the page so that twelve can play at once.
PLAY = """() => { setInterval(() => {
    const find = (start) => document.querySelector(`button[data-do^="${start}"]`);
    const button = find("forward") ?? find("play ") ?? find("take ");
    button?.click();
    if (button?.dataset.confirm) document.querySelector(".primary").click();
}, 150) }"""


@pytest.mark.smoke
def test_a_pupil_joins_and_plays_a_card_at_the_leaders_table(new_page, class_server):
    leader, pupil = new_page(), new_page(has_touch=True)
    leader.goto(class_server.opened())
    desk = View(leader)
    pupil.goto(f"{class_server.origin}/{re.search(r'Code: ([A-Z]+)', desk.root.inner_text())[1]}")
    pupil.get_by_label("Name", exact=True).fill("Zoé")
    view = View(pupil)
    view.press("claim")
    expect(desk.root).to_contain_text("Here: 1 of 1")
    desk.press("show tables", "seat tables")
    view.press("play ")
    expect(view.root.locator(".hand .card")).to_have_count(9)


def test_twelve_browsers_play_a_full_game_at_two_tables(new_page, tmp_path):
    with sqp("class", "--dir", tmp_path, "--lang", "en") as server:
        leader = new_page()
        leader.goto(server.url)
        assert leader.url == f"{server.origin}/leader"
        desk = View(leader)
        code = re.search(r"Code: (\w+)", desk.root.inner_text())[1]
        pupils = [new_page(has_touch=True) for _ in NAMES]
        for page, name in zip(pupils, NAMES, strict=True):
            page.goto(server.origin if name == NAMES[0] else f"{server.origin}/{code}")
            if name == NAMES[0]:
                page.get_by_label("Code").fill(code.lower())
                View(page).press("try_code")
            page.get_by_label("Name", exact=True).fill(name)
            View(page).press("claim")
        expect(desk.speech).to_contain_text("Pupils choose")
        expect(desk.root).to_contain_text("Here: 12 of 12")
        first = View(pupils[0])
        first.press("switch_language fr")
        desk.press("show tables", "end_by rounds")
        desk.root.get_by_label("Cards for each player").fill("6")
        desk.press("seat tables")
        first.press("play ")
        expect(first.speech).to_contain_text("On attend 5")
        expect(View(pupils[1]).root.locator(".card.back")).to_have_count(1)
        hand = first.root.locator(".hand b").all_inner_texts()
        pupils[0].reload()
        expect(first.root.locator(".hand b")).to_have_text(hand)
        assert first.fits() and violations(pupils[0]) == []
        for page in pupils:
            page.evaluate(PLAY)
        expect(desk.root.get_by_role("button", name="Finished")).to_have_count(2, timeout=180_000)
        for page in pupils:
            expect(View(page).speech).to_contain_text(re.compile("fewest heads|le moins de têtes"))
        expect(first.root.get_by_role("rowheader", name="<b>Zoé</b>")).to_be_visible()
        desk.press("show results", "export")
        with leader.expect_download() as download:
            desk.root.get_by_role("link", name="results").click()
        assert "'<b>Zoé</b>" in download.value.path().read_text("utf-8")
        for page in (leader, *pupils):
            page.close()


# A network that drops traffic and closes nothing.
MUTE = """{
    const { set } = Object.getOwnPropertyDescriptor(WebSocket.prototype, "onmessage");
    Object.defineProperty(WebSocket.prototype, "onmessage", {
        set(hear) { set.call(this, (event) => window.muted || hear?.(event)); },
    });
}"""
DROP = """(text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "école.csv"));
    document.querySelector(".speech").dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}"""


def test_the_dashboard_takes_a_dropped_list_says_when_it_is_cut_off_and_keeps_its_tab(new_page, tmp_path):
    page = new_page(allow="WebSocket connection")
    page.add_init_script(MUTE)
    page.clock.install()
    banner = page.locator("#offline")
    with sqp("class", "--dir", tmp_path, "--lang", "en") as server:
        page.goto(server.url)
        desk = View(page)
        desk.changing(lambda: page.evaluate(DROP, "Prénom;Classe\nLéa;CE2\nZoé;CM1\nNoé;CM1"))
        desk.changing(lambda: page.get_by_label("Class").select_option("CM1"))
        expect(desk.root.locator(".tile b")).to_have_text(["Zoé", "Noé"])
        desk.press("enrol")
        (path := tmp_path / "more.txt").write_text("Zoé\nNoé\nAda", "utf-8")
        desk.changing(lambda: page.locator("[type=file]").set_input_files(path))
        desk.press("enrol", "show projector")
        page.evaluate("window.muted = true")
        page.clock.fast_forward(7100)
        expect(banner).to_have_text(t("screens.offline"))
        page.evaluate("window.muted = false")
        expect(banner).to_be_hidden()
        page.reload()
        expect(desk.root.locator(".tab[aria-pressed=true]")).to_have_text("Projector")
        expect(desk.root.locator(".tab").first).to_have_text("CM1")
    expect(banner).to_be_in_viewport(ratio=1)
    assert violations(page) == []


@pytest.mark.hub
def test_on_a_hub_two_pupils_play_from_their_notebooks_and_only_the_leader_has_the_dashboard(new_page, tmp_path):
    with try_out(tmp_path, ["Ada", "Bob"], "--lang", "en", "--no-code") as hub:
        pages = {login: new_page() for login in hub.passwords}
        for login, page in pages.items():
            log_in(page, hub, login)
        leader, ada, bob = pages.values()
        for login, page in pages.items():
            page.wait_for_url("**/*.ipynb")
            cells = {"desk": "dashboard()", "drill": "exercise('smallest_gap', seed=1)"}
            for name, cell in cells.items():
                write_notebook(hub.notebooks(login) / f"{name}.ipynb", f"from workshop import *\n{cell}")

        def go(page, name):
            page.goto(re.sub(r"[^/]+$", f"{name}.ipynb", page.url))
            return View(page)

        desk = go(leader, "desk")
        expect(go(bob, "desk").speech).to_have_text("Only the leader can open the dashboard.")
        question = exercise("smallest_gap", seed=1).question
        go(ada, "drill").give(question, question.answer)
        views = [go(page, "10-with-the-class") for page in (ada, bob)]
        expect(desk.root).to_contain_text("Here: 2 of 2")
        desk.press("show results")
        expect(desk.root.get_by_role("row", name="Ada").get_by_role("cell").nth(3)).to_have_text("1/1")
        desk.press("show tables", "end_by rounds")
        desk.root.get_by_label("Cards for each player").fill("3")
        desk.press("seat tables")
        for page in (ada, bob):
            page.evaluate(PLAY)
        for view in views:
            expect(view.speech).to_contain_text("fewest heads")
        assert (hub.folder / "six-qui-prend-class.db").stat().st_mode & 0o077 == 0

        [service] = [
            child for child in hub.server.process.children() if "workshop.classroom.hub.service" in child.cmdline()
        ]
        service.kill()
        expect(views[0].speech).to_contain_text("Looking for the class")
        drill = go(bob, "drill")
        drill.give(question, question.answer)
        expect(drill.speech).to_contain_text("Yes!")
        for page in pages.values():
            page.close()
