import json
import subprocess
from pathlib import Path

import pytest
from playwright.sync_api import expect

from scripts.browsing import SQP
from scripts.hubs import log_in, read_cards, try_out
from tests.browser.driving import View, violations
from workshop import heads

pytestmark = pytest.mark.hub

REFUSED = "the server responded with a status of 4"


def do_the_first_exercise(page, praise):
    page.locator('.sqp-menu a[href*="5-co"]').click()
    view = View(page)
    for digit in str(heads([int(card) for card in view.root.locator(".main .card b").all_inner_texts()])):
        view.root.locator(f'[data-type="{digit}"]').click()
    view.press("submit")
    expect(view.speech).to_contain_text(praise)


def test_two_pupils_work_apart_and_nobody_else_gets_in(new_page, tmp_path):
    with try_out(tmp_path, ["Léa M.", "N'oé", "Tom"], "--lang", "fr") as hub:
        lea, noe, stranger = new_page(), new_page(allow=REFUSED), new_page(allow=REFUSED)
        assert hub.server.opened() == hub.url
        log_in(lea, hub, "Léa M.", hub.passwords["lea-m"].upper())
        expect(lea.get_by_role("heading")).to_have_text("Tes carnets arrivent…")
        log_in(noe, hub, "n-oe")

        for login, password in [("lea-m", hub.passwords["meneur"]), ("root", "root"), *[("tom", "non")] * 5]:
            log_in(stranger, hub, login, password)
            expect(stranger.get_by_role("alert")).to_contain_text("pas le bon")
        log_in(stranger, hub, "tom")
        expect(stranger.get_by_role("alert")).to_contain_text("Trop d’essais")
        assert violations(stranger) == []

        for page in (lea, noe):
            do_the_first_exercise(page, "Oui")
        family = hub.server.process.children(recursive=True)
        newest = max(family, key=lambda process: process.create_time())
        assert json.loads(Path(newest.cmdline()[-1]).read_bytes())["transport"] == "ipc"
        expect(lea.get_by_role("menuitem", name="Fichier")).to_be_visible()
        assert noe.goto(lea.url).status == 403
        expect(noe.get_by_role("alert")).to_contain_text("pas à toi")
        assert noe.goto(f"{hub.url}/hub/admin").status == 403
        noe.goto(hub.url)
        expect(noe.get_by_role("heading")).to_have_text("N'oé")
        assert violations(noe) == []
        noe.get_by_role("link", name="Me déconnecter").click()
        expect(noe.get_by_label("Identifiant")).to_be_visible()

        subprocess.run([SQP, "hub", "--dir", tmp_path, "--new-password", "meneur"], check=True)
        log_in(stranger, hub, "meneur")
        expect(stranger.get_by_role("alert")).to_contain_text("pas le bon")
        log_in(stranger, hub, "meneur", read_cards(hub.folder)["meneur"])
        assert stranger.goto(f"{hub.url}/hub/admin").ok
        stranger.goto(hub.url)
        stranger.get_by_role("button", name="Préparer la classe").click()
        expect(stranger.get_by_role("status")).to_contain_text("Tout est prêt")
        assert hub.notebooks("tom").exists() and violations(stranger) == []

        second = subprocess.run([SQP, "hub", "--dir", tmp_path, "--try-out"], capture_output=True, timeout=60)
        assert "en marche" in second.stderr.decode()
        assert "ne sont pas isolés" in hub.server.output
        stored = hub.server.output + (hub.folder / "roster.json").read_text("utf-8")
        assert not [password for password in hub.passwords.values() if password in stored]
        for page in (lea, noe, stranger):
            page.close()


def test_a_restart_with_another_list_loses_nothing_and_a_pupil_gets_a_clean_copy(new_page, tmp_path):
    page, gone = new_page(), new_page(allow=REFUSED)
    with try_out(tmp_path, ["Ada", "Bob"], "--lang", "en", "--no-code") as first:
        log_in(page, first, "ada")
        do_the_first_exercise(page, "Yes")
        assert page.locator(".cm-content, .jp-MenuBar").count() == 0
        page.goto("about:blank")
    notebook = first.notebooks("ada") / "Welcome.ipynb"
    notebook.write_text(notebook.read_text("utf-8").replace("Start with page 0", "My own words"), "utf-8")

    with try_out(tmp_path, ["Cy", "Ada"], "--no-code") as hub:
        assert hub.passwords == first.passwords | {"cy": hub.passwords["cy"]}
        log_in(gone, hub, "bob")
        expect(gone.get_by_role("alert")).to_contain_text("not the right")
        page.context.clear_cookies()
        log_in(page, hub, "ada")
        expect(page.get_by_text("My own words")).to_be_visible()
        page.goto(hub.url)
        page.get_by_role("link", name="Get new notebooks").click()
        page.get_by_role("button", name="Yes").click()
        page.get_by_role("link", name="Open my notebooks").click()
        expect(page.get_by_text("Start with page 0")).to_be_visible()
        page.close()
    [kept] = notebook.parent.glob("*/*/Welcome.ipynb")
    assert "My own words" in kept.read_text("utf-8")
