import re

import pytest
from playwright.sync_api import expect

from scripts.browsing import sqp
from tests.browser.driving import View, violations
from workshop.support.locales import t

NAMES = ["Léa M.", "Noé", "<b>Zoé</b>"]

# A child who always takes the first choice, clicking in the page so that all can play at once.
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
    pupil.goto(class_server.for_pupils)
    pupil.get_by_label("Name", exact=True).fill("Zoé")
    view = View(pupil)
    view.press("look_up")
    expect(desk.root).to_contain_text("Here: 1 of 1")
    desk.press("show tables", "seat tables")
    view.press("play ")
    expect(view.root.locator(".hand .card")).to_have_count(9)


def test_a_round_at_a_table_in_two_languages_survives_a_reload_and_is_exported(new_page, class_server):
    """tests/classroom plays whole classes, with no browser."""
    leader, pupils = new_page(), [new_page(has_touch=True) for _ in NAMES]
    leader.goto(class_server.url)
    assert leader.url == f"{class_server.origin}/leader"
    desk = View(leader)
    code = re.search(r"Code: (\w+)", desk.root.inner_text())[1]
    for page, name in zip(pupils, NAMES, strict=True):
        page.goto(class_server.origin if name == NAMES[0] else f"{class_server.origin}/{code}")
        if name == NAMES[0]:
            page.get_by_label("Code").fill(code.lower())
            View(page).press("try_code")
        page.get_by_label("Name", exact=True).fill(name)
        View(page).press("look_up")
    expect(desk.root).to_contain_text("Here: 3 of 3")
    first = View(pupils[0])
    first.press("switch_language fr")
    desk.press("show tables", "end_by rounds")
    desk.root.get_by_label("Cards for each player").fill("3")
    desk.press("seat tables")
    first.press("play ")
    expect(first.speech).to_contain_text("On attend")
    hand = first.root.locator(".hand b").all_inner_texts()
    pupils[0].reload()
    expect(first.root.locator(".hand b")).to_have_text(hand)
    assert first.fits() and violations(pupils[0]) == []
    for page in pupils:
        page.evaluate(PLAY)
    expect(desk.root.get_by_role("button", name="Finished")).to_be_visible()
    for page in pupils:
        expect(View(page).speech).to_contain_text(re.compile("fewest heads|le moins de têtes"))
    expect(first.root.locator(".main")).to_contain_text("<b>Zoé</b>")
    desk.press("show results", "show export")
    with leader.expect_download() as download:
        desk.press("export_results")
    assert "\n<b>Zoé</b>," in download.value.path().read_text("utf-8")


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
    document.querySelector(".screen").dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}"""


def test_the_dashboard_takes_a_dropped_list_says_when_it_is_cut_off_and_keeps_its_tab(new_page, tmp_path):
    page = new_page(allow="WebSocket connection")
    page.add_init_script(MUTE)
    page.clock.install()
    banner = page.locator("#offline")
    with sqp("class", "--dir", tmp_path, "--lang", "en") as server:
        page.goto(server.url)
        desk = View(page)
        desk.press("add_pupils")
        desk.changing(lambda: page.evaluate(DROP, "Prénom;Classe\nLéa;CE2\nZoé;CM1\nNoé;CM1"))
        desk.press("toggle classes CM1")
        expect(desk.root).to_contain_text(re.compile(r"Pupils to add: 2\s*Zoé\s*Noé"))
        desk.press("agree", "add_pupils")
        (path := tmp_path / "more.txt").write_text("Zoé\nNoé\nAda", "utf-8")
        desk.changing(lambda: page.locator("[type=file]").set_input_files(path))
        desk.press("agree")
        expect(desk.root.locator('[data-do^="open_pupil"]')).to_have_text(["Ada", "Noé", "Zoé"])
        desk.press("show teach", "show projector")
        page.evaluate("window.muted = true")
        page.clock.fast_forward(7100)
        expect(banner).to_have_text(t("screens.offline"))
        page.evaluate("window.muted = false")
        expect(banner).to_be_hidden()
        page.reload()
        expect(desk.control("show projector")).to_have_attribute("aria-pressed", "true")
        expect(desk.control("show groups")).to_have_text("CM1")
    expect(banner).to_be_in_viewport(ratio=1)
    assert violations(page) == []
