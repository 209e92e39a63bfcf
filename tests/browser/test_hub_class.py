"""A lesson on a real Hub: who is there, a teacher's series, and a class that is added meanwhile."""

import re
import subprocess
from contextlib import suppress

import pytest
from playwright.sync_api import expect

from scripts.browsing import SQP
from scripts.hub_clients import Visitor, until
from scripts.hubs import log_in, read_cards, try_out
from tests.browser.driving import View

pytestmark = pytest.mark.hub

SEND = """from workshop import *
print(series(exercise("question", text="Le mot de passe ?", answer="Zanzibar"), title="Lundi").send())"""


def logged_in(hub, login):
    with suppress(RuntimeError):
        return Visitor(hub.url, login).log_in(read_cards(hub.folder)[login])


def test_a_lesson_goes_on_while_tabs_close_a_series_is_sent_and_a_class_is_added(new_page, tmp_path):
    with try_out(tmp_path, ["Léa", "Tom"], "--lang", "fr", "--group", "CE2") as hub:
        teacher, lea = new_page(viewport={"width": 1280, "height": 800}), new_page()
        received = []
        lea.on("websocket", lambda socket: socket.on("framereceived", lambda frame: received.append(str(frame))))
        log_in(lea, hub, "lea")
        log_in(teacher, hub, "meneur-ce2")
        teacher.goto(hub.url)
        teacher.get_by_role("link", name="Ouvrir le tableau de bord").click()
        desk = View(teacher)
        expect(desk.root).to_contain_text("0 sur 2")

        lea.locator('.sqp-menu a[href*="5-co"]').click()
        expect(desk.root).to_contain_text("page 5")
        lea.goto(f"{hub.url}/user/lea/doc/tree/six-qui-prend/10-avec-la-classe.ipynb")
        expect(desk.root).to_contain_text("1 sur 2")

        cells = {login: logged_in(hub, login).open("six-qui-prend/essai.ipynb") for login in ("lea", "meneur-ce2")}
        assert "Seul le meneur" in cells["lea"].run(SEND)
        cells["lea"].close()
        assert "1 sur 2. Les autres la trouveront à la page 10" in cells["meneur-ce2"].run(SEND)
        screen = View(lea)
        expect(screen.root).to_contain_text("Le mot de passe")
        assert any("Le mot de passe" in frame for frame in received)
        assert not any("Zanzibar" in frame for frame in received)

        (tmp_path / "cm1.txt").write_text("Zoé\nNoé", encoding="utf-8")
        add = [SQP, "hub", tmp_path / "cm1.txt", "--dir", tmp_path]
        assert "--group" in subprocess.run(add, capture_output=True, text=True).stderr
        subprocess.run([*add, "--group", "CM1"], check=True)
        screen.root.locator("input").fill("zanzibar")
        screen.press("submit")
        expect(screen.speech).to_contain_text("Oui")
        other_teacher = until(lambda: logged_in(hub, "meneur-cm1"), "the new class", pause=1)
        assert set(other_teacher.servers()) == {"zoe", "noe"}
        other_cell = other_teacher.open("six-qui-prend/essai.ipynb")
        assert re.search("groupe CM1.* 0 sur 2", other_cell.run(SEND))
        assert "Traceback" not in hub.server.output

        lea.close()
        expect(desk.root).to_contain_text("0 sur 2")
        expect(desk.root).not_to_contain_text("page 10")
        teacher.close()
